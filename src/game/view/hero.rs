//! The character's own state.

use super::facts::{self, Fact};
use super::{Demeanour, View};
use crate::base::text;
use crate::content::{AncestryDef, Attribute, ClassDef, HungerState, Stat, StatusDef};
use crate::game::query::senses::TRACKING_MARGIN;
use crate::game::query::{profile, skills};
use crate::game::state::{
    Character, Energy, Health, Lamp, Light, Lights, Mana, Nutrition, Profile, Statuses, Stroke,
    WorldRead,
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
        let choices = world.read(player, |character: &Character| character.choices).unwrap_or(0);
        let can_choose = choices > 0
            && self.skills().iter().any(|skill| skill.rows.iter().any(|row| row.is_open()));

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
            choices: if can_choose { choices } else { 0 },
            mana_turns: world.get::<Mana>(player).map_or(0, |mana| mana.fades_in),
            armour_class: profile.armour_class(),
            hunger: hunger.state(nutrition),
            nutrition: (nutrition, hunger.most.get()),
            statuses: self.statuses_of(player),
            is_lamp_open: world.get::<Lamp>(player).is_some_and(|lamp| lamp.is_open),
            is_lamp_out: profile.lamp_radius(content.rules()) == 0,
            is_lit: world.fetch::<Lights>().at(self.position()).brightness() >= Light::LIT,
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

    pub(super) fn statuses_of(&self, creature: specs::Entity) -> Vec<(&'a StatusDef, i32)> {
        let Statuses(all) = self.world.get(creature).unwrap_or_default();
        all.iter().map(|status| (&self.content.statuses[&status.id], status.turns)).collect()
    }

    /// The character's numbers, each with what it does.
    pub(crate) fn hero_facts(&self) -> Vec<Fact> {
        let player = self.world.player();
        let profile = self.profile();
        let doubt = self.doubt();
        let attribute = |attribute: Attribute| {
            let stat = attribute.stat();
            let bonus = profile.bonus(stat);
            let meaning = match stat {
                Stat::Strength => format!("{bonus:+} damage"),
                Stat::Dexterity => format!("{bonus:+} accuracy"),
                Stat::Constitution => format!("{bonus:+} health every second level"),
                Stat::Intelligence => {
                    format!("{bonus:+} mana; spells and items work at {}%", profile.potency())
                }
                Stat::Wisdom => format!(
                    "ailments last {}% of their time; traps are spotted within {}",
                    profile.susceptibility(),
                    profile.trap_sight(self.content.rules())
                ),
                _ => format!(
                    "prices {}%; foes break {:+}% sooner",
                    profile.haggling(),
                    profile.menace()
                ),
            };
            Fact::new(stat.name(), format!("{:>2}  {meaning}", profile.stat(stat)))
        };
        let mut all: Vec<Fact> = Attribute::all().map(attribute).into();
        for attack in profile::attacks(self.world, player) {
            let dice = attack.dice.plus(profile.damage_bonus(Stroke::Blow));
            let parts = format!(
                "{:+} level, {:+} dexterity, {:+}{doubt} skill and gear",
                profile.level / 2,
                profile.bonus(Stat::Dexterity),
                profile.stat(Stat::Accuracy) + profile.stat(Stat::Melee)
            );
            all.push(Fact::new(
                "attack",
                format!(
                    "{dice}{doubt} at accuracy {:+}{doubt}: {parts}",
                    profile.accuracy(Stroke::Blow)
                ),
            ));
        }
        let hero = self.hero();
        let rules = self.content.rules();
        all.push(Fact::new("armour class", format!("{}{doubt}. A blow lands if d20 is at most this plus its accuracy; below 0 it also softens blows", profile.armour_class())));
        let (quick, slow) = (rules.resting_turns, rules.healing_turns);
        let health = format!("{}/{}", hero.health, hero.most_health);
        all.push(Fact::new(
            "health",
            format!("{health}. It refills in {quick} turns, or {slow} in a fight"),
        ));
        let (mana, lasts) = (format!("{}/{}", hero.mana.0, hero.mana.1), rules.drinking.lasts);
        all.push(Fact::new(
            "mana",
            format!("{mana}. Drinking a light fills it, for {lasts} turns"),
        ));
        if rules.dark_cover.get() > 0 {
            let cover =
                format!("{}% of attacks by the lit on the unlit go astray", rules.dark_cover);
            all.push(Fact::new("the dark", cover));
        }
        let clock = self.clock();
        let (left, eased_by) = (text::counted(clock.turns.0, "turn"), rules.clock.eased_by);
        all.push(Fact::new(
            clock.name,
            format!("{left}. Packs grow worse as it falls; a new depth adds {eased_by}"),
        ));
        all.push(Fact::new(
            "seen at",
            format!(
                "{}{doubt} in this light. A hunter keeps track from 1 further, or {TRACKING_MARGIN} if you are lit",
                text::counted(hero.notice_range, "cell")
            ),
        ));
        all.push(Fact::new("food", text::counted(hero.nutrition.0, "turn") + " until you starve"));
        all.push(Fact::new(
            "speed",
            facts::pace(profile.speed(), Energy::PER_ACTION, "you act", "a walker's"),
        ));
        for art in self.arts() {
            all.push(Fact::new(&art.def.name, self.art_effect(art.def)));
        }
        for skill in self.skills() {
            let taken: Vec<&str> = skill.taken().map(|talent| talent.name.as_str()).collect();
            if !taken.is_empty() {
                all.push(Fact::new(&skill.def.name, taken.join(", ")));
            }
        }
        all.push(Fact::new("load", format!("{}; over that, you slow down", self.load())));
        let extras = [
            Stat::Aim,
            Stat::ShotDamage,
            Stat::Stealth,
            Stat::Telepathy,
            Stat::Healing,
            Stat::Ambush,
            Stat::MagicFind,
        ]
        .into_iter()
        .filter(|&stat| profile.stat(stat) != 0);
        all.extend(extras.map(|stat| {
            Fact::new(stat.name(), format!("{:+}{}{doubt}", profile.stat(stat), stat.unit()))
        }));
        all.extend(self.statuses_of(player).into_iter().map(facts::status));
        all
    }
}
