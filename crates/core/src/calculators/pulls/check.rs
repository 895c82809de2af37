//! The limits of a scenario, and the refusals that are `pulls`' own.

use super::bounds;
use super::scenario::{Banner, Featured, GuaranteeKind, Outcome, Pulls, Step};
use crate::frame::error::{Error, Fault};
use crate::frame::tries::{MOST_BUDGET, check_question};
use crate::frame::{Path, apply};

const MOST_BANNERS: usize = 8;
const MOST_STEPS: usize = 20;
pub(super) const MOST_COPIES: u32 = 100;
const MOST_PITY: u32 = 10_000;
/// A set of states fits in a `u64`.
const MOST_STATES: usize = 64;
const MOST_OUTCOMES: usize = 128;
const MOST_RAMPS: usize = 100;
const MOST_OVERRIDES: usize = 1_000;
const MOST_GUARANTEES: usize = 32;
const MOST_TRIES: u32 = 10_000;
const MOST_ITEM_KINDS: usize = 200;
const MOST_ITEMS: u32 = 1_000;
const MOST_SET_COPIES: u32 = 10_000;
const MOST_CURRENCY: u32 = 1_000_000_000;
const MOST_REFUND: f64 = 0.9;
const MOST_BATCH: u32 = 100;

#[apply(faults)]
pub(crate) enum PullsFault {
    /// Two overrides name the same pull.
    RepeatedPull {
        pull: u32,
    },
    /// A `force` or `arm` needs a wanted outcome in every state.
    NoWantedOutcome,
    /// `tries` and `chance` belong to an `extra`.
    OnlyForExtras,
    PityPastHardPity {
        hard_pity: u32,
    },
    /// A set that needs no copies, or more than the limit.
    SetSize {
        max: u32,
    },
    /// Top items stop coming: for everyone if `always`, else for some players.
    NoTopItem {
        always: bool,
    },
    /// Top items stop being the wanted one: for everyone if `always`, else for some players.
    NoWantedItem {
        always: bool,
    },
}

pub(super) fn check(pulls: &Pulls, path: &Path) -> Result<(), Error> {
    path.at("banners").length(pulls.banners.len(), 1..=MOST_BANNERS)?;
    for (index, banner) in pulls.banners.iter().enumerate() {
        let path = path.at("banners").at(index);
        banner.name.as_ref().map_or(Ok(()), |name| path.at("name").name(name))?;
        check_rates(banner, &path)?;
        check_guarantees(banner, &path.at("guarantees"))?;
        check_featured(banner, &path.at("featured"))?;
        check_start(banner, &path.at("start"))?;
    }
    path.at("plan").length(pulls.plan.len(), 1..=MOST_STEPS)?;
    for (index, step) in pulls.plan.iter().enumerate() {
        check_step(step, pulls.banners.len(), &path.at("plan").at(index))?;
    }
    check_question(path, pulls.budget, pulls.confidence)?;
    check_payment(pulls, path)?;
    bounds::check_reach(pulls, path)
}

fn check_rates(banner: &Banner, path: &Path) -> Result<(), Error> {
    path.at("rate").chance(banner.rate)?;
    path.at("ramps").length(banner.ramps.len(), 0..=MOST_RAMPS)?;
    for (index, ramp) in banner.ramps.iter().enumerate() {
        let path = path.at("ramps").at(index);
        path.at("from").count(ramp.from, 1..=MOST_PITY)?;
        path.at("from")
            .require(index == 0 || banner.ramps[index - 1].from < ramp.from, Fault::NotAscending)?;
        path.at("step").chance(ramp.step)?;
    }
    path.at("overrides").length(banner.overrides.len(), 0..=MOST_OVERRIDES)?;
    for (index, special) in banner.overrides.iter().enumerate() {
        let (path, pull) = (path.at("overrides").at(index), special.pull);
        path.at("pull").count(pull, 1..=MOST_PITY)?;
        let is_new = banner.overrides[..index].iter().all(|earlier| earlier.pull != pull);
        path.at("pull").require(is_new, PullsFault::RepeatedPull { pull })?;
        path.at("rate").chance(special.rate)?;
    }
    path.at("hard_pity").count(banner.hard_pity.unwrap_or(1), 1..=MOST_PITY)
}

fn check_guarantees(banner: &Banner, path: &Path) -> Result<(), Error> {
    path.length(banner.guarantees.len(), 0..=MOST_GUARANTEES)?;
    for (index, rule) in banner.guarantees.iter().enumerate() {
        let (path, is_extra) = (path.at(index), rule.kind == GuaranteeKind::Extra);
        path.at("at").count(rule.at, 1..=MOST_PITY)?;
        path.at("tries").count(rule.tries, 1..=MOST_TRIES)?;
        path.at("chance").chance(rule.chance)?;
        path.at("tries").require(is_extra || rule.tries == 1, PullsFault::OnlyForExtras)?;
        path.at("chance").require(is_extra || rule.chance == 1.0, PullsFault::OnlyForExtras)?;
    }
    Ok(())
}

fn check_featured(banner: &Banner, path: &Path) -> Result<(), Error> {
    match &banner.featured {
        None => {}
        Some(Featured::Streak(streak)) => {
            path.at("streak").length(streak.len(), 1..=MOST_STATES)?;
            for (index, &chance) in streak.iter().enumerate() {
                path.at("streak").at(index).chance(chance)?;
            }
        }
        Some(Featured::States(states)) => {
            path.at("states").length(states.len(), 1..=MOST_STATES)?;
            let promises = banner.guarantees.iter().any(|rule| rule.kind != GuaranteeKind::Extra);
            for (index, outcomes) in states.iter().enumerate() {
                let path = path.at("states").at(index);
                check_outcomes(outcomes, states.len(), &path)?;
                let can_keep = outcomes.iter().any(|outcome| outcome.wanted);
                path.require(can_keep || !promises, PullsFault::NoWantedOutcome)?;
            }
        }
    }
    Ok(())
}

fn check_outcomes(outcomes: &[Outcome], states: usize, path: &Path) -> Result<(), Error> {
    path.length(outcomes.len(), 1..=MOST_OUTCOMES)?;
    for (index, outcome) in outcomes.iter().enumerate() {
        path.at(index).at("chance").chance(outcome.chance)?;
        path.at(index).at("next").count(outcome.next, 0..=states as u32 - 1)?;
    }
    path.sums_to_one(outcomes.iter().map(|outcome| outcome.chance).sum())
}

fn check_start(banner: &Banner, path: &Path) -> Result<(), Error> {
    if let Some(hard_pity) = banner.hard_pity {
        path.at("pity").require(banner.start.pity < hard_pity, PullsFault::PityPastHardPity { hard_pity })?;
    }
    path.at("pity").count(banner.start.pity, 0..=MOST_PITY)?;
    path.at("state").count(banner.start.state, 0..=banner.states().len() as u32 - 1)?;
    path.at("pulls").count(banner.start.pulls, 0..=MOST_BUDGET)
}

fn check_step(step: &Step, banners: usize, path: &Path) -> Result<(), Error> {
    path.at("banner").count(step.banner, 0..=banners as u32 - 1)?;
    path.at("copies").count(step.copies, 1..=MOST_COPIES)?;
    path.at("by").count(step.by.unwrap_or(0), 0..=MOST_BUDGET)?;
    path.at("income").count(step.income, 0..=MOST_BUDGET)?;
    path.at("owned").count(step.owned, 0..=MOST_COPIES)?;
    let path = path.at("items");
    path.length(step.items.len(), 0..=MOST_ITEM_KINDS)?;
    for (index, item) in step.items.iter().enumerate() {
        path.at(index).at("count").count(item.count, 1..=MOST_ITEMS)?;
        path.at(index).at("weight").number(item.weight, 1e-6..=1e6)?;
        path.at(index).at("copies").count(step.copies_of(item), 0..=MOST_COPIES)?;
    }
    path.length(step.items.iter().map(|item| item.count as usize).sum(), 0..=MOST_ITEMS as usize)?;
    let fits = (1..=MOST_SET_COPIES).contains(&step.total_copies());
    path.require(fits, PullsFault::SetSize { max: MOST_SET_COPIES })
}

fn check_payment(pulls: &Pulls, path: &Path) -> Result<(), Error> {
    path.at("currency").count(pulls.currency, 0..=MOST_CURRENCY)?;
    path.at("price").count(pulls.price.unwrap_or(1), 1..=MOST_CURRENCY)?;
    path.at("price")
        .require(pulls.price.is_some() || pulls.currency == 0, Fault::MissingField { name: "price" })?;
    path.at("refund").number(pulls.refund, 0.0..=MOST_REFUND)?;
    path.at("batch").count(pulls.batch, 1..=MOST_BATCH)
}
