//! What a scenario asks about, with its printed lines read. The solver and the simulator start here.

use super::history::Past;
use super::recipe::{Bar, Rated, Recipe};
use super::report::{GearDetail, GearReport};
use super::scenario::Gear;
use crate::frame::effort::Effort;
use crate::frame::error::Fault;
use crate::frame::{Error, Work};

/// For listing the sums of rolls behind the printed lines. A real game's take under 1e5.
const READING_BUDGET: u64 = 100_000_000;

pub(super) struct Subject<'a> {
    pub gear: &'a Gear,
    pub stats: Vec<Rated>,
    pub new_piece: Vec<Recipe>,
    /// The piece in hand, if that is what is asked about.
    pub in_hand: Option<Vec<Recipe>>,
    pub mine: Option<Past>,
    pub mine_score: Option<f64>,
    pub bar: Bar,
    /// The report, with all that needs no chance.
    pub blank: GearReport,
}

impl<'a> Subject<'a> {
    pub(super) async fn read(gear: &'a Gear, work: &Work) -> Result<Self, Error> {
        let effort = Effort::new(work, READING_BUDGET).spanning(0.0..0.05);
        let stats = gear.rated();
        let mut blank = GearReport::default();
        let mut in_hand = None;
        if let Some(piece) = &gear.piece {
            let past = Past::of_piece(gear, &stats, piece, &effort).await?;
            let too_open = |_| Error::new("gear.piece.lines", Fault::TooMuchWork);
            in_hand = Some(past.raised_on(gear, &effort).map_err(too_open)?);
            blank.piece_score = Some(past.score(&stats));
            blank.detail =
                GearDetail { piece: past.readings(), next: past.next_rolls(gear, &stats), ..blank.detail };
        }
        let mut mine = None;
        if let Some(lines) = &gear.mine {
            let past = mine.insert(Past::of_mine(gear, &stats, lines, &effort).await?);
            blank.mine_score = Some(past.score(&stats));
            blank.detail.mine = past.readings();
        }
        let bar = match blank.mine_score.filter(|_| gear.goal.mine) {
            Some(score) => Bar::above(score),
            None if gear.goal.strict => Bar::above(gear.goal.score),
            None => Bar::at_least(gear.goal.score),
        };
        let new_piece = gear.new_piece(&stats);
        Ok(Self { gear, stats, new_piece, in_hand, mine, mine_score: blank.mine_score, bar, blank })
    }

    /// The piece whose chance is the answer.
    pub(super) fn asked(&self) -> &[Recipe] {
        self.in_hand.as_ref().unwrap_or(&self.new_piece)
    }
}
