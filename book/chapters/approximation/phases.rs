//! The phases of the algorithm, laid open so that the text can follow one board through them.

use anyhow::Result;
use course::boards::{way_between, with_cells_swapped};
use puzzle_core::{Board, Direction, Size, permutation};

use super::tours::{Edge, legs, nearest_addition, prim, weight};

/// The swaps for a board whose blank is in the corner, and the walk that passes them.
pub struct Plan {
    pub size: Size,
    /// In the order of the tour. What belongs on each cell stands on the next.
    pub cycles: Vec<Vec<usize>>,
    pub tree: Vec<Edge>,
    pub tour: Vec<usize>,
    /// The cells where one leg ends and the next starts.
    pub walk: Vec<usize>,
    /// Which legs have their ends swapped.
    pub swap_legs: Vec<usize>,
}

impl Plan {
    pub fn of(board: &Board) -> Plan {
        let (size, mut cycles) = (board.size(), cycles(board));
        let corner = size.cells() - 1;
        let firsts = cycles.iter().map(|cycle| cycle[0]);
        let tree = prim(size, &Vec::from_iter([corner].into_iter().chain(firsts)));
        let tour = nearest_addition(corner, &tree);
        cycles.sort_by_key(|cycle| tour.iter().position(|&cell| cell == cycle[0]));
        let (mut walk, mut swap_legs) = (vec![corner], Vec::new());
        for cycle in &cycles {
            swap_legs.extend(walk.len()..walk.len() + cycle.len() - 1);
            walk.extend(cycle.iter().chain(&cycle[..1]));
        }
        Plan { size, cycles, tree, tour, walk, swap_legs }
    }

    pub fn swaps(&self) -> Vec<Edge> {
        self.swap_legs.iter().map(|&leg| (self.walk[leg], self.walk[leg + 1])).collect()
    }

    pub fn length(&self) -> usize {
        weight(self.size, &legs(&self.walk))
    }

    /// The legs from the first swap of each pair to the second.
    pub fn stretches(&self) -> Vec<Vec<Edge>> {
        let legs = legs(&self.walk);
        self.swap_legs.chunks(2).map(|pair| legs[pair[0]..=pair[1]].to_vec()).collect()
    }
}

fn cycles(board: &Board) -> Vec<Vec<usize>> {
    let cells: Vec<u32> = board.positions()[1..].iter().map(|&cell| cell as u32).collect();
    let cycles = permutation::cycles(&cells).into_iter().filter(|cycle| cycle.len() > 1);
    cycles.map(|cycle| cycle.iter().map(|&cell| cell as usize).collect()).collect()
}

pub fn after_swaps(board: &Board, swaps: &[Edge]) -> Result<Board> {
    swaps.iter().try_fold(board.clone(), |board, &(a, b)| with_cells_swapped(&board, a, b))
}

/// The blank's path from the corner, with no cell twice, and all the moves that it has made.
pub struct Thread {
    size: Size,
    pub cells: Vec<usize>,
    pub moves: Vec<Direction>,
}

impl Thread {
    pub fn new(size: Size) -> Thread {
        Thread { size, cells: vec![size.cells() - 1], moves: Vec::new() }
    }

    pub fn end(&self) -> usize {
        self.cells[self.cells.len() - 1]
    }

    /// Goes to a cell that is next to the blank, backing up if it is on the thread.
    pub fn visit(&mut self, cell: usize) -> Result<()> {
        if !self.cells.contains(&cell) {
            self.moves.push(way_between(self.size, self.end(), cell)?);
            self.cells.push(cell);
        }
        while self.end() != cell {
            let from = self.end();
            self.cells.pop();
            self.moves.push(way_between(self.size, from, self.end())?);
        }
        Ok(())
    }

    /// Follows a shortest path, first up or down and then along.
    pub fn go_to(&mut self, target: usize) -> Result<()> {
        let size = self.size;
        while self.end() != target {
            let at = self.end();
            let stride = if size.row_of(at) == size.row_of(target) { 1 } else { size.cols() };
            self.visit(if at < target { at + stride } else { at - stride })?;
        }
        Ok(())
    }

    /// The moves that lead from the rewound board to the real one.
    pub fn laying(&self) -> Result<Vec<Direction>> {
        self.cells.windows(2).map(|pair| way_between(self.size, pair[0], pair[1])).collect()
    }
}
