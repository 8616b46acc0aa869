//! A paper for each student. Problem by problem, all have the same topic, kind and level.

use std::collections::HashSet;

use super::setter::{Draft, Identity};
use super::{Plan, Subject};
use crate::Result;
use crate::ask::quiz::Quiz;
use crate::formats::set::{Paper, SavedSet};

/// The most versions of one problem. A larger class shares them out.
const MOST_VERSIONS: usize = 300;
/// The games that are drawn in the hope of one more version, and for all the versions of a problem.
const DRAWS: [usize; 2] = [120, 1500];

impl Plan {
    /// Up to `wanted` other problems like the one in this place.
    fn versions(&mut self, place: usize, wanted: usize) -> Result<Vec<Draft>> {
        let ((entry, model), mut versions) = (&self.problems[place], Vec::<Draft>::new());
        let entry = &mut self.entries[*entry];
        let Subject::Topic(topic) = &mut entry.subject else { return Ok(versions) };
        // Only what is on the first paper is barred, since a small topic has too few games for each to be used once.
        let (barred, mut in_vain) = (self.setter.used.clone(), 0);
        for _ in 0..DRAWS[1] {
            if versions.len() == wanted || in_vain == DRAWS[0] {
                break;
            }
            in_vain += 1;
            let draft = self.setter.draw(topic, model.task.kind, entry.player, model.level)?;
            let has_zeros_enough = 5 * versions.iter().filter(|it| it.is_zero()).count() + 4 > versions.len();
            if let Some(draft) =
                draft.filter(|it| it.level == model.level && !(it.is_zero() && has_zeros_enough))
            {
                // One game of a comparison may come again, beside another.
                self.setter.used.insert(draft.identities[0].clone());
                versions.push(draft);
                in_vain = 0;
            }
        }
        self.setter.used = barred;
        Ok(versions)
    }
}

/// Gives each of these papers, which have only their students so far, problems like those of a plan.
pub(crate) fn deal(mut plan: Plan, request: &Quiz, mut papers: Vec<Paper>) -> Result<SavedSet> {
    let mut held = vec![HashSet::<Identity>::new(); papers.len()];
    for place in 0..plan.problems.len() {
        let others = plan.versions(place, papers.len().min(MOST_VERSIONS) - 1)?;
        let (entry, model) = &plan.problems[place];
        let versions = Vec::from_iter([model].into_iter().chain(&others));
        let saved = Vec::from_iter(versions.iter().map(|draft| plan.entries[*entry].saved(draft)));
        let mut pack = Vec::new();
        for (paper, held) in papers.iter_mut().zip(&mut held) {
            // Each version is dealt once before any is dealt again, unless the paper has its game already.
            let is_new = |version: &usize| versions[*version].identities.iter().all(|it| !held.contains(it));
            if !pack.iter().any(is_new) {
                pack = Vec::from_iter(0..versions.len());
            }
            let fresh = Vec::from_iter(pack.iter().copied().filter(is_new));
            // The model is on no other problem's list, so it is always new.
            let version = plan.setter.chance.pick(&fresh);
            pack.retain(|other| *other != version);
            held.extend(versions[version].identities.iter().cloned());
            paper.problems.push(saved[version].clone());
        }
    }
    Ok(SavedSet::new(request, papers))
}
