//! The tuned search for shortest solutions.
//!
//! A [`Solver`] is made for one goal and then solves any number of boards. It runs IDA*, and finds
//! the very moves that the readable IDA* of [`search`](crate::search) finds, except on a hard 5x5.
//! Up to 16 cells it is guided by additive pattern tables, as it is on a 5x5 with [`Tables::Large`].
//! Otherwise it has Manhattan distance and linear conflicts, which are enough near the goal.
//!
//! ```
//! use puzzle_core::{Board, Size, optimal::Solver, search::Budget};
//!
//! let solver = Solver::new(&Board::ordered(Size::EIGHT));
//! let mut board: Board = "8 6 7/2 5 4/3 _ 1".parse()?;
//!
//! let outcome = solver.solve(&board, Budget::default())?;
//! let solution = outcome.solution().expect("this board can be solved");
//! assert_eq!(solution.length(), 31);
//!
//! board.play(solution.moves())?;
//! assert_eq!(&board, solver.goal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod automaton;
mod database;
mod depth_first;
mod file;
mod frontier;
mod general;
mod layout;
mod meter;
mod orders;
mod pinwheel;
mod rounds;
mod shapes;
mod solver;
mod space;
mod table;
mod threads;

pub use file::TablesError;
pub use layout::Tables;
pub use meter::Progress;
pub use solver::Solver;
