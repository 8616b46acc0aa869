//! What a ruleset says of itself. The calculator, its help, Python, sweeps and the page read only this.

use std::cell::Cell;
use std::str::FromStr;

use super::{Boards, Form, Listing, Written};
use crate::board::graph::{Graph, read_colour};
use crate::board::{Colour, GridRules, Letter};
use crate::number::{Natural, Ordinal};
use crate::text::join;
use crate::{Error, Result};

/// A ruleset's descriptor.
pub struct Ruleset {
    /// The name that it is called by.
    pub name: &'static str,
    /// Its name in words, where capitals do not show how that goes.
    pub title: Option<&'static str>,
    /// Its rules, and how a position is written. The first sentence stands alone.
    pub about: &'static str,
    /// An expression that uses it.
    pub example: &'static str,
    /// Each list of parameters that it takes.
    pub signatures: &'static [&'static [Parameter]],
    /// Whether its last arguments may come in a second call, as in `Subtraction([1, 3])(4)`.
    pub curried: bool,
    /// Refuses the arguments of the first of two such calls, if no position could have them. There is at least one.
    pub check: fn(&Arguments) -> Result<()>,
    /// The position for arguments that fit one of those.
    pub build: fn(&Arguments) -> Result<Form>,
    /// How it is drawn and edited.
    pub look: Look,
    /// How its small positions are listed, if they can be. It is given the leading arguments of a curried
    /// ruleset, and otherwise none.
    pub listing: Option<fn(&Arguments) -> Result<Listing>>,
}

impl Ruleset {
    /// What a descriptor has unless it says otherwise.
    pub(crate) const PLAIN: Ruleset = Ruleset {
        name: "",
        title: None,
        about: "",
        example: "",
        signatures: &[],
        curried: false,
        check: |_| Ok(()),
        build: |_| unreachable!("every ruleset builds its own positions"),
        look: Look::PLAIN,
        listing: None,
    };

    /// The default descriptor of a game on a grid or a strip, which is written as one string.
    pub(crate) const fn on_grid<R: GridRules<N>, const N: usize>() -> Ruleset {
        Ruleset {
            name: R::NAME,
            signatures: if R::SYMMETRY.is_strip() { &[&[Parameter::STRIP]] } else { &[&[Parameter::GRID]] },
            look: Look::of::<R, N>(),
            listing: Some(|_| Ok(Listing::Boards(Boards::of::<R, N>()))),
            ..Ruleset::PLAIN
        }
    }

    /// Its name in words.
    pub fn title(&self) -> String {
        let spaced = |(index, letter): (usize, char)| {
            (index > 0 && letter.is_uppercase()).then_some(' ').into_iter().chain([letter])
        };
        let words =
            || self.name.chars().enumerate().flat_map(spaced).collect::<String>().replace(" And ", " and ");
        self.title.map_or_else(words, str::to_owned)
    }
}

/// What a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Any game.
    Game,
    /// Any number.
    Number,
    /// Left or Right.
    Player,
    /// A list; for some functions, a string too.
    List,
    /// A ruleset without its position.
    Ruleset,
    /// The name of a file.
    Path,
    /// A string.
    Text,
    /// A graph, as a string. The edge list `0-1, 1-2, 3` suits any game whose edges have no colours.
    Graph,
    /// An octal code.
    Code,
    /// A natural number of any size.
    Natural,
    /// A natural number, or an infinite ordinal.
    Ordinal,
    /// A natural number that fits a `usize`.
    Size,
    /// A natural number that fits a `u32`.
    Count,
    /// True or false.
    Switch,
    /// A list of sizes, none of them 0.
    Amounts,
    /// A list of sizes. Unlike a list of amounts, it may hold 0, and a number alone is not one.
    Lengths,
    /// A vertex, by its name or its number; or a list of them.
    Vertices,
    /// A square, which is a row and a column; or a list of them.
    Squares,
    /// A natural number, or a list of them. It comes last.
    Heaps,
}

/// A parameter of a ruleset or of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// What the help calls it.
    pub name: &'static str,
    /// What it takes.
    pub kind: Kind,
    /// Whether it may be given any number of times. Then it is the only one.
    pub repeats: bool,
}

impl Parameter {
    pub(crate) const GRID: Parameter = Parameter::new("grid", Kind::Text);
    pub(crate) const STRIP: Parameter = Parameter::new("strip", Kind::Text);
    pub(crate) const GRAPH: Parameter = Parameter::new("graph", Kind::Graph);
    /// For every edge of a graph that has no colours.
    pub(crate) const COLOUR: Parameter = Parameter::new("colour", Kind::Text);
    /// The vertices that a picture stands on.
    pub(crate) const GROUND: Parameter = Parameter::new("ground", Kind::Vertices);
    /// An empty board by its size, or any board written out.
    pub(crate) const SIZES_OR_GRID: &[&[Parameter]] = &[Parameter::SIZES, &[Parameter::GRID]];
    /// Rows, then columns.
    pub const SIZES: &[Parameter] =
        &[Parameter::new("rows", Kind::Size), Parameter::new("columns", Kind::Size)];

    /// One that is given once.
    pub const fn new(name: &'static str, kind: Kind) -> Parameter {
        Parameter { name, kind, repeats: false }
    }

    /// One that is given any number of times.
    pub const fn many(name: &'static str, kind: Kind) -> Parameter {
        Parameter { name, kind, repeats: true }
    }
}

/// An argument, already checked against its parameter.
#[derive(Clone)]
pub enum Argument {
    /// For any kind of natural number.
    Natural(Natural),
    /// For an ordinal that is infinite.
    Infinite(Ordinal),
    /// For a string or a code.
    Text(std::sync::Arc<str>),
    /// For true or false.
    Switch(bool),
    /// For a list of amounts or lengths, or the rows and columns of squares in turn.
    Amounts(Vec<usize>),
    /// For the names of vertices.
    Vertices(Vec<String>),
}

/// The arguments of a ruleset. Each heap of a list is one.
pub struct Arguments {
    values: Vec<Argument>,
    unread: Cell<Option<usize>>,
}

macro_rules! accessors {
    ($($name:ident: $variant:ident($it:ident) => $type:ty = $value:expr;)*) => {$(
        pub(crate) fn $name(&self, index: usize) -> $type {
            let Argument::$variant($it) = &self.values[index] else { unreachable!("the signature says otherwise") };
            $value
        }
    )*};
}

impl Arguments {
    /// The arguments with these values, in order.
    pub fn new(values: Vec<Argument>) -> Arguments {
        Arguments { values, unread: Cell::new(None) }
    }

    /// What they are, to be put before others.
    pub fn into_values(self) -> Vec<Argument> {
        self.values
    }

    /// The string that could not be read, which the error's span refers to.
    pub fn unread(&self) -> Option<usize> {
        self.unread.get()
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn is_switch(&self, index: usize) -> bool {
        matches!(self.values.get(index), Some(Argument::Switch(_)))
    }

    pub(crate) fn is_list(&self, index: usize) -> bool {
        matches!(self.values.get(index), Some(Argument::Amounts(_)))
    }

    /// A string, or the digits of a number.
    pub(crate) fn name(&self, index: usize) -> String {
        if let Argument::Natural(number) = &self.values[index] {
            number.to_string()
        } else {
            self.text(index).to_owned()
        }
    }

    accessors! {
        natural: Natural(it) => Natural = it.clone();
        size: Natural(it) => usize = it.try_into().expect("a size was checked");
        count: Natural(it) => u32 = it.try_into().expect("a count was checked");
        text: Text(it) => &str = it;
        switch: Switch(it) => bool = *it;
        amounts: Amounts(it) => Vec<usize> = it.clone();
    }

    /// The numbers from this argument to the last.
    pub(crate) fn naturals(&self, first: usize) -> impl Iterator<Item = Natural> {
        (first..self.len()).map(|index| self.natural(index))
    }

    /// All of them as ordinals, if one is infinite.
    pub(crate) fn infinite(&self) -> Option<Vec<Ordinal>> {
        let ordinal = |index| match &self.values[index] {
            Argument::Infinite(ordinal) => ordinal.clone(),
            _ => self.natural(index).into(),
        };
        let has_one = self.values.iter().any(|value| matches!(value, Argument::Infinite(_)));
        has_one.then(|| (0..self.len()).map(ordinal).collect())
    }

    pub(crate) fn read<T>(&self, index: usize, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        read(self.text(index)).inspect_err(|_| self.unread.set(Some(index)))
    }

    pub(crate) fn parse<T: FromStr<Err = Error>>(&self, index: usize) -> Result<T> {
        self.read(index, str::parse)
    }

    /// The position that the only argument spells.
    pub(crate) fn position<P: FromStr<Err = Error> + Written>(&self) -> Result<Form> {
        self.parse(0).map(P::form)
    }

    /// What `make` makes of a graph with coloured edges, or of a plain one and the colour that follows it. The
    /// vertices of its ground may come last.
    pub(crate) fn coloured_graph<T>(
        &self,
        grounded: bool,
        make: impl FnOnce(Graph) -> Result<T>,
    ) -> Result<T> {
        let ground =
            if let Some(Argument::Vertices(names)) = self.values.last() { Some(names) } else { None };
        let has_colour = matches!(self.values.get(1), Some(Argument::Text(_)));
        let colour = has_colour.then(|| self.read(1, |name| read_colour(name, 0..name.len()))).transpose()?;
        self.read(0, |text| {
            let graph = match colour {
                Some(colour) => Graph::read_painted(text, colour, grounded && ground.is_none())?,
                None => Graph::read_coloured(text, grounded && ground.is_none())?,
            };
            make(if let Some(ground) = ground { graph.standing_on(ground)? } else { graph })
        })
    }

    /// Where the board is, which is before the parameters or after them, and where they start.
    pub(crate) fn board_and_parameters(&self) -> [usize; 2] {
        if let Argument::Text(_) = self.values[0] { [0, 1] } else { [self.len() - 1, 0] }
    }

    /// Refuses a board with MCGS's parameters in front of it, where the same are given as arguments.
    pub(crate) fn check_no_prefix(&self, board: usize) -> Result<()> {
        let twice = "the parameters are given twice; write them either before the colon or as arguments";
        self.read(board, |text| match super::grid::split_parameters(text) {
            Some((head, _)) => Err(Error::new(twice).at(0..head.len())),
            None => Ok(()),
        })
    }

    /// Refuses leading arguments that are anything but these parameters.
    pub(crate) fn are_just(&self, parameters: &[Parameter]) -> Result<()> {
        if self.len() == parameters.len() && self.board_and_parameters()[1] == 0 {
            return Ok(());
        }
        let names = join(parameters.iter().map(|parameter| parameter.name), ", ");
        Err(Error::new(format!("give all of these parameters, or none: {names}")))
    }

    /// The board that is written out, or an empty one of the size given.
    pub(crate) fn board<T: FromStr<Err = Error>>(&self, empty: fn(usize, usize) -> Result<T>) -> Result<T> {
        if self.len() == 1 { self.parse(0) } else { empty(self.size(0), self.size(1)) }
    }
}

/// How the pieces of a board are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Discs that say whose they are.
    Stones,
    /// Discs with their own letters, if they have any but `x`.
    Lettered,
    /// Discs with the way that they go.
    Arrows,
    /// Dominoes on end.
    Tiles,
    /// There are none, and a move lays a domino.
    Dominoes,
    /// Discs with a count, which is written with its sign.
    Herds,
    /// Discs with their own letters, beside rules that can be edited.
    Patterns,
}

/// How a ruleset's positions are drawn and edited.
#[derive(Clone, Copy)]
pub struct Look {
    /// Its cells, or the colours of its edges, vertices or checkers.
    pub(crate) letters: &'static [Letter],
    /// How pieces are drawn.
    pub style: Style,
    /// Whether a board stands on its bottom row, and so grows at the top.
    pub grows_up: bool,
    /// What a new picture starts as, if not as the example.
    pub start: Option<&'static str>,
}

/// Something that an editor can put down.
pub struct Brush {
    /// How it is written.
    pub text: &'static str,
    /// Whose it is, unless it is a wall.
    pub colour: Option<Colour>,
}

impl Look {
    pub(crate) const PLAIN: Look = Look { letters: &[], style: Style::Stones, grows_up: false, start: None };

    pub(crate) const fn of<R: GridRules<N>, const N: usize>() -> Look {
        Look { letters: R::LETTERS, ..Look::PLAIN }
    }

    /// The pieces, and then any wall.
    pub fn brushes(&self) -> Vec<Brush> {
        let letters = self.letters.iter().filter(|letter| letter.symbol() != "." && !letter.is_fixed());
        let mut brushes: Vec<Brush> =
            letters.map(|it| Brush { text: it.symbol(), colour: it.colour }).collect();
        brushes.sort_by_key(|brush| brush.colour.is_none());
        brushes
    }
}
