//! What the lines of this chapter's proof to build claim, and the key to its gap.

use anyhow::Result;
use course::answer::Answer;
use course::counting::subsets;
use course::gap::Row;
use course::lines::{Cases, Finding};
use course::values::Values;
use course::wording::listed;
use puzzle_core::reduction::ExactCover;

use super::cover::{WITH_A_COVER, picture};

const TRIPLES: [[usize; 3]; 7] =
    [[1, 2, 4], [1, 2, 3], [3, 5, 6], [3, 4, 5], [2, 5, 6], [4, 5, 6], [1, 3, 6]];

/// An instance, and a walk of the blank that reaches its goal.
#[derive(Clone)]
struct Solution {
    q: usize,
    triples: Vec<[usize; 3]>,
    puzzle: ExactCover,
    path: Vec<usize>,
}

pub fn claims(out: &mut Values) -> Result<()> {
    let example = Solution::tour(2, &WITH_A_COVER, &[0, 2])?;
    let any = Cases { all: small_solutions()?, examples: vec![example.clone()] };
    let short = any.filter(|s| s.moves() <= s.puzzle.bound());
    let covers = Cases { all: tours_of_covers()?, examples: vec![example.clone()] };
    let proof = out.claims("hardness-ex-build", &[]);

    let start = Solution { path: vec![0], ..example };
    let says =
        format!("The triples are {}. Here q = 2, so the bound is 22.", names(&start.triples));
    proof.picture("take", start.shown(&[0]).says(says));
    proof.line(
        "visit",
        &covers,
        |s| s.is_solved() && s.moves() == 11 * s.q,
        |s| {
            let says = format!("The cover {} gives {} moves.", names(&s.visited()), s.moves());
            s.shown(&[s.moves()]).says(says)
        },
    );
    proof.line(
        "pairs",
        &any,
        |s| s.counts()[1 + s.triples.len()..].chunks(2).all(|pair| pair[0] + pair[1] >= 3),
        |s| {
            s.shown(&[2, 3, 4])
                .says("Pebble 1a steps aside, 1b takes its place, and 1a moves again.")
        },
    );
    proof.line(
        "return",
        &any,
        |s| (1..=s.triples.len()).all(|at| !s.path.contains(&at) || s.counts()[at] >= 2),
        |s| s.shown(&[1, 11]).says("Pebble 124 goes to the hub at move 1, and back at move 11."),
    );
    proof.line("few", &short, |s| 9 * s.q + 2 * s.visited().len() <= 11 * s.q, show_visits);
    proof.line(
        "hold",
        &any,
        |s| (1..=3 * s.q).all(|e| s.visited().concat().contains(&e)),
        show_visits,
    );
    proof.line("exact", &short, |s| is_exact(s.q, &s.visited()), show_visits);
    proof.line(
        "never",
        &any,
        |s| subsets(s.triples.clone()).iter().any(|chosen| is_exact(s.q, chosen)),
        |s| {
            s.shown(&[s.moves()]).says(format!(
                "The triples {} have no exact cover, yet {} moves reach the goal. The bound is {}.",
                names(&s.triples),
                s.moves(),
                s.puzzle.bound()
            ))
        },
    );

    let sizes = (1..=6).flat_map(|q| (2..=7).map(move |d| (q, d)));
    let row = |(q, d): (usize, usize)| {
        let case = format!("q = {q} and sets of d = {d}");
        Row::value(&[q as i64, d as i64], moves_for_sets(q, d) as i64, case)
    };
    out.answer("gap", Answer::formula(&["q", "d"], sizes.map(row)));
    Ok(())
}

/// The blank goes to each of `q` sets, makes a lap for each of its `d` elements, and comes back.
pub(super) fn moves_for_sets(q: usize, d: usize) -> usize {
    q * (1 + 3 * d + 1)
}

impl Solution {
    fn tour(q: usize, triples: &[[usize; 3]], chosen: &[usize]) -> Result<Solution> {
        let puzzle = ExactCover::new(3 * q, triples)?;
        Ok(Solution { q, triples: triples.to_vec(), path: puzzle.tour(chosen), puzzle })
    }

    fn moves(&self) -> usize {
        self.path.len() - 1
    }

    fn pebbles(&self, moves: usize) -> Vec<u32> {
        let walked = self.puzzle.graph().walk(&self.puzzle.start(), &self.path[..=moves]);
        walked.expect("the path keeps to the edges")
    }

    fn is_solved(&self) -> bool {
        self.pebbles(self.moves()) == self.puzzle.goal()
    }

    /// How often each pebble moves, by its starting vertex.
    fn counts(&self) -> Vec<usize> {
        let mut pebbles = self.puzzle.start();
        let mut counts = vec![0; pebbles.len()];
        for step in self.path.windows(2) {
            counts[pebbles[step[1]] as usize] += 1;
            pebbles.swap(step[0], step[1]);
        }
        counts
    }

    fn visited(&self) -> Vec<[usize; 3]> {
        let numbered = (1..).zip(&self.triples);
        numbered.filter(|(at, _)| self.path.contains(at)).map(|(_, &triple)| triple).collect()
    }

    /// The graph after each of these numbers of moves, with the route so far.
    fn shown(&self, steps: &[usize]) -> Finding {
        let draw = |&step: &usize| {
            picture(&self.puzzle, &self.triples, &self.pebbles(step), &self.path[..=step])
        };
        Finding::pictures(steps.iter().map(draw).collect())
    }
}

/// The subsets that are not empty, smallest first.
fn choices<T: Copy>(items: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
    let mut all = subsets(items).split_off(1);
    all.sort_by_key(Vec::len);
    all
}

fn is_exact(q: usize, triples: &[[usize; 3]]) -> bool {
    let mut held = triples.concat();
    held.sort_unstable();
    held.into_iter().eq(1..=3 * q)
}

/// Every choice of triples, in every instance of up to four of `TRIPLES`.
fn tours() -> Result<Vec<Solution>> {
    let mut tours = Vec::new();
    for triples in choices(TRIPLES).into_iter().filter(|triples| triples.len() <= 4) {
        for chosen in choices(0..triples.len()) {
            tours.push(Solution::tour(2, &triples, &chosen)?);
        }
    }
    Ok(tours)
}

fn tours_of_covers() -> Result<Vec<Solution>> {
    Ok(tours()?.into_iter().filter(|s| is_exact(s.q, &s.visited())).collect())
}

/// Every solution of up to 13 moves for a single triple, and then the tours that are solutions.
fn small_solutions() -> Result<Vec<Solution>> {
    let first = Solution::tour(1, &[[1, 2, 3]], &[])?;
    let (mut found, goal) = (Vec::new(), first.puzzle.goal());
    let mut open = vec![(first.path.clone(), first.puzzle.start())];
    while let Some((path, pebbles)) = open.pop() {
        let astray = pebbles.iter().zip(&goal).filter(|(a, b)| **a != 0 && a != b).count();
        if path.len() - 1 + astray > 13 {
            continue;
        }
        let blank = path[path.len() - 1];
        for &next in first.puzzle.graph().neighbours(blank) {
            let mut after = pebbles.clone();
            after.swap(blank, next);
            open.push(([&path[..], &[next]].concat(), after));
        }
        if astray == 0 {
            found.push(Solution { path, ..first.clone() });
        }
    }
    found.extend(tours()?.into_iter().filter(Solution::is_solved));
    Ok(found)
}

fn names(triples: &[[usize; 3]]) -> String {
    listed(triples.iter().map(|[a, b, c]| format!("{a}{b}{c}")))
}

fn show_visits(s: &Solution) -> Finding {
    let (visited, moves) = (s.visited(), s.moves());
    let (names, q, r) = (names(&visited), s.q, visited.len());
    s.shown(&[moves]).says(format!(
        "This solution has {moves} moves, with q = {q} and r = {r}. It visits {names}, which hold \
         each element once."
    ))
}
