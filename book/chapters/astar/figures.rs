use super::plots::{TrialChart, WitnessPlot};
use crate::astar::{
    ESTIMATE_EXERCISE, Evidence, PAIRS_EXERCISE, Recipe, SHORT_EXERCISE, TREE, TRIAL_OPENING,
    WITNESS_OPENING, evidence, row_conflicts, trace, try_recipe, witness_at, work_chart,
};
use anyhow::Result;
use course::boards::{board, ordered};
use course::pictures::boards::{labelled, named, numbering};
use course::pictures::graph::GraphPicture;
use course::pictures::tree::spread;
use course::values::Values;
use course::wording::{counted, spaced};
use puzzle_core::Size;
use puzzle_core::search::Trace;
use puzzle_figures::BoardPicture;
use puzzle_figures::svg::{Ink, Pen, Point, Svg};

pub fn draw(out: &mut Values) -> Result<()> {
    let start = board(TRIAL_OPENING);
    let evidence = evidence(&start, Recipe::MANHATTAN)?;
    let strays = (1..=8).filter(|&tile| evidence.steps[tile as usize] > 0);
    out.text("ways_home", spaced(strays.map(|tile| way_home(&evidence, tile))));
    out.text("opening", [labelled(&start, "Start"), labelled(&ordered(3, 3), "Goal")].join(" "));

    let conflicts = row_conflicts().map(|row| {
        let picture = numbering(&row.board, &[1, 2, 3]).dim(4..=8).mark(1..=3);
        picture.alt(row.aside.to_vec()).label(&format!("Conflict {}", row.must_leave)).svg()
    });
    out.text("conflicts", conflicts.join(" "));

    let sound = trial("Manhattan distance", Recipe::MANHATTAN)?;
    out.text("trial", [sound, trial("With the blank counted", Recipe::WITH_BLANK)?].join(" "));
    out.text("heavy_board", labelled(&board(crate::astar::HEAVY_EXERCISE), "Heavy tiles"));
    out.text("tree", search_tree(&trace(&board(TREE), 1.0)?));
    out.text("witness", [witness("h = M", 1.0)?, witness("h = 2M", 2.0)?].join(" "));

    out.text("growth", work_chart()?.log_y().svg());

    out.text("pairs_board", named(PAIRS_EXERCISE).svg());
    out.text("exercise_board", named(ESTIMATE_EXERCISE).svg());
    out.text("short_board", named(SHORT_EXERCISE).svg());
    out.text("reopening", reopening());
    Ok(())
}

/// A small board with an arrow from one tile to its home.
fn way_home(Evidence { board, steps, .. }: &Evidence, tile: u32) -> String {
    let label = counted(steps[tile as usize], "cell");
    let picture = numbering(board, &[tile]).cell_size(30.0).dim(board.word()).label(&label);
    let from = picture.centre(board.positions()[tile as usize]);
    let to = picture.centre(tile as usize - 1);
    let bend = if from.1 == to.1 { from } else { (to.0, from.1) };

    let mut svg = picture.canvas();
    let pen = Pen::new(Ink::Accent, 2.5);
    svg.line(from, bend, pen);
    svg.arrow(bend, to, pen);
    svg.rect((from.0 - 13.0, from.1 - 13.0), (26.0, 26.0), 4.0, Some(Ink::AccentTint), Some(pen));
    svg.text(from, 14.0, Ink::Text, &tile.to_string());
    svg.finish()
}

fn trial(title: &str, recipe: Recipe) -> Result<String> {
    let squares = try_recipe(Size::EIGHT, recipe)?.squares.into_iter();
    let squares = squares.map(|square| (square.distance, square.estimate, square.boards as usize));
    Ok(TrialChart { squares: squares.collect(), here: None }.svg(title, (310.0, 340.0)))
}

/// Every board that a short run of A* generated, under the board that it came from.
fn search_tree(trace: &Trace) -> String {
    const GRID: (f64, f64) = (80.0, 98.0);
    const BOARD: f64 = 62.0;
    let visits = trace.visits();
    let parents: Vec<Option<usize>> = visits.iter().map(|visit| visit.parent).collect();
    let mut tops: Vec<Point> = Vec::new();
    for (visit, across) in visits.iter().zip(spread(&parents)) {
        tops.push(((across + 0.6) * GRID.0, visit.g as f64 * GRID.1 + 10.0));
    }
    let width = tops.iter().map(|top| top.0).fold(0.0, f64::max) + 0.6 * GRID.0;
    let height = tops.iter().map(|top| top.1).fold(0.0, f64::max) + BOARD + 20.0;
    let chosen: Vec<String> = trace
        .choices()
        .map(|visit| format!("{:#} at {} + {}", visit.board, visit.g, visit.h))
        .collect();
    let mut svg = Svg::new(width, height, &format!("A* chooses, in order: {}", chosen.join("; ")));

    for (visit, &(x, y)) in visits.iter().zip(&tops) {
        if let Some(parent) = visit.parent {
            let (from_x, from_y) = tops[parent];
            let pen = match visit.chosen {
                Some(_) => Pen::new(Ink::Accent, 2.0),
                None => Pen::new(Ink::Muted, 1.0),
            };
            let fork = y - 10.0;
            svg.polyline(
                &[(from_x, from_y + BOARD + 18.0), (from_x, fork), (x, fork), (x, y)],
                pen,
            );
        }
        let faint = if visit.chosen.is_some() { vec![] } else { visit.board.word() };
        let board = BoardPicture::new(&visit.board).cell_size(18.0).dim(faint);
        svg.place((x - BOARD / 2.0, y), &board.canvas());
        svg.text((x, y + BOARD + 9.0), 13.0, Ink::Text, &format!("{} + {}", visit.g, visit.h));
        if let Some(step) = visit.chosen {
            let corner = (x - BOARD / 2.0 - 4.0, y + 1.0);
            svg.circle(corner, 9.0, Some(Ink::Accent), None);
            svg.text(corner, 12.0, Ink::Paper, &(step + 1).to_string());
        }
    }
    svg.finish()
}

/// The open list at A*'s last choice.
fn witness(title: &str, weight: f64) -> Result<String> {
    let moment = witness_at(&board(WITNESS_OPENING), weight, usize::MAX)?;
    Ok(WitnessPlot::new(&moment, (310.0, 270.0)).canvas(title).finish())
}

/// A graph on which A* must reopen a vertex.
fn reopening() -> String {
    const PLACES: [(&str, Point); 7] = [
        ("S", (20.0, 60.0)),
        ("A", (105.0, 20.0)),
        ("B", (72.0, 100.0)),
        ("D", (138.0, 100.0)),
        ("C", (190.0, 60.0)),
        ("E", (250.0, 60.0)),
        ("G", (310.0, 60.0)),
    ];
    let moves = [(0, 1), (1, 4), (0, 2), (2, 3), (3, 4), (4, 5), (5, 6)];
    let names = PLACES.map(|(name, _)| name.to_owned());
    GraphPicture::new(moves, PLACES.map(|(_, at)| at)).faces(names).svg()
}
