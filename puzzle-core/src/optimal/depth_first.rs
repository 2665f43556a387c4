//! The inner loop: a depth-first search that takes a whole group of nodes off its stack at a time.
//!
//! Looking at one node after another, a processor waits for each table entry and then guesses
//! wrongly what it says. Over a group the look-ups overlap, and no branch depends on them.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use super::automaton::State;
use super::database::{PATTERNS, PatternDatabase, Reading, estimate};
use super::shapes::MAX_CELLS;
use super::space::Slide;
use super::table::{Place, Reader};
use crate::Board;
use crate::search::{Counts, Limit};

/// The most nodes that are expanded together.
pub(super) const GROUP: usize = 64;

/// The most moves that a group can try. Each has a number that fits a byte.
const TRIALS: usize = 4 * GROUP;
const _: () = assert!(TRIALS == 256);

/// The first moves of a path, as a 1 and then two bits for each: its place among the automaton's moves.
/// A whole path would make every node large, and the rest is quick to find again.
pub(super) type Opening = u32;
pub(super) const OPENING_MOVES: u32 = 15;
/// An opening from this on is full, and is handed down as it is.
pub(super) const FULL: Opening = 1 << (2 * OPENING_MOVES);

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub readings: [Reading; 2],
    /// For the tile on each cell, two bits for its pattern in each view. Nothing reads the blank's.
    patterns: [u8; MAX_CELLS],
    state: State,
    pub opening: Opening,
    /// How many more moves the bound allows.
    left: u8,
    /// How much less than that each view's estimate is.
    slack: [u8; 2],
}

impl Node {
    pub fn root(database: &PatternDatabase, board: &Board) -> Node {
        let (readings, mut patterns) = (database.read(board), [0; MAX_CELLS]);
        for (cell, &tile) in patterns.iter_mut().zip(board.tiles()) {
            let [first, second] = &database.views;
            *cell = first.pattern_of[tile as usize] | second.pattern_of[tile as usize] << 2;
        }
        let state = State::start(board.blank());
        Node { readings, patterns, state, opening: 1, ..Node::default() }
    }

    /// This node with so many moves left, which are no fewer than either estimate.
    pub fn within(self, moves: usize) -> Node {
        let slack = self.readings.map(|reading| (moves - estimate(&reading)) as u8);
        Node { left: moves as u8, slack, ..self }
    }

    /// The mean of the two estimates.
    fn estimate(&self) -> u8 {
        self.left - self.slack[0] / 2 - self.slack[1] / 2
    }
}

/// Told of each piece of work, and may call the search off.
pub(super) type WorkCallback<'a> = &'a mut dyn FnMut(Counts) -> ControlFlow<Limit>;

/// Entries of a table, which may well miss the cache.
struct Gather<'a, T> {
    wanted: [&'a T; TRIALS],
    values: [T; TRIALS],
}

impl<'a, T: Copy> Gather<'a, T> {
    fn new(filler: &'a T) -> Gather<'a, T> {
        Gather { wanted: [filler; _], values: [*filler; _] }
    }

    /// This loop is so short that many of its misses overlap.
    fn read(&mut self, count: usize) -> &[T] {
        for (value, &&wanted) in self.values.iter_mut().zip(&self.wanted[..count]) {
            *value = wanted;
        }
        &self.values[..count]
    }
}

pub(super) struct DepthFirstSearch<'a> {
    database: &'a PatternDatabase,
    readers: [[Reader<'a>; PATTERNS]; 2],
    /// The nodes that wait, with the first in dictionary order of their paths on top.
    pub stack: Vec<Node>,
    /// The earliest solution so far. Nothing that comes after it is on the stack.
    pub found: Option<Opening>,
    /// If it is wanted, the least estimate among the nodes expanded, by their openings' last bits.
    pub nearest: Option<[u8; GROUP]>,
    group: [Node; GROUP],
    /// For each trial, the state that it leads to, and which of the group it is from.
    states: [State; TRIALS + 4],
    parents: [u8; TRIALS + 4],
    /// What each trial makes of its pattern and of the slack, in each view.
    places: [[Place; TRIALS]; 2],
    slacks: [[u8; TRIALS]; 2],
    /// The numbers of the trials that are still within the bound.
    alive: [u8; TRIALS],
    slides: Gather<'a, Slide>,
    words: Gather<'a, u64>,
}

impl<'a> DepthFirstSearch<'a> {
    pub fn new(database: &'a PatternDatabase, roots: &[Node]) -> DepthFirstSearch<'a> {
        let readers = database.views.each_ref().map(|view| {
            std::array::from_fn(|pattern| {
                database.tables[view.tables[pattern % view.tables.len()]].reader()
            })
        });
        DepthFirstSearch {
            database,
            readers,
            stack: roots.to_vec(),
            found: None,
            nearest: None,
            group: [Node::default(); _],
            states: [State::default(); _],
            parents: [0; _],
            places: [[Place::default(); _]; 2],
            slacks: [[0; _]; 2],
            alive: [0; _],
            slides: Gather::new(&Slide::NONE),
            words: Gather::new(&0),
        }
    }

    /// Replaces every node by its children.
    pub fn widen(&mut self, on_work: WorkCallback) -> ControlFlow<Limit> {
        std::mem::take(&mut self.stack).chunks(GROUP).try_for_each(|group| {
            self.group[..group.len()].copy_from_slice(group);
            on_work(self.expand(group.len()))
        })
    }

    /// Searches until the stack is empty.
    pub fn finish(&mut self, on_work: WorkCallback) -> ControlFlow<Limit> {
        while !self.stack.is_empty() {
            let count = self.stack.len().min(GROUP);
            let rest = self.stack.len() - count;
            self.group[..count].copy_from_slice(&self.stack[rest..]);
            self.stack.truncate(rest);
            on_work(self.expand(count))?;
        }
        ControlFlow::Continue(())
    }

    /// Pushes those children of the group that are within the bound.
    fn expand(&mut self, count: usize) -> Counts {
        if let Some(nearest) = &mut self.nearest {
            for node in &self.group[..count] {
                let nearest = &mut nearest[node.opening as usize % GROUP];
                *nearest = node.estimate().min(*nearest);
            }
        }
        let generated = self.list_trials(count);
        let alive = self.sift::<0>(generated);
        let alive = self.sift::<1>(alive);
        self.keep(alive);
        let stored = (self.stack.len() + count) as u64;
        Counts { generated: generated as u64, expanded: count as u64, stored }
    }

    fn list_trials(&mut self, nodes: usize) -> usize {
        let mut count = 0;
        for (node, parent) in self.group[..nodes].iter().zip(0..) {
            let moves = self.database.automaton.moves(node.state);
            // All four are written; those that are not moves are overwritten by the next node's.
            self.states[count % TRIALS..][..4].copy_from_slice(&moves.next);
            self.parents[count % TRIALS..][..4].copy_from_slice(&[parent; 4]);
            count += usize::from(moves.count);
        }
        count
    }

    /// Drops the trials that one view puts past the bound, and returns how many are left.
    fn sift<const VIEW: usize>(&mut self, count: usize) -> usize {
        let (places, slacks) = (&mut self.places[VIEW], &mut self.slacks[VIEW]);
        let readers = &self.readers[VIEW];
        let edges = &self.database.views[VIEW].edges;
        assert!(count <= TRIALS, "this spares a check at each use");
        // The first view takes every trial.
        let trial = |alive: &[u8; TRIALS], at: usize| if VIEW == 0 { at } else { alive[at].into() };
        for at in 0..count {
            let trial = trial(&self.alive, at);
            let (node, state) =
                (&self.group[usize::from(self.parents[trial]) % GROUP], self.states[trial]);
            let pattern = usize::from(node.patterns[state.blank()] >> (2 * VIEW)) % PATTERNS;
            let place = node.readings[VIEW][pattern];
            self.slides.wanted[at] =
                readers[pattern].slide(place, edges[state.last_move()][pattern]);
            (places[trial], slacks[trial]) = (place, node.slack[VIEW]);
        }
        for (at, &slide) in self.slides.read(count).iter().enumerate() {
            let place = &mut places[trial(&self.alive, at)];
            let reader = &readers[usize::from(place.pattern) % PATTERNS];
            (place.shape, place.order) = (slide.shape() as u32, *reader.order(*place, slide));
            self.words.wanted[at] = reader.word(*place);
        }
        let mut left = 0;
        for (at, &word) in self.words.read(count).iter().enumerate() {
            let trial = trial(&self.alive, at);
            let (place, slack) = (&mut places[trial], &mut slacks[trial]);
            let loss = place.loss(word);
            self.alive[left % TRIALS] = trial as u8;
            left += usize::from(loss <= *slack);
            place.distance = place.distance.wrapping_add(loss).wrapping_sub(1);
            *slack = slack.wrapping_sub(loss);
        }
        left
    }

    fn keep(&mut self, count: usize) {
        let (alive, first) = (&self.alive[..count], self.stack.len());
        let parent =
            |&trial: &u8| self.group[usize::from(self.parents[usize::from(trial)]) % GROUP];
        self.stack.extend(alive.iter().map(parent));
        let mut goal = None;
        for (at, (child, &trial)) in self.stack[first..].iter_mut().zip(alive).enumerate() {
            let state = self.states[usize::from(trial)];
            child.patterns[child.state.blank()] = child.patterns[state.blank()];
            child.state = state;
            let longer = child.opening << 2 | state.way();
            child.opening = select_unpredictable(child.opening < FULL, longer, child.opening);
            for view in 0..2 {
                let place = self.places[view][usize::from(trial)];
                child.readings[view][usize::from(place.pattern) % PATTERNS] = place;
                child.slack[view] = self.slacks[view][usize::from(trial)];
            }
            child.left -= 1;
            // No estimate is above the moves that are left, so with none left every tile is home.
            if child.left == 0 {
                goal = Some(first + at);
            }
        }
        if let Some(goal) = goal {
            self.found = Some(self.stack[goal].opening);
            self.stack.drain(..=goal);
        }
    }
}
