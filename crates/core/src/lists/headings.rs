//! Tells titles and headings from cards where only the neighbouring lines can.

use super::chars::{
    Chars, any, at, first_of, from_end, is_digit, is_in, is_letter, is_space, run, run_back, string, trim,
};
use super::count::{self, Style};
use super::item::{Format, Item, counts_lead, how_many};
use super::ledger::Reason;
use super::words::{self, Word};

const LONGEST_TITLE_LINES: usize = 4;
const LONGEST_CATEGORY: usize = 30;

pub(super) fn settle(items: &mut [Item]) {
    pair_lone_counts(items);
    settle_details(items);
    settle_counted(items);
    settle_title(items);
    settle_uncounted(items);
    raise_footers(items);
    drop_printings(items);
    doubt_rare_splits(items);
}

/// A heading's own words: `Trainer Cards` in `##Trainer Cards - 2`.
pub(super) fn label(text: Chars<'_>) -> Chars<'_> {
    let text =
        count::leading(trim(&text[run(text, |c| is_in(c, "#/"))..])).map_or(text, |counted| counted.name);
    let text = &text[run(text, |c| !is_letter(c))..];
    let text = &text[..first_of(text, "(:[").min(run(text, |c| !is_digit(c)))];
    &text[..text.len() - run_back(text, |c| !is_letter(c))]
}

fn is_bare(item: &Item) -> bool {
    item.is_card() && item.style == Style::Bare
}

/// A table copied from a web page often has each count on a line of its own.
fn pair_lone_counts(items: &mut [Item]) {
    let is_count = |item: &Item| item.skipped == Some(Reason::NoName) && count::alone(item.text).is_some();
    let counts: Vec<usize> = (0..items.len()).filter(|&index| is_count(&items[index])).collect();
    let names_at =
        |offset| counts.iter().all(|index| items.get(index.wrapping_add_signed(offset)).is_some_and(is_bare));
    let offset = match (names_at(-1), names_at(1)) {
        (true, false) => -1,
        (false, true) => 1,
        _ => return,
    };
    for index in counts {
        let card = index.wrapping_add_signed(offset);
        items[card].set_count(count::alone(items[index].text));
        items[card].style = Style::Field;
        // An item with no text is passed over.
        items[index].text = &[];
    }
}

/// `Energy: Water` and `Wins: 7` are no cards in a list that writes its cards another way.
fn settle_details(items: &mut [Item]) {
    let has_colon = |item: &Item| {
        let colon = first_of(item.text, ":");
        item.text.get(colon) == Some(&'：') || is_space(at(item.text, colon + 1))
    };
    let leads = counts_lead(items);
    let omits_ones = how_many(items, &|item| {
        is_bare(item) && !item.opens_block && !has_colon(item) && !follows_label(item)
    }) > 0;
    let is_sure = |item: &Item| item.is_card() && (item.style.leads() || item.style == Style::Marked);
    let Some(first_card) = items.iter().position(is_sure) else { return };
    for index in 0..items.len() {
        let item = &items[index];
        let is_uncounted = is_bare(item) || (leads && item.style == Style::Loose && item.word.is_none());
        let stands_apart =
            if leads { index < first_card || !omits_ones } else { index < first_card && !omits_ones };
        if !is_uncounted || !stands_apart || item.zone.is_some() || item.is_heading() {
            continue;
        }
        let is_alone = items.get(index + 1).is_none_or(|next| next.line != item.line);
        if has_colon(item) {
            items[index].skip(Reason::Title);
        } else if leads && is_alone && follows_label(item) && items[index - 1].word == Some(Word::Category) {
            // The line as a whole is reported, and its label heads nothing.
            items[index].text = &[];
            items[index].skip(Reason::Title);
            items[index - 1].text = items[index].labelled.unwrap_or_default();
            items[index - 1].word = None;
            items[index - 1].skip(Reason::Title);
        }
    }
}

fn follows_label(item: &Item) -> bool {
    item.labelled.is_some()
}

/// `24 Lands` and `Ramp (10)` are headings when the cards below agree, else cards themselves.
fn settle_counted(items: &mut [Item]) {
    // The copies, lines and first style of the run of cards below, and whether a blank line comes first.
    let (mut copies, mut lines, mut style, mut apart) = (0, 0, Style::Bare, false);
    for item in items.iter_mut().rev() {
        if item.is_counted() && item.style != Style::Field && lines > 0 {
            let adds_up = item.count == copies;
            let stands_out = item.style != style && !item.style.leads();
            let is_heading = if item.word.is_some() {
                let capitals = !any(item.name, |c| !c.is_ascii() || c.is_ascii_lowercase());
                (stands_out && item.style != Style::Marked)
                    || (adds_up && (lines > 1 || stands_out || capitals))
            } else {
                let bracketed = item.style == Style::Bracketed && item.opens_block && style.leads();
                stands_out
                    && item.style.is_weak()
                    && (bracketed || (adds_up && (lines > 1 || item.opens_block)))
            };
            if is_heading {
                item.skip(Reason::Heading);
                item.word = item.word.or(Some(Word::Category));
            }
        }
        let joins_run = item.is_card() && item.word.is_none();
        if !joins_run || apart {
            (copies, lines) = (0, 0);
        }
        if joins_run {
            (copies, lines, style) = (copies + item.count, lines + 1, item.style);
        }
        apart = item.opens_block;
    }
}

/// A few lines without a count, set apart above the list, are its title.
fn settle_title(items: &mut [Item]) {
    let leads = counts_lead(items);
    let is_plain = |item: &Item| {
        is_bare(item) || (leads && item.is_card() && item.style.is_weak() && !item.style.leads())
    };
    let Some(start) = items.iter().position(|item| item.is_heading() || (item.is_card() && !is_plain(item)))
    else {
        return settle_named_title(items);
    };
    let first = &items[start];
    let set_apart =
        if first.is_heading() { !matches!(first.word, Some(Word::Zone(_))) } else { first.opens_block };
    let lines = how_many(&items[..start], &|item| item.is_card());
    if set_apart
        && lines <= LONGEST_TITLE_LINES
        && lines <= how_many(&items[start..], &|item| item.is_counted())
    {
        for item in items[..start].iter_mut().filter(|item| item.is_card() && item.zone.is_none()) {
            item.skip(Reason::Title);
        }
    }
    settle_named_title(items);
}

/// A first line such as `My deck 2` or `我的卡组`.
fn settle_named_title(items: &mut [Item]) {
    if let [first, _, ..] = items
        && first.is_card()
        && (is_bare(first) || first.style.is_weak())
        && words::mentions_a_deck(first.text)
    {
        first.skip(Reason::Title);
    }
}

/// A line without a count is one copy, unless it is dressed or placed as a heading.
fn settle_uncounted(items: &mut [Item]) {
    let is_dressed = |item: &Item| {
        let (first, last) = (at(item.text, 0), from_end(item.text, 0));
        last == ':' || (is_in(first, "=-*[【") && is_in(last, "=-*]】") && !any(item.text, |c| c == '/'))
    };
    let heads_cards = |items: &[Item], index: usize| {
        let item = &items[index];
        let is_short =
            (1..=LONGEST_CATEGORY).contains(&item.name.len()) && count::leading(item.name).is_none();
        let may_head = is_bare(item) || (item.skipped == Some(Reason::Comment) && is_short);
        may_head
            && item.opens_block
            && items.get(index + 1).is_some_and(|next| next.is_counted() && !next.opens_block)
    };
    let leads = counts_lead(items);
    let has_counts = how_many(items, &|item| item.is_counted()) > 0;
    let omits_ones = how_many(items, &|item| is_bare(item) && !item.opens_block && !is_dressed(item)) > 0;
    let openers = (0..items.len()).filter(|&index| heads_cards(items, index)).count()
        + how_many(items, &|item| item.is_heading() && item.word == Some(Word::Category));

    for index in 0..items.len() {
        let next = items.get(index + 1);
        let item = &items[index];
        let first_tag = next.and_then(|next| next.tags.first());
        let is_alone = item.opens_block && next.is_none_or(|next| next.opens_block || next.is_heading());
        let follows_heading = index > 0 && items[index - 1].is_heading();
        let reason = if item.zone.is_some() {
            continue;
        } else if is_bare(item) && first_tag.is_some_and(|tag| string(tag) == string(item.name)) {
            items[index].word = Some(Word::Category);
            Reason::Heading
        } else if is_bare(item) && is_dressed(item) && (has_counts || from_end(item.text, 0) == ':') {
            if index == 0 && words::mentions_a_deck(item.text) { Reason::Title } else { Reason::Heading }
        } else if heads_cards(items, index) && !(omits_ones && item.is_card()) && (leads || openers > 1) {
            let alone = item.skipped.unwrap_or(if index == 0 { Reason::Title } else { Reason::Heading });
            if openers == 1 { alone } else { Reason::Heading }
        } else if is_bare(item) && is_alone && leads && !omits_ones && !follows_heading {
            Reason::Title
        } else {
            continue;
        };
        items[index].skip(reason);
    }
}

/// Japanese Magic sites put `-土地(24)-` below its cards.
fn raise_footers(items: &mut [Item]) {
    let is_footer = |item: &Item| item.is_heading() && item.count > 0 && at(item.text, 0) == '-';
    if !items.last().is_some_and(is_footer) {
        return;
    }
    let mut start = 0;
    for end in 0..items.len() {
        if !items[end].is_card() {
            if is_footer(&items[end]) {
                (start..end).rev().for_each(|index| items.swap(index, index + 1));
            }
            start = end + 1;
        }
    }
}

/// An ending like `SVI 68` is a printing under a Pokémon heading, or when most cards have one.
fn drop_printings(items: &mut [Item]) {
    let is_pokemon = how_many(items, &|item| item.is_heading() && item.word == Some(Word::Pokemon)) > 0;
    if is_pokemon
        || 2 * how_many(items, &|item| item.short_name.is_some()) > how_many(items, &|item| item.is_card())
    {
        // Every printing of a Trainer or an Energy plays alike.
        let mut may_differ = true;
        for item in items {
            if item.is_heading() {
                may_differ = item.word != Some(Word::Category);
            }
            if let Some(name) = item.short_name {
                let printing = trim(&item.name[name.len()..]);
                item.printing =
                    may_differ.then(|| printing.strip_suffix(&[' ', 'P', 'H']).unwrap_or(printing));
                (item.name, item.doubtful) = (name, false);
            }
            if is_pokemon && item.format < Format::Pokemon {
                item.format = Format::Pokemon;
            }
        }
    }
}

/// Among lines of one card each, a line that was split may be one name, or a remark.
fn doubt_rare_splits(items: &mut [Item]) {
    let shares_line = |items: &[Item], index: usize| {
        let neighbours = [index.wrapping_sub(1), index + 1].map(|next| items.get(next));
        neighbours.iter().flatten().any(|next| next.is_card() && next.line == items[index].line)
    };
    let lines =
        (0..items.len()).filter(|&index| items[index].is_card() && !shares_line(items, index)).count();
    for index in 0..if lines > 2 { items.len() } else { 0 } {
        items[index].doubtful |= items[index].style != Style::Field && shares_line(items, index);
    }
}
