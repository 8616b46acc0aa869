//! Which working an expression gets in normal play: that of a comparison, of a function or of a game.

use upstar::explain::{Step, Strategy, Stroke};
use upstar::internal::explain::{Claim, MOST_LISTED, cheap};
use upstar::internal::syntax::{Expr, Kind, Operator, Relation};
use upstar::internal::{FormExt, StrategyExt, StrokeExt, descend};
use upstar::{ByPlayer, Form, Game, Outcome, Player};

use super::applied::{self, Application};
use super::wording::{self, Said};
use super::working::{Detail, Writer};
use crate::document::figure::Figure;
use crate::document::phrase::{Phrase, say};
use crate::play::{Play, playable};
use crate::{Calculator, Result, Value};

/// The working for a game: its value, who wins, and how.
fn value_and_outcome(game: &Value, depth: Detail) -> Result<Writer> {
    let (convention, game) = Play::Normal.game(game)?;
    convention.working(&game, depth)
}

/// The working for an expression, and its result.
pub(crate) fn working(calculator: &mut Calculator, expr: &Expr, depth: Detail) -> Result<(Writer, Value)> {
    match &expr.kind {
        Kind::Tuple(items) if items.len() == 1 => {
            return descend(|| working(calculator, &items[0], depth));
        }
        Kind::Chain(first, rest) if let [(Operator::Compare(relation), second)] = &rest[..] => {
            let games = [calculator.eval(first)?, calculator.eval(second)?];
            let (writer, outcome) = comparison(&games, Some(*relation), depth)?;
            return Ok((writer, relation.holds(|player| outcome.wins_first(player)).into()));
        }
        _ => {}
    }
    let result = calculator.eval(expr)?;
    let Some(Application { name, arguments }) = Application::of(calculator, expr)? else {
        let result = result.spelled().unwrap_or(result);
        let writer = match &result {
            Value::Game(_) => value_and_outcome(&result, depth)?,
            Value::Thermograph(of) if let Some(of) = of.to_game() => {
                Writer::proof(&Claim::Temperature(of), depth)?
            }
            _ => return Err(result.is_not("a game, or one comparison of two games")),
        };
        return Ok((writer, result));
    };
    let about = |of: &Value, claim: &dyn Fn(Game) -> Claim| of_canonical_form(of, claim, depth);
    let writer = match (name, &arguments[..]) {
        ("CanonicalForm" | "GameValue" | "OutcomeClass" | "NimValue", [of]) => value_and_outcome(of, depth)?,
        ("Onside" | "Offside", [of]) => value_and_outcome(of, depth)?,
        ("Compare", [g, h]) => comparison(&[g.clone(), h.clone()], None, depth)?.0,
        ("WinsFirst", [of, Value::Player(player)]) => {
            first_mover(&playable(&of.as_written()?)?, *player, depth)?
        }
        ("Temperature" | "Mean" | "Thermograph", [of]) => about(of, &Claim::Temperature)?,
        ("AtomicWeight", [of]) => about(of, &Claim::Weight)?,
        ("Birthday", [of]) => about(of, &Claim::Birthday)?,
        ("LeftStop", [of]) => about(of, &|game| Claim::Stop(game, Player::Left))?,
        ("RightStop", [of]) => about(of, &|game| Claim::Stop(game, Player::Right))?,
        ("Stop", [of, Value::Player(player)]) => about(of, &|game| Claim::Stop(game, *player))?,
        ("Cool", [of, tax]) if let Some(tax) = tax.to_game()?.to_number() => {
            about(of, &|game| Claim::Cooled(game, tax.clone()))?
        }
        _ if let Some(applied) = applied::arithmetic(name, &arguments, &result) => {
            Writer::working(&[Step::Applied(applied)], depth)?
        }
        _ => {
            let mut writer = Writer::default();
            let text = say!["There is no working for ", name, ". Its result is ", &result, "."];
            writer.say(0, Said::new("no-working", text));
            writer
        }
    };
    Ok((writer, result))
}

/// The working for a question about a value, after the working for that value unless it was written as one.
fn of_canonical_form(game: &Value, claim: &dyn Fn(Game) -> Claim, depth: Detail) -> Result<Writer> {
    let (form, mut writer) = (game.to_form()?, Writer::default());
    if !Phrase::from(&form).reads_as(&game.into()) {
        if form.is_short() {
            writer = Writer::proof(&Claim::Value(form.clone()), depth)?;
            writer.figure = Figure::of(&form);
        }
        let text = say!["From here on, work with the canonical form, which is ", game, "."];
        writer.say(0, Said::new("canonical", text));
    }
    Ok(writer.then(Writer::proof(&claim(form.value()), depth)?))
}

/// How `player` fares moving first, by play alone.
fn first_mover(game: &Form, player: Player, depth: Detail) -> Result<Writer> {
    game.check_short("a strategy")?;
    let mut writer = match Stroke::find(game, player, &mut cheap(), true) {
        Some(stroke) => Writer::working(&[Step::Starts { game: game.clone(), player, stroke }], depth)?,
        None => Writer::proof(&Claim::Loses(game.clone(), player), depth)?,
    };
    writer.figure = Figure::of(game);
    Ok(writer)
}

/// How each player fares moving first in a short game, and so who wins. A loser's first `refuted` moves are answered.
pub(super) fn first_movers(game: &Form, refuted: usize) -> (Vec<Step>, Outcome) {
    let mut wins = ByPlayer::default();
    let mut step = |player| match Stroke::find(game, player, &mut cheap(), true) {
        Some(stroke) => {
            wins[player] = true;
            Step::Starts { game: game.clone(), player, stroke }
        }
        None => Step::Loses(Strategy::new(game.clone(), player, refuted, &mut cheap(), false)),
    };
    let mut steps = vec![step(Player::Left)];
    if game.is_impartial() {
        wins.right = wins.left;
    } else {
        steps.push(step(Player::Right));
    }
    (steps, Outcome::from_first_wins(|player| wins[player]))
}

/// The values of G and H, then who wins G - H and how, and what that says of any relation that was `asked`.
fn comparison([g, h]: &[Value; 2], asked: Option<Relation>, depth: Detail) -> Result<(Writer, Outcome)> {
    const REFUTED: usize = 12;
    let (games, mut writer) = ([playable(&g.as_written()?)?, playable(&h.as_written()?)?], Writer::default());
    if games.iter().any(Form::is_loopy) {
        return wording::loopy::comparison(g, h).map(|(steps, outcome)| (Writer::from_iter(steps), outcome));
    }
    for (name, game) in ["G", "H"].into_iter().zip(&games) {
        if game.is_short() && cheap().value(game).is_some() {
            writer = writer.then(Writer::working(&[Step::Worth { name, game: game.clone() }], depth)?);
        } else {
            let value = (!game.is_short()).then(|| Value::written(game.clone())).transpose()?;
            writer.say(0, wording::named(name, game, value.as_ref()));
        }
    }
    let difference = games[0].clone() - games[1].clone();
    writer.say(0, wording::difference(&difference));
    let (play, outcome) = if difference.is_short() {
        let (steps, outcome) =
            first_movers(&difference, if depth.depth.is_some() { MOST_LISTED } else { REFUTED });
        (Writer::working(&steps, depth)?, outcome)
    } else {
        (value_and_outcome(&difference.clone().into(), depth)?, difference.worth()?.outcome())
    };
    let mut writer = writer.then(play);
    let verdict = asked.map(|relation| (relation, relation.holds(|player| outcome.wins_first(player))));
    writer.say(0, wording::comparison(outcome, verdict));
    Ok((writer, outcome))
}
