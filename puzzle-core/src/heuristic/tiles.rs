use super::Heuristic;
use crate::{BLANK, Board, Size};

/// The number of tiles that are not at home. The blank is not a tile.
///
/// ```
/// use puzzle_core::heuristic::{Heuristic, Misplaced};
/// use puzzle_core::{Board, Size};
///
/// let misplaced = Misplaced::new(&Board::ordered(Size::EIGHT));
/// assert_eq!(misplaced.estimate(&"8 1 3/4 _ 2/7 6 5".parse()?), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Misplaced {
    goal: Board,
}

impl Misplaced {
    /// The heuristic for `goal`.
    pub fn new(goal: &Board) -> Misplaced {
        Misplaced { goal: goal.clone() }
    }
}

impl Heuristic for Misplaced {
    fn estimate(&self, board: &Board) -> usize {
        if board.size() != self.goal.size() {
            return 0;
        }
        let cells = board.tiles().iter().zip(self.goal.tiles());
        cells.filter(|&(&tile, &wanted)| tile != BLANK && tile != wanted).count()
    }
}

/// The rows and columns between each tile and its home, added up. The blank is not a tile.
///
/// ```
/// use puzzle_core::heuristic::{Heuristic, Manhattan};
/// use puzzle_core::{Board, Size};
///
/// let manhattan = Manhattan::new(&Board::ordered(Size::EIGHT));
/// assert_eq!(manhattan.estimate(&"8 1 3/4 _ 2/7 6 5".parse()?), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Manhattan {
    size: Size,
    homes: Vec<(u32, u32)>,
}

impl Manhattan {
    /// The heuristic for `goal`.
    pub fn new(goal: &Board) -> Manhattan {
        let size = goal.size();
        let home = |cell| (size.row_of(cell) as u32, size.col_of(cell) as u32);
        Manhattan { size, homes: goal.positions().into_iter().map(home).collect() }
    }

    pub(super) fn fits(&self, board: &Board) -> bool {
        board.size() == self.size
    }

    /// The row and column of a tile in the goal.
    pub(super) fn home(&self, tile: u32) -> (usize, usize) {
        let (row, col) = self.homes[tile as usize];
        (row as usize, col as usize)
    }
}

impl Heuristic for Manhattan {
    fn estimate(&self, board: &Board) -> usize {
        if !self.fits(board) {
            return 0;
        }
        // ANCHOR: manhattan
        let mut steps = 0;
        for (row, tiles) in board.tiles().chunks(self.size.cols()).enumerate() {
            for (col, &tile) in tiles.iter().enumerate() {
                if tile != BLANK {
                    let (home_row, home_col) = self.home(tile);
                    steps += (row.abs_diff(home_row) + col.abs_diff(home_col)) as u64;
                }
            }
        }
        // ANCHOR_END: manhattan
        usize::try_from(steps).unwrap_or(usize::MAX)
    }
}
