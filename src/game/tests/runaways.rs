//! Content that makes more of itself.

use super::scene::{Scene, modded_scene};
use crate::base::Pos;
use crate::game::state::WorldRead;
use crate::game::state::{FloorItem, Mind, Prop};

fn hall(raws: &str) -> Scene {
    let (wall, floor) = ("#".repeat(32), format!("#{}#", ".".repeat(30)));
    let first = format!("#@.d{}#", ".".repeat(27));
    modded_scene(raws, &format!("{wall} {first} {} {wall}", vec![floor; 20].join(" ")))
}

/// A hall after thirty turns with a prop that does this every turn.
fn after_weed(radius: i32, effects: &str) -> Scene {
    let mut scene = hall(&format!(
        r##"{{ "props": [{{ "id": "weed", "name": "weed", "description": "", "glyph": "w", "colour": "#ffffff",
                 "works": [{{ "on": {{ "every": 1 }}, "repeats": true, "radius": {radius}, "effects": [{effects}] }}] }}],
              "drop_tables": [{{ "id": "weeds", "picks": 1000, "entries": [{{ "prop": "weed" }}] }},
                              {{ "id": "swords", "picks": 1000, "entries": [{{ "item": "cutlass" }}] }},
                              {{ "id": "dummies", "picks": 1000, "entries": [{{ "creature": "dummy" }}] }}] }}"##
    ));
    scene.place("weed", Pos::new(15, 10)).wait(30);
    assert_eq!(scene.view().turn(), 31);
    scene
}

#[test]
fn a_prop_that_places_itself_stops_spreading() {
    let props = |scene: Scene| scene.game.world.all_with::<Prop>().len();
    assert_eq!(props(after_weed(0, r#"{ "prop": "weed" }"#)), 8);
    assert_eq!(props(after_weed(1, r#"{ "prop": "weed" }"#)), 200);
    assert_eq!(props(after_weed(20, r#"{ "summon": "weeds" }, { "prop": "weed" }, "map""#)), 200);
}

#[test]
fn summoning_stops_at_a_crowd_or_a_heap() {
    assert_eq!(after_weed(5, r#"{ "summon": "dummies" }"#).all("dummy").len(), 40);
    let items = after_weed(5, r#"{ "summon": "swords" }"#).game.world.all_with::<FloorItem>().len();
    assert!((50..=1_000).contains(&items), "{items}");
}

#[test]
fn a_creature_that_splits_and_regrows_stops_at_a_crowd() {
    let mut scene = hall(
        r##"{ "creatures": [{ "id": "dummy", "name": "ooze", "description": "", "glyph": "d", "colour": "#ffffff",
            "level": 0, "health": 1000, "grants": { "stats": { "health": 100 },
            "triggers": [{ "on": "turn", "at": "owner", "effects": [{ "heal": 100 }, "split", "teleport"] }] } }] }"##,
    );
    assert_eq!(scene.wait(30).game.world.all_with::<Mind>().len(), 40);
}

#[test]
fn blows_still_land_in_a_turn_that_has_run_away() {
    let mut scene = after_weed(20, r#"{ "prop": "weed" }, "map""#);
    scene.add("anvil_crab", 2, 1).until(|scene| scene.wounds(super::scene::You) > 0);
}
