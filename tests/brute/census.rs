//! Distances, straight from the definition of each metric.

use std::collections::{HashMap, HashSet};

use puzzle_core::scramble::Scrambler;
use puzzle_core::{Board, Metric, Size};

/// Found by trying to push every tile.
pub fn one_move_from(board: &Board, metric: Metric) -> Vec<Board> {
    let push = |tile| {
        let mut next = board.clone();
        let run = next.slide_run(tile).ok()?;
        (metric == Metric::Multi || run.len() == 1).then_some(next)
    };
    board.word().into_iter().filter_map(push).collect()
}

/// The least `k` for which some `k` moves from `goal` end on each board: the definition itself.
pub fn distances_by_definition(goal: &Board, metric: Metric) -> HashMap<Board, usize> {
    let (mut distances, mut ends) = (HashMap::new(), HashSet::from([goal.clone()]));
    for moves in 0.. {
        if ends.iter().all(|end| distances.contains_key(end)) {
            break;
        }
        for end in &ends {
            distances.entry(end.clone()).or_insert(moves);
        }
        ends = ends.iter().flat_map(|end| one_move_from(end, metric)).collect();
    }
    distances
}

/// A scrambled goal for each cell that the blank can call home.
pub fn goals(size: Size) -> Vec<Board> {
    let mut scrambler = Scrambler::new(8);
    (0..size.cells()).map(|cell| with_blank_at(cell, size, &mut scrambler)).collect()
}

/// A scrambled board with its blank on `cell`.
pub fn with_blank_at(cell: usize, size: Size, scrambler: &mut Scrambler) -> Board {
    let mut tiles = scrambler.arrangement(size).word();
    tiles.insert(cell, 0);
    Board::new(size, tiles).unwrap()
}
