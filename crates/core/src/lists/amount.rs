//! A number with what people write around it: `30%`, `1/128`, `1 in 5,000`, `35.8B`, `358亿`, `$3`, `15★`.

use super::chars::{Chars, after, at, fold, is_digit, is_in, is_letter, run, trim, without_footnote};
use super::number;
use super::words;
use crate::frame::apply;

const LONGEST: usize = 60;
const CURRENCIES: &str = "$€£¥￥₩";

/// Each word for a power of ten. A word comes before any that it starts with.
#[rustfmt::skip]
const SCALES: [(&str, i32); 26] = [
    ("thousand", 3), ("million", 6), ("billion", 9), ("trillion", 12), ("mil", 6), ("bil", 9), ("bn", 9),
    ("k", 3), ("w", 4), ("m", 6), ("b", 9), ("t", 12),
    ("万亿", 12), ("千亿", 11), ("百亿", 10), ("千万", 7), ("百万", 6), ("千", 3), ("万", 4), ("萬", 4),
    ("亿", 8), ("億", 8), ("兆", 12), ("만", 4), ("억", 8), ("조", 12),
];

/// A way of writing that makes a number a chance.
#[apply(output)]
#[derive(Copy, PartialEq)]
pub(super) enum ChanceForm {
    Percent,
    Fraction,
}

/// Digits, and the power of ten that multiplies them.
#[derive(Clone, Copy)]
struct Term<'a> {
    digits: Chars<'a>,
    exponent: i32,
}

impl Term<'_> {
    fn value(self, decimal: char) -> Option<f64> {
        // Nobody groups the thousands of a percentage, so `1,725%` has decimals.
        let decimal = match number::mark(self.digits) {
            number::Mark::Unclear(mark) if self.exponent < 0 => mark,
            _ => decimal,
        };
        number::read_scaled(self.digits, decimal, self.exponent)
    }
}

/// An amount whose decimal mark may still be open.
pub(super) struct Amount<'a> {
    is_negative: bool,
    /// They add up, as in `3亿5000万`.
    terms: Vec<Term<'a>>,
    divisor: Option<Term<'a>>,
    pub(super) form: Option<ChanceForm>,
}

impl<'a> Amount<'a> {
    pub(super) fn parse(text: Chars<'a>) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let text = without_footnote(trim(text));
        let text = after(text, "lv").map_or(text, |level| &level[run(level, |c| is_in(c, ". "))..]);
        let (prefix, text) = text.split_at(run(text, |c| is_in(c, "~≈约x×+-★ ") || is_in(c, CURRENCIES)));
        let is_negative = prefix.iter().any(|&c| fold(c) == '-');
        let (first, mut rest) = term(text)?;
        let mut amount = Self { is_negative, terms: vec![first], divisor: None, form: None };
        if let Some(tail) = after(rest, "/").or(after(rest, "in ")) {
            let (divisor, tail) = term(trim(tail))?;
            (amount.divisor, amount.form, rest) = (Some(divisor), Some(ChanceForm::Fraction), tail);
        } else if let Some(tail) = after(rest, "分之") {
            let (dividend, tail) = term(trim(tail))?;
            amount.terms = vec![dividend];
            (amount.divisor, amount.form, rest) = (Some(first), Some(ChanceForm::Fraction), tail);
        } else if is_in(at(rest, 0), "%‰") {
            amount.terms[0].exponent -= if at(rest, 0) == '%' { 2 } else { 3 };
            (amount.form, rest) = (Some(ChanceForm::Percent), trim(&rest[1..]));
        }
        while let Some((next, tail)) = term(rest) {
            let last = amount.terms[amount.terms.len() - 1];
            // `1万5` means 15,000 to some and 10,005 to others.
            if next.exponent == 0 && next.digits.len() < 3 || next.exponent >= last.exponent {
                return None;
            }
            amount.terms.push(next);
            rest = tail;
        }
        let is_sign = matches!(rest, [sign] if is_in(*sign, "x×★☆") || is_in(*sign, CURRENCIES));
        (rest.is_empty() || is_sign || words::is_unit(rest)).then_some(amount)
    }

    /// Under a header such as `Chance (%)` or `Cost (万)`, a number written plain is in that unit.
    pub(super) fn in_unit(mut self, exponent: i32) -> Self {
        if let ([term], None) = (&mut self.terms[..], self.form)
            && term.exponent == 0
        {
            term.exponent = exponent;
            self.form = (exponent < 0).then_some(ChanceForm::Percent);
        }
        self
    }

    /// The runs of digits whose marks tell, or leave open, the sheet's decimal mark.
    pub(super) fn spellings(&self) -> impl Iterator<Item = Chars<'a>> {
        let is_settled =
            |term: &&Term| term.exponent < 0 && matches!(number::mark(term.digits), number::Mark::Unclear(_));
        self.terms.iter().chain(&self.divisor).filter(move |term| !is_settled(term)).map(|term| term.digits)
    }

    pub(super) fn value(&self, decimal: char) -> Option<f64> {
        let sum: f64 = self.terms.iter().map(|term| term.value(decimal)).sum::<Option<_>>()?;
        let size = sum / self.divisor.map_or(Some(1.0), |divisor| divisor.value(decimal))?;
        size.is_finite().then_some(if self.is_negative { -size } else { size })
    }
}

/// The value, with a point for the decimal mark where the spelling leaves it open.
pub(super) fn read(text: Chars) -> Option<f64> {
    Amount::parse(text)?.value('.')
}

pub(super) fn whole(text: Chars) -> Option<i32> {
    let value = read(text)?;
    (f64::from(value as i32) == value).then_some(value as i32)
}

/// The power of ten that a column's name gives its numbers: `Chance %`, `Cost (millions)`, `费用/万`.
pub(super) fn unit_of_header(header: Chars) -> i32 {
    if header.iter().any(|&c| fold(c) == '%') {
        return -2;
    }
    let opening = header.iter().position(|&c| is_in(c, "([/,")).map_or(header.len(), |index| index + 1);
    let unit = trim(&header[opening..]);
    scale(after(unit, "in ").unwrap_or(unit)).map_or(0, |(exponent, _)| exponent)
}

/// The term at the start, and the trimmed text after it.
fn term(text: Chars<'_>) -> Option<(Term<'_>, Chars<'_>)> {
    let belongs = |index: usize| match at(text, index) {
        '0'..='9' => true,
        '.' => is_digit(at(text, index + 1)),
        ',' | ' ' | '\'' | '’' => index > 0 && is_digit(at(text, index + 1)),
        'e' | 'E' => index > 0 && (is_digit(at(text, index + 1)) || is_in(at(text, index + 1), "+-")),
        '+' | '-' => is_in(at(text, index.wrapping_sub(1)), "eE"),
        _ => false,
    };
    let length = (0..).find(|&index| !belongs(index)).filter(|&length| length > 0)?;
    let (digits, rest) = text.split_at(length);
    let (exponent, rest) = scale(trim(rest)).unwrap_or((0, rest));
    Some((Term { digits, exponent }, trim(rest)))
}

fn scale(text: Chars<'_>) -> Option<(i32, Chars<'_>)> {
    SCALES.iter().find_map(|&(word, exponent)| {
        let rest = after(text, word)?;
        let rest = if word.len() > 3 { after(rest, "s").unwrap_or(rest) } else { rest };
        // Not the `m` of `mesos`.
        let runs_on = word.is_ascii() && is_letter(at(rest, 0)) && at(rest, 0).is_ascii();
        (!runs_on).then_some((exponent, rest))
    })
}
