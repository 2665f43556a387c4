use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{MAX_SIDE, MIN_SCALE, Point, Points, ReductionError};
use crate::{BLANK, Board, Direction, Size};

/// Both the scale of the proof and its allowance for errands are this many times the points.
const PER_POINT: usize = 18;

/// The two boards that stand for a set of points, and the translations between their answers.
///
/// With scale `c`, the point `x,y` becomes the cell in column `cx` and row `cy`, its *post*. The
/// start has its tiles in order around a blank on the first post. The goal differs from it only in
/// the three tiles of a [block](Self::blocks) beside each other post.
///
/// Only [`start`](Self::start) and [`goal`](Self::goal) cost time or memory for every cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reduction {
    points: Points,
    scale: usize,
    size: Size,
}

impl Reduction {
    /// The reduction of the proof, whose scale is 18 times the number of points.
    ///
    /// # Errors
    /// If the board would be wider than [`MAX_SIDE`].
    pub fn new(points: &Points) -> Result<Reduction, ReductionError> {
        Reduction::with_scale(points, PER_POINT * points.count())
    }

    /// The same construction at another scale. At a small one it gives wrong answers.
    ///
    /// ```
    /// use puzzle_core::reduction::{Reduction, steiner_tree};
    ///
    /// let points = "1,1 3,2 2,4".parse()?;
    /// let (tree, cramped) = (steiner_tree(&points), Reduction::with_scale(&points, 10)?);
    /// // No tree is shorter, yet the puzzle can be solved within the bound for a shorter one.
    /// assert!(cramped.tour(&tree)?.len() as u64 <= cramped.bound(tree.length() - 1));
    /// assert!(!cramped.is_proved());
    /// # Ok::<(), puzzle_core::reduction::ReductionError>(())
    /// ```
    ///
    /// # Errors
    /// If the scale is below [`MIN_SCALE`], or the board would be too wide.
    pub fn with_scale(points: &Points, scale: usize) -> Result<Reduction, ReductionError> {
        if scale < MIN_SCALE {
            return Err(ReductionError::ScaleTooSmall(scale));
        }
        let side = (points.extent() as u64 + 1).saturating_mul(scale as u64);
        if side > MAX_SIDE as u64 {
            return Err(ReductionError::BoardTooLarge { side });
        }
        let size = Size::new(side as usize, side as usize).expect("MAX_SIDE is a legal side");
        Ok(Reduction { points: points.clone(), scale, size })
    }

    /// The points that the boards stand for.
    pub fn points(&self) -> &Points {
        &self.points
    }

    /// The number of cells to one unit of the grid.
    pub fn scale(&self) -> usize {
        self.scale
    }

    /// The size of both boards, a square.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The moves allowed for work at the posts: 18 for each point, whatever the scale.
    pub fn allowance(&self) -> usize {
        PER_POINT * self.points.count()
    }

    /// The move bound that stands for wires of length `length`: enough to walk them out and back,
    /// plus the [allowance](Self::allowance). At the scale `c` of the proof it is `(2 length + 1)c`.
    pub fn bound(&self, length: usize) -> u64 {
        let travel = (length as u64).saturating_mul(2 * self.scale as u64);
        travel.saturating_add(self.allowance() as u64)
    }

    /// The longest tree that [`recover`](Self::recover) can make of a solution this long.
    pub fn longest_tree(&self, moves: usize) -> usize {
        moves.saturating_add(9 * self.points.others().len()) / (2 * self.scale)
    }

    /// Whether the scale is large enough for the proof that a solution within `bound(L)` yields a
    /// tree of length at most `L`.
    pub fn is_proved(&self) -> bool {
        self.longest_tree(self.allowance()) == 0
    }

    /// The post of each point.
    pub fn posts(&self) -> Vec<Point> {
        self.points.as_slice().iter().map(|&point| self.post(point)).collect()
    }

    /// For each post but the first, the three cells of its 2x2 block whose tiles the goal cycles.
    /// The tile on each goes to the next.
    pub fn blocks(&self) -> Vec<[Point; 3]> {
        let block = |&point| {
            let Point { x, y } = self.post(point);
            [Point::new(x + 2, y + 1), Point::new(x + 1, y + 2), Point::new(x + 2, y + 2)]
        };
        self.points.others().iter().map(block).collect()
    }

    /// The board to start from.
    pub fn start(&self) -> Board {
        self.board_with(&BTreeMap::new())
    }

    /// The board to reach.
    pub fn goal(&self) -> Board {
        self.board_with(&self.goal_changes())
    }

    /// What the start has on a cell, unless that is off the board.
    pub fn start_tile(&self, cell: Point) -> Option<u32> {
        self.holds(cell).then(|| self.tile_at(self.index(cell)))
    }

    /// Where the board after `moves` differs from the start, and what it has there. The cost
    /// depends on the moves alone, however large the board.
    ///
    /// # Errors
    /// If a move takes the blank off the board.
    pub fn changes(&self, moves: &[Direction]) -> Result<BTreeMap<Point, u32>, ReductionError> {
        let mut changes = BTreeMap::new();
        for step in self.path(moves)?.windows(2) {
            let tile = changes.insert(step[1], BLANK);
            changes.insert(step[0], tile.unwrap_or_else(|| self.tile_at(self.index(step[1]))));
        }
        changes.retain(|&cell, &mut tile| self.start_tile(cell) != Some(tile));
        Ok(changes)
    }

    /// The blank's cell at the start and after each move.
    ///
    /// # Errors
    /// If a move takes the blank off the board.
    pub fn path(&self, moves: &[Direction]) -> Result<Vec<Point>, ReductionError> {
        let mut path = vec![self.post(self.points.first())];
        for (done, &way) in moves.iter().enumerate() {
            let next = Some(path[done].step(way)).filter(|&cell| self.holds(cell));
            path.push(next.ok_or(ReductionError::IllegalMove(done + 1))?);
        }
        Ok(path)
    }

    /// Whether the moves are legal and lead from the start to the goal.
    pub fn is_solution(&self, moves: &[Direction]) -> bool {
        self.changes(moves).is_ok_and(|changes| changes == self.goal_changes())
    }

    pub(super) fn post(&self, point: Point) -> Point {
        Point::new(self.scale * point.x, self.scale * point.y)
    }

    pub(super) fn holds(&self, cell: Point) -> bool {
        (1..=self.size.cols()).contains(&cell.x) && (1..=self.size.rows()).contains(&cell.y)
    }

    fn index(&self, cell: Point) -> usize {
        (cell.y - 1) * self.size.cols() + cell.x - 1
    }

    fn tile_at(&self, index: usize) -> u32 {
        match index.cmp(&self.index(self.post(self.points.first()))) {
            Ordering::Less => index as u32 + 1,
            Ordering::Equal => BLANK,
            Ordering::Greater => index as u32,
        }
    }

    fn goal_changes(&self) -> BTreeMap<Point, u32> {
        let trips = self.blocks().into_iter().flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]);
        trips.map(|(from, to)| (to, self.tile_at(self.index(from)))).collect()
    }

    fn board_with(&self, changes: &BTreeMap<Point, u32>) -> Board {
        let mut tiles: Vec<u32> = (0..self.size.cells()).map(|index| self.tile_at(index)).collect();
        for (&cell, &tile) in changes {
            tiles[self.index(cell)] = tile;
        }
        Board::from_permutation(self.size, tiles)
    }
}
