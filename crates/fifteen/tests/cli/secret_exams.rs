//! Exams of edition W3, whose papers are drawn at random.

use std::collections::HashSet;
use std::fs;

use super::exams::answers;
use super::sheets::{ANSWERS, CODE, between, column, marks};
use super::{Folder, Run, fifteen, piped};

struct Exam(Folder);

impl Exam {
    fn new(more: &[&str]) -> Exam {
        let exam = Exam(Folder::new());
        exam.make(more).says(0, &["secret.json"]);
        exam
    }

    fn make(&self, more: &[&str]) -> Run {
        fifteen(&[&["worksheet", "--edition", "exam", "--out", &self.path("")], more].concat())
    }

    fn path(&self, name: &str) -> String {
        self.0.path(&format!("exam/{name}"))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The form, with the key's answers, and these marks for each paper's reasons.
    fn filled_in(&self, reasons: &[&str]) -> String {
        let (form, key) = (self.read("answers.csv"), self.read("key.html"));
        let papers = between(&key, "<section", "</section>");
        let rows = form.lines().skip(1).zip(papers).zip(reasons).map(|((row, paper), reasons)| {
            format!("\n{},{},{reasons}", row.trim_end_matches(','), answers(paper).join(","))
        });
        form.lines().take(1).map(str::to_owned).chain(rows).collect()
    }
}

#[test]
fn the_marks_have_the_reasons_and_true_totals() {
    let exam = Exam::new(&["--count", "3"]);
    let form = exam.filled_in(&["2,2,2,2,2,2,1.5,0", ",,,,,,,", "2,2,2,2,2,2,2,3"]);
    fs::write(exam.path("answers.csv"), &form).unwrap();
    let rows = marks(&fifteen(&["grade", &exam.path("answers.csv")]));
    let cells = |row: usize| {
        ["score", "out of", "q8", "reason 7 marks"].map(|heading| &*rows[row][heading])
    };
    assert_eq!(
        [0, 1, 2].map(cells),
        [["21.5", "24", "1", "1.5"], ["", "24", "1", ""], ["", "24", "1", "2"]]
    );
    assert!(rows[1]["notes"].starts_with("CHECK BY HAND: the reason has no mark yet in q1, q2"));
    assert!(rows[2]["notes"].starts_with("CHECK BY HAND: reason 8 marks is \"3\""));
    for secret in [exam.path(""), exam.path("secret.json")] {
        assert_eq!(marks(&piped(&["grade", "--secret", &secret], &form)), rows);
    }
}

#[test]
fn nothing_but_the_secret_tells_what_a_paper_holds() {
    // Not even a seed, from a script for the edition before.
    let [exam, other] = [(); 2].map(|()| Exam::new(&["--seed", "1"]));
    assert_ne!(answers(&exam.read("key.html")), answers(&other.read("key.html")));
    let form = exam.filled_in(&[""]).replace(answers(&exam.read("key.html"))[0], "1");
    for (more, cause) in
        [(&[][..], "--secret"), (&["--secret", &other.path("")], "from another exam")]
    {
        let run = piped(&[&["grade"], more].concat(), &form);
        run.says(2, &[cause]);
        assert!(!run.out.contains("the answer is"));
    }
    fifteen(&["worksheet", "--edition", "exam", "--seed", "1"])
        .says(2, &["--out FOLDER", "--edition mock"]);
    fifteen(&["worksheet"]).says(2, &["--seed"]);
    #[cfg(unix)]
    for name in ["secret.json", "key.html", "sheets.html"] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(fs::metadata(exam.path(name)).unwrap().permissions().mode() & 0o077, 0);
    }
}

#[test]
fn every_paper_has_the_same_kinds_of_problem() {
    let key = Exam::new(&["--count", "40", "--topics", "admissible,invariant"]).read("key.html");
    let papers = between(&key, "<section", "</section>");
    assert_eq!(papers.len(), 40);
    for paper in papers {
        assert!(matches!(answers(paper)[..2], ["yes", "no"] | ["no", "yes"]));
        assert!(paper.contains("keeps the remainder") && paper.contains("keeps the parity"));
    }
    assert!(between(&key, "let <i>h</i> be ", "?").into_iter().collect::<HashSet<_>>().len() > 40);
}

#[test]
fn a_paper_that_was_dealt_stays_and_any_other_sheet_is_flagged() {
    let folder = Folder::new();
    let roster = folder.write("roster.csv", "A One\nB Two\nC Three");
    let exam = Exam::new(&["--roster", &roster]);
    let form = exam.filled_in(&["2,2,2,2,2,2,2,2"; 3]);
    exam.make(&["--roster", &roster]).says(2, &["--force"]);
    fifteen(&["worksheet", "--seed=1", "--force", "--out", &exam.path("")])
        .says(2, &["holds an exam"]);
    fs::write(&roster, "A One\nB Two\nC Three\nD Four").unwrap();
    exam.make(&["--roster", &roster, "--force"]).says(0, &["secret is kept"]);
    assert!(exam.filled_in(&["2,2,2,2,2,2,2,2"; 4]).starts_with(&form));

    let lines: Vec<&str> = form.lines().collect();
    let swapped = lines[1].replace("A One", "B Two");
    let practice = format!("C Three,,{CODE},{}", ANSWERS.join(","));
    let answers = [lines[0], lines[1], &swapped, &practice].join("\n");
    let run = piped(&["grade", "--secret", &exam.path(""), "--roster", &roster], answers);
    let rows = marks(&run);
    assert_eq!(column(&run, "score"), ["24", "", "", ""]);
    assert!(rows[1]["notes"].starts_with("CHECK BY HAND: this is another student's sheet"));
    assert!(rows[2]["notes"].starts_with("CHECK BY HAND: this answers a practice sheet"));
}

#[test]
fn a_paper_follows_its_student_when_a_namesake_leaves_or_an_id_is_filled_in() {
    let folder = Folder::new();
    let roster = folder.write("roster.csv", "Name,Student ID,Username\nWei Li,,wli\nWei Li,,wli2");
    let exam = Exam::new(&["--roster", &roster]);
    let form = exam.filled_in(&["2,2,2,2,2,2,2,2"; 2]);
    let lines: Vec<&str> = form.lines().collect();
    fs::write(&roster, "Name,Student ID,Username\nWei Li,0125,wli2").unwrap();
    exam.make(&["--roster", &roster, "--force"]).says(0, &[]);
    assert!(exam.read("key.html").contains(lines[2].split(',').nth(2).unwrap()));

    let scores = |rows: &[&str]| {
        let run =
            piped(&["grade", "--secret", &exam.path(""), "--roster", &roster], rows.join("\n"));
        column(&run, "score")
    };
    assert_eq!(scores(&lines), ["24", ""]);
    assert_eq!(scores(&lines[..2]), [""]);
    let form = exam.read("answers.csv");
    let unfilled = form.lines().nth(1).unwrap().trim_end_matches(',');
    let only_reasons = format!("{unfilled},,,,,,,,,2,2,2,2,2,2,2,2");
    assert_eq!(scores(&[lines[0], &only_reasons]), ["16"]);
}

/// These may never change: papers that were printed must still be marked.
#[test]
fn a_secret_gives_the_same_paper_for_good() {
    let exam = Exam(Folder::new());
    let paper = r##"{"student": "#1", "ids": [], "code": "W3-E8Q1V-1GZMB", "seeds": [1, 2, 3, 18446744073709551615]}"##;
    exam.0.write("exam/secret.json", format!("{{\"version\": 1, \"papers\": [{paper}]}}"));
    exam.make(&["--force"]).says(0, &[]);
    let key = exam.read("key.html");
    assert_eq!(answers(&key), ["2 8 1 7 7 6 3", "7", "12 11 10 10 9", "8", "no", "yes", "2", "2"]);
    assert_eq!(
        between(&key, "where <i>a</i> is ", ","),
        ["the sum of the vertical distances of tiles 1", "how many of tiles 1"]
    );
}
