//! Waits and fairness, for everyone and by rating. Neighbours in the queue are not independent, so
//! margins come from the spread between long batches of arrivals.

use super::Setup;
use super::pool::{Fate, Player};
use crate::calculators::matchmaking::crowd::Stage;
use crate::calculators::matchmaking::ladder::tally;
use crate::calculators::matchmaking::measures::{Sums, few_runs_margin};
use crate::frame::Margin;
use crate::frame::apply;
use crate::frame::tally::Tally;
use crate::math::order::sort_numbers;

const BATCHES: usize = 16;
/// The percentiles of rating between bands.
const CUTS: [usize; 8] = [1, 5, 20, 40, 60, 80, 95, 99];
/// Players "at my rating" are within this share of the rating sd, or else the nearest so many.
const NEAR: f64 = 0.1;
const LEAST_NEAR: usize = 100;
/// A wait is a difference of two times, so one that ends on a step can come out just past it.
const CLOCK_ROUNDING: f64 = 1e-6;

#[apply(output)]
pub(crate) struct QueueReport {
    #[serde(flatten)]
    pub everyone: Group,
    pub bands: Vec<Group>,
    pub mine: Option<Group>,
}

/// With nobody matched, the fairness figures are left out.
#[apply(output)]
#[derive(Default)]
pub(crate) struct Group {
    pub arrivals: u32,
    pub lowest: f64,
    pub highest: f64,
    pub mean_wait: f64,
    pub median_wait: f64,
    pub p90_wait: f64,
    pub gave_up: f64,
    pub still_waiting: f64,
    pub matched_within: Option<f64>,
    pub mean_gap: Option<f64>,
    pub fair: Option<f64>,
    pub blowout: Option<f64>,
    pub stronger_wins: Option<f64>,
    pub rating_range: Option<f64>,
    /// For a band: the shares of players below it, and below its top.
    pub from: Option<f64>,
    pub to: Option<f64>,
}

/// The sampled figures by name, and whether each is a share.
const FIGURES: [(&str, bool); 11] = [
    ("mean_wait", false),
    ("median_wait", false),
    ("p90_wait", false),
    ("gave_up", true),
    ("still_waiting", true),
    ("matched_within", true),
    ("mean_gap", false),
    ("fair", true),
    ("blowout", true),
    ("stronger_wins", false),
    ("rating_range", false),
];

#[apply(output)]
pub(crate) struct TradeOff {
    /// The width on arrival.
    pub window: f64,
    /// The multiple of the scenario's rule; a fixed window has none.
    pub scale: Option<f64>,
    pub figures: Group,
}

pub(in crate::calculators::matchmaking) struct Simulated {
    pub report: QueueReport,
    pub margins: Vec<(String, Margin)>,
    /// The window's width by wait.
    pub widening: Vec<[f64; 2]>,
    pub steps: f64,
}

impl TradeOff {
    pub(super) fn new(setup: &Setup, players: &[Player], window: f64, scale: Option<f64>) -> Self {
        Self { window, scale, figures: Group::new(setup, &select(players, f64::MIN, f64::MAX)) }
    }
}

impl Group {
    /// Of a group that is not empty.
    fn new(setup: &Setup, group: &[&Player]) -> Self {
        let mut waits: Vec<f64> = group.iter().map(|player| player.wait).collect();
        sort_numbers(&mut waits);
        let mut report =
            Self { arrivals: group.len() as u32, lowest: f64::MAX, highest: f64::MIN, ..Self::default() };
        let (mut sums, mut ranges, mut matched, mut in_time) = (Sums::default(), 0.0, 0.0, 0.0);
        for player in group {
            (report.lowest, report.highest) =
                (report.lowest.min(player.rating), report.highest.max(player.rating));
            match player.fate {
                Fate::Waiting => report.still_waiting += 1.0,
                Fate::GaveUp => report.gave_up += 1.0,
                Fate::Matched { gap, wins, range } => {
                    sums = sums.plus(Sums::of_match(setup.scenario, gap, wins), 1.0);
                    ranges += range;
                    matched += 1.0;
                    in_time += f64::from(u8::from(Some(player.wait - CLOCK_ROUNDING) <= setup.queue.within));
                }
            }
        }
        let count = group.len() as f64;
        let mean = |sum: f64| (matched > 0.0).then(|| sum / matched);
        Self {
            mean_wait: waits.iter().sum::<f64>() / count,
            median_wait: waits[(waits.len() - 1) / 2],
            p90_wait: waits[(9 * waits.len()).div_ceil(10) - 1],
            gave_up: report.gave_up / count,
            still_waiting: report.still_waiting / count,
            matched_within: setup.queue.within.map(|_| in_time / count),
            mean_gap: mean(sums.gap),
            fair: mean(matched - sums.unfair),
            blowout: mean(sums.blowout),
            stronger_wins: mean(sums.wins),
            rating_range: mean(ranges),
            ..report
        }
    }

    /// In the order of `FIGURES`.
    fn figures(&self) -> [Option<f64>; 11] {
        [
            Some(self.mean_wait),
            Some(self.median_wait),
            Some(self.p90_wait),
            Some(self.gave_up),
            Some(self.still_waiting),
            self.matched_within,
            self.mean_gap,
            self.fair,
            self.blowout,
            self.stronger_wins,
            self.rating_range,
        ]
    }
}

fn select(players: &[Player], lowest: f64, highest: f64) -> Vec<&Player> {
    players.iter().filter(|player| (lowest..=highest).contains(&player.rating)).collect()
}

fn with_margins(setup: &Setup, group: &[&Player], path: &str, margins: &mut Vec<(String, Margin)>) -> Group {
    let mut tallies = [Tally::default(); FIGURES.len()];
    for batch in group.chunks(group.len().div_ceil(BATCHES)) {
        for (tally, figure) in tallies.iter_mut().zip(Group::new(setup, batch).figures()) {
            figure.into_iter().for_each(|figure| tally.add(figure));
        }
    }
    let report = Group::new(setup, group);
    for (index, figure) in report.figures().into_iter().enumerate() {
        let (Some(figure), (name, is_share)) = (figure, FIGURES[index]) else { continue };
        let least = if is_share { Margin::of_share(figure, report.arrivals).margin } else { 0.0 };
        let margin = if tallies[index].runs() > 1 { few_runs_margin(&tallies[index]).margin } else { figure };
        margins.push((format!("{path}.{name}"), Margin::sampled(margin.max(least), report.arrivals)));
    }
    report
}

/// The lowest and highest of the ascending `ratings` that count as near `mine`.
fn neighbourhood(ratings: &[f64], mine: f64) -> (f64, f64) {
    let reach = NEAR * tally(ratings).sd();
    let mut low = ratings.partition_point(|&rating| rating < mine - reach);
    let mut high = ratings.partition_point(|&rating| rating <= mine + reach);
    while high - low < LEAST_NEAR {
        if high == ratings.len() || (low > 0 && mine - ratings[low - 1] < ratings[high] - mine) {
            low -= 1;
        } else {
            high += 1;
        }
    }
    (ratings[low], ratings[high - 1])
}

pub(super) async fn summarise(
    setup: &Setup<'_>,
    players: &[Player],
    steps: f64,
    stage: Stage<'_>,
) -> Simulated {
    let mut ratings: Vec<f64> = players.iter().map(|player| player.rating).collect();
    sort_numbers(&mut ratings);
    let (mut margins, count) = (Vec::new(), ratings.len());
    stage.work.pause(stage.to).await;
    let everyone = with_margins(setup, &select(players, f64::MIN, f64::MAX), "queue", &mut margins);
    let (mut bands, mut from) = (Vec::new(), 0);
    for cut in CUTS.into_iter().chain([100]) {
        // Players of one rating stay in one band.
        let to = ratings
            .get(count * cut / 100)
            .map_or(count, |top| ratings.partition_point(|rating| rating < top));
        if to > from {
            stage.work.pause(stage.to).await;
            let (group, path) =
                (select(players, ratings[from], ratings[to - 1]), format!("queue.bands.{}", bands.len()));
            let share = |below: usize| Some(below as f64 / count as f64);
            bands.push(Group {
                from: share(from),
                to: share(to),
                ..with_margins(setup, &group, &path, &mut margins)
            });
            from = to;
        }
    }
    let mine = setup.queue.my_rating.map(|mine| {
        let (lowest, highest) = neighbourhood(&ratings, mine);
        with_margins(setup, &select(players, lowest, highest), "queue.mine", &mut margins)
    });
    let report = QueueReport { everyone, bands, mine };
    Simulated { report, margins, widening: setup.rule.map(|rule| rule.curve()).unwrap_or_default(), steps }
}
