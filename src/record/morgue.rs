//! The morgue file: a finished run as plain text, for people to read and share.

use super::Score;
use crate::base::{Pos, Rect, text};
use crate::game::{Message, Tone, View};

const LAST_TURNS: usize = 20;
const MAP_RADIUS: i32 = 9;

/// One line for each of the last commands, oldest first.
pub fn last_turns(view: &View, count: usize) -> Vec<String> {
    let messages: Vec<&Message> =
        view.messages().filter(|message| message.tone != Tone::Hint).collect();
    let line = |together: &[&Message]| {
        together.iter().map(|message| message.to_string()).collect::<Vec<_>>().join(" ")
    };
    let mut lines: Vec<String> =
        messages.chunk_by(|a, b| a.command == b.command).rev().take(count).map(line).collect();
    lines.reverse();
    lines
}

/// A few lines to send to a friend, with all that is needed to play the same game.
pub fn to_share(view: &View, score: &Score) -> Vec<String> {
    let boarded: Vec<String> =
        view.ships().iter().filter(|it| it.is_boarded).map(|it| it.def.name.clone()).collect();
    let mut lines = vec![
        format!("Shipfall, seed {}{}{}", score.seed, score.variant(), score.modded()),
        format!(
            "{} {}, {}. {}",
            text::capitalized(&score.ancestry),
            score.class,
            text::counted(score.points, "point"),
            score.fate
        ),
    ];
    if !boarded.is_empty() {
        lines.push(format!("Boarded {}.", text::listed(&boarded)));
    }
    lines
}

pub fn morgue(view: &View, score: &Score) -> String {
    let practice = if view.setup().is_practice { " (practice)" } else { "" };
    let mut summary = vec![
        score.who(),
        score.fate.clone(),
        format!(
            "{} in {}. Deepest {}, kills {}.",
            text::counted(score.points, "point"),
            text::counted(score.turns, "turn"),
            score.depth,
            view.kills()
        ),
        format!(
            "Seed {}{practice}{}{}. {}",
            score.seed,
            score.variant(),
            score.modded(),
            score.date.as_deref().unwrap_or_default()
        ),
    ];
    summary.extend(view.epilogue());
    let pack = view.pack().into_iter().map(|(letter, item)| {
        format!(
            "{letter}  {} {}{}",
            item.label,
            item.mark,
            if item.worn.is_some() { " (in use)" } else { "" }
        )
    });
    let sections: [(&str, Vec<String>); 7] = [
        ("Shipfall", summary),
        ("The last turns", last_turns(view, LAST_TURNS)),
        ("Where it ended", surroundings(view)),
        (
            "Timeline",
            view.timeline()
                .iter()
                .map(|then| {
                    format!("turn {:>6}  depth {:>2}  {}", then.turn, then.depth, then.text)
                })
                .collect(),
        ),
        (
            "Character",
            view.hero_facts()
                .iter()
                .map(|fact| format!("{:<14}{}", fact.label, fact.value))
                .collect(),
        ),
        ("Pack", pack.collect()),
        (
            "Met",
            vec![view.codex().iter().map(|def| def.name.as_str()).collect::<Vec<_>>().join(", ")],
        ),
    ];
    let section = |(heading, lines): (&str, Vec<String>)| {
        lines
            .iter()
            .fold(format!("{heading}\n"), |all, line| all + format!("  {line}").trim_end() + "\n")
    };
    text::printable(&sections.map(section).join("\n"))
}

fn surroundings(view: &View) -> Vec<String> {
    let area = Rect::around(view.position(), MAP_RADIUS);
    let creatures = view.creatures();
    let glyph = |pos: Pos| {
        if pos == view.position() {
            '@'
        } else if let Some(creature) = creatures.iter().find(|creature| creature.at == pos) {
            creature.def.glyph.0
        } else if let Some(item) = view.pile(pos).last() {
            item.glyph
        } else {
            view.terrain(pos).map_or(' ', |terrain| terrain.glyphs[0].0)
        }
    };
    let row = |y| {
        (area.left - MAP_RADIUS..=area.right() + MAP_RADIUS)
            .map(|x| glyph(Pos::new(x, y)))
            .collect()
    };
    (area.top..=area.bottom()).map(row).filter(|row: &String| !row.trim().is_empty()).collect()
}
