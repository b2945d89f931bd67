//! What an item is called, going only by what is known of it.

use super::{Item, ItemKnowledge, Stack};
use crate::base::text;
use crate::content::{Beatitude, Content, ItemDef};

#[derive(Clone, Copy)]
pub struct Namer<'a> {
    pub content: &'a Content,
    /// `None` where all is known, as in a shop.
    pub knowledge: Option<&'a ItemKnowledge>,
}

impl Namer<'_> {
    pub fn knows(self, kind: &ItemDef) -> bool {
        self.knowledge.is_none_or(|knowledge| knowledge.knows(kind))
    }

    /// `a +1 spear`, `3 flares`, `the Lodestar`.
    pub fn stack(self, stack: &Stack) -> String {
        let def = &self.content.items[&stack.top().id];
        let bare = self.bare(stack.least_known(), stack.count());
        if stack.count() == 1 { self.with_article(def, &bare) } else { bare }
    }

    pub fn with_article(self, kind: &ItemDef, name: &str) -> String {
        match &kind.article {
            Some(article) if self.knows(kind) => {
                format!("{article} {name}").trim_start().to_owned()
            }
            _ => text::with_article(name),
        }
    }

    /// `cursed +1 keen spear of the owl`, `3 cloudy amber potions`.
    pub fn bare(self, item: &Item, count: u32) -> String {
        let def = &self.content.items[&item.id];
        // Once all is known of a piece of gear, saying nothing says that it is uncursed.
        let is_settled = self.knowledge.is_none()
            || !def.can_be_blessed(self.content)
            || (def.equip.is_some() && item.known.affixes);
        let says_beatitude =
            item.known.beatitude && (item.beatitude != Beatitude::Plain || !is_settled);
        let rolled = item.affixes.iter().filter(|affix| {
            item.known.affixes && item.title.is_none() && !affix.is_predefined && !def.artifact
        });
        let affix = |is_suffix: bool| {
            let mut defs = rolled.clone().map(|affix| &self.content.affixes[&affix.id]);
            defs.find(|affix| affix.is_suffix() == is_suffix).map(|affix| affix.name.clone())
        };
        let mut words = Vec::new();
        if count != 1 {
            words.push(count.to_string());
        }
        if says_beatitude {
            words.push(item.beatitude.name().into());
        }
        if item.enchantment.get() != 0 {
            words.push(format!("{:+}", item.enchantment.get()));
        }
        if let Some(prefix) = affix(false) {
            words.push(prefix);
        }
        words.push(self.kind(def, count != 1));
        if let Some(suffix) = affix(true) {
            words.push(suffix);
        }
        if item.known.affixes
            && let Some(title) = &item.title
        {
            words.push(format!("\"{title}\""));
        }
        words.join(" ")
    }

    pub fn kind(self, kind: &ItemDef, is_plural: bool) -> String {
        if !self.knows(kind) {
            if let Some(look) = self.knowledge.and_then(|knowledge| knowledge.look(&kind.id)) {
                return if is_plural { look.plural.clone() } else { look.name.clone() };
            }
            if let Some(name) = &kind.unknown_name {
                return if is_plural { text::plural(name) } else { name.clone() };
            }
        }
        if is_plural { kind.plural_name() } else { kind.name.clone() }
    }
}
