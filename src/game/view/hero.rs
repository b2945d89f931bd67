//! The character's own state.

use super::{Demeanour, View, facts};
use crate::content::{AncestryDef, ClassDef, HungerState, StatusDef};
use crate::game::query::skills;
use crate::game::state::{
    Character, Health, Lamp, Lights, Mana, Nutrition, Profile, Statuses, WorldRead,
};
use crate::loot::Inventory;

pub struct HeroView<'a> {
    pub class: &'a ClassDef,
    pub ancestry: &'a AncestryDef,
    pub level: i32,
    /// Toward the next level, and what it costs.
    pub experience: (i32, i32),
    pub health: i32,
    pub most_health: i32,
    pub can_heal: bool,
    pub mana: (i32, i32),
    /// The turns until the mana fades.
    pub mana_turns: i32,
    /// Talents that are waiting to be chosen.
    pub choices: u32,
    pub armour_class: i32,
    pub hunger: &'a HungerState,
    /// Turns of food, and the most that fit.
    pub nutrition: (i32, i32),
    pub statuses: Vec<(&'a StatusDef, i32)>,
    /// Those of the statuses that gear and talents renew turn by turn, whose time says nothing.
    pub passing_boons: Vec<&'a StatusDef>,
    pub is_lamp_open: bool,
    /// Something keeps the lamp from shining, open or not.
    pub is_lamp_out: bool,
    pub is_lit: bool,
    pub notice_range: i32,
    pub coins: u64,
    pub overload: Option<&'a str>,
}

pub struct ClockView<'a> {
    pub name: &'a str,
    /// The turns that are left, and the most that there can be.
    pub turns: (i32, i32),
    /// Whether it has run down far enough to bring worse packs.
    pub is_low: bool,
    /// The turns until a pack that has set out arrives.
    pub pack_in: Option<i32>,
}

impl<'a> View<'a> {
    pub(crate) fn clock(&self) -> ClockView<'a> {
        let rules = &self.content.rules().clock;
        let left = self.run.countdown.turns_left(rules);
        ClockView {
            name: &rules.name,
            turns: (left, rules.turns.get()),
            is_low: !rules.stages_at(left).is_empty(),
            pack_in: self.run.countdown.pack_in,
        }
    }

    /// The character's level, and what has been earned toward the next.
    pub(crate) fn experience(&self) -> (i32, i32) {
        self.world
            .read(self.world.player(), |own: &Character| (own.level, own.experience))
            .unwrap_or_default()
    }

    pub(crate) fn hero(&self) -> HeroView<'a> {
        let world = self.world;
        let player = world.player();
        let content = self.content;
        let profile = self.profile();
        let hunger = &content.rules().hunger;
        let nutrition = world.get(player).map_or(0, |Nutrition(left)| left);
        let usable_choices = |own: &Character| {
            if skills::can_choose(content, own, &self.setup.class) { own.choices } else { 0 }
        };

        HeroView {
            class: &content.classes[&self.setup.class],
            ancestry: &content.ancestries[&self.setup.ancestry],
            level: profile.level,
            experience: (
                self.experience().1,
                skills::experience_for_next(content.rules(), profile.level),
            ),
            health: world.get::<Health>(player).map_or(0, |h| h.now.min(profile.most_health)),
            most_health: profile.most_health,
            can_heal: profile.can_heal(),
            mana: (
                world.get::<Mana>(player).map_or(0, |mana| mana.now.min(profile.most_mana())),
                profile.most_mana(),
            ),
            choices: world.read(player, usable_choices).unwrap_or(0),
            mana_turns: world.get::<Mana>(player).map_or(0, |mana| mana.fades_in),
            armour_class: profile.armour_class(),
            hunger: hunger.state(nutrition),
            nutrition: (nutrition, hunger.most.get()),
            statuses: self.statuses_of(player),
            passing_boons: self.passing_boons(),
            is_lamp_open: world.get::<Lamp>(player).is_some_and(|lamp| lamp.is_open),
            is_lamp_out: profile.lamp_radius(content.rules()) == 0,
            is_lit: world.fetch::<Lights>().is_lit(self.position()),
            notice_range: self.presence().seen_at(world, 0),
            coins: world.read(player, Inventory::coins).unwrap_or(0),
            overload: profile
                .overload()
                .checked_sub(1)
                .map(|grade| content.rules().loot.load.grades[grade].as_str()),
        }
    }

    /// "Tracked" and how far off a hunter in view could keep track of the character, or with no such
    /// hunter, "seen" and how far off ordinary eyes could notice.
    pub(crate) fn exposure(&self) -> (&'static str, i32) {
        let you = self.presence();
        let hunters = self.creatures().into_iter().filter(|it| it.demeanour == Demeanour::Hunting);
        let ranges =
            hunters.map(|it| you.tracked_at(self.world, &Profile::of(self.world, it.entity)));
        match ranges.max() {
            Some(range) => ("tracked", range),
            None => ("seen", you.seen_at(self.world, 0)),
        }
    }

    /// What is carried, of what can be.
    pub(crate) fn load(&self) -> String {
        let [load, capacity] = [self.profile().load, self.profile().capacity].map(facts::weight);
        format!("{} of {capacity}", load.trim_end_matches(" kg"))
    }

    /// The mark for a figure that leaves out the affixes of gear that is worn but not yet known.
    pub(crate) fn doubt(&self) -> &'static str {
        let is_sure = self.world.read(self.world.player(), |pack: &Inventory| {
            pack.all_worn().all(|held| held.item().known.affixes)
        });
        if is_sure == Some(false) { "?" } else { "" }
    }

    fn passing_boons(&self) -> Vec<&'a StatusDef> {
        let Statuses(all) = self.world.get(self.world.player()).unwrap_or_default();
        let brief = all.iter().filter(|status| status.is_quiet && status.turns <= 2);
        brief.map(|status| &self.content.statuses[&status.id]).filter(|def| !def.harmful).collect()
    }

    pub(super) fn statuses_of(&self, creature: specs::Entity) -> Vec<(&'a StatusDef, i32)> {
        let Statuses(all) = self.world.get(creature).unwrap_or_default();
        all.iter().map(|status| (&self.content.statuses[&status.id], status.turns)).collect()
    }
}
