//! What a table gives on average, computed rather than sampled. No rule reads these floats.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Context, quality, table};
use crate::content::{
    Content, Gives, ItemDef, Quality, QualityBonus, QualitySet, TableDef, TableId,
};

/// Bounds the work, which grows with the different mixes of quality bonuses that can reach a table.
const MOST_CASES: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome<'a> {
    Item(&'a str, Quality),
    Creature(&'a str),
    Prop(&'a str),
}

#[derive(Debug, thiserror::Error)]
#[error("its tables combine quality bonuses in over {MOST_CASES} ways, too many to work out")]
pub struct TooManyCases;

/// The ways in which a table is entered, each with how often, by all that can change its odds.
type Cases = BTreeMap<(BTreeMap<Quality, QualityBonus>, QualitySet, i32), (Arc<Context>, f64)>;

/// The expected number of each outcome in one roll.
///
/// Expectation is linear, so each table is worked once for each context, outermost first, however
/// many paths lead to it.
pub fn expected<'a>(
    content: &'a Content,
    root: &'a TableDef,
    context: &Arc<Context>,
) -> Result<BTreeMap<Outcome<'a>, f64>, TooManyCases> {
    let mut waiting: BTreeMap<&TableId, Cases> = BTreeMap::new();
    let mut totals = Totals { content, all: BTreeMap::new() };
    let mut cases_met = 0;
    enter(waiting.entry(&root.id).or_default(), context.through(root), 1.0);
    let mut order = Vec::new();
    innermost_first(content, root, &mut BTreeSet::new(), &mut order);
    for table in order.into_iter().rev() {
        for (context, rolls) in waiting.remove(&table.id).unwrap_or_default().into_values() {
            for (gives, share) in shares(table::choices(content, table, &context)) {
                let times = rolls * f64::from(table.picks.get()) * share;
                match gives {
                    Some(Gives::Table(id)) => {
                        let inner = context.through(&content.drop_tables[id]);
                        let cases = waiting.entry(id).or_default();
                        let before = cases.len();
                        enter(cases, inner, times);
                        cases_met += cases.len() - before;
                    }
                    Some(leaf) => totals.add(leaf, &context, times),
                    None => {}
                }
            }
            if cases_met > MOST_CASES {
                return Err(TooManyCases);
            }
        }
    }
    totals.all.retain(|_, &mut expected| expected > 0.0);
    Ok(totals.all)
}

fn enter(cases: &mut Cases, context: Arc<Context>, times: f64) {
    let case = (context.bonuses.clone(), context.forbidden, context.item_level.get());
    cases.entry(case).or_insert((context, 0.0)).1 += times;
}

fn innermost_first<'a>(
    content: &'a Content,
    table: &'a TableDef,
    met: &mut BTreeSet<&'a TableId>,
    order: &mut Vec<&'a TableDef>,
) {
    if met.insert(&table.id) {
        for entry in &table.entries {
            if let Gives::Table(inner) = &entry.gives {
                innermost_first(content, &content.drop_tables[inner], met, order);
            }
        }
        order.push(table);
    }
}

/// Each choice that has any weight, with its share of the whole.
pub(super) fn shares<T>(
    choices: impl Iterator<Item = (T, u32)> + Clone,
) -> impl Iterator<Item = (T, f64)> {
    let total: f64 = choices.clone().map(|(_, weight)| f64::from(weight)).sum();
    choices
        .filter(|&(_, weight)| weight > 0)
        .map(move |(choice, weight)| (choice, f64::from(weight) / total))
}

struct Totals<'a> {
    content: &'a Content,
    all: BTreeMap<Outcome<'a>, f64>,
}

impl<'a> Totals<'a> {
    fn add(&mut self, leaf: &'a Gives, context: &Context, times: f64) {
        let content = self.content;
        match leaf {
            Gives::Item(id) => self.add_item(&content.items[id], context, times),
            Gives::Collection(collection) => {
                for (def, share) in shares(table::members(content, collection, context)) {
                    self.add_item(def, context, times * share);
                }
            }
            Gives::Creature(id) => self.count(Outcome::Creature(id.as_str()), times),
            Gives::Prop(id) => self.count(Outcome::Prop(id.as_str()), times),
            Gives::Table(_) => {}
        }
    }

    fn add_item(&mut self, def: &'a ItemDef, context: &Context, mut undecided: f64) {
        let (rows, fallback) = quality::ladder(self.content, def, context);
        for (quality, number) in rows {
            let wins = undecided * (quality::SCALE as f64 / number as f64);
            self.count(Outcome::Item(def.id.as_str(), quality), wins);
            undecided -= wins;
        }
        self.count(Outcome::Item(def.id.as_str(), fallback), undecided);
    }

    fn count(&mut self, outcome: Outcome<'a>, times: f64) {
        *self.all.entry(outcome).or_default() += times;
    }
}
