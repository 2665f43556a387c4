//! Finishing a row, with the escape.

use anyhow::{Result, ensure};
use puzzle_core::Board;
use puzzle_core::Direction::{Down, Right, Up};

use super::legs::{Highlights, dashed, heavy, outline_block};
use crate::half::turns::{Block, Carry, path, walk_along};
use course::boards::Walk;
use course::proof::{Grid, Proof, Sketch, StepBuilder, Tone, board_within, dealt_board, written};
use course::wording::{counted, listed};

pub const EDGE_LEMMA: Proof = Proof {
    id: "edge_lemma",
    noun: "board",
    opening: "3 2 7 9/11 6 4 10/5 _ 8 1",
    deal: |random| written(&dealt_board(random, &[(3, 2), (3, 3), (3, 4), (4, 4)])),
    steps,
};

/// The last two cells of the row, the four beneath them, and the two tiles that belong there.
struct Corner {
    a: u32,
    b: u32,
    /// X and Y, then X′ and Y′, then X″ and Y″.
    x: [usize; 3],
    y: [usize; 3],
    upper: Block,
    lower: Block,
    highlights: Highlights,
}

fn steps(text: &str, builder: &mut StepBuilder) -> Result<()> {
    let board = board_within(text, 2..=6)?;
    let (size, w) = (board.size(), board.size().cols());
    ensure!(size.rows() >= 3, "the lemma needs at least three rows");
    let rising: Vec<u32> = (1..=w as u32).collect();
    let falling: Vec<u32> = rising.iter().rev().copied().collect();
    let rows = [rising, falling].map(|row| (row.clone(), listed(row)));
    let row = builder.ask("The row", rows.into(), 0);
    builder.define("w", w, Tone::Plain);

    let board = place(builder, board, &row[..w - 2])?;
    let (x, y) =
        ([0, 1, 2].map(|down| (down + 1) * w - 2), [0, 1, 2].map(|down| (down + 1) * w - 1));
    let [upper, lower] = [0, 1].map(|down| Block::holding(size, 0, &[x[down], y[down + 1]])[0]);
    let (a, b) = (row[w - 2], row[w - 1]);
    let highlights = Highlights { marked: vec![a], second: vec![b], locked: row[..w - 2].to_vec() };
    let corner = Corner { a, b, x, y, upper, lower, highlights };

    corner.introduce(builder, &board);
    let board = corner.park(builder, &board)?;
    let board = corner.escape(builder, board)?;
    corner.fetch_and_tuck(builder, &board)
}

fn place(builder: &mut StepBuilder, mut board: Board, tiles: &[u32]) -> Result<Board> {
    if tiles.is_empty() {
        let says = "This board has width 2, so there is nothing to place singly.";
        builder.unmet("place", says, Highlights::default().alone(&board).0);
    }
    for (k, &tile) in tiles.iter().enumerate() {
        builder.define("k", k, Tone::Plain);
        let leg = Carry::to_cell(&board, k, tile, k)?.whole();
        let highlights = Highlights { locked: tiles[..k].to_vec(), ..Highlights::of(tile) };
        let says = format!(
            "With {} locked, {tile} {} column {}.",
            counted(k, "tile"),
            goes(&leg, tile, "in"),
            k + 1
        );
        highlights.leg(builder, ("place", &says), &leg, |_, _| {})?;
        board = leg.end;
    }
    builder.forget(&["k"]);
    Ok(board)
}

/// "is carried to", unless the tile was there before the leg.
fn goes(leg: &Walk, tile: u32, preposition: &str) -> String {
    match leg.start.positions()[tile as usize] == leg.end.positions()[tile as usize] {
        true if leg.moves.is_empty() => format!("is already {preposition}"),
        true => format!("begins and ends {preposition}"),
        false => "is carried to".to_owned(),
    }
}

impl Corner {
    /// Names the cells of the top `rows` rows.
    fn tag(&self, sketch: &mut Sketch, grid: &Grid, rows: usize) {
        for (down, primes) in ["", "′", "″"].into_iter().enumerate().take(rows) {
            sketch.tag(grid, self.x[down], &format!("X{primes}"));
            sketch.tag(grid, self.y[down], &format!("Y{primes}"));
        }
    }

    fn named(&self, board: &Board, rows: usize) -> (Sketch, Grid) {
        let (mut sketch, grid) = self.highlights.alone(board);
        self.tag(&mut sketch, &grid, rows);
        (sketch, grid)
    }

    /// A step that plays some moves, with the cells of the top `rows` rows named.
    fn play(
        &self,
        builder: &mut StepBuilder,
        step: (&str, &str),
        leg: &Walk,
        rows: usize,
    ) -> Result<()> {
        self.highlights.leg(builder, step, leg, |sketch, grid| self.tag(sketch, grid, rows))
    }

    fn with_lower_rows(&self, board: &Board) -> Sketch {
        let (mut sketch, grid) = self.highlights.alone(board);
        sketch.outline(&grid, board.size().cols(), board.size().cells() - 1, heavy());
        self.tag(&mut sketch, &grid, 1);
        sketch.footnote("the rows below the top one are outlined");
        sketch
    }

    fn introduce(&self, builder: &mut StepBuilder, board: &Board) {
        let Corner { a, b, .. } = *self;
        builder.define("a", a, Tone::Mark);
        builder.define("b", b, Tone::Alt);
        builder.step(
            "two",
            format!("Tile {a} belongs on X, and {b} on Y."),
            self.named(board, 3).0,
        );

        let (mut sketch, grid) = self.highlights.with_block(board, self.upper);
        outline_block(&mut sketch, &grid, self.lower, dashed());
        self.tag(&mut sketch, &grid, 3);
        builder.step("blocks", "Block K has the solid outline, and K′ the dashed.", sketch);

        let (rows, cols) = (board.size().rows() - 1, board.size().cols());
        let says = format!("Below the top row there are {rows} rows of {cols}.");
        builder.step("basement", says, self.with_lower_rows(board));
    }

    fn park(&self, builder: &mut StepBuilder, board: &Board) -> Result<Board> {
        let Corner { a, b, x, y, .. } = *self;
        let leg = Carry::to_cell(board, x[0], a, y[0])?.whole();
        let says = format!("Tile {a} {} Y, and no locked tile is touched.", goes(&leg, a, "on"));
        self.play(builder, ("park", &says), &leg, 1)?;

        let mut board = leg.end;
        if board.blank() == x[0] {
            let down = Walk::of(&board, vec![Down])?;
            let says = "The blank has ended on X, so it moves down.";
            self.play(builder, ("down", says), &down, 1)?;
            board = down.end;
        } else {
            let says = "The blank has not ended on X. It is below the top row already.";
            builder.unmet("down", says, self.with_lower_rows(&board));
        }

        let place = if self.is_trapped(&board) { "trapped on X" } else { "below the top row" };
        builder.step("either", format!("Here {b} is {place}."), self.with_lower_rows(&board));
        Ok(board)
    }

    fn is_trapped(&self, board: &Board) -> bool {
        board.tiles()[self.x[0]] == self.b
    }

    fn escape(&self, builder: &mut StepBuilder, board: Board) -> Result<Board> {
        let Corner { a, b, x, y, upper, lower, .. } = *self;
        if !self.is_trapped(&board) {
            for name in ["escape", "out", "away", "back"] {
                let says = format!("Tile {b} is not trapped, so this board needs no escape.");
                builder.unmet(name, says, self.named(&board, 3).0);
            }
            return Ok(board);
        }
        let leg = walk_along(&board, &path(board.size(), board.blank(), x[1]))?;
        let verb = if leg.moves.is_empty() { "is already on" } else { "walks to" };
        let says = format!("The blank {verb} X′, just under {b}.");
        self.play(builder, ("escape", &says), &leg, 2)?;

        let mut board = leg.end;
        for (name, block, tile, cells, says) in [
            (
                "out",
                upper,
                b,
                (x[1], y[1]),
                format!("Now {b} is on X′, and {a} is in the top row."),
            ),
            ("away", lower, b, (x[2], x[1]), format!("Now {b} is on X″, and {a} has not moved.")),
            (
                "back",
                upper,
                a,
                (y[0], x[1]),
                format!("Now {a} is on Y again, and {b} has not moved."),
            ),
        ] {
            let turn = block.turn(&board, tile, cells)?;
            self.highlights.leg(builder, (name, &says), &turn, |sketch, grid| {
                outline_block(sketch, grid, block, heavy());
                self.tag(sketch, grid, 3);
            })?;
            board = turn.end;
        }
        Ok(board)
    }

    fn fetch_and_tuck(&self, builder: &mut StepBuilder, board: &Board) -> Result<()> {
        let Corner { a, b, x, y, .. } = *self;
        let says = format!("Tile {a} is on Y, and {b} and the blank are below the top row.");
        builder.step("parked", says, self.with_lower_rows(board));

        let fetch = Carry::of(board, board.size().cols(), b, self.lower, (y[1], x[1]))?.whole();
        let says =
            format!("Tile {b} {} Y′, under {a}. The top row has not moved.", goes(&fetch, b, "on"));
        self.play(builder, ("fetch", &says), &fetch, 2)?;

        let tuck = Walk::of(&fetch.end, vec![Up, Right, Down])?;
        let row = listed(&tuck.end.tiles()[..=y[0]]);
        self.play(builder, ("tuck", &format!("The top row now holds {row}.")), &tuck, 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_row_is_always_finished() {
        for seed in 0..100 {
            let guide = EDGE_LEMMA.example(seed, None).unwrap();
            let wanted = &guide.questions[0].options[0];
            assert_eq!(
                guide.steps.last().unwrap().says,
                format!("The top row now holds {wanted}.")
            );
        }
    }
}
