//! Every way to choose among a few things. A claim shows its first counterexample, so each of
//! these keeps a fixed order.

/// Every two items, the earlier one first, in order of the later one.
pub fn pairs<T: Copy>(items: impl IntoIterator<Item = T>) -> Vec<(T, T)> {
    let items = Vec::from_iter(items);
    let places = (0..items.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    places.map(|(i, j)| (items[i], items[j])).collect()
}

/// In the order of counting in binary, so the empty one is first.
pub fn subsets<T: Copy>(items: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
    let mut all = vec![Vec::new()];
    for item in items {
        all.extend(all.clone().iter().map(|subset| [&subset[..], &[item]].concat()));
    }
    all
}

/// `start`, and every way to go on from it to at most `longest` items, shortest first.
pub fn sequences<T: Copy>(
    start: &[T],
    longest: usize,
    next: impl Fn(&[T]) -> Vec<T>,
) -> Vec<Vec<T>> {
    let (mut all, mut at) = (vec![start.to_vec()], 0);
    while let Some(begun) = all.get(at).filter(|begun| begun.len() < longest).cloned() {
        all.extend(next(&begun).into_iter().map(|item| [&begun[..], &[item]].concat()));
        at += 1;
    }
    all
}
