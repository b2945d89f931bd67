//! What the bot carries from one command to the next.

use super::foe::Foe;
use super::lamplight::LightNotes;
use super::situation::Situation;
use crate::auto::bots::voyage::Voyage;
use crate::base::Pos;
use crate::content::{LevelId, TalentId, Trait, WreckId};
use crate::game::{Command, Demeanour, Mark};

/// Commands of manoeuvring without a blow, after which the foe is let be for as many turns.
const PATIENCE: u32 = 24;

/// Turns with no experience earned, after which whatever is holding it up is walked away from.
const STALEMATE: u32 = 300;

#[derive(Default)]
pub struct Memory {
    pub goals: Vec<TalentId>,
    /// The ships that it has been told to board.
    pub ships: Vec<WreckId>,
    pub voyage: Voyage,
    pub level: LevelNotes,
    /// Since the last command that was carried out.
    pub refused: Vec<Command>,
    /// Nothing has happened to the pack since it was last gone through.
    pub is_pack_sorted: bool,
    /// How many items would heal it or whisk it away, when the pack was last gone through.
    pub remedies: u32,
    pub is_resting: bool,
    /// How often it has run for the stairs since it last reached a new depth.
    pub flights: u32,
    /// The depth below a guardian that it has slipped past, which there is no running back to.
    pub outflanked: Option<i32>,
    deepest: i32,
    /// Its experience, and the turn on which that was reached.
    progress: ((i32, i32), u32),
    hurt_on: Option<u32>,
    /// By something that was not in view.
    shot_at_on: Option<u32>,
    last: Option<Moment>,
}

/// What is forgotten on leaving a level.
#[derive(Default)]
pub struct LevelNotes {
    id: Option<LevelId>,
    /// Where creatures that stay put were seen, and how near to them is too near.
    pub lairs: Vec<(Pos, i32)>,
    /// Where the foe that is being gone after was last.
    pub quarry: Option<Pos>,
    /// The stairs that it is running for, and the turn on which it set off.
    pub refuge: Option<(Pos, u32)>,
    /// The turn on which it broke off a fight to hide in the dark.
    pub hiding: Option<u32>,
    pub hidings: u32,
    /// A narrow place to fight in, and the turn on which it was chosen.
    pub stand: Option<(Pos, u32)>,
    /// Commands spent on foes since a blow was last given or taken.
    pub manoeuvres: u32,
    truce_until: u32,
    pub light: LightNotes,
    /// Turns spent waiting for a fire or a gas to clear.
    pub held_up: u32,
    /// Commands spent as bait for a guardian.
    pub baiting: u32,
    /// Commands spent on luring a guardian off the stairs.
    pub luring: u32,
    /// Where that guardian was last seen.
    pub lured: Option<Pos>,
    pub has_thrown_lure: bool,
    /// Commands spent on a quarrel.
    pub bargaining: u32,
    /// The cells of items and props that have been judged, and those of them that are worth a walk.
    pub judged: Vec<Pos>,
    pub finds: Vec<Pos>,
}

struct Moment {
    number: u32,
    command: Command,
    health: i32,
}

impl Memory {
    pub fn observe(&mut self, s: &Situation) {
        let view = s.view;
        let id = Some(view.level_id());
        if self.level.id != id {
            self.level = LevelNotes { id, ..LevelNotes::default() };
            self.is_pack_sorted = false;
        }
        if self.deepest < view.deepest() {
            self.flights = 0;
        }
        self.deepest = view.deepest();
        if self.progress.0 != view.experience() {
            self.progress = (view.experience(), view.turn());
        }
        match &self.last {
            Some(last) if last.number == view.command() => self.refused.push(last.command),
            _ => self.refused.clear(),
        }
        if self.last.as_ref().is_some_and(|last| last.health > s.hero.health) {
            self.hurt_on = Some(view.turn());
            self.level.manoeuvres = 0;
        }
        let trails = view.cues().iter().filter(|cue| matches!(cue.mark, Mark::Trail(..)));
        let is_aimed_here = trails.clone().any(|cue| cue.at == s.here);
        if is_aimed_here && !s.is_menaced() {
            self.shot_at_on = Some(view.turn());
            self.level.quarry = trails.map(|cue| cue.at).max_by_key(|at| at.steps_to(s.here));
        }
        if self.level.manoeuvres > PATIENCE {
            self.level.manoeuvres = 0;
            self.level.quarry = None;
            self.level.truce_until = view.turn() + 2 * PATIENCE;
        }
        self.level.note_lairs(s);
        self.level.light.observe(s, self.hurt_on == Some(view.turn()));
    }

    /// Whether its last command was one that gives its cell away from afar.
    pub fn has_just_attacked(&self) -> bool {
        self.last.as_ref().is_some_and(|last| {
            matches!(
                last.command,
                Command::Fire(_) | Command::Cast(..) | Command::Art(..) | Command::Throw(..)
            )
        })
    }

    /// Whether its last command may have lit it, for a turn.
    pub fn has_just_shot(&self) -> bool {
        self.last.as_ref().is_some_and(|last| {
            matches!(last.command, Command::Fire(_) | Command::Cast(..) | Command::Drink(_))
        })
    }

    pub fn note(&mut self, s: &Situation, command: Command) {
        self.last = Some(Moment { number: s.view.command(), command, health: s.hero.health });
        if !matches!(command, Command::Move(_) | Command::Wait | Command::Shutter) {
            self.is_pack_sorted = false;
            self.level.manoeuvres = 0;
        }
    }

    pub fn was_shot_at(&self, s: &Situation) -> bool {
        self.shot_at_on.is_some_and(|turn| s.view.turn() <= turn + 4)
    }

    pub fn was_hurt_within(&self, turns: u32, s: &Situation) -> bool {
        self.hurt_on.is_some_and(|turn| s.view.turn() <= turn + turns)
    }

    /// Whether foes that keep their distance are being let be.
    pub fn is_truce(&self, s: &Situation) -> bool {
        (s.view.turn() < self.level.truce_until || self.is_stalled(s))
            && !self.was_hurt_within(2, s)
    }

    pub fn is_stalled(&self, s: &Situation) -> bool {
        s.view.turn() > self.progress.1 + STALEMATE
    }

    /// What is shunned is forgotten once out of sight, so two barred ways can be tried by turns for ever.
    pub fn is_going_in_circles(&self, s: &Situation) -> bool {
        s.view.turn() > self.progress.1 + 2 * STALEMATE
    }
}

impl LevelNotes {
    fn note_lairs(&mut self, s: &Situation) {
        let is_near = |at: Pos| at.steps_to(s.here) <= 2 && s.view.sees(at);
        self.lairs.retain(|&(at, _)| !is_near(at));
        let still = s
            .foes
            .iter()
            .filter(|foe| foe.seen.is_rooted || foe.seen.demeanour == Demeanour::Asleep);
        let berth = |foe: &Foe| {
            if foe.seen.def.is_guardian() || foe.shoots {
                3
            } else if foe.profile.has(Trait::Reach) {
                2
            } else {
                1
            }
        };
        let foes = still.map(|foe| (foe.seen.at, berth(foe)));
        let fixtures = s.bystanders.iter().filter(|it| it.is_rooted).map(|it| (it.at, 0));
        for lair in foes.chain(fixtures) {
            if !self.lairs.contains(&lair) {
                self.lairs.push(lair);
            }
        }
    }
}
