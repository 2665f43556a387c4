//! Every board of four cells, in a square or in a line.

use anyhow::{Context, Result};
use puzzle_core::Board;
use serde::Serialize;
use tsify::Tsify;

use course::boards::{every_board, is_odd, ordered, swapped};
use course::scene::SceneBoard;

/// Boards that reach one another, each one move from the next.
pub struct TinyComponent {
    pub odd: bool,
    pub boards: Vec<SceneBoard>,
}

/// Each even component is followed by the odd one that swapping tiles 1 and 2 makes of it.
pub fn tiny_components(line: bool) -> Result<Vec<TinyComponent>> {
    let size = tiny_goal(line).size();
    let mut components: Vec<TinyComponent> = Vec::new();
    for first in every_board(size) {
        let is_seen =
            components.iter().any(|component| component.place_of(first.tiles()).is_some());
        if !is_odd(&first) && first.blank() == size.cells() - 1 && !is_seen {
            let swapped = swapped(&first, &[(1, 2)])?;
            components.extend([TinyComponent::from(first), TinyComponent::from(swapped)]);
        }
    }
    Ok(components)
}

fn tiny_goal(line: bool) -> Board {
    if line { ordered(1, 4) } else { ordered(2, 2) }
}

impl From<Board> for TinyComponent {
    /// No board of four cells has over two neighbours, so one walk from a corner meets its component.
    fn from(first: Board) -> TinyComponent {
        let odd = is_odd(&first);
        let mut met = Vec::new();
        let mut next = Some(first);
        while let Some(board) = next {
            next = board.neighbours().map(|(_, other)| other).find(|other| !met.contains(other));
            met.push(board);
        }
        TinyComponent { odd, boards: met.into_iter().map(SceneBoard::from).collect() }
    }
}

impl TinyComponent {
    fn place_of(&self, tiles: &[u32]) -> Option<usize> {
        self.boards.iter().position(|board| board.tiles() == tiles)
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TwoComponents {
    pub board: SceneBoard,
    pub odd: bool,
    pub swapped: SceneBoard,
    pub swapped_odd: bool,
    /// The boards that moves reach, and this one's place among them.
    pub reached: Vec<SceneBoard>,
    pub step: usize,
    /// How many pairs the swap of 1 and 2 makes, and the number of this one.
    pub pairs: usize,
    pub pair: usize,
    /// The board at the same step of the next component with this parity.
    pub next_component: SceneBoard,
    pub components_in_a_line: usize,
}

pub fn two_components(line: bool, tiles: &[u32]) -> Result<TwoComponents> {
    const STRANGE: &str = "those are not the tiles 1, 2 and 3 and a blank";
    let board = Board::new(tiny_goal(line).size(), tiles.to_vec()).ok().context(STRANGE)?;
    let swapped = swapped(&board, &[(1, 2)])?;
    let odd = is_odd(&board);

    let components = tiny_components(line)?;
    let alike: Vec<&TinyComponent> =
        components.iter().filter(|component| component.odd == odd).collect();
    let mut places = alike.iter().enumerate();
    let found = places.find_map(|(index, component)| Some((index, component.place_of(tiles)?)));
    let (index, step) = found.context(STRANGE)?;
    let reached = alike[index].boards.clone();
    Ok(TwoComponents {
        board: board.into(),
        odd,
        swapped_odd: is_odd(&swapped),
        swapped: swapped.into(),
        step,
        pairs: alike.len() * reached.len(),
        pair: index * reached.len() + step,
        reached,
        next_component: alike[(index + 1) % alike.len()].boards[step].clone(),
        components_in_a_line: tiny_components(true)?.len(),
    })
}
