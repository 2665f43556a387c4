use anyhow::{Context, Result, ensure};
use puzzle_core::Direction::{self, Down, Left, Right, Up};
use puzzle_core::census::Census;
use puzzle_core::notation::letters;
use puzzle_core::{Board, Metric, Size, methods};
use serde_json::json;

use super::coach::{CoachMethod, ROW_TRAP, coach_setting, opening};
use super::costs::cost_values;
use crate::half::TRAPPED;
use crate::half::plan::{PlanScene, StepName};
use course::answer::Answer;
use course::boards::{after, board, census_of, ordered, period, shortest};
use course::scene::BoardData;
use course::values::{Table, Values, text};
use course::wording::spaced;

/// Tile 1 has just slid, and these moves slide it again: straight on, or round a corner.
pub const STRAIGHT: (&str, &[Direction]) = ("2 1 _/3 4 5", &[Down, Left, Left, Up, Right]);
pub const STAIRS: (&str, &[Direction]) = ("2 3/1 _", &[Up, Left, Down]);
pub const STUCK: &str = "1 2 3 9/5 6 4 _/7 8 10 11";
pub const ROW_PAIR: &str = "1 2 7 9/5 6 _ 3/8 10 4 11/12 13 14 15";
pub const COLUMN_PAIR: &str = "1 2 3 4/5 6 7 8/10 _ 9 12/14 13 11 15";

/// The last two tiles of the left side, one parked and one trapped.
pub const SIDE_TRAP: &str = "1 2 3 4 5/6 7 8 9 15/16 _ 13 14 10/11 17 18 12 20/21 22 23 19 24";
pub const SIDE_PAIR: [u32; 2] = [11, 16];

pub fn strip_exercise() -> Result<Board> {
    after(&board(COLUMN_PAIR), &[Right, Down, Right, Up])
}

pub fn values(out: &mut Values) -> Result<()> {
    out.setting("coach", coach_setting());

    walking(out);
    dead_end(out)?;
    trap(out)?;
    out.number("side_first", SIDE_PAIR[0]);
    out.number("side_second", SIDE_PAIR[1]);
    target_exercise(out)?;
    strip(out)?;
    rotation(out)?;
    super::claims::claims(out)?;
    let form = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 _";
    out.answer("lucky", Answer::example(super::checks::LUCKY, form));
    cost_values(out)
}

fn walking(out: &mut Values) {
    let straight = STRAIGHT.1.len();
    let stairs = STAIRS.1.len();
    out.number("straight_cost", straight);
    out.number("stairs_cost", stairs);

    let far = 4;
    let cost = 2 * far * stairs;
    let elbow = 2 * (stairs + (far - 1) * straight);
    out.number("far", far);
    out.number("far_slides", 2 * far);
    out.number("far_cost", cost);
    out.number("far_elbow", elbow);
    let answer = Answer::number(cost, "Count the slides of the tile, and the cost of each.")
        .mistake(elbow, "That is the cost of an L. Try a staircase.");
    out.answer("stairs", answer);
}

fn dead_end(out: &mut Values) -> Result<()> {
    let plan = PlanScene::of(&CoachMethod::Singly.plan(&opening())?)?;
    ensure!(plan.dead_end == Some(3), "the opening board was lucky");
    let state = json!({ "start": BoardData::from(&plan.end()?), "together": false });
    out.text("dead_end_state", state);
    Ok(())
}

fn trap(out: &mut Values) -> Result<()> {
    let plan = PlanScene::by_rows(&board(ROW_TRAP))?;
    ensure!(plan.reaches_goal, "the trap should be solvable");
    let length = plan.first(StepName::Tuck)?.to;
    out.text("trap_state", json!({ "start": plan.start }));
    out.number("trap_length", length);
    out.text("trap_moves", spaced(plan.moves[..length].chunks(4).map(letters)));

    let census = Census::new(&board(TRAPPED), Metric::Single)?;
    let freed = census.boards().find(|(board, _)| board.tiles()[..2] == [1, 2]);
    ensure!(freed.context("no escape")?.1 == length, "there is a shorter escape");
    Ok(())
}

fn target_exercise(out: &mut Values) -> Result<()> {
    let cell = 4 * 6 + 4;
    let tile = methods::ring_target(&ordered(6, 6))?.tiles()[cell];
    out.number("target_tile", tile);
    let in_goal = "That tile stands there in the goal, but the target is not the goal.";
    let answer = Answer::number(tile, "Walk the goal's blank into the core.")
        .mistake(ordered(6, 6).tiles()[cell], in_goal);
    out.answer("target", answer);
    Ok(())
}

fn strip(out: &mut Values) -> Result<()> {
    let plan = PlanScene::by_rows(&strip_exercise()?)?;
    ensure!(plan.reaches_goal, "the exercise should be solvable");
    let fewest = shortest(&plan.start, &ordered(4, 4))?.len();
    ensure!(plan.moves.len() == fewest, "the solution says that the method is optimal here");
    let mut table = Table::new(["Stage", "Moves"]);
    for stage in &plan.stages {
        table.row([text(&stage.title), text(format!("`{}`", letters(plan.moves_of(stage))))]);
    }
    out.number("strip_length", plan.moves.len());
    out.table("strip_solution", table);
    out.answer("strip", Answer::moves(&plan.start, &ordered(4, 4), plan.moves.len()));
    Ok(())
}

fn rotation(out: &mut Values) -> Result<()> {
    let solved = period(&ordered(2, 3), &[Up, Left, Left, Down, Right, Right])?;
    out.number("six_total", census_of(Size::new(2, 3)?)?.total());
    out.number("six_solved", solved);
    let why = "Count the boards that you pass as you go round from the goal.";
    out.answer("rotate", Answer::number(solved, why));
    Ok(())
}
