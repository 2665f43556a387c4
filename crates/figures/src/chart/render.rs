//! Lays a chart out: its title, its legend, and the plot below them.

use std::cell::RefCell;
use std::rc::Rc;

use plotters::coord::Shift;
use plotters::coord::ranged1d::{AsRangedCoord, ValueFormatter};
use plotters::prelude::*;

use super::axis::Axis;
use super::canvas::{Canvas, LINE_HEIGHT, ZOOM};
use super::layer::{BarSpacing, Drawn, KEY, layers};
use super::model::{Chart, Datum, Kind, Series};
use super::theme::colour;
use crate::svg::{Ink, Svg};

// In pixels.
const WIDTH: i32 = 540;
const PLOT_HEIGHT: i32 = 290;
const ROW: i32 = 23;
const LETTER: i32 = 8;

const MOST_Y_LABELS: usize = 8;

type Area = DrawingArea<Canvas, Shift>;

impl Chart {
    /// The chart as one line of SVG.
    pub fn svg(&self) -> String {
        let layers = layers(self);
        let legend = legend_columns(&layers);
        let legend_height = ROW * legend.first().map_or(0, Vec::len) as i32;
        let height = ROW + legend_height + PLOT_HEIGHT;
        let blank = Svg::new(WIDTH.into(), height.into(), &self.description());
        let canvas = Rc::new(RefCell::new(Canvas { svg: blank, zoom: ZOOM.into() }));

        let (title_area, rest) = Area::from(&canvas).split_vertically(ROW * ZOOM);
        let (legend_area, plot_area) = rest.split_vertically(legend_height * ZOOM);
        draw_title(&title_area, &self.title)
            .and_then(|()| draw_legend(&legend_area, &legend))
            .and_then(|()| Plot::new(self, &layers).draw(&plot_area))
            .expect("drawing into a string cannot fail");
        canvas.borrow().svg.finish_as_chart()
    }
}

fn font(pixels: f64, weight: FontStyle, ink: Ink) -> TextStyle<'static> {
    let size = pixels * LINE_HEIGHT * f64::from(ZOOM);
    FontDesc::new(FontFamily::SansSerif, size, weight).color(&colour(ink))
}

fn draw_title(area: &Area, title: &str) -> Drawn {
    let size = (1.7 * f64::from(WIDTH) / title.chars().count() as f64).min(16.0);
    Ok(area.draw_text(title, &font(size, FontStyle::Bold, Ink::Text), (4 * ZOOM, 4 * ZOOM))?)
}

/// The layers that have names, in as many columns as fit.
fn legend_columns(layers: &[Series]) -> Vec<Vec<Series>> {
    let named: Vec<Series> =
        layers.iter().filter(|layer| !layer.name.is_empty()).cloned().collect();
    let Some(widest) = named.iter().map(|layer| layer.name.chars().count()).max() else {
        return Vec::new();
    };
    let columns = WIDTH as usize / (LETTER as usize * (widest + 5));
    named.chunks(named.len().div_ceil(columns.max(1))).map(<[Series]>::to_vec).collect()
}

/// Plotters draws a legend inside a plot, where it would hide data, so it gets an empty plot.
fn draw_legend(area: &Area, columns: &[Vec<Series>]) -> Drawn {
    for (column, area) in columns.iter().zip(area.split_evenly((1, columns.len().max(1)))) {
        let mut plot = ChartBuilder::on(&area).build_cartesian_2d(0..1, 0..1)?;
        for layer in column {
            let nothing = LineSeries::new([], TRANSPARENT);
            plot.draw_series(nothing)?.label(&layer.name).legend(|at| layer.key(at));
        }
        plot.configure_series_labels()
            .position(SeriesLabelPosition::Coordinate(0, 2 * ZOOM))
            .margin(4 * ZOOM)
            .legend_area_size(KEY + 6 * ZOOM)
            .label_font(font(14.5, FontStyle::Normal, Ink::Text))
            .draw()?;
    }
    Ok(())
}

struct Plot<'a> {
    chart: &'a Chart,
    layers: &'a [Series],
    spacing: BarSpacing,
    x: Axis,
    y: Axis,
}

impl<'a> Plot<'a> {
    fn new(chart: &'a Chart, layers: &'a [Series]) -> Plot<'a> {
        let spacing = BarSpacing::of(layers);
        let mut xs = Vec::new();
        let mut ys = Vec::new();
        for layer in layers {
            for &Datum { x, y, error } in &layer.data {
                xs.push(x);
                if layer.kind == Kind::Bars {
                    xs.extend([x - spacing.pitch / 2.0, x + spacing.pitch / 2.0]);
                    ys.push(if chart.log_y { y / 2.0 } else { 0.0 });
                }
                if layer.kind != Kind::Rule {
                    ys.extend([y - error, y + error]);
                }
            }
        }
        let highest = ys.iter().copied().fold(0.0, f64::max);
        if ys.iter().any(|&y| y < highest / 3.0) {
            ys.push(0.0);
        }
        let x = Axis::around(&xs, chart.log_x);
        let y = Axis::around(&ys, chart.log_y);
        Plot { chart, layers, spacing, x, y }
    }

    /// Few enough that they do not touch, and that whole numbers get no ticks between them.
    fn most_x_labels(&self) -> usize {
        let most = if self.x.widest_label(10) > 5 { 6 } else { 10 };
        let solid = self.layers.iter().filter(|layer| !layer.is_dashed());
        let is_whole = solid.flat_map(|layer| &layer.data).all(|at| at.x.fract() == 0.0);
        if is_whole { self.x.whole_numbers().clamp(1, most) } else { most }
    }

    fn draw(&self, area: &Area) -> Drawn {
        let Plot { x, y, .. } = self;
        let most = self.most_x_labels();
        match (x.log, y.log) {
            (false, false) => self.draw_on(area, x.linear(), y.linear()),
            (false, true) => self.draw_on(area, x.linear(), y.logarithmic(MOST_Y_LABELS)),
            (true, false) => self.draw_on(area, x.logarithmic(most), y.linear()),
            (true, true) => self.draw_on(area, x.logarithmic(most), y.logarithmic(MOST_Y_LABELS)),
        }
    }

    fn draw_on<X, Y>(&self, area: &Area, x_range: X, y_range: Y) -> Drawn
    where
        X: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
        Y: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
    {
        let mut plot = ChartBuilder::on(area)
            .margin(3 * ZOOM)
            .margin_top(10 * ZOOM)
            .margin_right(22 * ZOOM)
            .x_label_area_size(46 * ZOOM)
            .y_label_area_size((34 + LETTER * self.y.widest_label(MOST_Y_LABELS) as i32) * ZOOM)
            .build_cartesian_2d(x_range, y_range)?;
        plot.configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(colour(Ink::Line).stroke_width(3))
            .axis_style(colour(Ink::Muted).stroke_width(4))
            .set_all_tick_mark_size(4 * ZOOM)
            .x_labels(self.most_x_labels())
            .y_labels(MOST_Y_LABELS)
            .x_label_formatter(&|&tick| self.x.label(tick))
            .y_label_formatter(&|&tick| self.y.label(tick))
            .label_style(font(14.0, FontStyle::Normal, Ink::Muted))
            .axis_desc_style(font(14.5, FontStyle::Normal, Ink::Text))
            .x_desc(axis_title(&self.chart.x_label, self.x.log))
            .y_desc(axis_title(&self.chart.y_label, self.y.log))
            .draw()?;
        for layer in self.layers {
            layer.draw(&mut plot, (&self.x, &self.y), &self.spacing)?;
        }
        Ok(())
    }
}

fn axis_title(label: &str, log: bool) -> String {
    if log { format!("{label} (log scale)") } else { label.to_owned() }
}
