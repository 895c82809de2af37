//! Deck codes in base64, which hold ids but no names: Hearthstone's and Yu-Gi-Oh!'s `ydke://`.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::ListFault;
use super::chars::{Chars, after, at, first_of, run};
use super::count::{MOST_COPIES, Style};
use super::item::{Format, Item};
use super::ledger::Reason;
use crate::frame::error::Error;

const SHORTEST_HEARTHSTONE_CODE: usize = 12;

/// Codes are pasted with and without their padding.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// The first code in a line, from the start of its data to the end of the line.
pub(super) fn find_in(line: Chars<'_>) -> Option<(Format, Chars<'_>)> {
    (0..line.len()).find_map(|index| {
        let rest = &line[index..];
        // The bytes 0 and 1, a reserved byte and the version, start every Hearthstone code.
        let is_hearthstone = rest.starts_with(&['A', 'A', 'E'])
            && !at(line, index.wrapping_sub(1)).is_ascii_alphanumeric()
            && run(rest, is_base64) >= SHORTEST_HEARTHSTONE_CODE;
        if is_hearthstone {
            Some((Format::HearthstoneCode, rest))
        } else {
            Some((Format::Ydke, after(rest, "ydke://")?))
        }
    })
}

pub(super) fn read<'a>(source: &Item<'a>) -> Result<Vec<Item<'a>>, Error> {
    let mut cards = Vec::new();
    let read = find_in(source.text).and_then(|(format, code)| {
        let mut add = |id: u32, count, zone| {
            let (decoded_name, style) = (Some(id.to_string()), Style::Field);
            cards.push(Item {
                format,
                decoded_name,
                count,
                style,
                zone,
                ..Item::new(source.line, source.text)
            });
        };
        if format == Format::Ydke { read_ydke(code, &mut add) } else { read_hearthstone(code, &mut add) }
    });
    read.map(|()| cards).ok_or_else(|| Error::new("", ListFault::BadDeckCode { line: source.line }))
}

type Add<'a> = &'a mut dyn FnMut(u32, u32, Option<Reason>);

/// Three runs of little-endian passcodes, each closed by `!`.
fn read_ydke(mut code: Chars, add: Add) -> Option<()> {
    for zone in [None, Some(Reason::Extra), Some(Reason::Side)] {
        let end = first_of(code, "!");
        let bytes = decode(&code[..end])?;
        let (passcodes, []) = bytes.as_chunks::<4>() else { return None };
        if zone != Some(Reason::Side) && (end == code.len() || run(code, |c| is_base64(c) || c == '=') < end)
        {
            return None;
        }
        for passcode in passcodes {
            add(u32::from_le_bytes(*passcode), 1, zone);
        }
        code = code.get(end + 1..).unwrap_or_default();
    }
    Some(())
}

/// Varints: three of header, the heroes, then the cards held once, twice and n times. A 1 then
/// starts the sideboards, in the same three groups with each card's owner.
fn read_hearthstone(code: Chars, add: Add) -> Option<()> {
    let bytes = decode(code)?;
    let mut bytes = bytes.iter();
    let mut next = || {
        let mut value = 0;
        for shift in [0, 7, 14, 21] {
            let byte = bytes.next()?;
            value |= u32::from(byte & 0x7f) << shift;
            if byte & 0x80 == 0 {
                return Some(value);
            }
        }
        None
    };
    let [_reserved, _version, _game_mode, heroes] = [next()?, next()?, next()?, next()?];
    for _ in 0..heroes {
        next()?;
    }
    for zone in [None, Some(Reason::Sideboard)] {
        if zone.is_some() && next() != Some(1) {
            break;
        }
        for group in 1..=3 {
            for _ in 0..next()? {
                let id = next()?;
                let count = if group < 3 { group } else { next().filter(|&count| count <= MOST_COPIES)? };
                if zone.is_some() {
                    next()?;
                }
                add(id, count, zone);
            }
        }
    }
    Some(())
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '+' | '/' | '-' | '_')
}

/// Up to the first character that is no base64. A code taken from an address has `-` and `_`.
fn decode(text: Chars) -> Option<Vec<u8>> {
    let code = String::from_iter(&text[..run(text, is_base64)]);
    BASE64.decode(code.replace('-', "+").replace('_', "/")).ok()
}
