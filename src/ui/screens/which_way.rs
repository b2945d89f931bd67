//! The one question for opening, closing, kicking and attacking. It is asked only if there is a choice.

use crate::base::{Direction, Pos, text};
use crate::content::Footing;
use crate::game::{Command, View};
use crate::ui::map::{Camera, Pane};
use crate::ui::widgets::{Line, Shown};
use crate::ui::{Button, Canvas, Context, Key, Mouse, Reaction, Screen, Verb, theme};

const HINTS: [(&str, &str); 2] = [("Arrows", "point"), ("Esc", "cancel")];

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
        Verb::Attack => creatures.iter().any(|creature| creature.at == pos),
        _ => false,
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
            Verb::Attack => Reaction::Do(Command::Attack(way)),
            _ => Reaction::Stay,
        }
    }

    fn question(&self) -> Line {
        Line::of(format!("{} which way?", text::capitalized(self.verb.name())), theme::BRIGHT)
    }

    fn prompt(&self) -> Line {
        let ways: Vec<String> = self.ways.iter().map(|&way| way.name().into()).collect();
        self.question()
            .symbol("   ", &format!(" Of {}. ", text::listed(&ways)), theme::DIM)
            .then(&Line::of_hints(HINTS))
    }
}

impl Screen for WhichWay {
    fn press(&mut self, key: Key, context: &Context, camera: Camera) -> Reaction {
        let (here, pane) = (context.view.position(), context.layout().map);
        let way = match key {
            Key::Mouse(Mouse::Click, pos) if pane.contains(pos) => {
                here.direction_to(camera.to_level(pos, pane))
            }
            Key::Button(Button::Cell(cell) | Button::Listed(cell)) if here.steps_to(cell) == 1 => {
                here.direction_to(cell)
            }
            _ if key.is_pointed() => return Reaction::Stay,
            _ => context.medium.settings.keys.direction(key),
        };
        way.map_or(Reaction::Back, |way| self.answer(way))
    }

    fn mark(&self, pane: &mut Pane, context: &Context) {
        for &way in &self.ways {
            pane.tint(context.view.position() + way, theme::KEY, 30);
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        self.prompt().draw_as_prompt(canvas, context.layout().prompt);
    }

    fn show(&self, _: &Context) -> Shown {
        Shown::prompt(self.question().and(" Tap one of the marked cells.", theme::DIM), &HINTS)
    }

    fn speak(&self, _: &Context) -> Vec<String> {
        vec![self.prompt().spoken()]
    }
}
