//! `grade --roster`

use std::fs;

use super::sheets::{between, column};
use super::{Folder, Run, fifteen, importers, piped};

const ROSTER: &str = "Student,ID,SIS Login ID,Section,Quiz 1\n\
                      Points Possible,,,,8\n\
                      \"One, A\",001,a@example.edu,S1,\n\
                      \"Two, B\",002,b@example.edu,S1,\n\
                      \"Three, C\",003,c@example.edu,S2,\n";
const HEADINGS: &str = "Email Address,Your name,Code,q1,q2";

struct Class {
    folder: Folder,
    /// Each student's code and right answers, as the end of a row.
    work: Vec<String>,
}

impl Class {
    fn new(seed: &str) -> Class {
        Class::of(ROSTER, seed, "inversions")
    }

    fn of(roster: &str, seed: &str, topics: &str) -> Class {
        let folder = Folder::new();
        folder.write("roster.csv", roster);
        let args = ["worksheet", "--seed", seed, "--roster", "-", "--topics", topics, "--key"];
        let key = piped(&args, roster).out;
        let work =
            |sheet| [between(sheet, "<code>", "<"), between(sheet, "<b>", "<")].concat().join(",");
        let work = between(&key, "<section", "</section>").into_iter().map(work).collect();
        Class { folder, work }
    }

    fn grade(&self, rows: &[String], more: &[&str]) -> Run {
        let roster = self.folder.path("roster.csv");
        let args = [&["grade", "--roster", &roster], more].concat();
        piped(&args, format!("{HEADINGS}\n{}", rows.join("\n")))
    }
}

#[test]
fn each_student_has_one_row_under_the_rosters_own_ids() {
    let class = Class::new("7");
    let rows = [format!("C@Example.edu,,{}", class.work[2]), format!(",a óne,{}", class.work[0])];
    let run = class.grade(&rows, &[]);
    run.says(0, &["sheets of seed 7", "1 student handed in nothing Two, B (002)"]);
    let headings = "\u{feff}Student,ID,SIS Login ID,Section,sheet,score,out of,q1,q2,notes\r\n";
    assert!(run.out.starts_with(headings));
    assert_eq!(column(&run, "ID"), ["001", "002", "003"]);
    assert_eq!(column(&run, "score"), ["2", "", "2"]);
    assert_eq!(column(&run, "notes"), ["", "nothing handed in", ""]);
}

#[test]
fn another_students_code_is_flagged() {
    let class = Class::new("20260105");
    let rows =
        [format!("a@example.edu,,{}", class.work[1]), format!("b@example.edu,,{}", class.work[1])];
    let run = class.grade(&rows, &["--seed", "20260105"]);
    run.says(0, &["line 2, One, A (001): this is another student's sheet, dealt to Two, B"]);
    let notes = column(&run, "notes");
    assert!(notes[0].starts_with("CHECK BY HAND") && !notes[1].contains("CHECK"), "{notes:?}");

    class.grade(&rows, &[]).says(0, &["warning: give --seed", "same sheet as line 2"]);
    class.grade(&rows, &["--seed", "1"]).says(0, &["seed 1 deals none of these sheets"]);
}

#[test]
fn no_marks_are_lost_to_a_mistyped_code_a_nickname_a_second_try_or_a_stranger() {
    let (class, others) = (Class::new("7"), Class::new("8"));
    let rows = [
        format!("a@example.edu,,W1-0{}", &class.work[0][5..]),
        format!(",Bee,{}", class.work[1]),
        format!("c@example.edu,,{}", class.work[2]),
        format!("c@example.edu,,{},99,99", &class.work[2][..14]),
        format!("d@example.edu,D Four,{}", others.work[0]),
    ];
    let run = class.grade(&rows, &[]);
    run.says(2, &["line 6: \"D Four (d@example.edu)\" is not one student on the roster"]);
    assert_eq!(column(&run, "ID"), ["001", "002", "003", ""]);
    assert_eq!(column(&run, "score"), ["2", "", "", ""]);
    let notes = column(&run, "notes");
    assert_eq!(notes[0], "the sheet code is mistyped, so it is marked on the sheet dealt to them");
    for (note, part) in
        notes[1..].iter().zip(["signed Bee", "line 5 earns 0; line 4 is shown", "D Four"])
    {
        assert!(note.starts_with("CHECK BY HAND"), "{note}");
        assert!(note.contains(part) && note.contains("it earns 2"), "{note}");
    }
}

#[test]
fn a_sheet_of_another_kind_than_the_classs_is_flagged() {
    let (class, other) = (Class::new("7"), Class::of(ROSTER, "7", "parity"));
    let rows: Vec<String> = [("a", &other.work[0]), ("b", &class.work[1]), ("c", &class.work[2])]
        .map(|(who, work)| format!("{who}@example.edu,,{work}"))
        .into();
    let without_roster = piped(&["grade"], format!("{HEADINGS}\n{}", rows.join("\n")));
    for run in [class.grade(&rows, &[]), without_roster] {
        assert_eq!(column(&run, "score"), ["", "2", "2"]);
        assert!(column(&run, "notes")[0].starts_with("CHECK BY HAND: this sheet has other topics"));
    }
    assert_eq!(column(&class.grade(&rows[..2], &[]), "score"), ["", "", ""]);
}

#[test]
fn no_column_of_the_roster_is_dropped_in_silence() {
    let roster = "Name,Student ID,Student SIS ID,Section Name,Notes\nA One,1,0091,Morning,x";
    let class = Class::of(roster, "7", "inversions");
    let run = class.grade(&[format!(",A One,{}", class.work[0])], &[]);
    let headings = "Student SIS ID,Section Name,Notes (as given),sheet";
    run.says(0, &[headings, "A One,1,0091,Morning,x,W1"]);
    Class::new("7").grade(&[], &[]).says(0, &["leave out these columns of the roster: Quiz 1"]);
}

#[test]
fn each_gradebooks_importer_takes_the_second_file_as_it_is() {
    type Importer = fn(&[u8]) -> importers::Scores;
    let canvas = "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Week 1 (70),Week 2 (71),Final Score\n\
                  ,,,,,,Manual Posting,,\n    Points Possible,,,,,,8.00,2.00,(read only)\n";
    let moodle = "First name,Last name,ID number,Institution,Email address,Assignment: Week 2 (Real),\
                  Assignment: Week 2 (Letter),Course total (Real),Last downloaded from this course\n";
    let blackboard = "Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\tAvailability\t\
                      Week 1 [Total Pts: 8 Score] |70\tWeek 2 [Total Pts: 2 Score] |71\n";
    let platforms: [(&str, &str, &str, Importer); 3] = [
        (canvas, "\"Family#, Given\",#,,#@example.edu,S1,,7,1,88\n", "#", |file| {
            importers::canvas(file, "71", 2.0)
        }),
        (moodle, "Given,Family#,,,#@example.edu,-,-,7,1767600000\n", "#@example.edu", |file| {
            importers::moodle(file, "Email address", "Assignment: Week 2 (Real)")
        }),
        (blackboard, "Family#\tGiven\tuser#\t\t\tYes\t7\t\n", "user#", |file| {
            importers::blackboard(file, "71")
        }),
    ];
    let others = Class::new("8");
    for (headings, row, id, import) in platforms {
        let students = ["1", "2", "3", "4"].map(|number| row.replace('#', number));
        let class = Class::of(&format!("{headings}{}", students.concat()), "7", "inversions");
        // One is right, one wrong, one in doubt and one absent, and there is a stranger.
        let rows = [
            format!(",Given Family1,{}", class.work[0]),
            format!(",Given Family2,{},99,99", &class.work[1][..14]),
            format!(",Given Family3,{} or so", class.work[2]),
            format!(",Somebody Else,{}", others.work[0]),
        ];
        let out = class.folder.path("marks.csv");
        class.grade(&rows, &["--out", &class.folder.path("alone.csv")]).says(2, &["add --column"]);
        class
            .grade(&rows, &["--out", &out, "--column", "Week 3"])
            .says(2, &["no column \"Week 3\"", "Week 2"]);
        class.grade(&rows, &["--out", &out, "--column", "week 2"]).says(2, &["has 2 scores"]);
        let imported = import(&fs::read(class.folder.path("marks-gradebook.csv")).unwrap());
        assert_eq!(imported, [(id.replace('#', "1"), 2.0), (id.replace('#', "2"), 0.0)].into());
    }
}

#[test]
fn a_forms_own_numbering_is_not_taken_for_ids() {
    let class = Class::new("7");
    let file = format!("ID,Start time,Your name,Code,q1,q2\n1,9:00,C Three,{}", class.work[2]);
    let run = piped(&["grade", "--roster", &class.folder.path("roster.csv")], file);
    assert_eq!(column(&run, "score"), ["", "", "2"]);
}

#[test]
fn a_name_is_found_under_any_heading_and_its_lack_is_said() {
    let class = Class::new("7");
    let grade = |who: &str| {
        let file = format!("Who are you?,Code,q1,q2\n{who},{}", class.work[0]);
        piped(&["grade", "--roster", &class.folder.path("roster.csv")], file)
    };
    grade("B Two").says(0, &["Two, B (002): this is another student's sheet"]);
    grade("me").says(0, &["went by the code alone"]);
}

#[test]
fn the_blank_form_serves_as_a_roster_that_knows_each_sheet() {
    let class = Class::new("20260105");
    let (roster, week) = (class.folder.path("roster.csv"), class.folder.path("week"));
    let make = ["worksheet", "--seed=20260105", "--topics=inversions"];
    fifteen(&[&make[..], &["--roster", &roster, "--out", &week]].concat()).says(0, &[]);
    let form = class.folder.path("week/answers.csv");
    fifteen(&["grade", &form, "--roster", &roster]).says(0, &["3 students handed in nothing"]);
    let copied = format!("{HEADINGS}\n,A One,{}", class.work[1]);
    piped(&["grade", "--roster", &form], copied).says(0, &["dealt to Two, B"]);
}
