//! The bottom row, when nothing else needs it.

use crate::auto;
use crate::ui::Context;
use crate::ui::keys::Verb;
use crate::ui::widgets::Line;

/// The few keys that matter most where the player stands: as many as fit in `room`, and not the one just `tried`.
pub fn useful_keys(
    Context { view, settings, .. }: &Context,
    room: i32,
    tried: Option<Verb>,
) -> Line {
    let (here, hero, creatures) = (view.position(), view.hero(), view.foes());
    let is_hunted = creatures.iter().any(|creature| auto::is_coming(view, creature));
    let exits = view.exits();
    let exit = exits.iter().find(|exit| exit.at == here && exit.has_key != Some(false));
    let first_spell = view.spells().first().map(|spell| spell.name.as_str());
    let can_shoot = view.launcher().is_some_and(|launcher| launcher.shots > 0);
    let offers = [
        (!view.pile(here).is_empty(), Verb::PickUp, "pick up"),
        (view.shop().is_some(), Verb::PickUp, "shop"),
        (view.usable().is_some(), Verb::PickUp, view.usable().map_or("", |usable| usable.0)),
        (hero.choices > 0, Verb::Skills, "raise a skill"),
        (exit.is_some_and(|exit| exit.leads_down), Verb::Descend, "go down"),
        (exit.is_some_and(|exit| !exit.leads_down), Verb::Ascend, "go up"),
        (
            view.deepest() == 0 && !is_hunted && exit.is_none_or(|exit| !exit.leads_down),
            Verb::Descend,
            "to the cave",
        ),
        (hero.hunger.urgent, Verb::Use(crate::content::UseVerb::Eat), "eat"),
        (!creatures.is_empty(), Verb::Fight, "fight"),
        (!creatures.is_empty() && can_shoot, Verb::Fire, "aim"),
        (
            !creatures.is_empty() && !can_shoot && first_spell.is_some(),
            Verb::Fire,
            first_spell.unwrap_or(""),
        ),
        (!creatures.is_empty() && first_spell.is_some(), Verb::Cast, "spells"),
        (!is_hunted && hero.health < hero.most_health, Verb::Rest, "rest"),
        (!is_hunted, Verb::Explore, "explore"),
        (
            view.depth() > 0
                && !is_hunted
                && exit.is_none()
                && !view.has_taken_beacon()
                && exits.iter().any(|exit| exit.leads_down && !exit.is_optional),
            Verb::Descend,
            "to the stairs",
        ),
        (true, Verb::Look, "look"),
        (true, Verb::Pack, "pack"),
        (true, Verb::Shutter, "lamp"),
    ];
    let offered = offers
        .into_iter()
        .filter(|offer| offer.0 && Some(offer.1) != tried)
        .take(4)
        .map(|offer| (offer.1, offer.2));
    let moving = (view.turn() == 1 && tried.is_none()).then(|| ("Arrows".to_owned(), "move"));
    let keyed = offered
        .chain([(Verb::Help, "help")])
        .map(|(verb, word)| (settings.keys.name_for(verb), word));
    let all: Vec<(String, &str)> = moving.into_iter().chain(keyed).collect();
    (0..=all.len())
        .rev()
        .map(|count| Line::of_hints(all[..count].iter().cloned()))
        .find(|line| line.width() <= room)
        .unwrap_or_default()
}
