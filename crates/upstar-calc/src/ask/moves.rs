//! A player's moves, best first.

use serde::{Deserialize, Serialize};
use upstar::internal::{FormExt, poll};
use upstar::loopy::Verdict;
use upstar::{Form, Player};

use super::{Context, Fate, Move, Question, Side, Subject};
use crate::document::Page;
use crate::document::page::Table;
use crate::document::phrase::{Markup, Phrase, code, say};
use crate::play::{Convention, Ranked, Ranking};
use crate::teach::wording;
use crate::{Error, ErrorKind, Result, Value};

/// The most moves of one player that are ranked when every one is asked for.
const MOST_RANKED: usize = 100_000;

/// What is each move of a player worth?
#[derive(Clone, Deserialize)]
pub struct Moves {
    /// The game.
    pub expression: Subject,
    /// Who is to move.
    pub player: Side,
}

/// What is each move of either player worth?
pub struct AllMoves {
    /// The game.
    pub expression: Subject,
}

/// A move and what it is worth.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RankedMove {
    /// The move.
    #[serde(flatten)]
    pub step: Move,
    /// The value of the game after it, or its outcome where games have no values.
    pub value: String,
    /// Whether the mover then wins.
    pub wins: bool,
    /// What the mover then gets.
    #[serde(with = "Fate")]
    #[cfg_attr(test, ts(as = "Fate"))]
    pub result: Verdict,
    /// Whether another move is strictly better for the mover.
    pub dominated: bool,
}

/// A component of a hot sum.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Component {
    /// Which term of the sum it is, or is part of, from 0.
    pub term: usize,
    /// An expression for it.
    pub position: String,
    /// Its value.
    pub value: String,
    /// Its temperature.
    pub temperature: String,
}

/// The answer to [`Moves`]. Winning moves lead, and none comes before one that is strictly better.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveList {
    /// The value of the game, or its outcome where games have no values.
    pub value: String,
    /// Whose moves they are.
    pub player: Side,
    /// The moves.
    pub moves: Vec<RankedMove>,
    /// Whether there are too many to rank. If any move wins, a listed one does.
    pub cut_short: bool,
    /// Whether every move is listed.
    pub complete: bool,
    /// A sentence that says how many of them win.
    pub verdict: String,
    /// The components, if the game is a sum and one of them is hot.
    pub components: Vec<Component>,
    /// What is said of the game, whoever moves.
    #[serde(skip)]
    overview: Page,
    /// The verdict and the moves.
    #[serde(skip)]
    listing: Page,
}

/// The answer to [`AllMoves`].
#[derive(Clone, Debug, Serialize)]
pub struct MoveLists {
    /// The value of the game, or its outcome where games have no values.
    pub value: String,
    /// Left's moves.
    pub left: MoveList,
    /// Right's moves.
    pub right: MoveList,
}

impl Question for Moves {
    type Answer = MoveList;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<MoveList> {
        let ((convention, game), player) = (context.game(&self.expression)?, self.player.into());
        let (mut ranking, writing) = (convention.ranking(&game, player)?, context.writing);
        if ranking.cut_short
            && writing.ranks_every_move
            && let Some(steps) = every_move(&game, player)
            && let Some(moves) = convention.rank(steps, player)?
        {
            (ranking.moves, ranking.cut_short) = (moves, false);
        }
        let verdict = verdict(convention, player, &ranking);
        let Ranking { moves, cut_short, value, overview, components } = ranking;
        let steps = context.listed(moves.iter().map(|ranked| &ranked.step));
        let listed = &moves[..steps.len()];
        let mut listing = Page::default();
        listing.push(0, verdict.clone(), table(listed));
        let ranked = |(step, Ranked { verdict, value, dominated_by, .. }): (Move, &Ranked)| RankedMove {
            step,
            value: writing.value(value),
            wins: *verdict == Verdict::Win,
            result: *verdict,
            dominated: dominated_by.is_some(),
        };
        let component = |(term, part): (usize, Form)| Component {
            term,
            position: part.brief(writing.longest),
            temperature: writing.value(&part.value().temperature().into()),
            value: writing.value(&part.into()),
        };
        Ok(MoveList {
            value: writing.value(&value),
            player: self.player,
            moves: steps.into_iter().zip(listed).map(ranked).collect(),
            cut_short,
            complete: !cut_short && listed.len() == moves.len(),
            verdict: verdict.write(Markup::Plain(writing.format)),
            components: components.into_iter().map(component).collect(),
            overview,
            listing,
        })
    }
}

impl Question for AllMoves {
    type Answer = MoveLists;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<MoveLists> {
        let game = Subject::Value(context.evaluate(&self.expression)?);
        let mut list = |player| context.ask(&Moves { expression: game.clone(), player });
        let (mut left, mut right) = (list(Side::Left)?, list(Side::Right)?);
        let names = |list: &MoveList| Vec::from_iter(list.moves.iter().map(|it| it.step.name.clone()));
        if context.game(&game)?.1.is_impartial() && names(&left) == names(&right) {
            left.listing.0[0].text =
                say!["Both players have the same moves. ", left.listing.0[0].text.clone()];
            right.listing = Page::default();
        }
        Ok(MoveLists { value: left.value.clone(), left, right })
    }
}

/// Every move of `player`, unless there are too many to rank.
fn every_move(game: &Form, player: Player) -> Option<Vec<upstar::Move>> {
    let moves = || game.moves(player).inspect(|_| poll());
    // They are counted first, so that a list which is too long is never held.
    (game.is_short() && moves().nth(MOST_RANKED).is_none()).then(|| moves().collect())
}

/// Lists of the moves in one game, laid out for reading.
pub fn page(lists: &[&MoveList]) -> Page {
    let overview = lists.first().map(|list| list.overview.clone()).unwrap_or_default();
    lists.iter().map(|list| list.listing.clone()).fold(overview, Page::followed_by)
}

/// A heading and a row for each move of these lists, for a spreadsheet or a program.
///
/// Rows cannot say that others are missing, so a list that is not complete is an error.
pub fn rows<'a>(lists: &'a [&MoveList]) -> Result<impl Iterator<Item = Vec<String>> + Clone + 'a> {
    if let Some(list) = lists.iter().find(|list| !list.complete) {
        let message = format!(
            "{} has too many moves for a table, which holds up to {MOST_RANKED} for each player; \
             text and JSON list those that matter",
            Player::from(list.player)
        );
        return Err(Error::new(ErrorKind::Limit, message));
    }
    let heading = ["player", "move", "position", "value", "wins", "dominated"].map(String::from).into();
    let rows = lists.iter().flat_map(|list| {
        list.moves.iter().map(|RankedMove { step, value, wins, dominated, .. }| {
            let cells: [&dyn ToString; 6] =
                [&list.player, &step.name, &step.position, value, wins, dominated];
            cells.map(ToString::to_string).into()
        })
    });
    Ok(std::iter::once(heading).chain(rows))
}

/// How many moves there are, and how many get the best result.
fn verdict(
    convention: &dyn Convention,
    player: Player,
    Ranking { moves, cut_short, .. }: &Ranking,
) -> Phrase {
    let count = match moves.len() {
        _ if *cut_short => say![" has too many moves to list, so the list is cut short. "],
        0 => {
            let fate = if convention.winner(player) == player { "wins" } else { "loses" };
            return say![player, " has no move, and so ", fate, " going first."];
        }
        1 => say![" has 1 move. "],
        all => say![" has ", all, " moves. "],
    };
    let best = moves.first().map_or(Verdict::Loss, |best| best.verdict);
    let (good, verb) = (moves.iter().filter(|step| step.verdict == best).count(), best.to_string());
    let results = match good {
        _ if best == Verdict::Loss => {
            say!["No move wins", if convention.may_draw() { " or draws." } else { "." }]
        }
        _ if *cut_short => say!["Winning moves come first."],
        1 => say![if moves.len() == 1 { "It " } else { "One " }, verb, "s."],
        _ if good == moves.len() => say!["All ", verb, "."],
        _ => say![good, " of them ", verb, "."],
    };
    let may_dawdle = convention.may_draw() && best == Verdict::Win && good > 1;
    say![player, count, results, if may_dawdle { " The first is sure to make progress." } else { "" }]
}

fn table(moves: &[Ranked]) -> Table {
    const SHOWN: usize = 60;
    let Some(first) = moves.first() else { return Table::default() };
    let row = |(index, Ranked { step, verdict, length, value, dominated_by }): (usize, &Ranked)| {
        let dominated = dominated_by.map_or(say![], |better| say![", dominated by row ", better + 1]);
        let result = say![wording::result(*verdict, *length), dominated];
        vec![(index + 1).into(), code(step), value.into(), result, code(step.after().abridged(SHOWN))]
    };
    let title = if matches!(first.value, Value::Outcome(_)) { "outcome" } else { "value" };
    Table::new(
        ["", "move", title, "result", "position"].map(Phrase::from).into(),
        moves.iter().enumerate().map(row),
    )
}
