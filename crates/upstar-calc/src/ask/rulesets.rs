//! The built-in rulesets.

use serde::{Deserialize, Serialize};

use super::rules::Entry;
use super::{Context, Question};
use crate::Result;
use crate::language::builtins;

/// Which rulesets are there?
#[derive(Clone, Deserialize)]
pub struct Rulesets {}

/// The answer to [`Rulesets`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catalogue {
    /// The rulesets, in the manual's order.
    pub rulesets: Vec<Entry>,
}

impl Question for Rulesets {
    type Answer = Catalogue;

    fn answer(&self, _: &mut Context) -> Result<Catalogue> {
        let rulesets = builtins().map(|(_, builtin)| builtin).filter(|it| it.ruleset().is_some());
        Ok(Catalogue { rulesets: rulesets.map(Entry::from).collect() })
    }
}
