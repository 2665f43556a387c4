//! Proves that in a kernel each of a beginner's accidents gets a plain message, and that a verdict
//! follows the code.

use std::path::Path;

use anyhow::{Result, ensure};
use course_formats::notebook::{Cell, Notebook};

use super::execute::{execute, executor};

const USES_IT: &str = "(pick!(turns, my_rank)(&Board::ordered(Size::EIGHT)), turns.credit())";

pub fn are_explained(census_lab: &Path) -> Result<()> {
    let lab = Notebook::read(census_lab)?;
    let set_up = lab.cells.iter().find(|cell| cell.is_code()).map(Cell::source).unwrap_or_default();
    let turn = |body: &str| format!("fn my_rank(b: &Board) -> u64 {{\n{body}\n}}\ncheck!(my_rank)");
    let right = turn("for _ in 0..9999 { println!(\"here\") }\nlibrary::my_rank(b)");
    let steps = [
        (set_up.clone(), "set up"),
        (turn("nonsense"), "cannot find value"),
        (USES_IT.into(), "the library's my_rank"),
        (right, "here\n\n(The rest is not shown.)"),
        (turn("library::my_rank(b)"), "lab-right"),
        (set_up, "set up"),
        ("summary!(turns, search, my_rank)".into(), "passed: 1 of 4"),
        (turn("nonsense"), "cannot find value"),
        (USES_IT.into(), "the library's my_rank"),
        (turn("b.tiles()[99] as u64"), "panicked at line 2 of this cell"),
        (turn("loop { println!(\"again\") }"), "no answer after 4 s"),
        ("loop { println!(\"again\") }".into(), "printed more than 1,000 lines"),
        ("for _ in 0..400 { vec![1_u8; 1 << 23].leak(); }\nloop {}".into(), "1 GiB of memory"),
        (turn("std::hint::black_box(my_rank(b)) + 1"), "recursion that never ends"),
        (turn("library::my_rank(b)"), "lab-right"),
    ];
    let executed = execute(&lab.with_code(steps.iter().map(|(code, _)| code)), executor()?)?;
    for ((code, expected), cell) in steps.iter().zip(&executed.cells) {
        let shown = cell.stream("stdout") + &cell.errors() + &cell.result().unwrap_or_default().1;
        ensure!(shown.contains(expected), "expected {expected:?} from\n{code}\nbut got\n{shown}");
    }
    Ok(())
}
