//! A board of a shortest solution is always on A*'s open list.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use puzzle_core::heuristic::{Heuristic, Manhattan};
use puzzle_core::search::{Budget, Trace, Visit};
use puzzle_core::{Board, Direction};
use serde::Serialize;
use tsify::Tsify;

use course::boards::{along, board, shortest_within, solution};
use course::scene::SceneBoard;

pub const WITNESS_OPENING: &str = "4 2 _/5 1 6/7 3 8";
/// Few enough nodes to search between two frames, and enough for any 8-puzzle.
const QUICK_NODES: u64 = 100_000;

pub(super) fn quick_solution(start: &Board) -> Result<Vec<Direction>> {
    let budget = Budget::default().with_nodes(10 * QUICK_NODES);
    shortest_within(start, &Board::ordered(start.size()), budget)
}

/// A board on the way from a start.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Placed {
    pub board: SceneBoard,
    pub g: usize,
    pub h: usize,
    pub f: usize,
    /// Whether `f` is more than the start's distance.
    pub above_ceiling: bool,
}

impl Placed {
    fn new(board: Board, g: usize, h: usize, distance: usize) -> Placed {
        Placed { board: board.into(), g, h, f: g + h, above_ceiling: g + h > distance }
    }

    fn of(visit: &Visit, distance: usize) -> Placed {
        Placed::new(visit.board.clone(), visit.g, visit.h, distance)
    }
}

/// Every board along a shortest solution, the start and the goal included.
pub fn profile(
    start: &Board,
    moves: &[Direction],
    heuristic: &dyn Heuristic,
) -> Result<Vec<Placed>> {
    let mut profile = Vec::new();
    for (g, board) in along(start, moves)?.into_iter().enumerate() {
        let h = heuristic.estimate(&board);
        profile.push(Placed::new(board, g, h, moves.len()));
    }
    Ok(profile)
}

/// Manhattan distance times a weight, rounded down.
pub fn weighted(goal: &Board, weight: f64) -> impl Heuristic + use<> {
    let manhattan = Manhattan::new(goal);
    move |board: &Board| (weight * manhattan.estimate(board) as f64) as usize
}

/// A whole run of A* to the ordered board.
pub fn trace(start: &Board, weight: f64) -> Result<Trace> {
    let goal = Board::ordered(start.size());
    let budget = Budget::default().with_nodes(QUICK_NODES);
    let trace = Trace::of_astar(start, &goal, &weighted(&goal, weight), budget)?;
    solution(trace.outcome())?;
    Ok(trace)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WitnessMoment {
    pub shortest: Vec<Placed>,
    pub distance: usize,
    /// How many boards of the open list have each `g` and `f`.
    #[serde(skip)]
    pub open_list: BTreeMap<(usize, usize), usize>,
    pub waiting: usize,
    pub chosen: Placed,
    pub witness: Placed,
    pub chose_witness: bool,
    pub last_step: usize,
    /// The greatest `g` and `f` of the whole run, so that the axes can hold still.
    pub most_g: usize,
    pub most_f: usize,
    /// Whether any choice so far, the goal apart, was the witness, and whether any was not.
    pub took_witness: bool,
    pub took_other: bool,
}

/// One choice of A*. Any `step` past the last means the last.
pub fn witness_at(start: &Board, weight: f64, step: usize) -> Result<WitnessMoment> {
    let goal = Board::ordered(start.size());
    let moves = quick_solution(start)?;
    let shortest = profile(start, &moves, &weighted(&goal, weight))?;
    let trace = trace(start, weight)?;
    let choices: Vec<&Visit> = trace.choices().collect();
    let step = step.min(choices.len() - 1);
    let witness = trace.witness(step, &moves).context("the open list has no witness")?;

    let mut took_witness = false;
    let mut took_other = false;
    for visit in choices[..=step].iter().filter(|visit| visit.board != goal) {
        let is_on_shortest =
            shortest.get(visit.g).is_some_and(|placed| *placed.board == visit.board);
        took_witness |= is_on_shortest;
        took_other |= !is_on_shortest;
    }
    let mut open = BTreeMap::new();
    for visit in trace.frontier(step) {
        *open.entry((visit.g, visit.f())).or_default() += 1;
    }
    Ok(WitnessMoment {
        shortest,
        distance: moves.len(),
        waiting: open.values().sum(),
        open_list: open,
        chosen: Placed::of(choices[step], moves.len()),
        witness: Placed::of(witness, moves.len()),
        chose_witness: choices[step].board == witness.board,
        last_step: choices.len() - 1,
        most_g: trace.visits().iter().map(|visit| visit.g).max().unwrap_or(0),
        most_f: trace.visits().iter().map(Visit::f).max().unwrap_or(0),
        took_witness,
        took_other,
    })
}

/// Whether the open list ever lacks a witness, on the opening board with the weight at 2.
pub fn is_witness_lost() -> Result<bool> {
    let start = board(WITNESS_OPENING);
    let moves = quick_solution(&start)?;
    let trace = trace(&start, 2.0)?;
    Ok((0..trace.choices().count()).any(|step| trace.witness(step, &moves).is_none()))
}
