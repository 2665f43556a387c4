use crate::census::{METRICS, SHUFFLE_MOVES, hardest, non_backtracking, percentages, shuffle};
use anyhow::Result;
use course::boards::{astray, census_of, eight_puzzle, ordered};
use course::values::Values;
use course::wording::spaced;
use puzzle_core::census::RandomWalk;
use puzzle_core::{Board, Size, census, published};
use puzzle_figures::svg::{Ink, Pen, Svg};
use puzzle_figures::{BoardPicture, Chart};

const DISTANCE: &str = "Moves from the goal";

pub fn draw(out: &mut Values) -> Result<()> {
    let counts = eight_puzzle().counts();
    out.text("layers", first_layers()?);
    let hardest =
        hardest().into_iter().map(|board| BoardPicture::new(&board).cell_size(42.0).svg());
    out.text("hardest", hardest.collect::<String>());
    out.text("farthest", BoardPicture::new(&published::FIFTEEN_PUZZLE_FARTHEST.parse()?).svg());

    let chart = Chart::new("The 8-puzzle", DISTANCE, "Boards")
        .bars("", counts.iter().enumerate())
        .rule("mean", eight_puzzle().mean());
    out.text("chart", chart.svg());

    let walks = non_backtracking(Size::EIGHT, counts.len() - 1);
    let chart = Chart::new("How the layers grow", DISTANCE, "Count")
        .line("boards in the layer", counts.iter().enumerate())
        .guide("non-backtracking walks", walks.iter().enumerate());
    out.text("growth_chart", chart.log_y().svg());

    let mut chart =
        Chart::new("The 8-puzzle by moves and by pushes", "Distance from the goal", "Boards");
    for (metric, unit) in METRICS {
        chart = chart.line(unit, census::count(&ordered(3, 3), metric)?.iter().enumerate());
    }
    out.text("metrics", chart.svg());

    out.text("walk_one", walk_ends(1));
    out.text("walk_two", walk_ends(2));
    let walked = shuffle().by_distance().into_iter().map(|chance| 100.0 * chance);
    let chart = Chart::new("Two shuffles of the 8-puzzle", DISTANCE, "Probability (%)")
        .bars(&format!("{SHUFFLE_MOVES} random moves"), walked.enumerate())
        .line("a uniform shuffle", percentages(&counts).iter().enumerate());
    out.text("walk_chart", chart.svg());

    let chart = Chart::new("Larger puzzles", DISTANCE, "Share of the boards (%)")
        .line("3 × 3", percentages(&counts).iter().enumerate())
        .line("3 × 4", percentages(&published::ELEVEN_PUZZLE_COUNTS).iter().enumerate())
        .line("4 × 4", percentages(&published::FIFTEEN_PUZZLE_COUNTS).iter().enumerate());
    out.text("sizes_chart", chart.svg());
    Ok(())
}

/// The boards on which a very short random walk can end, each with its probability.
fn walk_ends(moves: usize) -> String {
    let mut walk = RandomWalk::new(eight_puzzle());
    walk.advance(moves);
    let near = eight_puzzle().boards().take_while(|&(_, distance)| distance <= moves);
    let ends = near.zip(walk.chances()).filter(|&(_, &chance)| chance > 0.0);
    let pictures = ends.map(|((board, _), chance)| {
        let (label, slid) = (format!("1/{:.0}", 1.0 / chance), astray(&board, &ordered(3, 3)));
        BoardPicture::new(&board).cell_size(28.0).mark(slid).label(&label).svg()
    });
    spaced(pictures)
}

fn first_layers() -> Result<String> {
    const LAYERS: usize = 4;
    const MARGIN: f64 = 66.0;
    const BOARDS_WIDTH: f64 = 450.0;
    const ROW: f64 = 88.0;
    let census = census_of(Size::new(2, 3)?)?;
    let description = "A tree of boards, with the goal at the top and each layer in a row";
    let mut svg = Svg::new(MARGIN + BOARDS_WIDTH, ROW * LAYERS as f64 - 30.0, description);
    let mut above: Vec<(Board, f64)> = Vec::new();
    for layer in 0..LAYERS {
        let top = ROW * layer as f64;
        let boards: Vec<Board> = census.boards_at(layer).collect();
        let count = boards.len() as f64;
        let mut row = Vec::new();
        for (place, board) in boards.into_iter().enumerate() {
            let x = MARGIN + BOARDS_WIDTH * (place as f64 + 0.5) / count;
            let parent = above.iter().find(|(above, _)| census.neighbours(&board).contains(above));
            let slid = parent.map_or(Vec::new(), |(parent, _)| astray(&board, parent));
            let picture = BoardPicture::new(&board).cell_size(24.0).mark(slid).canvas();
            let (width, height) = picture.extent();
            if let Some(&(_, parent_x)) = parent {
                svg.line((parent_x, top - ROW + height), (x, top), Pen::new(Ink::Muted, 1.5));
            }
            svg.place((x - width / 2.0, top), &picture);
            row.push((board, x));
        }
        svg.text_from((0.0, top + 28.0), 14.0, Ink::Muted, &format!("Layer {layer}"));
        above = row;
    }
    Ok(svg.finish())
}
