//! What the map and the sidebar show at one moment.

use super::dashboard::Dashboard;
use crate::game::{Scenery, View};

/// It is the dearest part of both filming and drawing, so it is made once for each command, and
/// serves both.
#[derive(Default)]
pub struct Picture {
    pub(in crate::ui) scenery: Scenery,
    pub(in crate::ui) dashboard: Dashboard,
}

impl Picture {
    pub fn of(view: &View) -> Self {
        Self { scenery: view.scenery(), dashboard: Dashboard::of(view) }
    }
}
