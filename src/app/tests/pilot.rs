//! Plays a whole run with the keys that a person would press, knowing only the `View`.

use super::{App, Opening, Scratch, open, options};
use crate::auto::{Activity, Errand, Pickup, Stop};
use crate::base::Direction;
use crate::content::{Content, PropDef, Slot, UseVerb};
use crate::game::{Demeanour, Game, ItemView, Outcome, View};

/// Plays until the run ends, or `is_far_enough`, or it has plainly got stuck.
pub fn fly(app: &mut App, is_far_enough: impl Fn(&View) -> bool) {
    for _ in 0..20_000 {
        if app.view().outcome() != Outcome::Playing || is_far_enough(&app.view()) {
            return;
        }
        let before = app.game().unwrap().digest();
        let plans = plans(&app.keys("<Space>").view());
        let mut does_anything = |keys: &String| {
            // Whatever a plan has left open is closed, unless it is the end of the run.
            if app.keys(keys).view().outcome() == Outcome::Playing {
                app.keys("<Esc><Esc>");
            }
            app.game().map(Game::digest) != Some(before)
        };
        plans.iter().any(&mut does_anything);
    }
}

/// Waits for starvation, or for whatever comes first.
pub fn wait_for_death(app: &mut App) {
    for _ in 0..20_000 {
        if app.view().outcome() != Outcome::Playing {
            return;
        } else if app.keys("<Space>.").text().contains("Stay ") {
            app.keys("Y");
        }
    }
    panic!("the character will not die:\n{}", app.text());
}

/// In order of preference. The first that does anything is the move.
fn plans(view: &View) -> Vec<String> {
    let (hero, pack, creatures) = (view.hero(), view.pack(), view.creatures());
    let is = |item: &ItemView, id: &str| item.kind.is_some_and(|kind| kind.id.as_str() == id);
    let with = |key: &str, id: &str, then: &str| {
        pack.iter()
            .find(|(_, item)| is(item, id) && !item.is_spent)
            .map(|(letter, _)| format!("{key}{letter}{then}"))
    };
    let rank = |item: &ItemView| item.kind.map_or(0, |kind| kind.quality_level.get());
    let is_upgrade = |item: &ItemView| {
        let worn = pack.iter().find(|(_, held)| held.worn == item.slot);
        let is_simple = item.kind.and_then(|kind| kind.equip.as_ref()).is_some_and(|equip| {
            !equip.two_handed
                && equip.fires.is_none()
                && equip.attack.iter().all(|attack| attack.kind == Default::default())
        });
        is_simple
            && !item.is_discarded
            && (item.slot != Some(Slot::Weapon)
                || view.launcher().is_none_or(|launcher| launcher.shots == 0))
            && worn.is_none_or(|(_, held)| rank(held) < rank(item))
    };
    let is_fighting = creatures.iter().any(|c| crate::auto::is_coming(view, c));
    let has_lodestar = with("", "lodestar", "").is_some();

    let mut plans: Vec<Option<String>> = vec![(hero.choices > 0).then(|| choose_talent(view))];
    let threatened = view.threatened();
    let is_safe =
        |pos| view.can_cross(pos) && !threatened.contains(&pos) && view.hazard(pos).is_none();
    for (way, key) in Direction::ALL.map(|way| (way, key_toward(way))) {
        let next = view.position() + way;
        plans.push(
            (!is_safe(view.position()) && is_safe(next) && creatures.iter().all(|c| c.at != next))
                .then(|| key.into()),
        );
    }
    if hero.health * 5 < hero.most_health * 2 && is_fighting {
        plans.extend([with("q", "potion_mending", ""), with("r", "scroll_elsewhere", "")]);
    }
    if hero.health * 4 < hero.most_health * 3 && is_fighting {
        plans.extend(["wand_lightning", "wand_embers"].map(|wand| with("z", wand, "<Enter>")));
    }
    plans.push(if hero.hunger.urgent { with("e", "ration", "") } else { None });
    let is_blocked = creatures
        .first()
        .is_some_and(|c| c.at.steps_to(view.position()) <= 2 && c.demeanour != Demeanour::Fleeing);
    plans.push((is_fighting || is_blocked).then(|| "<Tab>".into()));
    plans.extend([
        with("r", "scroll_whetting", ""),
        with("r", "scroll_riveting", ""),
        with("q", "potion_brawn", ""),
    ]);
    for (letter, item) in &pack {
        let is_junk = item.worn.is_none()
            && (item.slot.is_some()
                || (view.is_pack_full() && ["Scrolls", "Tools", "Wands"].contains(&item.heading)));
        plans.push(is_upgrade(item).then(|| format!("w{letter}")));
        plans.push(is_junk.then(|| format!("d{letter}<Enter>")));
        let is_worth_trying = item.kind.is_none()
            && !item.label.ends_with("(tried)")
            && item.count > 1
            && hero.health == hero.most_health;
        plans.extend([(UseVerb::Drink, "q"), (UseVerb::Read, "r")].map(|(verb, key)| {
            (is_worth_trying && item.verb == Some(verb)).then(|| format!("{key}{letter}"))
        }));
    }
    let pile = view.pile(view.position());
    let wanted = pile.iter().zip('a'..).find(|(item, _)| is_upgrade(item) || is(item, "lodestar"));
    plans.push(wanted.map(|(_, key)| if pile.len() == 1 { "g".into() } else { format!("g{key}") }));
    let foils = |prop: &PropDef| prop.works.iter().any(|works| !works.foils.is_empty());
    plans.push(view.usable().is_some_and(|(_, prop)| foils(prop)).then(|| "g".into()));
    let has_way_out = view
        .exits()
        .iter()
        .any(|exit| !exit.leads_down && (exit.has_key.is_some() || view.depth() < view.deepest()));
    plans.push((hero.health * 10 < hero.most_health * 9).then(|| "R".into()));
    plans.push((has_lodestar && has_way_out).then(|| "<lt>".into()));
    plans.push(view.vigil().map(|_| ".".into()));
    plans.push((view.depth() == 12 && !has_lodestar).then(|| "<C-f>lodestar<Enter>".into()));
    let is_on_side_way =
        view.exits().iter().any(|exit| exit.at == view.position() && exit.is_optional);
    let aside = Direction::ALL
        .into_iter()
        .find(|&way| is_on_side_way && is_safe(view.position() + way))
        .map(|way| format!("{}>", key_toward(way)));
    plans.extend([Some("o".into()), aside, Some(">".into()), Some("<Tab>".into())]);
    // Where automatic play will not go within reach of something, the step is taken by hand.
    let onward = view.exits().into_iter().filter(|exit| exit.leads_down != has_lodestar);
    for errand in onward.map(|exit| Errand::GoTo(exit.at)).chain([Errand::Explore]) {
        if let Err(Stop::InReach(_, way)) =
            Activity::new(errand, Pickup::default(), view).next(view)
        {
            plans.push(Some(key_toward(way).into()));
        }
    }
    let trap =
        Direction::ALL.into_iter().find(|&way| view.known_trap(view.position() + way).is_some());
    plans.extend([
        creatures
            .first()
            .and_then(|c| view.position().direction_to(c.at))
            .map(|way| key_toward(way).into()),
        // A blow that would also set something off is asked about.
        view.foes()
            .first()
            .and_then(|foe| view.position().direction_to(foe.at))
            .map(|way| format!("{}Y", key_toward(way))),
        trap.map(|way| format!("{}Y", key_toward(way))),
        Some(".".into()),
        Some(".Y".into()),
    ]);
    plans.into_iter().flatten().collect()
}

/// A class that cannot lose, so that this tests the way through the game rather than its balance.
pub const CHAMPION: &str = r#"{ "classes": [{
    "id": "fighter", "name": "champion", "description": "", "kit": ["cutlass", "ration", "ration"],
    "grants": { "stats": { "accuracy": 30, "damage": 70, "capacity": 99, "defence": 40, "constitution": 400 } } }] }"#;

#[test]
fn a_run_is_won_from_the_title_screen_through_every_level() {
    let storage = Scratch::default();
    let mut app =
        open(Content::with_json(&[CHAMPION]), storage.clone(), options(1, None), Opening::Title)
            .unwrap();
    fly(app.keys("<Enter><Enter><Enter>"), |_| false);
    assert!(app.text().contains("You have won"), "{}", app.text());
    assert_eq!((app.view().outcome(), app.view().deepest()), (Outcome::Won, 12));
    assert!(crate::app::runs_in_progress(&storage).unwrap().is_empty());
    assert!(app.keys("<Enter>").text().contains("New game"));
}

fn key_toward(way: Direction) -> char {
    let (dx, dy) = way.delta();
    b"ykuh.lbjn"[(4 + dx + 3 * dy) as usize].into()
}

/// The screen opens on the class's own branch, and Tab moves on to the next skill.
fn choose_talent(view: &View) -> String {
    format!("+{}<Enter><Esc>", "<Tab>".repeat(view.turn() as usize % 5))
}
