//! Two blanks reach everything. A board stands for an arrangement, with its highest tile as the
//! extra one.

use anyhow::Result;
use puzzle_core::graph::{Classes, Graph};
use puzzle_core::{BLANK, Board, Direction, invariant, methods};

use course::boards::{is_odd, is_ordered, ordered, shortest, swapped, with_cells_swapped};
use course::counting::pairs;
use course::lines::small::{self, Move};
use course::lines::{Finding, Gauge};
use course::values::Values;

const EXAMPLE: &str = "1 2 3/4 8 5/6 _ 7";

fn extra(board: &Board) -> u32 {
    board.size().cells() as u32 - 1
}

fn extra_cell(board: &Board) -> usize {
    board.positions()[extra(board) as usize]
}

/// The taxicab distance between the arrangement's two blanks.
fn apart(board: &Board) -> usize {
    board.size().distance(board.blank(), extra_cell(board))
}

/// The board with the extra tile on the other blank.
fn other(board: &Board) -> Board {
    with_cells_swapped(board, board.blank(), extra_cell(board)).expect("both cells are on it")
}

/// A slide of a real tile, if one is needed to put the blanks on one colour, and the board after.
fn one_colour(board: &Board) -> (Vec<Direction>, Board) {
    let slides = board.neighbours().filter(|(_, next)| next.blank() != extra_cell(board));
    match slides.last() {
        Some((way, next)) if apart(board) % 2 == 1 => (vec![way], next),
        _ => (Vec::new(), board.clone()),
    }
}

fn reaches(start: &Board, goal: &Board) -> bool {
    methods::rows(start, goal).is_ok_and(|plan| plan.reaches_goal())
}

/// Whether the move is still a slide into a blank, or else nothing, once a tile has gone.
fn survives(m: &Move, gone: u32) -> bool {
    let [mut before, after] = [&m.before, &m.after].map(|board| {
        Vec::from_iter(board.tiles().iter().map(|&tile| if tile == gone { BLANK } else { tile }))
    });
    if m.tile() != gone {
        before.swap(m.before.blank(), m.after.blank());
    }
    before == after
}

fn shown(board: &Board, moves: &[Direction]) -> Finding {
    Finding::board(board, moves).mark([extra(board)])
}

fn show_parities(board: &Board, name: &str) -> Finding {
    let (first, second) = (invariant::parity(board), invariant::parity(&other(board)));
    shown(board, &[]).beside(name, &other(board)).says(format!(
        "The extra tile is {}. The first board is {first}, and the second is {second}.",
        extra(board)
    ))
}

pub fn claims(out: &mut Values) -> Result<()> {
    let arrangements = small::boards(small::has_a_block, &[EXAMPLE]);
    let firsts = arrangements.flat_map(|board| vec![one_colour(board).1]);
    let (first, goal) = (&firsts.examples[0], ordered(3, 3));
    let chosen = if is_odd(first) { other(first) } else { first.clone() };
    let solution = shortest(&chosen, &goal)?;
    let solved = || shown(&chosen, &solution).beside("C₁", &goal);
    let proof = out.claims("beyond_build_blanks", &[Gauge::Parity]);

    proof.line(
        "slide",
        &arrangements,
        |board| apart(&one_colour(board).1).is_multiple_of(2),
        |board| {
            shown(board, &one_colour(board).0).says(
                "The marked tile stands for a second blank. One slide puts the two on one colour.",
            )
        },
    );
    let filled = "The extra tile is 8, and these are B₁ and B₂.";
    proof.picture("fill", shown(first, &[]).beside("B₂", &other(first)).says(filled));
    proof.picture("goal", shown(&goal, &[]).says("This is C₁, with 8 as the extra tile."));
    let changes = |board: &Board| {
        board.tiles().iter().zip(other(board).tiles()).filter(|(a, b)| a != b).count()
    };
    proof.line(
        "sum",
        &firsts,
        |board| changes(board) == 2 && apart(board).is_multiple_of(2),
        |board| {
            let says = format!("Exchange 8 with the blank. Here k = 1 and s = {}.", apart(board));
            shown(board, &[]).beside("B₂", &other(board)).says(says)
        },
    );
    let differ = |board: &Board| is_odd(board) != is_odd(&other(board));
    proof.line("differ", &firsts, differ, |board| show_parities(board, "B₂"));
    let one_reaches = |board: &Board| {
        let even = Board::ordered(board.size());
        let odd = swapped(&even, &[(1, 2)]).expect("it has two tiles");
        [even, odd].iter().all(|goal| {
            let starts = [board.clone(), other(board)];
            starts.iter().any(|start| is_odd(start) == is_odd(goal) && reaches(start, goal))
        })
    };
    proof.line("choose", &firsts, one_reaches, |_| {
        solved()
            .says(format!("This one is even, like C₁, and reaches it in {} moves.", solution.len()))
    });
    proof.line(
        "remove",
        &small::moves(small::has_a_block, &[EXAMPLE]),
        |m| (1..=extra(&m.before)).all(|gone| survives(m, gone)),
        |m| m.shown().says(format!("Take tile {} away, and this move changes nothing.", m.tile())),
    );
    let is_small = |board: &Board| small::has_a_block(board) && board.size().cells() <= 9;
    let sizes = small::boards(|board| is_small(board) && is_ordered(board), &[EXAMPLE]);
    let is_one_component = |board: &Board| {
        let classes = Graph::grid(board.size()).and_then(|grid| Classes::of(&grid, 2));
        classes.is_ok_and(|classes| classes.count() == 1u32.into())
    };
    proof.line("qed", &sizes, is_one_component, |_| {
        solved().says("See the marked tile as a second blank, and these moves lead from B′ to C.")
    });

    proof.line("either", &arrangements, differ, |board| show_parities(board, "On the other blank"));
    proof.line(
        "plain",
        &arrangements,
        |board| reaches(board, &Board::ordered(board.size())),
        |board| {
            shown(board, &[]).beside("From C", &Board::ordered(board.size())).says(format!(
                "The extra tile is {}. The board made from B is odd, and the one from C is even.",
                extra(board)
            ))
        },
    );
    let swap_flips = |board: &Board| {
        let mut pairs = pairs(1..=extra(board)).into_iter();
        pairs.all(|pair| swapped(board, &[pair]).is_ok_and(|next| is_odd(&next) != is_odd(board)))
    };
    let after_swap = swapped(first, &[(1, 2)])?;
    proof.line("two_tiles", &firsts, swap_flips, |board| {
        let finding = Finding::board(board, &[]).mark([1, 2]).beside("Swapped", &after_swap);
        finding.says("Swapping tiles 1 and 2 changes the parity, and moves no blank.")
    });
    Ok(())
}
