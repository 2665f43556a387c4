//! The map of the towns, and a search's tree as it grows.

use puzzle_figures::svg::{Ink, Pen, Svg};

use super::problem::{Problem, ROADS, Road, TOWNS, Town};
use super::run::SearchRun;
use course::pictures::tree::spread;
use course::wording::with_commas;

const WIDTH: f64 = 340.0;
const HEIGHT: f64 = 240.0;
const ROOM_FOR_A_LABEL: f64 = 14.0;

pub fn towns_picture(shows_estimates: bool) -> String {
    map_picture(&TOWNS, &ROADS, shows_estimates, &[], &[])
}

/// The roads of the path are drawn thick, and so are the rims of the marked towns.
pub fn map_picture(
    towns: &[Town],
    roads: &[Road],
    shows_estimates: bool,
    path: &[usize],
    marked: &[usize],
) -> String {
    let road =
        |&(one, other, cost): &Road| format!("{} to {} costs {cost}", towns[one].0, towns[other].0);
    let mut description = format!("A map. {}", with_commas(roads.iter().map(road)));
    if shows_estimates {
        let estimates = towns.iter().map(|(name, h, _)| format!("{name} {h}"));
        description += &format!(". Estimates: {}", with_commas(estimates));
    }
    let mut svg = Svg::new(WIDTH, HEIGHT + 10.0, &description);
    for &(one, other, cost) in roads {
        let ((x, y), (u, v)) = (towns[one].2, towns[other].2);
        let middle = ((x + u) / 2.0, (y + v) / 2.0);
        let is_on_path = path.windows(2).any(|edge| edge == [one, other] || edge == [other, one]);
        let pen =
            if is_on_path { Pen::new(Ink::Accent, 5.0) } else { Pen::new(Ink::TileEdge, 2.0) };
        svg.line((x, y), (u, v), pen);
        svg.circle(middle, 9.0, Some(Ink::Paper), None);
        svg.text(middle, 16.0, Ink::Text, &cost.to_string());
    }
    for (town, &(name, estimate, (x, y))) in towns.iter().enumerate() {
        let (fill, width) =
            if marked.contains(&town) { (Ink::AltTint, 3.5) } else { (Ink::Tile, 1.5) };
        svg.circle((x, y), 14.0, Some(fill), Some(Pen::new(Ink::Text, width)));
        svg.text((x, y), 16.0, Ink::Text, name);
        if shows_estimates {
            let aside = if y >= 0.625 * HEIGHT { 27.0 } else { -25.0 };
            svg.text((x, y + aside), 16.0, Ink::Accent, &format!("h = {estimate}"));
        }
    }
    svg.finish()
}

/// Expanded nodes are filled, open ones are pale, and those that were replaced are dashed.
/// Each keeps the place that it has in the finished tree. While the reader is picking, the open
/// nodes do not show their priorities.
pub fn tree_picture(
    problem: &Problem,
    run: &SearchRun,
    choices: usize,
    is_picking: bool,
) -> String {
    let across = spread(&run.nodes.iter().map(|node| node.parent).collect::<Vec<_>>());
    let leaves = across.iter().copied().fold(0.0, f64::max) + 1.0;
    let rows = run.nodes.iter().map(|node| node.depth).max().unwrap_or(0) as f64 + 1.0;
    let (column, row) = ((WIDTH - ROOM_FOR_A_LABEL) / leaves, HEIGHT / rows);
    let at =
        |node: usize| ((across[node] + 0.5) * column, (run.nodes[node].depth as f64 + 0.5) * row);
    let radius = (0.42 * column.min(row)).clamp(1.8, 14.0);

    let shown: Vec<usize> =
        (0..run.nodes.len()).filter(|&node| run.nodes[node].made_at <= choices).collect();
    let path = if choices >= run.chosen.len() { run.path_back() } else { Vec::new() };
    let waiting = run.open_after(choices).len();
    let description = format!("A search tree. Nodes: {}. On the open list: {waiting}", shown.len());
    let mut svg = Svg::new(WIDTH, HEIGHT, &description);
    for &node in &shown {
        let pen = if path.contains(&node) {
            Pen::new(Ink::Accent, 4.0)
        } else {
            Pen::new(Ink::TileEdge, 1.2)
        };
        run.nodes[node].parent.into_iter().for_each(|parent| svg.line(at(parent), at(node), pen));
    }
    for &place in &shown {
        let node = &run.nodes[place];
        let (fill, pen, ink) = match node.chosen_at {
            Some(choice) if choice == choices => {
                (Ink::Accent, Pen::new(Ink::Accent, 2.0), Ink::Paper)
            }
            Some(choice) if choice < choices => (Ink::Muted, Pen::new(Ink::Muted, 1.0), Ink::Paper),
            _ if node.waits_after(choices) => (Ink::AltTint, Pen::new(Ink::Alt, 2.0), Ink::Text),
            _ => (Ink::Paper, Pen::new(Ink::Muted, 1.0).dashed(), Ink::Muted),
        };
        svg.circle(at(place), radius, Some(fill), Some(pen));
        let name = &problem.states[node.state].name;
        if name.len() == 1 {
            let (x, y) = at(place);
            svg.text((x, y), 16.0, ink, name);
            if !(is_picking && node.waits_after(choices)) {
                svg.text_from((x + radius + 2.0, y), 16.0, Ink::Muted, &node.priority.to_string());
            }
        }
    }
    svg.finish()
}
