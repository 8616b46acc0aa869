//! `upstar rules`, which is also the REPL's `help NAME`.

use serde_json::json;
use upstar_calc::Calculator;
use upstar_calc::internal::{Builtin, Topic, builtins, find, unknown_name};

use crate::console::{Console, Done};

const WIDTH: usize = 92;

#[derive(clap::Args)]
pub(crate) struct Rules {
    /// A ruleset or a function
    pub name: Option<String>,
}

impl Rules {
    pub fn run(self, console: &mut Console) -> Done {
        let chosen: Vec<&Builtin> = match &self.name {
            Some(name) => vec![find(name).ok_or_else(|| unknown_name(name, std::iter::empty()))?],
            None => builtins().filter(|entry| entry.0 == Topic::Rulesets).map(|entry| entry.1).collect(),
        };
        chosen.into_iter().try_for_each(|it| match &self.name {
            _ if console.options.json => console.print_json(
                &json!({"name": it.name, "usage": it.usage(), "rules": it.about, "example": it.example}),
            ),
            Some(_) => console.print(&page(it)),
            None => console.print(&wrap(&format!("{:21}", it.name), it.summary())),
        })
    }
}

fn page(builtin: &Builtin) -> String {
    let result =
        Calculator::new().evaluate(builtin.example).map(|value| format!("\n  {value}")).unwrap_or_default();
    format!("{}\n\n{}\n\n  > {}{result}", builtin.usage(), wrap("", builtin.about), builtin.example)
}

/// `text` in lines that fit the screen, after `lead` and indented to match.
pub(crate) fn wrap(lead: &str, text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH)
            .initial_indent(lead)
            .subsequent_indent(&" ".repeat(lead.len()))
            .word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}
