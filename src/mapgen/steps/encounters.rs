//! Encounters: the few set fights that a level is built round.

use super::{connect, vaults};
use crate::content::{TemplateDef, TemplateKind};
use crate::mapgen::{Draft, Encounter, Flaw};

pub fn place(draft: &mut Draft) -> Result<(), Flaw> {
    let mut dealt = deal(draft);
    let is_encounter = |asked: &mut &TemplateDef| asked.kind() == Some(TemplateKind::Encounter);
    if let Some(asked) = draft.request.template.take_if(is_encounter) {
        dealt.retain(|def| def.id != asked.id);
        dealt.pop();
        dealt.push(asked);
    }
    for def in dealt {
        let has_way_on = !draft.goals.is_empty();
        let bounds =
            vaults::place_one(draft, def).ok_or(format!("there is no room for `{}`", def.id))?;
        if has_way_on {
            draft.guarded.extend(draft.goals.pop());
        }
        // Its words are said at the threshold, and so not again inside.
        if let Some(room) = draft.plan.rooms.last_mut() {
            let description = std::mem::take(&mut room.greeting);
            draft.plan.encounters.push(Encounter::new(room.name.clone(), description, bounds));
        }
    }
    if !draft.plan.encounters.is_empty() {
        connect::connect(draft, 0);
    }
    Ok(())
}

/// They are dealt to all the levels of a region at once, from the seed alone, so that a run does
/// not meet one twice, whichever level is built first. One comes again only if there is no other.
fn deal<'a>(draft: &Draft<'a>) -> Vec<&'a TemplateDef> {
    let content = draft.content;
    let mut stream = draft.seed.stream(("encounters", &draft.region.id));
    let mut dealt: Vec<&TemplateDef> = Vec::new();
    for level in content.levels_in_order() {
        if level.region != draft.region.id {
            continue;
        }
        let first = dealt.len();
        for selector in &level.encounters {
            let choices = selector.choices(content, level);
            let is_fresh =
                |(def, _): &(&TemplateDef, u32)| dealt.iter().all(|old| old.id != def.id);
            let fresh = stream.pick_weighted(choices.iter().copied().filter(is_fresh));
            dealt.extend(fresh.or_else(|| stream.pick_weighted(choices.into_iter())));
        }
        if level.id == draft.level.id {
            return dealt.split_off(first);
        }
    }
    Vec::new()
}
