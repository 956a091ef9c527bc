//! Promises of the public interface that the compiler would let slip unnoticed.

use std::fmt::Debug;

use mazewing_core::{
    Distances, Error, ErrorKind, Generation, Generator, Maze, Query, Recipe, Route, RouteIndex,
    RouteSearcher, RowStream, Search, Shape, Solution, Solver,
};

const fn is_a_plain_value<T: Clone + Debug + Send + Sync + 'static>() {}
const fn can_go_to_a_thread<T: Debug + Send>() {}

const _: () = {
    is_a_plain_value::<(Maze, Recipe, Generation, Error)>();
    is_a_plain_value::<(Query, Search, Solution, Route, Distances)>();
    can_go_to_a_thread::<(&RouteIndex<'_>, RouteSearcher<'_>, RowStream)>();
};

#[test]
fn every_choice_reads_back_from_its_name_in_any_case() {
    assert!(Generator::ALL.iter().all(|&it| it.name().to_uppercase().parse() == Ok(it)));
    assert!(Solver::ALL.iter().all(|&it| it.to_string().parse() == Ok(it)));
    let error = "round".parse::<Shape>().unwrap_err();
    assert!(error.kind() == ErrorKind::Invalid && error.to_string().contains("circle"));
}

#[test]
fn the_ways_out_of_a_cell_know_their_number() {
    let maze = Recipe::new(5, 5).shape(Shape::Octagon).floors(2).loops(100).generate().unwrap();
    for ways in maze.grid().cells().map(|cell| maze.exits(cell).iter()) {
        assert_eq!(ways.len(), ways.fold(0, |count, _| count + 1));
    }
}
