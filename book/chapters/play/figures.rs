use crate::play::{
    NEAR, OUT_OF_REACH, SHORT_EXERCISE, SQUARE_EXERCISE, SQUARE_LAP, SWAPPED, opening,
};
use anyhow::Result;
use course::boards::{after, along, astray, board, ordered, period};
use course::pictures::boards::{frames, labelled, named};
use course::pictures::graph::GraphPicture;
use course::values::Values;
use puzzle_core::Direction::{Left, Up};
use puzzle_core::notation::letters;
use puzzle_core::{BLANK, Board};
use puzzle_figures::BoardPicture;
use puzzle_figures::svg::{Ink, Pen, Svg};

pub fn draw(out: &mut Values) -> Result<()> {
    for (name, start) in
        [("opening", opening()), ("near", board(NEAR)), ("swapped", board(SWAPPED))]
    {
        out.text(name, labelled(&start, "Start") + &labelled(&ordered(3, 3), "Goal"));
    }
    out.text("four_moves", four_moves()?);
    out.text("one_push", one_push()?);
    let solvable = component(&ordered(2, 2), "Solvable")?;
    out.text("square_graph", solvable + &component(&board(OUT_OF_REACH), "Unsolvable")?);
    out.text("small_graph", small_graph());
    out.text("clockwise", clockwise()?);
    out.text("square", named(SQUARE_EXERCISE).svg());
    out.text("short", named(SHORT_EXERCISE).svg());
    Ok(())
}

fn four_moves() -> Result<String> {
    let centred = after(&ordered(3, 3), &[Up, Left])?;
    let mut pictures = BoardPicture::new(&centred).mark([BLANK]).label("Before").svg();
    for (way, next) in centred.neighbours() {
        let picture = BoardPicture::new(&next).mark(astray(&next, &centred));
        pictures += &picture.label(&letters(&[way])).svg();
    }
    Ok(pictures)
}

fn one_push() -> Result<String> {
    let start = ordered(4, 4);
    let end = after(&start, &[Left; 3])?;
    let pushed = astray(&end, &start);
    let draw = |board: &Board| BoardPicture::new(board).mark(pushed.clone());
    Ok(frames(&[start, end], &["Before", "After"], draw).concat())
}

/// A component of the 2x2 state graph, with its twelve boards round the border of a square.
fn component(start: &Board, name: &str) -> Result<String> {
    const PITCH: f64 = 80.0;
    const MARGIN: f64 = 34.0;
    const COLUMNS: [u8; 12] = [0, 1, 2, 3, 3, 3, 3, 2, 1, 0, 0, 0];
    const ROWS: [u8; 12] = [0, 0, 0, 0, 1, 2, 3, 3, 3, 3, 2, 1];
    let offset = |line: u8| MARGIN + PITCH * f64::from(line);
    let place = |index: usize| (offset(COLUMNS[index % 12]), offset(ROWS[index % 12]));

    let count = period(start, &SQUARE_LAP)?;
    let mut boards = along(start, &SQUARE_LAP.repeat(count / SQUARE_LAP.len()))?;
    boards.pop();
    let names: Vec<String> = boards.iter().map(|board| format!("{board:#}")).collect();
    let description = format!("{name}: a cycle of {count} boards, {}", names.join("; "));

    let side = 2.0 * MARGIN + 3.0 * PITCH;
    let mut svg = Svg::new(side, side, &description.replace('_', "blank"));
    svg.polyline(&(0..=count).map(place).collect::<Vec<_>>(), Pen::new(Ink::Muted, 2.0));
    for (index, board) in boards.iter().enumerate() {
        let picture = BoardPicture::new(board).cell_size(25.0).canvas();
        let ((x, y), extent) = (place(index), picture.extent());
        let corner = (x - extent.0 / 2.0, y - extent.1 / 2.0);
        svg.place(corner, &picture);
        if *board == ordered(2, 2) {
            svg.rect(corner, extent, 7.0, None, Some(Pen::new(Ink::Accent, 3.0)));
        }
    }
    svg.text((side / 2.0, side / 2.0), 16.0, Ink::Muted, name);
    Ok(svg.finish())
}

fn small_graph() -> String {
    let edges = [(0, 1), (1, 2), (2, 0), (2, 3), (4, 5)];
    let places =
        [(20.0, 20.0), (20.0, 100.0), (90.0, 60.0), (165.0, 60.0), (250.0, 20.0), (250.0, 100.0)];
    let faces = ["p", "q", "r", "s", "t", "u"].map(String::from);
    GraphPicture::new(edges, places).faces(faces).route(&[0, 2, 3]).svg()
}

fn clockwise() -> Result<String> {
    let mut boards = along(&ordered(2, 2), &[Up, Left])?;
    boards.push(board(OUT_OF_REACH));
    let draw = |board: &Board| BoardPicture::new(board).mark([1]).cell_size(42.0);
    Ok(frames(&boards, &["Ordered", "U", "UL", "Out of reach"], draw).concat())
}
