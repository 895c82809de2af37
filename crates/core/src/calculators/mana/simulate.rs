//! Plays games with real cards by the rules as written. Only which lands to put back is asked of the solver.

use super::appraisal::Query;
use super::cost::{Colours, Cost};
use super::deck::{Deck, Land};
use super::draws::Schedule;
use super::lack::Class;
use super::paying::Counter;
use super::put_back::Chooser;
use super::report::{ManaReport, Odds};
use super::scenario::{HAND, Mulligan};
use crate::frame::sampling::{Quota, Sampler, Sampling};
use crate::frame::{Error, Estimate, Report, Work};
use crate::math::random::Random;

/// A step is one card dealt or tried for a symbol.
const QUOTA: Quota = Quota {
    fewest_runs: 400,
    most_runs: 100_000,
    steps: 60_000_000,
    most_steps: 200_000_000,
    batch: 200_000,
};

/// A land, or `None` for any other card.
type Card = Option<Land>;

pub(super) async fn simulate(deck: &Deck<'_>, seed: u32, work: &Work) -> Result<Report, Error> {
    let mut sampling = Sampling::new(Games::new(deck, seed), QUOTA);
    sampling.finish(work, |games| Some(games.report())).await.map_err(|few| few.at("mana.cards"))?;
    Ok(sampling.sampler.report())
}

/// One of the different costs, and its tallies.
struct Asked {
    cost: Cost,
    turn: u16,
    /// For each mana of the cost, the colours that pay it.
    symbols: Vec<Colours>,
    chooser: Chooser,
    schedule: Schedule,
    paid: u32,
    had_lands: u32,
}

struct Games<'a> {
    deck: &'a Deck<'a>,
    random: Random,
    cards: Vec<Card>,
    counter: Counter,
    asked: Vec<Asked>,
    /// For each spell, its place in `asked`.
    asked_as: Vec<usize>,
    games: u32,
    steps: u64,
}

impl<'a> Games<'a> {
    fn new(deck: &'a Deck, seed: u32) -> Self {
        let mut asked: Vec<Asked> = Vec::new();
        let mut asked_as = Vec::new();
        for spell in &deck.spells {
            let known = asked.iter().position(|asked| asked.cost == spell.cost);
            asked_as.push(known.unwrap_or(asked.len()));
            asked.extend(known.is_none().then(|| Asked::new(deck, &spell.cost)));
        }
        let copies = deck.mana.cards.iter().zip(&deck.land_of);
        Self {
            deck,
            random: Random::new(seed),
            cards: copies.flat_map(|(card, &land)| vec![land; card.count as usize]).collect(),
            counter: Counter::new(deck.lands.count(|_| true)),
            asked,
            asked_as,
            games: 0,
            steps: 0,
        }
    }

    /// Shuffles as far as `cards[..end]`, leaving `cards[..start]` as they are.
    fn deal(&mut self, start: usize, end: usize) {
        for at in start..end {
            let other = at + self.random.below(self.cards.len() - at);
            self.cards.swap(at, other);
        }
        self.steps += (end - start) as u64;
    }

    /// Deals until a hand is kept. Gives the lands dealt in it, and how many of them stay.
    fn mulligan(&mut self) -> (Vec<Land>, usize) {
        let mana = self.deck.mana;
        let mut is_free = mana.free_mulligan;
        let mut mulligans = 0;
        loop {
            self.deal(0, HAND.into());
            let lands: Vec<Land> = self.cards[..HAND.into()].iter().flatten().copied().collect();
            let staying = (0..mulligans).fold(lands.len(), |left, _| if left > 3 { left - 1 } else { left });
            let is_kept = match mulligans {
                _ if mana.mulligan == Mulligan::None => true,
                0 if is_free => (3..=5).contains(&staying),
                0 => (2..=5).contains(&staying),
                1 | 2 => (2..=4).contains(&staying),
                _ => true,
            };
            if is_kept {
                return (lands, staying);
            }
            mulligans += u32::from(!std::mem::take(&mut is_free));
        }
    }

    fn report(&self) -> Report {
        let odds = |&place: &usize| {
            let Asked { turn, paid, had_lands, .. } = self.asked[place];
            Odds {
                turn,
                chance: Estimate::hits(paid, self.games),
                given_lands: Estimate::hits(paid, had_lands.max(1)),
            }
        };
        Report::new(&ManaReport::new(self.deck, self.asked_as.iter().map(odds).collect()))
    }
}

impl Sampler for Games<'_> {
    fn play(&mut self) -> u64 {
        let mana = self.deck.mana;
        let (dealt, staying) = self.mulligan();
        let seen_by = |turn: u16| usize::from(HAND + mana.drawn_by(turn));
        self.deal(HAND.into(), seen_by(self.asked.iter().map(|asked| asked.turn).max().unwrap_or(0)));
        let mut lands = Vec::new();
        for asked in &mut self.asked {
            lands.clone_from(&dealt);
            if staying < dealt.len() {
                self.steps += asked.put_back(&mut lands, staying, &mut self.counter);
            }
            let (earlier, by_then) = (seen_by(asked.turn - 1), seen_by(asked.turn));
            lands.extend(self.cards[HAND.into()..earlier].iter().flatten());
            let early = lands.len();
            lands.extend(self.cards[earlier..by_then].iter().flatten());
            if lands.len() >= asked.symbols.len() {
                asked.had_lands += 1;
                asked.paid += u32::from(asked.can_pay(&lands, early));
            }
            self.steps += (lands.len() * (1 + asked.symbols.len())) as u64;
        }
        self.games += 1;
        std::mem::take(&mut self.steps)
    }

    fn runs(&self) -> u32 {
        self.games
    }
}

impl Asked {
    fn new(deck: &Deck, cost: &Cost) -> Self {
        let turn = deck.mana.turn_for(cost.value());
        let all =
            cost.symbols.iter().copied().chain([(Colours::FIVE.with(Colours::COLOURLESS), cost.generic)]);
        Self {
            cost: cost.clone(),
            turn,
            symbols: all.flat_map(|(colours, times)| vec![colours; times.into()]).collect(),
            chooser: Query::new(cost, turn, &deck.lands).chooser(),
            schedule: Schedule::new(deck, cost.value(), turn),
            paid: 0,
            had_lands: 0,
        }
    }

    /// Leaves the best `staying` of `lands`, and gives the steps that choosing took.
    fn put_back(&mut self, lands: &mut Vec<Land>, staying: usize, counter: &mut Counter) -> u64 {
        let is_this = |dealt: u16, kept: u16| (dealt.into(), kept.into()) == (lands.len(), staying);
        let choice =
            self.schedule.choices.iter().find(|choice| is_this(choice.opening.dealt, choice.opening.kept));
        if let Some(choice) = choice {
            let class_of = |&land: &Land| Class::find(&self.chooser.stages.classes, &self.cost, land);
            let hand: Vec<u8> = lands.iter().filter_map(class_of).map(|class| class as u8).collect();
            let (_, keeps) = self.chooser.best(counter, choice, &hand);
            *lands = (0..lands.len()).filter(|at| keeps >> at & 1 == 1).map(|at| lands[at]).collect();
        }
        4 * self.chooser.take_steps(counter)
    }

    /// Lands from `early` on came on the turn itself. Each earlier turn plays one early land, and
    /// this turn may play any untapped one.
    fn can_pay(&self, lands: &[Land], early: usize) -> bool {
        let early_lands = (1 << early) - 1;
        let drops_before = usize::from(self.turn - 1);
        if self.symbols.len() <= drops_before && matches(&self.symbols, None, lands, early_lands) {
            return true;
        }
        (0..lands.len()).filter(|&last| !lands[last].tapped).any(|last| {
            let mut fitting =
                (0..self.symbols.len()).filter(|&symbol| self.symbols[symbol].meets(lands[last].makes));
            fitting.any(|symbol| matches(&self.symbols, Some(symbol), lands, early_lands & !(1 << last)))
        })
    }
}

/// Whether each symbol but `paid` can have a land of its own, from those with a bit in `usable`.
fn matches(symbols: &[Colours], paid: Option<usize>, lands: &[Land], usable: u64) -> bool {
    let mut pays = [None; u64::BITS as usize];
    let mut unpaid = (0..symbols.len()).filter(|&symbol| Some(symbol) != paid);
    unpaid.all(|symbol| find_land(symbol, symbols, lands, &mut { usable }, &mut pays))
}

/// Gives `symbol` a free land, or one whose symbol can find another.
fn find_land(
    symbol: usize,
    symbols: &[Colours],
    lands: &[Land],
    untried: &mut u64,
    pays: &mut [Option<u8>],
) -> bool {
    for land in (0..lands.len()).filter(|&land| symbols[symbol].meets(lands[land].makes)) {
        if *untried >> land & 1 == 1 {
            *untried &= !(1 << land);
            if pays[land].is_none_or(|other| find_land(other.into(), symbols, lands, untried, pays)) {
                pays[land] = Some(symbol as u8);
                return true;
            }
        }
    }
    false
}
