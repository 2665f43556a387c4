//! What to do next, for a reader who is solving a board by rows or by rings.

use std::collections::HashSet;

use anyhow::Result;
use puzzle_core::methods::{self, Plan};
use puzzle_core::{BLANK, Board, Direction, Size};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::half::plan::{PlanScene, PlanStage, StepName};
use course::boards::{after, board, common_value, every_board, ordered, reached};
use course::game::scramble;
use course::scene::{SceneBoard, SceneMoves};

pub const ROW_TRAP: &str = "1 2 4 3/5 6 _ 8/9 10 7 12/13 14 15 11";
const COLUMN_TRAP: &str = "1 2 3 4/5 6 7 8/13 10 11 12/9 _ 15 14";
pub const RING_TRAP: &str = "1 3 2 4/5 7 6 8/9 10 _ 12/13 14 11 15";

pub fn opening() -> Board {
    scramble(&ordered(4, 4), 31)
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum HowOften {
    Always,
    Sometimes,
    Never,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CoachSetting {
    pub start: SceneBoard,
    pub row_trap: SceneBoard,
    pub column_trap: SceneBoard,
    pub ring_trap: SceneBoard,
    pub enters_dead_end: HowOften,
}

pub fn coach_setting() -> CoachSetting {
    CoachSetting {
        start: opening().into(),
        row_trap: board(ROW_TRAP).into(),
        column_trap: board(COLUMN_TRAP).into(),
        ring_trap: board(RING_TRAP).into(),
        enters_dead_end: enters_dead_end(),
    }
}

/// Of all 3x3 boards with 1 and 2 locked and a wrong tile in the corner, from how many can 3 get there?
fn enters_dead_end() -> HowOften {
    let can_finish = can_finish_top_row();
    let starts = boards_starting_with_1_2().filter(|board| ![3, BLANK].contains(&board.tiles()[2]));
    match common_value(starts.map(|start| can_finish.contains(&start))) {
        Some(true) => HowOften::Always,
        Some(false) => HowOften::Never,
        None => HowOften::Sometimes,
    }
}

fn boards_starting_with_1_2() -> impl Iterator<Item = Board> {
    every_board(ordered(1, 7).size()).flat_map(|rest| {
        let rest = rest.tiles().iter().map(|&tile| if tile == BLANK { BLANK } else { tile + 2 });
        Board::new(Size::EIGHT, [1, 2].into_iter().chain(rest).collect())
    })
}

/// Moves can be undone, so these are the boards that a finished top row reaches with 1 and 2 locked.
pub(super) fn can_finish_top_row() -> HashSet<Board> {
    let finished = boards_starting_with_1_2().filter(|board| board.tiles()[2] == 3);
    reached(finished.collect(), |board| {
        board
            .neighbours()
            .map(|(_, next)| next)
            .filter(|next| next.tiles()[..2] == [1, 2])
            .collect()
    })
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum CoachMethod {
    Rows,
    Rings,
    /// Rows, but with every tile locked as it arrives.
    Singly,
}

impl CoachMethod {
    pub fn plan(self, board: &Board) -> Result<Plan> {
        let goal = Board::ordered(board.size());
        Ok(match self {
            CoachMethod::Rows => methods::rows(board, &goal),
            CoachMethod::Rings => methods::rings(board, &goal),
            CoachMethod::Singly => methods::one_at_a_time(board),
        }?)
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CoachJob {
    pub stage: PlanStage,
    /// The moves that would finish the job.
    pub moves: SceneMoves,
    /// The tile that the next move slides, and the top left cell of the block that it turns.
    pub next_tile: u32,
    pub block: Option<usize>,
}

/// The last cell of a row, where the method is stuck.
#[derive(Serialize, Tsify)]
pub struct DeadEnd {
    pub cell: usize,
    /// The only tile that it can ever hold, and the one that belongs there.
    pub holds: u32,
    pub wanted: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub board: SceneBoard,
    /// What the method is building.
    pub target: SceneBoard,
    pub locked: Vec<usize>,
    /// Missing when the method has done all that it can.
    pub job: Option<CoachJob>,
    /// All the moves that the coach would make from here.
    pub ahead: SceneMoves,
    /// The steps of the jobs that have come up so far.
    pub met: Vec<StepName>,
    /// The two tiles that end exchanged, if the board is unsolvable.
    pub exchanged: Vec<u32>,
    pub dead_end: Option<DeadEnd>,
    /// The method's moves from the start, if they solve the board.
    pub method_length: Option<usize>,
}

/// What to do next, after the reader's `moves` from `start`.
pub fn coach(start: &Board, moves: &[Direction], method: CoachMethod) -> Result<Advice> {
    let mut board = start.clone();
    let (mut plan, mut made) = (method.plan(&board)?, 0);
    let method_length = plan.reaches_goal().then(|| plan.moves().len());
    let mut met = Vec::new();
    for &way in moves {
        let stage = plan.stages().iter().find(|stage| stage.moves().contains(&made));
        let step = stage.map(|stage| StepName::from(stage.step()));
        met.extend(step.filter(|step| !met.contains(step)));
        board.step(way)?;
        // A plan is kept while it is followed: a fresh one would begin an escape all over again.
        if plan.moves().get(made) == Some(&way) {
            made += 1;
        } else {
            (plan, made) = (method.plan(&board)?, 0);
        }
    }

    let plan = PlanScene::of(&plan)?;
    let stage = plan.stage_after(made);
    let mut target = Board::ordered(board.size());
    if method == CoachMethod::Rings && stage.is_some_and(|stage| !stage.tiles.is_empty()) {
        target = methods::ring_target(&target)?;
    }
    Ok(Advice {
        locked: match stage {
            Some(stage) => stage.locked.clone(),
            None => (0..plan.dead_end.unwrap_or(0)).collect(),
        },
        job: stage.map(|stage| job(&plan, stage, made, &board)).transpose()?,
        ahead: plan.moves[made..].into(),
        met,
        dead_end: plan.dead_end.map(|cell| dead_end(&board, cell)),
        exchanged: plan.exchanged,
        method_length,
        board: board.into(),
        target: target.into(),
    })
}

fn job(plan: &PlanScene, stage: &PlanStage, made: usize, board: &Board) -> Result<CoachJob> {
    let run = stage.runs.iter().find(|run| made < run.to);
    Ok(CoachJob {
        stage: stage.clone(),
        moves: plan.moves[made..stage.to].into(),
        next_tile: board.clone().step(plan.moves[made])?,
        block: run.and_then(|run| run.block),
    })
}

fn dead_end(board: &Board, cell: usize) -> DeadEnd {
    let holds = match board.tiles()[cell] {
        BLANK => board.tiles()[cell + board.size().cols()],
        tile => tile,
    };
    DeadEnd { cell, holds, wanted: Board::ordered(board.size()).tiles()[cell] }
}

/// A tile on one of the `locked` cells that the moves would shift.
pub fn disturbed_tile(board: &Board, locked: &[usize], moves: &[Direction]) -> Result<Option<u32>> {
    let next = after(board, moves)?;
    let cell = locked.iter().find(|&&cell| next.tiles().get(cell) != board.tiles().get(cell));
    Ok(cell.map(|&cell| board.tiles()[cell]))
}
