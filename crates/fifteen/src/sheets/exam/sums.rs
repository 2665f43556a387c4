//! Admissible or not, for an exam: sums of two counts, from a family too large to learn by heart.

use puzzle_core::scramble::Scrambler;
use puzzle_core::{Board, permutation};

use super::estimates::{gaps, overestimated_by, written};
use crate::sheets::parts::joined;
use crate::sheets::problem::Problem;

/// A counterexample should take some thought, and still be found by hand.
const WITNESS_DISTANCES: std::ops::RangeInclusive<usize> = 2..=5;
/// How many sets of tiles are tried for two counts.
const TRIES: usize = 100;
const WHY_INVERSIONS: &str = " (A sideways move keeps the reading order. Any other takes a tile past \
                              two others, and so changes the inversions by 0 or 2.)";

/// A count that is 0 at the goal, and that one move changes by at most 1.
struct Count {
    /// `TILES` stands for the tiles that it looks at. Without that, it looks at the whole board.
    words: &'static str,
    of: fn(&Board, &[u32]) -> usize,
    /// Whether a move along a column can change it, and whether one along a row can.
    axes: [bool; 2],
}

/// The sum over some tiles of a function of their rows and columns from home.
fn over(board: &Board, tiles: &[u32], term: fn(usize, usize) -> usize) -> usize {
    gaps(board).filter(|gap| tiles.contains(&gap.0)).map(|(_, rows, cols)| term(rows, cols)).sum()
}

const COUNTS: [Count; 9] = [
    Count {
        words: "the Manhattan distance of tiles TILES alone",
        of: |board, tiles| over(board, tiles, |rows, cols| rows + cols),
        axes: [true, true],
    },
    Count {
        words: "how many of tiles TILES are misplaced",
        of: |board, tiles| over(board, tiles, |rows, cols| (rows + cols).min(1)),
        axes: [true, true],
    },
    Count {
        words: "the sum of the vertical distances of tiles TILES from their homes",
        of: |board, tiles| over(board, tiles, |rows, _| rows),
        axes: [true, false],
    },
    Count {
        words: "how many of tiles TILES are in a wrong row",
        of: |board, tiles| over(board, tiles, |rows, _| rows.min(1)),
        axes: [true, false],
    },
    Count {
        words: "the sum of the horizontal distances of tiles TILES from their homes",
        of: |board, tiles| over(board, tiles, |_, cols| cols),
        axes: [false, true],
    },
    Count {
        words: "how many of tiles TILES are in a wrong column",
        of: |board, tiles| over(board, tiles, |_, cols| cols.min(1)),
        axes: [false, true],
    },
    Count {
        words: "the number of rows below the blank",
        of: |board, _| 2 - board.size().row_of(board.blank()),
        axes: [true, false],
    },
    Count {
        words: "the number of columns to the right of the blank",
        of: |board, _| 2 - board.size().col_of(board.blank()),
        axes: [false, true],
    },
    Count {
        words: "half the number of inversions, leaving out the blank and rounding down",
        of: |board, _| permutation::inversions(&board.word()) as usize / 2,
        axes: [true, false],
    },
];

impl Count {
    fn draw(deck: &mut Scrambler) -> &'static Count {
        &COUNTS[deck.below(COUNTS.len())]
    }

    fn has_tiles(&self) -> bool {
        self.words.contains("TILES")
    }

    fn shares_an_axis_with(&self, other: &Count) -> bool {
        (0..2).any(|axis| self.axes[axis] && other.axes[axis])
    }
}

struct Term {
    count: &'static Count,
    tiles: Vec<u32>,
}

impl Term {
    fn draw(count: &'static Count, deck: &mut Scrambler) -> Term {
        let mut tiles: Vec<u32> = (1..=8).collect();
        for _ in (0..3 + deck.below(3)).filter(|_| count.has_tiles()) {
            tiles.remove(deck.below(tiles.len()));
        }
        Term { count, tiles }
    }

    fn words(&self) -> String {
        let (last, others) = self.tiles.split_last().expect("at least three tiles are left");
        self.count.words.replace("TILES", &format!("{} and {last}", joined(others, ", ")))
    }

    fn moves_that_change_it(&self) -> String {
        let tile = if self.tiles.len() < 8 { "one of its own tiles" } else { "a tile" };
        match self.count.axes {
            [true, true] => format!("{tile} slides"),
            [true, false] => format!("{tile} slides up or down"),
            [false, _] => format!("{tile} slides sideways"),
        }
    }
}

/// The sum is admissible if no move can change both terms.
fn can_change_together([a, b]: &[Term; 2]) -> bool {
    a.count.shares_an_axis_with(b.count) && a.tiles.iter().any(|tile| b.tiles.contains(tile))
}

fn values(terms: &[Term; 2], board: &Board) -> Vec<usize> {
    terms.iter().map(|term| (term.count.of)(board, &term.tiles)).collect()
}

/// The kind of sum is drawn before its verdict counts, so that its words do not give that away.
/// In one kind the verdict turns on the tiles, and in the other on the directions.
fn draw(is_admissible: bool, deck: &mut Scrambler) -> [Term; 2] {
    let turns_on_tiles = deck.below(2) == 0;
    loop {
        let [a, b] = [Count::draw(deck), Count::draw(deck)];
        let is_of_the_kind = match turns_on_tiles {
            true => a.has_tiles() && b.has_tiles() && a.shares_an_axis_with(b),
            false => a.axes != [true; 2] && b.axes != [true; 2] && a.words != b.words,
        };
        for _ in (0..TRIES).filter(|_| is_of_the_kind) {
            let terms = [Term::draw(a, deck), Term::draw(b, deck)];
            let has_a_fair_witness = || {
                let witness = overestimated_by(|board| values(&terms, board).iter().sum());
                witness.is_some_and(|(distance, _)| WITNESS_DISTANCES.contains(distance))
            };
            let can_overestimate = can_change_together(&terms);
            if can_overestimate != is_admissible && (is_admissible || has_a_fair_witness()) {
                return terms;
            }
        }
    }
}

/// One to prove and one to refute, in either order.
pub fn sums(deck: &mut Scrambler) -> [Problem; 2] {
    let first = deck.below(2) == 0;
    [first, !first].map(|is_admissible| {
        let terms = draw(is_admissible, deck);
        let [a, b] = &terms;
        let words = format!(
            "<i>a</i> + <i>b</i>, where <i>a</i> is {}, and <i>b</i> is {}",
            a.words(),
            b.words()
        );
        let why = format!(
            "A move changes <i>a</i> by at most 1, and only if {}. It changes <i>b</i> by at most \
             1, and only if {}. No move does both.{}",
            a.moves_that_change_it(),
            b.moves_that_change_it(),
            if words.contains("inversions") { WHY_INVERSIONS } else { "" }
        );
        written(&words, |board| values(&terms, board), &why)
    })
}

#[cfg(test)]
mod tests {
    use puzzle_core::Direction;

    use super::*;
    use crate::sheets::parts::EIGHT;
    use crate::sheets::problem::Answer;

    #[test]
    fn each_count_changes_only_as_the_key_says_and_each_pair_has_one_of_each_verdict() {
        let mut deck = Scrambler::new(1);
        for _ in 0..3000 {
            let (term, board) =
                (Term::draw(Count::draw(&mut deck), &mut deck), deck.reachable(EIGHT.goal()));
            let value = |board: &Board| (term.count.of)(board, &term.tiles);
            assert_eq!(value(EIGHT.goal()), 0);
            for (way, next) in board.neighbours() {
                let axis = usize::from(matches!(way, Direction::Left | Direction::Right));
                let may_change =
                    term.count.axes[axis] && term.tiles.contains(&next.tiles()[board.blank()]);
                assert!(value(&board).abs_diff(value(&next)) <= usize::from(may_change));
            }
        }
        for _ in 0..50 {
            let verdicts = sums(&mut deck).map(|sum| matches!(sum.answer, Answer::YesOrNo(true)));
            assert_ne!(verdicts[0], verdicts[1]);
            let terms = draw(true, &mut deck);
            let estimate = |board: &Board| values(&terms, board).iter().sum::<usize>();
            assert!(EIGHT.boards().step_by(97).all(|(board, far)| estimate(&board) <= far));
        }
    }
}
