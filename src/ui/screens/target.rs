//! Aiming an item, with its path and its area shown before it is used.

use super::cursor::Cursor;
use super::{item_verbs, lists, warning};
use crate::base::{Pos, text};
use crate::content::Shape;
use crate::game::{Attitude, Command, Consequences, CreatureView, Demeanour, Refusal, View};
use crate::ui::map::{Camera, Pane};
use crate::ui::widgets::Line;
use crate::ui::{Canvas, Context, Key, Mouse, Reaction, Screen, Verb, theme};

const MOST_NAMED: usize = 2;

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
        let is_reached = |creature: &CreatureView| {
            // Nothing can be put on a creature's own cell, so beside it will do.
            let slack = i32::from(shape.is_placed());
            view.forecast(command(creature.at)).is_ok_and(|forecast| {
                forecast.consequences.cells.iter().any(|cell| cell.steps_to(creature.at) <= slack)
            })
        };
        let mut targets = view.creatures();
        targets.retain(|it| it.attitude != Attitude::Ignore && (it.is_seen || is_reached(it)));
        // Of those that it would reach, the likeliest is one that is already being fought.
        targets.sort_by_cached_key(|it| {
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
        let is_clean = self.consequences(view).is_ok_and(|then| {
            let struck = struck(view, &then);
            then.new_harms().next().is_none()
                && !struck.is_empty()
                && struck.iter().all(CreatureView::is_foe)
        });
        if is_clean { Reaction::Do((self.command)(self.cursor.at)) } else { Reaction::open(self) }
    }

    fn consequences(&self, view: &View) -> Result<Consequences, Refusal> {
        view.forecast((self.command)(self.cursor.at)).map(|forecast| forecast.consequences)
    }

    fn summary(&self, view: &View) -> Line {
        let (here, aim) = (view.position(), self.cursor.at);
        let then = match self.consequences(view) {
            _ if aim == here => return Line::of("Move the cursor to aim.", theme::BRIGHT),
            Err(refusal) => return Line::of(refusal.to_string(), theme::WARNING),
            Ok(then) => then,
        };
        if let Some(harm) = then.new_harms().next() {
            return Line::of(warning::statement(view, harm), theme::BAD);
        }
        let struck = struck(view, &then);
        let names: Vec<String> = struck.iter().map(|it| it.def.name.clone()).collect();
        let has_namesake =
            view.creatures().iter().filter(|it| names.contains(&it.def.name)).count() > 1;
        let is_too_far = self.shape.range() < Some(aim.steps_to(here));
        let (words, colour) = match (names.len(), self.shape) {
            (0, Shape::Tunnel(_)) => ("Aim where?".into(), theme::BRIGHT),
            (0, _) if is_too_far => ("Too far: it will fall short.".into(), theme::WARNING),
            (0, Shape::Spot(_) | Shape::Lob(_)) if then.path.last() != Some(&aim) => {
                let steps = text::counted(then.path.len() as i32, "step");
                (format!("Blocked: it will go only {steps}."), theme::WARNING)
            }
            (0, Shape::Spot(_) | Shape::Lob(_)) => ("Aim where?".into(), theme::BRIGHT),
            (0, _) => ("Hits nobody in view.".into(), theme::WARNING),
            // Several foes may share a name, and their health tells them apart.
            (1, _) if has_namesake => {
                (format!("Hits the {} ({} HP).", names[0], struck[0].health), theme::BRIGHT)
            }
            (1..=MOST_NAMED, _) => (format!("Hits the {}.", text::listed(&names)), theme::BRIGHT),
            (count, _) => {
                (format!("Hits the {} and {} others.", names[0], count - 1), theme::BRIGHT)
            }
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

fn struck<'a>(view: &View<'a>, then: &Consequences) -> Vec<CreatureView<'a>> {
    view.creatures().into_iter().filter(|creature| then.struck.contains(&creature.at)).collect()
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
                Reaction::Do((self.command)(self.cursor.at))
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
        if let Ok(then) = self.consequences(view) {
            for (cells, percent) in [(&then.path, 22), (&then.cells, 30)] {
                for &pos in cells {
                    Pane { canvas, camera, area: layout.map }.tint(pos, theme::KEY, percent);
                }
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
