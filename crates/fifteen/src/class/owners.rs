//! Whose a submission is: by the name and ids that it gives, and by the sheet that it answers.

use std::collections::HashMap;

use super::answers::Submission;
use super::roster::{Index, Roster, Student};
use crate::sheets::{Code, Edition, Secret};

/// Without `--seed`, the seeds below this are tried on a few students.
const TRIED_SEEDS: u64 = 10_000;
const TRIED_STUDENTS: usize = 8;

/// Students are given by their place in the roster.
pub struct Owners {
    by_key: Index,
    /// Each student's sheet on the topics that most of the class answered, if it is known.
    dealt: Vec<Option<Code>>,
    by_code: HashMap<Code, usize>,
    /// Whether some row gives an id that is on the roster, so that ids can be compared.
    shares_ids: bool,
    /// A code of the kind that the class was set.
    pub usual: Option<Code>,
    /// Whether as many answered another kind, so that `usual` is only a guess.
    pub is_split: bool,
    pub seed: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum Placing {
    Named(usize),
    /// It gives no name or id that is on the roster, but it answers this student's sheet.
    ByCode(usize),
    Unknown,
}

impl Owners {
    pub fn new(
        roster: &Roster,
        submissions: &[Submission],
        seed: Option<u64>,
        secret: Option<&Secret>,
    ) -> Owners {
        let by_key = roster.index(|student| student.person.keys());
        let codes: Vec<Code> = submissions.iter().filter_map(|it| it.code().ok()).collect();
        let listed: Vec<Code> = roster.students.iter().filter_map(|student| student.code).collect();
        let usual = secret.and_then(Secret::latest).or(listed.first().copied());
        let kinds = usual_kinds(&codes);
        let is_split = usual.is_none() && kinds.len() > 1;
        let usual = usual.or(kinds.first().copied());
        let mut ids = submissions.iter().flat_map(|submission| submission.person.id_keys());
        let shares_ids = ids.any(|id| by_key.contains_key(&id));
        let (dealt, by_code) = Default::default();
        let mut owners = Owners { by_key, dealt, by_code, shares_ids, usual, is_split, seed };
        let is_seeded = usual.is_some_and(|usual| usual.edition() != Edition::Exam);
        if seed.is_none() && is_seeded && listed.len() < roster.students.len() {
            owners.seed = owners.find_seed(roster, submissions);
        }
        for (place, student) in roster.students.iter().enumerate() {
            let dealt = student.code.or_else(|| match secret {
                Some(secret) => secret.dealt_to(&student.identity, &student.person.id_keys()),
                None => Some(deal(owners.seed?, student, usual?)),
            });
            owners
                .by_code
                .extend(dealt.zip(usual).map(|(code, usual)| (code.with_topics_of(usual), place)));
            owners.dealt.push(dealt);
        }
        owners
    }

    /// Whether any sheet that was handed in is known to be someone's.
    pub fn knows_the_sheets(&self, submissions: &[Submission]) -> bool {
        let is_exam = self.usual.is_some_and(|usual| usual.edition() == Edition::Exam);
        (is_exam && self.dealt.iter().any(Option::is_some))
            || submissions
                .iter()
                .any(|it| it.code().is_ok_and(|code| self.owner_of(code).is_some()))
    }

    pub fn dealt_to(&self, student: usize) -> Option<Code> {
        self.dealt[student]
    }

    pub fn owner_of(&self, code: Code) -> Option<usize> {
        self.by_code.get(&code.with_topics_of(self.usual?)).copied()
    }

    pub fn place(&self, submission: &Submission) -> Placing {
        let named = self.named_by(submission);
        let owner = submission.code().ok().and_then(|code| self.owner_of(code));
        let ids = submission.person.id_keys();
        let has_a_strange_id = self.shares_ids
            && !ids.is_empty()
            && !ids.iter().any(|id| self.by_key.contains_key(id));
        match (&named[..], owner) {
            // It is a namesake, who is no longer on the roster.
            (_, None) if has_a_strange_id && submission.code().is_ok() => Placing::Unknown,
            (&[student], _) => Placing::Named(student),
            ([], Some(owner)) => Placing::ByCode(owner),
            (_, Some(owner)) if named.contains(&owner) => Placing::Named(owner),
            _ => Placing::Unknown,
        }
    }

    /// The students who agree with the most of its name and ids.
    fn named_by(&self, submission: &Submission) -> Vec<usize> {
        let mut votes: HashMap<usize, usize> = HashMap::new();
        let mut keys = submission.person.keys();
        if keys.is_empty() {
            keys = submission.other_names().flat_map(|person| person.keys()).collect();
        }
        for key in keys {
            for &student in self.by_key.get(&key).into_iter().flatten() {
                *votes.entry(student).or_default() += 1;
            }
        }
        let most = votes.values().copied().max();
        votes.into_iter().filter(|&(_, count)| Some(count) == most).map(|vote| vote.0).collect()
    }

    /// A code has 36 bits from the seed and the student, so a match is no accident.
    fn find_seed(&self, roster: &Roster, submissions: &[Submission]) -> Option<u64> {
        let usual = self.usual?;
        let mut codes: Vec<Code> = submissions.iter().flat_map(Submission::code).collect();
        codes.sort_unstable();
        let with_codes = submissions.iter().filter(|submission| submission.code().is_ok());
        let named = with_codes.flat_map(|submission| self.named_by(submission));
        let tried: Vec<usize> =
            named.chain(0..roster.students.len()).take(TRIED_STUDENTS).collect();
        (0..TRIED_SEEDS).find(|&seed| {
            let mut sheets = tried.iter().map(|&place| deal(seed, &roster.students[place], usual));
            sheets.any(|code| codes.binary_search(&code).is_ok())
        })
    }
}

fn deal(seed: u64, student: &Student, topics_of: Code) -> Code {
    Code::new(seed, &student.identity, &[]).with_topics_of(topics_of)
}

/// A code of each kind that is the commonest, by edition and topics. There is one, but for a tie.
pub fn usual_kinds(codes: &[Code]) -> Vec<Code> {
    let mut kinds: Vec<Code> = codes.iter().map(|&code| codes[0].with_topics_of(code)).collect();
    kinds.sort_unstable();
    let most = kinds.chunk_by(|a, b| a == b).map(<[Code]>::len).max();
    kinds.chunk_by(|a, b| a == b).filter(|run| Some(run.len()) == most).map(|run| run[0]).collect()
}
