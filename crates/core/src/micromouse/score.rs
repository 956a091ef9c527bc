//! The score of a bot, as mms keeps it. Lower is better.

/// The score until a run has reached the goal.
const UNSOLVED: f64 = 2000.0;
const RESET_PENALTY: f64 = 15.0;

/// What a run, or all the runs together, took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RunTotals {
    /// In half-steps.
    pub distance: u64,
    /// Each counts 1, whatever its angle.
    pub turns: u64,
    /// The distance, with a discount for long straights.
    pub effective_distance: f64,
}

impl RunTotals {
    fn points(self) -> f64 {
        self.turns as f64 + self.effective_distance
    }
}

/// A figure that a bot can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stat(Option<(Span, Measure)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Span {
    Total,
    BestRun,
    CurrentRun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Measure {
    Distance,
    Turns,
    EffectiveDistance,
}

impl Stat {
    pub(super) fn named(name: &str) -> Option<Self> {
        if name == "score" {
            return Some(Self(None));
        }
        let spans = [
            ("total-", Span::Total),
            ("best-run-", Span::BestRun),
            ("current-run-", Span::CurrentRun),
        ];
        let (rest, span) = spans
            .into_iter()
            .find_map(|(prefix, span)| Some((name.strip_prefix(prefix)?, span)))?;
        let measure = match rest {
            "distance" => Measure::Distance,
            "turns" => Measure::Turns,
            "effective-distance" => Measure::EffectiveDistance,
            _ => return None,
        };
        Some(Self(Some((span, measure))))
    }
}

/// The runs so far. A run begins with a move from the start, and ends with one that ends in the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// All that the mouse has done, in a run or not.
    pub total: RunTotals,
    /// The finished run with the least turns and effective distance.
    pub best_run: Option<RunTotals>,
    /// The run under way, or else the last one.
    pub current_run: RunTotals,
    /// How many runs have reached the goal.
    pub finished_runs: u64,
    is_running: bool,
    /// What a reset has added to the next run.
    penalty: f64,
}

impl Score {
    /// The best run's turns and effective distance, plus a tenth of the total of both.
    pub fn value(&self) -> f64 {
        // One division gives the number nearest to the true tenths.
        self.best_run.map_or(UNSOLVED, |best| (10.0 * best.points() + self.total.points()) / 10.0)
    }

    pub(super) fn get(&self, stat: Stat) -> Option<f64> {
        let Some((span, measure)) = stat.0 else { return Some(self.value()) };
        let totals = match span {
            Span::Total => self.total,
            Span::BestRun => self.best_run?,
            Span::CurrentRun => self.current_run,
        };
        Some(match measure {
            Measure::Distance => totals.distance as f64,
            Measure::Turns => totals.turns as f64,
            Measure::EffectiveDistance => totals.effective_distance,
        })
    }

    pub(super) fn start_run(&mut self) {
        let penalty = std::mem::take(&mut self.penalty);
        self.current_run = RunTotals { effective_distance: penalty, ..RunTotals::default() };
        self.total.effective_distance += penalty;
        self.is_running = true;
    }

    pub(super) fn finish_run(&mut self) {
        let is_best = self.best_run.is_none_or(|best| self.current_run.points() < best.points());
        if self.is_running && is_best {
            self.best_run = Some(self.current_run);
        }
        self.finished_runs += u64::from(self.is_running);
        self.is_running = false;
    }

    pub(super) fn drop_run(&mut self) {
        self.is_running = false;
    }

    pub(super) fn reset(&mut self) {
        self.drop_run();
        self.penalty = RESET_PENALTY;
    }

    pub(super) fn add_move(&mut self, half_steps: u32) {
        let distance = f64::from(half_steps);
        self.add(|totals| {
            totals.distance += u64::from(half_steps);
            totals.effective_distance +=
                if half_steps > 2 { distance / 2.0 + 1.0 } else { distance };
        });
    }

    pub(super) fn add_turn(&mut self) {
        self.add(|totals| totals.turns += 1);
    }

    fn add(&mut self, change: impl Fn(&mut RunTotals)) {
        change(&mut self.total);
        if self.is_running {
            change(&mut self.current_run);
        }
    }
}
