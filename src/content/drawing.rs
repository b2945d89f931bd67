//! Reads a template's `file`, text or REXPaint, into its rows.

use serde_json::Value;

use super::{Picture, Source, TemplateDef};
use crate::base::{Pos, text};

/// Whether any template in this JSON may name a file, and so needs `inline` before it is read.
pub fn may_name_file(json: &str) -> bool {
    json.contains("\"file\"")
}

/// Gives a template the rows of the file that it names. One that names no file is left as it is.
pub fn inline(entry: &mut Value, source: &Source) -> Result<(), String> {
    let field =
        |wanted: &str| entry.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted));
    let Some((_, Value::String(name))) = field("file") else { return Ok(()) };
    if field("rows").is_some() {
        return Err("a template has `rows` or a `file`, not both".into());
    }
    let rows = read(name, source).map_err(|cause| format!("{name}: {cause}"))?;
    entry["rows"] = rows.into();
    Ok(())
}

fn read(name: &str, source: &Source) -> Result<Vec<String>, String> {
    let bytes = source.attachment(name).map_err(|error| error.to_string())?;
    if !name.to_lowercase().ends_with(".xp") {
        let text = text::decode(&bytes)?;
        if text.contains('\t') {
            return Err("it holds a tab, which has no fixed width; use spaces".into());
        }
        // Many editors trim the spaces at the end of a line, which here are void.
        let rows = text.trim_matches(['\r', '\n']).lines();
        let width = rows.clone().map(|row| row.chars().count()).max().unwrap_or(0);
        let width = width.min(TemplateDef::LONGEST_SIDE as usize + 1);
        let rows = rows.take(TemplateDef::LONGEST_SIDE as usize + 1);
        return Ok(rows.map(|row| format!("{row:width$}")).collect());
    }
    let cells = Picture::read(&bytes)?.flattened();
    let glyph = |x, y| cells[Pos::new(x, y)].map_or(' ', |cell| cell.glyph);
    Ok((0..cells.size().height)
        .map(|y| (0..cells.size().width).map(|x| glyph(x, y)).collect())
        .collect())
}
