//! The marks and the faults, for a person, for a script and for Gradescope.

use std::borrow::Cow;

use puzzle_core::notation::{self, Form};
use puzzle_core::{Board, Direction};
use serde_json::{Value, json};

use crate::wording::{counted, printable};

/// A board as the program is given it: `1 2 3/4 5 6/7 8 0`.
pub fn board_line(board: &Board) -> String {
    notation::write_board(board, Form::Rows)
}

/// A usual mistake. Scripts may rely on the id.
#[derive(Clone)]
pub struct Mistake {
    id: &'static str,
    advice: Cow<'static, str>,
}

impl Mistake {
    pub const TRUE_DIVISION: Mistake = Mistake::new(
        "true-division",
        "a row is found with /, which gives a fraction. In Python, write // for / there.",
    );
    pub const WHOLE_TABLE: Mistake = Mistake::new(
        "whole-table",
        "the estimates come from a table or a search of the whole puzzle, which is not allowed.",
    );

    pub const fn new(id: &'static str, advice: &'static str) -> Mistake {
        Mistake { id, advice: Cow::Borrowed(advice) }
    }

    pub fn saying_more(self, more: &str) -> Mistake {
        Mistake { advice: format!("{} {more}", self.advice).into(), ..self }
    }

    /// The one that Python's last words point to.
    pub fn in_crash(errors: &str) -> Option<Mistake> {
        let signs = ["indices must be integers or slices, not float", "'float' object cannot be"];
        signs.iter().any(|sign| errors.contains(sign)).then_some(Mistake::TRUE_DIVISION)
    }
}

pub struct Fault {
    board: Option<Board>,
    message: String,
    mistake: Option<Mistake>,
    errors: String,
    /// The letters of the moves that were given, and of a shortest solution.
    moves: Option<(String, String)>,
}

impl Fault {
    pub fn new(board: Option<&Board>, message: impl Into<String>) -> Fault {
        let (board, message) = (board.cloned(), message.into());
        Fault { board, message, mistake: None, errors: String::new(), moves: None }
    }

    pub fn with_moves(self, given: &[Direction], expected: &[Direction]) -> Fault {
        Fault { moves: Some((notation::letters(given), notation::letters(expected))), ..self }
    }

    pub fn with_mistake(self, mistake: Option<Mistake>) -> Fault {
        Fault { mistake: mistake.or(self.mistake), ..self }
    }

    pub fn with_errors(self, errors: &str) -> Fault {
        Fault { errors: printable(errors.trim_end()), ..self }
    }

    fn text(&self) -> String {
        let mut paragraphs = Vec::new();
        if let Some(board) = &self.board {
            let grid = notation::write_board(board, Form::Grid);
            paragraphs.push(format!("{grid}\n\nInput: {}", board_line(board)));
        }
        paragraphs.push(self.message.clone());
        paragraphs
            .extend(self.mistake.as_ref().map(|it| format!("A usual mistake fits: {}", it.advice)));
        if !self.errors.is_empty() {
            paragraphs.push(format!("Its standard error ended with:\n{}", self.errors));
        }
        paragraphs.join("\n\n")
    }
}

pub enum Verdict {
    /// With the marks earned, and a remark.
    Passed(u32, String),
    Failed(Fault),
    NotTried,
}

pub struct Test {
    pub name: String,
    pub marks: u32,
    pub verdict: Verdict,
}

impl Test {
    /// One that earns all of its marks or none, since guessing would get half of the boards right.
    pub fn all_or_nothing(name: &str, marks: u32, boards: usize, fault: Option<Fault>) -> Test {
        let passed = Verdict::Passed(marks, format!("Right on {}.", counted(boards, "board")));
        Test { name: name.into(), marks, verdict: fault.map_or(passed, Verdict::Failed) }
    }

    pub fn not_tried(name: &str, marks: u32) -> Test {
        Test { name: name.into(), marks, verdict: Verdict::NotTried }
    }

    pub fn has_passed(&self) -> bool {
        matches!(self.verdict, Verdict::Passed(..))
    }

    pub fn score(&self) -> u32 {
        if let Verdict::Passed(score, _) = self.verdict { score } else { 0 }
    }

    fn fault(&self) -> Option<&Fault> {
        if let Verdict::Failed(fault) = &self.verdict { Some(fault) } else { None }
    }

    pub fn text(&self) -> String {
        match &self.verdict {
            Verdict::Passed(_, remark) => remark.clone(),
            Verdict::Failed(fault) => fault.text(),
            Verdict::NotTried => "Not tried, since a test before it failed.".into(),
        }
    }
}

pub struct Report {
    pub task: &'static str,
    pub tests: Vec<Test>,
}

impl Report {
    pub fn has_passed(&self) -> bool {
        self.tests.iter().all(Test::has_passed)
    }

    pub fn score(&self) -> u32 {
        self.tests.iter().map(Test::score).sum()
    }

    pub fn marks(&self) -> u32 {
        self.tests.iter().map(|test| test.marks).sum()
    }

    fn first_fault(&self) -> Option<(&Test, &Fault)> {
        self.tests.iter().find_map(|test| Some((test, test.fault()?)))
    }

    /// Why the first lost marks were lost, on one line.
    pub fn note(&self) -> Option<String> {
        let Some((test, fault)) = self.first_fault() else {
            let weak = self.tests.iter().find(|test| test.score() < test.marks)?;
            return Some(format!("{}: {}", weak.name, weak.text().lines().next()?));
        };
        let board = fault.board.as_ref().map(|board| format!(", on {}", board_line(board)));
        let mut note = format!("{}{}: {}", test.name, board.unwrap_or_default(), fault.message);
        note.extend(
            fault.mistake.as_ref().map(|it| format!(" A usual mistake fits: {}", it.advice)),
        );
        let last_words = fault.errors.lines().rfind(|line| !line.starts_with("note: run with"));
        note.extend(last_words.map(|line| format!(" Its last words: {}", line.trim())));
        Some(note)
    }

    /// What the program wrote to standard error in the tests that it failed.
    pub fn errors(&self) -> String {
        self.tests
            .iter()
            .filter_map(Test::fault)
            .map(|fault| format!("{}\n", fault.errors))
            .collect()
    }

    pub fn uses_the_whole_table(&self) -> bool {
        let mistake = self.first_fault().and_then(|(_, fault)| fault.mistake.as_ref());
        mistake.is_some_and(|mistake| mistake.id == Mistake::WHOLE_TABLE.id)
    }

    pub fn json(&self) -> Value {
        let test = |test: &Test| {
            let moves = test.fault().and_then(|fault| fault.moves.as_ref());
            json!({
                "name": test.name,
                "passed": test.has_passed(),
                "score": test.score(),
                "max_score": test.marks,
                "output": test.text(),
                "board": test.fault().and_then(|fault| fault.board.as_ref()).map(board_line),
                "mistake": test.fault().and_then(|fault| fault.mistake.as_ref()).map(|mistake| mistake.id),
                "moves": moves.map(|(given, expected)| json!({ "given": given, "expected": expected })),
            })
        };
        json!({
            "task": self.task,
            "passed": self.has_passed(),
            "score": self.score(),
            "max_score": self.marks(),
            "tests": self.tests.iter().map(test).collect::<Value>(),
        })
    }

    /// The format is "text" throughout, so that what a program printed is never read as HTML.
    pub fn gradescope_tests(&self, title: &str) -> Vec<Value> {
        let test = |test: &Test| {
            json!({
                "name": format!("{title}: {}", test.name),
                "name_format": "text",
                "status": if test.has_passed() { "passed" } else { "failed" },
                "score": test.score(),
                "max_score": test.marks,
                "output": test.text(),
                "output_format": "text",
                "visibility": "visible",
            })
        };
        self.tests.iter().map(test).collect()
    }
}
