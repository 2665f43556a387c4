//! Why shortest solutions are NP-hard: wiring problems dressed as sliding puzzles.
//!
//! The *rectilinear Steiner tree* problem asks how short a [`Network`] of horizontal and vertical
//! wires can be and still join some [`Points`]. A [`Reduction`] turns the points into two boards
//! that are at most [`bound(L)`](Reduction::bound) moves apart exactly when wires of length `L`
//! suffice. [`Reduction::tour`] and [`Reduction::recover`] are the two directions of the proof.
//!
//! ```
//! use puzzle_core::reduction::{Points, Reduction, steiner_tree};
//!
//! let points: Points = "1,1 3,2 2,4".parse()?;
//! let reduction = Reduction::new(&points)?;
//! let tree = steiner_tree(&points);
//! assert_eq!((tree.length(), reduction.size().cols()), (5, 270));
//!
//! let moves = reduction.tour(&tree)?;
//! assert!(moves.len() as u64 <= reduction.bound(5));
//! let mut board = reduction.start();
//! board.play(&moves)?;
//! assert_eq!(board, reduction.goal());
//!
//! assert_eq!(reduction.recover(&moves)?.tree().length(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`OrderedReduction`] makes one board of the two, to be put in order. [`Switchboard`] shows that
//! wiring is hard, by turning a [`Formula`] into pins.
//! [`ExactCover`] is a smaller argument of the same shape, for puzzles on graphs.

mod boards;
mod cover;
mod error;
mod network;
mod ordered;
mod point;
mod points;
mod recover;
mod sat;
mod steiner;
mod tour;

pub use boards::Reduction;
pub use cover::ExactCover;
pub use error::{MAX_POINTS, MAX_SIDE, MIN_SCALE, ReductionError};
pub use network::Network;
pub use ordered::OrderedReduction;
pub use point::Point;
pub use points::Points;
pub use recover::Recovery;
pub use sat::{Formula, FormulaError, Island, Literal, MAX_LITERALS, MAX_VARIABLES, Switchboard};
pub use steiner::steiner_tree;
