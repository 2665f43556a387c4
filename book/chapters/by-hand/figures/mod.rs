mod filmstrips;

use crate::by_hand::{
    COLUMN_PAIR, CoachMethod, LOCKED_TILES, LOCKING, RING_TRAP, ROW_PAIR, ROW_TRAP, SIDE_PAIR,
    SIDE_TRAP, STAIRS, STRAIGHT, STUCK, lengths, opening, strip_exercise, unlocked_solution,
};
use crate::census::percentages;
use crate::half::plan::PlanScene;
use anyhow::Result;
use course::boards::{after, along, board, ordered};
use course::pictures::boards::{frames, named};
use course::values::Values;
use filmstrips::{CELL, escape, first_pair, focused, in_two_rows, milestones, walk};
use puzzle_core::Direction::{Down, Left, Right, Up};
use puzzle_core::methods::ring_target;
use puzzle_core::notation::letters;
use puzzle_core::{Board, published};
use puzzle_figures::svg::Svg;
use puzzle_figures::{BoardPicture, Chart};

/// Lengths are gathered in runs of this many, to steady the curves.
const BIN: usize = 4;

pub fn draw(out: &mut Values) -> Result<()> {
    let rows = PlanScene::of(&CoachMethod::Rows.plan(&opening())?)?;
    let rings = PlanScene::of(&CoachMethod::Rings.plan(&opening())?)?;
    let overview = [milestones(&rows, &[4, 8, 12])?, milestones(&rings, &[4, 8, 12])?];
    out.text("overview", in_two_rows(&overview.concat()));
    out.text("ring", in_two_rows(&milestones(&rings, &[4, 6, 8, 10, 12, 16])?));

    out.text("straight", walk(&board(STRAIGHT.0), STRAIGHT.1)?);
    out.text("stairs", walk(&board(STAIRS.0), STAIRS.1)?);
    out.text("dead_end", dead_end()?);
    out.text("row", first_pair(&PlanScene::by_rows(&board(ROW_PAIR))?, [3, 4])?);
    out.text("column", first_pair(&PlanScene::by_rows(&board(COLUMN_PAIR))?, [13, 9])?);
    out.text("trap", in_two_rows(&escape(&PlanScene::by_rows(&board(ROW_TRAP))?, [3, 4])?));
    out.text("targets", targets()?);
    out.text("snags", snags()?);
    let side = PlanScene::of(&CoachMethod::Rings.plan(&board(SIDE_TRAP))?)?;
    out.text("six_cells", six_cells(&side)?);
    out.text("side", in_two_rows(&escape(&side, SIDE_PAIR)?));
    out.text("strip", BoardPicture::new(&strip_exercise()?).dim(1..=8).svg());
    out.text("race", race()?);
    out.text("locking", locking()?);
    Ok(())
}

fn dead_end() -> Result<String> {
    let boards = along(&board(STUCK), &[Up, Down])?;
    Ok(frames(&boards, &["Stuck", "U", "D"], |board| focused(board, [4, 9], &[1, 2, 3])).concat())
}

fn targets() -> Result<String> {
    let mut pictures = String::new();
    for side in 4..=6 {
        let target = ring_target(&ordered(side, side))?;
        // The tiles that the blank's last walk slides home.
        let displaced = target.clone().play(CoachMethod::Rings.plan(&target)?.moves())?;
        pictures += &BoardPicture::new(&target).mark(displaced).cell_size(32.0).svg();
    }
    Ok(pictures)
}

fn snags() -> Result<String> {
    let trapped = named(RING_TRAP).dim([1, 4, 13, 15]).mark([2]).alt([3]);
    let turned = after(&ring_target(&ordered(4, 4))?, &[Left, Up, Right, Down])?;
    let ring = [1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 11, 15];
    Ok(trapped.svg() + &BoardPicture::new(&turned).dim(ring).mark([6, 7, 10]).svg())
}

/// The last two cells of the left side and the four inside them, by name.
fn six_cells(plan: &PlanScene) -> Result<String> {
    let names = [(10, "X"), (15, "Y"), (11, "X′"), (16, "Y′"), (12, "X″"), (17, "Y″")];
    // The blank stands aside, so that each name has a tile.
    let board = after(&plan.start, &[Up, Right, Right])?;
    let named = names.map(|(cell, name)| (board.tiles()[cell], name));
    let locked = plan.locked_tiles(&plan.stages[0])?;
    let face = |tile| match named.iter().find(|named| named.0 == tile) {
        Some((_, name)) => name.to_string(),
        None if locked.contains(&tile) => tile.to_string(),
        None => String::new(),
    };
    let picture = BoardPicture::new(&board).faces(face).mark(named.map(|(tile, _)| tile));
    let canvas = picture.dim(locked).canvas();
    let description = "A 5 by 5 board with rows 1 and 5 and the first cell of row 2 locked. \
        Row 3 begins with the cells X, X′ and X″, and row 4 with Y, Y′ and Y″.";
    let mut svg = Svg::new(canvas.extent().0, canvas.extent().1, description);
    svg.place((0.0, 0.0), &canvas);
    Ok(svg.finish())
}

fn race() -> Result<String> {
    let y_label = format!("Boards (%), in bins of {BIN} moves");
    let chart = Chart::new("Three ways to solve the 15-puzzle", "Moves", &y_label)
        .line("fewest", binned(&published::FIFTEEN_PUZZLE_COUNTS))
        .line("rows", binned(&lengths(4, CoachMethod::Rows)?))
        .line("rings", binned(&lengths(4, CoachMethod::Rings)?));
    Ok(chart.svg())
}

/// The middle and the share of each bin that is large enough to see.
fn binned(counts: &[u64]) -> Vec<(f64, f64)> {
    let mut points = Vec::new();
    for (bin, shares) in percentages(counts).chunks(BIN).enumerate() {
        points.push(((bin * BIN) as f64 + (BIN - 1) as f64 / 2.0, shares.iter().sum()));
    }
    points.retain(|&(_, share)| share > 0.01);
    points
}

fn locking() -> Result<String> {
    let (mut board, solution) = (board(LOCKING), unlocked_solution()?);
    let mut borrowed = board.clone().play(&solution)?;
    borrowed.retain(|&tile| tile <= LOCKED_TILES);
    let picture = |board: &Board| BoardPicture::new(board).cell_size(CELL).mark(borrowed.clone());
    let mut film = picture(&board).label("Start").svg();
    for moves in solution.chunks(solution.len().div_ceil(3)) {
        board.play(moves)?;
        film += &picture(&board).label(&letters(moves)).svg();
    }
    Ok(film)
}
