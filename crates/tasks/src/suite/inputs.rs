//! Which files each suite depends on, so that it can be skipped while they are unchanged.

use std::mem;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Result;
use xtask::files::{files_under, url_path, write};
use xtask::places::{assets, root, site, target};
use xtask::process::{Run, command};
use xtask::tools::{CHROMIUM, State};

use super::catalogue::Suite;

/// Whether a file can change the result. Every file can, unless it is ruled out here.
fn can_affect(suite: Suite, file: &str) -> bool {
    let is_in = |folders: &[&str]| folders.iter().any(|folder| file.starts_with(folder));
    let is_prose = file.ends_with(".md") && !file.ends_with("SUMMARY.md");
    let is_for_cargo = [".rs", ".toml", "SUMMARY.md"].iter().any(|end| file.ends_with(end));
    let is_for_the_page = is_in(&["book/", "tests/browser/"]) && !is_for_cargo;
    match suite {
        Suite::Lint => !is_prose && !file.ends_with(".ipynb"),
        Suite::Rust => !is_in(&["book/", "tests/browser/"]),
        Suite::Chapters => !is_prose && !is_for_the_page,
        Suite::Notebooks => !is_prose && !is_in(&["book/", "tests/browser/", "crates/fifteen/"]),
        Suite::Outside => !is_prose && !is_in(&["book/", "tests/browser/", "notebooks/"]),
        Suite::Crates => !is_prose && !is_in(&["book/", "tests/", "notebooks/"]),
        Suite::Book | Suite::Browser => !is_in(&["docs/", "README.md", "CHANGELOG.md"]),
        _ => true,
    }
}

pub fn of(suite: Suite) -> Result<Vec<PathBuf>> {
    let mut files: Vec<PathBuf> = ["", ".cargo", ".ci", ".github", ".gitattributes"]
        .iter()
        .flat_map(|top| files_under(&root().join(top)))
        .collect();
    files.retain(|file| !file.starts_with(assets()) && can_affect(suite, &url_path(file, &root())));
    files.push(versions()?);
    Ok(files)
}

/// What the tests of one page depend on: the page as it was built, what it loads, and the tests.
pub fn of_page(topic: &str) -> Result<Vec<PathBuf>> {
    let own = [format!("{topic}.html"), format!("assets/chapters/{topic}.js")];
    let mut files = files_under(&site());
    files.retain(|file| {
        let name = url_path(file, &site());
        let is_anothers = name.ends_with(".html") && name != "demonstrations.html"
            || ["assets/chapters/", "api/", "notebooks/"].iter().any(|top| name.starts_with(top));
        // These gather text from every page, and only the tests of the whole site use them.
        let is_gathered = ["searchindex", "previews.js"].iter().any(|word| name.contains(word));
        own.contains(&name) || !(is_anothers || is_gathered)
    });
    let tests =
        ["browser.spec.ts", "links.json"].map(|name| format!("book/chapters/{topic}/{name}"));
    let shared = [
        "tests/browser",
        "playwright.config.ts",
        "package-lock.json",
        "crates/tasks",
        "puzzle-core",
    ];
    let sources = tests.iter().map(String::as_str).chain(shared);
    files.extend(sources.flat_map(|name| files_under(&root().join(name))));
    files.push(versions()?);
    Ok(files)
}

/// A file that changes when one of the tools that we do not pin does.
fn versions() -> Result<PathBuf> {
    static IS_WRITTEN: Mutex<bool> = Mutex::new(false);
    let (file, mut is_written) =
        (target("passed/versions.txt"), IS_WRITTEN.lock().expect("no panic"));
    if !mem::replace(&mut is_written, true) {
        let browser = match CHROMIUM.state() {
            State::Ready(program) => Some(program.metadata()?.modified()?),
            _ => None,
        };
        write(&file, format!("{}\n{browser:?}", command("rustc").arg("--version").read()?))?;
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    #[test]
    fn an_edit_reruns_each_suite_that_reads_the_file() {
        let always = "style checkout pack";
        for (file, others) in [
            ("docs/setup.md", "rust"),
            ("book/chapters/loyd/text.md", "book browser"),
            ("book/chapters/loyd/wager.tsx", "lint book browser"),
            ("book/chapters/loyd/scenes.rs", "lint chapters book browser"),
            ("notebooks/2-census.ipynb", "rust chapters book browser notebooks"),
            ("crates/fifteen/src/main.rs", "lint rust chapters book browser outside crates"),
            (
                "puzzle-core/src/board.rs",
                "lint rust chapters book browser notebooks outside crates",
            ),
            ("tests/playground/src/main.rs", "lint rust chapters book browser notebooks outside"),
            ("a/new/kind/of.file", "lint rust chapters book browser notebooks outside crates"),
        ] {
            let wanted = format!("{always} {others}");
            for &suite in Suite::value_variants().iter().filter(|suite| !suite.is_slow()) {
                let is_wanted = wanted.split(' ').any(|name| name == suite.name());
                assert_eq!(can_affect(suite, file), is_wanted, "{file}: {}", suite.name());
            }
        }
    }
}
