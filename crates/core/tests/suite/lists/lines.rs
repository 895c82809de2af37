//! One line of a plain list: counts, names, and several cards in a row.

use super::{assert_all_give, assert_decks, assert_each, left_out, notes, read};

#[test]
fn counts_before_the_name() {
    assert_all_give(
        "4 Opt",
        &[
            "4 Opt",
            "4x Opt",
            "4 x Opt",
            "4X Opt",
            "4 X Opt",
            "4×Opt",
            "4 × Opt",
            "4*Opt",
            "4xOpt",
            "x4 Opt",
            "４　Opt",
            "４ｘ Opt",
            "4 - Opt",
            "4: Opt",
            "4. Opt",
            "04 Opt",
            "4.0 Opt",
            "4 copies of Opt",
            "- 4 Opt",
            "• 4x Opt",
            "1. 4x Opt",
            "  4\tOpt",
            "4Opt",
            "4枚 Opt",
            "4 Opt,",
            "4 **Opt**",
            "4 [[Opt]]",
            "(4) Opt",
            "[4x] Opt",
            "（4）Opt",
            "4 Opt*",
            "4 Opt† (XLN) 65",
            "4 Opt[2]",
            "4 Opt²",
            "2 Opt\n2 opt",
        ],
    );
    assert_all_give(
        "4 山脉",
        &["4山脉", "4张山脉", "4 张 山脉", "四张山脉", "4《山脉》", "4 《山脉》[M10]", "4x山脉"],
    );
}

#[test]
fn counts_after_the_name() {
    assert_all_give(
        "4 Opt",
        &[
            "Opt x4",
            "Opt x 4",
            "Opt X4",
            "Opt ×4",
            "Opt*4",
            "Opt 4x",
            "Opt 4",
            "Opt: 4",
            "Opt - 4",
            "Opt (4)",
            "Opt (x4)",
            "Opt [4]",
            "Opt 4 copies",
            "1) Opt x4",
            "Opt (XLN) x4",
            "Opt x4 // cheap",
            "Opt x4 # cheap",
            "Opt, 4",
            "Opt x4*",
            "Opt[a] x4",
        ],
    );
    assert_all_give(
        "12 山脉",
        &["山脉12", "山脉：１２", "山脉（12张）", "山脉十二张", "【山脉】×12", "1、山脉 12枚", "山脉x12。"],
    );
    assert_decks(&[("Forestx12", "12 Forest"), ("Onix 4", "4 Onix"), ("皮卡丘ex2", "2 皮卡丘ex")]);
}

#[test]
fn names_stay_whole() {
    for name in [
        "Xenagos, the Reveler",
        "X-Saber Airbellum",
        "7 Colored Fish",
        "+2 Mace",
        "张飞",
        "Fire / Ice",
        "Fire // Ice",
        "Circle of Protection: Red",
        "Number 39: Utopia",
        "Borrowing 100,000 Arrows",
        "B.F.M. (Big Furry Monster)",
        "Hazmat Suit (Used)",
        "Pokégear 3.0",
        "Card 1",
        "Deck Devastation Virus",
        "Kaboom!",
        "Jinzo #7",
        "Jinzo #7.7",
        "Snatch (red)",
        "Snatch [blue]",
        "X Speed",
        "Spider-Man 2099",
        "Strike+",
        "Maxx \"C\"",
        "スレイベンの守護者、サリア",
        "I：P百变莱娜",
        "<img onerror=alert(1)>",
        "[/url]",
        "=1+1",
        "👨\u{200d}🔬",
    ] {
        let expected = format!("3 {name} | 9 Island");
        let (leading, marked) = (format!("3 {name}\n9 Island"), format!("3x {name}\n9x Island"));
        assert_all_give(&expected, &[&leading, &marked, &format!("{name} x3\nIsland x9")]);
    }
}

#[test]
fn printings_and_labels_are_dropped_and_tags_kept() {
    assert_decks(&[
        ("4 [M10] Shock\n2 [M10:146] Shock\n1 [] Shock", "7 Shock"),
        ("4 Shock|M10|1\n2 Opt|XLN|1", "4 Shock | 2 Opt"),
        ("4 Forest <251> [M10]\n1 Forest (274)", "5 Forest"),
        ("4 Opt (XLN) 65 foil, $1.20", "4 Opt"),
        ("2x (1) Arcane Missiles", "2 Arcane Missiles"),
        ("4 Opt (XLN) 65 #Card draw #!Blue", "4 Opt #Card draw #Blue"),
        ("1x Sol Ring (c21) 263 [Ramp] ^Have,#37d67a^", "1 Sol Ring #Ramp"),
        ("1x Krenko [Tokens,Commander]", "1 Krenko #Tokens #Commander"),
        ("4 Iono PAL 185\n2 Boss's Orders (Ghetsis) PAL 172", "4 Iono | 2 Boss's Orders (Ghetsis)"),
        (
            "3 Mew ex MEW 151\n2 Basic {P} Energy Energy 5\n1 Fire Energy 2",
            "3 Mew ex | 2 Basic {P} Energy | 1 Fire Energy",
        ),
        ("1 Unit EVA 01\n4 Opt\n9 Island", "1 Unit EVA 01 | 4 Opt | 9 Island"),
        ("#main\n483\n00000483 --Teleport", "2 483"),
        ("4xOP01-016\n2xST01-006", "4 OP01-016 | 2 ST01-006"),
        ("4 \u{1b}[32mOpt\u{1b}[0m\0\n1 O\u{200b}pt", "5 Opt"),
    ]);
}

#[test]
fn the_other_lines_settle_what_belongs_to_a_name() {
    assert_decks(&[
        ("2 X Speed\n2 Potion", "2 X Speed | 2 Potion"),
        ("2 X Opt\n2 X Shock", "2 Opt | 2 Shock"),
        ("Opt\nVault 87\nShock", "1 Opt | 1 Vault 87 | 1 Shock"),
        ("4 Opt\nSpider-Man 2099", "4 Opt | 1 Spider-Man 2099"),
        ("Colors: UB\nOpt (*)\nShock", "1 Opt | 1 Shock"),
        ("Opt\nIsland 30\nShock", "1 Opt | 30 Island | 1 Shock"),
        ("Opt 4\nDuress\nShock", "4 Opt | 1 Duress | 1 Shock"),
        ("1 Big Apple, 3 a.m.\n9 Island", "1 Big Apple, 3 a.m. | 9 Island"),
        ("4 Opt, 4 Shock\n9 Island", "4 Opt | 4 Shock | 9 Island"),
        ("3 Jinzo #7 #2-drop", "3 Jinzo #7 #2-drop"),
    ]);
}

#[test]
fn several_cards_on_a_line() {
    assert_all_give(
        "7 农村 | 3 侍女",
        &[
            "农村x7 侍女x3",
            "农村7 侍女3",
            "7农村+3侍女",
            "7 农村 + 3 侍女",
            "7张农村 3张侍女",
            "7张农村，3张侍女。",
            "农村*7;侍女*3",
            "农村7张/侍女3张",
            "农村：7，侍女：3",
            "起始牌库：农村七张、侍女三张",
            "农村x7,侍女x3",
        ],
    );
    assert_decks(&[
        ("4 Thalia, Guardian of Thraben, 20 Plains", "4 Thalia, Guardian of Thraben | 20 Plains"),
        ("Thalia, Guardian x4, Plains x20", "4 Thalia, Guardian | 20 Plains"),
        ("4x Opt 4x Shock", "4 Opt | 4 Shock"),
        ("公爵、农村x7、都市", "1 公爵 | 7 农村 | 1 都市"),
        ("Ash\n3\nMaxx\n2", "3 Ash | 2 Maxx"),
        ("3\nAsh\n2\nMaxx", "3 Ash | 2 Maxx"),
        ("1. Opt\n2. Shock\n3. Duress", "1 Opt | 1 Shock | 1 Duress"),
    ]);
}

#[test]
fn a_line_that_cannot_be_counted_is_reported() {
    let cases = [
        ("2.5 Opt", "2 bad_count"),
        ("1-2 Opt", "2 bad_count"),
        ("-1 Opt", "2 bad_count"),
        ("Opt x2.5", "2 bad_count"),
        ("Opt x-2", "2 bad_count"),
        ("1001 Opt", "2 bad_count"),
        ("99999999999999999999 Opt", "2 bad_count"),
        ("0 Opt", "2 no_copies"),
        ("4", "2 no_name"),
        ("4x", "2 no_name"),
        ("// 4 Opt", "2 comment"),
        ("https://example.com/deck/4", "2 comment"),
        ("Author: Ann", "2 title"),
        ("Total: 9", "2 total"),
    ];
    assert_each(&cases, |line| left_out(&read(&format!("9 Island\n{line}"))));
}

#[test]
fn a_guess_is_noted() {
    let cases = [
        ("9 Island\nOpt\n4 Shock", "2 guessed_count"),
        ("9 Island\n4 Shock\nVault 87", "3 guessed_count"),
        ("4 Opt 4 Shock", "1 guessed_count"),
        ("9 Island\n4 Opt\n4 Shock\n2 Duress, 3 in some games", "4 guessed_count"),
        ("Opt\nVault 87\nShock", "1 no_counts | 2 guessed_count"),
        ("7 Colored Fish x3", "1 guessed_count"),
        ("Opt\nShock\nDuress", "1 no_counts"),
        ("9 Island\nTotal Cards: 60", "2 total_differs"),
        ("9 Island\nSB: 2 Opt\n11 cards", ""),
    ];
    assert_each(&cases, |text| notes(&read(text)));
}
