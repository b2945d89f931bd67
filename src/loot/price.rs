//! What a shop asks.

use super::Item;
use crate::content::{Beatitude, Content};

impl Item {
    /// The price of one unit. `price_percent` is a percentage of the usual price.
    pub fn price(&self, content: &Content, price_percent: i32) -> u64 {
        let def = &content.items[&self.id];
        let prices = &content.rules().loot.prices;
        let rolled = self.affixes.iter().filter(|affix| !affix.is_predefined);
        let value: i64 =
            rolled.map(|affix| i64::from(content.affixes[&affix.id].value)).sum::<i64>()
                + i64::from(def.value(content));
        // The value of a kind whose quality is fixed already allows for that quality.
        let for_quality = match prices.quality.get(&self.quality) {
            Some(markup) if def.quality.is_none() => markup.get(),
            _ => 100,
        };
        let for_beatitude = match self.beatitude {
            Beatitude::Blessed => prices.blessed.get(),
            Beatitude::Plain => 100,
            Beatitude::Cursed => prices.cursed.get(),
        };
        let price = [for_quality, for_beatitude, price_percent]
            .into_iter()
            .fold(value, |price, percent| price * i64::from(percent) / 100);
        price.max(1).unsigned_abs()
    }
}
