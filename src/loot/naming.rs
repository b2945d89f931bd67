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
        let (def, bare) =
            (&self.content.items[&stack.top().id], self.bare(stack.top(), stack.count()));
        if stack.count() == 1 { self.with_article(def, &bare) } else { bare }
    }

    pub fn with_article(self, kind: &ItemDef, name: &str) -> String {
        match kind.article.as_deref().filter(|_| self.knows(kind)) {
            Some(article) => format!("{article} {name}").trim_start().to_owned(),
            None => text::with_article(name),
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
        let words = [
            (count != 1).then(|| count.to_string()),
            says_beatitude.then(|| item.beatitude.name().into()),
            (item.enchantment.get() != 0).then(|| format!("{:+}", item.enchantment.get())),
            affix(false),
            Some(self.kind(def, count != 1)),
            affix(true),
            item.title.as_ref().filter(|_| item.known.affixes).map(|title| format!("\"{title}\"")),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn kind(self, kind: &ItemDef, is_plural: bool) -> String {
        let look = self.knowledge.and_then(|knowledge| knowledge.look(&kind.id));
        match (self.knows(kind), look, &kind.unknown_name) {
            (false, Some(look), _) => {
                if is_plural {
                    look.plural.clone()
                } else {
                    look.name.clone()
                }
            }
            (false, None, Some(name)) => {
                if is_plural {
                    text::plural(name)
                } else {
                    name.clone()
                }
            }
            _ if is_plural => kind.plural_name(),
            _ => kind.name.clone(),
        }
    }
}
