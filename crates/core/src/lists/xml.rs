//! MTGO's .dek and Cockatrice's .cod: XML with one element a card.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};

use super::chars::{Chars, clean, find, starts, string, trim};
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
    let source = String::from_iter(text);
    let mut reader = Reader::from_str(&source);
    // A part of a file, or one edited by hand, still holds its cards.
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;

    let mut items = Vec::new();
    let mut zone = None;
    let (mut rest, mut line) = (text, 1);
    loop {
        let start = reader.buffer_position() as usize;
        let Ok(event) = reader.read_event() else {
            // A tag that is cut short may have lost the attribute that marks the sideboard.
            items.push(Item { skipped: Some(Reason::Unreadable), ..Item::new(line, rest) });
            return Some(items);
        };
        let (part, tail) = rest.split_at(source[start..reader.buffer_position() as usize].chars().count());
        match event {
            Event::Eof => return Some(items),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0.to_ascii_lowercase().as_str() {
                "zone" => zone = zone_of(&tag),
                "card" | "cards" if tag.attributes().next().is_some() => {
                    items.push(read_card(&tag, Item { zone, ..Item::new(line, part) }));
                }
                _ => {}
            },
            _ => {}
        }
        line += part.iter().filter(|&&c| c == '\n').count() as u32;
        rest = tail;
    }
}

fn zone_of(tag: &BytesStart) -> Option<Reason> {
    match attribute(tag, "name").and_then(|name| words::heading(&name)) {
        Some(Word::Main) => None,
        Some(Word::Zone(Reason::Side | Reason::Sideboard)) => Some(Reason::Sideboard),
        _ => Some(Reason::Extra),
    }
}

fn read_card<'a>(tag: &BytesStart, mut item: Item<'a>) -> Item<'a> {
    item.style = Style::Field;
    item.format = Format::Xml;
    let copies = attribute(tag, "quantity").or(attribute(tag, "number"));
    item.set_count(copies.and_then(|copies| count::alone(&copies)));
    item.decoded_name = attribute(tag, "name").map(|name| string(&name));
    if attribute(tag, "sideboard").is_some_and(|flag| words::is_yes(&flag)) {
        item.zone = Some(Reason::Sideboard);
    }
    item
}

fn attribute(tag: &BytesStart, name: &str) -> Option<Vec<char>> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|found| found.key.0.eq_ignore_ascii_case(name))?;
    // Some programs leave the `&` of `Minsc & Boo` as it is.
    Some(clean(escape::unescape(&found.value).as_deref().unwrap_or(&found.value)))
}
