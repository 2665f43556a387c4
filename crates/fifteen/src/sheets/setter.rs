//! Sets the problems of a sheet of any edition.
//!
//! Boards are chosen only by the scrambler and by true distances, never by a solver's choice
//! among equal solutions, so that tuning a solver cannot change a sheet.

use anyhow::{Context, Result};
use puzzle_core::Size;
use puzzle_core::scramble::Scrambler;

use super::problem::Problem;
use super::{Code, Edition, Secret, Topic, exam, practice};

pub fn problems(code: Code, secret: Option<&Secret>) -> Result<Vec<Problem>> {
    let is_exam = code.edition() == Edition::Exam;
    let mut problems = Vec::new();
    for topic in code.topics() {
        let mut deck = match is_exam {
            true => secret
                .context("this is an exam's paper: name the exam's folder with --secret")?
                .deck(code, topic)
                .context("this paper is not in the secret, so it is from another exam")?,
            false => code.deck(topic),
        };
        problems.extend(pair(topic, is_exam, &mut deck));
    }
    Ok(problems)
}

fn pair(topic: Topic, is_exam: bool, deck: &mut Scrambler) -> [Problem; 2] {
    match topic {
        Topic::Bfs => exam::bfs_traces(deck),
        Topic::Astar => exam::astar_traces(deck),
        Topic::Admissible if is_exam => exam::sums(deck),
        Topic::Admissible => exam::admissibility(deck),
        Topic::Invariant => exam::invariants(is_exam, deck),
        Topic::Inversions => [
            practice::inversions(&deck.arrangement(Size::EIGHT)),
            practice::fewest_swaps(&deck.arrangement(Size::FIFTEEN).word()),
        ],
        Topic::Parity => [
            practice::reaches(&deck.arrangement(Size::EIGHT), &deck.arrangement(Size::EIGHT)),
            practice::solvable(&deck.arrangement(Size::FIFTEEN)),
        ],
        Topic::Solving => [practice::any_solution(deck), practice::shortest_solution(deck)],
        Topic::Search => {
            [practice::manhattan_distance(&deck.arrangement(Size::FIFTEEN)), practice::rounds(deck)]
        }
    }
}
