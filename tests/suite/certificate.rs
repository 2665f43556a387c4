use puzzle_core::Direction::{Down, Left, Right, Up};
use puzzle_core::certificate::{self, Certificate, Flaw, verify};
use puzzle_core::scramble::Scrambler;
use puzzle_core::{Board, Error, Metric};

use brute::{board, size};

#[test]
fn every_small_board_gets_a_true_certificate() {
    for goal in brute::sizes_up_to(6).into_iter().flat_map(brute::usual_goals) {
        let reached = brute::distances(&goal);
        for start in brute::all_boards(goal.size()) {
            let evidence = certificate::certify(&start, &goal).unwrap();
            assert_eq!(evidence.says_reachable(), reached.contains_key(&start));
            assert_eq!(verify(&start, &goal, &evidence), Ok(()), "{start:?}");
        }
    }
}

#[test]
fn large_boards_get_certificates() {
    let mut scrambler = Scrambler::new(3);
    for rows in 1..20 {
        let size = size(rows, 1 + scrambler.below(20));
        let (start, goal) = (scrambler.arrangement(size), scrambler.arrangement(size));
        assert_eq!(verify(&start, &goal, &certificate::certify(&start, &goal).unwrap()), Ok(()));
    }
}

/// Tries every witness of up to three swaps, and every pair of tiles, on every board.
#[test]
fn no_witness_convicts_a_solvable_board() {
    let pairs: Vec<(u32, u32)> = (0..5).flat_map(|a| (0..5).map(move |b| (a, b))).collect();
    let mut lists = vec![vec![]];
    for index in 0..1 + pairs.len() + pairs.len().pow(2) {
        let longer = pairs.iter().map(|&pair| [lists[index].as_slice(), &[pair]].concat());
        lists.extend(longer.collect::<Vec<_>>());
    }
    let mut claims: Vec<_> =
        pairs.iter().map(|&(first, second)| Certificate::Order { first, second }).collect();
    for blank_distance in 0..4 {
        claims.extend(
            lists.iter().cloned().map(|swaps| Certificate::Parity { swaps, blank_distance }),
        );
    }
    for goal in [size(2, 2), size(1, 4)].map(Board::ordered) {
        let reached = brute::distances(&goal);
        for start in brute::all_boards(goal.size()) {
            let convicted = claims.iter().any(|claim| verify(&start, &goal, claim).is_ok());
            assert_eq!(convicted, !reached.contains_key(&start), "{start:?}");
        }
    }
}

#[test]
fn a_flaw_is_named() {
    let (start, goal) = (board("1 2/_ 3"), board("1 2/3 _"));
    let flaw = |claim| verify(&start, &goal, &claim).unwrap_err();
    let parity = |swaps: &[_]| Certificate::Parity { swaps: swaps.to_vec(), blank_distance: 1 };
    assert_eq!(flaw(Certificate::Moves(vec![Up])), Flaw::MissesGoal);
    assert_eq!(
        flaw(Certificate::Moves(vec![Right, Down])).to_string(),
        "move 2 is illegal: the blank is at the edge and cannot move down"
    );
    assert_eq!(flaw(parity(&[(0, 3)])), Flaw::SameParity);
    assert_eq!(flaw(parity(&[(0, 3), (1, 1)])), Flaw::IdleSwap(1));
    assert_eq!(flaw(parity(&[])), Flaw::MissesGoal);
    assert_eq!(flaw(Certificate::Order { first: 1, second: 2 }), Flaw::NotALine);
    let other_size = verify(&start, &board("1 2 3 _/"), &Certificate::Moves(vec![]));
    assert!(matches!(other_size, Err(Flaw::Board(Error::SizesDiffer { .. }))));
}

#[test]
fn a_replay_stops_at_the_first_illegal_move() {
    let (start, goal) = (board("1 2 3/4 5 6/_ 7 8"), board("1 2 3/4 5 6/7 8 _"));
    let past_the_goal = certificate::replay(&start, &goal, &[Right, Right, Right, Left]).unwrap();
    assert_eq!((past_the_goal.end(), past_the_goal.is_solved()), (&goal, false));
    assert_eq!(past_the_goal.illegal().unwrap().number, 3);

    let by_tiles = |tiles, metric| certificate::replay_tiles(&start, &goal, tiles, metric).unwrap();
    assert_eq!(by_tiles(&[7, 8], Metric::Single).moves(), [Right, Right]);
    assert_eq!(by_tiles(&[8], Metric::Multi).moves(), [Right, Right]);
    for (tiles, metric, message) in [
        (&[8][..], Metric::Single, "move 1 is illegal: tile 8 is not next to the blank"),
        (&[8, 5], Metric::Multi, "move 2 is illegal: tile 5 is not in the blank's row or column"),
        (&[7, 9], Metric::Multi, "move 2 is illegal: a 3x3 board has no tile 9"),
    ] {
        assert_eq!(by_tiles(tiles, metric).illegal().unwrap().to_string(), message);
    }
}
