//! A whole level from one template.

use crate::base::Symmetry;
use crate::content::Selector;
use crate::mapgen::draft::Protection;
use crate::mapgen::stamp::{self, Stamp};
use crate::mapgen::{Draft, Flaw};

/// Its plain floor and wall are left editable, so that later steps can make each visit different.
pub fn level(draft: &mut Draft, selector: &Selector) -> Result<(), Flaw> {
    let def = stamp::choose(draft, selector)?;
    let stamp = Stamp::new(draft.content, def, draft.layout.one_of(Symmetry::MIRRORS));
    if !draft.size().holds(stamp.cells.size()) {
        return Err(format!(
            "the map is too small for `{}`, which is {}",
            def.id,
            stamp.cells.size()
        )
        .into());
    }
    let corner = draft.plan.terrain.bounds().centred(stamp.cells.size()).corner();
    stamp.apply(draft, corner, Protection::Kept);
    for (pos, _) in stamp.placed(corner) {
        if [draft.floor, draft.wall].contains(&draft.plan.terrain[pos]) {
            draft.protections[pos] = Protection::None;
        }
    }
    Ok(())
}
