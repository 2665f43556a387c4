//! A series as plotters draws it, on the plot and in the legend.

use std::collections::HashSet;
use std::error::Error;

use plotters::element::DashedPathElement;
use plotters::prelude::*;

use super::axis::{Axis, fits};
use super::canvas::{Canvas, ZOOM};
use super::model::{Chart, Datum, Kind, Series};
use super::theme::{PALETTE, TINTS, colour};
use crate::svg::Ink;

pub type Drawn = Result<(), Box<dyn Error>>;
type Element<At> = DynElement<'static, Canvas, At>;

/// The length of a key in the legend.
pub const KEY: i32 = 26 * ZOOM;
const DASH: i32 = 5 * ZOOM;
const GAP: i32 = 4 * ZOOM;

/// The chart's series, without the data that its axes have no place for.
pub fn layers(chart: &Chart) -> Vec<Series> {
    let has_place =
        |at: &Datum| fits(at.x, chart.log_x) && fits(at.y, chart.log_y) && fits(at.error, false);
    let mut layers = chart.series.clone();
    layers.iter_mut().for_each(|layer| layer.data.retain(has_place));
    layers
}

/// How the bars of a chart share the horizontal axis.
pub struct BarSpacing {
    /// The least gap between two bars' places.
    pub pitch: f64,
    /// Into how many parts a place is divided: one, unless two series need the same place.
    slots: usize,
}

impl BarSpacing {
    pub fn of(layers: &[Series]) -> BarSpacing {
        let bars: Vec<&Series> = layers.iter().filter(|layer| layer.kind == Kind::Bars).collect();
        let data = bars.iter().flat_map(|layer| &layer.data);
        let mut places: Vec<f64> = data.clone().map(|at| at.x).collect();
        places.sort_by(f64::total_cmp);
        places.dedup();
        let pitch = places.windows(2).map(|pair| pair[1] - pair[0]).reduce(f64::min);
        let mut taken = HashSet::new();
        let are_apart = data.filter(|at| at.y != 0.0).all(|at| taken.insert(at.x.to_bits()));
        BarSpacing { pitch: pitch.unwrap_or(1.0), slots: if are_apart { 1 } else { bars.len() } }
    }

    /// The left and right of the bar in a slot.
    fn edges(&self, x: f64, slot: usize, axis: &Axis) -> [f64; 2] {
        // Gaps thinner than a pixel would only shimmer.
        let has_gaps = self.pitch > (axis.high - axis.low) / 120.0;
        let place = if has_gaps { 0.84 * self.pitch } else { self.pitch };
        let width = place / self.slots as f64;
        let left = x - place / 2.0 + width * (slot % self.slots) as f64;
        [left.max(axis.low), left + width]
    }
}

impl Series {
    pub fn draw<C: CoordTranslate<From = (f64, f64)>>(
        &self,
        plot: &mut ChartContext<Canvas, C>,
        (x_axis, y_axis): (&Axis, &Axis),
        spacing: &BarSpacing,
    ) -> Drawn {
        let points: Vec<(f64, f64)> = self.data.iter().map(|at| (at.x, at.y)).collect();
        match self.kind {
            Kind::Bars => {
                for (x, y) in points.into_iter().filter(|&(_, y)| y != 0.0) {
                    let [left, right] = spacing.edges(x, self.slot, x_axis);
                    let corners = [(left, y), (right, y_axis.low.max(0.0))];
                    plot.draw_series(self.bar(corners))?;
                }
            }
            Kind::Line | Kind::Curve => {
                plot.draw_series(LineSeries::new(points, self.stroke()))?;
            }
            Kind::Guide => {
                // A strip of paper keeps the dashes clear of the bars behind them.
                if self.slot > 0 {
                    plot.draw_series(LineSeries::new(
                        points.clone(),
                        colour(Ink::Paper).stroke_width(16),
                    ))?;
                }
                plot.draw_series(DashedLineSeries::new(points, DASH, GAP, self.stroke()))?;
            }
            Kind::Rule => {
                for (x, _) in points {
                    let ends = [(x, y_axis.low), (x, y_axis.high)];
                    plot.draw_series(LineSeries::new(ends, colour(Ink::Paper).stroke_width(14)))?;
                    plot.draw_series(DashedLineSeries::new(ends, DASH, GAP, self.stroke()))?;
                }
            }
            Kind::Points => {
                let style = self.ink().stroke_width(5);
                let uncertain = self.data.iter().filter(|at| at.error > 0.0);
                plot.draw_series(uncertain.map(|&Datum { x, y, error }| {
                    let low = (y - error).max(y_axis.low);
                    ErrorBar::new_vertical(x, low, y, y + error, style, 5 * ZOOM as u32)
                }))?;
            }
        }
        if matches!(self.kind, Kind::Line | Kind::Points) {
            plot.draw_series(self.data.iter().map(|at| self.marker((at.x, at.y))))?;
        }
        Ok(())
    }

    /// Its key in the legend, which starts at `at`.
    pub fn key(&self, at: (i32, i32)) -> Element<(i32, i32)> {
        let origin = EmptyElement::at(at);
        let level = [(0, 0), (KEY, 0)];
        match self.kind {
            Kind::Bars => {
                let [fill, outline] = self.bar([(KEY / 2, -7 * ZOOM), (KEY, 7 * ZOOM)]);
                (origin + fill + outline).into_dyn()
            }
            Kind::Line => {
                let line = PathElement::new(level, self.stroke());
                (origin + line + self.marker((KEY / 2, 0))).into_dyn()
            }
            Kind::Curve => (origin + PathElement::new(level, self.stroke())).into_dyn(),
            Kind::Guide => {
                (origin + DashedPathElement::new(level, DASH, GAP, self.stroke())).into_dyn()
            }
            Kind::Rule => {
                let upright = [(KEY - GAP, -8 * ZOOM), (KEY - GAP, 8 * ZOOM)];
                (origin + DashedPathElement::new(upright, DASH, GAP, self.stroke())).into_dyn()
            }
            Kind::Points => (origin + self.marker((KEY / 2, 0))).into_dyn(),
        }
    }

    fn ink(&self) -> RGBColor {
        colour(PALETTE[self.shade])
    }

    fn stroke(&self) -> ShapeStyle {
        match self.kind {
            Kind::Guide => colour(Ink::Muted).stroke_width(7),
            Kind::Rule => colour(Ink::Text).stroke_width(7),
            Kind::Bars | Kind::Line | Kind::Curve | Kind::Points => self.ink().stroke_width(8),
        }
    }

    /// Every other series of bars is pale with an outline, so that they differ in grey too.
    fn bar<At: Copy>(&self, corners: [At; 2]) -> [Rectangle<At>; 2] {
        let styles = match self.slot % 2 {
            0 => [self.ink().filled(), TRANSPARENT.into()],
            _ => [colour(TINTS[self.shade]).filled(), self.ink().stroke_width(4)],
        };
        styles.map(|style| Rectangle::new(corners, style))
    }

    fn marker<At: Clone + 'static>(&self, at: At) -> Element<At> {
        let short = if self.data.len() > 150 { 8 } else { 13 };
        let long = short * 4 / 3;
        let fill = self.ink().filled();
        let origin = EmptyElement::at(at);
        match self.shade {
            0 => (origin + Circle::new((0, 0), short, fill)).into_dyn(),
            1 => (origin + Rectangle::new([(-short, -short), (short, short)], fill)).into_dyn(),
            2 => (origin + TriangleMarker::new((0, 0), long, fill)).into_dyn(),
            3 => {
                let diamond = [(-long, 0), (0, -long), (long, 0), (0, long)];
                (origin + Polygon::new(diamond, fill)).into_dyn()
            }
            _ => (origin + Circle::new((0, 0), long, self.ink().stroke_width(5))).into_dyn(),
        }
    }
}
