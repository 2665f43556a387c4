use std::collections::HashSet;

use proptest::prelude::*;
use puzzle_core::group::{self, Group, GroupError};
use puzzle_core::{Board, Goal, rank};

use brute::{fewest_steps, size};

fn closure(points: usize, generators: &[Vec<usize>]) -> HashSet<Vec<usize>> {
    let products = |member: &Vec<usize>| {
        generators.iter().map(|g| member.iter().map(|&at| g[at]).collect()).collect()
    };
    fewest_steps((0..points).collect(), products).into_keys().collect()
}

proptest! {
    #![proptest_config(crate::seeded(15, 100))]

    #[test]
    fn a_group_is_the_closure_of_its_generators(
        generators in prop::collection::vec(Just(vec![0usize, 1, 2, 3, 4, 5]).prop_shuffle(), 0..3)
    ) {
        let (group, members) = (Group::generated_by(6, &generators)?, closure(6, &generators));
        prop_assert_eq!(group.order(), members.len().into());
        for ordering in brute::orderings(&[0, 1, 2, 3, 4, 5]) {
            let images: Vec<usize> = ordering.iter().map(|&image| image as usize).collect();
            prop_assert_eq!(group.contains(&images), members.contains(&images));
        }
    }
}

#[test]
fn the_puzzles_group_holds_just_what_search_reaches() {
    for goal in brute::sizes_up_to(6).into_iter().flat_map(brute::usual_goals) {
        let (group, reached) = (group::of_puzzle(&goal).unwrap(), brute::distances(&goal));
        assert_eq!(group.order() * goal.size().cells(), reached.len().into());
        for board in brute::all_boards(goal.size()).iter().filter(|b| b.blank() == goal.blank()) {
            let cell_of = board.positions();
            let images: Vec<_> = goal.tiles().iter().map(|&t| cell_of[t as usize]).collect();
            assert_eq!(group.contains(&images), reached.contains_key(board), "{board:?}");
        }
    }
}

#[test]
fn the_order_is_half_a_factorial_up_to_the_limit() {
    for size in [size(3, 3), size(4, 4), size(2, 9), size(5, 7), size(10, 10)] {
        let order = group::of_puzzle(&Goal::Spiral.board(size)).unwrap().order();
        assert_eq!(order * size.cells() * 2u32, rank::arrangements(size), "{size}");
    }
}

#[test]
fn bad_generators_and_large_boards_are_refused() {
    for bad in [vec![0, 0, 1], vec![0, 1], vec![0, 1, 258]] {
        let error = Group::generated_by(3, [vec![1, 0, 2], bad]).unwrap_err();
        assert!(error.to_string().starts_with("generator 2 "), "{error}");
    }
    let large = Board::ordered(size(1000, 1000));
    assert_eq!(group::of_puzzle(&large).unwrap_err(), GroupError::TooManyPoints(1_000_000));
}
