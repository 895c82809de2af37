//! Frank Karsten's 2022 tables: the fewest sources with which a spell of mana value M is cast on curve
//! in (89 + M)% of the games that have enough lands.

use serde_json::{Value, json};

use super::deck;
use crate::support::{number, report};

/// The generic mana, the coloured symbols, and the sources in decks of 40, 60 and 99 cards.
const TABLE: [(usize, usize, [u32; 3]); 19] = [
    (0, 1, [9, 14, 19]),
    (1, 1, [9, 13, 19]),
    (2, 1, [8, 12, 18]),
    (3, 1, [7, 10, 16]),
    (4, 1, [6, 9, 15]),
    (5, 1, [6, 9, 14]),
    (0, 2, [14, 21, 30]),
    (1, 2, [12, 18, 28]),
    (2, 2, [11, 16, 26]),
    (3, 2, [10, 15, 23]),
    (4, 2, [9, 13, 22]),
    (5, 2, [8, 12, 20]),
    (0, 3, [16, 23, 36]),
    (1, 3, [14, 21, 33]),
    (2, 3, [13, 19, 30]),
    (3, 3, [11, 17, 28]),
    (4, 3, [10, 16, 26]),
    (0, 4, [17, 24, 39]),
    (1, 4, [15, 22, 36]),
];

fn assert_column(column: usize, size: u32, lands: u32, settings: Value) {
    let fewest = TABLE.map(|(generic, coloured, _)| {
        let mut settings = settings.clone();
        settings["costs"] = json!([format!("{{{generic}}}{}", "{W}".repeat(coloured))]);
        let target = (89 + generic + coloured) as f64 / 100.0;
        let is_enough = |&sources: &u32| {
            let scenario = deck(size, &[("W", sources), ("B", lands - sources)], settings.clone());
            number(&report(&scenario), "spells.0.given_lands") >= target
        };
        (1..=lands).find(is_enough).unwrap()
    });
    assert_eq!(fewest, TABLE.map(|(_, _, sources)| sources[column]));
}

#[test]
fn forty_cards() {
    assert_column(0, 40, 17, json!({}));
}

#[test]
fn sixty_cards() {
    assert_column(1, 60, 25, json!({}));
}

#[test]
fn commander() {
    assert_column(2, 99, 41, json!({"free_mulligan": true, "on_draw": true}));
}
