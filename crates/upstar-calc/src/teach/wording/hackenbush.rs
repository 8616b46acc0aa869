//! Words for the structure of a Hackenbush picture.

use upstar::explain::Theorem;
use upstar::internal::explain::sign_terms;
use upstar::number::Natural;
use upstar::rules::Colour;
use upstar::{Game, Player};

use super::{Said, addition, numbers};
use crate::document::phrase::{Phrase, code, math, say, series};

type Edge = ([String; 2], Colour);

pub(super) fn branch(
    root: &str,
    edges: &[Edge],
    loads: &[(String, Game)],
    theorem: Theorem,
    value: Game,
) -> Said {
    const SHOWN: usize = 24;
    let names = series(edges.iter().map(|([from, to], _)| code(format!("{from}-{to}"))), ", ".into(), 8);
    let (colour, count) = (edges[0].1, edges.len());
    let carried = series(loads.iter().map(|(vertex, load)| say![load, " at ", code(vertex)]), ", ".into(), 8);
    let loaded = if loads.is_empty() { say![] } else { say![", which carry ", carried, ","] };
    let block = say!["The ", count, " edges ", names.clone(), loaded, " stand on ", code(root)];
    let (rule, text) = match theorem {
        Theorem::SignRule | Theorem::Colon if count == 1 && loads.is_empty() => (
            if colour == Colour::Green { "colon" } else { "sign-rule" },
            say![
                "The ",
                colour.to_string(),
                " edge ",
                names,
                " has nothing on top of it, so it is worth ",
                value
            ],
        ),
        Theorem::SignRule => {
            let signs =
                edges.iter().map(|edge| if edge.1 == Colour::Blue { Player::Left } else { Player::Right });
            let terms = numbers::sign_terms("edge", &sign_terms(signs.take(SHOWN)), count > SHOWN);
            ("sign-rule", say!["In the stalk ", names, ", ", terms, numbers::equals(count > SHOWN), value])
        }
        Theorem::Colon => {
            let (edge, load) = ([Game::from(1), Game::from(-1), Game::STAR][colour as usize], loads[0].1);
            let worked = say![edge, math(" : "), load, math(" = "), value];
            (
                "colon",
                say![
                    "The ",
                    colour.to_string(),
                    " edge ",
                    names,
                    " carries ",
                    load,
                    ". By the colon principle the branch is worth ",
                    worked
                ],
            )
        }
        Theorem::Fusion => {
            let heaps = [Natural::from(count % 2)]
                .into_iter()
                .chain(loads.iter().filter_map(|load| load.1.to_nimber()));
            let heaps = series(heaps.map(|heap| Phrase::from(&heap)), numbers::xor_sign(), 12);
            let with_loads =
                if loads.is_empty() { say![] } else { say![", and with the loads the nim sum is ", heaps] };
            let fused = say![
                ". They lie on green cycles, so fusion turns each into a loop worth ",
                Game::STAR,
                ". Loops cancel in pairs"
            ];
            ("fusion", say![block, fused, with_loads, ", which leaves ", value])
        }
        Theorem::OneColour => (
            "one-colour",
            say![
                block,
                ". They are all ",
                colour.to_string(),
                ", so each is one free move, and the branch is worth ",
                value
            ],
        ),
        Theorem::Arch => {
            let broken = " as an arch. Break it midway between the lowest changes of colour, counting a broken edge on both sides";
            ("arch", say![block, broken, ". The two stalks add up to ", value])
        }
        _ => (
            "search",
            say![block, ". No theorem covers their cycles, so the cuts are searched, which gives ", value],
        ),
    };
    Said::new(rule, say![text, "."])
}

pub(super) fn split(vertex: Option<&str>, branches: &[Game], total: Game) -> Said {
    let place = vertex.map_or(say!["The picture splits into branches at the ground"], |vertex| {
        say!["Branches meet at ", code(vertex)]
    });
    Said::new("sum", say![place, ", and their values add: ", addition(branches, total), "."])
}
