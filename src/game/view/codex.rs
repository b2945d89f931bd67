//! The kinds of creature that have been met, as they are when none is in view.

use super::{Fact, View, facts};
use crate::base::text;
use crate::content::{CreatureDef, Modifier, Stat};
use crate::game::state::Energy;

impl<'a> View<'a> {
    /// Weakest first.
    pub(crate) fn codex(&self) -> Vec<&'a CreatureDef> {
        let mut met: Vec<&CreatureDef> =
            self.run.met.iter().filter_map(|id| self.content.creatures.get(id)).collect();
        met.sort_by_key(|def| (def.level, &def.name));
        met
    }

    pub(crate) fn kind_facts(&self, def: &CreatureDef) -> Vec<Fact> {
        let stat = |wanted: Stat| -> i32 {
            def.grants
                .modifiers()
                .map(|modifier| match modifier {
                    Modifier::Stat(stat, amount) if stat == wanted => amount,
                    _ => 0,
                })
                .sum()
        };
        let speed = (Energy::PER_ACTION + stat(Stat::Speed)).max(1);
        let mut all = vec![
            Fact::new("health", def.health.to_string()),
            Fact::new("armour class", (10 - stat(Stat::Defence)).to_string()),
            Fact::new("speed", facts::pace(speed, Energy::PER_ACTION, "acts", "a walker's")),
        ];
        if let Some(id) = &def.faction {
            all.push(Fact::new("side", self.content.factions[id].name.clone()));
        }
        all.extend(def.attacks.iter().map(|attack| {
            Fact::new(&text::third_person(&attack.verb), facts::damage(attack.dice, attack.kind))
        }));
        all.extend(
            def.abilities
                .iter()
                .map(|ability| Fact::note(facts::ability(self.content, ability, None))),
        );
        all.extend(facts::phases(self.content, def));
        all.extend(facts::rules(self.content, def.grants.modifiers()));
        all
    }
}
