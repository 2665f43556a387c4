//! The reduction to a single board, whose goal is the ordered one.

use super::{Network, Point, Points, Reduction, ReductionError};
use crate::{Board, Direction, Size};

/// One board that stands for a set of points. It can be put in order within
/// [`bound(L)`](Self::bound) moves exactly when wires of length `L` join them.
///
/// Unless `1,1` is among the points, they are given a [lead](Self::lead) to it. The two boards of a
/// [`Reduction`] are then cropped so that the blank is in a corner, and turned half round.
///
/// ```
/// use puzzle_core::Board;
/// use puzzle_core::reduction::{OrderedReduction, steiner_tree};
///
/// let points = "1,2 3,1 2,3".parse()?;
/// let (reduction, tree) = (OrderedReduction::new(&points)?, steiner_tree(&points));
/// let (mut board, moves) = (reduction.board(), reduction.tour(&tree)?);
/// board.play(&moves)?;
/// assert_eq!(board, Board::ordered(board.size()));
/// assert!(moves.len() as u64 <= reduction.bound(tree.length()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OrderedReduction {
    points: Points,
    lead: Lead,
    whole: Reduction,
}

/// The wire from the corner, down the first column and along to a leftmost point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Lead {
    /// How far the points move right, so that the wire goes at least as far along as down.
    shift: usize,
    /// Where that point then is.
    end: Point,
}

impl Lead {
    fn to(points: &Points) -> Lead {
        let leftmost = points.as_slice().iter().copied().fold(points.first(), Point::min);
        let shift = leftmost.y.saturating_sub(leftmost.x);
        Lead { shift, end: Point::new(leftmost.x + shift, leftmost.y) }
    }

    fn shifted(self, point: Point) -> Point {
        Point::new(point.x + self.shift, point.y)
    }

    /// The corner, the bend, and the shifted points.
    fn with(self, points: &Points) -> Points {
        let ends = [Point::new(1, 1), Point::new(1, self.end.y)];
        let shifted = points.as_slice().iter().map(|&point| self.shifted(point));
        Points::distinct(ends.into_iter().chain(shifted))
    }
}

impl OrderedReduction {
    /// The reduction of the proof.
    ///
    /// # Errors
    /// If the uncropped board would be wider than [`MAX_SIDE`](super::MAX_SIDE).
    pub fn new(points: &Points) -> Result<OrderedReduction, ReductionError> {
        let lead = Lead::to(points);
        let whole = Reduction::new(&lead.with(points))?;
        Ok(OrderedReduction { points: points.clone(), lead, whole })
    }

    /// The same construction at another scale. At a small one it gives wrong answers.
    ///
    /// # Errors
    /// As for [`Reduction::with_scale`].
    pub fn with_scale(points: &Points, scale: usize) -> Result<OrderedReduction, ReductionError> {
        let lead = Lead::to(points);
        let whole = Reduction::with_scale(&lead.with(points), scale)?;
        Ok(OrderedReduction { points: points.clone(), lead, whole })
    }

    /// The two boards before they are cropped and turned. Their points include those of the lead.
    pub fn uncropped(&self) -> &Reduction {
        &self.whole
    }

    /// The length of the wire from the corner, which is just what it adds to a shortest network.
    pub fn lead(&self) -> usize {
        Point::new(1, 1).distance(self.lead.end)
    }

    /// The move bound that stands for wires of length `length`, without the lead.
    pub fn bound(&self, length: usize) -> u64 {
        self.whole.bound(length.saturating_add(self.lead()))
    }

    /// The size of the board, a square.
    pub fn size(&self) -> Size {
        let side = self.whole.size().cols() + 1 - self.whole.scale();
        Size::new(side, side).expect("it is smaller than the uncropped board")
    }

    /// The board to be put in order. Only three tiles beside each post but the first are astray.
    pub fn board(&self) -> Board {
        let (size, last) = (self.size(), self.whole.size().cols());
        let turned = |cell: Point| (last - cell.y) * size.cols() + (last - cell.x);
        let mut tiles = Board::ordered(size).tiles().to_vec();
        for block in self.whole.blocks() {
            let [a, b, c] = block.map(turned);
            (tiles[b], tiles[c], tiles[a]) = (tiles[a], tiles[b], tiles[c]);
        }
        Board::from_permutation(size, tiles)
    }

    /// Moves that put the board in order, within [`bound(network.length())`](Self::bound).
    ///
    /// # Errors
    /// If the network does not join the points.
    pub fn tour(&self, network: &Network) -> Result<Vec<Direction>, ReductionError> {
        let mut wires = network.tree_for(&self.points)?.mapped(|point| self.lead.shifted(point));
        wires.lay(self.lead.end, Point::new(1, 1));
        // Undoing a move reverses its direction, and the half turn reverses it again.
        Ok(self.whole.tour(&wires)?.into_iter().rev().collect())
    }

    /// Reads a tree for the points off any solution. At the scale of the proof, a solution within
    /// `bound(L)` gives a tree of length at most `L`.
    ///
    /// # Errors
    /// If the moves do not put the board in order.
    pub fn recover(&self, moves: &[Direction]) -> Result<Network, ReductionError> {
        let mut board = self.board();
        if board.play(moves).is_err() || board != Board::ordered(board.size()) {
            return Err(ReductionError::NotASolution);
        }
        let forwards: Vec<Direction> = moves.iter().rev().copied().collect();
        let shifted =
            Points::distinct(self.points.as_slice().iter().map(|&it| self.lead.shifted(it)));
        let without_lead = self.whole.recover(&forwards)?.tree().tree_for(&shifted)?;
        let Lead { shift, end } = self.lead;
        without_lead.mapped(|it| Point::new(it.x.max(end.x) - shift, it.y)).tree_for(&self.points)
    }
}
