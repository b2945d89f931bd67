//! Aiming an item, with its path and its area shown before it is used.

use super::cursor::Cursor;
use super::{item_verbs, lists, pages};
use crate::base::{Pos, text};
use crate::content::Shape;
use crate::game::{Attitude, Command, CreatureView, Demeanour, View};

use crate::ui::map::{Camera, Pane};
use crate::ui::widgets::Line;
use crate::ui::{Canvas, Context, Key, Mouse, Reaction, Screen, Verb, theme};

pub struct Target {
    cursor: Cursor,
    shape: Shape,
    /// Its key confirms, as Enter does.
    verb: Verb,
    command: Box<dyn Fn(Pos) -> Command>,
}

impl Target {
    pub fn new(
        view: &View,
        verb: Verb,
        shape: Shape,
        command: impl Fn(Pos) -> Command + 'static,
    ) -> Self {
        let mut targets = view.creatures();
        targets.retain(|creature| creature.is_seen && creature.attitude != Attitude::Ignore);
        // Of those that it would reach, the likeliest is one that is already being fought.
        let is_reached = |creature: &CreatureView| {
            view.trace(shape, creature.at)
                .hits
                .iter()
                .any(|hit| hit.steps_to(creature.at) <= i32::from(matches!(shape, Shape::Spot(_))))
        };
        targets.sort_by_key(|it| {
            (
                !it.is_foe(),
                !is_reached(it),
                it.demeanour != Demeanour::Hunting,
                it.at.steps_to(view.position()) > 1,
                it.health == it.most_health,
            )
        });
        let stops = targets.iter().map(|creature| creature.at).collect();
        Self { cursor: Cursor::new(view, stops), shape, verb, command: Box::new(command) }
    }

    /// At once if it would hit a foe and nobody else, and otherwise once the player has seen where it goes.
    pub fn at_once(self, view: &View) -> Reaction {
        let (struck, hits_you) = self.struck(view);
        if !hits_you && !struck.is_empty() && struck.iter().all(CreatureView::is_foe) {
            Reaction::Do((self.command)(self.cursor.at))
        } else {
            Reaction::open(self)
        }
    }

    fn struck<'a>(&self, view: &View<'a>) -> (Vec<CreatureView<'a>>, bool) {
        let hits = view.trace(self.shape, self.cursor.at).hits;
        let hits_you = matches!(self.shape, Shape::Burst { .. } | Shape::Ray(_))
            && hits.contains(&view.position());
        (
            view.creatures().into_iter().filter(|creature| hits.contains(&creature.at)).collect(),
            hits_you,
        )
    }

    fn summary(&self, view: &View) -> Line {
        const MOST_NAMED: usize = 2;
        let (struck, hits_you) = self.struck(view);
        let names: Vec<String> = struck.iter().map(|creature| creature.def.name.clone()).collect();
        let (words, colour) = match names.len() {
            _ if self.cursor.at == view.position() => {
                ("Move the cursor to aim.".into(), theme::BRIGHT)
            }
            _ if hits_you => ("This will hit you too!".into(), theme::BAD),
            _ if let Some(friend) =
                struck.iter().find(|creature| creature.attitude == Attitude::Ignore) =>
            {
                (format!("This will hit the {}, who is no foe!", friend.def.name), theme::BAD)
            }
            0 if matches!(self.shape, Shape::Spot(_) | Shape::Tunnel(_)) => {
                ("Aim where?".into(), theme::BRIGHT)
            }
            0 if self.shape.range() < Some(self.cursor.at.steps_to(view.position())) => {
                ("Too far: it will fall short.".into(), theme::WARNING)
            }
            0 => ("Hits nobody in view.".into(), theme::WARNING),
            1..=MOST_NAMED => (format!("Hits the {}.", text::listed(&names)), theme::BRIGHT),
            count => (format!("Hits the {} and {} others.", names[0], count - 1), theme::BRIGHT),
        };
        Line::of(words, colour)
    }

    fn hints(&self) -> Line {
        Line::of_hints([
            ("Enter", item_verbs::word(self.verb, None)),
            ("Arrows", "aim"),
            ("Tab", "next"),
            ("Esc", "cancel"),
        ])
    }
}

impl Screen for Target {
    fn press(&mut self, key: Key, context: &Context, camera: Camera) -> Reaction {
        let (view, verb) = (context.view, context.settings.keys.verb(key));
        self.cursor.press(key, context, camera);
        let confirms = key == Key::Enter
            || verb == Some(self.verb)
            || matches!(key, Key::Mouse(Mouse::Click, pos) if context.layout().map.contains(pos));
        match key {
            Key::Esc => Reaction::Notice(String::new()),
            _ if confirms && self.cursor.at != view.position() => {
                pages::unless_friend(&self.struck(view).0, (self.command)(self.cursor.at))
            }
            _ => Reaction::Stay,
        }
    }

    fn speak(&self, Context { view, .. }: &Context) -> Vec<String> {
        vec![
            format!(
                "Aiming {}. {}",
                lists::bearing(view.position(), self.cursor.at),
                self.summary(view).spoken()
            ),
            self.hints().spoken(),
        ]
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, camera: Camera) {
        let (view, layout) = (context.view, context.layout());
        let trace = view.trace(self.shape, self.cursor.at);
        for (cells, percent) in [(&trace.path, 22), (&trace.hits, 30)] {
            for &pos in cells {
                Pane { canvas, camera, area: layout.map }.tint(pos, theme::KEY, percent);
            }
        }
        self.cursor.draw(canvas, camera, layout.map);
        let prompt = self.summary(view).and("   ", theme::DIM).then(&self.hints());
        prompt.draw_as_prompt(canvas, layout.prompt);
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.cursor.at)
    }
}
