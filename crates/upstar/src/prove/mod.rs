//! Certificates for relations between short games.
//!
//! [`prove`] writes a certificate as text, and [`check`] reads one. The checker finds no value and searches nothing: it
//! trusts only the moves of each ruleset and the way that its positions split. A certificate names positions by their
//! expressions, so both functions take a [`Catalogue`] that reads those.
//!
//! ```
//! use upstar::prove::{Relation, check, prove};
//! use upstar::rules::Domineering;
//! use upstar::{Error, Form, Game};
//!
//! let catalogue = |call: &str| {
//!     let rows = call.strip_prefix("Domineering(\"").and_then(|rest| rest.strip_suffix("\")"));
//!     let rows = rows.ok_or_else(|| Error::new("expected a Domineering board"))?;
//!     Ok(Form::position(rows.parse::<Domineering>()?))
//! };
//! let sides = [Form::position(Domineering::new(2, 3)?), "{2|-1/2}".parse::<Game>()?.into()];
//!
//! let proof = prove(&sides, Relation::Equal, "", &catalogue)?;
//! assert_eq!(proof.claim, r#"Domineering("...|...") == {2|-1/2}"#);
//! assert_eq!(check(proof.text, &catalogue)?.steps, proof.steps);
//! assert!(prove(&sides, Relation::Less, "", &catalogue).is_err());
//! # Ok::<(), Error>(())
//! ```

mod claim;
mod guide;
mod search;
mod write;

use search::Prover;

pub use crate::relation::Relation;
pub use crate::verify::{Catalogue, Checker};
use crate::verify::{Games, Reader};
use crate::{Error, Form, Outcome, Player, Result};

/// A certificate that has been checked.
pub struct Proof {
    /// The claim, as its first line has it.
    pub claim: String,
    /// How many steps it has.
    pub steps: usize,
    /// All its lines.
    pub text: String,
}

/// Proves a relation between two forms. It is refused if it is false, or if a side is anything but values, braces and
/// sums of positions of the built-in rulesets.
///
/// `typed` is the claim as the user wrote it, and may be empty. The certificate keeps it if every checker can read it.
pub fn prove(sides: &[Form; 2], relation: Relation, typed: &str, catalogue: &Catalogue) -> Result<Proof> {
    let mut games = Games::default();
    let mut text = format!("{} {relation} {}", claim::written(&sides[0])?, claim::written(&sides[1])?);
    let difference = sides[0].clone() - sides[1].clone();
    let mut answers = Vec::new();
    let holds = relation.holds(|player| {
        answers.push((player, difference.wins_first(player)));
        answers[answers.len() - 1].1
    });
    if !holds {
        return Err(falsehood(sides, difference.outcome()));
    }
    // One win is enough to tell two games apart.
    answers.retain(|answer| answer.1 || relation != Relation::NotEqual);

    let claim = Reader { rest: &text, games: &mut games, names: &[], catalogue }.claim()?;
    let catalogue_of_typed = |call: &str| catalogue(call).and_then(|form| claim::as_printed(call, form));
    let mut reader = Reader { rest: typed, games: &mut games, names: &[], catalogue: &catalogue_of_typed };
    if reader.claim().is_ok_and(|typed| typed == claim) {
        text = typed.to_owned();
    }

    let mut prover = Prover::new(games);
    let ends: Vec<_> =
        answers.into_iter().map(|(player, wins)| prover.prove(claim.fact(player, wins))).collect();
    let (games, steps) = prover.into_steps();
    check(write::certificate(&text, games, &steps, &ends), catalogue).map_err(|error| {
        Error::new(format!("the proof that was found does not check, which is a bug: {error}"))
    })
}

fn falsehood([left, right]: &[Form; 2], outcome: Outcome) -> Error {
    let truth = match Player::BOTH.map(|player| outcome.wins_first(player)) {
        [false, false] => Relation::Equal,
        [false, true] => Relation::Less,
        [true, false] => Relation::Greater,
        [true, true] => Relation::Confused,
    };
    Error::new(format!("the claim is false; in fact {} {truth} {}", left.brief(200), right.brief(200)))
}

/// Checks a whole certificate. An error names the first step that is at fault. For one that is too long to hold in
/// memory, give its lines to a [`Checker`].
pub fn check(text: String, catalogue: &Catalogue) -> Result<Proof> {
    let mut lines = text.lines();
    let mut checker = Checker::new(lines.next().unwrap_or_default(), catalogue)?;
    lines.try_for_each(|line| checker.read(line))?;
    checker.finish()?;
    Ok(Proof { claim: checker.claim().into(), steps: checker.steps(), text })
}
