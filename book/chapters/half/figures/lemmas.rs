//! The figures of the three lemmas. The moves in them are the ones that the proof's plan makes.

use crate::half::plan::{PlanScene, StepName};
use crate::half::{CARRY, DEAD_END, DEAD_END_CELL, LAST_TWO, PAIR, TRAPPED, TURNED, worked_turn};
use anyhow::{Context, Result, ensure};
use course::boards::{after, along, board, ordered};
use course::pictures::boards::{frames, lettering};
use course::values::Values;
use course::wording::counted;
use puzzle_core::Board;
use puzzle_core::Direction::{Down, Left, Right, Up};
use puzzle_core::notation::letters;
use puzzle_figures::BoardPicture;
use puzzle_figures::svg::{Ink, Pen};

pub fn draw(out: &mut Values) -> Result<()> {
    out.text("lap", lap()?.join(" "));
    out.text("turning", turning()?.join(" "));
    out.text("workspace", workspace().join(" "));
    out.text("carry", carry()?.join(" "));
    out.text("dead_end", dead_end()?.join(" "));
    out.text("last_two", last_two()?.join(" "));
    out.text("pair", pair()?.join(" "));
    out.text("escape", escape()?.join(" "));
    Ok(())
}

/// The picture with a line round the rectangle from one cell to another.
fn outlined(picture: &BoardPicture, first: usize, last: usize, pen: Pen) -> String {
    let mut svg = picture.canvas();
    let half = (picture.centre(1).0 - picture.centre(0).0) / 2.0 + 1.0;
    let (left, top) = picture.centre(first);
    let (right, bottom) = picture.centre(last);
    let extent = (right - left + 2.0 * half, bottom - top + 2.0 * half);
    svg.rect((left - half, top - half), extent, 6.0, None, Some(pen));
    svg.finish()
}

fn with_block(picture: &BoardPicture, corner: usize, plan: &PlanScene) -> String {
    outlined(picture, corner, corner + plan.start.size().cols() + 1, Pen::new(Ink::Text, 2.5))
}

fn lap() -> Result<Vec<String>> {
    let boards = along(&board("_ 1/3 2"), &[Right, Down, Left, Up])?;
    let labels = ["Start", "R", "RD", "RDL", "RDLU"];
    Ok(frames(&boards, &labels, |board| lettering(board, &["p", "q", "r"])))
}

/// The start, then the block when the blank has arrived, and after each further lap.
fn turning() -> Result<Vec<String>> {
    let (start, (block, clockwise)) = (board(TURNED), worked_turn()?);
    let mut frames = vec![BoardPicture::new(&start).mark([1]).label("Start").svg()];
    for made in (clockwise % 4..=clockwise).step_by(4) {
        let turned = after(&start, &block.round(start.blank(), made, true))?;
        frames.push(BoardPicture::new(&turned).mark([1]).label(&counted(made, "move")).svg());
    }
    Ok(frames)
}

fn workspace() -> [String; 2] {
    let picture = lettering(&ordered(4, 5), &["×", "×"]).dim([1, 2]);
    [(5, "Rows 2 to h"), (2, "Columns k + 1 to w")].map(|(corner, label)| {
        outlined(&picture.clone().label(label), corner, 19, Pen::new(Ink::Accent, 3.0))
    })
}

fn carry() -> Result<Vec<String>> {
    let plan = PlanScene::by_rows(&board(CARRY))?;
    let stage = plan.first(StepName::Place)?;
    let mut frames = Vec::new();
    for run in &stage.runs {
        let moves = letters(&plan.moves[run.from..run.to]);
        let picture = carrying(&plan, run.from)?;
        frames.push(match run.block {
            None => picture.label(&format!("Walk {moves}")).svg(),
            Some(corner) => with_block(&picture.label(&format!("Turn {moves}")), corner, &plan),
        });
    }
    frames.push(carrying(&plan, stage.to)?.label("Home").svg());
    Ok(frames)
}

fn carrying(plan: &PlanScene, made: usize) -> Result<BoardPicture> {
    let stage = plan.first(StepName::Place)?;
    let picture = BoardPicture::new(&plan.board_after(made)?);
    Ok(picture.dim(plan.locked_tiles(stage)?).mark(stage.tiles.clone()))
}

fn dead_end() -> Result<Vec<String>> {
    let start = board(DEAD_END);
    let squatter = start.tiles()[DEAD_END_CELL];
    let draw = |board: &Board| BoardPicture::new(board).dim(1..=3).mark([4]).alt([squatter]);
    Ok(frames(&along(&start, &[Up, Down])?, &["Start", "U", "UD"], draw))
}

fn last_two() -> Result<Vec<String>> {
    let plan = PlanScene::by_rows(&board(LAST_TWO))?;
    let [park, fetch, tuck] = [0, 1, 2].map(|stage| &plan.stages[stage]);
    ensure!(tuck.step == StepName::Tuck, "the example is not just a park, a fetch and a tuck");
    let all = along(&plan.start, &plan.moves)?;
    let boards = [0, park.to, fetch.to, tuck.to].map(|made| all[made].clone());
    let labels = ["Start", "3 parked", "4 fetched", "Both tucked in"];
    Ok(frames(&boards, &labels, |board| BoardPicture::new(board).dim([1, 2]).mark([3]).alt([4])))
}

/// A board two cells wide, on which tile 1 plays `a` and tile 2 plays `b`.
fn window(plan: &PlanScene, made: usize, label: &str) -> Result<BoardPicture> {
    let picture = lettering(&plan.board_after(made)?, &["a", "b"]);
    Ok(picture.mark([1]).alt([2]).cell_size(40.0).label(label))
}

fn pair() -> Result<Vec<String>> {
    let plan = PlanScene::by_rows(&board(PAIR))?;
    let picture = lettering(&plan.start, &[]).dim(1..6).cell_size(40.0).label("Cells");
    let mut names = picture.canvas();
    for (cell, name) in ["X", "Y", "X′", "Y′", "X″", "Y″"].into_iter().enumerate() {
        let (x, y) = picture.centre(cell);
        names.rect((x - 18.0, y - 18.0), (36.0, 36.0), 5.0, Some(Ink::Paper), None);
        names.text((x, y), 18.0, Ink::Text, name);
    }
    let mut frames = vec![names.finish()];
    for (step, label) in
        [(StepName::Park, "Parked"), (StepName::Fetch, "Fetched"), (StepName::Tuck, "Tucked")]
    {
        frames.push(window(&plan, plan.first(step)?.to, label)?.svg());
    }
    Ok(frames)
}

fn escape() -> Result<Vec<String>> {
    let plan = PlanScene::by_rows(&board(TRAPPED))?;
    let stage = plan.first(StepName::Escape)?;
    let mut frames = Vec::new();
    for (number, run) in (1..).zip(&stage.runs) {
        let label = format!("{number}. {}", letters(&plan.moves[run.from..run.to]));
        let corner = run.block.context("the blank starts under the trapped tile")?;
        frames.push(with_block(&window(&plan, run.from, &label)?, corner, &plan));
    }
    frames.push(window(&plan, stage.to, "Escaped")?.svg());
    Ok(frames)
}
