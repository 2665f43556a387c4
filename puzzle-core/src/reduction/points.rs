use std::collections::BTreeSet;
use std::{fmt, str::FromStr};

use super::{MAX_POINTS, Point, ReductionError};

impl Point {
    pub(super) fn in_range(self) -> Result<Point, ReductionError> {
        let range = 1..=Point::MAX_COORDINATE;
        if range.contains(&self.x) && range.contains(&self.y) {
            Ok(self)
        } else {
            Err(ReductionError::OutOfRange(self.to_string()))
        }
    }
}

/// One or more distinct points that are to be joined. The blank starts at the first.
///
/// They parse from `X,Y` pairs. Brackets, semicolons and spaces may stand between the pairs.
///
/// ```
/// use puzzle_core::reduction::Points;
///
/// let points: Points = "(1, 1), (3, 2)".parse()?;
/// assert_eq!(points.to_string(), "1,1 3,2");
/// assert_eq!(points.extent(), 3);
/// # Ok::<(), puzzle_core::reduction::ReductionError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Points(Vec<Point>);

impl Points {
    /// Checks a list of points.
    ///
    /// # Errors
    /// If there are none or too many, one is repeated, or a coordinate is out of range.
    pub fn new(points: impl IntoIterator<Item = Point>) -> Result<Points, ReductionError> {
        let mut checked = Vec::new();
        for point in points {
            if checked.contains(&point.in_range()?) {
                return Err(ReductionError::RepeatedPoint(point));
            }
            if checked.len() == MAX_POINTS {
                return Err(ReductionError::TooManyPoints);
            }
            checked.push(point);
        }
        if checked.is_empty() { Err(ReductionError::NoPoints) } else { Ok(Points(checked)) }
    }

    /// Points of our own making, which may pass the limits on a reader's. Repeats are dropped.
    pub(super) fn distinct(points: impl Iterator<Item = Point>) -> Points {
        let mut seen = BTreeSet::new();
        Points(points.filter(|&point| seen.insert(point)).collect())
    }

    /// The points, in the order given.
    pub fn as_slice(&self) -> &[Point] {
        &self.0
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The greatest coordinate.
    pub fn extent(&self) -> usize {
        self.0.iter().map(|point| point.x.max(point.y)).fold(1, usize::max)
    }

    pub(super) fn first(&self) -> Point {
        self.0[0]
    }

    pub(super) fn others(&self) -> &[Point] {
        &self.0[1..]
    }

    /// The nearest point of the smallest rectangle that holds them all.
    pub(super) fn clamp(&self, point: Point) -> Point {
        let clamp = |axis: fn(&Point) -> usize| {
            let least = self.0.iter().map(axis).fold(usize::MAX, usize::min);
            axis(&point).clamp(least, self.0.iter().map(axis).fold(0, usize::max))
        };
        Point::new(clamp(|point| point.x), clamp(|point| point.y))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(Point::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Points {
    type Err = ReductionError;

    fn from_str(text: &str) -> Result<Points, ReductionError> {
        let between = |c: char| c.is_whitespace() || "()[]{};\u{feff}".contains(c);
        let mut pairs: Vec<String> = Vec::new();
        for word in text.split(between).filter(|word| !word.is_empty()) {
            // "3, 2" and "3 ,2" are one pair in two words.
            let open = pairs.last_mut().filter(|pair| match pair.split_once(',') {
                Some((_, y)) => y.is_empty(),
                None => word.starts_with(','),
            });
            match (open, word.trim_start_matches(',')) {
                (Some(pair), _) => pair.push_str(word),
                (None, "") => {}
                (None, rest) => pairs.push(rest.to_owned()),
            }
            if pairs.len() > MAX_POINTS + 1 {
                pairs.pop();
                break;
            }
        }
        let points: Result<Vec<Point>, _> = pairs.iter().map(|pair| parse_point(pair)).collect();
        Points::new(points?)
    }
}

fn parse_point(pair: &str) -> Result<Point, ReductionError> {
    let pair = pair.trim_end_matches(',');
    let shown = || pair.chars().take(40).collect();
    let coordinate = |text: &str| {
        let digits = text.strip_prefix('-').unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ReductionError::NotAPoint(shown()));
        }
        Ok(text.parse().ok())
    };
    let (x, y) = pair.split_once(',').ok_or_else(|| ReductionError::NotAPoint(shown()))?;
    let (x, y) = coordinate(x)?.zip(coordinate(y)?).ok_or(ReductionError::OutOfRange(shown()))?;
    Ok(Point::new(x, y))
}
