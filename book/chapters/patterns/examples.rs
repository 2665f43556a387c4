//! The worked examples: an iteration, the cost of a placement, and the charging of a solution.

use anyhow::{Context, Result, ensure};
use puzzle_core::Board;
use puzzle_core::heuristic::{Heuristic, Manhattan, PatternTable};
use puzzle_core::notation::{Letters, Moves, letters};

use super::ladder::{Visit, iteration_trees};
use super::tables::charge_moves;
use course::boards::{along, board, ordered, shortest, steps_from_home, way_between};
use course::values::{Table, Values, number, text};
use course::wording::with_commas;

pub const SMALL_BOARD: &str = "8 1 3/4 _ 2/7 6 5";
pub const ROW_PATTERN: [u32; 3] = [1, 2, 3];
pub const HALVES: [[u32; 4]; 2] = [[1, 2, 3, 4], [5, 6, 7, 8]];
const ROW_BOARD: &str = "2 3 1/4 5 6/7 8 _";
const ROW_MOVES: &str = "UULDRDLLURULDRRD";

pub(super) fn example_values(out: &mut Values) -> Result<()> {
    let (start, goal) = (board(SMALL_BOARD), ordered(3, 3));
    let manhattan = Manhattan::new(&goal);
    let moves = shortest(&start, &goal)?;
    let boards = along(&start, &moves)?;
    let f = boards.iter().enumerate().map(|(g, board)| g + manhattan.estimate(board));
    out.number("small_manhattan", manhattan.estimate(&start));
    out.number("small_distance", moves.len());
    out.text("small_profile", with_commas(f));
    first_iteration(out, &start)?;
    row_cost(out)?;

    let ledger = charge_moves(&start, &moves, &HALVES.map(Vec::from))?;
    let mut table = Table::new(["Pattern", "Moves that slide its tiles", "Cost"]);
    let mut sum = 0;
    for (pattern, charged) in HALVES.iter().zip(&ledger.charged) {
        let cost = PatternTable::new(&goal, pattern)?.estimate(&start);
        table.row([text(with_commas(pattern)), number(charged.len()), number(cost)]);
        sum += cost;
    }
    out.text("small_tiles", with_commas(&ledger.tiles));
    out.table("small_charges", table);
    out.number("small_sum", sum);
    Ok(())
}

/// A row for each visit of the first iteration.
fn first_iteration(out: &mut Values, start: &Board) -> Result<()> {
    let trees = iteration_trees(start)?;
    let mut table = Table::new(["Moves", "Tile", "g + h", "Then"]);
    let mut moves = Vec::new();
    for Visit { board, g, h, parent } in &trees[0].visits {
        let (mut name, mut tile) = ("none".to_owned(), String::new());
        if let Some(before) = parent.map(|parent| &trees[0].visits[parent].board) {
            moves.truncate(g - 1);
            moves.push(way_between(board.size(), before.blank(), board.blank())?);
            name = format!("`{}`", letters(&moves));
            tile = before.tiles()[board.blank()].to_string();
        }
        let then = if g + h > trees[0].bound { "cut off" } else { "go on" };
        table.row([name, tile, format!("{g} + {h} = {}", g + h), then.to_owned()].map(text));
    }
    out.table("first_iteration", table);
    out.number("second_bound", trees.get(1).context("one iteration is enough")?.bound);
    Ok(())
}

/// The board before any paid move and after each, with the tile that slid.
pub fn paid_moves() -> Result<Vec<(Board, Option<u32>)>> {
    let start = board(ROW_BOARD);
    let moves = Moves::parse(ROW_MOVES, Letters::Blank)?.directions(&start)?;
    let boards = along(&start, &moves)?;
    let end = boards.last().context("no boards")?;
    ensure!(end.tiles()[..3] == ROW_PATTERN && end.blank() == 8, "the pattern is not home");
    let mut shown = vec![(start, None)];
    for pair in boards.windows(2) {
        let tile = pair[0].tiles()[pair[1].blank()];
        if ROW_PATTERN.contains(&tile) {
            shown.push((pair[1].clone(), Some(tile)));
        }
    }
    Ok(shown)
}

fn row_cost(out: &mut Values) -> Result<()> {
    let (start, goal) = (board(ROW_BOARD), ordered(3, 3));
    let cost = PatternTable::new(&goal, &ROW_PATTERN)?.estimate(&start);
    ensure!(paid_moves()?.len() == cost + 1, "the moves shown are not the cheapest");
    let taxicab = steps_from_home(&start, &goal);
    out.number(
        "row_taxicab",
        ROW_PATTERN.iter().map(|&tile| taxicab[tile as usize]).sum::<usize>(),
    );
    out.number("row_cost", cost);
    out.text("row_moves", ROW_MOVES);
    Ok(())
}
