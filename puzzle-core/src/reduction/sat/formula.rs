use std::fmt;

use super::{FormulaError, MAX_LITERALS, MAX_VARIABLES};

/// A variable, or its negation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Literal {
    /// The variable's place in [`Formula::variables`].
    pub variable: usize,
    /// Whether it has a "not".
    pub negated: bool,
}

impl Literal {
    /// Whether it is true when the variables have these values. Those left out are false.
    pub fn holds(self, values: &[bool]) -> bool {
        (values.get(self.variable) == Some(&true)) != self.negated
    }
}

/// One or more clauses joined by "and", each of one or more literals joined by "or".
///
/// ```
/// use puzzle_core::reduction::Formula;
///
/// let formula: Formula = "(x | y) & !x".parse()?;
/// assert_eq!(formula.to_string(), "(x or y) and (not x)");
/// assert_eq!(formula.solve(), Some(vec![false, true]));
/// # Ok::<(), puzzle_core::reduction::FormulaError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Formula {
    variables: Vec<String>,
    clauses: Vec<Vec<Literal>>,
}

impl Formula {
    /// The names of the variables, in the order in which they first occur.
    pub fn variables(&self) -> &[String] {
        &self.variables
    }

    /// The literals of each clause.
    pub fn clauses(&self) -> &[Vec<Literal>] {
        &self.clauses
    }

    /// A literal in words, such as "not x".
    ///
    /// # Panics
    /// If its variable is not one of this formula's.
    pub fn name_of(&self, literal: Literal) -> String {
        let not = if literal.negated { "not " } else { "" };
        format!("{not}{}", self.variables[literal.variable])
    }

    /// Whether every clause has a true literal when the variables have these values.
    pub fn holds(&self, values: &[bool]) -> bool {
        self.clauses.iter().all(|clause| clause.iter().any(|literal| literal.holds(values)))
    }

    /// Values that make it true, found by trying them all.
    pub fn solve(&self) -> Option<Vec<bool>> {
        let count = self.variables.len();
        let values_of = |bits: u32| (0..count).map(|place| bits >> place & 1 == 1).collect();
        (0..1 << count).map(values_of).find(|values: &Vec<bool>| self.holds(values))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut clauses = Vec::new();
        for clause in &self.clauses {
            let literals: Vec<String> = clause.iter().map(|&it| self.name_of(it)).collect();
            clauses.push(format!("({})", literals.join(" or ")));
        }
        f.pad(&clauses.join(" and "))
    }
}

/// A formula as it is being read. It refuses to grow past the limits.
#[derive(Default)]
pub(super) struct Draft {
    variables: Vec<String>,
    pub clauses: Vec<Vec<Literal>>,
    pub open_clause: Vec<Literal>,
    literals: usize,
}

impl Draft {
    pub fn add(&mut self, name: &str, negated: bool) -> Result<(), FormulaError> {
        let known = self.variables.iter().position(|known| known == name);
        let variable = known.unwrap_or(self.variables.len());
        if variable == MAX_VARIABLES || self.literals == MAX_LITERALS {
            return Err(FormulaError::TooLarge);
        }
        if known.is_none() {
            self.variables.push(name.to_owned());
        }
        self.literals += 1;
        self.open_clause.push(Literal { variable, negated });
        Ok(())
    }

    pub fn end_clause(&mut self) {
        self.clauses.push(std::mem::take(&mut self.open_clause));
    }

    /// An empty clause never holds, and a formula with no clause always does. Each gives way to the
    /// smallest proper formula with the same answer.
    pub fn finish(self) -> Formula {
        let [x, not_x] = [false, true].map(|negated| vec![Literal { variable: 0, negated }]);
        if self.clauses.is_empty() {
            Formula { variables: vec!["x".into()], clauses: vec![x] }
        } else if self.clauses.iter().any(Vec::is_empty) {
            Formula { variables: vec!["x".into()], clauses: vec![x, not_x] }
        } else {
            Formula { variables: self.variables, clauses: self.clauses }
        }
    }
}
