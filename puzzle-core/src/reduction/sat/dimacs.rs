//! A formula as SAT solvers read it.

use super::formula::{Draft, Formula};
use super::{FormulaError, MAX_LITERALS};

const HEADER: &str = "a DIMACS file starts with \"p cnf VARIABLES CLAUSES\", such as \"p cnf 3 2\"";

impl Formula {
    /// Reads the DIMACS format. Variable 7 is named `x7`, and one that never occurs is left out.
    ///
    /// A file with no clause gives `(x)`, and one with an empty clause gives `(x) and (not x)`,
    /// which have the same answers.
    ///
    /// ```
    /// use puzzle_core::reduction::Formula;
    ///
    /// let formula = Formula::from_dimacs("c An example\np cnf 2 2\n1 -2 0\n2 0\n")?;
    /// assert_eq!(formula.to_string(), "(x1 or not x2) and (x2)");
    /// # Ok::<(), puzzle_core::reduction::FormulaError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not DIMACS, disagrees with its own header, or is too large.
    pub fn from_dimacs(text: &str) -> Result<Formula, FormulaError> {
        let mut lines = (1..)
            .zip(text.split_inclusive('\n').map(str::trim))
            .flat_map(|(number, line)| line.split('\r').map(move |part| (number, part.trim())))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with(['c', 'C']))
            // The files of SATLIB end with a line of "%" and a stray 0.
            .take_while(|(_, line)| !line.starts_with('%'));
        let (header_line, header) = lines.next().unwrap_or((1, ""));
        let (variables, clauses) = counts_in(header).ok_or(fault(header_line, HEADER.into()))?;
        if clauses > MAX_LITERALS as u64 {
            return Err(FormulaError::TooLarge);
        }

        let mut draft = Draft::default();
        for (line, words) in lines {
            for word in words.split_whitespace() {
                if draft.clauses.len() as u64 == clauses {
                    return Err(fault(line, format!("the header's {clauses} clauses have ended")));
                }
                match literal_in(word, variables).map_err(|why| fault(line, why))? {
                    0 => draft.end_clause(),
                    number => draft.add(&format!("x{}", number.unsigned_abs()), number < 0)?,
                }
            }
        }
        if !draft.open_clause.is_empty() {
            draft.end_clause();
        }
        let found = draft.clauses.len();
        if found as u64 != clauses {
            let why = format!("the header has {clauses} clauses, but the file {found}");
            return Err(fault(header_line, why + ": each ends with 0"));
        }
        Ok(draft.finish())
    }
}

fn fault(line: usize, fault: String) -> FormulaError {
    FormulaError::Dimacs { line, fault }
}

fn counts_in(header: &str) -> Option<(u64, u64)> {
    match header.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        ["p", "cnf", variables, clauses] => Some((variables.parse().ok()?, clauses.parse().ok()?)),
        _ => None,
    }
}

fn literal_in(word: &str, variables: u64) -> Result<i64, String> {
    let shown: String = word.chars().take(20).collect();
    match word.parse::<i64>() {
        Ok(number) if number.unsigned_abs() <= variables => Ok(number),
        Ok(_) => Err(format!("{shown} is beyond the header's {variables} variables")),
        Err(_) => Err(format!("{shown:?} is not a literal, such as 3 or -3")),
    }
}
