//! Rules as they are written: `WHO: BEFORE -> AFTER`.

use std::ops::Range;

use super::pattern::{Change, Pattern, Patterns, sorted};
use crate::board::{Isometry, is_in_groups, plain_cells};
use crate::error::excerpt;
use crate::text::join;
use crate::{Error, Player, Result, budget};

/// The most bytes of rules. What is derived from them takes time that grows faster than they do.
const LONGEST: usize = 1 << 16;
const EXAMPLE: &str = "as in \"left: xo -> .x\"";

/// A piece of the text, and where it starts.
#[derive(Clone, Copy)]
struct Text<'a>(&'a str, usize);

impl<'a> Text<'a> {
    fn span(self) -> Range<usize> {
        self.1..self.1 + self.0.len()
    }

    fn part(self, part: &'a str) -> Text<'a> {
        let part = part.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        Text(part, self.1 + (part.as_ptr().addr() - self.0.as_ptr().addr()))
    }

    fn split(self, at: impl Fn(char) -> bool) -> impl Iterator<Item = Text<'a>> {
        self.0.split(at).map(move |part| self.part(part))
    }

    fn split_once(self, at: &str) -> Option<[Text<'a>; 2]> {
        self.0.split_once(at).map(|(first, second)| [self.part(first), self.part(second)])
    }

    fn error<T>(self, message: impl Into<String>) -> Result<T> {
        Err(Error::new(message).at(self.span()))
    }
}

type Rows<'a> = Vec<Vec<(u8, Text<'a>)>>;

/// The rules, and the one way in which they are printed.
pub(super) fn read(text: &str) -> Result<(Patterns, String)> {
    if text.len() > LONGEST {
        return Err(Error::too_large(format!("these rules pass the limit of {LONGEST} bytes")));
    }
    let (mut patterns, mut printed, mut cases) = (Patterns::default(), Vec::new(), Vec::new());
    let lines =
        Text(text, 0).split(|c| "\n\r".contains(c)).map(without_comment).collect::<Result<Vec<_>>>()?;
    for rule in lines.into_iter().flat_map(|line| line.split(|c| c == ';')).filter(|rule| !rule.0.is_empty())
    {
        budget::poll();
        let Some([head, body]) = rule.split_once(":") else {
            return rule.error(format!("a rule starts with left, right or both, and a colon, {EXAMPLE}"));
        };
        let (players, turns) = read_head(head, rule)?;
        let Some(sides) = ["->", "→"].into_iter().find_map(|arrow| body.split_once(arrow)) else {
            return rule.error(format!("a rule needs -> between its two patterns, {EXAMPLE}"));
        };
        let (before, after) =
            (read_rows(sides[0], rule, &mut cases)?, read_rows(sides[1], rule, &mut cases)?);
        let pattern = paired(&before, &after, sides[1], body)?;
        for &player in players {
            patterns[player].extend(turns.iter().map(|&turn| pattern.turned(turn)));
        }
        let [before, after] = [before, after].map(|rows| {
            join(rows.iter().map(|row| String::from_iter(row.iter().map(|cell| char::from(cell.0)))), "|")
        });
        printed.push(format!("{}: {before} -> {after}", join(head.0.split_whitespace(), " ").to_lowercase()));
    }
    if printed.is_empty() {
        return Err(Error::new(format!("there is no rule here; write one {EXAMPLE}")));
    }
    Ok((patterns.map(sorted), printed.join("; ")))
}

/// A line up to its `//`.
fn without_comment(line: Text) -> Result<Text> {
    let Some([rules, comment]) = line.split_once("//") else { return Ok(line) };
    let is_rule = |it: &Text| {
        it.split_once(":")
            .is_some_and(|[head, body]| read_head(head, *it).is_ok() && body.0.contains(['>', '→']))
    };
    match comment.split(|c| c == ';').skip(1).find(is_rule) {
        Some(rule) if !rules.0.is_empty() => {
            rule.error("a comment runs to the end of its line; put this rule on a new line, with // before it if it is not to count")
        }
        _ => Ok(rules),
    }
}

/// Whose a rule is, and the ways in which it may lie.
fn read_head(head: Text, rule: Text) -> Result<(&'static [Player], &'static [Isometry])> {
    let mut words = head.split(char::is_whitespace).filter(|word| !word.0.is_empty());
    let Some(who) = words.next() else {
        return rule.error("left, right or both must come before the colon");
    };
    let players: &[Player] = match who.0.to_lowercase().as_str() {
        "left" => &[Player::Left],
        "right" => &[Player::Right],
        "both" => &Player::BOTH,
        _ => return who.error(format!("a rule is for left, right or both, not for {}", excerpt(who.0))),
    };
    let turns = match words.next() {
        None => &Isometry::ALL[..1],
        Some(word) if word.0.eq_ignore_ascii_case("mirrored") => &Isometry::ALL[..4],
        Some(word) if word.0.eq_ignore_ascii_case("turned") => &Isometry::ALL[..],
        Some(word) => {
            return word.error(format!("a rule may be mirrored or turned, not {}", excerpt(word.0)));
        }
    };
    match words.next() {
        Some(word) => word.error("the colon must come here; turned includes mirrored"),
        None => Ok((players, turns)),
    }
}

/// `cases` holds the letters as they have been written so far.
fn read_rows<'a>(side: Text<'a>, rule: Text, cases: &mut Vec<char>) -> Result<Rows<'a>> {
    if side.0.is_empty() {
        return rule.error(format!("a rule needs a pattern on each side of its arrow, {EXAMPLE}"));
    }
    let mut rows: Rows = Vec::new();
    for row in side.split(|c| c == '|') {
        let mut cells = Vec::new();
        for (at, written) in row.0.char_indices().filter(|(_, written)| !written.is_whitespace()) {
            let (cell, (plain, count)) =
                (row.part(&row.0[at..at + written.len_utf8()]), plain_cells(written));
            if !plain.is_ascii_lowercase() && !".#?".contains(plain) {
                let advice =
                    if ",:->→".contains(plain) { "; rules are parted by ; or line breaks" } else { "" };
                return cell.error(format!(
                    "{written:?} is not a cell, which is ., #, ? or a letter from a to z{advice}"
                ));
            }
            if plain.is_ascii_lowercase() && !cases.contains(&written) {
                if let Some(other) = cases.iter().find(|other| other.eq_ignore_ascii_case(&written)) {
                    return cell
                        .error(format!("{other} and {written} are one letter; two kinds of piece need two"));
                }
                cases.push(written);
            }
            cells.extend(std::iter::repeat_n((plain as u8, cell), count));
        }
        if is_in_groups(row.0) {
            return row.error("these groups could be one row or several; write a row with no spaces, and put | between rows");
        }
        let wanted = rows.first().map_or(cells.len(), Vec::len);
        if cells.is_empty() {
            return side.error(format!("row {} of this pattern has no cells", rows.len() + 1));
        } else if cells.len() != wanted {
            let (number, found) = (rows.len() + 1, cells.len());
            return row
                .error(format!("row {number} has {found} cells, but row 1 has {wanted}; fill it with ?"));
        }
        rows.push(cells);
    }
    Ok(rows)
}

fn paired(before: &Rows, after: &Rows, second: Text, body: Text) -> Result<Pattern> {
    let [old, new] = [before, after].map(|rows| format!("{} by {}", rows.len(), rows[0].len()));
    if old != new {
        return second.error(format!(
            "the two patterns must have one shape, but the first is {old} and this is {new}"
        ));
    }
    let mut cells = Vec::new();
    for (row, (before, after)) in (0..).zip(before.iter().zip(after)) {
        for (column, (&(before, _), &(after, cell))) in (0..).zip(before.iter().zip(after)) {
            match (before, after) {
                (b'?', b'?') => {}
                (b'?', _) | (_, b'?') => {
                    return cell.error("? must stand in the same places in both patterns");
                }
                (b'#', _) if after != b'#' => {
                    return cell.error("a # never changes, so this cell must be # too");
                }
                _ => cells.push(Change { at: [row, column], before, after }),
            }
        }
    }
    if !cells.iter().any(Change::is_real) {
        return body.error("a rule must change something, and these two patterns are the same");
    }
    Ok(Pattern::new(cells))
}
