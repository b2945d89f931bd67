//! What a power is good for, going by its effects.

use super::foe::Foe;
use super::odds::{self, FIGHT_TURNS, Harm, POINT};
use crate::content::{Branch, DamageType, EffectDef, Power, Shape, Stat, StatusDef, Trait};
use crate::game::View;

/// The effects of a power that land on its own user.
pub fn on_self(power: &Power) -> &[EffectDef] {
    match power.shape {
        Shape::User => &power.effects,
        Shape::Burst { range, radius } if range.get() <= radius.get() => &power.effects,
        _ => &[],
    }
}

pub fn healing(effects: &[EffectDef]) -> Harm {
    effects
        .iter()
        .map(|effect| if let EffectDef::Heal(dice) = effect { odds::mean(*dice) } else { 0 })
        .sum()
}

/// Whether it heals a little on each of some turns.
pub fn soothes(view: &View, effects: &[EffectDef]) -> bool {
    effects.iter().any(|effect| {
        if let EffectDef::Status { id, .. } = effect {
            healing(&view.status_kind(id).each_turn) > 0
        } else if let EffectDef::Gas(puff) = effect {
            healing(&view.gas_kind(&puff.id).breathed) > 0
        } else {
            false
        }
    })
}

pub fn nourishment(effects: &[EffectDef]) -> i32 {
    effects
        .iter()
        .map(|effect| if let EffectDef::Nourish(amount) = effect { amount.get() } else { 0 })
        .sum()
}

pub fn cures(effects: &[EffectDef]) -> bool {
    effects.iter().any(|effect| matches!(effect, EffectDef::Cure))
}

pub fn whisks_away(effects: &[EffectDef]) -> bool {
    effects.iter().any(|effect| matches!(effect, EffectDef::Teleport | EffectDef::Fall))
}

/// Whether it does a good that lasts the whole run.
pub fn improves(effects: &[EffectDef]) -> bool {
    effects.iter().any(|effect| matches!(effect, EffectDef::Train(_) | EffectDef::Teach(_)))
}

pub fn is_elemental(view: &View, effects: &[EffectDef]) -> bool {
    effects.iter().any(|effect| {
        let kind = if let EffectDef::Status { id, .. } = effect {
            view.status_kind(id).kind
        } else {
            effect.damage().map(|damage| damage.kind)
        };
        let is_in_branch = |branch: &Branch| {
            branch.all_effects().any(|inner| is_elemental(view, std::slice::from_ref(inner)))
        };
        matches!(kind, Some(DamageType::Fire | DamageType::Cold | DamageType::Shock))
            || matches!(effect, EffectDef::Flames(_) | EffectDef::Gas(_) | EffectDef::Cover(_))
            || matches!(effect, EffectDef::If(branch) if is_in_branch(branch))
    })
}

/// Whether it makes its victim shine, and does nothing that would light the cells round it.
pub fn limns(view: &View, effects: &[EffectDef]) -> bool {
    effects.iter().any(|effect| {
        let EffectDef::Status { id, .. } = effect else { return false };
        view.status_kind(id).grants.light.is_some_and(|glow| glow.radius.get() == 0)
    })
}

/// Whether it gives a status with this trait.
pub fn gives(view: &View, effects: &[EffectDef], wanted: Trait) -> bool {
    effects.iter().any(|effect| {
        matches!(effect, EffectDef::Status { id, .. } if view.status_kind(id).grants.traits.contains(&wanted))
    })
}

pub fn sheds_light(view: &View, effects: &[EffectDef]) -> bool {
    effects.iter().any(|effect| {
        if let EffectDef::Prop(id) = effect {
            view.prop_kind(id).light.is_some()
        } else if let EffectDef::Status { id, .. } = effect {
            view.status_kind(id).grants.light.is_some()
        } else {
            false
        }
    })
}

pub fn stat(status: &StatusDef, stat: Stat) -> i32 {
    status.grants.stats.get(&stat).map_or(0, |amount| amount.get())
}

/// Whether its owner fights the better for it.
pub fn emboldens(status: &StatusDef) -> bool {
    let helps = [Stat::Speed, Stat::Defence, Stat::Damage].iter().any(|&it| stat(status, it) > 2);
    !status.harmful
        && (helps || status.grants.triggers.iter().any(|trigger| trigger.on.has_other()))
}

/// How much of a foe's fight an effect takes from it other than by damage, as the damage that would do as much.
pub fn hindrance(view: &View, effect: &EffectDef, foe: &Foe) -> Harm {
    let whole = odds::points(foe.seen.health);
    let has = |wanted| foe.profile.has(wanted);
    match effect {
        EffectDef::Teleport => whole * 3 / 4,
        EffectDef::Tame if has(Trait::Beast) => 2 * whole,
        // It may notice the player again before the blow falls.
        EffectDef::Calm => foe.wear / 2 + foe.ambush.min(whole) / 2,
        EffectDef::Push(cells)
            if foe.steps == 1 && !foe.shoots && !has(Trait::Steady) && !has(Trait::Rooted) =>
        {
            // It spends a turn on coming back, and any more are only of use to someone who can shoot.
            foe.wear * 8 / i64::from(foe.profile.speed())
                + (foe.wear - foe.blow).max(0) * i64::from(cells.get() * 8 / foe.profile.speed())
        }
        EffectDef::Status { id, turns } => {
            let status = view.status_kind(id);
            let turns = (odds::mean(*turns) / POINT).min(FIGHT_TURNS);
            let mut harm = odds::share(turns * foe.wear, handicap(status, foe));
            if turns > 1 && foe.steps == 1 && status.grants.traits.contains(&Trait::Helpless) {
                harm += foe.ambush - foe.blow;
            }
            if foe.profile.is_immune_to_status(status) { 0 } else { harm.min(whole) }
        }
        EffectDef::Damage(_)
        | EffectDef::Shot(_)
        | EffectDef::Heal(_)
        | EffectDef::Mana(_)
        | EffectDef::Learn(_)
        | EffectDef::Nourish(_)
        | EffectDef::Cure
        | EffectDef::Train(_)
        | EffectDef::Teach(_)
        | EffectDef::Strike
        | EffectDef::Recoil(_)
        | EffectDef::Push(_)
        | EffectDef::Pull
        | EffectDef::Swap
        | EffectDef::Blink
        | EffectDef::Fall
        | EffectDef::Dig
        | EffectDef::Map
        | EffectDef::Dowse
        | EffectDef::Blackout
        | EffectDef::Snuff(_)
        | EffectDef::Kindle(_)
        | EffectDef::Seal(_)
        | EffectDef::Noise(_)
        | EffectDef::Summon(_)
        | EffectDef::Ally(_)
        | EffectDef::Tame
        | EffectDef::Vanish
        | EffectDef::Flames(_)
        | EffectDef::Gas(_)
        | EffectDef::Cover(_)
        | EffectDef::Split
        | EffectDef::Prop(_)
        | EffectDef::Gear { .. }
        | EffectDef::Rush
        | EffectDef::End(_)
        | EffectDef::Ready
        | EffectDef::If(_)
        | EffectDef::Steal => 0,
    }
}

/// In percent of what the foe could otherwise do.
fn handicap(status: &StatusDef, foe: &Foe) -> i32 {
    let gives = |wanted| status.grants.traits.contains(&wanted);
    if !status.harmful || foe.profile.has(Trait::Helpless) {
        0
    } else if gives(Trait::Helpless) {
        70
    } else if gives(Trait::Afraid) {
        60
    } else if gives(Trait::Confused)
        || gives(Trait::Berserk)
        || (gives(Trait::Blind) && foe.needs_eyes() && foe.steps > 1)
    {
        45
    } else if gives(Trait::Rooted) && foe.steps > 1 && !foe.shoots {
        30
    } else {
        let penalty = -6 * stat(status, Stat::Speed)
            - 4 * stat(status, Stat::Defence)
            - 4 * stat(status, Stat::Accuracy);
        penalty.clamp(0, 60)
    }
}
