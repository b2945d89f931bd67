//! Before a run: the title screen, and making a character.

use std::sync::Arc;

use super::{
    Document, Host, Launch, Overlay, RunName, Session, opening, recover, runs, runs_in_progress,
};
use crate::base::{Seed, text};
use crate::content::{Content, ModChoice};
use crate::game::Options;
use crate::ui::screens::{
    Creation, CreationChoice, RunList, RunListChoice, Sheet, Title, TitleChoice, describe_run,
};
use crate::ui::touch::Panel;
use crate::ui::{Canvas, Display, Key};

pub enum Step {
    Play(Result<Box<Session>, String>),
    Show(Overlay),
    Quit,
}

pub struct Front {
    title: Title,
    /// Those that the title screen offers.
    runs: Vec<RunName>,
    /// Every run, when there are more than the title screen has room for.
    list: Option<(RunList, Vec<RunName>)>,
    creation: Option<Creation>,
}

/// A line for the run, or why it is not offered. One that is over is filed, if it now can be.
fn describe(content: &Arc<Content>, run: &RunName, host: &mut Host) -> Result<String, String> {
    let recovered = recover(&*host.storage, content, ModChoice::Own, run)?;
    let line = describe_run(&recovered.resumed.save.game.view());
    if !recovered.is_over() {
        return Ok(line);
    }
    // Opening it is what files it.
    opening::resume(content, ModChoice::Own, run, host)?;
    if host.storage.has(&Document::Save(run.clone())) {
        Ok(line + " (over)")
    } else {
        Err(format!("a run that had ended is now filed: {line}."))
    }
}

fn resume(content: &Arc<Content>, run: &RunName, host: &mut Host) -> Option<Step> {
    Some(Step::Play(opening::resume(content, ModChoice::Own, run, host).map(Box::new)))
}

impl Front {
    pub fn new(content: &Arc<Content>, host: &mut Host, notice: String) -> Self {
        let mut runs = Vec::new();
        let mut lines = Vec::new();
        let mut notices = vec![notice];
        let mistakes = &host.preferences.mistakes;
        if let Some(first) = mistakes.first() {
            notices.push(format!("In {first}."));
        }
        if mistakes.len() > 1 {
            notices.push("The options list more.".into());
        }
        notices.extend(
            content.broken_mods().iter().map(|broken| format!("Left out, since {broken}.")),
        );

        let mut all = runs_in_progress(&*host.storage).unwrap_or_default();
        for run in all.iter().take(Title::RUN_KEYS.len()) {
            match describe(content, run, host) {
                Ok(line) => {
                    lines.push(line);
                    runs.push(run.clone());
                }
                Err(cause) => notices.push(cause),
            }
        }
        all.retain(|run| runs::is_in_progress(&*host.storage, run));
        let mut told: Vec<String> = Vec::new();
        for notice in notices.iter().map(|notice| text::capitalized(notice)) {
            if !notice.is_empty() && !told.contains(&notice) {
                told.push(notice);
            }
        }
        Self {
            title: Title::new(
                content.rules().tagline(),
                &lines,
                all.len(),
                host.today.is_some(),
                host.can_quit,
                told.join(" "),
            ),
            runs,
            list: None,
            creation: None,
        }
    }

    pub fn press(
        &mut self,
        key: Key,
        content: &Arc<Content>,
        launch: &mut Launch,
        host: &mut Host,
    ) -> Option<Step> {
        if let Some((list, runs)) = &mut self.list {
            match list.press(key, host.window)? {
                RunListChoice::Continue(index) => return resume(content, &runs[index], host),
                RunListChoice::Back => self.list = None,
            }
            return None;
        }
        if let Some(creation) = &mut self.creation {
            let choice = creation.press(key, content)?;
            self.creation = None;
            let CreationChoice::Begin(options, seed) = choice else { return None };
            // The next new game starts from these choices, but its length is chosen afresh.
            let usual_length = launch.options.short;
            launch.options = options;
            let mut session = opening::new_game(content, launch, seed, host);
            launch.options.short = usual_length;
            if let Ok(session) = &mut session
                && !launch.options.is_practice()
            {
                session.show_prologue();
            }
            return Some(Step::Play(session.map(Box::new)));
        }
        let is_practice = launch.options.is_practice();
        let daily = |is_short| host.today.as_deref().map(|today| Seed::daily(today, is_short));
        let (is_short, seed) = match self.title.press(key, host.window)? {
            TitleChoice::New => (launch.options.short, None),
            TitleChoice::Daily => (launch.options.short, daily(launch.options.short)),
            TitleChoice::Short => (!is_practice, None),
            TitleChoice::ShortDaily => (!is_practice, daily(true)),
            TitleChoice::Logbook => return Some(Step::Show(Overlay::logbook(content, host))),
            TitleChoice::Continue(index) => return resume(content, &self.runs[index], host),
            TitleChoice::AllRuns => {
                let runs = runs_in_progress(&*host.storage).unwrap_or_default();
                self.list =
                    Some((RunList::new(runs.iter().map(|run| describe(content, run, host))), runs));
                return None;
            }
            TitleChoice::Scores => return Some(Step::Show(Overlay::scores(host, None))),
            TitleChoice::Options => return Some(Step::Show(Overlay::options(host))),
            TitleChoice::Help => {
                return Some(Step::Show(Overlay::Sheet(Sheet::help(host.medium()))));
            }
            TitleChoice::Quit => return Some(Step::Quit),
        };
        let options = Options { short: is_short, ..launch.options.clone() };
        let given_seed = launch.keeps_seed.then(|| options.seed.clone());
        self.creation = Some(Creation::new(content, options, seed).with_given_seed(given_seed));
        None
    }

    pub fn is_typing(&self) -> bool {
        self.creation.is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas, content: &Content, display: Display) {
        match &self.creation {
            Some(creation) => creation.draw(canvas, content),
            None => self.title.draw(canvas, display),
        }
        if let Some((list, _)) = &self.list {
            canvas.forget_links();
            list.draw(canvas);
        }
    }

    pub fn draw_picture(&self, canvas: &mut Canvas) {
        self.title.draw_alone(canvas);
    }

    pub fn panel(&self, content: &Content) -> Panel {
        let (cover, depth) = match (&self.creation, &self.list) {
            (Some(creation), _) => (creation.show(content), 1),
            (_, Some((list, _))) => (list.show(), 1),
            _ => (self.title.show(), 0),
        };
        Panel { cover: Some(cover), depth, ..Panel::default() }
    }

    pub fn speak(&self, content: &Content) -> Vec<String> {
        match (&self.creation, &self.list) {
            (Some(creation), _) => creation.speak(content),
            (_, Some((list, _))) => list.speak(),
            _ => self.title.speak(),
        }
    }
}
