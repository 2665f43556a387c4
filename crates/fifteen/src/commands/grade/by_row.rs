//! Marks with a row for each row of the answers, and their other columns.

use super::marked::{Marked, Marker};
use crate::class::{Answers, Marks, beside, usual_kinds};
use crate::output::counted;
use crate::sheets::{Code, Secret};
use crate::status::Status;

pub fn report(answers: &Answers, secret: Option<&Secret>) -> (Marks, Status) {
    let submissions = answers.submissions();
    let codes: Vec<Code> = submissions.iter().flat_map(|submission| submission.code()).collect();
    // With no roster and no commonest kind, the file need not be one class's.
    let commonest = if let [only] = usual_kinds(&codes)[..] { Some(only) } else { None };
    let usual = secret.and_then(Secret::latest).or(commonest);
    let mut marker = Marker::new(answers, secret, usual);

    let (copied, own_headings) = (&answers.columns.copied, marker.headings());
    let copied_heading = |&column: &usize| beside(&own_headings, &answers.table.headings[column]);
    let mut rows = vec![copied.iter().map(copied_heading).chain(own_headings.clone()).collect()];
    let mut empty_rows = 0;
    for submission in submissions {
        let marked = if submission.is_empty() {
            empty_rows += 1;
            Marked::remarking("nothing handed in")
        } else {
            marker.mark(&submission, submission.code())
        };
        let cells = copied.iter().map(|&column| submission.row.cell(column).to_owned());
        rows.push(cells.chain(marker.cells(&marked)).collect());
    }
    let mut summary = marker.summary();
    if empty_rows > 0 {
        summary.push(format!("{} had no code and no answers", counted(empty_rows, "more row")));
    }
    let delimiter = answers.table.delimiter;
    (Marks { delimiter, rows, scores: Vec::new(), summary }, marker.status())
}
