//! The distribution of a day's points under the best play, carried forward round by round.

use super::policy::{Policy, Take};
use super::rerolls::Move;
use super::rules::State;
use super::walk::{End, Walk};
use crate::calculators::picks::grid::Grid;
use crate::calculators::picks::points::Points;
use crate::calculators::picks::rounding::Rounding;
use crate::frame::effort::{Effort, Spent};
use crate::math::masses::Masses;

/// Reading a board and walking down it.
const STEPS_PER_BOARD: usize = 60;

/// The points so far, as the next round begins.
struct Flow<'a> {
    policy: &'a Policy<'a>,
    grid: &'a Grid,
    /// By the state's slot, while picks are left.
    playing: Vec<Masses>,
    /// Once the picks are made: by the count of spare tops, or all in one if those are not counted.
    done: Vec<Masses>,
}

impl Flow<'_> {
    fn arrive(&mut self, state: State, spares: usize) -> &mut Masses {
        let spares = spares.min(self.done.len() - 1);
        if state.left > 0 { &mut self.playing[self.policy.slot(state)] } else { &mut self.done[spares] }
    }

    fn known_steps(&self, take: Take, level: usize) -> usize {
        usize::from(take.known) * (self.grid.levels[level] + self.grid.steps(self.policy.day.known_bonus))
    }

    /// With the picks made, one more round shows the top value on some of the other items.
    fn show_spares(&mut self, effort: &Effort) -> Result<(), Spent> {
        let unpicked = self.done.len() - 1;
        for (spares, points) in
            std::mem::replace(&mut self.done, vec![Masses::default(); unpicked + 1]).iter().enumerate()
        {
            for (more, chance) in self.policy.rules.faces.tops(unpicked - spares, 1).into_iter().enumerate() {
                self.done[spares + more].add(points, chance);
                effort.count(points.len())?;
            }
        }
        Ok(())
    }

    async fn play_plainly(
        &mut self,
        state: State,
        points: &Masses,
        effort: &Effort<'_>,
    ) -> Result<(), Spent> {
        let policy = self.policy;
        let grid = self.grid;
        let faces = &policy.rules.faces;
        let width = policy.rules.width(state);
        let counted: Vec<usize> = (0..=width).collect();
        for (level, chance) in Policy::known_chances(policy.rules, state).iter().enumerate() {
            let bars: Vec<usize> =
                (0..width).map(|rank| faces.level_from(policy.bar(state, rank, level))).collect();
            let mut end = |end: End| {
                let take = Take { plain: end.taken, known: policy.rest(state, end.taken, level).0 };
                let shift = end.shift + self.known_steps(take, level);
                self.arrive(state.after(take), end.tops_passed).add_shifted(
                    end.sum,
                    shift,
                    chance * end.chance,
                );
            };
            let walk = Walk { faces, grid, items: policy.rules.plain(state), bars: &bars, counted: &counted };
            walk.run(points, &mut end, effort).await?;
        }
        Ok(())
    }

    async fn play_with_rerolls(
        &mut self,
        state: State,
        points: &Masses,
        effort: &Effort<'_>,
    ) -> Result<(), Spent> {
        let rules = self.policy.rules;
        let fresh = rules.fresh(state);
        let known_chances = Policy::known_chances(rules, state);
        effort.afford((fresh.len() * known_chances.len() * STEPS_PER_BOARD) as f64)?;
        let mut chances = Vec::with_capacity(fresh.len() * known_chances.len());
        for known in known_chances {
            chances.extend(fresh.iter().map(|board| board * known));
        }
        for rerolls in (0..=state.rerolls).rev() {
            chances = self.make_move(State { rerolls, ..state }, &chances, points, effort)?;
            effort.rest().await;
        }
        Ok(())
    }

    /// Makes one move on every board. Gives the chances of the boards that a reroll leads to.
    fn make_move(
        &mut self,
        state: State,
        chances: &[f64],
        points: &Masses,
        effort: &Effort,
    ) -> Result<Vec<f64>, Spent> {
        let policy = self.policy;
        let rules = self.policy.rules;
        let boards = rules.boards_in(state);
        let moves = policy.moves(state);
        let mut levels = vec![0; rules.width(state)];
        let mut gains = vec![Masses::default(); 2 * (levels.len() + 1)];
        let mut next = vec![0.0; chances.len()];
        let mut known_redrawn = vec![0.0; boards.len()];
        for (level, chances) in chances.chunks(boards.len()).enumerate() {
            let offset = level * boards.len();
            let mut lowest_redrawn = vec![0.0; boards.len()];
            for (board, &chance) in chances.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
                match moves.get(offset + board).unwrap_or(&Move::Pick) {
                    Move::RerollLowest => lowest_redrawn[board] = chance,
                    Move::RerollKnown => known_redrawn[board] += chance,
                    Move::Pick => {
                        rules.read_board(board, &mut levels);
                        let take = policy.take(state, &levels, level);
                        let plain: usize =
                            levels[..take.plain].iter().map(|&level| self.grid.levels[level]).sum();
                        let gain = &mut gains[2 * take.plain + usize::from(take.known)];
                        gain.add_at(plain + self.known_steps(take, level), chance);
                        effort.count(STEPS_PER_BOARD)?;
                    }
                }
            }
            boards.redraw(&rules.faces, rules.hides_lowest(state), &lowest_redrawn, &mut next[offset..]);
            effort.count(boards.redraw_steps())?;
        }
        for (next, chance) in next.chunks_mut(boards.len()).zip(&rules.faces.chances) {
            next.iter_mut().zip(&known_redrawn).for_each(|(next, redrawn)| *next += chance * redrawn);
        }
        for (index, gain) in gains.iter().enumerate().filter(|(_, gain)| !gain.is_empty()) {
            effort.count(gain.len() as u64 * points.len() as u64)?;
            let take = Take { plain: index / 2, known: index % 2 == 1 };
            self.arrive(state.after(take), 0).add(&points.plus(gain), 1.0);
        }
        Ok(next)
    }
}

/// The day's points in grid steps, by the count of spare tops: items left unpicked that show the top
/// value in or after the round of the last pick. Unless `count_spares`, there is one entry.
pub(crate) async fn points_by_spares(
    policy: &Policy<'_>,
    start: State,
    grid: &Grid,
    count_spares: bool,
    effort: &Effort<'_>,
) -> Result<Vec<Masses>, Spent> {
    let rules = policy.rules;
    let empty = |count| vec![Masses::default(); count];
    let spares = if count_spares { rules.items - rules.picks } else { 0 };
    let mut flow = Flow { policy, grid, playing: empty(policy.slots()), done: empty(spares + 1) };
    *flow.arrive(start, 0) = Masses::certain(0);
    for round in 0..policy.day.rounds {
        flow.show_spares(effort)?;
        let playing = std::mem::replace(&mut flow.playing, empty(policy.slots()));
        for state in rules.states(round, start.known) {
            for rerolls in 0..=start.rerolls {
                let state = State { rerolls, ..state };
                match &playing[policy.slot(state)] {
                    points if points.is_empty() => {}
                    points if rerolls == 0 => flow.play_plainly(state, points, effort).await?,
                    points => flow.play_with_rerolls(state, points, effort).await?,
                }
            }
        }
    }
    Ok(flow.done)
}

pub(crate) async fn day_points(
    policy: &Policy<'_>,
    start: State,
    effort: &Effort<'_>,
) -> Result<Points, Spent> {
    let faces = &policy.rules.faces;
    let bonus = policy.day.known_bonus;
    let picks = policy.rules.picks;
    let grid = Grid::new(faces, &[bonus], picks, 1);
    let steps = points_by_spares(policy, start, &grid, false, effort).await?;
    // The known item is passed over only for something worth more, so no day scores below this.
    let [least, most] = [faces.bottom(), faces.top()].map(|value| value * picks as f64);
    Ok(Points::on_grid(&steps[0], &grid, least, [least + bonus, most + bonus], Rounding::after(&[least])))
}
