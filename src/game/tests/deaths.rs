//! Every kind of death names its killer.

use super::scene::{ASLEEP, Scene, You, row, starring};
use crate::base::Direction::*;
use crate::base::Pos;
use crate::game::ops::WorldWrite;
use crate::game::state::Nutrition;
use crate::game::{Command, Outcome};

/// The creature, the row, how the frail player comes to grief, and the epitaph.
type Fate = (&'static str, &'static str, fn(&mut Scene) -> &mut Scene, &'static str);

const NEXT: Pos = Pos::new(2, 1);

fn frail(game: &mut Scene) -> &mut Scene {
    game.afflict(You, "potion_scabbed").set_health(You, 1)
}

const FATES: [Fate; 17] = [
    ("anvil_crab", "@X", frail, "Killed by an anvil crab"),
    ("delver_archer", "@...X", frail, "Killed by a delver archer"),
    ("tide_mother", "@X", frail, "Killed by the Tide Mother"),
    ("scuttling_charge", "@X", frail, "Killed by a scuttling charge"),
    ("sapper", "@...X", frail, "Killed by a gnome sapper's lit charge"),
    (
        "stinkhorn",
        "@X",
        |game| frail(game).set_health(You, 3).puff("marsh_gas", 99, 1, 1),
        "Killed by a stinkhorn's marsh gas",
    ),
    ("spitfish", ":@...X", |game| frail(game), "Sent into the chasm by a spitfish"),
    (
        "scrubber",
        "@X",
        |game| frail(game).set_health("scrubber", 1).set_all(ASLEEP).step(East),
        "Killed by the death of a scrubber",
    ),
    (
        "dummy",
        "@.|",
        |game| frail(game.arm("boarding_lance")).fire(2, 1),
        "Killed by their own boarding lance",
    ),
    ("dummy", "@.|", |game| frail(game).cast("arc", 2, 1), "Killed by their own arc"),
    (
        "dummy",
        "@;",
        |game| frail(game.arm("ray_gun")).fire(2, 1).step(East),
        "Killed by their own fire",
    ),
    (
        "dummy",
        "@.",
        |game| frail(game).place("powder_keg", NEXT).apply(Command::Kick(East)),
        "Killed by a powder keg that they set off",
    ),
    (
        "dummy",
        "@.",
        |game| frail(game).place("dart_trap", NEXT).step(East),
        "Killed by a dart trap",
    ),
    ("dummy", "@", |game| frail(game).kindle(1, 1), "Killed by fire"),
    ("dummy", "@", |game| frail(game).puff("chokedamp", 50, 1, 1), "Killed by chokedamp"),
    ("dummy", "@^", |game| frail(game).step(East), "Killed by the bed of embers"),
    (
        "dummy",
        "@",
        |game| {
            game.game.world.put(game.player(), Nutrition(0));
            frail(game)
        },
        "Died of starvation",
    ),
];

#[test]
fn each_epitaph_names_who_did_it_and_with_what() {
    let epitaph = |(id, drawing, come_to_grief, _): Fate| {
        let mut game = starring(id, &row(drawing));
        come_to_grief(&mut game).until(|game| game.view().outcome() == Outcome::Died);
        game.view().epitaph().split(" on depth").next().unwrap().to_owned()
    };
    assert_eq!(FATES.map(epitaph), FATES.map(|fate| fate.3));
}
