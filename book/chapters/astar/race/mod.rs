//! Any search problem: one algorithm with four priorities.

mod pictures;
mod problem;
mod run;
mod scene;
mod values;

pub use pictures::map_picture;
pub use problem::{Problem, Road, State, Town};
pub use run::{Node, SearchRun, Strategy};
pub use scene::*;
pub use values::{HEAVY_EXERCISE, race_values};
