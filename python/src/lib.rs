//! `mazewing._engine`, the compiled part of the Python package.
//!
//! The Python modules beside it hold the public names, defaults, docstrings and checks of
//! arguments. This part takes plain values, and gives flat arrays that Python shapes.
//! `mazewing/_engine.pyi` lists all of it.

mod arrays;
mod batch;
mod cost_grid;
mod cost_queue;
mod dataset;
mod environments;
mod episode;
mod error;
// These two ask the system, which the libraries never do, so they are shared with the program.
#[path = "../../src/fonts.rs"]
mod fonts;
mod maze;
#[path = "../../src/memory.rs"]
mod memory;
mod parallel;
mod positions;
mod read;
mod recipe;
mod solve;
mod solved_maze;
mod worker;
mod write;

use mazewing_core::{Generator, Shape, Solver};
use mazewing_files::Format;
use mazewing_files::print::Silhouette;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

#[pymodule]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::Batch>()?;
    module.add_class::<dataset::Dataset>()?;
    module.add_class::<environments::Environments>()?;
    module.add_class::<maze::Maze>()?;
    module.add_class::<recipe::Recipe>()?;

    module.add_function(wrap_pyfunction!(cost_grid::search_costs, module)?)?;
    module.add_function(wrap_pyfunction!(error::check_memory, module)?)?;
    module.add_function(wrap_pyfunction!(read::read_bytes, module)?)?;
    module.add_function(wrap_pyfunction!(read::read_name, module)?)?;
    module.add_function(wrap_pyfunction!(solve::check_route, module)?)?;
    module.add_function(wrap_pyfunction!(solve::solve, module)?)?;
    module.add_function(wrap_pyfunction!(write::format_of_ending, module)?)?;
    module.add_function(wrap_pyfunction!(write::tileset, module)?)?;
    module.add_function(wrap_pyfunction!(write::write, module)?)?;

    let add_names = |name, names: Vec<&str>| module.add(name, PyTuple::new(module.py(), names)?);
    add_names("FORMATS", Format::ALL.iter().map(|it| it.name()).collect())?;
    add_names("GENERATORS", Generator::ALL.iter().map(|it| it.name()).collect())?;
    add_names("SHAPES", Shape::ALL.iter().map(|it| it.name()).collect())?;
    add_names("SILHOUETTES", Silhouette::NAMES.to_vec())?;
    add_names("SOLVERS", Solver::ALL.iter().map(|it| it.name()).collect())?;
    module.add("MAX_ARRAY_CELLS", cost_grid::MAX_CELLS)?;
    module.add("MAX_FILE_BYTES", mazewing_files::limits::MAX_FILE_BYTES)?;
    module.add("MAX_HEURISTIC_WEIGHT", mazewing_core::limits::MAX_HEURISTIC_WEIGHT)?;
    module.add("VERSION", env!("CARGO_PKG_VERSION"))
}
