//! The logbook's page.

use std::collections::BTreeSet;

use crate::base::text;
use crate::content::Content;
use crate::record::Logbook;
use crate::ui::theme;
use crate::ui::widgets::{Line, Page, Row};

/// An entry of the raws, with what is said of it and whether it has been met.
struct Listed {
    is_met: bool,
    name: String,
    words: String,
}

pub fn page(content: &Content, logbook: &Logbook) -> Page {
    let mut wrecks: Vec<_> = content.wrecks.iter().collect();
    wrecks.sort_by_key(|wreck| content.hold_of(wreck).map(|hold| hold.depth));
    let ships = wrecks.into_iter().map(|wreck| {
        let is_met = logbook.wrecks.contains(wreck.id.as_str());
        let (name, words) = if logbook.boxes.contains(wreck.id.as_str()) {
            (wreck.name.clone(), format!("\"{}\"", wreck.black_box.words))
        } else if is_met {
            (wreck.name.clone(), "Its black box is still aboard.".into())
        } else {
            (format!("a ship in {}", content.regions[&wreck.region].name), String::new())
        };
        Listed { is_met, name, words }
    });
    let endings = content.endings.iter().map(|ending| {
        let is_met = logbook.endings.contains(ending.id.as_str());
        let words = if is_met { &ending.words } else { &ending.clue };
        Listed { is_met, name: ending.name.clone(), words: words.clone() }
    });
    let feats = content.feats.iter().map(|feat| Listed {
        is_met: logbook.feats.contains(feat.id.as_str()),
        name: feat.name.clone(),
        words: feat.description.clone(),
    });
    let creatures = content.creatures.iter().map(|def| (def.id.as_str(), def.name.as_str()));
    let items = content.items.iter().map(|def| (def.id.as_str(), def.name.as_str()));
    let sections = [
        in_full("Ships", ships.collect()),
        in_full("Endings", endings.collect()),
        in_full("Feats", feats.collect()),
        by_name("Creatures", creatures.collect(), &logbook.creatures),
        by_name("Items", items.collect(), &logbook.items),
    ];
    Page::titled("Logbook", 80, sections.into_iter().flatten().skip(1).collect())
}

fn heading(title: &str, met: usize, all: usize) -> Vec<Row> {
    vec![Row::Blank, Row::Heading(format!("{title}: {met} of {all}"))]
}

fn in_full(title: &str, entries: Vec<Listed>) -> Vec<Row> {
    let mut rows = heading(title, entries.iter().filter(|it| it.is_met).count(), entries.len());
    for Listed { is_met, name, words } in entries {
        let (mark, spoken, colour) = if is_met {
            ("+  ", "Met: ", theme::BRIGHT)
        } else {
            ("-  ", "Not yet: ", theme::TEXT)
        };
        rows.push(Row::Text(
            Line::default().symbol(mark, spoken, theme::KEY).and(text::capitalized(&name), colour),
        ));
        if !words.is_empty() {
            rows.push(Row::Aside(words));
        }
    }
    rows
}

/// `entries` are ids with their names.
fn by_name(title: &str, entries: Vec<(&str, &str)>, met: &BTreeSet<String>) -> Vec<Row> {
    let mut names: Vec<&str> =
        entries.iter().filter(|(id, _)| met.contains(*id)).map(|(_, name)| *name).collect();
    names.sort_unstable();
    let mut rows = heading(title, names.len(), entries.len());
    if !names.is_empty() {
        rows.push(Row::Aside(names.join(", ")));
    }
    rows
}
