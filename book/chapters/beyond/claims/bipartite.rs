//! No moves swap two pebbles on a bipartite graph.

use std::f64::consts::TAU;

use anyhow::Result;
use puzzle_core::graph::{Classes, Colouring, Graph, Shape};
use puzzle_core::permutation::inversions;

use crate::beyond::checks::allows_a_swap;
use crate::beyond::figures::flat;
use crate::beyond::{GraphName, face, in_order, ordered_scene};
use course::counting::{pairs, sequences, subsets};
use course::lines::{Cases, Finding};
use course::pictures::graph::{GraphPicture, MARGIN};
use course::values::Values;
use course::wording::{counted, spaced};

const MOST_MOVES: usize = 4;

/// The blank's walk, from the pebbles in order.
#[derive(Clone)]
struct Walk<'a> {
    graph: &'a Graph,
    path: Vec<usize>,
}

impl Walk<'_> {
    fn moves(&self) -> usize {
        self.path.len() - 1
    }

    fn after(&self, made: usize) -> Vec<u32> {
        self.graph.walk(&in_order(self.graph), &self.path[..=made]).expect("it follows edges")
    }

    /// The same, with the blank as the highest number.
    fn list(&self, made: usize) -> Vec<u32> {
        let blank = self.graph.vertices() as u32;
        self.after(made)
            .into_iter()
            .map(|pebble| if pebble == 0 { blank } else { pebble })
            .collect()
    }

    /// How many entries of the list differ between two moments.
    fn changes(&self, from: usize, to: usize) -> usize {
        self.list(from).iter().zip(self.list(to)).filter(|&(&a, b)| a != b).count()
    }

    fn shown(&self, says: impl std::fmt::Display) -> Finding {
        let frame = |made, label: &str| {
            picture(self.graph, &self.after(made)).route(&self.path).label(label).svg()
        };
        let frames = vec![frame(0, "Before"), frame(self.moves(), &counted(self.moves(), "move"))];
        Finding::pictures(frames).says(says)
    }

    fn as_list(&self) -> Finding {
        let swaps = Vec::from_iter(self.path.windows(2).map(|step| (step[0], step[1])));
        Finding::list(&self.list(0), &swaps).mark([self.graph.vertices() as u32])
    }

    fn show_lists(&self) -> Finding {
        let [before, after] = [0, self.moves()].map(|made| spaced(self.list(made)));
        let (blank, moves) = (self.graph.vertices(), counted(self.moves(), "move"));
        self.as_list().says(format!(
            "With the blank as {blank}, the list goes from {before} to {after} in {moves}."
        ))
    }
}

fn picture(graph: &Graph, pebbles: &[u32]) -> GraphPicture {
    let place = |vertex: usize| {
        let (sin, cos) = (TAU * vertex as f64 / graph.vertices() as f64).sin_cos();
        (MARGIN + 48.0 * (1.0 - cos), MARGIN + 48.0 * (1.0 - sin))
    };
    let picture = match graph.vertices() {
        6 => flat(graph),
        vertices => GraphPicture::new(graph.edges(), (0..vertices).map(place)),
    };
    let dark = ordered_scene(graph).expect("the graph is small").dark;
    picture.dark(dark).faces(pebbles.iter().map(face))
}

/// Every connected bipartite graph of up to five vertices.
fn graphs() -> Result<Vec<Graph>> {
    let mut graphs = Vec::new();
    for v in 3..=5 {
        let mut pairs = pairs(0..v);
        // The sides of the polygon come first, so that the first graphs are drawn with no crossing.
        pairs.sort_by_key(|(a, b)| (b - a).min(v + a - b));
        for edges in subsets(pairs) {
            graphs.push(Graph::new(v, edges)?);
        }
    }
    graphs.retain(|graph| {
        graph.shape() != Shape::Disconnected && matches!(graph.colouring(), Colouring::Proper(_))
    });
    Ok(graphs)
}

/// Every short walk of at least one move, shortest first.
fn walks(graph: &Graph) -> Vec<Walk<'_>> {
    let onward = |path: &[usize]| graph.neighbours(path[path.len() - 1]).to_vec();
    let paths = sequences(&[graph.vertices() - 1], MOST_MOVES + 1, onward);
    paths.into_iter().skip(1).map(|path| Walk { graph, path }).collect()
}

pub fn claims(out: &mut Values) -> Result<()> {
    let graphs = Cases { all: graphs()?, examples: vec![GraphName::SmallGrid.graph()?] };
    let grid = &graphs.examples[0];
    let examples = [vec![5, 4, 1, 2, 5], vec![5, 4]].map(|path| Walk { graph: grid, path });
    let all = graphs.all.iter().chain([grid]).flat_map(walks).collect();
    let walks = Cases { all, examples: examples.into() };
    let returning = walks.filter(|w| w.path[0] == w.path[w.moves()]);
    let show_swap = |graph: &Graph| {
        let mut swapped = in_order(graph);
        swapped.swap(0, 1);
        let before = picture(graph, &in_order(graph)).label("Before").svg();
        Finding::pictures(vec![before, picture(graph, &swapped).label("After").svg()])
    };
    let proof = out.claims("beyond_build_colours", &[]);

    let supposed = "On the 2 × 3 grid, suppose that m moves swap pebbles 1 and 2.";
    proof.picture("suppose", show_swap(grid).says(supposed));
    let alternates = |w: &Walk| match w.graph.colouring() {
        Colouring::Proper(colours) => w.path.windows(2).all(|at| colours[at[0]] != colours[at[1]]),
        Colouring::OddCycle(_) => false,
    };
    proof.line("other_colour", &walks, alternates, |w| {
        w.shown("Squares and circles are the two colours. The heavy edges take the blank to each in turn.")
    });
    proof.line(
        "even",
        &returning,
        |w| w.moves() % 2 == 0,
        |w| w.shown(format!("The blank goes round one block of the grid in {} moves.", w.moves())),
    );
    let is_transposition = |w: &Walk| (0..w.moves()).all(|made| w.changes(made, made + 1) == 2);
    let single = walks.filter(|w| w.changes(0, w.moves()) == 2);
    proof.line("transposition", &walks, is_transposition, Walk::show_lists);
    proof.line("by_parity", &single, |w| w.moves() % 2 == 1, Walk::show_lists);
    proof.line(
        "qed",
        &graphs,
        |graph| matches!(allows_a_swap(graph), Ok(false)),
        |graph| show_swap(graph).says("On the 2 × 3 grid, no moves swap pebbles 1 and 2."),
    );

    proof.line(
        "restores",
        &returning,
        |w| w.changes(0, w.moves()) == 0,
        |w| {
            let (moves, changes) = (w.moves(), w.changes(0, w.moves()));
            w.shown(format!(
                "On a cycle, {moves} moves bring the blank back and displace {changes} pebbles."
            ))
        },
    );
    let count = |w: &Walk, made| inversions(&w.list(made));
    proof.line(
        "invariant",
        &walks,
        |w| count(w, 0) % 2 == count(w, 1) % 2,
        |w| {
            let ([before, after], [a, b]) =
                ([0, 1].map(|at| spaced(w.list(at))), [0, 1].map(|at| count(w, at)));
            w.as_list().says(format!(
                "One move takes the list from {before} to {after}, and inv from {a} to {b}."
            ))
        },
    );
    let components = |graph: &Graph| Classes::of(graph, 1).expect("it is connected").count();
    proof.line("half", &graphs, |graph| components(graph) == 2u32.into(), |graph| {
        let (vertices, edges) = (graph.vertices(), graph.edges().count());
        Finding::pictures(vec![picture(graph, &in_order(graph)).svg()]).says(format!(
            "This graph has {vertices} vertices and {edges} edges, and its puzzle has {} components.",
            components(graph)
        ))
    });
    let is_undone = |w: &Walk| {
        let back = Vec::from_iter(w.path.iter().rev().copied());
        w.graph.walk(&w.after(w.moves()), &back).is_ok_and(|end| end == in_order(w.graph))
    };
    proof.line("undo", &walks, is_undone, |w| {
        w.shown("Walk the blank back along the heavy edges, and every pebble returns.")
    });
    Ok(())
}
