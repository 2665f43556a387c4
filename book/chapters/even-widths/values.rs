use anyhow::{Result, ensure};
use puzzle_core::Direction::Up;
use puzzle_core::invariant::{self, Term, Trial, Worth};
use puzzle_core::permutation::Parity;
use puzzle_core::{BLANK, Board, Size};

use super::examples;
use super::scenes::{TermName, chessboard, repair_at_width_four, try_terms};
use crate::inversions::working;
use course::answer::Answer;
use course::boards::{after, board, ordered, steps_from_home, swapped};
use course::counting::subsets;
use course::game::{GoalName, reading};
use course::values::{Table, Values, text};

pub const GOALS: [(GoalName, &str); 3] = [
    (GoalName::Last, "Blank last"),
    (GoalName::First, "Blank first"),
    (GoalName::Spiral, "Spiral"),
];
pub const SAMPLE: &str = "5 1 7 3/9 2 11 4/13 6 _ 8/14 10 12 15";
pub const SUM_EXERCISE: &str = "1 2 4 8/5 _ 3 7/9 6 11 12/13 10 14 15";
pub const RECORD_EXERCISE: &str = "2 6 8 3/1 10 _ 4/5 15 7 11/9 13 14 12";

pub fn values(out: &mut Values) -> Result<()> {
    out.setting("workshop", repair_at_width_four()?);

    out.table("case_table", case_table()?);
    out.table("goal_table", goal_table()?);
    out.board_json("loyd_json", &swapped(&ordered(4, 4), &[(14, 15)])?);
    out.table("rules", rules()?);
    examples::values(out)?;
    super::claims::claims(out)?;
    super::checks::answers(out);
    sum(out)?;
    record(out)?;
    useful_sums(out);
    Ok(())
}

fn case_table() -> Result<Table> {
    let mut table = Table::new(["Change at width 4 in", "Move across", "Move up or down"]);
    for (term, name) in [
        (TermName::Inversions, "Inversions"),
        (TermName::WithBlank, "Inversions, blank counted as highest"),
        (TermName::RowsBelow, "Rows below the blank"),
        (TermName::Column, "Blank's column"),
    ] {
        let trial = try_terms(&[term], &ordered(4, 4))?;
        let changes = [trial.horizontal.total, trial.vertical.total];
        let [across, upright] = changes.map(|change| text(if change.odd { "odd" } else { "even" }));
        table.row([text(name), across, upright]);
    }
    Ok(table)
}

fn goal_table() -> Result<Table> {
    let mut table = Table::new(["Size"].into_iter().chain(GOALS.map(|(_, name)| name)));
    for side in 3..=6 {
        let size = Size::new(side, side)?;
        let mut row = vec![text(format!("${side} \\times {side}$"))];
        row.extend(GOALS.map(|(goal, _)| text(invariant::parity(&goal.board(size)))));
        table.row(row);
    }
    Ok(table)
}

/// Each usual statement of the rule, with the two numbers that it adds.
fn rule_terms(board: &Board) -> [(&'static str, u64, u64); 5] {
    let inversions = Term::Inversions.value(board);
    let below = Term::RowsBelow.value(board);
    let from_top = Term::RowFromTop.value(board);
    let with_blank = Term::InversionsWithBlank.value(board);
    let distance = steps_from_home(board, &Board::ordered(board.size()))[BLANK as usize] as u64;
    [
        ("Inversions + row from the bottom, from 0", inversions, below),
        ("Inversions + row from the bottom, from 1", inversions, below + 1),
        ("Inversions + row from the top, from 0", inversions, from_top - 1),
        ("Inversions + row from the top, from 1", inversions, from_top),
        (
            "Inversions with the blank as 16 + its taxicab distance from the corner",
            with_blank,
            distance,
        ),
    ]
}

/// Each rule must hold on the goal, and that tells us which parity it asks for.
fn rules() -> Result<Table> {
    let sample = board(SAMPLE);
    let goal = ordered(4, 4);
    ensure!(invariant::reaches(&sample, &goal), "the sample must be solvable");
    let mut table = Table::new(["The rule", "Must be", "Here"]);
    for ((name, a, b), (_, goal_a, goal_b)) in
        rule_terms(&sample).into_iter().zip(rule_terms(&goal))
    {
        let sum = format!("{a} + {b} = {}", a + b);
        table.row([text(name), text(Parity::of(goal_a + goal_b)), text(sum)]);
    }
    Ok(table)
}

fn sum(out: &mut Values) -> Result<()> {
    let asked = board(SUM_EXERCISE);
    let reading = reading(&asked);
    ensure!(reading.odd, "the solution calls this board odd");
    out.table("asked_working", working(&asked.word()));
    let sum =
        format!("${} + 3 \\cdot {} = {}$", reading.inversions, reading.rows_below, reading.sum);
    out.text("asked_sum", sum);
    let why = "Count the inversions without the blank, and add 3 for each row below it.";
    let answer = Answer::number(reading.sum, why)
        .mistake(reading.inversions, "That is the inversions alone.");
    out.answer("sum", answer);
    let why = "The ordered board is even. Is this sum?";
    out.answer("sum_verdict", Answer::yes_or_no(!reading.odd, why));
    Ok(())
}

fn record(out: &mut Values) -> Result<()> {
    let goal = ordered(4, 4);
    let distance = chessboard(&board(RECORD_EXERCISE), &[], &goal)?.blank_distance;
    out.number("record_distance", distance.value);
    let why = "Which colour is the blank on after 40 moves?";
    out.answer("record", Answer::yes_or_no(!distance.odd, why));

    let count = reading(&after(&goal, &[Up])?).inversions;
    out.number("every_count", count);
    let why = "Write out the word. Which tiles now come before 12?";
    out.answer("every", Answer::number(count, why));
    Ok(())
}

fn useful_sums(out: &mut Values) {
    let sums = subsets(Term::ALL.to_vec());
    let trials = sums.iter().flat_map(|sum| Trial::of(sum, &ordered(4, 4)));
    let count = trials.filter(|trial| trial.worth == Worth::Separating).count();
    let why = "A useful sum survives both kinds of move, and changes under a swap.";
    let answer = Answer::number(count, why)
        .mistake(2 * count, "That includes the invariants that are the same on every board.");
    out.answer("useful", answer);
}
