//! The warm-up: exact cover as a puzzle on a graph.

use super::ReductionError;
use crate::graph::{Graph, MAX_VERTICES};

/// A question of exact cover by triples, and the puzzle on a graph that stands for it.
///
/// The blank starts on a hub, vertex 0, which is joined to a vertex for each triple. Each element
/// is a pair of joined vertices, and both are joined to every triple that holds the element. The
/// goal exchanges the two pebbles of every pair. It is within [`bound`](Self::bound) moves
/// exactly when some of the triples hold every element once.
///
/// ```
/// use puzzle_core::reduction::ExactCover;
///
/// let cover = ExactCover::new(6, &[[1, 2, 3], [2, 3, 4], [4, 5, 6]])?;
/// let path = cover.tour(&[0, 2]);
/// assert_eq!(cover.graph().walk(&cover.start(), &path)?, cover.goal());
/// assert_eq!((path.len() - 1, cover.bound()), (22, 22));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ExactCover {
    elements: usize,
    triples: Vec<[usize; 3]>,
    graph: Graph,
}

impl ExactCover {
    /// The question for the elements `1..=elements`.
    ///
    /// # Errors
    /// If `elements` is not a positive multiple of 3, a triple does not hold three of them, or the
    /// graph would have more than [`MAX_VERTICES`] vertices.
    pub fn new(elements: usize, triples: &[[usize; 3]]) -> Result<ExactCover, ReductionError> {
        if elements == 0 || !elements.is_multiple_of(3) {
            return Err(ReductionError::ElementCount(elements));
        }
        let vertices = elements.saturating_mul(2).saturating_add(1 + triples.len());
        if vertices > MAX_VERTICES {
            return Err(ReductionError::GraphTooLarge(vertices));
        }
        let pair = |element| pair_of(triples.len(), element);
        let mut edges: Vec<_> = (1..=elements).map(|element| pair(element).into()).collect();
        for (vertex, &triple @ [a, b, c]) in (1..).zip(triples) {
            if a == b || b == c || a == c || !triple.iter().all(|e| (1..=elements).contains(e)) {
                return Err(ReductionError::NotATriple(triple));
            }
            edges.push((0, vertex));
            edges.extend(triple.into_iter().flat_map(pair).map(|end| (vertex, end)));
        }
        let graph = Graph::new(vertices, edges).expect("the size and the edges are checked");
        Ok(ExactCover { elements, triples: triples.to_vec(), graph })
    }

    /// The graph: the hub, then the triples in order, then the pairs in order.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The start, where each vertex holds the pebble with its own number.
    pub fn start(&self) -> Vec<u32> {
        (0..self.graph.vertices() as u32).collect()
    }

    /// The start with the pebbles of every pair exchanged.
    pub fn goal(&self) -> Vec<u32> {
        let mut goal = self.start();
        goal[1 + self.triples.len()..].chunks_mut(2).for_each(<[u32]>::reverse);
        goal
    }

    /// The move bound: 11 for each three elements.
    pub fn bound(&self) -> usize {
        11 * self.elements / 3
    }

    /// The blank's path when it calls at the triples with these indices, and from each exchanges
    /// the pairs that are still to do. Indices that name no triple are passed over.
    pub fn tour(&self, chosen: &[usize]) -> Vec<usize> {
        let mut done = vec![false; self.elements + 1];
        let mut path = vec![0];
        for &index in chosen.iter().filter(|&&index| index < self.triples.len()) {
            path.push(1 + index);
            for element in self.triples[index] {
                if !std::mem::replace(&mut done[element], true) {
                    path.extend(pair_of(self.triples.len(), element));
                    path.push(1 + index);
                }
            }
            path.push(0);
        }
        path
    }
}

fn pair_of(triples: usize, element: usize) -> [usize; 2] {
    [triples + 2 * element - 1, triples + 2 * element]
}
