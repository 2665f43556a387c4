//! The states that a table's breadth-first search has reached: for each shape, a bit for each order.
//!
//! A vertical slide permutes those bits, which is slow to do one bit at a time. So it waits until
//! 64 slides need the same permutation. Transposed, their bits for one order are one word.

use super::orders::{Orders, Shift};
use super::space::Space;

/// A square of bits.
type Square = [u64; 64];

pub(super) struct Frontier<'a> {
    orders: &'a Orders,
    /// The words that each shape has in `reached` and in `seen`.
    stride: usize,
    /// A shape is at odd distances only or at even ones only, so this holds two layers at once.
    reached: Vec<u64>,
    seen: Vec<u64>,
    /// For each shift, the slides that wait, as the first words of the shapes from and to.
    waiting: Vec<Vec<(usize, usize)>>,
    before: Vec<Square>,
    after: Vec<Square>,
}

// The loops are kept out of line for the sake of WebAssembly: a browser optimises a busy
// function only for its next call, and the search is called once for each table.
impl Frontier<'_> {
    pub fn new(space: &Space) -> Frontier<'_> {
        let (orders, shapes, stride) = (&space.orders, space.shapes.len(), space.stride);
        Frontier {
            orders,
            stride,
            reached: vec![0; shapes * stride],
            seen: vec![0; shapes * stride],
            waiting: vec![Vec::new(); orders.shifts().count()],
            before: vec![[0; 64]; stride],
            after: vec![[0; 64]; stride],
        }
    }

    pub fn start_at(&mut self, shape: usize) {
        self.reached[shape * self.stride] = 1;
    }

    /// The orders of a shape that are reached for the first time, and how many they are.
    #[inline(never)]
    pub fn take_fresh(&mut self, shape: usize) -> (&[u64], usize) {
        let fresh = &mut self.reached[shape * self.stride..][..self.stride];
        let mut count = 0;
        for (word, seen) in fresh.iter_mut().zip(&mut self.seen[shape * self.stride..]) {
            *word &= !*seen;
            *seen |= *word;
            count += word.count_ones() as usize;
        }
        (fresh, count)
    }

    /// Reaches `next` from the fresh orders of `shape`, by the end of the layer at the latest.
    #[inline(never)]
    pub fn slide(&mut self, shape: usize, next: usize, shift: Shift) {
        let (from, to) = (shape * self.stride, next * self.stride);
        if shift == Shift::NONE {
            let words = [from..from + self.stride, to..to + self.stride];
            let [from, to] = self.reached.get_disjoint_mut(words).expect("the shapes differ");
            return unite(to, from);
        }
        self.waiting[usize::from(shift.0)].push((from, to));
        if self.waiting[usize::from(shift.0)].len() == 64 {
            self.permute(shift);
        }
    }

    pub fn finish_layer(&mut self) {
        self.orders.shifts().for_each(|shift| self.permute(shift));
    }

    #[inline(never)]
    fn permute(&mut self, shift: Shift) {
        let slides = &mut self.waiting[usize::from(shift.0)];
        if slides.is_empty() {
            return;
        }
        for (word, square) in self.before.iter_mut().enumerate() {
            for (row, &(from, _)) in square.iter_mut().zip(&*slides) {
                *row = self.reached[from + word];
            }
            transpose(square);
        }
        let after = self.after.as_flattened_mut();
        for (&order, &rows) in self.orders.map(shift).iter().zip(self.before.as_flattened()) {
            after[usize::from(order)] = rows;
        }
        after[self.orders.count()..].fill(0);
        for (word, square) in self.after.iter_mut().enumerate() {
            transpose(square);
            for (row, &(_, to)) in square.iter().zip(&*slides) {
                self.reached[to + word] |= row;
            }
        }
        slides.clear();
    }
}

#[inline]
pub(super) fn unite(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

/// Reflects a square in its diagonal.
#[inline(never)]
fn transpose(square: &mut Square) {
    swap_blocks::<32>(square);
    swap_blocks::<16>(square);
    swap_blocks::<8>(square);
    swap_blocks::<4>(square);
    swap_blocks::<2>(square);
    swap_blocks::<1>(square);
}

/// In each square of four blocks of this side, exchanges the two blocks off its diagonal.
#[inline(always)]
fn swap_blocks<const SIDE: usize>(square: &mut Square) {
    // Alternate runs of `SIDE` ones and zeros.
    let mask = u64::MAX / ((1 << SIDE) + 1);
    for rows in square.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = rows.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differing = (*upper >> SIDE ^ *lower) & mask;
            *upper ^= differing << SIDE;
            *lower ^= differing;
        }
    }
}
