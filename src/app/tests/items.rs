//! The questions that items ask.

use super::staging;
use crate::base::Pos;
use crate::content::Beatitude;
use crate::game::tests::scene::{modded_scene, scene};

const CELL: &str = "#####  #@..#  #####";

#[test]
fn dropping_from_a_stack_asks_how_many() {
    for (keys, left) in [
        ("da<Enter>", 0),
        ("da3<Enter>", 9),
        ("da99<Enter>", 0),
        ("da<Down><Down><Enter>", 2),
        ("da0<Enter>", 12),
        ("da3<Esc>", 12),
    ] {
        let mut stage = scene(CELL);
        for _ in 0..12 {
            stage.give("flare");
        }
        assert_eq!(
            staging(stage).keys(keys).view().pack().first().map_or(0, |(_, flares)| flares.count),
            left,
            "{keys}"
        );
    }
}

#[test]
fn a_shop_opens_as_you_come_to_it_and_asks_how_many() {
    let mut stage = modded_scene(
        r#"{ "drop_tables": [{ "id": "trader_stock", "picks": 5, "entries": [{ "item": "ration" }] }] }"#,
        CELL,
    );
    stage.place("traders_stall", Pos::new(2, 1)).earn(1_000);
    let mut app = staging(stage);
    assert!(app.keys("la$2<Enter>").text().contains("3 tinned rations"));
    assert_eq!(app.view().pack()[0].1.count, 2);
}

#[test]
fn an_unknown_scroll_of_identify_goes_straight_on_to_its_question() {
    let mut stage = scene(CELL);
    _ = ["scroll_identify", "potion_grog"]
        .map(|id| stage.hold(stage.unknown(id, Beatitude::Plain, &[])));
    let mut app = staging(stage);
    assert!(app.keys("ra").text().contains("Identify what?"));
    assert_eq!(app.keys("b").view().pack()[0].1.label, "uncursed potion of grog");
}

#[test]
fn a_name_that_you_give_is_shown_in_the_pack_and_in_the_discoveries() {
    let mut stage = scene(CELL);
    stage.hold(stage.unknown("potion_grog", Beatitude::Plain, &[]));
    let mut app = staging(stage);
    assert!(app.keys("Camine?x<BS><Enter>i").text().contains("potion called mine?"));
    assert!(app.keys("<Esc>D").text().contains("? called mine?"));
}

#[test]
fn exploring_opens_chests_and_stops_at_shops() {
    let mut stage = scene("#######  #@....#  #######");
    stage.place("sea_chest", Pos::new(2, 1)).place("traders_stall", Pos::new(5, 1));
    let mut app = staging(stage);
    assert!((0..3).any(|_| app.keys("o").view().shop().is_some()));
    assert_eq!(app.view().props().len(), 1);
}
