use anyhow::{Context, Result, ensure};
use puzzle_core::cube::{self, Cube, Face};
use puzzle_core::graph::{Classes, Graph};
use puzzle_core::permutation;

use super::scenes::{GraphName, GraphShape, components_without_middle_edge, ordered_scene};
use super::turn::turn_values;
use course::answer::Answer;
use course::boards::board;
use course::values::{Table, Values, number, text};
use course::wording::with_commas;

/// An extra tile, and the two boards that it makes of one arrangement with two blanks.
pub const EXTRA: u32 = 8;
pub const EXTRA_BOARDS: [(&str, &str); 2] =
    [("extra_first", "1 2 3/4 8 5/6 7 _"), ("extra_second", "1 2 3/4 _ 5/6 7 8")];

pub fn grid_with_a_diagonal() -> Result<Graph> {
    with_edge(GraphName::SmallGrid, (0, 4))
}

fn with_edge(name: GraphName, edge: (usize, usize)) -> Result<Graph> {
    let graph = name.graph()?;
    Ok(Graph::new(graph.vertices(), graph.edges().chain([edge]))?)
}

pub fn wire_cube() -> Result<Graph> {
    let edges = (0..8).flat_map(|corner| [1, 2, 4].map(|axis| (corner, corner ^ axis)));
    Ok(Graph::new(8, edges)?)
}

pub fn values(out: &mut Values) -> Result<()> {
    out.setting("graph-puzzles", components_without_middle_edge()?);

    let theta = Classes::of(&GraphName::Theta.graph()?, 1)?;
    out.number("theta_classes", theta.count());
    out.number("theta_size", theta.size());
    out.table("gallery", gallery()?);
    out.number("fifteen_component", Classes::of(&GraphName::LargeGrid.graph()?, 1)?.size());
    rotations(out)?;
    for (name, tiles) in EXTRA_BOARDS {
        let word = board(tiles).word();
        out.number(&format!("{name}_inversions"), permutation::inversions(&word));
    }
    turn_values(out);
    cubes(out)?;
    counting_exercises(out)?;
    super::claims::bipartite::claims(out)?;
    super::claims::two_blanks::claims(out)?;
    out.answer("no_swap", Answer::example(super::checks::NO_SWAP, "A-B B-C C-D"));
    theta_exercise(out)
}

/// The pebbles on the cycle, clockwise from the blank, as the blank goes round.
fn rotations(out: &mut Values) -> Result<()> {
    let cycle = GraphName::Cycle.graph()?;
    let start = ordered_scene(&cycle)?.pebbles;
    let lap = [5, 0, 1, 2, 3, 4, 5];
    for (name, steps) in [("round_start", 0), ("round_step", 1), ("round_lap", 6)] {
        let mut pebbles = cycle.walk(&start, &lap[..=steps])?;
        pebbles.rotate_left(lap[steps]);
        out.text(name, with_commas(&pebbles[1..]));
    }
    Ok(())
}

fn gallery() -> Result<Table> {
    let mut table = Table::new(["Graph", "Case", "Components", "Size of each"]);
    for (name, graph) in [
        ("Two triangles with a common corner", GraphName::TwoTriangles.graph()?),
        ("Cycle of seven", Graph::cycle(7)?),
        ("Theta-0", GraphName::Theta.graph()?),
        ("Theta-0 with one more edge from its centre", with_edge(GraphName::Theta, (1, 6))?),
        ("4 × 4 grid with one diagonal", with_edge(GraphName::LargeGrid, (0, 5))?),
        ("4 × 4 grid", GraphName::LargeGrid.graph()?),
    ] {
        let scene = ordered_scene(&graph)?;
        let case = match scene.shape {
            GraphShape::Pieces => "not connected",
            GraphShape::CutVertex => "cut vertex",
            GraphShape::Cycle => "cycle",
            GraphShape::Theta => "the exception",
            GraphShape::Bipartite => "bipartite",
            GraphShape::OddCycle => "not bipartite",
        };
        let classes = scene.classes.context("the graph is not connected")?;
        table.row([text(name), text(case), number(classes.count), number(classes.size)]);
    }
    Ok(table)
}

fn cubes(out: &mut Values) -> Result<()> {
    let positions = cube::group().order();
    out.number("assemblies", cube::assemblies());
    out.number("one_in", cube::assemblies() / &positions);
    out.number("positions", positions);

    let mut turned = Cube::solved();
    turned.turn(Face::Up);
    let stickers: Vec<u32> = turned.permutation().iter().map(|&home| home as u32).collect();
    let mut cycles = permutation::cycles(&stickers);
    cycles.retain(|cycle| cycle.len() > 1);
    ensure!(cycles.iter().all(|cycle| cycle.len() == 4), "a turn has cycles of four");
    out.number("turn_cycles", cycles.len());
    out.number("turn_stickers", cycles.concat().len());
    Ok(())
}

fn counting_exercises(out: &mut Values) -> Result<()> {
    let cycle = Classes::of(&GraphName::Cycle.graph()?, 1)?;
    out.number("cycle_components", cycle.count());
    let why = "No pebble can overtake another. Count the orders round the cycle.";
    let answer = Answer::number(cycle.count(), why)
        .mistake(2, "The cycle is bipartite, but that gives only at least two.")
        .mistake(cycle.size(), "That is the size of one component.");
    out.answer("ring", answer);

    let cube = Classes::of(&wire_cube()?, 1)?;
    out.number("wire_cube_size", cube.size());
    let answer = Answer::number(cube.size(), "There are 8! arrangements. How many components?")
        .mistake(cube.size() * cube.count(), "That is all of them. Is there an odd cycle?");
    out.answer("wire_cube", answer);

    let floor = Classes::of(&GraphName::SmallGrid.graph()?, 2)?.size();
    out.number("warehouse", &floor);
    let answer =
        Answer::number(&floor, "Count the ways to put four different shelves on six cells.")
            .mistake(&floor / 2u32, "That is half. With two blanks there is no parity.")
            .mistake(&floor * 2u32, "That tells the two blanks apart.");
    out.answer("warehouse", answer);
    Ok(())
}

fn theta_exercise(out: &mut Values) -> Result<()> {
    let mut with_two_classes = 0;
    for a in 2..=5 {
        for b in a..=5 {
            for c in b..=5 {
                let classes = Classes::of(&Graph::theta([a, b, c])?, 1)?;
                with_two_classes += usize::from(classes.count() == 2u32.into());
            }
        }
    }
    out.number("even_thetas", with_two_classes);
    out.answer("thetas", Answer::number(with_two_classes, "Which lengths make every cycle even?"));
    Ok(())
}
