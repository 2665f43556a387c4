//! One pattern's table: for each state, how many slides of the pattern's own tiles bring it home.
//!
//! The state includes the blank's region, so a slide changes that distance by exactly one. A search
//! that knows the distance before a slide therefore needs a single bit of it afterwards, the one
//! worth 2, and that bit is all that is stored.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::frontier::{Frontier, unite};
use super::shapes::{Cells, members};
use super::space::{Slide, Space};
use crate::Size;

/// A pattern's state, and how far that is from home.
#[derive(Clone, Copy, Default)]
// Aligned, so that it is copied as one word.
#[repr(align(8))]
pub(super) struct Place {
    pub shape: u32,
    pub order: u16,
    pub distance: u8,
    /// Which pattern of its partition this is about.
    pub pattern: u8,
}

impl Place {
    /// The bit worth 2 of this state's distance, from its word of the table.
    #[inline]
    fn bit(self, word: u64) -> u8 {
        (word.rotate_right(self.order.into()) as u8 & 1) << 1
    }

    /// The moves that the last slide has lost, from the distance before it: 0 if it led
    /// towards home, and otherwise 2.
    #[inline]
    pub fn loss(self, word: u64) -> u8 {
        (self.distance.wrapping_sub(1) ^ self.bit(word)) & 2
    }
}

/// What it takes to follow a slide, close at hand. Each step gives only the place of its entry,
/// so that the caller can read many entries together.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    slides: &'a [Slide],
    edges: usize,
    maps: &'a [u16],
    count: usize,
    bits: &'a [u64],
    stride: usize,
}

impl<'a> Reader<'a> {
    #[inline]
    pub fn slide(&self, place: Place, edge: u8) -> &'a Slide {
        &self.slides[place.shape as usize * self.edges + usize::from(edge)]
    }

    /// The order after a slide.
    #[inline]
    pub fn order(&self, place: Place, slide: Slide) -> &'a u16 {
        &self.maps[usize::from(slide.shift().0) * self.count + usize::from(place.order)]
    }

    /// The word that holds a state's bit.
    #[inline]
    pub fn word(&self, place: Place) -> &'a u64 {
        &self.bits[place.shape as usize * self.stride + usize::from(place.order / 64)]
    }
}

pub(super) struct Table {
    pub space: Arc<Space>,
    /// The homes of the pattern's tiles, and of the blank.
    homes: Cells,
    blank: u8,
    pub bits: Vec<u64>,
}

impl Table {
    /// A table of the right length, yet to be filled.
    pub fn empty(space: Arc<Space>, homes: Cells, blank: u8) -> Table {
        Table { bits: vec![0; space.shapes.len() * space.stride], space, homes, blank }
    }

    /// What tells this table from others for the same size of board.
    pub fn name(&self, size: Size) -> Vec<u8> {
        let bytes = if size.cells() <= 16 { 2 } else { 4 };
        [&self.homes.to_le_bytes()[..bytes], &[self.blank]].concat()
    }

    pub fn states(&self) -> u64 {
        self.space.shapes.len() as u64 * self.space.orders.count() as u64
    }

    pub fn reader(&self) -> Reader<'_> {
        let Space { grid, orders, stride, slides, .. } = &*self.space;
        let (edges, count) = (grid.edges(), orders.count());
        Reader { slides, edges, maps: &orders.maps, count, bits: &self.bits, stride: *stride }
    }

    /// A state with its whole distance, found by walking downhill until there is no way down.
    pub fn place(&self, size: Size, tiles: Cells, order: u16, blank: u8) -> Place {
        let (reader, shape) = (self.reader(), self.space.number(tiles, blank) as u32);
        let start = Place { shape, order, ..Place::default() };
        // Each slide changes one tile's colour, which gives the distance's last bit.
        let colours = members(tiles ^ self.homes).map(|cell| size.distance(0, cell.into()));
        let last_bits = start.bit(*reader.word(start)) | (colours.sum::<usize>() % 2) as u8;
        let down = |&place: &Place| {
            let slides = self.space.slides_from(place.shape as usize);
            let mut next = slides.map(|slide| Place {
                shape: slide.shape() as u32,
                order: *reader.order(place, slide),
                ..place
            });
            let nearer = next.find(|&next| next.loss(*reader.word(next)) == 0)?;
            Some(Place { distance: place.distance.wrapping_sub(1), ..nearer })
        };
        let path = std::iter::successors(Some(Place { distance: last_bits, ..start }), down);
        Place { distance: path.skip(1).take(u8::MAX.into()).count() as u8, ..start }
    }

    /// Fills the table by breadth-first search from home, reporting each batch of new states.
    ///
    /// The search takes all the orders of a shape together, so a slide moves 64 states in one operation.
    pub fn fill(&mut self, found: &mut dyn FnMut(usize) -> ControlFlow<()>) -> ControlFlow<()> {
        let space = &*self.space;
        let (all, stride) = (&space.shapes, space.stride);
        let mut frontier = Frontier::new(space);

        let home = space.number(self.homes, self.blank);
        frontier.start_at(home);
        let mut layer = vec![home];
        let mut distance = 0;
        while !layer.is_empty() {
            let mut is_next = vec![false; all.len()];
            for shape in layer {
                let (fresh, count) = frontier.take_fresh(shape);
                if count == 0 {
                    continue;
                }
                found(count)?;
                if distance & 2 != 0 {
                    unite(&mut self.bits[shape * stride..], fresh);
                }
                for slide in space.slides_from(shape) {
                    is_next[slide.shape()] = true;
                    frontier.slide(shape, slide.shape(), slide.shift());
                }
            }
            frontier.finish_layer();
            layer = (0..all.len()).filter(|&shape| is_next[shape]).collect();
            distance += 1;
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::optimal::orders;
    use crate::{Board, Metric, census::Census};

    /// With every tile in the pattern the table holds true distances, so small boards can test
    /// patterns as long as the large tables' own.
    #[test]
    fn patterns_of_seven_and_eight_tiles_agree_with_the_census() {
        for size in ["2x4", "4x2", "3x3"] {
            let goal = Board::ordered(size.parse().unwrap());
            let blank = goal.blank() as u8;
            let mut table = Table::empty(
                Arc::new(Space::new(goal.size(), blank.into())),
                (1 << blank) - 1,
                blank,
            );
            assert!(table.fill(&mut |_| ControlFlow::Continue(())).is_continue());

            let census = Census::new(&goal, Metric::Single).unwrap();
            for distance in 0..census.counts().len() {
                for board in census.boards_at(distance).step_by(17) {
                    let word: Vec<u8> = board.word().iter().map(|&tile| tile as u8).collect();
                    let tiles = ((2 << blank) - 1) ^ 1 << board.blank();
                    let (order, blank) = (orders::rank(&word), board.blank() as u8);
                    let place = table.place(goal.size(), tiles, order, blank);
                    assert_eq!(place.distance, distance as u8);
                }
            }
        }
    }
}
