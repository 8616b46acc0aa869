//! `upstar find`.

use upstar_calc::ask::find::{self, Found};

use crate::args::{Style, expression};
use crate::console::{Console, Done, note};
use crate::sheet::Sheet;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("wanted").required(true).args(["value", "condition"]))]
pub(crate) struct Find {
    /// A ruleset, such as Domineering or 'Subtraction([1, 3])'
    #[arg(value_parser = expression)]
    ruleset: String,
    /// The value that a position must have
    #[arg(long, value_name = "G", value_parser = expression)]
    value: Option<String>,
    /// What must hold of a position g, such as 'Temperature(g) >= 2'
    #[arg(long = "where", value_name = "CONDITION", value_parser = expression)]
    condition: Option<String>,
    /// How many positions to find
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Give up after the positions of this size
    #[arg(long, value_name = "N")]
    max_size: Option<usize>,
    #[command(flatten)]
    sheet: Sheet,
}

impl Find {
    pub fn run(self, console: &mut Console) -> Done {
        let style = self.sheet.style(console)?;
        self.sheet.reserve(console)?;
        let (value, condition) = (self.value.as_deref(), self.condition.as_deref());
        let request = find::Find {
            ruleset: self.ruleset.clone(),
            value: value.map(Into::into),
            condition: self.condition.clone().map(Into::into),
            count: Some(self.count as usize),
            max_size: self.max_size,
        };
        let manner = console.manner().in_full();
        let mut job = console.ask(&request, manner, &self.ruleset)?;
        let (findings, ending) = console.pursue(&mut job, manner, console.budget())?;
        self.show(console, style, &findings.found)?;
        if findings.exhausted {
            note(&format!("{} has no other connected positions\n", findings.ruleset));
        }
        ending.or_else(|error| console.give_up(&error, value.or(condition).unwrap_or_default()))
    }

    fn show(&self, console: &mut Console, style: Style, found: &[Found]) -> Done {
        if console.options.json || found.is_empty() {
            return found.iter().try_for_each(|position| console.print_json(position));
        }
        let layout = style.layout();
        let cells = found
            .iter()
            .map(|it| vec![it.size.to_string(), layout.words(&it.position), layout.value(&it.value)]);
        self.sheet.write(
            console,
            style,
            std::iter::once(["size", "position", "value"].map(String::from).into()).chain(cells),
        )
    }
}
