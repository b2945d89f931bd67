//! Which power an action of the player's lets loose, and where a thrown thing comes down.

use super::{Surroundings, aim, packs};
use crate::base::Pos;
use crate::content::{
    Beatitude, Content, Damage, EffectDef, Footing, ItemDef, Need, Power, Shape, Trait,
};
use crate::game::state::{Action, Profile, Trace, WorldRead};
use crate::loot::{ItemKnowledge, Lens};

pub struct Release {
    pub shape: Shape,
    pub target: Pos,
    /// `None` for an item whose kind is not known.
    pub effects: Option<Vec<EffectDef>>,
    /// Whether an item comes down at the end of it.
    pub lands: bool,
}

impl Release {
    /// `None` for an action that lets no power loose.
    pub fn of(near: &Surroundings, action: &Action) -> Option<Self> {
        let (world, content) = (near.world, near.content());
        let knowledge = world.fetch::<ItemKnowledge>();
        let is_known = |def| near.lens() == Lens::Truth || knowledge.knows(def);
        let known = |power: &Power, target| Self {
            shape: power.shape,
            target,
            effects: Some(power.effects.clone()),
            lands: false,
        };
        match *action {
            Action::Fire(_, target) => {
                Some(known(&packs::launcher(world, content)?.1.power, target))
            }
            Action::Cast(ref spell, target) => Some(known(&content.spells[spell].power, target)),
            Action::Art(ref art, target) => Some(known(&content.arts[art].power, target)),
            Action::Use { letter, target, .. } => {
                let held = packs::held(world, world.player(), letter)?;
                let (item, def) = (held.item(), &content.items[&held.item().id]);
                if is_known(def) {
                    let forms = def.usage.as_ref()?.forms();
                    return Some(known(forms.when(item.beatitude_through(near.lens())), target));
                }
                let Need::Cell(shape) = packs::need(item, content, &knowledge) else { return None };
                Some(Self { shape, target, effects: None, lands: false })
            }
            Action::Throw(letter, target) => {
                let held = packs::held(world, world.player(), letter)?;
                let (item, def) = (held.item(), &content.items[&held.item().id]);
                if !is_known(def) {
                    let shape = packs::plain_throw(content);
                    return Some(Self { shape, target, effects: None, lands: true });
                }
                let power = of_throw(content, def, item.beatitude_through(near.lens()));
                Some(Self { lands: survives_throw(def), ..known(&power, target) })
            }
            _ => None,
        }
    }

    pub fn trace(&self, near: &Surroundings) -> Trace {
        trace(near, self.shape, near.world.pos(near.world.player()), self.target)
    }

    pub fn is_blink(&self) -> bool {
        self.effects.iter().flatten().any(|effect| matches!(effect, EffectDef::Blink))
    }
}

/// The cells that a power covers. A ray that comes back passes through a user who is attuned.
pub fn trace(near: &Surroundings, shape: Shape, from: Pos, target: Pos) -> Trace {
    let mut trace = aim::trace(shape, from, target, &|pos| near.obstacle(pos));
    let is_attuned = |user| near.profile(user).has(Trait::Attuned);
    if trace.rebounds > 0 && near.creature_at(from).is_some_and(is_attuned) {
        trace.spare(from);
    }
    trace
}

/// The cells that letting a power loose lights for a turn: a ray's path, and a gunner's or a caster's own.
pub fn flash(
    shape: Shape,
    is_magic: bool,
    user: Option<Profile>,
    from: Pos,
    trace: &Trace,
) -> Vec<Pos> {
    match shape {
        _ if user.is_some_and(|user| user.has(Trait::Flashless)) => Vec::new(),
        Shape::Ray(_) => trace.path.iter().copied().chain([from]).collect(),
        _ if is_magic => vec![from],
        _ => Vec::new(),
    }
}

/// What has no power of its own when thrown only strikes, if it is a weapon.
pub fn of_throw(content: &Content, def: &ItemDef, beatitude: Beatitude) -> Power {
    if let Some(thrown) = &def.thrown {
        return thrown.forms().when(beatitude).clone();
    }
    let mut effects = Vec::new();
    if let Some(attack) = def.equip.as_ref().and_then(|equip| equip.attack.as_ref()) {
        effects.push(EffectDef::Damage(Damage { dice: attack.dice, kind: attack.kind }));
    }
    Power { shape: packs::plain_throw(content), colour: None, effects }
}

pub fn survives_throw(def: &ItemDef) -> bool {
    def.thrown.as_ref().is_none_or(|thrown| thrown.lands)
}

/// The last firm ground under a flight, where it springs any trap.
pub fn touchdown(near: &Surroundings, path: &[Pos]) -> Option<Pos> {
    path.iter().copied().rfind(|&pos| near.footing(pos) == Footing::Open)
}
