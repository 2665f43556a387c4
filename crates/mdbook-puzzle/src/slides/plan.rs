//! Decks as tables in the instructor's guide, so that the two cannot disagree.

use anyhow::Result;

use super::deck::{self, LECTURE_MINUTES, children, minutes};
use super::syllabus;
use crate::html::{div, head};
use crate::index::explorable_anchor;
use crate::page::Page;
use crate::scope::{Course, Scope};
use crate::syntax::{self, Block, first_word};

/// The lectures of one course, in order.
pub fn plan(course: &Course, names: &str) -> Result<String> {
    let decks = names.split_whitespace().map(|name| deck::read(&course.root, name));
    let decks: Vec<Page> = decks.collect::<Result<_>>()?;
    syllabus::check(&course.pages, decks.iter())?;
    decks.iter().map(|deck| week(course, deck)).collect()
}

fn week(course: &Course, deck: &Page) -> Result<String> {
    if needs_more_chapters(course, deck)? {
        let title = &deck.title;
        return Ok(format!("\n*{title}* needs chapters that this edition leaves out.\n"));
    }
    let mut table = "| Minutes | What | With |\n|--:|:--|:--|\n".to_owned();
    for part in deck.blocks("part") {
        let total: f64 = children(part).map(minutes).sum::<Result<_>>()?;
        table +=
            &format!("| {total} | {} | {} |\n", part.heading, materials(course, part)?.join(", "));
    }
    let homework = Scope { course, page: deck }.nodes(&deck::homework(deck)?.children)?;
    let link = |ending: &str, text: &str| {
        format!("<a href=\"slides/{}{ending}.html\">{text}</a>", deck.topic)
    };
    let mut content = head(&link("", "Slides"), &deck.title, &format!("{LECTURE_MINUTES} minutes"));
    content += &(table + &div("homework", &homework));
    if !deck.blocks("tutorial").is_empty() {
        let (students, assistant) =
            (link("-tutorial", "the students' sheet"), link("-assistant", "the assistant's"));
        content += &format!("**Tutorial:** {students}, and {assistant}.");
    }
    Ok(div("lecture", &content))
}

/// Whether the deck borrows from a chapter that the edition leaves out.
pub fn needs_more_chapters(course: &Course, deck: &Page) -> Result<bool> {
    let shown = deck.arguments("show").into_iter().map(|id| id.trim_start_matches("proof ").into());
    let live = deck.arguments("live").into_iter().map(|live| explorable_anchor(first_word(live).0));
    let stepped = deck.blocks("steps").into_iter().map(|steps| steps.title().into());
    let built = deck.arguments("build").into_iter().map(|build| first_word(build).0.into());
    for anchor in shown.chain(live).chain(stepped).chain(built) {
        if course.left_out.contains(&course.target(&anchor)?.page) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Links to the proofs that a part steps through, and to the scripts of its explorables.
fn materials(course: &Course, part: &Block) -> Result<Vec<String>> {
    let mut links = Vec::new();
    for slide in children(part) {
        if slide.kind == "steps" {
            links.push(course.target(slide.title())?.link());
        }
        for build in syntax::arguments(&slide.children, "build") {
            links.push(course.target(first_word(build).0)?.link());
        }
        for live in syntax::arguments(&slide.children, "live") {
            let kind = first_word(live).0;
            let title = &course.target(&explorable_anchor(kind))?.label;
            let link = format!("[{title}](demonstrations.md#demo-{kind})");
            if !links.contains(&link) {
                links.push(link);
            }
        }
    }
    Ok(links)
}
