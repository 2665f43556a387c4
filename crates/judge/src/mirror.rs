//! The task `mirror`: `no` for a board that the mirror puzzle cannot solve, or else an estimate.
//!
//! In that puzzle, each move also exchanges the two cells opposite, through the board's centre.
//! The boards are too large to search, so each is made in a way that settles its answer.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use anyhow::Result;
use puzzle_core::heuristic::{Heuristic, Manhattan};
use puzzle_core::scramble::Scrambler;
use puzzle_core::{Board, Direction, Size};

use crate::asking::Question;
use crate::heuristic::{self, jump, not_zero};
use crate::program::Program;
use crate::report::{Fault, Mistake, Report, Test, Verdict};

/// `None` stands for `no`.
type Answer = Option<f64>;

const QUESTION: Question<Answer> = Question {
    read: |line| match line.to_lowercase().as_str() {
        "no" => Some(None),
        _ => (heuristic::QUESTION.read)(line).map(Some),
    },
    form: "no, or a number",
    mend: heuristic::QUESTION.mend,
    slowness: "Find a rule, and do not search: the boards are far too large for that.",
};
const TIME_LIMIT: Duration = Duration::from_secs(30);
/// Both sides are even, so no cell is beside the one opposite it.
const SHAPES: [(usize, usize); 6] = [(2, 4), (4, 2), (2, 6), (4, 4), (4, 6), (6, 6)];
/// The moves in the walk from the goal on each shape.
const WALK: usize = 400;
/// How many of a walk's boards go by before the next is spoilt.
const SPOILT_EVERY: usize = 20;
const PLAIN: (&str, u32) = ("plainly unsolvable boards", 2);
const SUBTLE: (&str, u32) = ("nearly solvable boards", 3);
const ESTIMATE: (&str, u32) = ("the estimate", 5);
/// The marks for an estimate, each with the least share of Manhattan distance that earns it.
const RUNGS: [(u32, f64); 2] = [(3, 0.3), (ESTIMATE.1, 0.42)];

pub fn judge(program: &dyn Program, seed: u64) -> Result<Report> {
    let mut random = Scrambler::new(seed);
    let (mut solvable, mut plain, mut subtle) = (Vec::new(), Vec::new(), Vec::new());
    for (rows, cols) in SHAPES {
        let walk = walk(Size::new(rows, cols)?, &mut random);
        for board in walk.iter().step_by(SPOILT_EVERY) {
            let [first, rest @ ..] = spoilt(board, &mut random);
            plain.push(first);
            subtle.extend(rest);
        }
        solvable.extend(walk);
    }
    // Sorted, so that a board's place in the input says nothing of its answer.
    let asked: BTreeSet<_> = (solvable.iter().chain(&plain).chain(&subtle))
        .map(|board| (board.size().cells(), board.clone()))
        .collect();
    let boards: Vec<Board> = asked.into_iter().map(|(_, board)| board).collect();
    let answers = QUESTION.ask(program, &boards, TIME_LIMIT)?;

    let not_tried = |(name, marks)| Test::not_tried(name, marks);
    if answers.trouble.is_some() {
        let unanswered = Test::all_or_nothing(PLAIN.0, PLAIN.1, boards.len(), answers.trouble);
        let tests = vec![unanswered, not_tried(SUBTLE), not_tried(ESTIMATE)];
        return Ok(Report { task: "mirror", tests });
    }
    let said: HashMap<&Board, Answer> = boards.iter().zip(answers.given).collect();
    let refused = solvable.iter().find(|board| said[board].is_none());
    let sorting = |(name, marks), unsolvable: &[Board]| {
        let accepted = unsolvable.iter().find(|board| said[board].is_some());
        let fault = match (refused, accepted) {
            (Some(_), _) => {
                Some(Fault::new(refused, "It said no, but moves can solve this board."))
            }
            (_, Some(_)) => Some(Fault::new(accepted, "Expected no: no moves solve this board.")),
            _ => None,
        };
        Test::all_or_nothing(name, marks, solvable.len() + unsolvable.len(), fault)
    };
    let estimate = match refused {
        Some(_) => not_tried(ESTIMATE),
        None => estimate(&solvable, &|board| said[board].unwrap_or_default()),
    };
    let tests = vec![sorting(PLAIN, &plain), sorting(SUBTLE, &subtle), estimate];
    Ok(Report { task: "mirror", tests })
}

fn opposite(board: &Board, cell: usize) -> usize {
    board.size().cells() - 1 - cell
}

fn exchanged(board: &Board, pairs: &[(usize, usize)]) -> Board {
    let mut tiles = board.tiles().to_vec();
    pairs.iter().for_each(|&(a, b)| tiles.swap(a, b));
    Board::new(board.size(), tiles).expect("it has the same tiles")
}

fn neighbours(board: &Board) -> impl Iterator<Item = (Direction, Board)> {
    board.neighbours().map(|(way, slid)| {
        let cells = (opposite(board, board.blank()), opposite(board, slid.blank()));
        (way, exchanged(&slid, &[cells]))
    })
}

/// The goal, and then the board after each move of a walk that never turns straight back.
fn walk(size: Size, random: &mut Scrambler) -> Vec<Board> {
    let (mut boards, mut back) = (vec![Board::ordered(size)], None);
    for last in 0..WALK {
        let mut onward: Vec<_> =
            neighbours(&boards[last]).filter(|(way, _)| Some(*way) != back).collect();
        let (way, next) = onward.swap_remove(random.below(onward.len()));
        back = Some(way.opposite());
        boards.push(next);
    }
    boards
}

/// Boards that no moves join to this one, of which the first is the easiest to tell.
fn spoilt(board: &Board, random: &mut Scrambler) -> [Board; 4] {
    let blank = [board.blank(), opposite(board, board.blank())];
    let mut cells: Vec<usize> = (0..board.size().cells()).collect();
    cells.retain(|cell| !blank.contains(cell));
    let [(a, far_a), (b, far_b), (c, _)] = [(); 3].map(|()| {
        let cell = cells[random.below(cells.len())];
        let far = opposite(board, cell);
        cells.retain(|&other| other != cell && other != far);
        (cell, far)
    });
    [
        exchanged(board, &[(a, b), (b, c)]),
        exchanged(board, &[(a, far_a)]),
        exchanged(board, &[(a, b), (far_a, far_b)]),
        exchanged(board, &[(a, b), (far_a, far_b), (a, far_a)]),
    ]
}

/// One that is 0 at the goal, and that no move changes by more than 1, is admissible too.
fn estimate(walks: &[Board], said: &dyn Fn(&Board) -> f64) -> Test {
    let manhattan = |board: &Board| Manhattan::new(&Board::ordered(board.size())).estimate(board);
    let verdict = if let Some(fault) = walks.chunks(WALK + 1).find_map(|it| flaw_in(it, said)) {
        let is_manhattan = walks.iter().all(|board| said(board) == manhattan(board) as f64);
        let advice = "it is Manhattan distance, which relies on each move shifting one tile.";
        Verdict::Failed(
            fault.with_mistake(is_manhattan.then_some(Mistake::new("ordinary-moves", advice))),
        )
    } else {
        let share =
            walks.iter().map(said).sum::<f64>() / walks.iter().map(manhattan).sum::<usize>() as f64;
        let mut remark = format!(
            "It is consistent on the moves tried, and averages {share:.3} of Manhattan distance."
        );
        let mut score = 0;
        for (marks, least) in RUNGS {
            remark += &format!("\n{marks} marks for at least {least}.");
            if share >= least {
                score = marks;
            }
        }
        Verdict::Passed(score, remark)
    };
    Test { name: ESTIMATE.0.into(), marks: ESTIMATE.1, verdict }
}

fn flaw_in(walk: &[Board], said: &dyn Fn(&Board) -> f64) -> Option<Fault> {
    let in_step = |pair: &[Board]| {
        jump(&pair[0], neighbours(&pair[0]).filter(|(_, next)| *next == pair[1]), said)
    };
    not_zero(&walk[0], said).or_else(|| walk.windows(2).find_map(in_step))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brute_force_reaches_each_board_of_a_walk_and_none_that_is_spoilt() {
        let mut random = Scrambler::new(1);
        for (rows, cols) in [(2, 4), (4, 2), (2, 6)] {
            let size = brute::size(rows, cols);
            let reached = brute::fewest_steps(Board::ordered(size), brute::mirror_neighbours);
            for board in walk(size, &mut random) {
                assert!(reached.contains_key(&board));
                assert!(spoilt(&board, &mut random).iter().all(|it| !reached.contains_key(it)));
            }
        }
    }
}
