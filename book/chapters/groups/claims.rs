//! What the lines of this chapter's proof to build claim, and the key to its gap.

use puzzle_core::permutation::inversions_by_pairs;

use super::permutation::Permutation;
use course::answer::Answer;
use course::counting::{pairs, sequences};
use course::gap::Row;
use course::lines::{Cases, Finding, small};
use course::values::Values;
use course::wording::{counted, signed, spaced};

/// The two numbers of a transposition.
type Swap = [u32; 2];

const P: [u32; 4] = [3, 1, 4, 2];
const Q: [u32; 4] = [2, 4, 3, 1];

pub fn claims(out: &mut Values) {
    let singles = small::lists(&P).flat_map(|list| vec![Permutation(list.clone())]);
    let short = singles.filter(|p| p.0.len() <= 4);
    let steps = singles.flat_map(|p| swaps(p.0.len()).map(|swap| (p.clone(), swap)).collect());
    let mut pairs = short.flat_map(|p| {
        let alike = short.all.iter().filter(|q| q.0.len() == p.0.len());
        alike.map(|q| (p.clone(), q.clone())).collect()
    });
    pairs.examples = vec![(Permutation(P.into()), Permutation(Q.into()))];
    let proof = out.claims("groups_build", &[]);

    proof.line(
        "swap",
        &steps,
        |(p, swap)| times(p, &[*swap]).0 == with_places_swapped(p, places(p, *swap)),
        show_step,
    );
    proof.line(
        "places",
        &steps,
        |(p, [x, y])| {
            times(p, &[[*x, *y]]).0 == with_places_swapped(p, (*x as usize - 1, *y as usize - 1))
        },
        show_step,
    );
    proof.line("flip", &steps, |(p, swap)| sign(&times(p, &[*swap])) == -sign(p), show_change);
    let changes_by_one = |(p, swap): &(_, Swap)| (inv(&times(p, &[*swap])) - inv(p)).abs() == 1;
    proof.line("one", &steps, changes_by_one, show_change);

    let e = Permutation::identity(P.len());
    proof.line(
        "power",
        &products(),
        |all| sign(&times(&e, all)) == power(all.len()),
        |all| {
            let (count, sign) =
                (counted(all.len(), "transposition"), signed(sign(&times(&e, all))));
            played(&e, all).says(format!("After {count} the sign is {sign}."))
        },
    );
    proof.line(
        "factors",
        &singles,
        |p| times(&identity(p), &factors(p)) == *p,
        |_| {
            let [p, q] = [P, Q].map(|list| factors(&Permutation(list.into())));
            played(&e, &p).says(format!(
                "These swaps make p = {}, with the list {}. Likewise q = {} has the list {}.",
                written(&p),
                spaced(P),
                written(&q),
                spaced(Q)
            ))
        },
    );
    proof.line(
        "joined",
        &pairs,
        |(p, q)| {
            let [j, k] = [p, q].map(|each| factors(each).len());
            times(&identity(p), &both(p, q)) == p.then(q) && signs(p, q) == [j, k, j + k].map(power)
        },
        |(p, q)| {
            let [j, k] = [p, q].map(|each| factors(each).len());
            let says =
                format!("The first {j} swaps make p, and {k} more make pq. {}", in_signs(p, q));
            played(&identity(p), &both(p, q)).says(says)
        },
    );
    proof.line(
        "turns",
        &pairs,
        |(p, q)| signs(p, q)[1..] == [1, sign(p)].map(|start| start * power(factors(q).len())),
        |(p, q)| {
            let says =
                format!("The {} factors of q take p to pq. {}", factors(q).len(), in_signs(p, q));
            played(p, &factors(q)).says(says)
        },
    );
    proof.line(
        "qed",
        &pairs,
        |(p, q)| sign(&p.then(q)) == sign(p) * sign(q),
        |(p, q)| {
            played(p, &factors(q)).says(format!("These swaps take p to pq. {}", in_signs(p, q)))
        },
    );
    proof.line(
        "adds",
        &pairs,
        |(p, q)| inv(&p.then(q)) == inv(p) + inv(q),
        |(p, q)| {
            let [a, b, product] = [p, q, &p.then(q)].map(inv);
            let says = format!(
                "With p = {p} and q = {q}, inv(p) + inv(q) = {a} + {b}, but inv(pq) = {product}."
            );
            played(p, &factors(q)).says(says)
        },
    );
    proof.line(
        "inverse",
        &singles,
        |p| inv(p) == inv(&p.inverse()),
        |p| {
            let says = format!(
                "The inverse has the list {}, and inv = {} for both.",
                spaced(p.inverse().0),
                inv(p)
            );
            Finding::list(&p.0, &[]).says(says)
        },
    );

    let rows = (1..=4).flat_map(|count| (2..=7).map(move |length| cycles_row(count, length)));
    out.answer("gap", Answer::formula(&["c", "n"], rows));
}

/// The sign of a product of cycles, each of which overlaps the next.
fn cycles_row(count: u32, length: u32) -> Row {
    let points = (count + length - 1) as usize;
    let cycle = |first| Permutation::from_cycles(points, &[&Vec::from_iter(first..first + length)]);
    let cycles: Vec<_> = (1..=count).map(cycle).collect();
    let product = cycles.iter().fold(Permutation::identity(points), |all, next| all.then(next));
    let written: String = cycles.iter().map(Permutation::to_string).collect();
    let case = format!("{written}, where c = {count} and n = {length}");
    Row::value(&[count.into(), length.into()], sign(&product), case)
}

fn inv(p: &Permutation) -> i64 {
    inversions_by_pairs(&p.0) as i64
}

fn sign(p: &Permutation) -> i64 {
    power(inv(p) as usize)
}

/// Of minus one.
fn power(exponent: usize) -> i64 {
    (-1_i64).pow(exponent as u32)
}

/// Those of p, q and pq.
fn signs(p: &Permutation, q: &Permutation) -> [i64; 3] {
    [p, q, &p.then(q)].map(sign)
}

fn identity(like: &Permutation) -> Permutation {
    Permutation::identity(like.0.len())
}

fn swaps(points: usize) -> impl Iterator<Item = Swap> {
    pairs(1..=points as u32).into_iter().map(Swap::from)
}

/// Every product of up to four transpositions of four numbers.
fn products() -> Cases<Vec<Swap>> {
    let all = sequences(&[], 4, |_| swaps(P.len()).collect());
    Cases { all, examples: vec![factors(&Permutation(P.into()))] }
}

fn times(p: &Permutation, factors: &[Swap]) -> Permutation {
    let transposition = |swap: &Swap| Permutation::from_cycles(p.0.len(), &[swap]);
    factors.iter().fold(p.clone(), |product, swap| product.then(&transposition(swap)))
}

/// The swaps that make its list from the sorted one, a place at a time.
fn factors(p: &Permutation) -> Vec<Swap> {
    let (mut made, mut factors) = (identity(p), Vec::new());
    for (place, &wanted) in p.0.iter().enumerate() {
        if made.0[place] != wanted {
            let swap = [wanted.min(made.0[place]), wanted.max(made.0[place])];
            made.0 = with_places_swapped(&made, places(&made, swap));
            factors.push(swap);
        }
    }
    factors
}

fn both(p: &Permutation, q: &Permutation) -> Vec<Swap> {
    [factors(p), factors(q)].concat()
}

/// Where the two numbers stand in the list, counting from 0.
fn places(p: &Permutation, swap: Swap) -> (usize, usize) {
    swap.map(|entry| p.inverse().image(entry) as usize - 1).into()
}

fn with_places_swapped(p: &Permutation, (a, b): (usize, usize)) -> Vec<u32> {
    let mut list = p.0.clone();
    list.swap(a, b);
    list
}

fn written(factors: &[Swap]) -> String {
    factors.iter().map(|[x, y]| format!("({x} {y})")).collect()
}

fn played(start: &Permutation, factors: &[Swap]) -> Finding {
    let swap_at = |at: usize| places(&times(start, &factors[..at]), factors[at]);
    Finding::list(&start.0, &Vec::from_iter((0..factors.len()).map(swap_at)))
}

fn show_step((p, swap): &(Permutation, Swap)) -> Finding {
    let (factor, list) = (written(&[*swap]), spaced(times(p, &[*swap]).0));
    played(p, &[*swap]).mark(*swap).says(format!("Multiplying by {factor} gives the list {list}."))
}

fn show_change((p, swap): &(Permutation, Swap)) -> Finding {
    let (factor, before, after) = (written(&[*swap]), inv(p), inv(&times(p, &[*swap])));
    let says = format!("Multiplying by {factor} takes inv from {before} to {after}.");
    played(p, &[*swap]).mark(*swap).says(says)
}

fn in_signs(p: &Permutation, q: &Permutation) -> String {
    let [p, q, pq] = signs(p, q).map(signed);
    format!("The signs of p, q and pq are {p}, {q} and {pq}.")
}
