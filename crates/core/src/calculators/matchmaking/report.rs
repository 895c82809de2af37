//! The shape of the report.

use super::measures::MEASURES;
use super::queue::{QueueReport, TradeOff};
use crate::frame::apply;

#[apply(output)]
#[derive(Default)]
pub(crate) struct MatchReport {
    pub rows: Vec<Row>,
    pub random: Row,
    pub rmse: Option<f64>,
    pub rmse_spread: Option<f64>,
    /// How many were played.
    pub seasons: Option<u32>,
    /// The figures whose spread between seasons passes its threshold.
    pub unstable: Option<Vec<String>>,
    pub binned: Option<Binned>,
    pub queue: Option<QueueReport>,
    pub detail: Detail,
}

#[apply(output)]
#[derive(Default)]
pub(crate) struct Row {
    pub window: Option<f64>,
    #[serde(flatten)]
    pub figures: Measures,
    /// The sd of each figure between seasons.
    pub spread: Option<Measures>,
}

/// With nobody matched there is only `unmatched`.
#[apply(output)]
#[derive(Default)]
pub(crate) struct Measures {
    pub mean_gap: Option<f64>,
    pub fair: Option<f64>,
    pub blowout: Option<f64>,
    pub stronger_wins: Option<f64>,
    pub unmatched: Option<f64>,
}

/// The most that binning can have moved each figure of any row.
#[apply(output)]
pub(crate) struct Binned {
    pub mean_gap: f64,
    pub shares: f64,
    pub stronger_wins: f64,
}

#[apply(output)]
#[derive(Default)]
pub(crate) struct Detail {
    pub steps: f64,
    pub curve: Vec<Row>,
    /// Matches between equal ratings, and the rating error that sets them.
    pub floor: Row,
    pub error_sd: f64,
    /// Narrowing below `narrow` gains almost nothing; above `wide` is hardly better than random.
    pub narrow: Option<f64>,
    pub wide: Option<f64>,
    /// Histograms of the skill gap, for random pairing and for the first window.
    pub bar: Option<f64>,
    pub random_gaps: Vec<f64>,
    pub window_gaps: Vec<f64>,
    /// The rating error after each number of games.
    pub games: Vec<u32>,
    pub errors: Vec<f64>,
    /// The step cap leaves out some seasons.
    pub capped: bool,
    /// The queue's window, as (wait, width).
    pub widening: Vec<[f64; 2]>,
    pub trade_offs: Vec<TradeOff>,
}

impl Row {
    pub(super) fn new(
        window: f64,
        [mean_gap, fair, blowout, stronger_wins, unmatched]: [Option<f64>; 5],
    ) -> Self {
        let window = window.is_finite().then_some(window);
        Self { window, figures: Measures { mean_gap, fair, blowout, stronger_wins, unmatched }, spread: None }
    }
}

/// The path of a figure of the row at `index`; the row after the last window is random pairing.
pub(super) fn figure_path(index: usize, windows: usize, measure: usize) -> String {
    let name = MEASURES[measure];
    if index < windows { format!("rows.{index}.{name}") } else { format!("random.{name}") }
}
