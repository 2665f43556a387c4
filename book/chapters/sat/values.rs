use std::collections::BTreeSet;

use anyhow::{Context, Result};
use course::answer::Answer;
use course::values::{Table, Values, text};
use course::wording::listed;
use puzzle_core::reduction::{
    Formula, Literal, OrderedReduction, Point, Points, Reduction, Switchboard, steiner_tree,
};

use super::arrows::Arrows;
use super::checks::UNSATISFIABLE_PAIRS;
use super::switchboard::switchboard_setting;
use crate::hardness::OPENING_PINS;

pub const SMALL_FORMULA: &str = "(x or y) and (not x)";
pub const CONTRADICTION: &str = "(x) and (not x)";
const DINNER: &str = "(x or y) and (not x or y) and (not y or z) and (not x or not z)";
const EXERCISE_FORMULA: &str = "(x or y) and (not x or z) and (not y or not z)";

pub fn values(out: &mut Values) -> Result<()> {
    out.setting("switchboard", switchboard_setting()?);
    out.text("small_formula", SMALL_FORMULA);
    out.text("contradiction", CONTRADICTION);
    dinner(out)?;
    four_terminals(out)?;
    sizes(out)?;
    exercises(out)
}

/// The points of a shortest Steiner tree that are not terminals.
pub fn steiner_points(terminals: &Points) -> BTreeSet<Point> {
    let tree = steiner_tree(terminals);
    let ends = tree.links().flat_map(|(a, b)| [a, b]);
    ends.filter(|end| !terminals.as_slice().contains(end)).collect()
}

fn assignments_of_three() -> impl Iterator<Item = [bool; 3]> {
    (0..8).map(|bits| [2, 1, 0].map(|place| bits >> place & 1 == 1))
}

fn dinner(out: &mut Values) -> Result<()> {
    let formula: Formula = DINNER.parse()?;
    out.text("dinner", &formula);
    let mut table = Table::new(["$x$", "$y$", "$z$", "False clauses"]);
    for values in assignments_of_three() {
        let is_false = |clause: &[Literal]| !clause.iter().any(|literal| literal.holds(&values));
        let numbered = (1..).zip(formula.clauses());
        let failed: Vec<usize> =
            numbered.filter(|(_, clause)| is_false(clause)).map(|(number, _)| number).collect();
        let verdict = if failed.is_empty() { "**none**".to_owned() } else { listed(failed) };
        table.row(values.map(text).into_iter().chain([text(verdict)]));
    }
    out.table("truth_table", table);
    let values = formula.solve().context("the dinner is impossible")?;
    let guests = ["Xia", "Yusuf", "Zoe"].into_iter().zip(values).filter(|guest| guest.1);
    out.text("guests", listed(guests.map(|guest| guest.0)));
    Ok(())
}

fn four_terminals(out: &mut Values) -> Result<()> {
    let terminals: Points = OPENING_PINS.parse()?;
    let (added, best) = (steiner_points(&terminals).len(), steiner_tree(&terminals).length());
    out.number("steiner_points", added);
    out.number("all_points", terminals.count() + added);
    out.number("best", best);

    let ordered = OrderedReduction::new(&terminals)?;
    let cornered = ordered.uncropped().points();
    let down = cornered.as_slice()[1].y - 1;
    out.number("corner_down", down);
    out.number("corner_along", ordered.lead() - down);
    out.number("cornered_best", steiner_tree(cornered).length());
    Ok(())
}

fn sizes(out: &mut Values) -> Result<()> {
    let board = Switchboard::new(&SMALL_FORMULA.parse()?);
    let (terminals, corner) = (board.pins().len(), board.pins().last().context("no terminals")?);
    out.number("small_terminals", terminals);
    out.number("small_switches", board.switches());
    out.number("small_limit", board.limit());
    out.number("small_width", corner.x);
    out.number("small_height", corner.y);
    let scale_for_one = Reduction::new(&"1,1".parse()?)?.scale();
    out.number("composed_side", scale_for_one * terminals * corner.x.max(corner.y) + 1);
    Ok(())
}

fn exercises(out: &mut Values) -> Result<()> {
    let formula: Formula = EXERCISE_FORMULA.parse()?;
    let ways = assignments_of_three().filter(|values| formula.holds(values)).count();
    out.text("exercise_formula", &formula);
    out.number("exercise_ways", ways);
    out.answer("sat", Answer::number(ways, "Every clause needs at least one true literal."));

    let switches = Switchboard::new(&formula).switches();
    out.number("exercise_switches", switches);
    let answer = Answer::number(switches, "Count the rows and the columns, and then the switches.")
        .mistake(
            switches / 2,
            "A variable has two rows, and a row has two switches for each column.",
        );
    out.answer("switches", answer);

    let clause: Formula = "x or y".parse()?;
    let ways = Arrows::all(&clause).filter(|arrows| arrows.broken_rule(&clause).is_none()).count();
    out.number("exercise_arrows", ways);
    let why =
        "Rule 1 lets both rows of a variable point left, and rule 2 lets both columns point down.";
    out.answer("arrows", Answer::number(ways, why));
    out.answer("pairs", Answer::example(UNSATISFIABLE_PAIRS, "(x or not y) and (y or z)"));
    Ok(())
}
