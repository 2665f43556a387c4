//! Pictures of a board as some moves are made.

use anyhow::Result;
use puzzle_core::Board;
use puzzle_figures::svg::{Ink, Pen};

use crate::half::turns::Block;
use course::boards::{Walk, after};
use course::proof::{Area, Grid, Sketch, StepBuilder};
use course::wording::{counted, some_letters};

/// The tiles that a picture picks out.
#[derive(Default, Clone)]
pub struct Highlights {
    pub marked: Vec<u32>,
    pub second: Vec<u32>,
    pub locked: Vec<u32>,
}

impl Highlights {
    pub fn of(tile: u32) -> Highlights {
        Highlights { marked: vec![tile], ..Highlights::default() }
    }

    pub fn draw(&self, sketch: &mut Sketch, area: Area, board: &Board, label: &str) -> Grid {
        let Highlights { marked, second, locked } = self.clone();
        sketch.board(area, board, label, |picture| picture.dim(locked).mark(marked).alt(second))
    }

    pub fn alone(&self, board: &Board) -> (Sketch, Grid) {
        let mut sketch = Sketch::default();
        let grid = self.draw(&mut sketch, Area::WHOLE, board, "");
        (sketch, grid)
    }

    /// The board alone, with a heavy line round a block.
    pub fn with_block(&self, board: &Board, block: Block) -> (Sketch, Grid) {
        let (mut sketch, grid) = self.alone(board);
        outline_block(&mut sketch, &grid, block, heavy());
        (sketch, grid)
    }

    /// A step that plays some moves. Its still has the board before and after. Each board is
    /// given to `mark` to draw on.
    pub fn leg(
        &self,
        builder: &mut StepBuilder,
        (name, says): (&str, &str),
        leg: &Walk,
        mark: impl Fn(&mut Sketch, &Grid),
    ) -> Result<()> {
        let mut sketch = Sketch::default();
        let before = self.draw(&mut sketch, Area::LEFT, &leg.start, "before");
        let after = self.draw(&mut sketch, Area::RIGHT, &leg.end, "after");
        mark(&mut sketch, &before);
        mark(&mut sketch, &after);
        sketch.then(&before);
        sketch.footnote(&match leg.moves.len() {
            0 => "no moves are needed".to_owned(),
            count => format!("{}: {}", counted(count, "move"), some_letters(&leg.moves)),
        });
        builder.step(name, says, sketch);
        self.film(builder, leg, mark)
    }

    pub fn film(
        &self,
        builder: &mut StepBuilder,
        leg: &Walk,
        mark: impl Fn(&mut Sketch, &Grid),
    ) -> Result<()> {
        builder.film(leg.moves.len(), |made| {
            let (mut sketch, grid) = self.alone(&after(&leg.start, &leg.moves[..made])?);
            mark(&mut sketch, &grid);
            sketch.footnote(&progress(made, leg.moves.len()));
            Ok(sketch)
        })
    }
}

pub fn progress(made: usize, moves: usize) -> String {
    match (made, moves) {
        (_, 0) => "no moves are needed".to_owned(),
        (0, _) => format!("before the {}", counted(moves, "move")).replace(" 1 ", " "),
        _ => format!("after move {made} of {moves}"),
    }
}

pub fn dashed() -> Pen {
    Pen::new(Ink::Alt, 3.0).dashed()
}

pub fn heavy() -> Pen {
    Pen::new(Ink::Text, 2.5)
}

pub fn outline_block(sketch: &mut Sketch, grid: &Grid, block: Block, pen: Pen) {
    let [first, _, last, _] = block.cells();
    sketch.outline(grid, first, last, pen);
}
