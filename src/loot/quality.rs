//! The quality roll, in Diablo II's scheme. All in integers, with division truncating toward zero.

use super::Context;
use crate::base::Stream;
use crate::content::{Content, ItemDef, Quality, QualityRow};

const SCALE: i64 = 128;

pub fn roll(content: &Content, def: &ItemDef, context: &Context, stream: &mut Stream) -> Quality {
    let rows =
        def.quality_ratio.as_ref().and_then(|id| content.quality_ratios[id].rows.split_last());
    match (def.quality, rows) {
        (Some(own), _) => own,
        (None, None) => Quality::Common,
        (None, Some((last, others))) => {
            let wins = |row: &&QualityRow| {
                let against = odds(row, def.quality_level.get(), context).min(i32::MAX.into());
                i64::from(stream.between(1, against as i32)) <= SCALE
            };
            others.iter().find(wins).unwrap_or(last).quality
        }
    }
}

/// The row wins 128 times in this many.
fn odds(row: &QualityRow, quality_level: i32, context: &Context) -> i64 {
    let (find, factor) = (i64::from(context.magic_find), i64::from(row.factor.get()));
    let find = if factor == 0 { find } else { find * factor / (find + factor) };
    let rarity =
        i64::from(row.base.get() - (context.item_level - quality_level) / row.divisor.get())
            * SCALE;
    let rarity = (rarity * 100 / (100 + find)).max(row.floor.get().into());
    let bonus = i64::from(context.quality_bonus[row.quality as usize].unwrap_or(0));
    (rarity - rarity * bonus / 1_024).max(SCALE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_examples_hold() {
        let row = |json| serde_json::from_str::<QualityRow>(json).unwrap();
        let context = Context {
            item_level: 85,
            magic_find: 300,
            ..Context::at(&Content::embedded(), Default::default())
        };
        assert_eq!(
            odds(&row(r#"{ "quality": "legendary", "base": 400, "factor": 250 }"#), 50, &context),
            19_796
        );
        let context = Context { quality_bonus: [Some(983); Quality::COUNT], ..context };
        assert_eq!(odds(&row(r#"{ "quality": "rare", "floor": 6400 }"#), 50, &context), 257);
    }
}
