//! A picture in three colours as the set of its edges that still stand, for the search for the winner.
//!
//! Its value needs every position of each block, and canonical forms that grow as the blocks pile up. Its winner needs
//! only a few lines of play.

use super::Picture;
use super::block::{Block, Edge};
use crate::board::{Bits, Bits64, Colour};
use crate::game::{Erased, Rules};
use crate::ledger::Spelling;
use crate::normal::{Packed, Theory};
use crate::rules::placement::{self, Conflicts, Set, Site, View};
use crate::search::{Patterns, mix};
use crate::{ByPlayer, Game, Outlook, Part, Player};

/// Its graph of conflicts joins the edges that meet above the ground.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Standing {
    edges: Set<1>,
    graph: u32,
}

/// The picture as a key, if it fits a word. One with no green edge, or with no other, has quicker methods.
pub(super) fn packed(picture: &Picture) -> Option<Erased> {
    let green = picture.edges.iter().filter(|edge| edge.colour() == Colour::Green).count();
    (picture.len() <= 64 && picture.names.len() <= 128 && (1..picture.len()).contains(&green))
        .then_some(())?;
    let players =
        |edge: &Edge| Player::BOTH.map(|it| u8::from(edge.colour().is_for(it)) << it as u8).iter().sum();
    let sites = picture.edges.iter().map(|edge| Site { ends: edge.ends(), players: players(edge) });
    let above_ground = |site: Site| site.ends.into_iter().filter(|&end| end != 0).map(|end| (end, 0b11));
    let graph = Conflicts::number(picture.names.len(), sites, above_ground)?;
    Some(Standing { edges: (0..picture.len()).collect(), graph }.into_key())
}

impl Standing {
    #[inline(always)]
    fn view(&self) -> View<1> {
        Conflicts::get(self.graph).view()
    }
}

impl Rules for Standing {
    type Move = ();

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Self)> {
        let view = self.view();
        (self.edges & view.owned[player]).sites().map(move |edge| {
            let uncut = self.edges - Set::one(edge);
            ((), Standing { edges: view.flood(uncut & view.grounded, uncut), ..*self })
        })
    }

    #[inline]
    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.view().components(self.edges, |edges| part(Part::Plus(Standing { edges, ..self })));
    }

    #[inline]
    fn mobility(&self) -> Option<ByPlayer<u32>> {
        Some(self.view().owned.map(|owned| (owned & self.edges).count()))
    }

    #[inline]
    fn patterns(&self, player: Player, after: &Self) -> Patterns {
        Patterns::new([0, mix(player as u64, (self.edges - after.edges).0[0]), 0])
    }

    fn size(&self) -> usize {
        self.edges.count() as usize
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        let view = self.view();
        placement::spell(&view, self.edges, out.word("Standing"));
        self.edges.for_each(|edge| _ = out.number(view.grounded.has(edge).into()));
        true
    }
}

impl Theory for Standing {
    const SMALL: usize = 5;

    fn may_be_cheap(&self) -> bool {
        true
    }

    /// It is found block by block.
    fn shortcut(&self) -> Option<Game> {
        let sites = &Conflicts::get(self.graph).sites;
        let colour = |site: Site| [Colour::Blue, Colour::Red, Colour::Green][usize::from(site.players) - 1];
        let edges =
            Vec::from_iter(self.edges.sites().map(|edge| Edge::new(sites[edge].ends, colour(sites[edge]))));
        let members = Vec::from_iter(0..edges.len() as u32);
        Some(Block::extract(&edges, &members, 0, |_| Game::ZERO).fold(|block, _| block.value()))
    }

    /// A player is sure of the edges that their own join to the ground, and the opponent has at most a move for each of theirs.
    /// With only green edges on the ground it is infinitesimal.
    #[inline]
    fn outlook(&self) -> Outlook {
        let view = self.view();
        let owned = view.owned.map(|owned| owned & self.edges);
        let sure = ByPlayer::from_fn(|player: Player| {
            let own = owned[player] - owned[player.opponent()];
            view.flood(own & view.grounded, own).count() as i32
        });
        let most = owned.map(|edges| edges.count() as i32);
        let guess = (3 * (sure.left - sure.right) + most.left - most.right) * (Outlook::MOVE / 4);
        match sure {
            ByPlayer { left: 0, right: 0 } => Outlook { guess: guess.into(), ..Outlook::ALL_SMALL },
            _ => Outlook::guess(guess).between(sure.left - most.right, most.left - sure.right),
        }
    }
}

impl Packed<1> for Standing {
    #[inline(always)]
    fn pack(self) -> ([Bits64; 1], u32) {
        (self.edges.0.map(Bits64::from_word), self.graph)
    }

    #[inline(always)]
    fn unpack([word]: [Bits64; 1], graph: u32) -> Self {
        Standing { edges: Set([word.low_word()]), graph }
    }
}
