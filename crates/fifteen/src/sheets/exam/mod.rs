//! The problems of the editions `W2` and `W3`, for exams. Each asks for an answer and for its reason.
//!
//! Nothing here may change what a code or a secret stands for.

mod estimates;
mod invariants;
mod sums;
mod traces;

pub use estimates::admissibility;
pub use invariants::invariants;
pub use sums::sums;
pub use traces::{astar_traces, bfs_traces};
