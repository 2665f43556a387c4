//! Building the site.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use course_formats::notebook::Notebook;
use xtask::files::{copy_folder, files_under, url_path, write};
use xtask::places::{draft, root, target};
use xtask::process::{Run, cargo, step};
use xtask::tools::mdbook;

use crate::archive;
use crate::edition::{self, Edition};

pub const STARTER: &str = "fifteen-starter.zip";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    edition: Edition,
    /// Copy the site to this folder, which is new, empty, or from an earlier build
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// `cargo xtask build`.
pub fn run(Options { edition, out }: &Options) -> Result<()> {
    let Some(out) = out else { return build_edition(edition) };
    ensure!(!std::path::absolute(out)?.starts_with(edition.site()), "that is where it is built");
    edition::earlier_build(out)?;
    build_edition(edition)?;
    edition::deliver(&edition.site(), out)?;
    step(format_args!("Its copy is at {}", out.join("index.html").display()));
    Ok(())
}

/// Builds the whole site and checks it.
pub fn build() -> Result<()> {
    build_edition(&Edition::default())
}

pub fn build_edition(edition: &Edition) -> Result<()> {
    let (site, mut chapters) = (&edition.site(), mdbook()?);
    step("Building the book");
    edition.ask(&mut chapters);
    chapters.args(["build", "--dest-dir"]).arg(site).run()?;
    if !edition.student {
        add_slides(site)?;
    }
    site_step("finish").arg(site).run()?;
    add_api_documentation(site)?;
    add_notebooks(site, edition)?;
    let starter = archive::sources_in("assignment/starter/")?;
    archive::zip(&site.join(STARTER), &archive::within("fifteen-starter", starter))?;
    // Only the whole site must offer all that was released.
    let check = if edition.is_whole() { "check" } else { "check-edition" };
    site_step(check).args([&root().join("book"), site]).read()?;
    step(format_args!("The book is at {}", site.join("index.html").display()));
    Ok(())
}

/// Fails with a list of what is wrong in a built site.
pub fn check(chapters: &Path, site: &Path) -> Result<()> {
    site_step("check").args([chapters, site]).read().map(drop)
}

/// One of the steps in `crates/site`.
pub fn site_step(name: &str) -> Command {
    let mut cargo = cargo();
    cargo.args(["run", "--quiet", "--bin=course-site", "--", name]);
    cargo
}

/// The run before has expanded the decks. Of what mdBook makes from them, only the pages are wanted.
fn add_slides(site: &Path) -> Result<()> {
    if draft().is_some_and(|topics| !topics.iter().any(|topic| topic == "slides")) {
        return Ok(());
    }
    mdbook()?.args(["build", "book/slides"]).run()?;
    let is_page = |name: &str| name.ends_with(".html") && name != "toc.html";
    copy_folder(&target("slides/html"), &site.join("slides"), is_page)
}

fn add_api_documentation(site: &Path) -> Result<()> {
    // In a folder of its own, or it would take in whatever else has been documented here.
    cargo()
        .args(["doc", "--quiet", "--no-deps", "--all-features", "--package=puzzle-core"])
        .arg("--target-dir")
        .arg(target("api"))
        .run()?;
    copy_folder(&target("api/doc"), &site.join("api"), |_| true)
}

/// Only the labs that the book offers, and not a student's copy that lies beside them.
fn add_notebooks(site: &Path, edition: &Edition) -> Result<()> {
    let offered = match draft() {
        Some(_) => fs::read_to_string(root().join("book/pages/downloads.md"))?,
        None => fs::read_to_string(site.join("downloads.html"))?,
    };
    for file in files_under(&root().join("notebooks")) {
        let name = url_path(&file, &root());
        if offered.contains(&format!("href=\"{name}\"")) {
            let lab = Notebook::read(&file)?;
            let lab = if edition.student { lab.without_solutions() } else { lab };
            let json = lab.to_json()?;
            write(&site.join(&name), &json)?;
            // For the page to put the student's edits in. From a disk it can load only scripts.
            write(
                &site.join(name).with_extension("js"),
                [&b"var fifteenNotebook = "[..], &json].concat(),
            )?;
        }
    }
    Ok(())
}
