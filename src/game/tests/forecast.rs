//! The forecast against what then happens, in random arenas. `SHIPFALL_ARENAS` says how many.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::scene::{Scene, You, played_by};
use crate::base::{Direction, Pos, Rect, Seed, Stream};
use crate::content::{Content, ItemDef, TalentDef};
use crate::game::ops::WorldWrite;
use crate::game::query::forecast::{Consequences, forecast};
use crate::game::query::{Eyes, Surroundings};
use crate::game::state::{Character, Event, Events, Happening, Mind, Prop, Side, Uid, WorldRead};
use crate::game::{Command, actions, turn};

const GROUND: &[u8] = b"..............%%%%;;~::^#|";
const PROPS: [&str; 9] = [
    "powder_keg",
    "oil_jar",
    "water_butt",
    "coolant_tank",
    "caltrops",
    "web",
    "shock_plate",
    "flame_trap",
    "transit_pad",
];
const WORN: [&str; 3] = ["harpoon", "skimmer_boots", "cutlass"];

fn inside() -> Rect {
    Rect::new(1, 1, 9, 7)
}

/// Foes and friends that neither move nor die, on dangerous ground.
fn arena(stream: &mut Stream) -> Scene {
    let mut rows = vec![vec![b'#'; 11]; 9];
    let mut draw = |at: Pos, glyph| rows[at.y as usize][at.x as usize] = glyph;
    for at in inside().cells() {
        draw(at, *stream.pick(GROUND).unwrap());
    }
    let here = stream.cell_in(Rect::new(3, 3, 5, 3));
    for _ in 0..6 {
        draw(stream.cell_in(Rect::around(here, 2)), b'd');
    }
    draw(here, b'@');
    let class =
        stream.one_of(["plain", "plain", "fighter", "rogue", "wizard", "pilot", "villager"]);
    let mut stage = played_by(class, "human", &String::from_utf8(rows.join(&b' ')).unwrap());
    let content = stage.content();
    let is_certain =
        |talent: &TalentDef| talent.grants.triggers.iter().all(|it| it.chance.get() == 100);
    for talent in
        content.talents.iter().filter(|it| it.is_for(&class.parse().unwrap()) && is_certain(it))
    {
        if class != "plain" && stream.percent(15) {
            stage
                .game
                .world
                .change(stage.player(), |own: &mut Character| own.talents.push(talent.id.clone()));
        }
    }
    for dummy in stage.all("dummy").into_iter().step_by(2) {
        stage.befriend(dummy);
    }
    if stream.percent(40) {
        stage.equip(stream.one_of(WORN));
    }
    let mut free: Vec<Pos> = inside().cells().filter(|&at| stage.game.world.is_free(at)).collect();
    for _ in 0..4 {
        stage.place(stream.one_of(PROPS), stream.take(&mut free).unwrap());
    }
    for at in inside().cells() {
        if stream.percent(12) {
            stage.befall(r#"[{ "cover": "shallows" }]"#, at.x, at.y);
        } else if stream.percent(10) {
            stage.puff("marsh_gas", 5, at.x, at.y);
        }
    }
    stage
}

/// With whatever it needs, put in the player's hands.
fn command(stage: &mut Scene, content: &Content, stream: &mut Stream) -> Command {
    let here = Pos::from(stage.pos(You));
    let (way, cell) = (stream.one_of(Direction::ALL), stream.cell_in(Rect::around(here, 3)));
    let mut any_item = |test: fn(&ItemDef) -> bool| {
        let items: Vec<&ItemDef> = content.items.iter().filter(|def| test(def)).collect();
        stream.pick(&items).unwrap().id.to_string()
    };
    let usable = any_item(|def| def.usage.is_some());
    let thrown = any_item(|def| def.thrown.is_some());
    let launcher = any_item(|def| {
        !def.artifact
            && def
                .equip
                .as_ref()
                .is_some_and(|equip| equip.fires.is_some() && equip.grants.triggers.is_empty())
    });
    match stream.between(0, 15) {
        0..=2 => Command::Move(way),
        3 => Command::Attack(way),
        4..=7 => Command::Use(stage.give(&usable), Some(cell)),
        8 => Command::Throw(stage.give(&thrown), cell),
        9 => {
            let ammo = &content.items.find(&launcher).unwrap().equip.as_ref().unwrap().fires;
            stage.give(ammo.as_ref().unwrap().ammo.as_str());
            stage.wear(&launcher);
            Command::Fire(cell)
        }
        10..=13 => {
            stage.fill_mana();
            Command::Art(stream.between(0, 3) as usize, Some(cell))
        }
        _ => {
            let spells: Vec<_> = content.spells.iter().collect();
            stage.teach(stream.pick(&spells).unwrap().id.as_str());
            Command::Cast(0, Some(cell))
        }
    }
}

/// Whether everything in the arena is in plain view.
fn is_all_known(stage: &Scene) -> bool {
    let world = &stage.game.world;
    let is_hidden = |prop| world.is(prop, |prop: &Prop| prop.is_hidden);
    inside().cells().all(|at| Eyes::of(world).sees(at))
        && !world.all_with::<Prop>().into_iter().any(is_hidden)
}

/// The players and friends whom the events show to have been hurt, made worse or lost.
fn sufferers(stage: &Scene) -> BTreeSet<Uid> {
    let (events, content) = (stage.game.world.fetch::<Events>(), stage.content());
    let victims = events.all.iter().filter_map(|happening| match &happening.event {
        Event::Hurt { victim, damage: 1.., .. } | Event::Struck { victim, .. } => Some(victim),
        Event::Missed { victim, .. } => Some(victim),
        Event::Acted { actor, verb } if verb == "fall into the dark" => Some(actor),
        Event::StatusBegan { creature, status } if content.statuses[status].harmful => {
            Some(creature)
        }
        _ => None,
    });
    victims.filter(|who| who.is_ally || who.is_player()).map(|who| who.uid).collect()
}

/// What the forecast said, if the command was accepted. It panics if that was not what happened.
fn check(seed: u64) -> Option<Consequences> {
    let mut stream = Seed::from(seed).stream("arena");
    let mut stage = arena(&mut stream);
    let content = stage.content();
    let command = command(&mut stage, &content, &mut stream);
    let world = &stage.game.world;
    let foreseen = forecast(Surroundings::real(world), command);
    if is_all_known(&stage) {
        let said = |near| forecast(near, command).map(|it| format!("{:?}", it.consequences));
        assert_eq!(
            said(Surroundings::known(world)),
            said(Surroundings::real(world)),
            "seed {seed}"
        );
    }
    let (foreseen, action) = match (foreseen, actions::choose(world, command)) {
        (Ok(foreseen), Ok(action)) => (foreseen, action),
        (foreseen, chosen) => {
            assert_eq!(foreseen.err(), chosen.err(), "seed {seed}");
            return None;
        }
    };
    assert_eq!(std::mem::discriminant(&foreseen.action), std::mem::discriminant(&action));
    let is_friend = |&it: &_| world.is(it, |mind: &Mind| mind.side == Side::Ally);
    let friends = world.all_with::<Mind>().into_iter().filter(is_friend).chain([world.player()]);
    let stood: BTreeMap<Pos, Uid> = friends.map(|it| (world.pos(it), world.uid(it))).collect();
    let level = world.level().id.clone();
    *world.fetch_mut() = Events::default();
    turn::act(world, world.player(), action);

    let then = foreseen.consequences;
    let story = || {
        let events: Vec<_> =
            world.fetch::<Events>().all.iter().map(|it| format!("{:?}", it.event)).collect();
        format!("seed {seed}, {command:?} from {stood:?}\n{then:?}\n{}", events.join("\n"))
    };
    // It takes every attack to land, and what a miss would have set off is then not owed.
    let is_miss = |it: &Happening| matches!(it.event, Event::Missed { .. } | Event::Resisted(..));
    if !stage.view().talents().is_empty() && world.fetch::<Events>().all.iter().any(is_miss) {
        return Some(then);
    }
    // Where the player ends by chance, chance also decides what is met there.
    let Some(end) = then.end else { return Some(then) };
    assert_eq!((&world.level().id, world.pos(world.player())), (&level, end), "{}", story());
    let warned: BTreeSet<Uid> = then.harms.iter().map(|harm| stood[&harm.victim]).collect();
    let suffered = sufferers(&stage);
    assert!(suffered.is_subset(&warned), "unwarned harm: {}", story());
    // Fire, gas and new ground do their harm in the turn that follows, and a fall leaves no wound.
    let is_at_once = |effect: &crate::content::EffectDef| effect.damage().is_some();
    for harm in then.harms.iter().filter(|harm| harm.effects.iter().any(is_at_once)) {
        assert!(suffered.contains(&stood[&harm.victim]), "false alarm: {}", story());
    }
    Some(then)
}

#[test]
fn the_forecast_is_what_happens() {
    let count = std::env::var("SHIPFALL_ARENAS").map_or(2_000, |count| count.parse().unwrap());
    let said: Vec<Consequences> = (0..count).into_par_iter().filter_map(check).collect();
    let share = |test: fn(&Consequences) -> bool| {
        said.iter().filter(|then| test(then)).count() as u64 * 100 / count
    };
    // The arenas must give it something to be right about.
    assert!(share(|then| then.end.is_some()) > 55);
    let harmful = share(|then| !then.harms.is_empty());
    println!("{harmful}% of {count} commands were forecast to do harm");
    assert!(harmful >= 10);
}
