//! Plays a whole run with the keys that a person would press, knowing only the `View`.

use super::{App, Opening, Scratch, open, options};
use crate::content::{Content, UseVerb};
use crate::game::{Demeanour, ItemView, Outcome, View};

/// Plays until the run ends, or `is_far_enough`, or it has plainly got stuck.
pub fn fly(app: &mut App, is_far_enough: impl Fn(&View) -> bool) {
    for _ in 0..20_000 {
        if app.view().outcome() != Outcome::Playing || is_far_enough(&app.view()) {
            return;
        }
        let before = app.game().unwrap().digest();
        let plans = plans(&app.view());
        plans.iter().any(|keys| app.keys(keys).game().unwrap().digest() != before);
    }
}

/// In order of preference. The first that does anything is the move.
fn plans(view: &View) -> Vec<String> {
    let (hero, pack, creatures) = (view.hero(), view.pack(), view.creatures());
    let with = |key: &str, id: &str, then: &str| {
        let found =
            pack.iter().find(|(_, item)| item.def.id.as_str().starts_with(id) && !item.is_spent());
        found.map(|(letter, _)| format!("{key}{letter}{then}"))
    };
    let is_upgrade = |item: &ItemView| {
        let slot = item.def.equip.as_ref().map(|equip| equip.slot);
        let worn = pack.iter().find(|(_, held)| held.worn == slot);
        slot.is_some()
            && worn.is_none_or(|(_, held)| held.def.quality_level < item.def.quality_level)
    };
    let is_fighting = creatures.iter().any(|c| c.demeanour == Demeanour::Hunting);
    let has_lodestar = with("", "lodestar", "").is_some();
    let mut plans: Vec<Option<String>> = Vec::new();
    if hero.health * 5 < hero.most_health * 2 && is_fighting {
        plans.extend([with("q", "potion_mending", ""), with("r", "scroll_elsewhere", "")]);
    }
    if hero.health * 4 < hero.most_health * 3 && is_fighting {
        plans.extend(["wand_lightning", "wand_embers"].map(|wand| with("z", wand, "<Enter>")));
    }
    plans.push(with("e", "ration", "").filter(|_| hero.hunger.urgent));
    let is_blocked = creatures.first().is_some_and(|c| c.at.steps_to(view.position()) <= 2 && c.demeanour != Demeanour::Fleeing);
    plans.push((is_fighting || is_blocked).then(|| "<Tab>".into()));
    plans.extend([
        with("r", "scroll_whetting", ""),
        with("r", "scroll_riveting", ""),
        with("q", "potion_brawn", ""),
    ]);
    plans.extend(pack.iter().map(|(letter, item)| is_upgrade(item).then(|| format!("w{letter}"))));
    let pile = view.pile(view.position());
    let is_food =
        |item: &ItemView| item.def.usage.as_ref().is_some_and(|usage| usage.verb == UseVerb::Eat);
    if let Some(index) =
        pile.iter().position(|i| is_upgrade(i) || is_food(i) || i.def.id.as_str() == "lodestar")
    {
        let junk = pack
            .iter()
            .find(|(_, item)| item.worn.is_none() && !is_food(item) && !is_upgrade(item));
        plans.push(Some(if pile.len() == 1 {
            "g".into()
        } else {
            format!("g{}", (b'a' + index as u8) as char)
        }));
        plans.push(junk.filter(|_| !has_lodestar).map(|(letter, _)| format!("d{letter}")));
    }
    let has_way_out = view
        .exits()
        .iter()
        .any(|exit| !exit.leads_down && (exit.has_key.is_some() || view.depth() < 12));
    plans.push((hero.health * 10 < hero.most_health * 9).then(|| "R".into()));
    plans.push((has_lodestar && has_way_out).then(|| "<lt>".into()));
    plans.extend(["o", ">", "<Tab>", "."].map(|keys| Some(keys.into())));
    plans.into_iter().flatten().collect()
}

/// A class that cannot lose, so that this tests the way through the game rather than its balance.
pub const CHAMPION: &str = r#"{ "classes": [{
    "id": "fighter", "name": "champion", "description": "", "kit": ["cutlass", "ration", "ration"],
    "grants": { "stats": { "accuracy": 20, "damage": 30, "defence": 20, "constitution": 200 } } }] }"#;

#[test]
fn a_run_is_won_from_the_title_screen_through_every_level() {
    let storage = Scratch::default();
    let mut app =
        open(Content::with_json(&[CHAMPION]), storage.clone(), options(1, None), Opening::Title)
            .unwrap();
    fly(app.keys("<Enter>"), |_| false);
    assert!(app.text().contains("You have won"), "{}", app.text());
    assert_eq!((app.view().outcome(), app.view().deepest()), (Outcome::Won, 12));
    assert!(crate::app::Storage::list(&storage).unwrap().is_empty());
    assert!(app.keys("<Enter>").text().contains("New game"));
}
