//! Boards plotted by two numbers: by distance and estimate, and by `g` and `f`.

use course::pictures::plane::{Axis, Plane, finish};
use course::wording::counted;
use puzzle_figures::svg::{Ink, Pen, Point, Svg};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::witness::{Placed, WitnessMoment};

/// The size of a plot in an explorable.
pub const EXTENT: Point = (350.0, 304.0);

#[derive(Deserialize, Tsify)]
pub struct TrialChart {
    /// Each distance and estimate that occur together, with the number of boards that have them.
    pub squares: Vec<(usize, usize, usize)>,
    /// The distance and the estimate of the reader's board.
    pub here: Option<(usize, usize)>,
}

impl TrialChart {
    /// A square is larger for more boards, and an overestimate is a cross.
    pub fn svg(&self, title: &str, extent: Point) -> String {
        let points = || self.squares.iter().map(|&(x, y, _)| (x, y)).chain(self.here);
        let farthest = points().map(|(distance, _)| distance).max().unwrap_or(0);
        let highest = points().map(|(_, estimate)| estimate).fold(farthest, usize::max);
        let x = Axis::new("true distance", 0..=farthest);
        let plane = Plane { x, y: Axis::new("estimate", 0..=highest), extent };
        let over: usize = self.squares.iter().filter(|(x, y, _)| y > x).map(|(.., n)| n).sum();
        let mut svg = plane.canvas(title, &format!("{over} boards lie above the diagonal"));
        svg.line(plane.at(0, 0), plane.at(farthest, farthest), Pen::new(Ink::Text, 1.0).dashed());

        let room = plane.at(0, 0).1 - plane.at(0, 1).1;
        let most = self.squares.iter().map(|&(.., boards)| boards).max().unwrap_or(1) as f64;
        for &(distance, estimate, boards) in &self.squares {
            svg.part(&format!("{distance} {estimate}"), plane.at(distance, estimate), |svg| {
                svg.tooltip(&counted(boards, "board"));
                if estimate > distance {
                    return svg.path("M-3 -3l6 6m0 -6l-6 6", None, Some(Pen::new(Ink::Bad, 2.0)));
                }
                let side = room * (0.35 + 0.65 * (boards as f64).ln_1p() / most.ln_1p());
                svg.rect((-side / 2.0, -side / 2.0), (side, side), 0.0, Some(Ink::Alt), None);
            });
        }
        if let Some((distance, estimate)) = self.here {
            svg.text_to(
                (extent.0, 34.0),
                13.0,
                Ink::Muted,
                "× overestimated · click to see a board",
            );
            draw_ring(&mut svg, plane.at(distance, estimate));
        }
        finish(svg, title)
    }
}

pub fn draw_ring(svg: &mut Svg, at: Point) {
    svg.circle(at, 8.5, None, Some(Pen::new(Ink::Accent, 2.5)));
}

/// Draws `f` along some boards.
pub fn draw_profile(svg: &mut Svg, plane: &Plane, boards: &[Placed], pen: Pen) {
    let points: Vec<Point> = boards.iter().map(|board| plane.at(board.g, board.f)).collect();
    svg.polyline(&points, pen);
}

/// Draws the true distance as a line, with everything above it shaded.
pub fn draw_ceiling(svg: &mut Svg, plane: &Plane, distance: usize) {
    plane.shade_above(svg, distance);
    plane.level(svg, distance, Pen::new(Ink::Text, 1.0));
}

/// One choice of A*, in layers that the guided proof adds one by one.
pub struct WitnessPlot<'a> {
    pub plane: Plane<'static>,
    moment: &'a WitnessMoment,
}

impl WitnessPlot<'_> {
    /// The axes hold the whole run, so that they stay still as it goes on.
    pub fn new(moment: &WitnessMoment, extent: Point) -> WitnessPlot<'_> {
        let heights = || moment.shortest.iter().map(|board| board.f);
        let lowest = heights().min().unwrap_or(0).saturating_sub(2);
        let highest = heights().fold(moment.most_f.max(moment.distance + 1), usize::max);
        let x = Axis::new("moves made, g", 0..=moment.most_g.max(moment.distance));
        let plane = Plane { x, y: Axis::new("f = g + h", lowest..=highest), extent };
        WitnessPlot { plane, moment }
    }

    pub fn shortest(&self, svg: &mut Svg) {
        draw_ceiling(svg, &self.plane, self.moment.distance);
        draw_profile(svg, &self.plane, &self.moment.shortest, Pen::new(Ink::Accent, 2.5));
    }

    pub fn open_list(&self, svg: &mut Svg) {
        for (&(g, f), &boards) in &self.moment.open_list {
            svg.part(&format!("{g} {f}"), self.plane.at(g, f), |svg| {
                svg.tooltip(&counted(boards, "board"));
                let radius = (3.5 + (boards as f64).ln()).min(6.5);
                svg.circle((0.0, 0.0), radius, Some(Ink::Alt), None);
            });
        }
    }

    pub fn witness(&self, svg: &mut Svg) {
        draw_ring(svg, self.plane.at(self.moment.witness.g, self.moment.witness.f));
    }

    pub fn choice(&self, svg: &mut Svg) {
        let (x, y) = self.plane.at(self.moment.chosen.g, self.moment.chosen.f);
        svg.path(&format!("M{x:.1} {:.1}l6 10h-12z", y + 10.0), Some(Ink::Text), None);
    }

    /// Every layer but the choice.
    pub fn canvas(&self, title: &str) -> Svg {
        let WitnessMoment { waiting, witness, distance, .. } = self.moment;
        let description = format!(
            "The open list holds {}. The witness has f = {}, and the distance is {distance}",
            counted(*waiting, "board"),
            witness.f
        );
        let mut svg = self.plane.canvas(title, &description);
        let legend = format!("shaded: above the distance, {distance}");
        svg.text_to((self.plane.extent.0 - 14.0, 34.0), 13.0, Ink::Muted, &legend);
        self.shortest(&mut svg);
        self.open_list(&mut svg);
        self.witness(&mut svg);
        svg
    }
}

#[derive(Serialize, Tsify)]
pub struct WitnessScene {
    pub moment: WitnessMoment,
    pub picture: String,
}

impl From<WitnessMoment> for WitnessScene {
    fn from(moment: WitnessMoment) -> WitnessScene {
        let plot = WitnessPlot::new(&moment, EXTENT);
        let mut svg = plot.canvas("");
        plot.choice(&mut svg);
        WitnessScene { picture: finish(svg, ""), moment }
    }
}
