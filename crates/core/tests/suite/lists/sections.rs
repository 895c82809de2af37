//! Headings, titles and blank lines.

use serde_json::json;

use super::{assert_all_give, assert_decks, assert_each, cards, left_out, notes, read};

#[test]
fn headings_of_other_parts() {
    for (zone, headings) in [
        (
            "sideboard",
            "Sideboard|SIDEBOARD:|// Sideboard|//sideboard (2)|SB:|Side Board|## Sideboard|**Sideboard**|[Sideboard]|\
             == Sideboard (2 cards) ==|Sideboard: 2|2 Sideboard|// 2 Sideboard|备牌|备牌：|【备牌】|備牌（2）|备牌 2张|サイドボード",
        ),
        ("side", "Side|Side Deck:|!side|副卡组|副卡组（2张）|サイドデッキ|サイド：2枚"),
        ("extra", "Extra|Extra Deck (2)|#extra|额外卡组|額外牌組|额外：|エクストラデッキ|EXデッキ"),
        ("maybeboard", "Maybeboard|Considering:"),
    ] {
        for heading in headings.split('|') {
            for gap in ["", "\n"] {
                let list = read(&format!("9 Island\n{gap}{heading}\n{gap}1 Opt\n1 Duress"));
                assert_eq!(
                    (cards(&list), &list["excluded"]),
                    ("9 Island".into(), &json!({zone: 2})),
                    "{heading}"
                );
            }
        }
    }
}

#[test]
fn headings_of_the_main_deck() {
    for heading in [
        "Deck",
        "Main Deck:",
        "Mainboard (9)",
        "// Main",
        "主卡组",
        "套牌",
        "主牌（9张）",
        "メインデッキ",
        "デッキ",
    ] {
        assert_all_give("9 Island", &[&format!("Sideboard\n2 Duress\n{heading}\n9 Island")]);
    }
}

#[test]
fn cards_outside_the_main_deck() {
    assert_all_give(
        "4 Opt | 9 Island",
        &[
            "4 Opt\nSB: 2 Duress\n9 Island",
            "4 Opt\nsb:2 Duress\nSB 1 Negate\n9 Island",
            "4 Opt\n9 Island\nSideboard: 2 Duress, 1 Negate\n3 Shock",
            "4 Opt\n9 Island\nSideboard\n2 Duress\n\n// vs control\n1 Negate",
            "4 Opt\n9 Island\nSideboard\nCreatures\n2 Bear\n\nSpells\n1 Negate",
            "4 Opt\n9 Island\nSideboard 2 Duress",
            "Commander: Krenko, Mob Boss\n4 Opt\n9 Island",
            "Commander\n1 Krenko\n4 Opt\n9 Island",
            "Commander\n1 Tymna\n1 Thrasios\n\n4 Opt\n9 Island",
            "統率者\nKrenko\n\n4 Opt\n9 Island",
            "1 Krenko *CMDR*\n4 Opt\n9 Island",
            "1 Krenko #!Commander\n4 Opt\n9 Island",
            "4 Opt\n1x Goblin [Tokens & Extras{noDeck}]\n9 Island",
            "[metadata]\nName=Blue 2\n[Main]\n4 Opt\n9 Island\n[Sideboard]\n2 Duress",
        ],
    );
}

#[test]
fn categories_are_tags() {
    assert_all_give(
        "1 Opt #Spells | 2 Shock #Spells | 4 Island #Lands | 5 Mountain #Lands",
        &[
            "Spells\n1 Opt\n2 Shock\nLands\n4 Island\n5 Mountain",
            "Spells (3)\n1 Opt\n2 Shock\n\nLands (9)\n4 Island\n5 Mountain",
            "3 Spells\n1 Opt\n2 Shock\n9 Lands\n4 Island\n5 Mountain",
            "// 3 Spells\n1 Opt\n2 Shock\n// 9 Lands\n4 Island\n5 Mountain",
            "Spells: 1 Opt, 2 Shock\nLands: 4 Island, 5 Mountain",
            "Spells:\nOpt\nShock x2\nLands:\nIsland x4\nMountain x5",
            "1 Opt\n2 Shock\n-Spells(3)-\n\n4 Island\n5 Mountain\n-Lands(9)-\n2 Duress\n-サイドボード(2)-",
            "Spells\n1 Opt\n2 Shock\n\nSideboard\n2 Duress\n\nLands\n4 Island\n5 Mountain",
        ],
    );
    assert_all_give(
        "4 Opt #Cantrips | 9 Island #Mana",
        &[
            "Cantrips\n4 Opt\n\nMana\n9 Island",
            "//Cantrips\n4 Opt\n\n//Mana\n9 Island",
            "Cantrips (4)\n4 Opt\n\nMana (9)\n9 Island",
            "Cantrips:\n4 Opt\nMana:\n9 Island",
        ],
    );
    assert_decks(&[(
        "怪兽卡（3）\n灰流丽 x3\n魔法卡\n墓穴的指名者 x2",
        "3 灰流丽 #怪兽卡 | 2 墓穴的指名者 #魔法卡",
    )]);
}

#[test]
fn a_category_with_no_cards_of_its_own_is_a_card() {
    assert_all_give(
        "24 Lands | 4 Opt | 32 Other",
        &[
            "24 Lands\n4 Opt\n32 Other",
            "Lands: 24\nOpt: 4\nOther: 32",
            "Lands x24\nOpt x4\nOther x32",
            "Lands,24\nOpt,4\nOther,32",
        ],
    );
    assert_decks(&[("20 Land\n20 Filler", "20 Land | 20 Filler")]);
}

#[test]
fn titles_are_no_cards() {
    assert_all_give(
        "4 Opt | 9 Island",
        &[
            "Mono Blue\n4 Opt\n9 Island",
            "Mono Blue 2\nby Ann\n\n4 Opt\n9 Island",
            "About\nName Blue, 7 wins, 2 losses\n\nDeck\n4 Opt\n9 Island",
            "****** Blue, 7 wins, 2 losses ******\n\n4 Opt\n9 Island",
            "// Mono Blue\n4 Opt\n9 Island",
            "Deck: Mono Blue\n4 Opt\n9 Island\n\nThanks for reading",
            "我的卡组\nOpt x4\nIsland x9",
            "Card name Quantity\nOpt 4\nIsland 9",
        ],
    );
    assert_decks(&[
        ("公爵\n农村x7", "1 公爵 | 7 农村"),
        ("Sol Ring\nOpt\n30 Island", "1 Sol Ring | 1 Opt | 30 Island"),
        ("Opt\nShock\nSideboard\n2 Duress\n1 Negate", "1 Opt | 1 Shock"),
    ]);
}

#[test]
fn a_blank_line_starts_a_sideboard_only_where_that_is_likely() {
    let cases = [
        ("60 Island\n\n15 Duress", "60: 3 blank_line_sideboard"),
        ("60 Island\n----\n15 Duress", "60: 3 blank_line_sideboard"),
        ("60\tIsland\n\n15\tDuress", "60: 3 blank_line_sideboard"),
        ("Deck\n60 Island\n\n15 Duress", "60: 4 blank_line_sideboard"),
        ("60 Island\n\n// vs control\n2 Duress", "60: 4 blank_line_sideboard"),
        ("60 Island\n\nReserves\n2 Duress", "62: 4 blocks_joined"),
        ("1 Krenko\n\n99 Mountain", "99: 1 blank_line_commander"),
        ("36 Opt\n\n24 Island", "60: 3 blocks_joined"),
        ("48 Opt\n\n12 Island", "60: 3 blocks_joined"),
        ("Deck\n20 Opt\n\n9 Island", "29: 4 blocks_joined"),
        ("农村x7\n\n侍女x3", "10: 3 blocks_joined"),
        ("20 Opt\n\n9 Island\n\nSB: 2 Duress", "29: "),
    ];
    assert_each(&cases, |text| format!("{}: {}", read(text)["total"], notes(&read(text))));
}

#[test]
fn every_line_outside_the_deck_has_its_reason() {
    let list = read("About\nName 4 Colours\n\nDeck\n4 Opt\n// old\n\nSideboard\n2 Duress");
    assert_eq!(left_out(&list), "1 heading | 2 title | 4 heading | 6 comment | 8 heading | 9 sideboard");
    assert_eq!(
        list["left_out"][5],
        json!({"line": 9, "text": "2 Duress", "reason": "sideboard", "count": 2})
    );
}
