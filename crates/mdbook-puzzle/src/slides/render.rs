//! A deck as the sections that reveal.js shows.

use anyhow::{Context, Result, bail, ensure};
use course::proof::{ProofStep, Tone};
use puzzle_figures::svg::escape;

use super::borrowed::{clicks, find};
use super::deck::{children, minutes};
use crate::guided;
use crate::html::{div, element};
use crate::scope::Scope;
use crate::syntax::Block;

fn heading(title: &str) -> String {
    element("div", "class=\"slide-title\" role=\"heading\" aria-level=\"1\"", title)
}

pub fn deck(scope: Scope) -> Result<String> {
    let parts = scope.page.blocks("part");
    let outline: String = parts.iter().map(|part| format!("1. {}\n", part.heading)).collect();
    let mut text = cover(&scope.page.title, &outline);

    let mut clock = 0.0;
    for slide in parts.into_iter().flat_map(children) {
        let context = || format!("in the slide at line {}", slide.line);
        text += &one_slide(scope, slide, clock).with_context(context)?;
        clock += minutes(slide)?;
    }
    Ok(presented(&text))
}

pub fn cover(title: &str, outline: &str) -> String {
    let notes = "Page Down, or a clicker, goes on. S opens these notes, and F fills the screen.";
    section("slide-cover", &(heading(title) + outline), notes)
}

pub fn presented(sections: &str) -> String {
    // reveal.js's styles are for the screen: on paper a deck is a handout.
    let assets = "<link rel=\"stylesheet\" media=\"screen\" href=\"../assets/reveal.css\">\
                  <link rel=\"stylesheet\" href=\"../assets/slides.css\">\
                  <script defer src=\"../assets/slides.js\"></script>\
                  <script defer src=\"../assets/page.js\"></script>";
    element("main", "class=\"reveal\"", &div("slides", sections))
        + &element("div", "hidden", assets)
}

fn one_slide(scope: Scope, slide: &Block, start: f64) -> Result<String> {
    let minutes = minutes(slide)?;
    let script = scope.nodes(&slide.child("notes")?.children)?;
    let notes = format!("**Minute {start} to {}.**\n\n{script}", start + minutes);
    let title = match slide.kind.as_str() {
        "steps" => return steps(scope, slide.title(), &notes),
        "homework" => "Reading and exercises".to_owned(),
        "slide" => scope.text(slide.title())?,
        kind => bail!("a part holds slide, steps and homework blocks, and not {kind}"),
    };
    Ok(section("", &(heading(&title) + &scope.nodes(&slide.children)?), &notes))
}

fn section(class: &str, content: &str, notes: &str) -> String {
    let attributes = format!("class=\"slide {class}\"");
    element(
        "section",
        &attributes,
        &(content.to_owned() + &element("aside", "class=\"notes\"", notes)),
    )
}

/// A guided proof. Each click gives a step its picture, and the brief lines so far stay in view.
fn steps(scope: Scope, id: &str, notes: &str) -> Result<String> {
    let found = find(scope.course, |block| block.kind == "guided" && block.id() == id);
    let (chapter, block) = found.with_context(|| format!("no proof of {id} is guided"))?;
    let steps = guided::opening(&chapter.page.topic, block)?.steps;
    let (_, statement) = find(scope.course, |block| block.id() == id).context("no statement")?;
    let from = |beat: usize, class: &str, content: &str| {
        element("div", &format!("class=\"{class}\" data-from=\"{beat}\""), content)
    };

    let mut lines = String::new();
    for (name, line) in guided::marks(block).iter().filter(|(_, line)| !line.is_empty()) {
        let beat = steps.iter().position(|step| step.name == *name).context("no such step")?;
        lines += &from(beat, "slide-line", &chapter.text(line)?);
    }
    ensure!(!lines.is_empty(), "the steps of {id} need brief lines, after their names");
    let mut scenes = String::new();
    for (beat, step) in steps.iter().enumerate() {
        let parts = [
            div("slide-picture", &step.picture),
            legend(step),
            div("slide-says", &escape(&step.says)),
        ];
        scenes += &from(beat, "slide-scene", &parts.concat());
    }
    let title = format!("Proof of {}: {}", scope.course.target(id)?.link(), statement.title());
    let content = heading(&title) + &div("slide-lines", &lines) + &div("slide-scenes", &scenes);
    Ok(section("slide-steps", &(content + &clicks(steps.len() - 1)), notes))
}

fn toned(text: &str, tone: Tone) -> String {
    match tone {
        Tone::Plain => text.to_owned(),
        Tone::Mark => format!("<span data-tone=\"mark\">{text}</span>"),
        Tone::Alt => format!("<span data-tone=\"alt\">{text}</span>"),
    }
}

fn legend(step: &ProofStep) -> String {
    let entries = step.symbols.iter().map(|symbol| {
        let letter = toned(&format!("${}$", symbol.tex), symbol.tone);
        format!("<span>{letter} = {}</span>", escape(&symbol.value))
    });
    div("slide-legend", &entries.collect::<Vec<_>>().join(" "))
}
