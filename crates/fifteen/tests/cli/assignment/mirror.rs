//! What the model's README says of the mirror puzzle, against a search of the whole of it.

use std::collections::HashMap;
use std::fs;
use std::process::Command;

use brute::{all_boards, fewest_steps, mirror_neighbours, orderings, size};
use puzzle_core::{Board, Size};

use super::{RUST_MODEL, file};
use crate::Folder;

/// Every board on which the tiles with opposite homes stand opposite each other.
fn symmetric_boards(size: Size) -> impl Iterator<Item = Board> {
    let cells = size.cells() as u32;
    orderings(&Vec::from_iter(0..cells / 2)).into_iter().flat_map(move |pairs| {
        (0..1 << pairs.len()).map(move |turned: u32| {
            let home = |&pair: &u32| if turned >> pair & 1 == 0 { pair } else { cells - 1 - pair };
            let opposite = pairs.iter().rev().map(|pair| cells - 1 - home(pair));
            let homes = pairs.iter().map(home).chain(opposite);
            Board::new(size, homes.map(|home| (home + 1) % cells).collect()).unwrap()
        })
    })
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn the_models_rule_is_exact_and_its_estimate_is_consistent() {
    let folder = Folder::new();
    for (rows, cols) in [(2, 4), (4, 2), (2, 6)] {
        let size = size(rows, cols);
        let distances = fewest_steps(Board::ordered(size), mirror_neighbours);
        let mut boards: Vec<Board> = symmetric_boards(size).collect();
        assert_eq!(4 * distances.len(), boards.len());
        if size.cells() == 8 {
            boards = all_boards(size);
        }
        let lines = boards.iter().map(|board| puzzle_judge::board_line(board) + "\n");
        let input = folder.write("boards", lines.collect::<String>());
        let mut python = Command::new("python3");
        python.arg(file("assignment/model/puzzle.py"));
        for mut program in [python, Command::new(&*RUST_MODEL)] {
            let run = program.arg("mirror").stdin(fs::File::open(&input).unwrap()).output();
            let answers = String::from_utf8(run.unwrap().stdout).unwrap();
            let said: HashMap<&Board, f64> = (boards.iter().zip(answers.lines()))
                .filter_map(|(board, answer)| Some((board, answer.parse().ok()?)))
                .collect();
            assert_eq!(said.len(), distances.len());
            for (board, &distance) in &distances {
                assert!(said[board] <= distance as f64);
                assert!(
                    mirror_neighbours(board).iter().all(|next| said[next] <= said[board] + 1.0)
                );
            }
        }
    }
}
