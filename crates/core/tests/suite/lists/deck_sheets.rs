//! Decks as spreadsheets save them.

use serde_json::json;

use super::{assert_all_give, assert_decks, assert_each, left_out, notes, read, refuse};

const DECK: &str = "4 Thalia, Guardian | 15 Plains";

#[test]
fn any_separator_and_either_order_with_or_without_a_header() {
    for separator in [",", ", ", ";", "; ", "\t", "|", " | ", "，"] {
        for header in [None, Some(["Name", "Count"]), Some(["カード名", "枚数"]), Some(["Kort", "Antal"])]
        {
            for reversed in [false, true] {
                let rows = header.into_iter().chain([["\"Thalia, Guardian\"", "4"], ["Plains", "15"]]);
                let row = |[a, b]: [&str; 2]| if reversed { [b, a] } else { [a, b] }.join(separator) + "\n";
                let sheet: String = rows.map(row).collect();
                assert_all_give(DECK, &[&sheet, &format!("My list\n\n{sheet}")]);
            }
        }
    }
}

#[test]
fn rows_and_columns_around_the_cards() {
    assert_all_give(
        DECK,
        &[
            "Report;;\n;;\n QTY ;NAME ;\n4;Thalia, Guardian;\n;;\n15;Plains;\n;;\n",
            "# Exported: 2024-10-25\nsep=;\nDetails;Values\nName;Count\n;-\nThalia, Guardian;4\nPlains;15\nTotal;19",
            "| Name | Count |\n|---|--:|\n| Thalia, Guardian | 4 |\n| **Plains** | 15 |",
            "Name,Count\nThalia, Guardian,4\nPlains,15",
            "4,Thalia, Guardian\n\n15,Plains",
            "Name\tCount\n\"Thalia,\nGuardian\"\t4E+00\nPlains\t15.0",
            "卡名\t数量（张）\nThalia, Guardian\t４张\nPlains\tx15",
            "Count;Name;Board\n4;Thalia, Guardian;main\n2;Duress;sideboard\n15;Plains;mainboard",
            "Card Name;Quantity;Sideboarded\nThalia, Guardian;4;No\nDuress;2;Yes\nPlains;15;No",
            "Name;Count\nThalia, Guardian;4\nPlains;15\nSideboard;\nName;Count\nDuress;2",
            "1;Thalia, Guardian;4\n2;Plains;10\n3;Plains;5",
            "DKA;Thalia, Guardian;4\nM21;Plains;15",
            "Name  Count  Cost\nThalia, Guardian  4  2\nPlains  15  0",
        ],
    );
    assert_decks(&[
        (
            "Name,Count\n\"Kongming, \"\"Dragon\"\"\",1\n\"C\" Maxx,2\n\"Open,3",
            "1 Kongming, \"Dragon\" | 2 \"C\" Maxx | 3 \"Open",
        ),
        ("Count,Name,Type\n4,Bolt,Instant\n15,Plains, Land ", "4 Bolt #Instant | 15 Plains #Land"),
        ("农村 7 1\n侍女 3 0", "7 农村 | 3 侍女"),
        ("卡名\n农村\n农村", "2 农村"),
        ("Name,Set\nOpt,XLN\nOpt,DOM\nShock,M21", "2 Opt | 1 Shock"),
        (
            "Name,Count,Tags\nSol Ring,1,Ramp,Artifact\nOpt,4,\"Draw; Blue\"",
            "1 Sol Ring #Ramp #Artifact | 4 Opt #Draw #Blue",
        ),
    ]);
}

#[test]
fn coins_cost_and_points_are_kept() {
    let list = read("名称,费用,金币,继承点,数量\n农村,1,1,−2,7\n都市,3,2,,0\n侍女,2,?,-,3");
    let expected = json!([
        {"name": "农村", "count": 7, "tags": [], "coins": 1, "cost": 1, "points": -2},
        {"name": "都市", "count": 0, "tags": [], "coins": 2, "cost": 3},
        {"name": "侍女", "count": 3, "tags": [], "cost": 2},
    ]);
    assert_eq!(list["cards"], expected);
    assert_eq!(notes(&list), "4 ignored_value");
}

#[test]
fn types_and_mana_costs_are_kept() {
    let list = read(
        "Qty;Name;Type;Mana Cost\n4;A;Creature — Elf;1gg\n2;B;Instant;{X}{W/U} // {R}\n1;C;Artifact;2\n9;D;Land;\n1;E;Instant;2 (B/P) W/U",
    );
    let costs = super::each(&list["cards"], |card| card["mana_cost"].as_str().unwrap_or("none").to_owned());
    assert_eq!(costs, "{1}{G}{G} | {X}{W/U} | {2} | none | {2}{B/P}{W/U}");
    assert_eq!((&list["cards"][0]["type_line"], notes(&list).as_str()), (&json!("Creature — Elf"), ""));
}

#[test]
fn a_row_that_cannot_be_counted_is_reported() {
    for count in ["", "NaN", "inf", "n/a", "#DIV/0!", "about 7", "2.5", "-1", "1e9"] {
        let list = read(&format!("Name;Count\nOpt;{count}\nPlains;15"));
        assert_eq!(left_out(&list), "1 title | 2 bad_count", "{count}");
        let list = read(&format!("{count};Opt\n15;Plains\n2;Shock"));
        assert_eq!((&list["total"], left_out(&list).as_str()), (&json!(17), "1 bad_count"), "{count}");
    }
    assert_eq!(left_out(&read("Name;Count\n;4\nPlains;15")), "1 title | 2 no_name");
    assert_eq!(left_out(&refuse("Quantity,Name\n")), "1 title");
    assert_eq!(left_out(&refuse("Quantity,Set Code\n4,DKA\n15,M21")), "1 title | 2 no_name | 3 no_name");
}

#[test]
fn guessed_and_unused_columns_are_noted() {
    let cases = [
        ("农村\t7\t1\n侍女\t3\t0", "1 guessed_column | 1 ignored_column"),
        ("Name,Count,,Name,Count\nOpt,4,,Duress,2", "1 ignored_column | 1 ignored_column"),
        ("Name,Count,Coins\nCity,1,2\nCity,1,3", "3 ignored_value"),
        ("Name,Set\nOpt,XLN", "1 ignored_column | 2 no_counts"),
    ];
    assert_each(&cases, |text| notes(&read(text)));
}
