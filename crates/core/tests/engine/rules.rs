//! Ice, portals, the spider and terrain, against a second copy of the rules.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use mazewing_core::internal::{Rng, pack, pack_version, unpack};
use mazewing_core::rules::{Blocked, Move, ParSearch, State};
use mazewing_core::{Cell, ErrorKind, Item, Key, Maze, Position, Recipe, Shape, Way};

use crate::samples::{any, rng};

/// The player, the spider, and the cells whose items are in hand.
type Plain = (Cell, Option<Cell>, BTreeSet<Cell>);

fn wins(maze: &Maze, (here, _, held): &Plain) -> bool {
    let has_nectar =
        maze.items().iter().all(|(at, item)| *item != Item::Nectar || held.contains(at));
    has_nectar && maze.goals().contains(here)
}

fn chase(maze: &Maze, spider: Cell, prey: Cell) -> Cell {
    let [from, to] = [spider, prey].map(|cell| maze.grid().position(cell));
    let closer = |from: u32, to: u32| from + u32::from(to > from) - u32::from(to < from);
    [(from.row, closer(from.col, to.col)), (closer(from.row, to.row), from.col)]
        .into_iter()
        .map(|at| maze.grid().cell(at).unwrap())
        .find(|&next| maze.way_between(spider, next).is_some())
        .unwrap_or(spider)
}

/// The state after a move that is neither blocked nor fatal, and its cost.
fn after(maze: &Maze, state: &Plain, way: Option<Way>) -> Option<(Plain, u64)> {
    let (mut here, spider, mut held) = state.clone();
    let mut paid = Vec::new();
    match way {
        None => paid.push(spider.map(|_| here)?),
        Some(way) => {
            while paid.is_empty() || maze.is_ice(here) {
                let Some(next) = maze.step(here, way) else { break };
                if let Some(Item::Gate(key)) = maze.item(next)
                    && !held.iter().any(|&at| maze.item(at) == Some(Item::Key(key)))
                {
                    break;
                }
                here = Some(next).filter(|&next| Some(next) != spider)?;
                paid.push(here);
                held.extend(
                    maze.item(here).filter(|it| !matches!(it, Item::Gate(_))).map(|_| here),
                );
            }
            paid.first()?;
            here = maze.portal_twin(here).unwrap_or(here);
        }
    }
    let mut next = (here, spider, held);
    if !wins(maze, &next) {
        next.1 = spider.map(|spider| chase(maze, chase(maze, spider, here), here));
    }
    let cost = paid.iter().map(|&cell| u64::from(maze.cost(cell))).sum();
    (next.1 != Some(here)).then_some((next, if maze.has_terrain() { cost } else { 1 }))
}

fn par_from(maze: &Maze, start: Cell) -> Option<u64> {
    let mut waiting = BinaryHeap::from([Reverse((0, (start, maze.spider(), BTreeSet::new())))]);
    let mut settled = BTreeSet::new();
    while let Some(Reverse((cost, state))) = waiting.pop() {
        if wins(maze, &state) {
            return Some(cost);
        }
        if settled.insert(state.clone()) {
            let ways = maze.exits(state.0).iter().map(Some).chain([None]);
            let nexts = ways.filter_map(|way| after(maze, &state, way));
            waiting.extend(nexts.map(|(next, paid)| Reverse((cost + paid, next))));
        }
    }
    None
}

/// Insists that par is right, and that playing the best route wins at that cost.
fn check_par(maze: &Maze) -> Option<u64> {
    let code = maze.code().unwrap();
    assert_eq!(maze.par().unwrap(), par_from(maze, maze.start()), "{code}");
    let route = maze.shortest_route().unwrap()?;
    let mut state = State::start(maze);
    let mut cost = 0;
    for (action, cell) in route.actions().zip(route.cells().skip(1)) {
        let turn = state.apply(maze, action).unwrap();
        state = turn.state;
        cost += u64::from(turn.cost);
        assert_eq!(state.player(), cell, "{code}");
    }
    assert!(state.is_won(maze), "{code}");
    assert_eq!(Some(cost), maze.par().unwrap(), "{code}");
    assert!(route.steps().all(|(from, to)| maze.way_between(from, to).is_some()), "{code}");
    Some(cost)
}

/// A small maze with things strewn anywhere that will take them.
fn strewn(rng: &mut Rng) -> Maze {
    let shape = any(rng, &[Shape::Square, Shape::Square, Shape::Square, Shape::Hex, Shape::Circle]);
    let blocks = shape == Shape::Square && rng.chance(25);
    let side = if blocks { 7 } else { 3 + rng.below(2) };
    let recipe = Recipe::new(side, side + 2).shape(shape).blocks(blocks).loops(100);
    let mut maze = recipe.seed(rng.word()).generate().unwrap();
    let cells: Vec<Cell> = maze.grid().cells().collect();
    let kinds: Vec<u32> = (0..7).filter(|_| rng.chance(60)).chain([0]).collect();
    for _ in 0..24 {
        let cell = any(rng, &cells);
        let key = any(rng, &Key::ALL[..2]);
        let _ = match any(rng, &kinds) {
            0 => {
                maze.set_wall(cell, Way::from_index(rng.index(4)).unwrap(), false);
                Ok(())
            }
            1 | 2 => maze.set_ice(cell, true),
            3 if maze.portals().len() < 2 => maze.add_portals(cell, any(rng, &cells)),
            4 => maze.set_spider(Some(cell)),
            5 => maze.place_item(cell, any(rng, &[Item::Nectar, Item::Key(key), Item::Gate(key)])),
            _ => maze.set_cost(cell, any(rng, &[2, 9, 255])),
        };
    }
    maze
}

#[test]
fn par_is_exact_whatever_lies_where() {
    let mut rng = rng(90);
    let winnable = (0..600).filter(|_| check_par(&strewn(&mut rng)).is_some()).count();
    assert!((200..580).contains(&winnable), "{winnable}");
}

#[test]
fn a_search_in_slices_finds_the_same_route() {
    let mut rng = rng(91);
    for _ in 0..100 {
        let maze = strewn(&mut rng);
        let mut search = ParSearch::new(&maze, State::start(&maze)).unwrap();
        while !search.advance(&maze, 3) {}
        assert_eq!(search.finish(&maze).into_route(), maze.shortest_route().unwrap());
    }
}

#[test]
fn a_turn_tells_all_that_happened() {
    let mut maze = Maze::from_blocks(3, 6, |row, _| row == 1).unwrap();
    let grid = *maze.grid();
    let at = |row, col| grid.cell((row, col)).unwrap();
    maze.set_goal(at(2, 0));
    maze.set_ice(at(0, 1), true).unwrap();
    maze.set_ice(at(0, 2), true).unwrap();
    maze.place_item(at(0, 1), Item::Key(Key::Star)).unwrap();
    maze.place_item(at(0, 2), Item::Gate(Key::Star)).unwrap();
    maze.add_portals(at(0, 3), at(2, 2)).unwrap();
    maze.set_spider(Some(at(2, 5))).unwrap();
    maze.set_cost(at(0, 2), 5).unwrap();
    maze.set_cost(at(2, 2), 9).unwrap();

    let start = State::start(&maze);
    assert_eq!(start.apply(&maze, Move::Go(Way::SOUTH)), Err(Blocked::Wall));
    let turn = start.apply(&maze, Move::Go(Way::EAST)).unwrap();
    assert_eq!(turn.entered, [at(0, 1), at(0, 2), at(0, 3)]);
    assert_eq!(turn.gathered, [(at(0, 1), Item::Key(Key::Star))]);
    assert_eq!(turn.jumped_to, Some(at(2, 2)));
    assert_eq!(turn.spider_steps, [at(2, 4), at(2, 3)]);
    assert_eq!(turn.cost, 7);

    let wait = turn.state.apply(&maze, Move::Wait).unwrap();
    assert_eq!((wait.cost, wait.jumped_to, wait.state.is_caught()), (9, None, true));
    assert_eq!(wait.state.apply(&maze, Move::Wait), Err(Blocked::GameOver));
    assert_eq!(wait.state.best_route(&maze).unwrap(), None);
}

fn puzzles() -> Vec<Recipe> {
    let recipes = [
        Recipe::new(7, 7).ice(50),
        Recipe::new(11, 11).blocks(true).ice(40),
        Recipe::new(8, 8).portals(2),
        Recipe::new(4, 4).shape(Shape::Circle).floors(2).portals(1).keys(1),
        Recipe::new(5, 6).spider(true),
        Recipe::new(9, 9).blocks(true).spider(true),
        Recipe::new(6, 6).spider(true).ice(20).portals(1).nectar(1),
        Recipe::new(6, 6).ice(30).terrain(30).keys(1),
    ];
    recipes.into_iter().map(Recipe::with_suited_loops).collect()
}

#[test]
fn generated_puzzles_can_be_won_and_their_rules_matter() {
    let mut rng = rng(92);
    for recipe in puzzles() {
        for _ in 0..3 {
            let recipe = recipe.clone().seed(rng.word());
            let maze = recipe.generate().unwrap();
            let par = check_par(&maze).unwrap();
            let plain = maze.without_rules();
            assert_ne!(par_from(&plain, plain.start()), Some(par), "{recipe:?}");
            assert_eq!(maze.portals().len(), recipe.portals.into());
            assert_eq!(maze.measure().unwrap().regions, 1);
            let mut safe = maze.clone();
            safe.set_spider(None).unwrap();
            assert_eq!(par_from(&safe, safe.start()) < Some(par), recipe.spider, "{recipe:?}");
        }
    }
}

#[test]
fn insight_counts_the_moves_that_lead_away() {
    // A corridor with a portal behind the start, whose twin is beside the goal.
    let mut maze = Maze::from_blocks(1, 12, |_, _| false).unwrap();
    let grid = *maze.grid();
    let at = |col| grid.cell((0, col)).unwrap();
    maze.set_start(at(2));
    assert_eq!(maze.insight().unwrap().unwrap().points, 0);
    maze.add_portals(at(0), at(10)).unwrap();
    let insight = maze.insight().unwrap().unwrap();
    assert_eq!((insight.par, insight.plain_par), (3, Some(9)));
    assert_eq!((insight.contrary_moves, insight.ideas), (2, 1));
}

#[test]
fn terrain_covers_its_share_on_every_shape() {
    for &shape in Shape::ALL {
        let maze = Recipe::new(14, 14).shape(shape).terrain(40).seed(3).generate().unwrap();
        let costly = maze.grid().cells().filter(|&cell| maze.cost(cell) > 1).count() as u64;
        assert!((38..=42).contains(&(100 * costly / maze.open_count())), "{shape}");
        assert_eq!(maze.distinct_costs(), [2, 3, 5, 9]);
    }
}

#[test]
fn racers_start_apart_with_the_same_par() {
    let plain = Shape::ALL.iter().map(|&shape| Recipe::new(9, 9).shape(shape));
    let others =
        [Recipe::new(8, 8).keys(1).nectar(2), Recipe::new(60, 60), Recipe::new(9, 9).terrain(40)];
    for recipe in plain.chain(others).chain(puzzles()) {
        let maze = recipe.generate().unwrap();
        let [first, second] = maze.fair_starts().unwrap().unwrap();
        assert_ne!(first, second);
        assert_eq!(par_from(&maze, first).unwrap(), par_from(&maze, second).unwrap(), "{recipe:?}");
    }
}

#[test]
fn codes_and_bytes_keep_everything_and_take_the_lowest_version() {
    let mut rng = rng(93);
    for _ in 0..200 {
        let maze = strewn(&mut rng);
        let version = if maze.has_rules() || maze.has_terrain() { 2 } else { 1 };
        let code = maze.code().unwrap();
        assert!(code.starts_with(&format!("MZ{version}")) && pack_version(&maze) == version);
        assert_eq!(Maze::from_code(&code).unwrap(), maze);
        let mut bytes = Vec::new();
        pack(&maze, &mut bytes).unwrap();
        assert!((0..bytes.len()).all(|len| unpack(&bytes[..len]).is_err()));
    }
    let ends = Recipe::new(9, 9).start(Position::new(0, 4)).goal(Position::new(8, 8));
    for recipe in puzzles().into_iter().chain([ends]) {
        let read = Recipe::from_code(&recipe.code().unwrap()).unwrap();
        assert_eq!(Recipe::clone(&read).ends(Default::default()), recipe.ends(Default::default()));
    }
}

#[test]
fn undoing_each_edit_gives_the_plain_maze_again() {
    let plain = Recipe::new(4, 4).generate().unwrap();
    let at = |row, col| plain.locate((row, col)).unwrap();
    let mut maze = plain.clone();
    maze.set_ice(at(1, 1), true).unwrap();
    maze.add_portals(at(1, 2), at(2, 2)).unwrap();
    maze.set_spider(Some(at(2, 1))).unwrap();
    maze.set_cost(at(3, 0), 7).unwrap();
    assert!(maze.set_ice(at(1, 2), true).is_err() && maze.set_ice(at(0, 0), true).is_err());
    for cell in [at(1, 1), at(2, 2), at(2, 1), plain.start()] {
        maze.set_start(cell);
    }
    maze.set_cost(at(3, 0), 1).unwrap();
    assert_eq!(maze, plain);
}

#[test]
fn limits_are_refused_before_any_work() {
    let kind = |recipe: Recipe| recipe.check().err().map(|error| error.kind());
    assert_eq!(kind(Recipe::new(37, 37).spider(true)), None);
    assert_eq!(kind(Recipe::new(38, 38).spider(true)), Some(ErrorKind::Limit));
    assert_eq!(kind(Recipe::new(20, 20).spider(true).nectar(4)), Some(ErrorKind::Limit));
    assert_eq!(kind(Recipe::new(501, 500).ice(10)), Some(ErrorKind::Limit));
    assert_eq!(kind(Recipe::new(9, 9).portals(9)), Some(ErrorKind::Limit));
    assert_eq!(kind(Recipe::new(9, 9).shape(Shape::Hex).ice(10)), Some(ErrorKind::Unsupported));

    let mut maze = Recipe::new(37, 37).generate().unwrap();
    maze.set_spider(maze.grid().cell((5, 5))).unwrap();
    let refusal = maze.place_item(maze.locate((6, 6)).unwrap(), Item::Nectar).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Limit);
}
