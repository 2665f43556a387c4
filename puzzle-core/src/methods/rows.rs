use std::ops::Range;

use super::worker::Worker;
use super::{Ending, MethodError, Part, Plan, Step};
use crate::Direction::{Down, Left, Right, Up};
use crate::{Board, Size};

/// Solves a board row by row until two rows are left, then column by column, then turns the last
/// 2x2 block. It takes any rectangle and any goal.
///
/// Rows go from the top and columns from the left, except that the one with the goal's blank is
/// kept for the end. Those already finished are not disturbed, so a partly solved board carries on
/// from where it is. The method never looks at parity: if the goal is unreachable, the plan ends
/// with two tiles exchanged.
///
/// There are at most [`rows_bound`] moves. Time and memory are linear in the moves and the cells.
///
/// ```
/// use puzzle_core::{Goal, Size, methods, scramble::Scrambler};
///
/// let goal = Goal::Spiral.board(Size::new(5, 8)?);
/// let plan = methods::rows(&Scrambler::new(1).reachable(&goal), &goal)?;
/// assert_eq!(plan.end(), &goal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the boards differ in size, or are [too large](MethodError::TooLarge).
pub fn rows(start: &Board, goal: &Board) -> Result<Plan, MethodError> {
    let size = start.size();
    size.must_match(goal.size())?;
    let mut worker = Worker::new(start)?;
    if size.is_line() {
        worker.walk(goal.blank(), 0);
        worker.end_stage(Step::Walk, &[]);
        let ending = if worker.board() == goal { Ending::Goal } else { Ending::OutOfOrder };
        return Ok(worker.finish(ending));
    }

    let mut rows = 0..size.rows();
    while rows.len() > 2 {
        let row = peel(&mut rows, size.row_of(goal.blank()));
        let cells: Vec<usize> = (0..size.cols()).map(|col| row * size.cols() + col).collect();
        worker.part = Part::Row(row);
        worker.finish_edge(goal, &cells, if row < rows.start { Down } else { Up });
    }
    Ok(finish_two_rows(worker, goal, rows.start))
}

/// Finishes row `top` and the next, the only ones left: column by column, then the last block.
pub(super) fn finish_two_rows(mut worker: Worker, goal: &Board, top: usize) -> Plan {
    let size = goal.size();
    let mut cols = 0..size.cols();
    while cols.len() > 2 {
        let col = peel(&mut cols, size.col_of(goal.blank()));
        let cells = [top + 1, top].map(|row| row * size.cols() + col);
        worker.part = Part::Column(col);
        worker.finish_edge(goal, &cells, if col < cols.start { Right } else { Left });
    }
    let ending = worker.turn_last_block(goal, top * size.cols() + cols.start);
    worker.finish(ending)
}

/// Takes the first of `lines` away, or the last if the first is to be kept.
fn peel(lines: &mut Range<usize>, keep: usize) -> usize {
    let line = if lines.start == keep { lines.next_back() } else { lines.next() };
    line.expect("more than two lines remain")
}

/// The proved bound on the length of a plan from [`rows`]: `7hw(h + w)` for `h` rows of `w`.
///
/// ```
/// assert_eq!(puzzle_core::methods::rows_bound(puzzle_core::Size::FIFTEEN), 896);
/// ```
pub fn rows_bound(size: Size) -> u64 {
    7 * size.cells() as u64 * (size.rows() + size.cols()) as u64
}
