//! A folder of submissions, and its marks.

use std::collections::HashMap;
use std::process::Command;

use super::edited;
use crate::{Folder, Run, command};

pub type Row = HashMap<String, String>;

impl Folder {
    pub fn command(&self, download: &str, more: &[&str]) -> Command {
        let mut command = command(&[&["mark", download, "--out", "marks.csv"], more].concat());
        command.current_dir(self.0.path());
        command
    }

    pub fn mark(&self, download: &str, more: &[&str]) -> Run {
        Run::of(self.command(download, more).output().unwrap())
    }

    pub fn rows(&self) -> Vec<Row> {
        let mut marks = csv::Reader::from_path(self.path("marks.csv")).unwrap();
        marks.deserialize().map(Result::unwrap).collect()
    }

    /// Each line has a submission, its score or `?` for a flag, and a part of its notes.
    #[track_caller]
    pub fn has_marks(&self, expected: &[(&str, &str, &str)]) {
        let (rows, mut faults) = (self.rows(), Vec::new());
        for &(name, score, note) in expected {
            let row = rows.iter().find(|row| row["submission"] == name);
            let is_right = row.is_some_and(|row| {
                let is_flagged = row["notes"].starts_with("CHECK BY HAND");
                row["score"] == score.replace('?', "")
                    && is_flagged == (score == "?")
                    && row["notes"].contains(note)
            });
            faults.extend(
                (!is_right).then(|| format!("{name} should have {score}, {note:?}: {row:#?}")),
            );
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        assert_eq!(rows.len(), expected.len(), "{rows:#?}");
    }
}

/// The starter with only its parity test written, which earns 10 marks in little time.
/// `first` runs when it starts.
pub fn parity_only(first: &str) -> String {
    let test = "word = [tile for tile in board.tiles if tile]
    below = board.rows - 1 - board.tiles.index(0) // board.cols
    pairs = sum(a > b for at, a in enumerate(word) for b in word[at:])
    return (pairs + (board.cols - 1) * below) % 2 == 0";
    let stub = "raise NotImplementedError(\"Your turn: is_solvable\")";
    edited(
        "starter/puzzle.py",
        &[(stub, test), ("import sys\n", &format!("import sys\n{first}\n"))],
    )
}
