//! Which items are picked up without asking.

use crate::game::ItemView;

/// Supplies, unless a rule says otherwise. A rule is some words from an item's name or its heading
/// in the pack, with `-` in front to leave it. The last that matches holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pickup {
    pub rules: Vec<String>,
}

impl Pickup {
    /// A rule with no words matches every item, so this leaves them all.
    pub fn nothing() -> Self {
        Self { rules: vec!["-".into()] }
    }

    /// Never a prize, nor what the player dropped, nor anything whose taking has consequences.
    pub fn wants(&self, item: &ItemView) -> bool {
        let is_decision = item.is_prize || item.is_discarded || item.is_fateful();
        if is_decision {
            return false;
        }
        let (label, heading) = (item.label.to_lowercase(), item.heading.to_lowercase());
        for rule in self.rules.iter().rev() {
            let words = rule.trim_start_matches(['+', '-']).trim().to_lowercase();
            if label.contains(&words) || heading.contains(&words) {
                return !rule.starts_with('-');
            }
        }
        item.is_supply
    }
}
