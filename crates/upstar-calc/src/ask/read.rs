//! An expression as the things on the table, without their values.

use serde::{Deserialize, Serialize};
use upstar::Form;
use upstar::internal::{self, Brush, FormExt, Kind, Ruleset};

use super::diagram::{Cell, Diagram};
use super::{Context, Question, Subject};
use crate::play::playable;
use crate::{Result, Value};

/// The last of this many terms holds the rest of the sum.
pub(super) const MOST_TERMS: usize = 48;

/// What are the terms of a sum, and how is each drawn?
#[derive(Clone, Deserialize)]
pub struct Read {
    /// The sum.
    pub expression: Subject,
}

/// The answer to [`Read`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Terms {
    /// What is not a game has none, and nor has a game that is too long to write.
    pub terms: Vec<Term>,
}

/// One term of a sum. Only one with a built-in ruleset has the optional fields.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Term {
    expression: String,
    /// The name of its built-in ruleset.
    ruleset: Option<&'static str>,
    diagram: Option<Diagram>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    look: Option<Look>,
    /// Its expression before its picture and after it, if the picture can be edited.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    frame: Option<Option<[String; 2]>>,
    /// Its patterns, if it is a game of the user's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    rules: Option<String>,
    /// Whether both players have been given the moves of both, which its picture does not show.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    impartial: Option<bool>,
}

/// What a ruleset says of how its positions are drawn and edited.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Look {
    title: String,
    #[serde(with = "Style")]
    #[cfg_attr(test, ts(as = "Style"))]
    style: internal::Style,
    brushes: Vec<Cell>,
    grows_up: bool,
    piles: Piles,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(remote = "internal::Style", rename_all = "lowercase")]
enum Style {
    Stones,
    Lettered,
    Arrows,
    Tiles,
    Dominoes,
    Herds,
    Patterns,
}

/// How a ruleset takes its heaps or stacks: as any number of arguments, as a list, or one to a parameter.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Piles {
    Many,
    Listed,
    Fixed,
}

impl Question for Read {
    type Answer = Terms;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<Terms> {
        let value = context.evaluate(&self.expression)?;
        // A game is shown even if the convention will refuse to play it.
        let game =
            if let Value::Game(game) = value { Ok(game) } else { context.play.game(&value).map(|it| it.1) };
        let mut terms = game.and_then(|game| playable(&game)).map_or(Vec::new(), |game| game.terms());
        let rest = (terms.len() > MOST_TERMS).then(|| terms.split_off(MOST_TERMS - 1).into_iter().sum());
        let terms = terms.iter().chain(&rest).map(|term| Term::of(term, context.writing.longest));
        Ok(Terms { terms: terms.collect::<Option<_>>().unwrap_or_default() })
    }
}

impl Term {
    fn of(form: &Form, longest: usize) -> Option<Term> {
        let expression = Some(form.brief(longest)).filter(|text| text.len() <= longest)?;
        let (ruleset, diagram) = (form.ruleset(), form.diagram().and_then(|it| Diagram::of(it, longest)));
        let look = ruleset.zip(form.look()).map(|(ruleset, look)| Look::of(ruleset, look));
        // An infinite pile cannot be written back from its picture.
        let is_editable = !matches!(diagram, Some(Diagram::Infinite { .. }));
        let has_patterns = look.as_ref().is_some_and(|look| look.style == internal::Style::Patterns);
        Some(Term {
            expression,
            ruleset: ruleset.map(|it| it.name),
            diagram,
            frame: look.is_some().then(|| form.frame().filter(|_| is_editable)),
            rules: has_patterns.then(|| form.parameters()[0].concat().trim_matches('"').replace("; ", "\n")),
            impartial: look.is_some().then(|| form.is_made_impartial()),
            look,
        })
    }
}

impl Look {
    fn of(ruleset: &Ruleset, look: internal::Look) -> Look {
        let brush = |Brush { text, colour }| Cell { text: text.to_string(), colour: colour.map(Into::into) };
        let piles = match ruleset.signatures[0].last() {
            Some(last) if last.repeats => Piles::Many,
            Some(last) if last.kind == Kind::Heaps => Piles::Listed,
            _ => Piles::Fixed,
        };
        let brushes = look.brushes().into_iter().map(brush).collect();
        Look { title: ruleset.title(), style: look.style, brushes, grows_up: look.grows_up, piles }
    }
}
