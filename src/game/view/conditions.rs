//! Conditions in plain words.

use crate::base::text;
use crate::content::{Condition, Content, Feature, State, Trait};

/// `self is unlit and the target is wounded`. The owner may be the player or a creature.
pub fn words(content: &Content, conditions: &[Condition]) -> String {
    text::listed(&conditions.iter().map(|it| clause(content, it, true)).collect::<Vec<_>>())
}

fn clause(content: &Content, condition: &Condition, is_so: bool) -> String {
    let (subject, state) = match condition {
        Condition::Owner(state) => ("self is ", state),
        Condition::Other(state) => ("the target is ", state),
        Condition::Not(inner) => return clause(content, inner, !is_so),
    };
    let adjective = match state {
        State::Lit if !is_so => return format!("{subject}unlit"),
        State::Lit => "lit".into(),
        State::Status(id) => content.statuses[id].name.clone(),
        State::Trait(Trait::Machine) => "a machine".into(),
        State::Trait(Trait::Beast) => "a beast".into(),
        State::Trait(Trait::Blind) => "blind".into(),
        State::Trait(Trait::Confused) => "confused".into(),
        State::Trait(Trait::Helpless) => "helpless".into(),
        State::Trait(Trait::Rooted) => "held fast".into(),
        State::Trait(other) => format!("one that {}", other.meaning().to_lowercase()),
        State::Wounded => "at half health or less".into(),
        State::Adjacent => "adjacent".into(),
        State::Cornered => "backed against something".into(),
        State::Beside(Feature::Water) => "by water".into(),
        State::Beside(Feature::Fuel) => "by something that burns".into(),
        State::Beside(Feature::Wall) => "by a wall".into(),
    };
    format!("{subject}{}{adjective}", if is_so { "" } else { "not " })
}
