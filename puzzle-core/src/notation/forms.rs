//! Stage 2: chooses the form that a board is written in, and cuts it into rows of cells.

use super::cells::{Rows, has_blank, is_square, packed_value, words};
use super::clean::Cleaned;
use super::error::{Fault, FaultAt};
use super::json::Members;
use super::text::{self, is_padding, offset};
use super::{code, latex};
use crate::{BLANK, Size};

pub(super) fn cut_into_rows<'a>(cleaned: &'a Cleaned) -> Result<Rows<'a>, FaultAt> {
    let (text, data) = (cleaned.original, &*cleaned.data);
    if let Some((height, width, list)) = json(cleaned.body) {
        sized_list(text, list, Size::new(height, width)?)
    } else if let Some((height, width, rest)) = tatham(cleaned.body) {
        let list = rest.strip_prefix(':').ok_or(Fault::Seed.at(offset(text, rest)))?;
        sized_list(text, text::uncommented(list), Size::new(height, width)?)
    } else if latex::is_latex(data) {
        latex::rows(data)
    } else if cleaned.is_code {
        code::rows(data)
    } else if let Some(words) = packed_words(data) {
        packed(data, &words)
    } else {
        let mut rows = Rows::new(data);
        rows.add_rows(data)?;
        Ok(rows)
    }
}

/// The height, the width and the tiles in the object that the command line prints for a board.
fn json(text: &str) -> Option<(usize, usize, &str)> {
    let members = Members::of(text);
    Some((members.number("rows")?, members.number("cols")?, members.list("tiles")?))
}

/// The height, the width and the rest of a game ID or a seed from Simon Tatham's Fifteen.
/// Both give the width first: `4x2:7,1,6,4,2,3,0,5` and `4x2#123`.
fn tatham(text: &str) -> Option<(usize, usize, &str)> {
    let text = text.trim_matches(is_padding);
    let (sides, rest) = text.split_at(text.find([':', '#'])?);
    let (width, height) = sides.split_once('x')?;
    let has_rows = text::uncommented(rest).trim_end().contains(['\n', '\r', '/']);
    (!has_rows).then_some((height.parse().ok()?, width.parse().ok()?, rest))
}

fn sized_list<'a>(text: &'a str, list: &str, size: Size) -> Result<Rows<'a>, FaultAt> {
    let mut rows = Rows::new(text);
    rows.stated_size = Some(size);
    rows.add_cells(list)?;
    rows.end_row();
    Ok(rows)
}

/// The words of a board with one character to a cell: `0xfe169b4c0a73d852` or `123/456/78_`.
fn packed_words(text: &str) -> Option<Vec<&str>> {
    const MOST: usize = 16;
    let mut words: Vec<&str> = words(text).take(MOST).collect();
    if let [word] = &mut words[..] {
        *word = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or(word);
    }
    let width = words.first()?.chars().count();
    let chars = || words.iter().flat_map(|word| word.chars());
    let is_packed = (4..=MOST).contains(&(width * words.len()))
        && words.iter().all(|word| word.chars().count() == width)
        && chars().all(|c| packed_value(c).is_some())
        && !words.iter().any(|word| word.starts_with("00") || word.matches('-').count() > 1)
        && match width {
            1 => false,
            2 => chars().all(|c| chars().filter(|&other| other == c).count() == 1),
            _ => true,
        };
    is_packed.then_some(words)
}

fn packed<'a>(text: &'a str, words: &[&str]) -> Result<Rows<'a>, FaultAt> {
    let mut rows = Rows::new(text);
    rows.is_packed = true;
    for word in words {
        for (at, c) in word.char_indices() {
            rows.push(packed_value(c).unwrap_or(BLANK), offset(text, word) + at)?;
        }
        rows.end_row();
    }
    if words.len() == 1 && is_square(rows.written() + 1) && !has_blank(&rows.cells) {
        return Err(Fault::LostZero.at(offset(text, words[0])));
    }
    Ok(rows)
}
