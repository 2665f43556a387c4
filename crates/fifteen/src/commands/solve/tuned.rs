//! The optimal method: its solvers, their tables, and its progress.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use anyhow::Result;
use puzzle_core::optimal::{Progress, Solver, Tables};
use puzzle_core::search::{Limit, Outcome};
use puzzle_core::{Board, invariant};

use super::args::{Args, TableSize};
use crate::input::Puzzle;
use crate::output::counted;
use crate::{cache, interrupt, memory, progress, status};

/// Building tables takes up to three times their size. This is for their indices and the search.
const MEMORY_BESIDES: u64 = 128 << 20;

pub struct Tuned<'a> {
    args: &'a Args,
    /// The solvers for 4x4 and 5x5, whose tables are costly, and the latest for any other size.
    solvers: [Option<Solver>; 3],
}

impl<'a> Tuned<'a> {
    pub fn new(args: &'a Args) -> Tuned<'a> {
        Tuned { args, solvers: Default::default() }
    }

    fn slot(&mut self, goal: &Board) -> &mut Option<Solver> {
        match (goal.size().rows(), goal.size().cols()) {
            (4, 4) => &mut self.solvers[0],
            (5, 5) => &mut self.solvers[1],
            _ => &mut self.solvers[2],
        }
    }

    fn solver(&mut self, goal: &Board) -> &Solver {
        let (args, slot) = (self.args, self.slot(goal));
        slot.take_if(|solver| solver.goal() != goal);
        slot.get_or_insert_with(|| match (args.tables, affordable_bytes(goal, args)) {
            (TableSize::Large, _) => large(goal, args),
            (TableSize::Auto, Some(_)) if cache::has_large_tables(goal) => large(goal, args),
            (TableSize::Auto, Some(bytes)) => {
                // This takes about as long as building. With no small tables, a 5x5's nodes cost more.
                let nodes_per_byte = if goal.size().cells() > 16 { 1 } else { 2 };
                small(goal, args).with_allowance(nodes_per_byte * bytes)
            }
            _ => small(goal, args),
        })
    }

    /// Replaces a solver whose allowance is spent.
    fn grow(&mut self, goal: &Board) {
        let args = self.args;
        // Other programs may have taken the memory since the start.
        let make = if affordable_bytes(goal, args).is_some() { large } else { small };
        *self.slot(goal) = Some(make(goal, args));
    }

    pub fn solve(&mut self, board: &Board, goal: &Board) -> Result<Outcome> {
        let args = self.args;
        let (solver, spinner) = (self.solver(goal), progress::spinner());
        let mut is_interrupted = false;
        let observe = |progress: Progress| {
            let (bound, nodes) = (counted(progress.bound, "move"), counted(progress.nodes, "node"));
            spinner.set_message(format!("At least {bound}, {nodes}"));
            is_interrupted = interrupt::has_come();
            if is_interrupted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let budget = args.budget(solver.default_budget());
        let outcome = interrupt::watched(|| solver.solve_observed(board, budget, observe))?;
        if is_interrupted || !is_cancelled(&outcome) {
            return Ok(outcome);
        }
        drop(spinner);
        self.grow(goal);
        self.solve(board, goal)
    }

    /// Solves puzzles that have one goal, and shows each once all before it have been shown.
    pub fn solve_in_order(
        &mut self,
        puzzles: &[&Puzzle],
        mut show: impl FnMut(usize, Outcome) -> Result<()>,
    ) -> Result<()> {
        if !puzzles.iter().any(|puzzle| invariant::reaches(&puzzle.board, &puzzle.goal)) {
            return (0..puzzles.len()).try_for_each(|index| show(index, Outcome::Unreachable));
        }
        let (args, goal) = (self.args, &puzzles[0].goal);
        let (mut waiting, mut next) = (BTreeMap::new(), 0);
        loop {
            let left: Vec<usize> =
                (next..puzzles.len()).filter(|at| !waiting.contains_key(at)).collect();
            let boards: Vec<Board> = left.iter().map(|&at| puzzles[at].board.clone()).collect();
            let (solver, bar) = (self.solver(goal), progress::bar(boards.len() as u64, "Solving"));
            let observe = |index: usize, outcome: &Outcome| {
                if is_cancelled(outcome) {
                    return;
                }
                bar.inc(1);
                waiting.insert(left[index], outcome.clone());
                while let Some(outcome) = waiting.remove(&next) {
                    // The search cannot be stopped from here, and nobody is left to read its results.
                    bar.suspend(|| {
                        show(next, outcome).unwrap_or_else(|error| status::abort(&error))
                    });
                    next += 1;
                }
            };
            solver.solve_all_observed(&boards, args.budget(solver.default_budget()), observe)?;
            if next == puzzles.len() {
                return Ok(());
            }
            drop(bar);
            self.grow(goal);
        }
    }
}

fn small(goal: &Board, args: &Args) -> Solver {
    cache::build(goal, Tables::Small, args.threads.into())
}

fn large(goal: &Board, args: &Args) -> Solver {
    cache::solver(goal, Tables::Large, args.threads.into(), cache::folder().as_deref())
}

/// The size of the goal's large tables, if it has some and there is the memory to build them.
fn affordable_bytes(goal: &Board, args: &Args) -> Option<u64> {
    let allowed = args.max_memory.map_or(u64::MAX, |mib| u64::from(mib) << 20);
    Tables::large_bytes(goal)
        .filter(|bytes| 3 * bytes + MEMORY_BESIDES <= allowed.min(memory::available()))
}

fn is_cancelled(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::OutOfBudget(stopped) if stopped.limit == Limit::Cancelled)
}
