//! The rule of thumb against best play, on generated decks that can also be solved.

use serde_json::{Value, json};

use super::{BY_THUMB, Games, Player};
use crate::Scenario;
use crate::calculators::draw::Draw;
use crate::calculators::draw::model::Model;
use crate::calculators::draw::thumb::{Care, Thumb};
use crate::frame::effort::Effort;
use crate::frame::read;
use crate::frame::sampling::Sampling;
use crate::host::{Job, Mode};
use crate::math::random::Random;

/// A deck of Magic, Yu-Gi-Oh!, Hearthstone or Commander, by `seed`, with a combo and some draw cards.
fn generated(seed: u32) -> Value {
    let mut random = Random::new(seed);
    let mut between = |least: usize, most: usize| least + random.below(most - least + 1);
    let (size, hand, mulligan) = match seed % 4 {
        0 => (60, 7, json!({"rule": "london", "times": between(1, 3)})),
        1 => (40, 5, json!({"rule": "redraw", "times": 0})),
        2 => (30, 4, json!({"rule": "replace"})),
        _ => (99, 7, json!({"rule": "london", "times": 3, "free": 1})),
    };
    let mut cards = vec![json!({"name": "Tutor", "count": between(0, 3), "tags": ["A", "B"]})];
    cards.extend(["A", "B", "C"].map(|name| json!({"name": name, "count": between(2, 4)})));
    let mut want = json!([{"all": [{"of": ["A"]}, {"of": ["B"]}], "distinct": true}]);
    if hand == 7 {
        cards.push(json!({"name": "Land", "count": size * between(33, 42) / 100}));
        want[0]["all"].as_array_mut().unwrap().push(json!({"of": ["Land"], "min": between(2, 4)}));
    } else {
        want.as_array_mut()
            .unwrap()
            .push(json!({"all": [{"of": ["C"], "min": 2}, {"of": ["Tutor"], "max": 0}]}));
    }
    let digs = [json!({"looks": 2}), json!({"looks": 3}), json!({"looks": 4, "once_a_turn": true})];
    let draws =
        [json!({"draws": 1}), json!({"draws": 2}), json!({"draws": 2, "banishes": 5, "once_a_turn": true})];
    cards.push(json!({"name": "Dig", "count": between(1, 3), "effect": digs[between(0, 2)]}));
    cards.push(json!({"name": "Draw", "count": between(0, 2), "effect": draws[between(0, 2)]}));
    let listed: u64 = cards.iter().filter_map(|card| card["count"].as_u64()).sum();
    cards.push(json!({"name": "Other", "count": size as u64 - listed}));
    json!({"cards": cards, "hand": hand, "drawn": between(1, 3), "want": want, "mulligan": mulligan})
}

#[test]
fn the_rule_of_thumb_is_within_a_point_of_best_play() {
    for seed in 0..12 {
        let json = generated(seed);
        let scenario = Scenario::from_json(&json!({"draw": json}).to_string()).unwrap();
        let solved = Job::solve(&scenario, Mode::Brief).finish().unwrap();
        assert!(solved.is_exact(), "{json}");

        let draw: Draw = read(&json).unwrap();
        let model = Model::new(&draw);
        let effort = Effort::unbroken(u64::MAX);
        let player = Player::Thumb(Thumb::new(&model, &effort, Care::FULL));
        let mut sampling = Sampling::new(Games::new(&model, &effort, player, seed), BY_THUMB);
        (0..BY_THUMB.steps / BY_THUMB.batch).for_each(|_| _ = sampling.play_ahead());
        let by_thumb = sampling.sampler.report();

        let shortfall = solved.figure("chance").unwrap() - by_thumb.figure("chance").unwrap();
        let margin = json!(by_thumb)["margins"]["chance"]["margin"].as_f64().unwrap();
        assert!((-2.0 * margin..0.01).contains(&shortfall), "{shortfall} in {json}");
    }
}
