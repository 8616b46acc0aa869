//! A worked solution under way: steps in words, with what they take as given opened as far as is asked.

use std::collections::HashSet;

use serde::Serialize;
use upstar::explain;
use upstar::internal::explain::{Claim, Entry, Likeness, MOST_LISTED, Solution, Tools, cheap};
use upstar::internal::{Fuel, StepExt, descend, reserve};

use super::wording::{self, Said, claims};
use crate::document::Writing;
use crate::document::figure::Figure;
use crate::document::page::{Page, Table};
use crate::document::phrase::{Markup, Phrase, say};
use crate::{Result, Value};

/// The lines of a screen.
pub(crate) const SCREEN: usize = 30;

/// How much working is wanted.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Detail {
    /// How many levels of reasons are opened. With none, it fits a screen.
    pub depth: Option<usize>,
    /// Whether only the tools of a first course may be used.
    pub basic: bool,
}

impl From<Option<usize>> for Detail {
    fn from(depth: Option<usize>) -> Detail {
        Detail { depth, basic: false }
    }
}

/// Something that a step takes as given.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opening {
    /// An expression whose explanation is the working for it.
    pub expression: String,
    /// What that comes to.
    pub value: String,
    /// What is claimed, in words, unless it only says what the expression is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub claim: Option<String>,
    /// The game that it is about, if that is not the expression.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub position: Option<String>,
}

/// One step of a worked solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    /// The name of the rule that it uses.
    pub rule: &'static str,
    /// The step in words, and under that any table, if [`Writing::inlines_tables`].
    pub text: String,
    /// The words alone.
    pub sentence: String,
    /// The table alone: a heading and then rows, or nothing.
    pub table: Vec<Vec<String>>,
    /// How many games were opened to reach it.
    pub depth: usize,
    /// What can be opened from here.
    pub opens: Vec<Opening>,
    /// The words as they go with its figure.
    pub caption: Option<String>,
    /// An expression for the position that is drawn under the caption.
    pub figure: Option<String>,
    /// For each cell of the table that is a position with a picture, its expression.
    pub figures: Vec<Vec<Option<String>>>,
}

/// A worked solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explanation {
    /// The result.
    pub value: String,
    /// The steps. The working for an opened game follows the step that needs it, one deeper.
    pub steps: Vec<Step>,
    /// The result itself.
    #[serde(skip)]
    pub result: Value,
    /// The steps laid out for reading. If no depth was asked for, long runs of like steps are cut to fit a screen.
    #[serde(skip)]
    pub page: Page,
}

struct Line {
    depth: usize,
    said: Said,
    opens: Vec<Claim>,
}

#[derive(Default)]
pub(crate) struct Writer {
    /// What the first steps speak of.
    pub figure: Option<Figure>,
    /// The result, if the steps came with one. They are then cut to length already.
    pub conclusion: Option<Value>,
    lines: Vec<Line>,
    opened: HashSet<Claim>,
    tools: Tools,
    /// For the games that are opened.
    fuel: Fuel,
    ran_dry: bool,
}

impl Detail {
    pub(crate) fn tools(self) -> Tools {
        if self.basic { Tools::Basic } else { Tools::All }
    }
}

/// Steps that take nothing as given.
impl FromIterator<Said> for Writer {
    fn from_iter<I: IntoIterator<Item = Said>>(steps: I) -> Writer {
        let mut writer = Writer::default();
        steps.into_iter().for_each(|said| writer.say(0, said));
        writer
    }
}

impl Writer {
    /// Adds a step that takes nothing as given.
    pub fn say(&mut self, depth: usize, said: Said) {
        self.say_given(depth, said, Vec::new());
    }

    pub fn say_given(&mut self, depth: usize, said: Said, opens: Vec<Claim>) {
        reserve(self.lines.len(), size_of::<Line>());
        self.lines.push(Line { depth, said, opens });
    }

    /// A whole solution, which comes to `result`.
    pub fn whole(steps: Vec<Said>, result: Value) -> Writer {
        Writer { conclusion: Some(result), ..Writer::from_iter(steps) }
    }

    /// Adds what another has written.
    pub fn then(mut self, next: Writer) -> Writer {
        self.lines.extend(next.lines);
        self
    }

    /// Writes these steps, and opens `levels` levels of their reasons. If `parts`, the parts of a sum take no level.
    fn steps(&mut self, steps: &[explain::Step], depth: usize, levels: usize, parts: bool) -> Result<()> {
        use explain::Step::{Copies, Negative, Sum, Worth};
        for step in steps {
            let opens = step.premises();
            self.say_given(depth, wording::word(step), opens.clone());
            for claim in opens {
                let is_part = matches!(claim, Claim::Value(_))
                    && matches!(step, Sum { .. } | Negative { .. } | Copies { .. } | Worth { .. });
                let levels = if is_part { parts.then_some(levels) } else { levels.checked_sub(1) };
                let Some(levels) = levels.filter(|_| self.opened.insert(claim.clone())) else { continue };
                let Some(steps) = claim.steps(self.tools, &mut self.fuel)? else {
                    self.ran_dry = true;
                    return Ok(());
                };
                self.say(depth + 1, claims::heading(&claim)?);
                descend(|| self.steps(&steps, depth + 1, levels, parts))?;
            }
        }
        Ok(())
    }

    /// The working to a depth, or with the parts of a sum opened if they fit a screen.
    pub fn working(steps: &[explain::Step], detail: impl Into<Detail>) -> Result<Writer> {
        let detail = detail.into();
        let write = |parts, fuel| {
            let mut writer = Writer { fuel, tools: detail.tools(), ..Writer::default() };
            writer.steps(steps, 0, detail.depth.unwrap_or(0), parts).map(|()| writer)
        };
        if let Some(depth) = detail.depth {
            return write(depth > 0, Fuel::unlimited());
        }
        if detail.basic {
            let mut likeness = Likeness::default();
            let mut solution = Solution::new(&mut likeness, Tools::Basic, 2 * SCREEN, cheap());
            if steps.iter().try_for_each(|step| solution.add(step.clone())).is_some() {
                return Writer::of_solution(&solution.entries);
            }
        }
        let is_short = |step: &explain::Step| !matches!(step, explain::Step::Sum { parts, .. } if parts.len() > SCREEN / 4);
        let opened = steps.iter().all(is_short).then(|| write(true, cheap())).transpose()?;
        let fits = |writer: &Writer| !writer.ran_dry && writer.page(false).height() + 4 <= SCREEN;
        opened.filter(fits).map_or_else(|| write(false, Fuel::unlimited()), Ok)
    }

    /// The working for a claim.
    pub fn proof(claim: &Claim, detail: Detail) -> Result<Writer> {
        Writer::working(&claim.steps(detail.tools(), &mut Fuel::unlimited())?.unwrap_or_default(), detail)
    }

    pub fn of_solution(entries: &[(usize, Entry)]) -> Result<Writer> {
        let mut writer = Writer::default();
        for (depth, entry) in entries {
            match entry {
                Entry::Opening(claim) => writer.say(*depth, claims::heading(claim)?),
                Entry::Step(step) => writer.say_given(*depth, wording::word(step), step.premises()),
            }
        }
        Ok(writer)
    }

    /// Every step, or as many as `fit` a screen.
    pub fn page(&self, fit: bool) -> Page {
        const RUN: usize = 6;
        let mut page = Page::default();
        page.show(self.figure.clone());
        // A stretch of working between two steps that open games or sum up.
        let is_detail = |line: &Line| !["options", "outcome", "move", "open"].contains(&line.said.rule);
        for run in self.lines.chunk_by(|a, b| a.depth == b.depth && is_detail(a) && is_detail(b)) {
            let hidden = if fit && run.len() > 2 * RUN + 1 { RUN..run.len() - RUN } else { 0..0 };
            for (index, Line { depth, said, .. }) in run.iter().enumerate() {
                if !hidden.contains(&index) {
                    page.push(
                        *depth,
                        said.text.clone(),
                        if fit { shortened(said) } else { said.table.clone() },
                    );
                } else if index == hidden.start {
                    let more = say!["(", hidden.len(), " more steps; depth 0 shows them all.)"];
                    page.push(*depth, more, Table::default());
                }
            }
        }
        page
    }

    pub fn finish(self, value: &Value, detail: impl Into<Detail>, writing: Writing) -> Result<Explanation> {
        let markup = Markup::Plain(writing.format);
        let opening = |claim: &Claim| {
            Ok(Opening {
                expression: claims::expression(claim, writing.longest),
                value: writing.value(&claims::answer(claim)?),
                claim: claims::caption(claim).map(|words| words.write(markup)),
                position: claims::subject(claim).map(|game| game.brief(writing.longest)),
            })
        };
        let expression = |Figure(game)| game.brief(writing.longest);
        let step = |Line { depth, said: Said { rule, text, table }, opens }: &Line| {
            let (sentence, (caption, figure)) = (text.write(markup), text.clone().pictured());
            let inlined = writing.inlines_tables.then(|| table.lines(writing.format, false));
            let lines = [sentence.clone()].into_iter().chain(inlined.unwrap_or_default());
            let figures = |row: &Vec<Phrase>| row.iter().map(|cell| cell.figure().map(expression)).collect();
            Ok(Step {
                rule,
                text: Vec::from_iter(lines).join("\n"),
                sentence,
                table: table.cells(markup),
                depth: *depth,
                opens: opens.iter().take(MOST_LISTED).map(opening).collect::<Result<_>>()?,
                caption: figure.is_some().then(|| caption.write(markup)),
                figure: figure.map(expression),
                figures: table.rows.iter().map(figures).collect(),
            })
        };
        let (Detail { depth, basic }, whole) = (detail.into(), self.page(false));
        let may_cut = depth.is_none() && !basic && self.conclusion.is_none();
        let page = if may_cut && whole.height() > SCREEN { self.page(true) } else { whole };
        let steps = self.lines.iter().map(step).collect::<Result<_>>()?;
        Ok(Explanation { value: writing.value(value), steps, result: value.clone(), page })
    }
}

/// A table with all but its first rows and its last left out.
fn shortened(said: &Said) -> Table {
    const KEPT: usize = 6;
    let mut table = said.table.clone();
    if table.rows.len() > KEPT + 2 {
        let mut dots = vec![Phrase::default(); table.rows[0].len()];
        dots[0] = say!["(", table.rows.len() - KEPT - 1, " more)"];
        table.rows.splice(KEPT..table.rows.len() - 1, [dots]);
        if let Some(last) = table.illustrations.len().checked_sub(1) {
            table.illustrations.splice(KEPT - 1..last, [Phrase::default()]);
        }
    }
    table
}
