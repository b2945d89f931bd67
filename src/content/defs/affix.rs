//! Affixes, and how an item comes by them.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Coins, Grants, ItemDef, ItemLevel, Modifier, Quality, Stat, Trigger, Weight, yes};
use crate::base::{Id, Span, Tag};
use crate::content::{Check, Checked, Content, Handle, check_fields};

pub type AffixId = Id<AffixDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AffixDef {
    pub id: AffixId,
    pub name: String,
    /// An item rolls at most one of each.
    #[serde(rename = "type")]
    pub group: Tag,
    #[serde(default)]
    item_types: Vec<Tag>,
    #[serde(default)]
    qualities: Vec<Quality>,
    #[serde(default)]
    min_quality_level: ItemLevel,
    level: Option<Span<0, 99>>,
    #[serde(default = "Weight::of::<10>")]
    pub weight: Weight,
    #[serde(default = "yes")]
    spawnable: bool,
    #[serde(default)]
    pub modifiers: Vec<AffixModifier>,
    #[serde(default)]
    pub grants: Grants,
    #[serde(default = "Coins::of::<20>")]
    pub value: Coins,
    #[serde(default)]
    aggregates: bool,
    #[serde(default)]
    pub hosts: Vec<Tag>,
}

impl AffixDef {
    pub fn is_suffix(&self) -> bool {
        self.name.starts_with("of ")
    }

    /// The part of being eligible that differs between items of one kind.
    pub fn suits(&self, quality: Quality, affix_level: i32) -> bool {
        (self.qualities.is_empty() || self.qualities.contains(&quality))
            && self.level.is_none_or(|span| span.contains(affix_level))
    }

    pub fn passes_to(&self, host: &ItemDef) -> bool {
        self.aggregates && host.tag.is_among(&self.hosts)
    }

    pub fn aggregates(&self) -> bool {
        self.aggregates
    }
}

/// A number that is rolled for each item: an amount of a stat, or the chance of a trigger.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "WrittenModifier")]
#[schemars(with = "WrittenModifier")]
pub struct AffixModifier {
    pub range: Span<-500, 500>,
    subject: Subject,
}

#[derive(Debug)]
enum Subject {
    Stat(Stat),
    Trigger(Trigger),
}

impl AffixModifier {
    pub fn modifier(&self, roll: i32) -> Modifier<'_> {
        match &self.subject {
            Subject::Stat(stat) => Modifier::Stat(*stat, roll),
            Subject::Trigger(trigger) => Modifier::Trigger(trigger, roll),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenModifier {
    range: Span<-500, 500>,
    stat: Option<Stat>,
    trigger: Option<Trigger>,
}

impl TryFrom<WrittenModifier> for AffixModifier {
    type Error = &'static str;

    fn try_from(
        WrittenModifier { range, stat, trigger }: WrittenModifier,
    ) -> Result<Self, Self::Error> {
        let subject = match (stat, trigger) {
            (Some(stat), None) => Subject::Stat(stat),
            (None, Some(trigger)) if range.low() >= 1 && range.high() <= 100 => {
                Subject::Trigger(trigger)
            }
            (None, Some(_)) => return Err("a trigger's range is its chance, from 1 to 100"),
            _ => return Err("a modifier names one `stat` or one `trigger`"),
        };
        Ok(Self { range, subject })
    }
}

/// How many affixes each quality rolls.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AffixCounts {
    pub id: Id<AffixCounts>,
    pub rows: BTreeMap<Quality, Span<0, 16>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct AffixPlan {
    pub predefined: Vec<AffixId>,
    only_predefined: bool,
    pool: Option<Vec<AffixId>>,
    counts: Option<Id<AffixCounts>>,
    /// This takes the place of the affix level that the item level would give.
    pub level: Option<ItemLevel>,
    #[serde(skip)]
    candidates: OnceLock<Vec<Handle<AffixDef>>>,
}

impl ItemDef {
    /// Returns `None` if it never rolls an affix.
    pub fn affix_counts<'a>(&self, content: &'a Content) -> Option<&'a AffixCounts> {
        if self.affixes.only_predefined {
            return None;
        }
        let usual = || self.gear_defaults(content)?.affix_counts.as_ref();
        let id = self.affixes.counts.as_ref().or_else(usual)?;
        content.affix_counts.get(id)
    }

    /// The affixes that some item of this kind could roll.
    pub fn affix_pool<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = &'a AffixDef> + Clone {
        let is_candidate = |affix: &AffixDef| {
            affix.spawnable
                && self.tag.is_among(&affix.item_types)
                && self.quality_level >= affix.min_quality_level
                && self.affixes.pool.as_ref().is_none_or(|pool| pool.contains(&affix.id))
                && self.affix_counts(content).is_some()
        };
        let candidates =
            self.affixes.candidates.get_or_init(|| content.affixes.handles(is_candidate).collect());
        candidates.iter().map(|&affix| &content.affixes[affix])
    }
}

impl Checked for AffixModifier {
    fn check(&self, check: &mut Check) {
        if let Subject::Trigger(trigger) = &self.subject {
            check.field("trigger", trigger);
        }
    }
}

impl Checked for AffixDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; modifiers, grants);
    }
}

impl Checked for AffixCounts {}

impl Checked for AffixPlan {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; predefined, pool, counts);
    }
}
