mod by_row;
mod by_student;
mod marked;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::class::{Answers, Choices, Destination, Roster, usual_kinds};
use crate::input::{Encoding, read_bytes};
use crate::output::{self, Output};
use crate::sheets::{Code, Edition, SECRET_FILE, Secret};
use crate::status::Status;
use marked::Marker;

const EXAMPLES: &str = "\
Examples:
  fifteen grade week1/answers.csv --out week1/marks.csv
  fifteen grade form-responses.xlsx --roster class.csv --seed 1 --out marks.csv
  fifteen grade scans.csv --secret exam --roster gradebook.csv --column Exam --out marks.csv
  fifteen grade quiz.csv --sheet-column C --questions D-K > marks.csv

The file needs a column with the code printed on each sheet, and one for each problem. It may be
an export from Moodle, Canvas, Blackboard, Gradescope, or a Google or Microsoft form.
A row that cannot be marked, or that is nobody's on the roster, gives exit status 2.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The CSV or .xlsx file of answers; standard input if there is none
    answers: Option<PathBuf>,
    /// Write a row for each student on this roster, under its own columns
    #[arg(long, value_name = "PATH")]
    roster: Option<PathBuf>,
    /// The seed of practice sheets, which tells whose each code is [default: found, if under 10000]
    #[arg(long, value_name = "N", requires = "roster")]
    seed: Option<u64>,
    /// The folder that an exam was made in, or its secret.json [default: beside the answers]
    #[arg(long, value_name = "PATH")]
    secret: Option<PathBuf>,
    /// If the roster is a gradebook's export, also write a file for its importer, with the scores in this column
    #[arg(long, value_name = "NAME", requires_all = ["roster", "out"])]
    column: Option<String>,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    encoding: Encoding,
    /// Write the marks to this file, instead of printing them
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Replace that file if it exists, unless it holds answers or the roster
    #[arg(long, requires = "out")]
    force: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let answers_file = read_bytes(args.answers.as_deref())?;
    let roster =
        args.roster.as_deref().map(|path| Roster::read(path, args.encoding)).transpose()?;
    let mut destination = None;
    if let Some(path) = &args.out {
        must_be_spare(path, &answers_file)?;
        destination =
            Some(Destination::new(path, args.force, roster.as_ref(), args.column.as_deref())?);
    }
    let answers = Answers::read(&answers_file, args.encoding, &args.choices)?;
    output::note(answers.columns.describe(&answers.table));

    let codes: Vec<Code> = answers.submissions().iter().flat_map(|row| row.code()).collect();
    let usual = usual_kinds(&codes).first().copied();
    let secret = secret(args, usual)?;
    let (marks, status) = match &roster {
        Some(roster) => by_student::report(&answers, roster, args.seed, secret.as_ref()),
        None => by_row::report(&answers, secret.as_ref()),
    };
    match destination {
        Some(destination) => destination.save(&marks, usual.map_or(0.0, Code::out_of))?,
        None => out.bytes(&marks.file()?).and_then(|()| out.flush())?,
    }
    marks.summary.iter().for_each(output::note);
    Ok(status)
}

fn secret(args: &Args, usual: Option<Code>) -> Result<Option<Secret>> {
    let beside = args.answers.as_ref().map(|answers| answers.with_file_name(SECRET_FILE));
    let path = args.secret.clone().or(beside.filter(|path| path.is_file()));
    ensure!(
        path.is_some() || usual.is_none_or(|code| code.edition() != Edition::Exam),
        "these are an exam's papers, which only its secret can mark: name the folder that it was \
         made in with --secret"
    );
    path.as_deref().map(Secret::read).transpose()
}

/// Goes by what the file holds, so that no link, pipe or other spelling of its path gets past.
fn must_be_spare(path: &Path, answers: &[u8]) -> Result<()> {
    let (shown, advice) = (path.display(), "give --out another file for the marks");
    let Some(old) = path.is_file().then(|| fs::read(path)).transpose()? else { return Ok(()) };
    // Answers that could not be graded as they stand are someone's work all the same.
    let holds_answers = match Encoding::default().decode(&old) {
        Ok(text) => has_sheet_code(&text) && !Marker::wrote(&text),
        Err(_) => true,
    };
    let is_input = !old.is_empty() && old == answers;
    ensure!(!is_input && !holds_answers, "{shown} holds answers, or other work: {advice}");
    Ok(())
}

fn has_sheet_code(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '-').any(|word| word.parse::<Code>().is_ok())
}
