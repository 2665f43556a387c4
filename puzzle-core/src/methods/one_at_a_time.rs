use super::rows::finish_two_rows;
use super::worker::Worker;
use super::{Ending, MethodError, Part, Plan};
use crate::Board;
use crate::Direction::Down;

/// The beginner's mistake: as [`rows`](super::rows) with the usual goal, but *every* tile of a row
/// is locked as soon as it is home. Unless the last falls into place by luck, the plan stops at
/// [`Ending::DeadEnd`].
///
/// ```
/// use puzzle_core::methods::{self, Ending};
///
/// let plan = methods::one_at_a_time(&"1 2 6/4 5 3/7 8 _".parse()?)?;
/// assert_eq!(plan.ending(), Ending::DeadEnd(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the board is [too large](MethodError::TooLarge).
pub fn one_at_a_time(start: &Board) -> Result<Plan, MethodError> {
    let (size, goal) = (start.size(), Board::ordered(start.size()));
    if size.is_line() {
        return super::rows(start, &goal);
    }
    let mut worker = Worker::new(start)?;
    for home in 0..size.cells() - 2 * size.cols() {
        let tile = goal.tiles()[home];
        worker.part = Part::Row(size.row_of(home));
        if size.col_of(home) + 1 == size.cols() {
            if worker.blank() == home && worker.cell_of(tile) == home + size.cols() {
                worker.step(Down);
            }
            if worker.cell_of(tile) != home {
                return Ok(worker.finish(Ending::DeadEnd(home)));
            }
        }
        worker.place(tile, home);
    }
    Ok(finish_two_rows(worker, &goal, size.rows() - 2))
}
