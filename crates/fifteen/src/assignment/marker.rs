//! Marks one student's files. Whatever leaves a score in doubt takes the score away.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use puzzle_judge::{Part, Report};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::languages::{Python, Runnable, Rust};
use super::obstacles;
use super::parts::Parts;
use super::source::{self, Language};
use super::unpacking::Files;
use crate::judge::{Process, Timing};
use crate::sandbox::Sandbox;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outcome {
    /// For each part that counts, if it was judged. It is empty if the marking never began.
    pub parts: Vec<Option<u32>>,
    /// What a person must settle.
    pub doubts: Vec<String>,
    /// Why marks were lost.
    pub notes: Vec<String>,
    /// Each test, as Gradescope shows it.
    #[serde(skip)]
    pub tests: Vec<Value>,
}

impl Outcome {
    pub fn in_doubt(cause: &anyhow::Error) -> Outcome {
        Outcome { doubts: vec![format!("{cause:#}")], ..Outcome::default() }
    }

    pub fn earned(&self) -> u32 {
        self.parts.iter().flatten().sum()
    }

    pub fn part(&self, place: usize) -> Option<u32> {
        self.parts.get(place).copied().flatten()
    }

    pub fn score(&self) -> Option<u32> {
        let is_whole = !self.parts.is_empty() && !self.parts.contains(&None);
        (self.doubts.is_empty() && is_whole).then(|| self.earned())
    }
}

pub struct Marker {
    pub parts: Parts,
    sandbox: Sandbox,
    seed: u64,
    time_limit: Option<Duration>,
    python: OnceLock<Result<Python>>,
    rust: OnceLock<Result<Rust>>,
}

impl Marker {
    pub fn new(sandbox: Sandbox, parts: Parts, seed: u64, time_limit: Option<Duration>) -> Marker {
        Marker { parts, sandbox, seed, time_limit, python: OnceLock::new(), rust: OnceLock::new() }
    }

    pub fn mark(&self, files: &Files, after_each_part: impl FnMut(&Outcome)) -> Outcome {
        let parts = self.parts.iter().map(|_| None).collect();
        let mut outcome = Outcome { parts, ..Outcome::default() };
        if let Err(cause) = self.mark_into(&mut outcome, files, after_each_part) {
            outcome.doubts.push(format!("{cause:#}"));
        }
        outcome
    }

    fn mark_into(
        &self,
        outcome: &mut Outcome,
        files: &Files,
        mut after_each_part: impl FnMut(&Outcome),
    ) -> Result<()> {
        let choice = source::choose(files)?;
        let files = source::restored(files);
        let sandbox = &self.sandbox;
        let mut runnable = Runnable::new(sandbox, &files, &choice.path)?;
        let compiled = match choice.language {
            Language::Python => {
                runnable.python = Some(found(self.python.get_or_init(|| Python::find(sandbox)))?);
                Ok(())
            }
            Language::Rust => {
                found(self.rust.get_or_init(|| Rust::find(sandbox)))?.compile(&runnable)?
            }
        };
        match compiled {
            Ok(()) => {
                for (place, part) in self.parts.iter().enumerate() {
                    let report = self.judge(&runnable, part).context(part.name())?;
                    self.record(outcome, place, part, &report);
                    after_each_part(outcome);
                }
            }
            Err(errors) => {
                outcome.notes.push(format!("It does not compile:\n{errors}"));
                // A Cargo project names its crates. Without one, a missing crate is a missing `use`.
                let is_project = files.keys().any(|name| name.ends_with("Cargo.toml"));
                let errors = if is_project { errors } else { errors.replace("unlinked crate", "") };
                self.obstacle_in(&errors).map_or(Ok(()), |obstacle| Err(anyhow!(obstacle)))?;
                outcome.parts.fill(Some(0));
            }
        }
        if !choice.passed_over.is_empty() {
            let others = source::listed(choice.passed_over.iter().map(PathBuf::as_path));
            let (name, earned) = (choice.path.display(), outcome.earned());
            if earned == 0 || (choice.has_a_rival && earned < self.parts.out_of()) {
                bail!("{name} earns {earned}, and the work may be in {others}");
            }
            outcome.notes.insert(0, format!("{name} was run, and not {others}"));
        }
        Ok(())
    }

    fn judge(&self, runnable: &Runnable, part: Part) -> Result<Report> {
        let command = |time| runnable.command(part.name(), time);
        let program =
            Process { command: &command, timing: Timing::Cpu, time_limit: self.time_limit };
        part.judge(&program, self.seed)
    }

    fn record(&self, outcome: &mut Outcome, place: usize, part: Part, report: &Report) {
        let whole_table =
            "the heuristic seems to be a table of the whole puzzle, which is not allowed";
        let doubt = self.obstacle_in(&report.errors());
        let doubt = doubt.or(report.uses_the_whole_table().then_some(whole_table));
        match doubt {
            None => outcome.parts[place] = Some(report.score()),
            Some(doubt) if outcome.doubts.iter().any(|known| known == doubt) => {}
            Some(doubt) => outcome.doubts.push(doubt.to_owned()),
        }
        outcome.notes.extend(report.note().map(|note| format!("{}, {note}", part.name())));
        outcome.tests.extend(report.gradescope_tests(part.name()));
    }

    fn obstacle_in(&self, errors: &str) -> Option<&'static str> {
        let python = self.python.get().and_then(|found| found.as_ref().ok());
        obstacles::obstacle_in(errors, python.map(|python| python.minor_version))
    }
}

fn found<T>(search: &Result<T>) -> Result<&T> {
    search.as_ref().map_err(|cause| anyhow!("{cause:#}"))
}
