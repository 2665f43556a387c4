use crate::{Direction, Size};

/// Why a size, a board or a move was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is zero.
    #[error("a board needs at least one row and one column")]
    EmptySize,
    /// The size is past [`Size::MAX_CELLS`].
    #[error("a {rows}x{cols} board is too large: the limit is {} cells", Size::MAX_CELLS)]
    TooManyCells {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// The text is not of the form `ROWSxCOLS`.
    #[error("{0:?} is not a size: write ROWSxCOLS, such as 3x4")]
    NotASize(String),
    /// The list of tiles does not fill the board exactly.
    #[error("a {size} board has {} cells, but {found} were given", size.cells())]
    WrongCount {
        /// The board's size.
        size: Size,
        /// How many cells were given.
        found: usize,
    },
    /// A number stands on two cells, and so another stands on none.
    #[error("{} appears twice and {} is missing", tile_name(*repeated), tile_name(*missing))]
    Repeated {
        /// The first number seen twice.
        repeated: u32,
        /// The least number not seen.
        missing: u32,
    },
    /// The board has no tile with this number.
    #[error("a {size} board has no tile {tile}")]
    NoSuchTile {
        /// The number asked for.
        tile: u32,
        /// The board's size.
        size: Size,
    },
    /// Two boards that must have one size do not.
    #[error("the board is {start} but the goal is {goal}")]
    SizesDiffer {
        /// The size of the first board.
        start: Size,
        /// The size of the second.
        goal: Size,
    },
    /// The move would take the blank off the board.
    #[error("the blank is at the edge and cannot move {0}")]
    OffTheBoard(Direction),
    /// The tile cannot slide by itself.
    #[error("tile {0} is not next to the blank")]
    NotAdjacent(u32),
    /// The tile cannot slide even as part of a run.
    #[error("tile {0} is not in the blank's row or column")]
    NotInLine(u32),
    /// Ranks of this size do not fit 64 bits.
    #[error("a {0} board has too many arrangements to rank: the limit is 20 cells")]
    TooLargeToRank(Size),
    /// No board has this rank.
    #[error("no {size} board has rank {rank}")]
    NoSuchRank {
        /// The rank asked for.
        rank: u64,
        /// The board's size.
        size: Size,
    },
}

pub(crate) fn tile_name(tile: u32) -> String {
    match tile {
        crate::BLANK => "the blank".to_owned(),
        _ => tile.to_string(),
    }
}
