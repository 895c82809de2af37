//! Counts the solver's steps. A step is about one position looked up.

/// Fresh steps between pauses: a few milliseconds.
const SLICE: u64 = 40_000;

/// Why work stopped short.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Stop {
    /// Call again to go on.
    Pause,
    /// The budget is gone.
    Spent,
}

#[derive(Default)]
pub(super) struct Meter {
    pub steps: u64,
    limit: u64,
    since_pause: u64,
}

impl Meter {
    /// Sets the budget for what comes next.
    pub(super) fn allow(&mut self, steps: u64) {
        self.limit = self.steps + steps;
    }

    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        self.afford(0.0)
    }

    /// Gives up at once on work that is known not to fit.
    pub(super) fn afford(&self, steps: f64) -> Result<(), Stop> {
        if self.steps as f64 + steps > self.limit as f64 { Err(Stop::Spent) } else { Ok(()) }
    }

    /// Notes steps whose result is now stored. Only here does work pause, so resuming always gains.
    pub(super) fn bank(&mut self, steps: usize) -> Result<(), Stop> {
        self.since_pause += steps as u64;
        if self.since_pause < SLICE {
            return Ok(());
        }
        self.since_pause = 0;
        Err(Stop::Pause)
    }
}
