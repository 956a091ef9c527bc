//! Times Mazewing's engine beside other crates, and against its own targets. It prints Markdown
//! tables.

mod bots;
mod clock;
mod memory;
mod peers;
mod puzzles;
mod queries;
mod scaling;
mod terrain;

use anyhow::{Result, bail};

const USAGE: &str = "usage: mazewing-bench [SECTION...] [FILE.map...]
Sections: peers, queries, terrain, steps, puzzles, bots, growth, shapes, memory, billion.
With none named, all of them run.
`queries` needs MovingAI maps, each with its scenarios beside it in FILE.map.scen.";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, job, name] = &arguments[..]
        && flag == memory::CHILD_FLAG
    {
        return memory::run_child(job, name);
    }
    let (maps, named): (Vec<&str>, Vec<&str>) =
        arguments.iter().map(String::as_str).partition(|argument| argument.ends_with(".map"));
    let sections: [(&str, &dyn Fn() -> Result<()>); 10] = [
        ("peers", &peers::report),
        ("queries", &|| queries::report(&maps)),
        ("terrain", &terrain::report),
        ("steps", &scaling::report_steps),
        ("puzzles", &puzzles::report),
        ("bots", &bots::report),
        ("growth", &scaling::report_growth),
        ("shapes", &scaling::report_shapes),
        ("memory", &memory::report),
        ("billion", &memory::report_billion),
    ];
    if let Some(unknown) =
        named.iter().find(|name| sections.iter().all(|section| section.0 != **name))
    {
        bail!("there is no section \"{unknown}\"\n{USAGE}");
    }
    for (name, report) in
        sections.into_iter().filter(|section| named.is_empty() || named.contains(&section.0))
    {
        println!("\n## {name}\n");
        report()?;
    }
    Ok(())
}

/// Prints the head of a table.
fn head(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
