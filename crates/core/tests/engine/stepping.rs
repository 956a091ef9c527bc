//! However the steps are taken, the result is the same.

use std::collections::BTreeSet;

use mazewing_core::{Cell, Event, Generation, Generator, Query, Recipe, Search, Solver};

use crate::oracle::Graph;
use crate::samples::{mazes, recipes, rng};

/// Checks that a budget of `steps` was kept, and that each step announced itself once, before its
/// other events.
fn check_events(events: &[Event], steps: u64, budget: u64, what: &dyn std::fmt::Debug) {
    let announced = events.iter().filter(|event| matches!(event, Event::Step(_))).count() as u64;
    assert!(steps <= budget && announced == steps, "{steps} steps gave {events:?} in {what:?}");
    assert!(
        events.first().is_none_or(|event| matches!(event, Event::Step(_))),
        "{events:?} in {what:?}"
    );
}

#[test]
fn budgets_watching_and_clones_leave_the_maze_alone() {
    let mut rng = rng(10);
    let wide = [Generator::Eller, Generator::Sidewinder, Generator::BinaryTree]
        .map(|it| Recipe::new(3, 150).generator(it));
    for recipe in recipes(&mut rng).into_iter().chain(wide) {
        let mut whole = Generation::new(&recipe).unwrap();
        while !whole.advance(u64::MAX) {}
        let (steps, expected) = (whole.steps(), whole.finish().unwrap());
        // Each budget in turn is watched never, always, and at random.
        for (budget, percent_watched) in [(1, 0), (7, 0), (1, 100), (u64::MAX, 100), (7, 50)] {
            let (mut generation, mut done) = (Generation::new(&recipe).unwrap(), false);
            while !done {
                if rng.chance(2) {
                    generation = generation.clone();
                    assert!((0.0..=1.0).contains(&generation.progress()), "{recipe:?}");
                }
                if rng.chance(percent_watched) {
                    let (before, mut events) = (generation.steps(), Vec::new());
                    done = generation.advance_watched(budget, |event| events.push(event));
                    check_events(&events, generation.steps() - before, budget, &recipe);
                } else {
                    done = generation.advance(budget);
                }
            }
            assert_eq!(generation.steps(), steps, "{recipe:?}");
            assert_eq!(generation.finish().unwrap(), expected, "{budget} at a time: {recipe:?}");
        }
    }
}

#[test]
fn events_tell_of_every_passage() {
    let starts_walled =
        |it: &Recipe| !it.generator.makes_blocks() && it.generator != Generator::Division;
    for recipe in recipes(&mut rng(11))
        .into_iter()
        .filter(|recipe| starts_walled(recipe) && recipe.weave == 0)
    {
        let (mut generation, mut told) = (Generation::new(&recipe).unwrap(), BTreeSet::new());
        while !generation.advance_watched(u64::MAX, |event| match event {
            Event::Carved(a, b) => assert!(told.insert((a.min(b), a.max(b))), "{recipe:?}"),
            Event::Walled(a, b) => assert!(told.remove(&(a.min(b), a.max(b))), "{recipe:?}"),
            _ => {}
        }) {}
        let graph = Graph::of(generation.maze());
        let pairs = graph
            .links
            .iter()
            .flat_map(|(&cell, links)| links.iter().map(move |link| (cell, link.0)));
        assert_eq!(
            pairs.filter(|(a, b)| a < b).collect::<BTreeSet<(Cell, Cell)>>(),
            told,
            "{recipe:?}"
        );
    }
}

#[test]
fn budgets_watching_and_clones_leave_the_solution_alone() {
    let mut rng = rng(12);
    for maze in mazes(&mut rng) {
        for query in
            Solver::ALL.iter().flat_map(|&it| [Query::new(it), Query::new(it).diagonal(true)])
        {
            let Ok(fresh) = Search::new(&maze, query.clone()) else { continue };
            let expected = fresh.clone().finish(&maze);
            for (budget, percent_watched) in [(1, 50), (7, 0), (u64::MAX, 100)] {
                let (mut search, mut done) = (fresh.clone(), false);
                while !done {
                    if rng.chance(1) {
                        search = search.clone();
                    }
                    if rng.chance(percent_watched) {
                        let (before, mut events) = (search.steps(), Vec::new());
                        done = search.advance_watched(&maze, budget, |event| events.push(event));
                        check_events(&events, search.steps() - before, budget, &query);
                    } else {
                        done = search.advance(&maze, budget);
                    }
                }
                assert_eq!(search.solution(), Some(&expected), "{query:?} on {maze:?}");
            }
        }
    }
}

#[test]
fn only_random_walks_on_strips_or_vast_grids_warn_that_they_are_slow() {
    let warning = |recipe: Recipe| recipe.slow_warning().map(|phrase| phrase.id);
    for &generator in Generator::ALL {
        let covers_the_grid = matches!(generator, Generator::AldousBroder | Generator::OriginShift);
        let walks = covers_the_grid || generator == Generator::Wilson;
        let of_size = |rows, cols| Recipe::new(rows, cols).generator(generator);
        let strips = [of_size(2, 50_000), of_size(50_000, 6), of_size(5, 200_001).blocks(true)];
        for strip in strips {
            assert_eq!(warning(strip), walks.then_some("slow-on-strip"), "{generator}");
        }
        assert_eq!(warning(of_size(9000, 9000)), covers_the_grid.then_some("slow-when-large"));
        for (rows, cols) in [(20, 20), (6, 2000), (1000, 1000), (0, 50_000)] {
            assert_eq!(warning(of_size(rows, cols)), None, "{generator} at {rows} × {cols}");
        }
    }
}

#[test]
fn progress_moves_all_through_a_random_walk() {
    for generator in [Generator::Wilson, Generator::AldousBroder, Generator::OriginShift] {
        let mut generation = Generation::new(&Recipe::new(2, 2000).generator(generator)).unwrap();
        let mut before = generation.progress();
        while !generation.advance(200_000) {
            let now = generation.progress();
            assert!(now > before, "{generator} stands at {now}");
            before = now;
        }
        assert_eq!(generation.progress(), 1.0);
    }
}
