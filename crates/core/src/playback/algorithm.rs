//! Who is being watched, and so what its events mean.

use crate::{Generator, Solver};

/// An algorithm, a person, or a person's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Algorithm {
    /// One that makes a maze.
    Generator(Generator),
    /// One that finds a route.
    Solver(Solver),
    /// A walk that someone took.
    Player,
    /// A program that drives a [micromouse](crate::micromouse). It emits no events.
    Bot,
}

/// The data structure in which an algorithm keeps the cells that wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrontierKind {
    /// The oldest first.
    Queue,
    /// The newest first.
    Stack,
    /// The lowest priority first.
    Heap,
    /// By chance, or by a rule.
    Bag,
}

impl Algorithm {
    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Generator(generator) => generator.name(),
            Self::Solver(solver) => solver.name(),
            Self::Player => "player",
            Self::Bot => "bot",
        }
    }

    /// The kind of its frontier, if it reports one.
    pub fn frontier_kind(self) -> Option<FrontierKind> {
        use {Generator as G, Solver as S};
        match self {
            Self::Generator(G::Backtracker | G::Garden) | Self::Solver(S::Dfs) => {
                Some(FrontierKind::Stack)
            }
            Self::Generator(G::GrowingTree | G::Prim) => Some(FrontierKind::Bag),
            Self::Generator(G::TruePrim) => Some(FrontierKind::Heap),
            Self::Solver(S::Dijkstra | S::AStar | S::Greedy | S::JumpPoint) => {
                Some(FrontierKind::Heap)
            }
            Self::Solver(S::Bfs | S::Bidirectional | S::DepthMap | S::DeadEndFill) => {
                Some(FrontierKind::Queue)
            }
            _ => None,
        }
    }

    /// Whether it thinks in sets of joined cells.
    pub fn keeps_sets(self) -> bool {
        matches!(
            self,
            Self::Generator(Generator::Kruskal | Generator::Eller | Generator::GrowingForest)
        )
    }
}
