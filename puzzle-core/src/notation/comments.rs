//! The comments and punctuation of common languages, apart from `#`.
//!
//! Some of these marks also end a row or stand for the blank, so they count only before words.

use std::ops::Range;

use super::cells::{is_word, is_written, words};
use super::text::{LINE_ENDS, offset};

const BLOCKS: [(&str, &str); 3] = [("/*", "*/"), ("(*", "*)"), ("<!--", "-->")];

/// The text with its comments turned to spaces, so that every offset still holds, if it has any.
pub(super) fn removed(text: &str) -> Option<String> {
    let has_words = text.contains(char::is_alphabetic);
    if !has_words && !text.contains(['%', '!', '<']) && !text.contains("//") {
        return None;
    }
    let mut plain = text.to_owned();
    for (opening, closing) in BLOCKS {
        blank_out(&mut plain, blocks(text, opening, closing));
    }
    let line_comments = plain.split(LINE_ENDS).filter_map(|line| {
        let start = offset(&plain, line);
        Some(start + comment_start(line)?..start + line.len())
    });
    let line_comments = line_comments.collect();
    blank_out(&mut plain, line_comments);

    // A Lisp array, the rows of a string, HTML's plain text, and a tuple as a mathematician writes it.
    let marks = [
        ("#2A(", "   ("),
        ("#2a(", "   ("),
        ("\\n", " /"),
        ("<pre>", "     "),
        ("</pre>", "      "),
    ];
    for (mark, meaning) in marks {
        if plain.contains(mark) && !plain.contains('&') {
            plain = plain.replace(mark, meaning);
        }
    }
    if plain.trim().starts_with('<') && plain.trim().ends_with('>') {
        plain = plain.replace('<', "(").replace('>', ")");
    }
    (plain != text).then_some(plain)
}

fn blank_out(text: &mut String, parts: Vec<Range<usize>>) {
    for part in parts {
        let spaces = " ".repeat(part.len());
        text.replace_range(part, &spaces);
    }
}

/// The lines of each block comment, so that its line ends stay.
fn blocks(text: &str, opening: &str, closing: &str) -> Vec<Range<usize>> {
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(start) = text[from..].find(opening).map(|at| from + at) {
        let inside = start + opening.len();
        let Some(length) = text[inside..].find(closing) else { break };
        from = inside + length + closing.len();
        if words(&text[inside..inside + length]).any(is_prose) {
            let lines = text[start..from].split(LINE_ENDS);
            found.extend(lines.map(|line| offset(text, line)..offset(text, line) + line.len()));
        }
    }
    found
}

fn comment_start(line: &str) -> Option<usize> {
    let first_mark = line.len() - line.trim_start().len();
    let has_prose = words(line).any(is_prose);
    let start_of = |mark: &str| {
        // Only the last few are tried, as a long line may have millions.
        let places = line.rmatch_indices(mark).take(16).map(|(at, _)| at);
        places.filter(|&at| opens_comment(mark, &line[..at], &line[at..], at == first_mark)).min()
    };
    let marks: &[&str] =
        if has_prose { &["//", "%", "!", "--", ";", " ("] } else { &["//", "%", "!"] };
    marks.iter().filter_map(|mark| start_of(mark)).min()
}

fn opens_comment(mark: &str, before: &str, comment: &str, starts_line: bool) -> bool {
    let after = comment.trim_start_matches(|c| mark.contains(c));
    match mark {
        "%" => true,
        "!" => starts_line || before.ends_with(char::is_whitespace),
        " (" => {
            let is_last =
                after.trim_end().find(['(', '[', ')']) == after.trim_end().len().checked_sub(1);
            is_last && before.ends_with(char::is_numeric) && words(after).any(is_prose)
        }
        "//" => starts_line || words(after).any(is_prose),
        // More rows may follow these, as in `a = [1, 2]; b = [3, 0]`.
        _ => {
            let numbers = after.split(|c: char| !c.is_ascii_digit()).filter(is_written);
            words(after).next().is_some_and(is_prose) && (starts_line || numbers.count() <= 1)
        }
    }
}

/// One letter may be a tile.
fn is_prose(word: &str) -> bool {
    is_word(word) && word.chars().filter(|c| c.is_alphabetic()).count() > 1
}
