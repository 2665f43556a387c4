//! What the two forms of the marks share: a marked submission, its cells, and the totals.

use std::collections::HashMap;

use anyhow::Result;

use crate::class::{Answers, Submission, notes, reason_heading};
use crate::output::{self, counted, quoted};
use crate::sheets::{Code, Edition, Mark, REASON_MARKS, Secret};
use crate::status::Status;

#[derive(Default)]
pub struct Marked {
    /// Its line in the file of answers.
    pub line: u64,
    /// None if it could not be marked.
    pub code: Option<Code>,
    marks: Vec<Mark>,
    /// In an exam, what a person gave for each reason.
    reasons: Vec<Option<f64>>,
    /// What a person must settle about the whole row.
    pub doubts: Vec<String>,
    pub remarks: Vec<String>,
}

impl Marked {
    pub fn remarking(remark: &str) -> Marked {
        Marked { remarks: vec![remark.to_owned()], ..Marked::default() }
    }

    /// The marks that are not in doubt.
    pub fn earned(&self) -> f64 {
        self.marks
            .iter()
            .filter_map(point)
            .chain(self.reasons.iter().flatten().copied())
            .fold(0.0, |sum, it| sum + it)
    }

    pub fn is_all_right(&self) -> bool {
        self.code.is_some() && self.marks.iter().all(|mark| matches!(mark, Mark::Right))
    }

    pub fn score(&self) -> Option<f64> {
        (self.code.is_some() && self.all_doubts().is_empty()).then(|| self.earned())
    }

    fn all_doubts(&self) -> Vec<String> {
        let mut doubts = self.doubts.clone();
        doubts.extend((1..).zip(&self.marks).filter_map(|(number, mark)| match mark {
            Mark::Unreadable(why) => Some(format!("q{number}: {why}")),
            _ => None,
        }));
        let unmarked = (1..).zip(&self.reasons).filter(|(_, marks)| marks.is_none());
        let unmarked: Vec<String> = unmarked.map(|(number, _)| format!("q{number}")).collect();
        if !unmarked.is_empty() {
            doubts.push(format!("the reason has no mark yet in {}", unmarked.join(", ")));
        }
        doubts
    }
}

fn point(mark: &Mark) -> Option<f64> {
    match mark {
        Mark::Right => Some(1.0),
        Mark::Wrong(_) | Mark::Blank => Some(0.0),
        Mark::Unreadable(_) => None,
    }
}

/// Marks submissions one by one, and keeps count.
pub struct Marker<'a> {
    answers: &'a Answers,
    secret: Option<&'a Secret>,
    /// A code of the kind that the class was set, if that is known.
    usual: Option<Code>,
    first_lines: HashMap<Code, u64>,
    marked: usize,
    unmarked: usize,
    to_check: usize,
}

impl<'a> Marker<'a> {
    pub fn new(
        answers: &'a Answers,
        secret: Option<&'a Secret>,
        usual: Option<Code>,
    ) -> Marker<'a> {
        let first_lines = HashMap::new();
        Marker { answers, secret, usual, first_lines, marked: 0, unmarked: 0, to_check: 0 }
    }

    fn problems(&self) -> impl Iterator<Item = usize> {
        self.answers.columns.answers.keys().copied()
    }

    /// Those that have a column for the marks of their reason.
    fn reasoned_problems(&self) -> impl Iterator<Item = usize> {
        self.problems().filter(|_| self.secret.is_some())
    }

    pub fn headings(&self) -> Vec<String> {
        let mut headings = vec!["score".to_owned(), "out of".to_owned()];
        headings.extend(self.problems().map(|number| format!("q{number}")));
        headings.extend(self.reasoned_problems().map(reason_heading));
        headings.push("notes".to_owned());
        headings
    }

    /// Whether a file's last headings are those above, with nothing added.
    pub fn wrote(text: &str) -> bool {
        let first_row = text.lines().next().unwrap_or("");
        let mut headings = first_row.rsplit([',', ';', '\t', '|']);
        let is_problem = |heading: &&str| {
            (1..100).any(|number| {
                *heading == format!("q{number}") || *heading == reason_heading(number)
            })
        };
        headings.next() == Some("notes")
            && headings.skip_while(is_problem).take(2).eq(["out of", "score"])
    }

    /// A row's cells, under the headings.
    pub fn cells(&mut self, marked: &Marked) -> Vec<String> {
        let mut numbers = vec![marked.score(), marked.code.map(Code::out_of)];
        numbers.extend(self.problems().map(|number| marked.marks.get(number - 1).and_then(point)));
        numbers.extend(self.reasoned_problems().map(|number| *marked.reasons.get(number - 1)?));

        let (doubts, mut remarks) = (marked.all_doubts(), Vec::new());
        self.to_check += usize::from(!doubts.is_empty());
        if !doubts.is_empty() && marked.code.is_some() {
            remarks.push(format!("Apart from that, it earns {}", marked.earned()));
        }
        remarks.extend(marked.remarks.iter().cloned());
        remarks.extend((1..).zip(&marked.marks).filter_map(|(number, mark)| match mark {
            Mark::Blank => Some(format!("q{number}: no answer")),
            Mark::Wrong(why) => Some(format!("q{number}: {why}")),
            Mark::Right | Mark::Unreadable(_) => None,
        }));
        let cells = numbers.iter().map(|number| number.map_or(String::new(), |it| it.to_string()));
        cells.chain([notes(&doubts, &remarks)]).collect()
    }

    pub fn mark(&mut self, submission: &Submission, code: Result<Code>) -> Marked {
        let line = submission.row.line;
        let mut marked = Marked { line, ..Marked::default() };
        let (code, marks) = match submission.marks(code, self.secret) {
            Ok(found) => found,
            Err(error) => {
                output::error(format_args!("line {line}: {error}"));
                self.unmarked += 1;
                marked.doubts.push(format!("not marked: {error}"));
                return marked;
            }
        };
        self.marked += 1;
        (marked.code, marked.marks) = (Some(code), marks);
        marked.doubts.extend(self.usual.and_then(|usual| code.difference_from(usual)));
        let first = *self.first_lines.entry(code).or_insert(line);
        marked.remarks.extend((first != line).then(|| format!("same sheet as line {first}")));

        for number in (1..=marked.marks.len()).filter(|_| code.edition() == Edition::Exam) {
            let cell = submission.reason_marks(number);
            let marks =
                cell.replace(',', ".").parse().ok().filter(|it| (0.0..=REASON_MARKS).contains(it));
            if marks.is_none() && !cell.is_empty() {
                let heading = reason_heading(number);
                marked
                    .doubts
                    .push(format!("{heading} is {}, not from 0 to {REASON_MARKS}", quoted(cell)));
            }
            marked.reasons.push(marks);
        }
        marked
    }

    pub fn summary(&self) -> Vec<String> {
        let rows = counted(self.marked + self.unmarked, "row");
        let mut summary = vec![format!("marked {} of {rows}", self.marked)];
        if self.to_check > 0 {
            summary.push(format!("check {} by hand: see the notes", counted(self.to_check, "row")));
        }
        if self.secret.is_some() && self.answers.columns.reasons.is_empty() {
            let first = reason_heading(1);
            summary.push(format!(
                "for true totals, give the answers columns headed {first} and so on"
            ));
        }
        summary
    }

    pub fn status(&self) -> Status {
        if self.unmarked > 0 { Status::BadInput } else { Status::Yes }
    }
}
