//! The problems of edition `W1`. Where no goal is given, it is the board in order.

use puzzle_core::invariant::{self, Reading};
use puzzle_core::scramble::Scrambler;
use puzzle_core::{Board, permutation};

use super::parts::{EIGHT, FIVE, first, joined, manhattan, picture, row, shortest, steps};
use super::problem::{Answer, Problem};

pub fn inversions(board: &Board) -> Problem {
    let question =
        "Read the tiles row by row, leaving out the blank. How many inversions are there?";
    let count = permutation::inversions(&board.word());
    let working = format!(
        "{}<p>Under each tile is the number of smaller tiles after it. They add up to {count}.</p>",
        inversion_table(board)
    );
    problem(question, picture(board).svg(), Answer::Number(count), working)
}

pub fn fewest_swaps(list: &[u32]) -> Problem {
    let question =
        "A swap exchanges any two entries. What is the least number of swaps that sorts this list?";
    let figure = format!("<p class=\"list\">{}</p>", joined(list, " "));
    let cycles = permutation::cycles(list);
    let written = joined(cycles.iter().map(|cycle| format!("({})", joined(cycle, "&nbsp;"))), " ");
    let (count, entries) = (cycles.len(), list.len());
    let swaps = entries - count;
    let working = format!(
        "<p>The cycles are {written}: {count} in all. The sorted list has {entries}. A swap adds \
         at most one cycle, and sending an entry home always adds one, so it takes {entries} − \
         {count} = {swaps}.</p>"
    );
    problem(question, figure, Answer::Number(swaps as u64), working)
}

pub fn reaches(board: &Board, goal: &Board) -> Problem {
    let question = "Can sliding turn board A into board B? Give your reason.";
    let figure = picture(board).label("A").svg() + &picture(goal).label("B").svg();
    let (a, b) = (Reading::of(board), Reading::of(goal));
    let [sum_a, sum_b] = [board, goal].map(|board| joined(smaller_after(board), " + "));
    let working = format!(
        "<p>A has {sum_a} = {} inversions, and B has {sum_b} = {}. The width is odd, so A reaches \
         B exactly when the two counts have the same parity. Here they are {} and {}.</p>",
        a.inversions, b.inversions, a.parity, b.parity
    );
    problem(question, figure, Answer::YesOrNo(invariant::reaches(board, goal)), working)
}

pub fn solvable(board: &Board) -> Problem {
    let answer = Answer::YesOrNo(invariant::reaches(board, &Board::ordered(board.size())));
    let Reading { inversions, rows_below, parity, .. } = Reading::of(board);
    let working = format!(
        "{}<p>The width is even, so add the rows below the blank to the inversions: {inversions} + \
         {rows_below} is {parity}. The board can be solved exactly when this sum is even, as the \
         goal’s is.</p>",
        inversion_table(board)
    );
    problem("Can this board be solved? Give your reason.", picture(board).svg(), answer, working)
}

pub fn any_solution(deck: &mut Scrambler) -> Problem {
    let suits = |board: &Board| matches!(FIVE.distance(board), Some(11..=16));
    let board = first(|| deck.reachable(FIVE.goal()), suits);
    let (figure, shortest) = (picture(&board).svg(), shortest(&FIVE, &board));
    let working = format!(
        "<p>The solution below has {} moves, which is the fewest. Any legal moves that end at the \
         goal are right.</p>",
        shortest.len()
    );
    let answer = Answer::Moves { board, shortest, must_be_shortest: false };
    problem("Solve this board, in any number of moves.", figure, answer, working)
}

pub fn shortest_solution(deck: &mut Scrambler) -> Problem {
    let question = "Solve this board in as few moves as possible. Why will no fewer do?";
    // Every move of this one takes a tile nearer home, which proves it shortest.
    let board = first(|| deck.walk(EIGHT.goal(), 10), |board| manhattan(board) == 10);
    let (figure, shortest) = (picture(&board).svg(), shortest(&EIGHT, &board));
    let working = format!(
        "{}<p>The tiles are 10 steps from home in all, and a move takes one tile one step. So no \
         solution is shorter than the one below, and any of 10 moves is right.</p>",
        distance_table(&board)
    );
    problem(question, figure, Answer::Moves { board, shortest, must_be_shortest: true }, working)
}

pub fn manhattan_distance(board: &Board) -> Problem {
    let question = "What is this board’s Manhattan distance from the goal?";
    let sum = manhattan(board);
    let working = format!(
        "{}<p>Under each tile are its rows plus columns from home. They add up to {sum}. The blank \
         is not counted.</p>",
        distance_table(board)
    );
    problem(question, picture(board).svg(), Answer::Number(sum as u64), working)
}

pub fn rounds(deck: &mut Scrambler) -> Problem {
    let board = &deck.reachable(EIGHT.goal());
    let distance = shortest(&EIGHT, board).len();
    let question = format!(
        "This board’s shortest solution has {distance} moves. With Manhattan distance, how many \
         rounds does IDA* run, counting the last?"
    );
    let bounds: Vec<usize> = (manhattan(board)..=distance).step_by(2).collect();
    let working = format!(
        "{}<p>The first bound is the Manhattan distance. A move changes <i>g</i> + <i>h</i> by 0 \
         or 2, so each bound is 2 more than the last: {}.</p>",
        distance_table(board),
        joined(&bounds, ", ")
    );
    problem(&question, picture(board).svg(), Answer::Number(bounds.len() as u64), working)
}

fn problem(question: &str, figure: String, answer: Answer, working: String) -> Problem {
    Problem { question: question.to_owned(), figure, answer, working, scheme: None }
}

fn smaller_after(board: &Board) -> Vec<usize> {
    let (word, pairs) = (board.word(), permutation::inversion_pairs(&board.word()));
    word.iter().map(|&tile| pairs.iter().filter(|(larger, _)| *larger == tile).count()).collect()
}

fn inversion_table(board: &Board) -> String {
    table(board, "smaller after", smaller_after(board))
}

fn distance_table(board: &Board) -> String {
    table(board, "from home", board.word().into_iter().map(|tile| steps(board, tile)).collect())
}

fn table(board: &Board, name: &str, numbers: Vec<usize>) -> String {
    format!("<table>{}{}</table>", row("tile", board.word()), row(name, numbers))
}
