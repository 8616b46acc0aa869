//! The picture of a result.
//!
//! ```
//! use upstar_calc::Calculator;
//! use upstar_calc::picture::{Options, Picture};
//!
//! let sum = Calculator::new().evaluate("Domineering(2, 3) + Nim(1, 2)")?;
//! let picture = Picture::of(&sum, Options::default())?;
//! assert!(picture.to_svg().contains("{2|−1/2}"));
//! # Ok::<(), upstar_calc::Error>(())
//! ```

mod file;
mod png;

pub use file::FileKind;
use serde_json::json;
use upstar::draw::{self, Label, Scene, Term, Tree};
use upstar::internal::{Diagram, descend};
use upstar::{Corner, Form, Format, Game, Player};

use crate::{Error, ErrorKind, Number, Result, Value};

/// The steps that [`Values::Quick`] allows a value: a second or two of work.
const QUICK: u64 = 6_000_000;
/// The most items of a list that are drawn side by side.
const MOST_ITEMS: usize = 24;
/// The most bytes of a value that is written beside a picture in text.
const LONGEST_TEXT: usize = 200;

/// What to show of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    /// Its positions, or its tree if it has none. A thermograph is shown as one.
    #[default]
    Natural,
    /// Its moves.
    Tree {
        /// How many moves deep; by default, as many as are easy to read.
        depth: Option<usize>,
    },
    /// Its thermograph.
    Thermograph {
        /// Whether to show the options' scaffolds too.
        scaffolds: bool,
    },
}

/// Which values are written under positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Values {
    /// Those that are quick to work out, so that any board can be drawn.
    #[default]
    Quick,
    /// All, however long they take.
    All,
    /// None, as for an exercise.
    None,
}

/// How to draw.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// What to show.
    pub view: View,
    /// Which values to write.
    pub values: Values,
    /// Whether cells, piles and vertices have the names that moves use. In text they always do.
    pub coordinates: bool,
}

/// A picture, which can be written in any format.
#[derive(Clone, Debug)]
pub struct Picture {
    scene: Scene,
    lacks_values: bool,
}

impl From<Scene> for Picture {
    fn from(scene: Scene) -> Picture {
        Picture { scene, lacks_values: false }
    }
}

/// What a value is drawn as.
enum Subject<'a> {
    Positions(Form),
    /// A number with infinite stacks in it.
    Stacks(&'a Number),
    Tree(Tree),
    Thermograph(Game),
    List(&'a [Value]),
}

impl Subject<'_> {
    fn of(value: &Value, view: View) -> Result<Subject<'_>> {
        Ok(match (value, view) {
            (Value::List(items), _) if items.len() > MOST_ITEMS => {
                let message = format!("a picture holds {MOST_ITEMS} items of a list, not {}", items.len());
                return Err(Error::new(ErrorKind::Limit, message));
            }
            (Value::List(items), _) if !items.is_empty() => Subject::List(items),
            (Value::Thermograph(game), View::Natural | View::Thermograph { .. }) => {
                Subject::Thermograph(*game)
            }
            (Value::Number(number), View::Natural) => Subject::Stacks(number),
            (Value::Game(_) | Value::Number(_), View::Thermograph { .. }) => {
                Subject::Thermograph(value.to_game()?)
            }
            (Value::Game(_) | Value::Number(_), View::Tree { depth }) => {
                Subject::Tree(Tree::new(&value.to_form()?, depth)?)
            }
            (Value::Game(form), View::Natural) => match &form.terms()[..] {
                // One that is too bushy for a tree is written out instead.
                [only] if only.diagram().is_none() => {
                    Tree::new(form, None).map_or_else(|_| Subject::Positions(form.clone()), Subject::Tree)
                }
                _ => Subject::Positions(form.clone()),
            },
            _ => return Err(value.is_not("a game to draw")),
        })
    }
}

/// Works out the values that a picture shows. Once one has proved slow, it tries less hard.
struct Valuer {
    wanted: Values,
    gave_up: bool,
}

impl Valuer {
    fn value(&mut self, form: &Form) -> Option<Value> {
        let value = match self.wanted {
            Values::None => return None,
            Values::All => Some(form.value()),
            Values::Quick => draw::value_within(form, if self.gave_up { QUICK / 500 } else { QUICK }),
        };
        self.gave_up |= value.is_none();
        value.map(Value::from)
    }

    fn number(&self, number: &Number) -> Option<Value> {
        (self.wanted != Values::None).then(|| number.value().clone().into())
    }

    fn term(&mut self, form: &Form) -> Term {
        Term::from(form).valued(self.value(form).as_ref().map(label))
    }

    fn scene(&mut self, value: &Value, options: Options) -> Result<Scene> {
        Ok(match Subject::of(value, options.view)? {
            Subject::Positions(form) => {
                let terms = form.terms();
                let total = (terms.len() > 1).then(|| self.value(&form)).flatten();
                draw::sum(
                    terms.iter().map(|term| self.term(term)),
                    total.as_ref().map(label),
                    options.coordinates,
                )?
            }
            Subject::Stacks(number) => {
                let (stacks, forms) = number.to_game()?;
                let mut terms = Vec::new();
                if !stacks.is_empty() {
                    let value = self.number(&Number::stacks(stacks.clone()));
                    terms.push(Term::from(Diagram::Stacks(stacks)).valued(value.as_ref().map(label)));
                }
                terms.extend(forms.iter().flat_map(Form::terms).map(|term| self.term(&term)));
                let total = self.number(number).filter(|_| terms.len() > 1);
                draw::sum(terms.into_iter(), total.as_ref().map(label), options.coordinates)?
            }
            Subject::Tree(tree) => tree.scene(|form| self.value(form).as_ref().map(label))?,
            Subject::Thermograph(game) => {
                draw::thermograph(game, options.view == View::Thermograph { scaffolds: true })
            }
            Subject::List(items) => {
                let scenes = items.iter().map(|item| descend(|| self.scene(item, options)));
                draw::gallery(scenes.collect::<Result<Vec<_>>>()?)
            }
        })
    }

    fn text(&mut self, value: &Value, view: View, coloured: bool) -> Result<String> {
        let brief = |value: Value| {
            value.abbreviated(Format::Text, LONGEST_TEXT).unwrap_or_else(|start| start + "...")
        };
        let (mut blocks, total) = match Subject::of(value, view)? {
            Subject::Positions(form) => (vec![draw::text(&form, coloured)], self.value(&form)),
            Subject::Stacks(number) => {
                let (stacks, forms) = number.to_game()?;
                let stacks =
                    (!stacks.is_empty()).then(|| draw::diagram_text(&Diagram::Stacks(stacks), coloured));
                let rest = (!forms.is_empty()).then(|| draw::text(&forms.into_iter().sum(), coloured));
                (stacks.into_iter().chain(rest).collect(), self.number(number))
            }
            Subject::Tree(tree) => return Ok(tree.text(|form| self.value(form).map(brief), coloured)),
            Subject::Thermograph(game) => return Ok(draw::thermograph_text(&game.thermograph(), coloured)),
            Subject::List(items) => (
                items
                    .iter()
                    .map(|item| descend(|| self.text(item, view, coloured)))
                    .collect::<Result<_>>()?,
                None,
            ),
        };
        blocks.extend(total.map(|total| format!("value {}", brief(total))));
        Ok(blocks.join("\n\n"))
    }
}

fn label(value: &Value) -> Label {
    Label::formula(|format, most| value.abbreviated(format, most))
}

impl Picture {
    /// The picture of a game, a thermograph or a short list of these. Run it within a budget.
    pub fn of(value: &Value, options: Options) -> Result<Picture> {
        let mut valuer = Valuer { wanted: options.values, gave_up: false };
        Ok(Picture { scene: valuer.scene(value, options)?, lacks_values: valuer.gave_up })
    }

    /// Whether [`Values::Quick`] left a value out.
    pub fn lacks_values(&self) -> bool {
        self.lacks_values
    }

    /// An SVG document, which may also stand inside a page.
    pub fn to_svg(&self) -> String {
        self.scene.to_svg()
    }

    /// A `tikzpicture`, which needs only the `tikz` package.
    pub fn to_tikz(&self) -> String {
        self.scene.to_tikz()
    }

    /// A PNG file with `scale` pixels, each way, for each of the SVG's. With none it is 2, or less if
    /// the picture is huge.
    pub fn to_png(&self, scale: Option<f64>) -> Result<Vec<u8>> {
        png::render(&self.scene, scale)
    }
}

/// The same picture in ASCII, for a terminal. `coloured` adds ANSI colours.
pub fn text(value: &Value, options: Options, coloured: bool) -> Result<String> {
    Valuer { wanted: options.values, gave_up: false }.text(value, options.view, coloured)
}

/// The thermograph of a game as JSON: its mean, its temperature and each wall's corners from temperature -1
/// upwards. The numbers are exact, so they are strings.
pub fn corners(game: Game) -> serde_json::Value {
    let thermograph = game.thermograph();
    let corner = |corner: &Corner| json!({"value": corner.value.to_string(), "temperature": corner.temperature.to_string()});
    let [left, right] =
        Player::BOTH.map(|player| Vec::from_iter(thermograph.wall(player).corners().iter().map(corner)));
    let (mean, temperature) = (thermograph.mean().to_string(), thermograph.temperature().to_string());
    json!({"mean": mean, "temperature": temperature, "left": left, "right": right})
}
