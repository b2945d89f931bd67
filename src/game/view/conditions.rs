//! Conditions in plain words.

use crate::base::text;
use crate::content::{Condition, Content, Feature, State, Trait};

const OTHER: &str = "the target is ";

/// `unlit and the target is lit`. The owner may be the player or a creature, so it goes unnamed, and
/// comes first lest its clauses be read as the target's.
pub fn words(content: &Content, conditions: &[Condition]) -> String {
    let mut clauses: Vec<String> = conditions.iter().map(|it| clause(content, it, true)).collect();
    clauses.sort_by_key(|clause| clause.starts_with(OTHER));
    text::listed(&clauses)
}

fn clause(content: &Content, condition: &Condition, is_so: bool) -> String {
    let (subject, state) = match condition {
        Condition::Owner(state) => ("", state),
        Condition::Other(state) => (OTHER, state),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_asked_of_the_owner_comes_before_what_is_asked_of_the_target() {
        let json = r#"[{ "other": "lit" }, { "not": { "owner": "lit" } }]"#;
        let conditions: Vec<Condition> = serde_json::from_str(json).unwrap();
        assert_eq!(words(&Content::embedded(), &conditions), "unlit and the target is lit");
    }
}
