use anyhow::{Context, Result};
use puzzle_core::census;
use puzzle_core::heuristic::{Heuristic, Manhattan};
use puzzle_core::published::{
    ELEVEN_PUZZLE_COUNTS, FIFTEEN_PUZZLE_COUNTS, FIFTEEN_PUZZLE_FARTHEST,
    FIFTEEN_PUZZLE_MULTI_DEPTH,
};
use puzzle_core::{Board, Metric, Size, rank};
use serde_json::json;

use super::growth::growth_values;
use super::queue::queue_trace;
use super::scenes::{CensusCase, HomeName, blank_homes, standing_in};
use super::shuffles::shuffle_values;
use course::answer::Answer;
use course::boards::{board, eight_puzzle, half_turned, ordered, smaller_after};
use course::scene::BoardData;
use course::values::{Table, Value, Values, number, text};
use course::wording::{listed, with_commas};

pub const METRICS: [(Metric, &str); 2] = [(Metric::Single, "moves"), (Metric::Multi, "pushes")];

/// The share of the boards at each distance.
pub fn percentages(counts: &[u64]) -> Vec<f64> {
    let total = total(counts) as f64;
    counts.iter().map(|&count| 100.0 * count as f64 / total).collect()
}

pub fn hardest() -> Vec<Board> {
    eight_puzzle().boards_at(eight_puzzle().counts().len() - 1).collect()
}

pub fn values(out: &mut Values) -> Result<()> {
    out.table("queue_trace", queue_trace());
    findings(out)?;
    growth_values(out)?;
    homes(out)?;
    ranking(out)?;
    unranking(out)?;
    shuffle_values(out);
    larger_boards(out)?;
    super::claims::claims(out)?;
    exercises(out)
}

fn total(counts: &[u64]) -> u64 {
    counts.iter().sum()
}

/// The goal's eccentricity, how many boards lie there, and the mean.
fn summary(counts: &[u64]) -> [Value; 3] {
    let depth = counts.len() - 1;
    [number(depth), number(counts[depth]), text(format!("{:.2}", census::mean(counts)))]
}

fn add_summary(out: &mut Values, names: [&str; 3], counts: &[u64]) {
    for (name, value) in names.into_iter().zip(summary(counts)) {
        out.add(name, value);
    }
}

fn findings(out: &mut Values) -> Result<()> {
    let census = eight_puzzle();
    let counts = census.counts();
    let depth = counts.len() - 1;
    out.number("total", census.total());
    add_summary(out, ["depth", "hardest_count", "mean"], &counts);
    let hardest = BoardData::from(&hardest()[0]);
    out.text("hardest_state", json!({ "layer": depth, "bar": depth, "board": hardest }));

    let bulk = 18..=26;
    out.number("bulk_from", bulk.start());
    out.number("bulk_to", bulk.end());
    out.text("bulk_share", format!("{:.0}%", percentages(&counts)[bulk].iter().sum::<f64>()));

    let solutions = census.solution_counts()[1..].concat();
    out.number("solutions", total(&solutions));
    out.number("most_solutions", solutions.iter().max().context("no boards")?);
    Ok(())
}

fn homes(out: &mut Values) -> Result<()> {
    let header = ["Unit", "Blank's home", "Eccentricity", "Boards that far", "Mean"];
    let mut table = Table::new(header);
    let mut apart = 0;
    for (metric, unit) in METRICS {
        for home in blank_homes(Size::EIGHT)? {
            let counts = census::count(&home.goal, metric)?;
            let name = match home.name {
                HomeName::Corner => "corner",
                HomeName::Edge => "edge",
                HomeName::Centre => "centre",
            };
            table.row([text(unit), text(name)].into_iter().chain(summary(&counts)));
            if metric == Metric::Single {
                apart = apart.max(counts.len() - 1);
            }
        }
    }
    out.table("homes", table);
    out.number("apart", apart);
    let via_goal = "Going by way of the ordered board takes at most that, but it is a detour.";
    let answer = Answer::number(apart, "The distance between two boards is in some census.")
        .mistake(2 * apart, via_goal);
    out.answer("apart", answer);
    Ok(())
}

/// Each digit of a board's Lehmer code, with the value of its place.
fn digits(board: &Board) -> Vec<(usize, usize)> {
    let cells = board.size().cells();
    let digits = smaller_after(board.tiles()).into_iter().enumerate();
    digits.map(|(at, digit)| (digit, (1..cells - at).product())).collect()
}

fn ranking(out: &mut Values) -> Result<()> {
    let board = board("4 1 3/_ 5 2");
    let mut table = Table::new(["Entry", "Smaller ones after it", "Place value", "Product"]);
    for (entry, (digit, place)) in board.tiles().iter().zip(digits(&board)) {
        table.row([number(entry), number(digit), number(place), number(digit * place)]);
    }
    out.text("rank_board", format!("{board:#}"));
    out.table("rank_table", table);
    out.text("rank_code", with_commas(smaller_after(board.tiles())));
    out.number("rank", rank::rank(&board)?);
    Ok(())
}

fn unranking(out: &mut Values) -> Result<()> {
    let asked = 15;
    let board = rank::unrank(Size::new(2, 2)?, asked)?;
    let digits = &digits(&board)[..3];
    let terms: Vec<String> =
        digits.iter().map(|(digit, place)| format!("{digit} \\cdot {place}")).collect();
    out.number("unrank_rank", asked);
    out.text("unrank_sum", terms.join(" + "));
    out.text("unrank_digits", listed(digits.iter().map(|(digit, _)| digit)));
    out.text("unrank_board", format!("{board:#}"));

    let one_before = rank::unrank(board.size(), asked - 1)?;
    let answer = Answer::number(as_number(&board), "Rank your board, and compare.")
        .mistake(as_number(&one_before), "Ranks start from 0, not from 1.");
    out.answer("unrank", answer);
    Ok(())
}

fn as_number(board: &Board) -> u32 {
    board.tiles().iter().fold(0, |number, tile| 10 * number + tile)
}

fn larger_boards(out: &mut Values) -> Result<()> {
    let eleven = total(&ELEVEN_PUZZLE_COUNTS);
    let fifteen = total(&FIFTEEN_PUZZLE_COUNTS);
    out.number("eleven_factor", eleven / eight_puzzle().total());
    out.number("fifteen_factor", fifteen / eleven);
    out.text("fifteen_terabytes", format!("{:.1}", fifteen as f64 / 8e12));
    add_summary(out, ["fifteen_depth", "fifteen_hardest", "fifteen_mean"], &FIFTEEN_PUZZLE_COUNTS);
    out.number("fifteen_pushes", FIFTEEN_PUZZLE_MULTI_DEPTH);
    let turned = half_turned(&ordered(4, 4))?;
    out.number("turned_bound", Manhattan::new(&ordered(4, 4)).estimate(&turned));
    out.text("farthest_text", FIFTEEN_PUZZLE_FARTHEST);
    let boards: f64 = (rank::arrangements(Size::new(5, 5)?) / 2u32).to_string().parse()?;
    out.text("twenty_four", format!("{boards:.1e}}}").replace('e', " \\times 10^{"));

    let mut sizes = Vec::new();
    for (rows, cols) in [(2, 2), (2, 3), (2, 4), (3, 3)] {
        let counts = census::count(&ordered(rows, cols), Metric::Single)?;
        sizes.push((format!("{rows} × {cols}"), counts));
    }
    sizes.push(("3 × 4 (published)".to_owned(), ELEVEN_PUZZLE_COUNTS.to_vec()));
    sizes.push(("4 × 4 (published)".to_owned(), FIFTEEN_PUZZLE_COUNTS.to_vec()));
    let header = ["Size", "Solvable boards", "Eccentricity", "Boards that far", "Mean"];
    let mut table = Table::new(header);
    for (size, counts) in sizes {
        table.row([text(size), number(total(&counts))].into_iter().chain(summary(&counts)));
    }
    out.table("sizes", table);
    Ok(())
}

fn exercises(out: &mut Values) -> Result<()> {
    let census = eight_puzzle();
    let boards = FIFTEEN_PUZZLE_COUNTS[3];
    out.number("layer_three", boards);
    let on_3x3 = "That is the 8-puzzle's count. Here the blank has more room after two moves.";
    let answer = Answer::number(boards, "List the non-backtracking walks of three moves.")
        .mistake(census.counts()[3], on_3x3);
    out.answer("layer", answer);

    let is_summit = |board: &Board| standing_in(census, board).cases.contains(&CensusCase::NoWayOn);
    let summits: Vec<_> = census.boards().filter(|(board, _)| is_summit(board)).collect();
    let why = "Give the number of boards whose neighbours are all nearer to the goal.";
    out.answer("summits", Answer::number(summits.len(), why));
    let (_, nearest) = summits.first().context("there is no local maximum")?;
    let why = "Give the least distance of a local maximum.";
    out.answer("nearest_summit", Answer::number(nearest, why));
    Ok(())
}
