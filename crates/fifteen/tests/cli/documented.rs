//! What the README and docs/ show of the command line must keep working.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::{Folder, Run, zip};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const ROSTER: &str = "Student,ID,SIS Login ID,Section,Week 1,Sliding puzzles\n\
                      \"One, Ada\",1,ada@example.edu,S1,,\n";

/// Arguments, exit status and JSON keys, as the tables of docs/command-line.md give them.
const KEYS: [(&str, i32, &str); 14] = [
    ("check 1203 --certificate", 0, "rows cols tiles goal solvable inversions certificate"),
    ("check --batch 1223", 2, "line error"),
    ("solve 1203", 0, "rows cols solvable length tiles_moved optimal nodes"),
    ("solve 2130", 1, "length tiles_moved solvable_for certificate"),
    ("solve 1203 --method rows", 0, "stages"),
    ("solve 867254301 --method astar --weight 3", 0, "weight at_least"),
    ("solve 867254301 --method astar --max-nodes 9", 3, "at_least reason"),
    ("verify 1203 --moves R --shortest", 0, "legal solved length shortest fewest"),
    ("verify 1203 --moves L", 1, "first_illegal reason hint"),
    ("census 2x2", 0, "counts total mean"),
    ("scramble 3x3 --seed 1", 0, "rows cols tiles"),
    ("reduce --points '1,1 2,1'", 0, "rows cols tiles goal steiner_length bound scale tiles_moved"),
    ("reduce --cnf tests/fixtures/formula.cnf", 0, "pins limit satisfiable links"),
    ("judge solvable -- true", 1, "task passed score max_score tests"),
];

fn shell(line: &str, folder: &Path) -> Run {
    let bin = Path::new(env!("CARGO_BIN_EXE_fifteen")).parent().unwrap();
    let path = format!("{}:{}", bin.display(), env::var("PATH").unwrap());
    let mut bash = Command::new("bash");
    bash.args(["-o", "pipefail", "-c", line]).env("PATH", path).current_dir(folder);
    let cache = tempfile::tempdir().unwrap();
    Run::of(bash.env("FIFTEEN_CACHE_DIR", cache.path()).output().unwrap())
}

/// The commands in a page's code blocks, and in the README's table of them.
fn commands_in(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let mut code: Vec<_> = text.split("```").skip(1).step_by(2).flat_map(str::lines).collect();
    if page.ends_with("README.md") {
        let rows = text.lines().filter(|line| line.starts_with('|'));
        code.extend(rows.flat_map(|row| row.split('`').skip(1).step_by(2)));
    }
    code.into_iter().filter(|line| line.starts_with("fifteen ")).map(str::to_owned).collect()
}

#[test]
fn the_documented_commands_run() {
    let docs = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain([Path::new(ROOT).join("README.md")]);
    let mut count = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let folder = Folder::new();
        for (name, text) in [("class.csv", ROSTER), ("gradebook.csv", ROSTER), ("puzzle.py", "")] {
            folder.write(name, text);
        }
        folder.write("submissions.zip", zip(&[("ada@example.edu/puzzle.py", "")]));
        for line in commands_in(&page) {
            // Loyd's board cannot be solved, and our empty program passes no test.
            let status = i32::from(line.contains("13 15 14") || line.starts_with("fifteen judge"));
            let run = shell(&line, folder.0.path());
            // An older Linux cannot confine programs, and `mark` then refuses to run any.
            let status = if run.err.contains("Landlock") { 2 } else { status };
            assert_eq!(run.status, status, "{}: {line}\n{}{}", page.display(), run.out, run.err);
            // Some lines are alternatives, and none replaces the marks of another.
            fs::remove_file(folder.path("marks.csv")).ok();
            count += 1;
        }
    }
    assert!(count >= 10, "only {count} commands were found");
}

#[test]
fn the_documented_keys_and_statuses_are_kept() {
    for (arguments, status, keys) in KEYS {
        let line = format!("fifteen {}", arguments.replacen(' ', " --json ", 1));
        let run = shell(&line, Path::new(ROOT));
        assert_eq!(run.status, status, "{line}\n{}", run.err);
        for key in keys.split(' ') {
            assert!(run.object().get(key).is_some(), "{line} has lost {key}");
        }
    }
}
