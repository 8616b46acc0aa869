//! Claims, their proofs, and the claims that a step of a proof takes as given.
//!
//! No claim rests on itself. A value rests on those of parts and of options, and on strategies; a strategy rests only
//! on strategies for later positions.

use super::functions::{self, Applied};
use super::strategy::{Ending, Strategy, Stroke, copying, is_elementary, tidied};
use super::theory::{atomic_weight_steps, temperature_steps};
use super::working::from_options;
use super::{Step, Theorem, Tools, cheap, worked};
use crate::game::{Rules, Shape};
use crate::normal::Fuel;
use crate::number::Dyadic;
use crate::rules::CheckerStacks;
use crate::{ByPlayer, Form, Game, Player, Result};

/// The most moves that a proof goes through one by one.
pub const MOST_LISTED: usize = 120;

/// A Hackenbush picture of this many edges is as easily worked from its options as described.
const SMALL_PICTURE: usize = 12;

/// Something that can be proved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Claim {
    /// The game has its value.
    Value(Form),
    /// The game has its value, as its options show without any shortcut.
    Options(Form),
    /// The player, moving first, loses the game.
    Loses(Form, Player),
    /// `player`'s `option` is neither dominated by another, nor reversible through a reply: the opponent, moving first,
    /// wins the `difference`. That is the other option less this one, or the whole game less the reply.
    Stands { player: Player, option: Game, rival: Game, is_reply: bool, difference: Form },
    /// The game has its temperature and its mean.
    Temperature(Game),
    /// The game has its atomic weight.
    Weight(Game),
    /// The game has that player's stop.
    Stop(Game, Player),
    /// The game has its birthday.
    Birthday(Game),
    /// The game, cooled by so much, has its value.
    Cooled(Game, Dyadic),
}

impl Claim {
    /// Its proof, unless the fuel runs out.
    pub fn steps(&self, tools: Tools, fuel: &mut Fuel) -> Result<Option<Vec<Step>>> {
        let (patience, applied) = (fuel.left().is_none(), |it| Some(vec![Step::Applied(it)]));
        Ok(match self {
            Claim::Value(game) => value_steps(game, tools, fuel).map(with_strategies),
            Claim::Options(game) => {
                fuel.value(game).and_then(|_| from_options(game, fuel)).map(with_strategies)
            }
            Claim::Loses(game, loser) => {
                let strategy = || Strategy::new(game.clone(), *loser, MOST_LISTED, &mut cheap(), patience);
                Some(vec![copying(game, *loser).unwrap_or_else(|| Step::Loses(strategy()))])
            }
            Claim::Stands { player, difference, .. } => {
                let stroke = Stroke::find(difference, player.opponent(), &mut cheap(), patience);
                stroke.map(|stroke| {
                    vec![Step::Starts { game: difference.clone(), player: player.opponent(), stroke }]
                })
            }
            Claim::Temperature(game) => Some(temperature_steps(*game)),
            Claim::Weight(game) => Some(atomic_weight_steps(*game)?),
            Claim::Stop(game, player) => applied(functions::stop(*game, *player)),
            Claim::Birthday(game) => applied(functions::birthday(*game)),
            Claim::Cooled(game, tax) => applied(functions::cooled(*game, tax)?),
        })
    }

    /// The claim that a game has its value, unless it is written as that value and near enough to a number to need no words.
    pub(super) fn value(game: &Form) -> Option<Claim> {
        let is_plain = matches!(game.shape(), Shape::Value(value) if value.is_numberish());
        (!is_plain).then(|| Claim::Value(game.clone()))
    }

    /// The claim that a game's options give its value, if they can be listed.
    fn options(game: Form) -> Option<Claim> {
        let are_few = |player| game.moves(player).nth(MOST_LISTED).is_none();
        (game.is_short() && Rules::size(&game) <= 2 * MOST_LISTED && Player::BOTH.into_iter().all(are_few))
            .then_some(Claim::Options(game))
    }

    /// The claim that values add up as they do, unless that is plain arithmetic.
    fn addition(values: impl Iterator<Item = Game>) -> Option<Claim> {
        let values: Vec<Game> = values.filter(|&value| value != Game::ZERO).collect();
        let is_plain = values.len() < 2 || values.iter().all(|&value| is_elementary(value));
        if is_plain { None } else { Claim::options(values.into_iter().map(Form::from).sum()) }
    }
}

fn value_steps(game: &Form, tools: Tools, fuel: &mut Fuel) -> Option<Vec<Step>> {
    let mut steps = worked(game, tools, fuel)?;
    let is_search = |step: &Step| matches!(step, Step::Branch { theorem: Theorem::Search, .. });
    if steps.iter().any(is_search) && Rules::size(game) <= SMALL_PICTURE {
        return worked(game, Tools::Basic, fuel);
    }
    if tools == Tools::All && steps.iter().any(|step| matches!(step, Step::Branch { .. })) {
        steps.extend(Claim::options(game.clone()).map(|_| Step::Shortcut { of: game.clone() }));
    }
    Some(steps)
}

/// Gives each reversal the strategy that shows its inequality.
fn with_strategies(mut steps: Vec<Step>) -> Vec<Step> {
    let mut fuel = cheap();
    for step in &mut steps {
        if let Step::Reversal { player, through, game, proof, .. } = step {
            let difference = tidied(&(braces(game) - Form::from(*through)));
            *proof = Some(Strategy::new(difference, player.opponent(), MOST_LISTED, &mut fuel, false));
        }
    }
    steps
}

fn braces(options: &ByPlayer<Vec<Game>>) -> Form {
    let [left, right] = Player::BOTH.map(|player| options[player].iter().copied().map(Form::from));
    Form::new(left, right)
}

/// The claims that no option of a form is dominated or reversible.
fn standing(options: &ByPlayer<Vec<Game>>) -> Vec<Claim> {
    let (game, mut claims) = (braces(options), Vec::new());
    for (player, &option) in
        Player::BOTH.iter().flat_map(|&it| options[it].iter().map(move |option| (it, option)))
    {
        let (written, room) = (Form::from(option), MOST_LISTED - claims.len());
        let stands = |rival, is_reply, difference: Form| Claim::Stands {
            player,
            option,
            rival,
            is_reply,
            difference: tidied(&difference),
        };
        let others = options[player].iter().filter(|&&other| other != option);
        let others = others.map(|&other| stands(other, false, Form::from(other) - written.clone()));
        let replies = written.moves(player.opponent());
        let replies = replies.map(|reply| stands(reply.after.value(), true, game.clone() - reply.after));
        claims.extend(others.chain(replies).take(room));
    }
    claims
}

impl Form {
    pub(super) fn is_written_as_its_value(&self) -> bool {
        const LONGEST: usize = 200;
        self.brief(LONGEST) == Form::from(self.value()).brief(LONGEST)
    }
}

impl Stroke {
    fn premise(&self, loser: Player) -> Option<Claim> {
        (self.ending == Ending::Open).then(|| Claim::Loses(self.rest.clone(), loser))
    }
}

impl Strategy {
    fn premises(&self) -> Vec<Claim> {
        self.answers.iter().filter_map(|(_, answer)| answer.premise(self.loser)).collect()
    }
}

impl Step {
    /// What it takes as given, but for what is plain to see.
    pub(crate) fn premises(&self) -> Vec<Claim> {
        let values = || self.games().into_iter().filter_map(|game| Claim::value(&game));
        match self {
            Step::Sum { parts, .. } => {
                values().chain(Claim::addition(parts.iter().map(Form::value))).collect()
            }
            Step::Copies { count, of, .. } if !is_elementary(of.value()) => {
                values().chain(Claim::options(Form::from(of.value()).times(count.clone()))).collect()
            }
            Step::Worth { game, .. } if game.is_written_as_its_value() => Vec::new(),
            Step::Worth { game, .. } => vec![Claim::Value(game.clone())],
            Step::Shortcut { of } => vec![Claim::Options(of.clone())],
            Step::SignRule { stack, .. } if stack.is_finite() && stack.head().len() > 1 => {
                Vec::from_iter(Claim::options(Form::position(CheckerStacks { stacks: vec![stack.clone()] })))
            }
            Step::Domination { player, options, by } => {
                let unclear = options.iter().filter(|option| !option.is_number() || !by.is_number());
                let beaten = |&option: &Game| tidied(&(Form::from(*by) - Form::from(option)));
                unclear.map(|option| Claim::Loses(beaten(option), player.opponent())).collect()
            }
            Step::Reversal { proof: Some(proof), .. } if proof.all => proof.premises(),
            Step::Reversal { proof: Some(proof), .. } => vec![Claim::Loses(proof.game.clone(), proof.loser)],
            Step::Canonical { options, .. } => standing(options),
            Step::Wins { moves, .. } => {
                moves.iter().take(1).filter_map(|step| Claim::value(&step.after)).collect()
            }
            Step::Starts { player, stroke, .. } => Vec::from_iter(stroke.premise(player.opponent())),
            Step::Loses(strategy) => strategy.premises(),
            Step::Copying { loser, rest: Some(rest), .. } => vec![Claim::Loses(rest.clone(), *loser)],
            Step::Scaffold { options, .. } => {
                let hot = options.iter().map(|option| option.0).filter(|game| !game.is_numberish());
                hot.map(Claim::Temperature).collect()
            }
            Step::Weights { options, .. } => {
                let options = options.left.iter().chain(&options.right).map(|option| option[0]);
                options.filter(|game| game.to_nimber().is_none()).map(Claim::Weight).collect()
            }
            Step::Applied(applied) => Applied::premises(applied),
            _ => values().collect(),
        }
    }
}
