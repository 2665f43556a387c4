//! Boards and moves as people write them.
//!
//! [`parse_board`], which is also `str::parse`, takes rows, flat lists, packed digits, lists in
//! code, drawn boxes and the files of other courses. Where a text could mean two boards, it is
//! refused with the reason. No form ever changes the goal.
//!
//! ```
//! use puzzle_core::Board;
//! use puzzle_core::notation::{self, Form, Letters, Moves};
//!
//! let board: Board = "[[1, 2, 3], [4, None, 6], [7, 5, 8]]".parse()?;
//! assert_eq!(board, "123406758".parse()?);
//! assert_eq!(notation::write_board(&board, Form::Rows), "1 2 3/4 0 6/7 5 8");
//!
//! let by_tile = Moves::parse("5 8", Letters::Blank)?.directions(&board)?;
//! assert_eq!(notation::write_moves(&by_tile, Letters::Blank), "DR");
//!
//! let error = "1 2 3/4 5 5/7 8 0".parse::<Board>().unwrap_err();
//! assert_eq!(error.to_string(), "line 1, column 11: 5 appears twice and 6 is missing");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod clean;
mod code;
mod comments;
mod error;
mod forms;
mod json;
mod latex;
mod moves;
mod pipeline;
mod shape;
mod sides;
mod symbols;
mod text;
mod title;
mod validate;
mod write;

use std::str::FromStr;

pub use error::{MAX_BYTES, MAX_MOVES, MAX_NESTING, ParseError};
pub use moves::{Letters, Moves};
pub use write::{Form, letters, write_board, write_moves};

use crate::{Board, Goal, Size, invariant};
use error::{Fault, within_limit};

/// Reads a board. `size` shapes a flat list; any other form must agree with it.
///
/// Without a size, a flat list is a square. A single row or column therefore ends in a slash.
///
/// ```
/// use puzzle_core::notation::parse_board;
///
/// assert!(parse_board("1,2,3,4,5,0", None).unwrap_err().needs_size());
/// assert_eq!(parse_board("1,2,3,4,5,0", Some("2x3".parse()?))?, "1 2 3/4 5 _".parse()?);
/// assert_eq!(parse_board("1 2 3 _/", None)?.size().rows(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the text is not a board, could be more than one, or is past a limit of this module.
pub fn parse_board(text: &str, size: Option<Size>) -> Result<Board, ParseError> {
    within_limit(text.len())?;
    pipeline::read(text, size).map_err(|fault| fault.located_in(text))
}

/// What to tell the writer of `text`, if they may have meant another shape than `board` has.
#[doc(hidden)]
pub fn caveat(text: &str, board: &Board) -> Option<String> {
    let (rows, cols, cells) = (board.size().rows(), board.size().cols(), board.size().cells());
    let text = text.trim_matches(text::is_padding);
    if rows != cols && text.starts_with(&format!("{cols}x{rows}:")) {
        return Some(format!(
            "\"{cols}x{rows}:\" gives the width first, as in Tatham's game, and means {rows} rows of \
             {cols}. For {cols} rows of {rows}, leave it out and give the size"
        ));
    }
    let has_other_shapes = (2..=cells.isqrt()).any(|side| cells.is_multiple_of(side));
    let is_meant = text.ends_with('/') || text.contains("rows");
    (board.size().is_line() && has_other_shapes && !is_meant).then(|| {
        let line = if rows == 1 { "row" } else { "column" };
        format!("this is read as a single {line}. If it is a flat list, give the size")
    })
}

/// The text of a file. A byte-order mark gives its encoding; without one, chardetng guesses it.
/// It needs the feature `encodings`, which is on by default.
///
/// ```
/// use puzzle_core::notation::decode;
///
/// assert_eq!(decode(b"\xff\xfe1\0 \x002\0")?, "1 2");
/// # Ok::<(), puzzle_core::notation::ParseError>(())
/// ```
///
/// # Errors
/// If the bytes are not text, or are more than [`MAX_BYTES`].
#[cfg(feature = "encodings")]
pub fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, ParseError> {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    within_limit(bytes.len())?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The hint settles a close call for Windows-1252, as in a roster with one accented name.
    match detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(bytes) {
        (text, ..) if text.contains('\0') => Err(Fault::NotText.into()),
        (_, encoding, true) => Err(Fault::Damaged(encoding.name()).into()),
        (text, ..) => Ok(text),
    }
}

/// Reads a goal of the given size: `last`, `first`, `spiral`, or a board.
///
/// ```
/// use puzzle_core::{Size, notation::parse_goal};
///
/// assert_eq!(parse_goal("spiral", Size::EIGHT)?, parse_goal("123804765", Size::EIGHT)?);
/// # Ok::<(), puzzle_core::notation::ParseError>(())
/// ```
///
/// # Errors
/// If the text is neither the name of a goal nor a board of this size.
pub fn parse_goal(text: &str, size: Size) -> Result<Board, ParseError> {
    let name = text.trim();
    match Goal::ALL.iter().find(|goal| goal.to_string().eq_ignore_ascii_case(name)) {
        Some(goal) => Ok(goal.board(size)),
        None if !name.is_empty() && name.chars().all(char::is_alphabetic) => {
            Err(Fault::NotAGoal(error::excerpt(name)).into())
        }
        None => parse_board(text, Some(size)),
    }
}

/// The usual goals that `board` reaches: a hint for whoever finds it unsolvable for their own.
///
/// ```
/// use puzzle_core::{Goal, notation::reachable_goals};
///
/// assert_eq!(reachable_goals(&"134802765".parse()?), [Goal::Spiral]);
/// # Ok::<(), puzzle_core::notation::ParseError>(())
/// ```
pub fn reachable_goals(board: &Board) -> Vec<Goal> {
    let reached = |goal: &Goal| invariant::reaches(board, &goal.board(board.size()));
    Goal::ALL.iter().copied().filter(reached).collect()
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        parse_board(text, None)
    }
}
