//! Magic's mana costs as sheets hold them: `{2}{W}{W}`, `2WW`, `1 (W/U)`.

use super::chars::{Chars, at, first_of, fold, is_digit, is_in, run, trim};

const LONGEST: usize = 100;
const LETTERS: &str = "WUBRGCX";

/// The cost in braces. Of a card with two halves, the first half's.
pub(super) fn read(cell: Chars) -> Option<String> {
    let half = cell.windows(2).position(|pair| pair == ['/', '/']).unwrap_or(cell.len());
    let mut rest = trim(&cell[..half]);
    if rest.is_empty() || rest.len() > LONGEST {
        return None;
    }
    let mut cost = String::new();
    while !rest.is_empty() {
        let (symbol, length) = if is_in(at(rest, 0), "{([") {
            let close = first_of(rest, "})]");
            (&rest[1..close], close + 1)
        } else {
            let hybrid = if at(rest, 1) == '/' { 3.min(rest.len()) } else { 1 };
            let length = run(rest, is_digit).max(hybrid);
            (&rest[..length], length)
        };
        let symbol: String = symbol.iter().map(|&c| fold(c).to_ascii_uppercase()).collect();
        let is_known = |part: &str| {
            let is_letter = part.len() == 1 && (LETTERS.contains(part) || (part == "P" && symbol.len() > 1));
            is_letter || part.parse::<u8>().is_ok()
        };
        if !symbol.split('/').all(is_known) {
            return None;
        }
        cost.extend(["{", &symbol, "}"]);
        rest = trim(rest.get(length..)?);
    }
    Some(cost)
}
