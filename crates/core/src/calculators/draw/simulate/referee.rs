//! Tests combos on real cards, sharing nothing with the solver's compiled form.

use crate::calculators::draw::scenario::Combo;
use crate::cards::Face;

pub(super) struct Referee<'a> {
    combos: &'a [Combo],
    /// For each combo and each card, a bit for each need that counts the card.
    roles: Vec<Vec<u16>>,
}

impl<'a> Referee<'a> {
    pub(super) fn new(combos: &'a [Combo], faces: &[Face]) -> Self {
        let roles_in = |combo: &Combo| {
            let bits =
                |&face| combo.all.iter().rev().fold(0, |bits, need| bits << 1 | u16::from(need.counts(face)));
            faces.iter().map(bits).collect()
        };
        Self { combos, roles: combos.iter().map(roles_in).collect() }
    }

    /// Adds the cards it looks at to `handled`.
    pub(super) fn holds(&self, hand: &[u8], handled: &mut usize) -> bool {
        self.combos.iter().zip(&self.roles).any(|(combo, roles)| {
            let fits = |need: usize, card: usize| roles[usize::from(hand[card])] >> need & 1 == 1;
            let in_range = combo.all.iter().enumerate().all(|(index, need)| {
                *handled += hand.len();
                let count = (0..hand.len()).filter(|&card| fits(index, card)).count() as u32;
                (need.least()..=need.most()).contains(&count)
            });
            if !(in_range && combo.distinct) {
                return in_range;
            }
            let mut serves = vec![None; hand.len()];
            combo.all.iter().enumerate().all(|(index, need)| {
                *handled += 4 * hand.len() * need.least() as usize;
                (0..need.least()).all(|_| find_card(index, &mut serves, &mut 0, &fits))
            })
        })
    }
}

/// Gives `need` one more card of its own: a free one, or one whose need can find another.
fn find_card(
    need: usize,
    serves: &mut [Option<usize>],
    asked: &mut u16,
    fits: &dyn Fn(usize, usize) -> bool,
) -> bool {
    *asked |= 1 << need;
    for card in (0..serves.len()).filter(|&card| fits(need, card)) {
        if serves[card].is_none_or(|other| *asked >> other & 1 == 0 && find_card(other, serves, asked, fits))
        {
            serves[card] = Some(need);
            return true;
        }
    }
    false
}
