use anyhow::{Result, bail};
use puzzle_core::notation::{self, Form, MAX_MOVES};
use puzzle_core::scramble::Scrambler;
use puzzle_core::{Board, Size};
use puzzle_judge::dealing::Dealer;

use crate::input::{Encoding, GoalArgs};
use crate::options;
use crate::output::{self, Output};
use crate::status::Status;
use crate::working::{self, BoardJson};

const EXAMPLES: &str = "\
Examples:
  fifteen scramble 4x4 --seed 7
  fifteen scramble 3x3 --seed 7 --count 30 --form code
  fifteen scramble 4x4 --seed 7 --distance 30
  fifteen scramble 5x5 --seed 7 --walk 40 | fifteen solve";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// ROWSxCOLS
    size: Size,
    /// A seed gives the same boards in every release [default: a fresh one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards to deal
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Make this many random slides from the goal, instead of choosing uniformly
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=MAX_MOVES as i64))]
    walk: Option<u32>,
    /// Deal boards whose shortest solution has exactly this many moves
    #[arg(long, value_name = "N", conflicts_with = "walk")]
    distance: Option<u16>,
    #[command(flatten)]
    goal: GoalArgs,
    #[command(flatten)]
    encoding: Encoding,
    /// How to write each board [default: rows, or a drawing for one board on a terminal]
    #[arg(long, value_parser = options::form(), conflicts_with = "json")]
    form: Option<Form>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let goal = args.goal.read(args.encoding)?.board(args.size)?;
    let seed = args.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok)?;
    if args.seed.is_none() {
        output::note(format_args!("to deal the same again, add --seed {seed}"));
    }
    let mut scrambler = Scrambler::new(seed);
    let draw = args.form.is_none() && args.count == 1 && out.is_terminal();
    let exact = args.distance.map(|distance| dealer_for(&goal, distance.into())).transpose()?;
    for _ in 0..args.count {
        let dealt = match (&exact, args.walk) {
            (Some((dealer, distance)), _) => dealer.deal(*distance, &mut scrambler),
            (None, Some(slides)) => Some(scrambler.walk(&goal, slides as usize)),
            (None, None) => Some(scrambler.reachable(&goal)),
        };
        let Some(board) = dealt else {
            output::error(
                "the search for a board so far from the goal gave up: ask for fewer moves",
            );
            return Ok(Status::OutOfBudget);
        };
        if args.json {
            out.json(&BoardJson::from(&board))?;
            continue;
        }
        if draw && working::is_drawn(&board) {
            working::draw_puzzle(&board, &goal, out)?;
        }
        let text = notation::write_board(&board, args.form.unwrap_or(Form::Rows));
        let gap = if args.count > 1 && text.contains('\n') { "\n" } else { "" };
        out.line(format_args!("{text}{gap}"))?;
    }
    Ok(Status::Yes)
}

fn dealer_for(goal: &Board, distance: usize) -> Result<(Dealer, usize)> {
    let dealer = Dealer::new(goal);
    if let Some(greatest) = dealer.greatest_distance().filter(|&greatest| greatest < distance) {
        bail!("no {} board is that far from this goal: the most is {greatest}", goal.size());
    }
    Ok((dealer, distance))
}
