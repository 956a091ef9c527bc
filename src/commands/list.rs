//! `mazewing list`.

use std::io::{self, Write};

use anyhow::Result;
use mazewing_core::{Ends, Generator, Guarantee, Heuristic, Rule, Shape, Solver};
use mazewing_files::Format;
use mazewing_files::print::{Language, Silhouette, Story, Twist};

use crate::{Status, output};

pub fn run() -> Result<Status> {
    output::print(|out| Ok(write_lists(out)?))?;
    Ok(Status::Done)
}

fn write_lists(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Generators (generate --algorithm)")?;
    for &generator in Generator::ALL {
        write_choice(out, generator.name(), grids(generator), generator.about())?;
    }
    writeln!(out, "\nSolvers (solve --algorithm)")?;
    for &solver in Solver::ALL {
        write_choice(out, solver.name(), promise(solver), solver.about())?;
    }
    writeln!(out, "\nHeuristics (--heuristic)")?;
    for heuristic in Heuristic::ALL {
        write_choice(out, heuristic.name(), "", heuristic.about())?;
    }
    writeln!(out, "\nShapes (--shape)")?;
    for shape in Shape::ALL {
        write_choice(out, shape.name(), "", shape.about())?;
    }
    writeln!(out, "\nSilhouettes (--mask, --silhouette, book --masks)")?;
    let mut silhouettes = Silhouette::NAMES.to_vec();
    silhouettes.sort_unstable();
    for name in silhouettes {
        writeln!(out, "  {name}")?;
    }
    writeln!(out, "\nStories (--story, book --stories)")?;
    for name in Story::NAMES {
        let line = Story::named(name).ok().and_then(|story| story.line_in(Language::English));
        write_choice(out, name, "", &line.unwrap_or_default())?;
    }
    writeln!(out, "\nPages to mix (book --mix)")?;
    for twist in Twist::ALL {
        write_choice(out, twist.name(), "", twist.about())?;
    }
    writeln!(out, "\nEnds (--ends)")?;
    for ends in Ends::ALL {
        write_choice(out, ends.name(), "", ends.about())?;
    }
    writeln!(out, "\nRules for growing-tree (--rule)")?;
    for rule in Rule::ALL {
        write_choice(out, rule.name(), "", rule.about())?;
    }
    writeln!(out, "\nFormats (--format)")?;
    for format in Format::ALL {
        let ending = format.extension().map(|ending| format!(".{ending}")).unwrap_or_default();
        write_choice(out, format.name(), &ending, format.about())?;
    }
    Ok(())
}

fn write_choice(out: &mut dyn Write, name: &str, note: &str, about: &str) -> io::Result<()> {
    writeln!(out, "  {name:<16}{note:<13}{about}")
}

fn grids(generator: Generator) -> &'static str {
    match (generator.supports_any_grid(), generator.makes_blocks()) {
        (true, _) => "any grid",
        (_, true) => "blocks",
        _ => "squares",
    }
}

fn promise(solver: Solver) -> &'static str {
    match solver.guarantee() {
        Guarantee::Shortest if solver.minds_terrain() => "cheapest",
        Guarantee::Shortest => "shortest",
        Guarantee::SomeRoute => "some route",
        _ => "may give up",
    }
}
