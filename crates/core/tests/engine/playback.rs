//! The board against what the algorithms then do, and scrubbing against single steps.

use std::collections::{HashMap, HashSet};

use mazewing_core::internal::Rng;
use mazewing_core::playback::{
    Algorithm, CHECKPOINT_BYTES, Ending, FrontierKind, Snapshot, Timeline,
};
use mazewing_core::{
    Action, Cell, Distances, ErrorKind, Event, Generator, Maze, Query, Recipe, Shape, Solver,
};

use crate::samples::{islands, rng, rubble};

/// Every shape, and squares with a mask, floors and crossings. Each is large enough for several
/// checkpoints.
fn grounds() -> Vec<Recipe> {
    let side = |shape| if shape == Shape::Circle { 11 } else { 23 };
    let mut recipes: Vec<_> =
        Shape::ALL.iter().map(|&shape| Recipe::new(side(shape), 25).shape(shape)).collect();
    recipes.extend([Recipe::new(21, 33).mask(islands()), Recipe::new(12, 14).floors(3).weave(60)]);
    recipes
}

fn generations() -> Vec<Snapshot> {
    let with =
        |&generator| grounds().into_iter().map(move |it| it.generator(generator).loops(30).seed(5));
    Generator::ALL
        .iter()
        .flat_map(with)
        .filter_map(|recipe| Snapshot::of_generation(&recipe).ok())
        .collect()
}

fn searches() -> Vec<Snapshot> {
    let mut mazes: Vec<Maze> =
        grounds().into_iter().map(|it| it.loops(60).seed(3).generate().unwrap()).collect();
    mazes.push(Recipe::new(41, 41).generator(Generator::Cave).generate().unwrap());
    mazes.push(rubble(&mut rng(70), 24, 24, 15));
    let queries = Solver::ALL
        .iter()
        .flat_map(|&it| [false, true].map(|diagonal| Query::new(it).diagonal(diagonal)));
    queries
        .flat_map(|query| {
            mazes.iter().filter_map(move |maze| Snapshot::of_search(maze, query.clone()).ok())
        })
        .collect()
}

fn assert_scrubs_like_single_steps(first: &Snapshot, rng: &mut Rng) {
    let (algorithm, mut timeline) = (first.state().algorithm(), Timeline::new(first.clone()));
    // Part of the scrubbing happens before the steps have all been counted.
    timeline.count_ahead(300);
    timeline.seek(700);
    let total = timeline.count();
    let mut stops: Vec<u64> = (0..10).map(|_| rng.word() % (total + 1)).collect();
    stops.extend([total, 0, total.saturating_sub(1), 1, 256, 255, 257].map(|step| step.min(total)));

    let (mut stepped, mut expected) = (first.clone(), HashMap::new());
    loop {
        if stops.contains(&stepped.step()) {
            expected.insert(stepped.step(), stepped.clone());
        }
        if stepped.is_over() {
            break;
        }
        stepped.advance(1);
    }
    assert_eq!(stepped.step(), total, "{algorithm:?}");
    for stop in stops {
        let (seen, wanted) = (timeline.seek(stop), &expected[&stop]);
        assert_eq!(
            (seen.step(), seen.visited(), seen.ending()),
            (stop, wanted.visited(), wanted.ending())
        );
        assert!(
            seen.state() == wanted.state() && seen.maze() == wanted.maze(),
            "{algorithm:?} at step {stop}"
        );
        assert_eq!(seen.current_path(), wanted.current_path(), "{algorithm:?} at step {stop}");
    }
    assert_eq!(timeline.seek(total + 1000).step(), total);
}

#[test]
fn scrubbing_equals_single_steps_for_every_algorithm() {
    let (rng, mut methods) = (&mut rng(71), HashSet::new());
    for first in generations().iter().chain(&searches()) {
        assert_scrubs_like_single_steps(first, rng);
        methods.insert(first.state().algorithm());
    }
    assert_eq!(methods.len(), Generator::ALL.len() + Solver::ALL.len());
}

#[test]
fn the_head_of_a_stack_queue_or_heap_is_the_cell_taken_next() {
    let mut checked = 0;
    for mut snapshot in generations().into_iter().chain(searches()) {
        let algorithm = snapshot.state().algorithm();
        while !snapshot.is_over()
            && algorithm.frontier_kind().is_some_and(|turns| turns != FrontierKind::Bag)
        {
            let before = snapshot.state().clone();
            snapshot.advance(1);
            let taken = snapshot.state().events().iter().find_map(|event| match *event {
                Event::Dequeued(cell) if !before.frontier().is_empty() => Some(cell),
                _ => None,
            });
            let Some(taken) = taken else { continue };
            let same_side = |cell: &Cell| before.is_from_goal(*cell) == before.is_from_goal(taken);
            let head = before.frontier().next(usize::MAX).iter().map(|it| it.cell).find(same_side);
            // A heap may take either of two cells that tie in both priority and cost.
            let standing =
                |cell| Some((before.frontier().get(cell)?.priority?, before.score(cell)));
            let ties = standing(taken).is_some() && head.and_then(standing) == standing(taken);
            assert!(head == Some(taken) || ties, "{algorithm:?} at step {}", snapshot.step());
            if let Some(score) = before.score(taken) {
                assert_eq!(
                    Some(score),
                    snapshot.state().score(taken),
                    "{algorithm:?} at step {}",
                    snapshot.step()
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 10_000);
}

#[test]
fn costs_and_numbers_are_true_distances() {
    let maze = Recipe::new(15, 18).shape(Shape::Hex).loops(80).generate().unwrap();
    let (from_start, to_goal) =
        (Distances::new(&maze, &[maze.start()]).unwrap(), Distances::new(&maze, maze.goals()));
    let to_goal = to_goal.unwrap();
    for solver in [Solver::Bfs, Solver::Dijkstra, Solver::AStar, Solver::DepthMap] {
        let mut timeline = Timeline::new(Snapshot::of_search(&maze, Query::new(solver)).unwrap());
        let end = timeline.seek(u64::MAX);
        assert_eq!(u64::from(end.state().visits()), end.visited());
        for cell in maze.grid().cells().filter(|&cell| end.state().rank(cell).is_some()) {
            let depth = Some(end.state().ancestry(cell).count() as u32 - 1);
            if solver == Solver::DepthMap {
                assert_eq!((end.number(cell), depth), (to_goal.get(cell), to_goal.get(cell)));
            } else {
                let cost = end.state().score(cell).map(|score| score.cost as u32);
                assert_eq!((cost, depth), (from_start.get(cell), from_start.get(cell)), "{solver}");
            }
        }
    }
}

#[test]
fn cells_share_a_set_exactly_when_passages_join_them() {
    for generator in [Generator::Kruskal, Generator::Eller, Generator::GrowingForest] {
        let mut timeline = Timeline::new(
            Snapshot::of_generation(&Recipe::new(12, 12).generator(generator)).unwrap(),
        );
        let snapshot = timeline.seek(90);
        let cells: Vec<Cell> = snapshot.maze().grid().cells().collect();
        for &cell in &cells {
            let (reach, set) =
                (Distances::new(snapshot.maze(), &[cell]).unwrap(), snapshot.state().set(cell));
            for &other in cells.iter().filter(|&&other| other != cell) {
                assert_eq!(
                    reach.get(other).is_some(),
                    set.is_some() && set == snapshot.state().set(other)
                );
            }
        }
    }
}

#[test]
fn what_is_left_of_wilsons_walk_is_what_it_carves() {
    let mut snapshot =
        Snapshot::of_generation(&Recipe::new(12, 12).generator(Generator::Wilson)).unwrap();
    let mut loops = 0;
    while !snapshot.is_over() {
        let walk = snapshot.state().walk().cells().to_vec();
        snapshot.advance(1);
        let state = snapshot.state();
        if state.action() == Some(Action::Carve) {
            assert!(state.events().contains(&Event::Carved(walk[1], walk[0])));
        }
        if let [first, between @ .., last] = state.walk().erased_loop() {
            assert!(first == last && state.walk().holds(*first));
            assert!(between.iter().all(|&cell| state.walk().has_erased(cell)));
            loops += 1;
        }
    }
    assert!(loops > 0 && snapshot.state().walk().cells().is_empty());
}

#[test]
fn the_longest_runs_keep_to_their_memory_and_replay_little() {
    let recipe = Recipe::new(200, 200);
    let maze = recipe.generate().unwrap();
    let slow =
        [Generator::AldousBroder, Generator::OriginShift, Generator::Wilson, Generator::TruePrim];
    let firsts =
        slow.map(|generator| Snapshot::of_generation(&recipe.clone().generator(generator)));
    let searches = [Solver::RandomMouse, Solver::AStar]
        .map(|solver| Snapshot::of_search(&maze, Query::new(solver)));
    for first in firsts.into_iter().chain(searches) {
        let mut timeline = Timeline::new(first.unwrap());
        let total = timeline.count();
        assert!(timeline.bytes() <= CHECKPOINT_BYTES);
        assert!(timeline.spacing() <= total / 16, "{} of {total}", timeline.spacing());
    }
}

#[test]
fn a_players_route_is_the_walk_without_its_detours() {
    let maze = Maze::from_blocks(2, 3, |row, col| row == 1 && col == 1).unwrap();
    let cells = [(0, 0), (1, 0), (0, 0), (0, 1), (0, 2), (1, 2)].map(|at| maze.locate(at).unwrap());
    let first = Snapshot::of_player(&maze, &cells).unwrap();
    assert_scrubs_like_single_steps(&first, &mut rng(72));
    let mut timeline = Timeline::new(first);
    let end = timeline.seek(u64::MAX);
    assert_eq!((end.state().algorithm(), end.step(), end.visited()), (Algorithm::Player, 5, 5));
    assert_eq!(end.ending(), Some(Ending::Found(3.0)));
}

#[test]
fn a_maze_too_large_to_watch_is_refused_at_once() {
    let error = Snapshot::of_generation(&Recipe::new(30_000, 30_000)).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::Limit);
}
