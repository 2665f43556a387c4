//! What the lines of this chapter's proof to build claim, and the key to its gap.

use std::collections::{HashMap, VecDeque};

use anyhow::Result;
use puzzle_core::Direction::{self, Down, Left, Right, Up};
use puzzle_core::{Board, Size};

use course::answer::Answer;
use course::boards::{along, board, ordered, with_cells_swapped};
use course::gap::Row;
use course::lines::{Cases, Finding};
use course::values::Values;
use course::wording::{counted, place_of};

const MOST_BETWEEN: usize = 6;

/// Two slides of one tile in one direction, with the moves between them.
#[derive(Clone)]
struct Slides {
    start: Board,
    tile: u32,
    moves: Vec<Direction>,
    /// The blank's cell at the start, and after each move.
    cells: Vec<usize>,
}

impl Slides {
    fn new(start: &Board, moves: &[Direction]) -> Result<Slides> {
        let cells: Vec<usize> = along(start, moves)?.iter().map(Board::blank).collect();
        let tile = start.tiles()[cells[1]];
        Ok(Slides { start: start.clone(), tile, moves: moves.into(), cells })
    }

    fn between(&self) -> &[Direction] {
        &self.moves[1..self.moves.len() - 1]
    }

    /// The blank's cells from just after the first slide until just before the second.
    fn walk(&self) -> &[usize] {
        &self.cells[1..self.cells.len() - 1]
    }

    /// The cells P, Q and R of the exercise.
    fn line(&self) -> [usize; 3] {
        let [q, p] = [self.cells[0], self.cells[1]];
        [p, q, 2 * q - p]
    }

    fn along(&self) -> usize {
        self.between().iter().filter(|way| way.is_vertical() == self.moves[0].is_vertical()).count()
    }

    fn shown(&self, says: String) -> Finding {
        Finding::board(&self.start, &self.moves).mark([self.tile]).says(says)
    }
}

/// Adds every way to go on from these moves until their first tile slides again, straight on.
fn extend(start: &Board, now: &Board, moves: &[Direction], all: &mut Vec<Slides>) -> Result<()> {
    for (way, next) in now.neighbours() {
        let moves = [moves, &[way]].concat();
        let first = start.size().neighbour(start.blank(), moves[0]).map(|cell| start.tiles()[cell]);
        let slides_again = moves.len() > 1 && Some(now.tiles()[next.blank()]) == first;
        if slides_again && way == moves[0] {
            all.push(Slides::new(start, &moves)?);
        } else if !slides_again && moves.len() < MOST_BETWEEN + 2 {
            extend(start, &next, &moves, all)?;
        }
    }
    Ok(())
}

fn cases() -> Result<Cases<Slides>> {
    let mut all = Vec::new();
    for goal in [(2, 3), (3, 2), (2, 4), (4, 2), (3, 3)].map(|(rows, cols)| ordered(rows, cols)) {
        for cell in (0..goal.size().cells()).rev() {
            let start = with_cells_swapped(&goal, cell, goal.blank())?;
            extend(&start, &start, &[], &mut all)?;
        }
    }
    all.sort_by_key(|slides| (slides.start.size().cells(), slides.moves.len()));
    let example = Slides::new(&board("2 _ 1/3 4 5/6 7 8"), &[Right, Down, Left, Left, Up, Right])?;
    Ok(Cases { all, examples: vec![example] })
}

pub fn claims(out: &mut Values) -> Result<()> {
    let cases = cases()?;
    let m = |s: &Slides| s.between().len();
    let show_count = |s: &Slides| {
        s.shown(format!("Between the two slides of tile {} come m = {} moves.", s.tile, m(s)))
    };
    let show_parts = |s: &Slides| {
        let (along, across) = (s.along(), m(s) - s.along());
        s.shown(format!(
            "Between the slides, {along} moves go along the line and {across} across it."
        ))
    };
    let place = |s: &Slides, which: usize| place_of(s.start.size(), s.line()[which]);
    let proof = out.claims("hand_build", &[]);

    proof.line(
        "walk",
        &cases,
        |s| s.walk()[0] == s.line()[0] && s.walk()[m(s)] == s.line()[2],
        |s| s.shown(format!("P is at {}, and R is at {}.", place(s, 0), place(s, 2))),
    );
    proof.line(
        "keeps_off",
        &cases,
        |s| !s.walk().contains(&s.line()[1]),
        |s| {
            s.shown(format!(
                "Tile {} waits on Q, at {}, as the blank goes round.",
                s.tile,
                place(s, 1)
            ))
        },
    );
    proof.line("three", &cases, |s| m(s) >= 3, show_count);
    proof.line("even", &cases, |s| m(s) % 2 == 0, show_count);
    proof.line("along", &cases, |s| s.along() >= 2, show_parts);
    proof.line("sideways", &cases, |s| m(s) - s.along() >= 2, show_parts);
    proof.line("qed", &cases, |s| m(s) >= 4, show_count);
    proof.line("distance", &cases, |s| m(s) == 2, show_count);
    proof.line("round", &cases, |s| m(s) == 4, show_count);
    proof.line("colours", &cases, |s| m(s) % 2 == 1, show_count);
    let can_take_four = |s: &Slides| {
        let [p, q, r] = s.line();
        fewest_moves(s.start.size(), (q, p)).get(&(q, r)) == Some(&4)
    };
    proof.line("four", &cases, can_take_four, show_count);

    out.answer("gap", Answer::formula(&["u", "k"], gap_rows()?));
    Ok(())
}

/// The fewest moves to each pair of cells for one tile and the blank.
fn fewest_moves(size: Size, start: (usize, usize)) -> HashMap<(usize, usize), usize> {
    let (mut fewest, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([(start, 0)]));
    while let Some(((tile, blank), moves)) = queue.pop_front() {
        for cell in Direction::ALL.into_iter().filter_map(|way| size.neighbour(blank, way)) {
            let next = (if cell == tile { blank } else { tile }, cell);
            fewest.entry(next).or_insert_with(|| {
                queue.push_back((next, moves + 1));
                moves + 1
            });
        }
    }
    fewest
}

fn gap_rows() -> Result<Vec<Row>> {
    const SIDE: usize = 11;
    let (size, start) = (Size::new(SIDE, SIDE)?, 8 * SIDE + 8);
    let fewest = fewest_moves(size, (start, start + 1));
    let row = |(up, left): (usize, usize)| {
        let end = start - up * SIDE - left;
        let moves = (0..size.cells()).filter_map(|blank| fewest.get(&(end, blank))).min()?;
        let case = format!("{} up and {left} left", counted(up, "cell"));
        Some(Row::value(&[up as i64, left as i64], *moves as i64, case))
    };
    Ok((1..=6).flat_map(|left| (1..=left).map(move |up| (up, left))).filter_map(row).collect())
}
