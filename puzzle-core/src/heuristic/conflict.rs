use super::{Heuristic, Manhattan};
use crate::{BLANK, Board};

/// Manhattan distance, plus 2 for each tile that must leave its home row or column to let others
/// pass.
///
/// ```
/// use puzzle_core::heuristic::{Heuristic, Line, LinearConflict};
/// use puzzle_core::{Board, Size};
///
/// let conflict = LinearConflict::new(&Board::ordered(Size::EIGHT));
/// let board: Board = "2 3 1/4 5 6/7 8 _".parse()?;
/// assert_eq!(conflict.estimate(&board), 4 + 2);
/// let found = &conflict.conflicts(&board)[0];
/// assert_eq!((found.line, found.must_leave), (Line::Row(0), 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct LinearConflict {
    pub(super) manhattan: Manhattan,
}

/// A row or a column, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Line {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
}

/// A line whose residents, the tiles that stand in it and belong in it, are out of order.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The line.
    pub line: Line,
    /// Its residents, in the order that they stand.
    pub residents: Vec<u32>,
    /// The fewest of them whose removal leaves the rest in the goal's order.
    pub must_leave: usize,
    /// The pairs of them that are in the wrong order.
    pub pairs: u64,
}

impl LinearConflict {
    /// The heuristic for `goal`.
    pub fn new(goal: &Board) -> LinearConflict {
        LinearConflict { manhattan: Manhattan::new(goal) }
    }

    /// The working: each line that adds to the estimate, rows first.
    pub fn conflicts(&self, board: &Board) -> Vec<Conflict> {
        let conflict = |line| {
            let (residents, places): (Vec<u32>, Vec<u32>) = self.residents(board, line).unzip();
            let must_leave = must_leave(places.iter().copied(), &mut Vec::new());
            (must_leave > 0).then(|| {
                let pairs = crate::permutation::inversions(&places);
                Conflict { line, residents, must_leave, pairs }
            })
        };
        self.lines(board).filter_map(conflict).collect()
    }

    fn lines(&self, board: &Board) -> impl Iterator<Item = Line> {
        let size = board.size();
        let (rows, cols) =
            if self.manhattan.fits(board) { (size.rows(), size.cols()) } else { (0, 0) };
        (0..rows).map(Line::Row).chain((0..cols).map(Line::Column))
    }

    /// Each resident of a line, with its home's place along the line.
    fn residents(&self, board: &Board, line: Line) -> impl Iterator<Item = (u32, u32)> {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        let (first, stride, length) = match line {
            Line::Row(row) => (row * cols, 1, cols),
            Line::Column(col) => (col, cols, rows),
        };
        (0..length).filter_map(move |at| {
            let tile = board.tiles()[first + at * stride];
            let (row, col) = self.manhattan.home(tile);
            let (home_line, place) = match line {
                Line::Row(_) => (Line::Row(row), col),
                Line::Column(_) => (Line::Column(col), row),
            };
            (tile != BLANK && home_line == line).then_some((tile, place as u32))
        })
    }
}

impl Heuristic for LinearConflict {
    fn estimate(&self, board: &Board) -> usize {
        let mut ends = Vec::new();
        let leaving = self
            .lines(board)
            .map(|line| must_leave(self.residents(board, line).map(|(_, place)| place), &mut ends));
        self.manhattan.estimate(board).saturating_add(2 * leaving.sum::<usize>())
    }
}

/// How many of `places` lie outside a longest increasing subsequence.
fn must_leave(places: impl Iterator<Item = u32>, ends: &mut Vec<u32>) -> usize {
    // ends[k] is the least number that ends an increasing subsequence of k + 1 numbers so far.
    ends.clear();
    let mut left_out = 0;
    for place in places {
        let extends = ends.partition_point(|&end| end < place);
        match ends.get_mut(extends) {
            Some(end) => {
                *end = place;
                left_out += 1;
            }
            None => ends.push(place),
        }
    }
    left_out
}
