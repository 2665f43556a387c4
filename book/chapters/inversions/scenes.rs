use anyhow::{Context, Result, ensure};
use puzzle_core::Size;
use puzzle_core::permutation::{self, Flip, Swap};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use course::boards::every_board;
use course::counting::pairs;
use course::scene::Count;

pub const OPENING: [u32; 6] = [3, 1, 6, 4, 2, 5];

/// Whether any swap in any list of four changes the count by exactly 2.
pub fn can_change_by_two() -> Result<bool> {
    let mut is_found = false;
    for list in permutations(4)? {
        for (a, b) in pairs(0..4) {
            is_found |= Swap::of(&list, a, b).is_some_and(|swap| swap.change().abs() == 2);
        }
    }
    Ok(is_found)
}

/// From 2 to 9 different numbers, with anything usual between them.
pub fn parse_list(text: &str) -> Result<Vec<u32>> {
    const LIMITS: &str = "a list here has 2 to 9 numbers, each from 0 to 99";
    let mut list = Vec::new();
    let words = text.split(|c: char| c.is_whitespace() || ",;[]()".contains(c));
    for word in words.filter(|word| !word.is_empty()) {
        ensure!(word.chars().all(|c| c.is_ascii_digit()), "\"{word:.20}\" is not a whole number");
        let entry = word.parse().ok().filter(|&entry| entry < 100).context(LIMITS)?;
        ensure!(!list.contains(&entry), "the numbers must all differ");
        list.push(entry);
    }
    ensure!((2..=9).contains(&list.len()), LIMITS);
    Ok(list)
}

/// Every permutation of `0..length`.
pub(super) fn permutations(length: usize) -> Result<Vec<Vec<u32>>> {
    Ok(every_board(Size::new(1, length)?).map(|line| line.tiles().to_vec()).collect())
}

#[derive(Serialize, Tsify)]
pub struct FlipData {
    pub first: u32,
    pub second: u32,
    pub change: i32,
}

impl From<Flip> for FlipData {
    fn from(flip: Flip) -> FlipData {
        FlipData { first: flip.first, second: flip.second, change: flip.change() }
    }
}

/// The two pairs that an entry between the swapped ones is in.
#[derive(Serialize, Tsify)]
pub struct Passing {
    pub left: FlipData,
    pub right: FlipData,
    pub together: i32,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SwapCase {
    Neighbours,
    Middling,
    Larger,
    Smaller,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SwapData {
    pub own: FlipData,
    pub between: Vec<Passing>,
    /// The inversions before the swap.
    pub before: Count,
    pub cases: Vec<SwapCase>,
    /// Whether it takes an entry past its equal, and whether the parity has survived.
    pub tied: bool,
    pub kept_parity: bool,
}

#[derive(Default, Deserialize, Tsify)]
pub struct TangleChoice {
    pub list: Vec<u32>,
    /// Whether the last entry is made equal to the first.
    pub repeat: bool,
    /// Pairs of places.
    pub swaps: Vec<(usize, usize)>,
}

#[derive(Serialize, Tsify)]
pub struct Tangle {
    pub list: Vec<u32>,
    pub inversions: Count,
    /// One for each swap made.
    pub swaps: Vec<SwapData>,
}

/// The list after the swaps.
pub fn tangle(choice: TangleChoice) -> Result<Tangle> {
    let mut list = choice.list;
    if let [first, .., last] = &mut list[..]
        && choice.repeat
    {
        *last = *first;
    }
    let mut swaps = Vec::new();
    for (a, b) in choice.swaps {
        swaps.push(swap_data(&list, a, b)?);
        list.swap(a, b);
    }
    Ok(Tangle { inversions: inversions(&list), list, swaps })
}

fn inversions(list: &[u32]) -> Count {
    Count::of(permutation::inversions(list) as i64)
}

fn swap_data(list: &[u32], a: usize, b: usize) -> Result<SwapData> {
    let swap = Swap::of(list, a, b).context("a swap needs two places of the list")?;
    let mut between = Vec::new();
    for &[left, right] in &swap.between {
        let together = left.change() + right.change();
        between.push(Passing { left: left.into(), right: right.into(), together });
    }
    let cases = match between.is_empty() {
        true => vec![SwapCase::Neighbours],
        false => between.iter().filter(|passing| passing.together % 2 == 0).map(case_of).collect(),
    };
    Ok(SwapData {
        tied: swap.own.change() == 0 || between.iter().any(|passing| passing.together % 2 != 0),
        kept_parity: swap.change() % 2 == 0,
        own: swap.own.into(),
        between,
        before: inversions(list),
        cases,
    })
}

fn case_of(Passing { left, right, .. }: &Passing) -> SwapCase {
    if left.change == right.change {
        SwapCase::Middling
    } else if left.change > 0 {
        SwapCase::Larger
    } else {
        SwapCase::Smaller
    }
}
