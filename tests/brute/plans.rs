//! Replays the plans of the hand methods, and checks each claim that they make.

use std::collections::HashSet;

use puzzle_core::Board;
use puzzle_core::methods::{self, Ending, Plan, Step};

/// Replays a plan, checks all that its stages claim, and returns the board that it ends on.
pub fn replay(plan: &Plan) -> Board {
    let mut board = plan.start().clone();
    let mut locked = vec![false; board.size().cells()];
    let (mut made, mut marked) = (0, 0);
    for stage in plan.stages() {
        assert!(stage.moves().start == made && stage.moves().end > made);
        made = stage.moves().end;
        // The ring method's last walk crosses the rings, so nothing stays locked.
        if stage.step() == Step::Walk {
            locked.fill(false);
            marked = 0;
        }
        plan.locked(stage)[marked..].iter().for_each(|&cell| locked[cell] = true);
        marked = plan.locked(stage).len();
        for &way in &plan.moves()[stage.moves()] {
            board.step(way).unwrap();
            assert!(!locked[board.blank()], "{stage} disturbs a locked cell of {:?}", plan.start());
        }
        let arrived: Vec<u32> = stage.targets().iter().map(|&cell| board.tiles()[cell]).collect();
        assert_eq!(arrived, stage.tiles());
    }
    assert_eq!((made, &board), (plan.moves().len(), plan.end()));
    board
}

/// Checks the 3-cycle of every ordered triple of tiles, and returns how many boards they give.
pub fn cycle_every_triple(start: &Board) -> usize {
    let (tiles, cells) = (1..start.size().cells() as u32, start.positions());
    let mut ends = HashSet::new();
    for a in tiles.clone() {
        for b in tiles.clone().filter(|&b| b != a) {
            for c in tiles.clone().filter(|&c| c != a && c != b) {
                let mut expected = start.tiles().to_vec();
                for (tile, next) in [(a, b), (b, c), (c, a)] {
                    expected[cells[next as usize]] = tile;
                }
                let plan = methods::three_cycle(start, [a, b, c]).unwrap();
                assert_eq!(replay(&plan).tiles(), expected);
                assert_eq!(plan.stages().iter().filter(|s| s.step() == Step::Lap).count(), 1);
                ends.insert(expected);
            }
        }
    }
    ends.len()
}

/// The ring method's plan, once its replay has ended where the plan says.
pub fn replayed(start: &Board, goal: &Board) -> Plan {
    let plan = methods::rings(start, goal).unwrap();
    assert_eq!(plan.start(), start);
    let mut board = replay(&plan);
    if let Ending::Exchanged(a, b) = plan.ending() {
        board.swap_tiles(a, b).unwrap();
    }
    assert_eq!(&board, goal, "from {start:?}");
    plan
}
