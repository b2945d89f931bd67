//! Two worlds that differ only in hidden facts draw identical screens, colours included.

use std::sync::Arc;

use super::{App, staging};
use crate::base::{Pos, Seed, Stream};
use crate::content::{Beatitude, Content, Depth, ItemDef, ItemId, Modifier, TriggerEvent};
use crate::game::Command;
use crate::game::tests::scene::{Scene, scene};
use crate::loot::{Context, Item, Letter, Socket};
use crate::ui::Cell;

/// `shown` decides all that the player can see, and `hidden` all the rest.
fn world(shown: u64, hidden: u64) -> Scene {
    let mut game = scene("#########  #.......#  #d@.....#  #.......#  #########");
    let content = game.content();
    let (mut shown, mut hidden) =
        (Seed::from(shown).stream("shown"), Seed::from(hidden).stream("hidden"));
    for id in [
        "scroll_identify",
        "scroll_benediction",
        "scroll_enchant",
        "jump_lead",
        "ember_garnet",
        "ration",
    ] {
        game.give(id);
    }
    let garnet = Socket::Filled(Box::new(game.item("ember_garnet")));
    game.hold(Item { sockets: vec![garnet, Socket::Empty], ..game.item("rapier") });
    let disguises = redeal(&game, &content, &mut hidden);
    let mut find = |def: &ItemDef| {
        let real = disguises
            .iter()
            .find(|(seems, _)| *seems == def.id)
            .map_or(def, |(_, is)| &content.items[is]);
        Item::found(&content, real, &Context::floor(&content, Depth::clamped(9)), &mut hidden)
    };
    for id in ["cutlass", "crab_mail", "lucky_tooth"] {
        let mut tries = std::iter::repeat_with(|| find(content.items.find(id).unwrap()));
        let letter = game.hold(Item {
            beatitude: Beatitude::Plain,
            ..tries.find(|item| stays_hidden(item, &content)).unwrap()
        });
        game.apply(Command::Equip(letter));
    }
    let secretive: Vec<&ItemDef> =
        content.items.iter().filter(|def| def.can_be_blessed(&content)).collect();
    let certain = ["wand_rime", "potion_grog", "scroll_dread", "black_box"]
        .map(|id| content.items.find(id).unwrap());
    let others: Vec<&ItemDef> = (0..10).map(|_| *shown.pick(&secretive).unwrap()).collect();
    for def in certain.into_iter().chain(others) {
        for _ in 0..if def.stack.is_some() { 4 } else { 1 } {
            game.hold(find(def));
            game.lay_item(find(def), Pos::new(2, 2));
            game.lay_item(find(def), Pos::new(shown.between(3, 4), 2));
        }
    }
    game.place("traders_stall", Pos::new(2, 1)).earn(300);
    game
}

/// Shuffles the unknown kinds under their appearances. Returns which kind each has become.
fn redeal(game: &Scene, content: &Arc<Content>, hidden: &mut Stream) -> Vec<(ItemId, ItemId)> {
    let (mut knowledge, mut swaps) = (game.knowledge(), Vec::new());
    let looks = knowledge.looks.clone();
    for family in content.item_types.iter() {
        let unknown: Vec<ItemId> = family
            .disguised(content)
            .filter(|kind| !knowledge.knows(kind))
            .map(|kind| kind.id.clone())
            .collect();
        let mut others = unknown.clone();
        swaps.extend(unknown.into_iter().map(|seems| (seems, hidden.take(&mut others).unwrap())));
    }
    for (seems, is) in &swaps {
        knowledge.looks.insert(is.clone(), looks[seems].clone());
    }
    swaps
}

/// Whether wearing it, and no more, tells nothing.
fn stays_hidden(item: &Item, content: &Content) -> bool {
    let tells = |modifier: Modifier| {
        modifier.is_obvious()
            || matches!(modifier, Modifier::Trigger(t, _) if [TriggerEvent::Lit, TriggerEvent::Unlit].contains(&t.on))
    };
    !item.affixes.iter().any(|affix| affix.modifiers(content).any(tells))
}

fn cells(app: &mut App) -> Vec<Cell> {
    let canvas = app.draw();
    canvas.bounds().cells().map(|pos| canvas.cell(pos)).collect()
}

fn every_screen() -> Vec<String> {
    let lists = [
        "<C-f>",
        "<C-f>potion",
        "V",
        "X<Tab>",
        "%",
        "v<Enter>",
        "i",
        "w",
        "q",
        "r",
        "z",
        "e",
        "a",
        "t",
        "d",
        "I",
        "P",
        "C",
        "g",
        "D",
        "@",
        "<C-p>",
        "ra",
        "rb",
        "rc",
        "ad",
        "Ie",
    ];
    let mut all: Vec<String> =
        lists.iter().flat_map(|keys| [keys.to_string(), format!("{keys}<End>")]).collect();
    for letter in Letter::all().take(24) {
        all.extend([
            format!("i{letter}"),
            format!("i{letter}<End>"),
            format!("t{letter}<Right>"),
            format!("z{letter}<Right>"),
            format!("C{letter}"),
        ]);
    }
    all.extend(
        (0..5)
            .flat_map(|tabs| ["", "<Enter>"].map(|end| format!("x{}{end}", "<Tab>".repeat(tabs)))),
    );
    all
}

#[test]
fn no_screen_tells_what_is_hidden() {
    for shown in 0..4 {
        let [mut one, mut other] = [1, 2].map(|hidden| staging(world(shown, 10 * shown + hidden)));
        assert_ne!(one.game().unwrap().digest(), other.game().unwrap().digest());
        let turn = one.view().turn();
        let mut compare = |keys: &str| {
            assert_eq!(one.keys(keys).text(), other.keys(keys).text(), "after {keys}");
            assert!(cells(&mut one) == cells(&mut other), "the colours differ after {keys}");
            other.keys("<Esc><Esc><Esc>");
            one.keys("<Esc><Esc><Esc>").view().turn()
        };
        for keys in &every_screen() {
            assert_eq!(compare(keys), turn, "{keys} only looks");
        }
        for step in ["l", "h", "k"] {
            compare(step);
        }
        for ware in Letter::all().take(12) {
            compare(&format!("g{ware}"));
        }
        assert!(one.view().shop().is_some());
    }
}

#[test]
fn the_two_worlds_do_differ_once_they_are_known() {
    let [one, other] = [1, 2].map(|hidden| {
        let mut game = world(0, hidden);
        game.use_item("scroll_detect_curse");
        staging(game).keys("i").text()
    });
    assert_ne!(one, other);
}
