//! Which items are picked up without asking.

use crate::game::ItemView;

/// Supplies, unless a rule says otherwise. A rule is some words from an item's name or its heading
/// in the pack, with `-` in front to leave it. The last that matches holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pickup {
    pub rules: Vec<String>,
}

impl Pickup {
    /// Never a prize, nor what the player dropped, nor anything whose taking has consequences.
    pub fn wants(&self, item: &ItemView) -> bool {
        let is_decision = item.is_prize || item.is_discarded || item.is_fateful();
        let verdict = |rule: &String| {
            let (words, about) = (
                rule.trim_start_matches(['+', '-']).trim().to_lowercase(),
                [&item.label, item.heading],
            );
            about
                .iter()
                .any(|text| text.to_lowercase().contains(&words))
                .then(|| !rule.starts_with('-'))
        };
        !is_decision && self.rules.iter().rev().find_map(verdict).unwrap_or(item.is_supply)
    }
}
