//! What the lines of this chapter's proof to build claim.

use super::figures::Map;
use super::tours::{Edge, Trip, legs};
use course::boards::ordered;
use course::counting::subsets;
use course::lines::{Cases, Finding};
use course::values::Values;
use course::wording::{listed, place_of};

impl Trip {
    /// A shortest tour without a longest edge.
    fn opened(&self) -> Vec<Edge> {
        let mut edges = legs(&self.best);
        edges.sort_by_key(|&edge| self.weight(&[edge]));
        edges.pop();
        edges
    }

    fn map(&self) -> Map {
        Map::lettered(self, 44.0)
    }

    /// For the printed key, which has no picture.
    fn described(&self) -> String {
        let Trip { size, cells, .. } = self;
        let place = |&cell: &usize| format!("{} is in {}", self.name(cell), place_of(*size, cell));
        cells.iter().map(place).collect::<Vec<_>>().join("; ")
    }
}

/// One step of nearest addition, which puts `z` between `u` and `v`.
struct Step {
    trip: Trip,
    taken: usize,
    cells: [usize; 3],
    uz: usize,
    zv: usize,
    uv: usize,
    growth: usize,
}

impl Step {
    fn new(trip: &Trip, taken: usize) -> Step {
        let (u, z) = trip.tree[taken];
        let v = legs(&trip.tour_after(taken)).iter().find(|leg| leg.0 == u).map_or(u, |leg| leg.1);
        let [uz, zv, uv] = [(u, z), (z, v), (u, v)].map(|edge| trip.weight(&[edge]));
        let growth = trip.length_after(taken + 1) - trip.length_after(taken);
        Step { trip: trip.clone(), taken, cells: [u, z, v], uz, zv, uv, growth }
    }

    fn names(&self) -> String {
        let named = ["u", "z", "v"].into_iter().zip(self.cells);
        listed(named.map(|(letter, cell)| format!("{letter} = {}", self.trip.name(cell))))
    }

    fn shown(&self) -> Finding {
        let tour = |edges, name| self.trip.map().tour(&self.trip.tour_after(edges), name);
        Finding::pictures(vec![tour(self.taken, "Before"), tour(self.taken + 1, "After")])
    }

    fn refuting(&self, fact: String) -> Finding {
        // These small tours double back along one line, where only arrows keep the two ways apart.
        let tour = legs(&self.trip.tour_after(self.taken + 1));
        let picture = self.trip.map().arrows(&tour, "After the step");
        let says = format!("{}. With {}, {fact}.", self.trip.described(), self.names());
        Finding::pictures(vec![picture]).says(says)
    }
}

/// Every set of up to five cells of a 3x3 tray, from each start.
fn trips() -> Cases<Trip> {
    let (size, mut all) = (ordered(3, 3).size(), Vec::new());
    for mut cells in subsets(0..size.cells()).into_iter().filter(|cells| cells.len() <= 5) {
        for _ in 0..cells.len() {
            all.push(Trip::new(size, cells.clone()));
            cells.rotate_left(1);
        }
    }
    all.sort_by_key(|trip| trip.cells.len());
    Cases { all, examples: vec![Trip::example()] }
}

pub fn claims(out: &mut Values) {
    let trips = trips();
    let steps = trips.flat_map(|t| (0..t.tree.len()).rev().map(|at| Step::new(t, at)).collect());
    let proof = out.claims("approximation-ex-twice", &[]);
    let show = |pictures: &[String], says: String| Finding::pictures(pictures.to_vec()).says(says);
    let ours = |t: &Trip| t.map().tour(&t.tour(), "Ours");
    let best = |t: &Trip| t.map().tour(&t.best, "Shortest");
    let tree = |t: &Trip| t.map().tree(&t.tree);
    let compare = |t: &Trip| {
        let says = format!("Our tour has length {}, and OPT = {}.", t.length(), t.optimum());
        show(&[ours(t), best(t)], says)
    };

    let is_light_and_connected = |t: &Trip| {
        let path = &legs(&t.best)[..t.best.len() - 1];
        let is_joined =
            |cell: &usize| *cell == t.best[0] || path.iter().any(|edge| edge.1 == *cell);
        t.cells.iter().all(is_joined) && t.weight(path) <= t.optimum()
    };
    proof.line("joined", &trips, is_light_and_connected, |t| {
        show(&[best(t)], format!("The edges connect all the cells, and weigh {}.", t.optimum()))
    });
    proof.line(
        "below",
        &trips,
        |t| t.least() <= t.optimum(),
        |t| show(&[tree(t), best(t)], format!("W = {}, and OPT = {}.", t.least(), t.optimum())),
    );
    proof.line(
        "start",
        &trips,
        |t| t.length_after(0) == 0,
        |t| show(&[t.map().tree(&[])], "The tour is just A, and the tree has no edge.".into()),
    );
    proof.line(
        "rise",
        &steps,
        |s| s.growth + s.uv == s.uz + s.zv,
        |s| {
            let sum = format!("{} + {} − {} = {}", s.uz, s.zv, s.uv, s.growth);
            s.shown().says(format!("With {}, the length rises by {sum}.", s.names()))
        },
    );
    proof.line(
        "triangle",
        &steps,
        |s| s.zv <= s.uz + s.uv,
        |s| s.shown().says(format!("With {}, it says {} − {} ≤ {}.", s.names(), s.zv, s.uv, s.uz)),
    );
    proof.line(
        "double",
        &trips,
        |t| t.length() <= 2 * t.least(),
        |t| {
            show(
                &[tree(t), ours(t)],
                format!("W = {}, and our tour has length {}.", t.least(), t.length()),
            )
        },
    );
    proof.line("qed", &trips, |t| t.length() <= 2 * t.optimum(), compare);
    proof.line("shortest", &trips, |t| t.optimum() <= t.length(), compare);

    proof.line(
        "edge",
        &steps,
        |s| s.growth <= s.uz,
        |s| s.refuting(format!("the edge weighs {}, but the length rises by {}", s.uz, s.growth)),
    );
    proof.line(
        "lightest",
        &steps,
        |s| s.zv <= s.uz,
        |s| s.refuting(format!("dist(z, v) = {}, but dist(u, z) = {}", s.zv, s.uz)),
    );
    proof.line(
        "cut",
        &trips,
        |t| t.weight(&t.opened()) == t.least(),
        |t| {
            let left = t.weight(&t.opened());
            let says =
                format!("{}. What is left weighs {left}, but W = {}.", t.described(), t.least());
            show(&[t.map().tree(&t.opened()), tree(t)], says)
        },
    );
}
