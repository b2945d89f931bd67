//! Going through the pack in a quiet moment: wearing, learning, enchanting, socketing and discarding.

use super::memory::Memory;
use super::situation::Situation;
use super::training::Style;
use super::uses::{self, on_self};
use super::{Tactic, worth};
use super::{gear, means, odds, upkeep};
use crate::content::{Beatitude, EffectDef, GearChange, Pick, Slot, UseVerb};
use crate::game::{Command, ItemView};
use crate::loot::Letter;

/// A lone unknown is kept for a scroll of identify until this character level.
const BOLD_LEVEL: i32 = 3;

type Chore = fn(&Situation) -> Option<Command>;

pub fn sort_out_pack(s: &Situation, memory: &mut Memory) -> Option<Command> {
    go_through(
        s,
        memory,
        &[move_enchantment, wear, use_up, socket, try_unknown, discard, shed_load],
    )
}

/// The same, for a player who never changes weapons or fills a socket.
pub fn sort_out_armour(s: &Situation, memory: &mut Memory) -> Option<Command> {
    go_through(s, memory, &[wear_armour, use_up, try_unknown, discard, shed_load])
}

fn wear_armour(s: &Situation) -> Option<Command> {
    let slots = [Slot::Body, Slot::Shield, Slot::Head, Slot::Hands, Slot::Feet];
    slots.into_iter().find_map(|slot| gear::best_change(s, Some(slot))).map(Command::Equip)
}

fn go_through(s: &Situation, memory: &mut Memory, steps: &[Chore]) -> Option<Command> {
    if memory.is_pack_sorted || s.is_menaced() {
        return None;
    }
    let command =
        steps.iter().find_map(|step| step(s).filter(|command| !memory.refused.contains(command)));
    memory.is_pack_sorted = command.is_none();
    memory.remedies =
        s.pack().iter().filter(|(_, item)| is_remedy(item)).map(|(_, item)| item.count).sum();
    // What is worth fetching depends on what is carried.
    memory.level.judged.clear();
    command
}

fn wear(s: &Situation) -> Option<Command> {
    let is_mystery = |item: &ItemView| {
        item.slot.is_some() && item.kind.is_none() && s.view.outfit(Some(item)).is_some()
    };
    let mystery = || s.pack().iter().find(|(_, item)| is_mystery(item)).map(|&(letter, _)| letter);
    gear::best_change(s, None).or_else(mystery).map(Command::Equip)
}

/// From what has been taken off to what took its place, unless the old piece is a spare worth keeping.
fn move_enchantment(s: &Situation) -> Option<Command> {
    let is_spent = |item: &ItemView| {
        item.worn.is_none()
            && s.view.transferable(item) > 0
            && gear::gain(s, item, true).is_none_or(|gain| gain <= 0)
    };
    let (from, old) = s.pack().iter().find(|(_, item)| is_spent(item))?;
    let (to, _) = s.pack().iter().find(|(_, item)| item.worn.is_some() && item.worn == old.slot)?;
    let is_out_of_shots = matches!(s.view.outfit(Some(old))?.launcher, Some((_, 0)));
    if is_out_of_shots { None } else { Some(Command::Transfer(*from, *to)) }
}

/// Whatever is no better for being kept.
fn use_up(s: &Situation) -> Option<Command> {
    for (letter, item) in s.pack() {
        let Some(power) = means::usage(item) else { continue };
        let effects = on_self(power);
        let Some(first) = effects.first() else { continue };
        let is_due = if uses::improves(effects) {
            true
        } else if let EffectDef::Learn(spell) = first {
            s.view.spells().iter().all(|known| known.id != *spell)
        } else {
            matches!(first, EffectDef::Map) && s.view.has_taken_beacon() && s.view.exits().len() < 2
        };
        if is_due {
            return Some(Command::Use(*letter, None));
        }
        if let EffectDef::Gear { change, of } = *first
            && uses::nourishment(effects) >= 0
            && let Some(on) = neediest(s, *letter, change, of)
        {
            return Some(if of == Pick::Chosen {
                Command::UseOn(*letter, on)
            } else {
                Command::Use(*letter, None)
            });
        }
    }
    None
}

/// Of the items that using `source` could change, the one that stands to gain most.
fn neediest(s: &Situation, source: Letter, change: GearChange, of: Pick) -> Option<Letter> {
    let others =
        s.pack().iter().filter(|(other, it)| *other != source && s.view.could_change(change, it));
    let reached = others.filter(|(_, it)| match of {
        Pick::Worn => it.worn.is_some(),
        Pick::Slot(slot) => it.worn == Some(slot),
        _ => true,
    });
    let (_, letter) = reached.filter_map(|(on, it)| Some((need_of(change, it)?, *on))).max()?;
    Some(letter)
}

/// How much an item stands to gain by a change, if at all. Higher is more.
fn need_of(change: GearChange, item: &ItemView) -> Option<u8> {
    let is_cursed = item.beatitude == Some(Beatitude::Cursed);
    match change {
        GearChange::Identify if item.kind.is_none() => {
            Some(2 + u8::from(item.verb == Some(UseVerb::Zap)))
        }
        GearChange::Identify if item.slot.is_some() && item.quality.is_none() => {
            Some(if item.worn.is_some() { 1 } else { 4 })
        }
        GearChange::Enchant => item.worn.map(|slot| match slot {
            Slot::Weapon => 2,
            Slot::Body => 1,
            _ => 0,
        }),
        GearChange::Bless => {
            item.worn.map(|slot| 2 * u8::from(is_cursed) + u8::from(slot == Slot::Weapon))
        }
        GearChange::Uncurse if item.worn.is_some() && is_cursed => Some(0),
        GearChange::DetectCurse => Some(0),
        GearChange::Recharge if item.is_spent => Some(0),
        GearChange::Identify
        | GearChange::Uncurse
        | GearChange::Recharge
        | GearChange::Curse
        | GearChange::Disenchant => None,
    }
}

/// Each insert goes where it would do most, if it would do any good.
fn socket(s: &Situation) -> Option<Command> {
    let style = Style::of(s);
    let mut best = None;
    let is_host =
        |item: &ItemView| item.worn.is_some_and(|slot| slot != Slot::Lamp || s.may(Tactic::Light));
    for (host, worn) in s.pack().iter().filter(|(_, item)| is_host(item)) {
        for (insert, item) in
            s.pack().iter().filter(|(_, it)| it.worn.is_none() && s.view.has_socket_for(worn, it))
        {
            let parts = s.view.socketed(worn, item);
            let gain: i32 = parts.into_iter().map(|part| worth::of(s, style, part)).sum();
            if gain > best.map_or(0, |(best, _)| best) {
                best = Some((gain, Command::Socket(*host, *insert)));
            }
        }
    }
    best.map(|(_, command)| command)
}

fn try_unknown(s: &Situation) -> Option<Command> {
    let can_afford_a_mishap = s.health_percent() >= 75
        && s.hero.health >= 14
        && s.foes.is_empty()
        && !s.view.has_taken_beacon();
    if !can_afford_a_mishap {
        return None;
    }
    let is_worth_trying = |item: &ItemView| {
        item.kind.is_none()
            && !item.is_tried
            && matches!(item.verb, Some(UseVerb::Drink | UseVerb::Read))
            && (item.count > 1 || s.hero.level >= BOLD_LEVEL)
    };
    s.pack()
        .iter()
        .find(|(_, item)| is_worth_trying(item))
        .map(|&(letter, _)| Command::Use(letter, None))
}

fn is_remedy(item: &ItemView) -> bool {
    let saves = |effects| uses::healing(effects) > 10 * odds::POINT || uses::whisks_away(effects);
    means::usage(item).map(on_self).is_some_and(saves)
}

fn drop_all((letter, item): &(Letter, ItemView)) -> Command {
    Command::Drop(*letter, item.count)
}

fn discard(s: &Situation) -> Option<Command> {
    let is_junk = |item: &ItemView| {
        let is_read = means::usage(item)
            .is_some_and(|power| matches!(power.effects[..], [EffectDef::Learn(_)]));
        is_read || (item.slot.is_some() && item.worn.is_none() && !gear::is_spare(s, item, true))
    };
    s.pack().iter().find(|(_, item)| is_junk(item)).map(drop_all)
}

/// The heaviest thing that no life depends on.
fn shed_load(s: &Situation) -> Option<Command> {
    let is_weakened =
        s.hero.hunger.urgent || s.hero.statuses.iter().any(|(status, _)| status.harmful);
    let is_vital = |item: &ItemView| {
        item.worn.is_some()
            || item.is_key
            || item.is_fateful()
            || is_remedy(item)
            || upkeep::food_in(item) > 0
    };
    let must = s.view.is_pack_full() || (s.hero.overload.is_some() && !is_weakened);
    if !must {
        return None;
    }
    s.pack()
        .iter()
        .filter(|(_, item)| !is_vital(item))
        .max_by_key(|(_, item)| item.weight)
        .map(drop_all)
}
