//! The bottom row, when nothing else needs it.

use crate::auto;
use crate::content::UseVerb;
use crate::game::{Command, View};
use crate::ui::keys::{Keymap, Verb};
use crate::ui::widgets::Line;
use crate::ui::{Context, Medium};

const MOST_SUGGESTIONS: usize = 4;

/// The few keys that matter most where the player stands: as many as fit in `room`, and not the one just `tried`.
pub fn useful_keys(
    Context { view, medium: Medium { settings, .. } }: &Context,
    room: i32,
    tried: Option<Verb>,
) -> Line {
    let mut verbs = Vec::new();
    let mut others = 0;
    for (verb, word) in suggestions(view) {
        if Some(verb) == tried {
            continue;
        }
        // Every art that is ready is shown, and takes no other key's place.
        if matches!(verb, Verb::Art(_)) {
            verbs.push((verb, word));
        } else if others < MOST_SUGGESTIONS {
            others += 1;
            verbs.push((verb, word));
        }
    }
    verbs.push((Verb::Help, "help"));

    let mut hints = Vec::new();
    if view.turn() == 1 && tried.is_none() {
        hints.push(Line::of_hint("Arrows", "move"));
    }
    hints.extend(verbs.into_iter().map(|(verb, word)| offer(verb, word, &settings.keys)));
    loop {
        let line = Line::spaced(hints.iter().cloned());
        if line.width() <= room || hints.is_empty() {
            return line;
        }
        hints.pop();
    }
}

fn offer(verb: Verb, word: &str, keys: &Keymap) -> Line {
    Line::of_hint(&keys.name_for(verb), word).linked(verb)
}

/// These are always on the screen, so that the mouse can reach every command.
pub fn standing_offers(keys: &Keymap) -> Line {
    let offers = [(Verb::Pack, "pack"), (Verb::Commands, "all")];
    Line::default()
        .padded(1)
        .then(&Line::spaced(offers.map(|(verb, word)| offer(verb, word, keys))))
}

/// Every verb that is of use now, with its word. The most useful comes first.
pub fn suggestions<'a>(view: &'a View) -> Vec<(Verb, &'a str)> {
    let here = view.position();
    let hero = view.hero();
    let foes = view.foes();
    let is_hunted = foes.iter().any(|foe| auto::is_coming(view, foe));
    let exits = view.exits();
    let exit_here =
        exits.iter().find(|exit| exit.at == here && exit.has_key != Some(false) && !exit.is_barred);

    let mut verbs = Vec::new();
    if !view.pile(here).is_empty() {
        verbs.push((Verb::PickUp, "pick up"));
    }
    if view.shop().is_some() {
        verbs.push((Verb::PickUp, "shop"));
    }
    if let Some(usable) = view.usable() {
        verbs.push((Verb::PickUp, usable.0));
    }
    if hero.choices > 0 && !is_hunted {
        verbs.push((Verb::Skills, "take a talent"));
    }
    match exit_here {
        Some(_) if view.ending_here().is_some() => match view.vigil() {
            None => verbs.push((Verb::Ascend, "begin")),
            Some((at, 0)) if at == here => verbs.push((Verb::Ascend, "finish")),
            Some(_) => {}
        },
        Some(exit) if exit.leads_down => verbs.push((Verb::Descend, "go down")),
        // Whoever has just come down has no use for the way back, except to flee or to go home.
        Some(exit) if is_hunted || view.has_taken_beacon() || exit.has_key.is_some() => {
            verbs.push((Verb::Ascend, "go up"))
        }
        _ => {}
    }
    match view.vigil() {
        Some((at, 0)) if at != here => verbs.push((Verb::Ascend, "go back to it")),
        Some((_, 1..)) => verbs.push((Verb::Wait, "hold out")),
        _ => {}
    }
    if view.deepest() == 0
        && !view.has_taken_beacon()
        && !is_hunted
        && exit_here.is_none_or(|exit| !exit.leads_down)
    {
        verbs.push((Verb::Descend, "to the cave"));
    }
    if hero.hunger.urgent {
        verbs.push((Verb::Use(UseVerb::Eat), "eat"));
    }
    if !foes.is_empty() {
        if view.can_hail() {
            verbs.push((Verb::Shutter, if hero.is_lamp_open { "shut, to hail" } else { "hail" }));
        }
        verbs.push((Verb::Fight, "fight"));
        for (index, art) in (0..).zip(view.arts()) {
            if art.hindrance.is_none() {
                verbs.push((Verb::Art(index), art.def.name.as_str()));
            }
        }
        let first_spell = view.spells().first().map(|spell| spell.name.as_str());
        if view.launcher().is_some_and(|launcher| launcher.shots > 0) {
            verbs.push((Verb::Fire, "aim"));
        } else if let Some(name) = first_spell {
            verbs.push((Verb::Fire, name));
        }
        if view.uses_mana() && hero.mana.0 == 0 && view.drinkable().is_some() {
            verbs.push((Verb::DrinkLight, "drink light"));
        } else if first_spell.is_some() {
            verbs.push((Verb::Cast, "spells"));
        }
        if view.lamp_at().is_none() && !view.can_hail() {
            verbs.push((Verb::Shutter, if hero.is_lamp_open { "shut lamp" } else { "open lamp" }));
        }
        match view.tending() {
            Some(Command::Snuff(_)) => verbs.push((Verb::Tend, "snuff")),
            Some(_) => verbs.push((Verb::Tend, "kindle")),
            None if view.lamp_at().is_none() => verbs.push((Verb::SetLamp, "put it down")),
            None => {}
        }
    }
    if !is_hunted {
        if hero.health < hero.most_health && auto::underfoot(view).is_none() {
            verbs.push((Verb::Rest, "rest"));
        }
        verbs.push((Verb::Explore, "explore"));
        let knows_way_down = exits.iter().any(|exit| exit.leads_down && !exit.is_optional);
        if view.depth() > 0 && exit_here.is_none() && !view.has_taken_beacon() && knows_way_down {
            verbs.push((Verb::Descend, "to the stairs"));
        }
    }
    if exit_here.is_some_and(|exit| !exit.leads_down)
        && view.ending_here().is_none()
        && !verbs.contains(&(Verb::Ascend, "go up"))
    {
        verbs.push((Verb::Ascend, "go up"));
    }
    verbs.extend([(Verb::Look, "look"), (Verb::Pack, "pack")]);
    if foes.is_empty() {
        verbs.push((Verb::Shutter, "lamp"));
    }
    verbs
}
