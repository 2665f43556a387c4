//! Seeded boards at an exact distance from a goal.
//!
//! They depend on the scrambler and on true distances alone, so tuning a solver changes none.

use std::sync::OnceLock;

use puzzle_core::census::Census;
use puzzle_core::optimal::Solver;
use puzzle_core::scramble::Scrambler;
use puzzle_core::{Board, Metric};

const MOST_CELLS_LISTED: usize = 9;
const MOST_WALKS: usize = 3000;

pub enum Dealer {
    /// With the boards at each distance, which are sorted when they are first wanted.
    Listed(Box<Census>, Vec<OnceLock<Vec<Board>>>),
    Searched(Box<Solver>),
}

impl Dealer {
    pub fn new(goal: &Board) -> Dealer {
        if goal.size().cells() > MOST_CELLS_LISTED {
            return Dealer::Searched(Box::new(Solver::new(goal)));
        }
        let census = Census::new(goal, Metric::Single).expect("the board is small");
        let layers = vec![OnceLock::new(); census.counts().len()];
        Dealer::Listed(Box::new(census), layers)
    }

    /// It is known only for small sizes.
    pub fn greatest_distance(&self) -> Option<usize> {
        if let Dealer::Listed(_, layers) = self { Some(layers.len() - 1) } else { None }
    }

    pub fn all_at(&self, distance: usize) -> Option<&[Board]> {
        let Dealer::Listed(census, layers) = self else { return None };
        let layer = layers.get(distance)?.get_or_init(|| {
            let mut boards: Vec<Board> = census.boards_at(distance).collect();
            boards.sort_unstable();
            boards
        });
        Some(layer)
    }

    /// For a small size the choice is uniform. For a large one, it may give up.
    pub fn deal(&self, distance: usize, random: &mut Scrambler) -> Option<Board> {
        match self {
            Dealer::Listed(..) => {
                self.all_at(distance).map(|all| all[random.below(all.len())].clone())
            }
            Dealer::Searched(solver) => walk_out(solver, distance, random),
        }
    }
}

/// Walks as many moves as are still lacking, again and again. That can never overshoot.
fn walk_out(solver: &Solver, distance: usize, random: &mut Scrambler) -> Option<Board> {
    let (mut board, mut reached) = (solver.goal().clone(), 0);
    let mut budget = solver.default_budget();
    for _ in 0..MOST_WALKS {
        if reached == distance {
            return Some(board);
        }
        board = walk_on(&board, distance - reached, random);
        let outcome = solver.solve(&board, budget).ok()?;
        reached = outcome.length()?;
        budget = budget.with_nodes(budget.nodes().saturating_sub(outcome.counts().generated));
    }
    None
}

/// A walk that turns back only where it must.
fn walk_on(start: &Board, moves: usize, random: &mut Scrambler) -> Board {
    let (mut board, mut back) = (start.clone(), None);
    for _ in 0..moves {
        let mut onward: Vec<_> = board.neighbours().collect();
        if onward.len() > 1 {
            onward.retain(|(way, _)| Some(*way) != back);
        }
        let (way, next) = onward.swap_remove(random.below(onward.len()));
        (board, back) = (next, Some(way.opposite()));
    }
    board
}
