use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::class::{MAX_STUDENTS, Roster, Student, reason_heading};
use crate::files::{self, NewFile};
use crate::input::{Encoding, read_bytes};
use crate::output::{self, Output, counted};
use crate::sheets::{self, Audience, Code, Edition, SECRET_FILE, Secret, Sheet, Topic};
use crate::status::Status;
use crate::tables::{self, Row, Table};

const EXAMPLES: &str = "\
Examples:
  fifteen worksheet --seed 1 --roster class.csv --out week1
  fifteen worksheet --seed 1 --roster class.xlsx --out week1 --each
  fifteen worksheet --seed 2 --count 30 --topics inversions,parity --out quiz
  fifteen worksheet --edition exam --roster class.csv --out exam
  fifteen worksheet --seed 3 > sheet.html
  fifteen worksheet --seed 3 --key > key.html

Print the HTML files from a browser. Fill in answers.csv, and mark it with fifteen grade.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A seed gives each student the same sheet in every release. An exam needs none
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A list of names, or a CSV or .xlsx file with a column headed name or id
    #[arg(long, value_name = "PATH")]
    roster: Option<PathBuf>,
    /// Without a roster, how many different sheets to make
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "roster")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_STUDENTS as i64))]
    count: u16,
    /// The kind of sheet
    #[arg(long, default_value = "practice")]
    edition: Edition,
    /// Those of the edition to set two problems on [default: all]
    #[arg(long, value_delimiter = ',')]
    topics: Vec<Topic>,
    /// The heading of each sheet
    #[arg(long, default_value = "The Fifteen Puzzle")]
    title: String,
    /// Write sheets.html, key.html and answers.csv in this folder, instead of printing
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Print the worked key instead of the sheets
    #[arg(long, conflicts_with = "out")]
    key: bool,
    /// Also write a file for each student, in the folder's sheets/
    #[arg(long, requires = "out")]
    each: bool,
    #[command(flatten)]
    encoding: Encoding,
    /// Replace files that are already in the folder, unless answers.csv has been filled in
    #[arg(long, requires = "out")]
    force: bool,
}

const SHEETS: &str = "sheets.html";
const KEY: &str = "key.html";
const ANSWERS: &str = "answers.csv";
/// The folder of a file for each student.
const EACH: &str = "sheets";
const FORM_HEADINGS: [&str; 3] = ["name", "id", "sheet"];

pub fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let students = students(args)?;
    let _lock = args.out.as_deref().map(files::lock_beside);
    let mut secret = secret(args)?;
    let sheets = sheets(&students, &mut secret, args)?;
    let document =
        |sheets: &[Sheet], audience| sheets::document(&args.title, sheets, audience).into_bytes();
    let Some(folder) = &args.out else {
        ensure!(!out.is_terminal(), "the sheets are HTML: add --out FOLDER, or > FILE.html");
        let audience = if args.key { Audience::Markers } else { Audience::Students };
        out.bytes(&document(&sheets, audience))?;
        return Ok(Status::Yes);
    };

    // The secret and the key come first, so that no sheet is ever there without them.
    let is_private = secret.is_some();
    let file = |name: &Path, contents| NewFile { name: name.into(), contents, is_private };
    let mut files = Vec::new();
    if let Some(secret) = &secret {
        files.push(file(SECRET_FILE.as_ref(), secret.file()?));
    }
    files.extend([
        file(KEY.as_ref(), document(&sheets, Audience::Markers)),
        file(ANSWERS.as_ref(), answer_form(&students, &sheets)?),
        file(SHEETS.as_ref(), document(&sheets, Audience::Students)),
    ]);
    for sheet in sheets.iter().filter(|_| args.each) {
        let name = Path::new(EACH).join(file_name(sheet));
        files.push(file(&name, document(std::slice::from_ref(sheet), Audience::Students)));
    }
    let mut outdated = sheets_for_each(folder);
    must_be_unfilled(folder)?;
    for name in files.iter().map(|file| &file.name).chain(&outdated) {
        files::must_be_new(&folder.join(name), args.force)?;
    }
    outdated.retain(|old| files.iter().all(|file| file.name != *old));
    files::save_together(folder, &files, &outdated)?;

    let (count, problems) = (counted(sheets.len(), "sheet"), sheets[0].problems.len());
    out.line(format_args!("Made {count} of {problems} problems."))?;
    let mut purposes =
        vec![(SHEETS, "to print"), (KEY, "to keep"), (ANSWERS, "to fill in and grade")];
    purposes
        .extend(is_private.then_some((SECRET_FILE, "to keep: nothing else can mark these papers")));
    purposes.extend(args.each.then_some((EACH, "a file for each student")));
    for (name, purpose) in purposes {
        out.line(format_args!("  {}  {purpose}", folder.join(name).display()))?;
    }
    Ok(Status::Yes)
}

fn students(args: &Args) -> Result<Vec<Student>> {
    Ok(match &args.roster {
        Some(path) => Roster::read(path, args.encoding)?.students,
        None => (1..=args.count).map(Student::unnamed).collect(),
    })
}

/// An exam's secret. One that is in the folder is kept, since its papers may have been printed.
fn secret(args: &Args) -> Result<Option<Secret>> {
    let old = args.out.as_ref().map(|folder| folder.join(SECRET_FILE)).filter(|path| path.exists());
    if args.edition != Edition::Exam {
        ensure!(old.is_none(), "that folder holds an exam: give --out another");
        return Ok(None);
    }
    ensure!(
        args.out.is_some(),
        "an exam needs --out FOLDER, to keep its secret in. For papers that were made from a seed, \
         give --edition mock"
    );
    if args.seed.is_some() {
        output::warning(
            "an exam is drawn in secret, so --seed is not used. For papers that were made from \
             that seed, give --edition mock",
        );
    }
    if old.is_some() && args.force {
        output::note("the folder's secret is kept, so each student's paper stays as it was");
    }
    Ok(Some(old.map_or(Ok(Secret::new()), |path| Secret::read(&path))?))
}

fn sheets(students: &[Student], secret: &mut Option<Secret>, args: &Args) -> Result<Vec<Sheet>> {
    let all = args.edition.topics();
    let topics = if args.topics.is_empty() { &all[..] } else { &args.topics };
    ensure!(
        topics.iter().all(|topic| all.contains(topic)),
        "a sheet's topics are of one edition: bfs, astar, admissible and invariant go with \
         --edition exam, and the others without it"
    );
    let mut codes = HashSet::new();
    let sheet = |student: &Student| {
        let code = match secret {
            Some(secret) => secret.deal(&student.identity, &student.person.id_keys(), topics)?,
            None => {
                let seed =
                    args.seed.context("these sheets need --seed N, with any number for N")?;
                Code::new(seed, &student.identity, topics)
            }
        };
        ensure!(codes.insert(code), "by a rare chance two sheets have one code: try another seed");
        let problems = sheets::problems(code, secret.as_ref())?;
        Ok(Sheet { student: student.person.label(), code, problems })
    };
    students.iter().map(sheet).collect()
}

fn answer_form(students: &[Student], sheets: &[Sheet]) -> Result<Vec<u8>> {
    let mut headings = FORM_HEADINGS.map(String::from).to_vec();
    headings.extend((1..=sheets[0].problems.len()).map(|number| format!("q{number}")));
    if sheets[0].code.edition() == Edition::Exam {
        headings.extend((1..=sheets[0].problems.len()).map(reason_heading));
    }
    let mut rows = vec![headings];
    for (Student { person, .. }, sheet) in students.iter().zip(sheets) {
        let mut row = vec![person.name.clone(), person.id().to_owned(), sheet.code.to_string()];
        row.resize(rows[0].len(), String::new());
        rows.push(row);
    }
    tables::write_csv(b',', rows)
}

/// Only letters and digits are safe everywhere. The code keeps any two names apart.
fn file_name(sheet: &Sheet) -> String {
    let student = &sheet.student[..sheet.student.floor_char_boundary(160)];
    let code = sheet.code.to_string();
    let words = student.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.chain([code.as_str()]).collect::<Vec<_>>().join("-") + ".html"
}

/// The files that an earlier `--each` left, which must not stay beside another key.
fn sheets_for_each(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.join(EACH)).into_iter().flatten().flatten();
    let names = entries.map(|entry| Path::new(EACH).join(entry.file_name()));
    let is_sheet = |name: &PathBuf| {
        name.extension().is_some_and(|extension| extension == "html")
            && fs::read_to_string(folder.join(name)).is_ok_and(|html| sheets::is_sheet(&html))
    };
    names.filter(is_sheet).collect()
}

/// Refuses a folder whose `answers.csv` holds anything that this command did not put there.
fn must_be_unfilled(folder: &Path) -> Result<()> {
    let path = folder.join(ANSWERS);
    if !path.is_file() {
        return Ok(());
    }
    let bytes = read_bytes(Some(&path))?;
    let sheets = fs::read_to_string(folder.join(SHEETS)).unwrap_or_default();
    let is_unfilled = |row: &Row| {
        let is_signed = !row.cell(0).is_empty() || !row.cell(1).is_empty();
        row.cells.len() <= FORM_HEADINGS.len() && !(is_signed && sheets::has_unnamed_sheet(&sheets))
    };
    let form = Table::read(&bytes, Encoding::default(), |rows, at| {
        (at == 0).then_some(rows[0].cells.len())
    });
    let is_form = |form: Table| {
        form.rows.iter().all(is_unfilled) && form.headings.iter().take(3).eq(FORM_HEADINGS)
    };
    ensure!(
        bytes.is_empty() || form.is_ok_and(is_form),
        "{} has been filled in: move it away, or give --out another folder",
        path.display()
    );
    Ok(())
}
