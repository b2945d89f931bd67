//! The creatures in view, and the odds against each.

use specs::Entity;

use super::View;
use super::facts::{self, Fact};
use crate::base::{Pos, text};
use crate::content::{CreatureDef, StatusDef, Trait};
use crate::game::components::{Health, Intent, Mind, Species};
use crate::game::profile::{self, Profile};
use crate::game::world::Access;
use crate::game::{ai, combat};
use crate::loot::Lens;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demeanour {
    Asleep,
    Wandering,
    /// Awake and unaware, but with no means to wander.
    Waiting,
    Hunting,
    Fleeing,
}

impl Demeanour {
    pub fn name(self) -> &'static str {
        ["asleep", "wandering", "waiting", "hunting", "fleeing"][self as usize]
    }
}

pub struct CreatureView<'a> {
    entity: Entity,
    pub def: &'a CreatureDef,
    pub at: Pos,
    pub health: i32,
    pub most_health: i32,
    pub demeanour: Demeanour,
    pub is_rooted: bool,
    pub statuses: Vec<(&'a StatusDef, i32)>,
}

impl<'a> View<'a> {
    /// Nearest first.
    pub(crate) fn creatures(&self) -> Vec<CreatureView<'a>> {
        let all = self.world.all_with::<Mind>().into_iter();
        let mut seen: Vec<CreatureView> = all.filter_map(|e| self.creature(e)).collect();
        let here = self.position();
        seen.sort_by_key(|seen| (seen.at.steps_to(here), seen.at.squared_distance(here), seen.at));
        seen
    }

    fn creature(&self, entity: Entity) -> Option<CreatureView<'a>> {
        let world = self.world;
        let at = Some(world.pos(entity)).filter(|&at| self.eyes.sees(at))?;
        let profile = Profile::of(world, entity);
        let demeanour = match world.get::<Mind>(entity)?.intent {
            Intent::Asleep => Demeanour::Asleep,
            Intent::Wandering(_) if profile.has(Trait::Rooted) => Demeanour::Waiting,
            Intent::Wandering(_) => Demeanour::Wandering,
            Intent::Hunting { .. } if ai::is_fleeing(world, entity, &profile) => Demeanour::Fleeing,
            Intent::Hunting { .. } => Demeanour::Hunting,
        };
        Some(CreatureView {
            entity,
            def: world.read(entity, |Species(id)| &self.content.creatures[id])?,
            at,
            health: world.get::<Health>(entity)?.now,
            most_health: profile.most_health,
            demeanour,
            is_rooted: profile.has(Trait::Rooted),
            statuses: self.statuses_of(entity),
        })
    }

    pub(crate) fn creature_facts(&self, creature: &CreatureView) -> Vec<Fact> {
        let (player, entity) = (self.world.player(), creature.entity);
        let state =
            format!("{}/{}, {}", creature.health, creature.most_health, creature.demeanour.name());
        let mut all = vec![Fact::new("health", state)];
        all.extend(self.odds(player, entity).map(|odds| Fact::new("you hit", odds)));
        all.extend(self.odds(entity, player).map(|odds| Fact::new("it hits", odds)));
        if !creature.is_rooted {
            let [its, yours] = [entity, player].map(|e| Profile::of(self.world, e).speed());
            all.push(Fact::new("speed", facts::pace(its, yours, "acts", "your")));
        }
        all.extend(creature.statuses.iter().copied().map(facts::status));
        for ability in &creature.def.abilities {
            let power = facts::power(self.content, &ability.power);
            all.push(Fact::note(format!("{}: {power}", text::third_person(&ability.verb))));
        }
        all.extend(facts::rules(self.content, creature.def.grants.boons()));
        all
    }

    fn odds(&self, attacker: Entity, victim: Entity) -> Option<String> {
        let [offence, defence] =
            [attacker, victim].map(|e| Profile::through(self.world, e, Lens::Knowledge));
        let ranges: Vec<String> = (profile::attacks(self.world, attacker).iter())
            .map(|attack| {
                let dice = attack.dice.plus(offence.damage_bonus());
                match combat::damage_range(
                    dice,
                    defence.armour_class(),
                    defence.resistance(attack.kind),
                ) {
                    (least, most) if least == most => least.to_string(),
                    (least, most) => format!("{least}-{most}"),
                }
            })
            .collect();
        let damage = ranges.join(if offence.has(Trait::Multiattack) { " and " } else { " or " });
        let chance = combat::percent_to_hit(offence.accuracy(), defence.armour_class());
        let doubt = self.doubt();
        let ambush =
            if ai::is_unaware(self.world, victim, &defence) { " (now: a sure ambush)" } else { "" };
        (!ranges.is_empty()).then(|| format!("{chance}%{doubt} for {damage}{doubt}{ambush}"))
    }
}
