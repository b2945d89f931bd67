//! Coins, chests and shops.

use super::scene::{Scene, modded_scene};
use crate::base::Direction::*;
use crate::base::{Pos, Seed};
use crate::content::{Beatitude, Content, Quality};
use crate::game::ops::WorldWrite;
use crate::game::query::places;
use crate::game::state::WorldRead;
use crate::game::state::{FloorItem, LootRng};
use crate::game::{Command, Refusal};
use crate::mapgen;

const NEXT: Pos = Pos::new(2, 1);

fn market() -> Scene {
    let raws = r##"{
      "drop_tables": [
        { "id": "trader_stock", "picks": 3, "mutators": { "cursed": 0, "blessed": 0 }, "entries": [{ "item": "potion_mending" }] },
        { "id": "chest", "picks": 300, "entries": [{ "item": "cutlass" }] },
        { "id": "crab_drops", "entries": [{ "table": "chest" }] }
      ],
      "items": [{ "id": "charm", "name": "charm", "type": "charm", "equip": { "slot": "ring", "grants": { "stats": { "magic_find": 300, "charisma": 4 } } } }]
    }"##;
    modded_scene(raws, "######  #@..c#  ######")
}

#[test]
fn coins_go_to_the_purse_in_passing() {
    let mut game = market();
    game.lay("coin", NEXT).lay("coin", NEXT).step(East);
    assert_eq!(
        (
            game.view().hero().coins,
            game.view().turn(),
            game.labels().len(),
            game.view().piles().count()
        ),
        (2, 2, 0, 0)
    );
}

#[test]
fn a_shop_sells_what_you_can_pay_for_and_so_teaches_its_kind() {
    let mut game = market();
    let ware = 'a'.try_into().unwrap();
    assert_eq!(
        game.place("traders_stall", NEXT).earn(70).try_to(Command::Buy(ware, 1)),
        Err(Refusal::NotForSale)
    );
    game.step(East).find("potion_mending", Beatitude::Plain);
    for (count, refusal) in
        [(0, Refusal::NotForSale), (4, Refusal::NotForSale), (3, Refusal::TooDear(90))]
    {
        assert_eq!(game.try_to(Command::Buy(ware, count)), Err(refusal));
    }
    assert_eq!(game.apply(Command::Buy(ware, 2)).labels(), ["3 potions of mending"]);
    game.equip("charm");
    let view = game.view();
    let wares = view.shop().unwrap().1;
    assert_eq!((view.hero().coins, wares[0].item.count, wares[0].price), (10, 1, 27));
}

fn finer_than_common(game: &Scene, at: Pos) -> usize {
    let world = &game.game.world;
    let pile = places::pile(world, at).into_iter().filter_map(|item| world.get::<FloorItem>(item));
    pile.filter(|floor_item| floor_item.stack.top().quality > Quality::Common).count()
}

#[test]
fn magic_find_improves_chests_and_what_creatures_drop() {
    let haul = |is_charmed: bool| {
        let mut game = market();
        if is_charmed {
            game.equip("charm");
        }
        let crab = game.the("anvil_crab");
        game.game.world.put(crab, LootRng(Seed::from(1).stream("test")));
        let lair = game.set_health(crab, 1).place("sea_chest", NEXT).step(East).pos(crab).into();
        let from_chest = finer_than_common(&game, NEXT);
        game.set_all(super::scene::ASLEEP).aim("wand_lightning", 4, 1);
        let origins = [NEXT, lair]
            .map(|at| game.view().item_facts(&game.view().pile(at)[0]).pop().unwrap().value);
        assert_eq!(origins, ["from the sea chest, depth 1", "dropped by the anvil crab, depth 1"]);
        [from_chest, finer_than_common(&game, lair)]
    };
    let (plain, charmed) = (haul(false), haul(true));
    assert!(charmed[0] > plain[0] + 50 && charmed[1] > plain[1] + 50, "{plain:?} {charmed:?}");
}

#[test]
fn every_run_has_its_shops_and_its_artifacts() {
    let content = Content::embedded();
    for seed in (0..8).map(Seed::from) {
        let (mut shops, mut artifacts) = (Vec::new(), 0);
        for level in content.levels_in_order() {
            let plan = mapgen::generate(&content, &seed, level).unwrap();
            shops.extend(
                plan.props.iter().filter(|prop| prop.stock.is_some()).map(|_| level.depth.get()),
            );
            artifacts +=
                plan.items.iter().filter(|find| content.items[&find.item.id].artifact).count();
        }
        assert_eq!((shops, artifacts), (vec![0, 0, 4, 7, 10], 4));
    }
}
