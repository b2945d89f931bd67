//! From a picked definition to an item, a step at a time.

use std::sync::Arc;

use super::{Context, Item, Known, affix, quality, socket};
use crate::base::Stream;
use crate::content::{BLESSED_MUTATOR, Beatitude, CURSED_MUTATOR, Content, ItemDef, Quality};

impl Item {
    /// As it is found lying about, which may be several to a stack.
    pub fn found(
        content: &Content,
        def: &ItemDef,
        context: &Arc<Context>,
        stream: &mut Stream,
    ) -> Self {
        let quality = quality::roll(content, def, context, stream);
        let item = Self::of_quality(content, def, quality, context, stream);
        Self { count: count(def, context, stream), ..item }
    }

    /// One unit with no surprises: of its lowest quality, uncursed unless it always is, and known.
    pub fn issued(
        content: &Content,
        def: &ItemDef,
        context: &Arc<Context>,
        stream: &mut Stream,
    ) -> Self {
        let item = Self::of_quality(content, def, def.quality.unwrap_or_default(), context, stream);
        Self { beatitude: def.beatitude.unwrap_or_default(), known: Known::ALL, ..item }
    }

    pub fn of_quality(
        content: &Content,
        def: &ItemDef,
        quality: Quality,
        context: &Arc<Context>,
        stream: &mut Stream,
    ) -> Self {
        let level = def.affixes.level.map_or_else(
            || affix::level(context.item_level, def.quality_level),
            |fixed| fixed.get(),
        );
        let mut affixes = affix::predefined(content, def, stream);
        affix::add_random(content, def, (quality, level), &mut affixes, stream);
        let has_title = quality >= Quality::Rare
            && affixes.iter().any(|affix| !affix.is_predefined)
            && !def.artifact;
        Self {
            id: def.id.clone(),
            count: 1,
            quality,
            affixes,
            title: if has_title { Some(title(content, stream)) } else { None },
            sockets: socket::roll(content, def, quality, stream),
            beatitude: beatitude(content, def, context, stream),
            charges: def.charges().map_or(0, |dice| dice.roll(stream).max(0).unsigned_abs()),
            enchantment: Default::default(),
            known: Known::at_first(content, def),
            uses: 0,
            origin: Arc::clone(context),
        }
    }
}

pub fn count(def: &ItemDef, context: &Context, stream: &mut Stream) -> u32 {
    let Some(stack) = &def.stack else { return 1 };
    let rolled = stack.count.map_or(1, |dice| dice.roll(stream));
    let scaled =
        stack.mutator.as_ref().map_or(rolled.into(), |name| context.mutated(rolled, name.as_str()));
    scaled.clamp(1, def.stack_limit().into()) as u32
}

pub fn beatitude(
    content: &Content,
    def: &ItemDef,
    context: &Context,
    stream: &mut Stream,
) -> Beatitude {
    if let Some(fixed) = def.beatitude {
        return fixed;
    }
    let Some(family) = def.family(content) else { return Beatitude::default() };
    let cursed = context.mutated(family.cursed.get(), CURSED_MUTATOR);
    let blessed = context.mutated(family.blessed.get(), BLESSED_MUTATOR);
    let roll = stream.below(100);
    if roll < cursed {
        Beatitude::Cursed
    } else if roll < cursed + blessed {
        Beatitude::Blessed
    } else {
        Beatitude::Plain
    }
}

fn title(content: &Content, stream: &mut Stream) -> String {
    let words = content
        .rules()
        .loot
        .titles
        .each_ref()
        .map(|list| stream.pick(list).map_or("", String::as_str));
    words.join(" ")
}
