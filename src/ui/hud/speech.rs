//! The main screen in words. Each line is read out only when it changes.

use super::prompt;
use crate::base::{Direction, Pos, text};
use crate::ui::screens::lists;
use crate::ui::{Context, Verb};

const MOST_FOES: usize = 3;

pub fn surroundings(context: &Context) -> Vec<String> {
    let view = context.view;
    let hero = context.view.hero();
    let foes = context.view.foes();
    let here = view.position();
    let mut lines = vec![
        format!("{}, depth {}.", text::capitalized(view.place_name()), view.depth()),
        format!("Health {} of {}.", hero.health, hero.most_health),
        if hero.is_lit { "You are lit." } else { "You are in the dark." }.into(),
    ];
    if let Some(at) = view.lamp_at() {
        lines.push(format!("Lamp down, {}.", lists::bearing(here, at)));
    }
    if hero.mana.0 > 0 {
        lines.push(format!("Mana {}.", hero.mana.0));
    }
    lines.extend(foes.iter().take(MOST_FOES).map(|foe| {
        format!(
            "{}, {}{}, {}.",
            text::capitalized(&foe.def.name),
            lists::state(foe),
            foe.cover_word().map(|word| format!(", {word}")).unwrap_or_default(),
            lists::bearing(here, foe.at)
        )
    }));
    if foes.len() > MOST_FOES {
        let key = context.medium.settings.keys.name_for(Verb::ListCreatures);
        lines.push(format!("{} more; {key} lists them.", foes.len() - MOST_FOES));
    }
    let threatened = view.threatened();
    let is_safe =
        |pos| view.can_cross(pos) && view.hazard(pos).is_none() && !threatened.contains(&pos);
    let safe: Vec<String> = Direction::ALL
        .into_iter()
        .filter(|&way| is_safe(here + way))
        .map(|way| way.name().into())
        .collect();
    lines.push(if threatened.contains(&here) {
        format!("You are in the way of an attack! Safe: {}.", text::listed(&safe))
    } else if safe.is_empty() {
        "No way is open.".into()
    } else if safe.len() == Direction::ALL.len() {
        "Open all round.".into()
    } else {
        format!("Open: {}.", text::listed(&safe))
    });
    // What the map shows by tint and shade is given for the cells that are a step away.
    let watched = view.watched();
    let ways = |test: &dyn Fn(Pos) -> bool| -> Vec<String> {
        let ways =
            Direction::ALL.into_iter().filter(|&way| is_safe(here + way) && test(here + way));
        ways.map(|way| way.name().into()).collect()
    };
    let noticed = ways(&|pos| watched.contains(&pos));
    if !noticed.is_empty() && noticed.len() < safe.len() {
        lines.push(format!("Watched: {}.", text::listed(&noticed)));
    }
    let otherwise = ways(&|pos| view.is_lit(pos) != hero.is_lit);
    if !otherwise.is_empty() && !foes.is_empty() {
        lines.push(format!(
            "{}: {}.",
            if hero.is_lit { "Dark" } else { "Lit" },
            text::listed(&otherwise)
        ));
    }
    if let Some(terrain) = view.terrain(here)
        && (terrain.is_landmark || !terrain.is_plain())
    {
        lines.push(format!("Here: {}.", terrain.name));
    }
    if !context.is_touch() {
        lines.push(format!("Keys: {}.", prompt::useful_keys(context, i32::MAX, None).spoken()));
    }
    lines
}
