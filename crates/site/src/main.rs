//! The steps of a build that take heavy libraries, apart from `crates/tasks` so that serving the
//! pack never compiles them. No step starts this program again: Windows cannot relink one that runs.

mod assets;
mod catalogue;
mod check;
mod excerpts;
mod finish;
mod previews;
mod select;
mod sources;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use anyhow::{Context, Result, bail};
use serde_json::Value;
use xtask::places::{draft, root};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match perform(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["wasm"] => assets::wasm_glue().map(drop),
        ["assets"] => assets::build(),
        ["preprocess"] => preprocess(),
        ["preprocess", "supports", _] => Ok(()),
        ["finish", site] => finish::finish(Path::new(site)),
        ["check", book, site] => {
            let released = fs::read_to_string(root().join("tests/released/site.txt"))?;
            check::check(Path::new(book), Path::new(site), &released, draft().as_deref())
        }
        ["check-edition", book, site] => {
            check::check(Path::new(book), Path::new(site), "", draft().as_deref())
        }
        ["offered", site] => {
            let pages = check::read_pages(Path::new(site))?;
            check::offered(&pages).iter().for_each(|line| println!("{line}"));
            Ok(())
        }
        _ => bail!(
            "the steps are wasm, assets, preprocess, finish SITE, check or check-edition BOOK SITE, \
             and offered SITE"
        ),
    }
}

/// Acts as an mdBook preprocessor that builds the assets and hands the book back as it came.
fn preprocess() -> Result<()> {
    let (_context, book): (Value, Value) =
        serde_json::from_reader(io::stdin().lock()).context("mdBook should call this step")?;
    assets::build()?;
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}
