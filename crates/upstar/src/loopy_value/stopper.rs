//! Which positions of a component equal stoppers, and their canonical options.
//!
//! Every position of such a canonical form equals a position of the graph, reached from the options by bypassing
//! reversible ones. So a player's options in a position are *resolved* once enough of those have the other player's
//! options resolved: then alternating play ends, and a solution of the equations that is a stopper is the only one.
//! A position equals a stopper just when this resolves it and all that it uses.

use smallvec::SmallVec;

use super::store::Sides;
use super::{Engine, Graph, Side};
use crate::{ByPlayer, Game, Player, budget};

/// The canonical options that have been found so far.
struct Resolved {
    options: Vec<ByPlayer<Option<Sides>>>,
    /// The positions that are known to equal no stopper.
    is_barred: Vec<bool>,
}

impl Resolved {
    /// Whether play ends after `player` has moved to `option`.
    fn ends_after(&self, option: Side, player: Player) -> bool {
        option.index().map_or_else(|| option.is_stopper(), |at| self.options[at][player.opponent()].is_some())
    }

    fn options(&self, side: Side, player: Player) -> Sides {
        match side.index() {
            Some(at) => self.options[at][player].clone().expect("only what is resolved is used"),
            None => side.options(player),
        }
    }
}

impl Engine {
    /// Gives each position of the local component its side.
    pub(super) fn simplify(&mut self, values: &mut [Side]) {
        let resolved = self.resolve_all();
        let mut stoppers = Graph::default();
        for (position, options) in resolved.options.iter().enumerate() {
            for player in Player::BOTH {
                stoppers.push(options[player].iter().flatten().copied());
            }
            if resolved.is_barred[position] {
                // Nothing leads to it, so any side keeps it out.
                values[position] = Side::ON;
            }
        }
        self.intern(&stoppers, values, None);
        if resolved.is_barred.contains(&true) {
            for position in (0..values.len()).filter(|&it| resolved.is_barred[it]) {
                values[position] = Side::local(position);
            }
            let rest = self.pruned(values);
            self.intern(&rest, values, self.local.favoured);
        }
    }

    fn resolve_all(&mut self) -> Resolved {
        let count = self.local.graph.len();
        let mut resolved = Resolved { options: Vec::new(), is_barred: vec![false; count] };
        loop {
            resolved.options = vec![ByPlayer::default(); count];
            // Looking past an option costs comparisons, so it waits until nothing else resolves anything.
            while self.sweep(&mut resolved, false) || self.sweep(&mut resolved, true) {}
            let is_open = |it: &ByPlayer<Option<Sides>>| it.left.is_none() || it.right.is_none();
            if resolved.options.iter().map(is_open).eq(resolved.is_barred.iter().copied()) {
                return resolved;
            }
            resolved.is_barred = resolved.options.iter().map(is_open).collect();
        }
    }

    /// Tries each list of options that is not resolved, and says whether any now is.
    fn sweep(&mut self, resolved: &mut Resolved, looks_past: bool) -> bool {
        let mut has_changed = false;
        for position in 0..resolved.options.len() {
            for player in Player::BOTH {
                let is_plain = |&option: &Side| resolved.ends_after(option, player);
                if !resolved.is_barred[position]
                    && resolved.options[position][player].is_none()
                    && (looks_past || self.local.graph.options(position, player).iter().all(is_plain))
                {
                    resolved.options[position][player] =
                        self.resolve(resolved, Side::local(position), player);
                    has_changed |= resolved.options[position][player].is_some();
                }
            }
        }
        budget::spend(resolved.options.len());
        has_changed
    }

    /// A player's canonical options, if the resolved ones are enough.
    fn resolve(&mut self, resolved: &Resolved, game: Side, player: Player) -> Option<Sides> {
        let options = self.options(game, player);
        // Each option that cannot be used, with what might take its place: one list for each reply that reverses it.
        let mut open: Vec<(Side, SmallVec<[Sides; 1]>)> = Vec::new();
        let (mut usable, mut pending) = (Sides::new(), options.clone());
        while let Some(option) = pending.pop() {
            budget::spend(1 + (usable.len() + open.len()) / 16);
            if usable.contains(&option) || open.iter().any(|it| it.0 == option) {
                continue;
            } else if resolved.ends_after(option, player) {
                usable.push(option);
                continue;
            }
            let mut replies = self.options(option, player.opponent());
            replies.retain(|&mut reply| self.is_as_good(game, reply, player));
            let lists: SmallVec<_> = replies.into_iter().map(|reply| self.options(reply, player)).collect();
            pending.extend(lists.iter().flatten().copied());
            open.push((option, lists));
        }
        let canonical = self.canonical_options(resolved, game, &usable, player);
        open.retain(|it| !usable.iter().chain(&canonical).any(|&other| self.is_as_good(other, it.0, player)));
        // Bypassing for ever is endless play, which loses nothing unless it would have gone to this player.
        let must_end = self.local.favoured == Some(player);
        let mut is_needless = vec![!must_end; open.len()];
        loop {
            budget::spend(open.len() * open.len());
            let is_spared =
                |option: &Side| open.iter().position(|it| it.0 == *option).is_none_or(|at| is_needless[at]);
            let next =
                Vec::from_iter(open.iter().map(|it| it.1.iter().any(|list| list.iter().all(is_spared))));
            if next == is_needless {
                return options.iter().all(is_spared).then_some(canonical);
            }
            is_needless = next;
        }
    }

    /// These options of a game, with the reversible ones bypassed and the dominated ones removed.
    fn canonical_options(
        &mut self,
        resolved: &Resolved,
        game: Side,
        options: &[Side],
        player: Player,
    ) -> Sides {
        let (mut kept, mut seen, mut pending) = (Sides::new(), Sides::new(), Sides::from_slice(options));
        while let Some(option) = pending.pop() {
            budget::spend(1 + seen.len() / 16);
            if seen.contains(&option) || kept.iter().any(|&other| self.is_as_good(other, option, player)) {
                continue;
            }
            seen.push(option);
            let replies = match option.short().is_some_and(Game::is_remote) {
                true => self.options_against(option, player.opponent(), game),
                false => resolved.options(option, player.opponent()),
            };
            match replies.into_iter().find(|&reply| self.is_as_good(game, reply, player)) {
                Some(reply) if reply.short().is_some_and(Game::is_remote) && !budget::is_plain() => {
                    pending.extend(self.bypass_nimber(game, reply, player));
                }
                Some(reply) => pending.extend(resolved.options(reply, player)),
                None => {
                    kept.retain(|&mut other| !self.is_as_good(option, other, player));
                    kept.push(option);
                }
            }
        }
        kept
    }

    /// The local graph without the dominated options that are safe to drop. A player who loses endless play may need
    /// a worse move to make progress, unless the better one leaves the cycles for good.
    fn pruned(&mut self, values: &[Side]) -> Graph {
        let mut graph = Graph::default();
        for (position, value) in values.iter().enumerate() {
            for player in Player::BOTH {
                let options =
                    value.index().map_or_else(Sides::new, |_| self.options(Side::local(position), player));
                let named = options.iter().map(|&option| option.index().map_or(option, |at| values[at]));
                let (mut inner, exits): (Sides, Sides) = named.partition(|option| option.index().is_some());
                let mut kept = Sides::new();
                exits.into_iter().for_each(|exit| self.insert_undominated(&mut kept, exit, player));
                if self.local.favoured == Some(player) {
                    inner.drain(..).for_each(|option| self.insert_undominated(&mut kept, option, player));
                }
                inner.retain(|&mut option| !kept.iter().any(|&exit| self.is_as_good(exit, option, player)));
                graph.push(kept.into_iter().chain(inner));
            }
        }
        graph
    }
}
