//! Terminals become a board, a tree becomes moves, and moves become a tree again.
//!
//! Whole boards never go to the page: only moves, and what they change.

use anyhow::{Result, bail};
use puzzle_core::Direction;
use puzzle_core::reduction::{
    MIN_SCALE, Network, Point, Points, Reduction, ReductionError, steiner_tree,
};
use puzzle_core::scramble::Scrambler;
use puzzle_figures::WiringPicture;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use course::scene::SceneMoves;

pub const OPENING_PINS: &str = "1,2 3,1 4,3 2,4";

fn pair(point: Point) -> (usize, usize) {
    (point.x, point.y)
}

fn ends((from, to): (Point, Point)) -> (usize, usize, usize, usize) {
    (from.x, from.y, to.x, to.y)
}

fn points_at(pins: &[(usize, usize)]) -> Result<Points> {
    Ok(Points::new(pins.iter().map(|&(x, y)| Point::new(x, y)))?)
}

fn network_of(links: &[(usize, usize, usize, usize)]) -> Result<Network> {
    Ok(Network::new(links.iter().map(|&(x, y, u, v)| (Point::new(x, y), Point::new(u, v))))?)
}

#[derive(Serialize, Tsify)]
pub struct PinList {
    pub pins: Vec<(usize, usize)>,
}

pub fn parse_pins(text: &str, widest: usize) -> Result<PinList> {
    Ok(PinList { pins: pins_within(text, widest)?.as_slice().iter().copied().map(pair).collect() })
}

/// Terminals for a picture, whose grid is far smaller than the library's.
pub fn pins_within(text: &str, widest: usize) -> Result<Points> {
    match text.parse::<Points>() {
        Ok(points) if points.extent() <= widest => Ok(points),
        Ok(_) | Err(ReductionError::OutOfRange(_)) => {
            bail!("coordinates here run from 1 to {widest}")
        }
        Err(error) => Err(error.into()),
    }
}

/// What fixes the two boards. Without a scale, it is that of the proof.
#[derive(Deserialize, Tsify)]
pub struct PinBoards {
    pub pins: Vec<(usize, usize)>,
    pub scale: Option<usize>,
}

impl PinBoards {
    pub fn reduction(&self) -> Result<Reduction> {
        let points = points_at(&self.pins)?;
        Ok(match self.scale {
            Some(scale) => Reduction::with_scale(&points, scale)?,
            None => Reduction::new(&points)?,
        })
    }
}

/// What fixes a solution. Without edges, it tours a shortest tree.
#[derive(Default, Deserialize, Tsify)]
pub struct TourChoice {
    pub links: Option<Vec<(usize, usize, usize, usize)>>,
    pub detours: u16,
    pub seed: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReductionScene {
    pub side: usize,
    pub scale: usize,
    pub proof_scale: usize,
    pub proved: bool,
    pub posts: Vec<(usize, usize)>,
    /// Each gadget's cells, each with the tile that the goal has there.
    pub blocks: Vec<Vec<(usize, usize, u32)>>,
    pub links: Vec<(usize, usize, usize, usize)>,
    pub shortest: usize,
    /// Missing while the edges do not connect the terminals.
    pub tour: Option<ReductionTour>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReductionTour {
    pub moves: SceneMoves,
    pub tree: Vec<(usize, usize, usize, usize)>,
    /// The number of moves made before each errand, and the number in one.
    pub errands: Vec<usize>,
    pub errand_length: usize,
    /// The least length whose bound the moves meet.
    pub claimed: usize,
    /// Whether no tree is that short, so that the puzzle says yes for no.
    pub wrong_answer: bool,
    /// The bound for each length, from 0 to a little past every length in play.
    pub bounds: Vec<u64>,
    pub visited: usize,
    pub trail: usize,
    /// By offset, with their mean and the most that the best offset can have.
    pub crossings: Vec<usize>,
    pub mean_crossings: f64,
    pub promised_crossings: usize,
    pub best_shift: usize,
    pub recovered: usize,
}

pub fn reduction_scene(reduction: &Reduction, choice: &TourChoice) -> Result<ReductionScene> {
    let shortest = steiner_tree(reduction.points());
    let network = match &choice.links {
        Some(links) => network_of(links)?,
        None => shortest.clone(),
    };
    let tour = match network.tree_for(reduction.points()) {
        Err(ReductionError::NotJoined(_)) => None,
        tree => Some(tour_scene(reduction, &tree?, shortest.length(), choice)?),
    };
    Ok(ReductionScene {
        side: reduction.size().cols(),
        scale: reduction.scale(),
        proof_scale: Reduction::new(reduction.points())?.scale(),
        proved: reduction.is_proved(),
        posts: reduction.posts().into_iter().map(pair).collect(),
        blocks: reduction.blocks().into_iter().map(|block| goal_tiles(reduction, block)).collect(),
        links: network.links().map(ends).collect(),
        shortest: shortest.length(),
        tour,
    })
}

fn goal_tiles(reduction: &Reduction, [a, b, c]: [Point; 3]) -> Vec<(usize, usize, u32)> {
    let trips = [(a, b), (b, c), (c, a)].into_iter();
    trips.filter_map(|(from, to)| Some((to.x, to.y, reduction.start_tile(from)?))).collect()
}

fn tour_scene(
    reduction: &Reduction,
    tree: &Network,
    shortest: usize,
    choice: &TourChoice,
) -> Result<ReductionTour> {
    let mut random = Scrambler::new(choice.seed.into());
    let moves = reduction.with_detours(&reduction.tour(tree)?, choice.detours, &mut random)?;
    // This replays the moves, and refuses any that do not end at the goal.
    let recovery = reduction.recover(&moves)?;
    let claimed = length_claimed(reduction, moves.len());
    let trail = recovery.trail().length();
    let errands = (0..moves.len()).filter(|&made| moves[made..].starts_with(&Reduction::ERRAND));
    Ok(ReductionTour {
        moves: moves[..].into(),
        tree: tree.links().map(ends).collect(),
        errands: errands.collect(),
        errand_length: Reduction::ERRAND.len(),
        claimed,
        wrong_answer: claimed < shortest,
        bounds: (0..=claimed.max(tree.length())).map(|length| reduction.bound(length)).collect(),
        visited: recovery.visited(),
        trail,
        crossings: recovery.crossings().to_vec(),
        mean_crossings: trail as f64 / reduction.scale() as f64,
        promised_crossings: trail / reduction.scale(),
        best_shift: recovery.shift(),
        recovered: recovery.tree().length(),
    })
}

/// The tour of a shortest tree.
pub fn best_tour(reduction: &Reduction) -> Result<ReductionTour> {
    let best = steiner_tree(reduction.points());
    tour_scene(reduction, &best, best.length(), &TourChoice::default())
}

/// The column, row and tile of each cell that differs from the start after the moves.
pub fn changes(reduction: &Reduction, moves: &[Direction]) -> Result<Vec<u32>> {
    let changes = reduction.changes(moves)?.into_iter();
    Ok(changes.flat_map(|(cell, tile)| [cell.x as u32, cell.y as u32, tile]).collect())
}

/// The column and row of the blank, at the start and after each move.
pub fn blank_path(reduction: &Reduction, moves: &[Direction]) -> Result<Vec<u32>> {
    Ok(reduction.path(moves)?.into_iter().flat_map(|cell| [cell.x as u32, cell.y as u32]).collect())
}

/// The start's tiles on a small square of cells, in reading order, with 0 off the board.
pub fn window(reduction: &Reduction, corner: Point, span: usize) -> Vec<u32> {
    let mut tiles = Vec::new();
    for y in corner.y..corner.y + span {
        for x in corner.x..corner.x + span {
            tiles.push(reduction.start_tile(Point::new(x, y)).unwrap_or(0));
        }
    }
    tiles
}

#[derive(Default, Serialize, Tsify)]
pub struct FenceCrossings {
    /// The edges of the track that cross a fence.
    pub steps: Vec<(usize, usize, usize, usize)>,
    /// The edge of the grid that each becomes.
    pub links: Vec<(usize, usize, usize, usize)>,
}

pub fn fence_crossings(
    reduction: &Reduction,
    moves: &[Direction],
    shift: usize,
) -> Result<FenceCrossings> {
    let mut crossings = FenceCrossings::default();
    for (from, to) in reduction.recover(moves)?.trail().links() {
        let link = (reduction.round(from, shift), reduction.round(to, shift));
        if link.0 != link.1 {
            crossings.steps.push(ends((from, to)));
            crossings.links.push(ends(link));
        }
    }
    Ok(crossings)
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum WrongAnswer {
    YesForNo,
    NoForYes,
}

/// What goes wrong with the opening terminals at the smallest scale.
pub fn small_scale_gives() -> Result<WrongAnswer> {
    let tour = best_tour(&Reduction::with_scale(&OPENING_PINS.parse()?, MIN_SCALE)?)?;
    if tour.wrong_answer {
        Ok(WrongAnswer::YesForNo)
    } else if tour.claimed > tour.tree.len() {
        Ok(WrongAnswer::NoForYes)
    } else {
        bail!("even the smallest scale gives the right answer")
    }
}

/// The least length of a tree whose bound a solution with this many moves meets.
pub fn length_claimed(reduction: &Reduction, moves: usize) -> usize {
    moves.saturating_sub(reduction.allowance()).div_ceil(2 * reduction.scale())
}

/// The small grid, with the reader's edges. Any that are `found` are drawn over those.
#[derive(Deserialize, Tsify)]
pub struct PinGrid {
    pub pins: Vec<(usize, usize)>,
    pub links: Vec<(usize, usize, usize, usize)>,
    pub found: Vec<(usize, usize, usize, usize)>,
    pub extent: usize,
}

impl PinGrid {
    pub fn picture(&self) -> Result<String> {
        let points = points_at(&self.pins)?;
        let wires = if self.found.is_empty() { &self.links } else { &self.found };
        let picture =
            WiringPicture::new(&points).grid(self.extent).faint(&network_of(&self.links)?);
        Ok(picture.network(&network_of(wires)?).svg())
    }
}
