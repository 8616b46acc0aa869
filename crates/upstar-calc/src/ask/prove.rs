//! A certificate that another program can check.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use upstar::internal::syntax::{Expr, Kind, Operator};
use upstar::prove::Proof;

use super::{Context, Question};
use crate::formats::certificate::{position, save};
use crate::{Calculator, Error, Result};

/// What proves this claim? A false one is an error.
#[derive(Clone, Deserialize)]
pub struct Prove {
    /// Statements whose last is one relation between two short games.
    pub claim: String,
    /// The file for the certificate, if it is not to be part of the answer. JSON cannot name one.
    #[serde(skip)]
    pub output: Option<PathBuf>,
}

/// The answer to [`Prove`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Proved {
    /// The claim, as the certificate's first line has it.
    pub claim: String,
    /// How many steps the proof has.
    pub steps: usize,
    /// Its text, unless it went to a file.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub certificate: Option<String>,
}

impl Question for Prove {
    type Answer = Proved;

    fn answer(&self, context: &mut Context) -> Result<Proved> {
        let mut calculator = context.calculator.for_a_claim();
        let proof = prove(&mut calculator, &self.claim)?;
        context.calculator.add_notes(calculator.take_notes());
        if let Some(path) = self.output.as_ref().filter(|_| !cfg!(target_family = "wasm")) {
            save(&proof, context.calculator.files(), path)?;
        }
        Ok(Proved {
            claim: proof.claim,
            steps: proof.steps,
            certificate: self.output.is_none().then_some(proof.text),
        })
    }
}

/// A certificate for the relation that the last statement of `source` claims.
fn prove(calculator: &mut Calculator, source: &str) -> Result<Proof> {
    calculator.with_last(source, |calculator, expr| {
        let Kind::Chain(left, rest) = &expr.kind else { return Err(no_relation(expr)) };
        let [(Operator::Compare(relation), right)] = &rest[..] else { return Err(no_relation(expr)) };
        let mut side =
            |side: &Expr| calculator.eval(side)?.to_form().map_err(|error| error.or_at(&side.span));
        Ok(upstar::prove::prove(&[side(left)?, side(right)?], *relation, source.trim(), &position)?)
    })
}

fn no_relation(expr: &Expr) -> Error {
    Error::invalid(
        "a claim is one relation between two games, such as G == 0, or G |> 0 for a win by Left moving first",
    )
    .or_at(&expr.span)
}
