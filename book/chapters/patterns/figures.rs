use super::plots::{LEDGER_WIDTH, ladder_plot, ledger_row};
use crate::patterns::{
    COST_EXERCISE, COST_PATTERN, IterationTree, LADDER_OPENING, LadderHeuristic, Ledger,
    PATTERNS_OPENING, ROW_PATTERN, SMALL_BOARD, charge_moves, climb, iteration_trees, mirror_steps,
    paid_moves, read_patterns, usual_groups,
};
use anyhow::Result;
use course::boards::{board, ordered, shortest};
use course::pictures::boards::{named, numbering};
use course::pictures::tree::spread;
use course::values::Values;
use course::wording::spaced;
use puzzle_core::Board;
use puzzle_figures::BoardPicture;
use puzzle_figures::svg::{Ink, Pen, Point, Svg};

pub fn draw(out: &mut Values) -> Result<()> {
    let goal = course::boards::ordered(5, 5);
    let group = |tiles: [u32; 6]| BoardPicture::new(&goal).cell_size(30.0).mark(tiles).svg();
    out.text("twenty_four_patterns", crate::patterns::TWENTY_FOUR_GROUPS.map(group).join(" "));
    out.text("iterations", iterations(&iteration_trees(&board(SMALL_BOARD))?));
    let climb = climb(&board(LADDER_OPENING), LadderHeuristic::Manhattan)?;
    out.text(
        "ladder",
        ladder_plot(&climb, climb.iterations.len() - 1, "The iterations of IDA*", 480.0),
    );
    out.text("deep_board", named(PATTERNS_OPENING).svg());
    groups(out)?;
    let paid = paid_moves()?.into_iter().map(|(board, tile)| {
        let label = tile.map_or("Start".to_owned(), |tile| format!("Tile {tile}"));
        pattern(&board, &ROW_PATTERN).cell_size(22.0).label(&label).svg()
    });
    out.text("paid_moves", spaced(paid));

    let mut steps = Vec::new();
    for ((board, tile), label) in mirror_steps()?.into_iter().zip(["B", "Reflected", "Renamed: B′"])
    {
        steps.push(BoardPicture::new(&board).mark([tile]).label(label).svg());
    }
    out.text("mirror", steps.join(" "));
    out.text("swapped", pattern(&board(COST_EXERCISE), &COST_PATTERN).svg());
    Ok(())
}

/// A board with the tiles outside `group` painted out.
fn pattern(board: &Board, group: &[u32]) -> BoardPicture {
    numbering(board, group).mark(group.iter().copied())
}

fn groups(out: &mut Values) -> Result<()> {
    let start = board(PATTERNS_OPENING);
    let goal = ordered(4, 4);
    let groups = usual_groups(start.size());
    let painted = [
        BoardPicture::new(&start).mark(groups[0].clone()).label("Board"),
        pattern(&start, &groups[0]).label("Its placement"),
        pattern(&goal, &groups[0]).label("The goal's"),
    ];
    out.text("painted", painted.map(|picture| picture.svg()).join(" "));

    let costs = read_patterns(&start, &[], &groups)?.along.remove(0).costs;
    let mut views = Vec::new();
    for ((group, cost), name) in groups.iter().zip(&costs).zip('A'..) {
        views.push(
            pattern(&start, group).cell_size(28.0).label(&format!("{name} costs {cost}")).svg(),
        );
    }
    out.text("placements", views.join(" "));
    out.text("ledger", ledger(&charge_moves(&start, &shortest(&start, &goal)?, &groups)?, &costs));
    Ok(())
}

fn iterations(trees: &[IterationTree]) -> String {
    let deepest =
        trees.iter().flat_map(|tree| &tree.visits).map(|visit| visit.g).max().unwrap_or(0);
    let mut pictures = Vec::new();
    for (number, tree) in (1..).zip(trees) {
        pictures.push(iteration_tree(tree, deepest, number == trees.len()));
    }
    pictures.join(" ")
}

fn iteration_tree(tree: &IterationTree, deepest: usize, solved: bool) -> String {
    const GRID: (f64, f64) = (7.5, 17.0);
    let parents: Vec<_> = tree.visits.iter().map(|visit| visit.parent).collect();
    let across = spread(&parents);
    let span = across.iter().copied().fold(0.0, f64::max) * GRID.0;
    let width = span.max(60.0) + 12.0;
    let mut places: Vec<Point> = Vec::new();
    for (across, visit) in across.iter().zip(&tree.visits) {
        places.push(((width - span) / 2.0 + across * GRID.0, 28.0 + visit.g as f64 * GRID.1));
    }

    let label = format!("Bound {}", tree.bound);
    let height = deepest as f64 * GRID.1 + 36.0;
    let mut svg = Svg::new(width, height, &format!("{label}: {} visits", places.len()));
    svg.text((width / 2.0, 9.0), 14.0, Ink::Muted, &label);
    for (node, parent) in parents.iter().enumerate() {
        svg.line(places[parent.unwrap_or(node)], places[node], Pen::new(Ink::Muted, 0.8));
    }
    if solved {
        let route = std::iter::successors(Some(places.len() - 1), |&node| parents[node]);
        let route: Vec<Point> = route.map(|node| places[node]).collect();
        svg.polyline(&route, Pen::new(Ink::Accent, 3.5));
    }
    for (&place, visit) in places.iter().zip(&tree.visits) {
        let fill = if visit.g + visit.h > tree.bound { Ink::Paper } else { Ink::Text };
        svg.circle(place, 2.6, Some(fill), Some(Pen::new(Ink::Text, 0.9)));
    }
    svg.finish()
}

/// A row for each pattern, with a mark for each move that is charged to it.
fn ledger(ledger: &Ledger, costs: &[usize]) -> String {
    const ROW: f64 = 24.0;
    let right = 24.0 + LEDGER_WIDTH;
    let description = "The moves of a solution, charged to their patterns";
    let mut svg = Svg::new(right + 130.0, ROW * costs.len() as f64, description);
    for (group, (charged, name)) in ledger.charged.iter().zip('A'..).enumerate() {
        let y = (group as f64 + 0.5) * ROW;
        svg.text((8.0, y), 14.0, Ink::Text, &name.to_string());
        svg.place((24.0, y - 10.0), &ledger_row(ledger, group, 0));
        let account = format!("{} moves ≥ {}", charged.len(), costs[group]);
        svg.text_from((right + 10.0, y), 14.0, Ink::Text, &account);
    }
    svg.finish()
}
