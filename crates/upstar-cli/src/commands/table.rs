//! `upstar table`.

use upstar_calc::ask::table::{Tabulate, Tabulated};
use upstar_calc::document::Layout;
use upstar_calc::{Error, ErrorKind};

use crate::args::{Style, expression};
use crate::console::{Console, Done, Failure, note};
use crate::sheet::Sheet;

/// At a terminal, a longer result in aligned text is abbreviated.
const LONGEST: usize = 96;
/// The most cells whose errors are shown.
const MOST_ERRORS: usize = 5;

#[derive(clap::Args)]
#[command(
    after_help = "--timeout is for each cell. A cell that reaches a limit is marked ? and one that has no \
    meaning is marked !.\n\nA table of numbers is plotted by -o with a .svg, .png, .tex or .tikz file.\n\nTry: upstar table 'Cutcake(m,n)' --for m=1..8 --for n=1..16"
)]
pub(crate) struct Table {
    /// What to work out; over one range, each expression is a column
    #[arg(value_name = "EXPR", required = true, value_parser = expression)]
    expressions: Vec<String>,
    /// The rows, and if given again the columns: n=1..8, 't=0..2 by 1/4' or 'g=0,*,^'
    #[arg(long = "for", value_name = "NAME=RANGE", required = true)]
    ranges: Vec<String>,
    #[command(flatten)]
    sheet: Sheet,
}

impl Table {
    pub fn run(self, console: &mut Console) -> Done {
        let (plot, as_json) = (self.sheet.picture(), console.options.json);
        if plot.is_some() && (as_json || console.options.format != Style::Text) {
            return Err(Failure::Usage(
                "-o with this extension draws a plot; leave out --json and --format".into(),
            ));
        }
        let style = if plot.is_some() { Style::Text } else { self.sheet.style(console)? };
        self.sheet.reserve(console)?;
        if self.ranges.len() > 2 {
            return Err(Failure::Usage("a table has one range or two".into()));
        }
        let layout = style.layout();
        let is_read = console.is_terminal && !as_json && layout == Layout::Text && plot.is_none();
        let manner = console.manner().within(if is_read { LONGEST } else { usize::MAX });
        let request =
            Tabulate { expressions: self.expressions, ranges: self.ranges, timeout: console.options.timeout };
        let mut job = console.ask(&request, manner, "")?;
        let (Tabulated { table, .. }, ending) = console.pursue(&mut job, manner, console.untimed_budget())?;

        let (cells, failures) =
            (table.cells().len(), || table.cells().filter_map(|cell| Some((cell.error?, cell))));
        let status = |error: &Error| if error.kind() == ErrorKind::Limit { 3 } else { 1 };
        console.status = failures().map(|(error, _)| status(error)).fold(console.status, u8::max);
        if as_json {
            table.cells().filter(|cell| cell.is_reached()).try_for_each(|cell| console.print_json(&cell))?;
            return Ok(ending?);
        }
        // A mistake that spoils every cell, such as an unknown name, is told once and without the table.
        let is_spoilt = failures().filter(|(error, _)| error.kind() != ErrorKind::Limit).count() == cells;
        if !is_spoilt && plot.is_none() {
            self.sheet.write(console, style, table.rows(layout))?;
        }
        if table.cells().any(|cell| cell.text.is_some_and(|text| text.ends_with("..."))) {
            note("(abbreviated; send the output to a file or a pipe for all of it)\n");
        }
        for (error, cell) in failures().take(if is_spoilt { 1 } else { MOST_ERRORS }) {
            let place: Vec<String> =
                cell.variables.iter().map(|(name, value)| format!("{name} = {value}")).collect();
            let placed = error.reworded(format!("for {}: {error}", place.join(", ")));
            console.report(&placed, cell.input.into(), cell.input)?;
        }
        if let Some(more @ 1..) = failures().count().checked_sub(MOST_ERRORS).filter(|_| !is_spoilt) {
            note(&format!("and {more} more; --json gives every error\n"));
        }
        if let Some(path) = plot.filter(|_| !is_spoilt) {
            let drawn = console.compute_showing(
                console.untimed_budget(),
                |_| "drawing".to_owned(),
                |calculator| table.plot()?.save(calculator.files(), path, None),
            );
            ending?;
            return Ok(drawn?);
        }
        Ok(ending?)
    }
}
