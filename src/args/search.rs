//! The flags that say how a solver searches.

use clap::Args;
use mazewing_core::{Heuristic, Query, Solver};

use super::{one_of, values};

#[derive(Args)]
pub struct SearchArgs {
    /// Allow diagonal moves, which cost √2 and cut no corners; jump-point implies it
    #[arg(long)]
    pub diagonal: bool,
    /// The guess of a-star and greedy [default: the best that is never too high]
    #[arg(long, value_name = "NAME", value_parser = one_of(Heuristic::ALL, Heuristic::name))]
    heuristic: Option<Heuristic>,
    /// Multiply the guess; above 1, a-star is quicker but may miss the cheapest route
    #[arg(long, value_name = "W", allow_negative_numbers = true, value_parser = values::weight)]
    heuristic_weight: Option<f64>,
    /// The seed of the random mouse
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    #[arg(value_parser = values::seed)]
    seed: u64,
}

impl SearchArgs {
    pub fn chooses_heuristic(&self) -> bool {
        self.heuristic.is_some() || self.heuristic_weight.is_some()
    }

    pub fn query(&self, solver: Solver) -> Query {
        let query = self.query_without_heuristic(solver);
        let query = query.heuristic_weight(self.heuristic_weight.unwrap_or(1.0));
        self.heuristic.into_iter().fold(query, Query::heuristic)
    }

    pub fn query_without_heuristic(&self, solver: Solver) -> Query {
        Query::new(solver).diagonal(self.diagonal).seed(self.seed)
    }
}
