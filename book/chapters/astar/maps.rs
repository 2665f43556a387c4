//! Every small map, with every admissible heuristic, for the claims to be tried on.

use super::race::{Problem, Road, Town, map_picture};
use course::counting::pairs;
use course::lines::{Cases, Finding};
use course::wording::with_commas;

const INNER: [Town; 3] =
    [("S", 0, (30.0, 206.0)), ("A", 0, (170.0, 44.0)), ("B", 0, (170.0, 150.0))];
const GOAL: Town = ("G", 0, (310.0, 206.0));
const COSTS: [usize; 2] = [1, 3];

/// The first town is the start, and the last is the goal.
#[derive(Clone)]
pub struct Map {
    pub towns: Vec<Town>,
    pub roads: Vec<Road>,
}

impl Map {
    fn new(estimates: &[usize], roads: &[Road]) -> Map {
        let towns = INNER[..estimates.len() - 1].iter().chain([&GOAL]);
        let towns = towns.zip(estimates).map(|(&(name, _, at), &h)| (name, h, at)).collect();
        Map { towns, roads: roads.to_vec() }
    }

    pub fn goal(&self) -> usize {
        self.towns.len() - 1
    }

    pub fn name(&self, town: usize) -> &'static str {
        self.towns[town].0
    }

    pub fn names(&self, path: &[usize]) -> String {
        with_commas(path.iter().map(|&town| self.name(town)))
    }

    pub fn h(&self, town: usize) -> usize {
        self.towns[town].1
    }

    pub fn road(&self, from: usize, to: usize) -> Option<usize> {
        let joins = |road: &&Road| [(from, to), (to, from)].contains(&(road.0, road.1));
        self.roads.iter().find(joins).map(|road| road.2)
    }

    pub fn cost(&self, path: &[usize]) -> usize {
        path.windows(2).filter_map(|edge| self.road(edge[0], edge[1])).sum()
    }

    pub fn paths(&self, from: usize, to: usize) -> Vec<Vec<usize>> {
        let (mut begun, mut done) = (vec![vec![from]], Vec::new());
        while let Some(path) = begun.pop() {
            let last = path[path.len() - 1];
            if last == to {
                done.push(path);
                continue;
            }
            let is_onward = |town: &usize| !path.contains(town) && self.road(last, *town).is_some();
            let onward = (0..self.towns.len()).filter(is_onward);
            begun.extend(onward.map(|town| [&path[..], &[town]].concat()));
        }
        done
    }

    /// The least cost between every two towns, which is huge if no path joins them.
    pub fn distances(&self) -> [[usize; 4]; 4] {
        let mut least = [[usize::MAX / 2; 4]; 4];
        for &(one, other, cost) in &self.roads {
            (least[one][other], least[other][one]) = (cost, cost);
        }
        for via in 0..self.towns.len() {
            least[via][via] = 0;
            for (from, to) in (0..16).map(|pair| (pair / 4, pair % 4)) {
                least[from][to] = least[from][to].min(least[from][via] + least[via][to]);
            }
        }
        least
    }

    pub fn is_consistent(&self) -> bool {
        let is_gentle = |&(one, other, cost): &Road| self.h(one).abs_diff(self.h(other)) <= cost;
        self.h(self.goal()) == 0 && self.roads.iter().all(is_gentle)
    }

    pub fn problem(&self) -> Problem {
        let towns: Vec<_> = self.towns.iter().map(|&(name, h, _)| (name, h)).collect();
        Problem::of_roads(&towns, &self.roads)
    }

    pub fn shown(&self, path: &[usize], marked: &[usize]) -> Finding {
        Finding::pictures(vec![map_picture(&self.towns, &self.roads, true, path, marked)])
    }
}

/// Every connected map of two to four towns, with at most four roads, each of cost 1 or 3.
pub fn admissible_maps() -> Cases<Map> {
    let mut all = Vec::new();
    for count in 2..=4 {
        let mut networks = vec![Vec::new()];
        for (one, other) in pairs(0..count) {
            let with_road =
                |roads: &Vec<Road>| COSTS.map(|cost| [&roads[..], &[(one, other, cost)]].concat());
            let more: Vec<_> = networks.iter().flat_map(with_road).collect();
            networks.extend(more);
        }
        for roads in networks.into_iter().filter(|roads| roads.len() <= 4) {
            let to_goal = &Map::new(&vec![0; count], &roads).distances()[count - 1][..count];
            if to_goal.iter().all(|&least| least < usize::MAX / 2) {
                all.extend(lists_under(to_goal).iter().map(|h| Map::new(h, &roads)));
            }
        }
    }
    all.sort_by_key(|map| (map.towns.len(), map.roads.len()));
    let roads = [(0, 1, 2), (0, 2, 1), (1, 2, 2), (1, 3, 3), (2, 3, 6)];
    Cases { all, examples: vec![Map::new(&[3, 2, 2, 0], &roads)] }
}

/// Every list of whole numbers in which none is above its limit.
pub fn lists_under(limits: &[usize]) -> Vec<Vec<usize>> {
    limits.iter().fold(vec![Vec::new()], |lists, &limit| {
        let longer = |list: Vec<usize>| (0..=limit).map(move |next| [&list[..], &[next]].concat());
        lists.into_iter().flat_map(longer).collect()
    })
}
