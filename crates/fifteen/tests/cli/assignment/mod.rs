//! The assignment, judged and marked. These tests run Python and rustc, and are all heavy.

#[cfg(target_os = "linux")]
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod judging;
#[cfg(target_os = "linux")]
mod marking;
mod mirror;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name)
}

static RUST_MODEL: LazyLock<String> = LazyLock::new(|| compiled("model"));

/// The path of the model or the starter in Rust, freshly compiled.
fn compiled(kind: &str) -> String {
    let program = format!("{}/assignment-{kind}", env!("CARGO_TARGET_TMPDIR"));
    let source = file(&format!("assignment/{kind}/puzzle.rs"));
    let mut rustc = Command::new("rustc");
    assert!(
        rustc
            .args(["-O", "--edition=2024", "-o", &program])
            .arg(source)
            .status()
            .unwrap()
            .success()
    );
    program
}

/// A file of the assignment, with some of its text replaced.
fn edited(name: &str, changes: &[(&str, &str)]) -> String {
    let mut text = fs::read_to_string(file(&format!("assignment/{name}"))).unwrap();
    for (right, wrong) in changes {
        assert_eq!(text.matches(right).count(), 1, "{right}");
        text = text.replace(right, wrong);
    }
    text
}

const SOLUTION: &str = "return way_to[goal]";
const ESTIMATE: &str = "return manhattan(board) + 2 * aside";
/// A board is shut out as soon as it is queued.
const FIRST_MET: (&str, &str) =
    ("if g < fewest_to.get(child, g + 1):", "if child not in fewest_to:");
/// The heuristic becomes a table of every board's distance.
const WHOLE_TABLE: [(&str, &str); 2] = [
    (
        "    aside = 0\n",
        "    if not FAR:
        queue, FAR[goal_of(board)] = [goal_of(board)], 0
        for near in queue:
            for _, far in neighbours(near):
                if far not in FAR:
                    FAR[far] = FAR[near] + 1
                    queue.append(far)
    return FAR[board]
",
    ),
    ("PARTS: dict", "FAR = {}\nPARTS: dict"),
];
