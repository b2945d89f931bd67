//! Finished runs, one JSON object to a line. Lines are only ever added, so two games can end at once.

use serde::{Deserialize, Serialize};

use crate::base::{Seed, text};
use crate::game::{Outcome, View};

/// A win in fewer turns than this earns a point for every four that it saved.
const PAR_TURNS: u32 = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub name: String,
    /// This and the ancestry are names, so that a score can be shown without its mods.
    pub class: String,
    pub ancestry: String,
    pub level: i32,
    pub seed: Seed,
    pub outcome: Outcome,
    /// The greatest depth that was reached.
    pub depth: i32,
    pub turns: u32,
    pub fate: String,
    pub date: Option<String>,
    /// The names of the mods that it was played with.
    #[serde(default)]
    pub mods: Vec<String>,
    /// Short runs are ranked apart from full ones.
    #[serde(default)]
    pub short: bool,
    /// The names of the omens that it was played under.
    #[serde(default)]
    pub omens: Vec<String>,
    /// The run's identity, which names its recording and morgue file, and by which it is never counted twice.
    pub run: Option<String>,
}

impl Score {
    pub fn of(view: &View) -> Self {
        let hero = view.hero();
        let is_won = view.outcome() == Outcome::Won;
        let earned = [
            200 * view.deepest().unsigned_abs(),
            25 * view.kinds_met() as u32,
            2_000 * u32::from(view.has_taken_beacon()),
            if is_won { 5_000 + PAR_TURNS.saturating_sub(view.turn()) / 4 } else { 0 },
            view.ending().map_or(0, |ending| ending.points.get().unsigned_abs()),
            300 * view.ships().iter().filter(|ship| ship.is_heard).count() as u32,
        ];
        let bonus: u32 = view.omens().iter().map(|omen| omen.bonus.get().unsigned_abs()).sum();
        Self {
            points: earned.iter().sum::<u32>().saturating_mul(100 + bonus) / 100,
            name: view.setup().name.to_string(),
            class: hero.class.name.clone(),
            ancestry: hero.ancestry.name.clone(),
            level: hero.level,
            seed: view.setup().seed.clone(),
            outcome: view.outcome(),
            depth: view.deepest(),
            turns: view.turn(),
            fate: match view.outcome() {
                Outcome::Playing => format!("Still going, on depth {}.", view.depth()),
                Outcome::Died => view.epitaph(),
                Outcome::Won => match view.ending() {
                    Some(ending) => ending.fate.clone(),
                    None => format!("Escaped with the {}.", view.beacon_name()),
                },
            },
            date: None,
            mods: view.mods(),
            short: view.setup().is_short,
            omens: view.omens().iter().map(|omen| omen.name.clone()).collect(),
            run: None,
        }
    }

    /// It starts a line of its own, even after one that was cut short.
    pub fn encode(&self) -> String {
        format!("\n{}", super::json(self))
    }

    /// The scores file as text. To one that an editor had saved as UTF-16, 0.1.0 went on adding
    /// lines in UTF-8, so the part before the first such line is decoded by itself.
    pub fn text_of(bytes: &[u8]) -> String {
        const ADDED: &[u8] = b"\n{\"points\"";
        let first_added = bytes.windows(ADDED.len()).position(|window| window == ADDED);
        let (edited, added) = bytes.split_at(first_added.unwrap_or(bytes.len()));
        text::decode_lossy(edited) + &text::decode_lossy(added)
    }

    /// Returns the scores, best first, and the numbers of the lines that could not be read.
    pub fn decode_all(bytes: &[u8]) -> (Vec<Self>, Vec<usize>) {
        let mut scores: Vec<Self> = Vec::new();
        let mut damaged = Vec::new();
        for (number, line) in
            (1..).zip(Self::text_of(bytes).lines()).filter(|(_, line)| !line.trim().is_empty())
        {
            match serde_json::from_str(line) {
                Ok(score) => scores.push(score),
                Err(_) => damaged.push(number),
            }
        }
        scores.sort_by_key(|score| std::cmp::Reverse(score.points));
        (scores, damaged)
    }

    /// ` (modded: a, b)`, or nothing.
    pub fn modded(&self) -> String {
        if self.mods.is_empty() {
            String::new()
        } else {
            format!(" (modded: {})", self.mods.join(", "))
        }
    }

    /// ` (short run; omens: a, b)`, or nothing.
    pub fn variant(&self) -> String {
        let mut parts = Vec::new();
        if self.short {
            parts.push("short run".to_owned());
        }
        if !self.omens.is_empty() {
            parts.push(format!("omens: {}", self.omens.join(", ")));
        }
        if parts.is_empty() { String::new() } else { format!(" ({})", parts.join("; ")) }
    }

    pub fn who(&self) -> String {
        format!("{}, a level {} {} {}", self.name, self.level, self.ancestry, self.class)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_was_cut_inside_a_letter_costs_only_itself() {
        let game = crate::game::tests::scene::scene("### #@# ###");
        let score = Score::of(&game.view());
        let file = [b"{\"name\":\"Zo\xc3", score.encode().as_bytes()].concat();
        assert_eq!(Score::decode_all(&file), (vec![score], vec![1]));
    }
}
