//! What the lines of this chapter's proofs to build claim, and the key to the gap.

use std::collections::BTreeSet;

use puzzle_core::permutation::inversions;

use super::values::{ARC_LIST, ARC_SWAP};
use course::answer::Answer;
use course::counting::pairs;
use course::gap::Row;
use course::lines::{Cases, Finding, small};
use course::values::Values;
use course::wording::{counted, listed, parity_word, signed, spaced};

const ODD_LIST: [u32; 4] = [3, 1, 4, 2];

pub fn claims(out: &mut Values) {
    let all = small::lists(&[]).all.into_iter().flat_map(|list| {
        let pairs = pairs(0..list.len()).into_iter();
        pairs.map(move |(i, j)| Swap { list: list.clone(), i, j })
    });
    let example = Swap { list: ARC_LIST.to_vec(), i: ARC_SWAP.0, j: ARC_SWAP.1 };
    let swaps = Cases { all: all.collect(), examples: vec![example] };
    swap_lemma(out, &swaps);
    gap(out, &swaps);
    half_are_even(out);
}

fn swapped(list: &[u32], swaps: &[(usize, usize)]) -> Vec<u32> {
    let mut list = list.to_vec();
    swaps.iter().for_each(|&(i, j)| list.swap(i, j));
    list
}

/// The swap of x, in place `i`, with y, in the later place `j`.
#[derive(Clone)]
struct Swap {
    list: Vec<u32>,
    i: usize,
    j: usize,
}

impl Swap {
    fn x(&self) -> u32 {
        self.list[self.i]
    }

    fn y(&self) -> u32 {
        self.list[self.j]
    }

    fn between(&self) -> &[u32] {
        &self.list[self.i + 1..self.j]
    }

    fn after(&self) -> Vec<u32> {
        swapped(&self.list, &[(self.i, self.j)])
    }

    fn change(&self) -> i64 {
        inversions(&self.after()) as i64 - inversions(&self.list) as i64
    }

    /// The pairs of entries that change their order, each as it stood before.
    fn reversed(&self) -> Vec<(u32, u32)> {
        let after = self.after();
        let place = |entry| after.iter().position(|&other| other == entry);
        pairs(self.list.clone()).into_iter().filter(|&(a, b)| place(a) > place(b)).collect()
    }

    fn signs(&self) -> Vec<i64> {
        self.reversed().iter().map(|(a, b)| if a < b { 1 } else { -1 }).collect()
    }

    /// The transpositions of neighbours that take x to the right.
    fn rightwards(&self) -> Vec<(usize, usize)> {
        (0..=self.between().len()).map(|step| (self.i + step, self.i + step + 1)).collect()
    }

    /// Those, and then the ones that take y to the left.
    fn both_ways(&self) -> Vec<(usize, usize)> {
        let leftwards = (1..=self.between().len()).map(|step| (self.j - step - 1, self.j - step));
        self.rightwards().into_iter().chain(leftwards).collect()
    }

    /// How far y is from its new place, once x has gone to the right.
    fn way_left(&self) -> usize {
        let list = swapped(&self.list, &self.rightwards());
        list[self.i..].iter().take_while(|&&entry| entry != self.y()).count()
    }

    fn shown_by(&self, swaps: &[(usize, usize)], says: String) -> Finding {
        let names = format!("x = {}, y = {} and k = {}", self.x(), self.y(), self.between().len());
        let finding = Finding::list(&self.list, swaps).mark([self.x(), self.y()]);
        finding.says(format!("Here {names}. {says}"))
    }

    fn shown(&self, says: String) -> Finding {
        self.shown_by(&[(self.i, self.j)], says)
    }
}

fn swap_lemma(out: &mut Values, swaps: &Cases<Swap>) {
    let proof = out.claims("inversions_build_swap", &[]);
    let outside = |s: &Swap| [&s.list[..s.i], &s.list[s.j + 1..]].concat();

    proof.line(
        "outside",
        swaps,
        |s| {
            let (outside, ends) = (outside(s), [s.x(), s.y()]);
            let mut pairs = s.reversed().into_iter().map(|(a, b)| [a, b]);
            pairs.all(|pair| {
                pair.iter().any(|a| ends.contains(a)) && !pair.iter().any(|a| outside.contains(a))
            })
        },
        |s| s.shown(format!("The entries {} pass nothing.", listed(outside(s)))).mark(outside(s)),
    );
    proof.line(
        "inside",
        swaps,
        |s| {
            let pairs = s.reversed();
            s.between().iter().all(|&z| pairs.contains(&(s.x(), z)) && pairs.contains(&(z, s.y())))
        },
        |s| {
            let says = format!("Both of them pass {}.", listed(s.between()));
            s.shown(says).mark(s.between().to_vec())
        },
    );
    proof.line(
        "themselves",
        swaps,
        |s| s.reversed().contains(&(s.x(), s.y())),
        |s| s.shown(format!("Afterwards {} comes before {}.", s.y(), s.x())),
    );
    proof.line("count", swaps, |s| s.reversed().len() == 2 * s.between().len() + 1, show_pairs);
    proof.line("alone", swaps, |s| s.reversed() == [(s.x(), s.y())], show_pairs);
    proof.line("signs", swaps, |s| s.signs().iter().sum::<i64>() == s.change(), show_signs);
    proof.line(
        "net",
        swaps,
        |s| s.between().iter().all(|&z| (s.x() < z) != (z < s.y())),
        show_signs,
    );
    proof.line("qed", swaps, |s| s.change() % 2 != 0, show_change);

    let show_journey = |s: &Swap, swaps: &[(usize, usize)]| {
        let (count, end) = (counted(swaps.len(), "transposition"), swapped(&s.list, swaps));
        s.shown_by(swaps, format!("After {count} of neighbours, the list is {}.", spaced(end)))
    };
    let show_return = |s: &Swap| {
        let places = counted(s.way_left(), "place");
        s.shown_by(&s.both_ways(), format!("Once x has passed it, y has {places} to go."))
    };
    proof.line(
        "right",
        swaps,
        |s| swapped(&s.list, &s.rightwards())[s.j] == s.x(),
        |s| show_journey(s, &s.rightwards()).mark([s.x()]),
    );
    proof.line("left", swaps, |s| s.way_left() == s.between().len(), show_return);
    proof.line("return", swaps, |s| s.way_left() == s.between().len() + 1, show_return);
    proof.line(
        "journeys",
        swaps,
        |s| swapped(&s.list, &s.both_ways()) == s.after(),
        |s| show_journey(s, &s.both_ways()),
    );

    let mut neighbours = swaps.filter(|s| s.between().is_empty());
    neighbours.examples = vec![Swap { j: ARC_SWAP.0 + 1, ..swaps.examples[0].clone() }];
    proof.line(
        "each",
        &neighbours,
        |s| s.change().abs() == 1,
        |s| {
            let (x, y, change) = (s.x(), s.y(), signed(s.change()));
            let says = format!("Swapping the neighbours {x} and {y} adds {change}.");
            Finding::list(&s.list, &[(s.i, s.j)]).mark([x, y]).says(says)
        },
    );
    proof.line(
        "most",
        &small::lists(&ARC_LIST),
        |list| inversions(list) as usize <= list.len() * (list.len() - 1) / 2,
        |list| {
            let (count, pairs) = (inversions(list), pairs(list).len());
            Finding::list(list, &[]).says(format!("Of its {pairs} pairs, {count} are inversions."))
        },
    );
}

fn show_pairs(s: &Swap) -> Finding {
    let pairs = listed(s.reversed().iter().map(|(a, b)| format!("({a}, {b})")));
    s.shown(format!("The pairs that change their order are {pairs}."))
}

fn show_signs(s: &Swap) -> Finding {
    let terms = s.reversed().into_iter().zip(s.signs());
    let terms = listed(terms.map(|((a, b), sign)| format!("({a}, {b}) adds {}", signed(sign))));
    s.shown(format!("The pair {terms}."))
}

fn show_change(s: &Swap) -> Finding {
    let (before, after) = (inversions(&s.list), inversions(&s.after()));
    s.shown(format!("The number of inversions goes from {before} to {after}."))
}

fn gap(out: &mut Values, swaps: &Cases<Swap>) {
    let row = |s: &Swap| {
        let k = s.between().len();
        let m = s.between().iter().filter(|&&z| s.x() < z && z < s.y()).count();
        let (x, y, list) = (s.x(), s.y(), spaced(&s.list));
        let case = format!("the swap of {x} and {y} in {list}, where k = {k} and m = {m}");
        Row::value(&[k as i64, m as i64], s.change(), case)
    };
    let rising = swaps.all.iter().filter(|s| s.x() < s.y());
    out.answer("gap", Answer::formula(&["k", "m"], rising.map(row)));
}

fn t(list: &[u32]) -> Vec<u32> {
    swapped(list, &[(0, 1)])
}

fn is_odd(list: &[u32]) -> bool {
    inversions(list) % 2 == 1
}

/// The even and the odd permutations of one length.
struct Kinds {
    length: usize,
    even: BTreeSet<Vec<u32>>,
    odd: BTreeSet<Vec<u32>>,
}

fn half_are_even(out: &mut Values) {
    let lists = small::lists(&ODD_LIST).filter(|list| list.len() >= 2);
    let kinds = |length| {
        let all = lists.all.iter().filter(|list| list.len() == length).cloned();
        let (odd, even) = all.partition(|list| is_odd(list));
        Kinds { length, even, odd }
    };
    let sizes = Cases { all: (2..=6).map(kinds).collect(), examples: vec![kinds(ODD_LIST.len())] };
    let images = |kind: &BTreeSet<Vec<u32>>| kind.iter().map(|a| t(a)).collect::<BTreeSet<_>>();
    let proof = out.claims("inversions_build_half", &[]);

    proof.picture("name", show_t(&ODD_LIST));
    proof.line("flips", &lists, |a| is_odd(&t(a)) != is_odd(a), |a| show_t(a));
    proof.line("gain", &lists, |a| inversions(&t(a)) == inversions(a) + 1, |a| show_t(a));
    proof.line(
        "twice",
        &lists,
        |a| t(&t(a)) == *a,
        |a| {
            let says = format!("One swap gives {}, and a second {}.", spaced(t(a)), spaced(a));
            Finding::list(a, &[(0, 1); 2]).mark([a[0], a[1]]).says(says)
        },
    );
    proof.line(
        "onto",
        &lists.filter(|b| is_odd(b)),
        |b| !is_odd(&t(b)) && t(&t(b)) == *b,
        |b| {
            let says =
                format!("This even list is t(b) for b = {}, and t sends it to b.", spaced(b));
            Finding::list(&t(b), &[(0, 1)]).mark([b[0], b[1]]).says(says)
        },
    );
    proof.line(
        "distinct",
        &sizes,
        |k| images(&(&k.even | &k.odd)).len() == k.even.len() + k.odd.len(),
        |_| {
            let says = format!("No other list is sent to {}.", spaced(t(&ODD_LIST)));
            show_t(&ODD_LIST).says(says)
        },
    );
    proof.line(
        "bijection",
        &sizes,
        |k| images(&k.even) == k.odd && k.even.len() == k.odd.len(),
        show_kinds,
    );
    proof.line("least", &sizes, |k| k.even.len() == k.odd.len(), show_kinds);
    proof.line(
        "qed",
        &sizes,
        |k| 2 * k.even.len() == (1..=k.length).product::<usize>(),
        show_kinds,
    );
    proof.line(
        "sorted",
        &small::lists(&[1, 2, 3, 4]).filter(|list| list.is_sorted()),
        |list| inversions(list) == 0,
        |list| Finding::list(list, &[]).says("No entry comes before a smaller one."),
    );

    let backwards = |a: &[u32]| a.iter().rev().copied().collect::<Vec<_>>();
    proof.line(
        "mirror",
        &lists,
        |a| is_odd(&backwards(a)) != is_odd(a),
        |a| {
            let swaps: Vec<_> = (0..a.len() / 2).map(|i| (i, a.len() - 1 - i)).collect();
            let says = format!("It is {}. Backwards it is {}.", verdict(a), verdict(&backwards(a)));
            Finding::list(a, &swaps).says(says)
        },
    );
}

fn verdict(list: &[u32]) -> String {
    let count = inversions(list);
    format!("{}, with {}", parity_word(count as i64), counted(count as usize, "inversion"))
}

fn show_t(a: &[u32]) -> Finding {
    let (before, after, image) = (verdict(a), verdict(&t(a)), spaced(t(a)));
    let says = format!("It is {before}. The swap gives {image}, which is {after}.");
    Finding::list(a, &[(0, 1)]).mark([a[0], a[1]]).says(says)
}

fn show_kinds(kinds: &Kinds) -> Finding {
    let (n, even, odd) = (kinds.length, kinds.even.len(), kinds.odd.len());
    let says = format!("This is one of {odd} odd permutations for n = {n}, and {even} are even.");
    show_t(&ODD_LIST).says(says)
}
