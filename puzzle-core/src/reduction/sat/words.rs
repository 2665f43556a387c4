//! A formula as a person types it.

use std::str::FromStr;

use super::FormulaError;
use super::formula::{Draft, Formula};
use super::tokens::{Token, fault, tokens};

/// The reader calls itself for each bracket, and the stack is finite.
const DEEPEST: usize = 50;

/// Each literal is a name, and whether it is negated.
type Clauses<'a> = Vec<Vec<(&'a str, bool)>>;

/// The tokens that are still to be read.
struct Reader<'a>(&'a [Token]);

impl<'a> Reader<'a> {
    /// Operands that are all joined by "and", or all by "or", to the end of their bracket.
    fn group(&mut self, depth: usize) -> Result<Clauses<'a>, FormulaError> {
        let mut clauses = self.operand(depth)?;
        let mut joiner = None;
        loop {
            match self.0.split_off_first() {
                None if depth == 0 => return Ok(clauses),
                Some(Token::Close) if depth > 0 => return Ok(clauses),
                None => return fault("a bracket is opened and not closed"),
                Some(Token::Close) => return fault("a bracket is closed that was not opened"),
                // Without brackets, "x or y and z" would mean something else.
                Some(sign @ (Token::And | Token::Or)) if *joiner.get_or_insert(sign) != sign => {
                    return fault("each \"or\" must be inside brackets, and each \"and\" outside");
                }
                Some(Token::And) => clauses.extend(self.operand(depth)?),
                Some(Token::Or) => match (&mut clauses[..], &self.operand(depth)?[..]) {
                    ([clause], [more]) => clause.extend(more),
                    _ => {
                        return fault("an \"and\" inside an \"or\" is not conjunctive normal form");
                    }
                },
                Some(Token::Name(name)) => {
                    return fault(format!("\"and\" or \"or\" is missing before {name:?}"));
                }
                Some(Token::Not | Token::Open) => {
                    return fault("\"and\" or \"or\" is missing before a \"not\" or a bracket");
                }
            }
        }
    }

    /// A name or a bracket, after any number of "not"s.
    fn operand(&mut self, depth: usize) -> Result<Clauses<'a>, FormulaError> {
        let nots = self.0.iter().take_while(|&token| *token == Token::Not).count();
        self.0 = &self.0[nots..];
        let mut clauses = match self.0.split_off_first() {
            Some(Token::Name(name)) => vec![vec![(name.as_str(), false)]],
            Some(Token::Open) if depth < DEEPEST => self.group(depth + 1)?,
            Some(Token::Open) => return fault(format!("the brackets are over {DEEPEST} deep")),
            _ => return fault("a variable is missing"),
        };
        if nots % 2 == 1 {
            if clauses.len() > 1 || clauses[0].len() > 1 {
                return fault("\"not\" may apply only to one variable, not to a longer bracket");
            }
            clauses[0][0].1 ^= true;
        }
        Ok(clauses)
    }
}

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Formula, FormulaError> {
        let tokens = tokens(text)?;
        let mut draft = Draft::default();
        for clause in Reader(&tokens).group(0)? {
            for (name, negated) in clause {
                draft.add(name, negated)?;
            }
            draft.end_clause();
        }
        Ok(draft.finish())
    }
}
