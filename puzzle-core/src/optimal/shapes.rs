//! The first half of a pattern's state: the cells that its tiles stand on, and which of the
//! regions between them holds the blank. Together these are a *shape*.

use crate::{Direction, Size};

/// Room for every cell of a board with tables, as a power of two.
pub(super) const MAX_CELLS: usize = 32;

/// A set of cells, one bit each.
pub(super) type Cells = u32;

pub(super) fn members(mut cells: Cells) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = cells.trailing_zeros() as u8;
        cells &= cells.checked_sub(1)?;
        Some(cell)
    })
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub tiles: Cells,
    pub region: Cells,
}

/// Which cells of a board are neighbours.
pub(super) struct Grid {
    all: Cells,
    neighbours: [Cells; MAX_CELLS],
    /// The number of the edge between two neighbours.
    edge: [[u8; MAX_CELLS]; MAX_CELLS],
    edges: usize,
}

impl Grid {
    pub fn new(size: Size) -> Grid {
        let neighbours: [Cells; MAX_CELLS] = std::array::from_fn(|cell| {
            let around = Direction::ALL.iter().filter_map(|&way| size.neighbour(cell, way));
            around.map(|cell| 1 << cell).sum()
        });
        let (mut edge, mut edges) = ([[0; MAX_CELLS]; MAX_CELLS], 0);
        // The sideways edges come first, so that a branch on the kind of slide is easy to predict.
        let along = |way| {
            (0..size.cells()).filter_map(move |cell| Some((cell, size.neighbour(cell, way)?)))
        };
        for (cell, other) in along(Direction::Right).chain(along(Direction::Down)) {
            (edge[cell][other], edge[other][cell]) = (edges, edges);
            edges += 1;
        }
        Grid { all: (1 << size.cells()) - 1, neighbours, edge, edges: edges.into() }
    }

    #[inline]
    pub fn edges(&self) -> usize {
        self.edges
    }

    pub fn edge(&self, from: u8, to: u8) -> u8 {
        self.edge[usize::from(from)][usize::from(to)]
    }

    /// Every shape that so many tiles can make, by their sets of cells and then by their regions.
    pub fn shapes(&self, count: u32) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for tiles in (0..=self.all).filter(|set| set.count_ones() == count) {
            let mut free = self.all & !tiles;
            while free != 0 {
                let region = self.region(tiles, free.trailing_zeros() as u8);
                shapes.push(Shape { tiles, region });
                free &= !region;
            }
        }
        shapes
    }

    /// The cells that the blank can reach without moving these tiles.
    pub fn region(&self, tiles: Cells, blank: u8) -> Cells {
        let (mut region, mut edge): (Cells, Cells) = (0, 1 << blank);
        while edge != 0 {
            let cell = edge.trailing_zeros() as usize;
            region |= 1 << cell;
            edge = (edge | self.neighbours[cell] & !tiles) & !region;
        }
        region
    }

    /// Each way in which a tile can slide into the blank's region, as the cells from and to.
    pub fn slides(&self, shape: Shape) -> impl Iterator<Item = (u8, u8)> {
        members(shape.region).flat_map(move |to| {
            members(self.neighbours[usize::from(to)] & shape.tiles).map(move |from| (from, to))
        })
    }
}
