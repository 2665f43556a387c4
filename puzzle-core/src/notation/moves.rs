use super::cells::{is_written, parts_cells};
use super::error::{Fault, FaultAt, MAX_MOVES, ParseError, excerpt, within_limit};
use super::json::Members;
use super::text::{self, LINE_ENDS, is_padding, offset};
use crate::certificate::{self, IllegalMove, Replay};
use crate::{Board, Direction, Error, Metric};

/// Whose motion the letters `U`, `L`, `R` and `D` name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Letters {
    /// The blank's, as everywhere in this crate and in most programming problems.
    #[default]
    Blank,
    /// The sliding tile's, as speed solvers write.
    Tile,
}

impl Letters {
    /// Turns a letter's direction into the blank's, and back.
    pub(super) fn convert(self, way: Direction) -> Direction {
        if self == Letters::Tile { way.opposite() } else { way }
    }
}

/// Single slides as someone wrote them, not yet tried on a board.
///
/// ```
/// use puzzle_core::notation::{Letters, Moves};
/// use puzzle_core::{Board, Direction::*};
///
/// let board: Board = "1 2 3/_ 5 6/4 7 8".parse()?;
/// for text in ["4 7 8", "DR2", "d r r", "down, right, right"] {
///     assert_eq!(Moves::parse(text, Letters::Blank)?.directions(&board)?, [Down, Right, Right]);
/// }
///
/// let moves = Moves::parse("UL2", Letters::Blank)?;
/// assert_eq!(moves.directions(&board).unwrap_err().number, 2);
/// assert!(moves.solve_if_read_the_other_way(&board, &Board::ordered(board.size())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moves {
    // At most one of the two is filled.
    tiles: Vec<u32>,
    steps: Vec<Direction>,
}

impl Moves {
    /// Reads tile numbers (`12 11 15`), or directions: letters in either case with optional
    /// counts (`R2DL3`), words, or arrows. A line that counts the moves may come first.
    ///
    /// # Errors
    /// If the text is anything else, mixes the two, or stands for more than [`MAX_MOVES`] slides.
    pub fn parse(text: &str, letters: Letters) -> Result<Moves, ParseError> {
        within_limit(text.len())?;
        Moves::read(text, letters).map_err(|fault| fault.located_in(text))
    }

    /// The number of single slides.
    pub fn len(&self) -> usize {
        self.tiles.len() + self.steps.len()
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Makes the moves, as far as they are legal. `metric` says whether a tile may push a run.
    ///
    /// # Errors
    /// If the two boards differ in size.
    pub fn replay(&self, start: &Board, goal: &Board, metric: Metric) -> Result<Replay, Error> {
        match self.tiles.is_empty() {
            true => certificate::replay(start, goal, &self.steps),
            false => certificate::replay_tiles(start, goal, &self.tiles, metric),
        }
    }

    /// The steps that the blank takes when the moves are made on `start`.
    ///
    /// # Errors
    /// At the first move that cannot be made.
    pub fn directions(&self, start: &Board) -> Result<Vec<Direction>, IllegalMove> {
        let replay = self.replay(start, start, Metric::Single).expect("a board has its own size");
        replay.illegal().map_or_else(|| Ok(replay.moves().to_vec()), |illegal| Err(illegal.clone()))
    }

    /// Whether these are letters that would solve the board under the other [`Letters`].
    pub fn solve_if_read_the_other_way(&self, start: &Board, goal: &Board) -> bool {
        let opposite: Vec<Direction> = self.steps.iter().map(|way| way.opposite()).collect();
        let solves = || certificate::replay(start, goal, &opposite).is_ok_and(|r| r.is_solved());
        !opposite.is_empty() && solves()
    }

    fn read(text: &str, letters: Letters) -> Result<Moves, FaultAt> {
        const KEY: &str = "tiles_moved";
        let members = Members::of(text);
        if let Some(list) = members.list(KEY) {
            return Moves::listed(text, list, letters);
        } else if members.is_null(KEY) {
            return Err(Fault::NoMoves.into());
        }
        let text = &text::keeping(text, |line| {
            let data = text::uncommented(line);
            text::label(data)..data.len()
        });
        let Some((stated, rest)) = count_line(text) else {
            return Moves::listed(text, text, letters);
        };

        let moves = Moves::listed(text, rest, letters)?;
        let found = moves.len();
        // If the tiles stand one to a line, the first line is as likely to be another.
        let next_line = rest.trim_start().split(LINE_ENDS).next().unwrap_or("");
        let may_be_a_tile = moves.steps.is_empty()
            && !text[..offset(text, rest)].contains(char::is_alphabetic)
            && (stated != found || Moves::listed(text, next_line, letters)?.len() == 1);
        if may_be_a_tile {
            Moves::listed(text, text, letters)
        } else if stated == found {
            Ok(moves)
        } else {
            Err(Fault::WrongMoveCount { stated, found }.into())
        }
    }

    /// The moves in `part`, a slice of the text.
    fn listed(text: &str, part: &str, letters: Letters) -> Result<Moves, FaultAt> {
        let mut moves = Moves { tiles: Vec::new(), steps: Vec::new() };
        let is_negative = |word: &str| word.starts_with('-') && word.parse::<i64>().is_ok();
        let words = part.split(|c| parts_cells(c) || "[](){}/".contains(c));
        // Hyphens and arrows join moves, but a minus sign is no hyphen.
        let words = words.flat_map(|word| {
            let pieces = if is_negative(word) { 1 } else { usize::MAX };
            word.trim_end_matches('.').splitn(pieces, ['-', '>'])
        });
        for word in words.filter(is_written) {
            let added = match word.parse() {
                Ok(tile) => moves.must_have_room(1).map(|()| moves.tiles.push(tile)),
                Err(_) => moves.add_directions(word, letters),
            };
            let mixed = !moves.tiles.is_empty() && !moves.steps.is_empty();
            let added = if mixed { added.and(Err(Fault::MixedMoves)) } else { added };
            added.map_err(|fault| fault.at(offset(text, word)))?;
        }
        Ok(moves)
    }

    fn add_directions(&mut self, word: &str, letters: Letters) -> Result<(), Fault> {
        let mut rest = word;
        while !rest.is_empty() {
            let Some((way, after)) = direction(rest) else {
                let count_first = direction(word.trim_start_matches(|c: char| c.is_ascii_digit()));
                return Err(match count_first {
                    Some(_) if rest == word => Fault::MixedMoves,
                    _ => Fault::NotAMove(excerpt(word)),
                });
            };
            rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
            let count = match &after[..after.len() - rest.len()] {
                "" => 1,
                digits => digits.parse().unwrap_or(usize::MAX),
            };
            if count == 0 {
                return Err(Fault::ZeroCount);
            }
            self.must_have_room(count)?;
            self.steps.extend(std::iter::repeat_n(letters.convert(way), count));
        }
        Ok(())
    }

    fn must_have_room(&self, more: usize) -> Result<(), Fault> {
        if more > MAX_MOVES - self.len() { Err(Fault::TooManyMoves) } else { Ok(()) }
    }
}

/// The number in a first line such as `4` or `4 moves`, and the text after that line.
fn count_line(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start_matches(is_padding);
    let (line, rest) = text.split_at(text.find(LINE_ENDS).unwrap_or(text.len()));
    let mut words = line.split(parts_cells).filter(is_written);
    let count = words.next()?.parse().ok()?;
    let is_unit = |word: &str| ["move", "step"].contains(&word.trim_end_matches(['s', '.']));
    words.all(is_unit).then_some((count, rest))
}

/// The direction at the head of a text, and what follows it.
fn direction(text: &str) -> Option<(Direction, &str)> {
    let (way, word) = match text.chars().next()?.to_ascii_lowercase() {
        'u' | '↑' => (Direction::Up, "up"),
        'l' | '←' => (Direction::Left, "left"),
        'r' | '→' => (Direction::Right, "right"),
        'd' | '↓' => (Direction::Down, "down"),
        _ => return None,
    };
    let spelt_out = text.get(..word.len()).is_some_and(|head| head.eq_ignore_ascii_case(word));
    Some((way, &text[if spelt_out { word.len() } else { text.ceil_char_boundary(1) }..]))
}
