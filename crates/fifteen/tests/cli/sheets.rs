use std::collections::{HashMap, HashSet};

use puzzle_core::{Board, Size};

use super::{EIGHT, Folder, Run, fifteen, piped, utf16};
use brute::{board, distances, inversions, size};

pub const HEADINGS: &str = "name,sheet,q1,q2,q3,q4,q5,q6,q7,q8";

/// Seed 1 for Sam Loyd. These may never change: sheets that were printed must still be marked.
pub const CODE: &str = "W1-76B23-XZFAJ";
const SHEET: [&str; 9] = [
    "6 1 8/_ 4 3/7 2 5",
    "7 15 11 3 12 8 6 1 2 5 4 13 9 14 10",
    "3 5 6/7 _ 8/2 4 1",
    "4 1 7/_ 2 3/5 6 8",
    "11 1 14 7/9 5 10 13/3 2 6 12/8 4 15 _",
    "5 4 1/3 _ 2",
    "1 4 2/7 _ 3/8 6 5",
    "11 7 8 14/13 4 3 9/6 10 15 1/_ 12 5 2",
    "7 2 5/6 8 _/1 3 4",
];
pub const ANSWERS: [&str; 8] =
    ["15", "11", "no", "no", "3 5 4 1 2 3 5 4 1 2 3", "4 2 3 5 6 8 7 4 5 6", "43", "4"];

pub fn between<'a>(text: &'a str, before: &'a str, after: &'a str) -> Vec<&'a str> {
    text.split(before).skip(1).map(|rest| rest.split(after).next().unwrap()).collect()
}

pub fn worksheet(roster: &str, more: &[&str]) -> Run {
    piped(&[&["worksheet", "--seed", "1", "--roster", "-"], more].concat(), roster)
}

pub fn codes(run: &Run) -> Vec<&str> {
    assert_eq!(run.status, 0, "{}", run.err);
    between(&run.out, "<code>", "<")
}

/// The boards of a sheet, as a screen reader would say them.
pub fn pictured(sheet: &str) -> Vec<String> {
    let rows =
        |label: &str| label.split_once(": ").unwrap().1.replace("blank", "_").replace("; ", "/");
    between(sheet, "aria-label=\"", "\"").into_iter().map(rows).collect()
}

/// Its boards and its list.
fn givens(sheet: &str) -> Vec<String> {
    let mut givens = pictured(sheet);
    givens.insert(1, between(sheet, "class=\"list\">", "<")[0].to_owned());
    givens
}

pub fn marks(run: &Run) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(run.out.as_bytes()).deserialize().map(Result::unwrap).collect()
}

pub fn column(run: &Run, heading: &str) -> Vec<String> {
    marks(run).iter().map(|row| row[heading].clone()).collect()
}

#[test]
fn a_seed_gives_the_same_sheet_for_good() {
    let key = worksheet("Sam Loyd", &["--key"]);
    assert_eq!(codes(&key), [CODE]);
    assert_eq!(givens(&key.out), SHEET);
    assert_eq!(between(&key.out, "<b>", "<"), ANSWERS);

    let sheet = worksheet("Sam Loyd", &[]);
    assert_eq!(givens(&sheet.out), SHEET);
    assert_eq!(between(&sheet.out, "<b>", "<"), [""; 8]);
    assert_eq!(codes(&fifteen(&["worksheet", "--seed", "1"])), ["W1-8ZCN5-HZZYF"]);
    assert_eq!(codes(&worksheet("id\n42", &["--topics", "parity,search"])), ["W1-G6CZX-GMTMT"]);
}

#[test]
fn keys_agree_with_brute_force() {
    let (five, eight) = (distances(&Board::ordered(size(2, 3))), &*EIGHT);
    let swaps_to_sort = |mut list: Vec<u32>| {
        let send_home = |home: &usize| {
            let place = list.iter().position(|&entry| entry as usize == home + 1).unwrap();
            list.swap(place, *home);
            place != *home
        };
        (0..15).filter(send_home).count()
    };
    let manhattan = |board: &Board| -> usize {
        let steps = |tile| board.size().distance(board.positions()[tile], tile - 1);
        (1..board.size().cells()).map(steps).sum()
    };
    let key = fifteen(&["worksheet", "--seed", "9", "--count", "25", "--key"]).out;
    let sheets = between(&key, "<section", "</section>");
    assert_eq!(sheets.len(), 25);
    for sheet in sheets {
        let (givens, answers) = (givens(sheet), between(sheet, "<b>", "<"));
        let boards: Vec<Board> = givens.iter().map(|text| board(text)).collect();
        let number = |problem: usize| answers[problem - 1].parse::<usize>().unwrap();
        assert_eq!(number(1) as i64, inversions(&boards[0]));
        assert_eq!(number(2), swaps_to_sort(boards[1].word()));
        // With two classes, A reaches B when both or neither reach the goal.
        let reaches = eight.contains_key(&boards[2]) == eight.contains_key(&boards[3]);
        assert_eq!(answers[2] == "yes", reaches);
        let plan = puzzle_core::methods::rows(&boards[4], &Board::ordered(Size::FIFTEEN)).unwrap();
        assert_eq!(answers[3] == "yes", *plan.end() == Board::ordered(Size::FIFTEEN));
        for (start, tiles, distance) in
            [(&boards[5], answers[4], &five), (&boards[6], answers[5], eight)]
        {
            let mut board = start.clone();
            let slides = tiles.split(' ').map(|tile| board.slide(tile.parse().unwrap()).unwrap());
            assert_eq!(slides.collect::<Vec<_>>().len(), distance[start]);
            assert_eq!(distance[&board], 0);
        }
        assert_eq!(manhattan(&boards[6]), eight[&boards[6]]);
        assert_eq!(number(7), manhattan(&boards[7]));
        assert_eq!(manhattan(&boards[8]) + 2 * (number(8) - 1), eight[&boards[8]]);
    }
}

#[test]
fn each_student_keeps_a_sheet_of_their_own_however_the_roster_is_saved() {
    let class = worksheet(&(1..=200).map(|n| format!("Student {n}\n")).collect::<String>(), &[]);
    let sheets = between(&class.out, "<section", "</section>");
    assert_eq!(sheets.into_iter().map(givens).collect::<HashSet<_>>().len(), 200);

    for roster in [
        "\u{feff}Name\r\n  sam  LOYD \r\n\r\nNoyes Chapman\r\n",
        "Class list;;\n;;\nGroup;First name;Last name\nA;Sam;Loyd\nB;Noyes;Chapman",
        "sep=\t\nStudent\tYear\n\"Sam Loyd\"\t1\n",
    ] {
        assert_eq!(codes(&worksheet(roster, &[]))[0], CODE, "{roster}");
    }
    assert_eq!(codes(&worksheet("Noyes Chapman\nSam Loyd", &[]))[1], CODE);
    assert_eq!(codes(&worksheet("name,id\nA,007", &[])), codes(&worksheet("ID,name\n7.0,B", &[])));
    worksheet("Sam Loyd\n\nsam loyd", &[]).says(2, &["lines 1 and 3", "id"]);
    worksheet("Loyd,Sam", &[]).says(2, &["several columns"]);
    worksheet("name\n\"Sam Loyd\nNoyes Chapman\n", &[]).says(2, &["never closed"]);
    worksheet("name\n", &[]).says(2, &["no students"]);
}

#[test]
fn names_stay_text_in_pages_and_spreadsheets_and_no_file_is_lost() {
    let folder = Folder::new();
    let (path, roster) = (&folder.path(""), "name\n=1+1\n<i>é</i>\n\"a;@b\"");
    worksheet(roster, &["--out", path, "--title", "<u>"]).says(0, &["3 sheets of 8"]);
    assert!(
        folder.read("sheets.html").contains("&lt;i&gt;é")
            && !folder.read("key.html").contains("<u>")
    );

    let answers = folder.path("answers.csv");
    let graded = fifteen(&["grade", &answers]);
    assert_eq!(column(&graded, "name"), ["'=1+1", "<i>é</i>", "a;'@b"]);
    let formula = piped(&["grade"], format!("{HEADINGS}\n\" -2+3\",{CODE}"));
    assert_eq!(marks(&formula)[0]["name"], "'-2+3");

    worksheet(roster, &["--out", path]).says(2, &["--force"]);
    fifteen(&["grade", &answers, "--out", &answers]).says(2, &["holds answers"]);
    piped(&["grade"], graded.out).says(2, &["marks, not answers"]);
}

#[test]
fn right_answers_get_full_marks_however_the_file_is_saved() {
    let clean = format!("{HEADINGS}\nSam Loyd,{CODE},{}\n", ANSWERS.join(","));
    let dressed = ANSWERS.map(|answer| match answer {
        "yes" => "TRUE".to_owned(),
        "no" => "\"No, the parities differ\"".to_owned(),
        _ if answer.contains(' ') => answer.replace(' ', ""),
        _ => format!("{answer}.00"),
    });
    let files = [
        clean.clone().into_bytes(),
        format!("sep=;\n{}", clean.replace(',', ";").replace('\n', ";;\r\n")).into_bytes(),
        format!("Week 1,,\n\n{}", clean.replace(",q", ", Question ").to_lowercase()).into_bytes(),
        format!("{HEADINGS}\rSam Loyd,{CODE},{}", dressed.join(",")).into_bytes(),
        utf16(&format!("\u{feff}{}", clean.replace(',', "\t"))),
    ];
    for file in files {
        let run = piped(&["grade"], file);
        assert_eq!(run.status, 0, "{}", run.err);
        let text = run.out.replace([';', '\t'], ",");
        assert!(text.ends_with(",8,8,1,1,1,1,1,1,1,1,\r\n"), "{text}");
    }
}

#[test]
fn each_lost_mark_has_its_reason_and_a_bad_row_stops_no_other() {
    let first_tile = &ANSWERS[5][..1];
    let detour = format!("{first_tile} {first_tile} {}", ANSWERS[5]);
    let wrong = format!("99,,maybe,{},9,{detour},{},{}", ANSWERS[3], ANSWERS[6], ANSWERS[7]);
    let run = piped(&["grade"], format!("{HEADINGS}\nA,,1\nB,{CODE},{wrong}\nC,{CODE},{wrong},1"));
    run.says(2, &["line 2: the sheet code is missing", "line 4: there are more cells", "1 of 3"]);
    let rows = marks(&run);
    assert_eq!(column(&run, "score"), ["", "", ""]);
    for note in [
        "CHECK BY HAND: q3",
        "it earns 3",
        "q1: the answer is",
        "q2: no answer",
        "q5: move 1",
        "q6: solved in 12",
    ] {
        assert!(rows[1]["notes"].contains(note), "{}", rows[1]["notes"]);
    }
    piped(&["grade"], "name,q1\nA,3").says(2, &["no column is headed sheet"]);
}

#[test]
fn an_answer_is_marked_without_its_reason_unless_that_puts_it_in_doubt() {
    let moves = ANSWERS[5];
    let cases = [
        (1, "16, minus the blank = 15".to_owned(), "right"),
        (1, "15, I mean 16".to_owned(), "?"),
        (1, "15, plus 3 for the blank = 18".to_owned(), "the answer is 15, not 18"),
        (1, "15,000".to_owned(), "not 15000"),
        (2, "11 (15 entries less 4 cycles)".to_owned(), "right"),
        (2, "12, since there are 3 cycles".to_owned(), "the answer is 11"),
        (2, "11, probably 12".to_owned(), "?"),
        (3, "1 + 42 = 43, so no".to_owned(), "right"),
        (3, "Yes. I counted twice".to_owned(), "the answer is no"),
        (3, "No idea".to_owned(), "no answer"),
        (4, "no, it is solvable".to_owned(), "?"),
        (5, "3541 2354 123".to_owned(), "right"),
        (6, format!("{moves} (10)"), "right"),
        (6, format!("{moves}; each move goes towards home"), "right"),
        (6, format!("{moves}, finally 8"), "?"),
        (6, "4 2 3, since that is all it takes".to_owned(), "the moves end at"),
    ];
    let row = |(problem, answer, _): &(usize, String, &str)| {
        let mut answers = ANSWERS;
        answers[problem - 1] = answer;
        format!("A,{CODE},\"{}\"\n", answers.join("\",\""))
    };
    let run =
        piped(&["grade"], format!("{HEADINGS}\n{}", cases.iter().map(row).collect::<String>()));
    assert_eq!(marks(&run).len(), cases.len(), "{}", run.err);
    for (row, (_, answer, note)) in marks(&run).iter().zip(&cases) {
        let is_as_expected = match *note {
            "right" => row["score"] == "8",
            "?" => row["score"].is_empty() && row["notes"].starts_with("CHECK BY HAND"),
            _ => row["score"] == "7" && row["notes"].contains(note),
        };
        assert!(is_as_expected, "{answer}: {}", row["notes"]);
    }
}

#[test]
fn no_code_with_one_wrong_character_is_marked() {
    let places = (3..CODE.len()).filter(|&at| &CODE[at..=at] != "-");
    let typos = places.flat_map(|at| {
        let others =
            "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().filter(move |&c| !CODE[at..].starts_with(c));
        others.map(move |c| format!("A,{}{c}{}\n", &CODE[..at], &CODE[at + 1..]))
    });
    piped(&["grade"], format!("{HEADINGS}\n{}", typos.collect::<String>()))
        .says(2, &["marked 0 of 310"]);
}
