//! A ledger as bytes. Every later release must read them.
//!
//! They are records, each a tag and some fields. A number is LEB128, and bytes or a list follow their length. Values
//! are numbered from 0 as they are defined, and 2n stands for value n and 2n + 1 for its negative.
//!
//! | Tag | Record | Fields |
//! |---|---|---|
//! | 0 | The end | |
//! | 1 | The value m/2^k + u·↑ + \*n | k; then m, u and n as bytes, in two's complement from the lowest |
//! | 2 | Any other value | Left's options, Right's options |
//! | 3 | A result | The question's bytes, its values, the answer, the logarithm of the steps that it took |
//! | 4 | Nim values | The rule's bytes, the values from heap 0 |

use std::io::{self, BufRead, ErrorKind, Write};

use foldhash::HashMap;

use super::results::{Entry, SavedResults};
use super::spelling::{Claim, Spelling, leb128};
use crate::budget::{self, MAX_BITS};
use crate::number::{Dyadic, Integer};
use crate::value::Leaf;
use crate::{Game, Player};

const END: usize = 0;
const LEAF: usize = 1;
const OPTIONS: usize = 2;
const RESULT: usize = 3;
const HEAPS: usize = 4;

/// Bytes are passed on in pieces of about this size.
const PIECE: usize = 1 << 16;

pub(super) fn write(saved: &SavedResults, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = Writer { out, piece: Vec::new(), numbers: HashMap::default() };
    for (key, entry) in &saved.results {
        let (games, answer) = (writer.define_all(key.games.iter().copied())?, writer.define(entry.answer)?);
        writer.number(RESULT)?.bytes(&key.text)?.list(games)?.number(answer)?.number(entry.cost.into())?;
    }
    for (rule, values) in &saved.heaps {
        writer.number(HEAPS)?.bytes(rule.as_bytes())?.list(values.iter().map(|&value| value.into()))?;
    }
    writer.number(END)?;
    writer.out.write_all(&writer.piece)
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    piece: Vec<u8>,
    numbers: HashMap<Game, u32>,
}

impl Writer<'_> {
    fn number(&mut self, number: usize) -> io::Result<&mut Self> {
        if self.piece.len() >= PIECE {
            self.out.write_all(&self.piece)?;
            self.piece.clear();
        }
        self.piece.extend(leb128(number as u64));
        Ok(self)
    }

    fn bytes(&mut self, bytes: &[u8]) -> io::Result<&mut Self> {
        self.number(bytes.len())?.piece.extend_from_slice(bytes);
        Ok(self)
    }

    fn list(
        &mut self,
        numbers: impl IntoIterator<Item = usize, IntoIter: ExactSizeIterator>,
    ) -> io::Result<&mut Self> {
        let mut numbers = numbers.into_iter();
        let length = numbers.len();
        numbers.try_fold(self.number(length)?, Writer::number)
    }

    /// The number that stands for a value, after any records that it needs.
    fn define(&mut self, game: Game) -> io::Result<usize> {
        let known = |game, negated| Some(2 * *self.numbers.get(&game)? as usize + negated);
        if let Some(number) = known(game, 0).or_else(|| known(-game, 1)) {
            return Ok(number);
        }
        if let Some(Leaf { number, ups, nimber }) = game.leaf() {
            self.number(LEAF)?.number(number.exponent())?;
            for integer in [number.numerator(), &ups, &nimber.into()] {
                self.bytes(&integer.to_le_bytes())?;
            }
        } else {
            let mut options = |player| budget::with_stack(|| self.define_all(game.unordered(player)));
            let (left, right) = (options(Player::Left)?, options(Player::Right)?);
            self.number(OPTIONS)?.list(left)?.list(right)?;
        }
        let index = self.numbers.len();
        self.numbers.insert(game, index as u32);
        Ok(2 * index)
    }

    fn define_all(&mut self, games: impl Iterator<Item = Game>) -> io::Result<Vec<usize>> {
        games.map(|game| self.define(game)).collect()
    }
}

pub(super) fn read(source: &mut dyn BufRead, saved: &mut SavedResults) -> io::Result<()> {
    let mut reader = Reader { source, games: Vec::new() };
    loop {
        match reader.number()? {
            END => return check(reader.source.fill_buf()?.is_empty(), "something follows its end"),
            LEAF => {
                let leaf = reader.leaf()?;
                reader.games.push(leaf.into());
            }
            OPTIONS => {
                // Whatever the options are, this makes a canonical form of them.
                let game = Game::new(reader.list(Reader::game)?, reader.list(Reader::game)?);
                reader.games.push(game);
            }
            RESULT => {
                let (key, entry) = reader.result()?;
                saved.insert(key, entry);
            }
            HEAPS => {
                let rule = String::from_utf8(reader.bytes()?).map_err(|_| flaw("a rule is not text"))?;
                saved.heaps.insert(rule, reader.nim_values()?);
            }
            _ => return Err(flaw("a record is of no known kind")),
        }
    }
}

fn flaw(what: &'static str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, what)
}

fn check(is_sound: bool, otherwise: &'static str) -> io::Result<()> {
    if is_sound { Ok(()) } else { Err(flaw(otherwise)) }
}

struct Reader<'a> {
    source: &'a mut dyn BufRead,
    games: Vec<Game>,
}

impl Reader<'_> {
    fn byte(&mut self) -> io::Result<u8> {
        let byte = *self.source.fill_buf()?.first().ok_or_else(|| flaw("it ends too soon"))?;
        self.source.consume(1);
        budget::poll();
        Ok(byte)
    }

    fn number(&mut self) -> io::Result<usize> {
        let mut number = 0u64;
        for shift in (0..63).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().map_err(|_| flaw("a number is too large"));
            }
        }
        Err(flaw("a number is too large"))
    }

    /// Its length is not believed until the items have come.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> io::Result<T>) -> io::Result<Vec<T>> {
        let length = self.number()?;
        let mut items = Vec::with_capacity(length.min(PIECE));
        for _ in 0..length {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn bytes(&mut self) -> io::Result<Vec<u8>> {
        self.list(Reader::byte)
    }

    fn game(&mut self) -> io::Result<Game> {
        let number = self.number()?;
        let game = *self.games.get(number / 2).ok_or_else(|| flaw("a value is used before it is defined"))?;
        Ok(if number % 2 == 0 { game } else { -game })
    }

    fn leaf(&mut self) -> io::Result<Leaf> {
        let exponent = self.number()?;
        let mut integer = || {
            let bytes = self.bytes()?;
            check(bytes.len() <= MAX_BITS / 8 + 1 && exponent <= MAX_BITS, "a number is too large")?;
            io::Result::Ok(Integer::from_le_bytes(&bytes))
        };
        let (number, ups) = (Dyadic::new(integer()?, exponent), integer()?);
        Ok(Leaf { number, ups, nimber: integer()?.try_into().map_err(|_| flaw("a nimber is negative"))? })
    }

    fn result(&mut self) -> io::Result<(Spelling, Entry)> {
        let (text, games) = (self.bytes()?, self.list(Reader::game)?);
        let (answer, cost) = (self.game()?, self.number()?);
        let is_verdict = answer == Game::ZERO || answer == Game::STAR;
        check(
            is_verdict || text.first() == Some(&(Claim::Value as u8)),
            "an answer does not fit its question",
        )?;
        check(cost <= Entry::MOST_COST.into(), "a cost is too large")?;
        Ok((Spelling { text: text[..].into(), games: games[..].into() }, Entry { answer, cost: cost as u8 }))
    }

    fn nim_values(&mut self) -> io::Result<Vec<u16>> {
        // Nim sums of the values so far stay below a power of two, which is the most that their mex can be.
        let mut most = 0;
        self.list(|reader| {
            let value = reader.number()?;
            check(value <= most.min(u16::MAX.into()), "a nim value is too large")?;
            most = most.max((value + 1).next_power_of_two());
            Ok(value as u16)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> (SavedResults, Vec<u8>) {
        let mut saved = SavedResults::new(1 << 20);
        let values = [
            "0",
            "-3/4",
            "^^*5",
            "{2|-1/2}",
            "{1/2|-2}",
            "+-(1*5)",
            "{0||0|-2}",
            "-1208925819614629174706176",
        ];
        for (index, value) in values.into_iter().enumerate() {
            let (answer, mut key) = (value.parse::<Game>().unwrap(), Spelling::asking(Claim::Value));
            key.number(100 * index).games(&[-answer]);
            saved.insert(key, Entry { answer, cost: 10 + index as u8 });
        }
        saved.heaps.insert("Kayles".into(), vec![0, 1, 2, 3, 1, 4]);
        let mut bytes = Vec::new();
        write(&saved, &mut bytes).unwrap();
        (saved, bytes)
    }

    fn read_all(mut bytes: &[u8]) -> io::Result<SavedResults> {
        let mut saved = SavedResults::new(1 << 20);
        read(&mut bytes, &mut saved).map(|()| saved)
    }

    #[test]
    fn what_is_written_reads_back() {
        let (saved, bytes) = sample();
        let copy = read_all(&bytes).unwrap();
        assert_eq!((copy.results.len(), &copy.heaps), (8, &saved.heaps));
        for (key, entry) in &saved.results {
            assert_eq!((copy.results[key].answer, copy.results[key].cost), (entry.answer, entry.cost));
        }
    }

    #[test]
    fn bytes_of_another_shape_are_refused() {
        let (_, bytes) = sample();
        assert!((0..bytes.len()).all(|end| read_all(&bytes[..end]).is_err()));
        let huge = [&[3][..], &[0xff; 8], &[0x7f]].concat();
        let undefined = [2, 1, 0, 0, 0];
        let not_a_verdict = [1, 0, 1, 5, 0, 0, 3, 1, 1, 0, 0, 9, 0];
        for bytes in [&[0, 0][..], &[9, 0], &huge, &undefined, &not_a_verdict, &[4, 0, 3, 0, 1, 3, 0]] {
            assert_eq!(read_all(bytes).err().map(|error| error.kind()), Some(ErrorKind::InvalidData));
        }
        let mut random = fastrand::Rng::with_seed(1);
        let refused = (0..2000).filter(|_| {
            let mut bytes = bytes.clone();
            let at = random.usize(..bytes.len());
            bytes[at] = random.u8(..);
            read_all(&bytes).is_err()
        });
        assert!(refused.count() > 1000);
    }

    #[test]
    fn a_full_book_keeps_the_costliest() {
        let mut saved = SavedResults::new(1 << 16);
        for index in 1..10_000usize {
            let mut key = Spelling::asking(Claim::Value);
            key.number(index);
            saved.insert(key, Entry { answer: Game::ZERO, cost: 6 + index.trailing_zeros() as u8 });
        }
        assert!(saved.results.len() * size_of::<Spelling>() < 1 << 16);
        assert_eq!(saved.results.len(), 9999 >> (saved.least_cost - 6));
    }
}
