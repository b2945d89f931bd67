//! Chooses what a screen reader is told after each key: the news, and whatever else has changed.

use crate::ui::{Messages, ascii_glyph};

#[derive(Default)]
pub struct Narrator {
    /// The lines that last described the map, and whatever lay over it.
    map: Vec<String>,
    cover: Vec<String>,
    /// The last command whose messages have been told, and how many it had.
    told: Option<(u32, usize)>,
}

impl Narrator {
    /// Narrates any screen but the map.
    pub fn narrate_cover(
        &mut self,
        log: Option<&Messages>,
        description: Vec<String>,
    ) -> Vec<String> {
        let news = match log {
            Some(log) => self.news(log),
            None => {
                self.told = None;
                self.map.clear();
                Vec::new()
            }
        };
        // A key that does nothing is answered with the keys that would do something.
        let last = description.last().cloned();
        let lines = [news, changes(&mut self.cover, description)].concat();
        in_words(if lines.is_empty() { last.into_iter().collect() } else { lines })
    }

    pub fn narrate_map(
        &mut self,
        log: &Messages,
        urgent: Option<String>,
        description: Vec<String>,
    ) -> Vec<String> {
        let mut lines =
            [self.news(log), Vec::from_iter(urgent), changes(&mut self.map, description)].concat();
        let has_closed = !std::mem::take(&mut self.cover).is_empty();
        if has_closed && lines.is_empty() {
            lines.push("Back on the map.".into());
        }
        in_words(lines)
    }

    fn news(&mut self, log: &Messages) -> Vec<String> {
        let (command, count) = self.told.unwrap_or((log.command, 0));
        self.told = Some((
            log.command,
            log.all.iter().filter(|message| message.command == log.command).count(),
        ));
        let mut already_told = count;
        let mut news = Vec::new();
        for message in log.all.iter().filter(|message| message.command >= command) {
            if message.command == command && already_told > 0 {
                already_told -= 1;
            } else {
                news.push(message.to_string());
            }
        }
        news
    }
}

fn changes(before: &mut Vec<String>, now: Vec<String>) -> Vec<String> {
    let new = now.iter().filter(|line| !before.contains(line)).cloned().collect();
    *before = now;
    new
}

/// Replaces the symbols that a screen reader might stumble on. Letters of any script are left as they are.
fn in_words(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let plain = |c: char| {
        let stand_in = ascii_glyph(c);
        if stand_in == '?' || c.is_alphabetic() { c } else { stand_in }
    };
    let reword = |line: String| {
        line.replace("× marks", "marked cells")
            .replace('×', "times ")
            .replace('→', "to")
            .chars()
            .map(plain)
            .collect()
    };
    lines.into_iter().filter(|line| !line.is_empty()).map(reword).collect()
}
