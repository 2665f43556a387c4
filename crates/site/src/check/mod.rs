//! The faults that mdBook and KaTeX let through with a successful exit.

mod dollars;
mod links;
mod offered;
mod page;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use xtask::files::{files_under, url_path};

use links::Anchors;
use page::Page;

/// The most prose that a page may ask of one sitting.
const MOST_WORDS: usize = 6500;

/// Fails with a list of everything wrong in the Markdown under `book` and the `site` built from them.
///
/// Each line of `released` names something that the site must still offer. A `draft` holds only the
/// chapters named, so it is spared that, and its links may lead nowhere.
pub fn check(book: &Path, site: &Path, released: &str, draft: Option<&[String]>) -> Result<()> {
    let mut faults = Vec::new();
    for file in files_under(book) {
        let name = url_path(&file, book);
        let Some(page) = name.strip_suffix("/text.md").or(name.strip_suffix(".md")) else {
            continue;
        };
        let topic = page.rsplit('/').next().unwrap_or(page);
        if draft.is_none_or(|topics| topics.iter().any(|wanted| wanted == topic)) {
            faults.extend(dollars::first_stray(&fs::read_to_string(file)?).map(|line| {
                format!("{name}:{line}: stray dollar sign; write \\$ unless it opens a formula")
            }));
        }
    }

    let pages = read_pages(site)?;
    let anchors: Anchors =
        pages.iter().map(|(name, page)| (name.clone(), page.ids.clone())).collect();
    let faults_of = |(name, page): (&String, &Page)| {
        let links =
            page.links.iter().filter_map(|link| link.fault(name, &anchors, draft.is_some()));
        let is_long = page.words > MOST_WORDS && name != "print.html";
        let length = is_long.then(|| format!("{} words of prose, over {MOST_WORDS}", page.words));
        let all = page.faults.iter().cloned().chain(links).chain(length);
        all.map(|fault| format!("{name}: {fault}")).collect::<Vec<_>>()
    };
    faults.extend(pages.iter().filter(|(name, _)| *name != "print.html").flat_map(faults_of));
    // The print page repeats every other, faults and all.
    if faults.is_empty() {
        faults.extend(pages.get_key_value("print.html").into_iter().flat_map(faults_of));
    }
    if draft.is_none() {
        let offered = offered(&pages);
        let gone = released.lines().filter(|line| !offered.contains(*line));
        faults.extend(gone.map(|line| format!("released, and now gone: {line}")));
    }
    faults.dedup();
    ensure!(faults.is_empty(), "the book has faults:\n  {}", faults.join("\n  "));
    Ok(())
}

pub fn read_pages(site: &Path) -> Result<BTreeMap<String, Page>> {
    let mut pages = BTreeMap::new();
    for file in files_under(site) {
        let name = url_path(&file, site);
        let page = match file.extension().and_then(|extension| extension.to_str()) {
            Some("ipynb") => Page { offered: vec![name.clone()], ..Page::default() },
            // rustdoc checks its own pages. The book may link to them, but not to their anchors.
            // They come and go with its items, so they are not promised.
            _ if name.starts_with("api/") => Page::default(),
            Some("html") => Page::html(&name, &fs::read_to_string(&file)?)?,
            Some("css") => Page::stylesheet(&fs::read_to_string(&file)?),
            _ => Page::default(),
        };
        pages.insert(name, page);
    }
    Ok(pages)
}

pub fn offered(pages: &BTreeMap<String, Page>) -> BTreeSet<&str> {
    pages.values().flat_map(|page| &page.offered).map(String::as_str).collect()
}

#[cfg(test)]
mod tests;
