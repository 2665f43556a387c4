//! What the lines of this chapter's proof to build claim, and the keys to its gap and its example.

use anyhow::{Result, ensure};
use puzzle_core::heuristic::{Heuristic, PatternTable};
use puzzle_core::{Board, Direction, Size};

use super::examples::{HALVES, SMALL_BOARD};
use course::answer::{Answer, Check, board_in};
use course::boards::{board, census_of, eight_puzzle, ordered, shortest, steps_from_home};
use course::counting::subsets;
use course::gap::Row;
use course::lines::{Cases, Finding};
use course::values::Values;
use course::wording::{counted, with_commas};

pub const SHARED_TILE: Check = ("shared_tile", shared_tile);

/// A board, a shortest solution of it, and what some patterns pay.
struct Solved {
    board: Board,
    moves: Vec<Direction>,
    accounts: Vec<Account>,
}

struct Account {
    tiles: Vec<u32>,
    cost: usize,
    /// For each move of the solution, whether it shifts a tile of the pattern.
    is_paid: Vec<bool>,
}

impl Solved {
    fn new(board: Board, tables: &[PatternTable]) -> Result<Solved> {
        let moves = shortest(&board, &Board::ordered(board.size()))?;
        let slid = board.clone().play(&moves)?;
        let account = |table: &PatternTable| {
            let is_paid = slid.iter().map(|tile| table.group().contains(tile)).collect();
            Account { tiles: table.group().to_vec(), cost: table.estimate(&board), is_paid }
        };
        let accounts = tables.iter().map(account).collect();
        Ok(Solved { board, moves, accounts })
    }

    fn pairs(&self) -> impl Iterator<Item = Pair<'_>> {
        let with = move |a| self.accounts.iter().map(move |b| Pair { solved: self, a, b });
        self.accounts.iter().flat_map(with)
    }
}

impl Account {
    fn paid(&self) -> usize {
        self.is_paid.iter().filter(|&&is_paid| is_paid).count()
    }
}

/// A board with two of its patterns, A and A′.
struct Pair<'a> {
    solved: &'a Solved,
    a: &'a Account,
    b: &'a Account,
}

impl Pair<'_> {
    fn is_disjoint(&self) -> bool {
        self.a.tiles.iter().all(|tile| !self.b.tiles.contains(tile))
    }

    fn distance(&self) -> usize {
        self.solved.moves.len()
    }

    /// How many moves are paid for exactly so many of the two patterns.
    fn paid_for(&self, patterns: u8) -> usize {
        let moves = self.a.is_paid.iter().zip(&self.b.is_paid);
        moves.filter(|&(&a, &b)| u8::from(a) + u8::from(b) == patterns).count()
    }

    fn named(&self) -> String {
        format!(
            "A = {{{}}} and A′ = {{{}}}",
            with_commas(&self.a.tiles),
            with_commas(&self.b.tiles)
        )
    }

    fn shown(&self, marked: &Account, says: String) -> Finding {
        let played = Finding::board(&self.solved.board, &self.solved.moves);
        played.mark(marked.tiles.clone()).says(format!("Here {}. {says}", self.named()))
    }

    fn show_cost(&self, name: &str, account: &Account) -> Finding {
        let (paid, cost) = (counted(account.paid(), "move"), account.cost);
        self.shown(
            account,
            format!("In this shortest solution {name} pays for {paid}, and its cost is {cost}."),
        )
    }
}

/// Every solvable board of a few small sizes, with every pattern.
fn small_boards() -> Result<Vec<Solved>> {
    let mut all = Vec::new();
    for goal in [ordered(1, 3), ordered(2, 2), ordered(2, 3)] {
        let patterns = subsets(goal.word());
        let tables = patterns[1..].iter().map(|pattern| PatternTable::new(&goal, pattern));
        let tables = tables.collect::<Result<Vec<_>, _>>()?;
        for (board, _) in census_of(goal.size())?.boards() {
            all.push(Solved::new(board, &tables)?);
        }
    }
    Ok(all)
}

pub fn claims(out: &mut Values) -> Result<()> {
    let (small, goal) = (small_boards()?, ordered(3, 3));
    let halves = [PatternTable::new(&goal, &HALVES[0])?, PatternTable::new(&goal, &HALVES[1])?];
    let example = Solved::new(board(SMALL_BOARD), &halves)?;
    let pairs = Cases {
        all: small.iter().flat_map(Solved::pairs).filter(Pair::is_disjoint).collect(),
        examples: example.pairs().filter(Pair::is_disjoint).collect(),
    };
    let proof = out.claims("patterns_build", &[]);

    let p = &pairs.examples[0];
    let says = format!("This solution has m = {} and m′ = {}.", p.a.paid(), p.b.paid());
    proof.picture("take", p.shown(p.a, says));
    proof.line("least", &pairs, |p| p.a.cost <= p.a.paid(), |p| p.show_cost("A", p.a));
    proof.line("fewest", &pairs, |p| p.b.cost <= p.b.paid(), |p| p.show_cost("A′", p.b));
    proof.line("exact", &pairs, |p| p.a.cost == p.a.paid(), |p| p.show_cost("A", p.a));
    proof.line(
        "once",
        &pairs,
        |p| p.paid_for(2) == 0,
        |p| p.shown(p.a, "Only A pays for a marked tile, and only A′ for any other.".to_owned()),
    );
    proof.line(
        "add",
        &pairs,
        |p| p.a.paid() + p.b.paid() <= p.distance(),
        |p| {
            let (a, b, d) = (p.a.paid(), p.b.paid(), p.distance());
            p.shown(p.a, format!("We have m + m′ = {a} + {b}, and d(B) = {d}."))
        },
    );
    proof.line(
        "qed",
        &pairs,
        |p| p.a.cost + p.b.cost <= p.distance(),
        |p| {
            p.shown(
                p.a,
                format!(
                    "The costs are {} and {}, and d(B) = {}.",
                    p.a.cost,
                    p.b.cost,
                    p.distance()
                ),
            )
        },
    );
    proof.line(
        "share",
        &pairs,
        |p| p.paid_for(0) == 0,
        |p| {
            p.shown(
                p.a,
                format!(
                    "This solution has {} that neither pays for.",
                    counted(p.paid_for(0), "move")
                ),
            )
        },
    );
    let taxicab = |p: &Pair| {
        let steps = steps_from_home(&p.solved.board, &Board::ordered(p.solved.board.size()));
        p.a.tiles.iter().map(|&tile| steps[tile as usize]).sum::<usize>()
    };
    proof.line(
        "travel",
        &pairs,
        |p| p.a.cost >= taxicab(p),
        |p| {
            p.shown(
                p.a,
                format!(
                    "The taxicab distances in A add up to {}, and its cost is {}.",
                    taxicab(p),
                    p.a.cost
                ),
            )
        },
    );

    let is_short = |solved: &&Solved| solved.board.size().cells() <= 4 || solved.moves.len() <= 3;
    let rows = small.iter().filter(is_short).chain([&example]).flat_map(Solved::pairs).map(|p| {
        let [n, s, u] = [p.distance(), p.paid_for(2), p.paid_for(0)].map(|count| count as i64);
        let case =
            format!("{:#} with {}, where n = {n}, s = {s} and u = {u}", p.solved.board, p.named());
        Row::value(&[n, s, u], (p.a.paid() + p.b.paid()) as i64, case)
    });
    out.answer("overlap", Answer::formula(&["n", "s", "u"], rows));
    out.answer("shared_tile", Answer::example(SHARED_TILE, "1 2 3/4 5 6/7 8 _"));
    Ok(())
}

fn shared_tile(given: &str) -> Result<Option<String>> {
    let board = board_in(given)?;
    ensure!(board.size() == Size::EIGHT, "give a board of 3 rows and 3 columns");
    let Some(distance) = eight_puzzle().distance(&board) else {
        return Ok(Some("This board cannot be solved.".to_owned()));
    };
    let cost = |tiles: &[u32]| {
        PatternTable::new(&ordered(3, 3), tiles).map(|table| table.estimate(&board))
    };
    let (a, b) = (cost(&[1, 2, 3, 4, 5])?, cost(&[5, 6, 7, 8])?);
    let fault =
        format!("The costs are {a} and {b}. Their sum is not more than the distance, {distance}.");
    Ok((a + b <= distance).then_some(fault))
}
