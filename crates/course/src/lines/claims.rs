//! What a line claims, and what came of trying it.

use std::collections::BTreeMap;
use std::fmt::Display;

use puzzle_core::notation::letters;
use puzzle_core::{Board, Direction};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::game::reading;
use crate::scene::BoardData;
use crate::wording::{parity_word, spaced};

/// Something to read off a board as the student plays it.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub enum Gauge {
    Word,
    Inversions,
    RowsBelow,
    Parity,
}

impl Gauge {
    pub fn read(self, board: &Board) -> String {
        match self {
            Gauge::Word => format!("word {}", spaced(board.word())),
            Gauge::Inversions => format!("inv = {}", reading(board).inversions),
            Gauge::RowsBelow => format!("b = {}", reading(board).rows_below),
            Gauge::Parity => format!("an {} board", parity_word(reading(board).sum as i64)),
        }
    }
}

/// One case, in a form that the student can play.
#[derive(Clone, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Playable {
    Board {
        start: BoardData,
        moves: String,
    },
    /// Each swap is of two places.
    List {
        entries: Vec<u32>,
        swaps: Vec<(usize, usize)>,
    },
    Pictures {
        pictures: Vec<String>,
    },
}

/// What a claim comes to in one case.
#[derive(Clone, Serialize, Tsify)]
pub struct Finding {
    #[serde(skip)]
    pub holds: bool,
    /// The claim in the numbers of this case, as plain text.
    pub says: String,
    /// The case as text, which stays true while the student plays. Pictures have none.
    pub case: String,
    playable: Playable,
    marked: Vec<u32>,
    beside: Option<(String, BoardData)>,
}

impl Finding {
    fn new(case: String, playable: Playable) -> Finding {
        let (says, marked) = (String::new(), Vec::new());
        Finding { holds: true, says, case, playable, marked, beside: None }
    }

    pub fn board(start: &Board, moves: &[Direction]) -> Finding {
        let moves = letters(moves);
        let case = if moves.is_empty() {
            format!("{start:#}")
        } else {
            format!("{start:#}, then {moves}")
        };
        Finding::new(case, Playable::Board { start: start.into(), moves })
    }

    pub fn list(entries: &[u32], swaps: &[(usize, usize)]) -> Finding {
        let list = Playable::List { entries: entries.to_vec(), swaps: swaps.to_vec() };
        Finding::new(spaced(entries), list)
    }

    /// Pictures to step through, such as those of a search.
    pub fn pictures(pictures: Vec<String>) -> Finding {
        Finding::new(String::new(), Playable::Pictures { pictures })
    }

    /// Picks out some tiles or entries.
    pub fn mark(self, marked: impl IntoIterator<Item = u32>) -> Finding {
        Finding { marked: marked.into_iter().collect(), ..self }
    }

    /// Sets a second board next to it, such as a goal.
    pub fn beside(self, name: &str, board: &Board) -> Finding {
        let case = format!("{} ({name}: {board:#})", self.case);
        Finding { case, beside: Some((name.to_owned(), board.into())), ..self }
    }

    pub fn says(self, says: impl Display) -> Finding {
        Finding { says: says.to_string(), ..self }
    }
}

/// The cases to try a claim on, smallest first, and those that a true claim may be pictured on.
pub struct Cases<T> {
    pub all: Vec<T>,
    pub examples: Vec<T>,
}

/// How many cases a claim was about, and its first counterexample or else its example.
pub struct Trial {
    pub count: usize,
    pub finding: Option<Finding>,
}

/// The claims of one proof, by the names of their lines.
#[derive(Default)]
pub struct Claims {
    pub gauges: Vec<Gauge>,
    pub trials: BTreeMap<String, Trial>,
}

impl Claims {
    /// Tries a line on each of the cases that it is about. `show` is called for just one.
    pub fn line<T>(
        &mut self,
        name: &str,
        cases: &Cases<T>,
        holds: impl Fn(&T) -> bool,
        show: impl Fn(&T) -> Finding,
    ) {
        let counterexample = cases.all.iter().chain(&cases.examples).find(|case| !holds(case));
        let finding = match counterexample {
            Some(case) => Some(Finding { holds: false, ..show(case) }),
            None => cases.examples.first().map(show),
        };
        self.add(name, Trial { count: cases.all.len(), finding });
    }

    /// A picture for a line that no program can decide.
    pub fn picture(&mut self, name: &str, finding: Finding) {
        self.add(name, Trial { count: 0, finding: Some(finding) });
    }

    fn add(&mut self, name: &str, trial: Trial) {
        assert!(self.trials.insert(name.to_owned(), trial).is_none(), "{name} has two claims");
    }
}
