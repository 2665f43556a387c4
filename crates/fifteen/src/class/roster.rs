//! The students of a roster, and what picks each one's sheet.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::people::{self, People, Person, id_key, is_id, is_rounded, tidy};
use crate::input::{Encoding, read_bytes};
use crate::output::{self, counted};
use crate::sheets::Code;
use crate::tables::{Row, Table, simplified};

pub const MAX_STUDENTS: usize = 5000;
const MAX_NAME_BYTES: usize = 400;

/// What a gradebook puts where a name would stand, without any digits.
const SUMMARIES: &[&str] = &[
    "pointspossible",
    "total",
    "totals",
    "totalstudents",
    "students",
    "average",
    "overallaverage",
    "classaverage",
    "groupaverage",
    "median",
];
const TEST_ACCOUNTS: &[&str] = &["studenttest", "teststudent"];
const STAFF: &[&str] = &[
    "teacher",
    "instructor",
    "ta",
    "teachingassistant",
    "noneditingteacher",
    "teacherenrollment",
    "taenrollment",
    "observerenrollment",
    "designerenrollment",
    "studentviewenrollment",
];

pub type Index = HashMap<String, Vec<usize>>;

pub struct Roster {
    /// The file as it was read, so that nothing is written over it.
    pub bytes: Vec<u8>,
    pub table: Table,
    /// Whether each row is just a name.
    pub is_list: bool,
    pub students: Vec<Student>,
}

#[derive(Default)]
pub struct Student {
    pub person: Person,
    /// What picks the student's sheet.
    pub identity: String,
    pub row: Row,
    /// If the roster lists it, as `answers.csv` does.
    pub code: Option<Code>,
    /// Whether `identity` is an id that no two students should share.
    has_own_id: bool,
}

impl Student {
    /// For the copies that are made without a roster, from 1.
    pub fn unnamed(copy: u16) -> Student {
        Student { identity: format!("#{copy}"), ..Student::default() }
    }
}

impl Roster {
    /// Reads a table with a column of names or ids, or a plain list of names.
    pub fn read(path: &Path, encoding: Encoding) -> Result<Roster> {
        let bytes = read_bytes(Some(path))?;
        let roster = table(&bytes, encoding).and_then(|table| Roster::of(table, bytes));
        roster.with_context(|| path.display().to_string())
    }

    /// For each key that any student has, the places in the roster of those who have it.
    pub fn index(&self, keys: impl Fn(&Student) -> Vec<String>) -> Index {
        let mut index = Index::new();
        for (place, student) in self.students.iter().enumerate() {
            for key in keys(student).into_iter().filter(|key| !key.is_empty()) {
                let places = index.entry(key).or_default();
                places.extend((places.last() != Some(&place)).then_some(place));
            }
        }
        index
    }

    fn of(whole: Table, bytes: Vec<u8>) -> Result<Roster> {
        let table = &whole;
        let people = People::in_table(table);
        let is_list = table.headings.is_empty() || people.is_list_of_names(table);

        let (mut students, mut passed_over) = (Vec::new(), Vec::new());
        for row in &table.rows {
            let student = match is_list {
                true => listed(table, row),
                false => tabled(table, row, &people),
            };
            match student {
                _ if is_remark(row) => passed_over.push(row),
                Ok(student) if is_no_student(&student, table, row) => passed_over.push(row),
                student => students.push(student?),
            }
        }
        ensure!(!students.is_empty(), "there are no students");
        ensure!(students.len() <= MAX_STUDENTS, "too many students: the limit is {MAX_STUDENTS}");
        if let Some(long) = students.iter().find(|it| it.person.label().len() > MAX_NAME_BYTES) {
            bail!("line {} is too long for a name", long.row.line);
        }
        tell_apart(&mut students)?;
        warn(&students, &passed_over);
        Ok(Roster { bytes, table: whole, is_list, students })
    }
}

fn table(bytes: &[u8], encoding: Encoding) -> Result<Table> {
    Table::read(bytes, encoding, |rows, at| {
        let count = |is_known: fn(&str) -> bool| {
            rows[at].cells.iter().filter(|cell| is_known(&simplified(cell))).count()
        };
        let (picking, personal) = (count(people::picks_sheet), count(people::is_personal));
        // A single column under another heading is a plain list, and is picked from as one.
        let is_table = personal > 0 && rows[at].cells.len() > 1;
        (picking > 0 || is_table).then_some((picking, if picking > 0 { 0 } else { personal }))
    })
}

fn listed(table: &Table, row: &Row) -> Result<Student> {
    let is_one_name = row.cells.len() == 1 && !row.cell(0).contains([';', '\t']);
    ensure!(
        is_one_name || !table.headings.is_empty(),
        "line {} has several columns: head one of them name or id",
        row.line
    );
    let name = tidy(&row.cells.join(", "));
    Ok(Student {
        identity: name.to_lowercase(),
        person: Person { name, ids: Vec::new() },
        row: row.clone(),
        ..Student::default()
    })
}

fn tabled(table: &Table, row: &Row, people: &People) -> Result<Student> {
    ensure!(
        row.cells.len() <= table.headings.len(),
        "line {} has more cells than there are headings: quote a name with a comma",
        row.line
    );
    let (person, id) = (people.person(row), people.picking_id(row));
    let identities = [
        id_key(&id),
        people.picking_name(row).to_lowercase(),
        id_key(person.id()),
        person.name.to_lowercase(),
    ];
    Ok(Student {
        identity: identities.into_iter().find(|it| !it.is_empty()).unwrap_or_default(),
        code: table.column(&["sheet"]).and_then(|column| row.cell(column).parse().ok()),
        row: row.clone(),
        has_own_id: is_id(&id) && !is_rounded(&id),
        person,
    })
}

/// A comment, or the rule of a Markdown table.
fn is_remark(row: &Row) -> bool {
    row.cell(0).starts_with("# ")
        || row.cells.iter().all(|cell| cell.chars().all(|c| "-=:".contains(c)))
}

fn is_no_student(student: &Student, table: &Table, row: &Row) -> bool {
    let Person { name, ids } = &student.person;
    let is_summary = |text: &str| {
        SUMMARIES.contains(&simplified(text).trim_matches(|c: char| c.is_ascii_digit()))
    };
    let has_id = ids.iter().any(|id| is_id(id));
    let role = table.column(&["role", "roles"]).map(|column| simplified(row.cell(column)));
    let is_heading = match table.headings.is_empty() {
        true => row.line == table.rows[0].line && is_title(name),
        false => row.cells == table.headings,
    };
    student.identity.is_empty()
        || is_heading
        || (is_summary(name) && !has_id)
        || is_summary(student.person.id())
        || TEST_ACCOUNTS.contains(&simplified(name).as_str())
        || row.cells.iter().any(|cell| cell.to_lowercase().ends_with("_previewuser"))
        || role.is_some_and(|role| STAFF.contains(&role.as_str()))
}

/// Whether the first line of a plain list heads it.
fn is_title(line: &str) -> bool {
    let mut words = line.split_whitespace().map(simplified);
    (people::is_personal(&simplified(line)) && !line.contains('@'))
        || words.any(|word| ["roster", "class", "section", "students"].contains(&word.as_str()))
}

/// Gives those who would share a sheet another identity, from the first column in which they differ.
fn tell_apart(students: &mut [Student]) -> Result<()> {
    let mut sharing: BTreeMap<String, Vec<&mut Student>> = BTreeMap::new();
    for student in students {
        sharing.entry(student.identity.clone()).or_default().push(student);
    }
    for (identity, group) in sharing.into_iter().filter(|(_, group)| group.len() > 1) {
        let lines = format!("lines {} and {}", group[0].row.line, group[1].row.line);
        let others = other_identities(&group).filter(|_| !group[0].has_own_id);
        let Some(others) = others else {
            ensure!(!is_rounded(&identity), "{lines} have one id, {}", rounding(&identity));
            bail!(
                "{lines} are both {identity:?}: remove one, or tell them apart in a column headed id"
            );
        };
        output::note(format_args!(
            "{lines} are both {identity:?}, so their sheets go by {others:?}"
        ));
        for (student, other) in group.into_iter().zip(others) {
            student.identity = other;
        }
    }
    Ok(())
}

fn other_identities(group: &[&mut Student]) -> Option<Vec<String>> {
    let people = || group.iter().map(|student| &student.person);
    let by_id =
        (0..group[0].person.ids.len()).map(|at| people().map(|it| id_key(&it.ids[at])).collect());
    let by_name = people().map(|person| person.name.to_lowercase()).collect();
    by_id.chain([by_name]).find(|keys: &Vec<String>| {
        let usable: HashSet<_> = keys.iter().filter(|key| is_id(key) && !is_rounded(key)).collect();
        usable.len() == keys.len()
    })
}

fn rounding(id: &str) -> String {
    format!(
        "since a spreadsheet has rounded the ids, as to {}: export the roster afresh",
        id.to_uppercase()
    )
}

fn warn(students: &[Student], passed_over: &[&Row]) {
    for row in passed_over {
        let first_cell = row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
        output::note(format_args!(
            "passed over line {}, {first_cell:?}: it is no student",
            row.line
        ));
    }
    let nameless: Vec<u64> =
        students.iter().filter(|it| it.person.name.is_empty()).map(|it| it.row.line).collect();
    if nameless.len() == students.len() {
        output::warning("no names were found in the roster: head their column name");
    } else if let Some(line) = nameless.first() {
        let count = counted(nameless.len(), "student");
        output::warning(format_args!("the roster has no name for {count}, first on line {line}"));
    }
    let mut without_id = students.iter().filter(|student| student.person.id().is_empty());
    if 2 * without_id.clone().count() <= students.len()
        && let Some(Student { row: Row { line, .. }, person, .. }) = without_id.next()
    {
        let count = counted(1 + without_id.count(), "row");
        output::warning(format_args!(
            "no id is given in {count}, as on line {line}: is {:?} a student?",
            person.name
        ));
    }
    // Mending the name here would change a sheet that has been dealt.
    if let Some(student) = students.iter().find(|it| !unicode_normalization::is_nfc(&it.identity)) {
        output::warning(format_args!(
            "line {} stores its accents apart from their letters, so the name would get another \
             sheet if it were retyped: a column of ids avoids this",
            student.row.line
        ));
    }
    let mut ids = students.iter().flat_map(|student| &student.person.ids);
    if let Some(id) = ids.find(|id| is_rounded(id)) {
        output::warning(format_args!("a gradebook will not know these students, {}", rounding(id)));
    }
}
