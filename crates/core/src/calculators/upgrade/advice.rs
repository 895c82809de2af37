//! The play read back for the page to word: what to use at each level, and what other plans would cost.

use std::cmp::Ordering;

use super::ladder::{Ladder, Rung};
use super::solve::{Play, is_countable};
use super::states::Place;
use crate::frame::apply;
use crate::frame::effort::{Effort, Spent};

/// A level's list of switches between options is cut here.
const MOST_SWITCHES: usize = 8;
/// Plans whose means differ by less than this share cost the same.
const SAME_COST: f64 = 1e-11;

#[apply(output)]
pub(crate) struct LevelAdvice {
    pub level: u32,
    /// The options that the settings leave.
    pub options: Vec<String>,
    /// Whether the player fixed the choice.
    pub fixed: bool,
    /// What to use as failures mount. Empty if the first try is sure.
    pub uses: Vec<Use>,
    /// The try that pity then makes sure.
    pub sure_at: Option<u32>,
    /// Where arriving by a run of drops changes the first choice.
    pub after_drops: Vec<AfterDrops>,
    /// Whether the choice also varies in ways that are not listed.
    pub varies: bool,
    /// Of the first try.
    pub chance: f64,
    pub destruction: f64,
    pub try_cost: f64,
    /// By how much the means left fall from this level to the next, so setbacks are included.
    pub cost: f64,
    pub tries: f64,
    pub destructions: f64,
    /// The mean cost from the start to the next level. Left out below the start.
    pub cost_so_far: Option<f64>,
}

#[apply(output)]
pub(crate) struct Use {
    pub option: String,
    /// This level's failures + 1.
    pub from_try: u32,
}

#[apply(output)]
pub(crate) struct AfterDrops {
    pub drops: u32,
    pub option: String,
}

/// Other ways to play the same ladder. One that is too long to count is left out.
#[apply(output)]
pub(crate) struct Plans {
    /// With no choice fixed, where some are.
    pub best: Option<PlanCost>,
    /// With each level's riskiest option, and its safest.
    pub never: Option<PlanCost>,
    pub always: Option<PlanCost>,
}

#[apply(output)]
pub(crate) struct PlanCost {
    pub mean: f64,
    /// `mean` less that of the play reported.
    pub extra: f64,
    pub tries: f64,
    pub destructions: f64,
}

/// `None` if some level that the play avoids is too long to count.
pub(super) async fn level_advice(
    play: &Play<'_>,
    effort: &Effort<'_>,
) -> Result<Option<Vec<LevelAdvice>>, Spent> {
    let states = &play.states;
    let ladder = states.ladder;
    let levels = ladder.lowest()..ladder.target();
    let roots: Vec<usize> =
        levels.clone().filter_map(|level| states.state_at(states.entrance(level))).collect();
    let chain = play.chain(&roots, effort).await?;
    let [costs, tries, destructions] =
        [ladder.costs(), ladder.tries(), ladder.destructions()].map(|amounts| chain.means(&amounts));
    effort.spend(3 * chain.steps()).await?;
    if !tries.iter().all(|&tries| is_countable(tries)) {
        return Ok(None);
    }

    let mut advice: Vec<LevelAdvice> = levels.clone().map(|level| choices_at(play, level)).collect();
    let mut cost_so_far = 0.0;
    for (row, level) in levels.clone().enumerate() {
        let ends_flight = level + 1 == states.flight(level).end;
        let fall = |means: &[f64]| means[row] - if ends_flight { 0.0 } else { means[row + 1] };
        advice[row].cost = fall(&costs);
        advice[row].tries = fall(&tries);
        advice[row].destructions = fall(&destructions);
        if level >= ladder.start {
            cost_so_far += advice[row].cost;
            advice[row].cost_so_far = Some(cost_so_far);
        }
    }
    for place in states.places().filter(|place| place.above.is_some()) {
        let usual = play.way_at(Place { above: None, ..place });
        advice[place.level - levels.start].varies |= usual.is_some() && play.way_at(place) != usual;
    }
    Ok(Some(advice))
}

/// Follows a player who fails at this level time after time.
fn choices_at(play: &Play, level: usize) -> LevelAdvice {
    let states = &play.states;
    let ladder = states.ladder;
    let rung = &ladder.rungs[level];
    let name = |way: usize| rung.ways[way].name.clone();
    let entrance = states.entrance(level);

    let mut uses: Vec<Use> = Vec::new();
    let mut place = entrance;
    let mut try_number = 1 + if level == ladder.start { ladder.scenario.start.fails } else { 0 };
    while let Some(way) = play.way_at(place) {
        if uses.last().is_none_or(|last| last.option != rung.ways[way].name) {
            uses.push(Use { option: name(way), from_try: try_number });
        }
        let chance = ladder.chance(rung, &rung.ways[way], place.own.fails);
        let next = Place { own: states.after_failure(level, place.own, chance), ..Place::fresh(level) };
        if next == place || chance == 1.0 {
            break;
        }
        place = next;
        try_number += 1;
    }
    let varies = uses.len() > MOST_SWITCHES;
    uses.truncate(MOST_SWITCHES);

    let first_way = play.way_at(entrance);
    let after_drops = (1..ladder.scenario.sure_after_drops.unwrap_or(0)).filter_map(|drops| {
        let way =
            play.way_at(Place { drops, ..Place::fresh(level) }).filter(|&way| Some(way) != first_way)?;
        Some(AfterDrops { drops, option: name(way) })
    });
    let way = &rung.ways[first_way.unwrap_or(0)];
    let chance = first_way.map_or(1.0, |_| ladder.chance(rung, way, entrance.own.fails));
    LevelAdvice {
        level: ladder.scenario.first + level as u32,
        options: (0..rung.ways.len()).map(name).collect(),
        fixed: rung.fixed.is_some(),
        uses,
        sure_at: states.is_sure(place).then_some(try_number),
        after_drops: after_drops.collect(),
        varies,
        chance,
        destruction: (1.0 - chance) * way.on_failure(|ending| ending.destroys.into()),
        try_cost: way.cost,
        cost: 0.0,
        tries: 0.0,
        destructions: 0.0,
        cost_so_far: None,
    }
}

/// `mean` is that of the play reported.
pub(super) async fn plans(
    ladder: &Ladder<'_>,
    mean: f64,
    effort: &Effort<'_>,
) -> Result<Option<Plans>, Spent> {
    let choices = || ladder.rungs_in_reach().iter().filter(|rung| rung.ways.len() > 1);
    if choices().next().is_none() {
        return Ok(None);
    }
    let by_risk = |wanted| ladder.fixing(|level, rung| Some(extreme_way(ladder, level, rung, wanted)));
    let mut best = None;
    if choices().any(|rung| rung.fixed.is_some()) {
        best = plan_cost(&ladder.fixing(|_, _| None), mean, effort).await?;
    }
    let never = plan_cost(&by_risk(Ordering::Greater), mean, effort).await?;
    let always = plan_cost(&by_risk(Ordering::Less), mean, effort).await?;
    Ok(Some(Plans { best, never, always }))
}

/// The option of greatest or least risk: of destruction, then of lost levels, then of failing. The cheaper wins a tie.
fn extreme_way(ladder: &Ladder, level: usize, rung: &Rung, wanted: Ordering) -> usize {
    let risks = |way: usize| {
        let way = &rung.ways[way];
        let fails = 1.0 - ladder.chance(rung, way, 0);
        let destroys = way.on_failure(|ending| ending.destroys.into());
        // Rounded, so that equal risks written with other weights tie.
        [destroys, way.on_failure(|ending| (level - ending.to) as f64), 1.0]
            .map(|risk| (fails * risk * 1e12).round())
    };
    (0..rung.ways.len()).fold(0, |kept, way| match risks(way).partial_cmp(&risks(kept)) {
        Some(Ordering::Equal) if rung.ways[way].cost < rung.ways[kept].cost => way,
        Some(order) if order == wanted => way,
        _ => kept,
    })
}

async fn plan_cost(
    ladder: &Ladder<'_>,
    reported: f64,
    effort: &Effort<'_>,
) -> Result<Option<PlanCost>, Spent> {
    let chain = Play::new(ladder, effort).await?.climb(effort).await?;
    let [mean, tries, destructions] =
        [ladder.costs(), ladder.tries(), ladder.destructions()].map(|amounts| chain.means(&amounts)[0]);
    effort.spend(3 * chain.steps()).await?;
    let extra = if (mean - reported).abs() > SAME_COST * reported { mean - reported } else { 0.0 };
    Ok(is_countable(tries).then_some(PlanCost { mean, extra, tries, destructions }))
}
