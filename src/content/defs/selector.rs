//! How the raws name templates.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{LevelDef, TemplateDef, TemplateKind};
use crate::base::{Tag, text};
use crate::content::{Check, Checked, Content};

/// Names templates: one by its id, or all that are under a type tag.
#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Selector(Tag);

impl Selector {
    pub fn all<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a TemplateDef> + Clone {
        content
            .templates
            .iter()
            .filter(|template| self.names(template) || template.tag.is_under(&self.0))
    }

    pub fn names(&self, template: &TemplateDef) -> bool {
        template.id.as_str() == self.0.as_str()
    }

    /// The templates that suit a level, with their weights. One that is named by its id always suits.
    pub fn choices<'a>(
        &self,
        content: &'a Content,
        level: &LevelDef,
    ) -> Vec<(&'a TemplateDef, u32)> {
        let mut choices = Vec::new();
        for template in self.all(content) {
            let weight = template.weight.get().unsigned_abs();
            if self.names(template) {
                choices.push((template, 1));
            } else if weight > 0 && template.suits(level) {
                choices.push((template, weight));
            }
        }
        choices
    }

    pub(super) fn check_kind(&self, check: &mut Check, allowed: &[TemplateKind]) {
        let content = check.content;
        for template in self.all(content) {
            if !check.rules_out(|level| template.suits(level)) {
                template.id.check(check);
            }
        }
        let misfit =
            self.all(content).find(|t| t.kind().is_some_and(|kind| !allowed.contains(&kind)));
        if let Some(misfit) = misfit {
            let kind = text::with_article(allowed[0].name());
            check.error(format!("`{}` is not {kind}", misfit.id));
        } else if self.all(content).next().is_none() {
            let known = content.templates.iter().flat_map(|t| [t.id.as_str(), t.tag.as_str()]);
            let help = text::suggestion(self.0.as_str(), known.collect::<BTreeSet<_>>());
            check.error(format!("no template has the id or type `{}`{help}", self.0));
        }
    }
}

impl std::fmt::Display for Selector {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
