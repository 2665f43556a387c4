//! The book's own searches, with budgets that fit the cost of their nodes.

use anyhow::{Context, Result};
use puzzle_core::search::{self, Budget, Event, Limit, Outcome};
use puzzle_core::{Board, Size};

use super::args::{Args, Estimate, Method};
use super::report::Answer;
use super::weight::Weight;
use crate::output::{self, counted};
use crate::{interrupt, progress};

/// About a minute's work, as the cells that Manhattan distance would look at.
const WORK: u64 = 12_000_000_000;
const CELLS_BETWEEN_REPORTS: usize = 1 << 23;

/// Every node is estimated afresh, which looks at each cell, or for conflicts at each many times.
fn default_budget(args: &Args, size: Size) -> Budget {
    let passes = if args.heuristic == Estimate::Conflict { 10 } else { 1 };
    let nodes = WORK / (passes * size.cells() as u64);
    Budget::default().with_nodes(nodes.min(Budget::default().nodes()))
}

pub fn solve(board: &Board, goal: &Board, args: &Args) -> Result<Answer> {
    let budget = args.budget(default_budget(args, goal.size()));
    match args.weight.filter(|&weight| weight != Weight::ONE) {
        Some(weight) => weighted(board, goal, args, weight, budget),
        None => Ok(Answer::Searched(search(board, goal, args, Weight::ONE, budget)?.0)),
    }
}

/// A search that fills its memory has still proved a bound. So heavier weights are tried, and the
/// solution of one is taken if that bound shows it to be as good as was asked.
fn weighted(
    board: &Board,
    goal: &Board,
    args: &Args,
    weight: Weight,
    budget: Budget,
) -> Result<Answer> {
    let (mut at_least, mut nodes, mut first_stop) = (0, 0, None);
    for tried in [100, 110, 125, 150].map(|percent| weight.percent(percent)) {
        let (outcome, bound) =
            search(board, goal, args, tried, budget.with_nodes(budget.nodes() - nodes))?;
        (at_least, nodes) = (at_least.max(bound), nodes + outcome.counts().generated);
        match outcome {
            Outcome::Solved(solution) => {
                let length = solution.length();
                at_least = at_least.max(tried.dividing(length));
                // All the solutions of a board have lengths of one parity.
                at_least += (length - at_least) % 2;
                if length <= weight.times(at_least) {
                    return Ok(Answer::Weighted { solution, weight, at_least, nodes });
                }
            }
            Outcome::OutOfBudget(stopped)
                if first_stop.get_or_insert(stopped).limit == Limit::Memory => {}
            _ => break,
        }
    }
    let mut stopped =
        first_stop.context("a solvable board was not solved: this is a bug in fifteen")?;
    (stopped.at_least, stopped.counts.generated) = (at_least, nodes);
    Ok(Answer::Searched(Outcome::OutOfBudget(stopped)))
}

/// The outcome, and a length that no solution is shorter than.
fn search(
    board: &Board,
    goal: &Board,
    args: &Args,
    weight: Weight,
    budget: Budget,
) -> Result<(Outcome, usize)> {
    let estimate = args.heuristic(goal);
    let heuristic = &|board: &Board| weight.times(estimate.estimate(board));
    let least = if args.method == Method::Bfs { 0 } else { estimate.estimate(board) };
    // No node is expanded whose `f` is more than the weight times the distance.
    let at_least = |greatest_f| least.max(weight.dividing(greatest_f));
    let nodes_between_reports = (CELLS_BETWEEN_REPORTS / goal.size().cells()).max(1);
    let (mut greatest_f, mut nodes, mut spinner) = (0, 0_usize, None);
    let observe = |event: Event| {
        if let Event::Expanded(node) = event {
            greatest_f = node.f().max(greatest_f);
            return;
        }
        nodes += 1;
        if interrupt::has_come() {
            // These searches cannot be called off, so the program ends here.
            drop(spinner.take());
            let bound = at_least(greatest_f);
            output::note(format_args!("interrupted, with {bound} or more moves needed"));
            interrupt::exit();
        }
        if nodes.is_multiple_of(nodes_between_reports) {
            let (bound, nodes) = (counted(at_least(greatest_f), "move"), counted(nodes, "node"));
            let spinner = spinner.get_or_insert_with(progress::spinner);
            spinner.set_message(format!("At least {bound}, {nodes}"));
        }
    };
    let outcome = interrupt::watched(|| match args.method {
        Method::Bfs => search::bfs_observed(board, goal, budget, observe),
        Method::Idastar => search::idastar_observed(board, goal, heuristic, budget, observe),
        _ => search::astar_observed(board, goal, heuristic, budget, observe),
    })?;
    Ok((outcome, at_least(greatest_f)))
}
