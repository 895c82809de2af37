//! Two small searches that several parts need.

use std::ops::Range;

/// The least number for which `holds`, or the range's end. Once it holds, it must go on holding.
pub(super) fn least_where(range: Range<u64>, holds: impl Fn(u64) -> bool) -> u64 {
    let Range { start: mut low, end: mut high } = range;
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    high
}

/// Where the first match is in a list, to which one is added if it has none.
pub(super) fn find_or_push<T>(
    list: &mut Vec<T>,
    matches: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> usize {
    list.iter().position(matches).unwrap_or_else(|| {
        list.push(new());
        list.len() - 1
    })
}
