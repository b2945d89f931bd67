//! What a fight would cost from a given cell, with the lights arranged in a given way.

use super::foe::Foe;
use super::odds::{self, Harm, POINT};
use super::situation::Situation;
use super::worth;
use crate::base::Pos;
use crate::content::{LampShape, Trait};

/// A hunter that shuns light keeps away from whoever is within this many steps and lit.
const SHY_STEPS: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lamp {
    Held,
    Shut,
    Lying(Pos),
}

#[derive(Clone)]
pub struct Stance {
    pub at: Pos,
    pub lamp: Lamp,
    /// The cells whose present light is left out: the player's own, flashes, and lights to be drunk.
    pub doused: Vec<Pos>,
    /// Whoever is on these cells is to be made to shine.
    pub limned: Vec<Pos>,
    /// The player's spells and rays are to make no light.
    pub is_flashless: bool,
}

impl Stance {
    /// As things are, once any flash has faded.
    pub fn present(s: &Situation) -> Self {
        let lamp = match s.view.lamp_at() {
            _ if !s.hero.is_lamp_open => Lamp::Shut,
            Some(spot) => Lamp::Lying(spot),
            None => Lamp::Held,
        };
        Self {
            at: s.here,
            lamp,
            doused: s.view.flashes().chain([s.here]).collect(),
            limned: Vec::new(),
            is_flashless: false,
        }
    }

    pub fn with_lamp(&self, lamp: Lamp) -> Self {
        Self { lamp, ..self.clone() }
    }

    pub fn moved_to(&self, at: Pos) -> Self {
        Self { at, ..self.clone() }
    }

    /// The health that it would take to kill all who are hunting, one after another.
    pub fn toll(&self, s: &Situation) -> Harm {
        let is_held_off = |foe: &Foe| {
            foe.profile.has(Trait::ShunsLight) && foe.steps <= SHY_STEPS && !foe.seen.is_on_watch
        };
        let foes = s.foes.iter().filter(|foe| foe.is_menacing() || is_held_off(foe));
        let meetings: Vec<Meeting> = foes.map(|foe| self.meeting(s, foe)).collect();
        let toll = |manner| {
            let mut elapsed = 0;
            let mut toll = 0;
            for meeting in &meetings {
                let (threat, turns) = meeting.exchange(s, manner);
                elapsed += turns;
                toll += threat * elapsed / POINT;
            }
            toll
        };
        if self.is_flashless {
            return toll(Manner::Flashless);
        }
        toll(Manner::Quiet).min(toll(Manner::Flashing))
    }

    /// Whether the player would be unlit.
    pub fn is_dark(&self, s: &Situation) -> bool {
        // A glow that is no affliction is a hot gun's, which cools once it runs dark.
        let is_afflicted =
            || s.hero.statuses.iter().any(|(it, _)| it.harmful && it.grants.light.is_some());
        let shines = s.profile().shines && (!self.is_flashless || is_afflicted());
        !shines && !self.lights(s, self.at)
    }

    fn meeting<'a>(&self, s: &Situation, foe: &'a Foe) -> Meeting<'a> {
        let steps = foe.seen.at.steps_to(self.at);
        let its = if steps == 1 || foe.seen.is_rooted {
            foe.seen.at
        } else if foe.shoots {
            // It has to come right up to whoever it has lost in the dark.
            let is_lost = foe.needs_eyes() && self.is_dark(s) && s.view.does_dark_hide();
            if is_lost { approach(s, self.at, foe.seen.at) } else { foe.seen.at }
        } else {
            approach(s, self.at, foe.seen.at)
        };
        let must_close = its.steps_to(self.at) > 1 && foe.wear <= foe.blow;
        let mine = if must_close { approach(s, its, self.at) } else { self.at };
        let there = self.moved_to(mine);
        let is_in_lamplight = there.lamp_lights(s, its);
        Meeting {
            foe,
            are_you_lit: !there.is_dark(s) || (foe.bears_light() && its.steps_to(mine) == 1),
            is_it_lit: foe.profile.shines
                || self.limned.contains(&foe.seen.at)
                || there.lights(s, its),
            is_in_lamplight,
        }
    }

    pub fn lights(&self, s: &Situation, pos: Pos) -> bool {
        self.lamp_lights(s, pos) || s.view.is_lit_without(pos, &self.doused)
    }

    fn lamp_lights(&self, s: &Situation, pos: Pos) -> bool {
        match self.lamp {
            Lamp::Shut => false,
            Lamp::Lying(spot) => spot.steps_to(pos) <= 1,
            Lamp::Held => {
                let steps = self.at.steps_to(pos);
                let is_hooded = s.profile().lamp.shape == Some(LampShape::Ring) && steps <= 1;
                !is_hooded && steps < s.view.lamp_radius()
            }
        }
    }
}

/// The cell beside `goal` that someone coming from `from` would reach first.
fn approach(s: &Situation, goal: Pos, from: Pos) -> Pos {
    let is_open = |near: &Pos| s.view.terrain(*near).is_some_and(|terrain| !terrain.solid);
    let open = goal.neighbours().into_iter().filter(is_open);
    open.min_by_key(|near| near.squared_distance(from)).unwrap_or(from)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    /// With blows, and whatever else makes no light.
    Quiet,
    /// With spells and rays too, each of which lights its user.
    Flashing,
    /// With those, when for once they do not.
    Flashless,
}

/// The light in which one foe would be fought.
struct Meeting<'a> {
    foe: &'a Foe<'a>,
    are_you_lit: bool,
    is_it_lit: bool,
    is_in_lamplight: bool,
}

impl Meeting<'_> {
    /// What it does each turn, and how many turns it lasts, in hundredths.
    fn exchange(&self, s: &Situation, manner: Manner) -> (Harm, i64) {
        let Self { foe, is_it_lit, .. } = *self;
        let uncovered = 100 - s.view.dark_cover();
        let are_you_lit = self.are_you_lit || manner == Manner::Flashing;
        if self.is_in_lamplight && foe.profile.has(Trait::ShunsLight) {
            return (foe.open_threat / 8, POINT);
        }

        let mut threat = foe.open_threat;
        if !are_you_lit && foe.needs_eyes() {
            if is_it_lit {
                threat = odds::share(threat, uncovered);
            }
            // Half the time, it has lost its mark.
            if foe.profile.has(Trait::SeeksLight) || (foe.shoots && s.view.does_dark_hide()) {
                threat /= 2;
            }
        }
        if self.is_in_lamplight {
            threat = threat * 100 / i64::from(100 + worth::of_lenses(s));
        }

        let mut wear = if manner == Manner::Quiet { foe.quiet_wear } else { foe.open_wear };
        // Every other shot can then be an ambush.
        if !self.are_you_lit
            && is_it_lit
            && wear > foe.blow
            && foe.steps > 2
            && foe.needs_eyes()
            && s.view.does_dark_hide()
        {
            wear = wear * 3 / 2;
        }
        if !is_it_lit && foe.is_shadow {
            wear = 0;
        } else if !is_it_lit && self.are_you_lit {
            wear = odds::share(wear, uncovered);
        }
        (threat, foe.lasts_against(wear))
    }
}
