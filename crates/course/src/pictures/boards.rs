use crate::boards::board;
use puzzle_core::Board;
use puzzle_figures::BoardPicture;

/// The picture of a board that a chapter names.
pub fn named(text: &str) -> BoardPicture {
    BoardPicture::new(&board(text))
}

pub fn labelled(board: &Board, label: &str) -> String {
    BoardPicture::new(board).label(label).svg()
}

/// The frames of a filmstrip: each board as `draw` has it, above its label.
pub fn frames(
    boards: &[Board],
    labels: &[&str],
    draw: impl Fn(&Board) -> BoardPicture,
) -> Vec<String> {
    boards.iter().zip(labels).map(|(board, label)| draw(board).label(label).svg()).collect()
}

/// A picture on which only these tiles show their numbers.
pub fn numbering(board: &Board, shown: &[u32]) -> BoardPicture {
    BoardPicture::new(board)
        .faces(|tile| if shown.contains(&tile) { tile.to_string() } else { String::new() })
}

/// A picture on which the tiles from 1 show these names, and any others nothing.
pub fn lettering(board: &Board, names: &[&str]) -> BoardPicture {
    BoardPicture::new(board).faces(|tile| {
        let name = (tile as usize).checked_sub(1).and_then(|index| names.get(index));
        name.copied().unwrap_or_default().to_owned()
    })
}
