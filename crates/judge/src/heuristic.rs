//! The task `heuristic`: an estimate for every solvable 3x3 board.

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::Result;
use puzzle_core::census::Census;
use puzzle_core::heuristic::faulty::ConflictPairs;
use puzzle_core::heuristic::{Heuristic, LinearConflict, Manhattan, Misplaced};
use puzzle_core::scramble::Scrambler;
use puzzle_core::search::{self, Budget};
use puzzle_core::{Board, Direction, Goal, Metric, Size, rank};
use puzzle_figures::grouped;

use crate::asking::Question;
use crate::program::Program;
use crate::report::{Fault, Mistake, Report, Test, Verdict, board_line};

pub(crate) const QUESTION: Question<f64> = Question {
    read: |line| line.parse().ok().filter(|it: &f64| it.is_finite()),
    form: "a number",
    mend: |line| (line == "None").then_some("the function returns nothing. Is a return missing?"),
    slowness: "Is a table built again for every board, or does the estimate make a search?",
};
/// A short run comes first, so that a program that hangs is soon found out.
const FIRST_RUN: (usize, Duration) = (20, Duration::from_secs(15));
const TIME_LIMIT: Duration = Duration::from_secs(90);
/// Room for the rounding of an estimate that is not a whole number.
const TOLERANCE: f64 = 1e-5;
const ADMISSIBLE: (&str, u32) = ("admissible", 2);
const CONSISTENT: (&str, u32) = ("consistent", 2);
const STRENGTH: (&str, u32) = ("strength", 6);
const SEARCHES: usize = 24;
const ARRANGEMENTS: usize = 362_880;
/// The best of all the sums of allowed pattern tables is further than this below some distance.
const WHOLE_TABLE_GAP: f64 = 4.0;

/// Every solvable board with its distance, the nearest first.
static CENSUS: LazyLock<(Vec<Board>, Vec<usize>)> = LazyLock::new(|| {
    let census = Census::new(&Board::ordered(Size::EIGHT), Metric::Single);
    census.expect("the board is small").boards().unzip()
});
/// The marks for strength, each with its name and the nodes that it stands for.
static RUNGS: LazyLock<[(u32, &str, u64); 4]> = LazyLock::new(|| {
    let goal = &Board::ordered(Size::EIGHT);
    let manhattan = mean_expanded(&Manhattan::new(goal));
    [
        (2, "the misplaced count", mean_expanded(&Misplaced::new(goal))),
        (4, "Manhattan distance", manhattan),
        (5, "four fifths of that", manhattan * 4 / 5),
        (STRENGTH.1, "linear conflict", mean_expanded(&LinearConflict::new(goal))),
    ]
});

/// An estimate for each solvable board, kept under its rank.
struct Estimates(Vec<f64>);

impl Estimates {
    fn new<'a>(values: impl Iterator<Item = (&'a Board, f64)>) -> Estimates {
        let mut table = vec![0.0; ARRANGEMENTS];
        for (board, value) in values {
            table[place(board)] = value;
        }
        Estimates(table)
    }

    fn of(&self, board: &Board) -> f64 {
        self.0[place(board)]
    }
}

/// Distances are whole numbers, so an estimate may be rounded up.
impl Heuristic for Estimates {
    fn estimate(&self, board: &Board) -> usize {
        (self.of(board) - TOLERANCE).ceil() as usize
    }
}

fn place(board: &Board) -> usize {
    rank::rank(board).expect("the board is 3x3") as usize
}

pub fn judge(program: &dyn Program) -> Result<Report> {
    let (boards, distances) = &*CENSUS;
    let mut answers = QUESTION.ask(program, &boards[..FIRST_RUN.0], FIRST_RUN.1)?;
    if answers.trouble.is_none() {
        answers = QUESTION.ask(program, boards, TIME_LIMIT)?;
    }
    let all_or_nothing =
        |(name, marks), fault| Test::all_or_nothing(name, marks, boards.len(), fault);
    let not_tried = |(name, marks)| Test::not_tried(name, marks);
    if answers.trouble.is_some() {
        let unanswered = all_or_nothing(ADMISSIBLE, answers.trouble);
        let tests = vec![unanswered, not_tried(CONSISTENT), not_tried(STRENGTH)];
        return Ok(Report { task: "heuristic", tests });
    }

    let estimates = Estimates::new(boards.iter().zip(answers.given));
    let faults = [overestimate(&estimates, boards, distances), inconsistency(&estimates, boards)];
    let is_sound = faults.iter().all(Option::is_none);
    let mistake = if is_sound { None } else { mistake_in(&estimates, boards) };
    let [too_high, too_steep] =
        faults.map(|fault| fault.map(|it| it.with_mistake(mistake.clone())));
    let tests = vec![
        all_or_nothing(ADMISSIBLE, too_high),
        all_or_nothing(CONSISTENT, too_steep),
        if is_sound { strength(&estimates) } else { not_tried(STRENGTH) },
    ];
    Ok(Report { task: "heuristic", tests })
}

/// The boards come in order of distance, so the first fault is a smallest one.
fn overestimate(estimates: &Estimates, boards: &[Board], distances: &[usize]) -> Option<Fault> {
    let mut all = boards.iter().zip(distances);
    let (board, distance) = all.find(|&(it, &far)| estimates.of(it) > far as f64 + TOLERANCE)?;
    let said = estimates.of(board);
    let message =
        format!("Expected at most {distance}, its distance from the goal. It said {said}.");
    Some(Fault::new(Some(board), message))
}

fn inconsistency(estimates: &Estimates, boards: &[Board]) -> Option<Fault> {
    let said = &|board: &Board| estimates.of(board);
    not_zero(&boards[0], said)
        .or_else(|| boards.iter().find_map(|board| jump(board, board.neighbours(), said)))
}

pub(crate) fn not_zero(goal: &Board, said: &dyn Fn(&Board) -> f64) -> Option<Fault> {
    let message = format!("Expected 0, since this is the goal. It said {}.", said(goal));
    (said(goal).abs() > TOLERANCE).then(|| Fault::new(Some(goal), message))
}

/// The first of these moves from `board` that changes the estimate by more than 1.
pub(crate) fn jump(
    board: &Board,
    mut moves: impl Iterator<Item = (Direction, Board)>,
    said: &dyn Fn(&Board) -> f64,
) -> Option<Fault> {
    let before = said(board);
    let (way, next) = moves.find(|(_, next)| (said(next) - before).abs() > 1.0 + TOLERANCE)?;
    let (after, way, next) = (said(&next), way.letter(), board_line(&next));
    let message = format!(
        "Expected a move to change the estimate by at most 1. It said {before} here, and {after} \
         after the move {way}, for {next}."
    );
    Some(Fault::new(Some(board), message))
}

fn mistake_in(estimates: &Estimates, boards: &[Board]) -> Option<Mistake> {
    let goal = &boards[0];
    let equals = |rule: &dyn Fn(&Board) -> usize| {
        boards.iter().all(|board| estimates.of(board) == rule(board) as f64)
    };
    let is_sound_without = |extra: &dyn Fn(&Board) -> isize| {
        let rest = |board: &Board| estimates.of(board) - extra(board) as f64;
        boards.iter().all(|board| rest(board) >= 0.0)
            && inconsistency(&Estimates::new(boards.iter().map(|it| (it, rest(it)))), boards)
                .is_none()
    };
    // The homes, as row and column, that the usual formulas give to a tile numbered 0.
    let steps_to = |(row, col): (isize, isize), board: &Board| {
        let blank = board.blank() as isize;
        (blank / 3 - row).abs() + (blank % 3 - col).abs()
    };
    let homes = [(2, 2), (0, 0), (-1, 2), (0, -1)];
    let (misplaced, other) = (Misplaced::new(goal), Goal::First.board(goal.size()));
    let (from_other_goal, misplaced_there) = (Manhattan::new(&other), Misplaced::new(&other));
    let pairs = ConflictPairs::new(goal);
    let is_whole = |number: f64| (number - number.round()).abs() < TOLERANCE;
    let are_whole = |times: f64| boards.iter().all(|board| is_whole(times * estimates.of(board)));

    let (id, advice) = if equals(&|it| from_other_goal.estimate(it))
        || equals(&|it| from_other_goal.estimate(it) + steps_to((0, 0), it) as usize)
        || equals(&|it| misplaced_there.estimate(it))
        || equals(&|it| misplaced_there.estimate(it) + usize::from(it.blank() != 0))
    {
        ("other-goal", "tile t is sent to cell t. Counting cells from 0, its home is cell t - 1.")
    } else if equals(&|it| pairs.estimate(it)) {
        (
            "conflict-pairs",
            "2 is added for every reversed pair in a line. Count the tiles that must leave the \
             line instead: three reversed tiles make three pairs, but only two must leave.",
        )
    } else if are_whole(3.0) && !are_whole(1.0) {
        return Some(Mistake::TRUE_DIVISION);
    } else if homes.into_iter().any(|home| is_sound_without(&|it| steps_to(home, it)))
        || is_sound_without(&|it| isize::from(it.blank() != goal.blank()))
        || equals(&|it| misplaced.estimate(it) + 1)
    {
        ("blank-counted", "the blank is counted as a tile. Leave it out.")
    } else {
        return None;
    };
    Some(Mistake::new(id, advice))
}

/// Over the same boards at every seed, so that a heuristic has one mark.
fn mean_expanded(heuristic: &dyn Heuristic) -> u64 {
    let (goal, mut random) = (Board::ordered(Size::EIGHT), Scrambler::new(0));
    let expanded = |_| {
        let found = search::astar(&random.reachable(&goal), &goal, heuristic, Budget::UNLIMITED);
        found.expect("both boards are 3x3").counts().expanded
    };
    (0..SEARCHES).map(expanded).sum::<u64>() / SEARCHES as u64
}

/// Whether it is always close to the true distance, or is that distance scaled or cut off.
fn is_whole_table(estimates: &Estimates) -> bool {
    let (boards, distances) = &*CENSUS;
    let pairs: Vec<(f64, usize)> =
        boards.iter().map(|board| estimates.of(board)).zip(distances.iter().copied()).collect();
    let is_close =
        |&(estimate, distance): &(f64, usize)| distance as f64 - estimate <= WHOLE_TABLE_GAP;
    let same_distance = pairs.windows(2).filter(|two| two[0].1 == two[1].1);
    pairs.iter().all(is_close) || same_distance.into_iter().all(|two| two[0].0 == two[1].0)
}

fn strength(estimates: &Estimates) -> Test {
    let nodes = mean_expanded(estimates);
    let mut remark = format!("With it, A* expands {} nodes on average.", grouped(nodes));
    let mut score = 0;
    for (marks, name, level) in *RUNGS {
        let most = level + level / 10;
        remark += &format!("\n{marks} marks for at most {}, which is near {name}.", grouped(most));
        if nodes <= most {
            score = marks;
        }
    }
    // An estimate such as 0 depends on the distance alone too, but earns nothing.
    let verdict = if score > 0 && is_whole_table(estimates) {
        let message = "CHECK BY HAND: it follows the true distances more closely than pattern \
                       tables of five tiles can.";
        Verdict::Failed(Fault::new(None, message).with_mistake(Some(Mistake::WHOLE_TABLE)))
    } else {
        Verdict::Passed(score, remark)
    };
    Test { name: STRENGTH.0.into(), marks: STRENGTH.1, verdict }
}

#[cfg(test)]
mod tests {
    use puzzle_core::heuristic::Patterns;

    use super::*;

    #[test]
    fn the_best_allowed_tables_are_not_taken_for_the_whole_table() {
        let (boards, distances) = &*CENSUS;
        let mut best = vec![0; boards.len()];
        for five in (0..256_u32).filter(|bits| bits.count_ones() == 5) {
            let groups: (Vec<u32>, Vec<u32>) =
                (1..=8).partition(|tile| five >> (tile - 1) & 1 == 1);
            let tables = Patterns::new(&boards[0], &[groups.0, groups.1]).unwrap();
            for (best, board) in best.iter_mut().zip(boards) {
                *best = tables.estimate(board).max(*best);
            }
        }
        let is_flagged = |rule: &dyn Fn(f64, f64) -> f64| {
            let values = best.iter().zip(distances).map(|(&h, &far)| rule(h as f64, far as f64));
            is_whole_table(&Estimates::new(boards.iter().zip(values)))
        };
        assert!(!is_flagged(&|tables, _| tables));
        assert!(is_flagged(&|_, far| far) && is_flagged(&|_, far| far.min(20.0) * 0.8));
        assert!(is_flagged(&|tables, far| tables.max(far - 2.0)));
    }
}
