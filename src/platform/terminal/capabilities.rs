//! What the environment says that the terminal can show.

use termprofile::{DetectorSettings, EnvVarSource, IsTerminal, TermProfile, TermVars};

use crate::ui::{Capabilities, Colours, Glyphs};

/// Looks up an environment variable. One that is not set is empty.
type Variables<'a> = &'a dyn Fn(&str) -> String;

/// Standard output must be a terminal.
pub fn capabilities() -> Capabilities {
    let variable = |name: &str| std::env::var(name).unwrap_or_default();
    Capabilities { colours: colours(&variable), glyphs: glyphs(&variable) }
}

fn colours(variable: Variables) -> Colours {
    let term = variable("TERM");
    let is_dec = term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    if !variable("NO_COLOR").is_empty() || is_dec {
        return Colours::None;
    }
    // Windows sets no TERM, and its console has had true colour for years.
    if cfg!(windows) && term.is_empty() {
        return Colours::Full;
    }
    let mut vars = TermVars::from_source(&Corrected(variable), &Terminal, DetectorSettings::new());
    // These describe the log pages of build services, and not a terminal.
    vars.special = Default::default();
    match TermProfile::detect_with_vars(vars) {
        TermProfile::TrueColor => Colours::Full,
        TermProfile::Ansi256 => Colours::Indexed,
        TermProfile::Ansi16 => Colours::Basic,
        TermProfile::NoColor | TermProfile::NoTty => Colours::None,
    }
}

struct Terminal;

impl IsTerminal for Terminal {
    fn is_terminal(&self) -> bool {
        true
    }
}

/// The environment, with two things that termprofile does not look at put in the terms that it does.
struct Corrected<'a>(Variables<'a>);

impl EnvVarSource for Corrected<'_> {
    fn var(&self, name: &str) -> Option<String> {
        let has = |name| !self.0(name).is_empty();
        let is_in_screen = has("STY") && !has("TMUX");
        match name {
            // GNU screen can be told to pose as another terminal, and passes on that one's variables.
            "TERM" if is_in_screen => Some("screen".into()),
            "TERM_PROGRAM" if is_in_screen => None,
            // Windows Terminal does not set this, in WSL either.
            "COLORTERM" if has("WT_SESSION") && !has(name) => Some("truecolor".into()),
            _ if has(name) => Some(self.0(name)),
            _ => None,
        }
    }
}

fn glyphs(variable: Variables) -> Glyphs {
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().map(variable).find(|set| !set.is_empty());
    let is_unicode = match locale {
        _ if cfg!(windows) => true,
        Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
        // Containers and SSH often set no locale for a terminal that is UTF-8, and the probe finds
        // one that is not. tmux passes the probe, but takes no locale to mean ASCII.
        None => variable("TMUX").is_empty(),
    };
    if is_unicode { Glyphs::Unicode } else { Glyphs::Ascii }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn with<T>(environment: &str, find: fn(Variables) -> T) -> T {
        find(&|name| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map_or("", |pair| pair.1).to_owned()
        })
    }

    #[test]
    fn terminals_get_the_colours_that_they_have() {
        use Colours::*;
        for (environment, expected) in [
            ("TERM=xterm-256color COLORTERM=truecolor", Full),
            ("TERM=xterm-256color COLORTERM=truecolor CI=true", Full),
            ("TERM=xterm-256color", Indexed),
            ("TERM=screen-256color COLORTERM=truecolor", Indexed),
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor STY=1.pts TERM_PROGRAM=mintty", Indexed),
            ("TERM=xterm-kitty", Full),
            ("TERM=xterm-ghostty", Full),
            ("TERM=alacritty", Full),
            ("TERM=foot", Full),
            ("TERM=wezterm", Full),
            ("TERM=vte-256color", Indexed),
            ("TERM=xterm-256color WT_SESSION=1", Full),
            ("TERM=screen WT_SESSION=1 STY=1.pts", Indexed),
            ("TERM=linux", Basic),
            ("TERM=vt220", None),
            ("TERM=xterm-kitty NO_COLOR=anything", None),
        ] {
            assert_eq!(with(environment, colours), expected, "{environment}");
        }
    }

    #[test]
    fn a_locale_that_is_not_utf8_gets_ascii() {
        for (environment, expected) in [
            ("LANG=en_GB.UTF-8", Glyphs::Unicode),
            ("LANG=de_DE.utf8@euro", Glyphs::Unicode),
            ("LC_ALL= LC_CTYPE=UTF-8 LANG=C", Glyphs::Unicode),
            ("", Glyphs::Unicode),
            ("TMUX=1", Glyphs::Ascii),
            ("LC_ALL=C LANG=en_GB.UTF-8", Glyphs::Ascii),
            ("LANG=ru_RU.KOI8-R", Glyphs::Ascii),
        ] {
            assert_eq!(with(environment, glyphs), expected, "{environment}");
        }
    }
}
