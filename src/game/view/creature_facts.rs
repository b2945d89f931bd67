//! All that a creature can do, and the odds against it.

use specs::Entity;

use super::facts::{self, Fact};
use super::{CreatureView, Demeanour, View};
use crate::base::{Pos, text};
use crate::content::{Ability, Attack, EffectDef, Stat, Trait};
use crate::game::query::{Attitude, Surroundings, combat, intents, lights, packs, places, profile};
use crate::game::state::{Health, Profile, Stroke, WorldRead};

impl View<'_> {
    pub(crate) fn creature_facts(&self, creature: &CreatureView) -> Vec<Fact> {
        let world = self.world;
        let player = world.player();
        let entity = creature.entity;
        let aware = match creature.demeanour {
            Demeanour::Hunting => " you",
            Demeanour::Asleep
            | Demeanour::Wandering
            | Demeanour::Waiting
            | Demeanour::Searching
                if creature.is_foe() =>
            {
                "; has not noticed you"
            }
            _ => "",
        };
        let state = format!(
            "{}/{}, {}{aware}",
            creature.health,
            creature.most_health,
            creature.demeanour.name()
        );
        let mut all = vec![Fact::new("health", state)];
        if let Some(words) = self.bar_of(entity) {
            all.push(Fact::new("bars the way", words.into()));
        }
        if let Some(ability) = creature.wind_up {
            all.push(Fact::new(
                "next",
                text::third_person(&ability.verb) + ", on the marked cells",
            ));
        }
        if let Some(odds) =
            self.odds(player, entity, Stroke::Blow, &profile::attacks(world, player))
        {
            all.push(Fact::new("you hit", odds));
        }
        let shots = packs::launcher(world, self.content)
            .map(|(_, launcher)| shots(&launcher.power.effects))
            .unwrap_or_default();
        if let Some(odds) = self.odds(player, entity, Stroke::Shot, &shots) {
            all.push(Fact::new("you shoot", odds));
        }
        if let Some(odds) = self.odds(entity, player, Stroke::Blow, &creature.def.attacks) {
            all.push(Fact::new("it hits", odds));
        }
        if !creature.is_rooted {
            let [its, yours] = [entity, player].map(|e| Profile::as_known(world, e).speed());
            all.push(Fact::new("speed", facts::pace(its, yours, "acts", "your")));
        }
        if let Some(how) = self.notice(creature) {
            all.push(Fact::new("notices", how));
        }
        if let Some(words) = self.loyalties(creature) {
            all.push(Fact::new("side", words));
        }
        all.extend(creature.statuses.iter().copied().map(facts::status));
        all.extend(creature.def.abilities.iter().map(|ability| self.ability(entity, ability)));
        all.extend(facts::phases(self.content, creature.def));
        if creature.is_foe() && !Profile::of(world, entity).has(Trait::Mindless) {
            let percent = Profile::of(world, entity).mental_resistance();
            all.push(Fact::new("resists", format!("{percent}% of what is done to its mind")));
        }
        all.extend(facts::rules(self.content, creature.def.grants.modifiers()));
        all
    }

    fn bar_of(&self, creature: Entity) -> Option<&str> {
        let bar = self.content.levels[&self.level.id].bar.as_ref()?;
        let bars = |exit| places::barred_by(self.world, exit) == Some(creature);
        self.level.exits.iter().any(bars).then_some(&bar.says)
    }

    fn ability(&self, owner: Entity, ability: &Ability) -> Fact {
        let odds =
            self.odds(owner, self.world.player(), Stroke::Shot, &shots(&ability.power.effects));
        Fact::note(facts::ability(self.content, ability, odds))
    }

    fn notice(&self, creature: &CreatureView) -> Option<String> {
        if creature.attitude == Attitude::Ignore {
            return None;
        }
        let profile = Profile::of(self.world, creature.entity);
        let you = self.presence();
        let rules = &self.content.rules().noticing;
        let sense = match you.noticed_at(self.world, &profile) {
            range if profile.telepathy() >= range.max(1) => {
                format!("your mind within {}", profile.telepathy())
            }
            0 => "nobody who is unlit".into(),
            range => format!(
                "you by {} within {range}{}",
                if profile.has(Trait::Hears) { "ear" } else { "eye" },
                self.doubt()
            ),
        };
        let chance =
            if creature.demeanour == Demeanour::Asleep { rules.asleep } else { rules.awake };
        Some(if creature.may_notice {
            format!("{sense}: {chance}% a turn, where you stand")
        } else if creature.demeanour == Demeanour::Hunting {
            format!("{sense}; tracks you to {}", you.tracked_at(self.world, &profile))
        } else {
            sense
        })
    }

    fn loyalties(&self, creature: &CreatureView) -> Option<String> {
        if creature.demeanour == Demeanour::Ally {
            return None;
        }
        let faction = &self.content.factions[creature.def.faction.as_ref()?];
        let yours = &self.content.rules().player_faction;
        let mut words = faction.name.clone();
        for (verb, ids) in [("attacks", &faction.attacks), ("flees", &faction.flees)] {
            let others = ids.iter().filter(|&id| id != yours);
            let names: Vec<String> =
                others.map(|id| self.content.factions[id].name.clone()).collect();
            if !names.is_empty() {
                words += &format!("; {verb} {}", text::listed(&names));
            }
        }
        if creature.attitude == Attitude::Ignore && faction.attacks.contains(yours) {
            words += "; takes you for kin";
        }
        Some(words)
    }

    fn odds(
        &self,
        attacker: Entity,
        victim: Entity,
        stroke: Stroke,
        attacks: &[Attack],
    ) -> Option<String> {
        let [offence, defence] = [attacker, victim].map(|e| Profile::as_known(self.world, e));
        let span = |attack: &Attack| {
            combat::damage_range(
                attack.dice.plus(offence.damage_bonus(stroke)),
                defence.armour_class(),
                defence.resistance(attack.kind),
            )
        };
        let range = |attack| match span(attack) {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}-{most}"),
        };
        let are_together = offence.has(Trait::Multiattack) || stroke == Stroke::Shot;
        let damage = attacks.iter().map(range).collect::<Vec<_>>().join(if are_together {
            " and "
        } else {
            " or "
        });
        let is_sure = attacks.first()?.sure;
        let cover = lights::cover(&Surroundings::known(self.world), attacker, victim);
        let in_the_open = combat::percent_to_hit(offence.accuracy(stroke), defence.armour_class());
        let chance = if is_sure { 100 } else { in_the_open * (100 - cover) / 100 };
        let dark = if cover > 0 && !is_sure {
            format!(" ({in_the_open}% but for the dark)")
        } else {
            String::new()
        };
        let ambush = |is_from_dark| {
            combat::ambush(self.content.rules(), is_from_dark, offence.stat(Stat::Ambush))
        };
        let must_close_in = stroke == Stroke::Blow && !offence.has(Trait::Reach);
        let is_from_dark = !self.world.is_lit(attacker)
            && (!must_close_in || self.has_dark_beside(self.world.pos(victim)));
        let percent =
            intents::is_unaware(self.world, victim, &defence).then(|| ambush(is_from_dark));
        let hardest = |percent| {
            let dealt = attacks.iter().map(|attack| {
                let rolled =
                    combat::scaled(attack.dice.highest() + offence.damage_bonus(stroke), percent)
                        - i32::from(defence.armour_class() < 0);
                combat::after_resistance(rolled.max(1), defence.resistance(attack.kind))
            });
            if are_together { dealt.sum() } else { dealt.max().unwrap_or(0) }
        };
        let doubt = self.doubt();
        let left = self.world.get::<Health>(victim)?.now - hardest(percent.unwrap_or(100));
        let fewest = match hardest(100) {
            0 => String::new(),
            most => format!(", kills in {}{doubt}+ hits", 1 + (left.max(0) + most - 1) / most),
        };
        let surprise = match percent {
            Some(percent) if is_from_dark => format!(" (now sure, at {percent}% damage)"),
            Some(percent) => {
                format!(" (now sure, at {percent}% damage; {}% from the dark)", ambush(true))
            }
            None => String::new(),
        };
        Some(format!("{chance}%{doubt}{dark} for {damage}{doubt}{fewest}{surprise}"))
    }

    /// Whether there is anywhere unlit to strike at a cell from, as far as is known.
    fn has_dark_beside(&self, pos: Pos) -> bool {
        pos.neighbours()
            .into_iter()
            .any(|cell| !self.is_lit(cell) && (cell == self.position() || self.can_cross(cell)))
    }
}

fn shots(effects: &[EffectDef]) -> Vec<Attack> {
    effects
        .iter()
        .filter_map(
            |effect| if let EffectDef::Shot(attack) = effect { Some(attack.clone()) } else { None },
        )
        .collect()
}
