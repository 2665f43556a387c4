//! A file of answers, as one submission a row.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

use super::columns::{Choices, Columns, NAME_THE_QUESTIONS};
use super::headings::{CODE_HEADINGS, Heading, classify};
use super::people::{People, Person};
use crate::input::Encoding;
use crate::sheets::{self, Code, Mark, Secret};
use crate::tables::{Row, Table, simplified};

pub struct Answers {
    pub table: Table,
    pub columns: Columns,
}

pub struct Submission<'a> {
    answers: &'a Answers,
    pub row: &'a Row,
    pub person: Person,
}

impl Answers {
    pub fn read(bytes: &[u8], encoding: Encoding, choices: &Choices) -> Result<Answers> {
        let mut table = Table::read(bytes, encoding, rate_headings)?;
        ensure!(
            !table.headings.is_empty(),
            "there is no row of headings, such as name,sheet,q1,q2"
        );
        for row in &mut table.rows {
            must_be_one_row(row, table.delimiter)?;
            row.cells.iter_mut().for_each(remove_markup);
        }
        let table = with_a_row_each(table)?;
        ensure!(
            table.column(&["score"]).and(table.column(&["outof"])).is_none(),
            "this file holds marks, not answers: it has columns headed score and out of"
        );
        Ok(Answers { columns: Columns::find(&table, choices)?, table })
    }

    pub fn submissions(&self) -> Vec<Submission<'_>> {
        let people = People::in_answers(&self.table);
        let rows = self.table.rows.iter().filter(|row| row.cells != self.table.headings);
        rows.map(|row| Submission { answers: self, row, person: people.person(row) }).collect()
    }
}

impl Submission<'_> {
    pub fn code(&self) -> Result<Code> {
        Code::within(self.row.cell(self.answers.columns.code))
    }

    /// Who it may be, going by each column that has not been taken for anything else.
    pub fn other_names(&self) -> impl Iterator<Item = Person> {
        let columns = &self.answers.columns;
        let others = columns.copied.iter().filter(|&&column| column != columns.code);
        // A short number is more likely an attempt or a score than an id.
        let cells = others
            .map(|&column| self.row.cell(column))
            .filter(|cell| cell.parse::<f64>().is_err() || cell.len() > 4);
        cells.map(|cell| Person { name: cell.to_owned(), ids: vec![cell.to_owned()] })
    }

    pub fn has_answers(&self) -> bool {
        let mut answers =
            self.answers.columns.answers.values().chain(self.answers.columns.reasons.values());
        self.overflows() || answers.any(|&column| !sheets::is_blank(self.row.cell(column)))
    }

    /// Whether it is only a name, as platforms write for those who did not take part.
    pub fn is_empty(&self) -> bool {
        !self.has_answers() && sheets::is_blank(self.row.cell(self.answers.columns.code))
    }

    /// What is written for the marks of a reason.
    pub fn reason_marks(&self, number: usize) -> &str {
        self.answers.columns.reasons.get(&number).map_or("", |&column| self.row.cell(column))
    }

    /// Whether what stands for the code is this one, with a slip or two.
    pub fn has_nearly(&self, code: Code) -> bool {
        let typed = simplified(self.row.cell(self.answers.columns.code));
        strsim::damerau_levenshtein(&typed, &simplified(&code.to_string())) <= 2
    }

    fn overflows(&self) -> bool {
        self.row.cells.len() > self.answers.table.headings.len()
    }

    /// Marks it as answers to the sheet with this code.
    pub fn marks(&self, code: Result<Code>, secret: Option<&Secret>) -> Result<(Code, Vec<Mark>)> {
        ensure!(
            !self.overflows(),
            "there are more cells than headings: an answer with commas needs quotes"
        );
        let (code, mut marks) = (code?, Vec::new());
        for (number, problem) in (1..).zip(&sheets::problems(code, secret)?) {
            let column = self.answers.columns.answers.get(&number);
            let column = column
                .with_context(|| format!("no column is headed q{number}: {NAME_THE_QUESTIONS}"))?;
            marks.push(sheets::mark(problem, self.row.cell(*column)));
        }
        Ok((code, marks))
    }
}

/// The headings stand above the first sheet code, and have the most names that are known.
fn rate_headings(rows: &[Row], at: usize) -> Option<(bool, usize, usize)> {
    let has_code =
        |row: &Row| row.cells.iter().any(|cell| without_tags(cell).parse::<Code>().is_ok());
    let first_code = rows.iter().position(has_code);
    let cells = &rows[at].cells;
    let is_known = |(cell, kind): &(&String, Heading)| {
        let names_a_problem =
            matches!(kind, Heading::Numbered(..)) && cell.contains(char::is_alphabetic);
        names_a_problem || CODE_HEADINGS.contains(&simplified(cell).as_str())
    };
    let known = cells.iter().zip(classify(cells)).filter(is_known).count();
    let is_candidate = first_code
        .map_or(known > 0 || (at == 0 && rows.len() > 1 && cells.len() > 2), |first| at < first);
    is_candidate.then_some((first_code.is_some(), known, cells.len()))
}

/// A sheet code among the lines of one cell belongs to a row that was swallowed.
fn must_be_one_row(row: &Row, delimiter: u8) -> Result<()> {
    let delimiter = char::from(delimiter);
    let lines = row.cells.iter().filter(|cell| cell.contains('\n')).flat_map(|cell| cell.lines());
    let mut pieces =
        lines.filter(|line| line.contains(delimiter)).flat_map(|line| line.split(delimiter));
    if let Some(code) = pieces.find_map(|piece| piece.parse::<Code>().ok()) {
        bail!(
            "line {}: two quotation marks join this row to that of {code}: delete them",
            row.line
        );
    }
    Ok(())
}

/// An essay box gives HTML, and Blackboard writes `<Unanswered>`.
fn remove_markup(cell: &mut String) {
    let is_html = ["</p>", "</div>", "</span>", "<br"].iter().any(|tag| cell.contains(tag));
    if is_html || cell == "<Unanswered>" {
        *cell = without_tags(cell);
    }
}

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        if tag.starts_with("br") || ["/p", "/div"].contains(&tag) {
            text.push('\n');
        }
        text += after;
    }
    html_escape::decode_html_entities(&text).trim().to_owned()
}

/// Blackboard and Brightspace can write a row for each student and question, which this gathers by student.
fn with_a_row_each(table: Table) -> Result<Table> {
    let (Some(question), Some(answer)) =
        (table.column(&["questionid", "q"]), table.column(&["answer"]))
    else {
        return Ok(table);
    };
    ensure!(
        table.column(&["answermatch"]).is_none_or(|column| table.filled(column).next().is_none()),
        "with a column Answer Match, it is unclear which holds what the students typed: keep that \
         one, headed Answer, and delete the other"
    );
    let mut questions: Vec<&str> = Vec::new();
    let mut rows: Vec<Row> = Vec::new();
    let mut attempts: HashMap<(Vec<&str>, usize), usize> = HashMap::new();
    let mut places: HashMap<(Vec<&str>, usize), usize> = HashMap::new();
    for row in &table.rows {
        let student: Vec<&str> = (0..question).map(|column| row.cell(column)).collect();
        let id = row.cell(question);
        let index = questions.iter().position(|&known| known == id).unwrap_or(questions.len());
        if index == questions.len() {
            questions.push(id);
        }
        // A question that comes again is of the student's next attempt.
        let attempt = attempts.entry((student.clone(), index)).or_default();
        *attempt += 1;
        let place = *places.entry((student.clone(), *attempt)).or_insert(rows.len());
        if place == rows.len() {
            rows.push(Row::new(row.line, student.into_iter())?);
        }
        rows[place].set(question + index, row.cell(answer))?;
    }
    let mut headings = table.headings[..question].to_vec();
    headings.extend((1..=questions.len()).map(|number| format!("Answer {number}")));
    Ok(Table { delimiter: table.delimiter, headings, rows })
}
