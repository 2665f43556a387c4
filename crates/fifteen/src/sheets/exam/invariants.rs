//! Find the invariant, in a puzzle with other moves.
//!
//! One position is dealt by real moves from the goal. Each other has two neighbours exchanged as well.

use puzzle_core::scramble::Scrambler;
use puzzle_core::{BLANK, Board, Size, permutation};

use crate::sheets::parts::{joined, picture};
use crate::sheets::problem::{Answer, Problem};

const LIST_LENGTH: usize = 7;
const SHUFFLE: usize = 30;
const SCHEME: [&str; 2] = [
    "a quantity, with a proof that no move changes it",
    "its value at the goal, and wherever it is used to rule out",
];

#[derive(Clone, Copy)]
enum ListInvariant {
    Parity,
    /// Each entry keeps its place, modulo this.
    Place(usize),
}

struct ListRule {
    words: &'static str,
    /// The new order of some neighbouring entries.
    order: &'static [usize],
    invariant: ListInvariant,
    why: &'static str,
}

const LIST_RULES: [ListRule; 5] = [
    ListRule {
        words: "takes three neighbouring entries, and puts the first of them after the other two",
        order: &[1, 2, 0],
        invariant: ListInvariant::Parity,
        why: "A move is two swaps",
    },
    ListRule {
        words: "reverses four neighbouring entries",
        order: &[3, 2, 1, 0],
        invariant: ListInvariant::Parity,
        why: "A move is two swaps",
    },
    ListRule {
        words: "reverses five neighbouring entries",
        order: &[4, 3, 2, 1, 0],
        invariant: ListInvariant::Parity,
        why: "A move is two swaps",
    },
    ListRule {
        words: "reverses three neighbouring entries",
        order: &[2, 1, 0],
        invariant: ListInvariant::Place(2),
        why: "An entry moves two places or none",
    },
    ListRule {
        words: "exchanges two entries that have just two others between them",
        order: &[3, 1, 2, 0],
        invariant: ListInvariant::Place(3),
        why: "An entry moves three places or none",
    },
];

struct TrayRule {
    words: &'static str,
    /// Whether two cells that are so many rows and columns apart are one move apart.
    joins: fn(usize, usize) -> bool,
}

const TRAY: (usize, usize) = (3, 4);
/// Each move joins cells of opposite colours on a chessboard.
const TRAY_RULES: [TrayRule; 3] = [
    TrayRule {
        words: "a tile jumps into the blank by a knight’s move, and in no other way",
        joins: |rows, cols| rows * cols == 2,
    },
    TrayRule {
        words: "a tile slides as usual, and may also leave one end of its row to enter a blank at the other",
        joins: |rows, cols| rows + cols == 1 || (rows, cols) == (0, 3),
    },
    TrayRule {
        words: "a tile slides as usual, and may also jump into the blank by a knight’s move",
        joins: |rows, cols| rows + cols == 1 || rows * cols == 2,
    },
];

/// In a secret exam the lists have a remainder and the trays a parity, so that no paper is easier
/// than another.
pub fn invariants(is_secret: bool, deck: &mut Scrambler) -> [Problem; 2] {
    let suits = |rule: &&ListRule| !is_secret || matches!(rule.invariant, ListInvariant::Place(_));
    let rules: Vec<&ListRule> = LIST_RULES.iter().filter(suits).collect();
    let list = lists(rules[deck.below(rules.len())], deck);
    [list, trays(&TRAY_RULES[deck.below(TRAY_RULES.len())], deck)]
}

fn shuffled_list(rule: &ListRule, is_spoilt: bool, deck: &mut Scrambler) -> Vec<u32> {
    let mut list: Vec<u32> = (1..=LIST_LENGTH as u32).collect();
    if is_spoilt {
        let place = deck.below(LIST_LENGTH - 1);
        list.swap(place, place + 1);
    }
    // Each move is undone by making it again, once or twice.
    for _ in 0..SHUFFLE {
        let start = deck.below(LIST_LENGTH + 1 - rule.order.len());
        let moved: Vec<u32> = rule.order.iter().map(|place| list[start + place]).collect();
        list[start..start + moved.len()].copy_from_slice(&moved);
    }
    list
}

fn lists(rule: &ListRule, deck: &mut Scrambler) -> Problem {
    let right = deck.below(3);
    let lists = [0, 1, 2].map(|place| shuffled_list(rule, place != right, deck));
    let (kept, found) = match rule.invariant {
        ListInvariant::Parity => {
            let counts = joined(lists.iter().map(|list| permutation::inversions(list)), ", ");
            let found =
                format!("The lists have {counts} inversions, and the sorted list has none.");
            ("the parity of the number of inversions".to_owned(), found)
        }
        ListInvariant::Place(modulus) => {
            let astray = |list: &Vec<u32>| {
                let places = (1..).zip(list);
                places
                    .filter(|&(at, &entry)| !entry.abs_diff(at).is_multiple_of(modulus as u32))
                    .count()
            };
            let counts = joined(lists.iter().map(astray), ", ");
            let found = format!("In the lists, {counts} entries have the wrong remainder.");
            (format!("the remainder of each entry’s place on division by {modulus}"), found)
        }
    };
    let line = |(number, list)| format!("<p class=\"list\">({number}) {}</p>", joined(list, " "));
    Problem {
        question: format!(
            "A move {}. Just one of these lists can be sorted by moves. Find an invariant that \
             rules out the others. Which can be sorted?",
            rule.words
        ),
        figure: format!("<div class=\"lists\">{}</div>", joined((1..).zip(&lists).map(line), "")),
        answer: Answer::Number(right as u64 + 1),
        working: format!("<p>{}, so it keeps {kept}. {found}</p>", rule.why),
        scheme: Some(SCHEME),
    }
}

fn shuffled_tray(rule: &TrayRule, is_spoilt: bool, deck: &mut Scrambler) -> Board {
    let size = Size::new(TRAY.0, TRAY.1).expect("it is a size");
    let (mut tiles, mut blank) = (Board::ordered(size).tiles().to_vec(), size.cells() - 1);
    if is_spoilt {
        tiles.swap(0, 1);
    }
    for _ in 0..2 * SHUFFLE + deck.below(2) {
        let is_near = |&cell: &usize| {
            let rows = size.row_of(cell).abs_diff(size.row_of(blank));
            (rule.joins)(rows, size.col_of(cell).abs_diff(size.col_of(blank)))
        };
        let near: Vec<usize> = (0..size.cells()).filter(is_near).collect();
        let next = near[deck.below(near.len())];
        tiles.swap(blank, next);
        blank = next;
    }
    Board::new(size, tiles).expect("swaps keep it a board")
}

/// The fewest swaps that put it in order, the blank's among them, and the blank's steps from home.
fn swaps_and_steps(board: &Board) -> (usize, usize) {
    let cells = board.size().cells();
    let blank_last = |&tile: &u32| if tile == BLANK { cells as u32 } else { tile };
    let list: Vec<u32> = board.tiles().iter().map(blank_last).collect();
    (cells - permutation::cycles(&list).len(), board.size().distance(board.blank(), cells - 1))
}

fn trays(rule: &TrayRule, deck: &mut Scrambler) -> Problem {
    let right = deck.below(2);
    let boards = [0, 1].map(|place| shuffled_tray(rule, place != right, deck));
    let sums =
        boards.iter().map(swaps_and_steps).map(|(swaps, steps)| format!("{swaps} + {steps}"));
    let shown = |(number, board)| picture(board).label(&format!("({number})")).svg();
    Problem {
        question: format!(
            "In this tray {}. Just one of these boards can be solved. Find an invariant that rules \
             out the other. Which can be solved?",
            rule.words
        ),
        figure: joined((1..).zip(&boards).map(shown), ""),
        answer: Answer::Number(right as u64 + 1),
        working: format!(
            "<p>Colour the cells as a chessboard. Each move is one swap, and changes the blank’s \
             colour. So it keeps the parity of the swaps that sort the board, the blank included, \
             plus the blank’s steps from home. That is even at the goal, and here it is {}.</p>",
            joined(sums, " and ")
        ),
        scheme: Some(SCHEME),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn by_brute_force_just_the_unspoilt_lists_can_be_sorted() {
        let mut deck = Scrambler::new(1);
        for rule in &LIST_RULES {
            // Searching backwards from the sorted list finds those that can reach it.
            let sorted: Vec<u32> = (1..=LIST_LENGTH as u32).collect();
            let (mut sortable, mut to_do) = (HashSet::from([sorted.clone()]), vec![sorted]);
            while let Some(list) = to_do.pop() {
                for start in 0..=LIST_LENGTH - rule.order.len() {
                    let mut before = list.clone();
                    for (new, old) in rule.order.iter().enumerate() {
                        before[start + old] = list[start + new];
                    }
                    to_do.extend(sortable.insert(before.clone()).then_some(before));
                }
            }
            for is_spoilt in [false, true].repeat(30) {
                assert_ne!(
                    sortable.contains(&shuffled_list(rule, is_spoilt, &mut deck)),
                    is_spoilt
                );
            }
        }
    }

    #[test]
    fn every_move_in_a_tray_changes_colour_and_the_sum_is_odd_just_when_spoilt() {
        let mut deck = Scrambler::new(2);
        for rule in &TRAY_RULES {
            let gaps = (0..TRAY.0).flat_map(|rows| (0..TRAY.1).map(move |cols| (rows, cols)));
            assert!(
                gaps.filter(|gap| (rule.joins)(gap.0, gap.1)).all(|gap| (gap.0 + gap.1) % 2 == 1)
            );
            for is_spoilt in [false, true].repeat(30) {
                let (swaps, steps) = swaps_and_steps(&shuffled_tray(rule, is_spoilt, &mut deck));
                assert_eq!((swaps + steps) % 2 == 1, is_spoilt);
            }
        }
    }
}
