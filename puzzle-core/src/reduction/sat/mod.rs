//! Why wiring is hard: formulas dressed as pins.

mod dimacs;
mod error;
mod formula;
mod layout;
mod switchboard;
mod tokens;
mod words;

pub use error::{FormulaError, MAX_LITERALS, MAX_VARIABLES};
pub use formula::{Formula, Literal};
pub use layout::Island;
pub use switchboard::Switchboard;
