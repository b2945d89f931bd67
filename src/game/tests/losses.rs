//! Nothing that a run needs is lost, and nothing is left half done on a level.

use super::scene::{Scene, You, modded_scene, row, scene};
use crate::base::Direction::{East, West};
use crate::base::{Pos, Seed};
use crate::content::Content;
use crate::game::ops::WorldWrite;
use crate::game::query::landing;
use crate::game::state::WorldRead;
use crate::game::{Command, Game, Options, Refusal, turn};

fn throw(stage: &mut Scene, id: &str, x: i32, y: i32) -> [i32; 2] {
    let letter = stage.give(id);
    stage.apply(Command::Throw(letter, Pos::new(x, y))).lying(id).unwrap()
}

fn ride_to(stage: &mut Scene, level: &str) -> Result<(), Refusal> {
    let world = &stage.game.world;
    let leads_there =
        |at: &Pos| world.level().exit_at(*at).is_some_and(|exit| exit.to == level.parse().ok());
    let exit = world.level().terrain().bounds().cells().find(leads_there).unwrap();
    if let Some(other) = world.creature_at(exit).filter(|&it| it != world.player()) {
        world.extract(other);
    }
    crate::game::ops::moving::relocate(world, world.player(), exit);
    turn::look_around(world);
    stage.try_to(Command::TakeExit)
}

#[test]
fn a_key_is_never_left_on_an_islet_though_a_ration_may_be() {
    let drawing = "########## #..:::::.# #@.::.::.# #>.:::::.# ##########";
    assert_eq!(throw(&mut scene(drawing), "ration", 5, 2), [5, 2]);
    for id in ["red_key", "lodestar"] {
        let mut stage = scene(drawing);
        assert_eq!(throw(&mut stage, id, 5, 2), [2, 2]);
        assert!(stage.log().contains("skitters off, to where it can be fetched."));
    }
}

#[test]
fn nothing_comes_to_rest_on_a_trap_that_flings_whoever_comes_for_it() {
    for trap in ["transit_pad", "trapdoor", "spring_board"] {
        for id in ["lodestar", "ration"] {
            let mut stage = scene("####### #.....# #@...># #.....# #######");
            let rest = throw(stage.place(trap, Pos::new(3, 2)), id, 3, 2);
            assert_eq!(Pos::from(rest).steps_to(Pos::new(3, 2)), 1, "{id} on {trap}");
        }
    }
}

#[test]
fn a_trap_that_flings_only_sometimes_is_not_firm_ground() {
    let raws = r##"{ "props": [{
      "id": "sun_pad", "name": "sun pad", "description": "", "glyph": "^", "colour": "#ffffff",
      "works": [{ "on": "step", "effects": [{ "if": { "when": [{ "other": "lit" }], "then": ["teleport"] } }] }]
    }] }"##;
    let mut stage = modded_scene(raws, &row("@.."));
    stage.place("sun_pad", Pos::new(3, 1));
    assert!(!landing::can_stand_on(&stage.game.world, Pos::new(3, 1)));
}

#[test]
fn the_lodestar_is_moved_off_ground_that_turns_bad_under_it() {
    let mut stage = scene(&row(">@..."));
    stage.lay("lodestar", Pos::new(4, 1)).place("trapdoor", Pos::new(4, 1));
    assert_eq!(stage.lying("lodestar"), Some([3, 1]));
    assert!(landing::can_stand_on(&stage.game.world, Pos::new(3, 1)));
}

#[test]
fn the_lift_goes_back_up_to_where_the_lodestar_was_left() {
    let options = Options { depth: Some(12), ..Options::new(Seed::from(1)) };
    let mut stage = Scene { game: Game::new(Content::embedded(), &options).unwrap() };
    stage.set_health(You, 9_000).remove("warden");
    assert!(matches!(ride_to(&mut stage, "shaft_lower"), Err(Refusal::ExitNeeds(_))));
    let lodestar = stage.give("lodestar");
    ride_to(&mut stage, "shaft_lower").unwrap();
    stage.apply(Command::Drop(lodestar, 1));
    ride_to(&mut stage, "depth_12").unwrap();
    ride_to(&mut stage, "shaft_lower").unwrap();
    assert!(stage.lying("lodestar").is_some());
}

#[test]
fn those_killed_by_the_blast_that_throws_you_down_a_chasm_are_buried_first() {
    let mut stage = scene("####### #.....# #:@.r.# #....># #######");
    stage.afflict("bilge_rat", "stunned").place("powder_keg", Pos::new(3, 2));
    let above = stage.view().level_id();
    stage.apply(Command::Kick(East));
    assert_eq!(stage.view().depth(), 2);
    ride_to(&mut stage, above.as_str()).unwrap();
    assert_eq!((stage.view().level_id(), stage.all("bilge_rat").len()), (above, 0));
}

#[test]
fn an_ally_follows_down_the_stairs_only_if_it_could_walk_to_them() {
    for (drawing, follows) in [("@>.d", true), ("@>:d", false), ("@>#d", false)] {
        let mut stage = scene(&row(drawing));
        stage.befriend("dummy").step(East).apply(Command::TakeExit);
        assert_eq!(stage.all("dummy").len(), usize::from(follows), "{drawing}");
    }
}

#[test]
fn a_blink_that_can_go_nowhere_costs_nothing() {
    let mut stage = scene(&row("@d.."));
    let scroll = stage.give("scroll_stride");
    let before = stage.game.digest();
    let at_wall = Some(Pos::from(stage.pos(You)) + West);
    assert_eq!(stage.try_to(Command::Use(scroll, at_wall)), Err(Refusal::Blocked));
    assert_eq!(stage.game.digest(), before);
}
