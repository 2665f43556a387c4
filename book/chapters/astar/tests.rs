use puzzle_core::Direction::{Left, Up};
use puzzle_core::Size;

use super::*;
use crate::tests::assert_refuses;
use course::boards::{board, ordered};
use course::values::Values;

#[test]
fn the_keys_match_answers_worked_out_apart() {
    Values::of(values).accepts(&[
        ("blank", "2"),
        ("manhattan", "8"),
        ("conflict", "14"),
        ("slack", "p + kb + a"),
    ]);
    assert!(!is_admissible_with_blank().unwrap());
    assert!(!is_witness_lost().unwrap());
    assert!(row_conflicts().iter().all(|row| row.aside.len() == row.must_leave));
}

#[test]
fn the_estimates_on_the_map_are_consistent() {
    let Problem { states, goal } = Problem::towns();
    assert_eq!(states[goal].estimate, 0);
    for town in &states {
        assert!(
            town.moves.iter().all(|&(next, cost)| town.estimate <= cost + states[next].estimate)
        );
    }
}

#[test]
fn an_overestimate_at_one_town_hides_the_cheapest_path() {
    let mut map = Problem::towns();
    map.states.iter_mut().find(|town| town.name == "E").unwrap().estimate = 100;
    assert_eq!(SearchRun::new(&map, Strategy::Astar, 1).cost(), 3 + 7);
}

#[test]
fn no_tree_shows_the_priority_of_an_open_node_while_the_reader_picks() {
    for strategy in Strategy::ALL {
        for (choices, is_picking) in [(0, true), (1, true), (2, true), (2, false)] {
            let strategies = vec![strategy];
            let choice = RaceChoice { board: None, strategies, weight: 2, choices, is_picking };
            let runner = &race_scene(&choice).unwrap().runners[0];
            let count = |part| runner.tree.matches(part).count();
            let hidden = if is_picking { runner.waiting.len() } else { 0 };
            assert_eq!(count("<text") + hidden, 2 * count("<circle"));
        }
    }
}

#[test]
fn a_verdicts_examples_show_the_fault_that_it_reports() {
    let size = Size::new(2, 3).unwrap();
    let sound = try_recipe(size, Recipe::LINEAR_CONFLICT).unwrap();
    assert!(sound.overestimate.is_none() && sound.jump.is_none());
    assert_eq!(sound.squares.iter().map(|square| square.boards).sum::<u64>(), 360);

    let faulty = try_recipe(size, Recipe::WITH_BLANK).unwrap();
    assert!(evidence(&faulty.overestimate.unwrap(), Recipe::WITH_BLANK).unwrap().overestimated);
    let jump = faulty.jump.unwrap();
    let way = course::scene::moves_from(&jump.letter.to_string()).unwrap().pop();
    assert!(weigh(&jump.board, way, Recipe::WITH_BLANK).unwrap().jumped);
}

#[test]
fn a_move_is_given_its_cases_whatever_the_recipe() {
    let cases = |start, way| weigh(&start, Some(way), Recipe::MISPLACED).unwrap().cases;
    assert_eq!(cases(ordered(3, 3), Left), [MoveCase::Further]);
    assert_eq!(cases(board("1 2 3/4 6 8/7 _ 5"), Up), [MoveCase::Further]);
    let into = board("2 _ 3/4 1 5/8 7 6");
    assert_eq!(cases(into, puzzle_core::Direction::Down), [MoveCase::Nearer, MoveCase::Into]);
}

#[test]
fn the_witness_stays_under_the_ceiling_only_without_a_weight() {
    let start = board(WITNESS_OPENING);
    let last = witness_at(&start, 1.0, usize::MAX).unwrap();
    for step in 0..=last.last_step {
        let moment = witness_at(&start, 1.0, step).unwrap();
        assert!(!moment.witness.above_ceiling && moment.chosen.f <= moment.witness.f);
        assert!(moment.open_list.contains_key(&(moment.witness.g, moment.witness.f)));
    }
    assert_eq!(last.chosen.g, last.distance);

    let weighted = witness_at(&start, 2.0, usize::MAX).unwrap();
    assert!(weighted.witness.above_ceiling && weighted.chosen.g > weighted.distance);
    assert!(witness_at(&board("2 1/3 _"), 1.0, 0).is_err());
}

#[test]
fn a_guided_proof_refuses_bad_input_with_its_cause() {
    assert_refuses(PROOFS, "astar_optimal", "2 1/3 _", "cannot be solved");
}
