//! Which student on a roster a download's name stands for. It never guesses between two.

use super::gradebook::Platform;
use super::people::{id_key, is_id, name_words};
use super::roster::{Index, Roster, Student};

/// What a download says of whose a file is.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Account {
    /// The name is the family name and then the given one, run together.
    Canvas {
        name: String,
        user: String,
    },
    /// The number is for this assignment alone, and only its grading worksheet has it.
    Moodle {
        name: String,
        participant: String,
    },
    Blackboard(String),
    /// A file or a folder that the student or the instructor named.
    File(String),
}

/// Students are given by their place in the roster.
pub struct Directory {
    /// Names and ids as they are written, which tell Li Wei from Wei Li.
    exact: Index,
    by_name: Index,
    by_id: Index,
    /// Only an export from Canvas has its own ids.
    by_canvas_id: Option<Index>,
}

impl Directory {
    pub fn new(roster: &Roster) -> Directory {
        let names = |student: &Student| {
            let words = name_words(&student.person.name);
            (0..words.len()).map(|at| [&words[at..], &words[..at]].concat().concat()).collect()
        };
        let ids = |student: &Student| {
            let ids = student.person.ids.iter().filter(|id| is_id(id));
            ids.flat_map(|id| [id, id.split('@').next().unwrap_or(id)]).map(id_key).collect()
        };
        let as_written = |Student { person, .. }: &Student| {
            person.ids.iter().chain([&person.name]).map(|text| text.to_lowercase()).collect()
        };
        let is_canvas = Platform::of(&roster.table) == Some(Platform::Canvas);
        let in_column = |column| roster.index(|student| vec![id_key(student.row.cell(column))]);
        Directory {
            exact: roster.index(as_written),
            by_name: roster.index(names),
            by_id: roster.index(ids),
            by_canvas_id: roster.table.column(&["id"]).filter(|_| is_canvas).map(in_column),
        }
    }

    pub fn find(&self, account: &Account) -> Option<usize> {
        let look_up = |text: &str, index: &Index, key: String| {
            self.exact.get(&text.to_lowercase()).or(index.get(&key)).cloned().unwrap_or_default()
        };
        let with_id = |id: &str| look_up(id, &self.by_id, id_key(id));
        let named = |name: &str| look_up(name, &self.by_name, name_words(name).concat());
        let mut places = match (account, &self.by_canvas_id) {
            (Account::Canvas { user, .. }, Some(by_id)) => by_id.get(&id_key(user))?.clone(),
            (Account::Canvas { name, user }, None) => {
                let namesakes = named(name);
                let with_both: Vec<usize> =
                    with_id(user).into_iter().filter(|place| namesakes.contains(place)).collect();
                if with_both.is_empty() { namesakes } else { with_both }
            }
            (Account::Moodle { name, participant }, _) => {
                let numbered = with_id(&format!("participant {participant}"));
                if numbered.is_empty() { named(name) } else { numbered }
            }
            (Account::Blackboard(user), _) => with_id(user),
            (Account::File(name), _) => {
                // A short number in a file's name is more likely a week or a version than an id.
                let parts =
                    name.split(['_', '-', ' ']).filter(|part| part.len() > 4 || *part == name);
                let ids = parts.chain([&**name]).flat_map(with_id);
                // Brightspace sets a name between dashes.
                let names = name.split(" - ").flat_map(|piece| named(&without_labels(piece)));
                ids.chain(names).collect()
            }
        };
        places.dedup();
        if let [only] = places[..] { Some(only) } else { None }
    }
}

/// `Ada Quill` for `Ada_Quill_hw3_final`. Any other word may be part of someone else's name.
fn without_labels(name: &str) -> String {
    let labels = "puzzle hw homework assignment solution submission final draft new old copy late";
    let is_label = |word: &str| {
        word.contains(|c: char| c.is_ascii_digit())
            || labels.split(' ').any(|it| it.eq_ignore_ascii_case(word))
    };
    let words = name.split(['_', '-', ' ']).filter(|word| !word.is_empty() && !is_label(word));
    words.collect::<Vec<_>>().join(" ")
}
