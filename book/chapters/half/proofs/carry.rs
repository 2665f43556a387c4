//! Carrying a tile.

use anyhow::Result;
use puzzle_core::Board;

use super::legs::{Highlights, dashed, heavy, outline_block};
use crate::half::turns::{Block, Carry};
use course::proof::{Proof, StepBuilder, Tone, board_within, dealt_board, written};
use course::wording::{counted, place_of};

pub const CARRY_LEMMA: Proof = Proof {
    id: "carry_lemma",
    noun: "board",
    opening: "1 9 14 6/_ 12 4 11/7 15 3 8/13 5 10 2",
    deal: |random| written(&dealt_board(random, &[(3, 3), (3, 4), (4, 4), (2, 5), (5, 5)])),
    steps,
};

fn steps(text: &str, builder: &mut StepBuilder) -> Result<()> {
    let board = board_within(text, 2..=6)?;
    let (h, w) = (board.size().rows(), board.size().cols());
    let (highlights, carry, cells) = ask(builder, &board)?;
    let tile = highlights.marked[0];
    builder.define("t", tile, Tone::Mark);
    builder.define("h + w - 3", h + w - 3, Tone::Plain);

    let walked = carry.walk.moves.len();
    let says = match walked {
        0 => format!("The blank is beside {tile} already, so it takes no moves."),
        _ => format!("The blank takes {}, and stops beside {tile}.", counted(walked, "move")),
    };
    highlights.leg(builder, ("walk", &says), &carry.walk, |_, _| {})?;

    let sketch = highlights.with_block(&carry.walk.end, carry.turns[0].0).0;
    builder.step("block", format!("The outlined block holds both {tile} and the blank."), sketch);

    let (mut sketch, grid) = highlights.with_block(&carry.walk.end, carry.turns[0].0);
    let chosen = carry.turns[carry.turns.len() - 1].0;
    outline_block(&mut sketch, &grid, chosen, dashed());
    let corners: Vec<usize> = carry.turns.iter().map(|(block, _)| block.corner).collect();
    sketch.chain(&grid, &corners);
    sketch.footnote("each number is at the middle of a block");
    let says = match corners.len() {
        1 => "The outlined block is the chosen one, so we take no other.".to_owned(),
        m => format!(
            "We take {m} blocks, from the solid outline to the chosen block, which is dashed."
        ),
    };
    builder.define("m", corners.len(), Tone::Plain);
    builder.step("chain", says, sketch);

    turns(builder, &highlights, &carry)?;

    let whole = carry.whole();
    let says = format!(
        "Tile {tile} is at {}. The walk and the turns took {walked} + {} = {}, where the lemma allows {}.",
        place_of(board.size(), cells.0),
        whole.moves.len() - walked,
        counted(whole.moves.len(), "move"),
        7 * (h + w - 3)
    );
    highlights.leg(builder, ("total", &says), &whole, |sketch, grid| {
        outline_block(sketch, grid, chosen, dashed())
    })
}

fn ask(builder: &mut StepBuilder, board: &Board) -> Result<(Highlights, Carry, (usize, usize))> {
    let size = board.size();
    let most = if size.rows() == 2 { 0 } else { (size.cols() - 2).min(board.blank()) };
    let counts = (0..=most).map(|count| (count, count.to_string()));
    let locked = builder.ask("Locked cells", counts.collect(), most.min(1));

    let mut free: Vec<u32> =
        board.tiles()[locked..].iter().copied().filter(|&tile| tile > 0).collect();
    let last = free[free.len() - 1];
    free.sort_unstable();
    let usual = free.iter().position(|&tile| tile == last).unwrap_or_default();
    let tile =
        builder.ask("Tile t", free.iter().map(|&tile| (tile, tile.to_string())).collect(), usual);

    let places = (locked..size.cells()).map(|cell| (cell, place_of(size, cell)));
    let cell = builder.ask("t goes to", places.collect(), 0);
    let blocks = Block::holding(size, locked, &[cell]);
    let block = blocks[blocks.len() - 1];
    let others = block.cells().into_iter().filter(|&other| other != cell);
    let rest = builder.ask(
        "The blank goes to",
        others.map(|cell| (cell, place_of(size, cell))).collect(),
        2,
    );

    let highlights =
        Highlights { locked: board.tiles()[..locked].to_vec(), ..Highlights::of(tile) };
    Ok((highlights, Carry::of(board, locked, tile, block, (cell, rest))?, (cell, rest)))
}

fn turns(builder: &mut StepBuilder, highlights: &Highlights, carry: &Carry) -> Result<()> {
    let tile = highlights.marked[0];
    let count = carry.turns.len();
    let (first, turn) = &carry.turns[0];
    let sketch = highlights.with_block(&turn.start, *first).0;
    builder.step("first", format!("Tile {tile} and the blank are in block 1."), sketch);

    for (index, pair) in carry.turns.windows(2).enumerate() {
        let (block, turn) = &pair[0];
        let says = format!(
            "Block {} is turned by {}. Now {tile} and the blank are in block {}, which is dashed.",
            index + 1,
            counted(turn.moves.len(), "move"),
            index + 2
        );
        highlights.leg(builder, ("next", &says), turn, |sketch, grid| {
            outline_block(sketch, grid, *block, heavy());
            outline_block(sketch, grid, pair[1].0, dashed());
        })?;
    }
    let (block, turn) = &carry.turns[count - 1];
    if count == 1 {
        let sketch = highlights.with_block(&turn.start, *block).0;
        builder.unmet("next", "Block 1 is the chosen block, so there is no next one.", sketch);
    }
    let says = format!(
        "Block {count}, the chosen one, is turned by {}. Both are on their chosen cells.",
        counted(turn.moves.len(), "move")
    );
    highlights.leg(builder, ("last", &says), turn, |sketch, grid| {
        outline_block(sketch, grid, *block, heavy())
    })
}
