//! The mathematics of the 15-puzzle and its relatives of every size.
//!
//! The basic question is whether one [`Board`] can reach another by sliding tiles, and in how many
//! moves.
//!
//! ```
//! use puzzle_core::{Board, invariant};
//!
//! let loyd: Board = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 _".parse()?;
//! let goal = Board::ordered(loyd.size());
//!
//! let verdict = invariant::check(&loyd, &goal)?;
//! assert!(!verdict.is_reachable());
//! assert_eq!(verdict.start().inversions, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What most programs need
//!
//! | to | use |
//! |---|---|
//! | hold a board and move its tiles | [`Board`], [`Size`], [`Direction`], [`Goal`], [`BLANK`], [`Error`] |
//! | read and write boards | `"1 2/3 _".parse()`, [`notation::write_board`], [`notation::letters`] |
//! | count inversions | [`permutation::inversions`], [`permutation::parity`], [`Parity`](permutation::Parity) |
//! | decide whether a board can be solved | [`invariant::reaches`], or [`invariant::check`] for the working |
//! | deal random boards | [`Scrambler`](scramble::Scrambler) |
//! | solve as a person does | [`methods::rows`], [`methods::rings`], [`Plan`](methods::Plan) |
//! | search as the book does | [`search::bfs`], [`search::astar`], [`search::idastar`], [`Budget`](search::Budget), [`Outcome`](search::Outcome) |
//! | guide a search | [`Heuristic`](heuristic::Heuristic), [`Misplaced`](heuristic::Misplaced), [`Manhattan`](heuristic::Manhattan), [`LinearConflict`](heuristic::LinearConflict), [`Patterns`](heuristic::Patterns) |
//! | test a heuristic of your own | [`heuristic::audit`] |
//! | find the fewest moves, fast | [`Solver`](optimal::Solver) |
//! | know the distance of every board | [`Census`](census::Census), [`Metric`] |
//! | check someone's moves | [`certificate::replay`] |
//!
//! # The steps of the book's proofs
//!
//! The rest is here so that a listing, a figure or a lab can show one argument at work. Read each
//! beside its chapter.
//!
//! | chapter | steps |
//! |---|---|
//! | Permutations and inversions | [`permutation::Swap`], [`permutation::untangling`], [`permutation::cycles`] |
//! | Odd and even widths | [`invariant::Slide`], [`invariant::Trial`], [`invariant::Chessboard`] |
//! | Exactly half | [`methods::three_cycle`], [`methods::one_at_a_time`], [`certificate`], [`group`] |
//! | The whole 8-puzzle | [`rank`], [`census::count`], [`census::RandomWalk`], [`published`] |
//! | A\*, IDA\* and pattern databases | [`search::Trace`], [`search::Ladder`], [`heuristic::faulty`], [`heuristic::PatternTable`] |
//! | Shortest solutions are NP-hard | [`reduction`] |
//! | Beyond the square | [`graph`], [`cube`] |
//!
//! # Conventions
//!
//! - Cells are numbered from 0 in reading order. Tiles are numbered from 1, and the blank is 0.
//! - A [`Direction`] is the way the *blank* moves.
//! - The crate has no files, clock or ambient randomness. Seeds and budgets are arguments.

#![warn(missing_docs)]

mod board;
mod error;
mod goal;
mod moves;
mod size;

pub mod census;
pub mod certificate;
pub mod cube;
pub mod graph;
pub mod group;
pub mod heuristic;
pub mod invariant;
pub mod methods;
pub mod notation;
pub mod optimal;
pub mod permutation;
pub mod published;
pub mod rank;
pub mod reduction;
pub mod scramble;
pub mod search;

pub use board::Board;
pub use error::Error;
pub use goal::Goal;
pub use moves::{Direction, Metric};
pub use size::Size;

/// The number that stands for the blank.
pub const BLANK: u32 = 0;
