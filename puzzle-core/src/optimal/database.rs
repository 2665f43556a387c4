//! All that guides the search towards one goal: the tables, and two views of the board on them.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::automaton::Automaton;
use super::layout::{self, Partition, Pattern, Tables};
use super::shapes::{Cells, Grid, MAX_CELLS, members};
use super::space::Space;
use super::table::{Place, Table};
use super::{orders, pinwheel, threads};
use crate::{BLANK, Board};

/// A partition, with the goal's tiles assigned to its patterns.
pub(super) struct View {
    pub patterns: Partition,
    /// Each tile's pattern.
    pub pattern_of: [u8; MAX_CELLS],
    /// Each pattern's index among the tables.
    pub tables: Vec<usize>,
    /// For each move of the blank, the edge that each pattern sees it along.
    pub edges: [[u8; PATTERNS]; MAX_CELLS * MAX_CELLS],
    /// Where each tile's pattern sees its home.
    homes: [u8; MAX_CELLS],
}

/// The most patterns in a partition.
pub(super) const PATTERNS: usize = 4;

/// What one view sees of a board.
pub(super) type Reading = [Place; PATTERNS];

pub(super) fn estimate(reading: &Reading) -> usize {
    reading.iter().map(|place| usize::from(place.distance)).sum()
}

pub(super) fn greater_estimate([first, second]: &[Reading; 2]) -> usize {
    estimate(first).max(estimate(second))
}

pub(super) struct PatternDatabase {
    pub tables: Vec<Table>,
    pub views: [View; 2],
    pub automaton: Automaton,
}

impl PatternDatabase {
    /// A database whose tables are yet to be filled, unless such a goal has none.
    pub fn empty(goal: &Board, tables: Tables) -> Option<PatternDatabase> {
        let partitions = match goal.size() {
            size if tables == Tables::Large && pinwheel::suits(size) => pinwheel::partitions(goal),
            size if size.cells() <= 16 && !size.is_line() => layout::partitions(goal, tables),
            _ => return None,
        };
        let mut distinct: Vec<(Cells, u8)> = Vec::new();
        for table in partitions.iter().flatten().map(Pattern::table) {
            if !distinct.contains(&table) {
                distinct.push(table);
            }
        }
        if goal.size().cells() > 16 {
            // Goals that share a file meet its tables in different orders.
            distinct.sort_unstable();
        }
        let mut spaces = [const { None }; orders::MAX_TILES + 1];
        let table = |&(homes, blank): &(Cells, u8)| {
            let tiles = homes.count_ones();
            let space = || Arc::new(Space::new(goal.size(), tiles));
            Table::empty(Arc::clone(spaces[tiles as usize].get_or_insert_with(space)), homes, blank)
        };
        Some(PatternDatabase {
            tables: distinct.iter().map(table).collect(),
            views: partitions.map(|partition| View::new(goal, partition, &distinct)),
            automaton: Automaton::new(goal.size()),
        })
    }

    /// Fills the tables, one to a thread, reporting the fraction done a few hundred times.
    pub fn fill(
        &mut self,
        threads: usize,
        observe: &mut dyn FnMut(f64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let total: u64 = self.tables.iter().map(Table::states).sum();
        let tables: Vec<_> = self.tables.iter_mut().map(Mutex::new).collect();
        let cancelled = AtomicBool::new(false);
        let status = || if cancelled.load(Relaxed) { Break(()) } else { Continue(()) };
        let work = |index: usize, send: &mut dyn FnMut(u64)| {
            let mut table = tables[index].lock().expect("only this task takes the lock");
            let mut unsent = 0;
            let _cancelled_or_done = table.fill(&mut |found| {
                unsent += found as u64;
                if unsent > total / 256 {
                    send(std::mem::take(&mut unsent));
                }
                status()
            });
        };
        let mut done = 0;
        threads::share(threads, tables.len(), work, |found| {
            done += found;
            if status().is_continue() && observe(done as f64 / total as f64).is_break() {
                cancelled.store(true, Relaxed);
            }
        });
        status()
    }

    /// What each view sees of a board that reaches the goal.
    pub fn read(&self, board: &Board) -> [Reading; 2] {
        self.views.each_ref().map(|view| {
            let mut reading = Reading::default();
            for (at, (pattern, &table)) in view.patterns.iter().zip(&view.tables).enumerate() {
                let (mut tiles, mut home_of) = (0, [0; MAX_CELLS]);
                for (&seen_at, &tile) in pattern.seen_at.iter().zip(board.tiles()) {
                    if tile != BLANK && usize::from(view.pattern_of[tile as usize]) == at {
                        tiles |= 1 << seen_at;
                        home_of[usize::from(seen_at)] = view.homes[tile as usize];
                    }
                }
                let homes: Vec<u8> =
                    members(tiles).map(|cell| home_of[usize::from(cell)]).collect();
                let (order, blank) = (orders::rank(&homes), pattern.seen_at[board.blank()]);
                let place = self.tables[table].place(board.size(), tiles, order, blank);
                reading[at] = Place { pattern: at as u8, ..place };
            }
            reading
        })
    }
}

impl View {
    fn new(goal: &Board, patterns: Partition, distinct: &[(Cells, u8)]) -> View {
        let (mut pattern_of, mut homes) = ([0; MAX_CELLS], [0; MAX_CELLS]);
        for (at, pattern) in (0..).zip(&patterns) {
            for (&home, &tile) in pattern.seen_at.iter().zip(goal.tiles()) {
                if pattern.homes >> home & 1 == 1 {
                    (pattern_of[tile as usize], homes[tile as usize]) = (at, home);
                }
            }
        }
        let table_of = |pattern: &Pattern| distinct.iter().position(|&it| it == pattern.table());
        let tables = patterns.iter().filter_map(table_of).collect();
        let (grid, mut edges) = (Grid::new(goal.size()), [[0; PATTERNS]; _]);
        for (cells, edges) in edges.iter_mut().enumerate() {
            for (edge, Pattern { seen_at, .. }) in edges.iter_mut().zip(&patterns) {
                *edge = grid.edge(seen_at[cells / MAX_CELLS], seen_at[cells % MAX_CELLS]);
            }
        }
        View { patterns, pattern_of, tables, edges, homes }
    }
}
