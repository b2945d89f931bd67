//! The words for what happens to items, which go only by what the player knows of them.

use specs::World;

use super::noun::Noun;
use super::{Event, SpentKey, Tone};
use crate::base::text;
use crate::content::{Beatitude, GearChange, Slot};
use crate::game::components::{FloorItem, Prop};
use crate::game::level;
use crate::game::world::Access;
use crate::loot::{Item, Namer, Stack};

/// A longer list of items is given as a count.
const MOST_LISTED: usize = 4;

pub fn words(world: &World, event: Event) -> Option<(Tone, String)> {
    use Tone::*;
    let (content, knowledge) = (world.content(), world.fetch());
    let names = Namer { content: &content, knowledge: Some(&knowledge) };
    let the = |item: &Item| format!("the {}", names.bare(item, 1));
    let kind_of = |item: &Item| names.kind(&content.items[&item.id], false);
    Some(match event {
        Event::Underfoot => (Plain, underfoot(world, names)?),
        Event::Unlocked { key, spent } => {
            let end = match spent {
                None => "",
                Some(SpentKey::Carried) => ", and stays in the lock",
                Some(SpentKey::Unfound) => ", and its twin on this level crumbles",
            };
            (Plain, format!("The {} turns{end}.", kind_of(key)))
        }
        Event::PickedUp { stack, letter } => {
            (Plain, format!("You pick up {} ({letter}).", names.stack(stack)))
        }
        Event::Bought { stack, letter, cost } => {
            (Plain, format!("You buy {} ({letter}) for ${cost}.", names.stack(stack)))
        }
        Event::Pocketed { coins, total } => {
            (Plain, format!("You pocket {} ({total} in all).", text::counted(coins as i64, "coin")))
        }
        Event::Opened(chest) => (Plain, format!("You open the {}.", chest.name)),
        Event::Dropped(stack) => (Plain, format!("You drop {}.", names.stack(stack))),
        Event::Spilled { owner, stack } if owner == world.player() => {
            (Warning, format!("You have no room for {}, and set it down.", names.stack(stack)))
        }
        Event::LoadChanged(0) => (Good, "You can move freely again.".into()),
        Event::LoadChanged(grade) => (
            Warning,
            format!("You are {}, and slower.", content.rules().loot.load.grades[grade - 1]),
        ),
        Event::PutOn(held) if held.worn == Some(Slot::Weapon) => {
            (Plain, format!("You wield {}.", the(held.item())))
        }
        Event::PutOn(held) => (Plain, format!("You put on {}.", the(held.item()))),
        Event::TookOff(held) if held.worn == Some(Slot::Weapon) => {
            (Plain, format!("You put away {}.", the(held.item())))
        }
        Event::TookOff(held) => (Plain, format!("You take off {}.", the(held.item()))),
        Event::Socketed { host, insert } => {
            (Good, format!("You set {} in {}.", the(insert), the(host)))
        }
        Event::Pried(insert) => (Plain, format!("You pry out {}. Its socket breaks.", the(insert))),
        Event::Used { item, verb } => (Plain, format!("You {verb} {}.", the(item))),
        Event::NothingHappened => (Quiet, "Nothing seems to happen.".into()),
        Event::RanOut(item) => (Warning, format!("The {} is spent.", kind_of(item))),
        Event::LearningKind { kind, is_deduced } => {
            let truth = Namer { knowledge: None, ..names }.with_article(kind, &kind.name);
            let look = names.kind(kind, false);
            (
                Story,
                if is_deduced {
                    format!("So the {look} must be {truth}.")
                } else {
                    format!("The {look} is {truth}.")
                },
            )
        }
        Event::LearntAffixes(item) => {
            let sockets = Some(item.sockets.len() as u32).filter(|&count| count > 0);
            let sockets = sockets.map_or_else(String::new, |count| {
                format!(", with {}", text::counted(count, "socket"))
            });
            let name = names.stack(&item.clone().into());
            (Story, format!("Now you know it: {name}, {}{sockets}.", item.quality.name()))
        }
        Event::FeltBeatitude { beatitude: Beatitude::Cursed, is_worn: true } => {
            (Bad, "It is cursed, and will not come off.".into())
        }
        Event::FeltBeatitude { beatitude, is_worn } => {
            let tone = if beatitude == Beatitude::Cursed { Bad } else { Good };
            (tone, format!("It {} {}.", if is_worn { "is" } else { "was" }, beatitude.name()))
        }
        Event::Reworked { stacks: [], .. } => {
            (Plain, "The power finds nothing to work on, and fades.".into())
        }
        Event::Reworked { change, stacks } => reworked(change, stacks, names),
        Event::Stole { thief, stack } => {
            (Bad, format!("{} {}!", Noun::of(world, thief).does("snatch"), names.stack(stack)))
        }
        _ => return None,
    })
}

fn reworked(change: GearChange, stacks: &[Stack], names: Namer) -> (Tone, String) {
    let (tone, lead) = match change {
        GearChange::Identify => (Tone::Story, "You identify"),
        GearChange::DetectCurse => (Tone::Story, "You sense the nature of"),
        GearChange::Bless => (Tone::Good, "A warm light leaves you with"),
        GearChange::Uncurse => (Tone::Good, "No curse is left on"),
        GearChange::Curse => (Tone::Bad, "A chill leaves you with"),
        GearChange::Enchant => (Tone::Good, "You now have"),
        GearChange::Disenchant => (Tone::Bad, "You are left with"),
        GearChange::Recharge => (Tone::Good, "You recharge"),
    };
    (tone, format!("{lead} {}.", listed(stacks.iter(), names)))
}

fn listed<'a>(stacks: impl ExactSizeIterator<Item = &'a Stack>, names: Namer) -> String {
    match stacks.len() {
        ..=MOST_LISTED => text::listed(&stacks.map(|stack| names.stack(stack)).collect::<Vec<_>>()),
        count => format!("{count} things"),
    }
}

fn underfoot(world: &World, names: Namer) -> Option<String> {
    let here = world.pos(world.player());
    let pile: Vec<FloorItem> =
        level::pile(world, here).into_iter().filter_map(|item| world.get(item)).collect();
    let is_prize = pile.iter().any(|floor_item| floor_item.prize.is_some());
    let terms =
        if is_prize { " Take from here, and the other prizes in this room vanish." } else { "" };
    let fixture =
        level::prop_at(world, here, |_, def| def.sells.is_some() || def.usage().is_some())
            .and_then(|prop| world.get::<Prop>(prop));
    let warning =
        || names.content.levels[world.level().exit_at(here)?.to.as_ref()?].warning.clone();
    (!pile.is_empty())
        .then(|| {
            format!(
                "You find {}.{terms}",
                listed(pile.iter().map(|floor_item| &floor_item.stack), names)
            )
        })
        .or_else(|| Some(format!("You come to the {}.", names.content.props[&fixture?.id].name)))
        .or_else(warning)
}
