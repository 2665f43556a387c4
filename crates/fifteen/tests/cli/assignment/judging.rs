//! The assignment's models, its starters, and the model with each usual mistake planted in it.

use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};

use super::{ESTIMATE, FIRST_MET, RUST_MODEL, SOLUTION, WHOLE_TABLE, compiled, edited, file};
use crate::{EIGHT, fifteen};
use brute::board;

const PARTS: [(&str, &[&str]); 6] = [
    ("solvable", &["solvable"]),
    ("bfs", &["solve", "--tier=2"]),
    ("astar", &["solve", "--tier=4"]),
    ("heuristic", &["heuristic"]),
    ("layers", &["layers"]),
    ("mirror", &["mirror"]),
];

fn judge(part: &str, program: &[&str]) -> Value {
    let task = PARTS.iter().find(|(name, _)| *name == part).unwrap().1;
    let run = fifteen(&[&["judge", "--json"], task, &["--"], program, &[part]].concat());
    let report = run.object();
    assert_eq!(run.status, i32::from(report["passed"] == false));
    report
}

/// The verdict is also left in `FIFTEEN_VERDICTS`, for the page's tests to compare with their own.
fn judge_python(part: &str, code: &str) -> Value {
    let report = judge(part, &["python3", "-c", code]);
    if let Some(folder) = env::var_os("FIFTEEN_VERDICTS") {
        let file = tempfile::Builder::new().prefix(part).tempfile_in(folder).unwrap();
        let verdict = json!({ "part": part, "code": code, "report": report });
        fs::write(file.keep().unwrap().1, verdict.to_string()).unwrap();
    }
    report
}

/// The model in Python, with some of its text replaced.
fn planted(part: &str, changes: &[(&str, &str)]) -> Value {
    judge_python(part, &edited("model/puzzle.py", changes))
}

fn first_failure(report: &Value) -> &Value {
    report["tests"].as_array().unwrap().iter().find(|test| test["passed"] == false).unwrap()
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn the_models_get_the_handouts_marks_and_the_starters_none() {
    let handout = fs::read_to_string(file("book/pages/assignment.md")).unwrap();
    for (kind, rust) in [("model", &*RUST_MODEL), ("starter", &compiled("starter"))] {
        let python = file(&format!("assignment/{kind}/puzzle.py"));
        let examples =
            Command::new("python3").args(["-Bm", "doctest"]).arg(&python).output().unwrap();
        assert_eq!(examples.status.success(), kind == "model");
        let code = fs::read_to_string(python).unwrap();
        for (part, _) in PARTS {
            for report in [judge_python(part, &code), judge(part, &[rust])] {
                assert!(handout.contains(&format!("| `{part}` | {} |", report["max_score"])));
                let expected = if kind == "model" { report["max_score"].clone() } else { 0.into() };
                assert_eq!(report["score"], expected, "{report:#}");
            }
        }
    }
}

const WORD: &str = "for tile in board.tiles if tile != 0]";
const ROW_TERM: &str = "(board.cols - 1) * rows_below";
const MIRROR_ESTIMATE: &str = "(manhattan(board) - steps_of_tile_1) / 2";
const WITH_BLANK: (&str, &str) = ("if tile != 0:\n", "if True:\n");
/// Linear conflict becomes 2 for each reversed pair, on a square of any size.
const PAIRS: (&str, &str) = (
    "def astar(",
    "def pairs(board):
    side = board.cols
    places = [(divmod(at, side), divmod(tile - 1, side)) for at, tile in enumerate(board.tiles) if tile]
    return manhattan(board) + 2 * sum(
        x > y and any(a[k] == b[k] == x[k] == y[k] for k in (0, 1))
        for (a, x), (b, y) in combinations(places, 2)
    )


def astar(",
);

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn each_usual_mistake_is_caught_and_named() {
    let opposite = "way_to[goal].translate(str.maketrans('UDLR', 'DURL'))";
    let (tile_letters, undone) = (format!("return {opposite}"), format!("return {opposite}[::-1]"));
    let manhattan = (ESTIMATE, "return manhattan(board)");
    let blank_last = ("divmod(tile - 1,", "divmod((tile - 1) % 9,");
    let homes_from_0 = ("divmod(tile - 1,", "divmod(tile,");
    let blank_first = ("(*range(1, len(board.tiles)), 0)", "tuple(range(9))");
    let misplaced_from_0 = "return sum(0 != t != at for at, t in enumerate(board.tiles))";
    let truth_value = ("\"yes\" if is_solvable(board) else \"no\"", "is_solvable(board)");
    let fractions = ("divmod(cell, board.cols)", "cell / 3, cell % 3");
    for (part, mistake, changes) in [
        ("solvable", "blank-counted", &[(WORD, "for tile in board.tiles]")][..]),
        ("solvable", "row-left-out", &[(ROW_TERM, "0")]),
        ("solvable", "row-miscounted", &[("board.rows - 1 - board", "board")]),
        ("solvable", "wrong-widths", &[(ROW_TERM, "rows_below")]),
        ("solvable", "reversed", &[("% 2 == 0", "% 2 == 1")]),
        ("bfs", "tile-letters", &[(SOLUTION, &tile_letters)]),
        ("bfs", "backwards", &[(SOLUTION, "return way_to[goal][::-1]")]),
        ("bfs", "from-the-goal", &[(SOLUTION, &undone)]),
        ("bfs", "move-missing", &[(SOLUTION, "return way_to[goal][:-1]")]),
        ("astar", "not-shortest", &[("(g + h, h,", "(g + 3 * h, h,")]),
        ("heuristic", "blank-counted", &[manhattan, WITH_BLANK]),
        ("heuristic", "blank-counted", &[WITH_BLANK, blank_last]),
        ("heuristic", "other-goal", &[manhattan, homes_from_0]),
        ("solvable", "squares-only", &[(ROW_TERM, "(round(len(word) ** 0.5) - 1) * rows_below")]),
        ("solvable", "answer-form", &[truth_value]),
        ("bfs", "answer-form", &[(SOLUTION, "return list(way_to[goal])")]),
        ("bfs", "answer-form", &[(SOLUTION, "return way_to[goal].replace('D', 'Down')")]),
        ("astar", "other-goal", &[blank_first, homes_from_0]),
        ("heuristic", "conflict-pairs", &[PAIRS, (ESTIMATE, "return pairs(board)")]),
        ("heuristic", "other-goal", &[(ESTIMATE, misplaced_from_0)]),
        ("heuristic", "true-division", &[manhattan, fractions]),
        ("heuristic", "whole-table", &WHOLE_TABLE),
        ("layers", "start-left-out", &[("{start}, [1]", "{start}, []")]),
        ("layers", "running-totals", &[("len(layer)", "len(seen)")]),
        ("layers", "counted-twice", &[("} - seen", "}")]),
        ("mirror", "ordinary-moves", &[(MIRROR_ESTIMATE, "manhattan(board)")]),
    ] {
        let report = planted(part, changes);
        let failure = first_failure(&report);
        assert_eq!(failure["mistake"], mistake, "{report:#}");
        assert!(!failure["output"].as_str().unwrap().contains("Prompts"), "{report:#}");
    }
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn the_advice_fits_a_greedy_search_and_a_slow_one() {
    let greedy = planted("astar", &[("(g + h, h,", "(h, h,")]);
    assert!(first_failure(&greedy)["output"].as_str().unwrap().contains("plus h, and not h alone"));
    let reversed = edited("model/puzzle.py", &[("(g + h, h,", "(-g - h, h,")]);
    let run =
        fifteen(&["judge", "solve", "--time-limit=1", "--", "python3", "-c", &reversed, "astar"]);
    run.says(1, &["stopped after 1 second", "open list searched", "its worst board first"]);
    assert!(!run.out.contains("flush"));
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn a_search_that_is_seldom_wrong_fails_at_every_seed_with_one_score() {
    let by_pairs = ("h = manhattan(child)", "h = pairs(child)");
    let ties_by_board =
        ("(g + h, h, moves + letter, child)", "(g + h, child, moves + letter, child)");
    for changes in [&[FIRST_MET][..], &[FIRST_MET, ties_by_board], &[PAIRS, by_pairs]] {
        let program = ["--", "python3", "-c", &edited("model/puzzle.py", changes), "astar"];
        let report = |seed: &&str| {
            fifteen(&[&["judge", "solve", "--json", "--seed", seed][..], &program].concat())
                .object()
        };
        let reports: Vec<Value> = ["6", "9", "12"].iter().map(report).collect();
        for report in reports.iter().chain([&planted("astar", changes)]) {
            assert_eq!(first_failure(report)["mistake"], "not-shortest", "{report:#}");
            assert_eq!(report["score"], reports[0]["score"]);
        }
    }
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn the_board_that_is_drawn_is_a_smallest_one() {
    let distance_shown =
        |report: &Value| EIGHT[&board(first_failure(report)["board"].as_str().unwrap())];
    let wrong_at_seven = "way = way_to[goal]\n    \
                          return way + 'UD' if len(way) > 9 or start.tiles == ODD_ONE else way";
    let odd_one =
        EIGHT.iter().filter(|&(_, &distance)| distance == 7).map(|(board, _)| board).min().unwrap();
    let wrong = wrong_at_seven.replace("ODD_ONE", &format!("tuple({:?})", odd_one.tiles()));
    assert_eq!(distance_shown(&planted("bfs", &[(SOLUTION, &wrong)])), 7);
    let doubled = planted("heuristic", &[(ESTIMATE, "return 2 * manhattan(board)")]);
    assert_eq!(distance_shown(&doubled), 1);
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn any_sound_heuristic_passes_and_strength_earns_marks() {
    let quick = ("for line in range(3):", "for line in []:");
    for (estimate, passes, score) in [
        ("0", true, 4),
        ("manhattan(board) * 0.9", true, 6),
        ("manhattan(board)", true, 8),
        ("manhattan(board) if board.tiles.index(0) % 2 else 0", false, 2),
    ] {
        let report = planted("heuristic", &[quick, (ESTIMATE, &format!("return {estimate}"))]);
        assert!(report["passed"] == passes && report["score"] == score, "{estimate}: {report:#}");
    }
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn other_ways_to_break_ties_pass_and_so_does_printing() {
    let other_order = ("    return found\n\n\ndef is_", "    return found[::-1]\n\n\ndef is_");
    let printing = (SOLUTION, "print(start)\n    return way_to[goal]");
    let other_ties = ("(g + h, h,", "(g + h, hash(child),");
    assert_eq!(planted("bfs", &[other_order, printing])["passed"], true);
    assert_eq!(planted("astar", &[other_ties])["passed"], true);
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn the_mirror_puzzle_needs_each_invariant_and_a_sound_estimate() {
    for (change, scores) in [
        (("are_opposite and ", ""), [0, 3, 5]),
        ((" and parity(homes) == 0", ""), [2, 0, 5]),
        ((" and parity(pairs) == colour", ""), [2, 0, 5]),
        (("== colour", "== 0"), [0, 0, 0]),
        ((MIRROR_ESTIMATE, "0"), [2, 3, 0]),
        ((MIRROR_ESTIMATE, "manhattan(board) / 2"), [2, 3, 0]),
        ((MIRROR_ESTIMATE, "manhattan(board) // 3"), [2, 3, 3]),
    ] {
        let report = planted("mirror", &[change]);
        assert_eq!(
            [0, 1, 2].map(|test| report["tests"][test]["score"].clone()),
            scores,
            "{report:#}"
        );
    }
}
