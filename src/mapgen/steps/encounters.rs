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
            let mut encounter = Encounter::new(room.name.clone(), description, bounds);
            encounter.quarrel = draft.content.quarrel_on(def).map(|quarrel| quarrel.id.clone());
            draft.plan.encounters.push(encounter);
        }
    }
    if !draft.plan.encounters.is_empty() {
        connect::connect(draft, 0);
    }
    Ok(())
}

/// They are dealt to all the levels of a region at once, from the seed alone, so that a run does
/// not meet one twice, whichever level is built first. One that names an absent native, or one that
/// has been dealt already, comes only if there is no other.
fn deal<'a>(draft: &Draft<'a>) -> Vec<&'a TemplateDef> {
    let content = draft.content;
    let mut stream = draft.seed.stream(("encounters", &draft.region.id));
    let mut dealt: Vec<&TemplateDef> = Vec::new();
    for level in content.levels_with(draft.level) {
        if level.region != draft.region.id {
            continue;
        }
        let first = dealt.len();
        for selector in &level.encounters {
            let mut choices = selector.choices(content, level);
            choices.retain(|(def, _)| draft.company.allows(def));
            let misfit = |def: &TemplateDef| {
                (dealt.iter().any(|old| old.id == def.id), !draft.company.can_cast(def))
            };
            let least = choices.iter().map(|(def, _)| misfit(def)).min();
            choices.retain(|(def, _)| Some(misfit(def)) == least);
            dealt.extend(stream.pick_weighted(choices.into_iter()));
        }
        if level.id == draft.level.id {
            return dealt.split_off(first);
        }
    }
    Vec::new()
}
