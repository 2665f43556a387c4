use std::collections::{BTreeMap, VecDeque};

use num_bigint::BigUint;

use super::{Graph, GraphError, MAX_BLANKS};
use crate::BLANK;
use crate::group::Group;

/// How the arrangements of a connected graph fall into classes that reach each other.
///
/// Only the places of the blanks are searched. Two ways to bring them to the same places differ by
/// a renaming of the pebbles, and these renamings generate a group. So a puzzle with trillions of
/// arrangements is counted exactly, and at once.
///
/// ```
/// use puzzle_core::graph::{Classes, Graph};
///
/// let ring = Classes::of(&Graph::cycle(5)?, 1)?;
/// assert_eq!(ring.count(), 6u32.into());
/// assert!(ring.reaches(&[1, 2, 3, 4, 0], &[3, 0, 4, 1, 2])?);
/// assert!(!ring.reaches(&[1, 2, 3, 4, 0], &[2, 1, 3, 4, 0])?);
/// # Ok::<(), puzzle_core::graph::GraphError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Classes {
    graph: Graph,
    pebbles: usize,
    /// One arrangement for each placing of the blanks, all in the same class.
    samples: BTreeMap<u64, Vec<u32>>,
    renamings: Group,
}

impl Classes {
    /// The classes of the puzzle with this many blanks, which are alike, and distinct pebbles on
    /// the other vertices.
    ///
    /// # Errors
    /// If the graph is in pieces, or the number of blanks is out of range.
    pub fn of(graph: &Graph, blanks: usize) -> Result<Classes, GraphError> {
        if !(1..=MAX_BLANKS).contains(&blanks) || blanks >= graph.vertices() {
            return Err(GraphError::BlankCount(blanks));
        }
        if !graph.is_connected_without(None) {
            return Err(GraphError::Disconnected);
        }
        let pebbles = graph.vertices() - blanks;
        let first: Vec<u32> = (1..=pebbles as u32).chain(vec![BLANK; blanks]).collect();
        let mut samples = BTreeMap::from([(placing(&first), first.clone())]);
        let mut queue = VecDeque::from([first]);
        let mut generators = Vec::new();
        while let Some(arrangement) = queue.pop_front() {
            for (a, b) in graph.edges() {
                if (arrangement[a] == BLANK) == (arrangement[b] == BLANK) {
                    continue;
                }
                let mut next = arrangement.clone();
                next.swap(a, b);
                match samples.get(&placing(&next)) {
                    // Each move is met from both ends, and one of the two is enough.
                    Some(sample) if next[a] == BLANK => generators.push(renaming(sample, &next)),
                    Some(_) => {}
                    None => {
                        samples.insert(placing(&next), next.clone());
                        queue.push_back(next);
                    }
                }
            }
        }
        let renamings = Group::generated_by(pebbles, generators).expect("renamings permute");
        Ok(Classes { graph: graph.clone(), pebbles, samples, renamings })
    }

    /// The number of classes.
    pub fn count(&self) -> BigUint {
        let orders: BigUint = (1..=self.pebbles).map(BigUint::from).product();
        orders / self.renamings.order()
    }

    /// The number of arrangements in each class.
    pub fn size(&self) -> BigUint {
        self.renamings.order() * self.samples.len()
    }

    /// Whether moves lead from one arrangement to the other.
    ///
    /// # Errors
    /// If either is not an arrangement of this puzzle.
    pub fn reaches(&self, start: &[u32], goal: &[u32]) -> Result<bool, GraphError> {
        let sample_for = |arrangement| {
            self.graph.check(arrangement)?;
            self.samples.get(&placing(arrangement)).ok_or(GraphError::NotAnArrangement)
        };
        let to_goal = renaming(sample_for(goal)?, goal);
        let from_start = renaming(start, sample_for(start)?);
        let both: Vec<usize> = to_goal.into_iter().map(|pebble| from_start[pebble]).collect();
        Ok(self.renamings.contains(&both))
    }
}

/// The blanks' vertices, as a bit mask.
fn placing(arrangement: &[u32]) -> u64 {
    arrangement.iter().rev().fold(0, |mask, &pebble| mask << 1 | u64::from(pebble == BLANK))
}

/// For each pebble of `from`, the pebble of `to` on the same vertex, both counted from 0.
fn renaming(from: &[u32], to: &[u32]) -> Vec<usize> {
    let mut pairs: Vec<_> = from.iter().zip(to).filter(|(old, _)| **old != BLANK).collect();
    pairs.sort_unstable();
    pairs.into_iter().map(|(_, &new)| new as usize - 1).collect()
}
