//! The checker of certificates. docs/proofs.md gives their format.
//!
//! It trusts a ruleset's moves and its splitting, and three facts about short games: the definition of >=,
//! that G - G is 0, and that inequalities add. It finds no value, and searches nothing.

mod games;
mod read;

use foldhash::HashSet;
pub(crate) use games::{Games, Sum, Term};
pub use read::Catalogue;
pub(crate) use read::{Claim, Reader};

use crate::relation::Relation;
use crate::{Error, Player, Result, budget};

/// What the first line starts with. The version of the format comes next.
pub(crate) const TITLE: &str = "upstar proof ";
pub(crate) const VERSION: u32 = 1;

/// The statement that Left wins a sum if this player starts: S |> 0 if it is Left, and S >= 0 if it is Right.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Fact {
    pub sum: Sum,
    pub first: Player,
}

impl Fact {
    pub fn relation(first: Player) -> &'static str {
        if first == Player::Left { " |> 0" } else { " >= 0" }
    }
}

impl Claim {
    /// The fact that says whether `player`, moving first, wins the difference.
    pub fn fact(&self, player: Player, wins: bool) -> Fact {
        let (winner, first) = if wins { (player, Player::Left) } else { (player.opponent(), Player::Right) };
        Fact { sum: winner.view(self.difference.clone()), first }
    }
}

/// Reads a certificate a line at a time.
pub struct Checker<'a> {
    text: String,
    claim: Claim,
    games: Games,
    names: Vec<Sum>,
    facts: Vec<Fact>,
    catalogue: &'a Catalogue<'a>,
}

impl<'a> Checker<'a> {
    /// Starts on the first line. The catalogue must make nothing but positions of short games.
    pub fn new(line: &str, catalogue: &'a Catalogue<'a>) -> Result<Checker<'a>> {
        let head = line.strip_prefix(TITLE).and_then(|rest| rest.split_once(": "));
        let Some((Ok(version), text)) = head.map(|(version, text)| (version.parse::<u32>(), text)) else {
            return Err(Error::new(format!("it is not a proof, which starts '{TITLE}{VERSION}: '")));
        };
        if version != VERSION {
            return Err(Error::new(format!(
                "it has format {version}, and this upstar reads format {VERSION}"
            )));
        }
        let mut games = Games::default();
        let claim = Reader { rest: text, games: &mut games, names: &[], catalogue }.claim()?;
        Ok(Checker { text: text.into(), claim, games, names: Vec::new(), facts: Vec::new(), catalogue })
    }

    /// The claim, as the first line has it.
    pub fn claim(&self) -> &str {
        &self.text
    }

    /// How many steps have been found sound.
    pub fn steps(&self) -> usize {
        self.facts.len()
    }

    /// Checks the next line. An error names the step or the game that is at fault.
    pub fn read(&mut self, line: &str) -> Result<()> {
        let (result, name) = match line.starts_with('g') {
            true => (self.define(line), ("game g", self.names.len() + 1)),
            false => (self.step(line), ("step ", self.facts.len() + 1)),
        };
        result.map_err(|error| match error.is_too_large() {
            true => error,
            false => Error::new(format!("{}{}: {error}", name.0, name.1)),
        })
    }

    /// Whether the steps so far settle the claim, however the questions that they leave open might go.
    pub fn finish(&self) -> Result<()> {
        let is_open = |player, wins: bool| !self.facts.contains(&self.claim.fact(player, !wins));
        let Claim { relation, .. } = self.claim;
        let is_refuted =
            |[left, right]: [bool; 2]| !is_open(Player::Left, left) || !is_open(Player::Right, right);
        let holds =
            |wins: [bool; 2]| Relation::holds(relation, |player| wins[usize::from(player == Player::Right)]);
        let ways = [[false, false], [false, true], [true, false], [true, true]];
        match ways.into_iter().all(|wins| holds(wins) || is_refuted(wins)) {
            true => Ok(()),
            false => Err(Error::new(format!("after step {} the claim is not yet proved", self.steps()))),
        }
    }

    fn define(&mut self, line: &str) -> Result<()> {
        let mut reader =
            Reader { rest: line, games: &mut self.games, names: &self.names, catalogue: self.catalogue };
        reader.expect(&format!("g{} := ", self.names.len() + 1))?;
        let sum = reader.sum()?;
        reader.end().map(|()| self.names.push(sum))
    }

    fn step(&mut self, line: &str) -> Result<()> {
        let mut reader =
            Reader { rest: line, games: &mut self.games, names: &self.names, catalogue: self.catalogue };
        reader.expect(&format!("{}. ", self.facts.len() + 1))?;
        let sum = reader.sum()?;
        let first = Player::BOTH.into_iter().find(|&first| reader.eat(Fact::relation(first)));
        let fact = Fact { sum, first: first.ok_or_else(|| reader.unexpected("'>= 0' or '|> 0'"))? };
        let is_sum = reader.eat(" by sum");
        if !is_sum {
            reader.expect(" by moves")?;
        }
        let mut cited = Vec::new();
        while reader.eat(" ") {
            cited.push(reader.earlier(&self.facts, "step ")?);
        }
        reader.end()?;
        budget::spend(1 + cited.len());
        if is_sum {
            by_sum(&fact, &cited)?
        } else {
            by_moves(&fact, &cited, &mut self.games)?
        }
        self.facts.push(fact);
        Ok(())
    }
}

/// Left wins moving second if she wins moving first after every move of Right's, and wins moving first if she wins
/// moving second after some move of her own.
fn by_moves(Fact { sum, first }: &Fact, cited: &[&Fact], games: &mut Games) -> Result<()> {
    let won: HashSet<&Sum> = cited.iter().filter(|fact| fact.first != *first).map(|fact| &fact.sum).collect();
    let moves = games.moves(sum, *first);
    let mut options =
        moves.iter().flat_map(|(term, options)| options.iter().map(|option| sum.after(*term, option)));
    let is_won = |option: Sum| {
        budget::spend(1 + option.terms().count() / 16);
        won.contains(&option)
    };
    match first {
        Player::Left => {
            options.any(is_won).then_some(()).ok_or("no move of Left's leads to a step that it cites")
        }
        Player::Right => {
            options.all(is_won).then_some(()).ok_or("it cites no answer to one of Right's moves")
        }
    }
    .map_err(Error::new)
}

/// A sum of games that are >= 0 is >= 0, and with one more that is |> 0 it is |> 0.
fn by_sum(Fact { sum, first }: &Fact, cited: &[&Fact]) -> Result<()> {
    let fuzzy = cited.iter().filter(|fact| fact.first == Player::Left).count();
    if fuzzy != usize::from(*first == Player::Left) {
        return Err(Error::new(format!(
            "the steps that it cites do not add up to{}",
            Fact::relation(*first)
        )));
    }
    match Sum::of(cited.iter().flat_map(|fact| fact.sum.terms()).inspect(|_| budget::poll())) == *sum {
        true => Ok(()),
        false => Err(Error::new("it is not the sum of the steps that it cites")),
    }
}
