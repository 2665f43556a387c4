//! Brute force that uses no theorem: the yardstick for everything else.

pub mod census;
pub mod graph;
pub mod joining;
pub mod plans;
pub mod reduction;
pub mod search;

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::hash::Hash;

use puzzle_core::{Board, Direction, Goal, Size};

pub fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Every size with at most `cells` cells, lines included.
pub fn sizes_up_to(cells: usize) -> Vec<Size> {
    (1..=cells).flat_map(|rows| (1..=cells / rows).map(move |cols| size(rows, cols))).collect()
}

/// Every size with at most `cells` cells that is not a line.
pub fn rectangles(cells: usize) -> impl Iterator<Item = Size> {
    sizes_up_to(cells).into_iter().filter(|size| !size.is_line())
}

/// The usual goals, each once: on a line the spiral is the ordered board.
pub fn usual_goals(size: Size) -> BTreeSet<Board> {
    Goal::ALL.iter().map(|goal| goal.board(size)).collect()
}

/// Every ordering of `items`.
pub fn orderings(items: &[u32]) -> Vec<Vec<u32>> {
    let Some((&last, rest)) = items.split_last() else { return vec![vec![]] };
    let mut all = Vec::new();
    for shorter in orderings(rest) {
        for place in 0..=shorter.len() {
            all.push([&shorter[..place], &[last], &shorter[place..]].concat());
        }
    }
    all
}

/// Every arrangement, reachable or not.
pub fn all_boards(size: Size) -> Vec<Board> {
    let tiles: Vec<u32> = (0..size.cells() as u32).collect();
    orderings(&tiles).into_iter().map(|tiles| Board::new(size, tiles).unwrap()).collect()
}

/// The boards one move away, from the definition: the blank changes places with a tile beside it.
pub fn neighbours(board: &Board) -> Vec<Board> {
    let cols = board.size().cols();
    let blank = board.tiles().iter().position(|&tile| tile == 0).unwrap();
    let mut neighbours = Vec::new();
    for cell in 0..board.tiles().len() {
        if (cell / cols).abs_diff(blank / cols) + (cell % cols).abs_diff(blank % cols) == 1 {
            let mut tiles = board.tiles().to_vec();
            tiles.swap(cell, blank);
            neighbours.push(Board::new(board.size(), tiles).unwrap());
        }
    }
    neighbours
}

/// The same in the assignment's mirror puzzle, which also exchanges the two cells opposite.
pub fn mirror_neighbours(board: &Board) -> Vec<Board> {
    let mirrored = |slid: Board| {
        let mut tiles = slid.tiles().to_vec();
        tiles.reverse();
        tiles.swap(board.blank(), slid.blank());
        tiles.reverse();
        Board::new(board.size(), tiles).unwrap()
    };
    neighbours(board).into_iter().map(mirrored).collect()
}

/// The fewest steps from `start` to every state that it reaches.
pub fn fewest_steps<T: Clone + Eq + Hash>(
    start: T,
    next: impl Fn(&T) -> Vec<T>,
) -> HashMap<T, usize> {
    let mut seen = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, steps)) = queue.pop_front() {
        for other in next(&state) {
            seen.entry(other.clone()).or_insert_with(|| {
                queue.push_back((other, steps + 1));
                steps + 1
            });
        }
    }
    seen
}

/// The fewest moves among the free cells to each placing of the blank (first) and some tiles.
pub fn placings(
    size: Size,
    is_free: impl Fn(usize) -> bool,
    start: Vec<usize>,
) -> HashMap<Vec<usize>, usize> {
    fewest_steps(start, |cells| {
        let step = |to| {
            let tiles = cells[1..].iter().map(|&cell| if cell == to { cells[0] } else { cell });
            [to].into_iter().chain(tiles).collect()
        };
        let beside = Direction::ALL.into_iter().filter_map(|way| size.neighbour(cells[0], way));
        beside.filter(|&cell| is_free(cell)).map(step).collect()
    })
}

/// The distance from `start` of every board that it reaches.
pub fn distances(start: &Board) -> HashMap<Board, usize> {
    fewest_steps(start.clone(), neighbours)
}

/// Every board of up to 6 cells, and seeded samples of all sizes up to 7x7.
pub fn small_and_sampled_boards() -> Vec<Board> {
    let mut scrambler = puzzle_core::scramble::Scrambler::new(3);
    let samples = (0..49 * 60).map(|at| scrambler.arrangement(size(1 + at % 7, 1 + at / 7 % 7)));
    sizes_up_to(6).into_iter().flat_map(all_boards).chain(samples).collect()
}

/// The inversions of a board's word, pair by pair.
pub fn inversions(board: &Board) -> i64 {
    let mut count = 0;
    for (place, &earlier) in board.tiles().iter().enumerate() {
        for &later in &board.tiles()[place + 1..] {
            count += i64::from(later != 0 && earlier > later);
        }
    }
    count
}
