//! Before a run: the title screen, and making a character.

use std::sync::Arc;

use super::{Host, Launch, Overlay, SaveName, Session, load};
use crate::base::{Seed, text};
use crate::content::Content;
use crate::game::{Game, Options};
use crate::record::Save;
use crate::ui::screens::{Creation, CreationChoice, Sheet, Title, TitleChoice, describe_run};
use crate::ui::{Canvas, Display, Key};

pub enum Step {
    Play(Result<Box<Session>, String>),
    Show(Overlay),
    Quit,
}

pub struct Front {
    title: Title,
    /// Those that the title screen offers.
    saves: Vec<SaveName>,
    /// With the seed that it is for, if that is not the launch's.
    creation: Option<(Creation, Option<Seed>)>,
}

pub fn new_game(
    content: &Arc<Content>,
    launch: &mut Launch,
    seed: Option<Seed>,
    host: &Host,
) -> Result<Session, String> {
    let options =
        Options { seed: seed.unwrap_or(launch.options.seed.clone()), ..launch.options.clone() };
    let game = Game::new(Arc::clone(content), &options).map_err(|error| error.to_string())?;
    if !launch.keeps_seed {
        launch.options.seed = Seed::made_from(&launch.options.seed);
    }
    Ok(Session::begin(game, host))
}

impl Front {
    pub fn new(content: &Arc<Content>, host: &Host, notice: String) -> Self {
        let (mut saves, mut runs, mut notices) = (Vec::new(), Vec::new(), vec![notice]);
        for name in host.storage.list().unwrap_or_default() {
            match load(&*host.storage, content, &name) {
                Ok(Save { game, .. }) => {
                    runs.push(describe_run(&game.view()));
                    saves.push(name);
                }
                Err(cause) => notices.push(cause),
            }
            if saves.len() == Title::RUN_KEYS.len() {
                break;
            }
        }
        let mistakes = &host.preferences.mistakes;
        let mistake = mistakes.first().map(|first| {
            first.clone() + if mistakes.len() > 1 { " The options list more." } else { "" }
        });
        let notice = notices
            .iter()
            .map(|notice| text::capitalized(notice))
            .chain(mistake)
            .find(|notice| !notice.is_empty());
        Self {
            title: Title::new(&runs, host.today.is_some(), notice.unwrap_or_default()),
            saves,
            creation: None,
        }
    }

    pub fn press(
        &mut self,
        key: Key,
        content: &Arc<Content>,
        launch: &mut Launch,
        host: &Host,
    ) -> Option<Step> {
        if let Some((creation, _)) = &mut self.creation {
            let choice = creation.press(key, content)?;
            let (CreationChoice::Begin(options), Some((_, seed))) = (choice, self.creation.take())
            else {
                return None;
            };
            launch.options = options;
            let mut session = new_game(content, launch, seed, host);
            session
                .iter_mut()
                .filter(|_| launch.options.depth.is_none())
                .for_each(Session::show_prologue);
            return Some(Step::Play(session.map(Box::new)));
        }
        let seed = match self.title.press(key, host.window)? {
            TitleChoice::New => None,
            TitleChoice::Daily => host.today.as_deref().map(Seed::daily),
            TitleChoice::Continue(index) => {
                let name = self.saves[index].clone();
                return Some(Step::Play(
                    load(&*host.storage, content, &name)
                        .map(|save| Box::new(Session::resume(save, name, host))),
                ));
            }
            TitleChoice::Scores => return Some(Step::Show(Overlay::scores(host))),
            TitleChoice::Options => return Some(Step::Show(Overlay::options(host))),
            TitleChoice::Help => {
                return Some(Step::Show(Overlay::Sheet(Sheet::help(&host.preferences.settings))));
            }
            TitleChoice::Quit => return Some(Step::Quit),
        };
        self.creation = Some((Creation::new(content, launch.options.clone()), seed));
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, content: &Content, display: Display) {
        match &self.creation {
            Some((creation, _)) => creation.draw(canvas, content),
            None => self.title.draw(canvas, display),
        }
    }

    pub fn speak(&self, content: &Content) -> Vec<String> {
        self.creation
            .as_ref()
            .map_or_else(|| self.title.speak(), |(creation, _)| creation.speak(content))
    }
}
