//! The event as a scenario states it, and its checks.

use crate::calculators::picks::scenario::{MOST_AMOUNT, MOST_POINTS, MOST_ROUNDS, Picks, PicksFault};
use crate::frame::error::{Error, Fault};
use crate::frame::{Path, apply};

const MOST_DAYS: u32 = 120;
const MOST_BONUSES: usize = 10;
const MOST_STOCK: u32 = 50;
const MOST_REWARDS: usize = 50;
pub(super) const MOST_TOKENS: u32 = 100_000;
/// The least price of a token, and the least gap between a reward's repeats.
const LEAST_AMOUNT: f64 = 0.001;

#[apply(input)]
pub(crate) struct Event {
    pub days: u32,
    #[serde(default)]
    pub closing_rounds: u32,
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
    /// Points already earned.
    #[serde(default)]
    pub points: f64,
    /// A stock for the whole event.
    #[serde(default)]
    pub rerolls: u32,
    pub tokens: Option<Tokens>,
    /// Points to reach by the end.
    pub target: Option<f64>,
    #[serde(default = "usual_confidence")]
    pub confidence: f64,
    #[serde(default)]
    pub ladder: Vec<Reward>,
    /// The worth that one unit of currency must bring for spending it to pay.
    #[serde(default)]
    pub break_even: f64,
    /// The days so far, oldest first.
    pub history: Option<Vec<PastDay>>,
}

fn usual_confidence() -> f64 {
    0.9
}

#[apply(input)]
pub(crate) struct Bonus {
    pub name: String,
    pub points: f64,
    /// The share of days on which its item is known in advance.
    #[serde(default)]
    pub known: f64,
}

/// Extra picks, which keep from day to day and may repeat an item.
#[apply(input)]
pub(crate) struct Tokens {
    #[serde(default)]
    pub given: u32,
    #[serde(default)]
    pub bought: u32,
    /// The currency that one bought token costs.
    pub cost: f64,
}

#[apply(input)]
pub(crate) struct Reward {
    pub name: Option<String>,
    /// The points at which it is first paid.
    pub at: f64,
    pub worth: f64,
    /// Paid again after each this many points, up to `until`.
    pub every: Option<f64>,
    pub until: Option<f64>,
}

/// The items, counted from 1, on which one day's bonuses fell.
#[apply(input)]
pub(crate) struct PastDay {
    pub lucky: u32,
    pub popular: u32,
}

impl Event {
    pub(in crate::calculators::picks) fn check(&self, day: &Picks, path: &Path) -> Result<(), Error> {
        path.at("closing_rounds").count(self.closing_rounds, 0..=MOST_ROUNDS)?;
        path.at("days").count(self.days, u32::from(self.closing_rounds == 0)..=MOST_DAYS)?;
        self.check_bonuses(&path.at("bonuses"))?;
        path.at("points").number(self.points, -MOST_POINTS..=MOST_POINTS)?;
        path.at("rerolls").count(self.rerolls, 0..=MOST_STOCK)?;
        if let Some(tokens) = &self.tokens {
            let path = path.at("tokens");
            path.at("given").count(tokens.given, 0..=MOST_TOKENS)?;
            path.at("bought").count(tokens.bought, 0..=MOST_TOKENS)?;
            path.at("cost").number(tokens.cost, LEAST_AMOUNT..=MOST_AMOUNT)?;
            path.require(day.faces().top() > 0.0, PicksFault::WorthlessTokens)?;
        }
        path.at("target").number(self.target.unwrap_or(0.0), -MOST_POINTS..=MOST_POINTS)?;
        path.at("confidence").require((0.0..1.0).contains(&self.confidence), Fault::BadConfidence)?;
        let ladder = path.at("ladder");
        ladder.length(self.ladder.len(), 0..=MOST_REWARDS)?;
        for (index, reward) in self.ladder.iter().enumerate() {
            reward.check(&ladder.at(index))?;
        }
        path.at("break_even").number(self.break_even, 0.0..=MOST_AMOUNT)?;
        let (history, past) = (path.at("history"), self.history.as_deref().unwrap_or_default());
        history.length(past.len(), 0..=MOST_DAYS as usize)?;
        for (index, past) in past.iter().enumerate() {
            history.at(index).at("lucky").count(past.lucky, 1..=day.items)?;
            history.at(index).at("popular").count(past.popular, 1..=day.items)?;
        }
        Ok(())
    }

    fn check_bonuses(&self, path: &Path) -> Result<(), Error> {
        path.length(self.bonuses.len(), 0..=MOST_BONUSES)?;
        for (index, bonus) in self.bonuses.iter().enumerate() {
            let path = path.at(index);
            path.at("name").name(&bonus.name)?;
            path.at("points").number(bonus.points, 0.0..=MOST_AMOUNT)?;
            path.at("known").chance(bonus.known)?;
            let is_second = bonus.known > 0.0 && self.known_bonus() != Some(index);
            path.at("known").require(!is_second, PicksFault::SecondKnownBonus)?;
        }
        Ok(())
    }

    /// The bonus that is sometimes known in advance.
    pub(super) fn known_bonus(&self) -> Option<usize> {
        self.bonuses.iter().position(|bonus| bonus.known > 0.0)
    }

    /// Its points, and the share of days on which it is known. Knowing of no points changes nothing.
    pub(in crate::calculators::picks) fn known(&self) -> (f64, f64) {
        let bonus = self.known_bonus().map(|index| &self.bonuses[index]).filter(|bonus| bonus.points > 0.0);
        bonus.map_or((0.0, 0.0), |bonus| (bonus.points, bonus.known))
    }

    pub(super) fn bonus_points(&self) -> f64 {
        self.bonuses.iter().fold(0.0, |sum, bonus| sum + bonus.points)
    }

    pub(in crate::calculators::picks) fn tokens_held(&self) -> u32 {
        self.tokens.as_ref().map_or(0, |tokens| tokens.given + tokens.bought)
    }

    /// Whether a token on an item not yet picked beats one on any other.
    pub(super) fn wants_spares(&self) -> bool {
        self.tokens.is_some() && self.bonus_points() > 0.0
    }

    /// Whether some figure of the report needs the distribution of the total.
    pub(in crate::calculators::picks) fn needs_totals(&self) -> bool {
        self.tokens.is_some() || self.target.is_some() || !self.ladder.is_empty()
    }
}

impl Reward {
    fn check(&self, path: &Path) -> Result<(), Error> {
        if let Some(name) = &self.name {
            path.at("name").name(name)?;
        }
        path.at("at").number(self.at, -MOST_POINTS..=MOST_POINTS)?;
        path.at("worth").number(self.worth, 0.0..=MOST_AMOUNT)?;
        let every = path.at("every");
        every.number(self.every.unwrap_or(1.0), LEAST_AMOUNT..=MOST_POINTS)?;
        every.require(self.every.is_some() || self.until.is_none(), Fault::MissingField { name: "every" })?;
        path.at("until").number(self.until.unwrap_or(self.at), self.at..=MOST_POINTS)
    }
}
