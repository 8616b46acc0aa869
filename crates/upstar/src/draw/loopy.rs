//! The graph of the positions of a loopy game, which takes the place of its tree.

use crate::board::{Colour, Diagram, Played, Vertex};
use crate::loopy_value::Graph;
use crate::{Error, Form, Player, Result};

/// The most positions of a graph that can be read.
const MOST: usize = 100;

/// The positions of a game as far as they are loopy, unless there are more than `most` or their moves are refused.
pub fn loopy_positions(game: &Form, most: usize) -> Option<(Graph, Vec<Form>)> {
    // A position of a graph that can be read has few moves.
    let mut room = Some(8 * most);
    let (graph, forms) = Graph::explore(game.clone(), |form, player, explorer| {
        let Some(left) = room.filter(|_| form.is_loopy()) else { return };
        let moves = form.check_playable().ok().map(|()| Vec::from_iter(form.moves(player).take(left + 1)));
        room = moves.as_ref().and_then(|moves| left.checked_sub(moves.len()));
        moves.into_iter().flatten().for_each(|step| explorer.to(step.after));
    });
    (room.is_some() && forms.len() <= most).then_some((graph, forms))
}

/// Its positions, with the token on the first. Each has a number and what `value` says of it, but a short one ends
/// the graph and is written out.
pub fn position_graph(game: &Form, mut value: impl FnMut(&Form) -> Option<String>) -> Result<Diagram> {
    game.check_playable()?;
    let too_many = || {
        Error::too_large(format!("this loopy game has more than {MOST} positions, which is too many to draw"))
    };
    let (graph, forms) = loopy_positions(game, MOST).ok_or_else(too_many)?;
    let mut numbers = 1..;
    let vertex = |form: &Form| {
        let name = match form.is_loopy().then(|| numbers.next()).flatten() {
            Some(number) => {
                value(form).map_or_else(|| format!("#{number}"), |value| format!("#{number}: {value}"))
            }
            None => form.brief(40),
        };
        Vertex { name, colour: (form == game).then_some(Colour::Green) }
    };
    let mut edges = Vec::new();
    for from in 0..graph.len() {
        let mut targets =
            Vec::from_iter(Player::BOTH.into_iter().flat_map(|player| graph.inner(from, player)));
        targets.sort();
        targets.dedup();
        edges.extend(targets.into_iter().map(|to| {
            let colour = match Player::BOTH.map(|player| graph.inner(from, player).any(|option| option == to))
            {
                [true, true] => Colour::Green,
                [is_left, _] => Player::BOTH[usize::from(!is_left)].into(),
            };
            ([from, to], Some(colour))
        }));
    }
    Ok(Diagram::Graph {
        vertices: forms.iter().map(vertex).collect(),
        edges,
        grounded: false,
        played: Played::AlongArrows,
    })
}
