/// The most variables allowed. Each one more doubles the work of solving a formula.
pub const MAX_VARIABLES: usize = 20;
/// The most literals allowed, in all the clauses together, so that a formula's pins stay within
/// the greatest coordinate.
pub const MAX_LITERALS: usize = 99;

/// Why a formula was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormulaError {
    /// It has too many variables or literals.
    #[error(
        "the formula is too large: the limit is {MAX_VARIABLES} variables, and {MAX_LITERALS} \
         literals in all its clauses together"
    )]
    TooLarge,
    /// It is not written as clauses joined by "and".
    #[error("{0}. A formula looks like (x or not y) and (y or z)")]
    Words(String),
    /// It is not in the DIMACS format.
    #[error("line {line}: {fault}")]
    Dimacs {
        /// Where the fault was found, counted from 1.
        line: usize,
        /// What is wrong there.
        fault: String,
    },
}
