//! Rows of results, as aligned text, CSV or JSON.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use crate::output::Output;
use crate::report;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct TableArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write to this file: CSV or JSON if it ends so, and else text
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableFormat {
    Text,
    Csv,
    Json,
}

impl TableArgs {
    pub fn format(&self) -> TableFormat {
        let ending = self.output.as_ref().and_then(|path| path.extension());
        let ends_in = |wanted| ending.is_some_and(|ending| ending.eq_ignore_ascii_case(wanted));
        match (self.json, self.csv) {
            (true, _) => TableFormat::Json,
            (_, true) => TableFormat::Csv,
            _ if ends_in("json") => TableFormat::Json,
            _ if ends_in("csv") => TableFormat::Csv,
            _ => TableFormat::Text,
        }
    }

    /// Refuses at once a file that cannot be written, or that is one of the `inputs`.
    pub fn output(&self, inputs: &[PathBuf]) -> Result<Output> {
        let output = Output::to(self.output.as_deref())?;
        output.refuse_endings(&["xlsx", "xls", "ods", "pdf"], "a table is .txt, .csv or .json")?;
        if let Some(input) = inputs.iter().find(|input| output.would_replace(input)) {
            anyhow::bail!("{}: the table would replace it; give -o another name", input.display());
        }
        Ok(output)
    }
}

pub struct Table {
    /// What JSON calls the list of rows.
    name: &'static str,
    columns: &'static [&'static str],
    rows: Vec<Vec<Value>>,
}

impl Table {
    pub fn new(name: &'static str, columns: &'static [&'static str]) -> Self {
        Self { name, columns, rows: Vec::new() }
    }

    pub fn push(&mut self, row: Vec<Value>) {
        self.rows.push(row);
    }

    /// Each row as a JSON object.
    pub fn objects(&self) -> Vec<Map<String, Value>> {
        let names = || self.columns.iter().map(|&name| name.to_owned());
        self.rows.iter().map(|row| names().zip(row.iter().cloned()).collect()).collect()
    }

    pub fn write(&self, format: TableFormat, out: &mut dyn Write) -> io::Result<()> {
        match format {
            TableFormat::Text => self.write_text(out),
            TableFormat::Csv => self.write_csv(out),
            TableFormat::Json => {
                writeln!(
                    out,
                    "{}",
                    json!({ self.name: self.objects(), "warnings": report::warnings() })
                )
            }
        }
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.columns.join(","))?;
        for row in &self.rows {
            writeln!(out, "{}", row.iter().map(csv_field).collect::<Vec<_>>().join(","))?;
        }
        Ok(())
    }

    /// Numbers are aligned on the right, and a column with nothing in it is left out.
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut lines = vec![String::new(); self.rows.len() + 1];
        for (column, name) in self.columns.iter().enumerate() {
            let values = || self.rows.iter().map(|row| &row[column]);
            if values().all(Value::is_null) {
                continue;
            }
            let decimals = values().filter_map(Value::as_f64).map(decimals_needed).max();
            let fields = values().map(|value| text_field(value, decimals.unwrap_or(0)));
            let fields: Vec<String> = [name.replace('_', " ")].into_iter().chain(fields).collect();
            let width = fields.iter().map(|field| field.width()).max().unwrap_or(0);
            for (line, field) in lines.iter_mut().zip(fields) {
                let padding = " ".repeat(width - field.width());
                let parts = if decimals.is_some() { [padding, field] } else { [field, padding] };
                *line += &(parts.concat() + "  ");
            }
        }
        lines.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }
}

fn decimals_needed(number: f64) -> usize {
    format!("{number:.3}")
        .trim_end_matches('0')
        .split_once('.')
        .map_or(0, |(_, digits)| digits.len())
}

fn text_field(value: &Value, decimals: usize) -> String {
    match value {
        Value::Null => "-".into(),
        Value::Bool(true) => "yes".into(),
        Value::Bool(false) => "no".into(),
        Value::String(text) => report::printable(text).replace('\n', "\\n"),
        number => format!("{:.decimals$}", number.as_f64().unwrap_or_default()),
    }
}

fn csv_field(value: &Value) -> String {
    let Value::String(text) = value else {
        return if value.is_null() { String::new() } else { value.to_string() };
    };
    // A spreadsheet would run a name that begins like a formula.
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text = format!("{guard}{}", report::printable(text));
    if text.contains([',', '"', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
