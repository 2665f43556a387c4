//! Two well-known mistakes, kept so that [`audit`](super::audit) can convict them.
//! A search that uses either may return a solution that is not shortest.
//!
//! ```
//! use puzzle_core::heuristic::{Heuristic, faulty::ManhattanWithBlank};
//! use puzzle_core::{Board, Size};
//!
//! let one_move_away: Board = "1 2 3/4 5 6/7 _ 8".parse()?;
//! assert_eq!(ManhattanWithBlank::new(&Board::ordered(Size::EIGHT)).estimate(&one_move_away), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::{Heuristic, LinearConflict, Manhattan};
use crate::Board;

/// Manhattan distance with the blank counted as a tile, which charges a move twice.
#[derive(Debug, Clone)]
pub struct ManhattanWithBlank {
    manhattan: Manhattan,
    blank_home: usize,
}

impl ManhattanWithBlank {
    /// The heuristic for `goal`.
    pub fn new(goal: &Board) -> ManhattanWithBlank {
        ManhattanWithBlank { manhattan: Manhattan::new(goal), blank_home: goal.blank() }
    }
}

impl Heuristic for ManhattanWithBlank {
    fn estimate(&self, board: &Board) -> usize {
        if !self.manhattan.fits(board) {
            return 0;
        }
        let blank = board.size().distance(board.blank(), self.blank_home);
        self.manhattan.estimate(board).saturating_add(blank)
    }
}

/// Manhattan distance plus 2 for each *pair* in linear conflict, though one tile that steps aside
/// can settle several pairs.
#[derive(Debug, Clone)]
pub struct ConflictPairs {
    conflict: LinearConflict,
}

impl ConflictPairs {
    /// The heuristic for `goal`.
    pub fn new(goal: &Board) -> ConflictPairs {
        ConflictPairs { conflict: LinearConflict::new(goal) }
    }
}

impl Heuristic for ConflictPairs {
    fn estimate(&self, board: &Board) -> usize {
        let pairs: u64 = self.conflict.conflicts(board).iter().map(|line| line.pairs).sum();
        let extra = usize::try_from(2 * pairs).unwrap_or(usize::MAX);
        self.conflict.manhattan.estimate(board).saturating_add(extra)
    }
}
