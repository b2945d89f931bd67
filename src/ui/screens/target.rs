//! Aiming an item, with its path and its area shown before it is used.

use super::cursor::Cursor;
use super::{item_verbs, lists, warning};
use crate::base::{Pos, Rect, text};
use crate::content::Shape;
use crate::game::{Attitude, Command, Consequences, CreatureView, Demeanour, Fact, Refusal, View};
use crate::ui::map::{Camera, Pane};
use crate::ui::widgets::{Line, Row, Shown};
use crate::ui::{Button, Canvas, Context, Key, Mouse, Reaction, Screen, Verb, theme};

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
        // Where the creature's own cell would be refused, the cursor stops on its far side instead,
        // or else as near to it as is allowed.
        let is_allowed =
            |cell: &Pos| *cell != view.position() && view.forecast(command(*cell)).is_ok();
        let stop = |creature: &CreatureView| {
            if !shape.is_placed() || is_allowed(&creature.at) {
                return creature.at;
            }
            let beside = creature.at.neighbours().into_iter().filter(is_allowed);
            let nearest = || {
                let in_range = Rect::around(view.position(), shape.range()?).cells();
                let mut cells: Vec<Pos> = in_range.filter(|&cell| view.can_cross(cell)).collect();
                cells.sort_by_key(|cell| cell.squared_distance(creature.at));
                cells.into_iter().find(is_allowed)
            };
            let far_side = beside.max_by_key(|cell| cell.squared_distance(view.position()));
            far_side.or_else(nearest).unwrap_or(creature.at)
        };
        let stops = targets.iter().map(stop).collect();
        Self {
            cursor: Cursor::new(view.position(), stops),
            shape,
            verb,
            command: Box::new(command),
        }
    }

    /// At once if it would hit a foe and nobody else, and otherwise once the player has seen where it goes.
    pub fn at_once(self, view: &View) -> Reaction {
        if self.is_clean(view) {
            Reaction::Do((self.command)(self.cursor.at))
        } else {
            Reaction::open(self)
        }
    }

    fn is_clean(&self, view: &View) -> bool {
        self.consequences(view).is_ok_and(|then| {
            let struck = struck(view, &then);
            then.new_harms().next().is_none()
                && !struck.is_empty()
                && struck.iter().all(CreatureView::is_foe)
        })
    }

    /// A tap fires if its forecast was already showing, or if it is on a foe and has no surprise in it.
    /// It never fires at a creature that would be missed.
    fn is_confirmed_by_tap(&self, was_at: Pos, view: &View) -> bool {
        let at = self.cursor.at;
        let struck = self.consequences(view).map(|then| then.struck).unwrap_or_default();
        let is_wasted = !self.shape.is_placed()
            && !struck.contains(&at)
            && view.creatures().iter().any(|creature| creature.at == at);
        (at == was_at && !is_wasted) || (struck.iter().eq([&at]) && self.is_clean(view))
    }

    /// The spell or the art that is being aimed, and what it does.
    fn subject(&self, view: &View) -> Option<Fact> {
        let (label, value) = match (self.command)(self.cursor.at) {
            Command::Cast(index, _) => {
                let spell = *view.spells().get(index)?;
                (&spell.name, format!("{} mana: {}", spell.mana, view.spell_effect(spell)))
            }
            Command::Art(index, _) => {
                let art = view.arts().get(index)?.def;
                (&art.name, view.art_effect(art))
            }
            _ => return None,
        };
        Some(Fact::new(label, value))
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
        let is_too_far = self.shape.range().is_none_or(|range| range < aim.steps_to(here));
        let (words, colour) = match (names.len(), self.shape) {
            (0, Shape::Tunnel(_)) => ("Aim where?".into(), theme::BRIGHT),
            (0, _) if is_too_far => ("Too far: it will fall short.".into(), theme::WARNING),
            (0, Shape::Spot(_) | Shape::Lob(_)) if then.path.last() != Some(&aim) => {
                let steps = text::counted(then.path.len() as i32, "step");
                (format!("Blocked: it will go only {steps}."), theme::WARNING)
            }
            (0, Shape::Spot(_) | Shape::Lob(_)) => ("Aim where?".into(), theme::BRIGHT),
            (0, _) if view.foes().iter().any(|foe| foe.at == aim) => {
                ("Blocked: something is in the way.".into(), theme::WARNING)
            }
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

    fn hints(&self) -> [(&'static str, &'static str); 4] {
        [
            ("Enter", item_verbs::word(self.verb, None)),
            ("Arrows", "aim"),
            ("Tab", "next"),
            ("Esc", "cancel"),
        ]
    }
}

fn struck<'a>(view: &View<'a>, then: &Consequences) -> Vec<CreatureView<'a>> {
    view.creatures().into_iter().filter(|creature| then.struck.contains(&creature.at)).collect()
}

impl Screen for Target {
    fn press(&mut self, key: Key, context: &Context, camera: Camera) -> Reaction {
        let (view, verb) = (context.view, context.medium.settings.keys.verb(key));
        let was_at = self.cursor.at;
        // The key that confirms may also be one that moves the cursor, as `-` is.
        if verb != Some(self.verb) {
            self.cursor.press(key, view.size(), context.medium, camera);
        }
        let confirms = match key {
            Key::Mouse(Mouse::Click, pos) => context.layout().map.contains(pos),
            Key::Button(Button::Cell(_) | Button::Listed(_)) => {
                self.is_confirmed_by_tap(was_at, view)
            }
            _ => key == Key::Enter || verb == Some(self.verb),
        };
        match key {
            Key::Esc => Reaction::ToMap,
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
            Line::of_hints(self.hints()).spoken(),
        ]
    }

    fn mark(&self, pane: &mut Pane, context: &Context) {
        if let Ok(then) = self.consequences(context.view) {
            for (cells, percent) in [(&then.path, 22), (&then.cells, 30)] {
                for &pos in cells {
                    pane.tint(pos, theme::KEY, percent);
                }
            }
        }
        self.cursor.mark(pane);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: Camera) {
        let row = context.layout().prompt;
        let summary = self.summary(context.view).and("   ", theme::DIM);
        let prompt = |hints: &[(&str, &str)]| summary.clone().then(&Line::of_hints(hints.to_vec()));
        let mut hints = self.hints().to_vec();
        // The keys that confirm and cancel are the last to make way.
        while prompt(&hints).width() > row.width - 2 && !hints.is_empty() {
            hints.remove(1.min(hints.len() - 1));
        }
        prompt(&hints).draw_as_prompt(canvas, row);
    }

    fn show(&self, Context { view, .. }: &Context) -> Shown {
        let is_aimed = self.cursor.at != view.position();
        let title =
            if is_aimed { self.summary(view) } else { Line::of("Aim where?", theme::BRIGHT) };
        let advice = "Tap a foe, or tap a cell twice. Hold and slide to aim beside a foe.";
        let rows = self.subject(view).map(Row::Fact).into_iter().chain([Row::Aside(advice.into())]);
        Shown { rows: rows.map(|row| (row, None)).collect(), ..Shown::prompt(title, &self.hints()) }
    }

    fn snaps(&self) -> bool {
        !self.shape.is_placed()
    }

    fn focus(&self) -> Option<Pos> {
        Some(self.cursor.at)
    }
}
