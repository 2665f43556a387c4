//! Best-first search, with a record of when each node came and went.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::problem::Problem;

/// Links hold these names.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    UniformCost,
    Greedy,
    Astar,
    Weighted,
}

impl Strategy {
    pub const ALL: [Strategy; 4] =
        [Strategy::UniformCost, Strategy::Greedy, Strategy::Astar, Strategy::Weighted];

    pub fn priority(self, g: usize, h: usize, weight: usize) -> usize {
        match self {
            Strategy::UniformCost => g,
            Strategy::Greedy => h,
            Strategy::Astar => g + h,
            Strategy::Weighted => g + weight * h,
        }
    }
}

/// One path to a state. Choices are counted from 1.
#[derive(Clone, Copy)]
pub struct Node {
    pub state: usize,
    pub parent: Option<usize>,
    pub depth: usize,
    pub g: usize,
    pub priority: usize,
    pub made_at: usize,
    pub chosen_at: Option<usize>,
    /// When a cheaper path to its state took its place.
    pub replaced_at: Option<usize>,
}

impl Node {
    pub fn waits_after(&self, choices: usize) -> bool {
        let is_later = |choice: Option<usize>| choice.is_none_or(|choice| choice > choices);
        self.made_at <= choices && is_later(self.chosen_at) && is_later(self.replaced_at)
    }
}

pub struct SearchRun {
    pub nodes: Vec<Node>,
    /// The nodes in the order of their choice. The last is the goal's.
    pub chosen: Vec<usize>,
}

impl SearchRun {
    /// The start must reach the goal.
    pub fn new(problem: &Problem, strategy: Strategy, weight: usize) -> SearchRun {
        SearchRun::starting_at(0, problem, strategy, weight)
    }

    pub fn starting_at(
        start: usize,
        problem: &Problem,
        strategy: Strategy,
        weight: usize,
    ) -> SearchRun {
        let node = |state: usize, g, made_at| Node {
            state,
            parent: None,
            depth: 0,
            g,
            priority: strategy.priority(g, problem.states[state].estimate, weight),
            made_at,
            chosen_at: None,
            replaced_at: None,
        };
        let mut run = SearchRun { nodes: vec![node(start, 0, 0)], chosen: Vec::new() };
        let mut best_for = vec![None; problem.states.len()];
        best_for[start] = Some(0);
        while let Some(taken) = run.least_of(&run.open_after(run.chosen.len())) {
            run.chosen.push(taken);
            let choice = run.chosen.len();
            run.nodes[taken].chosen_at = Some(choice);
            let Node { state, g, depth, .. } = run.nodes[taken];
            if state == problem.goal {
                break;
            }
            for &(next, cost) in &problem.states[state].moves {
                if best_for[next].is_some_and(|old: usize| run.nodes[old].g <= g + cost) {
                    continue;
                }
                if let Some(old) = best_for[next].replace(run.nodes.len()) {
                    run.nodes[old].replaced_at = Some(choice);
                }
                let child = node(next, g + cost, choice);
                run.nodes.push(Node { parent: Some(taken), depth: depth + 1, ..child });
            }
        }
        run
    }

    /// With those that have waited longest first.
    pub fn open_after(&self, choices: usize) -> Vec<usize> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].waits_after(choices)).collect()
    }

    /// Ties go to the greater `g`, and then to the first.
    pub fn least_of(&self, nodes: &[usize]) -> Option<usize> {
        nodes.iter().copied().min_by_key(|&at| (self.nodes[at].priority, Reverse(self.nodes[at].g)))
    }

    pub fn last(&self) -> usize {
        self.chosen[self.chosen.len() - 1]
    }

    pub fn cost(&self) -> usize {
        self.nodes[self.last()].g
    }

    pub fn expanded(&self) -> usize {
        self.chosen.len() - 1
    }

    /// The nodes from the goal's back to the start's.
    pub fn path_back(&self) -> Vec<usize> {
        std::iter::successors(Some(self.last()), |&node| self.nodes[node].parent).collect()
    }
}
