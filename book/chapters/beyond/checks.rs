//! The check of the graph that an exercise asks for.

use anyhow::Result;
use puzzle_core::graph::{Classes, Colouring, Graph, Shape};

use super::edges::read_graph;
use super::scenes::in_order;
use course::answer::Check;

pub const NO_SWAP: Check = ("no_swap", no_swap_fault);
pub const CHECKS: &[Check] = &[NO_SWAP];

/// Whether some moves swap two pebbles and change nothing else. One start decides it, since the
/// blank can walk to any vertex and back.
pub fn allows_a_swap(graph: &Graph) -> Result<bool> {
    let (classes, start) = (Classes::of(graph, 1)?, in_order(graph));
    for second in 1..start.len() - 1 {
        for first in 0..second {
            let mut swapped = start.clone();
            swapped.swap(first, second);
            if classes.reaches(&start, &swapped)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn no_swap_fault(given: &str) -> Result<Option<String>> {
    let graph = read_graph(given)?;
    let fault = match (graph.shape(), graph.colouring()) {
        (Shape::Disconnected, _) => "This graph is not connected.",
        (_, Colouring::Proper(_)) => "This graph is bipartite, so it has no odd cycle.",
        (Shape::CutVertex(_), _) if !allows_a_swap(&graph)? => return Ok(None),
        (Shape::CutVertex(_), _) => {
            "On this graph some moves do swap two pebbles. Look for a triangle, or for cycles \
             that share an edge."
        }
        _ => "This graph has no cut vertex.",
    };
    Ok(Some(fault.into()))
}
