use std::collections::HashMap;

use proptest::prelude::*;
use puzzle_core::heuristic::{Heuristic, LinearConflict, Manhattan, faulty};
use puzzle_core::heuristic::{PatternError, PatternTable, Patterns};
use puzzle_core::scramble::Scrambler;
use puzzle_core::{Board, Size};

use brute::search::{goals_up_to, sound_heuristics};
use brute::size;

#[test]
fn one_group_of_all_the_tiles_gives_the_distance() {
    for goal in goals_up_to(6).into_iter().filter(|goal| goal.size().cells() > 1) {
        let table = PatternTable::new(&goal, &goal.word()).unwrap();
        for (board, distance) in brute::distances(&goal) {
            assert_eq!(table.estimate(&board), distance);
        }
    }
}

#[test]
fn a_table_holds_the_least_cost_of_any_real_moves() {
    let painted = |board: &Board, group: &[u32]| -> Vec<u32> {
        let face = |tile: &u32| if *tile == 0 || group.contains(tile) { *tile } else { u32::MAX };
        board.tiles().iter().map(face).collect()
    };
    for goal in goals_up_to(6).into_iter().filter(|goal| goal.size().cells() > 3) {
        let (boards, reached) = (brute::all_boards(goal.size()), brute::distances(&goal));
        for group in [&[2][..], &[3, 1], &[1, 2, 3]] {
            let mut costs = HashMap::from([(painted(&goal, group), 0)]);
            let mut improved = true;
            while std::mem::take(&mut improved) {
                for board in &boards {
                    let Some(&cost) = costs.get(&painted(board, group)) else { continue };
                    for (_, next) in board.neighbours() {
                        let cost = cost + usize::from(group.contains(&next.tiles()[board.blank()]));
                        let known = costs.entry(painted(&next, group)).or_insert(usize::MAX);
                        improved |= cost < *known;
                        *known = cost.min(*known);
                    }
                }
            }
            let table = PatternTable::new(&goal, group).unwrap();
            for board in reached.keys() {
                assert_eq!(table.estimate(board), costs[&painted(board, group)]);
            }
        }
    }
}

#[test]
fn unfit_groups_are_refused_with_the_cause() {
    let (size, goal) = (Size::FIFTEEN, Board::ordered(Size::FIFTEEN));
    let refusal = |groups: &[&[u32]]| Patterns::new(&goal, groups).unwrap_err();
    assert_eq!(refusal(&[&[1, 2], &[2, 3]]), PatternError::Overlap(2));
    assert_eq!(refusal(&[&[1, 1]]), PatternError::Overlap(1));
    assert_eq!(refusal(&[&[0]]), PatternError::NoSuchTile { tile: 0, size });
    assert_eq!(refusal(&[&[16]]), PatternError::NoSuchTile { tile: 16, size });
    assert_eq!(refusal(&[&[1, 2, 3, 4, 5, 6]]), PatternError::TooLarge);
    assert_eq!(refusal(&[&[1], &[]]), PatternError::EmptyGroup);
    let huge = Board::ordered(brute::size(30, 30));
    assert_eq!(PatternTable::new(&huge, &huge.word()).unwrap_err(), PatternError::TooLarge);
}

#[test]
fn a_board_of_another_size_is_estimated_at_nothing() {
    let goal = Board::ordered(size(2, 3));
    let mut heuristics = sound_heuristics(&goal);
    heuristics.push(Box::new(faulty::ManhattanWithBlank::new(&goal)));
    heuristics.push(Box::new(faulty::ConflictPairs::new(&goal)));
    for other in [size(1, 1), size(3, 2), size(5, 5)] {
        let board = Scrambler::new(1).arrangement(other);
        assert!(heuristics.iter().all(|heuristic| heuristic.estimate(&board) == 0));
    }
}

proptest! {
    #![proptest_config(crate::seeded(9, 64))]

    #[test]
    fn conflicts_count_the_fewest_residents_to_remove(rows in 1..4usize, cols in 1..9usize, seed: u64) {
        let mut scrambler = Scrambler::new(seed);
        let (goal, board) = (scrambler.arrangement(size(rows, cols)), scrambler.arrangement(size(rows, cols)));
        let (heuristic, homes) = (LinearConflict::new(&goal), goal.positions());
        let mut leaving = 0;
        for conflict in heuristic.conflicts(&board) {
            let residents = &conflict.residents;
            let in_order = (0..1u32 << residents.len()).filter(|kept| {
                let kept = (0..residents.len()).filter(|at| kept >> at & 1 == 1);
                kept.map(|at| homes[residents[at] as usize]).is_sorted()
            });
            let most_kept = in_order.map(u32::count_ones).max().unwrap() as usize;
            prop_assert_eq!(conflict.must_leave, residents.len() - most_kept);
            leaving += conflict.must_leave;
        }
        prop_assert_eq!(heuristic.estimate(&board), Manhattan::new(&goal).estimate(&board) + 2 * leaving);
    }
}
