use anyhow::{Context, Result};
use puzzle_core::heuristic::{Heuristic, LinearConflict, Manhattan, Misplaced, audit};
use puzzle_core::notation::letters;
use puzzle_core::scramble::Scrambler;
use puzzle_core::search::{self, Budget};
use puzzle_core::{Board, Size, permutation};

use super::race::{race_setting, race_values};
use super::trial::{Recipe, TRIAL_OPENING, evidence, is_admissible_with_blank, try_recipe};
use super::witness::{WITNESS_OPENING, is_witness_lost, witness_at};
use course::answer::Answer;
use course::boards::{board, eight_puzzle, ordered, shortest};
use course::scene::SceneBoard;
use course::values::Values;
use course::wording::listed;
use puzzle_figures::Chart;

pub const TREE: &str = "1 2 3/5 7 6/4 8 _";
/// The solution of an exercise names this board's residents.
pub const PAIRS_EXERCISE: &str = "8 7 _/6 5 4/3 2 1";
pub const ESTIMATE_EXERCISE: &str = "3 1 2/4 6 5/_ 8 7";
pub const SHORT_EXERCISE: &str = "1 2 3/7 4 6/5 8 _";
const SAMPLES: usize = 8;

/// A top row in conflict.
pub struct RowConflict {
    pub board: Board,
    /// Tiles that could step aside to end it, as few as can be.
    pub aside: &'static [u32],
    pub must_leave: usize,
}

pub fn row_conflicts() -> [RowConflict; 3] {
    let rows: [(&str, &[u32]); 3] = [("2 1 3", &[2]), ("3 1 2", &[3]), ("3 2 1", &[3, 2])];
    rows.map(|(row, aside)| {
        let board = board(&format!("{row}/4 5 6/7 8 _"));
        let must_leave = LinearConflict::new(&ordered(3, 3)).conflicts(&board)[0].must_leave;
        RowConflict { board, aside, must_leave }
    })
}

/// The boards that A* expands with each heuristic, on average, by the distance of the start.
pub fn work_chart() -> Result<Chart> {
    let census = eight_puzzle();
    let goal = census.goal();
    let mut scrambler = Scrambler::new(9);
    let mut starts = Vec::new();
    for distance in (2..=18).step_by(2) {
        let layer: Vec<Board> = census.boards_at(distance).collect();
        starts
            .push((distance, [(); SAMPLES].map(|()| layer[scrambler.below(layer.len())].clone())));
    }

    let heuristics: [(&str, &dyn Heuristic); 4] = [
        ("zero", &|_: &Board| 0),
        ("misplaced", &Misplaced::new(goal)),
        ("Manhattan", &Manhattan::new(goal)),
        ("linear conflict", &LinearConflict::new(goal)),
    ];
    let mut chart = Chart::new("The work of A*", "distance of the start", "boards expanded");
    for (name, heuristic) in heuristics {
        let mut means = Vec::new();
        for (distance, boards) in &starts {
            let mut expanded = 0;
            for start in boards {
                expanded +=
                    search::astar(start, goal, heuristic, Budget::default())?.counts().expanded;
            }
            means.push((*distance, expanded as f64 / SAMPLES as f64));
        }
        chart = chart.line(name, means);
    }
    Ok(chart)
}

pub fn values(out: &mut Values) -> Result<()> {
    out.setting("race", race_setting());
    let trial_start = SceneBoard::from(board(TRIAL_OPENING));
    out.setting("heuristic-trial", (trial_start, is_admissible_with_blank()?));
    out.setting("astar-witness", (SceneBoard::from(board(WITNESS_OPENING)), is_witness_lost()?));

    opening(out)?;
    blank_counted(out)?;
    pairs_counted(out)?;
    runs(out)?;
    race_values(out)?;
    out.number("samples", SAMPLES);
    super::claims::claims(out);
    super::examples::examples(out);
    estimate_exercises(out)?;
    search_exercises(out)
}

fn opening(out: &mut Values) -> Result<()> {
    let start = board(TRIAL_OPENING);
    let goal = ordered(3, 3);
    let evidence = evidence(&start, Recipe::MANHATTAN)?;
    out.number("opening_misplaced", Recipe::MISPLACED.estimate(&start));
    out.number("opening_manhattan", evidence.estimate);
    out.number("opening_distance", evidence.distance);
    let blind = search::bfs(&start, &goal, Budget::default())?;
    let guided = search::astar(&start, &goal, &Manhattan::new(&goal), Budget::default())?;
    out.number("opening_bfs", blind.counts().expanded);
    out.number("opening_astar", guided.counts().expanded);
    Ok(())
}

fn blank_counted(out: &mut Values) -> Result<()> {
    let verdict = try_recipe(Size::EIGHT, Recipe::WITH_BLANK)?;
    let example = verdict.overestimate.context("counting the blank overestimates")?;
    let estimate = Recipe::WITH_BLANK.estimate(&example);
    out.number("boards", verdict.boards);
    out.number("blank_over", verdict.overestimated);
    out.board_json("blank_json", &example);
    out.number("blank_estimate", estimate);
    let why = "Add the distance of the tile that is out of place to that of the blank.";
    out.answer("blank", Answer::number(estimate, why));
    Ok(())
}

fn pairs_counted(out: &mut Values) -> Result<()> {
    let board = board(PAIRS_EXERCISE);
    let by_pairs = evidence(&board, Recipe::PAIRS)?;
    let by_tiles = Recipe::LINEAR_CONFLICT.estimate(&board);
    out.number("pairs_over", try_recipe(Size::EIGHT, Recipe::PAIRS)?.overestimated);
    out.board_json("pairs_json", &board);
    out.number("pairs_distance", by_pairs.distance);
    out.number("pairs_manhattan", by_pairs.terms.manhattan);
    out.number("pairs_estimate", by_pairs.estimate);
    out.number("pairs_conflict", by_tiles);
    let why = "Find M, then add 2 for each pair in a row or a column.";
    let answer = Answer::number(by_pairs.estimate, why)
        .mistake(by_tiles, "That is L, which counts tiles. Count pairs.");
    out.answer("pairs", answer);
    Ok(())
}

fn runs(out: &mut Values) -> Result<()> {
    let tree = evidence(&board(TREE), Recipe::MANHATTAN)?;
    out.number("tree_manhattan", tree.estimate);
    out.number("tree_distance", tree.distance);

    let plain = witness_at(&board(WITNESS_OPENING), 1.0, usize::MAX)?;
    let weighted = witness_at(&board(WITNESS_OPENING), 2.0, usize::MAX)?;
    out.number("witness_distance", plain.distance);
    out.number("witness_weighted", weighted.chosen.g);
    out.text("witness_last", plain.last_step);
    out.text("witness_weighted_last", weighted.last_step);
    Ok(())
}

fn estimate_exercises(out: &mut Values) -> Result<()> {
    let board = board(ESTIMATE_EXERCISE);
    let evidence = evidence(&board, Recipe::LINEAR_CONFLICT)?;
    out.text("exercise_terms", listed(&evidence.steps[1..]));
    out.number("exercise_manhattan", evidence.terms.manhattan);
    out.number("exercise_conflict", evidence.estimate);
    out.number("exercise_distance", evidence.distance);

    let why = "For each tile, add its rows and its columns from home.";
    let answer = Answer::number(evidence.terms.manhattan, why)
        .mistake(Recipe::WITH_BLANK.estimate(&board), "That counts the blank as a tile.")
        .mistake(Recipe::MISPLACED.estimate(&board), "That is the misplaced count.");
    out.answer("manhattan", answer);
    let why = "Add 2 to M for each resident that must step aside.";
    let answer = Answer::number(evidence.estimate, why)
        .mistake(Recipe::PAIRS.estimate(&board), "That counts pairs. Count tiles.");
    out.answer("conflict", answer);
    Ok(())
}

fn search_exercises(out: &mut Values) -> Result<()> {
    let start = board(SHORT_EXERCISE);
    let goal = ordered(3, 3);
    let moves = shortest(&start, &goal)?;
    out.number("short_manhattan", Recipe::MANHATTAN.estimate(&start));
    out.text("short_moves", letters(&moves));
    out.answer("short", Answer::moves(&start, &goal, moves.len()));

    let overestimated = audit(eight_puzzle(), &inversion_count).overestimated();
    let why = "The audit prints the count. Leave out the blank.";
    out.answer("inversions", Answer::number(overestimated, why));
    Ok(())
}

fn inversion_count(board: &Board) -> usize {
    permutation::inversions(&board.word()) as usize
}
