//! The picture of a result.
//!
//! ```
//! use upstar_calc::Calculator;
//! use upstar_calc::document::picture::{Options, Picture};
//!
//! let sum = Calculator::new().evaluate("Domineering(2, 3) + Nim(1, 2)")?;
//! let picture = Picture::of(&sum, Options::default())?;
//! assert!(picture.to_svg().contains("{2|−1/2}"));
//! # Ok::<(), upstar_calc::Error>(())
//! ```

mod file;
mod plot;
mod png;

pub use file::FileKind;
pub use plot::Plot;
use upstar::draw::{self, Label, Scene, Term, Tree};
use upstar::internal::draw::{MOST_SERIES, diagram_text, loopy_positions, position_graph};
use upstar::internal::{FormExt, Fuel, descend};
use upstar::loopy::LoopyGame;
use upstar::{Form, Format, Game};

use crate::play::playable;
use crate::{Error, ErrorKind, Result, Value};

/// The fuel that [`Values::Quick`] allows a picture's values: too little work to be waited for.
const QUICK: u64 = 600_000;
/// The width of the text of a LaTeX article, in points.
const TEXT_WIDTH: f64 = 345.0;
/// The widest tree, in pixels, that can still be read at that width.
const WIDEST_PRINTED: f64 = 700.0;
/// The most items of a list that are drawn side by side.
const MOST_ITEMS: usize = 24;
/// The most positions of a loopy game that is drawn as their graph unasked, and of one whose value is quick.
const FEW: usize = 30;
const QUICK_POSITIONS: usize = 2000;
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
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
    /// What goes in a document instead, where there is less room.
    printed: Option<Scene>,
    lacks_values: bool,
}

impl From<Scene> for Picture {
    fn from(scene: Scene) -> Picture {
        Picture { scene, printed: None, lacks_values: false }
    }
}

/// What a value is drawn as.
enum Subject<'a> {
    Positions(Form),
    Tree(Tree),
    Thermograph(Game),
    /// The graph of a loopy game's positions.
    Graph(&'a Form),
    LoopyThermograph(LoopyGame),
    List(&'a [Value]),
}

impl Subject<'_> {
    fn thermograph(game: LoopyGame) -> Self {
        game.to_game().map_or(Subject::LoopyThermograph(game), Subject::Thermograph)
    }

    fn of(value: &Value, view: View) -> Result<Subject<'_>> {
        Ok(match (value, view) {
            (Value::List(items), _) if items.len() > MOST_ITEMS => {
                let message = format!("a picture holds {MOST_ITEMS} items of a list, not {}", items.len());
                return Err(Error::new(ErrorKind::Limit, message));
            }
            (Value::List(items), _) if !items.is_empty() => Subject::List(items),
            (Value::Thermograph(game), View::Natural | View::Thermograph { .. }) => {
                Subject::thermograph(*game)
            }
            (Value::Game(form), _) if form.is_loopy() => match view {
                View::Thermograph { .. } => Subject::thermograph(form.loopy_value()),
                View::Natural
                    if form.terms().len() > 1
                        || form.diagram().is_some()
                        || loopy_positions(form, FEW).is_none() =>
                {
                    Subject::Positions(form.clone())
                }
                _ => Subject::Graph(form),
            },
            (Value::Game(form), View::Natural) if !form.is_short() => Subject::Positions(playable(form)?),
            (_, View::Thermograph { .. }) if value.is_game() => Subject::Thermograph(value.to_game()?),
            (_, View::Tree { depth }) if value.is_game() => {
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

/// The options that make no difference to a picture.
#[derive(Clone, Copy, Debug)]
pub struct Ignored {
    /// Whether it has nothing that coordinates would label.
    pub coordinates: bool,
    /// Whether it has no values to wait for or to leave out.
    pub values: bool,
}

impl Ignored {
    pub(crate) fn of(value: &Value, view: View) -> Result<Ignored> {
        let spelled = value.spelled();
        let (coordinates, values) = match Subject::of(spelled.as_ref().unwrap_or(value), view)? {
            Subject::Positions(form) => (form.terms().iter().all(|term| term.diagram().is_none()), false),
            Subject::Tree(_) | Subject::Graph(_) => (true, false),
            Subject::Thermograph(_) | Subject::LoopyThermograph(_) => (true, true),
            Subject::List(items) => items.iter().try_fold((true, true), |(coordinates, values), item| {
                descend(|| Ignored::of(item, view))
                    .map(|it| (coordinates && it.coordinates, values && it.values))
            })?,
        };
        Ok(Ignored { coordinates, values })
    }
}

/// Works out the values that a picture shows. Once one has proved slow, it tries less hard.
struct Valuer {
    wanted: Values,
    fuel: Fuel,
    gave_up: bool,
}

impl Valuer {
    fn new(wanted: Values) -> Valuer {
        let fuel = if wanted == Values::Quick { Fuel::new(QUICK) } else { Fuel::unlimited() };
        Valuer { wanted, fuel, gave_up: false }
    }

    fn value(&mut self, form: &Form) -> Option<Value> {
        if self.wanted == Values::None {
            return None;
        } else if form.is_loopy() && self.wanted == Values::Quick && !self.is_quick(form) {
            self.gave_up = true;
            return None;
        } else if !form.is_short() {
            return Value::written(form.clone()).ok();
        }
        let value = self.fuel.value(form);
        if value.is_none() {
            (self.fuel, self.gave_up) = (Fuel::new(QUICK / 50), true);
        }
        value.map(Value::from)
    }

    fn is_quick(&mut self, loopy: &Form) -> bool {
        loopy.terms().iter().all(|term| {
            let positions = loopy_positions(term, QUICK_POSITIONS);
            positions
                .is_some_and(|(_, forms)| forms.iter().all(|it| it.is_loopy() || self.value(it).is_some()))
        })
    }

    fn graph(&mut self, game: &Form) -> Result<upstar::internal::Diagram> {
        Ok(position_graph(game, |form| self.value(form).map(|value| value.brief()))?)
    }

    fn term(&mut self, form: &Form) -> Term {
        Term::from(form).valued(self.value(form).as_ref().map(label))
    }

    fn scene(&mut self, value: &Value, options: Options) -> Result<Scene> {
        let spelled = value.spelled();
        Ok(match Subject::of(spelled.as_ref().unwrap_or(value), options.view)? {
            Subject::Positions(form) => {
                let terms = form.terms();
                let total = (terms.len() > 1).then(|| self.value(&form)).flatten();
                draw::sum(
                    terms.iter().map(|term| self.term(term)),
                    total.as_ref().map(label),
                    options.coordinates,
                )?
            }
            Subject::Tree(tree) => tree.scene(|form| self.value(form).as_ref().map(label))?,
            Subject::Thermograph(game) => {
                draw::thermograph(game, options.view == View::Thermograph { scaffolds: true })
            }
            Subject::Graph(game) => draw::sum([Term::from(self.graph(game)?)].into_iter(), None, true)?,
            Subject::LoopyThermograph(game) => draw::loopy_thermograph(game, label(&game.into()))?,
            Subject::List(items) if let Some(games) = overlaid(items, options.view)? => {
                draw::thermographs(&games)
            }
            Subject::List(items) => {
                let scenes = items.iter().map(|item| descend(|| self.scene(item, options)));
                draw::gallery(scenes.collect::<Result<Vec<_>>>()?)
            }
        })
    }

    /// A tree of no given depth, with as many levels as fit across a page.
    fn printed(&mut self, value: &Value, view: View) -> Result<Option<Scene>> {
        let (View::Natural | View::Tree { depth: None }) = view else { return Ok(None) };
        let Subject::Tree(mut tree) = Subject::of(value, view)? else { return Ok(None) };
        loop {
            let scene = tree.scene(|form| self.value(form).as_ref().map(label))?;
            if scene.size().x <= WIDEST_PRINTED || !tree.prune() {
                return Ok(Some(scene.within_points(TEXT_WIDTH)));
            }
        }
    }

    fn text(&mut self, value: &Value, view: View, coloured: bool) -> Result<String> {
        let brief = |value: Value| value.cut_off(Format::Text, LONGEST_TEXT);
        let spelled = value.spelled();
        let (mut blocks, total) = match Subject::of(spelled.as_ref().unwrap_or(value), view)? {
            Subject::Positions(form) => (vec![draw::text(&form, coloured)], self.value(&form)),
            Subject::Tree(tree) => return Ok(tree.text(|form| self.value(form).map(brief), coloured)),
            Subject::Thermograph(game) => return Ok(draw::thermograph_text(&game.thermograph(), coloured)),
            Subject::Graph(game) => return Ok(diagram_text(&self.graph(game)?, coloured)),
            Subject::LoopyThermograph(game) => {
                return Ok(draw::thermograph_text(&game.thermograph()?, coloured));
            }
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

/// The names and values of a list's games, if they are thermographs that can share one pair of axes.
fn overlaid(items: &[Value], view: View) -> Result<Option<Vec<(Label, Game)>>> {
    if !(2..=MOST_SERIES).contains(&items.len()) || view == (View::Thermograph { scaffolds: true }) {
        return Ok(None);
    }
    let named = |item: &Value| {
        Ok(match (item, view) {
            (Value::Thermograph(game), View::Natural | View::Thermograph { .. }) => {
                game.to_game().map(|game| (label(&game.into()), game))
            }
            (Value::Game(form), View::Thermograph { .. }) if form.terms().iter().any(Form::is_position) => {
                Some((Label::words(form.brief(60)), item.to_game()?))
            }
            (game, View::Thermograph { .. }) if game.is_game() => Some((label(item), item.to_game()?)),
            _ => None,
        })
    };
    items.iter().map(named).collect()
}

fn label(value: &Value) -> Label {
    Label::formula(|format, most| value.abbreviated(format, most))
}

impl Picture {
    /// The picture of a game, a thermograph or a short list of these. Run it within a budget.
    pub fn of(value: &Value, options: Options) -> Result<Picture> {
        let mut valuer = Valuer::new(options.values);
        let scene = valuer.scene(value, options)?;
        let printed = Valuer::new(options.values).printed(value, options.view)?;
        Ok(Picture { scene, printed, lacks_values: valuer.gave_up })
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
        self.printed.as_ref().unwrap_or(&self.scene).to_tikz()
    }

    /// A PNG file with `scale` pixels, each way, for each of the SVG's. With none it is 2, or less if
    /// the picture is huge.
    pub fn to_png(&self, scale: Option<f64>) -> Result<Vec<u8>> {
        png::render(&self.scene, scale)
    }
}

/// The picture of a result in ASCII, for a terminal. `coloured` adds ANSI colours.
pub fn text(value: &Value, options: Options, coloured: bool) -> Result<String> {
    Valuer::new(options.values).text(value, options.view, coloured)
}

/// A game as it stands, in ASCII and with no value.
pub fn position_text(game: &Form, coloured: bool) -> Result<String> {
    Ok(draw::text(&playable(game)?, coloured))
}
