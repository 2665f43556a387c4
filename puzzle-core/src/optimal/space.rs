//! The states of any pattern of some number of tiles, and what each slide does to them.

use super::orders::{Orders, Shift};
use super::shapes::{Cells, Grid, Shape};
use crate::Size;

/// What a slide does: the number of the shape that it makes, and below that its shift of the order.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Slide(u32);

impl Slide {
    pub const NONE: Slide = Slide(u32::MAX);

    #[inline]
    pub fn shape(self) -> usize {
        (self.0 >> 8) as usize
    }

    #[inline]
    pub fn shift(self) -> Shift {
        Shift(self.0 as u8)
    }
}

/// The tables of patterns with equally many tiles share one, which spares the cache.
pub(super) struct Space {
    pub grid: Grid,
    pub shapes: Vec<Shape>,
    pub orders: Orders,
    /// The words of a table that each shape owns: a bit for each order.
    pub stride: usize,
    /// For each shape, the slide along each edge of the grid, if one end has a tile and the other
    /// is in the blank's region.
    pub slides: Vec<Slide>,
}

impl Space {
    pub fn new(size: Size, tiles: u32) -> Space {
        let (grid, orders) = (Grid::new(size), Orders::new(tiles as usize, size.cols()));
        let (shapes, stride) = (grid.shapes(tiles), orders.count().div_ceil(64));
        let space = Space { grid, shapes, orders, stride, slides: Vec::new() };
        let mut slides = vec![Slide::NONE; space.shapes.len() * space.grid.edges()];
        for (&shape, slides) in space.shapes.iter().zip(slides.chunks_mut(space.grid.edges())) {
            for (from, to) in space.grid.slides(shape) {
                let tiles = shape.tiles ^ (1 << from | 1 << to);
                let place = |set: Cells, cell: u8| (set & ((1 << cell) - 1)).count_ones() as usize;
                let shift = space.orders.shift(place(shape.tiles, from), place(tiles, to));
                let next = space.number(tiles, from) as u32;
                slides[usize::from(space.grid.edge(from, to))] =
                    Slide(next << 8 | u32::from(shift.0));
            }
        }
        Space { slides, ..space }
    }

    /// The number of the shape with tiles on these cells, and the blank on that one.
    pub fn number(&self, tiles: Cells, blank: u8) -> usize {
        let first = self.shapes.partition_point(|shape| shape.tiles < tiles);
        let region = self.shapes[first..].iter().position(|shape| shape.region >> blank & 1 == 1);
        first + region.expect("the blank is in one of the regions")
    }

    /// Every slide that can be made from a shape.
    pub fn slides_from(&self, shape: usize) -> impl Iterator<Item = Slide> {
        let slides = &self.slides[shape * self.grid.edges()..][..self.grid.edges()];
        // Collected as bits first, which spares a hard-to-predict branch for each edge.
        let bit = |(edge, &slide): (usize, &Slide)| u64::from(slide != Slide::NONE) << edge;
        let mut edges: u64 = slides.iter().enumerate().map(bit).sum();
        std::iter::from_fn(move || {
            let edge = edges.trailing_zeros() as usize;
            edges &= edges.checked_sub(1)?;
            Some(slides[edge])
        })
    }
}
