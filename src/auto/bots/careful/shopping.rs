//! What to spend coins on.

use super::memory::Memory;
use super::situation::Situation;
use super::training::Style;
use super::uses::{self, on_self};
use super::{gear, means, odds, upkeep};
use crate::content::{EffectDef, GearChange};
use crate::game::{Command, Ware};

/// Turns of food that it likes to have in the pack.
const LARDER: i64 = 1_000;
const FULL_QUIVER: u32 = 80;

pub fn shop(s: &Situation, _: &mut Memory) -> Option<Command> {
    let is_in_shop = s.view.prop(s.here).is_some_and(|prop| prop.sells.is_some());
    if !is_in_shop {
        return None;
    }
    let (_, wares) = s.view.shop()?;
    let affordable = wares.iter().filter(|ware| ware.price <= s.hero.coins);
    let bargains = affordable.filter_map(|ware| {
        let count = if is_ammunition(s, ware) {
            u64::from(ware.item.count).min(s.hero.coins / ware.price.max(1))
        } else {
            1
        };
        let worth = worth(s, ware).filter(|&worth| worth > 0)?;
        Some((worth * 1_000 / (20 + (ware.price * count) as i64), ware.letter, count as u32))
    });
    bargains.max().map(|(_, letter, count)| Command::Buy(letter, count))
}

fn is_ammunition(s: &Situation, ware: &Ware) -> bool {
    let wielded = s.outfit().launcher.zip(ware.item.kind);
    wielded.is_some_and(|((launcher, shots), kind)| launcher.ammo == kind.id && shots < FULL_QUIVER)
}

/// On the scale of a piece of gear that makes the character this many percent better.
fn worth(s: &Situation, ware: &Ware) -> Option<i64> {
    let item = &ware.item;
    if item.slot.is_some() {
        return gear::gain(s, item, false).filter(|&gain| gain >= 5);
    } else if is_ammunition(s, ware) {
        return Some(12);
    } else if s.profile().load + item.weight / i64::from(item.count) > s.profile().capacity {
        return None;
    } else if s
        .pack()
        .iter()
        .any(|(_, host)| host.worn.is_some() && s.view.has_socket_for(host, item))
    {
        return Some(6);
    }
    let effects = on_self(means::usage(item)?);
    let first = effects.first()?;
    if upkeep::food_in(item) > 0 {
        let food = s
            .pack()
            .iter()
            .map(|(_, held)| i64::from(upkeep::food_in(held)) * i64::from(held.count));
        return if food.sum::<i64>() < LARDER { Some(4) } else { None };
    }
    if uses::healing(effects) > 10 * odds::POINT {
        Some(12)
    } else if matches!(first, EffectDef::Teleport) {
        Some(9)
    } else if matches!(
        first,
        EffectDef::Gear { change: GearChange::Enchant, .. } | EffectDef::Ally(_)
    ) {
        Some(10)
    } else if let EffectDef::Learn(spell) = first {
        let is_new = s.view.spells().iter().all(|known| known.id != *spell);
        if is_new && Style::of(s) == Style::Spells { Some(6) } else { None }
    } else if uses::improves(effects) {
        Some(6)
    } else {
        None
    }
}
