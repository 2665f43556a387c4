use super::worker::Worker;
use super::{Ending, MethodError, Plan, Step};
use crate::Board;
use crate::Direction::{Down, Left, Right, Up};

/// Sends `a` to the cell of `b`, `b` to the cell of `c`, and `c` to the cell of `a`. Every other
/// tile, and the blank, ends where it began.
///
/// The plan carries the three to the top left block, takes the blank once round it, and then
/// undoes the carrying.
///
/// ```
/// use puzzle_core::{Board, Size, methods};
///
/// let plan = methods::three_cycle(&Board::ordered(Size::FIFTEEN), [1, 8, 13])?;
/// assert_eq!(format!("{:#}", plan.end()), "13 2 3 4/5 6 7 1/9 10 11 12/8 14 15 _");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Unless these are three different tiles of a board with at least 3 rows and 4 columns, or if
/// the board is [too large](MethodError::TooLarge).
pub fn three_cycle(board: &Board, [a, b, c]: [u32; 3]) -> Result<Plan, MethodError> {
    let size = board.size();
    if size.rows() < 3 || size.cols() < 4 {
        return Err(MethodError::TooSmallToCycle(size));
    }
    for (tile, next) in [(a, b), (b, c), (c, a)] {
        board.must_have(tile)?;
        if tile == next {
            return Err(MethodError::SameTile(tile));
        }
    }

    let mut worker = Worker::new(board)?;
    worker.carry(a, 0);
    worker.end_stage(Step::SetUp, &[a]);
    worker.avoiding(&[0], |worker| worker.carry(b, 1));
    worker.end_stage(Step::SetUp, &[b]);
    worker.avoiding(&[0, 1], |worker| worker.carry_and_rest(c, size.cols() + 1, size.cols()));
    worker.end_stage(Step::SetUp, &[c]);
    let set_up = worker.moves().to_vec();

    for (way, side) in [(Right, Up), (Up, Left), (Left, Down), (Down, Right)] {
        worker.step_beside(way, Some(side));
    }
    worker.end_stage(Step::Lap, &[a, b, c]);

    for way in set_up.into_iter().rev() {
        worker.step(way.opposite());
    }
    worker.end_stage(Step::Undo, &[a, b, c]);
    Ok(worker.finish(Ending::Goal))
}

/// The tiles to give [`three_cycle`] next, in order to sort the board's word: the least tile
/// that is out of place goes to its place, and no smaller tile moves.
///
/// `None` means that the word is sorted, or sorted but for its last two tiles.
///
/// ```
/// use puzzle_core::{Board, methods};
///
/// let board: Board = "1 3 2 4/5 6 8 7/9 10 11 _".parse()?;
/// assert_eq!(methods::next_three_cycle(&board), Some([2, 3, 8]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn next_three_cycle(board: &Board) -> Option<[u32; 3]> {
    let word = board.word();
    let mut astray = (1..).zip(word.iter().copied()).filter(|(place, tile)| place != tile);
    let (least, usurper) = astray.next()?;
    let is_third = |tile: &u32| *tile > least && *tile != usurper;
    // Any later tile would serve, but one that is out of place anyway spoils nothing.
    let third = astray.map(|(_, tile)| tile).find(is_third);
    Some([least, usurper, third.or_else(|| word.iter().copied().rfind(is_third))?])
}
