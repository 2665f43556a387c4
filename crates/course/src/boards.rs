//! Small things that several chapters ask of a board.

use std::borrow::Cow;
use std::collections::HashSet;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use puzzle_core::census::Census;
use puzzle_core::heuristic::LinearConflict;
use puzzle_core::permutation::Parity;
use puzzle_core::search::{self, Budget, Outcome};
use puzzle_core::{BLANK, Board, Direction, Metric, Size, invariant, rank};

/// A board that is written in the source.
pub fn board(text: &str) -> Board {
    text.parse().expect("a chapter's own board is well written")
}

/// The ordered board of a size that is written in the source.
pub fn ordered(rows: usize, cols: usize) -> Board {
    Board::ordered(Size::new(rows, cols).expect("a chapter's own size is within the limits"))
}

pub fn is_ordered(board: &Board) -> bool {
    *board == Board::ordered(board.size())
}

/// Solvable or not, in order of rank.
pub fn every_board(size: Size) -> impl Iterator<Item = Board> {
    (0..).map_while(move |rank| rank::unrank(size, rank).ok())
}

pub fn is_odd(board: &Board) -> bool {
    invariant::parity(board) == Parity::Odd
}

pub fn after(start: &Board, moves: &[Direction]) -> Result<Board> {
    let mut board = start.clone();
    board.play(moves)?;
    Ok(board)
}

/// The start, and then the board after each move.
pub fn along(start: &Board, moves: &[Direction]) -> Result<Vec<Board>> {
    let mut board = start.clone();
    let mut boards = vec![board.clone()];
    for &way in moves {
        board.step(way)?;
        boards.push(board.clone());
    }
    Ok(boards)
}

/// Some moves, with the boards at their two ends.
#[derive(Clone)]
pub struct Walk {
    pub start: Board,
    pub moves: Vec<Direction>,
    pub end: Board,
}

impl Walk {
    pub fn of(start: &Board, moves: Vec<Direction>) -> Result<Walk> {
        Ok(Walk { start: start.clone(), end: after(start, &moves)?, moves })
    }

    pub fn count(&self, way: Direction) -> usize {
        self.moves.iter().filter(|&&made| made == way).count()
    }

    /// How many cells differ at its two ends.
    pub fn cells_changed(&self) -> usize {
        self.start.tiles().iter().zip(self.end.tiles()).filter(|(a, b)| a != b).count()
    }
}

/// Every walk of these lengths, shortest first.
pub fn walks(start: &Board, lengths: RangeInclusive<usize>) -> Vec<Walk> {
    let mut all = vec![Walk { start: start.clone(), moves: Vec::new(), end: start.clone() }];
    let mut at = 0;
    while let Some(walk) = all.get(at).filter(|walk| walk.moves.len() < *lengths.end()).cloned() {
        for (way, end) in walk.end.neighbours() {
            all.push(Walk { start: start.clone(), moves: [&walk.moves[..], &[way]].concat(), end });
        }
        at += 1;
    }
    all.retain(|walk| lengths.contains(&walk.moves.len()));
    all
}

/// All that some number of steps leads to, from any of these.
pub fn reached<T: Clone + Eq + Hash>(starts: Vec<T>, next: impl Fn(&T) -> Vec<T>) -> HashSet<T> {
    let (mut seen, mut waiting) = (HashSet::new(), starts);
    while let Some(state) = waiting.pop() {
        if seen.insert(state.clone()) {
            waiting.extend(next(&state));
        }
    }
    seen
}

pub fn swapped(start: &Board, pairs: &[(u32, u32)]) -> Result<Board> {
    let mut board = start.clone();
    for &(a, b) in pairs {
        board.swap_tiles(a, b)?;
    }
    Ok(board)
}

/// The board with the contents of two cells exchanged. Either may be the blank.
pub fn with_cells_swapped(board: &Board, a: usize, b: usize) -> Result<Board> {
    let mut tiles = board.tiles().to_vec();
    tiles.swap(a, b);
    Ok(Board::new(board.size(), tiles)?)
}

/// The move that takes the blank from one cell to the next.
pub fn way_between(size: Size, from: usize, to: usize) -> Result<Direction> {
    let leads_there = |&way: &Direction| size.neighbour(from, way) == Some(to);
    Direction::ALL.into_iter().find(leads_there).context("the cells are not neighbours")
}

/// The moves that take these back.
pub fn undoing(moves: &[Direction]) -> Vec<Direction> {
    moves.iter().rev().map(|way| way.opposite()).collect()
}

/// How many moves of `lap`, repeated, bring a board back to itself.
pub fn period(start: &Board, lap: &[Direction]) -> Result<usize> {
    let mut board = after(start, lap)?;
    let mut moves = lap.len();
    while board != *start {
        moves += board.play(lap)?.len();
    }
    Ok(moves)
}

/// The tiles that are not on their cells in `goal`, in reading order.
pub fn astray(board: &Board, goal: &Board) -> Vec<u32> {
    let cells = board.tiles().iter().zip(goal.tiles());
    cells.filter(|&(&tile, &home)| tile != home && tile != BLANK).map(|(&tile, _)| tile).collect()
}

/// By tile, with the blank first.
pub fn steps_from_home(board: &Board, goal: &Board) -> Vec<usize> {
    let trips = board.positions().into_iter().zip(goal.positions());
    trips.map(|(cell, home)| board.size().distance(cell, home)).collect()
}

/// The mirror image of a cell of a square board, in its main diagonal.
pub fn reflected_cell(size: Size, cell: usize) -> usize {
    size.col_of(cell) * size.cols() + size.row_of(cell)
}

/// A square board in a mirror on its main diagonal.
pub fn reflected(board: &Board) -> Result<Board> {
    let size = board.size();
    let tiles = (0..size.cells()).map(|cell| board.tiles()[reflected_cell(size, cell)]);
    Ok(Board::new(size, tiles.collect())?)
}

/// For each entry, how many later ones are smaller.
pub fn smaller_after(list: &[u32]) -> Vec<usize> {
    let places = 0..list.len();
    places.map(|at| list[at..].iter().filter(|&&later| later < list[at]).count()).collect()
}

/// A shortest solution of an easy board.
pub fn shortest(start: &Board, goal: &Board) -> Result<Vec<Direction>> {
    shortest_within(start, goal, Budget::default())
}

pub fn shortest_within(start: &Board, goal: &Board, budget: Budget) -> Result<Vec<Direction>> {
    solution(&search::idastar(start, goal, &LinearConflict::new(goal), budget)?)
}

/// The moves that a search found, or what to tell the reader if it found none.
pub fn solution(outcome: &Outcome) -> Result<Vec<Direction>> {
    match outcome {
        Outcome::Solved(solution) => Ok(solution.moves().to_vec()),
        Outcome::Unreachable => bail!("this board cannot be solved"),
        Outcome::OutOfBudget(_) => bail!("this board is too far from the goal to show"),
    }
}

/// The census of the 8-puzzle, which is taken once.
pub fn eight_puzzle() -> &'static Census {
    static CENSUS: LazyLock<Census> = LazyLock::new(|| {
        Census::new(&ordered(3, 3), Metric::Single).expect("nine cells are within the limit")
    });
    &CENSUS
}

/// The boards that reach the ordered one.
pub fn census_of(size: Size) -> Result<Cow<'static, Census>> {
    if size == Size::EIGHT {
        return Ok(Cow::Borrowed(eight_puzzle()));
    }
    Ok(Cow::Owned(Census::new(&Board::ordered(size), Metric::Single)?))
}

/// The one value that all of these have, if there are some and they agree.
pub fn common_value<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

pub fn half_turned(board: &Board) -> Result<Board> {
    Ok(Board::new(board.size(), board.tiles().iter().rev().copied().collect())?)
}
