//! One key's worth of fighting.

use super::{Stop, paths, watch};
use crate::base::{Direction, Pos};
use crate::content::{EffectDef, SpellDef};
use crate::game::{Attitude, Command, CreatureView, Demeanour, Stroke, View};

/// One shot, free spell or blow at the nearest foe, or at the one on a given cell, or one step toward it.
pub fn fight(view: &View, only: Option<Pos>) -> Result<Command, Stop> {
    let here = view.position();
    if view.threatened().contains(&here) {
        return Err(Stop::Threatened);
    }
    let fight = Fight::new(view, only);
    if fight.targets.is_empty() {
        return Err(Stop::NoFoe);
    }
    if let Some(hazard) = watch::underfoot(view) {
        return Err(Stop::Unsafe(hazard));
    }
    match fight.targets.iter().find_map(|foe| fight.attack_on(foe)) {
        Some(command) => Ok(command),
        None => fight.approach(),
    }
}

struct Fight<'a> {
    view: &'a View<'a>,
    /// In order of preference.
    targets: Vec<CreatureView<'a>>,
    /// Those that must not be touched: sleepers while there is a fight on, and all who are no foes.
    spared: Vec<CreatureView<'a>>,
}

impl<'a> Fight<'a> {
    fn new(view: &'a View<'a>, only: Option<Pos>) -> Self {
        let (creatures, foes) = (view.creatures(), view.foes());
        let is_beside = |it: &CreatureView| it.at.steps_to(view.position()) == 1;
        let is_hunted = creatures.iter().any(|it| it.demeanour == Demeanour::Hunting);
        let is_fair_game = |it: &CreatureView| match it.attitude {
            Attitude::Attack => {
                only == Some(it.at) || !is_hunted || it.demeanour != Demeanour::Asleep
            }
            // A timid creature that is cornered bars the way and strikes back.
            Attitude::Flee => is_beside(it) && (foes.is_empty() || only == Some(it.at)),
            Attitude::Ignore => false,
        };
        let (mut targets, spared): (Vec<_>, Vec<_>) = creatures.into_iter().partition(is_fair_game);
        targets.retain(|it| it.is_seen && only.is_none_or(|cell| cell == it.at));
        // Whatever is at hand comes first, and of those the weakest that is fighting back.
        // Of the rest, the nearest hunter does.
        targets.sort_by_key(|it| {
            if is_beside(it) {
                (0, it.demeanour != Demeanour::Hunting, it.health)
            } else {
                (1, it.demeanour != Demeanour::Hunting, 0)
            }
        });
        Self { view, targets, spared }
    }

    fn attack_on(&self, foe: &CreatureView) -> Option<Command> {
        let view = self.view;
        let shot = Command::Fire(foe.at);
        if view.launcher().is_some_and(|launcher| !view.shrugs_off(foe, launcher.effects))
            && self.strikes(shot, foe)
        {
            return Some(shot);
        }
        let blow = self.blow_on(foe);
        let to_beat = if blow.is_some() { self.best_blow() } else { 0 };
        let is_better = |spell: &SpellDef| {
            // What to spend mana on is a decision. So, for anyone but a caster, is being lit by a spell.
            !view.hero().class.spells.is_empty()
                && spell.mana.get() == 0
                && spell.power.shape.range().is_some()
                && !view.shrugs_off(foe, &spell.power.effects)
                && most_damage(&spell.power.effects) * view.potency() / 100 > to_beat
        };
        let spells = view.spells().into_iter().enumerate().filter(|(_, spell)| is_better(spell));
        let mut casts = spells.map(|(index, _)| Command::Cast(index, Some(foe.at)));
        casts.find(|&cast| self.strikes(cast, foe)).or(blow)
    }

    /// A move toward it, if that is a blow, as with a spear it is from two cells off.
    fn blow_on(&self, foe: &CreatureView) -> Option<Command> {
        let command = Command::Move(self.view.position().direction_to(foe.at)?);
        if self.strikes(command, foe) { Some(command) } else { None }
    }

    fn best_blow(&self) -> i32 {
        let Some(outfit) = self.view.outfit(None) else { return 0 };
        let bonus = outfit.profile.damage_bonus(Stroke::Blow);
        outfit.attacks.iter().map(|attack| attack.dice.highest() + bonus).max().unwrap_or(0)
    }

    /// Whether a command would hit the foe, and do nothing that the player would want to be asked about.
    fn strikes(&self, command: Command, foe: &CreatureView) -> bool {
        self.view.forecast(command).is_ok_and(|forecast| {
            let then = forecast.consequences;
            then.struck.contains(&foe.at)
                && then.harms.is_empty()
                && !self.spared.iter().any(|it| then.struck.contains(&it.at))
                && then.end.is_none_or(|end| !self.view.threatened().contains(&end))
        })
    }

    fn approach(&self) -> Result<Command, Stop> {
        let view = self.view;
        // Those that are coming go first. Otherwise a far-off fixture, glimpsed and lost by turns, would set it pacing.
        let mut goals: Vec<Pos> = self
            .targets
            .iter()
            .filter(|foe| paths::is_coming(view, foe))
            .map(|foe| foe.at)
            .collect();
        if goals.is_empty() {
            goals.extend(self.targets.iter().map(|foe| foe.at));
        }
        let in_the_way = self.spared.iter().filter(|it| it.attitude != Attitude::Ignore);
        let avoided = in_the_way.map(|it| it.at).collect();
        let way = paths::step_toward(view, goals.iter().copied(), &avoided)
            .or_else(|| paths::venture_toward(view, goals, &avoided))
            .ok_or(Stop::OutOfReach)?;
        self.check_step(way)?;
        Ok(Command::Move(way))
    }

    fn check_step(&self, way: Direction) -> Result<(), Stop> {
        let (view, next) = (self.view, self.view.position() + way);
        let forecast = view.forecast(Command::Move(way)).map_err(|_| Stop::OutOfReach)?;
        watch::check_consequences(view, &forecast.consequences, way)?;
        if let Some(other) =
            self.spared.iter().find(|it| forecast.consequences.struck.contains(&it.at))
        {
            Err(Stop::WouldStrike(other.def.name.clone()))
        } else if forecast.consequences.end == Some(next) && !view.can_cross(next) {
            Err(Stop::OutOfReach)
        } else {
            Ok(())
        }
    }
}

fn most_damage(effects: &[EffectDef]) -> i32 {
    effects.iter().filter_map(EffectDef::damage).map(|damage| damage.dice.highest()).sum()
}
