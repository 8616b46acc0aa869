//! A token on a directed graph: any game with finitely many positions, drawn out.

use std::fmt::{self, Write};
use std::hash::{BuildHasher, Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use super::hackenbush::EDGES;
use crate::board::graph::{self, Way, colour_named};
use crate::board::{Colour, Diagram, Played, Vertex};
use crate::error::excerpt;
use crate::game::{Kind, Look, Parameter, Rules, Ruleset, Style, Written};
use crate::loopy_value::{Graph, Side};
use crate::normal::{Effort, Fuel, Theory};
use crate::{ByPlayer, Error, Form, Game, Player, Result, budget};

pub(crate) static DIGRAPH: Ruleset = Ruleset {
    name: "Digraph",
    about: "Move the token along an arrow of your colour. Blue is Left's, red is Right's, and green or none is \
        for both. The token starts where the first arrow does, or at the vertex that follows the graph. Play need \
        not end.",
    example: r#"Digraph("0->1 blue, 1->0 red, 1->2")"#,
    signatures: &[
        &[Parameter::GRAPH],
        &[Parameter::GRAPH, Parameter::new("start", Kind::Natural)],
        &[Parameter::GRAPH, Parameter::new("start", Kind::Text)],
    ],
    build: |arguments| {
        let graph: Digraph = arguments.parse(0)?;
        Ok(if arguments.len() > 1 { graph.starting_at(&arguments.name(1))? } else { graph }.form())
    },
    look: Look { letters: EDGES, style: Style::Arrows, ..Look::PLAIN },
    ..Ruleset::PLAIN
};

/// In a larger graph, lines of play may be too long for a search that keeps each on the stack.
const MOST_SEARCHED: usize = 1000;

type Arrow = ([u32; 2], Colour);

#[derive(PartialEq, Eq)]
struct Arrows {
    digest: u64,
    names: Vec<String>,
    /// In the user's order.
    arrows: Vec<Arrow>,
    /// Where each player can go from each vertex.
    graph: Graph,
    /// What is known of each vertex from which play must end.
    endings: Vec<Option<Ending>>,
    values: Values,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Ending {
    wins_first: ByPlayer<bool>,
    is_impartial: bool,
}

/// The values of the vertices of a large graph, as far as they have been found. They tell no two graphs apart.
#[derive(Default)]
struct Values(OnceLock<Vec<OnceLock<Game>>>);

impl PartialEq for Values {
    fn eq(&self, _: &Values) -> bool {
        true
    }
}

impl Eq for Values {}

/// What is known of a vertex, if it is known of all its options that play ends.
fn ending(graph: &Graph, vertex: usize, endings: &[Option<Ending>]) -> Option<Ending> {
    let is_impartial = graph.options(vertex, Player::Left) == graph.options(vertex, Player::Right);
    let mut found = Ending { wins_first: ByPlayer::default(), is_impartial };
    for player in Player::BOTH {
        for option in graph.inner(vertex, player) {
            let option = endings[option]?;
            found.wins_first[player] |= !option.wins_first[player.opponent()];
            found.is_impartial &= option.is_impartial;
        }
    }
    Some(found)
}

/// A token that moves along coloured arrows. It may be [loopy](crate::loopy), and is asked about as a [`Form`].
#[derive(Clone, PartialEq, Eq)]
pub struct Digraph {
    token: usize,
    arrows: Arc<Arrows>,
}

impl Hash for Digraph {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.token, self.arrows.digest).hash(state);
    }
}

/// Moving the token along an edge: `go to 4`.
pub struct Going(usize, String);

impl fmt::Display for Going {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "go to {}", self.1)
    }
}

impl Digraph {
    /// This graph with its token on the vertex of this name.
    pub fn starting_at(self, name: &str) -> Result<Digraph> {
        let printed = graph::printable(name);
        let token = self.arrows.names.iter().position(|other| *other == printed).ok_or_else(|| {
            Error::new(format!("the token cannot start at {}: no vertex has that name", excerpt(name)))
        })?;
        Ok(Digraph { token, ..self })
    }

    fn new(names: Vec<String>, arrows: Vec<Arrow>) -> Result<Digraph> {
        if names.is_empty() {
            return Err(Error::new("the token needs a vertex to stand on; write an arrow such as 0->1"));
        }
        budget::reserve(arrows.len(), 32);
        let mut sorted = arrows.clone();
        sorted.sort_unstable();
        let (mut graph, mut rest) = (Graph::default(), &sorted[..]);
        for vertex in 0..names.len() as u32 {
            budget::poll();
            let own;
            (own, rest) = rest.split_at(rest.iter().take_while(|arrow| arrow.0[0] == vertex).count());
            for player in Player::BOTH {
                graph.push(
                    own.iter().filter(|it| it.1.is_for(player)).map(|it| Side::local(it.0[1] as usize)),
                );
            }
        }
        let digest = foldhash::fast::FixedState::default().hash_one(&arrows);
        let token = arrows.first().map_or(0, |arrow| arrow.0[0] as usize);
        let (graph, mut endings) = (graph.sorted(), vec![None; names.len()]);
        // In a cycle, the first member has an option that is not yet known to end, and so has each after it.
        graph.components(|_| true, &mut |members| {
            members
                .iter()
                .for_each(|&vertex| endings[vertex as usize] = ending(&graph, vertex as usize, &endings));
        });
        Ok(Digraph {
            token,
            arrows: Arc::new(Arrows { digest, names, arrows, graph, endings, values: Values::default() }),
        })
    }

    fn start(&self) -> Option<String> {
        let Arrows { names, arrows, .. } = &*self.arrows;
        let name = &names[self.token];
        let is_number = name.parse::<u32>().is_ok_and(|it| it.to_string() == *name);
        (arrows.first().map_or(0, |arrow| arrow.0[0] as usize) != self.token)
            .then(|| if is_number { name.clone() } else { format!("\"{name}\"") })
    }
}

/// Reads nothing but `from->to colour` items, in a tenth of the memory that any way of writing a graph takes.
/// On one line, there may be vertices among them.
fn read_plainly(text: &str) -> Option<(Vec<String>, Vec<Arrow>)> {
    let (mut numbers, mut names, mut arrows) = (HashMap::<&str, u32>::default(), Vec::new(), Vec::new());
    let mut number = |name| {
        let is_plain =
            !str::is_empty(name) && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_');
        is_plain.then(|| {
            *numbers.entry(name).or_insert_with(|| {
                names.push(name.to_owned());
                names.len() as u32 - 1
            })
        })
    };
    let (has_vertices, mut lacks_colour) = (!text.contains('\n') && text.contains("->"), false);
    for item in text.split([',', '\n']).map(str::trim).filter(|item| !item.is_empty()) {
        budget::poll();
        match item.split_once("->") {
            Some((from, rest)) => {
                let (to, colour) = rest.split_once(' ').unwrap_or((rest, "green"));
                arrows.push(([number(from)?, number(to)?], colour_named(colour)?));
                lacks_colour = to == rest;
            }
            // What follows an arrow with no colour may be that.
            None if has_vertices && !lacks_colour => _ = number(item)?,
            None => return None,
        }
    }
    Some((names, arrows))
}

/// Reads an edge list, CSV, Graphviz DOT or node-link JSON. The token starts where the first arrow does.
impl FromStr for Digraph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Digraph> {
        if let Some((names, arrows)) = read_plainly(text) {
            return Digraph::new(names, arrows);
        }
        let graph = graph::Graph::read_green(text)?;
        let mut arrows = Vec::new();
        for edge in &graph.edges {
            if edge.way == Way::Undirected {
                let [from, to] = edge.ends.map(|end| excerpt(&graph.names[end]));
                let message =
                    format!("this edge needs a direction: write {from}->{to}, or {from}<->{to} for both");
                return Err(Error::new(message).at(edge.span.clone()));
            }
            let ([from, to], colour) =
                (edge.ends.map(|end| end as u32), edge.colour.unwrap_or(Colour::Green));
            arrows.push(([from, to], colour));
            arrows.extend((edge.way == Way::Both && from != to).then_some(([to, from], colour)));
        }
        Digraph::new(graph.names, arrows)
    }
}

impl Rules for Digraph {
    type Move = Going;

    fn moves(&self, player: Player) -> impl Iterator<Item = (Going, Self)> {
        self.arrows.graph.inner(self.token, player).map(|token| {
            (Going(token, self.arrows.names[token].clone()), Digraph { token, arrows: self.arrows.clone() })
        })
    }

    fn is_impartial(&self) -> bool {
        if let Some(ending) = self.arrows.endings[self.token] {
            return ending.is_impartial;
        }
        let graph = self.reached();
        (0..graph.len()).all(|it| graph.options(it, Player::Left) == graph.options(it, Player::Right))
    }

    fn size(&self) -> usize {
        self.arrows.names.len()
    }
}

impl Digraph {
    fn reached(&self) -> Graph {
        let (graph, _) = Graph::explore(self.token as u32, |&vertex, player, explorer| {
            self.arrows.graph.inner(vertex as usize, player).for_each(|to| explorer.to(to as u32));
        });
        graph
    }
}

impl Written for Digraph {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&DIGRAPH)
    }

    fn is_loopy(&self) -> bool {
        self.arrows.endings[self.token].is_none()
    }

    fn graph(&self) -> Option<Graph> {
        Some(self.reached())
    }

    fn diagram(&self) -> Option<Diagram> {
        let Arrows { names, arrows, .. } = &*self.arrows;
        budget::reserve(names.len() + arrows.len(), 64);
        let vertex = |(index, name): (usize, &String)| Vertex {
            name: name.clone(),
            colour: (index == self.token).then_some(Colour::Green),
        };
        let edges =
            arrows.iter().map(|&(ends, colour)| (ends.map(|end| end as usize), Some(colour))).collect();
        let vertices = names.iter().enumerate().map(vertex).collect();
        Some(Diagram::Graph { vertices, edges, grounded: false, played: Played::AlongArrows })
    }

    fn spots(&self, step: &Going) -> Vec<usize> {
        vec![step.0]
    }
}

impl fmt::Display for Digraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Arrows { names, arrows, .. } = &*self.arrows;
        let mut is_alone = vec![true; names.len()];
        arrows.iter().flat_map(|arrow| arrow.0).for_each(|end| is_alone[end as usize] = false);
        let mut list = String::new();
        // After an arrow with no colour, a vertex alone would be read as its colour.
        let is_spelled = is_alone.contains(&true);
        for &([from, to], colour) in arrows {
            budget::poll();
            write!(list, ", {}->{}", names[from as usize], names[to as usize])?;
            if is_spelled || colour != Colour::Green {
                write!(list, " {colour}")?;
            }
        }
        names.iter().zip(is_alone).filter(|it| it.1).try_for_each(|(name, _)| write!(list, ", {name}"))?;
        // With no comma, a name could be taken for that of a graph.
        list.extend((arrows.is_empty() && names.len() == 1).then_some(','));
        write!(
            f,
            "Digraph(\"{}\"{})",
            &list[2..],
            self.start().map_or(String::new(), |start| format!(", {start}"))
        )
    }
}

impl Digraph {
    fn is_long(&self) -> bool {
        self.arrows.names.len() > MOST_SEARCHED
    }

    /// Its value where play must end, from those of the vertices below it, with no recursion.
    fn value_from_below(&self) -> Game {
        let Arrows { graph, values, .. } = &*self.arrows;
        let (values, mut pending) =
            (values.0.get_or_init(|| vec![OnceLock::new(); graph.len()]), vec![self.token]);
        while let Some(&vertex) = pending.last() {
            budget::poll();
            let (height, options) = (pending.len(), |player| graph.inner(vertex, player));
            if values[vertex].get().is_none() {
                pending.extend(
                    Player::BOTH.into_iter().flat_map(options).filter(|&to| values[to].get().is_none()),
                );
            }
            if pending.len() == height {
                let known = |player| options(player).filter_map(|to| values[to].get().copied());
                let value = values[vertex]
                    .get()
                    .copied()
                    .unwrap_or_else(|| Game::new(known(Player::Left), known(Player::Right)));
                _ = values[vertex].set(value);
                pending.pop();
            }
        }
        *values[self.token].get().expect("it was the last to be found")
    }
}

impl Theory for Digraph {
    fn shortcut(&self) -> Option<Game> {
        self.is_long().then(|| self.value_from_below())
    }

    fn effort(&self, _: &mut Fuel) -> Effort {
        if self.is_long() {
            Effort::Once(self.arrows.arrows.len() as u64)
        } else {
            Effort::of_options(self.size())
        }
    }

    fn wins_alone(&self, player: Player) -> Option<bool> {
        Some(self.arrows.endings[self.token]?.wins_first[player])
    }

    fn winning_move_alone(&self, player: Player) -> Option<Option<(String, Form)>> {
        let wins = |(_, after): &(Going, Digraph)| after.wins_alone(player.opponent()) == Some(false);
        self.is_long().then(|| {
            Rules::moves(self, player).find(wins).map(|(step, after)| (step.to_string(), after.form()))
        })
    }
}

impl From<Digraph> for Form {
    fn from(position: Digraph) -> Form {
        position.form()
    }
}

crate::text::debug_as_display!(Digraph);
