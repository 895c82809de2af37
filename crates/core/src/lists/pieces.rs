//! Splits a line that holds several cards, and keeps whole a name that holds a comma.

use super::chars::{Chars, any, at, first_of, fold, is_cjk, is_digit, is_in, is_letter, is_space, run, trim};
use super::count::{self, Style};

pub(super) fn split(text: Chars<'_>) -> Vec<Chars<'_>> {
    let mut pieces = Vec::new();
    for piece in split_at_marks(text) {
        split_at_spaces(trim(piece), &mut pieces);
    }
    pieces
}

/// Where `test` holds, outside brackets and before any tag or comment.
fn places(text: Chars, test: fn(Chars, usize) -> bool) -> Vec<usize> {
    let (mut places, mut depth) = (Vec::new(), 0_u32);
    for (index, &c) in text.iter().enumerate() {
        match fold(c) {
            '(' | '[' | '《' | '【' | '「' => depth += 1,
            ')' | ']' | '》' | '】' | '」' => depth = depth.saturating_sub(1),
            '#' | '^' if is_space(at(text, index.wrapping_sub(1))) => break,
            _ if depth == 0 && test(text, index) => places.push(index),
            _ => {}
        }
    }
    places
}

fn is_mark(text: Chars, index: usize) -> bool {
    let (before, after) = (at(text, index.wrapping_sub(1)), at(text, index + 1));
    match text[index] {
        // Not in `100,000 Arrows`, `Fire // Ice` or `Strike+`.
        ',' | '/' => !(is_digit(before) && is_digit(after)) && before != '/' && after != '/',
        '+' => !before.is_ascii_alphabetic() && !is_space(after) || is_space(before),
        c => is_in(c, ",;+|、。\t"),
    }
}

/// How a part is counted, with or without a remark in brackets.
fn style(part: Chars) -> Style {
    let before_remark = trim(&part[..first_of(part, "([")]);
    let counted = count::either_end(part).or_else(|| count::trailing(before_remark));
    counted.map_or(Style::Bare, |counted| counted.style)
}

fn split_at_marks(text: Chars<'_>) -> Vec<Chars<'_>> {
    let mut ends = places(text, is_mark);
    if ends.is_empty() {
        return vec![text];
    }
    ends.push(text.len());
    let part = |index: usize| trim(&text[index.checked_sub(1).map_or(0, |last| ends[last] + 1)..ends[index]]);
    let styles: Vec<Style> = (0..ends.len()).map(|index| style(part(index))).collect();
    let several = styles.iter().filter(|&&style| style != Style::Bare).count() > 1;
    // Japanese names hold `、` where English ones hold a comma.
    let japanese = any(text, |c| matches!(c, 'ぁ'..='ヺ'));

    let (mut pieces, mut start, mut left) = (Vec::new(), 0, Style::Bare);
    let mut named = false;
    for (index, &end) in ends[..ends.len() - 1].iter().enumerate() {
        left = if left.leads() { left } else { styles[index] };
        named |= any(part(index), is_letter);
        let (mark, right) = (text[end], styles[index + 1]);
        let is_last_and_empty = index + 2 == ends.len() && part(index + 1).is_empty() && mark != '+';
        let lists = (mark == '、' && !japanese) || (several && !mark.is_ascii() && !japanese);
        let cuts = match left {
            Style::Bare => several && right.leads(),
            Style::Leading | Style::Glued => right.leads() || right == Style::Marked,
            Style::Marked => true,
            _ => several,
        };
        if is_last_and_empty || (named && (cuts || (lists && any(part(index + 1), is_letter)))) {
            pieces.push(&text[start..end]);
            (start, left, named) = (end + 1, Style::Bare, false);
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// `农村x7 都市x2`, `农村7 都市2` and `4x Opt 4x Shock`
fn split_at_spaces<'a>(text: Chars<'a>, pieces: &mut Vec<Chars<'a>>) {
    let first = count::leading(text);
    let ends_loosely = count::trailing(text).is_some_and(|last| last.style == Style::Loose);
    let mut start = 0;
    for end in places(text, |text, index| text[index] == ' ' && !is_space(text[index - 1])) {
        let rest = &text[end + run(&text[end..], is_space)..];
        let cuts = match first {
            Some(first) => first.marked && count::leading(rest).is_some_and(|next| next.marked),
            None => match count::trailing(&text[start..end]).map(|last| last.style) {
                Some(Style::Marked) => is_letter(at(rest, 0)) || at(rest, 0) == '《',
                Some(Style::Loose) => ends_loosely && is_cjk(text[start]) && is_cjk(at(rest, 0)),
                _ => false,
            },
        };
        if cuts {
            pieces.push(&text[start..end]);
            start = text.len() - rest.len();
        }
    }
    if start < text.len() {
        pieces.push(&text[start..]);
    }
}
