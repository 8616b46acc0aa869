//! Functions of misère play.

use upstar::Form;
use upstar::internal::{Kind, Parameter};
use upstar::misere::{MisereValue, Solver};

use super::{Builtin, G, Gives, builtin};
use crate::language::call::Call;
use crate::language::misere;
use crate::{Result, Value};

#[rustfmt::skip]
pub(super) const MISERE: &[Builtin] = &[
    builtin("MisereOutcome", &[G], "Who wins G as it is written, when whoever cannot move wins.",
        "MisereOutcome(Nim(1, 1, 1))", |c| ask(c, Solver::outcome).map(Value::from)).seeing_forms(),
    builtin("MisereOutcomeClass", &[G], "The same as MisereOutcome.",
        "MisereOutcomeClass(Domineering(2, 3))", |c| ask(c, Solver::outcome).map(Value::from)).seeing_forms(),
    builtin("MisereNimValue", &[G], "The n for which an impartial G + *n is a P-position in misère play.",
        "MisereNimValue(Kayles(5))", |c| Ok(ask(c, Solver::genus)?.misere_nim_value().clone().into())).giving(Gives::Whole).seeing_forms(),
    builtin("Genus", &[G], "The nim value of an impartial G, and the misère nim values of G, G + *2, G + *2 + *2 and so on, up to two that alternate for ever.",
        "Genus(Kayles(5))", |c| Ok(ask(c, Solver::genus)?.to_string().into())).seeing_forms(),
    builtin("MisereCanonicalForm", &[G], "The simplest form that acts as an impartial G in every impartial sum in misère play. It also reads the books' spelling from a string.",
        "MisereCanonicalForm(Kayles(5))", |c| ask(c, Solver::value).map(Value::Misere)).seeing_forms(),
    builtin("IsTame", &[G], "Whether, all through the misère canonical form of G, the nim value and the misère nim value are equal, or are 0 and 1.",
        "IsTame(Kayles(6))", |c| ask(c, Solver::is_tame).map(Value::from)).seeing_forms(),
    builtin("IsWild", &[G], "Whether an impartial G is not tame.",
        "IsWild(Kayles(5))", |c| Ok((!ask(c, Solver::is_tame)?).into())).seeing_forms(),
    builtin("Mate", &[G], "The misère canonical form of G, with every ended position made *1.",
        "Mate(*[[4],2,1])", |c| Ok(Value::Misere(ask(c, Solver::value)?.mate()))).seeing_forms(),
    builtin("MisereCount", &[Parameter::new("n", Kind::Size)], "How many misère values are born by day n.",
        "MisereCount(5)", |c| Ok(MisereValue::count(c[0].size()?).into())).giving(Gives::Whole),
];

fn ask<T>(call: &Call, question: fn(&mut Solver, &Form) -> upstar::Result<T>) -> Result<T> {
    let form = match &call[0].value {
        Value::Text(text) if misere::is_spelling(text) => {
            text.parse::<MisereValue>().map_err(|error| call[0].misread(error))?.into()
        }
        _ => call[0].get(misere::form)?,
    };
    call[0].get(|_| Ok(question(&mut Solver::new(), &form)?))
}
