//! What gear is worth: how much the character would deal out, for as long as it would last.

use super::foe::Foe;
use super::memory::Memory;
use super::odds::{self, Harm, share};
use super::situation::Situation;
use super::training::{Style, leaning};
use super::worth;
use crate::content::{Beatitude, DamageType, EffectDef, Resistance, Shape, Slot, Stat, Trait};
use crate::game::{Command, ItemView, Outfit, Stroke, percent_to_hit};
use crate::loot::Letter;

/// With this many shots, a launcher counts in full.
const AMPLE_SHOTS: u32 = 12;

/// One action's harm, each way, against an ordinary foe of the character's own level.
pub struct Prowess {
    pub blow: Harm,
    pub shot: Harm,
    pub spell: Harm,
    suffered: Harm,
}

impl Prowess {
    pub fn of(s: &Situation, outfit: &Outfit) -> Self {
        let you = &outfit.profile;
        let level = s.hero.level;
        let armour_class = 9 - level / 3;
        let harm = |effect: &EffectDef| {
            if let EffectDef::Shot(shot) = effect {
                odds::against_armour(shot, Stroke::Shot, you, armour_class)
            } else {
                effect.damage().map_or(0, |damage| share(odds::mean(damage.dice), you.potency()))
            }
        };
        // A spell is worth what a full bar of mana does with it over a fight.
        let sustained = s.view.spells().into_iter().map(|spell| {
            let casts = i64::from(you.most_mana() / spell.mana.get().max(1)).min(odds::FIGHT_TURNS);
            spell.power.effects.iter().map(harm).sum::<Harm>() * casts / odds::FIGHT_TURNS
        });
        let blows = outfit
            .attacks
            .iter()
            .map(|attack| odds::against_armour(attack, Stroke::Blow, you, armour_class));
        Self {
            blow: blows.max().unwrap_or(0),
            shot: outfit
                .launcher
                .map_or(0, |(launcher, _)| launcher.power.effects.iter().map(harm).sum()),
            spell: sustained.max().unwrap_or(0),
            // Some harm comes whatever the armour.
            suffered: odds::landed(
                odds::points(3 + level * 2 / 3),
                percent_to_hit(2 + level, you.armour_class()),
                you.armour_class(),
            ) + odds::points(3 + level) / 10,
        }
    }
}

fn strength(s: &Situation, outfit: &Outfit) -> i64 {
    let you = &outfit.profile;
    let Prowess { blow, shot, spell, suffered } = Prowess::of(s, outfit);
    let shots = outfit.launcher.map_or(0, |(_, shots)| shots.min(AMPLE_SHOTS));
    // A shot is worth half again, for the ones that a foe takes on its way.
    let weapon = blow + (shot * 3 / 2 - blow).max(0) * i64::from(shots) / i64::from(AMPLE_SHOTS);
    let offence = match Style::in_outfit(s, outfit) {
        Style::Spells => 2 * spell + weapon / 4,
        Style::Blows | Style::Shots => weapon.max(spell) + weapon.min(spell) / 3,
    };
    let lasting = odds::points(you.most_health) * 100 / suffered;
    // A player has favourites among weapons that are about as good as each other.
    let liking = outfit.weapon.map_or(100, |weapon| leaning(s, &weapon.name, 88..=112));
    share(share(offence * lasting * i64::from(you.speed()), 100 + perks(s, outfit)), liking)
}

/// What is not in the sums, in percent.
fn perks(s: &Situation, outfit: &Outfit) -> i32 {
    use {DamageType::*, Trait::*};
    let you = &outfit.profile;
    let style = Style::in_outfit(s, outfit);
    let traits =
        [Reach, Sweep, Lunge, Pin, Pierce, Hallowed, ClearHeaded, Hovers, Reflects, Attuned, Blind];
    let resists =
        [Physical, Magic, Fire, Cold, Poison, Shock].map(|kind| match you.resistance(kind) {
            None => 0,
            Some(Resistance::Weak) => -10,
            Some(_) => 5,
        });
    let triggers = outfit
        .triggers
        .iter()
        .map(|&(trigger, chance)| worth::of_trigger(s, style, trigger, chance));
    // Gear that shines gives up the cover of the dark.
    let glare = if you.shines && s.values_the_dark() { -40 } else { 0 };
    let is_ray =
        outfit.launcher.is_some_and(|(launcher, _)| matches!(launcher.power.shape, Shape::Ray(_)));
    let flash = if is_ray && s.values_the_dark() && !you.has(Attuned) { -35 } else { 0 };
    let gloom = if you.stat(Stat::LampRadius) < -2 { -15 } else { 0 };
    traits.into_iter().filter(|&it| you.has(it)).map(|it| worth::of_trait(style, it)).sum::<i32>()
        + resists.iter().sum::<i32>()
        + triggers.sum::<i32>()
        + glare
        + flash
        + gloom
        + if you.can_heal() { 0 } else { -60 }
        + you.stat(Stat::Stealth).clamp(-6, 6)
        + you.stat(Stat::Ambush).min(500) / 20
        + you.stat(Stat::Healing).clamp(-100, 200) / 20
}

/// How much better off the character would be in it, in percent, once the old piece's enchantment had
/// been moved to it. `None` if it could not be worn or carried.
pub fn gain(s: &Situation, item: &ItemView, is_carried: bool) -> Option<i64> {
    if item.slot.is_none() || item.kind.is_none() || item.worn.is_some() {
        return None;
    }
    let worn = s.pack().iter().map(|(_, held)| held).find(|held| held.worn == item.slot);
    let outfit = match worn {
        Some(worn) => s.view.outfit(Some(&s.view.enchanted_from(item, worn)))?,
        None => s.view.outfit(Some(item))?,
    };
    let load = outfit.profile.load - outfit.shed + if is_carried { 0 } else { item.weight };
    if load > outfit.profile.capacity {
        return None;
    }
    let curse = match item.beatitude {
        None => 3,
        Some(Beatitude::Cursed) => 20,
        Some(_) => 0,
    };
    // Its own enchantment is no reason to change, since that can be moved the other way.
    let kept = match worn {
        Some(worn) if s.view.transferable(item) > 0 => {
            s.view.outfit(Some(&s.view.enchanted_from(worn, item)))
        }
        _ => None,
    };
    let now = strength(s, kept.as_ref().unwrap_or(s.outfit()));
    Some(100 * strength(s, &outfit) / now.max(1) - 100 - curse)
}

/// The piece in the pack that it would gain most by putting on.
pub fn best_change(s: &Situation, slot: Option<Slot>) -> Option<Letter> {
    let pieces = s.pack().iter().filter(|(_, item)| slot.is_none() || item.slot == slot);
    let gains = pieces.filter_map(|(letter, item)| Some((gain(s, item, true)?, *letter)));
    gains.filter(|&(gain, _)| gain > 0).max().map(|(_, letter)| letter)
}

/// Changes weapons in a fight only when the one in hand is of no use.
pub fn rearm(s: &Situation, _: &mut Memory) -> Option<Command> {
    if !s.is_menaced() {
        return None;
    }
    let is_proof = |foe: &&Foe| foe.blow == 0 && !foe.is_shrouded;
    if let Some(foe) =
        s.menaces().filter(is_proof).find(|foe| foe.steps <= 3 && !foe.seen.is_rooted)
    {
        return arm_against(s, foe);
    }
    let is_out_of_shots = matches!(s.outfit().launcher, Some((_, 0)));
    if !is_out_of_shots {
        return None;
    }
    best_change(s, Some(Slot::Weapon)).map(Command::Equip)
}

/// The weapon in the pack that would hurt it most, or else bare hands.
fn arm_against(s: &Situation, foe: &Foe) -> Option<Command> {
    let weapons = || s.pack().iter().filter(|(_, item)| item.slot == Some(Slot::Weapon));
    let blows = weapons().filter(|(_, item)| item.worn.is_none()).filter_map(|(letter, item)| {
        let outfit = s.view.outfit(Some(item))?;
        Some((odds::blow(&outfit.attacks, &outfit.profile, &foe.profile), *letter))
    });
    if let Some((_, letter)) = blows.filter(|&(harm, _)| harm > 0).max() {
        return Some(Command::Equip(letter));
    }
    let &(wielded, _) = weapons().find(|(_, item)| item.worn.is_some())?;
    Some(Command::Unequip(wielded))
}

/// Whether a weapon is worth keeping for when the shots run out, or for when more are found.
pub fn is_spare(s: &Situation, item: &ItemView, is_carried: bool) -> bool {
    let rating = |item: &ItemView| {
        if item.slot != Some(Slot::Weapon) || item.kind.is_none() {
            return None;
        }
        let outfit = s.view.outfit(Some(item))?;
        let Prowess { blow, shot, .. } = Prowess::of(s, &outfit);
        let is_marksman = outfit.profile.stat(Stat::ShotDamage) > 0;
        let is_other_sort = outfit.launcher.is_some() != s.outfit().launcher.is_some();
        if is_other_sort && (outfit.launcher.is_none() || is_marksman) {
            Some(blow.max(shot))
        } else {
            None
        }
    };
    let Some(own) = rating(item) else { return false };
    let unworn = s.pack().iter().filter(|(_, held)| held.worn.is_none());
    let Some(best) = unworn.filter_map(|(_, held)| rating(held)).max() else { return true };
    if is_carried { own >= best } else { own > best }
}
