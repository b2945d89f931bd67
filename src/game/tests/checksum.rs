//! What a recording's checksums notice.

use std::collections::BTreeSet;

use super::scene::{Scene, You, scene};
use crate::base::{Direction, Pos};
use crate::game::Command;

#[test]
fn each_kind_of_change_gives_another_checksum() {
    let changes: [fn(&mut Scene); 13] = [
        |_| {},
        |scene| _ = scene.wait(1),
        |scene| _ = scene.step(Direction::East),
        |scene| _ = scene.apply(Command::Shutter),
        |scene| _ = scene.set_health(You, 50),
        |scene| _ = scene.set_health("dummy", 50),
        |scene| _ = scene.afflict("dummy", "stunned"),
        |scene| _ = scene.give("ration"),
        |scene| _ = scene.earn(1),
        |scene| _ = scene.lay("ration", Pos::new(3, 1)),
        |scene| _ = scene.lay("cutlass", Pos::new(3, 1)),
        |scene| _ = scene.befall(r#"["dig"]"#, 5, 1),
        |scene| _ = scene.kindle(3, 1),
    ];
    let checksum_after = |change: fn(&mut Scene)| {
        let mut scene = scene("####### #@..d## #######");
        change(&mut scene);
        scene.game.checksum().bits()
    };
    assert_eq!(BTreeSet::from(changes.map(checksum_after)).len(), changes.len());
}
