//! Day, night and weather on the island.

use super::scene::{PROPS, Scene, You};
use crate::content::Content;
use crate::game::ops::WorldWrite;
use crate::game::{Command, turn};

const FIELD: &str = "################################ #@.;;;;;;;;;;;;;;;;;;;;;;;;;;;.# ################################";

/// The scene's own region, given a sky of two hours and one weather.
fn under(weather: &str) -> Scene {
    let raws = format!(
        r##"{{ "regions": [{{ "id": "tide_caves", "name": "field", "colour": "#ffffff", "spawns": "spawns",
      "palette": {{ "wall": "crag", "floor": "grass", "corridor": "road", "bridge": "bridge", "door": "door",
        "secret_door": "secret_door", "light": "campfire", "pillar": "tree", "growth": "woods", "hazard": "urchins" }},
      "sky": {{ "hour_turns": 100, "weather_turns": 100, "weathers": ["{weather}"], "storm": "storm", "hours": [
        {{ "name": "day", "colour": "#ffffff" }}, {{ "name": "night", "colour": "#080808", "begins": "Night falls." }}] }} }}] }}"##
    );
    Scene::new(&Content::with_json(&[PROPS, &raws]), FIELD)
}

fn farthest_seen(game: &Scene) -> usize {
    game.sight(1).rfind('o').unwrap() - 1
}

#[test]
fn by_day_the_shutter_hides_nothing_and_by_night_it_does() {
    let mut game = under("clear");
    game.apply(Command::Shutter);
    assert_eq!((farthest_seen(&game), game.view().hero().notice_range), (30, 10));
    game.wait(100);
    assert_eq!((farthest_seen(&game), game.view().hero().notice_range), (2, 1));
    assert!(game.log().ends_with("Night falls."));
}

#[test]
fn fog_shortens_sight_both_ways() {
    let game = under("fog");
    assert_eq!((farthest_seen(&game), game.view().hero().notice_range), (7, 7));
}

#[test]
fn wind_drives_a_fire_and_rain_stops_it() {
    let burnt = |weather| {
        let mut game = under(weather);
        game.kindle(16, 1).wait(90);
        (3..30).filter(|&x| game.terrain(x, 1) == "ash").count()
    };
    let [rain, clear, wind] = ["rain", "clear", "wind"].map(burnt);
    assert!(rain == 1 && wind > clear, "{rain} {clear} {wind}");
}

#[test]
fn rain_puts_out_the_burning() {
    let mut game = under("rain");
    assert!(!game.afflict(You, "burning").wait(1).is(You, "burning"));
}

#[test]
fn once_the_lights_are_out_it_is_a_stormy_night_seen_by_lightning() {
    let mut game = under("clear");
    game.game.world.run_mut().is_blacked_out = true;
    turn::look_around(&game.game.world);
    assert_eq!(
        game.view().sky().map(|(hour, weather)| (hour, weather.name.as_str())),
        Some(("night", "storm"))
    );
    game.until(|game| farthest_seen(game) == 30).until(|game| farthest_seen(game) < 10);
}
