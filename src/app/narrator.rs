//! Chooses what a screen reader is told after each key: the news, and whatever else has changed.

use crate::game::View;
use crate::ui::ascii_glyph;

#[derive(Default)]
pub struct Narrator {
    /// The lines that last described the map, and whatever lay over it.
    map: Vec<String>,
    cover: Vec<String>,
    /// The last command whose messages have been told, and how many it had.
    told: Option<(u32, usize)>,
}

impl Narrator {
    /// For any screen but the map.
    pub fn narrate_cover(&mut self, view: Option<&View>, description: Vec<String>) -> Vec<String> {
        let news = match view {
            Some(view) => self.news(view),
            None => {
                (self.told, self.map) = (None, Vec::new());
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
        view: &View,
        urgent: Option<String>,
        description: Vec<String>,
    ) -> Vec<String> {
        let mut lines =
            [self.news(view), Vec::from_iter(urgent), changes(&mut self.map, description)].concat();
        let has_closed = !std::mem::take(&mut self.cover).is_empty();
        lines.extend((has_closed && lines.is_empty()).then(|| "Back on the map.".into()));
        in_words(lines)
    }

    fn news(&mut self, view: &View) -> Vec<String> {
        let (command, count) = self.told.unwrap_or((view.command(), 0));
        self.told = Some((
            view.command(),
            view.messages().filter(|message| view.is_fresh(message)).count(),
        ));
        let mut repeats = 0..count;
        let untold = view.messages().filter(|message| {
            message.command > command || (message.command == command && repeats.next().is_none())
        });
        untold.map(ToString::to_string).collect()
    }
}

fn changes(before: &mut Vec<String>, now: Vec<String>) -> Vec<String> {
    let new = now.iter().filter(|line| !before.contains(line)).cloned().collect();
    *before = now;
    new
}

/// With no symbol that a screen reader might stumble on. Letters of any script are left as they are.
fn in_words(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let plain = |c: char| {
        Some(ascii_glyph(c)).filter(|&plain| plain != '?' && !c.is_alphabetic()).unwrap_or(c)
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
