//! IDA* on the pattern tables: one search for each bound, shared among threads once it is long.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::automaton::State;
use super::database::{PatternDatabase, greater_estimate};
use super::depth_first::{DepthFirstSearch, FULL, GROUP, Node, OPENING_MOVES, Opening};
use super::meter::{self, Meter, REPORT_EVERY};
use super::threads;
use crate::search::{Counts, Limit};
use crate::{Board, Direction};

/// The nodes that earlier rounds must have taken for a round to be worth sharing.
const WORTH_SHARING: u64 = 50_000;

/// The same for a round on a 5x5 to take its subtrees in order of promise.
const WORTH_ORDERING: u64 = 500_000;

/// The least number of tasks for each thread, so that none is left with a long one at the end.
const TASKS_PER_THREAD: usize = 64;

/// A long search is cut finer: a task for so many nodes of the earlier rounds, up to a most.
const NODES_PER_TASK: u64 = 20_000;
const MOST_TASKS: u64 = 2048;

/// How near the goal each subtree came in the last round, by its opening.
type Promise = HashMap<Opening, u8>;

/// A shortest solution of a board that reaches the database's goal.
pub(super) fn solve(
    database: &PatternDatabase,
    start: &Board,
    threads: usize,
    meter: &mut Meter,
) -> ControlFlow<Limit, Vec<Direction>> {
    let (mut board, mut moves) = (start.clone(), Vec::new());
    let (mut root, mut promise) = (Node::root(database, start), Promise::new());
    let mut bound = greater_estimate(&root.readings);
    // Once a round has found how the solution opens, the next looks for the rest.
    while moves.len() < bound {
        if moves.is_empty() {
            meter.begin_round(bound)?;
        }
        let earlier = if moves.is_empty() { meter.nodes() } else { 0 };
        let mut search = DepthFirstSearch::new(database, &[root.within(bound - moves.len())]);
        let on_work = &mut |work| meter.spend(work);
        let found = if start.size().cells() > 16 && earlier >= WORTH_ORDERING {
            (0..OPENING_MOVES).try_for_each(|_| search.widen(on_work))?;
            // The solution is most often found under a node that came near in the round before.
            let nearest = |node: &Node| promise.get(&node.opening).copied().unwrap_or(u8::MAX);
            search.stack.sort_by_cached_key(|node| Reverse(nearest(node)));
            search.nearest = Some([u8::MAX; GROUP]);
            in_tasks(database, &search, threads, meter, &mut promise)?
        } else if threads > 1 && earlier >= WORTH_SHARING {
            let by_work = (earlier / NODES_PER_TASK).min(MOST_TASKS) as usize;
            let wanted = by_work.max(threads * TASKS_PER_THREAD) * GROUP;
            while (1..wanted).contains(&search.stack.len()) {
                search.widen(on_work)?;
            }
            in_tasks(database, &search, threads, meter, &mut Promise::new())?
        } else {
            search.finish(on_work)?;
            search.found
        };
        match found {
            Some(opening) => {
                moves.extend(play(database, &mut board, opening));
                root = Node::root(database, &board);
            }
            // Each estimate has the parity of the true distance, so bounds go up in twos.
            None => bound += 2,
        }
    }
    Continue(moves)
}

enum Message {
    Spent(Counts),
    Done { task: usize, found: Option<Opening>, nearest: Option<[u8; GROUP]> },
}

/// Searches under the nodes of `top`, a group to a task, and takes the solution of the first task
/// that has one: the answer does not depend on which thread is quicker.
fn in_tasks(
    database: &PatternDatabase,
    top: &DepthFirstSearch,
    threads: usize,
    meter: &mut Meter,
    promise: &mut Promise,
) -> ControlFlow<Limit, Option<Opening>> {
    let tasks: Vec<&[Node]> = top.stack.rchunks(GROUP).collect();
    // Tasks from this number on can no longer matter.
    let needless = AtomicUsize::new(usize::MAX);

    let work = |task: usize, send: &mut dyn FnMut(Message)| {
        if task >= needless.load(Relaxed) {
            return;
        }
        let mut search = DepthFirstSearch::new(database, tasks[task]);
        search.nearest = top.nearest;
        // Each node is now known by the root that it comes from.
        (FULL..).zip(&mut search.stack).for_each(|(number, root)| root.opening = number);
        let mut unsent = Counts::default();
        let end = search.finish(&mut |work| {
            unsent = meter::add(unsent, work);
            if unsent.generated >= REPORT_EVERY {
                send(Message::Spent(std::mem::take(&mut unsent)));
            }
            if task < needless.load(Relaxed) { Continue(()) } else { Break(Limit::Cancelled) }
        });
        send(Message::Spent(unsent));
        if end.is_continue() {
            let found = search.found.map(|number| tasks[task][number as usize % GROUP].opening);
            needless.fetch_min(found.map_or(usize::MAX, |_| task), Relaxed);
            send(Message::Done { task, found, nearest: search.nearest });
        }
    };
    let (mut solutions, mut status) = (Vec::new(), Continue(()));
    threads::share(threads, tasks.len(), work, |message| match message {
        Message::Done { task, found, nearest } => {
            solutions.extend(found.map(|opening| (task, opening)));
            promise.extend(
                tasks[task].iter().map(|root| root.opening).zip(nearest.into_iter().flatten()),
            );
        }
        Message::Spent(_) if status.is_break() => {}
        Message::Spent(work) => {
            let stored = work.stored * threads as u64 + top.stack.len() as u64;
            status = meter.spend(Counts { stored, ..work });
            if status.is_break() {
                needless.store(0, Relaxed);
            }
        }
    });
    status?;
    Continue(solutions.into_iter().min().map(|(_, opening)| opening).or(top.found))
}

fn play(database: &PatternDatabase, board: &mut Board, opening: Opening) -> Vec<Direction> {
    let mut state = State::start(board.blank());
    let make = |place: u32| {
        state = database.automaton.moves(state).next[(opening >> (2 * place)) as usize % 4];
        let is_made = |(_, next): &(Direction, Board)| next.blank() == state.blank();
        let (way, next) =
            board.neighbours().find(is_made).expect("a path goes from cell to next cell");
        *board = next;
        way
    };
    (0..opening.ilog2() / 2).rev().map(make).collect()
}
