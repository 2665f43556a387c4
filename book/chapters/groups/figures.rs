use anyhow::Result;
use puzzle_core::Direction::{Left, Up};
use puzzle_core::notation::letters;
use puzzle_core::{BLANK, Board};
use puzzle_figures::BoardPicture;
use puzzle_figures::svg::{Ink, Pen, Svg};

use super::permutation::Permutation;
use super::three_cycle::{MachineChoice, OPENING_PICKS, machine};
use super::values::{WALKS, p_and_q};
use course::boards::{after, astray, ordered, with_cells_swapped};
use course::pictures::boards::{frames, labelled};
use course::pictures::list::{PITCH, middle, strip};
use course::values::Values;
use course::wording::listed;

pub fn draw(out: &mut Values) -> Result<()> {
    let [p, q] = p_and_q()?;
    out.text("machine", three_cycle()?);
    out.text("walks", walks()?);
    let products = [[("p", &p), ("q", &q)], [("q", &q), ("p", &p)]];
    out.text("arrows", products.map(|factors| arrows(&factors)).join(" "));
    out.text("two_swaps", two_swaps()?);
    Ok(())
}

fn walks() -> Result<String> {
    let start = ordered(2, 3);
    let mut frames = vec![labelled(&start, "Start")];
    for walk in WALKS {
        let end = after(&start, walk)?;
        frames.push(BoardPicture::new(&end).mark(astray(&end, &start)).label(&letters(walk)).svg());
    }
    Ok(frames.join(" "))
}

/// A product, with a band of arrows for each factor, and the way that 1 goes drawn heavily.
fn arrows(factors: &[(&str, &Permutation); 2]) -> String {
    const BAND: f64 = 84.0;
    const MARGIN: f64 = 20.0;
    let [(first, p), (second, q)] = *factors;
    let points = Permutation::identity(p.0.len()).0;
    let way = |&x: &u32| format!("{x} to {} to {}", p.image(x), q.image(p.image(x)));
    let description =
        format!("Arrows for {first}, then {second}: {}", listed(points.iter().map(way)));
    let width = points.len() as f64 * PITCH;
    let mut svg = Svg::new(width + 24.0, 2.0 * (BAND + MARGIN) + 24.0, &description);

    let mut followed = 1;
    for (band, (name, factor)) in (0..).zip(factors) {
        let top = MARGIN + BAND * f64::from(band);
        strip(&mut svg, top, &points, &[followed]);
        for &point in &points {
            let pen = match point == followed {
                true => Pen::new(Ink::Accent, 3.0),
                false => Pen::new(Ink::Muted, 1.3),
            };
            let [from, to] = [point, factor.image(point)].map(|at| middle(at as usize - 1));
            svg.arrow((from, top + 19.0), (to, top + BAND - 19.0), pen);
        }
        svg.text((width + 10.0, top + BAND / 2.0), 17.0, Ink::Text, name);
        followed = factor.image(followed);
    }
    strip(&mut svg, MARGIN + 2.0 * BAND, &points, &[followed]);
    let label = format!("{first}{second} = {}", p.then(q));
    svg.text((width / 2.0, 2.0 * (BAND + MARGIN) + 12.0), 15.0, Ink::Text, &label);
    svg.finish()
}

fn three_cycle() -> Result<String> {
    let choice = MachineChoice { picks: OPENING_PICKS.to_vec(), undo: true, at: 0 };
    let scene = machine(&ordered(4, 4), choice)?;
    let boards = [&scene.board].into_iter().chain(scene.phases.iter().map(|phase| &phase.after));
    let boards: Vec<Board> = boards.map(|board| Board::clone(board)).collect();
    let labels = ["Start", "Set up", "Lap taken", "Set-up undone"];
    Ok(frames(&boards, &labels, |board| BoardPicture::new(board).mark(OPENING_PICKS)).join(" "))
}

fn two_swaps() -> Result<String> {
    let goal = ordered(4, 4);
    let up = after(&goal, &[Up])?;
    let left = after(&goal, &[Left])?;
    let both = with_cells_swapped(&up, goal.blank(), left.blank())?;
    let labels = ["Swap cells 12, 16", "Swap cells 15, 16", "One, then the other"];
    let draw =
        |board: &Board| BoardPicture::new(board).mark([astray(board, &goal), vec![BLANK]].concat());
    Ok(frames(&[up, left, both], &labels, draw).join(" "))
}
