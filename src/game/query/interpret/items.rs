//! Checks the commands that name an item. No refusal rests on anything that the player does not know.

use specs::World;

use crate::base::Pos;
use crate::content::{EffectDef, Need, Slot, UseVerb};
use crate::game::query::{packs, places};
use crate::game::state::{Action, Character, FloorItem, Nutrition, Profile, Refusal, WorldRead};
use crate::loot::{Held, Inventory, ItemKnowledge, Lens, Letter, Namer};

pub fn pick_up(world: &World, index: usize) -> Result<Action, Refusal> {
    let entity =
        *places::pile(world, world.pos(world.player())).get(index).ok_or(Refusal::NothingHere)?;
    let FloorItem { stack, .. } = world.get(entity).ok_or(Refusal::NothingHere)?;
    if packs::has_room_for(world, stack) {
        Ok(Action::PickUp(entity))
    } else {
        Err(Refusal::PackFull)
    }
}

pub fn drop(world: &World, letter: Letter, count: u32) -> Result<Action, Refusal> {
    check_can_part(world, &held(world, letter)?)?;
    if count > 0 { Ok(Action::Drop(letter, count)) } else { Err(Refusal::NoSuchItem) }
}

pub fn buy(world: &World, ware: Letter, count: u32) -> Result<Action, Refusal> {
    let shop = places::shop(world).ok_or(Refusal::NotForSale)?;
    let (mut stock, mut pack): (Inventory, _) = (world.get(shop).unwrap_or_default(), pack(world));
    let offer = stock
        .get(ware)
        .filter(|offer| (1..=offer.stack.count()).contains(&count))
        .ok_or(Refusal::NotForSale)?;
    let price_percent = Profile::known(world).price_percent();
    let each = offer.item().price(&world.content(), price_percent);
    let cost = each.saturating_mul(count.into());
    if cost > pack.coins() {
        return Err(Refusal::TooDear(cost));
    }
    pack.buy(&mut stock, ware, count, each, &world.content()).ok_or(Refusal::PackFull)?;
    Ok(Action::Buy { shop, ware, count, each })
}

pub fn equip(world: &World, letter: Letter) -> Result<Action, Refusal> {
    let (content, wanted) = (world.content(), held(world, letter)?);
    if wanted.worn.is_some() || content.items[&wanted.item().id].equip.is_none() {
        return Err(Refusal::WrongItem);
    }
    for rival in pack(world).displaced_by(wanted.item(), &content) {
        check_not_stuck(world, rival)?;
    }
    Ok(Action::Equip(letter))
}

pub fn unequip(world: &World, letter: Letter) -> Result<Action, Refusal> {
    let held = held(world, letter)?;
    if held.worn.is_none() {
        return Err(Refusal::WrongItem);
    }
    check_can_part(world, &held)?;
    Ok(Action::Unequip(letter))
}

pub fn throw(world: &World, letter: Letter, target: Pos) -> Result<Action, Refusal> {
    check_can_part(world, &held(world, letter)?)?;
    aimed(world, Some(target)).map(|target| Action::Throw(letter, target))
}

pub fn socket(world: &World, host: Letter, insert: Letter) -> Result<Action, Refusal> {
    let free = held(world, host)?.item().socket_for(held(world, insert)?.item(), &world.content());
    if free.is_some() { Ok(Action::Socket { host, insert }) } else { Err(Refusal::NoSocket) }
}

pub fn pry(world: &World, host: Letter, index: usize) -> Result<Action, Refusal> {
    let is_filled = held(world, host)?
        .item()
        .sockets
        .get(index)
        .is_some_and(|socket| socket.insert().is_some());
    if is_filled { Ok(Action::Pry(host, index)) } else { Err(Refusal::WrongItem) }
}

pub fn transfer(world: &World, from: Letter, to: Letter) -> Result<Action, Refusal> {
    let (source, content) = (held(world, from)?, world.content());
    if from == to || content.items[&held(world, to)?.item().id].equip.is_none() {
        return Err(Refusal::WrongItem);
    } else if source.item().movable_enchantment() == 0 {
        return Err(Refusal::NotEnchanted);
    }
    check_can_part(world, &source)?;
    Ok(Action::Transfer { from, to })
}

pub fn use_item(
    world: &World,
    lens: Lens,
    letter: Letter,
    cell: Option<Pos>,
    on: Option<Letter>,
) -> Result<Action, Refusal> {
    let (content, knowledge, used) =
        (world.content(), world.fetch::<ItemKnowledge>(), held(world, letter)?);
    let (item, def) = (used.item(), &content.items[&used.item().id]);
    let usage = def.usage.as_ref().ok_or(Refusal::WrongItem)?;
    if usage.charges.is_some() && item.known.charges && item.charges == 0 {
        return Err(Refusal::NoCharges);
    }
    if usage.charges.is_none() {
        check_not_stuck(world, &used)?;
    }
    let plain = usage.forms().plain;
    if usage.verb == UseVerb::Eat && knowledge.knows(def) && would_be_wasted(world, &plain.effects)
    {
        return Err(Refusal::TooFull);
    }
    let is_learnt =
        |spell| world.is(world.player(), |character: &Character| character.spells.contains(spell));
    if knowledge.knows(def)
        && matches!(&plain.effects[..], [EffectDef::Learn(spell)] if is_learnt(spell))
    {
        return Err(Refusal::AlreadyKnown);
    }
    let (asked, here) = (packs::need(item, &content, &knowledge), world.pos(world.player()));
    let (target, on) = match asked {
        Need::Nothing => (here, None),
        Need::Cell(_) => (aimed(world, cell)?, None),
        Need::Item(change) => {
            let other = held(world, on.ok_or(Refusal::NoSuchItem)?)?;
            if !packs::could_change(change, other.stack.least_known(), &content, &knowledge) {
                return Err(Refusal::WrongItem);
            }
            (here, Some(other.letter))
        }
    };
    // A forecast cannot know that an unknown item will ask for more.
    let is_answered = lens == Lens::Knowledge
        || knowledge.knows(def)
        || matches!((plain.need(), asked), (Need::Nothing, _) | (Need::Cell(_), Need::Cell(_)));
    Ok(if is_answered { Action::Use { letter, target, on } } else { Action::Recognise(letter) })
}

/// Whether a meal is nothing but food, and more of it than there is room for.
fn would_be_wasted(world: &World, effects: &[EffectDef]) -> bool {
    let Some(Nutrition(now)) = world.get(world.player()) else { return false };
    let most = world.content().rules().hunger.most.get();
    matches!(effects, [EffectDef::Nourish(amount)] if now > 0 && now + amount.get() > most)
}

pub(super) fn aimed(world: &World, target: Option<Pos>) -> Result<Pos, Refusal> {
    let is_on_level =
        |pos: &Pos| *pos != world.pos(world.player()) && world.level().def(*pos).is_some();
    target.filter(is_on_level).ok_or(Refusal::BadTarget)
}

/// Whether it can leave its slot with nothing in its place.
fn check_can_part(world: &World, held: &Held) -> Result<(), Refusal> {
    if held.worn == Some(Slot::Lamp) {
        Err(Refusal::LastLamp)
    } else {
        check_not_stuck(world, held)
    }
}

fn check_not_stuck(world: &World, held: &Held) -> Result<(), Refusal> {
    let names = Namer { content: &world.content(), knowledge: Some(&world.fetch()) };
    if packs::is_stuck(held) { Err(Refusal::Cursed(names.bare(held.item(), 1))) } else { Ok(()) }
}

fn held(world: &World, letter: Letter) -> Result<Held, Refusal> {
    packs::held(world, world.player(), letter).ok_or(Refusal::NoSuchItem)
}

/// A copy to try things on.
fn pack(world: &World) -> Inventory {
    world.get(world.player()).unwrap_or_default()
}
