use anyhow::{Context, Result};
use puzzle_core::Direction::Left;
use puzzle_core::heuristic::{Heuristic, PatternTable, Patterns, audit};
use puzzle_core::scramble::Scrambler;
use puzzle_core::{BLANK, Board, census, published};

use super::examples::{HALVES, example_values};
use super::ladder::{LADDER_OPENING, LadderHeuristic, climb, manhattan_ladder, rise_of_bounds};
use super::tables::{PATTERNS_OPENING, omission_overestimates, read_patterns, usual_groups};
use super::twenty_four::twenty_four_values;
use super::work::work_values;
use course::answer::Answer;
use course::boards::{
    after, board, eight_puzzle, ordered, reflected, reflected_cell, shortest, steps_from_home,
    with_cells_swapped,
};
use course::scene::SceneBoard;
use course::values::{Table, Values, number, text};
use course::wording::listed;

pub const COST_EXERCISE: &str = "2 1 3/4 5 6/8 7 _";
pub const COST_PATTERN: [u32; 2] = [1, 2];
const WALKS: usize = 200;

/// A board, its reflection, and the reflection with each tile renamed after its reflected home.
/// With each goes the name of one tile to follow.
pub fn mirror_steps() -> Result<[(Board, u32); 3]> {
    const FOLLOWED: u32 = 4;
    let start = board("4 1 3/7 2 5/8 _ 6");
    let image = reflected(&start)?;
    let tiles = image.tiles().iter().map(|&tile| mirror_name(&start, tile));
    let renamed = Board::new(start.size(), tiles.collect())?;
    let new_name = mirror_name(&start, FOLLOWED);
    Ok([(start, FOLLOWED), (image, FOLLOWED), (renamed, new_name)])
}

fn mirror_name(board: &Board, tile: u32) -> u32 {
    match tile {
        BLANK => BLANK,
        _ => reflected_cell(board.size(), tile as usize - 1) as u32 + 1,
    }
}

pub fn values(out: &mut Values) -> Result<()> {
    out.setting("ladder", (SceneBoard::from(board(LADDER_OPENING)), rise_of_bounds()?));
    out.setting("patterns", (SceneBoard::from(board(PATTERNS_OPENING)), omission_overestimates()?));

    twenty_four_values(out)?;
    example_values(out)?;
    work_values(out)?;
    let climb = climb(&board(LADDER_OPENING), LadderHeuristic::Manhattan)?;
    out.number("ladder_distance", climb.distance);
    out.number("ladder_stored", climb.stored);
    out.number("ladder_astar", climb.astar_stored);

    deep_board(out)?;
    table_sizes(out);
    iterations_exercise(out)?;
    cost_exercises(out)?;
    super::claims::claims(out)?;
    walks(out)
}

fn deep_board(out: &mut Values) -> Result<()> {
    let start = board(PATTERNS_OPENING);
    let ladder = manhattan_ladder(&start)?;
    let solution = ladder.outcome().solution().context("the board is an easy one")?;
    let rounds = ladder.rounds();
    let mut table = Table::new(["Bound", "Nodes", "Growth"]);
    for (at, round) in rounds.iter().enumerate() {
        let growth = match at {
            0 => String::new(),
            _ if at + 1 == rounds.len() => "finds the goal".to_owned(),
            _ => format!("×{:.1}", round.generated as f64 / rounds[at - 1].generated as f64),
        };
        table.row([number(round.bound), number(round.generated), text(growth)]);
    }
    out.board_json("medium_json", &start);
    out.table("deep_iterations", table);
    out.number("deep_distance", solution.length());
    out.number("deep_nodes", solution.counts().generated);

    let groups = usual_groups(start.size());
    let steps = steps_from_home(&start, &ordered(4, 4));
    let manhattan: usize = groups[0].iter().map(|&tile| steps[tile as usize]).sum();
    out.number("painted_manhattan", manhattan);
    out.number("painted_cost", read_patterns(&start, &[], &groups)?.along[0].costs[0]);
    Ok(())
}

/// The ways to stand `tiles` tiles and the blank on `cells` cells.
fn placement_count(cells: u64, tiles: u64) -> u64 {
    (cells - tiles..=cells).product()
}

fn table_sizes(out: &mut Values) {
    let mut table = Table::new(["Tiles in the pattern", "Placements on the 4×4"]);
    for tiles in 3..=8 {
        table.row([number(tiles), number(placement_count(16, tiles))]);
    }
    out.number("four_placements", placement_count(16, 4));
    out.table("table_sizes", table);
    out.number("five_placements", placement_count(25, 3));
    let why = "Multiply the choices for each tile and the blank.";
    let answer = Answer::number(placement_count(25, 3), why)
        .mistake(placement_count(25, 2), "A placement includes the blank's cell.");
    out.answer("size", answer);
}

fn iterations_exercise(out: &mut Values) -> Result<()> {
    let ladder = manhattan_ladder(&board("8 6 7/2 5 4/3 _ 1"))?;
    let rounds = ladder.rounds();
    out.number("hardest_distance", ladder.outcome().length().context("IDA* finishes")?);
    out.number("hardest_manhattan", rounds[0].bound);
    out.text("hardest_bounds", listed(rounds.iter().map(|round| round.bound)));
    out.number("hardest_iterations", rounds.len());
    let answer = Answer::number(rounds.len(), "The bounds start at M and rise by 2.")
        .mistake(rounds.len() - 1, "Count both the first iteration and the last.");
    out.answer("rounds", answer);
    Ok(())
}

fn cost_exercises(out: &mut Values) -> Result<()> {
    let goal = ordered(3, 3);
    let cost = PatternTable::new(&goal, &COST_PATTERN)?.estimate(&board(COST_EXERCISE));
    out.number("swapped_cost", cost);
    let answer = Answer::number(cost, "Count only the moves of tiles 1 and 2.")
        .mistake(2, "That lets the two tiles pass through each other.");
    out.answer("cost", answer);

    let near = after(&goal, &[Left])?;
    let sum = all_moves_cost(&near, &HALVES[0])? + all_moves_cost(&near, &HALVES[1])?;
    let why = "Each pattern needs the blank to go home, and counts the move that takes it there.";
    out.answer("count_all", Answer::number(sum, why));

    let halves = Patterns::new(&goal, &HALVES)?;
    let forgetful =
        |board: &Board| halves.tables().iter().map(|table| least_cost(table, board)).sum();
    let why = "Run the audit: it names a move that lowers the estimate by more than 1.";
    out.answer("forget", Answer::yes_or_no(audit(eight_puzzle(), &forgetful).is_consistent(), why));
    out.number("eight_boards", eight_puzzle().total());
    Ok(())
}

/// The moves of any tile that it takes to bring a pattern and the blank home: the distance of the
/// nearest board that has them on the same cells.
fn all_moves_cost(board: &Board, group: &[u32]) -> Result<usize> {
    let mut boards = eight_puzzle().boards();
    let nearest = boards.find(|(other, _)| placement(other, group) == placement(board, group));
    Ok(nearest.context("no solvable board has this placement")?.1)
}

fn placement(board: &Board, group: &[u32]) -> Vec<usize> {
    let cells = board.positions();
    group.iter().map(|&tile| cells[tile as usize]).chain([board.blank()]).collect()
}

/// The least cost of a pattern's placement, wherever the blank stands.
fn least_cost(table: &PatternTable, board: &Board) -> usize {
    let outside =
        (0..board.size().cells()).filter(|&cell| !table.group().contains(&board.tiles()[cell]));
    let boards = outside.flat_map(|cell| with_cells_swapped(board, cell, board.blank()));
    boards.map(|other| table.estimate(&other)).min().unwrap_or(0)
}

fn walks(out: &mut Values) -> Result<()> {
    let goal = ordered(4, 4);
    let mut scrambler = Scrambler::new(10);
    let mut moves = 0;
    for _ in 0..WALKS {
        moves += shortest(&scrambler.walk(&goal, 50), &goal)?.len();
    }
    out.number("walk_samples", WALKS);
    out.text("walk_mean", format!("{:.1}", moves as f64 / WALKS as f64));
    out.text("uniform_mean", format!("{:.1}", census::mean(&published::FIFTEEN_PUZZLE_COUNTS)));
    Ok(())
}
