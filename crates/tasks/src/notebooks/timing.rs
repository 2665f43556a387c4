//! `cargo xtask bench labs`: the census lab in our kernel, beside evcxr as it comes.

use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use course_formats::notebook::{Cell, Notebook};
use xtask::places::root;
use xtask::tools::{EVCXR, KERNEL_RUSTC};

use super::execute::{RELEASED, execute, executor};
use super::trial::Trial;
use crate::scratch::scratch;
use crate::{jupyter, kernel};

const RUNS: usize = 3;

/// Gives the seconds that our kernel takes for Run All.
pub fn compare() -> Result<f64> {
    jupyter::set_up()?;
    let description = scratch()?;
    jupyter::describe_kernel(
        description.path(),
        serde_json::json!([EVCXR.ensure()?, "--control_file", "{connection_file}"]),
    )?;
    let plain = || -> Result<Command> {
        let mut executor = executor()?;
        kernel::use_compiler(&mut executor, &KERNEL_RUSTC.ensure()?)?;
        executor.env("JUPYTER_PATH", description.path());
        Ok(executor)
    };
    let first_edition = Notebook::read(&root().join(RELEASED).join("2-census.ipynb"))?;
    let lab = Notebook::read(&root().join("notebooks/2-census.ipynb"))?;
    let first_cell = lab.with_code(lab.cells.iter().find(|cell| cell.is_code()).map(Cell::source));
    let no_cell = lab.with_code(Vec::<String>::new());

    // This fills evcxr's own cache, as a student's first lab would.
    seconds(&first_edition, plain()?)?;
    let mut times = [
        ("plain evcxr: Run All", Vec::new()),
        ("our kernel: Run All", Vec::new()),
        ("our kernel: only the first cell", Vec::new()),
        ("our kernel: no cell at all", Vec::new()),
    ];
    for _ in 0..RUNS {
        times[0].1.push(seconds(&first_edition, plain()?)?);
        times[1].1.push(seconds(&lab, executor()?)?);
        times[2].1.push(seconds(&first_cell, executor()?)?);
        times[3].1.push(seconds(&no_cell, executor()?)?);
    }

    println!("| the census lab | seconds | share |\n|---|--:|--:|");
    times.iter_mut().for_each(|(_, runs)| runs.sort_by(f64::total_cmp));
    for (name, runs) in &times {
        let median = runs[RUNS / 2];
        println!("| {name} | {median:.1} | {:.1}% |", 100.0 * median / times[0].1[RUNS / 2]);
    }
    Ok(times[1].1[RUNS / 2])
}

fn seconds(notebook: &Notebook, executor: Command) -> Result<f64> {
    let trial = Trial::of(notebook);
    let start = Instant::now();
    let executed = execute(&trial.notebook(), executor)?;
    let seconds = start.elapsed().as_secs_f64();
    trial.ensure_it_ran(&executed).map(|()| seconds)
}
