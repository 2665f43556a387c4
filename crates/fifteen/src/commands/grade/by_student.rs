//! Marks with a row for each student on a roster, ready for a gradebook.

use super::marked::{Marked, Marker};
use crate::class::{Answers, KeptColumns, Marks, Owners, Placing, Roster, Submission};
use crate::output::{self, counted};
use crate::sheets::{Code, Secret};
use crate::status::Status;

struct Class<'a> {
    roster: &'a Roster,
    owners: Owners,
    knows_the_sheets: bool,
    marker: Marker<'a>,
    /// What a person should look into.
    flags: Vec<String>,
}

pub fn report(
    answers: &Answers,
    roster: &Roster,
    seed: Option<u64>,
    secret: Option<&Secret>,
) -> (Marks, Status) {
    let mut submissions = answers.submissions();
    let owners = Owners::new(roster, &submissions, seed, secret);
    let knows_the_sheets = owners.knows_the_sheets(&submissions);
    match secret {
        None => say_what_is_known(&owners, knows_the_sheets, seed),
        Some(_) if knows_the_sheets => {}
        Some(_) => {
            output::warning("the papers were not dealt to this roster, so no code is checked")
        }
    }
    submissions.retain(Submission::has_answers);
    let marker = Marker::new(answers, secret, owners.usual.filter(|_| !owners.is_split));
    let mut class = Class { roster, owners, knows_the_sheets, marker, flags: Vec::new() };

    let mut attempts: Vec<Vec<Marked>> = roster.students.iter().map(|_| Vec::new()).collect();
    let (mut strangers, mut unsigned) = (Vec::new(), 0);
    for submission in &submissions {
        match class.owners.place(submission) {
            Placing::Named(student) => attempts[student].push(class.named(submission, student)),
            Placing::ByCode(student) => {
                unsigned += usize::from(submission.person.label().is_empty());
                attempts[student].push(class.by_code(submission, student));
            }
            Placing::Unknown => strangers.push(class.stranger(submission)),
        }
    }

    if unsigned > 0 {
        let rows = counted(unsigned, "row");
        output::warning(format_args!("found no name or id in {rows}, and went by the code alone"));
    }

    let own_headings = [&["sheet".to_owned()], &class.marker.headings()[..]].concat();
    let columns = KeptColumns::of(roster, &own_headings);
    let mut row = |known: Vec<String>, marked: &Marked| {
        let code = marked.code.map_or(String::new(), |code| code.to_string());
        [known, vec![code], class.marker.cells(marked)].concat()
    };
    let (mut rows, mut scores) =
        (vec![[columns.headings.clone(), own_headings].concat()], Vec::new());
    let mut absent = Vec::new();
    for (student, attempts) in roster.students.iter().zip(attempts) {
        let label = student.person.label();
        if attempts.len() > 1 {
            class.flags.push(format!("{label} handed in {}", counted(attempts.len(), "row")));
        }
        let marked = best_of(attempts).unwrap_or_else(|| {
            absent.push(format!("\n  {label}"));
            Marked::remarking("nothing handed in")
        });
        rows.push(row(columns.cells(student), &marked));
        scores.push(marked.score());
    }
    let nobody = vec![String::new(); columns.headings.len()];
    rows.extend(strangers.iter().map(|marked| row(nobody.clone(), marked)));

    let mut summary = [class.marker.summary(), class.flags].concat();
    if !absent.is_empty() {
        let count = counted(absent.len(), "student");
        summary.push(format!("{count} handed in nothing{}", absent.concat()));
    }
    let status = if strangers.is_empty() { class.marker.status() } else { Status::BadInput };
    (Marks { delimiter: roster.table.delimiter, rows, scores, summary }, status)
}

fn say_what_is_known(owners: &Owners, knows_the_sheets: bool, given_seed: Option<u64>) {
    match (knows_the_sheets, given_seed, owners.seed) {
        (true, None, Some(seed)) => {
            output::note(format_args!("these are the sheets of seed {seed}"))
        }
        (true, ..) => {}
        (false, Some(seed), _) => output::warning(format_args!(
            "seed {seed} deals none of these sheets to this roster, so no code is checked"
        )),
        (false, None, _) => {
            output::warning("give --seed, to check that each code is the student's own")
        }
    }
}

impl Class<'_> {
    fn named(&mut self, submission: &Submission, student: usize) -> Marked {
        let dealt = self.owners.dealt_to(student).filter(|_| self.knows_the_sheets);
        let (code, doubt) = match (submission.code(), dealt) {
            (Err(error), Some(dealt)) => {
                let mut marked = self.marker.mark(submission, Ok(dealt));
                let remark = format!("{error}, so it is marked on the sheet dealt to them");
                if !submission.has_nearly(dealt) && !marked.is_all_right() {
                    return self.flagged(marked, student, Some(remark));
                }
                marked.remarks.push(remark);
                return self.flagged(marked, student, None);
            }
            (Ok(code), Some(_)) => (Ok(code), self.doubt_about(code, student)),
            (code, None) => (code, None),
        };
        let marked = self.marker.mark(submission, code);
        self.flagged(marked, student, doubt)
    }

    fn doubt_about(&self, code: Code, student: usize) -> Option<String> {
        let Some(owner) = self.owners.owner_of(code) else {
            return Some("this sheet was dealt to nobody on the roster".to_owned());
        };
        let label = self.label(owner);
        (owner != student).then(|| format!("this is another student's sheet, dealt to {label}"))
    }

    fn by_code(&mut self, submission: &Submission, student: usize) -> Marked {
        let given = submission.person.label();
        let doubt =
            (!given.is_empty()).then(|| format!("this is their sheet, but it is signed {given}"));
        let marked = self.marker.mark(submission, submission.code());
        self.flagged(marked, student, doubt)
    }

    fn flagged(&mut self, mut marked: Marked, student: usize, doubt: Option<String>) -> Marked {
        let split = "the class answered several kinds of sheet: make answers.csv the roster";
        marked.doubts.extend(doubt.or(self.owners.is_split.then(|| split.to_owned())));
        let place = format!("line {}, {}", marked.line, self.label(student));
        self.flags.extend(marked.doubts.iter().map(|doubt| format!("{place}: {doubt}")));
        marked
    }

    /// Its marks are kept, in a row below the roster's.
    fn stranger(&mut self, submission: &Submission) -> Marked {
        let (line, given) = (submission.row.line, submission.person.label());
        let fault = format!("line {line}: {given:?} is not one student on the roster");
        output::error(&fault);
        let mut marked = self.marker.mark(submission, submission.code());
        marked.doubts.insert(0, fault);
        marked
    }

    fn label(&self, student: usize) -> String {
        self.roster.students[student].person.label()
    }
}

/// The best of those that are surely the student's. Unless all agree, a person decides which counts.
fn best_of(attempts: Vec<Marked>) -> Option<Marked> {
    let result = |attempt: &Marked| match attempt.code {
        Some(_) => format!("line {} earns {}", attempt.line, attempt.earned()),
        None => format!("line {} was not marked", attempt.line),
    };
    let results: Vec<String> = attempts.iter().map(result).collect();
    let all_agree = attempts.windows(2).all(|two| two[0].score() == two[1].score());
    let rank = |row: &Marked| (row.code.is_some(), row.doubts.is_empty(), row.earned());
    let better = |best, next| if rank(&next) >= rank(&best) { next } else { best };
    let mut marked = attempts.into_iter().reduce(better)?;
    let line = marked.line;
    if results.len() > 1 {
        let notes = if all_agree { &mut marked.remarks } else { &mut marked.doubts };
        notes.insert(0, format!("several rows: {}; line {line} is shown", results.join(", ")));
    }
    Some(marked)
}
