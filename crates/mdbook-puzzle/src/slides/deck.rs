//! One lecture, as it was written: parts that hold slides, each with its minutes and its notes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::page::Page;
use crate::syntax::{self, Block, Node, first_word};

pub const LECTURE_MINUTES: f64 = 50.0;

pub fn read(root: &Path, name: &str) -> Result<Page> {
    let text_of = |name: &str| {
        let path = format!("book/slides/{name}.md");
        fs::read_to_string(root.join(&path)).with_context(|| format!("could not read {path}"))
    };
    parse(name, &text_of(name)?, text_of).with_context(|| format!("in slides/{name}.md"))
}

/// `text_of` gives the text of another deck.
fn parse(name: &str, text: &str, text_of: impl Fn(&str) -> Result<String>) -> Result<Page> {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let title = first.trim().strip_prefix("# ").context("a deck starts with its # title")?.into();
    let mut nodes = syntax::parse(&format!("\n{rest}"))?;
    for part in &mut nodes {
        let Node::Block(part) = part else { continue };
        for node in &mut part.children {
            if let Node::Block(slide) = node
                && slide.kind == "again"
            {
                *slide = again(slide, &text_of)?;
            }
        }
    }
    let deck = Page { topic: name.into(), title, number: None, nodes, wanted: true };

    let mut total = 0.0;
    for slide in deck.blocks("part").into_iter().flat_map(children) {
        total += minutes(slide)?;
        slide.child("notes").with_context(|| format!("line {}", slide.line))?;
    }
    ensure!(total == LECTURE_MINUTES, "the slides take {total} minutes, not {LECTURE_MINUTES}");
    ensure!(deck.arguments("build").len() <= 1, "the room builds one proof in a lecture");
    homework(&deck)?;
    Ok(deck)
}

pub fn homework(deck: &Page) -> Result<&Block> {
    match deck.blocks("homework")[..] {
        [homework] => Ok(homework),
        _ => bail!("a deck needs one homework block, which sets reading and exercises"),
    }
}

/// For `again MINUTES DECK TITLE`, that deck's slide with these minutes.
fn again(wanted: &Block, text_of: impl Fn(&str) -> Result<String>) -> Result<Block> {
    let (deck, title) = first_word(wanted.title());
    let nodes = syntax::parse(&text_of(deck)?)?;
    let mut slides = syntax::blocks(&nodes).into_iter().filter(|block| block.kind != "part");
    let slide = slides.find(|slide| slide.title() == title);
    let slide = slide.with_context(|| format!("{deck} has no slide called {title}"))?;
    Ok(Block { heading: format!("{} {title}", wanted.id()), ..slide.clone() })
}

/// The blocks directly inside one.
pub fn children(block: &Block) -> impl Iterator<Item = &Block> {
    block.children.iter().filter_map(|node| match node {
        Node::Block(block) => Some(block),
        Node::Text(_) => None,
    })
}

pub fn minutes(slide: &Block) -> Result<f64> {
    slide
        .id()
        .parse()
        .with_context(|| format!("line {}: a slide starts with its minutes", slide.line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deck_fills_its_lecture_and_has_notes_and_homework() {
        let slide = |heading: &str| format!("::: {heading}\n::: notes\nSay.\n:::\n:::\n");
        let fault = |slides: &[String]| {
            let text = format!("# D\n::: part P\n{}:::", slides.concat());
            let deck = parse("d", &text, |_| Ok(slide("slide 1 Shared")));
            deck.err().map(|error| format!("{error:#}")).unwrap_or_default()
        };
        assert_eq!(fault(&[slide("slide 49.5 A"), slide("homework 0.5")]), "");
        assert_eq!(fault(&[slide("again 49 other Shared"), slide("homework 1")]), "");
        assert!(fault(&[slide("again 49 other Absent")]).contains("no slide called Absent"));
        assert!(fault(&[slide("slide 39 A"), slide("homework 1")]).contains("40 minutes, not 50"));
        assert!(fault(&[slide("slide 50 A")]).contains("needs one homework block"));
        assert!(fault(&[slide("slide A")]).contains("starts with its minutes"));
        assert!(fault(&["::: homework 50\n:::\n".to_owned()]).contains("has no notes"));
    }
}
