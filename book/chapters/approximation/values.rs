use anyhow::{Context, Result, ensure};
use course::answer::Answer;
use course::boards::{after, board, half_turned, ordered, steps_from_home};
use course::values::{Table, Values, number, text};
use course::wording::{listed, with_commas};
use puzzle_core::methods::near_shortest;
use puzzle_core::{Board, Direction};

use super::phases::{Plan, Thread};
use super::tours::{Trip, legs, orders, weight};

/// The board that the text follows through every stage.
pub fn worked_start() -> Board {
    board("2 1 3 8/5 6 7 4/14 9 11 12/13 10 _ 15")
}

pub fn worked_in_corner() -> Result<Board> {
    after(&worked_start(), &[Direction::Right])
}

pub fn manhattan(board: &Board) -> usize {
    steps_from_home(board, &Board::ordered(board.size()))[1..].iter().sum()
}

pub fn values(out: &mut Values) -> Result<()> {
    out.number("half_turn_manhattan", manhattan(&half_turned(&ordered(5, 5))?));
    five_cells(out);
    worked_board(out)?;
    exercises(out);
    Ok(())
}

fn five_cells(out: &mut Values) {
    let five = Trip::example();
    let (size, cells) = (five.size, &five.cells);
    let names = cells.iter().map(|&cell| five.name(cell));
    let mut table = Table::new(["From".to_owned()].into_iter().chain(names));
    for &from in cells {
        let distances = cells.iter().map(|&to| number(size.distance(from, to)));
        table.row([text(five.name(from))].into_iter().chain(distances));
    }
    out.table("distances", table);

    let mut table = Table::new(["Edge", "Weight of the tree", "Tour", "Length of the tour"]);
    for taken in 1..=five.tree.len() {
        table.row([
            text(five.edge_name(five.tree[taken - 1])),
            number(five.weight(&five.tree[..taken])),
            text(five.names(&five.tour_after(taken))),
            number(five.length_after(taken)),
        ]);
    }
    out.table("additions", table);
    out.number("orders", orders(cells).len());
    out.number("tree_weight", five.least());
    out.number("our_length", five.length());
    out.number("best_length", five.optimum());
}

/// The text names a cell by the tile that belongs on it.
fn numbered(cells: &[usize]) -> String {
    with_commas(cells.iter().map(|cell| cell + 1))
}

fn worked_board(out: &mut Values) -> Result<()> {
    let board = worked_in_corner()?;
    let plan = Plan::of(&board);
    let size = plan.size;
    out.text("cycles", listed(plan.cycles.iter().map(|cycle| format!("({})", numbered(cycle)))));
    let swaps = plan.swaps().into_iter().map(|(a, b)| format!("{} with {}", a + 1, b + 1));
    out.text("swaps", swaps.collect::<Vec<_>>().join(", then "));
    out.text("first_cells", numbered(&plan.tour));
    out.number("worked_tour", weight(size, &legs(&plan.tour)));
    out.number("worked_manhattan", manhattan(&board));
    out.text("walk", numbered(&[&plan.walk[..], &plan.walk[..1]].concat()));
    out.number("walk_length", plan.length());

    let mut thread = Thread::new(size);
    for (name, stretch) in ["first", "second"].into_iter().zip(plan.stretches()) {
        let ends = stretch.iter().map(|leg| leg.1);
        let cells: Vec<usize> = [stretch[0].0].into_iter().chain(ends).collect();
        out.text(&format!("{name}_stretch"), numbered(&cells));
        out.number(&format!("{name}_length"), weight(size, &stretch));
        thread.go_to(cells[0])?;
    }
    thread.go_to(plan.walk[0])?;
    let solution = near_shortest(&worked_start())?.context("the worked board is not solvable")?;
    let total = solution.moves().len();
    ensure!(after(&worked_start(), solution.moves())? == Board::ordered(size), "no solution");
    out.number("travel_moves", thread.moves.len());
    out.number("cycling_moves", total - 1 - thread.moves.len());
    out.number("total_moves", total);
    Ok(())
}

fn exercises(out: &mut Values) {
    let five = Trip::exercise();
    let (least, length, best) = (five.least(), five.length(), five.optimum());
    out.text("exercise_edges", listed(five.tree.iter().map(|&edge| five.edge_name(edge))));
    out.number("exercise_weight", least);
    out.text("exercise_tour", five.names(&five.tour()));
    out.number("exercise_length", length);
    out.number("exercise_best", best);
    let why = "Each time, take the lightest edge from any cell of the tree to a new one.";
    out.answer("prim", Answer::number(least, why));
    let answer =
        Answer::number(length, "Put each new cell just after the cell that its edge comes from.")
            .mistake(
                best,
                "That is the length of a shortest tour, which the algorithm does not find.",
            )
            .mistake(2 * least, "That is the bound. Add up the tour's own distances.");
    out.answer("tour", answer);

    let least = 100_usize.div_ceil(3);
    out.number("exercise_optimum", least);
    let answer = Answer::number(least, "The cost found is at most 3 times the optimum.")
        .mistake(least - 1, "Three times that is less than 100.");
    out.answer("ratio", answer);
}
