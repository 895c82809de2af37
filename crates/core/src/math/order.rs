//! Sorting through one copy of the algorithm: each `sort_by` call site adds kilobytes of wasm.

use std::cmp::Ordering;

/// The indices `0..count` in ascending order by `compare`; ties keep their order.
pub(crate) fn ranked(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

/// The items in ascending order by `compare`; ties keep their order.
pub(crate) fn sorted_by<T: Clone>(items: &[T], compare: impl Fn(&T, &T) -> Ordering) -> Vec<T> {
    let indices = ranked(items.len(), &|a, b| compare(&items[a], &items[b]));
    indices.into_iter().map(|index| items[index].clone()).collect()
}

pub(crate) fn sort_numbers(numbers: &mut [f64]) {
    numbers.sort_unstable_by(f64::total_cmp);
}
