//! The hand methods against the fewest moves.

use std::collections::VecDeque;

use anyhow::Result;
use puzzle_core::methods::{self, Step};
use puzzle_core::scramble::Scrambler;
use puzzle_core::{BLANK, Board, Direction, Size, census, published, rank};

use super::coach::CoachMethod;
use course::answer::Answer;
use course::boards::{board, census_of, eight_puzzle, ordered, shortest};
use course::values::{Table, Value, Values, number, text};

const SAMPLES: usize = 5_000;
/// Its top half is finished, but its shortest solution goes up there.
pub const LOCKING: &str = "1 2 3 4/5 6 7 8/9 10 15 _/13 11 14 12";
pub const LOCKED_TILES: u32 = 8;

pub(super) fn cost_values(out: &mut Values) -> Result<()> {
    let mut table = Table::new(["Size", "Mean by rows", "Mean by rings", "Mean of the fewest"]);
    for side in 3..=6 {
        let fewest = match side {
            3 => mean(&eight_puzzle().counts()),
            4 => mean(&published::FIFTEEN_PUZZLE_COUNTS),
            _ => text("–"),
        };
        let by_rows = mean(&lengths(side, CoachMethod::Rows)?);
        let by_rings = mean(&lengths(side, CoachMethod::Rings)?);
        table.row([text(format!("{side}\u{a0}×\u{a0}{side}")), by_rows, by_rings, fewest]);
    }
    out.number("samples", SAMPLES);
    out.table("means", table);

    let start = board(LOCKING);
    let lower_tiles = start.tiles()[LOCKED_TILES as usize..].iter();
    let lower_tiles = lower_tiles.map(|tile| tile.saturating_sub(LOCKED_TILES)).collect();
    let lower_half = Board::new(Size::new(2, 4)?, lower_tiles)?;
    out.number("locked_length", shortest(&lower_half, &ordered(2, 4))?.len());
    out.number("free_length", unlocked_solution()?.len());

    eight_puzzle_costs(out)
}

/// Three ways to solve every 3x3 board, and how often the row method meets a trap.
fn eight_puzzle_costs(out: &mut Values) -> Result<()> {
    let flawless = top_row_first()?;
    let (mut totals, mut optimal, mut trapped) = ([0; 3], [0u32; 3], 0);
    for (board, fewest) in eight_puzzle().boards() {
        let plan = methods::rows(&board, eight_puzzle().goal())?;
        let lengths = [plan.moves().len(), flawless[index(&board)?].1, fewest];
        for (way, length) in lengths.into_iter().enumerate() {
            totals[way] += length;
            optimal[way] += u32::from(length == fewest);
        }
        trapped += u32::from(plan.stages().iter().any(|stage| stage.step() == Step::Escape));
    }
    out.answer("traps", Answer::number(trapped, "Count boards, not escapes."));

    let boards = eight_puzzle().total() as f64;
    let means = totals.map(|total| total as f64 / boards);
    let mut table = Table::new(["Way of solving", "Mean moves", "Boards solved in the fewest"]);
    let names = ["The row method", "Flawless, top row first", "A shortest solution"];
    for ((name, mean), optimal) in names.into_iter().zip(means).zip(optimal) {
        let share = format!("{:.0}%", 100.0 * f64::from(optimal) / boards);
        table.row([text(name), number(format!("{mean:.1}")), number(share)]);
    }
    out.table("flawless", table);
    out.number("eight_total", eight_puzzle().total());
    out.number("locking_loss", format!("{:.1}", means[1] - means[2]));
    out.number("method_loss", format!("{:.1}", means[0] - means[1]));
    Ok(())
}

fn index(board: &Board) -> Result<usize> {
    Ok(rank::rank(board)? as usize)
}

/// For each solvable 3x3 board, by its rank: the fewest moves that finish the top row, and the
/// fewest in all if the row is finished in that many and then locked.
pub(super) fn top_row_first() -> Result<Vec<(usize, usize)>> {
    const UNSEEN: (usize, usize) = (usize::MAX, usize::MAX);
    let mut best = vec![UNSEEN; (1..=9).product()];
    let mut queue = VecDeque::new();
    for (rest, moves) in census_of(Size::new(2, 3)?)?.boards() {
        let rest = rest.tiles().iter().map(|&tile| if tile == BLANK { BLANK } else { tile + 3 });
        let board = Board::new(Size::EIGHT, (1..=3).chain(rest).collect())?;
        best[index(&board)?] = (0, moves);
        queue.push_back(board);
    }
    while let Some(board) = queue.pop_front() {
        let (row, all) = best[index(&board)?];
        for (_, next) in board.neighbours() {
            let known = &mut best[index(&next)?];
            if known.0 == UNSEEN.0 {
                queue.push_back(next);
            }
            *known = (row + 1, all + 1).min(*known);
        }
    }
    Ok(best)
}

fn mean(counts: &[u64]) -> Value {
    number(format!("{:.0}", census::mean(counts)))
}

/// How many of the sampled boards take each number of moves. Each method gets the same boards.
pub fn lengths(side: usize, method: CoachMethod) -> Result<Vec<u64>> {
    let goal = ordered(side, side);
    let mut random = Scrambler::new(7);
    let mut counts = Vec::new();
    for _ in 0..SAMPLES {
        let length = method.plan(&random.reachable(&goal))?.moves().len();
        counts.resize(counts.len().max(length + 1), 0);
        counts[length] += 1;
    }
    Ok(counts)
}

/// A shortest solution of [`LOCKING`].
pub fn unlocked_solution() -> Result<Vec<Direction>> {
    shortest(&board(LOCKING), &ordered(4, 4))
}
