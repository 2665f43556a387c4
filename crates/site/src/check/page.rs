//! What one built file holds, and what is wrong with it taken alone.

use std::collections::HashSet;

use anyhow::Result;
use scraper::{ElementRef, Html};

use super::links::Link;
use super::offered;
use crate::select::all;

#[derive(Default)]
pub struct Page {
    pub ids: HashSet<String>,
    pub links: Vec<Link>,
    pub faults: Vec<String>,
    pub words: usize,
    pub offered: Vec<String>,
}

/// What a piece of text stands inside.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Prose,
    Code,
    Formula,
}

impl Page {
    pub fn html(name: &str, text: &str) -> Result<Page> {
        let (mut page, document) = (Page::default(), Html::parse_document(text));
        page.visit(document.root_element(), Within::Prose);
        let mains = all(document.root_element(), "main").into_iter();
        page.words = mains.map(prose).map(|text| text.split_whitespace().count()).sum();
        page.offered = offered::in_page(name, &document)?;
        Ok(page)
    }

    pub fn stylesheet(text: &str) -> Page {
        Page { links: Link::in_css(text), ..Page::default() }
    }

    fn visit(&mut self, element: ElementRef, outer: Within) {
        let tag = element.value().name();
        let has_class = |name| element.value().classes().any(|class| class == name);
        let text = || element.text().collect::<String>();
        self.links.extend(Link::in_element(element.value()));
        if let Some(id) = element.attr("id")
            && !self.ids.insert(id.to_owned())
        {
            self.faults.push(format!("duplicate id \"{id}\""));
        }

        let within = match tag {
            "script" | "noscript" => return,
            "style" => return self.links.extend(Link::in_css(&text())),
            "em" | "strong" | "td" | "p" if outer == Within::Formula => {
                return self.fault("Markdown has read part of a formula", &text());
            }
            _ if has_class("katex-error") => return self.fault("broken formula", &text()),
            "pre" if element.child_elements().next().is_some() && text().trim().is_empty() => {
                return self.faults.push("empty code block; is an anchor missing?".to_owned());
            }
            "pre" | "code" | "textarea" => Within::Code,
            _ if has_class("katex") => Within::Formula,
            _ => outer,
        };
        for child in element.children() {
            match (ElementRef::wrap(child), child.value().as_text()) {
                (Some(inner), _) => self.visit(inner, within),
                (_, Some(text)) => self.read(text, within),
                _ => {}
            }
        }
    }

    fn read(&mut self, text: &str, within: Within) {
        if let Some(at) = text.find("{{#") {
            self.fault("unexpanded directive", &text[at..]);
        }
        if within != Within::Prose {
            return;
        }
        if text.lines().any(|line| line.starts_with(":::")) {
            self.fault("unexpanded block", text);
        }
        // KaTeX leaves a formula that it cannot read as it was, dollars and all.
        let is_price = |after: &str| after.starts_with(|next: char| next.is_ascii_digit());
        if let Some(at) = text.find('$')
            && !text.split('$').skip(1).all(is_price)
        {
            self.fault("broken formula", &text[text.floor_char_boundary(at.saturating_sub(20))..]);
        }
    }

    fn fault(&mut self, what: &str, near: &str) {
        let near = near.split_whitespace().collect::<Vec<_>>().join(" ");
        self.faults.push(format!("{what}: {near:.70}"));
    }
}

/// The text without its programs and pictures, and with one word for each formula.
fn prose(element: ElementRef) -> String {
    if element.value().classes().any(|class| class == "katex") {
        return "formula".to_owned();
    }
    if matches!(element.value().name(), "pre" | "svg" | "script" | "style") {
        return String::new();
    }
    let texts = element.children().map(|child| match ElementRef::wrap(child) {
        Some(inner) => prose(inner),
        None => child.value().as_text().map(|text| text.to_string()).unwrap_or_default(),
    });
    texts.collect()
}
