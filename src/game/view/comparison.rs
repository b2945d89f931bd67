//! What would change if a piece of gear were put on, or taken off.

use std::collections::BTreeSet;

use super::facts::{self, Fact};
use super::{ItemView, View};
use crate::content::{Modifier, Stat};
use crate::game::query::profile;
use crate::game::state::{Stroke, WorldRead};
use crate::loot::{Held, Inventory, Item, Lens};

/// These are shown through the figures that they go into.
const FOLDED: [Stat; 5] = [Stat::Accuracy, Stat::Damage, Stat::Defence, Stat::Health, Stat::Speed];

impl View<'_> {
    /// Empty if it cannot be worn, or nothing is known of it.
    pub(crate) fn comparison(&self, seen: &ItemView) -> Vec<Fact> {
        let item = seen.stack.top();
        let content = self.content;
        let player = self.world.player();
        if seen.kind.is_none() || seen.slot.is_none() {
            return Vec::new();
        }
        let pack: Inventory = self.world.get(player).unwrap_or_default();
        let leaving = pack.displaced_by(item, content);
        let leaving: Vec<&Held> = leaving
            .into_iter()
            .filter(|held| seen.worn.is_none_or(|slot| held.worn == Some(slot)))
            .collect();
        let before: Vec<&Item> = pack.all_worn().map(Held::item).collect();
        let staying = pack.all_worn().filter(|held| !leaving.contains(held)).map(Held::item);
        let mut after: Vec<&Item> = staying.collect();
        if seen.worn.is_none() {
            after.push(item);
        }

        let mut stats = BTreeSet::new();
        let mut rules = [Vec::new(), Vec::new()];
        for (gear, rules) in [&before, &after].into_iter().zip(&mut rules) {
            for item in gear {
                item.each_modifier(content, Lens::Knowledge, |modifier| match modifier {
                    Modifier::Stat(stat, _) => _ = stats.insert(stat),
                    rule => rules.push(facts::modifier(content, rule)),
                });
            }
        }
        stats.retain(|stat| !FOLDED.contains(stat));
        let doubt =
            |gear: &[&Item]| if gear.iter().all(|item| item.known.affixes) { "" } else { "?" };
        let pairs = self.figures(&before, &stats).into_iter().zip(self.figures(&after, &stats));
        let changed = pairs.filter(|(old, new)| old != new).map(|((label, old), (_, new))| {
            Fact::new(label, format!("{old}{} → {new}{}", doubt(&before), doubt(&after)))
        });

        let mut all = Vec::new();
        if seen.worn.is_none() {
            for held in &leaving {
                all.push(Fact::new("replaces", self.names().bare(held.item(), 1)));
            }
        }
        all.extend(changed);
        let [old, new] = &rules;
        all.extend(
            old.iter()
                .filter(|rule| !new.contains(rule))
                .map(|rule| Fact::new("you lose", rule.clone())),
        );
        all
    }

    fn figures(&self, gear: &[&Item], stats: &BTreeSet<Stat>) -> Vec<(&'static str, String)> {
        let world = self.world;
        let player = world.player();
        let profile = profile::wearing(world, player, gear.iter().copied(), Lens::Knowledge);
        let attacks = profile::attacks_wearing(world, player, gear.iter().copied());
        let damage = attacks.iter().map(|attack| {
            let dice = attack.dice.plus(profile.damage_bonus(Stroke::Blow));
            format!("{}-{}", dice.lowest().max(1), dice.highest().max(1))
        });
        let folded = [
            ("damage", damage.collect()),
            ("accuracy", format!("{:+}", profile.accuracy(Stroke::Blow))),
            ("armour class", profile.armour_class().to_string()),
            ("health", profile.most_health.to_string()),
            ("speed", profile.speed().to_string()),
        ];
        let rules = self.content.rules();
        let others = stats.iter().map(|&stat| {
            let total = match stat {
                Stat::Capacity => profile.capacity / 10,
                Stat::Mana => profile.most_mana().into(),
                Stat::LampRadius => profile.lamp_radius(rules).into(),
                Stat::DarkSight => profile.dark_sight(rules).into(),
                _ => profile.stat(stat).into(),
            };
            (stat.name(), format!("{total}{}", stat.unit()))
        });
        folded.into_iter().chain(others).collect()
    }
}
