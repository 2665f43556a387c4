//! Executes the notebooks under the real kernel. `docs/notebooks.md` gives the rules.

mod accidents;
mod edits;
mod execute;
pub mod timing;
mod trial;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Instant;
use std::{iter, thread};

use anyhow::{Result, bail, ensure};
use course_formats::notebook::Notebook;
use xtask::files::{files_under, url_path};
use xtask::places::root;

use crate::jupyter;
use execute::{RELEASED, execute, execute_precompiled, executor};
use trial::{Fault, Trial};

type Action = fn(&Path) -> Result<()>;

/// The arguments of `cargo xtask notebooks`.
#[derive(clap::Args)]
pub struct Options {
    /// Only the notebooks whose names contain one of these, such as census
    names: Vec<String>,
    /// Change nothing, and fail if a saved output is stale
    #[arg(long)]
    check: bool,
    /// Change nothing, and time Run All in a new kernel, as a student meets it
    #[arg(long, conflicts_with = "check")]
    time: bool,
}

/// `cargo xtask notebooks`.
pub fn run(options: &Options) -> Result<()> {
    let (action, at_once): (Action, usize) = match options {
        Options { check: true, .. } => (check_one, 2),
        Options { time: true, .. } => (run_all, 1),
        _ => (refresh_one, 2),
    };
    let mut paths = notebooks_in("notebooks");
    let has =
        |path: &PathBuf, part: &String| url_path(path, &root().join("notebooks")).contains(part);
    for wanted in &options.names {
        let is_known = paths.iter().any(|path| has(path, wanted));
        ensure!(is_known, "no notebook has {wanted:?} in its name");
    }
    paths.retain(|path| {
        options.names.is_empty() || options.names.iter().any(|part| has(path, part))
    });
    perform(paths.into_iter().map(|path| (path, action)).collect(), at_once)
}

/// Fails unless every notebook runs, with its solutions, and shows what it has saved.
pub fn check() -> Result<()> {
    let faulty = root().join("tests/fixtures/notebooks/faulty.ipynb");
    let mut jobs: Vec<(PathBuf, Action)> = vec![(faulty, faults_are_caught)];
    jobs.push((root().join("notebooks/2-census.ipynb"), accidents::are_explained));
    jobs.extend(notebooks_in("notebooks").into_iter().map(|path| (path, check_one as Action)));
    perform(jobs, 2)?;
    edits::take_effect(&Notebook::read(&root().join("notebooks/2-census.ipynb"))?)
}

/// Fails unless a student's old copy of each lab still runs.
///
/// Those of the first release would compile the core with its default features. To save time,
/// only one does.
pub fn check_released() -> Result<()> {
    let actions = iter::once(run_all as Action).chain(iter::repeat(run_precompiled as Action));
    perform(notebooks_in(RELEASED).into_iter().zip(actions).collect(), 2)
}

fn notebooks_in(folder: &str) -> Vec<PathBuf> {
    let mut paths = files_under(&root().join(folder));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ipynb"));
    paths
}

fn perform(jobs: Vec<(PathBuf, Action)>, at_once: usize) -> Result<()> {
    ensure!(!jobs.is_empty(), "there are no notebooks");
    jupyter::set_up()?;
    let waiting = Mutex::new(jobs.into_iter());
    let take = || waiting.lock().ok()?.next();
    let work = || {
        let mut failed = Vec::new();
        while let Some((path, action)) = take() {
            let (name, start) = (url_path(&path, &root()), Instant::now());
            match action(&path) {
                Ok(()) => eprintln!("    {name}: {} s", start.elapsed().as_secs()),
                Err(error) => {
                    eprintln!("    {name}: {error:#}");
                    failed.push(name);
                }
            }
        }
        failed
    };
    let failed: Vec<String> = thread::scope(|scope| {
        let workers: Vec<_> = (0..at_once).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a worker panicked")).collect()
    });
    ensure!(failed.is_empty(), "these notebooks failed: {}", failed.join(", "));
    Ok(())
}

fn refresh_one(path: &Path) -> Result<()> {
    let trial = Trial::of(&Notebook::read(path)?).with_solutions()?.with_repeats();
    let executed = execute(&trial.notebook(), executor()?)?;
    trial.ensure_it_ran(&executed)?;
    trial.refreshed(&executed).write(path)
}

fn check_one(path: &Path) -> Result<()> {
    let trial = Trial::of(&Notebook::read(path)?).with_solutions()?;
    trial.ensure_no_fault(&execute_precompiled(&trial.notebook(), executor()?)?)
}

/// Run All, with the features of the core that are compiled ahead.
fn run_precompiled(path: &Path) -> Result<()> {
    let core = r#":dep puzzle-core = { path = "../puzzle-core", default-features = false, features = ["threads"] }"#;
    let lab = Notebook::read(path)?;
    let cells = lab.cells.iter().map(|cell| {
        let source = cell.source();
        let lines = source
            .lines()
            .map(|line| if line.starts_with(":dep puzzle-core") { core } else { line });
        lines.collect::<Vec<_>>().join("\n")
    });
    let trial = Trial::of(&lab.with_code(cells));
    trial.ensure_it_ran(&execute_precompiled(&trial.notebook(), executor()?)?)
}

fn run_all(path: &Path) -> Result<()> {
    let trial = Trial::of(&Notebook::read(path)?);
    trial.ensure_it_ran(&execute(&trial.notebook(), executor()?)?)
}

/// The kernel reports a panic as a success, so prove on every run that we see through that.
fn faults_are_caught(path: &Path) -> Result<()> {
    let trial = Trial::of(&Notebook::read(path)?).with_solutions()?.with_repeats();
    let faults = trial.faults(&execute(&trial.notebook(), executor()?)?);
    match &faults[..] {
        [
            (2, Fault::Failed(panic)),
            (3, Fault::Failed(types)),
            (4, Fault::Stale),
            (5, Fault::Unrepeatable(_)),
            (6, Fault::WrongSolution(answer)),
            (7, Fault::Failed(raw)),
            (9, Fault::ChangedBySolution),
        ] if panic.contains("on purpose")
            && types.contains("mismatched types")
            && answer.contains("Not yet right")
            && raw.contains("raw text") =>
        {
            Ok(())
        }
        _ => bail!("faulty.ipynb has faults in cells 2 to 7 and 9, but we found {faults:#?}"),
    }
}
