//! The distribution of a day's points under the best play, carried forward round by round.

use super::plan::{Plan, Take};
use super::rerolls::Move;
use super::rules::State;
use super::walk::{End, Walk};
use crate::calculators::picks::meter::Meter;
use crate::calculators::picks::outcomes::{Grid, Outcomes};
use crate::math::lattice::Mass;

const STEPS_PER_BOARD: usize = 60;

/// The points so far, as the next round begins.
struct Flow<'a> {
    plan: &'a Plan<'a>,
    grid: &'a Grid,
    /// By the state's slot, while picks are left.
    playing: Vec<Mass>,
    /// Once the picks are made: by the count of spare tops, or all in one if those are not counted.
    done: Vec<Mass>,
}

impl Flow<'_> {
    fn arrive(&mut self, state: State, spares: usize) -> &mut Mass {
        let spares = spares.min(self.done.len() - 1);
        if state.left > 0 { &mut self.playing[self.plan.slot(state)] } else { &mut self.done[spares] }
    }

    fn known_steps(&self, take: Take, level: usize) -> usize {
        usize::from(take.known) * (self.grid.levels[level] + self.grid.steps(self.plan.day.known_bonus))
    }

    /// With the picks made, one more round shows the top value on some of the other items.
    fn show_spares(&mut self, meter: &Meter) {
        let unpicked = self.done.len() - 1;
        for (spares, points) in
            std::mem::replace(&mut self.done, vec![Mass::default(); unpicked + 1]).iter().enumerate()
        {
            for (more, chance) in self.plan.rules.faces.tops(unpicked - spares, 1).into_iter().enumerate() {
                self.done[spares + more].add(points, 0, chance);
                meter.count(points.len());
            }
        }
    }

    async fn play_plainly(&mut self, state: State, points: &Mass, meter: &Meter<'_>) -> Option<()> {
        let (plan, grid) = (self.plan, self.grid);
        let (faces, width) = (&plan.rules.faces, plan.rules.width(state));
        let counted: Vec<usize> = (0..=width).collect();
        for (level, chance) in Plan::known_chances(plan.rules, state).iter().enumerate() {
            let bars: Vec<usize> =
                (0..width).map(|rank| faces.level_from(plan.bar(state, rank, level))).collect();
            let mut end = |end: End| {
                let take = Take { plain: end.taken, known: plan.rest(state, end.taken, level).0 };
                let shift = end.shift + self.known_steps(take, level);
                self.arrive(state.after(take), end.tops_passed).add(end.sum, shift, chance * end.chance);
            };
            let walk = Walk { faces, grid, items: plan.rules.plain(state), bars: &bars, counted: &counted };
            walk.run(points, &mut end, meter).await?;
        }
        Some(())
    }

    async fn play_with_rerolls(&mut self, state: State, points: &Mass, meter: &Meter<'_>) -> Option<()> {
        let rules = self.plan.rules;
        let (fresh, known_chances) = (rules.fresh(state), Plan::known_chances(rules, state));
        meter.afford((fresh.len() * known_chances.len() * STEPS_PER_BOARD) as f64)?;
        let mut chances = Vec::with_capacity(fresh.len() * known_chances.len());
        for known in known_chances {
            chances.extend(fresh.iter().map(|board| board * known));
        }
        for rerolls in (0..=state.rerolls).rev() {
            chances = self.make_move(State { rerolls, ..state }, &chances, points, meter)?;
            meter.rest().await;
        }
        Some(())
    }

    /// Makes one move on every board. Gives the chances of the boards that a reroll leads to.
    fn make_move(&mut self, state: State, chances: &[f64], points: &Mass, meter: &Meter) -> Option<Vec<f64>> {
        let (plan, rules) = (self.plan, self.plan.rules);
        let (boards, moves) = (rules.boards_in(state), plan.moves(state));
        let mut levels = vec![0; rules.width(state)];
        let mut gains = vec![Mass::default(); 2 * (levels.len() + 1)];
        let (mut next, mut known_redrawn) = (vec![0.0; chances.len()], vec![0.0; boards.len()]);
        for (level, chances) in chances.chunks(boards.len()).enumerate() {
            let (offset, mut lowest_redrawn) = (level * boards.len(), vec![0.0; boards.len()]);
            for (board, &chance) in chances.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
                match moves.get(offset + board).unwrap_or(&Move::Pick) {
                    Move::RerollLowest => lowest_redrawn[board] = chance,
                    Move::RerollKnown => known_redrawn[board] += chance,
                    Move::Pick => {
                        rules.read_board(board, &mut levels);
                        let take = plan.take(state, &levels, level);
                        let plain: usize =
                            levels[..take.plain].iter().map(|&level| self.grid.levels[level]).sum();
                        let gain = &mut gains[2 * take.plain + usize::from(take.known)];
                        gain.add_at(plain + self.known_steps(take, level), chance);
                        meter.count(STEPS_PER_BOARD);
                    }
                }
            }
            boards.redraw(&rules.faces, rules.hides_lowest(state), &lowest_redrawn, &mut next[offset..]);
            meter.count(boards.redraw_steps());
        }
        for (next, chance) in next.chunks_mut(boards.len()).zip(&rules.faces.chances) {
            next.iter_mut().zip(&known_redrawn).for_each(|(next, redrawn)| *next += chance * redrawn);
        }
        for (index, gain) in gains.iter().enumerate().filter(|(_, gain)| !gain.is_empty()) {
            meter.afford(gain.len() as f64 * points.len() as f64)?;
            meter.count(gain.len() * points.len());
            let take = Take { plain: index / 2, known: index % 2 == 1 };
            self.arrive(state.after(take), 0).add(&points.plus(gain), 0, 1.0);
        }
        Some(next)
    }
}

/// The day's points in grid steps, by the count of spare tops: items left unpicked that show the top
/// value in or after the round of the last pick. Unless `count_spares`, there is one entry.
pub(in crate::calculators::picks) async fn points_by_spares(
    plan: &Plan<'_>,
    start: State,
    grid: &Grid,
    count_spares: bool,
    meter: &Meter<'_>,
) -> Option<Vec<Mass>> {
    let (rules, empty) = (plan.rules, |count| vec![Mass::default(); count]);
    let spares = if count_spares { rules.items - rules.picks } else { 0 };
    let mut flow = Flow { plan, grid, playing: empty(plan.slots()), done: empty(spares + 1) };
    *flow.arrive(start, 0) = Mass::certain(0);
    for round in 0..plan.day.rounds {
        flow.show_spares(meter);
        let playing = std::mem::replace(&mut flow.playing, empty(plan.slots()));
        for state in rules.states(round, start.known) {
            for rerolls in 0..=start.rerolls {
                let state = State { rerolls, ..state };
                match &playing[plan.slot(state)] {
                    points if points.is_empty() => {}
                    points if rerolls == 0 => flow.play_plainly(state, points, meter).await?,
                    points => flow.play_with_rerolls(state, points, meter).await?,
                }
            }
        }
    }
    Some(flow.done)
}

pub(in crate::calculators::picks) async fn day_outcomes(
    plan: &Plan<'_>,
    start: State,
    meter: &Meter<'_>,
) -> Option<Outcomes> {
    let (faces, bonus) = (&plan.rules.faces, plan.day.known_bonus);
    let grid = Grid::new(faces, &[bonus]);
    meter.start_distribution();
    let points = points_by_spares(plan, start, &grid, false, meter).await?;
    // The known item is passed over only for something worth more, so no day scores below this.
    let [least, most] = [faces.bottom(), faces.top()].map(|value| value * plan.rules.picks as f64);
    Some(Outcomes::on_grid(&points[0], &grid, least, (least + bonus, most + bonus)))
}
