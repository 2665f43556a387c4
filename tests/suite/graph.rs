//! Puzzles on graphs as a library, and the brute force that the chapters' theorems are tried by.

use std::collections::HashSet;

use puzzle_core::graph::{Classes, Colouring, Graph, GraphError, Shape};
use puzzle_core::scramble::Scrambler;
use puzzle_core::{Size, permutation};

use brute::graph::{all_graphs, classes_by_search};

/// A random tree and up to `extra` more edges.
fn random_graph(random: &mut Scrambler, vertices: usize, extra: usize) -> Graph {
    let mut edges: Vec<_> = (1..vertices).map(|vertex| (random.below(vertex), vertex)).collect();
    edges.extend((0..extra).map(|_| (random.below(vertices), random.below(vertices))));
    Graph::new(vertices, edges.into_iter().filter(|(a, b)| a != b)).unwrap()
}

#[test]
fn classes_agree_with_search_for_any_number_of_blanks() {
    let mut random = Scrambler::new(12);
    for round in 0..180 {
        let (vertices, blanks) = (4 + round % 3, 1 + round / 3 % 3);
        let graph = random_graph(&mut random, vertices, round % 5);
        let classes = Classes::of(&graph, blanks).unwrap();
        let mut found: Vec<_> = classes_by_search(&graph, blanks).into_iter().collect();
        found.sort();
        let count = found.iter().map(|(_, class)| class).collect::<HashSet<_>>().len();
        assert_eq!((classes.count(), classes.size()), (count.into(), (found.len() / count).into()));

        let (start, home) = &found[random.below(found.len())];
        for (goal, class) in &found {
            assert_eq!(classes.reaches(start, goal), Ok(class == home), "{graph:?}");
        }
    }
}

#[test]
fn the_fifteen_puzzle_is_a_graph_with_two_classes() {
    let classes = Classes::of(&Graph::grid(Size::FIFTEEN).unwrap(), 1).unwrap();
    assert_eq!((classes.count(), classes.size()), (2u32.into(), 10_461_394_944_000u64.into()));
}

#[test]
fn a_colouring_is_proper_or_an_odd_cycle_forbids_it() {
    for graph in all_graphs(5) {
        match graph.colouring() {
            Colouring::Proper(colour) => {
                assert!(graph.edges().all(|(a, b)| colour[a] != colour[b]))
            }
            Colouring::OddCycle(cycle) => {
                assert_eq!(cycle.len() % 2, 1);
                assert_eq!(cycle.iter().collect::<HashSet<_>>().len(), cycle.len());
                let mut steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
                assert!(steps.all(|(&a, b)| graph.neighbours(a).contains(b)));
            }
        }
    }
}

#[test]
fn an_odd_lap_brings_the_blank_home_with_an_odd_permutation() {
    let mut random = Scrambler::new(15);
    for _ in 0..200 {
        let (graph, start) = (random_graph(&mut random, 8, 3), Vec::from_iter(0..8));
        let lap = graph.odd_lap(0);
        assert_eq!(lap.is_none(), matches!(graph.colouring(), Colouring::Proper(_)));
        if let Some(lap) = lap {
            let end = graph.walk(&start, &lap).unwrap();
            assert_eq!((end[0], permutation::inversions(&end) % 2), (0, 1));
        }
    }
}

#[test]
fn bad_graphs_and_moves_are_refused() {
    assert_eq!(Graph::cycle(0), Err(GraphError::VertexCount(0)));
    assert_eq!(Graph::cycle(usize::MAX), Err(GraphError::VertexCount(usize::MAX)));
    assert_eq!(Graph::new(3, [(1, 1)]), Err(GraphError::NotAnEdge(1, 1)));
    assert_eq!(Graph::new(3, [(1, 3)]), Err(GraphError::NotAnEdge(1, 3)));

    let (pieces, path) =
        (Graph::new(3, [(0, 1)]).unwrap(), Graph::new(3, [(0, 1), (1, 2)]).unwrap());
    assert_eq!((pieces.shape(), path.shape()), (Shape::Disconnected, Shape::CutVertex(1)));
    assert_eq!(Classes::of(&pieces, 1).unwrap_err(), GraphError::Disconnected);
    assert_eq!(Classes::of(&path, 3).unwrap_err(), GraphError::BlankCount(3));
    assert_eq!(path.walk(&[0, 1, 2], &[0, 2]), Err(GraphError::NotAMove(0, 2)));
    assert_eq!(path.walk(&[0, 1, 2], &[9, 1]), Err(GraphError::NotAMove(9, 1)));
    for wrong in [&[0, 1][..], &[0, 1, 1], &[0, 0, 1], &[1, 2, 3]] {
        let answer = Classes::of(&path, 1).unwrap().reaches(&[0, 1, 2], wrong);
        assert_eq!(answer, Err(GraphError::NotAnArrangement));
    }
}
