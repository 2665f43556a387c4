//! What a chart holds.

use super::theme::PALETTE;
#[cfg(doc)]
use crate::svg::Ink;

/// A value that can be plotted: a primitive number or a reference to one.
pub trait Number: Copy {
    /// The nearest `f64`.
    fn to_f64(self) -> f64;
}

macro_rules! numbers {
    ($($type:ty)*) => {$(
        impl Number for $type {
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}
numbers!(u8 u16 u32 u64 u128 usize i32 i64 f32 f64);

impl<T: Number> Number for &T {
    fn to_f64(self) -> f64 {
        (*self).to_f64()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Bars,
    Line,
    Curve,
    Guide,
    Points,
    Rule,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Datum {
    pub x: f64,
    pub y: f64,
    pub error: f64,
}

#[derive(Debug, Clone)]
pub(super) struct Series {
    pub name: String,
    pub kind: Kind,
    pub data: Vec<Datum>,
    /// Its place in the palette.
    pub shade: usize,
    /// For bars: how many series of bars come before it.
    pub slot: usize,
}

impl Series {
    pub fn is_dashed(&self) -> bool {
        matches!(self.kind, Kind::Guide | Kind::Rule)
    }
}

/// A chart with a title, labelled axes and a legend of the series that have names.
///
/// Series take the [`Ink`]s of the [`PALETTE`] in turn, and differ in shape as well. A value is
/// left out if it is not a number, is beyond 10¹⁰⁰, or has no place on a logarithmic axis.
#[derive(Debug, Clone)]
pub struct Chart {
    pub(super) title: String,
    pub(super) x_label: String,
    pub(super) y_label: String,
    pub(super) log_x: bool,
    pub(super) log_y: bool,
    pub(super) series: Vec<Series>,
}

impl Chart {
    /// An empty chart. The title has room for about 55 letters.
    pub fn new(title: &str, x_label: &str, y_label: &str) -> Chart {
        Chart {
            title: title.to_owned(),
            x_label: x_label.to_owned(),
            y_label: y_label.to_owned(),
            log_x: false,
            log_y: false,
            series: Vec::new(),
        }
    }

    fn with<X: Number, Y: Number>(
        self,
        kind: Kind,
        name: &str,
        points: impl IntoIterator<Item = (X, Y)>,
    ) -> Chart {
        let datum = |(x, y): (X, Y)| Datum { x: x.to_f64(), y: y.to_f64(), error: 0.0 };
        self.with_data(kind, name, points.into_iter().map(datum).collect())
    }

    fn with_data(mut self, kind: Kind, name: &str, data: Vec<Datum>) -> Chart {
        let shade = self.series.iter().filter(|series| !series.is_dashed()).count() % PALETTE.len();
        let slot = self.series.iter().filter(|series| series.kind == Kind::Bars).count();
        self.series.push(Series { name: name.to_owned(), kind, data, shade, slot });
        self
    }

    /// Adds a bar for each `(x, height)`. Series with bars at the same `x` stand side by side.
    pub fn bars(
        self,
        name: &str,
        bars: impl IntoIterator<Item = (impl Number, impl Number)>,
    ) -> Chart {
        self.with(Kind::Bars, name, bars)
    }

    /// Adds marked points, joined in order.
    pub fn line(
        self,
        name: &str,
        points: impl IntoIterator<Item = (impl Number, impl Number)>,
    ) -> Chart {
        self.with(Kind::Line, name, points)
    }

    /// Adds a line with no marks on it.
    pub fn curve(
        self,
        name: &str,
        points: impl IntoIterator<Item = (impl Number, impl Number)>,
    ) -> Chart {
        self.with(Kind::Curve, name, points)
    }

    /// Adds a dashed grey line to compare the others with: a bound, say, or a fitted law.
    pub fn guide(
        self,
        name: &str,
        points: impl IntoIterator<Item = (impl Number, impl Number)>,
    ) -> Chart {
        self.with(Kind::Guide, name, points)
    }

    /// Adds points that are not joined.
    pub fn points(
        self,
        name: &str,
        points: impl IntoIterator<Item = (impl Number, impl Number)>,
    ) -> Chart {
        self.with(Kind::Points, name, points)
    }

    /// Adds a point for each `(x, y, error)`, with a bar from `y - error` to `y + error`.
    pub fn error_bars<X: Number>(
        self,
        name: &str,
        points: impl IntoIterator<Item = (X, f64, f64)>,
    ) -> Chart {
        let datum = |(x, y, error): (X, f64, f64)| Datum { x: x.to_f64(), y, error: error.abs() };
        self.with_data(Kind::Points, name, points.into_iter().map(datum).collect())
    }

    /// Adds a dashed upright line at `x`.
    pub fn rule(self, name: &str, x: impl Number) -> Chart {
        self.with(Kind::Rule, name, [(x, 1)])
    }

    /// Makes the horizontal axis logarithmic.
    pub fn log_x(self) -> Chart {
        Chart { log_x: true, ..self }
    }

    /// Makes the vertical axis logarithmic.
    pub fn log_y(self) -> Chart {
        Chart { log_y: true, ..self }
    }
}
