use anyhow::Result;
use course::boards::{along, astray, half_turned, ordered};
use course::values::Values;
use course::wording::{listed, place_of, spaced};
use puzzle_core::{Board, Direction, Size};
use puzzle_figures::BoardPicture;
use puzzle_figures::svg::{Ink, Pen, Svg};

use super::phases::{Plan, Thread, after_swaps};
use super::tours::{Edge, Trip, legs, weight};
use super::values::{worked_in_corner, worked_start};
use crate::hardness::with_arrows;

pub fn draw(out: &mut Values) -> Result<()> {
    let followed = |board: &Board, label| BoardPicture::new(board).mark([2]).alt([8]).label(label);
    out.text("ordered", followed(&ordered(5, 5), "Ordered").svg());
    out.text("half_turned", followed(&half_turned(&ordered(5, 5))?, "After a half turn").svg());
    five_cells(out);
    out.text("thread", thread()?);
    worked_board(out)
}

/// Some named cells of a tray, to be joined by lines or arrows.
pub struct Map {
    size: Size,
    names: Vec<(usize, String)>,
    unit: f64,
}

impl Map {
    const RADIUS: f64 = 11.0;

    pub fn lettered(five: &Trip, unit: f64) -> Map {
        let names = five.cells.iter().map(|&cell| (cell, five.name(cell))).collect();
        Map { size: five.size, names, unit }
    }

    fn numbered(size: Size, cells: &[usize]) -> Map {
        let names = cells.iter().map(|&cell| (cell, (cell + 1).to_string())).collect();
        Map { size, names, unit: 40.0 }
    }

    fn centre(&self, cell: usize) -> (f64, f64) {
        let middle = |line: usize| 1.0 + (line as f64 + 0.5) * self.unit;
        (middle(self.size.col_of(cell)), middle(self.size.row_of(cell)))
    }

    fn between(&self, (from, to): Edge, share: f64) -> (f64, f64) {
        let ((x, y), (u, v)) = (self.centre(from), self.centre(to));
        (x + share * (u - x), y + share * (v - y))
    }

    fn describe(&self, edges: &[Edge], label: &str) -> String {
        let name =
            |cell| self.names.iter().find(|named| named.0 == cell).map_or("", |named| &named.1);
        if edges.is_empty() {
            let place = |(cell, name): &(usize, String)| {
                format!("{name} in {}", place_of(self.size, *cell))
            };
            return self.names.iter().map(place).collect::<Vec<_>>().join("; ");
        }
        let edges = edges.iter().map(|&(from, to)| format!("{} to {}", name(from), name(to)));
        format!("{label}: {}", listed(edges))
    }

    fn picture(&self, edges: &[Edge], label: &str, draw: impl Fn(&mut Svg, Edge)) -> String {
        let [width, height] = [self.size.cols(), self.size.rows()].map(|n| n as f64 * self.unit);
        let mut svg = Svg::new(width + 2.0, height + 26.0, &self.describe(edges, label));
        let pen = Pen::new(Ink::Line, 1.0);
        svg.rect((1.0, 1.0), (width, height), 0.0, Some(Ink::Paper), Some(pen));
        let at = |line: usize| 1.0 + line as f64 * self.unit;
        let across = (1..self.size.rows()).map(|row| format!("M1 {}h{width}", at(row)));
        let down = (1..self.size.cols()).map(|col| format!("M{} 1v{height}", at(col)));
        svg.path(&across.chain(down).collect::<String>(), None, Some(pen));
        for &edge in edges {
            draw(&mut svg, edge);
        }
        for (cell, name) in &self.names {
            let pen = Pen::new(Ink::Accent, 1.5);
            svg.circle(self.centre(*cell), Map::RADIUS, Some(Ink::AccentTint), Some(pen));
            svg.text(self.centre(*cell), 14.0, Ink::Text, name);
        }
        svg.text((width / 2.0 + 1.0, height + 15.0), 14.0, Ink::Muted, label);
        svg.finish()
    }

    /// Each edge with its weight.
    fn lines(&self, edges: &[Edge], label: &str) -> String {
        self.picture(edges, label, |svg, (from, to)| {
            if from == to {
                return;
            }
            svg.line(self.centre(from), self.centre(to), Pen::new(Ink::Accent, 2.5));
            // The weight stands halfway along, unless another edge passes there.
            let halfway = self.between((from, to), 0.5);
            let is_near = |(a, b): (f64, f64)| (a - halfway.0).hypot(b - halfway.1) < 8.0;
            let passes = |&edge: &Edge| {
                edge != (from, to)
                    && (0..50).any(|at| is_near(self.between(edge, f64::from(at) / 50.0)))
            };
            let middle =
                if edges.iter().any(passes) { self.between((from, to), 0.7) } else { halfway };
            svg.circle(middle, 8.0, Some(Ink::Paper), None);
            svg.text(middle, 14.0, Ink::Text, &self.size.distance(from, to).to_string());
        })
    }

    /// Each arrow keeps to its own side, so that one can go there and another back.
    pub fn arrows(&self, edges: &[Edge], label: &str) -> String {
        self.picture(edges, label, |svg, (from, to)| {
            let ((x, y), (u, v)) = (self.centre(from), self.centre(to));
            let (sin, cos) = (v - y).atan2(u - x).sin_cos();
            let shifted =
                |x: f64, y: f64, by: f64| (x + by * cos + 5.0 * sin, y + by * sin - 5.0 * cos);
            let (tail, head) = (shifted(x, y, Map::RADIUS), shifted(u, v, -Map::RADIUS));
            svg.arrow(tail, head, Pen::new(Ink::Alt, 1.5));
        })
    }

    pub fn tour(&self, tour: &[usize], name: &str) -> String {
        self.lines(&legs(tour), &format!("{name}: length {}", weight(self.size, &legs(tour))))
    }

    pub fn tree(&self, tree: &[Edge]) -> String {
        self.lines(tree, &format!("Weight {}", weight(self.size, tree)))
    }
}

fn five_cells(out: &mut Values) {
    let five = Trip::example();
    let (large, small) = (Map::lettered(&five, 36.0), Map::lettered(&five, 25.0));
    out.text("five_cells", large.lines(&[], "Five cells"));
    out.text("alphabetical", large.tour(&five.cells, "A, B, C, D, E"));
    let tree = &five.tree;
    out.text("prim", spaced((1..=tree.len()).map(|taken| small.tree(&tree[..taken]))));
    out.text("our_tour", large.tour(&five.tour(), "Nearest addition"));
    out.text("best_tour", large.tour(&five.best, "Shortest"));

    // The path through the cells in alphabetical order differs from the tree in its last edge only.
    let path = &legs(&five.cells)[..tree.len()];
    out.text("exchange", [large.tree(path), large.tree(tree)].join(" "));
    out.text("exercise_cells", Map::lettered(&Trip::exercise(), 32.0).lines(&[], "Five cells"));
}

fn small(board: &Board, label: &str) -> BoardPicture {
    BoardPicture::new(board).cell_size(36.0).label(label)
}

fn thread() -> Result<String> {
    use Direction::{Left, Up};
    let (rewound, moves) = (ordered(4, 4), [Up, Left, Left, Up, Up]);
    let boards = along(&rewound, &moves)?;
    let real = &boards[moves.len()];
    let picture = |board, label| small(board, label).alt(astray(real, &rewound));
    let laid = with_arrows(&picture(real, "Real board"), &boards);
    Ok([laid, picture(&rewound, "Rewound board").svg()].join(" "))
}

fn worked_board(out: &mut Values) -> Result<()> {
    let board = worked_in_corner()?;
    let misplaced = astray(&board, &Board::ordered(board.size()));
    out.text("worked_start", small(&worked_start(), "Start").svg());
    out.text("worked_in_corner", small(&board, "Blank in the corner").alt(misplaced).svg());

    let plan = Plan::of(&board);
    let round_cycles: Vec<Edge> = plan.cycles.iter().flat_map(|cycle| legs(cycle)).collect();
    let map = Map::numbered(plan.size, &plan.cycles.concat());
    out.text("worked_cycles", map.arrows(&round_cycles, "The cycles"));
    let map = Map::numbered(plan.size, &plan.tour);
    out.text("worked_tree_picture", map.tree(&plan.tree));
    out.text("worked_tour_picture", map.tour(&plan.tour, "Tour"));

    let (mut rewound, mut thread) = (board, Thread::new(plan.size));
    for (name, pair) in ["first", "second"].into_iter().zip(plan.swaps().chunks(2)) {
        thread.go_to(pair[0].0)?;
        let next = after_swaps(&rewound, pair)?;
        let (tiles, laying) = (astray(&rewound, &next), thread.laying()?);
        let frame = |board: &Board, label| -> Result<String> {
            let boards = along(board, &laying)?;
            Ok(with_arrows(&small(&boards[laying.len()], label).alt(tiles.clone()), &boards))
        };
        let rewound_after = small(&next, "Rewound").alt(tiles.clone()).svg();
        let frames =
            [frame(&rewound, "On arrival")?, frame(&next, "After cycling")?, rewound_after];
        out.text(&format!("{name}_stop"), frames.join(" "));
        rewound = next;
    }
    Ok(())
}
