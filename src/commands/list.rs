//! `mazewing list`.

use std::io::{self, Write};

use anyhow::Result;
use mazewing_core::{Ends, Generator, Guarantee, Rule, Shape, Solver};
use mazewing_files::Format;
use mazewing_game::silhouette::Silhouette;

use crate::{Status, output};

fn section(
    out: &mut dyn Write,
    heading: &str,
    lines: impl Iterator<Item = (&'static str, &'static str, String)>,
) -> io::Result<()> {
    writeln!(out, "{heading}")?;
    for (name, about, note) in lines {
        writeln!(out, "  {name:<16}{note:<13}{about}")?;
    }
    Ok(())
}

pub fn run() -> Result<Status> {
    let ground =
        |generator: Generator| match (generator.supports_any_grid(), generator.makes_blocks()) {
            (true, _) => "any grid",
            (_, true) => "blocks",
            _ => "squares",
        };
    let promise = |solver: Solver| match solver.guarantee() {
        Guarantee::Shortest => "shortest",
        Guarantee::SomeRoute => "some route",
        _ => "may give up",
    };
    let ending =
        |format: Format| format.extension().map(|ending| format!(".{ending}")).unwrap_or_default();
    output::print(|out| {
        section(
            out,
            "Generators (generate --algorithm)",
            Generator::ALL.iter().map(|&it| (it.name(), it.about(), ground(it).into())),
        )?;
        section(
            out,
            "\nSolvers (solve --algorithm)",
            Solver::ALL.iter().map(|&it| (it.name(), it.about(), promise(it).into())),
        )?;
        section(
            out,
            "\nShapes (--shape)",
            Shape::ALL.iter().map(|it| (it.name(), it.about(), String::new())),
        )?;
        writeln!(out, "\nSilhouettes (--mask)")?;
        Silhouette::ALL
            .iter()
            .try_for_each(|silhouette| writeln!(out, "  {}", silhouette.name()))?;
        section(
            out,
            "\nEnds (--ends)",
            Ends::ALL.iter().map(|it| (it.name(), it.about(), String::new())),
        )?;
        section(
            out,
            "\nRules for growing-tree (--rule)",
            Rule::ALL.iter().map(|it| (it.name(), it.about(), String::new())),
        )?;
        section(
            out,
            "\nFormats (--format)",
            Format::ALL.iter().map(|&it| (it.name(), it.about(), ending(it))),
        )?;
        Ok(Status::Done)
    })
}
