//! A problem before it is put into words, and the lines of its solution.

use upstar::explain::Step;
use upstar::internal::explain::{Claim, Entry, Likeness, Solution, Tools};
use upstar::internal::{Diagram, FormExt, Fuel};
use upstar::number::Dyadic;
use upstar::{Form, Game, Player};

use crate::formats::set::SavedProblem;
use crate::teach::ProblemKind;
use crate::teach::applied::Application;
use crate::teach::coach::is_plain;
use crate::teach::expression::first_movers;
use crate::teach::kind::{every_move, is_best};
use crate::teach::mark::{self, Built};
use crate::{Calculator, Error, Result, Value};

/// The longest solution of each level, in lines of writing.
pub(super) const LONGEST: [usize; 5] = [3, 6, 10, 16, 30];

/// What is asked, and of which games.
#[derive(Clone)]
pub(super) struct Task {
    pub kind: ProblemKind,
    /// Who is to move, if that matters.
    pub player: Player,
    /// One short game, or two to compare.
    pub games: Vec<Form>,
}

/// The working for a task.
pub(super) struct Worked {
    /// Its lines, each with its depth.
    pub entries: Vec<(usize, Entry)>,
    pub level: usize,
}

/// Whether two values are compared with no need to play their difference.
pub(super) fn compare_at_sight(g: Game, h: Game) -> bool {
    g == h || (is_plain(g) && is_plain(h))
}

/// Whether a game is one of Nim, whose winning moves follow from its nim-sum.
pub(super) fn is_nim(game: &Form) -> bool {
    game.ruleset().is_some_and(|ruleset| ruleset.name == "Nim")
}

impl Task {
    /// The task that an expression sets. `Compare` and `OutcomeClass` have kinds of their own.
    pub fn read(
        calculator: &mut Calculator,
        source: &str,
        kind: Option<ProblemKind>,
        player: Option<Player>,
    ) -> Result<Task> {
        calculator.with_last(source, |calculator, expr| {
            let (kind, games) = match Application::of(calculator, expr)? {
                Some(Application { name: "Compare", arguments }) => (ProblemKind::Compare, arguments),
                Some(Application { name: "OutcomeClass", arguments }) => (ProblemKind::Winner, arguments),
                Some(Application { name: "CanonicalForm", arguments }) => {
                    (kind.unwrap_or_default(), arguments)
                }
                Some(Application { name, .. }) => {
                    let advice = "a problem is a game, Compare(G, H) or OutcomeClass(G)";
                    return Err(Error::invalid(format!("{advice}, and cannot be a call of {name}")));
                }
                None => (kind.unwrap_or_default(), vec![calculator.eval(expr)?]),
            };
            let games = games.iter().map(Value::as_written).collect::<Result<Vec<_>>>()?;
            if games.len() != 1 + usize::from(kind == ProblemKind::Compare) {
                return Err(Error::invalid("a comparison needs two games, as in Compare(G, H)"));
            }
            games.iter().try_for_each(|game| game.check_short("a problem"))?;
            let mover = || {
                Player::BOTH
                    .into_iter()
                    .find(|&it| games[0].wins_first(it))
                    .filter(|_| kind == ProblemKind::Move)
            };
            let task = Task { kind, player: player.or_else(mover).unwrap_or(Player::Left), games };
            mark::check(kind, &task.games[0], task.player)?;
            if kind == ProblemKind::Move && !task.games[0].wins_first(task.player) {
                return Err(Error::invalid(format!("{} has no winning move in this game", task.player)));
            }
            Ok(task)
        })
    }

    pub fn saved(&self, topic: &str, level: usize) -> SavedProblem {
        let expression = match &self.games[..] {
            [g, h] => format!("Compare({g}, {h})"),
            games => games[0].to_string(),
        };
        let player = self.kind.has_player().then(|| self.player.into());
        SavedProblem { topic: topic.to_owned(), kind: self.kind, level, expression, player }
    }

    /// Whether it makes a good problem: its answer is neither forced nor plain to see.
    pub fn is_worth_setting(&self) -> bool {
        let (game, value) = (&self.games[0], self.games[0].value());
        let moves =
            |player| every_move(game, player).ok().filter(|moves| moves.len() <= 40).unwrap_or_default();
        let has_depth = || {
            let options = Player::BOTH.into_iter().flat_map(|player| game.moves(player));
            game.holds_position()
                || options.take(40).any(|it| it.after().to_string() != it.after().value().to_string())
        };
        match self.kind {
            ProblemKind::Value | ProblemKind::Winner => true,
            ProblemKind::Compare => {
                let gap = &value.mean() - &self.games[1].value().mean();
                gap.clone().max(-gap) <= Dyadic::ONE
            }
            ProblemKind::Move | ProblemKind::Winning => {
                let moves = moves(self.player);
                let winning = moves.iter().filter(|it| it.wins).count();
                winning > 0 && winning < moves.len() && (self.kind == ProblemKind::Move || winning <= 4)
            }
            ProblemKind::Best => {
                let moves = moves(self.player);
                value.is_number()
                    && moves.iter().all(|it| it.value.is_number())
                    && moves.iter().any(|it| !is_best(it, &moves))
            }
            ProblemKind::Options => {
                let [left, right] = Player::BOTH.map(moves);
                let follows_a_rule = game.is_impartial()
                    || (value.is_number() && left.iter().chain(&right).all(|it| it.value.is_number()));
                follows_a_rule && (2..=12).contains(&(left.len() + right.len())) && has_depth()
            }
            ProblemKind::Build => {
                value != Game::ZERO
                    && (game.is_impartial() || value.to_number().is_some_and(|it| !it.is_integer()))
                    && mark::built(game).is_ok()
            }
        }
    }

    /// Its working, unless that is longer than `longest` or needs more than this `fuel`.
    pub fn work(&self, likeness: &mut Likeness, longest: usize, mut fuel: Fuel) -> Option<Worked> {
        let game = &self.games[0];
        let steps = match (self.kind, &self.games[..]) {
            (ProblemKind::Compare, [g, h]) => {
                let mut named = Vec::new();
                for (name, game) in [("G", g), ("H", h)] {
                    // Heaps are taken as known where they are options, but here their nim-sum is the work.
                    if is_nim(game) {
                        named.extend(Claim::Value(game.clone()).steps(Tools::Course, &mut fuel).ok()??);
                    }
                    named.push(Step::Worth { name, game: game.clone() });
                }
                let difference = (!compare_at_sight(g.value(), h.value()))
                    .then(|| Form::from(g.value()) - h.value().into());
                named
                    .into_iter()
                    .chain(difference.into_iter().flat_map(|it| first_movers(&it, longest).0))
                    .collect()
            }
            (kind, _) if kind == ProblemKind::Options || (kind.has_player() && !is_nim(game)) => {
                let mut steps = Claim::Options(game.clone()).steps(Tools::Course, &mut fuel).ok()??;
                let is_theirs = |step: &Step| matches!(step, Step::Options { player, .. } if player.is_none_or(|it| it == self.player));
                steps.retain(|step| kind == ProblemKind::Options || is_theirs(step));
                steps
            }
            _ => Vec::new(),
        };
        let mut solution = Solution::new(likeness, Tools::Course, longest, fuel);
        let is_given = self.kind == ProblemKind::Build && is_bare(game);
        if steps.is_empty() && !is_given {
            solution.work_out(game)?;
        }
        steps.into_iter().try_for_each(|step| solution.add(step))?;
        let length = match (self.kind, mark::built(game)) {
            (ProblemKind::Build, Ok(Built::Stack(checkers))) if is_given => checkers.len().pow(2) / 3,
            (ProblemKind::Build, _) => solution.length + 1,
            _ => solution.length,
        };
        let level = (1 + LONGEST.partition_point(|&most| most < length)).min(self.highest_level());
        Some(Worked { entries: solution.entries, level })
    }

    /// A picture of few edges is an easy problem, however long its working is.
    fn highest_level(&self) -> usize {
        let edges = |term: &Form| match term.diagram() {
            Some(Diagram::Graph { edges, grounded: true, .. }) => Some(edges.len()),
            _ => None,
        };
        let edges: Option<usize> = self.games.iter().flat_map(Form::terms).map(|term| edges(&term)).sum();
        edges.map_or(LONGEST.len(), |edges| (1 + edges / 2).min(LONGEST.len()))
    }
}

/// Whether a game is written as its value.
pub(super) fn is_bare(game: &Form) -> bool {
    !game.holds_position() && game.to_string() == game.value().to_string()
}
