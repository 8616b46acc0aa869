//! Each step of the engine's, in a teacher's words. Nothing here works anything out but plain arithmetic.

pub(crate) mod claims;
mod functions;
mod hackenbush;
pub(crate) mod loopy;
pub(crate) mod misere;
pub(crate) mod moves;
pub(crate) mod numbers;
mod strategy;
mod theory;
mod transfinite;

pub(crate) use strategy::winning_moves;
use upstar::explain::{Choice, Step, Strategy};
use upstar::internal::syntax::Relation;
use upstar::loopy::Verdict;
use upstar::{ByPlayer, Form, Game, Outcome, Player};

use crate::Value;
use crate::document::page::Table;
use crate::document::phrase::{Phrase, joined, math, position, say, series, symbol};

/// A step in words.
pub(crate) struct Said {
    pub rule: &'static str,
    pub text: Phrase,
    pub table: Table,
}

impl Said {
    pub(crate) fn new(rule: &'static str, text: Phrase) -> Said {
        Said { rule, text, table: Table::default() }
    }

    pub(crate) fn with<const N: usize>(
        self,
        heading: [&str; N],
        rows: impl IntoIterator<Item = [Phrase; N]>,
    ) -> Said {
        Said { table: Table::new(heading.map(Phrase::from).into(), rows.into_iter().map(Vec::from)), ..self }
    }
}

pub(crate) fn word(step: &Step) -> Said {
    match step {
        Step::Options { player, choices, complete, .. } => options(*player, choices, *complete),
        Step::Xor { heaps, sum, .. } => numbers::xor(heaps, sum),
        Step::Mex { options, mex, .. } => numbers::mex(options, mex),
        Step::Simplicity { best, value, .. } => numbers::simplicity(best, value),
        Step::NotANumber { best, .. } => numbers::not_a_number(best),
        Step::SignRule { stack, terms, value, .. } => numbers::sign_rule(stack, terms, value),
        Step::Total { terms, total, .. } => {
            Said::new("sum", say!["Add them up: ", addition(terms, total), "."])
        }
        Step::Transfinite(reason) => transfinite::word(reason),
        Step::Domination { player, options, by, .. } => domination(*player, options, *by),
        Step::Reversal { player, option, through, replacements, proof, .. } => {
            reversal(*player, *option, *through, replacements, proof.as_ref())
        }
        Step::Canonical { options, value, .. } => canonical(options, *value),
        Step::Known { value, .. } => {
            Said::new("known", say!["The working is too long to show. It ends in ", value, "."])
        }
        Step::Omitted { count, .. } => Said::new(
            "known",
            match count {
                1 => say!["The first step, which is farthest from the ground, is left out."],
                _ => say!["The first ", *count, " steps, which are farthest from the ground, are left out."],
            },
        ),
        Step::Sum { parts, total, .. } => {
            let values: Vec<Game> = parts.iter().map(Form::value).collect();
            let text =
                say!["The parts are independent, so their values add: ", addition(&values, total), "."];
            let said = Said::new("sum", text);
            if parts.iter().all(|part| Phrase::from(part).reads_as(&part.value().into())) {
                return said;
            }
            said.with(["value", "part"], parts.iter().map(|part| [part.value().into(), position(part)]))
        }
        Step::Copies { count, of, total } => Said::new(
            "sum",
            say![position(of), " is worth ", of.value(), ", so ", count, " copies come to ", total, "."],
        ),
        Step::Negative { of, .. } => {
            let text = say![
                position(of),
                " is worth ",
                of.value(),
                ". With Left and Right exchanged it is worth ",
                -of.value(),
                "."
            ];
            Said::new("negative", text)
        }
        Step::Branch { root, edges, loads, theorem, value, .. } => {
            hackenbush::branch(root, edges, loads, *theorem, *value)
        }
        Step::Split { vertex, branches, total, .. } => hackenbush::split(vertex.as_deref(), branches, *total),
        Step::Scaffold { player, options, scaffold } => theory::scaffold(*player, options, scaffold),
        Step::Mast { game, thermograph } => theory::mast(*game, thermograph),
        Step::Weights { options, shifted, candidate } => theory::weights(options, shifted, *candidate),
        Step::FarStar { star, order, shifted, weight } => theory::far_star(*star, *order, shifted, *weight),
        Step::Atomic { game, weight } => theory::atomic(*game, *weight),
        Step::Wins { player, moves } => winning_moves(Some(*player), moves),
        Step::Starts { game, player, stroke } => strategy::start(game, *player, stroke),
        Step::Loses(strategy) => strategy::loss(strategy),
        Step::Copying { loser, rest, .. } => strategy::copying(*loser, rest.as_ref()),
        Step::Worth { name, game } => named(name, game, Some(&game.clone().into())),
        Step::Shortcut { .. } => Said::new(
            "shortcut",
            say!["These rules are shortcuts: working from the options alone gives the same value."],
        ),
        Step::Applied(applied) => functions::word(applied),
        _ => unreachable!("every step has its own words"),
    }
}

/// `a + b - c = total`.
pub(crate) fn addition<T>(terms: &[T], total: impl Into<Phrase>) -> Phrase
where
    for<'a> &'a T: Into<Phrase>,
{
    let (sum, total) = (sum(terms), total.into());
    if terms.is_empty() || sum.reads_as(&total) { total } else { say![sum, math(" = "), total] }
}

fn sum<T>(terms: &[T]) -> Phrase
where
    for<'a> &'a T: Into<Phrase>,
{
    let term = |(index, term): (usize, &T)| if index == 0 { term.into() } else { Phrase::added(term.into()) };
    series(terms.iter().enumerate().map(term), math(" "), 24)
}

pub(crate) fn braces(options: &ByPlayer<Vec<Game>>) -> Phrase {
    let side = |player: Player| series(&options[player], math(","), 32);
    say![
        symbol("{", "{", "\\{"),
        side(Player::Left),
        symbol("|", "|", "\\mid"),
        side(Player::Right),
        symbol("}", "}", "\\}")
    ]
}

/// The sign for "is at least as good as, for `player`".
fn no_worse(player: Player) -> Phrase {
    relation(if player == Player::Left { Relation::AtLeast } else { Relation::AtMost })
}

fn relation(relation: Relation) -> Phrase {
    let (unicode, latex) = match relation {
        Relation::Equal => return math(" = "),
        Relation::Less => return math(" < "),
        Relation::Greater => return math(" > "),
        Relation::NotEqual => ("≠", "\\ne"),
        Relation::AtMost => ("≤", "\\le"),
        Relation::AtLeast => ("≥", "\\ge"),
        Relation::Confused => ("‖", "\\parallel"),
        Relation::LessOrConfused => ("⧏", "\\mathrel{\\triangleleft|}"),
        Relation::GreaterOrConfused => ("⧐", "\\mathrel{|\\triangleright}"),
    };
    symbol(&format!(" {relation} "), &format!(" {unicode} "), latex)
}

/// How a game with this outcome stands to 0.
pub(crate) fn sign(outcome: Outcome) -> Phrase {
    relation(match outcome {
        Outcome::Left => Relation::Greater,
        Outcome::Right => Relation::Less,
        Outcome::Next => Relation::Confused,
        Outcome::Previous => Relation::Equal,
    })
}

fn options(player: Option<Player>, choices: &[Choice], complete: bool) -> Said {
    let who = player.map_or("Either player".into(), Phrase::from);
    if choices.is_empty() {
        return Said::new(
            "options",
            say![player.map_or("Neither player has a".into(), |player| say![player, " has no"]), " move."],
        );
    }
    if complete && choices.iter().all(|choice| *choice.step.after() == choice.value.into()) {
        return Said::new(
            "options",
            say![who, " can move to ", joined(choices.iter().map(|choice| choice.value), "or"), "."],
        );
    }
    let row = |choice: &Choice| {
        let others = if choice.count > 1 { say![" (and ", choice.count - 1, " more)"] } else { say![] };
        [choice.value.into(), say![&choice.step, others]]
    };
    let lead = if complete {
        " can move to these values:"
    } else {
        " has too many moves to list. These are the ones that matter:"
    };
    let mut said = Said::new("options", say![who, lead]).with(["value", "move"], choices.iter().map(row));
    said.table.illustrations = choices.iter().map(|choice| position(choice.step.after())).collect();
    said
}

fn domination(player: Player, options: &[Game], by: Game) -> Said {
    let (noun, verb, them) =
        if options.len() == 1 { ("'s option ", " is", "it") } else { ("'s options ", " are", "them") };
    let better = if player == Player::Left { "greater" } else { "less" };
    let (last, others) = options.split_last().expect("something is dominated");
    let others = say![series(others, ", ".into(), usize::MAX), if others.is_empty() { "" } else { " and " }];
    let dominated = say![player, noun, others, last, verb, " dominated by ", by];
    Said::new("domination", say![dominated, ", which is ", better, ". Delete ", them, "."])
}

fn reversal(
    player: Player,
    option: Game,
    through: Game,
    replacements: &[Game],
    proof: Option<&Strategy>,
) -> Said {
    let inequality = say![math("G"), no_worse(player), through];
    let why = say![
        player.opponent(),
        " can answer with ",
        through,
        ", and ",
        inequality,
        " for the whole game ",
        math("G")
    ];
    let then = match replacements {
        [] => say![player, " has no move from ", through, ", so the option is deleted."],
        [only] => say!["Replace it by ", player, "'s only option from ", through, ", which is ", only, "."],
        _ => {
            let options = joined(replacements, "and");
            say!["Replace it by ", player, "'s options from ", through, ", which are ", options, "."]
        }
    };
    let text = say![player, "'s option ", option, " reverses through ", through, ": ", why, ". ", then];
    let Some(proof) = proof else { return Said::new("reversal", text) };
    let play =
        say![" To see the inequality, play the difference ", position(&proof.game), ". Moving first, "];
    strategy::answers("reversal", say![text, play, proof.loser, " loses", strategy::because(proof)], proof)
}

fn canonical(options: &ByPlayer<Vec<Game>>, value: Game) -> Said {
    let (form, name) = (braces(options), Phrase::from(value));
    let named = if form.reads_as(&name) { form } else { say![form, math(" = "), name] };
    let all_numbers = options.left.iter().chain(&options.right).all(|option| option.is_number());
    let note = if all_numbers {
        ""
    } else {
        " No number fits between its options, so the simplicity rule does not apply."
    };
    Said::new(
        "canonical",
        say!["No dominated or reversible option remains, so the canonical form is ", named, ".", note],
    )
}

pub(crate) fn outcome(value: Phrase, outcome: Outcome) -> Said {
    let sign = match outcome {
        Outcome::Left => ", which is positive. ",
        Outcome::Right => ", which is negative. ",
        Outcome::Next => ", which is confused with 0. ",
        Outcome::Previous => ". ",
    };
    Said::new("outcome", say!["The value is ", value, sign, outcome.in_words(), "."])
}

/// Gives a game a `name`, and says what it is worth if that is known.
pub(crate) fn named(name: &str, game: &Form, value: Option<&Value>) -> Said {
    let worth = match value.map(Phrase::from) {
        Some(value) if value.reads_as(&game.into()) => say![],
        Some(value) => say![", which is worth ", value],
        None => say![". Its value is slow to find, and is not needed"],
    };
    Said::new("value", say!["Let ", math(name), " be ", position(game), worth, "."])
}

pub(crate) fn difference(difference: &Form) -> Said {
    let play = say!["To compare them, play the difference ", math("G - H")];
    Said::new("difference", say![play, ", which is ", position(difference), "."])
}

/// What the `outcome` of G - H says about G and H, and about the relation that was `asked`.
pub(crate) fn comparison(outcome: Outcome, asked: Option<(Relation, bool)>) -> Said {
    let between = |sign: Phrase| say![math("G"), sign, math("H")];
    let confused = if outcome == Outcome::Next { ": they are confused" } else { "" };
    let verdict = asked.map_or(say![], |(asked, holds)| {
        say![" The statement ", between(relation(asked)), " is ", holds.to_string(), "."]
    });
    Said::new("comparison", say![outcome.in_words(), ", so ", between(sign(outcome)), confused, ".", verdict])
}

/// What a move does for its mover: `wins in 3`, `draws` or `loses`.
pub(crate) fn result(verdict: Verdict, length: Option<usize>) -> Phrase {
    say![["loses", "draws", "wins"][verdict as usize], length.map_or(say![], |length| say![" in ", length])]
}
