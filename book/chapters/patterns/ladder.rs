//! The iterations of IDA*.

use anyhow::Result;
use puzzle_core::heuristic::{Heuristic, LinearConflict, Manhattan, Misplaced};
use puzzle_core::search::{self, Budget, Event, Ladder};
use puzzle_core::{Board, Size};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::astar::{Placed, profile, weighted};
use course::boards::{board, census_of, common_value, solution};
use course::solver::search;

pub const LADDER_OPENING: &str = "7 2 4/5 _ 6/8 3 1";
const MAX_NODES: u64 = 20_000_000;
const MAX_BYTES: u64 = 100 << 20;

/// Links hold these names.
#[derive(Debug, Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum LadderHeuristic {
    Misplaced,
    Manhattan,
    Conflict,
    Doubled,
}

impl LadderHeuristic {
    fn towards(self, goal: &Board) -> Box<dyn Heuristic> {
        match self {
            LadderHeuristic::Misplaced => Box::new(Misplaced::new(goal)),
            LadderHeuristic::Manhattan => Box::new(Manhattan::new(goal)),
            LadderHeuristic::Conflict => Box::new(LinearConflict::new(goal)),
            LadderHeuristic::Doubled => Box::new(weighted(goal, 2.0)),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Iteration {
    pub bound: usize,
    pub nodes: u64,
    /// The first board of the shortest solution that is past the bound, by its place.
    pub cut_at: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Climb {
    pub iterations: Vec<Iteration>,
    pub shortest: Vec<Placed>,
    pub distance: usize,
    /// The length that IDA* returned, unless it gave up.
    pub length: Option<usize>,
    pub stored: u64,
    pub astar_stored: u64,
    pub astar_finished: bool,
}

/// The iterations of IDA* on the way to the ordered board, beside a shortest solution and A*'s memory.
pub fn climb(start: &Board, heuristic: LadderHeuristic) -> Result<Climb> {
    let goal = Board::ordered(start.size());
    let heuristic = heuristic.towards(&goal);
    let moves = solution(&search(start, &goal, |_| {})?)?;
    let shortest = profile(start, &moves, &*heuristic)?;

    let budget = Budget::default().with_nodes(MAX_NODES).with_bytes(MAX_BYTES);
    let ladder = Ladder::of_idastar(start, &goal, &*heuristic, budget)?;
    let astar = search::astar(start, &goal, &*heuristic, budget)?;
    let iterations = ladder.rounds().iter().map(|round| Iteration {
        bound: round.bound,
        nodes: round.generated,
        cut_at: shortest.iter().position(|placed| placed.f > round.bound),
    });
    Ok(Climb {
        iterations: iterations.collect(),
        shortest,
        distance: moves.len(),
        length: ladder.outcome().length(),
        stored: ladder.outcome().counts().stored,
        astar_stored: astar.counts().stored,
        astar_finished: astar.solution().is_some(),
    })
}

/// IDA* with Manhattan distance, on the way to the ordered board.
pub fn manhattan_ladder(start: &Board) -> Result<Ladder> {
    let goal = Board::ordered(start.size());
    Ok(Ladder::of_idastar(start, &goal, &Manhattan::new(&goal), Budget::default())?)
}

/// By how much each bound exceeds the last, with Manhattan distance. Missing if that varies.
pub fn rise_of_bounds() -> Result<Option<usize>> {
    let mut rises = Vec::new();
    let small = census_of(Size::new(2, 3)?)?;
    for start in small.boards().map(|(start, _)| start).chain([board(LADDER_OPENING)]) {
        let ladder = manhattan_ladder(&start)?;
        rises.extend(ladder.rounds().windows(2).map(|pair| pair[1].bound - pair[0].bound));
    }
    Ok(common_value(rises))
}

/// The visits of one iteration of IDA*, in order.
pub struct IterationTree {
    pub bound: usize,
    pub visits: Vec<Visit>,
}

pub struct Visit {
    pub board: Board,
    pub g: usize,
    pub h: usize,
    pub parent: Option<usize>,
}

/// A tree for each iteration of a short run with Manhattan distance.
pub fn iteration_trees(start: &Board) -> Result<Vec<IterationTree>> {
    let goal = Board::ordered(start.size());
    let mut trees: Vec<IterationTree> = Vec::new();
    let manhattan = Manhattan::new(&goal);
    let observe = |event: Event| match (event, trees.last_mut()) {
        (Event::Round(bound), _) => {
            let root =
                Visit { board: start.clone(), g: 0, h: manhattan.estimate(start), parent: None };
            trees.push(IterationTree { bound, visits: vec![root] });
        }
        (Event::Generated(node), Some(tree)) => {
            let parent = tree.visits.iter().rposition(|visit| visit.g + 1 == node.g);
            tree.visits.push(Visit { board: node.board.clone(), g: node.g, h: node.h, parent });
        }
        _ => {}
    };
    search::idastar_observed(start, &goal, &manhattan, Budget::default(), observe)?;
    Ok(trees)
}
