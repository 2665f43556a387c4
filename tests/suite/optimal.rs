//! The tuned solver against brute force and the readable searches.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::LazyLock;

use puzzle_core::heuristic::{Heuristic, LinearConflict, Patterns};
use puzzle_core::optimal::{Solver, Tables, TablesError};
use puzzle_core::scramble::Scrambler;
use puzzle_core::search::{self, Budget, Limit, Outcome, Stopped};
use puzzle_core::{Board, Direction, Error, Goal, Size};

use brute::census::with_blank_at;
use brute::search::assert_solves;
use brute::{all_boards, board, distances, size, sizes_up_to};

pub static FIFTEEN: LazyLock<Solver> =
    LazyLock::new(|| Solver::new(&Board::ordered(Size::FIFTEEN)));

/// The goal reflected in its diagonal, which takes far more nodes than any test allows.
const HARD: &str = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 _";

/// The solver's moves, once they are seen to reach its goal.
fn moves(solver: &Solver, start: &Board) -> Option<Vec<Direction>> {
    let outcome = solver.solve(start, Budget::UNLIMITED).unwrap();
    let moves = outcome.solution()?.moves();
    assert_solves(start, solver.goal(), moves);
    Some(moves.to_vec())
}

fn assert_agrees_with_idastar(solver: &Solver, start: &Board) {
    let goal = solver.goal();
    let readable = search::idastar(start, goal, &LinearConflict::new(goal), Budget::UNLIMITED);
    let readable = readable.unwrap();
    let expected = readable.solution().unwrap().moves();
    assert_eq!(moves(solver, start).unwrap(), expected, "{start:#} to {goal:#}");
}

pub fn stopped(outcome: Result<Outcome, Error>) -> Stopped {
    match outcome.unwrap() {
        Outcome::OutOfBudget(stopped) => stopped,
        other => panic!("the search ended with {other:?}"),
    }
}

#[test]
fn every_board_of_up_to_six_cells_matches_brute_force() {
    let mut scrambler = Scrambler::new(1);
    for size in sizes_up_to(6) {
        for goal in [Board::ordered(size), scrambler.arrangement(size)] {
            let (solver, distances) = (Solver::new(&goal), distances(&goal));
            for start in all_boards(size) {
                let length = moves(&solver, &start).map(|moves| moves.len());
                assert_eq!(length, distances.get(&start).copied(), "{start:#} to {goal:#}");
            }
        }
    }
}

#[test]
fn boards_at_every_distance_match_brute_force() {
    let goals = [Goal::Spiral.board(Size::EIGHT), Board::ordered(size(2, 4))];
    for goal in goals.into_iter().chain([Goal::First.board(size(4, 2))]) {
        let solver = Solver::new(&goal);
        let mut boards: Vec<_> = distances(&goal).into_iter().map(|(at, d)| (d, at)).collect();
        boards.sort_unstable();
        for layer in boards.chunk_by(|a, b| a.0 == b.0) {
            for (distance, start) in layer.iter().step_by(layer.len().div_ceil(40)) {
                assert_eq!(moves(&solver, start).unwrap().len(), *distance, "{start:#}");
            }
        }
    }
}

#[test]
fn the_moves_are_those_of_the_readable_idastar() {
    let mut scrambler = Scrambler::new(2);
    for (rows, cols) in [(3, 3), (3, 4), (4, 3), (2, 7), (5, 3), (3, 6), (5, 5), (9, 2), (10, 10)] {
        let solver = Solver::new(&scrambler.arrangement(size(rows, cols)));
        for _ in 0..12 {
            assert_agrees_with_idastar(&solver, &scrambler.walk(solver.goal(), 50));
        }
    }
}

#[test]
fn a_4x4_is_solved_wherever_the_blank_belongs() {
    let mut scrambler = Scrambler::new(3);
    let mut files = std::collections::HashMap::new();
    for cell in 0..16 {
        let goal = with_blank_at(cell, Size::FIFTEEN, &mut scrambler);
        let name = Tables::Small.file_name(&goal).unwrap();
        let bytes = files.entry(name).or_insert_with(|| Solver::new(&goal).to_bytes());
        let solver = Solver::from_bytes(&goal, Tables::Small, bytes).unwrap();
        for _ in 0..4 {
            assert_agrees_with_idastar(&solver, &scrambler.walk(&goal, 70));
        }
    }
    assert_eq!(files.len(), 3);
}

#[test]
fn a_uniform_4x4_is_as_far_from_the_goal_as_the_goal_is_from_it() {
    let (mut scrambler, goal) = (Scrambler::new(4), FIFTEEN.goal());
    let boards = std::iter::repeat_with(|| scrambler.reachable(goal));
    for start in boards.filter(|start| start.blank() == goal.blank()).take(5) {
        // Renaming the tiles so that the start is in order turns the goal into this board.
        let renamed = start.positions();
        let tiles = goal.tiles().iter().map(|&tile| (renamed[tile as usize] as u32 + 1) % 16);
        let inverse = Board::new(Size::FIFTEEN, tiles.collect()).unwrap();
        let length = |board| moves(&FIFTEEN, board).unwrap().len();
        assert_eq!(length(&start), length(&inverse), "{start:#}");
    }
}

#[test]
fn the_estimates_are_those_of_the_readable_heuristics() {
    let mut scrambler = Scrambler::new(5);
    let goal = Board::ordered(Size::EIGHT);
    let by_rows = Patterns::new(&goal, &[vec![1, 2, 3, 4], vec![5, 6, 7, 8]]).unwrap();
    let by_columns = Patterns::new(&goal, &[vec![1, 4, 7, 2], vec![5, 8, 3, 6]]).unwrap();
    let solver = Solver::new(&goal);
    for _ in 0..500 {
        let start = scrambler.reachable(&goal);
        let expected = by_rows.estimate(&start).max(by_columns.estimate(&start));
        assert_eq!(solver.estimate(&start), Some(expected), "{start:#}");
    }

    let goal = scrambler.arrangement(size(4, 6));
    let (solver, conflicts) = (Solver::new(&goal), LinearConflict::new(&goal));
    for _ in 0..500 {
        let start = scrambler.reachable(&goal);
        assert_eq!(solver.estimate(&start), Some(conflicts.estimate(&start)), "{start:#}");
    }
}

#[test]
fn a_long_line_is_solved_without_deep_recursion() {
    let line = size(1, 200_000);
    let solver = Solver::new(&Goal::Last.board(line));
    let outcome = solver.solve(&Goal::First.board(line), solver.default_budget()).unwrap();
    assert_eq!(outcome.length(), Some(199_999));
}

#[test]
fn threads_find_the_same_moves() {
    let mut scrambler = Scrambler::new(6);
    let mut boards: Vec<_> = (0..12).map(|_| scrambler.reachable(FIFTEEN.goal())).collect();
    boards.insert(3, board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 _"));
    let alone = FIFTEEN.solve_all(&boards, Budget::UNLIMITED).unwrap();
    assert_eq!(alone[3], Outcome::Unreachable);

    let threaded = FIFTEEN.clone().with_threads(3);
    let mut reported = vec![None; boards.len()];
    let note = |index: usize, outcome: &Outcome| reported[index] = Some(outcome.clone());
    assert_eq!(threaded.solve_all_observed(&boards, Budget::UNLIMITED, note).unwrap(), alone);
    assert!(reported.iter().flatten().eq(&alone));

    let mut shared = 0;
    for (start, alone) in boards.iter().zip(&alone) {
        let outcome = threaded.solve(start, Budget::UNLIMITED).unwrap();
        let moves = |outcome: &Outcome| outcome.solution().map(|found| found.moves().to_vec());
        assert_eq!(moves(&outcome), moves(alone), "{start:#}");
        shared += usize::from(outcome.counts() != alone.counts());
    }
    assert!(shared > 0, "no board was hard enough to be shared among threads");
}

/// Each kind of search, with a board that keeps it busy.
fn long_searches() -> [(Solver, Board); 3] {
    let goal = Board::ordered(size(5, 5));
    [
        (FIFTEEN.clone(), board(HARD)),
        (FIFTEEN.clone().with_threads(2), board(HARD)),
        (Solver::new(&goal), Scrambler::new(7).reachable(&goal)),
    ]
}

#[test]
fn a_budget_stops_the_search() {
    for (solver, start) in long_searches() {
        for nodes in [1, 10, 1_000_000] {
            let stopped = stopped(solver.solve(&start, Budget::default().with_nodes(nodes)));
            assert_eq!((stopped.limit, stopped.counts.generated), (Limit::Nodes, nodes));
            assert!(Some(stopped.at_least) >= solver.estimate(&start));
        }
        let stopped = stopped(solver.solve(&start, Budget::default().with_bytes(100)));
        assert_eq!(stopped.limit, Limit::Memory);
    }
}

#[test]
fn a_budget_of_exactly_the_nodes_needed_is_enough() {
    for size in [Size::EIGHT, size(5, 5)] {
        let solver = Solver::new(&Board::ordered(size));
        let start = Scrambler::new(8).walk(solver.goal(), 60);
        let outcome = solver.solve(&start, Budget::UNLIMITED).unwrap();
        let solve = |nodes| solver.solve(&start, Budget::default().with_nodes(nodes));
        assert_eq!(solve(outcome.counts().generated).unwrap(), outcome);
        assert_eq!(Some(stopped(solve(outcome.counts().generated - 1)).at_least), outcome.length());
    }
}

#[test]
fn an_observer_sees_progress_and_can_cancel() {
    for (solver, start) in long_searches() {
        let mut seen = Vec::new();
        let stopped = stopped(solver.solve_observed(&start, Budget::UNLIMITED, |progress| {
            seen.push((progress.bound, progress.nodes));
            if progress.nodes < 1_000_000 { Continue(()) } else { Break(()) }
        }));
        assert_eq!(stopped.limit, Limit::Cancelled);
        assert_eq!(seen.last(), Some(&(stopped.at_least, stopped.counts.generated)));
        assert!(seen.len() > 5 && seen.is_sorted(), "{seen:?}");
    }
}

#[test]
fn a_build_reports_progress_and_can_be_cancelled() {
    let goal = Board::ordered(size(3, 4));
    let expected = Solver::new(&goal).to_bytes();
    for threads in [1, 3] {
        let mut fractions = Vec::new();
        let built = Solver::build_with_threads(&goal, Tables::Small, threads, |fraction| {
            fractions.push(fraction);
            Continue(())
        });
        assert!(built.unwrap().to_bytes() == expected);
        assert!(fractions.len() > 100 && fractions.is_sorted());
        assert_eq!(fractions.last(), Some(&1.0));

        let halfway = |fraction| if fraction < 0.5 { Continue(()) } else { Break(()) };
        assert!(Solver::build_with_threads(&goal, Tables::Small, threads, halfway).is_none());
    }
}

#[test]
fn a_board_of_another_size_is_refused() {
    let (start, goal) = (Board::ordered(Size::EIGHT), FIFTEEN.goal());
    let refusal = Error::SizesDiffer { start: start.size(), goal: goal.size() };
    assert_eq!(FIFTEEN.estimate(&start), None);
    assert_eq!(FIFTEEN.solve(&start, Budget::default()), Err(refusal.clone()));
    assert_eq!(FIFTEEN.solve_all(&[goal.clone(), start], Budget::default()), Err(refusal));
}

#[test]
fn damaged_tables_are_refused() {
    let goal = Board::ordered(size(2, 2));
    let bytes = Solver::new(&goal).to_bytes();
    let refusal = |bytes: &[u8]| Solver::from_bytes(&goal, Tables::Small, bytes).err();
    assert_eq!(refusal(&bytes), None);
    assert_eq!(refusal(b"1 2/3 _"), Some(TablesError::NotTables));
    assert_eq!(refusal(&[&bytes[..], &[0]].concat()), Some(TablesError::Damaged));
    for at in 0..bytes.len() {
        assert_eq!(refusal(&bytes[..at]), Some(TablesError::Damaged));
        let mut altered = bytes.clone();
        altered[at] ^= 1 << (at % 8);
        match (at, refusal(&altered)) {
            (..16, Some(TablesError::NotTables))
            | (16..20, Some(TablesError::OtherVersion(_)))
            | (20.., Some(TablesError::Damaged)) => {}
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn tables_for_something_else_are_refused() {
    let bytes = FIFTEEN.to_bytes();
    for (goal, tables) in [
        (Board::ordered(Size::FIFTEEN), Tables::Large),
        (Goal::Spiral.board(Size::FIFTEEN), Tables::Small),
        (Board::ordered(size(2, 8)), Tables::Small),
        (Board::ordered(size(5, 5)), Tables::Small),
    ] {
        assert_eq!(Solver::from_bytes(&goal, tables, &bytes).err(), Some(TablesError::OtherTables));
    }
}

/// Files outlive the program that wrote them. If this changes, so must the format's version.
#[test]
fn version_1_of_the_tables_is_unchanged() {
    let bytes = FIFTEEN.to_bytes();
    assert_eq!(Tables::Small.file_name(FIFTEEN.goal()).unwrap(), "4x4-small-corner-v1.tables");
    assert_eq!(u64::from_le_bytes(*bytes.last_chunk().unwrap()), 772_076_507_300_996_944);
}

#[test]
fn an_allowance_is_shared_by_all_searches_and_then_cancels_them() {
    let goal = Board::ordered(Size::EIGHT);
    let boards: Vec<Board> = vec!["8 6 7/2 5 4/3 _ 1".parse().unwrap(); 4];
    let solver = Solver::new(&goal);
    let nodes = solver.solve(&boards[0], Budget::UNLIMITED).unwrap().counts().generated;
    let outcomes = solver.with_allowance(2 * nodes).solve_all(&boards, Budget::UNLIMITED).unwrap();
    let lengths: Vec<_> = outcomes.iter().map(Outcome::length).collect();
    assert_eq!(lengths, [Some(31), Some(31), None, None]);
}
