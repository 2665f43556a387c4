//! `mark`, on what classes hand in. The names are placeholders.

use std::fs;
use std::io::{BufRead, BufReader};

use super::class::parity_only;
use super::{ESTIMATE, FIRST_MET, SOLUTION, WHOLE_TABLE, edited};
use crate::{Folder, Run, importers, send, utf16, zip};

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn a_messy_class_of_thirty_has_no_wrong_score_and_no_needless_flag() {
    let bytes = |text: &str| text.as_bytes().to_vec();
    let model = |changes: &[(&str, &str)]| bytes(&edited("model/puzzle.py", changes));
    let [starter, rust_starter, rust] =
        ["starter/puzzle.py", "starter/puzzle.rs", "model/puzzle.rs"]
            .map(|name| bytes(&edited(name, &[])));
    let parity = bytes(&parity_only(""));
    let with = |first: &str| bytes(&parity_only(first));
    // Each would lose its marks if it found the other's file.
    let caching = |who: &str| {
        with(&format!(
            "import os, pickle\ncache = os.path.join(os.path.dirname(__file__), 'pdb.pkl')\n\
             if not os.path.exists(cache): pickle.dump('{who}', open(cache, 'wb'))\n\
             assert pickle.load(open(cache, 'rb')) == '{who}'"
        ))
    };
    let from_notepad = utf16(&format!("\u{feff}{}", parity_only("# é").replace('\n', "\r\n")));
    let from_a_mac = zip(&[
        ("fifteen-starter/puzzle.py", &parity),
        ("fifteen-starter/puzzle.rs", &rust_starter),
        ("__MACOSX/fifteen-starter/._puzzle.py", &bytes("\0\u{5}")),
    ]);
    let project = zip(&[
        ("hw/Cargo.toml", &bytes("[package]")),
        ("hw/src/main.rs", &rust),
        ("hw/target/debug/build/other.rs", &bytes("fn main() {}")),
    ]);
    let pdf = bytes("%PDF-1.7");
    let cut_off = zip(&[("puzzle.py", &parity)])[..200].to_vec();
    let shut_out = model(&[FIRST_MET, (ESTIMATE, "return manhattan(board)")]);
    let backwards = model(&[(SOLUTION, "return way_to[goal][::-1]"), ("(g + h, h,", "(h, h,")]);
    let (importing, module) = (with("import my_tools"), bytes("X = 1"));
    let unit_test = bytes("import unittest");
    let threaded = with(
        "import asyncio, getpass, threading\nthreading.Thread().start(); asyncio.run(asyncio.sleep(0)); assert exit and getpass.getuser()",
    );
    let greedy =
        with("if sys.argv[1] == 'bfs':\n    heap = []\n    while True: heap.append(b'x' * 2**24)");
    let rivals = vec![("puzzle.py", parity.clone()), ("puzzle_final.py", model(&[]))];

    let students = [
        (vec![("puzzle.py", model(&[]))], "50", ""),
        (vec![("puzzle-2.rs", rust.clone()), ("report.pdf", pdf.clone())], "50", ""),
        (vec![("hw.zip", project)], "50", ""),
        (vec![("puzzle.py", shut_out)], "28", "shut out"),
        (vec![("puzzle.py", backwards)], "20", "reverse order"),
        (vec![("puzzle.py", caching("one"))], "10", ""),
        (vec![("puzzle.py", caching("two"))], "10", ""),
        (vec![("puzzle.py", parity.clone()), ("heapq.py", bytes("raise SystemExit(1)"))], "10", ""),
        (vec![("puzzle.py", with("import heapq; heapq.heapify([])"))], "10", ""),
        (vec![("puzzle.py", starter.clone()), ("puzzle (1).py", parity.clone())], "10", ""),
        (vec![("puzzle.py", parity.clone()), ("puzzle-1.py", parity.clone())], "10", ""),
        (vec![("Archive.ZIP", from_a_mac)], "10", ""),
        (vec![("PUZZLE.PY", parity.clone())], "10", ""),
        (vec![("puzzle.py.txt", from_notepad)], "10", ""),
        (vec![("puzzle-1.py", importing), ("my_tools-1.py", module)], "10", ""),
        (vec![("my work.py", parity.clone()), ("test_it.py", unit_test)], "10", "not test_it.py"),
        (vec![("puzzle.py", threaded)], "10", ""),
        (vec![("puzzle.py", greedy)], "10", "memory"),
        (vec![("puzzle.py", with("print('Enter a board:')"))], "0", "Prompts"),
        (vec![("puzzle.py", starter.clone()), ("puzzle.rs", rust_starter)], "0", "Your turn"),
        (vec![("puzzle.rs", bytes("fn main( {"))], "0", "does not compile"),
        (vec![("puzzle.py", with("def broken(:"))], "0", "SyntaxError"),
        (rivals, "?", "puzzle.py, puzzle_final.py"),
        (vec![("Puzzle.java", bytes("class Puzzle {}"))], "?", "Puzzle.java"),
        (vec![("puzzle.py", starter.clone()), ("puzzle.ipynb", bytes("{}"))], "?", "puzzle.ipynb"),
        (vec![("puzzle.pdf", pdf.clone())], "?", "no program"),
        (vec![("puzzle.zip", cut_off)], "?", "not a whole zip"),
        (vec![("puzzle.py", with("import numpy"))], "?", "numpy"),
        (vec![("puzzle.py", model(&WHOLE_TABLE))], "?", "table of the whole puzzle"),
        (vec![], "", "nothing handed in"),
    ];
    assert_eq!(students.len(), 30);

    let mut roster =
        "Student,ID,SIS Login ID,Section,Quiz (70),Puzzles (71)\nPoints Possible,,,,8,50\n"
            .to_owned();
    let (mut download, mut expected) = (Vec::new(), Vec::new());
    for (id, (files, score, note)) in (501..).zip(&students) {
        let family = format!("family{}", char::from(b'a' + (id % 26) as u8));
        roster += &format!("\"{family}, Given\",{id},user{id},S1,7,\n");
        let late = if id == 501 { "LATE_" } else { "" };
        for (number, (name, contents)) in (9000..).zip(files) {
            download.push((format!("{family}given_{late}{id}_{number}_{name}"), contents));
        }
        // Three of the last four have a namesake who handed something in.
        let name = match id {
            530 => String::new(),
            501..=503 | 527.. => format!("{family}given_{id}"),
            _ => format!("{family}given"),
        };
        expected.push((name, *score, *note));
    }
    let class = Folder::new();
    class.write("submissions.zip", zip(&download));
    class.write("roster.csv", &roster);
    let run = class.mark("submissions.zip", &["--roster", "roster.csv", "--column", "puzzles"]);
    run.says(0, &["[29/29]", "check 7 rows by hand", "1 student handed in nothing", "Quiz (70)"]);
    class.has_marks(
        &expected.iter().map(|(name, score, note)| (&**name, *score, *note)).collect::<Vec<_>>(),
    );

    let rows = class.rows();
    assert_eq!(rows[0]["notes"], "handed in late");
    assert!(run.err.contains(&format!("seed {}", rows[0]["seed"])));
    let parts = ["solvable", "bfs", "astar", "heuristic"].map(|part| &*rows[28][part]);
    assert_eq!(parts, ["10", "10", "20", ""]);
    let imported =
        importers::canvas(&fs::read(class.path("marks-gradebook.csv")).unwrap(), "71", 50.0);
    let scored =
        rows.iter().filter_map(|row| Some((row["ID"].clone(), row["score"].parse().ok()?)));
    assert_eq!(imported, scored.collect());
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn moodle_blackboard_and_plain_folders_give_a_row_for_each_student() {
    let (class, program) = (Folder::new(), parity_only(""));
    for name in [
        "Ana Núñez_11_assignsubmission_file/puzzle.py",
        "Bo Reed_12_assignsubmission_file_/puzzle.py/puzzle.py",
        "Cy Lee_13_assignsubmission_file_puzzle.py",
        "Homework 3_dmoss_attempt_2026-01-05-10-00-00_puzzle.py",
        "eve_adams.py",
        "20260006/src/solution.py",
        "a;=1+1.py",
        "gil_park_v2.py",
        "Homework 3_j_dmoss_attempt_2026-01-05-10-00-00_puzzle.py",
        "Lee Cy_14_assignsubmission_file/puzzle.py",
        "Hal Roy.py",
        "Hal Roy (1).py",
        "20260007_puzzle.py",
    ] {
        class.write(&format!("all/{name}"), &program);
    }
    for name in [
        "Ana Núñez_11_assignsubmission_onlinetext/onlinetext.html",
        "Homework 3_dmoss_attempt_2026-01-05-10-00-00.txt",
        "eve_adams_report.pdf",
        ".DS_Store",
        "puzzle.py/notes.txt",
    ] {
        class.write(&format!("all/{name}"), "words");
    }
    std::os::unix::fs::symlink("eve_adams.py", class.path("all/link.py")).unwrap();
    let names = [
        "Ana Nunez,1,a",
        "\"Reed, Bo\",2,b",
        "Cy Lee,3,c",
        "Di Moss,4,dmoss",
        "Eve Adams,5,e",
        "Fay Ito,20260006,f",
        "Gil Park,20260007,g",
        "Jo Moss,8,j_dmoss",
        "Lee Cy,9,l",
        "Hal Roy,10,h",
    ];
    class.write("all/class.csv", format!("name,id,username\n{}", names.join("\n")));

    class.mark("all", &["--roster", "all/class.csv", "--seed", "5"]).says(0, &["seed 5"]);
    class.has_marks(&[
        ("Ana Núñez", "10", ""),
        ("Bo Reed", "10", ""),
        ("Cy Lee", "10", ""),
        ("dmoss", "10", ""),
        ("eve_adams.py", "10", ""),
        ("20260006", "10", ""),
        ("j_dmoss", "10", ""),
        ("Lee Cy", "10", ""),
        ("Hal Roy (1).py", "10", ""),
        ("20260007_puzzle.py, gil_park_v2.py", "?", "several submissions"),
        ("a;'=1+1.py", "?", "earns 10, but is not one student on the roster"),
        ("link.py", "?", "only links"),
        ("puzzle.py", "?", "no program"),
    ]);
    class.mark("all", &[]).says(2, &["--force"]);
    class.write("marks.csv", "my own notes");
    class.mark("all", &["--force"]).says(2, &["holds other work"]);
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn a_zip_past_a_limit_or_a_machine_without_a_compiler_gives_no_score() {
    let (class, program) = (Folder::new(), parity_only(""));
    class.write("all/large.zip", zip(&[("puzzle.py", vec![b' '; 129 << 20])]));
    let many: Vec<_> = (0..2001).map(|number| (format!("{number}.py"), "")).collect();
    class.write("all/many.zip", zip(&many));
    class.write("all/deep.zip", (0..4).fold(Vec::new(), |inner, _| zip(&[("a.zip", inner)])));
    class.write("all/climbing.zip", zip(&[("../../puzzle.py", &program)]));
    class.write("all/rust.rs", edited("model/puzzle.rs", &[]));
    class.write("bin/rustc", "#!/bin/sh\necho 'error: no default toolchain' >&2; exit 1");
    let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    fs::set_permissions(class.path("bin/rustc"), runnable).unwrap();
    let path = format!("{}:/usr/bin", class.path("bin"));
    Run::of(class.command("all", &[]).env("PATH", path).output().unwrap()).says(0, &[]);
    class.has_marks(&[
        ("large.zip", "?", "128 MiB"),
        ("many.zip", "?", "2,000"),
        ("deep.zip", "?", "nested too deeply"),
        ("climbing.zip", "10", ""),
        ("rust.rs", "?", "no working Rust: error: no default toolchain"),
    ]);
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn a_run_that_is_stopped_or_killed_goes_on_with_its_seed_and_has_the_marks_to_itself() {
    for signal in ["-INT", "-KILL"] {
        let class = Folder::new();
        class.write("all/a.py", parity_only(""));
        class.write("all/b.py", parity_only(""));
        class.write("all/c.py", parity_only("import time; time.sleep(600)"));
        let mut first = class.command("all", &["--jobs=1"]).spawn().unwrap();
        let mut said = BufReader::new(first.stderr.take().unwrap()).lines();
        assert!(said.any(|line| line.unwrap().contains("[2/3]")));
        class.mark("all", &[]).says(2, &["another run is marking"]);
        send(signal, &first);
        assert_eq!(first.wait().unwrap().code(), (signal == "-INT").then_some(130));
        assert!(!class.has("marks.csv"));

        // The record of a.py is changed, to show that it is used.
        let progress = class.read("marks.csv.progress");
        let changed = progress.replace("[10,0,0,0]", "[5,0,0,0]") + "\n[\"half";
        // A file that names no parts is for the usual ones.
        let parts = r#","parts":["solvable","bfs","astar","heuristic"]"#;
        assert!(changed.contains(parts));
        class.write("marks.csv.progress", changed.replace(parts, ""));
        class.write("all/b.py", parity_only("# handed in again"));
        class.write("all/c.py", parity_only(""));
        class.mark("all", &[]).says(0, &["with 2 submissions marked"]);
        class.has_marks(&[("a.py", "5", ""), ("b.py", "10", ""), ("c.py", "10", "")]);
        assert!(progress.contains(&format!("\"seed\":{},", class.rows()[0]["seed"])));
        assert!(!class.has("marks.csv.progress"));
    }
}

#[test]
#[ignore = "heavy: `cargo xtask test assignment` runs it"]
fn the_instructor_chooses_the_parts_and_a_starter_without_one_is_flagged() {
    let class = Folder::new();
    let program = parity_only("");
    let (start, end) = (program.find("    \"layers\":").unwrap(), program.find("}\n\nif").unwrap());
    class.write("all/earlier.py", [&program[..start], &program[end..]].concat());
    class.write("all/model.rs", edited("model/puzzle.rs", &[]));
    for (options, out_of, earlier, headings) in [
        (&[][..], "50", "10", "of,solvable,bfs,astar,heuristic,seed"),
        (&["--parts=all"], "70", "?", "of,solvable,bfs,astar,heuristic,layers,mirror,seed"),
        (&["--parts=astar, solvable,astar"], "30", "10", "of,solvable,astar,seed"),
    ] {
        class.mark("all", &[options, &["--force"]].concat()).says(0, &[]);
        class.has_marks(&[("earlier.py", earlier, ""), ("model.rs", out_of, "")]);
        assert_eq!(class.rows()[0]["out of"], out_of);
        assert!(class.read("marks.csv").contains(headings));
    }
    class.mark("all", &["--parts=dfs"]).says(2, &["the parts are solvable, bfs"]);
}
