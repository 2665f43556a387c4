//! Lists as programs write them: `[[1, 2], [3, 0]]`, `np.array([...])`, `int b[2][2] = {...};`.

use super::cells::{Marking, Rows, is_square, is_written, parts_cells, value};
use super::error::{Fault, FaultAt, MAX_NESTING};
use super::text::{CLOSING, LINE_ENDS, OPENING, offset};
use crate::{BLANK, Size};

pub(super) fn rows(text: &str) -> Result<Rows<'_>, FaultAt> {
    let mut rows = Rows::new(text);
    let (mut lists, mut only, mut last_end) = (0, None, 0);
    each_list(text, |inside, depth| {
        let at = offset(text, inside);
        let between = &text[last_end..at];
        // One number may come before the board, to number it; a name may have any in it.
        if lists > 0 || !between.contains(char::is_alphabetic) {
            no_number_in(text, between, usize::from(lists == 0))?;
        }
        let boxed_cell = depth <= 1 && words(inside).nth(1).is_none();
        if !boxed_cell || between.contains(LINE_ENDS) {
            rows.end_row();
        }
        (lists, last_end) = (lists + 1, at + inside.len());
        only = (lists == 1 && !is_only_row(text, inside, depth)).then_some(inside);
        if depth > 1 {
            rows.marking = Marking::Rows;
        }
        match words(inside).next() {
            None => rows.push(BLANK, at),
            Some(_) if only.is_some() && inside.contains('/') => Ok(()),
            Some(_) => rows.add_cells(inside),
        }
    })?;
    rows.end_row();
    nothing_left_in(text, &text[last_end..])?;
    only.map_or(Ok(rows), |inside| single_list(text, inside))
}

/// Whether a list stands alone in brackets of its own kind, as the one row of `[[1, 2, 0]]`.
fn is_only_row(text: &str, inside: &str, depth: usize) -> bool {
    let start = offset(text, inside);
    let (opening, end) = (&text[start - 1..start], start + inside.len());
    let after = text[end + 1..].trim_start_matches(|c: char| c.is_whitespace() || c == ',');
    depth > 1 && text[..start - 1].trim_end().ends_with(opening) && after.starts_with(CLOSING)
}

/// A single list may be laid out in rows, or merely wrapped.
fn single_list<'a>(text: &'a str, inside: &str) -> Result<Rows<'a>, FaultAt> {
    let mut rows = Rows::new(text);
    rows.add_rows(inside)?;
    // OCaml's bars are brackets.
    if !inside.contains('/') {
        rows.marking = Marking::None;
    }
    if !inside.contains(['/', ';']) && is_square(rows.written()) {
        rows.flatten();
    }
    Ok(rows)
}

/// Gives `found` the inside of each pair of brackets that holds no others, and how many brackets
/// are round it, those of a function call left out.
fn each_list<'a>(
    text: &'a str,
    mut found: impl FnMut(&'a str, usize) -> Result<(), FaultAt>,
) -> Result<(), FaultAt> {
    struct Open {
        at: usize,
        bracket: char,
        after_name: bool,
    }
    let mut open: Vec<Open> = Vec::new();
    let (mut innermost, mut after_name, mut lists) = (false, false, 0);
    for (at, c) in text.char_indices() {
        let mut ends_name = c.is_alphanumeric() || c == '_';
        if OPENING.contains(&c) {
            if open.len() == MAX_NESTING {
                return Err(Fault::TooDeep.at(at));
            }
            open.push(Open { at, bracket: c, after_name });
            innermost = true;
        } else if let Some(kind) = CLOSING.iter().position(|&closing| closing == c) {
            let depth = open.iter().filter(|o| !(o.after_name && o.bracket == '(')).count();
            let partner = open.pop().filter(|open| open.bracket == OPENING[kind]);
            let partner = partner.ok_or(Fault::Unmatched(c).at(at))?;
            let inside = &text[partner.at + 1..at];
            // The brackets of `int[3][3]`, `.copy()` or `.reshape(2, 3)` belong to the name before them.
            ends_name = text[..partner.at].ends_with(".reshape")
                || text[..partner.at].ends_with(".reshape(")
                || (partner.after_name && !inside.contains('/') && words(inside).nth(1).is_none());
            if std::mem::take(&mut innermost) && !ends_name && !is_array_type(inside) {
                lists += 1;
                if lists > Size::MAX_CELLS {
                    return Err(Fault::TooManyCells.into());
                }
                found(inside, depth)?;
            }
        }
        after_name = ends_name;
    }
    open.pop().map_or(Ok(()), |open| Err(Fault::Unmatched(open.bracket).at(open.at)))
}

/// Rust's `[u8; 9]`.
fn is_array_type(inside: &str) -> bool {
    inside.split_once(';').is_some_and(|(element, length)| {
        let is_name =
            element.trim().starts_with(char::is_alphabetic) && value(element.trim()).is_none();
        is_name && words(element).count() == 1 && words(length).count() == 1
    })
}

fn words(part: &str) -> impl Iterator<Item = &str> {
    part.split(|c| parts_cells(c) || OPENING.contains(&c) || CLOSING.contains(&c))
        .filter(is_written)
}

/// After the last list there may be punctuation, and numbers that have names.
fn nothing_left_in(text: &str, part: &str) -> Result<(), FaultAt> {
    let mut is_named = false;
    for word in words(part.split(".reshape").next().unwrap_or(part)) {
        if !is_named && word.starts_with(char::is_numeric) && value(word).is_some() {
            return Err(Fault::OutsideRows.at(offset(text, word)));
        }
        is_named = word.ends_with([':', '=']);
    }
    Ok(())
}

fn no_number_in(text: &str, part: &str, allowed: usize) -> Result<(), FaultAt> {
    match words(part).filter(|word| value(word).is_some()).nth(allowed) {
        Some(stray) => Err(Fault::OutsideRows.at(offset(text, stray))),
        None => Ok(()),
    }
}
