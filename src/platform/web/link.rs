//! The play options, as the query of the page's address.

use wasm_bindgen::prelude::*;

use crate::app::{Launch, Opening};
use crate::base::Seed;
use crate::content::Content;
use crate::game::{Options, View};
use crate::ui::Keymap;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "URLSearchParams")]
    pub type Query;

    #[wasm_bindgen(method)]
    fn get(this: &Query, name: &str) -> Option<String>;
}

impl Query {
    /// A form that is left blank sends `name=`.
    fn word(&self, name: &str) -> Option<String> {
        self.get(name).filter(|word| !word.is_empty())
    }

    /// `?ascii` is on, and `?ascii=false` is off whatever the settings say.
    fn switch(&self, name: &str) -> Option<bool> {
        self.get(name)
            .map(|word| !["false", "0", "no", "off"].contains(&word.to_lowercase().as_str()))
    }
}

/// Names that are not options are ignored, since other sites add their own to links.
pub fn launch(query: &Query, content: &Content, now: &str) -> Result<Launch, String> {
    let today = now.split_once('T').map_or(now, |(day, _)| day);
    let short = query.switch("short") == Some(true);
    let omens = query.word("omens").unwrap_or_default();
    let asked_seed = match (query.word("seed"), query.switch("daily")) {
        (Some(_), Some(true)) => return Err("`seed` and `daily` cannot go together".into()),
        (Some(seed), _) => Some(seed.parse::<Seed>().map_err(|error| error.to_string())?),
        (None, Some(true)) => Some(Seed::daily(today, short)),
        (None, _) => None,
    };
    let keeps_seed = asked_seed.is_some();
    let depth = query
        .word("depth")
        .map(|depth| depth.parse().map_err(|_| format!("`{depth}` is not a depth")));
    let options = Options {
        class: query.word("class"),
        ancestry: query.word("ancestry"),
        name: query.word("name"),
        depth: depth.transpose()?,
        level: query.word("level"),
        short,
        omens: omens.split_terminator(',').map(String::from).collect(),
        ..Options::new(asked_seed.unwrap_or_else(|| Seed::made_from(&now)))
    };
    let switch = |name| query.switch(name).map(|is_on| is_on.to_string());
    let settings = [
        ("colours", query.word("colours").or_else(|| query.word("colors"))),
        ("palette", query.word("palette")),
        ("ascii", switch("ascii")),
        ("screen_reader", switch("screen-reader")),
    ];
    let opening =
        if query.switch("continue") == Some(true) { Some(Opening::Continue) } else { None };
    let launch = Launch::asked_for(content, options, opening, settings)?;
    Ok(Launch {
        keeps_seed,
        today: Some(today.into()),
        can_quit: false,
        kept_keys: Keymap::BROWSERS_OWN,
        ..launch
    })
}

/// Names and values by turns.
pub fn query_for(view: &View) -> Vec<String> {
    let mut query = vec!["seed".into(), view.setup().seed.to_string()];
    if view.setup().is_short {
        query.extend(["short".into(), "true".into()]);
    }
    let omens: Vec<&str> = view.omens().iter().map(|omen| omen.id.as_str()).collect();
    if !omens.is_empty() {
        query.extend(["omens".into(), omens.join(",")]);
    }
    query
}
