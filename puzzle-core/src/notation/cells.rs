//! Cells and rows of cells, which the stages of the parser pass to one another.

use super::error::{Fault, FaultAt, excerpt};
use super::text::{LINE_ENDS, is_padding, offset};
use crate::{BLANK, Board, Size};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const BLANK_MARKS: &str = "_.·•*-−–—xX□";
const BLANK_WORDS: &[&str] = &["-1", "−1", "none", "null", "nil", "nan", "blank", "empty"];

/// A number, or nothing between two separators, and the byte at which it stands.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cell {
    pub value: u32,
    at: u32,
}

impl Cell {
    pub const EMPTY: u32 = u32::MAX;

    pub fn new(value: u32, at: usize) -> Cell {
        Cell { value, at: at as u32 }
    }

    pub fn at(&self) -> usize {
        self.at as usize
    }

    pub fn is_empty(&self) -> bool {
        self.value == Cell::EMPTY
    }
}

pub(super) fn written(cells: &[Cell]) -> impl Iterator<Item = Cell> + '_ {
    cells.iter().copied().filter(|cell| !cell.is_empty())
}

pub(super) fn has_blank(cells: &[Cell]) -> bool {
    cells.iter().any(|cell| cell.value == BLANK)
}

pub(super) fn is_permutation(cells: &[Cell]) -> bool {
    let tiles: Vec<u32> = written(cells).map(|cell| cell.value).collect();
    tiles.len() >= 4 && Size::new(1, tiles.len()).and_then(|row| Board::new(row, tiles)).is_ok()
}

/// Where the second board starts, if the cells are whole boards of one size, one after another.
pub(super) fn second_board(cells: &[Cell]) -> Option<Cell> {
    let boards = cells.iter().filter(|cell| cell.value == BLANK).count();
    let each = (boards > 1 && cells.len().is_multiple_of(boards)).then(|| cells.len() / boards)?;
    cells.chunks(each).all(is_permutation).then(|| cells[each])
}

pub(super) fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// What a single row or column is, going by how it was written.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Marking {
    /// A flat list.
    #[default]
    None,
    /// A slash between each two cells, which may part cells or end rows.
    Slashes,
    /// A board of one line.
    Rows,
}

/// Rows of cells, perhaps ragged, that were cut from `text`.
#[derive(Default)]
pub(super) struct Rows<'a> {
    pub text: &'a str,
    pub cells: Vec<Cell>,
    ends: Vec<u32>,
    pub marking: Marking,
    /// The size that the form itself gives, as JSON does.
    pub stated_size: Option<Size>,
    pub is_packed: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Rows<'a> {
        Rows { text, ..Rows::default() }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn written(&self) -> usize {
        written(&self.cells).count()
    }

    /// Whether there is one row, or one cell in each.
    pub fn is_line(&self) -> bool {
        self.len() == 1 || self.iter().all(|row| written(row).count() == 1)
    }

    pub fn row(&self, index: usize) -> &[Cell] {
        let start = index.checked_sub(1).map_or(0, |above| self.ends[above]);
        &self.cells[start as usize..self.ends[index] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Cell]> + Clone {
        (0..self.len()).map(|index| self.row(index))
    }

    pub fn push(&mut self, value: u32, at: usize) -> Result<(), FaultAt> {
        if self.cells.len() > Size::MAX_CELLS {
            return Err(Fault::TooManyCells.into());
        }
        self.cells.push(Cell::new(value, at));
        Ok(())
    }

    /// Closes the row in hand, and forgets it if nothing was written in it.
    pub fn end_row(&mut self) {
        let start = self.ends.last().map_or(0, |&end| end as usize);
        if self.cells[start..].iter().all(Cell::is_empty) {
            self.cells.truncate(start);
        } else {
            self.ends.push(self.cells.len() as u32);
        }
    }

    pub fn remove_first_row(&mut self) {
        let removed = self.ends.remove(0);
        self.cells.drain(..removed as usize);
        self.ends.iter_mut().for_each(|end| *end -= removed);
    }

    /// Makes one flat list of all the rows.
    pub fn flatten(&mut self) {
        self.ends.drain(..self.len().saturating_sub(1));
        self.marking = Marking::None;
    }

    /// Adds the rows of `part`, a slice of the text. They end in `/`, `;` or a new line.
    pub fn add_rows(&mut self, part: &str) -> Result<(), FaultAt> {
        // Between single cells, a semicolon is a spreadsheet's comma.
        let has_several =
            |piece: &str| piece.split(parts_cells).filter(is_written).nth(1).is_some();
        let mut lines = part.split(['\n', '\r', '/']);
        let semicolons = lines.any(|line| line.contains(';') && line.split(';').any(has_several));
        let trimmed = part.trim_matches(is_padding);
        // Fortran writes a list between two slashes.
        if trimmed.contains('/') && !trimmed.starts_with('/') {
            self.marking = if trimmed.ends_with('/') { Marking::Rows } else { Marking::Slashes };
        }
        for row in part.split(|c| LINE_ENDS.contains(&c) || c == '/' || (c == ';' && semicolons)) {
            let boxed = row.trim().strip_prefix(BARS).and_then(|row| row.strip_suffix(BARS));
            if boxed.is_some() {
                self.marking = Marking::Rows;
            }
            match boxed {
                Some(inside) if inside.trim().is_empty() && inside.contains(' ') => {
                    self.push(BLANK, offset(self.text, inside))?
                }
                _ => self.add_cells(boxed.unwrap_or(row))?,
            }
            self.end_row();
        }
        Ok(())
    }

    /// Adds the cells of `part`, a slice of the text, to the row in hand.
    pub fn add_cells(&mut self, part: &str) -> Result<(), FaultAt> {
        let spaced_hyphens = part.matches(" - ").nth(1).is_some();
        for field in part.split(is_separator) {
            let before = self.cells.len();
            for word in field.split(is_padding).filter(is_written) {
                if !(spaced_hyphens && word == "-") {
                    self.add_word(word)?;
                }
            }
            if self.cells.len() == before {
                self.push(Cell::EMPTY, offset(self.text, field))?;
            }
        }
        Ok(())
    }

    /// Adds the cell, or the cells with hyphens between them, of a slice of the text.
    pub fn add_word(&mut self, word: &str) -> Result<(), FaultAt> {
        if let Some(value) = value(word) {
            return self.push(value, offset(self.text, word));
        }
        let negative = word.strip_prefix('-').is_some_and(|rest| !rest.contains('-'));
        for piece in word.splitn(if negative { 1 } else { usize::MAX }, '-') {
            let at = offset(self.text, piece);
            let value = match piece.len() {
                0 => Some(Cell::EMPTY),
                1 => piece.chars().find_map(packed_value),
                _ => value(piece),
            };
            self.push(value.ok_or_else(|| Fault::NotATile(excerpt(piece)).at(at))?, at)?;
        }
        Ok(())
    }
}

/// Whether two of these in a row have an empty cell between them.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '\t' | '，') || BARS.contains(&c)
}

pub(super) fn parts_cells(c: char) -> bool {
    is_separator(c) || is_padding(c)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| parts_cells(c) || c == '/').filter(is_written)
}

pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| parts_cells(c) || "/[](){}".contains(c)).filter(is_written)
}

pub(super) fn is_written(word: &&str) -> bool {
    !word.is_empty()
}

fn is_blank_mark(c: char) -> bool {
    BLANK_MARKS.contains(c)
}

/// The tile that one character names, as a hexadecimal digit or a mark for the blank.
pub(super) fn packed_value(c: char) -> Option<u32> {
    c.to_digit(16).or(is_blank_mark(c).then_some(BLANK))
}

/// Whether this is a word of some language, and neither a tile nor a packed row.
pub(super) fn is_word(field: &str) -> bool {
    let is_packed = field.len() >= 4 && field.chars().all(|c| packed_value(c).is_some());
    field.contains(char::is_alphabetic) && value(field).is_none() && !is_packed
}

/// The tile that a word names, with 0 for the blank.
pub(super) fn value(word: &str) -> Option<u32> {
    if word.starts_with(char::is_numeric) {
        return word.parse().ok().or_else(|| respelt(word)).filter(|&value| value != Cell::EMPTY);
    }
    let mark = word.chars().next().filter(|&c| is_blank_mark(c));
    let is_blank = mark.is_some_and(|mark| word.chars().all(|c| c == mark))
        || BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word));
    is_blank.then_some(BLANK)
}

/// A whole number as spreadsheets, numpy and East Asian keyboards write it: `7.0`, `1.2e+01`, `７`.
fn respelt(word: &str) -> Option<u32> {
    let narrow = |c: char| match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    };
    // Without its sign, an exponent could be a packed row such as `12e3`.
    let could_be_packed = word.contains(['e', 'E']) && !word.contains('+');
    let number: f64 = word.chars().map(narrow).collect::<String>().parse().ok()?;
    (!could_be_packed && number == f64::from(number as u32)).then_some(number as u32)
}
