//! A hostile creature, weighed up.

use super::means::Means;
use super::odds::{self, Harm, POINT};
use crate::content::{Ability, Aim, EffectDef, Trait, TriggerEvent, TriggerTarget};
use crate::game::{CreatureView, Demeanour, Outfit, Profile, View};

pub struct Foe<'a> {
    pub seen: CreatureView<'a>,
    pub profile: Profile,
    pub steps: i32,
    /// What it does in the time of one of the player's actions, once it is near enough.
    pub threat: Harm,
    /// The same, were the player in no cover.
    pub open_threat: Harm,
    /// The most that it could do before the player acts again.
    pub worst: Harm,
    /// It does harm from afar, so waiting for it is no use.
    pub shoots: bool,
    /// The player can hurt it only while it is lit.
    pub is_shadow: bool,
    /// It is a shadow that stands in the dark.
    pub is_shrouded: bool,
    /// What one of the player's blows does to it.
    pub blow: Harm,
    /// What one would do that took it unawares.
    pub ambush: Harm,
    /// What the player can do to it in one action, with no item spent.
    pub wear: Harm,
    /// The same, were it lit.
    pub open_wear: Harm,
    /// The same again, by means that do not light their user.
    pub quiet_wear: Harm,
}

impl<'a> Foe<'a> {
    pub fn of(view: &View<'a>, seen: CreatureView<'a>, outfit: &Outfit, means: &[Means]) -> Self {
        let profile = view.profile_of(&seen);
        let you = &outfit.profile;
        let def = seen.def;
        let steps = seen.at.steps_to(view.position());
        let sum = |effects: &[EffectDef], by, on| {
            effects.iter().map(|it| odds::effect(view, it, by, on)).sum::<Harm>()
        };

        let riders = def
            .grants
            .triggers
            .iter()
            .filter(|it| it.on == TriggerEvent::Hit && matches!(it.at, TriggerTarget::Other));
        let riders: Harm = riders
            .map(|it| odds::share(sum(&it.effects, &profile, you), it.chance.get()) / 2)
            .sum();
        let melee = odds::blow(&def.attacks, &profile, you) + riders;
        let aimed = || def.abilities.iter().filter(|ability| ability.aim == Aim::Foe);
        let harm = |ability: &Ability| sum(&ability.power.effects, &profile, you);
        // What is announced is usually dodged.
        let over_time = |it: &Ability| {
            harm(it)
                / i64::from(it.cooldown.get().max(1))
                / if it.warning.is_some() { 3 } else { 1 }
        };
        let ranged = aimed().map(over_time).max().unwrap_or(0);
        let its_speed = i64::from(profile.speed());
        let your_speed = i64::from(you.speed());
        let pace = if profile.has(Trait::Helpless) { 0 } else { its_speed };
        let actions = (pace + your_speed - 1) / your_speed;
        let blows = (actions + i64::from(profile.has(Trait::Reach)) + 1 - i64::from(steps))
            .clamp(0, actions);
        let volley =
            aimed().filter(|it| it.warning.is_none() && pace > 0).map(|it| 2 * harm(it)).max();

        let is_shadow = profile.has(Trait::Shadow) && !you.has(Trait::Hallowed);
        let is_shrouded = is_shadow && !view.is_lit(seen.at);
        let blow = odds::blow(&outfit.attacks, you, &profile);
        let health = odds::points(seen.health);
        let wear = |means: &Means| {
            let harm = sum(&means.power.effects, you, &profile);
            // Once the mana or the shots run out, it is down to blows.
            let spent = (harm * means.uses).min(health);
            let actions = spent * POINT / harm.max(1) + (health - spent) * POINT / blow.max(1);
            health * POINT / actions.max(1)
        };
        let powers = || means.iter().filter(|means| !means.is_art());
        let open_wear = powers().map(wear).fold(blow, Harm::max);
        let open_threat = melee.max(ranged) * pace / your_speed;
        Self {
            steps,
            threat: odds::share(open_threat, 100 - seen.your_cover),
            open_threat,
            worst: (blows * odds::hardest_blow(&def.attacks, &profile, you))
                .max(volley.unwrap_or(0)),
            shoots: profile.has(Trait::KeepsRange)
                || aimed().any(|it| it.power.shape.range().is_some_and(|range| range > 5)),
            is_shadow,
            is_shrouded,
            blow: if is_shrouded { 0 } else { blow },
            ambush: if is_shrouded {
                0
            } else {
                odds::ambush(&outfit.attacks, you, &profile, view.ambush())
            },
            wear: if is_shrouded { 0 } else { open_wear },
            open_wear,
            quiet_wear: powers()
                .filter(|means| !means.flashes(you))
                .map(wear)
                .fold(blow, Harm::max),
            profile,
            seen,
        }
    }

    pub fn next_blow(&self) -> Harm {
        if self.is_unaware() { self.ambush } else { self.blow }
    }

    pub fn is_unaware(&self) -> bool {
        let is_alert = matches!(
            self.seen.demeanour,
            Demeanour::Hunting | Demeanour::Fighting | Demeanour::Fleeing
        );
        !is_alert || self.seen.has_lost_you || self.profile.has(Trait::Helpless)
    }

    pub fn is_hunting(&self) -> bool {
        self.seen.demeanour == Demeanour::Hunting && !self.profile.has(Trait::Helpless)
    }

    /// Whether it is after the player, and in a position to do something about it.
    pub fn is_menacing(&self) -> bool {
        self.is_hunting() && (!self.seen.is_rooted || self.worst > 0)
    }

    /// Waiting for its brood would be waiting for ever.
    pub fn is_nest(&self) -> bool {
        let summons =
            |it: &Ability| it.power.effects.iter().any(|it| matches!(it, EffectDef::Summon(_)));
        self.seen.is_rooted && self.is_hunting() && self.seen.def.abilities.iter().any(summons)
    }

    /// Whether it must spend its turn following whoever steps away from it.
    pub fn can_be_outpaced(&self, you: &Profile) -> bool {
        self.profile.speed() <= you.speed() && !self.profile.has(Trait::Reach)
    }

    /// Whether the dark would be any cover from it.
    pub fn needs_eyes(&self) -> bool {
        !self.profile.has(Trait::Hears) && self.profile.telepathy() == 0
    }

    /// Whether it is lit wherever it goes, and lights nothing else.
    pub fn shines_alone(&self) -> bool {
        self.glow_radius() == Some(0)
    }

    /// Whether it lights whoever is beside it.
    pub fn bears_light(&self) -> bool {
        self.glow_radius().is_some_and(|radius| radius > 0)
    }

    fn glow_radius(&self) -> Option<i32> {
        let statuses = self.seen.statuses.iter().map(|(status, _)| &status.grants);
        let glows = statuses.chain([&self.seen.def.grants]).filter_map(|grants| grants.light);
        glows.map(|glow| glow.radius.get()).max()
    }

    /// Whether it is better met with the lamp open.
    pub fn fears_light(&self) -> bool {
        self.profile.has(Trait::ShunsLight) || self.profile.has(Trait::Shadow)
    }

    /// The player's actions that it would take to kill, in hundredths.
    pub fn staying_power(&self) -> i64 {
        self.lasts_against(self.wear)
    }

    pub fn lasts_against(&self, wear: Harm) -> i64 {
        (odds::points(self.seen.health) * POINT / wear.max(POINT / 4)).max(POINT)
    }

    /// What killing it alone would cost.
    pub fn toll(&self) -> Harm {
        self.threat * self.staying_power() / POINT
    }
}
