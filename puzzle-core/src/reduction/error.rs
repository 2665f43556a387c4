use super::Point;
use crate::graph::MAX_VERTICES;

/// The most points allowed. Each one more triples the work of finding the shortest tree.
pub const MAX_POINTS: usize = 12;
/// The greatest width of a board. For `p` points it is `18p(m + 1)`, where `m` is the greatest
/// coordinate.
pub const MAX_SIDE: usize = 2048;
/// The least scale at which the blocks keep clear of the lines through the posts.
pub const MIN_SCALE: usize = 3;

/// Why points, wires, moves or triples were refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReductionError {
    /// The list of points is empty.
    #[error("there are no points: write them as X,Y with spaces between, such as 1,1 3,2 2,4")]
    NoPoints,
    /// There are more than [`MAX_POINTS`] points.
    #[error("there are too many points: the limit is {MAX_POINTS}")]
    TooManyPoints,
    /// The text is not of the form `X,Y`.
    #[error("{0:?} is not a point: write two whole numbers as X,Y, such as 3,2")]
    NotAPoint(String),
    /// A coordinate is outside `1..=`[`Point::MAX_COORDINATE`].
    #[error("{0} is out of range: coordinates run from 1 to {max}", max = Point::MAX_COORDINATE)]
    OutOfRange(String),
    /// The same point is given twice.
    #[error("the point {0} is given twice")]
    RepeatedPoint(Point),
    /// The scale is below [`MIN_SCALE`].
    #[error("a scale of {0} leaves no room for the blocks: the least is {MIN_SCALE}")]
    ScaleTooSmall(usize),
    /// The board would be wider than [`MAX_SIDE`].
    #[error(
        "the board would be {side} cells wide, and the limit is {MAX_SIDE}: use fewer points or smaller coordinates"
    )]
    BoardTooLarge {
        /// The width that it would have.
        side: u64,
    },
    /// A wire is neither horizontal nor vertical.
    #[error("the wire from {0} to {1} is neither horizontal nor vertical")]
    Slanted(Point, Point),
    /// The network does not join this point to the first.
    #[error("the wires do not join {0} to the first point")]
    NotJoined(Point),
    /// The move with this number, counted from 1, takes the blank off the board.
    #[error("move {0} takes the blank off the board")]
    IllegalMove(usize),
    /// The moves are legal but end at another board than the goal.
    #[error("the moves do not end at the goal")]
    NotASolution,
    /// Triples cannot cover this many elements.
    #[error("the number of elements must be a positive multiple of 3, not {0}")]
    ElementCount(usize),
    /// The triple repeats an element, or names one that does not exist.
    #[error("{0:?} does not hold three different elements")]
    NotATriple([usize; 3]),
    /// The graph would have more than [`MAX_VERTICES`] vertices.
    #[error("the graph would have {0} vertices, and the limit is {MAX_VERTICES}")]
    GraphTooLarge(usize),
}
