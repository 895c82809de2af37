//! MTGO's .dek and Cockatrice's .cod: XML with one element a card.

use super::chars::{Chars, after, at, find, first_of, is_letter, is_space, run, starts, string, trim};
use super::count::{self, Style};
use super::item::{Format, Item};
use super::ledger::Reason;
use super::words::{self, Word};

pub(super) fn is_web_page(text: Chars) -> bool {
    starts(trim(text), "<!doctype") || starts(trim(text), "<html")
}

pub(super) fn read(text: Chars<'_>) -> Option<Vec<Item<'_>>> {
    let opening = &text[..text.len().min(200)];
    ["<?xml", "<deck ", "<deck>", "<cards ", "<cockatrice"].iter().find_map(|mark| find(opening, mark))?;
    let (mut items, mut rest, mut line, mut zone) = (Vec::new(), text, 1, None);
    while !rest.is_empty() {
        let (part, tail) = rest.split_at(part_length(rest));
        let element = after(part, "<").unwrap_or_default();
        let is = |name| after(element, name).is_some_and(|rest| !is_letter(at(rest, 0)));
        if is("zone") {
            zone = match attribute(part, "name").and_then(words::heading) {
                Some(Word::Main) => None,
                Some(Word::Zone(_)) => Some(Reason::Sideboard),
                _ => Some(Reason::Extra),
            };
        } else if is("card") || (is("cards") && first_of(part, "=") < part.len()) {
            items.push(read_card(Item { zone, ..Item::new(line, part) }));
        }
        line += part.iter().filter(|&&c| c == '\n').count() as u32;
        rest = tail;
    }
    Some(items)
}

/// The length of the comment, tag or run of text at the start.
fn part_length(text: Chars) -> usize {
    if starts(text, "<!--") {
        return find(text, "-->").unwrap_or(text.len());
    }
    1 + run(&text[1..], |c| c != '<')
}

fn read_card(mut item: Item<'_>) -> Item<'_> {
    let tag = item.text;
    (item.style, item.format) = (Style::Field, Format::Xml);
    item.set_count(attribute(tag, "quantity").or(attribute(tag, "number")).and_then(count::alone));
    item.decoded_name = attribute(tag, "name").map(unescape);
    if attribute(tag, "sideboard").is_some_and(words::is_yes) {
        item.zone = Some(Reason::Sideboard);
    }
    // A file that is cut short may have lost the attribute that marks the sideboard.
    if first_of(tag, ">") == tag.len() {
        item.skip(Reason::Unreadable);
    }
    item
}

fn attribute<'a>(mut tag: Chars<'a>, wanted: &str) -> Option<Chars<'a>> {
    loop {
        let equals = first_of(tag, "=");
        let name = trim(&tag[..equals]);
        let value = tag.get(equals + 1..)?;
        let (quote, value) = value[run(value, is_space)..].split_first()?;
        let end = value.iter().position(|c| c == quote)?;
        let start = name.len().checked_sub(wanted.len());
        if start.is_some_and(|start| {
            starts(&name[start..], wanted) && !is_letter(at(name, start.wrapping_sub(1)))
        }) {
            return Some(&value[..end]);
        }
        tag = &value[end + 1..];
    }
}

fn unescape(mut text: Chars) -> String {
    let mut plain = Vec::new();
    while let Some((&c, rest)) = text.split_first() {
        let end = first_of(&rest[..rest.len().min(10)], ";");
        let meant = if c == '&' && end < rest.len() { entity(&rest[..end]) } else { None };
        plain.push(meant.unwrap_or(c));
        text = if meant.is_some() { &rest[end + 1..] } else { rest };
    }
    string(&plain)
}

fn entity(name: Chars) -> Option<char> {
    let (digits, radix) = match name {
        ['a', 'm', 'p'] => return Some('&'),
        ['l', 't'] => return Some('<'),
        ['g', 't'] => return Some('>'),
        ['q', 'u', 'o', 't'] => return Some('"'),
        ['a', 'p', 'o', 's'] => return Some('\''),
        ['#', 'x', digits @ ..] => (digits, 16),
        ['#', digits @ ..] => (digits, 10),
        _ => return None,
    };
    let code = digits.iter().try_fold(0_u32, |code, c| Some(code.checked_mul(radix)? + c.to_digit(radix)?));
    char::from_u32(code?).filter(|&c| c >= ' ')
}
