//! The quality roll, in Diablo II's scheme. All in integers, with division truncating toward zero.

use super::Context;
use crate::base::Stream;
use crate::content::{Content, ItemDef, Quality, QualityRow};

/// A row wins this many times in its number.
pub const SCALE: i64 = 128;

pub fn roll(content: &Content, def: &ItemDef, context: &Context, stream: &mut Stream) -> Quality {
    let (rows, fallback) = ladder(content, def, context);
    for (quality, number) in rows {
        if stream.below(number) < SCALE {
            return quality;
        }
    }
    fallback
}

/// The rows to try, each with its number, and the quality if none of them wins. Rolls and exact
/// odds both come from this.
pub fn ladder<'a>(
    content: &'a Content,
    def: &'a ItemDef,
    context: &'a Context,
) -> (impl Iterator<Item = (Quality, i64)> + 'a, Quality) {
    let rows = def.ratio(content).map_or(&[][..], |ratio| &ratio.rows);
    let mut allowed = rows.iter().filter(|row| !context.forbidden.contains(row.quality));
    let fallback = def.quality.or(allowed.next_back().map(|last| last.quality)).unwrap_or_default();
    (allowed.map(|row| (row.quality, number(row, def.quality_level.get(), context))), fallback)
}

pub fn number(row: &QualityRow, quality_level: i32, context: &Context) -> i64 {
    let find = i64::from(context.magic_find);
    let factor = i64::from(row.factor);
    let find = if factor == 0 { find } else { find * factor / (find + factor) };
    let eased = (context.item_level.get() - quality_level) / row.divisor.get();
    let rarity = i64::from(row.base.get() - eased) * SCALE;
    let rarity = (rarity * 100 / (100 + find)).max(row.floor.into());
    let bonus = context.bonuses.get(&row.quality).map_or(0, |&bonus| i64::from(bonus));
    (rarity - rarity * bonus / 1_024).max(SCALE)
}
