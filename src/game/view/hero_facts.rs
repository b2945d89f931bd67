//! The character sheet, in words.

use super::View;
use super::facts::{self, Fact};
use crate::base::text;
use crate::content::{Attribute, Stat};
use crate::game::query::profile;
use crate::game::query::senses::TRACKING_MARGIN;
use crate::game::state::{Energy, Stroke, WorldRead};

impl View<'_> {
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
                    profile.price_percent(),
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
