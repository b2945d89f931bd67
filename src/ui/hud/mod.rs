//! The main screen: the map, the sidebar, the log and the prompt. Other screens lie over it.

mod controls;
pub(super) mod messages;
mod sidebar;

use super::keymap::{self, Verb};
use super::map::{self, Camera, Pane};
use super::widgets::Line;
use super::{Canvas, Context, Key, Reaction, Screen, theme};
use crate::auto;
use crate::base::Pos;
use crate::game::View;

#[derive(Default)]
pub struct Hud {
    camera: Camera,
    notice: String,
    /// Whether to show where the last command struck. Any key wipes that.
    shows_cues: bool,
}

impl Hud {
    pub fn resuming(camera: Pos) -> Self {
        Self { camera: Camera(camera), ..Self::default() }
    }

    pub fn camera(&self) -> Pos {
        self.camera.0
    }

    pub fn press(&self, key: Key, view: &View) -> Reaction {
        controls::react(key, view)
    }

    /// Wipes what was only to be shown until the next key.
    pub fn forget(&mut self) {
        self.notice.clear();
        self.shows_cues = false;
    }

    pub fn notify(&mut self, notice: String) {
        self.notice = notice;
    }

    pub fn show_cues(&mut self) {
        self.shows_cues = true;
    }

    /// How many frames the last command takes to show.
    pub fn frame_count(&self, view: &View) -> u32 {
        if self.shows_cues { map::frame_count(view.cues()) } else { 0 }
    }

    /// Scrolls if the player is near the edge.
    pub fn follow(&mut self, context: &Context) {
        self.camera = self.camera.following(context.view, context.layout().map.size());
    }

    pub fn recentre(&mut self, context: &Context) {
        self.camera = Camera::centred(context.view, context.layout().map.size());
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        context: &Context,
        top: Option<&dyn Screen>,
        frame: Option<u32>,
    ) {
        let (view, layout) = (context.view, context.layout());
        let focus = top.and_then(Screen::focus);
        let camera = focus.map_or(self.camera, |pos| self.camera.showing(pos, layout.map.size()));
        let mut pane = Pane { canvas, camera, area: layout.map };
        map::draw(&mut pane, view);
        if self.shows_cues {
            map::draw_cues(&mut pane, view.cues(), frame);
        }
        sidebar::draw(canvas, view, layout.sidebar);
        messages::draw(canvas, view, layout.log);
        let prompt = match top {
            Some(_) => Line::default(),
            None if self.notice.is_empty() && view.threatened().contains(&view.position()) => {
                Line::of(auto::Stop::Threatened.to_string(), theme::BAD)
            }
            None if self.notice.is_empty() => hints(view),
            None => Line::of(&self.notice, theme::WARNING),
        };
        prompt.draw_as_prompt(canvas, layout.prompt);
        if let Some(screen) = top {
            screen.draw(canvas, context, camera);
        }
    }
}

/// The few keys that matter most where the player stands.
fn hints(view: &View) -> Line {
    let (here, hero, creatures) = (view.position(), view.hero(), view.foes());
    let is_hunted = creatures.iter().any(|creature| auto::is_coming(view, creature));
    let exit = view.exits().into_iter().find(|exit| exit.at == here);
    let first_spell = view.spells().first().map(|spell| spell.name.as_str());
    let can_shoot = view.launcher().is_some_and(|launcher| launcher.shots > 0);
    let offers = [
        (!view.pile(here).is_empty(), Verb::PickUp, "pick up"),
        (view.shop().is_some(), Verb::PickUp, "shop"),
        (view.usable().is_some(), Verb::PickUp, view.usable().map_or("", |usable| usable.0)),
        (hero.choices > 0, Verb::Skills, "raise a skill"),
        (exit.is_some_and(|exit| exit.leads_down), Verb::Descend, "go down"),
        (exit.is_some_and(|exit| !exit.leads_down), Verb::Ascend, "go up"),
        (view.turn() == 1 && view.depth() == 0, Verb::Descend, "to the cave"),
        (hero.hunger.urgent, Verb::Use(crate::content::UseVerb::Eat), "eat"),
        (!creatures.is_empty(), Verb::Fight, "fight"),
        (!creatures.is_empty() && can_shoot, Verb::Fire, "aim"),
        (
            !creatures.is_empty() && !can_shoot && first_spell.is_some(),
            Verb::Fire,
            first_spell.unwrap_or(""),
        ),
        (!creatures.is_empty() && first_spell.is_some(), Verb::Cast, "spells"),
        (!is_hunted && hero.health < hero.most_health, Verb::Rest, "rest"),
        (!is_hunted, Verb::Explore, "explore"),
        (true, Verb::Look, "look"),
        (true, Verb::Pack, "pack"),
        (true, Verb::Shutter, "lamp"),
    ];
    let offered =
        offers.into_iter().filter(|offer| offer.0).take(4).map(|offer| (offer.1, offer.2));
    let moving = (view.turn() == 1).then(|| ("Arrows".to_owned(), "move"));
    let keyed = offered
        .chain([(Verb::Help, "help")])
        .map(|(v, word)| (keymap::key_for(v).to_string(), word));
    Line::of_hints(moving.into_iter().chain(keyed))
}
