use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use puzzle_core::census::{self, Census, CensusError, RandomWalk};
use puzzle_core::{Board, Metric, Size, published};

use brute::census::{distances_by_definition, goals, one_move_from};
use brute::{board, size};

const METRICS: [Metric; 2] = [Metric::Single, Metric::Multi];

#[test]
fn a_census_holds_every_distance_and_a_path_that_long() {
    for (size, metric) in brute::sizes_up_to(6).into_iter().flat_map(|s| METRICS.map(|m| (s, m))) {
        let goal = &goals(size)[size.cells() / 4];
        let (census, truth) =
            (Census::new(goal, metric).unwrap(), distances_by_definition(goal, metric));
        assert_eq!(census.boards().collect::<HashMap<_, _>>(), truth);
        for board in brute::all_boards(size) {
            assert_eq!(census.distance(&board), truth.get(&board).copied());
            let path = census.path(&board).unwrap_or_default();
            assert_eq!(path.len().checked_sub(1), truth.get(&board).copied());
            assert!(path.windows(2).all(|pair| one_move_from(&pair[0], metric).contains(&pair[1])));
        }
        for (distance, round) in census.rounds().iter().enumerate() {
            let moves: Vec<_> =
                census.boards_at(distance).flat_map(|from| one_move_from(&from, metric)).collect();
            assert_eq!(round.old + round.repeated + round.new, moves.len() as u64);
            assert_eq!(round.old, moves.iter().filter(|to| truth[to] <= distance).count() as u64);
            assert_eq!(round.new, census.boards_at(distance + 1).count() as u64);
        }
    }
}

#[test]
fn the_tuned_count_agrees_with_the_table() {
    let mut cases: Vec<Board> = brute::sizes_up_to(8).into_iter().flat_map(goals).collect();
    cases.extend(goals(Size::EIGHT));
    cases.push(goals(size(2, 5)).swap_remove(6));
    for goal in cases {
        for metric in METRICS {
            let table = Census::new(&goal, metric).unwrap();
            assert_eq!(census::count(&goal, metric).unwrap(), table.counts(), "{goal:?}");
        }
    }
}

#[test]
fn the_tuned_count_of_3x4_starts_as_published_and_can_be_cancelled() {
    let mut found = Vec::new();
    let result = census::count_observed(&Board::ordered(size(3, 4)), Metric::Single, |progress| {
        assert_eq!((progress.distance, progress.expected), (found.len(), 239_500_800));
        found.push(progress.found - found.iter().sum::<u64>());
        if progress.distance < 20 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(result, Err(CensusError::Cancelled));
    assert_eq!(found, published::ELEVEN_PUZZLE_COUNTS[..=20]);
}

#[test]
fn published_counts_add_up_to_half_a_factorial() {
    assert_eq!(published::ELEVEN_PUZZLE_COUNTS.iter().sum::<u64>(), (3..=12).product::<u64>());
    assert_eq!(published::FIFTEEN_PUZZLE_COUNTS.iter().sum::<u64>(), (3..=16).product::<u64>());
}

#[test]
fn the_8_puzzle_has_its_known_figures() {
    let census = Census::new(&Board::ordered(Size::EIGHT), Metric::Single).unwrap();
    assert_eq!(format!("{:.2}", census.mean()), "21.97");
    let hardest: HashSet<_> = census.boards_at(31).collect();
    assert_eq!(hardest, [board("6 4 7/8 5 _/3 2 1"), board("8 6 7/2 5 4/3 _ 1")].into());
    // The usual total leaves out the goal, whose one solution is to do nothing.
    assert_eq!(census.solution_counts()[1..].iter().flatten().sum::<u64>(), 500_880);
}

#[test]
fn a_walks_chances_are_those_of_following_every_branch() {
    for metric in METRICS {
        let census = Census::new(&Board::ordered(size(2, 3)), metric).unwrap();
        let mut branches = vec![(census.goal().clone(), 1.0)];
        let mut walk = RandomWalk::new(&census);
        for _ in 0..7 {
            let split = |(board, chance): (Board, f64)| {
                let next = one_move_from(&board, metric);
                let share = chance / next.len() as f64;
                next.into_iter().map(move |next| (next, share))
            };
            branches = branches.into_iter().flat_map(split).collect();
        }
        walk.advance(7);
        let mut mean = 0.0;
        for ((board, distance), chance) in census.boards().zip(walk.chances()) {
            let summed: f64 = branches.iter().filter(|(end, _)| *end == board).map(|b| b.1).sum();
            assert!((summed - chance).abs() < 1e-12);
            mean += summed * distance as f64;
        }
        assert!((walk.mean() - mean).abs() < 1e-9);
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let refusal = census::count(&Board::ordered(Size::FIFTEEN), Metric::Single).unwrap_err();
    assert!(refusal.to_string().ends_with("the limit is 12 cells"));
    let refusal = Census::new(&Board::ordered(size(3, 4)), Metric::Multi).unwrap_err();
    assert!(refusal.to_string().ends_with("the limit is 10 cells"));
    let census = Census::new(&Board::ordered(size(2, 3)), Metric::Single).unwrap();
    assert_eq!(census.distance(&Board::ordered(size(3, 2))), None);
    assert_eq!(census.neighbours(&Board::ordered(size(9, 9))), []);
}
