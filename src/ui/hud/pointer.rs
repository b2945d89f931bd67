//! What a click or a tap on the map does.

use std::collections::BTreeSet;

use super::controls;
use crate::auto::{self, Errand};
use crate::base::Pos;
use crate::game::{Command, View};
use crate::ui::{Context, Reaction, screens};

/// A finger is less sure than a mouse, so only a foe that is at hand is attacked by one tap, and a
/// tap on the character takes no turn.
pub fn tap(cell: Pos, context: &Context) -> Reaction {
    let view = context.view;
    let steps = view.position().steps_to(cell);
    if steps == 0 || (steps > 1 && view.foes().iter().any(|foe| foe.at == cell)) {
        Reaction::open(screens::Look::at(view, cell))
    } else {
        click(cell, context)
    }
}

pub fn click(cell: Pos, context: &Context) -> Reaction {
    let view = context.view;
    let here = view.position();
    if cell == here {
        return click_on_player(view);
    }
    if here.steps_to(cell) == 1
        && let Some(way) = here.direction_to(cell)
    {
        return controls::step(view, way);
    }
    let foes = view.foes();
    if foes.iter().any(|foe| foe.at == cell) {
        return controls::fight(view, Some(cell));
    }
    // Travel stops while a hunter is in view, so then each click takes one step.
    if foes.iter().any(|foe| auto::is_coming(view, foe))
        && let Some(way) = auto::step_toward(view, [cell], &BTreeSet::new())
    {
        return controls::step(view, way);
    }
    Reaction::Begin(Errand::GoTo(cell))
}

fn click_on_player(view: &View) -> Reaction {
    let here = view.position();
    if !view.pile(here).is_empty() || view.shop().is_some() || view.usable().is_some() {
        screens::pick_up(view)
    } else if view.exits().iter().any(|exit| exit.at == here) {
        controls::take_exit(view)
    } else {
        Reaction::Do(Command::Wait)
    }
}
