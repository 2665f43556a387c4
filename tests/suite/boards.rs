//! Boards, verdicts, scrambles and ranks, against brute force.

use std::collections::HashMap;

use proptest::prelude::*;
use puzzle_core::invariant::{self, Reason};
use puzzle_core::permutation::{self, Parity};
use puzzle_core::scramble::Scrambler;
use puzzle_core::{Board, Direction, Goal, Size, rank};

use brute::{all_boards, board, distances, size, sizes_up_to, usual_goals};

#[test]
fn verdicts_match_brute_force_on_every_board_up_to_3x3() {
    for size in sizes_up_to(8).into_iter().chain([Size::EIGHT]) {
        let boards = all_boards(size);
        for goal in usual_goals(size).into_iter().chain([Scrambler::new(2).arrangement(size)]) {
            let reached = distances(&goal);
            for start in &boards {
                let truth = reached.contains_key(start);
                let verdict = invariant::check(start, &goal).unwrap();
                assert_eq!(verdict.is_reachable(), truth, "{start:?} {goal:?}");
                assert_eq!(invariant::reaches(start, &goal), truth, "{start:?} {goal:?}");
            }
        }
    }
}

#[test]
fn a_line_names_two_tiles_that_would_have_to_pass() {
    let verdict = invariant::check(&board("2 3 1 _/"), &board("1 2 3 _/")).unwrap();
    assert_eq!(verdict.start().parity, verdict.goal().parity);
    assert_eq!(verdict.reason(), Reason::DifferentOrder { first: 2, second: 1 });
}

#[test]
fn spirals_wind_inwards_at_every_shape() {
    for text in ["1 2/_ 3", "1 2 3 4/10 11 _ 5/9 8 7 6", "1 2/_ 3/5 4", "1 2 _/", "1/2/_"] {
        let spiral = board(text);
        assert_eq!(Goal::Spiral.board(spiral.size()), spiral);
    }
}

#[test]
fn refusals_name_their_cause_and_leave_the_board_alone() {
    let mut eight = Board::ordered(Size::EIGHT);
    for (refusal, cause) in [
        (Size::new(0, 3).err(), "at least one row"),
        (Size::new(usize::MAX, 2).err(), "too large"),
        ("3by3".parse::<Size>().err(), "ROWSxCOLS"),
        (Board::new(size(2, 2), vec![1, 2, 0]).err(), "4 cells, but 3"),
        (Board::new(size(2, 2), vec![1, 1, 2, 0]).err(), "1 appears twice and 3 is missing"),
        (Board::new(size(2, 2), vec![1, 9, 2, 0]).err(), "no tile 9"),
        (eight.play(&[Direction::Up, Direction::Right]).err(), "cannot move right"),
        (eight.slide(7).err(), "not next to the blank"),
        (eight.slide_run(5).err(), "not in the blank's row or column"),
        (eight.swap_tiles(0, 1).err(), "no tile 0"),
        (invariant::check(&eight, &board("1 2/3 _")).err(), "3x3 but the goal is 2x2"),
        (rank::unrank(size(2, 2), 24).err(), "rank 24"),
        (rank::rank(&Board::ordered(size(5, 5))).err(), "limit is 20"),
    ] {
        let message = refusal.expect(cause).to_string();
        assert!(message.contains(cause), "{message:?} lacks {cause}");
    }
    assert_eq!(eight, Board::ordered(Size::EIGHT));
}

#[test]
fn scrambles_are_uniform_over_the_reachable_boards() {
    for goal in [board("1 2 3/4 5 _"), board("2 _/1 3"), board("2 1 _ 3/")] {
        let (reached, mut scrambler) = (distances(&goal), Scrambler::new(9));
        let mut tally = HashMap::<Board, f64>::new();
        for _ in 0..100 * reached.len() {
            *tally.entry(scrambler.reachable(&goal)).or_default() += 1.0;
        }
        assert_eq!(tally.len(), reached.len());
        assert!(tally.keys().all(|board| reached.contains_key(board)));
        let chi_square: f64 = tally.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
        let freedom = reached.len() as f64 - 1.0;
        assert!(chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(), "{goal:?}: {chi_square}");
    }
}

#[test]
fn a_seed_gives_the_same_board_for_good() {
    let dealt = Scrambler::new(15).reachable(&Board::ordered(Size::EIGHT));
    assert_eq!(dealt, board("8 1 _/6 4 3/2 5 7"));
}

proptest! {
    #![proptest_config(crate::seeded(15, 256))]

    #[test]
    fn the_ways_of_counting_agree_on_any_list(list in prop::collection::vec(0..40u32, 0..40)) {
        let count = permutation::inversions_by_pairs(&list);
        prop_assert_eq!(permutation::inversions(&list), count);
        prop_assert_eq!(permutation::inversion_pairs(&list).len() as u64, count);
        prop_assert_eq!(permutation::untangling(&list).concat().len() as u64, count);
        prop_assert_eq!(permutation::parity(&list), Parity::of(count));
    }

    #[test]
    fn a_run_is_its_single_slides(rows in 1..7usize, cols in 2..7usize, seed: u64, pick: u32) {
        let before = Scrambler::new(seed).arrangement(size(rows, cols));
        let tile = 1 + pick % (rows * cols - 1) as u32;
        let (cell, size) = (before.positions()[tile as usize], before.size());
        let in_line = size.row_of(cell) == size.row_of(before.blank()) || size.col_of(cell) == size.col_of(before.blank());
        let mut pushed = before.clone();
        let run = pushed.slide_run(tile);
        prop_assert_eq!(run.is_ok(), in_line);
        if let Ok(run) = run {
            let mut slid = before.clone();
            for tile in before.clone().play(&run).unwrap() {
                slid.slide(tile).unwrap();
            }
            prop_assert_eq!((pushed.blank(), &pushed), (cell, &slid));
        }
    }
}
