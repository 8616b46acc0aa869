//! `upstar rules`, which is also the REPL's `help NAME`.

use upstar_calc::Calculator;
use upstar_calc::ask::rules::{self, Entry};
use upstar_calc::ask::rulesets::Rulesets;

use crate::console::{Console, Done};
use crate::pages::wrap;

#[derive(clap::Args)]
pub(crate) struct Rules {
    /// A ruleset or a function
    pub name: Option<String>,
}

impl Rules {
    pub fn run(self, console: &mut Console) -> Done {
        if let Some(name) = self.name {
            let entry = console.try_ask(&rules::Rules { name }, console.manner())?;
            return console.show(&entry, |_| page(&entry));
        }
        let entries = console.try_ask(&Rulesets {}, console.manner())?.rulesets;
        let margin = entries.iter().map(|entry| entry.name.len() + 2).max().unwrap_or(0);
        entries
            .iter()
            .try_for_each(|it| console.show(it, |_| wrap(&format!("{:margin$}", it.name), it.summary)))
    }
}

fn page(Entry { usage, rules, example, .. }: &Entry) -> String {
    let result = Calculator::new().evaluate(example).map(|value| format!("\n  {value}")).unwrap_or_default();
    format!("{usage}\n\n{}\n\n  > {example}{result}", wrap("", rules))
}
