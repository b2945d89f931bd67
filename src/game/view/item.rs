//! Items as they are known: in the pack, on the floor and in a shop.

use super::View;
use crate::base::{Pos, Rgb};
use crate::content::{Beatitude, GearChange, ItemDef, Need, Quality, Shape, Slot, UseVerb};
use crate::game::query::{packs, places};
use crate::game::state::{FloorItem, Prop, WorldRead};
use crate::loot::{Acquaintance, Inventory, Item, Lens, Letter, Namer, Socket, Stack};

pub struct ItemView<'a> {
    pub(super) stack: Stack,
    /// `None` until its kind is known.
    pub kind: Option<&'a ItemDef>,
    /// With its count and charges, and no article.
    pub label: String,
    pub count: u32,
    /// `None` until it is known.
    pub quality: Option<Quality>,
    /// Says its quality without colour.
    pub mark: &'static str,
    pub glyph: char,
    pub colour: Rgb,
    pub heading: &'a str,
    pub slot: Option<Slot>,
    pub verb: Option<UseVerb>,
    pub worn: Option<Slot>,
    pub is_spent: bool,
    /// On the floor, and never yet stood on.
    pub is_new: bool,
    /// One of several, of which only one may be taken.
    pub is_prize: bool,
    pub is_discarded: bool,
    /// It is used up or used as it is, so carrying it is no decision.
    pub is_supply: bool,
    pub is_key: bool,
    /// Its kind is unknown, and using one told nothing.
    pub is_tried: bool,
    /// `None` until it is known.
    pub beatitude: Option<Beatitude>,
    /// Of the whole stack, in tenths of a kilogram.
    pub weight: i64,
}

impl ItemView<'_> {
    /// Whether picking it up has consequences.
    pub fn is_fateful(&self) -> bool {
        self.kind.is_some_and(|kind| !kind.on_take.is_empty())
    }
}

pub struct Ware<'a> {
    pub letter: Letter,
    pub item: ItemView<'a>,
    /// Of one unit.
    pub price: u64,
}

impl<'a> View<'a> {
    /// Grouped by heading.
    pub(crate) fn pack(&self) -> Vec<(Letter, ItemView<'a>)> {
        let listed = |pack: &Inventory| self.listing(pack, self.names());
        self.world.read(self.world.player(), listed).unwrap_or_default()
    }

    pub(crate) fn weapon(&self) -> Option<ItemView<'a>> {
        self.world.read(self.world.player(), |pack: &Inventory| {
            let held = pack.all_worn().find(|held| held.worn == Some(Slot::Weapon))?;
            Some(self.item(&held.stack, self.names()))
        })?
    }

    pub(crate) fn is_pack_full(&self) -> bool {
        self.world.read(self.world.player(), |pack: &Inventory| pack.iter().len())
            == Some(Inventory::CAPACITY)
    }

    /// Whether any of it would fit in the pack, if only by joining a stack.
    pub(crate) fn has_room_for(&self, item: &ItemView) -> bool {
        !self.is_pack_full() || packs::has_room_for(self.world, item.stack.clone())
    }

    /// The name and stock of the shop underfoot.
    pub(crate) fn shop(&self) -> Option<(&'a str, Vec<Ware<'a>>)> {
        let shop = places::shop(self.world)?;
        let content = self.content;
        let price_percent = self.profile().price_percent();
        let stock = self.world.read(shop, |stock: &Inventory| {
            self.listing(stock, Namer { content, knowledge: None })
        })?;
        let ware = |(letter, item): (Letter, ItemView<'a>)| Ware {
            letter,
            price: item.stack.top().price(content, price_percent),
            item,
        };
        Some((
            &content.props[&self.world.get::<Prop>(shop)?.id].name,
            stock.into_iter().map(ware).collect(),
        ))
    }

    /// What lay on the cell when it was last seen.
    pub(crate) fn pile(&self, pos: Pos) -> Vec<ItemView<'a>> {
        self.memory.piles.get(&pos).into_iter().flatten().map(|it| self.floor_item(it)).collect()
    }

    /// A prize goes by its true name, and so must not also show what it looks like.
    pub(super) fn floor_item(&self, lying: &FloorItem) -> ItemView<'a> {
        let is_prize = lying.prize.is_some();
        let names = if is_prize { Namer { knowledge: None, ..self.names() } } else { self.names() };
        ItemView {
            is_new: !lying.is_inspected,
            is_prize,
            is_discarded: lying.is_discarded,
            ..self.item(&lying.stack, names)
        }
    }

    /// The cells remembered to hold any item.
    pub(crate) fn piles(&self) -> impl Iterator<Item = Pos> {
        self.memory.piles.keys().copied()
    }

    /// What using it will ask for.
    pub(crate) fn need(&self, item: &ItemView) -> Need {
        packs::need(item.stack.top(), self.content, &self.knowledge)
    }

    /// Where throwing it should be expected to reach.
    pub(crate) fn flight(&self, item: &ItemView) -> Shape {
        let thrown = item.kind.and_then(|kind| kind.thrown.as_ref());
        let beatitude = item.stack.top().beatitude_through(Lens::Knowledge);
        thrown
            .map_or(packs::plain_throw(self.content), |thrown| thrown.forms().when(beatitude).shape)
    }

    pub(crate) fn could_change(&self, change: GearChange, item: &ItemView) -> bool {
        packs::could_change(change, item.stack.least_known(), self.content, &self.knowledge)
    }

    pub(crate) fn has_socket_for(&self, host: &ItemView, insert: &ItemView) -> bool {
        host.stack.top().socket_for(insert.stack.top(), self.content).is_some()
    }

    /// What is in its sockets, each with the number of its socket.
    pub(crate) fn inserts(&self, host: &ItemView) -> Vec<(usize, ItemView<'a>)> {
        let sockets = host.stack.top().sockets.iter().enumerate();
        sockets
            .filter_map(|(index, socket)| {
                Some((index, self.item(&socket.insert()?.clone().into(), self.names())))
            })
            .collect()
    }

    /// The points of enchantment that would reach another item.
    pub(crate) fn transferable(&self, from: &ItemView) -> i32 {
        from.stack.top().movable_enchantment()
    }

    pub(super) fn names(&self) -> Namer<'_> {
        Namer { content: self.content, knowledge: Some(&self.knowledge) }
    }

    pub(super) fn listing(
        &self,
        inventory: &Inventory,
        names: Namer,
    ) -> Vec<(Letter, ItemView<'a>)> {
        let mut all: Vec<_> = inventory.iter().collect();
        all.sort_by_key(|held| self.content.items[&held.item().id].order(self.content));
        all.into_iter()
            .map(|held| {
                (held.letter, ItemView { worn: held.worn, ..self.item(&held.stack, names) })
            })
            .collect()
    }

    pub(super) fn item(&self, stack: &Stack, names: Namer) -> ItemView<'a> {
        let item = stack.top();
        let content = self.content;
        let def = &content.items[&item.id];
        let kind = if names.knows(def) { Some(def) } else { None };
        let (glyph, colour) = def.look(content);
        let quality = if kind.is_some() && item.known.affixes { Some(item.quality) } else { None };
        // A shop names its stock, and so must not also show what it looks like.
        let look = names.knowledge.and_then(|knowledge| knowledge.look(&def.id));
        let usual = match def.family(content) {
            Some(family) if look.is_some() => family.colour,
            _ => colour,
        };
        ItemView {
            stack: stack.clone(),
            kind,
            label: names.bare(stack.least_known(), stack.count())
                + &self.remarks(item, def, kind.is_some()),
            count: stack.count(),
            quality,
            mark: match quality {
                Some(quality) => &"****"[..quality as usize],
                None if item.known.affixes => "",
                None => "?",
            },
            glyph,
            colour: look.and_then(|look| look.colour).unwrap_or(usual),
            heading: def.family(content).map_or("Other", |family| &family.heading),
            slot: def.equip.as_ref().map(|equip| equip.slot),
            verb: def.usage.as_ref().map(|usage| usage.verb),
            worn: None,
            is_spent: def.charges().is_some() && item.known.charges && item.charges == 0,
            is_new: false,
            is_prize: false,
            is_discarded: false,
            is_key: content.lock_opened_by(&def.id).is_some(),
            is_tried: self.knowledge.acquaintance(&def.id) == Acquaintance::Tried,
            beatitude: if item.known.beatitude { Some(item.beatitude) } else { None },
            weight: stack.weight(content),
            is_supply: def.equip.is_none() && kind.is_none_or(|kind| kind.on_take.is_empty()),
        }
    }

    fn remarks(&self, item: &Item, def: &ItemDef, is_known: bool) -> String {
        let charges = match (def.charges(), item.known.charges, item.uses) {
            (None, ..) | (_, false, 0) => String::new(),
            (_, true, _) => format!(" [{}]", item.charges),
            (_, false, uses) => format!(" [used {uses}]"),
        };
        let note = match self.knowledge.calls.get(&def.id) {
            _ if is_known => String::new(),
            Some(call) => format!(" called {call}"),
            None if self.knowledge.acquaintance(&def.id) == Acquaintance::Tried => {
                " (tried)".into()
            }
            None => String::new(),
        };
        if !item.known.affixes || item.sockets.is_empty() {
            return note + &charges;
        }
        let marks = item.sockets.iter().map(|socket| match socket {
            Socket::Empty => 'o',
            Socket::Filled(_) => '•',
            Socket::Broken => 'x',
        });
        format!("{note}{charges} [{}]", marks.collect::<String>())
    }
}
