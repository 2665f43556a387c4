use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::database::{PatternDatabase, greater_estimate};
use super::meter::{Meter, Progress};
use super::{Tables, TablesError, depth_first, file, general, rounds, threads};
use crate::search::{Budget, Outcome};
use crate::{Board, Error, Size, invariant};

/// Finds shortest solutions to one goal. Clones share their tables.
///
/// Of several shortest solutions it gives the first, with moves ordered as in
/// [`Direction::ALL`](crate::Direction::ALL), whatever the tables and threads. The exception is a
/// hard 5x5 with tables, where it gives one that is quicker to find, whatever the threads.
///
/// ```
/// use puzzle_core::{Board, Size, optimal::Solver, scramble::Scrambler};
///
/// let goal = Board::ordered(Size::FIFTEEN);
/// let mut scrambler = Scrambler::new(1);
/// let boards: Vec<Board> = (0..5).map(|_| scrambler.reachable(&goal)).collect();
///
/// let solver = Solver::new(&goal).with_threads(2);
/// for outcome in solver.solve_all(&boards, solver.default_budget())? {
///     assert!(outcome.length().is_some_and(|moves| moves <= 80));
/// }
/// # Ok::<(), puzzle_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    goal: Board,
    database: Option<Arc<PatternDatabase>>,
    threads: usize,
    /// The nodes that all its searches may still take, if they are rationed.
    allowance: Option<Arc<AtomicU64>>,
}

impl Solver {
    /// A solver with the small tables, on one thread.
    pub fn new(goal: &Board) -> Solver {
        let solver = Solver::build(goal, Tables::Small, |_| ControlFlow::Continue(()));
        solver.expect("nothing cancels the build")
    }

    /// A solver with the chosen tables. `observe` is told the fraction that is built, up to 1, and
    /// if it breaks the result is `None`.
    pub fn build(
        goal: &Board,
        tables: Tables,
        observe: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Option<Solver> {
        Solver::build_with_threads(goal, tables, 1, observe)
    }

    /// As [`Solver::build`] and then [`Solver::with_threads`], but the threads share the build too.
    pub fn build_with_threads(
        goal: &Board,
        tables: Tables,
        threads: usize,
        mut observe: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Option<Solver> {
        let threads = threads::count(threads);
        let mut database = PatternDatabase::empty(goal, tables);
        if let Some(database) = &mut database {
            database.fill(threads, &mut observe).continue_value()?;
        }
        observe(1.0).continue_value()?;
        Some(Solver {
            goal: goal.clone(),
            database: database.map(Arc::new),
            threads,
            allowance: None,
        })
    }

    /// A solver whose tables come from [`Solver::to_bytes`].
    ///
    /// ```
    /// use puzzle_core::optimal::{Solver, Tables, TablesError};
    /// use puzzle_core::{Board, Size};
    ///
    /// let goal = Board::ordered(Size::EIGHT);
    /// let bytes = Solver::new(&goal).to_bytes();
    /// assert!(Solver::from_bytes(&goal, Tables::Small, &bytes).is_ok());
    ///
    /// let cut_off = Solver::from_bytes(&goal, Tables::Small, &bytes[..100]);
    /// assert_eq!(cut_off.err(), Some(TablesError::Damaged));
    /// ```
    ///
    /// # Errors
    /// If the bytes are damaged, of another version, or not these tables for this goal.
    pub fn from_bytes(goal: &Board, tables: Tables, bytes: &[u8]) -> Result<Solver, TablesError> {
        let mut database = PatternDatabase::empty(goal, tables);
        let empty = database.as_mut().map(|database| &mut database.tables[..]);
        file::read(goal.size(), empty.unwrap_or_default(), bytes)?;
        Ok(Solver {
            goal: goal.clone(),
            database: database.map(Arc::new),
            threads: 1,
            allowance: None,
        })
    }

    /// The tables, with a version and a checksum. They are the same on every machine.
    pub fn to_bytes(&self) -> Vec<u8> {
        let tables = self.database.as_ref().map(|database| &database.tables[..]);
        file::write(self.goal.size(), tables.unwrap_or_default())
    }

    /// This solver on several threads, or on one for each core if `threads` is 0.
    ///
    /// Threads share a batch of any size of board, and a single hard board that has tables.
    /// Without the crate's `threads` feature there is only ever one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Solver {
        Solver { threads: threads::count(threads), ..self }
    }

    /// This solver with about so many nodes for all its searches together. Once they are spent,
    /// every search is cancelled, and the caller can go on with larger tables.
    #[must_use]
    pub fn with_allowance(self, nodes: u64) -> Solver {
        Solver { allowance: Some(Arc::new(nodes.into())), ..self }
    }

    /// The board that solutions end on.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// A budget that suits the goal's size. It sets no limit on the nodes of a 4x4 or a line,
    /// where no search is hopeless, and elsewhere gives up after roughly a minute.
    pub fn default_budget(&self) -> Budget {
        let nodes = match self.goal.size() {
            Size::FIFTEEN => u64::MAX,
            size if size.is_line() => u64::MAX,
            _ if self.database.is_some() => 2_000_000_000,
            // A node costs more where the lines are longer.
            size => 10_000_000_000 / size.rows().max(size.cols()).max(10) as u64,
        };
        Budget::default().with_nodes(nodes)
    }

    /// The length that the search tries first, which no solution is shorter than. It is `None` if
    /// the board does not reach the goal.
    pub fn estimate(&self, board: &Board) -> Option<usize> {
        invariant::reaches(board, &self.goal).then(|| match &self.database {
            Some(database) => greater_estimate(&database.read(board)),
            None => general::estimate(board, &self.goal),
        })
    }

    /// A shortest solution. A board that does not reach the goal is answered without search.
    /// The tables do not count towards the budget's memory.
    ///
    /// # Errors
    /// If the board is not of the goal's size.
    pub fn solve(&self, start: &Board, budget: Budget) -> Result<Outcome, Error> {
        self.solve_observed(start, budget, |_| ControlFlow::Continue(()))
    }

    /// As [`Solver::solve`], calling `observe` at each new bound and every 65,536 nodes or so.
    /// If it breaks, the search is cancelled.
    ///
    /// # Errors
    /// If the board is not of the goal's size.
    pub fn solve_observed(
        &self,
        start: &Board,
        budget: Budget,
        mut observe: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Outcome, Error> {
        start.size().must_match(self.goal.size())?;
        Ok(self.search(start, budget, self.threads, &mut observe))
    }

    /// The outcome for each board, in order. Each has the whole budget to itself.
    ///
    /// # Errors
    /// If any board is not of the goal's size. None is then solved.
    pub fn solve_all(&self, starts: &[Board], budget: Budget) -> Result<Vec<Outcome>, Error> {
        self.solve_all_observed(starts, budget, |_, _| {})
    }

    /// As [`Solver::solve_all`], giving `observe` each board's index and outcome as soon as it is
    /// known. With several threads they may come out of order.
    ///
    /// # Errors
    /// If any board is not of the goal's size. None is then solved.
    pub fn solve_all_observed(
        &self,
        starts: &[Board],
        budget: Budget,
        mut observe: impl FnMut(usize, &Outcome),
    ) -> Result<Vec<Outcome>, Error> {
        starts.iter().try_for_each(|start| start.size().must_match(self.goal.size()))?;
        Ok(self.search_all(starts, budget, &mut observe))
    }

    fn search_all(
        &self,
        starts: &[Board],
        budget: Budget,
        observe: &mut dyn FnMut(usize, &Outcome),
    ) -> Vec<Outcome> {
        let threads_each = (self.threads / starts.len().max(1)).max(1);
        let work = |index: usize, send: &mut dyn FnMut((usize, Outcome))| {
            let go_on = &mut |_| ControlFlow::Continue(());
            send((index, self.search(&starts[index], budget, threads_each, go_on)));
        };
        let mut outcomes = vec![Outcome::Unreachable; starts.len()];
        threads::share(self.threads, starts.len(), work, |(index, outcome)| {
            observe(index, &outcome);
            outcomes[index] = outcome;
        });
        outcomes
    }

    fn search(
        &self,
        start: &Board,
        budget: Budget,
        threads: usize,
        observe: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Outcome {
        if !invariant::reaches(start, &self.goal) {
            return Outcome::Unreachable;
        }
        let node_bytes = match &self.database {
            Some(_) => size_of::<depth_first::Node>(),
            None => size_of::<general::Step>(),
        };
        let mut charged = 0;
        let observe = &mut |progress: Progress| {
            let nodes = progress.nodes - std::mem::replace(&mut charged, progress.nodes);
            if self.charge(nodes) { observe(progress) } else { ControlFlow::Break(()) }
        };
        let mut meter = Meter::new(budget, node_bytes, observe);
        let end = match &self.database {
            Some(database) => rounds::solve(database, start, threads, &mut meter),
            None => general::solve(start, &self.goal, &mut meter),
        };
        let outcome = meter.outcome(end);
        self.charge(outcome.counts().generated - charged);
        outcome
    }

    /// Whether any of the allowance was left.
    fn charge(&self, nodes: u64) -> bool {
        let spend = |left: u64| (left > 0).then(|| left.saturating_sub(nodes));
        self.allowance
            .as_ref()
            .is_none_or(|left| left.fetch_update(Relaxed, Relaxed, spend).is_ok())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver.field("goal", &self.goal).field("threads", &self.threads).finish_non_exhaustive()
    }
}
