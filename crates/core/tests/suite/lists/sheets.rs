//! Any sheet, as rows of cells with their numbers.

use oddsmith_core::host::read_sheet;
use serde_json::{Value, json};

use super::{assert_each, each, left_out, notes, text};

/// `Item, Chance | Sword, 0.005%`, where `%` and `/` mark how a chance was written.
fn grid(sheet: &Value) -> String {
    let write = |cell: &Value| match (cell["number"].as_f64(), cell["unit"].as_str()) {
        (Some(number), Some("percent")) => format!("{number}%"),
        (Some(number), Some(_)) => format!("{number}/"),
        (Some(number), None) => number.to_string(),
        (None, _) => text(&cell["text"]),
    };
    let headers = each(&sheet["columns"], |column| column["header"].as_str().unwrap_or("?").to_owned());
    let rows = each(&sheet["rows"], |row| each(&row["cells"], write).replace(" | ", ", "));
    format!("{} | {rows}", headers.replace(" | ", ", "))
}

#[track_caller]
fn assert_all_give(expected: &str, texts: &[&str]) {
    let cases: Vec<_> = texts.iter().map(|&text| (text, expected)).collect();
    assert_each(&cases, |text| read_sheet(text).map_or_else(|error| error.to_string(), |sheet| grid(&sheet)));
}

#[test]
fn numbers_are_read_as_people_write_them() {
    let cases = [
        ("5.1%", "0.051%"),
        ("5,1 %", "0.051%"),
        ("1,725%", "0.01725%"),
        ("３０％", "0.3%"),
        ("6‰", "0.006%"),
        ("1/128", "0.0078125/"),
        ("~1 / 5,000", "0.0002/"),
        ("1 in 5k", "0.0002/"),
        ("128分之1", "0.0078125/"),
        ("35.8B", "35800000000"),
        ("1,5 millions", "1500000"),
        ("358亿", "35800000000"),
        ("3亿5000万", "350000000"),
        ("1.2w", "12000"),
        ("1.729,5", "1729.5"),
        ("1 729,5", "1729.5"),
        ("2.5E+03", "2500"),
        ("$3", "3"),
        ("−$2", "-2"),
        ("+15", "15"),
        ("15★", "15"),
        ("Lv. 7", "7"),
        ("400 mesos", "400"),
        ("4m mesos", "4000000"),
        ("12†", "12"),
    ];
    let second_cell = |cell: &str| {
        let sheet = grid(&read_sheet(&format!("Item\tValue\nB\t1\nA\t{cell}")).unwrap());
        sheet.strip_prefix("Item, Value | B, 1 | A, ").unwrap().to_owned()
    };
    assert_each(&cases, second_cell);
    let texts =
        ["1/0", "5-10", "1万5", "2nd", "3D", "1e999", "NaN", "15 → 16", "1/2/2024", "12 34", "3rd age"];
    assert_each(&texts.map(|text| (text, text)), second_cell);
}

#[test]
fn the_way_a_sheet_is_saved_does_not_matter() {
    assert_all_give(
        "Item, Chance | Rune sword, 0.005% | Bones, 0.3%",
        &[
            "Item,Chance\nRune sword,0.5%\nBones,30%",
            "Item;Chance\r\nRune sword;0,5%\r\nBones;30%\r\n",
            "Drops, season 2\n\nItem\tChance\nRune sword\t0.5%\n\nBones\t30%\nTotal\t30.5%",
            "| Item | Chance |\n|---|--:|\n| **Rune sword** | 0.5% |\n| Bones | 30% |",
            "Item Chance\nRune sword 0,5 %\nBones 30%",
            "Item: Chance\nRune sword: 0,5%\nBones: 30%",
            ",,\n,Item,Chance\n,\"Rune sword\",\"0,5%\"\n,Item,Chance\n,Bones,30%",
            "Details,Values\nItem,Chance\nRune sword,0.5%\nBones,30%",
        ],
    );
    assert_all_give("?, ? | Sword, 0.0078125/ | Shield, 0.0002/", &["Sword 1 in 128\nShield 1/5,000"]);
    assert_all_give("Item, Rarity | Bones, Always | Sword, 0.25/", &["Item,Rarity\nBones,Always\nSword,1/4"]);
    assert_all_give("Chance | 0.95% | 0.005%", &["Chance\n95%\n0,5%"]);
}

#[test]
fn a_header_tells_whether_a_comma_is_part_of_a_name() {
    assert_all_give(
        "Item, Weight, Pity | Sword, 1.5, yes | Bones, 25, ",
        &["Item, Weight, Pity\nSword, 1.5, yes\nBones, 25", "Item,Weight,Pity\nSword,1.5, yes\nBones,25,"],
    );
    let sheet = read_sheet("Weight,Item,Pity\n1,Sword, rusty\n25,Bones").unwrap();
    assert_eq!(sheet["rows"][0]["cells"][1]["text"], "Sword, rusty");
}

#[test]
fn each_column_may_have_its_own_decimal_mark() {
    let mixed = "Level;Chance;Cost\n0;87.5%;2.500\n1;60%;1.250.000";
    assert_all_give("Level, Chance, Cost | 0, 0.875%, 2500 | 1, 0.6%, 1250000", &[mixed]);
    assert_eq!(notes(&read_sheet("A;B;C\n0.5;0,5;2.500").unwrap()), "2 ambiguous_number");
}

#[test]
fn a_header_gives_its_unit_to_plain_numbers() {
    assert_all_give(
        "Star, Success (%), Cost (millions), 费用/万 | 15, 0.3%, 1500000, 20000 | 16, 0.25/, 3000000000, 5000",
        &["Star,Success (%),Cost (millions),费用/万\n15,30,1.5,2\n16,1/4,3B,5k"],
    );
}

#[test]
fn what_is_left_out_or_guessed_is_reported() {
    let sheet = read_sheet("Drops\nItem,Chance\nSword,1/5,000\n// old\nShield,1/8.192\nTotal,1").unwrap();
    assert_eq!(left_out(&sheet), "1 title | 2 title | 3 extra_cells | 4 comment | 6 total");
    assert_eq!(notes(&sheet), "5 ambiguous_number");
    assert_eq!(sheet["rows"][0]["line"], 5);
    let settled = read_sheet("Item;Chance\nSword;1/8.000\nShield;0,5%").unwrap();
    assert_eq!((&settled["rows"][0]["cells"][1]["number"], notes(&settled).as_str()), (&json!(0.000125), ""));
}

#[test]
fn what_is_no_sheet_is_refused() {
    let (long, wide) = ("1,2\n".repeat(5001), "1\t".repeat(201));
    let cases = [
        ("", "no_rows"),
        ("// none", "no_rows"),
        ("[[1, 2]]", "not_a_list"),
        (&long, "too_many"),
        (&wide, "too_many"),
    ];
    assert_each(&cases, |text| read_sheet(text).unwrap_err().code().to_owned());
}
