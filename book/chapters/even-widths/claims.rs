//! What the lines of this chapter's proofs to build claim, and the key to the gap.

use anyhow::Result;
use puzzle_core::Direction::{Down, Left, Right, Up};
use puzzle_core::invariant::{self, Chessboard, Term};
use puzzle_core::{Board, permutation};

use super::examples::{WALK, worked_board};
use crate::odd_widths::inversions;
use course::answer::Answer;
use course::boards::{Walk, is_ordered, ordered, swapped, undoing, walks};
use course::counting::pairs;
use course::gap::Row;
use course::lines::small::{self, Move};
use course::lines::{Cases, Finding, Gauge};
use course::values::Values;
use course::wording::{counted, parity_word};

pub fn claims(out: &mut Values) -> Result<()> {
    even_width_rule(out);
    gap(out)?;
    chessboard_rule(out)
}

fn below(board: &Board) -> i64 {
    Term::RowsBelow.value(board) as i64
}

fn sum(board: &Board) -> i64 {
    inversions(board) + below(board)
}

fn is_solvable(board: &Board) -> bool {
    invariant::reaches(board, &Board::ordered(board.size()))
}

fn even_width_rule(out: &mut Values) {
    let is_wanted = |board: &Board| board.size().cols().is_multiple_of(2);
    let example = ["1 2 3 4/5 10 6 8/9 _ 7 11"];
    let (boards, moves) = (small::boards(is_wanted, &example), small::moves(is_wanted, &example));
    let [vertical, horizontal] =
        [true, false].map(|is| moves.filter(|m| m.way.is_vertical() == is));
    let change = |m: &Move, of: fn(&Board) -> i64| of(&m.after) - of(&m.before);
    let proof = out.claims("even_build", &[Gauge::Inversions, Gauge::RowsBelow]);

    let is_level = |m: &Move| m.before.word() == m.after.word() && change(m, below) == 0;
    proof.line("level", &horizontal, is_level, show("The sum", sum));
    let show_inv = || show("The number of inversions", inversions);
    proof.line("word", &vertical, |m| change(m, inversions) % 2 != 0, show_inv());
    proof.line("slide", &vertical, |m| change(m, inversions) % 2 == 0, show_inv());
    let show_below = show("The number of rows below the blank", below);
    proof.line("row", &vertical, |m| change(m, below).abs() == 1, show_below);
    proof.line("cancel", &vertical, |m| change(m, sum) == 0, show("The sum", sum));
    proof.line("invariant", &moves, |m| change(m, sum) % 2 == 0, show("The sum", sum));

    let goals = small::boards(
        |board| is_wanted(board) && is_ordered(board),
        &["1 2 3 4/5 6 7 8/9 10 11 _"],
    );
    proof.line("goal", &goals, |board| sum(board) == 0, show_board);
    proof.line("qed", &boards.filter(is_solvable), |board| sum(board) % 2 == 0, show_board);
    proof.line("match", &boards.filter(|board| sum(board) % 2 == 0), is_solvable, show_board);

    let swaps = boards.flat_map(|board| {
        let pairs = pairs(1..board.size().cells() as u32).into_iter();
        pairs.map(|pair| (board.clone(), pair)).collect()
    });
    let lifted = |(board, pair): &(Board, _)| swapped(board, &[*pair]).expect("both are tiles");
    proof.line(
        "lift",
        &swaps,
        |case| (sum(&case.0) + sum(&lifted(case))) % 2 == 1,
        |case @ (board, (a, b))| {
            let [from, to] = [board, &lifted(case)].map(sum);
            let finding =
                Finding::board(board, &[]).mark([*a, *b]).beside("Swapped", &lifted(case));
            finding.says(format!("Swapping {a} and {b} takes the sum from {from} to {to}."))
        },
    );
}

fn show(name: &str, of: fn(&Board) -> i64) -> impl Fn(&Move) -> Finding {
    move |m| {
        let (from, to) = (of(&m.before), of(&m.after));
        let goes = if from == to {
            format!("stays at {from}")
        } else {
            format!("goes from {from} to {to}")
        };
        m.shown().says(format!("{name} {goes}."))
    }
}

fn show_board(board: &Board) -> Finding {
    let verdict = if is_ordered(board) {
        "is in order"
    } else if is_solvable(board) {
        "can be put in order"
    } else {
        "cannot be put in order"
    };
    let (terms, parity) =
        (format!("{} + {}", inversions(board), below(board)), parity_word(sum(board)));
    Finding::board(board, &[])
        .says(format!("The sum {terms} is {parity}, and the board {verdict}."))
}

fn gap(out: &mut Values) -> Result<()> {
    let at = |board: &Board| {
        let [r, c] = [Term::RowFromTop, Term::Column].map(|term| term.value(board) as i64);
        [permutation::inversions(board.tiles()) as i64, r, c]
    };
    let is_wanted = |board: &Board| matches!(board.size().cells(), 2..=6 | 16);
    // A move and its opposite ask the same of a formula.
    let moves = small::moves(is_wanted, &[]).filter(|m| matches!(m.way, Up | Left));
    let kept = moves.all.iter().map(|m| {
        let case = format!("the move {} on {:#}", m.way.letter(), m.before);
        Row::same_parity(&at(&m.before), &at(&m.after), case)
    });
    let mut rows: Vec<Row> = kept.collect();
    for goal in [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 4)].map(|(h, w)| ordered(h, w)) {
        let other = swapped(&goal, &[(1, 2)])?;
        rows.push(Row::other_parity(&at(&goal), &at(&other), format!("{goal:#} and {other:#}")));
    }
    out.answer("gap", Answer::formula(&["z", "r", "c"], rows));
    Ok(())
}

fn chessboard(walk: &Walk) -> Chessboard {
    Chessboard::of(&walk.start, &walk.end).expect("moves keep the size")
}

fn chessboard_rule(out: &mut Values) -> Result<()> {
    let is_start = |board: &Board| board.size().cells() <= 4 || is_ordered(board);
    let example = Walk { start: worked_board()?, moves: undoing(&WALK), end: ordered(4, 4) };
    let all = small::boards(is_start, &[]).flat_map(|start| walks(start, 1..=5)).all;
    let first_move = walks(&example.start, 1..=1).swap_remove(0);
    let cases = Cases { all, examples: vec![example] };
    let steps = Cases { examples: vec![first_move], ..cases.filter(|w| w.moves.len() == 1) };
    let m = |w: &Walk| w.moves.len();
    let (k, s) = (|w: &Walk| chessboard(w).swaps, |w: &Walk| chessboard(w).blank_steps);
    let shown = |w: &Walk| Finding::board(&w.start, &w.moves).beside("G", &w.end);
    let show_k = |w: &Walk| {
        let (m, k, swaps) = (m(w), k(w), counted(k(w), "transposition"));
        shown(w).says(format!("Here m = {m}, and {swaps} will do the same, so take k = {k}."))
    };
    let show_s = |w: &Walk| shown(w).says(format!("Here m = {} and s = {}.", m(w), s(w)));
    let proof = out.claims("even_chessboard", &[]);

    proof.line(
        "swap",
        &steps,
        |w| w.cells_changed() == 2,
        |w| {
            let (tile, blank) = (w.end.tiles()[w.start.blank()], w.start.size().cells());
            let says = format!("The move swaps the entries {tile} and {blank}.");
            Finding::board(&w.start, &w.moves).mark([tile]).says(says)
        },
    );
    proof.line("tiles", &cases, |w| k(w) % 2 == m(w) % 2, show_k);
    proof.line("count", &cases, |w| k(w) == m(w), show_k);
    proof.line("kept", &cases, |w| k(w).is_multiple_of(2), show_k);

    let keeps_colour = |w: &Walk| colour(&w.start) == colour(&w.end);
    let show_colours = |w: &Walk| {
        let (from, to, m, s) = (colour(&w.start), colour(&w.end), m(w), s(w));
        shown(w).says(format!("The blank goes from {from} to {to}, with m = {m} and s = {s}."))
    };
    proof.line("shade", &cases, |w| keeps_colour(w) == m(w).is_multiple_of(2), show_colours);
    let by_colour = |w: &Walk| keeps_colour(w) == s(w).is_multiple_of(2) && s(w) % 2 == m(w) % 2;
    proof.line("distance", &cases, by_colour, show_colours);

    let tally = |w: &Walk| [Up, Down, Left, Right].map(|way| w.count(way));
    let show_tally = |w: &Walk| {
        let ([u, d, l, r], s, m) = (tally(w), s(w), m(w));
        shown(w).says(format!(
            "Here s = |{u} − {d}| + |{l} − {r}| = {s}, and m = {u} + {d} + {l} + {r} = {m}."
        ))
    };
    let is_net = |w: &Walk| {
        let [u, d, l, r] = tally(w);
        s(w) == u.abs_diff(d) + l.abs_diff(r)
    };
    proof.line("tally", &cases, is_net, show_tally);
    proof.line("minus", &cases, |w| s(w) % 2 == tally(w).iter().sum::<usize>() % 2, show_tally);
    proof.line("far", &cases, |w| m(w) >= s(w), show_s);
    proof.line("each", &cases, |w| m(w) == s(w), show_s);
    proof.line(
        "qed",
        &cases,
        |w| (k(w) + s(w)).is_multiple_of(2),
        |w| shown(w).says(format!("Here k + s = {} + {} = {}.", k(w), s(w), k(w) + s(w))),
    );
    Ok(())
}

fn colour(board: &Board) -> &'static str {
    let sum = Term::RowFromTop.value(board) + Term::Column.value(board);
    if sum.is_multiple_of(2) { "light" } else { "dark" }
}
