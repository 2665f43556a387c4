//! An automaton that follows the blank and refuses moves that repeat work.
//!
//! A run of moves is *redundant* if, from the same cell, a shorter run has the same effect, or an
//! equally long one that comes earlier in dictionary order. The first shortest solution contains no
//! redundant run. Undoing a move is the simplest; going the other way round a square is the next.

use std::collections::HashSet;

use crate::{Direction, Size};

/// The longest redundant runs that are recognised.
const LONGEST_RUN: usize = 10;

/// Five bits for the blank's cell, five for the one before, two for that move's place among the
/// moves, and then what is remembered of the path.
#[derive(Clone, Copy, Default)]
pub(super) struct State(u32);

impl State {
    /// The state before any move.
    pub fn start(blank: usize) -> State {
        State::new(blank, blank)
    }

    fn new(index: usize, blank: usize) -> State {
        State((index << 12 | blank) as u32)
    }

    #[inline]
    pub fn blank(self) -> usize {
        self.0 as usize % 32
    }

    /// The blank's last move, as 32 times the cell that it left, plus its own.
    #[inline]
    pub fn last_move(self) -> usize {
        self.0 as usize % 1024
    }

    #[inline]
    pub fn way(self) -> u32 {
        self.0 >> 10 & 3
    }
}

/// The states that the allowed moves lead to, in the reverse order of [`Direction::ALL`], as a stack
/// must take them.
#[derive(Clone, Copy, Default)]
pub(super) struct Moves {
    pub next: [State; 4],
    pub count: u8,
}

pub(super) struct Automaton {
    moves: Vec<Moves>,
}

/// A run of moves that is not redundant.
struct Run {
    /// Five bits a cell, for the cell that its tile started on.
    effect: u128,
    start: usize,
    blank: usize,
    length: usize,
    /// This run without its last move, and without its first.
    prefix: usize,
    suffix: usize,
    /// The longest run that this one ends with after each move, unless the move is refused.
    next: [Option<usize>; 4],
    /// Whether it begins a redundant run that contains no other, and so must be remembered.
    matters: bool,
}

impl Automaton {
    pub fn new(size: Size) -> Automaton {
        let runs = runs(size);
        let (mut states, mut kept) = (Vec::<State>::new(), Vec::new());
        for run in &runs {
            if run.matters {
                states.push(State::new(kept.len(), run.blank));
                kept.push(run);
            } else {
                states.push(states[run.suffix]);
            }
        }
        let moves_of = |run: &Run| {
            let mut moves = Moves::default();
            for &next in run.next.iter().rev().flatten() {
                let last_move = u32::from(moves.count) << 10 | (run.blank as u32) << 5;
                moves.next[usize::from(moves.count)] = State(states[next].0 | last_move);
                moves.count += 1;
            }
            moves
        };
        Automaton { moves: kept.into_iter().map(moves_of).collect() }
    }

    #[inline]
    pub fn moves(&self, state: State) -> &Moves {
        &self.moves[(state.0 >> 12) as usize]
    }
}

/// Every run that is shorter than the longest, breadth first, starting with the empty run at each cell.
fn runs(size: Size) -> Vec<Run> {
    let unmoved = (0..size.cells() as u128).map(|cell| cell << (5 * cell)).sum();
    let empty = |cell| Run {
        effect: unmoved,
        start: cell,
        blank: cell,
        length: 0,
        prefix: cell,
        suffix: cell,
        next: [None; 4],
        matters: true,
    };
    let mut runs: Vec<Run> = (0..size.cells()).map(empty).collect();
    let mut seen: HashSet<_> = runs.iter().map(|run| (run.start, run.effect)).collect();
    let mut at = 0;
    while let Some(&Run { effect, start, blank, length, suffix, .. }) = runs.get(at) {
        for (way, direction) in Direction::ALL.into_iter().enumerate() {
            let Some(to) = size.neighbour(blank, direction) else { continue };
            let suffix = if length == 0 { Some(to) } else { runs[suffix].next[way] };
            let Some(suffix) = suffix else { continue };
            let swap = (effect >> (5 * blank) ^ effect >> (5 * to)) & 31;
            let effect = effect ^ swap << (5 * blank) ^ swap << (5 * to);
            if !seen.insert((start, effect)) {
                let mut run = at;
                while !std::mem::replace(&mut runs[run].matters, true) {
                    run = runs[run].prefix;
                }
            } else if length + 1 == LONGEST_RUN {
                runs[at].next[way] = Some(suffix);
            } else {
                runs[at].next[way] = Some(runs.len());
                let (length, matters) = (length + 1, false);
                runs.push(Run { effect, start, length, prefix: at, suffix, matters, ..empty(to) });
            }
        }
        at += 1;
    }
    runs
}
