//! No file that holds someone's work is replaced, and none is left half written.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::sheets::{ANSWERS, CODE, HEADINGS, codes, worksheet};
use super::{Folder, Run, fifteen, piped};

fn filled_in() -> String {
    format!("{HEADINGS}\nSam Loyd,{CODE},{}\n", ANSWERS.join(","))
}

/// Every file under a folder, hidden ones too, with its bytes.
fn contents(folder: impl AsRef<Path>) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter_map(|path| Some((path.clone(), fs::read(path).ok()?))).collect()
}

#[test]
fn marks_replace_neither_answers_nor_the_roster_by_any_path() {
    let folder = Folder::new();
    let at = |name| folder.path(name);
    let (answers, roster) =
        (folder.write("a.csv", filled_in()), folder.write("roster.csv", "Sam Loyd"));
    fs::hard_link(&answers, at("hard.csv")).unwrap();
    let mut targets = vec![at("a.csv"), at("./a.csv"), at("hard.csv")];
    targets.extend([
        folder.write("other class.csv", filled_in().replace("Sam", "Noyes")),
        folder.write("stray quotes.csv", filled_in().replace("15", "\"")),
        folder.write("scored by hand.csv", filled_in().replace("q8", "q8,score,out of")),
        folder.write("workbook.xls", "PK\u{3}\u{4}\0\0"),
    ]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(at("a.csv"), at("soft.csv")).unwrap();
        targets.push(at("soft.csv"));
    }
    let before = contents(&folder.0);
    for target in &targets {
        for force in [&[][..], &["--force"]] {
            let args = [&["grade", "--out", target], force].concat();
            let from_file = fifteen(&[&args[..], &[&answers]].concat());
            for run in [from_file, piped(&args, filled_in().replace(',', ";"))] {
                run.says(2, &["holds answers"]);
                assert!(!run.err.contains("--force"), "{}", run.err);
            }
        }
    }
    piped(&["grade", "--roster", &roster, "--out", &roster, "--force"], filled_in())
        .says(2, &["is the roster"]);
    assert_eq!(contents(&folder.0), before);

    piped(&["grade", "--out", &at("marks.xlsx")], filled_in()).says(2, &["name it .csv"]);
    let marks = at("marks.csv");
    let grade = |force: &[&str]| piped(&[&["grade", "--out", &marks], force].concat(), filled_in());
    grade(&[]).says(0, &[]);
    grade(&[]).says(2, &["--force"]);
    grade(&["--force"]).says(0, &[]);
}

#[test]
fn new_sheets_replace_a_blank_form_but_not_one_that_was_filled_in() {
    let folder = Folder::new();
    let out = folder.path("");
    let make =
        |more: &[&str]| fifteen(&[&["worksheet", "--seed", "1", "--out", &out], more].concat());
    make(&[]).says(0, &[]);
    let blank = folder.read("answers.csv");
    folder.write("answers.csv", blank.replace(',', ";"));
    make(&["--force"]).says(0, &[]);

    let with_an_answer = blank.replace(",,\r\n", ",,4\r\n");
    let with_a_name = blank.replace("\n,,W1", "\nSam Loyd,,W1");
    for work in [with_an_answer, with_a_name, filled_in(), "my own notes".to_owned()] {
        folder.write("answers.csv", work);
        let before = contents(&folder.0);
        for run in [make(&[]), make(&["--force"])] {
            run.says(2, &["has been filled in"]);
            assert!(!run.err.contains("--force"), "{}", run.err);
        }
        assert_eq!(contents(&folder.0), before);
    }
}

#[test]
fn each_student_can_have_a_file_and_none_outlives_its_key() {
    let folder = Folder::new();
    let (out, each) = (&folder.path(""), folder.0.path().join("sheets"));
    let roster = format!("Sam Loyd\n../../CON\n{}", "é".repeat(190));
    worksheet(&roster, &["--out", out, "--each"]).says(0, &["a file for each student"]);
    let sheet = fs::read_to_string(each.join(format!("Sam-Loyd-{CODE}.html"))).unwrap();
    assert_eq!(sheet, worksheet("Sam Loyd", &[]).out);
    assert_eq!(fs::read_dir(&each).unwrap().count(), codes(&worksheet(&roster, &[])).len());

    fs::write(each.join("notes.html"), "mine").unwrap();
    fifteen(&["worksheet", "--seed", "2", "--out", out, "--force"]).says(0, &[]);
    assert_eq!(contents(&each).into_keys().collect::<Vec<_>>(), [each.join("notes.html")]);
}

/// A limit on the size of files stands in for a full disk. Its signal, unless ignored, is a kill.
#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_leaves_the_old_files_whole() {
    let folder = Folder::new();
    let (week, fresh) = (folder.path("week"), folder.path("fresh"));
    let rows = filled_in() + &format!("Noyes Chapman,{CODE}\n").repeat(500);
    let (answers, marks) = (folder.write("a.csv", rows), folder.write("marks.csv", "old marks"));
    fifteen(&["worksheet", "--seed", "1", "--out", &week, "--each"]).says(0, &[]);
    let before = contents(&folder.0);

    for (trap, status) in [("trap '' XFSZ", Some(2)), ("ulimit -c 0", None)] {
        for args in [
            &["worksheet", "--seed", "2", "--count", "9", "--force", "--out", &week][..],
            &["worksheet", "--seed", "2", "--count", "9", "--out", &fresh],
            &["grade", &answers, "--force", "--out", &marks],
        ] {
            let script = format!("{trap}; ulimit -f 64; exec \"$0\" \"$@\"");
            let mut shell = std::process::Command::new("sh");
            let output =
                shell.args(["-c", &script, env!("CARGO_BIN_EXE_fifteen")]).args(args).output();
            assert_eq!(output.unwrap().status.code(), status, "{args:?}");

            let mut after = contents(&folder.0);
            // Only a kill can leave drafts, and they are in a hidden folder.
            after.retain(|path, _| {
                status.is_some() || !path.to_string_lossy().contains(".fifteen-")
            });
            assert!(after == before && !Path::new(&fresh).exists(), "{args:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn marks_that_were_private_stay_private() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    let marks = folder.write("marks.csv", "old marks");
    fs::set_permissions(&marks, fs::Permissions::from_mode(0o600)).unwrap();
    piped(&["grade", "--out", &marks, "--force"], filled_in()).says(0, &[]);
    assert_eq!(fs::metadata(&marks).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn of_two_runs_at_once_one_is_refused_and_the_other_is_whole() {
    for _ in 0..3 {
        let folder = Folder::new();
        let at = |name: &str| folder.path(name);
        let winner = |run: &(dyn Fn(&str) -> Run + Sync)| {
            let runs = std::thread::scope(|scope| {
                ["1", "2"]
                    .map(|seed| scope.spawn(move || run(seed)))
                    .map(|thread| thread.join().unwrap())
            });
            let first_won = runs[0].status == 0;
            runs[usize::from(first_won)].says(2, &["--force"]);
            runs[usize::from(!first_won)].says(0, &[]);
            if first_won { "1" } else { "2" }
        };
        let seed = winner(&|seed| fifteen(&["worksheet", "--seed", seed, "--out", &at("week")]));
        let sheets = fifteen(&["worksheet", "--seed", seed]).out;
        assert_eq!(folder.read("week/sheets.html"), sheets);

        let name = winner(&|name| {
            piped(&["grade", "--out", &at("marks.csv")], filled_in().replace("Sam Loyd", name))
        });
        assert!(folder.read("marks.csv").contains(&format!("\n{name},W1")));
    }
}
