//! `upstar quotient`.

use upstar_calc::ask::quotient::{self, Presentation};

use super::heaps::heap;
use crate::args::{Style, expression};
use crate::console::{Console, Done};
use crate::pages::wrap;

#[derive(clap::Args)]
#[command(after_help = "Try: upstar quotient 0.123")]
pub(crate) struct Quotient {
    /// A code (0.137), a subtraction set (1,3,4) or a name (Kayles), as for heaps
    #[arg(value_name = "RULE", required = true, value_parser = expression)]
    rule: Vec<String>,
    /// The last heap [default: until a period is proved, or a limit is reached]
    #[arg(long, value_name = "N", value_parser = heap)]
    to: Option<usize>,
}

impl Quotient {
    pub fn run(self, console: &mut Console) -> Done {
        let (request, manner) =
            (quotient::Quotient { rule: self.rule.join(" "), to: self.to }, console.manner());
        let mut job = console.ask(&request, manner, &request.rule)?;
        let (found, stopped) = console.pursue(&mut job, manner, console.budget())?;
        // Freeing the tables of a long search takes seconds, which nobody should wait for.
        _ = std::thread::Builder::new().spawn(move || drop(job));
        console.show(&found, |console| match console.options.format {
            Style::Latex => found.page().latex(),
            _ => text(&found),
        })?;
        // The quotient stays the only line for a program to read.
        stopped.or_else(|error| {
            let json = std::mem::take(&mut console.options.json);
            let reported = console.report(&error, Default::default(), &request.rule);
            console.options.json = json;
            reported
        })
    }
}

fn text(found: &Presentation) -> String {
    let list = |title: &str, items: &[String]| {
        let items = if items.is_empty() { "none".into() } else { items.join(", ") };
        format!("{title}:\n{}\n", wrap("  ", &items))
    };
    let relations: Vec<String> = found.relations.iter().map(|words| words.join("=")).collect();
    let columns = found.columns();
    let width = found.pretending.iter().map(String::len).max().unwrap_or(0);
    let margin = (found.heaps - 1).to_string().len();
    let row = |(index, words): (usize, &[String])| {
        let words: String = words.iter().map(|word| format!(" {word:width$}")).collect();
        format!("  {:margin$} |{}\n", index * columns, words.trim_end())
    };
    format!(
        "{}{}{}Heaps:\n{}\n{}",
        list("Generators", &found.generators),
        list("Relations", &relations),
        list("P-portion", &found.p_portion),
        found.pretending.chunks(columns).enumerate().map(row).collect::<String>(),
        found.summary()
    )
}
