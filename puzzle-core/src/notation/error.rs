use std::fmt;

use super::text;
use crate::error::tile_name;
use crate::{Error, Size};

/// The longest text that is read, in bytes. It holds the largest board in any form.
pub const MAX_BYTES: usize = 512 << 20;
/// The most single slides that a text may stand for.
pub const MAX_MOVES: usize = 1 << 26;
/// How deep brackets may nest.
pub const MAX_NESTING: usize = 8;

/// Why a text was refused, and where.
#[derive(Clone, PartialEq, Eq)]
pub struct ParseError {
    fault: Fault,
    place: Option<(usize, usize)>,
}

impl ParseError {
    /// The line and the column of the fault, both from 1, if it has one place.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> String {
        self.fault.to_string()
    }

    /// Whether giving the board's size could settle the matter.
    pub fn needs_size(&self) -> bool {
        matches!(
            self.fault,
            Fault::NeedsSize(_) | Fault::ColumnOrList(_) | Fault::RowsOrColumnsFirst(_)
        )
    }

    /// Whether the text holds nothing but space and comments.
    pub fn is_empty(&self) -> bool {
        matches!(self.fault, Fault::NoBoard)
    }

    /// Whether the text seems to hold several boards.
    pub fn is_several_boards(&self) -> bool {
        matches!(self.fault, Fault::SeveralBoards)
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(f, "line {line}, column {column}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

/// This is what `unwrap` prints, and `main` when it returns the error. There a bare "line 1" would
/// be taken for a line of the program.
impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let context = if self.place.is_some() { "in the text that was parsed, " } else { "" };
        write!(f, "{context}{self}")
    }
}

impl std::error::Error for ParseError {}

impl From<Fault> for ParseError {
    fn from(fault: Fault) -> ParseError {
        ParseError { fault, place: None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the input is too long: the limit is {} MiB", MAX_BYTES >> 20)]
    TooLong,
    #[error("there are too many cells: the limit is {}", Size::MAX_CELLS)]
    TooManyCells,
    #[error("there are too many moves: the limit is {MAX_MOVES}")]
    TooManyMoves,
    #[error("brackets nest too deeply: the limit is {MAX_NESTING}")]
    TooDeep,
    #[cfg(feature = "encodings")]
    #[error(
        "this is not a text file; from a spreadsheet, save it as CSV. If it is UTF-16 with no \
         byte-order mark, use --encoding utf-16le"
    )]
    NotText,
    #[cfg(feature = "encodings")]
    #[error("this {0} text is cut off or damaged")]
    Damaged(&'static str),
    #[error("there is no board here")]
    NoBoard,
    #[error("{0:?} is not a tile: tiles are numbers, with 0 or _ for the blank")]
    NotATile(String),
    #[error("this cell holds two things: an & or a \\\\ is missing")]
    TwoInOneCell,
    #[error("{0:?} is not a goal: write last, first, spiral or a board")]
    NotAGoal(String),
    #[error("this {0:?} has no partner")]
    Unmatched(char),
    #[error("this number stands outside the brackets of every row")]
    OutsideRows,
    #[error(
        "this is a random seed of Tatham's game, not a board: copy the game ID, with its colon"
    )]
    Seed,
    #[error("{0} cells do not make a square: end each row with a slash, or give the size")]
    NeedsSize(usize),
    #[error("slashes end rows, so these {0} cells may be one column or a flat list: give the size")]
    ColumnOrList(usize),
    #[error(
        "{0} may have its rows or its columns first: end each row with a slash, or give the size"
    )]
    RowsOrColumnsFirst(Size),
    #[error("this is PDDL, which is not read: write the board in rows, as in 1 2/3 0")]
    Pddl,
    #[error("two lone numbers stand above the rows: delete them, or leave only the board's side")]
    LoneNumbers,
    #[error("this looks like several boards, not one")]
    SeveralBoards,
    #[error("row {row} has {}, but row {other} has {expected}", cells(*found))]
    Ragged { row: usize, found: usize, other: usize, expected: usize },
    #[error("the first line gives the side as {side}, but the board after it is {found}")]
    WrongSide { side: u32, found: Size },
    #[error("the first line gives the sides as {} and {}, but the board is {found}", sides.0, sides.1)]
    WrongSides { sides: (u32, u32), found: Size },
    #[error("this board is {found}, not {expected}")]
    WrongSize { found: Size, expected: Size },
    #[error("it is not clear where the blank is: write it as 0 or _")]
    UnclearBlank,
    #[error(
        "the blank is missing, and could be a lost first 0 or the last cell: write it as 0 or _"
    )]
    LostZero,
    #[error("a {size} board has no tile {tile}, and {} is missing", tile_name(*missing))]
    OutOfRange { tile: u32, missing: u32, size: Size },
    #[error("{0:?} is not a move: write tile numbers, or the letters U, L, R and D")]
    NotAMove(String),
    #[error("tile numbers and letters are mixed; a count stands right after its letter, as in R2")]
    MixedMoves,
    #[error("the first line counts {stated} moves, but {found} follow")]
    WrongMoveCount { stated: usize, found: usize },
    #[error("this answer has no moves: its board was not solved")]
    NoMoves,
    #[error("a count must be at least 1")]
    ZeroCount,
    #[error(transparent)]
    Board(#[from] Error),
}

pub(super) fn within_limit(bytes: usize) -> Result<(), Fault> {
    if bytes > MAX_BYTES { Err(Fault::TooLong) } else { Ok(()) }
}

pub(super) fn must_agree(found: Size, expected: Option<Size>) -> Result<(), Fault> {
    match expected {
        Some(expected) if expected != found => Err(Fault::WrongSize { found, expected }),
        _ => Ok(()),
    }
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

/// The start of a text, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A fault at a byte offset. Lines are counted only once it is to be reported.
#[derive(Debug)]
pub(super) struct FaultAt {
    fault: Fault,
    offset: Option<usize>,
}

impl Fault {
    pub(super) fn at(self, offset: usize) -> FaultAt {
        FaultAt { fault: self, offset: Some(offset) }
    }
}

impl<F: Into<Fault>> From<F> for FaultAt {
    fn from(fault: F) -> FaultAt {
        FaultAt { fault: fault.into(), offset: None }
    }
}

impl FaultAt {
    pub(super) fn is_past_a_limit(&self) -> bool {
        matches!(self.fault, Fault::TooManyCells | Fault::TooDeep)
    }

    pub(super) fn located_in(self, text: &str) -> ParseError {
        ParseError { fault: self.fault, place: self.offset.map(|at| text::place(text, at)) }
    }
}
