//! From text to a board. Each stage has a file of its own, and none calls another.

use super::error::{Fault, FaultAt};
use super::text::LINE_ENDS;
use super::{clean, comments, forms, shape, sides, symbols, title, validate};
use crate::{Board, Size};

/// Reads the board that starts at the byte `start`.
fn run_stages(text: &str, start: usize, size: Option<Size>) -> Result<Board, FaultAt> {
    let cleaned = clean::keep_data(text, start);
    let mut rows = forms::cut_into_rows(&cleaned)?;
    symbols::resolve(&mut rows, text)?;
    let sides = sides::find(&mut rows, text, size)?;
    let (size, cells) = shape::decide(&rows, sides)?;
    validate::board(size, &cells)
}

/// Removes the comments and runs the stages. A title can look like a row, so it is first read as
/// one. If that fails, the stages run once more from below the title.
pub(super) fn read(text: &str, size: Option<Size>) -> Result<Board, FaultAt> {
    if text.split(LINE_ENDS).take(title::MAX_LINES).any(is_pddl) {
        return Err(Fault::Pddl.into());
    }
    let without_comments = comments::removed(text);
    let text = without_comments.as_deref().unwrap_or(text);
    let fault = match run_stages(text, 0, size) {
        Err(fault) if !fault.is_past_a_limit() => fault,
        result => return result,
    };
    let start = title::end(text);
    if has_boards_on_separate_lines(text, start, size) {
        return Err(Fault::SeveralBoards.into());
    }
    if start == 0 { Err(fault) } else { run_stages(text, start, size) }
}

fn is_pddl(line: &str) -> bool {
    line.trim_start().starts_with("(define")
}

/// Whether a line of the title is a whole board, or each of the two lines below the title is.
fn has_boards_on_separate_lines(text: &str, start: usize, size: Option<Size>) -> bool {
    let is_board = |line| run_stages(line, 0, size).is_ok_and(|board| board.size().cells() >= 4);
    title::data_lines(&text[..start]).any(is_board)
        || title::data_lines(&text[start..]).take(2).filter(|line| is_board(line)).count() == 2
}
