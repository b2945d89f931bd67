//! The one question for opening, closing, kicking and attacking. It is asked only if there is a choice.

use crate::base::{Direction, Pos, text};
use crate::content::Footing;
use crate::game::{Command, View};
use crate::ui::map::{Camera, Pane};
use crate::ui::widgets::Line;
use crate::ui::{Canvas, Context, Key, Mouse, Reaction, Screen, Verb, theme};

struct WhichWay {
    verb: Verb,
    ways: Vec<Direction>,
}

pub fn which_way(verb: Verb, view: &View) -> Reaction {
    let creatures = view.creatures();
    let fits = |pos: Pos| match verb {
        Verb::Open => view
            .terrain(pos)
            .is_some_and(|terrain| matches!(terrain.footing(), Footing::Door | Footing::Locked)),
        Verb::Close => view.terrain(pos).is_some_and(|terrain| terrain.closes_to.is_some()),
        Verb::Kick => view.is_kickable(pos),
        _ => creatures.iter().any(|creature| creature.at == pos),
    };
    let question = WhichWay {
        verb,
        ways: Direction::ALL.into_iter().filter(|&way| fits(view.position() + way)).collect(),
    };
    match question.ways[..] {
        [] => Reaction::Notice(format!("There is nothing beside you to {}.", verb.name())),
        [only] => question.answer(only),
        _ => Reaction::open(question),
    }
}

impl WhichWay {
    fn answer(&self, way: Direction) -> Reaction {
        if !self.ways.contains(&way) {
            return Reaction::Notice(format!("There is nothing that way to {}.", self.verb.name()));
        }
        match self.verb {
            Verb::Open => Reaction::Do(Command::Move(way)),
            Verb::Close => Reaction::Do(Command::Close(way)),
            Verb::Kick => Reaction::Do(Command::Kick(way)),
            _ => Reaction::Do(Command::Attack(way)),
        }
    }

    fn prompt(&self) -> Line {
        let ways: Vec<String> = self.ways.iter().map(|&way| way.name().into()).collect();
        let question =
            Line::of(format!("{} which way?", text::capitalized(self.verb.name())), theme::BRIGHT);
        question
            .symbol("   ", &format!(" Of {}. ", text::listed(&ways)), theme::DIM)
            .then(&Line::of_hints([("Arrows", "point"), ("Esc", "cancel")]))
    }
}

impl Screen for WhichWay {
    fn press(&mut self, key: Key, context: &Context, camera: Camera) -> Reaction {
        let way = match key {
            Key::Mouse(Mouse::Click, pos) => {
                context.view.position().direction_to(camera.to_level(pos, context.layout().map))
            }
            Key::Mouse(..) => return Reaction::Stay,
            _ => context.settings.keys.direction(key),
        };
        way.map_or(Reaction::Back, |way| self.answer(way))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, camera: Camera) {
        let mut pane = Pane { canvas, camera, area: context.layout().map };
        for &way in &self.ways {
            pane.tint(context.view.position() + way, theme::KEY, 30);
        }
        self.prompt().draw_as_prompt(canvas, context.layout().prompt);
    }

    fn speak(&self, _: &Context) -> Vec<String> {
        vec![self.prompt().spoken()]
    }
}
