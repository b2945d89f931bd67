//! The creatures that are seen or sensed, and what each is doing.

use specs::Entity;

use super::View;
use crate::base::Pos;
use crate::content::{Ability, CreatureDef, StatusDef, Trait};
use crate::game::query::{
    Attitude, Perception, Presence, Surroundings, intents, lights, relations, senses,
};
use crate::game::state::{Health, Intent, Mind, Profile, Side, WorldRead};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demeanour {
    Asleep,
    Wandering,
    /// Awake and unaware, but with no means to wander.
    Waiting,
    Searching,
    /// It is after the player.
    Hunting,
    /// It is after someone else.
    Fighting,
    Fleeing,
    Peaceful,
    Ally,
}

impl Demeanour {
    pub fn name(self) -> &'static str {
        match self {
            Self::Asleep => "asleep",
            Self::Wandering => "wandering",
            Self::Waiting => "waiting",
            Self::Searching => "searching",
            Self::Hunting => "hunting",
            Self::Fighting => "fighting",
            Self::Fleeing => "fleeing",
            Self::Peaceful => "peaceful",
            Self::Ally => "ally",
        }
    }
}

pub struct CreatureView<'a> {
    pub(super) entity: Entity,
    pub def: &'a CreatureDef,
    pub at: Pos,
    pub health: i32,
    pub most_health: i32,
    pub demeanour: Demeanour,
    /// What it does on noticing the player.
    pub attitude: Attitude,
    /// False if only its mind is sensed.
    pub is_seen: bool,
    /// It is a foe that has not noticed the player, and may on any turn, as things stand.
    pub may_notice: bool,
    /// It is a foe that has not noticed the player, and would in the wrong place.
    pub is_on_watch: bool,
    /// It is hunting the player, but can no longer sense them, and has the wrong cell.
    pub has_lost_you: bool,
    /// The chance that the dark turns aside its attacks on the player.
    pub your_cover: i32,
    /// The chance that the dark turns aside the player's attacks on it.
    pub its_cover: i32,
    /// The last command brought it into sight for the first time.
    pub is_new: bool,
    pub is_rooted: bool,

    /// What it has announced.
    pub wind_up: Option<&'a Ability>,
    pub statuses: Vec<(&'a StatusDef, i32)>,
}

impl CreatureView<'_> {
    /// A word for whichever of it and the player has the dark on its side.
    pub fn cover_word(&self) -> Option<&'static str> {
        if !self.is_foe() {
            None
        } else if self.your_cover > 0 {
            Some("exposed")
        } else if self.its_cover > 0 {
            Some("in cover")
        } else {
            None
        }
    }

    pub fn is_foe(&self) -> bool {
        self.attitude == Attitude::Attack
    }
}

impl<'a> View<'a> {
    /// Nearest first.
    pub(crate) fn creatures(&self) -> Vec<CreatureView<'a>> {
        let all = self.world.all_with::<Mind>().into_iter();
        let you = self.presence();
        let mut seen: Vec<CreatureView> = all.filter_map(|e| self.creature(e, &you)).collect();
        seen.sort_by_key(|seen| {
            (seen.at.steps_to(you.pos), seen.at.squared_distance(you.pos), seen.at)
        });
        seen
    }

    /// The hostile creatures in sight, nearest first.
    pub(crate) fn foes(&self) -> Vec<CreatureView<'a>> {
        self.creatures()
            .into_iter()
            .filter(|creature| creature.is_foe() && creature.is_seen)
            .collect()
    }

    pub(super) fn presence(&self) -> Presence {
        Presence::of(self.world, self.position(), &self.profile())
    }

    fn creature(&self, entity: Entity, you: &Presence) -> Option<CreatureView<'a>> {
        let world = self.world;
        let player = world.player();
        let perception = senses::perceive(world, &self.eyes, entity)?;
        let profile = Profile::of(world, entity);
        let mind = world.get::<Mind>(entity)?;
        let at = world.pos(entity);
        let def = &self.content.creatures[profile.kind?];
        let attitude = relations::reaction(world, entity, player);
        let demeanour = match mind.intent {
            _ if mind.side == Side::Ally => Demeanour::Ally,
            Intent::Asleep => Demeanour::Asleep,
            intent if intent.is_engaged() && intents::is_fleeing(world, entity, &profile) => {
                Demeanour::Fleeing
            }
            Intent::Hunting(quarry, _) if quarry != world.uid(player) => Demeanour::Fighting,
            Intent::Hunting(..) if intents::is_at_bay(world, entity, &profile, you.pos) => {
                Demeanour::Fleeing
            }
            Intent::Hunting(..) => Demeanour::Hunting,
            _ if attitude == Attitude::Ignore => Demeanour::Peaceful,
            _ if profile.has(Trait::Rooted) => Demeanour::Waiting,
            Intent::Searching(_) => Demeanour::Searching,
            _ => Demeanour::Wandering,
        };
        let is_on_watch = attitude == Attitude::Attack
            && !mind.intent.is_engaged()
            && !senses::is_off_guard(&self.level, &mind, self.run.actions + 1);
        let near = Surroundings::known(world);
        Some(CreatureView {
            entity,
            def,
            at,
            health: world.get::<Health>(entity)?.now,
            most_health: profile.most_health,
            demeanour,
            attitude,
            is_seen: perception == Perception::Seen,
            may_notice: is_on_watch && you.is_sensed(world, at, &profile, 0),
            is_on_watch,
            has_lost_you: demeanour == Demeanour::Hunting && mind.intent.has_lost_quarry(),
            your_cover: lights::cover(&near, entity, player),
            its_cover: lights::cover(&near, player, entity),
            is_new: mind.sighted == Some(self.run.actions),
            is_rooted: profile.has(Trait::Rooted),

            wind_up: mind.wind_up.and_then(|wind_up| def.abilities.get(wind_up.ability)),
            statuses: self.statuses_of(entity),
        })
    }
}
