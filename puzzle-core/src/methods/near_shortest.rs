//! A solution within a constant factor of the shortest, in polynomial time.

use std::cmp::Ordering;
use std::ops::Range;

use super::error::must_fit;
use super::{MethodError, three_cycle};
use crate::{BLANK, Board, Direction, Size, invariant};

/// A solution from [`near_shortest`], with the evidence that it is not much too long.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NearShortest {
    moves: Vec<Direction>,
    lower_bound: usize,
}

impl NearShortest {
    /// The moves are at most this many times the shortest solution's.
    pub const FACTOR: usize = 1549;

    /// The moves that put the board in order.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// No solution is shorter than this, and ours is at most [`FACTOR`](Self::FACTOR) times it.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }
}

/// Puts a board in order by work that stays close to the tiles that are astray. It gives `None` if
/// the board is not solvable.
///
/// ```
/// use puzzle_core::methods::{NearShortest, near_shortest};
/// use puzzle_core::{Board, Size};
///
/// let mut board: Board = "2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 _".parse()?;
/// let solution = near_shortest(&board)?.expect("the board is even");
/// assert!(solution.moves().len() <= NearShortest::FACTOR * solution.lower_bound());
/// board.play(solution.moves())?;
/// assert_eq!(board, Board::ordered(Size::FIFTEEN));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Unless the board has at least 3 rows and 4 columns, or if it is
/// [too large](MethodError::TooLarge).
pub fn near_shortest(board: &Board) -> Result<Option<NearShortest>, MethodError> {
    let size = board.size();
    must_fit(size)?;
    if size.rows() < 3 || size.cols() < 4 {
        return Err(MethodError::TooSmallToCycle(size));
    }
    if !invariant::reaches(board, &Board::ordered(size)) {
        return Ok(None);
    }
    let home = size.cells() - 1;
    let mut run = Run::with_blank_home(board);
    let walk_home = run.moves.len();
    let mut drawn_home = run.board.tiles().to_vec();
    let (cycles, tree) = in_visiting_order(size, cycles(&run.board));

    let mut waiting: Option<[usize; 2]> = None;
    let mut manhattan = 0;
    for cycle in &cycles {
        for swap in cycle.windows(2).map(|pair| [pair[0], pair[1]]) {
            manhattan += size.distance(swap[0], swap[1]);
            match waiting.take() {
                None => waiting = Some(swap),
                Some(first) => run.make_both(&mut drawn_home, first, swap)?,
            }
        }
        manhattan += size.distance(cycle[cycle.len() - 1], cycle[0]);
    }
    run.follow(home);

    // Walking the blank home made the board at most twice as far from the goal.
    let lower_bound = walk_home.max(manhattan.max(tree).div_ceil(2));
    Ok(Some(NearShortest { moves: run.moves, lower_bound }))
}

/// The cycles of misplaced tiles. What belongs on each cell stands on the next.
fn cycles(board: &Board) -> Vec<Vec<usize>> {
    let positions = board.positions();
    let mut is_listed = vec![false; positions.len()];
    let mut cycles = Vec::new();
    for mut cell in 0..positions.len() - 1 {
        let mut cycle = Vec::new();
        while !std::mem::replace(&mut is_listed[cell], true) {
            cycle.push(cell);
            cell = positions[cell + 1];
        }
        if cycle.len() > 1 {
            cycles.push(cycle);
        }
    }
    cycles
}

/// Lists the cycles, each time taking the nearest and putting it just after the one that it is
/// nearest to. Also gives the sum of those distances.
fn in_visiting_order(size: Size, cycles: Vec<Vec<usize>>) -> (Vec<Vec<usize>>, usize) {
    let home = size.cells() - 1;
    let mut list = vec![vec![home]];
    // Each unlisted cycle, with the listed first cell that is nearest to its own.
    let mut unlisted: Vec<_> = cycles.into_iter().map(|cycle| (cycle, home)).collect();
    let gap = |(cycle, nearest): &(Vec<usize>, usize)| size.distance(cycle[0], *nearest);
    let mut tree = 0;
    while let Some(next) = (0..unlisted.len()).min_by_key(|&index| gap(&unlisted[index])) {
        tree += gap(&unlisted[next]);
        let (cycle, neighbour) = unlisted.swap_remove(next);
        for (other, nearest) in &mut unlisted {
            if size.distance(other[0], cycle[0]) < size.distance(other[0], *nearest) {
                *nearest = cycle[0];
            }
        }
        let place = list.iter().take_while(|listed| listed[0] != neighbour).count();
        list.insert(place + 1, cycle);
    }
    (list.split_off(1), tree)
}

/// The board under way. The thread is the blank's path from home, with no cell twice.
struct Run {
    board: Board,
    moves: Vec<Direction>,
    thread: Vec<usize>,
}

impl Run {
    fn with_blank_home(board: &Board) -> Run {
        let home = board.size().cells() - 1;
        let mut run = Run { board: board.clone(), moves: Vec::new(), thread: vec![home] };
        while run.board.blank() != home {
            run.step(towards(board.size(), run.board.blank(), home));
        }
        run
    }

    fn step(&mut self, cell: usize) {
        let tile = self.board.tiles()[cell];
        self.moves.push(self.board.slide(tile).expect("the cell is next to the blank"));
    }

    /// Takes the blank to a cell. Where the way meets the thread, it backs up along the thread.
    fn follow(&mut self, target: usize) {
        while self.board.blank() != target {
            let next = towards(self.board.size(), self.board.blank(), target);
            if self.thread.contains(&next) {
                while self.board.blank() != next {
                    self.thread.pop();
                    self.step(self.thread[self.thread.len() - 1]);
                }
            } else {
                self.thread.push(next);
                self.step(next);
            }
        }
    }

    /// Makes two swaps by 3-cycles. `drawn_home` is the board as it would be with the blank home.
    fn make_both(
        &mut self,
        drawn_home: &mut [u32],
        [a, b]: [usize; 2],
        [c, e]: [usize; 2],
    ) -> Result<(), MethodError> {
        self.follow(a);
        let trios = if b == c { vec![[a, b, e]] } else { vec![[a, b, c], [b, c, e]] };
        for [x, y, z] in trios {
            self.cycle_nearby([drawn_home[x], drawn_home[z], drawn_home[y]])?;
            drawn_home.swap(x, y);
            drawn_home.swap(y, z);
        }
        Ok(())
    }

    /// Performs a 3-cycle within a least rectangle that holds its tiles and the blank.
    fn cycle_nearby(&mut self, tiles: [u32; 3]) -> Result<(), MethodError> {
        let (size, positions) = (self.board.size(), self.board.positions());
        let cells = [BLANK, tiles[0], tiles[1], tiles[2]].map(|tile| positions[tile as usize]);
        let rows = span(cells.map(|cell| size.row_of(cell)), 3, size.rows());
        let cols = span(cells.map(|cell| size.col_of(cell)), 4, size.cols());
        let small = Size::new(rows.len(), cols.len())?;
        let [blank, a, b, c] = cells.map(|cell| {
            (size.row_of(cell) - rows.start) * cols.len() + size.col_of(cell) - cols.start
        });
        // Moves take no notice of numbers, so any small board with its blank there will serve.
        let mut numbers: Vec<u32> = (0..small.cells() as u32).collect();
        numbers.swap(0, blank);
        let trio = [a, b, c].map(|cell| numbers[cell]);
        let plan = three_cycle(&Board::new(small, numbers)?, trio)?;
        self.board.play(plan.moves())?;
        self.moves.extend(plan.moves());
        Ok(())
    }
}

/// The next cell of a shortest path, which goes first down or up and then along.
fn towards(size: Size, from: usize, to: usize) -> usize {
    match size.row_of(from).cmp(&size.row_of(to)) {
        Ordering::Less => from + size.cols(),
        Ordering::Greater => from - size.cols(),
        Ordering::Equal if from < to => from + 1,
        Ordering::Equal => from - 1,
    }
}

/// The least range below `end` that holds these lines, and has at least `least` of them.
fn span(lines: [usize; 4], least: usize, end: usize) -> Range<usize> {
    let first = lines.into_iter().fold(end - least, usize::min);
    first..lines.into_iter().map(|line| line + 1).fold(first + least, usize::max)
}
