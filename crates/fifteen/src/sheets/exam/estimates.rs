//! Admissible or not? The rules here are those of edition `W2`.

use std::sync::LazyLock;

use puzzle_core::scramble::Scrambler;
use puzzle_core::{Board, permutation};

use crate::output::counted;
use crate::sheets::parts::{EIGHT, joined, manhattan, picture, shortest, steps};
use crate::sheets::problem::{Answer, Problem};

/// A test shows that each rule which overestimates at all does so this near the goal.
const NEAR: usize = 8;

/// The 3x3 boards nearest the goal, in order, with their distances.
static NEARBY: LazyLock<Vec<(usize, Board)>> = LazyLock::new(|| {
    let near = EIGHT.boards().take_while(|&(_, distance)| distance <= NEAR);
    let mut boards: Vec<_> = near.map(|(board, distance)| (distance, board)).collect();
    boards.sort_unstable();
    boards
});

pub fn overestimated_by(estimate: impl Fn(&Board) -> usize) -> Option<&'static (usize, Board)> {
    NEARBY.iter().find(|(distance, board)| estimate(board) > *distance)
}

struct Rule {
    /// `TILE` stands for a tile that varies from sheet to sheet.
    words: &'static str,
    estimate: fn(&Board, u32) -> usize,
    /// What one move does to it, for a rule that is admissible.
    why: &'static str,
}

/// The rows and the columns between each tile and its home.
pub fn gaps(board: &Board) -> impl Iterator<Item = (u32, usize, usize)> {
    let (size, cells) = (board.size(), board.positions());
    (1..cells.len()).map(move |tile| {
        let rows = size.row_of(cells[tile]).abs_diff(size.row_of(tile - 1));
        (tile as u32, rows, size.col_of(cells[tile]).abs_diff(size.col_of(tile - 1)))
    })
}

fn misplaced(board: &Board) -> usize {
    gaps(board).filter(|&(_, rows, cols)| rows + cols > 0).count()
}

fn blank_steps(board: &Board) -> usize {
    board.size().distance(board.blank(), board.size().cells() - 1)
}

fn inversions(board: &Board) -> usize {
    permutation::inversions(&board.word()) as usize
}

const RULES: [Rule; 12] = [
    Rule {
        words: "the number of tiles in a wrong row, plus the number in a wrong column",
        estimate: |board, _| gaps(board).map(|(_, rows, cols)| rows.min(1) + cols.min(1)).sum(),
        why: "A move changes one tile’s row or its column, and not both.",
    },
    Rule {
        words: "the blank’s steps from its home",
        estimate: |board, _| blank_steps(board),
        why: "A move takes the blank one step.",
    },
    Rule {
        words: "the Manhattan distance without tile TILE, plus 1 if tile TILE is misplaced",
        estimate: |board, tile| manhattan(board) - steps(board, tile) + steps(board, tile).min(1),
        why: "A move takes one tile one step, which changes only that tile’s term.",
    },
    Rule {
        words: "half the number of inversions, rounded down",
        estimate: |board, _| inversions(board) / 2,
        why: "A move takes a tile past no others or past two, so it changes at most two inversions.",
    },
    Rule {
        words: "the mean of the Manhattan distance and the misplaced count, rounded up",
        estimate: |board, _| (manhattan(board) + misplaced(board)).div_ceil(2),
        why: "A move changes each of the two by at most 1.",
    },
    Rule {
        words: "the greater of the misplaced count and tile TILE’s steps from home",
        estimate: |board, tile| misplaced(board).max(steps(board, tile)),
        why: "A move changes each of the two by at most 1.",
    },
    Rule {
        words: "the Manhattan distance plus the blank’s steps from its home",
        estimate: |board, _| manhattan(board) + blank_steps(board),
        why: "",
    },
    Rule { words: "the number of inversions", estimate: |board, _| inversions(board), why: "" },
    Rule {
        words: "the Manhattan distance, with tile TILE’s steps counted twice",
        estimate: |board, tile| manhattan(board) + steps(board, tile),
        why: "",
    },
    Rule {
        words: "the number of cells that differ from the goal’s, the blank’s included",
        estimate: |board, _| misplaced(board) + blank_steps(board).min(1),
        why: "",
    },
    Rule {
        words: "the misplaced count plus tile TILE’s steps from home",
        estimate: |board, tile| misplaced(board) + steps(board, tile),
        why: "",
    },
    Rule {
        words: "the misplaced count plus the number of tiles in a wrong row",
        estimate: |board, _| {
            misplaced(board) + gaps(board).filter(|&(_, rows, _)| rows > 0).count()
        },
        why: "",
    },
];

pub fn admissibility(deck: &mut Scrambler) -> [Problem; 2] {
    let one = deck.below(RULES.len());
    let other = (one + 1 + deck.below(RULES.len() - 1)) % RULES.len();
    [one, other].map(|rule| of_rule(&RULES[rule], 1 + deck.below(8) as u32))
}

fn of_rule(rule: &Rule, tile: u32) -> Problem {
    let words = rule.words.replace("TILE", &tile.to_string());
    written(&words, |board| vec![(rule.estimate)(board, tile)], rule.why)
}

/// The estimate is the sum of `terms`. `why` says what one move does to it, and is shown if no nearby board refutes it.
pub fn written(words: &str, terms: impl Fn(&Board) -> Vec<usize>, why: &str) -> Problem {
    let estimate = |board: &Board| terms(board).iter().sum::<usize>();
    let worked = |board: &Board| match terms(board)[..] {
        [a, b] => format!("{a} + {b} = {}", a + b),
        _ => estimate(board).to_string(),
    };
    let witness = overestimated_by(estimate);
    let (working, scheme) = match witness {
        Some((distance, board)) => (
            format!(
                "{}<p>This board is solved in {}, by sliding {}, but its estimate is {}. Any other \
                 such board will do.</p>",
                picture(board).svg(),
                counted(distance, "move"),
                joined(shortest(&EIGHT, board), ", "),
                worked(board)
            ),
            ["a solvable board, with its estimate", "a solution of it that is shorter than that"],
        ),
        None => (
            format!(
                "<p>{why} So the estimate falls by at most 1 with each move, and it is 0 at the goal. \
                 So no solution has fewer moves than the estimate.</p>"
            ),
            [
                "a true bound on what one move does, or a comparison with an admissible estimate",
                "an argument from that to every board; examples earn nothing",
            ],
        ),
    };
    Problem {
        question: format!(
            "On 3 × 3 boards, let <i>h</i> be {words}. Is <i>h</i> admissible? Prove it, or give a board \
             that shows that it is not."
        ),
        figure: String::new(),
        answer: Answer::YesOrNo(witness.is_none()),
        working,
        scheme: Some(scheme),
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn the_rules_with_a_reason_are_consistent_and_the_others_overestimate_nearby() {
        let mut deck = Scrambler::new(1);
        for (rule, tile) in RULES.iter().flat_map(|rule| (1..=8).map(move |tile| (rule, tile))) {
            let is_admissible = matches!(of_rule(rule, tile).answer, Answer::YesOrNo(true));
            assert_eq!(is_admissible, !rule.why.is_empty(), "{}, {tile}", rule.words);
            let estimate = |board: &Board| (rule.estimate)(board, tile);
            for _ in (0..300).filter(|_| is_admissible) {
                let board = deck.reachable(EIGHT.goal());
                assert!(estimate(&board) <= EIGHT.distance(&board).unwrap());
                for (_, next) in board.neighbours() {
                    assert!(estimate(&next).abs_diff(estimate(&board)) <= 1);
                }
            }
        }
    }
}
