//! The judge, against programs that misbehave. `assignment.rs` has the ones that are merely wrong.
#![cfg(unix)]

use std::process::Command;
use std::time::Duration;

use serde_json::Value;

use super::{Folder, Run, command, fifteen};

/// Right answers to `solvable`, which `sed` holds back until its input ends.
const RIGHT: &str = r#""$0" check --batch --json | sed 's/.*"solvable":true.*/yes/; s/^{.*/no/'"#;

fn judge(script: &str, options: &[&str]) -> Run {
    let program = ["--", "sh", "-c", script, env!("CARGO_BIN_EXE_fifteen")];
    fifteen(&[&["judge", "solvable"], options, &program].concat())
}

#[test]
fn right_answers_pass_however_they_arrive() {
    for script in [
        RIGHT.to_owned(),
        format!("{RIGHT} | tr a-z A-Z | awk '{{ printf \"%s \\r\\n\", $0 }}'; echo"),
        format!("printf %s \"$({RIGHT})\""),
        format!("yes 'a note' | head -c 3000000 >&2; {RIGHT}; exit 3"),
        format!("{RIGHT}; sleep 60"),
    ] {
        judge(&script, &[]).says(0, &["Passed: 10 of 10"]);
    }
}

#[test]
fn misbehaviour_fails_with_a_plain_message() {
    for (script, said) in [
        ("true", "ended after answering 0 of"),
        ("printf '\\033[2Jbroken' >&2; exit 7", "crashed on this board (exit status: 7)"),
        ("yes", "Line 1 was \"y\". An answer is yes or no."),
        ("yes no", "lines it printed \"no\""),
        ("cat /dev/zero", "more than a megabyte"),
        ("printf '\\377\\033[2J\\n'", "Line 1 was"),
        (&format!("{RIGHT}; echo Done"), "it printed \"Done\""),
        ("sed 's/.*/yes/'", "Expected no, but it said yes"),
    ] {
        let run = judge(script, &[]);
        run.says(1, &[said, "Failed: 0 of 10"]);
        assert!(!run.out.contains('\x1b'), "{script}");
    }
    for script in ["sleep 60", "yes >&2"] {
        judge(script, &["--time-limit=0.3"]).says(1, &["stopped after 0.3 seconds", "Not tried"]);
    }
    fifteen(&["judge", "solve", "--", "./no such program"]).says(2, &["cannot start"]);
}

#[test]
fn a_crash_that_loses_its_output_is_traced_to_its_board() {
    let script = "all=$(cat); echo \"$all\" | grep -qx '3 0/2 1' && kill -9 $$; echo \"$all\" | ";
    let report = judge(&format!("{script}{RIGHT}"), &["--json"]).object();
    assert_eq!(report["tests"][0]["board"], "3 0/2 1");
    assert_eq!([&report["score"], &report["max_score"]], [5, 10]);
}

fn has_ended(id: &str) -> bool {
    (0..200).any(|_| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        let has_ended = state.trim_ascii().first().is_none_or(|&letter| letter == b'Z');
        std::thread::sleep(Duration::from_millis(if has_ended { 0 } else { 50 }));
        has_ended
    })
}

#[test]
fn what_the_program_started_ends_with_it_and_when_the_judge_is_interrupted() {
    let folder = Folder::new();
    let start = format!("sleep 60 & echo $! >>'{}'", folder.path("ids"));
    judge(&format!("{start}; {RIGHT}"), &[]).says(0, &[]);
    judge(&format!("{start}; wait"), &["--time-limit=1"]).says(1, &[]);
    let script = format!("{start}; kill -TERM $PPID; wait");
    let interrupted = command(&["judge", "solve", "--", "sh", "-c", &script]).output().unwrap();
    assert_eq!(interrupted.status.code(), Some(130));
    let ids = folder.read("ids");
    assert!(ids.lines().count() == 4 && ids.lines().all(has_ended), "{ids}");
}

#[test]
fn a_seed_decides_the_boards_and_the_programs_arguments_are_its_own() {
    let asked = |seed: &str| {
        let program = ["--", "sh", "-c", "{ echo \"[$0]\"; tail -n 8; } >&2", "-1"];
        fifteen(&[&["judge", "solve", "--seed", seed], &program[..]].concat()).out
    };
    let first = asked("1");
    assert!(first.contains("[-1]") && first == asked("1") && first != asked("2"));
}

#[test]
fn gradescope_gets_the_scores_and_the_programs_words_as_text() {
    let folder = Folder::new();
    judge("echo '<b>'", &["--gradescope", &folder.path("results.json")]).says(1, &[]);
    let results: Value = serde_json::from_str(&folder.read("results.json")).unwrap();
    let test = &results["tests"][0];
    assert!(results["score"] == 0 && test["max_score"] == 5 && test["status"] == "failed");
    assert!(test["output"].as_str().unwrap().contains("<b>") && test["output_format"] == "text");
}

#[test]
fn results_for_gradescope_replace_only_earlier_results() {
    let folder = Folder::new();
    let run = |old: &str| judge("true", &["--gradescope", &folder.write("puzzle.py", old)]);
    run("{\"score\": 3}").says(1, &[]);
    run("print()").says(2, &["not a results.json"]);
    assert_eq!(folder.read("puzzle.py"), "print()");
}
