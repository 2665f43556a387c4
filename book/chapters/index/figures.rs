use crate::index::{PAIR_NAMES, pair};
use anyhow::Result;
use course::boards::{astray, ordered};
use course::pictures::boards::frames;
use course::values::Values;
use puzzle_core::Board;
use puzzle_figures::BoardPicture;

pub fn draw(out: &mut Values) -> Result<()> {
    let goal = ordered(4, 4);
    let draw = |board: &Board| BoardPicture::new(board).mark(astray(board, &goal)).cell_size(52.0);
    out.text("pair", frames(&pair(), &PAIR_NAMES, draw).concat());
    Ok(())
}
