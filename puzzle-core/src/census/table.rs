use super::packed::{Packed, Rules};
use super::{CensusError, must_fit};
use crate::{Board, Metric};

const UNSEEN: u8 = u8::MAX;

/// Every board that reaches a goal, with its distance.
///
/// ```
/// use puzzle_core::{Board, Metric, census::Census};
///
/// let census = Census::new(&Board::ordered("2x3".parse()?), Metric::Single)?;
/// assert_eq!(census.total(), 360);
/// assert_eq!(census.distance(&"4 5 _/1 2 3".parse()?), Some(21));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Census {
    goal: Board,
    rules: Rules,
    distance_by_rank: Vec<u8>,
    layers: Vec<Vec<Packed>>,
    rounds: Vec<Round>,
}

/// What became of the moves that the search tried from one layer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Round {
    /// Moves that led to this layer or an earlier one.
    pub old: u64,
    /// Moves that led to a board which another move of this round had just found.
    pub repeated: u64,
    /// Moves that found a new board. These boards are the next layer.
    pub new: u64,
}

impl Census {
    /// The most cells that a census takes.
    pub const MAX_CELLS: usize = 10;

    /// Searches outwards from `goal` until no new board appears.
    ///
    /// # Errors
    /// If the board has more than [`Census::MAX_CELLS`] cells.
    pub fn new(goal: &Board, metric: Metric) -> Result<Census, CensusError> {
        must_fit(goal.size(), Census::MAX_CELLS)?;
        let rules = Rules::new(goal.size(), metric);
        let mut distance_by_rank = vec![UNSEEN; rules.arrangements()];
        distance_by_rank[rules.rank(Packed::of(goal))] = 0;
        let (mut layers, mut rounds) = (Vec::new(), Vec::new());
        let mut layer = vec![Packed::of(goal)];
        while !layer.is_empty() {
            let (mut next_layer, mut round) = (Vec::new(), Round::default());
            let next_distance = layers.len() as u8 + 1;
            for &board in &layer {
                rules.each_neighbour(board, |next| match &mut distance_by_rank[rules.rank(next)] {
                    distance @ &mut UNSEEN => {
                        *distance = next_distance;
                        next_layer.push(next);
                        round.new += 1;
                    }
                    distance if *distance == next_distance => round.repeated += 1,
                    _ => round.old += 1,
                });
            }
            rounds.push(round);
            layers.push(std::mem::replace(&mut layer, next_layer));
        }
        Ok(Census { goal: goal.clone(), rules, distance_by_rank, layers, rounds })
    }

    /// The board that distances are measured from.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The fewest moves from `board` to the goal, or `None` if it does not reach the goal.
    pub fn distance(&self, board: &Board) -> Option<usize> {
        let distance = self.distance_by_rank[self.rules.rank(self.pack(board)?)];
        (distance != UNSEEN).then_some(distance.into())
    }

    /// How many boards lie at each distance.
    pub fn counts(&self) -> Vec<u64> {
        self.layers.iter().map(|layer| layer.len() as u64).collect()
    }

    /// How many boards reach the goal.
    pub fn total(&self) -> u64 {
        self.counts().iter().sum()
    }

    /// The mean distance of the boards that reach the goal.
    pub fn mean(&self) -> f64 {
        super::mean(&self.counts())
    }

    /// The search, layer by layer. The last round finds nothing new.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The boards at one distance, in the order that the search found them.
    pub fn boards_at(&self, distance: usize) -> impl Iterator<Item = Board> + '_ {
        self.layers.get(distance).into_iter().flatten().map(|&board| self.rules.unpack(board))
    }

    /// Every board with its distance, nearest first.
    pub fn boards(&self) -> impl Iterator<Item = (Board, usize)> + '_ {
        (0..self.layers.len()).flat_map(|at| self.boards_at(at).map(move |board| (board, at)))
    }

    /// The boards one move from `board` in this census's metric. None if its size is another.
    pub fn neighbours(&self, board: &Board) -> Vec<Board> {
        let mut neighbours = Vec::new();
        if let Some(board) = self.pack(board) {
            self.rules.each_neighbour(board, |next| neighbours.push(self.rules.unpack(next)));
        }
        neighbours
    }

    /// The boards along a shortest solution, from `board` to the goal, if it has a solution.
    pub fn path(&self, board: &Board) -> Option<Vec<Board>> {
        let mut path = vec![board.clone()];
        for distance in (0..self.distance(board)?).rev() {
            let mut neighbours = self.neighbours(path.last()?).into_iter();
            path.push(neighbours.find(|next| self.distance(next) == Some(distance))?);
        }
        Some(path)
    }

    /// How many shortest solutions each board has, by distance and then in the order of
    /// [`Census::boards_at`].
    ///
    /// ```
    /// use puzzle_core::{Board, Metric, census::Census};
    ///
    /// let census = Census::new(&Board::ordered("2x2".parse()?), Metric::Single)?;
    /// assert_eq!(census.solution_counts()[5..], [vec![1, 1], vec![2]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solution_counts(&self) -> Vec<Vec<u64>> {
        // Only finished layers are entered, so a board's neighbours sum to those one move nearer.
        let mut by_rank = vec![0; self.rules.arrangements()];
        let mut counts = vec![vec![1]];
        for pair in self.layers.windows(2) {
            for (&board, &count) in pair[0].iter().zip(&counts[counts.len() - 1]) {
                by_rank[self.rules.rank(board)] = count;
            }
            let through_neighbours = |&board: &Packed| {
                let mut sum = 0;
                self.rules.each_neighbour(board, |next| sum += by_rank[self.rules.rank(next)]);
                sum
            };
            counts.push(pair[1].iter().map(through_neighbours).collect());
        }
        counts
    }

    /// The neighbours of every board, with boards numbered in the order of [`Census::boards`].
    pub(super) fn adjacency(&self) -> (Vec<u32>, Vec<usize>) {
        let mut number_by_rank = vec![0; self.rules.arrangements()];
        for (number, &board) in (0..).zip(self.layers.iter().flatten()) {
            number_by_rank[self.rules.rank(board)] = number;
        }
        let (mut neighbours, mut starts) = (Vec::new(), vec![0]);
        for &board in self.layers.iter().flatten() {
            let note = |next| neighbours.push(number_by_rank[self.rules.rank(next)]);
            self.rules.each_neighbour(board, note);
            starts.push(neighbours.len());
        }
        (neighbours, starts)
    }

    fn pack(&self, board: &Board) -> Option<Packed> {
        (board.size() == self.goal.size()).then(|| Packed::of(board))
    }
}
