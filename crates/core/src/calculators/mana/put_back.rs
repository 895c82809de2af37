//! Hands that put lands back: which to keep, and the chance over all such hands.

use super::cost::Cost;
use super::draws::{Choice, Weights};
use super::lack::{Class, START, Shortage, Stages};
use super::paying::{Counter, Library, Pile};
use super::scenario::HAND;
use crate::math::combinatorics::binomial;
use crate::math::handfuls::Handfuls;

/// Multiplications and table look-ups that make one step of a work budget.
const WORK_A_STEP: usize = 16;
/// The same work, for each option of a hand. Measured on five-colour costs.
const WORK_AN_OPTION: f64 = 40.0;

/// One cost against one mana base.
pub(super) struct Chooser {
    pub stages: Stages,
    library: Library,
    coloured: u16,
    /// The stages that a hand can keep, none worse than another, each with a bit for each land kept.
    options: Vec<(usize, u8)>,
    work: usize,
}

impl Chooser {
    pub(super) fn new(cost: &Cost, classes: Vec<Class>, needs_untapped: bool) -> Self {
        Self {
            library: Library::new(&classes, cost.symbols.len()),
            stages: Stages::new(cost, classes, needs_untapped),
            coloured: cost.coloured(),
            options: Vec::new(),
            work: 0,
        }
    }

    /// All the deck's lands, between hands.
    pub(super) fn library(&self) -> &Library {
        &self.library
    }

    /// Whether all the deck's lands together lack nothing.
    pub(super) fn can_ever_pay(&self) -> bool {
        let start = self.stages.get(START);
        let has_sources =
            |shortage: &Shortage| self.library.sources[usize::from(shortage.symbols)].lands >= shortage.lacks;
        let has_untapped = self.library.fitting(self.stages.has_generic).untapped > 0.0;
        start.shortages.iter().all(has_sources) && (has_untapped || !start.lacks_untapped)
    }

    /// The steps that the walk over `choice` takes, if they can be told beforehand. They cannot where
    /// the lands kept can hold all the colours, for then most hands are never visited.
    pub(super) fn steps_for(&self, choice: &Choice) -> Option<f64> {
        let (dealt, kept) = (choice.opening.dealt, choice.opening.kept);
        let copies: Vec<u16> = self.stages.classes.iter().map(|class| class.copies).collect();
        let options = Handfuls::count(&copies, dealt) * binomial(dealt.into(), kept.into());
        (self.coloured > kept).then_some(options * WORK_AN_OPTION / WORK_A_STEP as f64)
    }

    /// The steps taken since they were last asked for.
    pub(super) fn take_steps(&mut self, counter: &mut Counter) -> u64 {
        self.work += std::mem::take(&mut counter.products) + std::mem::take(&mut self.stages.work);
        let steps = self.work / WORK_A_STEP;
        self.work %= WORK_A_STEP;
        steps as u64
    }

    /// The best chance with `hand`, a class for each land, and a bit for each land to keep for it.
    pub(super) fn best(&mut self, counter: &mut Counter, choice: &Choice, hand: &[u8]) -> (f64, u8) {
        self.options.clear();
        self.list_options(hand, 0, choice.opening.kept.into(), (START, 0));
        hand.iter().for_each(|&class| self.library.take(self.stages.classes[usize::from(class)]));
        let mut best = (f64::MIN, 0);
        for &(stage, keeps) in &self.options {
            let paying = counter.paying(&self.stages, stage, &self.library, choice.later.sizes());
            let chance = choice.later.chance(paying, self.library.all);
            if chance > best.0 {
                best = (chance, keeps);
            }
        }
        hand.iter().for_each(|&class| self.library.put_back(self.stages.classes[usize::from(class)]));
        self.work += 4 * hand.len();
        best
    }

    /// Extends `so_far` by every `owed` lands from `hand[from..]`.
    fn list_options(&mut self, hand: &[u8], from: usize, owed: usize, so_far: (usize, u8)) {
        let (stage, keeps) = so_far;
        if owed == 0 {
            self.work += 2 + self.options.len();
            let stages = &self.stages;
            if !self.options.iter().any(|&(other, _)| other == stage || stages.is_no_worse(other, stage)) {
                self.options.retain(|&(other, _)| !stages.is_no_worse(stage, other));
                self.options.push(so_far);
            }
            return;
        }
        for at in (from..=hand.len() - owed).filter(|&at| at == from || hand[at] != hand[at - 1]) {
            let next = self.stages.after(stage, hand[at].into());
            self.list_options(hand, at + 1, owed - 1, (next, keeps | 1 << at));
        }
    }

    /// Whether some `kept` lands of any hand that starts like `part` lack nothing.
    fn is_complete(&self, part: &Part, kept: u16) -> bool {
        let stage = self.stages.get(part.stage);
        if self.coloured > kept || !stage.shortages.is_empty() || stage.lacks_untapped {
            return false;
        }
        // With no room to spare, the untapped land has to be one of those that pay for colours.
        let mut classes = part.lands().iter().map(|&class| self.stages.classes[usize::from(class)]);
        self.coloured < kept
            || !self.stages.get(START).lacks_untapped
            || classes.any(|class| !class.tapped && class.pays != 0)
    }
}

/// The lands of a hand from the classes before `next_class`.
#[derive(Clone, Copy)]
struct Part {
    classes: [u8; HAND as usize],
    size: usize,
    next_class: usize,
    stage: usize,
    /// The sets of real cards that it stands for.
    ways: f64,
}

impl Part {
    fn lands(&self) -> &[u8] {
        &self.classes[..self.size]
    }
}

/// Visits every hand of one opening, class by class. Once part of a hand lacks nothing, the rest
/// matters only by how much of it is tapped, and the chance is linear in that: one mean serves for all.
pub(super) struct Walk {
    to_visit: Vec<Part>,
    /// The lands of each class and all later ones.
    from_class: Vec<Pile>,
    all_ways: f64,
    pub chance: f64,
}

impl Walk {
    pub(super) fn new(chooser: &Chooser, choice: &Choice) -> Self {
        let mut from_class = vec![Pile::default()];
        for &class in chooser.stages.classes.iter().rev() {
            from_class.insert(0, from_class[0] + Pile::of(class, class.copies));
        }
        Self {
            to_visit: vec![Part {
                classes: [0; HAND as usize],
                size: 0,
                next_class: 0,
                stage: START,
                ways: 1.0,
            }],
            all_ways: binomial(from_class[0].lands as u32, choice.opening.dealt.into()),
            from_class,
            chance: 0.0,
        }
    }

    /// Visits one more part of a hand; false once there is none.
    pub(super) fn advance(&mut self, chooser: &mut Chooser, counter: &mut Counter, choice: &Choice) -> bool {
        let Some(part) = self.to_visit.pop() else { return false };
        let owed = usize::from(choice.opening.dealt) - part.size;
        if chooser.is_complete(&part, choice.opening.kept) {
            self.chance +=
                self.over_all_endings(chooser, counter, &choice.later, &part, owed) / self.all_ways;
        } else if owed == 0 {
            self.chance += part.ways * chooser.best(counter, choice, part.lands()).0 / self.all_ways;
        } else {
            self.extend(chooser, &part, owed);
        }
        chooser.work += 8;
        true
    }

    fn over_all_endings(
        &self,
        chooser: &Chooser,
        counter: &mut Counter,
        later: &Weights,
        part: &Part,
        owed: usize,
    ) -> f64 {
        let rest = self.from_class[part.next_class];
        let ending = Pile { lands: owed, untapped: rest.untapped * owed as f64 / rest.lands.max(1) as f64 };
        let held = part.lands().iter().map(|&class| Pile::of(chooser.stages.classes[usize::from(class)], 1));
        let left = held.fold(chooser.library.all - ending, |left, land| left - land);
        let endings = binomial(rest.lands as u32, owed as u32);
        part.ways * endings * later.chance(counter.every(left, later.sizes()), left)
    }

    fn extend(&mut self, chooser: &mut Chooser, part: &Part, owed: usize) {
        for class in part.next_class..chooser.stages.classes.len() {
            let copies = usize::from(chooser.stages.classes[class].copies);
            let mut longer = Part { next_class: class + 1, ..*part };
            for taken in 1..=copies.min(owed) {
                longer.classes[longer.size] = class as u8;
                longer.size += 1;
                longer.stage = chooser.stages.after(longer.stage, class);
                longer.ways *= (copies + 1 - taken) as f64 / taken as f64;
                if self.from_class[class + 1].lands >= owed - taken {
                    self.to_visit.push(longer);
                }
            }
        }
    }
}
