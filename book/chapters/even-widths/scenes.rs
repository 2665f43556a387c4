use std::collections::BTreeSet;

use anyhow::{Context, Result};
use puzzle_core::invariant::{Chessboard, Term, Trial, Worth};
use puzzle_core::{Board, Direction, Size};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use course::boards::{after, ordered, with_cells_swapped};
use course::scene::{Count, SceneBoard};

/// Links hold these names.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum TermName {
    Inversions,
    WithBlank,
    Row,
    RowsBelow,
    Column,
    One,
}

impl TermName {
    fn term(self) -> Term {
        match self {
            TermName::Inversions => Term::Inversions,
            TermName::WithBlank => Term::InversionsWithBlank,
            TermName::Row => Term::RowFromTop,
            TermName::RowsBelow => Term::RowsBelow,
            TermName::Column => Term::Column,
            TermName::One => Term::One,
        }
    }
}

/// What a sum turns out to be. Links hold these names.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
pub enum Find {
    #[serde(rename = "a sum that breaks")]
    Broken,
    #[serde(rename = "a useless invariant")]
    Useless,
    #[serde(rename = "a useful one for even width")]
    UsefulAtEvenWidth,
    #[serde(rename = "a useful one for odd width")]
    UsefulAtOddWidth,
}

/// A number for each term, and their sum.
#[derive(Serialize, Tsify)]
pub struct TermColumn {
    pub entries: Vec<i64>,
    pub total: Count,
}

impl TermColumn {
    fn of(entries: Vec<i64>) -> TermColumn {
        TermColumn { total: Count::of(entries.iter().sum()), entries }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TermTrial {
    pub values: TermColumn,
    /// The letters of the two moves that the next columns are for.
    pub moves: (char, char),
    pub horizontal: TermColumn,
    pub vertical: TermColumn,
    pub swap: TermColumn,
    /// The letter of a move that changes the sum's parity, if there is one.
    pub broken_by: Option<char>,
    pub separating: bool,
    pub find: Find,
}

pub fn try_terms(names: &[TermName], board: &Board) -> Result<TermTrial> {
    let terms: Vec<Term> = names.iter().map(|name| name.term()).collect();
    let trial = Trial::of(&terms, board).context("both sides must be at least 2")?;
    let broken_by = match trial.worth {
        Worth::BrokenBy(way) => Some(way.letter()),
        _ => None,
    };
    let separating = trial.worth == Worth::Separating;
    let find = match (broken_by, separating) {
        (Some(_), _) => Find::Broken,
        (None, false) => Find::Useless,
        (None, true) if board.size().cols().is_multiple_of(2) => Find::UsefulAtEvenWidth,
        (None, true) => Find::UsefulAtOddWidth,
    };
    let first_move = |vertical: bool| {
        let way = board.neighbours().map(|(way, _)| way).find(|way| way.is_vertical() == vertical);
        way.map(Direction::letter).context("both sides must be at least 2")
    };
    Ok(TermTrial {
        moves: (first_move(false)?, first_move(true)?),
        values: TermColumn::of(terms.iter().map(|term| term.value(board) as i64).collect()),
        horizontal: TermColumn::of(trial.horizontal),
        vertical: TermColumn::of(trial.vertical),
        swap: TermColumn::of(trial.swap),
        broken_by,
        separating,
        find,
    })
}

/// Which of the blank's row and column makes the inversions an invariant at width 4.
pub fn repair_at_width_four() -> Result<TermName> {
    let board = ordered(4, 4);
    let mut candidates = [TermName::Column, TermName::Row].into_iter();
    let repair = candidates.find(|&name| {
        try_terms(&[TermName::Inversions, name], &board).is_ok_and(|trial| trial.separating)
    });
    repair.context("neither repairs it")
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChessboardScene {
    pub board: SceneBoard,
    pub cycles: Vec<Vec<u32>>,
    pub swaps: Count,
    pub blank_distance: Count,
    pub agrees: bool,
    /// For each cell, whether it has the other colour from the blank's goal cell.
    pub dark: Vec<bool>,
    /// Whether any move has left a light cell, and whether any has left a dark one.
    pub left_light: bool,
    pub left_dark: bool,
    /// Two cells of one colour that the reader may join.
    pub diagonal: (usize, usize),
    /// The board after a slide between them, if the blank is on one.
    pub across: Option<SceneBoard>,
}

pub fn chessboard(start: &Board, moves: &[Direction], goal: &Board) -> Result<ChessboardScene> {
    let size = start.size();
    let board = after(start, moves)?;
    let view = Chessboard::of(&board, goal)?;
    let dark: Vec<bool> =
        (0..size.cells()).map(|cell| size.distance(cell, goal.blank()) % 2 == 1).collect();
    let starts_dark = dark[start.blank()];

    let corner = size.cells() - 1;
    let inner = corner.checked_sub(size.cols() + 1).context("both sides must be at least 2")?;
    let across = match [inner, corner].contains(&board.blank()) {
        true => Some(with_cells_swapped(&board, inner, corner)?.into()),
        false => None,
    };
    Ok(ChessboardScene {
        board: board.into(),
        agrees: view.agrees(),
        swaps: Count::of(view.swaps as i64),
        blank_distance: Count::of(view.blank_steps as i64),
        cycles: view.cycles,
        dark,
        left_light: moves.len() > usize::from(starts_dark),
        left_dark: moves.len() > usize::from(!starts_dark),
        diagonal: (inner, corner),
        across,
    })
}

/// Whether some walk of so many moves on a 4x4 board ends where it began.
pub fn blank_can_return(moves: usize) -> bool {
    let size = Size::FIFTEEN;
    (0..size.cells()).any(|start| {
        let mut cells = BTreeSet::from([start]);
        for _ in 0..moves {
            let next = (0..size.cells())
                .filter(|&cell| cells.iter().any(|&from| size.distance(from, cell) == 1));
            cells = next.collect();
        }
        cells.contains(&start)
    })
}
