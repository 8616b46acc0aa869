//! Writing the values of loopy games.

use std::fmt;

use foldhash::HashMap;

use super::{Format, Shape, Writer, write_string};
use crate::loopy_value::{Graph, LoopyGame, Side};
use crate::notation::shape::TOO_MANY_BARS;
use crate::number::{Dyadic, Natural};
use crate::text::join;
use crate::{ByPlayer, Game, Player, budget};

/// There is no `v`, which is a down.
pub(crate) const LABELS: &str = "abcdefghijklmnopqrstuwxyz";

/// Labels unroll a cycle into a tree. One with more positions than this is written as a digraph instead.
const MOST_UNROLLED: usize = 100;

/// How a position is written. Its options are the places of other pieces.
#[derive(Clone)]
enum Piece {
    Short(Game),
    Word(&'static str),
    Label(usize),
    /// A number plus `over` or `under`.
    Beside(Dyadic, Player),
    /// A number, a nimber, and `^[on]` if it is cumulative or else `^<on>`, with its sign.
    Ups {
        number: Dyadic,
        sign: Player,
        cumulative: bool,
        nimber: Natural,
    },
    Switch(Vec<usize>),
    Tiny {
        number: Dyadic,
        sign: Player,
        of: usize,
    },
    Options {
        label: Option<usize>,
        options: ByPlayer<Vec<usize>>,
        bare: ByPlayer<bool>,
        bars: usize,
    },
}

struct Plan<'a> {
    writer: &'a mut Writer,
    pieces: Vec<Piece>,
    known: HashMap<Side, usize>,
    ranks: HashMap<Side, usize>,
}

/// The number of pieces that a position of a cycle unrolls into, or at least more than [`MOST_UNROLLED`].
fn unrolled(side: Side, path: &mut Vec<Side>) -> usize {
    budget::poll();
    path.push(side);
    let mut count = if path.len() > LABELS.len() { MOST_UNROLLED + 1 } else { 1 };
    for option in Player::BOTH.into_iter().flat_map(|player| side.options(player)) {
        if count <= MOST_UNROLLED && side.place_of(option).is_some() && !path.contains(&option) {
            count += unrolled(option, path);
        }
    }
    path.pop();
    count
}

/// Whether a longer cycle than a pass comes back to the last position of `path`, and meets no other on it.
fn is_revisited(side: Side, path: &[(Side, Option<usize>)]) -> bool {
    let (mut seen, mut done) = (vec![side], 0);
    while let Some(&position) = seen.get(done) {
        for option in Player::BOTH.into_iter().flat_map(|player| position.options(player)) {
            if option == side && done > 0 {
                return true;
            } else if side.place_of(option).is_some()
                && !seen.contains(&option)
                && path.iter().all(|it| it.0 != option)
            {
                seen.push(option);
            }
        }
        done += 1;
    }
    false
}

/// The only option of each player.
fn only_options(side: Side) -> Option<ByPlayer<Side>> {
    match Player::BOTH.map(|player| side.options(player)).each_ref().map(|options| &options[..]) {
        [&[left], &[right]] => Some(ByPlayer { left, right }),
        _ => None,
    }
}

fn ups(side: Side) -> Option<Piece> {
    let number = side.near()?;
    // Such a game has a pass within one move, and its nimber within two.
    let below = |side: Side| Player::BOTH.into_iter().flat_map(move |player| side.options(player));
    let near = Vec::from_iter(below(side).chain([side]).filter(|it| it.short().is_none()));
    let options = || near.iter().flat_map(|&it| below(it));
    let is_plain = |option: Side| option.short().map_or(near.contains(&option), Game::is_leaf);
    if near.len() > 3 || !options().all(is_plain) {
        return None;
    }
    let nimbers = options().filter_map(|option| option.short()?.leaf()).map(|leaf| leaf.nimber);
    let mut nimbers = Vec::from_iter(nimbers.flat_map(|nimber| [&nimber ^ 1u8, nimber]));
    nimbers.sort();
    nimbers.dedup();
    let forms = [true, false].into_iter().flat_map(|cumulative| Player::BOTH.map(|sign| (sign, cumulative)));
    forms.flat_map(|form| nimbers.iter().map(move |nimber| (form, nimber))).find_map(
        |((sign, cumulative), nimber)| {
            let rest = Game::from(number.clone()) + Game::nimber(nimber.clone());
            (sign.view(LoopyGame::up_on(cumulative)) + rest.into() == LoopyGame::of(side))
                .then(|| Piece::Ups { number: number.clone(), sign, cumulative, nimber: nimber.clone() })
        },
    )
}

impl LoopyGame {
    /// `^[on]` if it is cumulative, and otherwise `^<on>`.
    pub(crate) fn up_on(cumulative: bool) -> LoopyGame {
        let upon = LoopyGame::upon();
        if cumulative { upon } else { LoopyGame::new([Game::ZERO.into()], [-upon + Game::STAR.into()]) }
    }
}

impl Plan<'_> {
    fn add(&mut self, piece: Piece) -> usize {
        self.pieces.push(piece);
        self.pieces.len() - 1
    }

    fn sorted(&mut self, side: Side, player: Player) -> Vec<Side> {
        if !self.ranks.contains_key(&side) {
            self.ranks = side.ranks();
        }
        let mut options = side.options(player).into_vec();
        if options.len() > 1 {
            let ranks = if options.iter().all(|it| self.ranks.contains_key(it)) {
                &self.ranks
            } else {
                &side.ranks()
            };
            options.sort_by_key(|&option| (option == side, ranks[&option]));
        }
        options
    }

    /// The piece for a position, where no label is in sight.
    fn whole(&mut self, side: Side) -> usize {
        if let Some(&known) = self.known.get(&side) {
            return known;
        }
        let piece =
            budget::descend(|| self.named(side).unwrap_or_else(|| self.options(side, &mut Vec::new())));
        let place = self.add(piece);
        *self.known.entry(side).or_insert(place)
    }

    fn named(&mut self, side: Side) -> Option<Piece> {
        if let Some(game) = side.short() {
            return Some(Piece::Short(game));
        } else if side == Side::ON || side == Side::OFF {
            return Some(Piece::Word(if side == Side::ON { "on" } else { "off" }));
        } else if !side.is_stopper() || side.component().len() > 1 {
            return None;
        } else if let Some((number, sign)) = side.beside() {
            return Some(Piece::Beside(number.stop(sign), sign));
        }
        let game = LoopyGame::of(side);
        ups(side).or_else(|| {
            if game == -game {
                let options = self.sorted(side, Player::Left);
                return Some(Piece::Switch(options.into_iter().map(|option| self.whole(option)).collect()));
            }
            Player::BOTH.into_iter().find_map(|sign| self.tiny(side, sign))
        })
    }

    /// x + Tiny(G) is {x || x | x - G}.
    fn tiny(&mut self, side: Side, sign: Player) -> Option<Piece> {
        let own = only_options(side)?;
        let number = own[sign].short().filter(|game| game.is_number())?;
        let reply = only_options(own[sign.opponent()]).filter(|reply| reply[sign] == own[sign])?;
        let of = sign.view(LoopyGame::from(number) - LoopyGame::of(reply[sign.opponent()]));
        let of =
            (of >= LoopyGame::over() && fits_labels(of.sides.left)).then(|| self.whole(of.sides.left))?;
        Some(Piece::Tiny { number: number.stop(sign), sign, of })
    }

    /// `path` has the positions of its cycle that it stands inside, with their labels.
    fn options(&mut self, side: Side, path: &mut Vec<(Side, Option<usize>)>) -> Piece {
        let label = is_revisited(side, path).then(|| path.iter().filter(|it| it.1.is_some()).count());
        path.push((side, label));
        let options = ByPlayer::from_fn(|player| {
            Vec::from_iter(self.sorted(side, player).into_iter().map(|option| {
                let piece = match path.iter().find(|it| it.0 == option) {
                    _ if option == side => Piece::Word("pass"),
                    Some(&(_, label)) => Piece::Label(label.expect("it is revisited")),
                    None if side.place_of(option).is_some() => self.options(option, path),
                    None => return self.whole(option),
                };
                self.add(piece)
            }))
        });
        path.pop();
        let inner = ByPlayer::from_fn(|player| {
            let [only] = options[player][..] else { return 0 };
            match self.pieces[only] {
                Piece::Options { label: None, bars, .. } => bars,
                Piece::Short(game) if let Shape::Options { bars, .. } = *self.writer.shapes.of(game) => bars,
                _ => 0,
            }
        });
        let inner = inner.map(|bars| bars % TOO_MANY_BARS);
        Piece::Options {
            label,
            options,
            bare: inner.map(|bars| bars > 0),
            bars: inner.left.max(inner.right) + 1,
        }
    }
}

fn fits_labels(side: Side) -> bool {
    let (_, positions) = Graph::of(side, |option| option.short().is_some());
    positions.into_iter().all(|position| unrolled(position, &mut Vec::new()) <= MOST_UNROLLED)
}

impl Writer {
    fn word(&mut self, word: &str) {
        self.symbol(word, word, &format!("\\mathrm{{{word}}}"));
    }

    fn pieces(&mut self, pieces: &[Piece], places: &[usize], bare: bool) {
        for (index, &place) in places.iter().enumerate() {
            self.push(if index > 0 { "," } else { "" });
            if self.text.len() <= self.most {
                budget::descend(|| self.piece(pieces, &pieces[place], bare));
            }
        }
    }

    fn piece(&mut self, pieces: &[Piece], piece: &Piece, is_bare: bool) {
        let parenthesised = |writer: &mut Writer, place: usize| {
            writer.push("(");
            writer.pieces(pieces, &[place], false);
            writer.push(")");
        };
        match piece {
            Piece::Short(game) => self.game(*game, is_bare),
            Piece::Word(word) => self.word(word),
            &Piece::Label(label) => self.push(&LABELS[label..=label]),
            Piece::Beside(number, sign) => {
                self.prefix(number);
                self.word(if *sign == Player::Left { "over" } else { "under" });
            }
            Piece::Ups { number, sign, cumulative, nimber } => {
                self.prefix(number);
                self.arrow(*sign);
                match cumulative {
                    true => self.symbol("[on]", "[on]", "^{[\\mathrm{on}]}"),
                    false => self.symbol("<on>", "<on>", "^{\\mathrm{on}}"),
                }
                self.nimber(nimber);
            }
            Piece::Switch(options) => {
                self.symbol("+-", "±", "\\pm ");
                let is_compound = match &pieces[options[0]] {
                    Piece::Short(game) => self.is_compound(*game),
                    Piece::Beside(number, _) => *number != Dyadic::ZERO,
                    Piece::Ups { number, nimber, .. } => *number != Dyadic::ZERO || !nimber.is_zero(),
                    other => matches!(other, Piece::Tiny { .. }),
                };
                match options[..] {
                    [only] if is_compound => parenthesised(self, only),
                    _ => self.braced(options.len() > 1, |writer| writer.pieces(pieces, options, false)),
                }
            }
            Piece::Tiny { number, sign, of } => {
                self.prefix(number);
                self.word(if *sign == Player::Left { "Tiny" } else { "Miny" });
                parenthesised(self, *of);
            }
            Piece::Options { label, options, bare, bars } => {
                self.push(label.map_or("", |label| &LABELS[label..=label]));
                self.braced(!is_bare, |writer| {
                    writer.pieces(pieces, &options.left, bare.left);
                    writer.bars(*bars);
                    writer.pieces(pieces, &options.right, bare.right);
                });
            }
        }
    }

    fn digraph(&mut self, side: Side) {
        let ranks = side.ranks();
        let (graph, _) = Graph::explore(side, |position, player, explorer| match position.short() {
            Some(game) => game.options(player).into_iter().for_each(|option| explorer.to(option.into())),
            None => {
                let mut options = position.options(player);
                options.sort_by_key(|option| ranks[option]);
                options.into_iter().for_each(|option| explorer.to(option));
            }
        });
        let lists = (0..graph.len()).flat_map(|from| Player::BOTH.map(|player| (from, player)));
        let arrows = lists.flat_map(|(from, player)| {
            graph
                .inner(from, player)
                .map(move |to| format!("{from}->{to} {}", ["blue", "red"][player as usize]))
        });
        self.word("Digraph");
        self.push(&format!("({})", write_string(&join(arrows, ", "), self.format)));
    }

    fn side(&mut self, side: Side) {
        if let Some(game) = side.short() {
            let has_plus = game.leaf().is_some_and(|leaf| leaf.number != Dyadic::ZERO && leaf.ups > 2.into());
            return if has_plus { self.parenthesised(game) } else { self.game(game, false) };
        } else if !fits_labels(side) {
            return self.digraph(side);
        }
        let (pieces, known, ranks) = Default::default();
        let mut plan = Plan { writer: self, pieces, known, ranks };
        let (whole, pieces) = (plan.whole(side), plan.pieces);
        self.pieces(&pieces, &[whole], false);
    }
}

impl LoopyGame {
    /// Its text in `format`, or at least the first `most` bytes of that.
    pub fn start_of(self, format: Format, most: usize) -> String {
        let mut writer = Writer::new(format, most);
        match self.to_game() {
            Some(game) => writer.game(game, false),
            None if self.sides == LoopyGame::DUD.sides => writer.word("dud"),
            None => {
                writer.side(self.sides.left);
                if !self.is_stopper() {
                    writer.symbol(" & ", " & ", " \\& ");
                    writer.side(self.sides.right);
                }
            }
        }
        writer.text
    }

    /// Its value, written in `format`. The calculator reads that back.
    pub fn format(self, format: Format) -> String {
        self.start_of(format, usize::MAX)
    }
}

impl fmt::Display for LoopyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.format(Format::Text))
    }
}

crate::text::debug_as_display!(LoopyGame);
