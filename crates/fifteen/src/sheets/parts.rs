//! What the problems of every edition are made with.

use std::fmt::Display;
use std::sync::LazyLock;

use puzzle_core::census::Census;
use puzzle_core::{Board, Metric, Size};
use puzzle_figures::BoardPicture;

/// The 2x3 boards and the 3x3 boards, which are counted only if some problem needs them.
pub static FIVE: LazyLock<Census> = LazyLock::new(|| census(2, 3));
pub static EIGHT: LazyLock<Census> = LazyLock::new(|| census(3, 3));

fn census(rows: usize, cols: usize) -> Census {
    let goal = Board::ordered(Size::new(rows, cols).expect("it is a size"));
    Census::new(&goal, Metric::Single).expect("the board is small")
}

pub fn first(mut deal: impl FnMut() -> Board, suits: impl Fn(&Board) -> bool) -> Board {
    loop {
        let board = deal();
        if suits(&board) {
            return board;
        }
    }
}

/// The tiles that slide in the shortest solution that comes first in the order of the directions.
pub fn shortest(census: &Census, board: &Board) -> Vec<u32> {
    let path = census.path(board).expect("the board reaches the goal");
    path.windows(2).map(|pair| pair[1].tiles()[pair[0].blank()]).collect()
}

/// A tile's rows plus columns from home.
pub fn steps(board: &Board, tile: u32) -> usize {
    board.size().distance(board.positions()[tile as usize], tile as usize - 1)
}

pub fn manhattan(board: &Board) -> usize {
    board.word().into_iter().map(|tile| steps(board, tile)).sum()
}

pub fn picture(board: &Board) -> BoardPicture {
    BoardPicture::new(board).cell_size(24.0)
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

pub fn row(name: &str, cells: impl IntoIterator<Item = impl Display>) -> String {
    format!("<tr><th scope=\"row\">{name}</th><td>{}</td></tr>", joined(cells, "</td><td>"))
}
