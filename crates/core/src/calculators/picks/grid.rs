//! Solvers count points in whole steps above the bottom value, so that adding points adds steps.
//!
//! Most values share one step. Those that do not, such as 0.05 and 1e9, are counted on separate
//! *axes*, as the digits of one number: each axis is given room for the most that it can add up to,
//! so no sum carries into the next. Only if that number grows too long are the values rounded.

use super::faces::Faces;

/// The most steps that one value or bonus may span on an exact axis, and spans on a rounded one.
const FINEST_AXIS: u32 = 2000;
const ROUNDED_AXIS: f64 = 200.0;
/// Several axes may together take as many steps as ten picks and a bonus do on the finest one.
const MOST_STEPS: f64 = 22_000.0;
/// A few roundings, as a share of the value. Anything more is a difference that the player meant.
const MISFIT: f64 = 2e-15;

struct Axis {
    /// The points of one step along it.
    step: f64,
    /// Its place value among the grid's steps.
    stride: usize,
}

pub(crate) struct Grid {
    /// By rising stride.
    axes: Vec<Axis>,
    /// Each value's height above the bottom one, and each bonus, with its steps.
    amounts: Vec<(f64, usize)>,
    /// The values fit no grid that is short enough, so each moved to the nearest step.
    pub rounded: bool,
    /// The steps of each level.
    pub levels: Vec<usize>,
}

/// Something that can be added to a sum: a value by each pick, a bonus once a day.
#[derive(Clone, Copy)]
enum Term {
    Value(f64),
    Bonus(f64),
}

impl Term {
    fn points(self) -> f64 {
        let (Self::Value(points) | Self::Bonus(points)) = self;
        points
    }
}

/// The longest step that measures all the terms, if it is not too fine.
fn common_step(terms: &[Term], bottom: f64) -> Option<f64> {
    let widest = terms.iter().fold(0.0, |widest, term| term.points().max(widest));
    if widest < f64::MIN_POSITIVE {
        return Some(1.0);
    }
    let measures = |step: f64, points: f64| {
        (points - (points / step).round() * step).abs() <= MISFIT * (points + bottom.abs())
    };
    let mut steps = (1..=FINEST_AXIS).map(|count| widest / f64::from(count));
    steps.find(|&step| terms.iter().all(|term| measures(step, term.points())))
}

/// Terms that share a step.
struct Group {
    terms: Vec<Term>,
    step: f64,
}

impl Group {
    fn digit(&self, term: Term) -> usize {
        (term.points() / self.step).round() as usize
    }

    /// One more than the most that it can add up to.
    fn room(&self, picks: usize, days: usize) -> usize {
        let mut top_value = 0;
        let mut bonuses = 0;
        for &term in &self.terms {
            match term {
                Term::Value(_) => top_value = top_value.max(self.digit(term)),
                Term::Bonus(_) => bonuses += self.digit(term),
            }
        }
        1 + picks * top_value + days * bonuses
    }
}

/// Puts each term on the first axis that it fits.
fn separate(terms: &[Term], bottom: f64, picks: usize, days: usize) -> Option<Vec<Group>> {
    let mut groups: Vec<Group> = Vec::new();
    for &term in terms {
        let joined = groups.iter().enumerate().find_map(|(place, group)| {
            let terms = [&group.terms[..], &[term]].concat();
            Some((place, Group { step: common_step(&terms, bottom)?, terms }))
        });
        match joined {
            Some((place, group)) => groups[place] = group,
            None => groups.push(Group { terms: vec![term], step: common_step(&[term], bottom)? }),
        }
        if groups.iter().map(|group| group.room(picks, days) as f64).product::<f64>() > MOST_STEPS {
            return None;
        }
    }
    Some(groups)
}

impl Grid {
    /// For sums of at most `picks` values, and of each bonus on at most `days` days.
    pub(super) fn new(faces: &Faces, bonuses: &[f64], picks: usize, days: usize) -> Self {
        let bottom = faces.bottom();
        let heights = faces.values.iter().map(|value| Term::Value(value - bottom));
        let terms: Vec<Term> = heights.chain(bonuses.iter().map(|&bonus| Term::Bonus(bonus))).collect();
        let single = |step| vec![Group { terms: terms.clone(), step }];
        let exact = common_step(&terms, bottom).map(single).or_else(|| separate(&terms, bottom, picks, days));
        let mut grid =
            Self { axes: Vec::new(), amounts: Vec::new(), rounded: exact.is_none(), levels: Vec::new() };
        let widest = terms.iter().fold(0.0, |widest, term| term.points().max(widest));
        let mut stride = 1;
        for group in exact.unwrap_or_else(|| single(widest / ROUNDED_AXIS)) {
            grid.axes.push(Axis { step: group.step, stride });
            grid.amounts.extend(group.terms.iter().map(|&term| (term.points(), stride * group.digit(term))));
            stride *= group.room(picks, days);
        }
        grid.levels = faces.values.iter().map(|value| grid.steps(value - bottom)).collect();
        grid
    }

    /// The steps of one of the grid's bonuses, or of no points.
    pub(super) fn steps(&self, points: f64) -> usize {
        self.amounts.iter().find(|&&(amount, _)| amount == points).map_or(0, |&(_, steps)| steps)
    }

    pub(super) fn points(&self, mut steps: usize) -> f64 {
        let mut points = 0.0;
        for Axis { step, stride } in self.axes.iter().rev() {
            points += (steps / stride) as f64 * step;
            steps %= stride;
        }
        points
    }

    /// Whether more steps are always more points.
    pub(super) fn is_ascending(&self) -> bool {
        self.axes.len() == 1
    }
}
