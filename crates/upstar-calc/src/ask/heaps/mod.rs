//! The values of a heap game, and their period.

mod game;
mod genera;
mod impartial;
mod observed;
mod partizan;

pub(crate) use game::HeapGame;
pub use game::{HeapFunction, HeapRule};
pub use genera::Genera;
pub use impartial::NimValues;
pub use observed::ObservedValues;
pub use partizan::PartizanValues;
use serde::{Deserialize, Serialize, Serializer};
use upstar::heaps::Period;
use upstar::internal::poll;

use super::{Context, Question};
use crate::document::picture::Picture;
use crate::{Error, Result};

/// What is each heap of a heap game worth, and do the values have a period?
#[derive(Clone, Deserialize)]
pub struct Heaps {
    /// The game.
    pub rule: HeapRule,
    /// The last heap. With none, it goes on until a period is proved, or as far as is quick.
    pub to: Option<usize>,
    /// Whether the answer lists the values in JSON too.
    #[serde(default)]
    pub values: bool,
}

/// The answer to [`Heaps`].
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HeapList {
    #[serde(flatten)]
    summary: Findings,
    /// The values from heap 0. They may be too many to hold, so they are written as they come.
    #[serde(skip_serializing_if = "Listing::is_left_out")]
    #[cfg_attr(test, ts(type = "number[] | string[] | undefined"))]
    values: Listing,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HeapFindings"))]
#[serde(untagged)]
enum Findings {
    Values(Box<Summary>),
    Genera(Genera),
}

struct Listing {
    values: HeapValues,
    is_wanted: bool,
}

/// What is known of each heap.
pub enum HeapValues {
    /// The nim values of a take-and-break game.
    Impartial(Box<NimValues>),
    /// The values of a partizan subtraction game.
    Partizan(PartizanValues),
    /// The values of a game that a program gives.
    Observed(ObservedValues),
    /// The genera of an impartial game in misère play.
    Genera(Genera),
}

/// What is said of all the heaps. A field that is twice optional is left out where it does not apply, and null where
/// nothing was found.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Summary {
    rule: String,
    /// How many heaps were evaluated, heap 0 included.
    heaps: usize,
    /// The largest nim value.
    #[cfg_attr(test, ts(type = "number | null"))]
    largest: Option<u64>,
    /// The least period of the values, if it is proved.
    period: Option<usize>,
    /// The first heap from which that holds.
    preperiod: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    outcome_period: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    outcome_preperiod: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    saltus: Option<Saltus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    observed: Option<Option<Observed>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    observed_outcomes: Option<Option<Observed>>,
}

/// A period that the values suggest. It proves nothing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Observed {
    preperiod: usize,
    period: usize,
    saltus: Saltus,
}

/// What a value gains from one period to the next.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Saltus {
    Whole(#[cfg_attr(test, ts(type = "number"))] i128),
    Game(String),
}

impl Summary {
    fn new(rule: String, heaps: usize, period: Option<Period>) -> Summary {
        let (period, preperiod) = period.map(|period| (period.length, period.preperiod)).unzip();
        Summary { rule, heaps, period, preperiod, ..Summary::default() }
    }
}

impl Question for Heaps {
    type Answer = HeapList;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<HeapList> {
        let game = match &self.rule {
            HeapRule::Source(source) => HeapGame::read(source, context.calculator)?,
            HeapRule::Function(name, function) => HeapGame::Function(name.clone(), function.clone()),
        };
        if self.to == Some(usize::MAX) {
            return Err(Error::invalid(format!("the last heap must be below {}", usize::MAX)));
        }
        let values = context.play.convention(None).heaps(game, self.to)?;
        let summary = match &values {
            HeapValues::Impartial(found) => Findings::Values(found.summary().into()),
            HeapValues::Partizan(found) => Findings::Values(found.summary().into()),
            HeapValues::Observed(found) => Findings::Values(found.summary().into()),
            HeapValues::Genera(found) => Findings::Genera(found.clone()),
        };
        Ok(HeapList { summary, values: Listing { values, is_wanted: self.values } })
    }
}

impl HeapValues {
    /// The values in normal play.
    pub(crate) fn of(game: HeapGame, last: Option<usize>) -> Result<HeapValues> {
        Ok(match game {
            HeapGame::Impartial(rule) => HeapValues::Impartial(NimValues::of(rule, last)?.into()),
            HeapGame::Partizan(sets) => HeapValues::Partizan(PartizanValues::new(&sets, last)),
            HeapGame::Function(name, game) => {
                HeapValues::Observed(ObservedValues::new(name, last, |heap| game(heap)?.to_game())?)
            }
        })
    }
}

impl HeapList {
    /// What is known of each heap.
    pub fn values(&self) -> &HeapValues {
        &self.values.values
    }

    /// The largest value and the period, in words. Of genera there is nothing to say.
    pub fn in_words(&self) -> Option<String> {
        match self.values() {
            HeapValues::Impartial(found) => Some(found.in_words()),
            HeapValues::Partizan(found) => Some(found.in_words()),
            HeapValues::Observed(found) => Some(found.in_words()),
            HeapValues::Genera(_) => None,
        }
    }

    /// A scatter plot, if they are nim values.
    pub fn picture(&self) -> Result<Picture> {
        let picture = match self.values() {
            HeapValues::Impartial(found) => Some(found.picture()),
            HeapValues::Observed(found) => found.picture(),
            HeapValues::Partizan(_) | HeapValues::Genera(_) => None,
        };
        picture.ok_or_else(|| Error::invalid("only nim values are plotted; these values go in .csv"))
    }
}

impl Listing {
    fn is_left_out(&self) -> bool {
        !self.is_wanted
    }
}

impl Serialize for Listing {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        match &self.values {
            HeapValues::Impartial(found) => json.collect_seq(found.values().inspect(|_| poll())),
            HeapValues::Partizan(found) => json.collect_seq(found.values().map(|value| value.to_string())),
            HeapValues::Observed(ObservedValues { nim_values: Some(values), .. }) => json.collect_seq(values),
            HeapValues::Observed(found) => {
                json.collect_seq(found.values.iter().map(|value| value.to_string()))
            }
            HeapValues::Genera(found) => json.collect_seq(&found.genera),
        }
    }
}
