use crate::hardness::{
    CROPPED_PINS, ERRAND_START, EXERCISE_PINS, INSTANCE, OPENING_PINS, SMALL_SCALE, best_tour,
    chain_network, errand_backwards, exact_cover, magnified_network, rounding_example,
};
use anyhow::{Context, Result};
use course::boards::{after, along, astray, board, ordered};
use course::pictures::boards::frames;
use course::pictures::graph::GraphPicture;
use course::values::Values;
use puzzle_core::Board;
use puzzle_core::notation::letters;
use puzzle_core::reduction::{
    MIN_SCALE, Network, OrderedReduction, Points, Reduction, steiner_tree,
};
use puzzle_figures::svg::{Ink, Pen};
use puzzle_figures::{BoardPicture, TrailPicture, WiringPicture};

pub fn draw(out: &mut Values) -> Result<()> {
    let points: Points = OPENING_PINS.parse()?;
    out.text("pins", WiringPicture::new(&points).label("Four terminals").svg());
    out.text("pins_chain", wired(&points, &chain_network()?));
    out.text("pins_best", wired(&points, &steiner_tree(&points)));
    let instance = board(INSTANCE);
    let misplaced = astray(&instance, &ordered(3, 3));
    out.text("instance", BoardPicture::new(&instance).mark(misplaced).svg());
    out.text("cover_lap", triangle_lap());
    out.text("cover_graph", exact_cover()?.picture);

    out.text("errand", errand()?);
    let start = board(ERRAND_START);
    let goal = after(&start, &errand_backwards())?;
    out.text("errand_backwards", frames(&[start, goal], &["Start", "Goal"], block).join(" "));

    let small = Reduction::with_scale(&points, SMALL_SCALE)?;
    out.text("construction", cells(&small).steps(magnified_network(&small)?.links()).svg());
    rounding(out, &points)?;
    let full = Reduction::new(&points)?;
    out.text("full_board", cells(&full).path(&full.path(&best_tour(&full)?.moves)?).svg());
    one_board(out)?;

    let points: Points = EXERCISE_PINS.parse()?;
    out.text("exercise_pins", WiringPicture::new(&points).svg());
    out.text("exercise_tree", wired(&points, &steiner_tree(&points)));
    Ok(())
}

pub fn wired(points: &Points, network: &Network) -> String {
    WiringPicture::new(points).network(network).label(&format!("Length {}", network.length())).svg()
}

fn block(board: &Board) -> BoardPicture {
    BoardPicture::new(board).alt([5, 7, 8])
}

fn cells(reduction: &Reduction) -> TrailPicture {
    TrailPicture::new(reduction).label(&format!("{0} × {0} cells", reduction.size().cols()))
}

/// The blank goes from a triple's vertex, at the top, round the pair of one element.
fn triangle_lap() -> String {
    let frame = |faces: [&str; 3], label: &str| {
        GraphPicture::new([(0, 1), (1, 2), (2, 0)], [(55.0, 20.0), (20.0, 76.0), (90.0, 76.0)])
            .faces(faces.map(String::from))
            .label(label)
            .svg()
    };
    let mut faces = ["", "1a", "1b"];
    let mut frames = vec![frame(faces, "Before")];
    for blank in 0..3 {
        faces.swap(blank, (blank + 1) % 3);
        frames.push(frame(faces, &format!("Move {}", blank + 1)));
    }
    frames.join(" ")
}

/// The way in, the lap and the way out, each with arrows along the blank's path.
fn errand() -> Result<String> {
    let boards = along(&board(ERRAND_START), &Reduction::ERRAND)?;
    let mut frames = vec![block(&boards[0]).label("Before").svg()];
    for part in [0..2, 2..6, 6..8] {
        let label = format!("After {}", letters(&Reduction::ERRAND[part.clone()]));
        let frame = block(&boards[part.end]).label(&label);
        frames.push(with_arrows(&frame, &boards[part.start..=part.end]));
    }
    Ok(frames.join(" "))
}

/// Draws the way of the blank through these boards.
pub fn with_arrows(frame: &BoardPicture, boards: &[Board]) -> String {
    let mut svg = frame.canvas();
    for pair in boards.windows(2) {
        let ((x, y), (u, v)) = (frame.centre(pair[0].blank()), frame.centre(pair[1].blank()));
        let [tail, head] = [0.27, 0.75].map(|share| (x + share * (u - x), y + share * (v - y)));
        svg.arrow(tail, head, Pen::new(Ink::Accent, 1.5));
    }
    svg.finish()
}

fn one_board(out: &mut Values) -> Result<()> {
    let points: Points = CROPPED_PINS.parse()?;
    let reduction = OrderedReduction::with_scale(&points, MIN_SCALE)?;
    out.text("crop_pins", WiringPicture::new(&points).label("Terminals").svg());
    let whole = reduction.uncropped();
    out.text("crop_whole", cells(whole).side(230.0).svg());
    let path = whole.path(&best_tour(whole)?.moves)?;
    out.text("three_tour", cells(whole).path(&path).side(230.0).svg());
    let board = reduction.board();
    let astray = astray(&board, &Board::ordered(board.size()));
    out.text("crop_board", BoardPicture::new(&board).cell_size(32.0).alt(astray).label("S").svg());
    Ok(())
}

fn rounding(out: &mut Values, points: &Points) -> Result<()> {
    let (reduction, recovery) = rounding_example()?;
    let crossings = recovery.crossings();
    let worst = (0..crossings.len()).max_by_key(|&shift| crossings[shift]).context("no shift")?;
    for (name, shift) in [("worst", worst), ("best", recovery.shift())] {
        let label = format!("Offset {shift}: {} edges cross", crossings[shift]);
        let picture = TrailPicture::new(&reduction).steps(recovery.trail().links());
        out.text(&format!("fences_{name}"), picture.fences(shift).side(246.0).label(&label).svg());
    }
    out.text("rounded", wired(points, recovery.tree()));
    Ok(())
}
