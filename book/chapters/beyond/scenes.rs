use anyhow::Result;
use course::pictures::graph::GraphPicture;
use puzzle_core::graph::{Classes, Colouring, Graph, GraphError, Shape};
use puzzle_core::permutation::{self, Parity};
use puzzle_core::{BLANK, Size};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum GraphName {
    SmallGrid,
    LargeGrid,
    Cycle,
    Theta,
    /// They have a common corner.
    TwoTriangles,
}

impl GraphName {
    pub fn graph(self) -> Result<Graph> {
        Ok(match self {
            GraphName::SmallGrid => Graph::grid(Size::new(2, 3)?)?,
            GraphName::LargeGrid => Graph::grid(Size::FIFTEEN)?,
            GraphName::Cycle => Graph::cycle(6)?,
            GraphName::Theta => Graph::theta_0(),
            GraphName::TwoTriangles => {
                Graph::new(5, [(0, 1), (0, 4), (1, 4), (2, 3), (2, 4), (3, 4)])?
            }
        })
    }
}

/// The components of the puzzle on the 2x3 grid once its middle edge is taken out.
pub fn components_without_middle_edge() -> Result<u32> {
    let grid = GraphName::SmallGrid.graph()?;
    let cycle = Graph::new(grid.vertices(), grid.edges().filter(|&edge| edge != (1, 4)))?;
    Ok(Classes::of(&cycle, 1)?.count().try_into()?)
}

#[derive(Deserialize, Tsify)]
pub struct GraphPlay {
    pub edges: Vec<(usize, usize)>,
    pub start: Vec<u32>,
    /// Each move takes a blank from the first vertex to the second.
    pub moves: Vec<(usize, usize)>,
}

/// Links hold these names.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum GraphShape {
    Pieces,
    CutVertex,
    Cycle,
    Theta,
    Bipartite,
    OddCycle,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GraphScene {
    pub pebbles: Vec<u32>,
    pub shape: GraphShape,
    pub cut: Option<usize>,
    /// Whether each vertex has the other colour from the last one. Empty if there is an odd cycle.
    pub dark: Vec<bool>,
    pub odd_cycle: Vec<usize>,
    /// A walk that takes the first blank round that cycle and back again.
    pub lap: Vec<usize>,
    /// Whether an odd number of swaps would put everything in order, with the blank last.
    pub odd_swaps: bool,
    /// Missing for a graph that is not connected.
    pub classes: Option<GraphClasses>,
}

/// The counts are decimal strings, since they outgrow a JavaScript number.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GraphClasses {
    pub count: String,
    pub size: String,
    pub reaches_order: bool,
}

pub fn graph_scene(play: GraphPlay) -> Result<GraphScene> {
    let graph = Graph::new(play.start.len(), play.edges)?;
    // A walk of no moves checks the pebbles.
    let mut pebbles = graph.walk(&play.start, &[])?;
    for (from, to) in play.moves {
        pebbles = graph.walk(&pebbles, &[from, to])?;
    }
    scene_of(&graph, pebbles)
}

/// The pebbles in order, with the blank on the last vertex.
pub fn in_order(graph: &Graph) -> Vec<u32> {
    (1..graph.vertices() as u32).chain([BLANK]).collect()
}

pub fn ordered_scene(graph: &Graph) -> Result<GraphScene> {
    scene_of(graph, in_order(graph))
}

fn scene_of(graph: &Graph, pebbles: Vec<u32>) -> Result<GraphScene> {
    let (shape, cut) = match graph.shape() {
        Shape::Disconnected => (GraphShape::Pieces, None),
        Shape::CutVertex(vertex) => (GraphShape::CutVertex, Some(vertex)),
        Shape::Cycle => (GraphShape::Cycle, None),
        Shape::Theta0 => (GraphShape::Theta, None),
        Shape::Bipartite => (GraphShape::Bipartite, None),
        Shape::OddCycle => (GraphShape::OddCycle, None),
    };
    let mut dark = Vec::new();
    let mut odd_cycle = Vec::new();
    match graph.colouring() {
        Colouring::Proper(colours) => {
            dark = colours.iter().map(|colour| Some(colour) != colours.last()).collect();
        }
        Colouring::OddCycle(cycle) => odd_cycle = cycle,
    }
    let blank = pebbles.iter().position(|&pebble| pebble == BLANK);
    let order: Vec<u32> = pebbles.iter().map(blank_last).collect();
    Ok(GraphScene {
        shape,
        cut,
        dark,
        odd_cycle,
        lap: blank.and_then(|vertex| graph.odd_lap(vertex)).unwrap_or_default(),
        odd_swaps: Parity::of(permutation::inversions(&order)) == Parity::Odd,
        classes: match classes_of(graph, &pebbles) {
            Err(GraphError::Disconnected) => None,
            classes => Some(classes?),
        },
        pebbles,
    })
}

/// Sorts the blank after every pebble.
fn blank_last(pebble: &u32) -> u32 {
    pebble.wrapping_sub(1)
}

fn classes_of(graph: &Graph, pebbles: &[u32]) -> Result<GraphClasses, GraphError> {
    let classes = Classes::of(graph, pebbles.iter().filter(|&&pebble| pebble == BLANK).count())?;
    let mut in_order = pebbles.to_vec();
    in_order.sort_by_key(blank_last);
    Ok(GraphClasses {
        count: classes.count().to_string(),
        size: classes.size().to_string(),
        reaches_order: classes.reaches(pebbles, &in_order)?,
    })
}

/// What the page keeps of a scene, in order to draw it again while a vertex is dragged.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GraphDrawing {
    pub extent: (f64, f64),
    pub places: Vec<(f64, f64)>,
    pub edges: Vec<(usize, usize)>,
    pub pebbles: Vec<u32>,
    pub dark: Vec<bool>,
    pub cycle: Vec<usize>,
    pub cut: Option<usize>,
}

impl GraphDrawing {
    pub fn svg(self) -> String {
        /// From the units of the page's layouts to those of the picture.
        const SCALE: f64 = 2.6;
        let scaled = |(x, y)| (SCALE * x, SCALE * y);
        let picture = GraphPicture::new(self.edges, self.places.into_iter().map(scaled));
        let picture = picture.extent(scaled(self.extent)).faces(self.pebbles.iter().map(face));
        coloured(picture, self.dark, &self.cycle).marked(self.cut).svg()
    }
}

/// What a vertex shows.
pub fn face(&pebble: &u32) -> String {
    if pebble == BLANK { String::new() } else { pebble.to_string() }
}

/// Shows the two colours, or else an odd cycle.
pub fn coloured(picture: GraphPicture, dark: Vec<bool>, cycle: &[usize]) -> GraphPicture {
    picture.dark(dark).route(&[cycle, &cycle[..cycle.len().min(1)]].concat())
}
