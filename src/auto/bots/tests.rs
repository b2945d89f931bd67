//! The bots, in drawn scenes and in whole games.

use rayon::prelude::*;

use super::{Bot, CarefulBot, RecklessBot, Tactic};
use crate::base::{Direction, Seed};
use crate::content::Content;
use crate::game::tests::scene::{Scene, You, row, scene, starring};
use crate::game::{Command, Game, Options, Outcome};
use crate::record::Save;

fn choice(scene: &Scene) -> Command {
    CarefulBot::default().choose(&scene.view())
}

fn play(scene: &mut Scene, commands: usize) -> &mut Scene {
    play_as(CarefulBot::default(), scene, commands)
}

/// With its lamp open, so that the scene is about footwork alone.
fn play_lit(scene: &mut Scene, commands: usize) -> &mut Scene {
    play_as(CarefulBot::without(Some(Tactic::Light)), scene, commands)
}

fn play_as(mut bot: CarefulBot, scene: &mut Scene, commands: usize) -> &mut Scene {
    for _ in 0..commands {
        let command = bot.choose(&scene.view());
        _ = scene.try_to(command);
    }
    scene
}

#[test]
fn it_puts_on_better_gear() {
    let mut stage = scene(&row("@.."));
    stage.give("crab_mail");
    stage.give("cutlass");
    play(&mut stage, 2);
    assert!(stage.view().pack().iter().all(|(_, item)| item.worn.is_some()));
}

#[test]
fn it_drinks_when_the_next_blow_could_kill_and_not_before() {
    let mut stage = scene(&row("@h"));
    let potion = stage.give("potion_mending");
    assert!(matches!(choice(&stage), Command::Attack(_)));
    assert_eq!(choice(stage.set_health(You, 4)), Command::Use(potion, None));
}

#[test]
fn it_shoots_what_is_still_on_its_way() {
    let mut stage = scene(&row("@....h"));
    let hound = stage.arm("driftwood_bow").the("pale_hound");
    assert_eq!(choice(&stage), Command::Fire(stage.pos(hound).into()));
}

#[test]
fn it_meets_a_crowd_in_a_doorway() {
    let mut stage = scene("########### ###......h# #.'@.....h# ###......h# ###########");
    assert_eq!(play_lit(stage.set_health(You, 25), 1).pos(You), [2, 2]);
}

#[test]
fn it_rests_with_the_lamp_shut() {
    let mut stage = scene(&row("@.."));
    assert!(!play(stage.set_health(You, 20), 3).view().hero().is_lamp_open);
    assert_eq!(stage.pos(You), [1, 1]);
}

#[test]
fn it_goes_for_a_nest_rather_than_wait_for_each_of_its_brood() {
    let mut stage = scene("######### #.......# #@....B.# #.......# #########");
    stage.equip("pile_driver");
    assert!(play_lit(&mut stage, 25).all("brood_sac").is_empty());
}

#[test]
fn it_puts_away_a_weapon_that_cannot_hurt_what_bars_its_way() {
    for spare in [None, Some("cutlass")] {
        let mut stage = starring("drowned_pilot", &row("@X..>"));
        stage.equip("coolant_axe");
        if let Some(id) = spare {
            stage.give(id);
        }
        let view = play(&mut stage, 2).view();
        let wielded = view.pack().into_iter().find(|(_, item)| item.worn.is_some());
        assert_eq!(wielded.and_then(|(_, item)| item.kind).map(|kind| kind.name.as_str()), spare);
    }
}

#[test]
fn it_jumps_from_an_islet_that_has_no_other_way_off() {
    let mut stage = scene(&row("@.:"));
    let depth = stage.view().depth();
    assert_eq!(play(&mut stage, 2).view().depth(), depth + 1);
}

fn whole_game(seed: u64, class: &str, bot: impl Bot) -> Game {
    let options = Options { class: Some(class.into()), ..Options::new(Seed::from(seed)) };
    play_out(Game::new(Content::embedded(), &options).unwrap(), bot)
}

fn play_out(mut game: Game, mut bot: impl Bot) -> Game {
    for _ in 0..40_000 {
        let command = bot.choose(&game.view());
        if game.apply(command).is_err() && game.view().outcome() != Outcome::Playing {
            return game;
        }
    }
    panic!("the bot is stuck in {} on turn {}", game.view().place_name(), game.view().turn());
}

#[test]
fn the_careful_bot_wins_an_ordinary_game() {
    let wins = |&seed: &u64| {
        let class = ["fighter", "rogue", "wizard", "pilot"][seed as usize % 4];
        whole_game(seed, class, CarefulBot::default()).view().outcome() == Outcome::Won
    };
    assert!((1..=24).find(wins).is_some());
}

#[test]
fn a_save_of_0_1_0_plays_on_to_a_win_from_a_labyrinth_and_from_mid_escape() {
    let resume = |file: &[u8]| Save::decode(&Content::embedded(), file).unwrap().game;
    let inside = resume(include_bytes!("../../../tests/frozen/1/labyrinth/inside.save"));
    let escaping = resume(include_bytes!("../../../tests/frozen/1/escape.save"));
    assert!(inside.view().is_side_level() && escaping.view().has_taken_beacon());
    for game in [inside, escaping] {
        assert_eq!(play_out(game, CarefulBot::default()).view().outcome(), Outcome::Won);
    }
}

#[test]
fn it_gives_up_a_flight_that_gets_nowhere() {
    let mut stage = starring("tide_mother", &row(">.....@...X"));
    let mut bot = CarefulBot::default();
    let flight = Command::Move(Direction::West);
    assert_eq!(bot.choose(&stage.set_health(You, 8).view()), flight);
    assert_eq!(bot.choose(&stage.skip_turns(100).view()), flight);
    assert_ne!(bot.choose(&stage.skip_turns(150).view()), flight);
}

#[test]
fn the_reckless_bot_dies_in_the_upper_half() {
    (1..=6).into_par_iter().for_each(|seed| {
        let game = whole_game(seed, "fighter", RecklessBot::default());
        assert!(
            game.view().outcome() == Outcome::Died && game.view().deepest() <= 6,
            "seed {seed}"
        );
    });
}

#[test]
fn it_throws_smoke_at_a_fight_that_it_is_losing() {
    let mut stage = starring("ember_beetle", &row("@..X"));
    let pot = stage.give("smoke_pot");
    let choose = |stage: &Scene| CarefulBot::without(Some(Tactic::Light)).choose(&stage.view());
    assert!(matches!(choose(stage.set_health(You, 8)), Command::Throw(it, _) if it == pot));
}

#[test]
fn it_lays_a_trap_for_a_beast_on_its_way() {
    let mut stage = starring("glimmer_fox", &row("@....X"));
    stage.give("caltrops");
    play_lit(&mut stage, 1);
    assert!(stage.view().props().iter().any(|(_, prop)| prop.is_trap()));
}

#[test]
fn it_lures_guards_off_the_stairs() {
    let floor = "#.................#";
    let wall = "#".repeat(floor.len());
    let mut stage = starring(
        "spore_walker",
        &format!("{wall} #@....X>..........# {floor} {floor} {floor} {floor} {floor} {wall}"),
    );
    let parrot = stage.give("tin_parrot");
    stage.set_all(crate::game::tests::scene::IDLE);
    let command = CarefulBot::without(Some(Tactic::Light)).choose(&stage.view());
    assert!(matches!(command, Command::Throw(it, _) if it == parrot), "{command:?}");
}

#[test]
fn it_boards_the_ship_that_it_is_told_to() {
    let boards = |is_told: bool| {
        let options = Options { depth: Some(2), ..Options::new(Seed::from(1)) };
        let mut game = Game::new(Content::embedded(), &options).unwrap();
        let ships = Vec::from_iter(is_told.then(|| game.view().ships()[0].def.id.clone()));
        let mut bot = CarefulBot::default().boarding(ships);
        while game.view().outcome() == Outcome::Playing && game.view().deepest() == 2 {
            let command = bot.choose(&game.view());
            _ = game.apply(command);
        }
        game.view().ships()[0].is_boarded
    };
    assert!(boards(true) && !boards(false));
}
