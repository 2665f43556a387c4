//! An answer as JSON, as a line of a batch, or in full.

use anyhow::{Result, ensure};
use puzzle_core::methods::{self, Plan};
use puzzle_core::notation::letters;
use puzzle_core::search::{Limit, Outcome, Solution, Stopped};
use puzzle_core::{Board, Direction, Metric, certificate, invariant};
use puzzle_figures::grouped;
use serde::Serialize;
use serde_json::{Value, json};

use super::weight::Weight;
use crate::input::Puzzle;
use crate::output::{Output, counted};
use crate::status::Status;
use crate::working::{self, CertificateJson};

#[derive(Serialize)]
struct Json<'a> {
    rows: usize,
    cols: usize,
    solvable: bool,
    length: Option<usize>,
    tiles_moved: Option<Vec<u32>>,
    optimal: bool,
    nodes: u64,
    #[serde(flatten)]
    detail: Detail<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail<'a> {
    Shortest {},
    Weighted { weight: f64, at_least: usize },
    Staged { stages: Vec<Value> },
    Unsolvable { solvable_for: Vec<String>, certificate: Option<CertificateJson<'a>> },
    OutOfBudget { at_least: usize, reason: String },
}

/// What a method made of a board.
pub enum Answer {
    Searched(Outcome),
    /// No solution is shorter than `at_least`.
    Weighted {
        solution: Solution,
        weight: Weight,
        at_least: usize,
        nodes: u64,
    },
    Planned(Plan),
}

impl Answer {
    pub fn status(&self) -> Status {
        match self {
            Answer::Searched(Outcome::Unreachable) => Status::No,
            Answer::Searched(Outcome::OutOfBudget(it)) if it.limit == Limit::Cancelled => {
                Status::Interrupted
            }
            Answer::Searched(Outcome::OutOfBudget(_)) => Status::OutOfBudget,
            _ => Status::Yes,
        }
    }

    fn moves(&self) -> Option<&[Direction]> {
        match self {
            Answer::Searched(outcome) => outcome.solution().map(|solution| solution.moves()),
            Answer::Weighted { solution, .. } => Some(solution.moves()),
            Answer::Planned(plan) => Some(plan.moves()),
        }
    }

    fn is_shortest(&self) -> bool {
        match self {
            Answer::Searched(outcome) => outcome.solution().is_some(),
            Answer::Weighted { solution, at_least, .. } => solution.length() == *at_least,
            Answer::Planned(_) => false,
        }
    }

    fn nodes(&self) -> u64 {
        match self {
            Answer::Searched(outcome) => outcome.counts().generated,
            Answer::Weighted { nodes, .. } => *nodes,
            Answer::Planned(_) => 0,
        }
    }

    /// What is known of a solution's length.
    fn guarantee(&self) -> String {
        match self {
            Answer::Weighted { weight, at_least, .. } if !self.is_shortest() => {
                format!("at most {weight} times the fewest, which is {at_least} or more")
            }
            _ => "the fewest possible".to_owned(),
        }
    }
}

/// The tiles that slide. No solution is printed until it has been replayed.
fn replayed(puzzle: &Puzzle, moves: &[Direction]) -> Result<Vec<u32>> {
    let mut board = puzzle.board.clone();
    let tiles = board.play(moves)?;
    ensure!(board == puzzle.goal, "the moves found miss the goal: this is a bug in fifteen");
    Ok(tiles)
}

pub fn json(
    puzzle @ Puzzle { board, goal }: &Puzzle,
    answer: &Answer,
    out: &mut Output,
) -> Result<()> {
    let witness;
    let detail = match answer {
        Answer::Searched(Outcome::Solved(_)) => Detail::Shortest {},
        &Answer::Weighted { weight, at_least, .. } => {
            Detail::Weighted { weight: weight.value(), at_least }
        }
        Answer::Searched(Outcome::OutOfBudget(stopped)) => {
            Detail::OutOfBudget { at_least: stopped.at_least, reason: gave_up(stopped, goal) }
        }
        Answer::Searched(Outcome::Unreachable) => {
            witness = certificate::refute(board, goal)?;
            let certificate = witness.as_ref().map(CertificateJson::of);
            Detail::Unsolvable { solvable_for: working::other_goals(board), certificate }
        }
        Answer::Planned(plan) => {
            let stages = plan.stages().iter();
            let stages =
                stages.map(|it| json!({ "label": it.to_string(), "length": it.moves().len() }));
            Detail::Staged { stages: stages.collect() }
        }
    };
    out.json(&Json {
        rows: board.size().rows(),
        cols: board.size().cols(),
        solvable: answer.status() != Status::No,
        length: answer.moves().map(<[_]>::len),
        tiles_moved: answer.moves().map(|moves| replayed(puzzle, moves)).transpose()?,
        optimal: answer.is_shortest(),
        nodes: answer.nodes(),
        detail,
    })
}

pub fn brief(line: usize, puzzle: &Puzzle, answer: &Answer, out: &mut Output) -> Result<()> {
    let text = match (answer, answer.moves()) {
        (_, Some(moves)) => {
            let length = counted(replayed(puzzle, moves)?.len(), "move");
            let guarantee = match answer {
                Answer::Weighted { .. } => format!(" ({})", answer.guarantee()),
                _ => String::new(),
            };
            format!("{}{guarantee} {}", out.verdict(true, length), letters(moves))
        }
        (Answer::Searched(Outcome::OutOfBudget(stopped)), _) => gave_up(stopped, &puzzle.goal),
        _ => {
            let hint = working::other_goals_hint(&puzzle.board).map(|hint| format!("; {hint}"));
            out.verdict(false, "unsolvable") + &hint.unwrap_or_default()
        }
    };
    out.line(format_args!("{} {}", working::heading(line, puzzle), text.trim_end()))
}

pub fn full(
    puzzle @ Puzzle { board, goal }: &Puzzle,
    answer: &Answer,
    out: &mut Output,
) -> Result<()> {
    working::draw_puzzle(board, goal, out)?;
    match answer {
        Answer::Planned(plan) => stages(puzzle, plan, out),
        Answer::Searched(Outcome::Solved(solution)) | Answer::Weighted { solution, .. } => {
            let moves = solution.moves();
            let tiles = replayed(puzzle, moves)?;
            let solved = out.verdict(true, format!("Solved in {},", counted(moves.len(), "move")));
            let nodes = counted(answer.nodes(), "node");
            out.line(format_args!(
                "{solved} {}. The search generated {nodes}.",
                answer.guarantee()
            ))?;
            if !moves.is_empty() {
                out.list("Tiles to slide:", tiles)?;
                out.list("The blank goes:", working::letter_groups(moves))?;
            }
            Ok(())
        }
        Answer::Searched(Outcome::OutOfBudget(stopped)) => {
            let head =
                if stopped.limit == Limit::Cancelled { "Stopped." } else { "Out of budget." };
            let head = out.verdict(false, head);
            let text = format!("The board is solvable, but {}.", gave_up(stopped, goal));
            out.list(&head, text.split(' '))
        }
        Answer::Searched(Outcome::Unreachable) => {
            working::show_verdict(puzzle, &invariant::check(board, goal)?, out)?;
            if let Some(witness) =
                certificate::refute(board, goal)?.filter(|_| working::is_drawn(board))
            {
                working::show_certificate(&witness, out)?;
            }
            working::show_other_goals(board, out)
        }
    }
}

fn stages(puzzle: &Puzzle, plan: &Plan, out: &mut Output) -> Result<()> {
    let tiles = replayed(puzzle, plan.moves())?;
    for stage in plan.stages() {
        out.list(&format!("{stage}. Slide"), &tiles[stage.moves()])?;
    }
    let solved = out.verdict(true, format!("Solved in {}", counted(tiles.len(), "move")));
    let (stages, runs) =
        (counted(plan.stages().len(), "stage"), Metric::Multi.length(plan.moves()));
    out.line(format_args!("\n{solved} ({}) and {stages}, with no search.", counted(runs, "run")))?;
    match working::is_drawn(&puzzle.board) && !tiles.is_empty() {
        true => out.list("The blank goes:", working::letter_groups(plan.moves())),
        false => Ok(()),
    }
}

fn gave_up(stopped: &Stopped, goal: &Board) -> String {
    let (nodes, moves) = (grouped(stopped.counts.generated), stopped.at_least);
    let (limit, option) = match stopped.limit {
        Limit::Cancelled => {
            return format!(
                "the search was interrupted at node {nodes}, with {moves} or more moves needed"
            );
        }
        Limit::Memory => ("memory", "--max-memory"),
        _ => ("nodes", "--max-nodes"),
    };
    let instead = match methods::rows(goal, goal) {
        Ok(_) => ", or take a longer solution from --method rows",
        Err(_) => "",
    };
    format!(
        "the search ran out of {limit} at node {nodes}, with {moves} or more moves needed; \
         raise {option}{instead}"
    )
}
