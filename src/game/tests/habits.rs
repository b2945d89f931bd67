//! What creatures do when left alone, and how more of them come.

use super::scene::{IDLE, Scene, row, starring};
use crate::base::Pos;
use crate::game::Command;
use crate::game::ops::WorldWrite;
use crate::game::state::WorldRead;
use crate::game::state::{LootRng, Mind};

/// The columns that it visits.
fn rambles(id: &str, drawing: &str) -> (i32, i32) {
    let mut game = starring(id, &row(drawing));
    game.game.world.level_mut().haunts = vec![Pos::new(3, 1), Pos::new(11, 1)];
    let creature = game.set_all(IDLE).the(id);
    let visited: Vec<i32> = (0..150).map(|_| game.wait(1).pos(creature)[0]).skip(50).collect();
    (*visited.iter().min().unwrap(), *visited.iter().max().unwrap())
}

#[test]
fn each_habit_keeps_to_its_own_ground() {
    assert_eq!(rambles("chandler", "@#....X...."), (7, 7));
    assert_eq!(rambles("ships_goat", "@#....X...."), (4, 10));
    assert_eq!(rambles("watchman", "@#....X...."), (3, 11));
}

#[test]
fn a_crab_makes_for_water_and_stays_by_it() {
    assert!(rambles("fiddler_crab", "@#X.....%%%").0 >= 6);
}

#[test]
fn a_frightened_crab_runs_to_water_rather_than_just_away() {
    let mut game = starring(
        "fiddler_crab",
        "############ #@.X.......# #..........# #..........# #..~.......# ############",
    );
    let crab = game.set_all(IDLE).the("fiddler_crab");
    game.until(|game| game.pos(crab) == [3, 4]);
}

fn with_a_far_room() -> Scene {
    let game = starring(
        "dummy",
        "###################### #@#..................# ###..................# ######################",
    );
    game.game.world.level_mut().haunts = vec![Pos::new(5, 1), Pos::new(18, 1)];
    game
}

#[test]
fn a_pack_arrives_far_off_and_has_nothing_to_drop() {
    let (mut game, mut arrivals) = (with_a_far_room(), 0);
    for _ in 0..1_400 {
        let world = &game.apply(Command::Wait).game.world;
        let newcomers = world.all_with::<Mind>();
        arrivals += i32::from(!newcomers.is_empty());
        for newcomer in newcomers {
            assert!(world.pos(newcomer).x > 12 && world.get::<LootRng>(newcomer).is_none());
            world.extract(newcomer);
        }
    }
    assert!((2..=6).contains(&arrivals), "{arrivals}");
}
