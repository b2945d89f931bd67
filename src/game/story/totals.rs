//! One blow or spell may hurt a creature several times over, by way of talents and gear. The log gives the total.

use crate::content::Content;
use crate::game::state::{Event, Happening, Means, Tone};

use super::wording;

/// The words for some events that came together.
pub fn lines(content: &Content, batch: &[Happening]) -> Vec<(Tone, String)> {
    let line = |(index, happening): (usize, &Happening)| {
        let Event::Hurt { victim, damage, kind, means } = &happening.event else {
            return wording::words(content, happening);
        };
        let is_alike = |other: &&Happening| are_one_harm(&happening.event, &other.event);
        if batch[..index].iter().any(|earlier| is_alike(&earlier)) {
            return None;
        }
        let later = batch[index + 1..].iter().filter(is_alike).map(damage_of);
        let damage = later.fold(*damage, i32::saturating_add);
        let (victim, means) = (victim.clone(), means.clone());
        let event = Event::Hurt { victim, damage, kind: *kind, means };
        wording::words(content, &Happening { event, ..*happening })
    };
    batch.iter().enumerate().filter_map(line).collect()
}

fn damage_of(happening: &Happening) -> i32 {
    if let Event::Hurt { damage, .. } = happening.event { damage } else { 0 }
}

/// The player's own wounds are never summed, and nor is what the ground or the air does, which is told by name.
fn are_one_harm(first: &Event, second: &Event) -> bool {
    let harm = |event: &Event| match event {
        Event::Hurt { means: Means::Gas(_) | Means::Terrain(_) | Means::Fire, .. } => None,
        Event::Hurt { victim, kind, .. } if victim.is_seen && !victim.is_player() => {
            Some((victim.uid, *kind))
        }
        _ => None,
    };
    harm(first).is_some() && harm(first) == harm(second)
}
