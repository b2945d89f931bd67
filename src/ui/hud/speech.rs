//! The main screen in words. Each line is read out only when it changes.

use super::prompt;
use crate::base::{Direction, text};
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
    lines.extend(foes.iter().take(MOST_FOES).map(|foe| {
        format!(
            "{}, {}, {}.",
            text::capitalized(&foe.def.name),
            lists::state(foe),
            lists::bearing(here, foe.at)
        )
    }));
    if foes.len() > MOST_FOES {
        let key = context.settings.keys.name_for(Verb::ListCreatures);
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
    if let Some(terrain) = view.terrain(here)
        && (terrain.is_landmark || !terrain.is_plain())
    {
        lines.push(format!("Here: {}.", terrain.name));
    }
    lines.push(format!("Keys: {}.", prompt::useful_keys(context, i32::MAX, None).spoken()));
    lines
}
