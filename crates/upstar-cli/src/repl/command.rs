//! The commands of the shell, typed in the REPL. There the expression needs no quotes.

use clap::CommandFactory;

use crate::args::{self, Cli};
use crate::commands;
use crate::console::{Console, Done};

/// Runs the command `name`, with the REPL's variables and, unless `rest` changes them, its options.
pub(super) fn run(name: &str, rest: &str, console: &mut Console) -> Done {
    let typed = arguments(name, rest).into_iter().map(Into::into);
    let all = ["upstar".into()].into_iter().chain(console.invocation.arguments.clone()).chain(typed);
    match args::parse(all) {
        Ok(cli) => {
            let options = std::mem::replace(&mut console.options, cli.options);
            // The session's own format is for the commands that have it.
            let is_typed = cli.options.format != options.format;
            let checked =
                if is_typed { commands::check_format(cli.command.as_ref(), cli.options) } else { Ok(()) };
            let result = checked.and_then(|()| commands::run(cli.command, console));
            console.finish(result);
            // A later command may read or write the file that this one wrote.
            console.calculator.files().forget_outputs();
            console.options = options;
            Ok(())
        }
        Err(error) => Ok(error.print()?),
    }
}

/// The arguments that a shell would have passed: the flags with their values, and all else as one expression.
/// A command that takes several gets one for each word, except that words with a sign between them stay together.
fn arguments(name: &str, rest: &str) -> Vec<String> {
    let mut cli = Cli::command();
    cli.build();
    let flags: Vec<_> =
        cli.find_subcommand(name).into_iter().flat_map(|command| command.get_arguments()).collect();
    let find = |word: &str| {
        flags.iter().find(|flag| match word.strip_prefix("--") {
            Some(long) => flag.get_long_and_visible_aliases().is_some_and(|names| names.contains(&long)),
            None => flag.get_short().is_some_and(|short| word == format!("-{short}")),
        })
    };
    let takes_several = ["quiz", "mark"].contains(&name);
    let (mut arguments, mut expressions) = (vec![name.to_owned()], vec![String::new()]);
    let mut words = words(rest).into_iter();
    while let Some(spaced) = words.next() {
        let word = spaced.trim();
        let is_long =
            word.strip_prefix("--").is_some_and(|name| name.starts_with(|c: char| c.is_ascii_lowercase()));
        if is_long || find(word).is_some() {
            let value = find(word).filter(|flag| flag.get_action().takes_values()).and_then(|_| words.next());
            arguments.push(word.to_owned());
            arguments.extend(value.map(|value| unquoted(value, &['\'', '"']).to_owned()));
        } else {
            let last = expressions.last_mut().expect("there is a first");
            let is_sign = |text: &str| ["+", "-"].contains(&text);
            if takes_several && !is_sign(word) && !last.split_whitespace().next_back().is_none_or(is_sign) {
                expressions.push(spaced.to_owned());
            } else {
                *last += spaced;
            }
        }
    }
    let quotes: &[char] = if takes_several { &['\'', '"'] } else { &['\''] };
    arguments
        .extend(expressions.iter().map(|it| unquoted(it, quotes).to_owned()).filter(|text| !text.is_empty()));
    arguments
}

fn unquoted<'a>(text: &'a str, quotes: &[char]) -> &'a str {
    let text = text.trim();
    text.strip_prefix(quotes).and_then(|text| text.strip_suffix(quotes)).unwrap_or(text)
}

/// The text in pieces, each ending at a space that is outside all quotes and brackets.
fn words(text: &str) -> Vec<&str> {
    let (mut quote, mut depth, mut escaped) = (None, 0, false);
    let mut ends_word = |letter: char| {
        match (quote, letter) {
            _ if std::mem::take(&mut escaped) => {}
            (Some(_), '\\') => escaped = true,
            (Some(open), _) if open == letter => quote = None,
            (None, '"' | '\'') => quote = Some(letter),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            _ => {}
        }
        letter.is_whitespace() && quote.is_none() && depth <= 0
    };
    text.split_inclusive(&mut ends_word).filter(|word| !word.trim().is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::arguments;

    #[test]
    fn flags_may_stand_on_either_side_of_a_bare_expression() {
        let wanted = ["moves", "--player", "left", "Nim(1, 2) - -1"];
        assert_eq!(arguments("moves", "Nim(1, 2) - -1 --player left"), wanted);
        assert_eq!(arguments("moves", "--player  left 'Nim(1, 2) - -1'"), wanted);
        assert_eq!(
            arguments("draw", r#"--tree Hackenbush("0 --x -o 1") -o "a b.svg""#),
            ["draw", "--tree", "-o", "a b.svg", r#"Hackenbush("0 --x -o 1")"#]
        );
    }

    #[test]
    fn a_quiz_and_a_mark_take_several_expressions() {
        let wanted = ["quiz", "--title", "Week 3", "Nim", "Nim(1, 2) + *", "mex"];
        assert_eq!(arguments("quiz", "Nim Nim(1, 2) + * --title 'Week 3' mex"), wanted);
        assert_eq!(arguments("mark", r#"{1 | 2} - 3 "-1 1/2""#), ["mark", "{1 | 2} - 3", "-1 1/2"]);
    }
}
