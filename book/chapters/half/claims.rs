//! What the lines of this chapter's proofs to build claim, and the key to their gap.
//!
//! Whether one board reaches another is found by search, and never from the theorems.

use std::collections::HashSet;

use puzzle_core::methods::{self, Plan};
use puzzle_core::{Board, Direction, Goal};

use course::answer::Answer;
use course::boards::{
    after, astray, board, every_board, is_odd, is_ordered, ordered, reached, swapped, undoing,
};
use course::counting::pairs;
use course::gap::Row;
use course::lines::small::{self, Move};
use course::lines::{Cases, Finding, Gauge};
use course::values::Values;
use course::wording::{counted, listed, spaced};

pub fn claims(out: &mut Values) {
    exactly_half(out);
    one_row(out);

    let rows = [(2, 2), (2, 3), (2, 4)].into_iter().flat_map(|(h, w)| {
        let (goal, cells) = (ordered(h, w), h * w);
        let mut boards = component(&goal);
        boards.retain(|board| board.blank() == goal.blank());
        (0..=cells - 3).map(move |k| {
            let count = boards.iter().filter(|it| it.tiles()[..k] == goal.tiles()[..k]).count();
            let case = format!("the size {h}×{w}, with N = {cells} and k = {k}");
            Row::value(&[cells as i64, k as i64], count as i64, case)
        })
    });
    out.answer("gap", Answer::formula(&["N", "k"], rows));
}

fn exactly_half(out: &mut Values) {
    const EXAMPLE: &str = "4 1 3/2 _ 5";
    let sizes = [(2, 2), (2, 3), (3, 2)].map(|(h, w)| ordered(h, w).size());
    let all = sizes.iter().flat_map(|&size| Goal::ALL.iter().map(move |goal| goal.board(size)));
    let goals = Cases { all: all.collect(), examples: vec![ordered(2, 3)] };
    let tasks = tasks(&goals.all, EXAMPLE, &ordered(2, 3));
    let alike = tasks.filter(Task::has_goals_parity);
    let boards = small::boards(small::has_a_block, &[EXAMPLE]);
    let proof = out.claims("half_build", &[Gauge::Parity]);

    proof.line("necessary", &tasks.filter(|t| t.reaches), Task::has_goals_parity, |t| {
        t.peeled().says(format!("B is {}, and so is every board on its way to G.", kind(&t.start)))
    });
    let is_an_ending = |t: &Task| [0, 2].contains(&astray(t.plan().end(), &t.goal).len());
    proof.line("endings", &tasks, is_an_ending, |t| {
        let ending = if *t.plan().end() == t.goal { "first" } else { "second" };
        t.peeled().says(format!("These moves peel B, and come to the {ending} ending."))
    });
    let with_a_swap = goals.flat_map(|goal| {
        let pairs = pairs(1..goal.size().cells() as u32).into_iter().rev();
        pairs.map(|pair| (swap(goal, pair), goal.clone())).collect()
    });
    proof.line(
        "barred",
        &with_a_swap,
        |(ending, goal)| component(ending).iter().all(|it| is_odd(it) != is_odd(goal)),
        |(ending, goal)| {
            let shown = Finding::board(ending, &[]).mark(astray(ending, goal)).beside("G", goal);
            shown.says(format!("G is {}, but this ending is {}.", kind(goal), kind(ending)))
        },
    );
    proof.line(
        "sufficient",
        &alike,
        |t| t.reaches,
        |t| {
            t.peeled()
                .says(format!("B and G are both {}, and the peeling ends on G.", kind(&t.goal)))
        },
    );
    proof.line(
        "flip",
        &boards,
        |b| is_odd(&f(b)) != is_odd(b),
        |b| show_f(b).says(format!("This board is {}, and f makes it {}.", kind(b), kind(&f(b)))),
    );
    proof.line("pairs", &goals, f_is_a_bijection, |goal| {
        let half = every_board(goal.size()).count() / 2;
        show_f(&board(EXAMPLE)).says(format!("These two make one of {half} such pairs."))
    });
    proof.line(
        "words",
        &goals,
        |goal| even_by_blank(goal).iter().all(|(n, all)| 2 * n == *all),
        |goal| {
            let (example, counts) = (board(EXAMPLE), even_by_blank(goal));
            let (even, all) = counts[example.blank()];
            let says =
                format!("With the blank here, {even} of the {all} words make an even board.");
            Finding::board(&example, &[]).says(says)
        },
    );
    let half_reach = |goal: &Board| 2 * component(goal).len() == every_board(goal.size()).count();
    proof.line("qed", &goals, half_reach, show_count);

    let any_size = small::boards(|b| is_ordered(b) && (3..=6).contains(&b.size().cells()), &[]);
    proof.line("count", &any_size, half_reach, show_count);
    let says = "Both boards are even, and no move changes that. Yet no tile can pass another.";
    let row = Finding::board(&board("2 3 1 _/"), &[]).beside("G", &ordered(1, 4));
    proof.picture("converse", row.says(says));
    proof.line(
        "spoils",
        &goals.flat_map(|goal| vec![(f(goal), goal.clone())]),
        |(start, goal)| !component(goal).contains(&f(start)),
        |(start, goal)| {
            let shown = Finding::board(start, &[]).mark([1, 2]).beside("G", goal);
            shown.says("Swapping tiles 1 and 2 of this board gives G itself.")
        },
    );
    proof.line(
        "ordered",
        &small::boards(is_ordered, &["1 2 3/4 5 _"]),
        |b| !is_odd(b),
        |b| Finding::board(b, &[]).says("Both terms of the sum are 0."),
    );
}

fn one_row(out: &mut Values) {
    const EXAMPLE: &str = "2 _ 3 1/";
    let is_row = |board: &Board| board.size().rows() == 1;
    let moves = small::moves(is_row, &[EXAMPLE]);
    let goals = small::boards(|b| is_row(b) && b.size().cells() <= 4, &[]);
    let tasks = tasks(&goals.all, EXAMPLE, &board("2 3 1 _/"));
    let same_word = tasks.filter(Task::has_goals_word);
    let proof = out.claims("half_row_build", &[Gauge::Word]);

    let is_beside = |m: &Move| m.before.blank().abs_diff(m.after.blank()) == 1;
    proof.line("beside", &moves, is_beside, |m| {
        m.shown().says(format!("Tile {} and the blank are next to each other.", m.tile()))
    });
    proof.line(
        "kept",
        &moves,
        |m| m.before.word() == m.after.word(),
        |m| m.shown().says(format!("The word is {} before and after.", spaced(m.after.word()))),
    );
    let show_words = |t: &Task| {
        t.walked().says(format!("B reaches G, and both have the word {}.", spaced(t.goal.word())))
    };
    proof.line("only", &tasks.filter(|t| t.reaches), Task::has_goals_word, show_words);
    let mut differing = tasks.filter(|t| !t.has_goals_word());
    differing.examples = vec![Task::new(board(EXAMPLE), &ordered(1, 4))];
    proof.line(
        "differ",
        &differing,
        |t| !t.reaches,
        |t| t.shown().says("The words differ, and no moves lead from B to G."),
    );
    proof.line(
        "walk",
        &tasks,
        |t| t.end_of_walk().blank() == t.goal.blank(),
        |t| t.walked().says(format!("After {} the board is C.", counted(t.walk().len(), "move"))),
    );
    proof.line(
        "arrives",
        &same_word,
        |t| t.end_of_walk() == t.goal,
        |t| {
            t.walked()
                .mark(t.goal.word())
                .says("When the blank arrives, every tile is where G has it.")
        },
    );
    proof.line("qed", &tasks, |t| t.reaches == t.has_goals_word(), show_words);

    let is_undone = |t: &Task| component(&t.start).contains(&t.goal);
    proof.line("undone", &tasks.filter(|t| t.reaches), is_undone, |t| {
        let back = Finding::board(&t.goal, &undoing(&t.walk())).beside("B", &t.start);
        back.says("These moves lead from G back to B.")
    });
    proof.line(
        "equal",
        &same_word,
        |t| t.start == t.goal,
        |t| t.shown().says("The words are the same, but the blanks are on different cells."),
    );
    proof.line(
        "parity",
        &tasks.filter(Task::has_goals_parity),
        |t| t.reaches,
        |t| {
            let (tiles, both) = (t.start.word(), kind(&t.goal));
            t.shown().says(format!("Both are {both}, but tiles {} keep that order.", listed(tiles)))
        },
    );
}

/// A board B with a goal G.
#[derive(Clone)]
struct Task {
    start: Board,
    goal: Board,
    reaches: bool,
}

/// Every board with each of the goals.
fn tasks(goals: &[Board], example: &str, its_goal: &Board) -> Cases<Task> {
    let with_goal = |goal: &Board| {
        let (reached, goal) = (component(goal), goal.clone());
        let boards = every_board(goal.size());
        boards.map(move |start| Task {
            reaches: reached.contains(&start),
            start,
            goal: goal.clone(),
        })
    };
    let all = goals.iter().flat_map(with_goal).collect();
    Cases { all, examples: vec![Task::new(board(example), its_goal)] }
}

impl Task {
    fn new(start: Board, goal: &Board) -> Task {
        Task { reaches: component(goal).contains(&start), start, goal: goal.clone() }
    }

    fn has_goals_parity(&self) -> bool {
        is_odd(&self.start) == is_odd(&self.goal)
    }

    fn has_goals_word(&self) -> bool {
        self.start.word() == self.goal.word()
    }

    fn plan(&self) -> Plan {
        methods::rows(&self.start, &self.goal).expect("the sizes match")
    }

    /// Along one row, to the cell where the goal has its blank.
    fn walk(&self) -> Vec<Direction> {
        let (from, to) = (self.start.blank(), self.goal.blank());
        vec![if from < to { Direction::Right } else { Direction::Left }; from.abs_diff(to)]
    }

    fn end_of_walk(&self) -> Board {
        after(&self.start, &self.walk()).expect("the walk stays in the row")
    }

    fn shown(&self) -> Finding {
        Finding::board(&self.start, &[]).beside("G", &self.goal)
    }

    fn peeled(&self) -> Finding {
        Finding::board(&self.start, self.plan().moves()).beside("G", &self.goal)
    }

    fn walked(&self) -> Finding {
        Finding::board(&self.start, &self.walk()).beside("G", &self.goal)
    }
}

pub fn component(start: &Board) -> HashSet<Board> {
    reached(vec![start.clone()], |board| board.neighbours().map(|(_, next)| next).collect())
}

fn swap(board: &Board, pair: (u32, u32)) -> Board {
    swapped(board, &[pair]).expect("it has both tiles")
}

/// The function that the lines call f.
fn f(board: &Board) -> Board {
    swap(board, (1, 2))
}

fn f_is_a_bijection(goal: &Board) -> bool {
    let (odd, even): (HashSet<_>, _) = every_board(goal.size()).partition(is_odd);
    even.len() == odd.len() && even.iter().map(f).collect::<HashSet<_>>() == odd
}

/// For each cell, how many boards with the blank there are even, and how many there are in all.
fn even_by_blank(goal: &Board) -> Vec<(usize, usize)> {
    let mut counts = vec![(0, 0); goal.size().cells()];
    for board in every_board(goal.size()) {
        counts[board.blank()].0 += usize::from(!is_odd(&board));
        counts[board.blank()].1 += 1;
    }
    counts
}

fn kind(board: &Board) -> &'static str {
    if is_odd(board) { "odd" } else { "even" }
}

fn show_f(board: &Board) -> Finding {
    Finding::board(board, &[]).mark([1, 2]).beside("After f", &f(board))
}

fn show_count(goal: &Board) -> Finding {
    let (boards, reached) = (Vec::from_iter(every_board(goal.size())), component(goal).len());
    let alike = boards.iter().filter(|board| is_odd(board) == is_odd(goal)).count();
    Finding::board(goal, &[]).says(format!(
        "Of the {} boards, {alike} have the parity of this goal, and {reached} reach it.",
        boards.len()
    ))
}
