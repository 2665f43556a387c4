//! Finds a few 3x3 boards on which every one of the usual wrong searches fails, for the judge.
//! It takes a few minutes.
//!
//!     cargo run --release -p puzzle-judge --example traps > crates/judge/src/traps.txt

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use puzzle_core::census::Census;
use puzzle_core::heuristic::faulty::{ConflictPairs, ManhattanWithBlank};
use puzzle_core::heuristic::{Heuristic, LinearConflict, Manhattan};
use puzzle_core::{Board, Direction, Metric, Size};

/// The distances of the judge's tiers of 3x3 boards.
const TIERS: [RangeInclusive<usize>; 3] = [0..=10, 11..=20, 21..=31];
/// A student's program differs a little from ours, so each search must fail on this many boards.
const TIMES: usize = 2;
/// Orders in which programs try the moves, as places in `Direction::ALL`.
const ORDERS: [[usize; 4]; 2] = [[0, 1, 2, 3], [3, 0, 2, 1]];

/// Boards are numbered in their own order, so that numbers break ties as boards do.
struct Puzzle {
    boards: Vec<Board>,
    distances: Vec<usize>,
    moves: Vec<[Option<usize>; 4]>,
}

#[derive(Clone, Copy)]
enum Ties {
    Oldest,
    Newest,
    LeastBoard,
    LeastH,
}

/// When a search stops looking for shorter ways to a board.
#[derive(Clone, Copy, PartialEq)]
enum Closing {
    WhenQueued,
    WhenExpanded,
    Never,
}

/// A* with a mistake: its estimates are too high, or it closes a board too soon.
struct Search<'a> {
    estimates: &'a [i32],
    closing: Closing,
    ties: Ties,
    order: [usize; 4],
}

impl Search<'_> {
    /// `fewest` holds, for each board, the last start from which it was met and its moves from there.
    fn length(&self, puzzle: &Puzzle, start: usize, fewest: &mut [(usize, i32)]) -> usize {
        fewest[start] = (start, 0);
        let (mut frontier, mut made) = (BinaryHeap::from([Reverse((0, 0, start, 0))]), 0);
        while let Some(Reverse((_, _, board, g))) = frontier.pop() {
            if puzzle.distances[board] == 0 {
                return g as usize;
            }
            if g > fewest[board].1 {
                continue;
            } else if self.closing == Closing::WhenExpanded {
                fewest[board].1 = i32::MIN;
            }
            for next in self.order.into_iter().filter_map(|way| puzzle.moves[board][way]) {
                let (met_from, old) = fewest[next];
                if met_from != start || (self.closing != Closing::WhenQueued && g + 1 < old) {
                    fewest[next] = (start, g + 1);
                    made += 1;
                    let h = self.estimates[next];
                    let tie = match self.ties {
                        Ties::Oldest => made,
                        Ties::Newest => -made,
                        Ties::LeastBoard => 0,
                        Ties::LeastH => h,
                    };
                    frontier.push(Reverse((g + 1 + h, tie, next, g + 1)));
                }
            }
        }
        unreachable!("every board of the census reaches the goal")
    }
}

/// The length that IDA* finds. It never undoes its last move.
fn deepening(puzzle: &Puzzle, estimates: &[i32], order: [usize; 4], start: usize) -> usize {
    for bound in estimates[start].. {
        let mut stack = vec![(start, start, 0)];
        while let Some((board, parent, g)) = stack.pop() {
            if puzzle.distances[board] == 0 {
                return g as usize;
            }
            let children = order.into_iter().filter_map(|way| puzzle.moves[board][way]);
            let kept = children.filter(|&next| next != parent && g + 1 + estimates[next] <= bound);
            stack.extend(kept.map(|next| (next, board, g + 1)));
        }
    }
    unreachable!("some bound is high enough")
}

/// The boards that a search gets wrong, tier by tier. The last is slow, so it is a last resort.
fn failures(puzzle: &Puzzle, mut length: impl FnMut(usize) -> usize) -> Vec<Vec<usize>> {
    let mut failures: Vec<Vec<usize>> = Vec::new();
    for tier in TIERS {
        let boards = (0..puzzle.boards.len()).filter(|&it| tier.contains(&puzzle.distances[it]));
        if failures.get(1).is_none_or(Vec::is_empty) {
            failures
                .push(boards.filter(|&board| length(board) > puzzle.distances[board]).collect());
        }
    }
    failures
}

fn main() -> anyhow::Result<()> {
    let goal = Board::ordered(Size::EIGHT);
    let mut census: Vec<(Board, usize)> = Census::new(&goal, Metric::Single)?.boards().collect();
    census.sort_unstable();
    let (boards, distances): (Vec<Board>, Vec<usize>) = census.into_iter().unzip();
    let after = |board: &Board, way| boards.binary_search(&board.stepped(way)?).ok();
    let moves = boards.iter().map(|board| Direction::ALL.map(|way| after(board, way))).collect();
    let puzzle = Puzzle { boards, distances, moves };

    let mistakes: [(&dyn Heuristic, Closing); 5] = [
        (&Manhattan::new(&goal), Closing::WhenQueued),
        (&LinearConflict::new(&goal), Closing::WhenQueued),
        (&ManhattanWithBlank::new(&goal), Closing::WhenExpanded),
        (&ConflictPairs::new(&goal), Closing::WhenExpanded),
        (&ConflictPairs::new(&goal), Closing::Never),
    ];
    // For each search and tier, the boards that it fails on.
    let mut found: Vec<Vec<usize>> = Vec::new();
    for (heuristic, closing) in mistakes {
        let estimates: &Vec<i32> =
            &puzzle.boards.iter().map(|board| heuristic.estimate(board) as i32).collect();
        let by_age = [Ties::Oldest, Ties::Newest].map(|ties| ORDERS.map(|order| (ties, order)));
        let others = [Ties::LeastBoard, Ties::LeastH].map(|ties| (ties, ORDERS[0]));
        for &(ties, order) in by_age.as_flattened().iter().chain(&others) {
            let search = Search { estimates, closing, ties, order };
            let fewest = &mut vec![(usize::MAX, 0); puzzle.boards.len()];
            found.extend(failures(&puzzle, |board| search.length(&puzzle, board, fewest)));
        }
        let orders = ORDERS.into_iter().flat_map(|[a, b, c, d]| [[a, b, c, d], [d, c, b, a]]);
        for order in orders.filter(|_| closing == Closing::WhenExpanded) {
            found.extend(failures(&puzzle, |board| deepening(&puzzle, estimates, order, board)));
        }
    }
    // Each list of failures, with how many of them are still wanted.
    let mut wanted: Vec<(Vec<usize>, usize)> = found.into_iter().map(|it| (it, TIMES)).collect();

    // Again and again, take the board that catches the most searches, and the nearest of those.
    loop {
        let mut catches = vec![0; puzzle.boards.len()];
        for (failures, _) in wanted.iter().filter(|(_, times)| *times > 0) {
            failures.iter().for_each(|&board| catches[board] += 1);
        }
        let useful = (0..catches.len()).filter(|&board| catches[board] > 0);
        let worth = |&board: &usize| (catches[board], Reverse(puzzle.distances[board]));
        let Some(best) = useful.max_by_key(worth) else { return Ok(()) };
        println!("{:#}", puzzle.boards[best]);
        for (failures, times) in &mut wanted {
            if let Ok(place) = failures.binary_search(&best) {
                failures.remove(place);
                *times = times.saturating_sub(1);
            }
        }
    }
}
