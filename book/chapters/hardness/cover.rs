//! Choosing triples is choosing a route for the blank.

use anyhow::Result;
use course::counting::sequences;
use course::pictures::graph::GraphPicture;
use puzzle_core::reduction::ExactCover;
use puzzle_figures::svg::Ink;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const ELEMENTS: usize = 6;
pub const WITH_A_COVER: [[usize; 3]; 4] = [[1, 2, 4], [1, 2, 3], [3, 5, 6], [3, 4, 5]];
const WITH_NONE: [[usize; 3]; 4] = [[1, 2, 4], [1, 2, 3], [2, 5, 6], [3, 4, 5]];

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CoverSetting {
    pub elements: usize,
    pub with_a_cover: Vec<[usize; 3]>,
    pub with_none: Vec<[usize; 3]>,
    pub two_moves_exchange_a_pair: bool,
}

pub fn cover_setting() -> Result<CoverSetting> {
    Ok(CoverSetting {
        elements: ELEMENTS,
        with_a_cover: WITH_A_COVER.to_vec(),
        with_none: WITH_NONE.to_vec(),
        two_moves_exchange_a_pair: can_exchange_a_pair(2)?,
    })
}

/// Whether some walk of the blank from a triple does it in so many moves.
pub(super) fn can_exchange_a_pair(moves: usize) -> Result<bool> {
    let cover = ExactCover::new(ELEMENTS, &WITH_A_COVER)?;
    let onward = |path: &[usize]| cover.graph().neighbours(path[path.len() - 1]).to_vec();
    // Each path starts at the hub, and its first move is to a triple.
    for path in sequences(&[0], moves + 2, onward) {
        if missed(&cover, WITH_A_COVER.len(), &path)?.len() < ELEMENTS {
            return Ok(true);
        }
    }
    Ok(false)
}

#[derive(Deserialize, Tsify)]
pub struct CoverChoice {
    pub triples: Vec<[usize; 3]>,
    pub chosen: Vec<usize>,
    pub step: usize,
}

/// Links hold these names.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub enum CoverOutcome {
    #[serde(rename = "an element missed")]
    Missed,
    #[serde(rename = "a triple too many")]
    TooMany,
    #[serde(rename = "an exact cover")]
    Exact,
}

#[derive(Serialize, Tsify)]
pub struct CoverScene {
    /// The graph and the route, with the pebbles as they stand after `step` moves.
    pub picture: String,
    pub moves: usize,
    pub bound: usize,
    /// How many pairs the whole path exchanges, and the elements of the others.
    pub exchanged: usize,
    pub missed: Vec<usize>,
    /// Missing until a triple is chosen.
    pub outcome: Option<CoverOutcome>,
}

pub fn cover_scene(choice: &CoverChoice) -> Result<CoverScene> {
    let triples = choice.triples.len();
    let cover = ExactCover::new(ELEMENTS, &choice.triples)?;
    let path = cover.tour(&choice.chosen);
    let moves = path.len() - 1;
    let missed = missed(&cover, triples, &path)?;
    let pebbles = cover.graph().walk(&cover.start(), &path[..=choice.step.min(moves)])?;

    let outcome = if moves == 0 {
        None
    } else if !missed.is_empty() {
        Some(CoverOutcome::Missed)
    } else if moves > cover.bound() {
        Some(CoverOutcome::TooMany)
    } else {
        Some(CoverOutcome::Exact)
    };
    Ok(CoverScene {
        picture: picture(&cover, &choice.triples, &pebbles, &path),
        moves,
        bound: cover.bound(),
        exchanged: ELEMENTS - missed.len(),
        missed,
        outcome,
    })
}

/// The hub is at the top, the triples are below it, and the elements' pairs are at the bottom.
pub(super) fn picture(
    cover: &ExactCover,
    triples: &[[usize; 3]],
    pebbles: &[u32],
    path: &[usize],
) -> String {
    let across = |triple: usize| 480.0 * (triple as f64 + 0.5) / triples.len() as f64;
    let mut places = vec![(240.0, 20.0)];
    places.extend((0..triples.len()).map(|triple| (across(triple), 72.0)));
    places.extend(
        (0..2 * ELEMENTS).map(|end| ((22 + 80 * (end / 2) + 36 * (end % 2)) as f64, 206.0)),
    );

    let mut names = vec![String::new()];
    names.extend(triples.iter().map(|[a, b, c]| format!("{a}{b}{c}")));
    names.extend((1..=ELEMENTS).flat_map(|element| [format!("{element}a"), format!("{element}b")]));
    let goal = cover.goal();
    let placed = (1 + triples.len()..pebbles.len()).filter(|&end| pebbles[end] == goal[end]);
    let mut svg = GraphPicture::new(cover.graph().edges(), places)
        .faces(pebbles.iter().map(|&pebble| names[pebble as usize].clone()))
        .route(path)
        .placed(placed.collect())
        .canvas();
    svg.text_from((262.0, 14.0), 14.0, Ink::Muted, "hub");
    svg.finish()
}

/// The elements whose pairs are not exchanged at the end of the path.
fn missed(cover: &ExactCover, triples: usize, path: &[usize]) -> Result<Vec<usize>> {
    let end = cover.graph().walk(&cover.start(), path)?;
    let goal = cover.goal();
    let pairs = end[1 + triples..].chunks(2).zip(goal[1 + triples..].chunks(2));
    Ok((1..)
        .zip(pairs)
        .filter(|(_, (pair, wanted))| pair != wanted)
        .map(|numbered| numbered.0)
        .collect())
}
