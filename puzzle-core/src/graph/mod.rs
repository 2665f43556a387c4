//! Sliding puzzles on any graph, with one blank or several.
//!
//! An *arrangement* lists what stands on each vertex: pebbles numbered from 1, and 0 for a blank.
//! A move slides a pebble along an edge into a blank. [`Classes`] counts what can reach what
//! without using any theorem, and [`Graph::shape`] says what Wilson's theorem expects.
//!
//! ```
//! use puzzle_core::graph::{Classes, Graph, Shape};
//!
//! let graph = Graph::theta_0();
//! assert_eq!(graph.shape(), Shape::Theta0);
//! let classes = Classes::of(&graph, 1)?;
//! assert_eq!((classes.count(), classes.size()), (6u32.into(), 840u32.into()));
//! assert_eq!(Classes::of(&graph, 2)?.count(), 1u32.into());
//! # Ok::<(), puzzle_core::graph::GraphError>(())
//! ```

mod classes;
mod error;
mod shape;

pub use classes::Classes;
pub use error::{GraphError, MAX_BLANKS, MAX_VERTICES};
pub use shape::{Colouring, Shape};

use crate::{BLANK, Direction, Size};

/// A graph on the vertices `0..vertices`, with no loops and no double edges.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Graph {
    neighbours: Vec<Vec<usize>>,
}

impl Graph {
    /// A graph with these edges. An edge given twice counts once.
    ///
    /// # Errors
    /// If there are fewer than 3 vertices or too many, or an edge does not join two of them.
    pub fn new(
        vertices: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Graph, GraphError> {
        if !(3..=MAX_VERTICES).contains(&vertices) {
            return Err(GraphError::VertexCount(vertices));
        }
        let mut neighbours = vec![Vec::new(); vertices];
        for (a, b) in edges {
            if a == b || a.max(b) >= vertices {
                return Err(GraphError::NotAnEdge(a, b));
            }
            for (from, to) in [(a, b), (b, a)] {
                if let Err(place) = neighbours[from].binary_search(&to) {
                    neighbours[from].insert(place, to);
                }
            }
        }
        Ok(Graph { neighbours })
    }

    /// The graph of a board: a vertex for each cell, joined to the cells beside it.
    ///
    /// # Errors
    /// If there are fewer than 3 cells, or too many.
    pub fn grid(size: Size) -> Result<Graph, GraphError> {
        let edges = (0..size.cells()).flat_map(|cell| {
            let onward = [Direction::Right, Direction::Down].into_iter();
            onward.filter_map(move |way| Some((cell, size.neighbour(cell, way)?)))
        });
        Graph::new(size.cells(), edges)
    }

    /// A ring of vertices.
    ///
    /// # Errors
    /// If there are fewer than 3, or too many.
    pub fn cycle(vertices: usize) -> Result<Graph, GraphError> {
        Graph::new(vertices, (0..vertices).map(|vertex| (vertex, (vertex + 1) % vertices)))
    }

    /// Two junctions, 0 and 1, joined by three separate paths with these numbers of edges.
    ///
    /// # Errors
    /// If a path has no edge, or there would be fewer than 3 vertices or too many.
    pub fn theta(lengths: [u8; 3]) -> Result<Graph, GraphError> {
        let (mut vertices, mut edges) = (2, Vec::new());
        for length in lengths.map(usize::from) {
            let inner = length.checked_sub(1).ok_or(GraphError::NotAnEdge(0, 0))?;
            let path: Vec<usize> =
                [0].into_iter().chain((vertices..).take(inner)).chain([1]).collect();
            edges.extend(path.windows(2).map(|step| (step[0], step[1])));
            vertices += inner;
        }
        Graph::new(vertices, edges)
    }

    /// Wilson's exception: the hexagon `0..6`, and a centre 6 joined to the opposite corners 0 and 3.
    pub fn theta_0() -> Graph {
        let hexagon = (0..6).map(|corner| (corner, (corner + 1) % 6));
        Graph::new(7, hexagon.chain([(0, 6), (3, 6)])).expect("these are edges")
    }

    /// The number of vertices.
    pub fn vertices(&self) -> usize {
        self.neighbours.len()
    }

    /// Each edge once, with its lesser end first.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let from = |a| self.neighbours(a).iter().map(move |&b| (a, b));
        (0..self.vertices()).flat_map(from).filter(|(a, b)| a < b)
    }

    /// The vertices joined to `vertex`, in order. There are none if it is not a vertex.
    pub fn neighbours(&self, vertex: usize) -> &[usize] {
        self.neighbours.get(vertex).map_or(&[], Vec::as_slice)
    }

    /// The arrangement after a blank has walked along `path`, which starts on its vertex.
    ///
    /// ```
    /// let triangle = puzzle_core::graph::Graph::cycle(3)?;
    /// assert_eq!(triangle.walk(&[0, 1, 2], &[0, 1, 2, 0])?, [0, 2, 1]);
    /// # Ok::<(), puzzle_core::graph::GraphError>(())
    /// ```
    ///
    /// # Errors
    /// If `arrangement` is not one of this graph, or the path is not a blank's walk along edges.
    pub fn walk(&self, arrangement: &[u32], path: &[usize]) -> Result<Vec<u32>, GraphError> {
        self.check(arrangement)?;
        let mut arrangement = arrangement.to_vec();
        for step in path.windows(2) {
            let (from, to) = (step[0], step[1]);
            if !self.neighbours(from).contains(&to) || arrangement[from] != BLANK {
                return Err(GraphError::NotAMove(from, to));
            }
            arrangement.swap(from, to);
        }
        Ok(arrangement)
    }

    /// Checks that a list is an arrangement of this graph.
    fn check(&self, arrangement: &[u32]) -> Result<(), GraphError> {
        let mut pebbles: Vec<u32> = arrangement.iter().copied().filter(|&p| p != BLANK).collect();
        pebbles.sort_unstable();
        let numbered = pebbles.iter().zip(1..).all(|(&pebble, number)| pebble == number);
        if arrangement.len() == self.vertices() && arrangement.contains(&BLANK) && numbered {
            Ok(())
        } else {
            Err(GraphError::NotAnArrangement)
        }
    }
}
