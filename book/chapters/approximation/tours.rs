//! Prim's algorithm, and the tour that grows with its tree. Cells are numbered in reading order.

use course::boards::ordered;
use course::wording::with_commas;
use puzzle_core::Size;

pub type Edge = (usize, usize);

/// The edges in the order taken, starting from the first cell. Each has its new cell second.
pub fn prim(size: Size, cells: &[usize]) -> Vec<Edge> {
    let (mut reached, mut tree) = (vec![cells[0]], Vec::new());
    loop {
        let others = cells.iter().filter(|cell| !reached.contains(cell));
        let edges = others.flat_map(|&new| reached.iter().map(move |&old| (old, new)));
        let Some((old, new)) = edges.min_by_key(|&(old, new)| size.distance(old, new)) else {
            return tree;
        };
        reached.push(new);
        tree.push((old, new));
    }
}

/// Puts each new cell just after the one that its edge comes from.
pub fn nearest_addition(first: usize, tree: &[Edge]) -> Vec<usize> {
    let mut tour = vec![first];
    for &(old, new) in tree {
        let place = tour.iter().take_while(|&&cell| cell != old).count();
        tour.insert(place + 1, new);
    }
    tour
}

/// From each cell to the next, and from the last to the first.
pub fn legs(tour: &[usize]) -> Vec<Edge> {
    (0..tour.len()).map(|at| (tour[at], tour[(at + 1) % tour.len()])).collect()
}

pub fn weight(size: Size, edges: &[Edge]) -> usize {
    edges.iter().map(|&(from, to)| size.distance(from, to)).sum()
}

/// Every order of the cells that starts with the first.
pub fn orders(cells: &[usize]) -> Vec<Vec<usize>> {
    let mut orders = vec![vec![cells[0]]];
    for &cell in &cells[1..] {
        let with_cell = |order: Vec<usize>| {
            (1..=order.len()).map(move |at| [&order[..at], &[cell], &order[at..]].concat())
        };
        orders = orders.into_iter().flat_map(with_cell).collect();
    }
    orders
}

/// Cells named A, B, C and so on, with Prim's tree and a shortest tour. The algorithm meets no ties
/// in either of the chapter's sets.
#[derive(Clone)]
pub struct Trip {
    pub size: Size,
    pub cells: Vec<usize>,
    pub tree: Vec<Edge>,
    pub best: Vec<usize>,
}

impl Trip {
    pub fn new(size: Size, cells: Vec<usize>) -> Trip {
        let best = orders(&cells).into_iter().min_by_key(|tour| weight(size, &legs(tour)));
        Trip { size, tree: prim(size, &cells), best: best.unwrap_or_default(), cells }
    }

    fn at(rows: usize, cols: usize, places: [(usize, usize); 5]) -> Trip {
        Trip::new(ordered(rows, cols).size(), places.map(|(row, col)| row * cols + col).into())
    }

    pub fn example() -> Trip {
        Trip::at(5, 6, [(0, 0), (1, 2), (4, 2), (4, 0), (0, 5)])
    }

    pub fn exercise() -> Trip {
        Trip::at(6, 6, [(3, 5), (5, 4), (5, 2), (0, 4), (1, 0)])
    }

    pub fn name(&self, cell: usize) -> String {
        let letters = ('A'..).zip(&self.cells);
        letters.filter(|&(_, &named)| named == cell).map(|(letter, _)| letter).collect()
    }

    pub fn names(&self, cells: &[usize]) -> String {
        with_commas(cells.iter().map(|&cell| self.name(cell)))
    }

    pub fn edge_name(&self, (old, new): Edge) -> String {
        self.name(old) + &self.name(new)
    }

    pub fn weight(&self, edges: &[Edge]) -> usize {
        weight(self.size, edges)
    }

    pub fn tour_after(&self, edges: usize) -> Vec<usize> {
        nearest_addition(self.cells[0], &self.tree[..edges])
    }

    pub fn tour(&self) -> Vec<usize> {
        self.tour_after(self.tree.len())
    }

    pub fn length_after(&self, edges: usize) -> usize {
        self.weight(&legs(&self.tour_after(edges)))
    }

    pub fn length(&self) -> usize {
        self.length_after(self.tree.len())
    }

    pub fn least(&self) -> usize {
        self.weight(&self.tree)
    }

    pub fn optimum(&self) -> usize {
        self.weight(&legs(&self.best))
    }
}
