//! Prints results as lines of JSON, or as a table.

use serde_json::Value;
use std::io::{self, Write};

pub fn one_line(text: &str) -> String {
    text.split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// `columns` are the fields that the table shows. JSON has them all.
pub fn print(rows: &[Value], columns: &[&str], json: bool) -> io::Result<()> {
    let lines: Vec<String> =
        if json { rows.iter().map(Value::to_string).collect() } else { table(rows, columns) };
    let mut out = io::stdout().lock();
    match lines.iter().try_for_each(|line| writeln!(out, "{line}")) {
        // A reader such as `head` has had all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn table(rows: &[Value], columns: &[&str]) -> Vec<String> {
    let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), one_line);
    let mut cells = vec![columns.iter().map(|name| name.to_uppercase()).collect::<Vec<_>>()];
    cells.extend(rows.iter().map(|row| columns.iter().map(|&name| cell(&row[name])).collect()));
    let width =
        |column: usize| cells.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..columns.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  "));
        padded.collect::<String>().trim_end().to_owned()
    };
    cells.iter().map(line).collect()
}
