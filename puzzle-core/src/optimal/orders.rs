//! The second half of a pattern's state: the *order* in which its tiles are read off the board.
//!
//! A sideways slide keeps the order. A vertical one carries a tile past a few others, and what that
//! does to the order's rank depends only on the tile's place in the order before and after.

/// The most tiles in a pattern. The ranks of their orders fit 16 bits.
pub(super) const MAX_TILES: usize = 8;

/// The place of a list of distinct items among its rearrangements, in dictionary order.
pub(super) fn rank(items: &[u8]) -> u16 {
    items.iter().enumerate().fold(0, |rank, (place, item)| {
        let smaller = items[place..].iter().filter(|&later| later < item).count();
        rank * (items.len() - place) as u16 + smaller as u16
    })
}

/// Which map a slide applies to the ranks.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Shift(pub u8);

impl Shift {
    pub const NONE: Shift = Shift(0);
}

/// What every slide does to every order of some number of tiles.
pub(super) struct Orders {
    count: usize,
    /// Indexed by the moved tile's place in the order after the slide, then before it.
    shifts: [[Shift; MAX_TILES]; MAX_TILES],
    /// The maps, end to end. The first changes nothing.
    pub maps: Vec<u16>,
}

impl Orders {
    pub fn new(tiles: usize, cols: usize) -> Orders {
        let all = all_orders(tiles);
        let mut maps: Vec<u16> = (0..all.len() as u16).collect();
        let mut shifts = [[Shift::NONE; MAX_TILES]; MAX_TILES];
        for (new, shifts) in shifts.iter_mut().enumerate().take(tiles) {
            for old in (0..tiles).filter(|old| (1..cols).contains(&old.abs_diff(new))) {
                shifts[old] = Shift((maps.len() / all.len()) as u8);
                maps.extend(all.iter().map(|&(mut order)| {
                    match old < new {
                        true => order[old..=new].rotate_left(1),
                        false => order[new..=old].rotate_right(1),
                    }
                    rank(&order[..tiles])
                }));
            }
        }
        Orders { count: all.len(), shifts, maps }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn shifts(&self) -> impl Iterator<Item = Shift> + use<> {
        (0..(self.maps.len() / self.count) as u8).map(Shift)
    }

    /// The shift of a slide that takes a tile from one place in the order to another.
    pub fn shift(&self, old: usize, new: usize) -> Shift {
        self.shifts[new][old]
    }

    pub fn map(&self, shift: Shift) -> &[u16] {
        &self.maps[usize::from(shift.0) * self.count..][..self.count]
    }
}

/// Every order of `0..tiles`, by rank.
fn all_orders(tiles: usize) -> Vec<[u8; MAX_TILES]> {
    let mut all = vec![std::array::from_fn(|place| place as u8)];
    for place in 0..tiles {
        let choose = |order: [u8; MAX_TILES]| {
            (place..tiles).map(move |chosen| {
                let mut order = order;
                order[place..=chosen].rotate_right(1);
                order
            })
        };
        all = all.into_iter().flat_map(choose).collect();
    }
    all
}
