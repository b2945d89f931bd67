//! What unknown kinds look like in this run, and what the player has made of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::{Rgb, Seed, Stream, text};
use crate::content::{Appearances, Check, Checked, Content, ItemDef, ItemId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ItemKnowledge {
    pub(crate) looks: BTreeMap<ItemId, Appearance>,
    pub(crate) progress: BTreeMap<ItemId, Acquaintance>,
    /// The player's own names for kinds, which no rule reads.
    pub calls: BTreeMap<ItemId, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appearance {
    pub name: String,
    pub plural: String,
    pub colour: Option<Rgb>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Acquaintance {
    #[default]
    Unmet,
    Carried,
    /// Used, to no effect that could be seen.
    Tried,
    Known,
}

impl ItemKnowledge {
    /// Gives an appearance to each kind that needs one and has none, as a kind added since a save has not.
    pub fn deal(&mut self, content: &Content, seed: &Seed) {
        for family in content.item_types.iter() {
            let Some(words) = &family.appearances else { continue };
            let mut stream = seed.stream(("appearances", &family.id));
            let mut deck = deck(words, &mut stream);
            // Shuffled, since the first looks are the most distinct, and which kinds get those must not be told.
            let mut kinds: Vec<&ItemDef> = family
                .disguised(content)
                .filter(|kind| !self.looks.contains_key(&kind.id))
                .collect();
            while let Some(kind) = stream.take(&mut kinds) {
                let look =
                    deck.find(|look| self.looks.values().all(|dealt| dealt.name != look.name));
                if let Some(look) = look {
                    self.looks.insert(kind.id.clone(), look);
                }
            }
        }
    }

    pub fn acquaintance(&self, id: &ItemId) -> Acquaintance {
        self.progress.get(id).copied().unwrap_or_default()
    }

    pub fn knows(&self, kind: &ItemDef) -> bool {
        let is_disguised = kind.unknown_name.is_some() || self.looks.contains_key(&kind.id);
        !is_disguised || self.acquaintance(&kind.id) == Acquaintance::Known
    }

    pub fn look(&self, id: &ItemId) -> Option<&Appearance> {
        self.looks.get(id)
    }

    /// Knowledge only grows.
    pub fn advance(&mut self, kind: &ItemDef, to: Acquaintance) {
        if !self.knows(kind) {
            self.progress.insert(kind.id.clone(), self.acquaintance(&kind.id).max(to));
        }
    }

    /// The kinds that an unknown one of the same type as `kind` could be.
    pub fn candidates<'a>(&self, kind: &ItemDef, content: &'a Content) -> Vec<&'a ItemDef> {
        match kind.family(content) {
            Some(family) if kind.appearances(content).is_some() => {
                family.disguised(content).filter(|kind| !self.knows(kind)).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Every appearance once, with no colour or first syllable used twice until all have been.
fn deck<'a>(
    words: &'a Appearances,
    stream: &mut Stream,
) -> impl Iterator<Item = Appearance> + use<'a> {
    fn shuffled<'a, T>(list: &'a [T], stream: &mut Stream) -> Vec<&'a T> {
        let mut rest: Vec<&T> = list.iter().collect();
        std::iter::from_fn(|| stream.take(&mut rest)).collect()
    }
    let colours = shuffled(&words.colours, stream);
    let adjectives = shuffled(&words.adjectives, stream);
    let syllables =
        [(); Appearances::LABEL_SYLLABLES as usize].map(|()| shuffled(&words.syllables, stream));
    let nouns = [words.noun.clone(), text::plural(&words.noun)];
    (0..words.count().min(u32::MAX.into()) as usize).map(move |n| {
        if !words.syllables.is_empty() {
            let base = words.syllables.len();
            let digits = [n, n + n / base, n + n / base / base];
            let label: String = syllables
                .iter()
                .zip(digits)
                .map(|(list, digit)| list[digit % base].as_str())
                .collect();
            let [name, plural] =
                nouns.each_ref().map(|noun| format!("{noun} marked {}", label.to_uppercase()));
            return Appearance { name, plural, colour: None };
        }
        let hue = n % colours.len();
        let round = n / colours.len();
        let adjective = adjectives[(hue + round) % adjectives.len()];
        let hue = colours[hue];
        let [name, plural] =
            nouns.each_ref().map(|noun| format!("{adjective} {} {noun}", hue.name));
        Appearance { name, plural, colour: Some(hue.colour) }
    })
}

impl Checked for ItemKnowledge {
    fn check(&self, check: &mut Check) {
        let words = self
            .looks
            .values()
            .flat_map(|look| [&look.name, &look.plural])
            .chain(self.calls.values());
        check.require(
            !words.into_iter().any(|words| words.contains(text::is_unprintable)),
            "looks",
            "a name holds control characters",
        );
    }
}
