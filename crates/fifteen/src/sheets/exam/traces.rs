//! Searches to be traced by hand. Their orders of work are the ones that `search` documents.

use std::collections::HashSet;

use puzzle_core::heuristic::{Heuristic, Manhattan, Misplaced};
use puzzle_core::scramble::Scrambler;
use puzzle_core::search::{self, Budget, Event};
use puzzle_core::{Board, Size};

use crate::sheets::parts::{first, joined, picture, row};
use crate::sheets::problem::{Answer, Problem};

const BFS_RULES: &str = "Breadth-first search moves the blank up, left, right and down, in that \
                         order, and never queues a board twice.";
const ASTAR_RULES: &str = "Ties in <i>f</i> go to the lesser <i>h</i>, and then to the board made \
                           first. The blank is moved up, left, right and down, in that order.";
const QUEUED: usize = 7;
const EXPANDED: usize = 5;

/// A board as a search expanded it, with its `g` and `h`.
type Expansion = (Board, usize, usize);

/// The boards that A* expands with this heuristic, or breadth-first search with none.
fn expansions(start: &Board, heuristic: Option<&dyn Heuristic>) -> Vec<Expansion> {
    let (goal, mut expansions) = (Board::ordered(start.size()), Vec::new());
    let record = |event: Event| {
        if let Event::Expanded(node) = event {
            expansions.push((node.board.clone(), node.g, node.h));
        }
    };
    // Far more than any of these problems needs.
    let budget = Budget::default().with_nodes(200);
    let outcome = match heuristic {
        Some(heuristic) => search::astar_observed(start, &goal, heuristic, budget, record),
        None => search::bfs_observed(start, &goal, budget, record),
    };
    outcome.expect("both boards have one size");
    expansions
}

fn pictures(expansions: &[Expansion], label: impl Fn(usize, usize) -> String) -> String {
    let shown =
        |(board, g, h): &Expansion| picture(board).cell_size(19.0).label(&label(*g, *h)).svg();
    format!("<p>{}</p>", joined(expansions.iter().map(shown), " "))
}

pub fn bfs_traces(deck: &mut Scrambler) -> [Problem; 2] {
    let eight = Board::ordered(Size::EIGHT);
    let far = first(|| deck.reachable(&eight), |it| Manhattan::new(&eight).estimate(it) > 4);
    let five = Board::ordered(Size::new(2, 3).expect("it is a size"));
    let near = first(|| deck.walk(&five, 12), |it| (6..=11).contains(&expansions(it, None).len()));
    [queueing(&far), bfs_count(&near)]
}

fn queueing(start: &Board) -> Problem {
    let (mut seen, mut slid, mut parents) =
        (HashSet::from([start.clone()]), Vec::new(), Vec::new());
    for (place, (board, ..)) in expansions(start, None).iter().enumerate() {
        for (_, next) in board.neighbours().filter(|(_, next)| seen.insert(next.clone())) {
            slid.push(u64::from(next.tiles()[board.blank()]));
            parents.push(place);
        }
    }
    slid.truncate(QUEUED);
    let rows =
        [row("board", 1..=QUEUED), row("made from", &parents[..QUEUED]), row("by sliding", &slid)];
    Problem {
        question: format!(
            "{BFS_RULES} It starts here. For each of the next {QUEUED} boards that it queues, \
             which tile slid to make it? Draw the tree."
        ),
        figure: picture(start).svg(),
        working: format!("<table>{}</table><p>The start is board 0.</p>", rows.concat()),
        answer: Answer::Numbers(slid),
        scheme: Some([
            "all the start’s children come before any of theirs",
            "no move that undoes the last is queued",
        ]),
    }
}

fn bfs_count(start: &Board) -> Problem {
    let expansions = expansions(start, None);
    Problem {
        question: format!(
            "{BFS_RULES} It stops when it takes the goal from the queue. How many boards has it \
             expanded before that, counting the start? Show them."
        ),
        figure: picture(start).svg(),
        working: pictures(&expansions, |g, _| format!("depth {g}")),
        answer: Answer::Number(expansions.len() as u64),
        scheme: Some([
            "the boards are right, layer by layer, with none twice",
            "the search goes on until the goal is taken, and not just made",
        ]),
    }
}

pub fn astar_traces(deck: &mut Scrambler) -> [Problem; 2] {
    let goal = Board::ordered(Size::EIGHT);
    let (manhattan, misplaced) = (Manhattan::new(&goal), Misplaced::new(&goal));
    // In each, the search must at some time leave the path that it is on.
    let turns_back = |trace: &[Expansion]| trace.windows(2).any(|pair| pair[1].1 <= pair[0].1);
    let turns_back_soon =
        |start: &Board| expansions(start, Some(&manhattan)).get(..EXPANDED).is_some_and(turns_back);
    let is_short_and_turns_back = |start: &Board| {
        let trace = expansions(start, Some(&misplaced));
        trace.len() <= 8 && turns_back(&trace)
    };
    let far = first(|| deck.walk(&goal, 40), turns_back_soon);
    let near = first(|| deck.walk(&goal, 14), is_short_and_turns_back);

    let opening = &expansions(&far, Some(&manhattan))[..EXPANDED];
    let whole = expansions(&near, Some(&misplaced));
    let sum = |g: usize, h: usize| format!("{g} + {h}");
    let worked =
        |trace: &[Expansion]| pictures(trace, sum) + "<p>Under each is <i>g</i> + <i>h</i>.</p>";
    let estimates = Problem {
        question: format!(
            "A* starts here, with Manhattan distance. {ASTAR_RULES} Give <i>h</i> for each of the \
             first {EXPANDED} boards that it expands, counting the start. Show the frontier."
        ),
        figure: picture(&far).svg(),
        working: worked(opening),
        answer: Answer::Numbers(opening.iter().map(|&(_, _, h)| h as u64).collect()),
        scheme: Some([
            "<i>g</i> and <i>h</i> are right for the start and its children, without the blank",
            "each choice is from the whole frontier, by least <i>f</i>",
        ]),
    };
    let count = Problem {
        question: format!(
            "A* starts here, and <i>h</i> is the number of misplaced tiles. {ASTAR_RULES} How many \
             boards does it expand before it takes the goal? Show them."
        ),
        figure: picture(&near).svg(),
        working: worked(&whole),
        answer: Answer::Number(whole.len() as u64),
        scheme: Some([
            "each board shown has its right <i>g</i> and <i>h</i>",
            "the boards that lead nowhere are expanded too, in their turn",
        ]),
    };
    [estimates, count]
}
