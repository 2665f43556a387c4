use anyhow::{Result, bail, ensure};
use puzzle_core::Direction;
use puzzle_core::notation::letters;
use puzzle_core::reduction::{
    MIN_SCALE, Network, Point, Points, Recovery, Reduction, steiner_tree,
};
use puzzle_core::scramble::Scrambler;

use super::cover::{
    CoverChoice, CoverOutcome, CoverScene, WITH_A_COVER, cover_scene, cover_setting,
};
use super::reduction::{OPENING_PINS, best_tour, parse_pins, small_scale_gives};
use course::answer::Answer;
use course::boards::{after, board, ordered, shortest, undoing};
use course::values::{Table, Values, number, text};
use course::wording::{listed, spaced};

pub const INSTANCE: &str = "1 2 3/_ 4 6/7 5 8";
pub const EXERCISE_PINS: &str = "1,1 5,1 1,3 5,3 3,5";
pub const ERRAND_START: &str = "_ 1 2/3 4 5/6 7 8";
/// Small enough for a figure to show each cell.
pub const SMALL_SCALE: usize = 5;
/// With the root in the corner, and few enough for a figure to number each tile.
pub const CROPPED_PINS: &str = "1,1 2,1 1,2";

/// A tree for the opening terminals that goes from each to the next.
pub fn chain_network() -> Result<Network> {
    let corners = [(1, 2), (1, 1), (3, 1), (4, 1), (4, 3), (4, 4), (2, 4)];
    let corners = corners.map(|(x, y)| Point::new(x, y));
    let chain = Network::new(corners.windows(2).map(|ends| (ends[0], ends[1])))?;
    Ok(chain.tree_for(&OPENING_PINS.parse()?)?)
}

/// The shortest tree, on the cells of the reduction's board.
pub fn magnified_network(reduction: &Reduction) -> Result<Network> {
    let scale = reduction.scale();
    let best = steiner_tree(reduction.points());
    let links =
        best.links().map(|(a, b)| [a, b].map(|end| Point::new(scale * end.x, scale * end.y)));
    Ok(Network::new(links.map(|[a, b]| (a, b)))?)
}

pub fn exact_cover() -> Result<CoverScene> {
    cover_scene(&CoverChoice { triples: WITH_A_COVER.to_vec(), chosen: vec![0, 2], step: 0 })
}

pub fn errand_backwards() -> Vec<Direction> {
    undoing(&Reduction::ERRAND)
}

/// A wandering solution at a small scale, and the tree that comes back from it.
pub fn rounding_example() -> Result<(Reduction, Recovery)> {
    let reduction = Reduction::with_scale(&OPENING_PINS.parse()?, 6)?;
    let moves = reduction.with_detours(&best_tour(&reduction)?.moves, 5, &mut Scrambler::new(3))?;
    let recovery = reduction.recover(&moves)?;
    Ok((reduction, recovery))
}

pub fn values(out: &mut Values) -> Result<()> {
    out.setting("exact-cover", cover_setting()?);
    let pins = parse_pins(OPENING_PINS, Point::MAX_COORDINATE)?.pins;
    out.setting("reduction", (pins, small_scale_gives()?));

    let points: Points = OPENING_PINS.parse()?;
    out.number("small_scale", SMALL_SCALE);

    let cover = exact_cover()?;
    ensure!(cover.outcome == Some(CoverOutcome::Exact), "that is no cover");
    out.text("cover_triples", listed(WITH_A_COVER.map(|[a, b, c]| format!("{a}{b}{c}"))));
    out.number("cover_moves", cover.moves);

    let start = board(ERRAND_START);
    let moves = errand_backwards();
    out.text("errand_reversed", letters(&moves));
    out.answer("errand", Answer::moves(&start, &after(&start, &moves)?, moves.len()));

    super::claims::claims(out)?;
    first_examples(out)?;
    three_terminals(out)?;
    rounding(out)?;
    full_size(out, &points)?;
    exercises(out)
}

fn first_examples(out: &mut Values) -> Result<()> {
    let moves = shortest(&board(INSTANCE), &ordered(3, 3))?;
    out.number("instance_distance", moves.len());
    out.text("instance_moves", letters(&moves));
    let steps_in_a_year = 1_000_000_000_u128 * 60 * 60 * 24 * 365;
    out.number("exponential_years", (1 << 100) / steps_in_a_year / 1_000_000_000_000);
    Ok(())
}

fn three_terminals(out: &mut Values) -> Result<()> {
    let reduction = Reduction::with_scale(&CROPPED_PINS.parse()?, MIN_SCALE)?;
    let tour = best_tour(&reduction)?;
    let (mut parts, mut rest) = (Vec::new(), &tour.moves[..]);
    while !rest.is_empty() {
        let is_errand = rest.starts_with(&Reduction::ERRAND);
        let length = if is_errand { tour.errand_length } else { reduction.scale() };
        parts.push(letters(&rest[..length]));
        rest = &rest[length..];
    }
    out.text("three_walk", spaced(parts.iter().filter(|part| part.len() == reduction.scale())));
    out.text("three_moves", spaced(&parts));
    out.number("three_length", tour.moves.len());
    let displaced = 3 * reduction.blocks().len();
    out.number("three_visited", tour.visited);
    out.number("three_returned", tour.visited - displaced);
    out.number("three_least", 2 * tour.visited - displaced);
    Ok(())
}

fn rounding(out: &mut Values) -> Result<()> {
    let (reduction, recovery) = rounding_example()?;
    out.text("crossing_counts", listed(recovery.crossings()));
    out.number("trail_length", recovery.trail().length());
    out.number("trail_scale", reduction.scale());
    Ok(())
}

fn largest_wrong_scale(points: &Points) -> Result<usize> {
    for scale in (MIN_SCALE..=Reduction::new(points)?.scale()).rev() {
        if best_tour(&Reduction::with_scale(points, scale)?)?.wrong_answer {
            return Ok(scale);
        }
    }
    bail!("no scale is wrong")
}

fn least_proved_scale(points: &Points) -> Result<usize> {
    for scale in MIN_SCALE..=Reduction::new(points)?.scale() {
        if Reduction::with_scale(points, scale)?.is_proved() {
            return Ok(scale);
        }
    }
    bail!("no scale is proved")
}

fn full_size(out: &mut Values, points: &Points) -> Result<()> {
    let reduction = Reduction::new(points)?;
    let tour = best_tour(&reduction)?;
    let best = tour.tree.len();
    out.number("side", reduction.size().cols());
    out.number("best", best);
    out.number("tour", tour.moves.len());
    out.number("bound", reduction.bound(best));
    out.number("track_limit", (reduction.bound(best) + 9 * reduction.blocks().len() as u64) / 2);
    out.number("shorter", best - 1);
    out.number("shorter_bound", reduction.bound(best - 1));

    let wrong = largest_wrong_scale(points)?;
    let proved = least_proved_scale(points)?;
    out.number("wrong_scale", wrong);
    out.number("proved_scale", proved);
    let mut table = Table::new(["Scale", "Tour", "Bound", "Is any solution within the bound?"]);
    for scale in [reduction.scale(), proved, wrong + 1, wrong, SMALL_SCALE] {
        let at_scale = Reduction::with_scale(points, scale)?;
        let tour = best_tour(&at_scale)?;
        let verdict = match (tour.wrong_answer, at_scale.is_proved()) {
            (true, _) => "**yes, which is wrong**",
            (false, true) => "no, by the proof",
            (false, false) => "not settled here",
        };
        let bound = at_scale.bound(best - 1);
        table.row([number(scale), number(tour.moves.len()), number(bound), text(verdict)]);
    }
    out.table("scales", table);
    Ok(())
}

fn exercises(out: &mut Values) -> Result<()> {
    let points: Points = EXERCISE_PINS.parse()?;
    let best = steiner_tree(&points).length();
    out.text("exercise_points", format!("`{points}`"));
    out.number("exercise_best", best);
    let answer = Answer::number(best, "Count every edge once, and let the tree branch anywhere.")
        .mistake(8, "That crosses each gap once, which cannot reach all four outer terminals.");
    out.answer("wire", answer);

    let reduction = Reduction::new(&points)?;
    let length = 9;
    out.number("exercise_scale", reduction.scale());
    out.number("exercise_side", reduction.size().cols());
    out.number("exercise_bound", reduction.bound(length));
    let why = "The scale is c = 18p, and the bound is 2cL + 18p.";
    let answer = Answer::number(reduction.bound(length), why)
        .mistake(reduction.size().cols(), "That is the width. Now find the bound.")
        .mistake(2 * length * reduction.scale(), "That is only 2cL. Add 18p.");
    out.answer("bound", answer);

    let faults = [
        "A problem of one fixed size cannot be NP-hard",
        "The 15-puzzle is NP-complete, not NP-hard",
        "Half of the boards have no solution",
    ];
    out.answer("finite", Answer::choice(&faults, 0, "Ask what grows as the instances get larger."));

    let wrong = largest_wrong_scale(&points)?;
    out.number("exercise_wrong_scale", wrong);
    let why = "Compare the tour with the bound for one edge fewer than the best.";
    let answer = Answer::number(wrong, why)
        .mistake(wrong - 1, "A tour that equals the bound is still within it.");
    out.answer("scale", answer);
    Ok(())
}
