use std::fmt;

use crate::{BLANK, Direction, Error, Size};

/// An arrangement of the tiles `1..cells` and one blank on a rectangle.
///
/// `{}` draws a board as a grid, and `{:#}` writes it on one line. Both parse back.
///
/// ```
/// use puzzle_core::{Board, Direction, Size};
///
/// let mut board = Board::ordered(Size::EIGHT);
/// assert_eq!(board.step(Direction::Up)?, 6);
/// board.slide_run(4)?;
/// assert_eq!(format!("{board:#}"), "1 2 3/_ 4 5/7 8 6");
/// # Ok::<(), puzzle_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    size: Size,
    tiles: Vec<u32>,
    blank: usize,
}

impl Board {
    /// A board from its cells in reading order, with 0 for the blank.
    ///
    /// # Errors
    /// Unless `tiles` holds each of `0..size.cells()` exactly once.
    pub fn new(size: Size, tiles: Vec<u32>) -> Result<Board, Error> {
        if tiles.len() != size.cells() {
            return Err(Error::WrongCount { size, found: tiles.len() });
        }
        let mut seen = vec![false; tiles.len()];
        let mut repeated = None;
        for &tile in &tiles {
            let seen = seen.get_mut(tile as usize).ok_or(Error::NoSuchTile { tile, size })?;
            if std::mem::replace(seen, true) {
                repeated = repeated.or(Some(tile));
            }
        }
        match repeated.zip(seen.iter().position(|&seen| !seen)) {
            Some((repeated, missing)) => Err(Error::Repeated { repeated, missing: missing as u32 }),
            None => Ok(Board::from_permutation(size, tiles)),
        }
    }

    /// For callers that have built a permutation of `0..size.cells()` themselves.
    pub(crate) fn from_permutation(size: Size, tiles: Vec<u32>) -> Board {
        let blank = tiles.iter().position(|&tile| tile == BLANK);
        Board { size, tiles, blank: blank.expect("a permutation of the tiles holds the blank") }
    }

    /// The usual goal: the tiles in reading order, then the blank.
    pub fn ordered(size: Size) -> Board {
        Board::from_permutation(size, (1..size.cells() as u32).chain([BLANK]).collect())
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What stands on each cell, in reading order, with 0 for the blank.
    pub fn tiles(&self) -> &[u32] {
        &self.tiles
    }

    /// The blank's cell.
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// The board's *word*: its tiles in reading order, with the blank left out.
    pub fn word(&self) -> Vec<u32> {
        self.tiles.iter().copied().filter(|&tile| tile != BLANK).collect()
    }

    /// The cell of every tile, indexed by tile. The blank's comes first.
    pub fn positions(&self) -> Vec<usize> {
        let mut positions = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            positions[tile as usize] = cell;
        }
        positions
    }

    /// Moves the blank one cell, and returns the tile that slid.
    ///
    /// # Errors
    /// If the blank is at that edge. The board is then unchanged.
    pub fn step(&mut self, direction: Direction) -> Result<u32, Error> {
        let from =
            self.size.neighbour(self.blank, direction).ok_or(Error::OffTheBoard(direction))?;
        let tile = self.tiles[from];
        self.tiles.swap(self.blank, from);
        self.blank = from;
        Ok(tile)
    }

    /// The board one move on, unless the blank is at that edge.
    pub fn stepped(&self, direction: Direction) -> Option<Board> {
        self.size.neighbour(self.blank, direction)?;
        let mut next = self.clone();
        next.step(direction).ok().map(|_| next)
    }

    /// Each legal move with the board it leads to, in the order of [`Direction::ALL`].
    pub fn neighbours(&self) -> impl Iterator<Item = (Direction, Board)> + '_ {
        Direction::ALL.into_iter().filter_map(|way| Some((way, self.stepped(way)?)))
    }

    /// Makes every move in turn, and returns the tiles that slid.
    ///
    /// # Errors
    /// If a move leaves the board. The board is then unchanged.
    pub fn play(&mut self, moves: &[Direction]) -> Result<Vec<u32>, Error> {
        let mut board = self.clone();
        let slid = moves.iter().map(|&way| board.step(way)).collect::<Result<_, _>>()?;
        *self = board;
        Ok(slid)
    }

    /// Slides one tile into the blank, and returns the way the blank went.
    ///
    /// # Errors
    /// If there is no such tile, or it is not next to the blank.
    pub fn slide(&mut self, tile: u32) -> Result<Direction, Error> {
        self.must_have(tile)?;
        let holds_tile = |&way: &Direction| {
            self.size.neighbour(self.blank, way).is_some_and(|cell| self.tiles[cell] == tile)
        };
        let way = Direction::ALL.into_iter().find(holds_tile).ok_or(Error::NotAdjacent(tile))?;
        self.step(way).map(|_| way)
    }

    /// Pushes a tile towards the blank, with every tile between them. Returns the single slides.
    ///
    /// # Errors
    /// If there is no such tile, or it is not in the blank's row or column.
    pub fn slide_run(&mut self, tile: u32) -> Result<Vec<Direction>, Error> {
        let (size, cell) = (self.size, self.cell_of(tile)?);
        let same_row = size.row_of(cell) == size.row_of(self.blank);
        let same_col = size.col_of(cell) == size.col_of(self.blank);
        let way = match (same_row, same_col, cell < self.blank) {
            (true, _, true) => Direction::Left,
            (true, _, false) => Direction::Right,
            (_, true, true) => Direction::Up,
            (_, true, false) => Direction::Down,
            _ => return Err(Error::NotInLine(tile)),
        };
        let run = vec![way; size.distance(cell, self.blank)];
        self.play(&run).map(|_| run)
    }

    /// Lifts two tiles out and puts each in the other's place. This is not a move.
    ///
    /// # Errors
    /// If either is not a tile of this board. The blank is not a tile.
    pub fn swap_tiles(&mut self, a: u32, b: u32) -> Result<(), Error> {
        let (a, b) = (self.cell_of(a)?, self.cell_of(b)?);
        self.tiles.swap(a, b);
        Ok(())
    }

    pub(crate) fn must_have(&self, tile: u32) -> Result<(), Error> {
        if (1..self.tiles.len()).contains(&(tile as usize)) {
            Ok(())
        } else {
            Err(Error::NoSuchTile { tile, size: self.size })
        }
    }

    fn cell_of(&self, tile: u32) -> Result<usize, Error> {
        self.must_have(tile)?;
        Ok(self.tiles.iter().take_while(|&&other| other != tile).count())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row_end, width) = match f.alternate() {
            true => ("/", 1),
            false => ("\n", (self.tiles.len() - 1).to_string().len()),
        };
        for (cell, &tile) in self.tiles.iter().enumerate() {
            if cell > 0 {
                f.write_str(if self.size.col_of(cell) == 0 { row_end } else { " " })?;
            }
            match tile {
                BLANK => write!(f, "{:>width$}", "_")?,
                _ => write!(f, "{tile:>width$}")?,
            }
        }
        // Without this, a line would read back as a flat list of unknown shape.
        f.write_str(if self.size.is_line() { "/" } else { "" })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self:#})")
    }
}
