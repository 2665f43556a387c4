//! The task `solve`: a shortest solution, on a ladder of boards by their distance.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result};
use puzzle_core::notation::{Letters, Moves, letters};
use puzzle_core::optimal::Solver;
use puzzle_core::scramble::Scrambler;
use puzzle_core::search::Budget;
use puzzle_core::{Board, Direction, Size};

use crate::asking::Question;
use crate::dealing::Dealer;
use crate::program::Program;
use crate::report::{Fault, Mistake, Report, Test, board_line};
use crate::wording::{counted, quoted};

const QUESTION: Question<Vec<Direction>> = Question {
    read: moves_in,
    form: "the blank's moves, such as RDD, or - if there are none",
    mend: |line| match line {
        "" | "[]" | "None" => Some("nothing is printed for no moves. Print - for the goal itself."),
        _ => Moves::parse(line, Letters::Blank).is_ok().then_some(
            "the moves are printed as a list, as words or as tiles. Join their letters, as in RDD.",
        ),
    },
    slowness: "Is the open list searched or sorted at each step, or are the boards \
               already seen kept in a list? Does the queue give its newest or its worst board \
               first? Is there a loop with no end?",
};
/// Boards on which the usual wrong searches fail. `examples/traps.rs` finds them.
const TRAPS: &str = include_str!("traps.txt");
static SMALL: LazyLock<Dealer> = LazyLock::new(|| Dealer::new(&Board::ordered(Size::EIGHT)));
static LARGE: LazyLock<Dealer> = LazyLock::new(|| Dealer::new(&Board::ordered(Size::FIFTEEN)));
const MARKS: u32 = 5;
/// Every 3x3 board this near the goal is tried.
const ALL_WITHIN: usize = 5;
/// The time given to looking for a smaller board that shows a fault.
const SHRINKING: Duration = Duration::from_secs(4);

struct Tier {
    size: Size,
    distances: RangeInclusive<usize>,
    /// How many boards there are at each distance.
    each: usize,
    seconds: u64,
}

const TIERS: [Tier; 6] = [
    Tier { size: Size::EIGHT, distances: 0..=10, each: 3, seconds: 15 },
    Tier { size: Size::EIGHT, distances: 11..=20, each: 3, seconds: 45 },
    Tier { size: Size::EIGHT, distances: 21..=31, each: 2, seconds: 75 },
    Tier { size: Size::FIFTEEN, distances: 21..=30, each: 1, seconds: 60 },
    Tier { size: Size::FIFTEEN, distances: 35..=42, each: 1, seconds: 120 },
    Tier { size: Size::FIFTEEN, distances: 50..=54, each: 1, seconds: 120 },
];
pub const TIER_COUNT: usize = TIERS.len();

pub fn judge(program: &dyn Program, seed: u64, tiers: usize) -> Result<Report> {
    let mut random = Scrambler::new(seed);
    let traps: Vec<Board> = TRAPS.lines().map(str::parse).collect::<Result<_, _>>()?;
    let mut tests: Vec<Test> = Vec::new();
    for Tier { size, distances, each, seconds } in &TIERS[..tiers] {
        let name = format!("{size} boards of {} to {} moves", distances.start(), distances.end());
        if !tests.iter().all(Test::has_passed) {
            tests.push(Test::not_tried(&name, MARKS));
            continue;
        }
        let dealer = if *size == Size::EIGHT { &*SMALL } else { &*LARGE };
        let mut ladder = Ladder::default();
        for distance in distances.clone() {
            let layer = dealer.all_at(distance).unwrap_or_default();
            if !layer.is_empty() && (distance <= ALL_WITHIN || layer.len() <= *each) {
                ladder.add(layer, distance);
                continue;
            }
            let dealt: Option<Vec<Board>> =
                (0..*each).map(|_| dealer.deal(distance, &mut random)).collect();
            let mut boards = dealt.context("no boards were found: try another seed")?;
            boards.extend(traps.iter().filter(|trap| layer.binary_search(trap).is_ok()).cloned());
            ladder.add(&boards, distance);
        }
        let answers = QUESTION.ask(program, &ladder.boards, Duration::from_secs(*seconds))?;
        let fault = match ladder.first_wrong(&answers.given) {
            Some((board, moves)) => {
                let mistake = mistake_in(&ladder, &answers.given);
                Some(smallest_fault(program, dealer, &ladder, board, moves)?.with_mistake(mistake))
            }
            None => answers.trouble,
        };
        tests.push(Test::all_or_nothing(&name, MARKS, ladder.boards.len(), fault));
    }
    Ok(Report { task: "solve", tests })
}

fn moves_in(line: &str) -> Option<Vec<Direction>> {
    if line == "-" {
        return Some(Vec::new());
    }
    let letters = line.chars().filter(|letter| !matches!(letter, ' ' | ','));
    let named = |letter: char| {
        Direction::ALL.into_iter().find(|way| way.letter() == letter.to_ascii_uppercase())
    };
    letters.map(named).collect::<Option<Vec<_>>>().filter(|moves| !moves.is_empty())
}

/// Boards in order of distance.
#[derive(Default)]
struct Ladder {
    boards: Vec<Board>,
    distances: HashMap<Board, usize>,
}

impl Ladder {
    fn add(&mut self, boards: &[Board], distance: usize) {
        self.boards.extend_from_slice(boards);
        self.distances.extend(boards.iter().map(|board| (board.clone(), distance)));
    }

    fn is_wrong(&self, board: &Board, moves: &[Direction]) -> bool {
        moves.len() != self.distances[board] || !solves(board, moves)
    }

    fn first_wrong<'a>(
        &'a self,
        given: &'a [Vec<Direction>],
    ) -> Option<(&'a Board, &'a [Direction])> {
        let mut answers = self.boards.iter().zip(given.iter().map(Vec::as_slice));
        answers.find(|(board, moves)| self.is_wrong(board, moves))
    }
}

/// Where the moves lead, if they are legal.
fn end(board: &Board, moves: &[Direction]) -> Option<Board> {
    let mut end = board.clone();
    end.play(moves).is_ok().then_some(end)
}

fn solves(board: &Board, moves: &[Direction]) -> bool {
    end(board, moves) == Some(Board::ordered(board.size()))
}

/// The ladder has only a few boards at each distance, so try all that are nearer while time allows.
fn smallest_fault(
    program: &dyn Program,
    dealer: &Dealer,
    ladder: &Ladder,
    board: &Board,
    moves: &[Direction],
) -> Result<Fault> {
    let mut nearer = Ladder::default();
    for distance in ALL_WITHIN + 1..ladder.distances[board] {
        nearer.add(dealer.all_at(distance).unwrap_or_default(), distance);
    }
    let mut given = Vec::new();
    if !nearer.boards.is_empty() {
        let is_wrong = |board: &Board, moves: &Vec<Direction>| nearer.is_wrong(board, moves);
        given = QUESTION.ask_until(program, &nearer.boards, SHRINKING, is_wrong)?.given;
    }
    let found = nearer.first_wrong(&given);
    let has_tried_all = board.size() == Size::EIGHT && given.len() == nearer.boards.len();
    let (board, moves) = found.unwrap_or((board, moves));
    explain(board, moves, found.is_some() || has_tried_all)
}

fn explain(board: &Board, moves: &[Direction], is_smallest: bool) -> Result<Fault> {
    let outcome = Solver::new(&Board::ordered(board.size())).solve(board, Budget::UNLIMITED)?;
    let best = outcome.solution().context("the board is solvable")?.moves();
    let written = |moves: &[Direction]| if moves.is_empty() { "-".into() } else { letters(moves) };
    let legal = (0..moves.len()).scan(board.clone(), |end, at| end.step(moves[at]).ok()).count();
    let flaw = if legal < moves.len() {
        format!("whose move {} takes the blank off the board", legal + 1)
    } else if solves(board, moves) {
        format!("which solves it in {}", counted(moves.len(), "move"))
    } else {
        "which does not end at the goal".to_owned()
    };
    let among = if is_smallest { "" } else { " that was tried" };
    let message = format!(
        "Expected {}, such as {}. It said {}, {flaw}. No board{among} nearer the goal shows a fault.",
        counted(best.len(), "move"),
        written(best),
        quoted(&written(moves)),
    );
    Ok(Fault::new(Some(board), message).with_moves(moves, best))
}

/// The mistake that explains every one of these answers, of which some are wrong.
fn mistake_in(ladder: &Ladder, given: &[Vec<Direction>]) -> Option<Mistake> {
    let all = |fits: &dyn Fn(&Board, &[Direction]) -> bool| {
        ladder.boards.iter().zip(given).all(|(board, moves)| fits(board, moves))
    };
    let opposite = |moves: &[Direction]| moves.iter().map(|way| way.opposite()).collect::<Vec<_>>();
    let backwards = |moves: &[Direction]| moves.iter().rev().copied().collect::<Vec<_>>();
    let lacks_one = |board: &Board, moves: &[Direction]| {
        let longer = Direction::ALL.map(|way| [[moves, &[way]].concat(), [&[way], moves].concat()]);
        solves(board, &[]) || longer.as_flattened().iter().any(|moves| solves(board, moves))
    };
    let first_end = end(ladder.boards.first()?, given.first()?);
    // An estimate that is a little too high, or a board shut out too soon, costs only a few moves.
    let is_near = |board: &Board, moves: &[Direction]| moves.len() <= ladder.distances[board] + 6;

    let (id, advice) = if all(&solves) && !all(&is_near) {
        (
            "not-shortest",
            "the search is far from optimal. Is the priority the moves so far plus h, and not h \
             alone? In breadth-first search, is the oldest board taken first?",
        )
    } else if all(&solves) {
        (
            "not-shortest",
            "the search is not optimal. Is the priority the moves so far plus h? Is a board shut \
             out the first time that it is met, though a shorter way to it may come? Does h \
             overestimate, by counting the blank, or 2 for every reversed pair in a line?",
        )
    } else if let Some(other) = &first_end
        && given.len() > 1
        && all(&|board, moves| end(board, moves) == first_end)
    {
        let mistake = Mistake::new("other-goal", "every answer ends at one other board,");
        let more = format!("{}. Our goal has the blank last.", board_line(other));
        return Some(mistake.saying_more(&more));
    } else if all(&|board, moves| solves(board, &opposite(moves))) {
        ("tile-letters", "the letters name the way the tile slides. Name the way the blank goes.")
    } else if all(&|board, moves| solves(board, &backwards(moves))) {
        ("backwards", "the moves are in reverse order, as they were read back from the goal.")
    } else if all(&|board, moves| solves(board, &backwards(&opposite(moves)))) {
        ("from-the-goal", "the moves lead from the goal to the board. Undo them, last first.")
    } else if all(&lacks_one) {
        ("move-missing", "the first or the last move is missing.")
    } else {
        return None;
    };
    Some(Mistake::new(id, advice))
}
