//! What a click on the map does.

use super::controls;
use crate::auto::{self, Errand};
use crate::base::Pos;
use crate::game::Command;
use crate::ui::{Context, Reaction, screens};

pub fn click(cell: Pos, context: &Context) -> Reaction {
    let (view, here) = (context.view, context.view.position());
    let foes = view.foes();
    match here.direction_to(cell).filter(|_| here.steps_to(cell) == 1) {
        Some(way) => controls::step(view, way),
        None if cell == here
            && (!view.pile(here).is_empty()
                || view.shop().is_some()
                || view.usable().is_some()) =>
        {
            screens::pick_up(view)
        }
        None if cell == here && view.exits().iter().any(|exit| exit.at == here) => {
            Reaction::Do(Command::TakeExit)
        }
        None if cell == here => Reaction::Do(Command::Wait),
        None if foes.iter().any(|foe| foe.at == cell) => controls::fight(view, Some(cell)),
        // With a hunter in view, each click is one step.
        None => match auto::step_toward(view, [cell], &[])
            .filter(|_| foes.iter().any(|foe| auto::is_coming(view, foe)))
        {
            Some(way) => controls::step(view, way),
            None => Reaction::Begin(Errand::GoTo(cell)),
        },
    }
}
