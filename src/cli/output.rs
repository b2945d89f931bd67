//! Everything that commands print goes through here, so that no outside text acts on a terminal.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::base::text;

pub fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", text::printable(line))
}

pub fn complain(line: &str) {
    _ = writeln!(io::stderr(), "{}", text::printable(line));
}

pub fn json(value: &impl Serialize) -> io::Result<()> {
    say(&serde_json::to_string(value)?)
}

pub fn json_lines(values: &[impl Serialize]) -> io::Result<()> {
    for value in values {
        json(value)?;
    }
    Ok(())
}

/// Aligned columns. One that holds only numbers is aligned to the right.
pub fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows: Vec<[String; N]> = std::iter::once(headings.map(String::from)).chain(rows).collect();
    let is_number = |cell: &str| cell.trim_end_matches('%').parse::<f64>().is_ok();
    let columns: [(usize, bool); N] = std::array::from_fn(|column| {
        let width = rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        (width, rows[1..].iter().all(|row| is_number(&row[column])))
    });
    let align = |(cell, &(width, is_numeric)): (&String, &(usize, bool))| {
        let gap = " ".repeat(width - cell.width());
        if is_numeric { gap + cell } else { format!("{cell}{gap}") }
    };
    for row in &rows {
        let cells: Vec<String> = row.iter().zip(&columns).map(align).collect();
        say(cells.join("  ").trim_end())?;
    }
    Ok(())
}
