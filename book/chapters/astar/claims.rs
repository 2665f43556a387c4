//! What the lines of this chapter's proofs to build claim, and the key to the gap.

use std::rc::Rc;

use super::maps::{Map, admissible_maps, lists_under};
use super::race::{Node, SearchRun, Strategy};
use course::answer::Answer;
use course::gap::Row;
use course::lines::{Cases, Claims, Finding};
use course::values::Values;
use course::wording::listed;

pub fn claims(out: &mut Values) {
    let maps = admissible_maps();
    consistent(out.claims("astar-ex-consistent", &[]), &maps.filter(Map::is_consistent));
    optimal(out.claims("astar-ex-optimal", &[]), &maps);
    out.answer("slack", gap());
}

/// A path to the goal, with the least costs of its map.
#[derive(Clone)]
struct Way {
    map: Rc<Map>,
    d: [[usize; 4]; 4],
    path: Vec<usize>,
}

impl Way {
    fn all(map: &Map, starts: std::ops::Range<usize>) -> Vec<Way> {
        let (shared, d) = (Rc::new(map.clone()), map.distances());
        let paths = starts.flat_map(|start| map.paths(start, map.goal()));
        paths.map(|path| Way { map: shared.clone(), d, path }).collect()
    }

    fn to_goal(&self, town: usize) -> usize {
        self.d[town][self.map.goal()]
    }

    fn cost(&self) -> usize {
        self.map.cost(&self.path)
    }

    fn is_cheapest(&self) -> bool {
        self.cost() == self.to_goal(self.path[0])
    }

    fn h(&self, place: usize) -> usize {
        self.map.h(self.path[place])
    }

    /// Along each edge, how far the estimate falls, and the cost.
    fn falls(&self) -> Vec<(i64, i64)> {
        let edge = |i: usize| {
            (self.h(i - 1) as i64 - self.h(i) as i64, self.map.cost(&self.path[i - 1..=i]) as i64)
        };
        (1..self.path.len()).map(edge).collect()
    }

    /// At each vertex of the path, the cost so far plus the estimate.
    fn sums(&self) -> Vec<usize> {
        (0..self.path.len()).map(|i| self.map.cost(&self.path[..=i]) + self.h(i)).collect()
    }

    fn shown(&self, marked: &[usize], says: String) -> Finding {
        self.map.shown(&self.path, marked).says(says)
    }
}

fn consistent(proof: &mut Claims, maps: &Cases<Map>) {
    let ways = maps.flat_map(|map| Way::all(map, 0..map.towns.len()));
    let best = ways.filter(Way::is_cheapest);
    let show_cost = |w: &Way| {
        let (x, names) = (w.map.name(w.path[0]), w.map.names(&w.path));
        let (cost, least) = (w.cost(), w.to_goal(w.path[0]));
        w.shown(&[], format!("With X = {x}, the path {names} costs {cost}, and d(X) = {least}."))
    };
    let show_falls = |w: &Way| {
        let (names, estimates) = (w.map.names(&w.path), listed((0..w.path.len()).map(|i| w.h(i))));
        let roads = if w.path.len() == 2 { "road costs" } else { "roads cost" };
        let costs = listed(w.falls().iter().map(|edge| edge.1));
        let says = format!("On the cheapest path {names}, the estimates are {estimates}.");
        w.shown(&[], format!("{says} The {roads} {costs}."))
    };
    let whole_fall = |w: &Way| w.h(0) as i64 - w.h(w.path.len() - 1) as i64;

    proof.picture("path", show_cost(&best.examples[0]));
    proof.line("most", &ways, |w| w.cost() <= w.to_goal(w.path[0]), show_cost);
    proof.line("edge", &best, |w| w.falls().iter().all(|(fall, cost)| fall <= cost), show_falls);
    proof.line("exact", &best, |w| w.falls().iter().all(|(fall, cost)| fall == cost), show_falls);
    proof.line("downhill", &best, |w| w.falls().iter().all(|&(fall, _)| fall >= 0), show_falls);
    proof.line(
        "adding",
        &best,
        |w| whole_fall(w) <= w.cost() as i64,
        |w| {
            let says =
                format!("In all, h falls by {}, and the edges cost {}.", whole_fall(w), w.cost());
            w.shown(&[w.path[0], w.map.goal()], says)
        },
    );
    proof.line(
        "induction",
        &best,
        |w| w.sums().iter().all(|&sum| w.h(0) <= sum),
        |w| {
            let says = format!("h(X) = {}, and the right sides are {}.", w.h(0), listed(w.sums()));
            w.shown(&w.path, says)
        },
    );
    proof.line(
        "goal",
        maps,
        |map| map.h(map.goal()) == 0,
        |map| {
            map.shown(&[], &[map.goal()])
                .says(format!("The estimate at G is {}.", map.h(map.goal())))
        },
    );
    proof.line(
        "qed",
        &best,
        |w| w.h(0) <= w.to_goal(w.path[0]),
        |w| {
            w.shown(
                &w.path[..1],
                format!("h(X) = {}, and d(X) = {}.", w.h(0), w.to_goal(w.path[0])),
            )
        },
    );
    let obeys_triangle = |map: &Map| {
        let d = map.distances()[map.goal()];
        map.roads.iter().all(|&(one, other, cost)| d[one].abs_diff(d[other]) <= cost)
    };
    proof.line("triangle", maps, obeys_triangle, |map| {
        let ((x, y, cost), d) = (map.roads[1], map.distances()[map.goal()]);
        let names = format!("X = {} and Y = {}", map.name(x), map.name(y));
        map.shown(&[x, y], &[]).says(format!("With {names}, it says {} ≤ {cost} + {}.", d[x], d[y]))
    });
}

/// A cheapest path from the start, and one choice of A*.
struct Moment {
    way: Way,
    chosen: Node,
    witnesses: Vec<Node>,
}

fn search(map: &Map) -> SearchRun {
    SearchRun::new(&map.problem(), Strategy::Astar, 1)
}

fn moments(map: &Map) -> Vec<Moment> {
    let (run, mut moments) = (search(map), Vec::new());
    for way in Way::all(map, 0..1).into_iter().filter(Way::is_cheapest) {
        for (choices, &node) in run.chosen.iter().enumerate() {
            let open = run.open_after(choices).into_iter().map(|node| run.nodes[node]);
            let is_witness = |p: &Node| way.path.contains(&p.state) && p.g == way.d[0][p.state];
            let witnesses = open.filter(is_witness).collect();
            moments.push(Moment { way: way.clone(), chosen: run.nodes[node], witnesses });
        }
    }
    moments
}

fn optimal(proof: &mut Claims, maps: &Cases<Map>) {
    let mut moments = maps.flat_map(moments);
    // The pictures show a choice that is not of the witness.
    moments.examples.retain(|m| !m.way.path.contains(&m.chosen.state));
    let example = &moments.examples[0];
    let (way, x, p) = (&example.way, example.chosen, example.witnesses[0]);
    let [x_name, p_name] = [x, p].map(|found| way.map.name(found.state));
    let (before, after, least) = (way.d[0][p.state], way.to_goal(p.state), way.to_goal(0));

    let says =
        format!("The path is {}, and A* is choosing X = {x_name}.", way.map.names(&way.path));
    proof.picture("moment", way.shown(&[x.state], says));
    proof.line(
        "witness",
        &moments,
        |m| !m.witnesses.is_empty(),
        |_| way.shown(&[p.state], format!("P = {p_name} is open, with g(P) = {}.", p.g)),
    );
    let mut of_witnesses =
        |name, holds: fn(&Moment, &Node) -> bool, marked: &[usize], says: String| {
            let show = |_: &Moment| way.shown(marked, says.clone());
            proof.line(name, &moments, |m| m.witnesses.iter().all(|p| holds(m, p)), show);
        };
    of_witnesses(
        "split",
        |m, p| m.way.d[0][p.state] + m.way.to_goal(p.state) == m.way.to_goal(0),
        &[p.state],
        format!("With P = {p_name}, it says {before} + {after} = {least}."),
    );
    of_witnesses(
        "bound",
        |m, p| p.priority <= m.way.d[0][p.state] + m.way.to_goal(p.state),
        &[p.state],
        format!("With P = {p_name}, it says {} + {} ≤ {before} + {after}.", p.g, p.priority - p.g),
    );
    of_witnesses(
        "least",
        |m, p| m.chosen.priority <= p.priority,
        &[x.state, p.state],
        format!("X = {x_name} has f = {}, and P = {p_name} has f = {}.", x.priority, p.priority),
    );
    let is_under_ceiling =
        |m: &Moment| m.chosen.g <= m.chosen.priority && m.chosen.priority <= m.way.to_goal(0);
    proof.line("qed", &moments, is_under_ceiling, |m| show_run(&m.way.map));

    let is_least = |m: &Moment| m.chosen.g == m.way.d[0][m.chosen.state];
    proof.line("chosen", &moments, is_least, |m| {
        let (map, Node { state: town, g, .. }) = (&m.way.map, m.chosen);
        let (name, least) = (map.name(town), m.way.d[0][town]);
        let says = format!("A* chooses {name} with g = {g}, but d(S, {name}) = {least}.");
        map.shown(&[], &[town]).says(format!("{} {says}", described(map)))
    });
    let first_cost = |map: &Map| {
        search(map).nodes.iter().find(|node| node.state == map.goal()).map_or(0, |node| node.g)
    };
    let least = |map: &Map| map.distances()[0][map.goal()];
    proof.line(
        "generated",
        maps,
        |map| first_cost(map) == least(map),
        |map| {
            let says =
                format!("G is generated with g = {}, but d(S) = {}.", first_cost(map), least(map));
            map.shown(&[], &[map.goal()]).says(format!("{} {says}", described(map)))
        },
    );
    proof.line(
        "start",
        maps,
        |map| search(map).nodes[0].priority <= least(map),
        |map| map.shown(&[], &[0]).says(format!("f(S) = {}, and d(S) = {}.", map.h(0), least(map))),
    );
}

/// For the printed key, which has no picture.
fn described(map: &Map) -> String {
    let roads =
        map.roads.iter().map(|&(a, b, cost)| format!("{}–{} {cost}", map.name(a), map.name(b)));
    let estimates = map.towns.iter().map(|(name, h, _)| format!("{name} {h}"));
    format!("The roads cost {}. The estimates are {}.", listed(roads), listed(estimates))
}

fn show_run(map: &Map) -> Finding {
    let run = search(map);
    let path: Vec<usize> = run.path_back().iter().map(|&node| run.nodes[node].state).collect();
    let chosen = run.chosen.iter().map(|&node| run.nodes[node]);
    let chosen = listed(chosen.map(|x| format!("{} with f = {}", map.name(x.state), x.priority)));
    let says = format!("A* chooses {chosen}. The path returned costs {}.", run.cost());
    map.shown(&path, &[map.goal()]).says(says)
}

/// The greatest estimate at the start of a path, when every edge lets it fall as far as it may.
fn gap() -> Answer {
    let mut rows = Vec::new();
    for k in 1..=4 {
        for numbers in lists_under(&vec![3; k + 2]) {
            let (a, b, costs) = (numbers[0], numbers[1], &numbers[2..]);
            let greatest = costs.iter().fold(a, |next, cost| next + cost + b);
            let p = costs.iter().sum();
            let case = format!("a = {a}, b = {b}, k = {k} and p = {p}");
            rows.push(Row::value(&[a, b, k, p].map(|n| n as i64), greatest as i64, case));
        }
    }
    Answer::formula(&["a", "b", "k", "p"], rows)
}
