//! What to send to the kernel for one notebook, and how to judge what comes back.

use std::fmt;

use anyhow::{Context, Result, ensure};
use course_formats::notebook::{Cell, Notebook};

/// How a lab's last cell begins.
const SUMMARY: &str = "summary!(";

#[derive(Debug, PartialEq)]
pub enum Fault {
    Failed(String),
    Stale,
    Unrepeatable(String),
    WrongSolution(String),
    ChangedBySolution,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Failed(why) => write!(f, "failed:\n{why}"),
            Fault::Stale => write!(f, "has a stale output: run `cargo xtask notebooks`"),
            Fault::Unrepeatable(why) => write!(f, "cannot be run twice:\n{why}"),
            Fault::WrongSolution(why) => write!(f, "rejects its own solution:\n{why}"),
            Fault::ChangedBySolution => {
                write!(f, "does not use the solutions, or shows something else with them")
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    RunAll,
    Repeat,
    Solution,
    /// A cell that uses the turns, once their solutions have passed.
    Solved,
}

#[derive(Clone)]
struct Step {
    purpose: Purpose,
    /// The place of its cell in the saved notebook.
    cell: usize,
    source: String,
}

pub struct Trial {
    saved: Notebook,
    steps: Vec<Step>,
}

impl Trial {
    /// Run All, and nothing else.
    pub fn of(saved: &Notebook) -> Trial {
        let code = saved.cells.iter().enumerate().filter(|(_, cell)| cell.is_code());
        let step = |(at, cell): (usize, &Cell)| Step {
            purpose: Purpose::RunAll,
            cell: at,
            source: cell.source(),
        };
        Trial { saved: saved.clone(), steps: code.map(step).collect() }
    }

    /// Adds each solution with its check, and the cells that use it. They come last, so Run All
    /// cannot lean on them.
    pub fn with_solutions(mut self) -> Result<Trial> {
        for (at, cell) in self.saved.cells.iter().enumerate() {
            let source = cell.source();
            if !cell.is_code() {
                continue;
            }
            let Some(turn) = cell.turn() else {
                if source.contains("pick!(") || source.starts_with(SUMMARY) {
                    self.steps.push(Step { purpose: Purpose::Solved, cell: at, source });
                }
                continue;
            };
            let next = self.saved.cells.get(at + 1).map(Cell::source).unwrap_or_default();
            let solution = rust_block(&next)
                .with_context(|| format!("code cell {} needs a solution", self.number(at)))?;
            let example = source.lines().find_map(|line| line.strip_prefix("// Example: "));
            let source =
                format!("{solution}assert!({});\ncheck!({turn})", example.unwrap_or("true"));
            self.steps.push(Step { purpose: Purpose::Solution, cell: at, source });
        }
        Ok(self)
    }

    /// Runs every cell twice in a row.
    pub fn with_repeats(self) -> Trial {
        let twice = |step: Step| {
            let again = Step { purpose: Purpose::Repeat, ..step.clone() };
            let again = (step.purpose == Purpose::RunAll).then_some(again);
            [step].into_iter().chain(again)
        };
        Trial { steps: self.steps.into_iter().flat_map(twice).collect(), ..self }
    }

    /// The notebook to execute.
    pub fn notebook(&self) -> Notebook {
        self.saved.with_code(self.steps.iter().map(|step| &step.source))
    }

    /// The first fault of each code cell that has one, by the cell's number.
    pub fn faults(&self, executed: &Notebook) -> Vec<(usize, Fault)> {
        let mut faults = Vec::new();
        for (at, step) in self.steps.iter().enumerate() {
            let (saved, ran) = (&self.saved.cells[step.cell], &executed.cells[at]);
            let differs_from = |other: &Cell| {
                let shown = |cell: &Cell| (printed(saved, cell), cell.result());
                other.result().is_none() || (!saved.has_tag("timed") && shown(ran) != shown(other))
            };
            let fault = match (step.purpose, failure(ran)) {
                (Purpose::RunAll, Some(why)) => Fault::Failed(why),
                (Purpose::Repeat, Some(why)) => Fault::Unrepeatable(why),
                (Purpose::Solution | Purpose::Solved, Some(why)) => Fault::WrongSolution(why),
                (Purpose::RunAll, None) if differs_from(saved) => Fault::Stale,
                (Purpose::Repeat, None) if differs_from(&executed.cells[at - 1]) => {
                    Fault::Unrepeatable("it showed something else the second time".into())
                }
                (Purpose::Solution, None) => match ran.result() {
                    Some((_, html)) if !html.contains("lab-right") => Fault::WrongSolution(html),
                    _ => continue,
                },
                (Purpose::Solved, None) if !self.is_as_solved(at, executed) => {
                    Fault::ChangedBySolution
                }
                _ => continue,
            };
            faults.push((self.number(step.cell), fault));
        }
        // A refresh overlooks staleness, which must then not hide another fault of the same cell.
        faults.sort_by_key(|(number, fault)| (*number, *fault == Fault::Stale));
        faults.dedup_by_key(|(number, _)| *number);
        faults
    }

    /// Whether a step shows what Run All did, but now gives the student the credit.
    fn is_as_solved(&self, at: usize, executed: &Notebook) -> bool {
        let html = |at: usize| executed.cells[at].result().unwrap_or_default().1;
        let cell = &self.saved.cells[self.steps[at].cell];
        if cell.source().starts_with(SUMMARY) {
            return !html(at).contains("still to do") && !html(at).contains("not yet right");
        }
        let first = self.steps.iter().position(|step| step.cell == self.steps[at].cell);
        let expected = html(first.unwrap_or(at)).replace("the library's ", "your ");
        let may_differ = cell.has_tag("timed") || cell.has_tag("varies");
        html(at).contains("Made with your ") && (may_differ || html(at) == expected)
    }

    pub fn ensure_no_fault(&self, executed: &Notebook) -> Result<()> {
        report(self.faults(executed).into_iter())
    }

    /// Whatever its saved outputs may be.
    pub fn ensure_it_ran(&self, executed: &Notebook) -> Result<()> {
        report(self.faults(executed).into_iter().filter(|(_, fault)| *fault != Fault::Stale))
    }

    /// The saved notebook with the outputs of Run All.
    pub fn refreshed(&self, executed: &Notebook) -> Notebook {
        let mut notebook = self.saved.clone();
        for (step, ran) in self.steps.iter().zip(&executed.cells) {
            if step.purpose == Purpose::RunAll {
                let cell = &mut notebook.cells[step.cell];
                cell.set_outputs(self.number(step.cell), &printed(cell, ran), ran.result());
            }
        }
        notebook
    }

    /// Counts code cells from 1, as Jupyter does.
    fn number(&self, cell: usize) -> usize {
        self.saved.cells[..=cell].iter().filter(|cell| cell.is_code()).count()
    }
}

fn report(faults: impl Iterator<Item = (usize, Fault)>) -> Result<()> {
    let lines: Vec<_> = faults.map(|(cell, fault)| format!("code cell {cell} {fault}")).collect();
    ensure!(lines.is_empty(), "{}", lines.join("\n"));
    Ok(())
}

/// What a slow cell prints is progress, which is not kept.
fn printed(saved: &Cell, ran: &Cell) -> String {
    if saved.has_tag("slow") { String::new() } else { ran.stream("stdout") }
}

/// A panic or a failed `?` leaves only a message on standard error, and the kernel may send even
/// that too late. The sure sign is that the cell never gets to show its last expression.
fn failure(ran: &Cell) -> Option<String> {
    let complaints = ran.errors() + &ran.stream("stderr");
    match ran.result() {
        None if complaints.is_empty() => Some("it must end by showing something".into()),
        None => Some(complaints),
        Some(("text/plain", _)) => {
            Some("it shows raw text: end with a `Show` value, and no move or `?` there".into())
        }
        Some(_) => complaints.contains("panicked at").then_some(complaints),
    }
}

fn rust_block(markdown: &str) -> Option<&str> {
    Some(markdown.split_once("```rust\n")?.1.split_once("```")?.0)
}
