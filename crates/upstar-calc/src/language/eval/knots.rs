//! Braces that lead back to themselves, by `pass` or by a label.

use upstar::internal::syntax::{Expr, Kind, may_be_sets};
use upstar::internal::{BraceOption, LoopyBraces, descend};
use upstar::{ByPlayer, Form};

use super::scope::Scope;
use crate::language::set::is_nonzero_number;
use crate::{Error, Result, Value};

/// The labels in sight with their positions, the innermost last.
type Labels<'e> = Vec<(&'e str, usize)>;

impl Scope<'_> {
    fn is_pass(&self, expr: &Expr) -> bool {
        matches!(&expr.kind, Kind::Name(name) if name.eq_ignore_ascii_case("pass") && self.variable(name).is_none())
    }

    pub fn has_pass(&self, lists: &[&[Expr]]) -> bool {
        lists.iter().copied().flatten().any(|option| self.is_pass(option))
    }

    #[inline(never)]
    pub fn knot(&self, braces: &Kind) -> Result<Value> {
        let mut knot = LoopyBraces::default();
        match self.tie(braces, &mut knot, &mut Labels::new())? {
            BraceOption::Inner(position) => Value::written(knot.at(position)),
            BraceOption::Out(form) => Value::written(form),
        }
    }

    /// Adds a pair of braces to the knot, unless nothing in them leads back.
    fn tie<'e>(
        &self,
        braces: &'e Kind,
        knot: &mut LoopyBraces,
        labels: &mut Labels<'e>,
    ) -> Result<BraceOption> {
        let position = knot.positions.len();
        let has_pass_inside =
            |option: &Expr| matches!(&option.kind, Kind::Set(items) if self.has_pass(&[items]));
        let (left, right) = match braces {
            Kind::Labelled(label, braces) => {
                // A name with no value hides a variable from whatever is not a whole option.
                let inside =
                    Scope { names: std::slice::from_ref(label), values: &[], outer: Some(self), ..*self };
                labels.push((label, position));
                return inside.tie(&braces.kind, knot, labels).inspect(|_| _ = labels.pop());
            }
            Kind::Options(sides)
                if may_be_sets(sides) && !sides.left.iter().chain(&sides.right).any(has_pass_inside) =>
            {
                return Err(Error::invalid(
                    "among labelled braces, write options with no braces around them, and games with bars",
                ));
            }
            Kind::Options(ByPlayer { left, right }) => (left, Some(right)),
            Kind::Set(options) => (options, None),
            _ => unreachable!("only braces have labels and passes"),
        };
        knot.positions.push(ByPlayer::default());
        let mut strands = |options: &'e [Expr]| -> Result<Vec<BraceOption>> {
            let mut strands = Vec::new();
            for option in options {
                match &option.kind {
                    Kind::Name(name) if let Some(label) = labels.iter().rfind(|label| label.0 == name) => {
                        strands.push(BraceOption::Inner(label.1));
                    }
                    _ if self.is_pass(option) => strands.push(BraceOption::Inner(position)),
                    Kind::Labelled(..) | Kind::Options(_) | Kind::Set(_) if !labels.is_empty() => {
                        strands.push(descend(|| self.tie(&option.kind, knot, labels))?);
                    }
                    _ => strands.extend(
                        self.options(std::slice::from_ref(option))?.into_iter().map(BraceOption::Out),
                    ),
                }
            }
            Ok(strands)
        };
        let left = strands(left)?;
        let right = right.map(|right| strands(right)).transpose()?.unwrap_or_else(|| left.clone());
        let forms = |strands: &[BraceOption]| -> Option<Vec<Form>> {
            strands
                .iter()
                .map(|it| if let BraceOption::Out(form) = it { Some(form.clone()) } else { None })
                .collect()
        };
        if let Some((left, right)) = forms(&left).zip(forms(&right)) {
            if matches!(braces, Kind::Set(_)) && left.iter().any(is_nonzero_number) {
                return Err(Error::invalid(
                    "a set cannot stand among labelled braces; write its items as options",
                ));
            }
            knot.positions.truncate(position);
            return Ok(BraceOption::Out(Form::new(left, right)));
        }
        knot.positions[position] = ByPlayer { left, right };
        Ok(BraceOption::Inner(position))
    }
}
