//! Finds the title and the column headings above a board.

use super::cells::{fields, is_word, value};
use super::text::{self, CLOSING, LINE_ENDS, OPENING, is_rule, offset};

/// How many lines of title and column headings may stand above a board.
pub(super) const MAX_LINES: usize = 20;

/// Where the lines of words at the top end, if anything follows them.
pub(super) fn end(text: &str) -> usize {
    let lines: Vec<&str> = data_lines(text).take(MAX_LINES + 1).collect();
    let titles = lines.windows(2).take_while(|pair| is_title(pair[0], pair[1]));
    titles.last().map_or(0, |pair| offset(text, pair[1]))
}

fn is_title(line: &str, next: &str) -> bool {
    let words = fields(line).filter(|field| is_word(field)).count();
    let numbers = fields(line).filter(|field| value(field).is_some()).count();
    let is_mistyped_row = numbers > words && numbers + words >= fields(next).count();
    let is_tile = |field: &&str| field.len() <= 2 && field.parse::<u8>().is_ok();
    let leading_tiles = fields(line).take_while(is_tile).count();
    let is_row_with_remark = leading_tiles >= 2 && leading_tiles == fields(next).count();
    let is_labelled_row = text::label(line) > 0 && numbers > 3;
    let has_spreadsheet_error = line.contains('#');
    let opens_list = line.matches(OPENING).count() > line.matches(CLOSING).count();
    let is_row = is_mistyped_row || is_row_with_remark || is_labelled_row;
    words > 0 && !(is_row || has_spreadsheet_error || opens_list)
}

/// The lines that hold more than a rule or a `#` comment.
pub(super) fn data_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(LINE_ENDS).map(text::uncommented);
    lines.filter(|line| fields(line).next().is_some() && !is_rule(line))
}
