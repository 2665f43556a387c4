//! The lectures in `book/slides`, as Markdown for a second run of mdBook, and as plans for the guide.

mod borrowed;
mod deck;
mod plan;
mod render;
mod syllabus;
mod tutorial;

use std::fs;

use anyhow::{Context, Result};

use crate::edition::unlink;
use crate::scope::{Course, Scope};
pub use borrowed::{live, room_proof, show};
pub use plan::plan;

/// Writes every deck and its tutorial's sheets to `target/slides/src`, with a page that lists the
/// decks in the guide's order.
pub fn write(course: &Course) -> Result<()> {
    let folder = course.root.join("target/slides/src");
    fs::create_dir_all(&folder)?;
    let (mut decks, mut summary) = (String::new(), "- [Lectures](index.md)\n".to_owned());
    for name in names(course) {
        let deck = deck::read(&course.root, name)?;
        if plan::needs_more_chapters(course, &deck)? {
            continue;
        }
        let (scope, title) = (Scope { course, page: &deck }, &deck.title);
        let context = || format!("in slides/{name}.md");
        let mut pages = vec![(name.to_owned(), render::deck(scope).with_context(context)?)];
        pages.extend(tutorial::sheets(scope).with_context(context)?);
        for (page, text) in pages {
            let text = from_subfolder(course, unlink(&text, &course.left_out));
            fs::write(folder.join(format!("{page}.md")), text)?;
            summary += &format!("- [{title}]({page}.md)\n");
        }
        decks += &format!("- <a href=\"{name}.html\">{title}</a>\n");
    }
    decks += "\nThe [instructor's guide](../instructors.md) puts these in order.";
    fs::write(folder.join("index.md"), render::presented(&render::cover("Lectures", &decks)))?;
    Ok(fs::write(folder.join("SUMMARY.md"), summary)?)
}

fn names(course: &Course) -> Vec<&str> {
    let mut names = Vec::new();
    let plans = course.pages.iter().flat_map(|page| page.arguments("lecture"));
    for name in plans.flat_map(str::split_whitespace) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// The book's pages are one folder up from the slides.
fn from_subfolder(course: &Course, text: String) -> String {
    let topics = course.pages.iter().map(|page| &page.topic);
    topics.fold(text, |text, topic| {
        text.replace(&format!("]({topic}.md"), &format!("](../{topic}.md"))
    })
}
