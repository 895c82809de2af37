//! What most lines of a list do, which settles a line that could be read two ways.

use super::chars::{Chars, any, at, is_digit, is_space, run, run_back, trim};
use super::count::{self, Counted, Style};
use super::item::Item;
use super::words;

/// Typed after a name with no sign, a number from here up is more often part of it: `Vault 87`.
const FEWEST_IN_A_NAME: u32 = 10;
/// So many lines of one card make a list an export, where no line holds two.
const LINES_OF_AN_EXPORT: usize = 5;

/// The default knows no habits, and serves for the first reading.
#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    /// Counts come first with no times sign, so the X of `2 X Speed` starts the name.
    plain_counts: bool,
    /// No line has a count, so `Spider-Man 2099` is one card.
    no_counts: bool,
    /// The lines of one counted card, for each line of several.
    singles_per_shared_line: usize,
}

impl Habits {
    pub(super) fn of(items: &[Item]) -> Self {
        let cards: Vec<&Item> = items.iter().filter(|item| item.is_card()).collect();
        let how_many = |test: &dyn Fn(&Item) -> bool| cards.iter().filter(|item| test(item)).count();
        let has_sign = |item: &Item| count::leading(item.text).is_some_and(|counted| counted.marked);
        let plain = how_many(&|item| item.style.leads() && !has_sign(item));
        let signed = how_many(&|item| has_sign(item) && from_spaced_x(item.text).is_none());
        let may_end_a_name = |item: &Item| {
            item.style == Style::Loose && item.count >= FEWEST_IN_A_NAME && !words::is_basic_land(item.name)
        };
        let bare = how_many(&|item| item.style == Style::Bare);
        let numbered = how_many(&may_end_a_name);
        let lines = || cards.chunk_by(|a, b| a.line == b.line);
        let singles = lines().filter(|line| matches!(line, [item] if item.is_counted())).count();
        Self {
            plain_counts: plain > signed,
            no_counts: bare > numbered && bare + numbered == cards.len(),
            singles_per_shared_line: singles / lines().filter(|line| line.len() > 1).count().max(1),
        }
    }

    /// The count of a card's text, as this list writes them.
    pub(super) fn count(self, text: Chars<'_>) -> Option<Counted<'_>> {
        let counted = count::either_end(text)?;
        let ends_in_a_number = counted.style == Style::Loose && is_space(at(text, counted.name.len()));
        // Too large for a count, and in the wrong place for one.
        let is_a_year = self.plain_counts && counted.count.is_none() && run_back(text, is_digit) == 4;
        match from_spaced_x(text) {
            Some(name) if self.plain_counts && counted.style.leads() => Some(Counted { name, ..counted }),
            _ if ends_in_a_number && (self.no_counts || is_a_year) => None,
            _ => Some(counted),
        }
    }

    /// Whether a line that splits in two is still one card: `1 Big Apple, 3 a.m.`
    pub(super) fn keeps_whole(self, text: Chars, pieces: &[Chars]) -> bool {
        let [first, second] = *pieces else { return false };
        let (Some(one), Some(other)) = (count::leading(first), count::leading(second)) else { return false };
        let is_capital = |counted: Counted| at(counted.name, 0).is_ascii_uppercase();
        let has_brackets = |piece: Chars| any(piece, |c| c == '(');
        let are_unlike =
            (is_capital(one) && !is_capital(other)) || (has_brackets(second) && !has_brackets(first));
        let singles_needed = if are_unlike { 1 } else { LINES_OF_AN_EXPORT };
        text.get(first.len()) == Some(&',') && !other.marked && self.singles_per_shared_line >= singles_needed
    }
}

/// `X Speed` in `2 X Speed`.
fn from_spaced_x(text: Chars<'_>) -> Option<Chars<'_>> {
    let text = &text[run(text, |c| !is_digit(c))..];
    let after_count = &text[run(text, is_digit)..];
    let rest = trim(after_count);
    (is_space(at(after_count, 0)) && at(rest, 0) == 'X' && is_space(at(rest, 1))).then_some(rest)
}
