//! Turning a block.

use anyhow::Result;
use puzzle_core::{Board, Size};
use puzzle_figures::svg::{Ink, Pen};

use super::legs::{Highlights, heavy, outline_block};
use crate::half::turns::Block;
use course::boards::after;
use course::proof::{Area, Proof, Sketch, StepBuilder, Tone, board_within, dealt_board, written};
use course::wording::counted;

pub const BLOCK_LEMMA: Proof = Proof {
    id: "block_lemma",
    noun: "board",
    opening: "4 1 6/7 _ 2/3 8 5",
    deal: |random| written(&dealt_board(random, &[(2, 2), (2, 3), (3, 3), (4, 4)])),
    steps,
};

const CORNERS: [&str; 4] = ["top left", "top right", "bottom right", "bottom left"];

/// A block on a board, and the tile and cells that the reader has chosen in it.
struct Turning {
    board: Board,
    block: Block,
    tile: u32,
    /// Where the tile and the blank are to go, counted clockwise from the top left.
    places: (usize, usize),
}

fn steps(text: &str, builder: &mut StepBuilder) -> Result<()> {
    let turning = Turning::ask(builder, board_within(text, 2..=6)?);
    let Turning { board, block, tile, places } = &turning;
    let [p, q, r] = tiles_round(board, *block);
    builder.define("t", tile, Tone::Mark);
    for (letter, tile) in [("p", p), ("q", q), ("r", r)] {
        builder.define(letter, tile, Tone::Plain);
    }

    let (mut sketch, grid) = Highlights::of(*tile).with_block(board, *block);
    for (letter, tile) in [("p", p), ("q", q), ("r", r)] {
        sketch.tag(&grid, board.positions()[tile as usize], letter);
    }
    builder.step(
        "list",
        format!("Clockwise from the blank, the block holds {p}, {q} and {r}."),
        sketch,
    );

    let says = format!(
        "After a lap the blank is back, and clockwise from it the block holds {q}, {r} and {p}."
    );
    turning.step(builder, "lap", &says, &[0, 1, 2, 3, 4])?;
    let says = format!("Tile {tile} visits all three cells, and the third lap brings it back.");
    turning.step(builder, "laps", &says, &[0, 4, 8, 12])?;

    builder.forget(&["p", "q", "r"]);
    let cells = (block.cells()[places.0], block.cells()[places.1]);
    let k = block.clockwise_to(board, *tile, cells)?;
    let says =
        format!("The blank gets to the {} in {}.", CORNERS[places.1], counted(k % 4, "move"));
    turning.step(builder, "blank", &says, &Vec::from_iter(0..=k % 4))?;

    builder.define("k", k, Tone::Plain);
    let says = format!(
        "Tile {tile} is at the {} after {}, so k = {} + 4 × {} = {k}.",
        CORNERS[places.0],
        counted(k / 4, "more lap").replace("0 more", "no more"),
        k % 4,
        k / 4
    );
    turning.step(builder, "tile", &says, &Vec::from_iter((k % 4..=k).step_by(4)))?;

    let says = format!(
        "The twelve positions form a cycle. The one we want is {k} from the start clockwise, and {} \
         anticlockwise.",
        12 - k
    );
    builder.step("ring", says, turning.cycle(k, &[true, false])?);

    let turn = block.turn(board, *tile, cells)?;
    let says = match turn.moves.len() {
        0 => "Both are on their chosen cells already, so no move is needed.".to_owned(),
        count => format!("The shorter way takes {}.", counted(count, "move")),
    };
    builder.step("shorter", says, turning.cycle(k, &[k <= 6])?);
    Highlights::of(*tile)
        .film(builder, &turn, |sketch, grid| outline_block(sketch, grid, *block, heavy()))
}

/// Clockwise from the blank.
fn tiles_round(board: &Board, block: Block) -> [u32; 3] {
    let cells = block.cells();
    let blank = cells.iter().position(|&cell| cell == board.blank()).unwrap_or_default();
    [1, 2, 3].map(|on| board.tiles()[cells[(blank + on) % 4]])
}

impl Turning {
    fn ask(builder: &mut StepBuilder, board: Board) -> Turning {
        let blocks = Block::holding(board.size(), 0, &[board.blank()]);
        let block = blocks[blocks.len() - 1];
        let tiles = tiles_round(&board, block).map(|tile| (tile, tile.to_string()));
        let tile = builder.ask("Tile t", tiles.into(), 0);
        let corners = || CORNERS.into_iter().map(str::to_owned).enumerate();
        let place = builder.ask("t goes to the", corners().collect(), 2);
        let others = corners().filter(|&(other, _)| other != place);
        let places = (place, builder.ask("The blank goes to the", others.collect(), 1));
        Turning { board, block, tile, places }
    }

    fn turned(&self, moves: usize) -> Result<Board> {
        after(&self.board, &self.block.round(self.board.blank(), moves, true))
    }

    /// A step that plays the clockwise moves from the first of these counts to the last.
    fn step(
        &self,
        builder: &mut StepBuilder,
        name: &str,
        says: &str,
        counts: &[usize],
    ) -> Result<()> {
        let (first, last) = (counts[0], counts[counts.len() - 1]);
        builder.step(name, says, self.strip(counts, 0)?);
        builder.film(last - first, |made| self.strip(counts, first + made))
    }

    /// Draws the block alone, after so many clockwise moves.
    fn draw(&self, sketch: &mut Sketch, area: Area, moves: usize, label: &str) -> Result<()> {
        let turned = self.turned(moves)?;
        let [a, b, c, d] = self.block.cells().map(|cell| turned.tiles()[cell]);
        sketch.part_of_board(area, Size::new(2, 2)?, &[a, b, d, c], self.tile, label);
        Ok(())
    }

    /// The block after each of these numbers of clockwise moves, under the board after `made`.
    fn strip(&self, counts: &[usize], made: usize) -> Result<Sketch> {
        let mut sketch = Sketch::default();
        let area = Area::new(30.0, 4.0, 140.0, 150.0);
        let label = format!("after {}", counted(made, "move"));
        let grid = Highlights::of(self.tile).draw(&mut sketch, area, &self.turned(made)?, &label);
        outline_block(&mut sketch, &grid, self.block, heavy());
        let (tile, blank) = (CORNERS[self.places.0], CORNERS[self.places.1]);
        sketch.text_from((190.0, 46.0), 14.0, Ink::Muted, "wanted:");
        sketch.text_from((190.0, 68.0), 14.0, Ink::Text, &format!("{} {tile}", self.tile));
        sketch.text_from((190.0, 90.0), 14.0, Ink::Text, &format!("blank {blank}"));

        for (index, &count) in counts.iter().enumerate() {
            let left = Sketch::MIDDLE + 68.0 * (index as f64 - counts.len() as f64 / 2.0);
            self.draw(
                &mut sketch,
                Area::new(left + 1.0, 164.0, 66.0, 90.0),
                count,
                &count.to_string(),
            )?;
        }
        sketch.footnote("the block, after so many clockwise moves");
        Ok(sketch)
    }

    /// All twelve positions, with arrows from the start to the `k`th in each sense that is given.
    fn cycle(&self, k: usize, senses: &[bool]) -> Result<Sketch> {
        const COLS: [f64; 12] = [0., 1., 2., 3., 3., 3., 3., 2., 1., 0., 0., 0.];
        let centre = |at: usize| (41.0 + 86.0 * COLS[at % 12], 31.0 + 72.5 * COLS[(at + 9) % 12]);
        let mut sketch = Sketch::default();
        for at in 0..12 {
            let (x, y) = centre(at);
            self.draw(&mut sketch, Area::new(x - 28.0, y - 28.0, 56.0, 56.0), at, "")?;
        }
        for (at, pen) in [(0, heavy()), (k, Pen::new(Ink::Accent, 3.0))] {
            let (x, y) = centre(at);
            sketch.rect((x - 29.0, y - 29.0), (58.0, 58.0), 7.0, None, Some(pen));
        }
        for (line, &clockwise) in (0..).zip(senses) {
            let (steps, ink, text) = match clockwise {
                true => (0..k, Ink::Accent, format!("{k} clockwise")),
                false => (k..12, Ink::Alt, format!("{} anticlockwise", 12 - k)),
            };
            for at in steps {
                let (from, to) = if clockwise { (at, at + 1) } else { (at + 1, at) };
                let ((x, y), (u, v)) = (centre(from), centre(to));
                let [tail, head] =
                    [0.4, 0.6].map(|share| (x + share * (u - x), y + share * (v - y)));
                sketch.arrow(tail, head, Pen::new(ink, 2.5));
            }
            sketch.text((Sketch::MIDDLE, 146.0 + 22.0 * f64::from(line)), 15.0, ink, &text);
        }
        sketch.text((Sketch::MIDDLE, 100.0), 14.0, Ink::Muted, "from the start,");
        sketch.text((Sketch::MIDDLE, 118.0), 14.0, Ink::Muted, "at the top left:");
        Ok(sketch)
    }
}
