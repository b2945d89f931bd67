//! What a shop asks.

use super::Item;
use crate::content::{Beatitude, Content};

impl Item {
    /// Of one unit. `haggling` is a percentage of the usual price.
    pub fn price(&self, content: &Content, haggling: i32) -> u64 {
        let (def, prices) = (&content.items[&self.id], &content.rules().loot.prices);
        let rolled = self.affixes.iter().filter(|affix| !affix.is_predefined);
        let value: i64 =
            rolled.map(|affix| i64::from(content.affixes[&affix.id].value)).sum::<i64>()
                + i64::from(def.value(content));
        let for_quality = prices
            .quality
            .get(&self.quality)
            .filter(|_| def.quality.is_none())
            .map_or(100, |markup| markup.get());
        let for_beatitude = match self.beatitude {
            Beatitude::Blessed => prices.blessed.get(),
            Beatitude::Plain => 100,
            Beatitude::Cursed => prices.cursed.get(),
        };
        let price = [for_quality, for_beatitude, haggling]
            .into_iter()
            .fold(value, |price, percent| price * i64::from(percent) / 100);
        price.max(1).unsigned_abs()
    }
}
