//! The graphs that games of removal are searched on: what is left, with no names.

use smallvec::{SmallVec, smallvec};

use super::Edge;
use crate::board::graph::links::{Links, Small, components};
use crate::board::{Colour, Played};
use crate::game::Rules;
use crate::heaps::Rule;
use crate::ledger::Spelling;
use crate::normal::Theory;
use crate::rules::Heaps;
use crate::rules::placement::{Origin, Site};
use crate::{Game, Outlook, Part, Player, budget};

/// Below its neighbour, a link has a bit for each player who may use it.
const BOTH: u32 = 0b11;

fn neighbour(link: u32) -> usize {
    link as usize >> 2
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Net {
    played: Played,
    /// For each vertex, 1 until it is removed. That under a token is removed already.
    stays: SmallVec<[u8; 32]>,
    token: u32,
    links: Links,
}

impl Net {
    pub fn new(played: Played, vertices: usize, edges: &[Edge], token: Option<usize>) -> Net {
        let links = edges.iter().flat_map(|&([from, to], colour)| {
            let players =
                colour.filter(|&colour| colour != Colour::Green).map_or(BOTH, |colour| 1 << colour as u8);
            let ways = match played {
                Played::OnEdges => 2,
                _ if from == to => 0,
                Played::OnVertices => 2,
                Played::AlongArrows => 1,
            };
            [(from, to), (to, from)]
                .map(|(from, to)| (from, (to as u32) << 2 | players))
                .into_iter()
                .take(ways)
        });
        let stays = (0..vertices).map(|vertex| (token != Some(vertex)).into()).collect();
        Net { played, stays, token: token.unwrap_or(0) as u32, links: Links::gather(vertices, links) }
    }

    /// Its origin as a placement game, unless it has a token, or is made of paths and cycles, which have a formula.
    pub fn origin(&self) -> Origin {
        let (vertices, both) = (self.stays.len(), BOTH as u8);
        let has_formula =
            self.is_impartial() && self.vertices().all(|vertex| self.links.of(vertex).len() <= 2);
        match self.played {
            _ if has_formula => Origin::default(),
            Played::AlongArrows => Origin::default(),
            // Each edge of a dense graph meets so many others that isomorphisms of its vertices are far quicker to find.
            Played::OnEdges if self.vertices().flat_map(|it| self.links(it)).nth(12 * vertices).is_some() => {
                Origin::default()
            }
            Played::OnVertices => {
                let sites = self.vertices().map(|vertex| Site { ends: [vertex; 2], players: both });
                Origin::new(vertices, sites, |site| self.neighbours(site.ends[0]).map(|other| (other, both)))
            }
            Played::OnEdges => {
                let site = |from, link| Site { ends: [from, neighbour(link)], players: (link & BOTH) as u8 };
                let sites =
                    self.vertices().flat_map(|from| self.links(from).map(move |link| site(from, link)));
                let sites = sites.filter(|site| site.ends[0] <= site.ends[1]);
                Origin::new(vertices, sites, |site| site.ends.into_iter().map(|end| (end, both)))
            }
        }
    }

    fn vertices(&self) -> impl Iterator<Item = usize> {
        (0..self.stays.len()).filter(|&vertex| self.stays[vertex] != 0)
    }

    /// The links to vertices that stay.
    #[inline]
    fn links(&self, vertex: usize) -> impl Iterator<Item = u32> {
        self.links.of(vertex).iter().copied().filter(|&link| self.stays[neighbour(link)] != 0)
    }

    fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.links(vertex).map(neighbour)
    }

    /// Calls `component` with the vertices of each part that has a move. A token's part starts with its vertex.
    pub fn components(&self, mut component: impl FnMut(&mut [u32])) {
        let starts = match self.played {
            Played::AlongArrows => Some(self.token).filter(|_| !self.stays.is_empty()).into_iter().collect(),
            Played::OnVertices => self.vertices().map(|vertex| vertex as u32).collect(),
            Played::OnEdges => self
                .vertices()
                .filter(|&vertex| self.links(vertex).next().is_some())
                .map(|it| it as u32)
                .collect(),
        };
        let neighbours = |vertex: usize| self.neighbours(vertex).map(|other| other as u32);
        components(smallvec![1; self.stays.len()], starts, neighbours, |vertices| {
            if self.played != Played::AlongArrows || vertices.len() > 1 {
                component(vertices);
            }
        });
    }

    /// Each move as the two ends of an edge or an arrow, or as one vertex twice.
    fn steps(&self, player: Player) -> impl Iterator<Item = [usize; 2]> {
        let token = self.token as usize;
        let sources = if self.played == Played::AlongArrows {
            token..self.stays.len().min(token + 1)
        } else {
            0..self.stays.len()
        };
        sources.filter(move |&from| self.played == Played::AlongArrows || self.stays[from] != 0).flat_map(
            move |from| {
                let is_alone = self.played == Played::OnVertices;
                let is_step = move |&link: &u32| {
                    link >> player as u8 & 1 == 1
                        && (self.played == Played::AlongArrows || from <= neighbour(link))
                };
                let ends = self.links(from).take_while(move |_| !is_alone).filter(is_step).map(neighbour);
                is_alone.then_some(from).into_iter().chain(ends).map(move |to| [from, to])
            },
        )
    }

    fn after(&self, [from, to]: [usize; 2]) -> Net {
        budget::spend(self.stays.len() / 64);
        let mut after = self.clone();
        (after.stays[from], after.stays[to]) = (0, 0);
        match self.played {
            Played::OnVertices => self.neighbours(from).for_each(|other| after.stays[other] = 0),
            Played::OnEdges => {}
            Played::AlongArrows => after.token = to as u32,
        }
        after
    }

    /// Whether exchanging a vertex with the one before it leaves the undirected graph as it is.
    fn is_twin(&self, vertex: usize) -> bool {
        let outside = |of: usize| {
            self.links(of).filter(move |&link| neighbour(link) + 1 != vertex && neighbour(link) != vertex)
        };
        let loops =
            |of: usize| self.links(of).filter(move |&link| neighbour(link) == of).map(|link| link & BOTH);
        vertex > 0
            && self.stays[vertex - 1] != 0
            && outside(vertex).eq(outside(vertex - 1))
            && loops(vertex).eq(loops(vertex - 1))
    }

    /// Whether it is a cycle, if it is one of these or a path, with no colours.
    fn is_cycle(&self) -> Option<bool> {
        let mut ends = 0;
        for vertex in 0..self.stays.len() {
            let links = self.links.of(vertex);
            let is_plain = links.len() <= 2
                && links.iter().all(|&link| link & BOTH == BOTH && neighbour(link) != vertex);
            let is_joined = vertex == 0 || links.first().is_some_and(|&link| neighbour(link) < vertex);
            (self.stays[vertex] != 0 && is_plain && is_joined).then_some(())?;
            ends += links.len();
        }
        Some(ends > 0 && ends == 2 * self.stays.len())
    }

    /// The token's nim value, if where it has been never matters: no arrow leads back, or no vertex has two ways to it.
    fn without_memory(&self) -> Option<usize> {
        let (mut values, mut is_open) = (vec![None; self.stays.len()], vec![false; self.stays.len()]);
        let token = self.token as usize;
        let (mut path, mut leads_back, mut meets) = (vec![(token, self.neighbours(token))], false, false);
        while let Some((vertex, onward)) = path.last_mut() {
            budget::poll();
            match onward.next() {
                Some(next) if is_open[next] => leads_back = true,
                Some(next) if values[next].is_some() => meets = true,
                Some(next) => {
                    is_open[next] = true;
                    path.push((next, self.neighbours(next)));
                }
                None => {
                    values[*vertex] =
                        Some(crate::number::mex(self.neighbours(*vertex).filter_map(|next| values[next])));
                    is_open[*vertex] = false;
                    path.pop();
                }
            }
            (!(leads_back && meets)).then_some(())?;
        }
        values[token]
    }
}

impl Rules for Net {
    type Move = [usize; 2];

    fn moves(&self, player: Player) -> impl Iterator<Item = ([usize; 2], Net)> {
        self.steps(player).map(|step| (step, self.after(step)))
    }

    fn split(self, mut part: impl FnMut(Part<Net>)) {
        let mut numbers: Small<u32> = smallvec![0; self.stays.len()];
        self.components(|vertices| {
            vertices.iter().zip(0..).for_each(|(&vertex, number)| numbers[vertex as usize] = number);
            let mut players =
                vertices.iter().flat_map(|&vertex| self.links(vertex as usize)).map(|link| link & BOTH);
            let is_negated = self.played == Played::OnEdges && players.find(|&it| it != BOTH) == Some(0b10);
            let renumbered = |link: u32| {
                let exchange = if is_negated && link & BOTH != BOTH { BOTH } else { 0 };
                numbers[neighbour(link)] << 2 | (link & BOTH) ^ exchange
            };
            let links =
                Links::new(vertices.len(), |number| self.links(vertices[number] as usize).map(renumbered));
            let stays = vertices.iter().map(|&vertex| self.stays[vertex as usize]).collect();
            let net = Net { played: self.played, stays, token: 0, links };
            part(if is_negated { Part::Minus(net) } else { Part::Plus(net) });
        });
    }

    fn is_impartial(&self) -> bool {
        self.played != Played::OnEdges
            || self.vertices().flat_map(|it| self.links(it)).all(|link| link & BOTH == BOTH)
    }

    fn size(&self) -> usize {
        self.stays.len()
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        let word = match self.played {
            Played::OnVertices => "NodeKayles",
            Played::OnEdges => "ArcKayles",
            Played::AlongArrows => "Geography",
        };
        self.links.spell(out.word(word).bytes(&self.stays).number(self.token as usize));
        true
    }
}

impl Theory for Net {
    const SMALL: usize = 10;

    /// A move at a twin is as good as that at the vertex before it.
    fn options(&self, player: Player) -> impl Iterator<Item = Net> {
        let is_twin = |vertex| self.played != Played::AlongArrows && self.is_twin(vertex);
        let twins: Small<bool> = (0..self.stays.len()).map(is_twin).collect();
        let repeats = move |&[from, to]: &[usize; 2]| twins[from] || (twins[to] && to - 1 != from);
        self.steps(player).filter(move |step| !repeats(step)).map(|step| self.after(step))
    }

    /// On a path, Node Kayles is Dawson's Chess and Arc Kayles is Dawson's Kayles. Every move on a cycle leaves a path.
    fn shortcut(&self) -> Option<Game> {
        let (name, removed) = match self.played {
            _ if self.stays.is_empty() => return Some(Game::ZERO),
            Played::OnVertices => ("DawsonsChess", 3),
            Played::OnEdges => ("DawsonsKayles", 2),
            Played::AlongArrows => return self.without_memory().map(Game::nimber),
        };
        let path = |vertices: usize| Heaps::new(Rule::called(name), [vertices]).value();
        Some(match self.is_cycle()? {
            true => Game::nimber(u8::from(path(self.stays.len() - removed) == Game::ZERO)),
            false => path(self.stays.len()),
        })
    }

    fn outlook(&self) -> Outlook {
        if self.played != Played::OnEdges {
            return Outlook::guess(0);
        }
        let [left, right] = Player::BOTH.map(|player| self.steps(player).count() as i32);
        Outlook::guess((left - right).saturating_mul(Outlook::MOVE / 2))
    }
}
