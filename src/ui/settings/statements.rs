//! Takes apart a settings file that is not valid TOML, so that one slip does not cost the other lines.

use toml_edit::{DocumentMut, Value};

/// A list or a text may run over this many lines.
const LONGEST: usize = 50;

/// A `name = value` or a `[heading]`, with the number of its first line.
pub struct Statement {
    pub line: usize,
    /// As valid TOML, unless what was meant cannot be told.
    pub text: Option<String>,
    pub mistake: Option<String>,
}

pub fn split(written: &str) -> impl Iterator<Item = Statement> {
    let lines: Vec<&str> = written.lines().collect();
    let mut next = 0;
    std::iter::from_fn(move || {
        next += lines[next..].iter().take_while(|line| is_blank(line)).count();
        let rest = &lines[next..];
        let line = next + 1;
        let first = *rest.first()?;
        let Err(error) = first.parse::<DocumentMut>() else {
            next += 1;
            return Some(Statement { line, text: Some(first.into()), mistake: None });
        };
        let mut longer =
            (2..=rest.len().min(LONGEST)).map(|count| (count, rest[..count].join("\n")));
        if let Some((count, text)) = longer.find(|(_, text)| text.parse::<DocumentMut>().is_ok()) {
            next += count;
            return Some(Statement { line, text: Some(text), mistake: None });
        }
        next += 1;
        let text = mended(first);
        let mistake = match &text {
            Some(text) => format!("this is not valid TOML; write it as {text}"),
            None => error.message().replace('\n', ", "),
        };
        Some(Statement { line, text, mistake: Some(mistake) })
    })
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

/// What was plainly meant by a word that lacks its quotes, or a heading that lacks a bracket.
fn mended(line: &str) -> Option<String> {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-+% ".contains(c))
    };
    let line = line.split(" #").next()?.trim();
    let text = if let Some((name, value)) = line.split_once(['=', ':']) {
        let name = name.trim().replace(' ', "_");
        let value = value.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']);
        if !is_word(&name) || !is_word(value) {
            return None;
        }
        format!("{name} = {}", Value::from(value))
    } else {
        let name = line.trim_matches(['[', ']', ' ']);
        if name == line || !is_word(name) {
            return None;
        }
        format!("[{name}]")
    };
    text.parse::<DocumentMut>().is_ok().then_some(text)
}
