//! The layers that docs/architecture.md gives are those of the code.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each file's top module, its path and its code, without comments or tests.
fn sources() -> Vec<(String, PathBuf, String)> {
    let source = root().join("src");
    let read = |path: PathBuf| {
        let top = Path::new(path.strip_prefix(&source).unwrap().iter().next().unwrap()).file_stem().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        (top.to_str().unwrap().to_owned(), path, code)
    };
    files(&source).into_iter().filter(|path| !path.ends_with("tests.rs")).map(read).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The first name of each path that starts at the crate's root.
fn imports(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let Some(list) = path.strip_prefix('{') else {
            names.extend(words(path).next());
            continue;
        };
        let (mut depth, mut starts) = (0, vec![0]);
        for (at, letter) in list.char_indices() {
            match letter {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 && !list[at + 1..].trim_start().starts_with('}') => starts.push(at),
                _ => {}
            }
        }
        names.extend(starts.into_iter().filter_map(|start| words(&list[start..]).next()));
    }
    names
}

/// The modules from the highest to the lowest.
fn layers() -> Vec<String> {
    let page = fs::read_to_string(root().join("../../docs/architecture.md")).unwrap();
    let table = page.split("| Layer | Modules |").nth(1).unwrap().split("\n\n").next().unwrap();
    table.lines().skip(2).flat_map(|row| words(row.split('|').nth(2).unwrap())).map(str::to_owned).collect()
}

#[test]
fn a_module_imports_only_those_listed_after_it() {
    let order = layers();
    let (library, sources): (Vec<_>, Vec<_>) = sources().into_iter().partition(|source| source.0 == "lib");
    // The root's re-exports belong to the modules that they come from.
    let exports = library[0].2.split("\npub use ").skip(1).map(|export| export.split(';').next().unwrap());
    let homes: HashMap<&str, &str> = exports
        .flat_map(|export| words(export).skip(1).map(|name| (name, words(export).next().unwrap())))
        .collect();
    let place = |module: &str| order.iter().position(|listed| listed == module);
    let mut crossings = 0;
    for (module, path, code) in &sources {
        let own = place(module).unwrap_or_else(|| panic!("docs/architecture.md does not list {module}"));
        let depth =
            path.strip_prefix(root()).unwrap().iter().count() - 1 - usize::from(path.ends_with("mod.rs"));
        assert!(!code.contains(&"super::".repeat(depth)), "{} reaches the root by super", path.display());
        for name in imports(code) {
            let imported = place(homes.get(name).unwrap_or(&name));
            assert!(imported >= Some(own), "{} imports {name}, which is above it", path.display());
            crossings += usize::from(imported > Some(own));
        }
    }
    assert!(crossings > 100, "the imports were not found");
}

/// How many items there are in the parentheses that `text` starts inside.
fn count_arguments(text: &str) -> usize {
    let (mut depth, mut count, mut is_due, mut in_closure_head) = (0, 0, true, false);
    for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
        if letter == ')' && depth == 0 {
            break;
        }
        count += usize::from(is_due);
        match letter {
            '|' if depth == 0 && (is_due || in_closure_head) => in_closure_head = !in_closure_head,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        is_due = letter == ',' && depth == 0 && !in_closure_head;
    }
    count
}

/// The name of each function in some code, and how many arguments it takes after `self`, if it takes that.
fn methods(code: &str) -> impl Iterator<Item = (&str, Option<usize>)> {
    code.split("fn ").skip(1).filter_map(|rest| {
        let (name, parameters) = (words(rest).next()?, rest.split_once('(')?.1);
        let has_self = words(parameters.split([',', ')']).next()?).any(|word| word == "self");
        Some((name, has_self.then(|| count_arguments(parameters) - 1)))
    })
}

/// The type and the body of each `impl` that names no trait.
fn inherent_impls(code: &str) -> impl Iterator<Item = (&str, &str)> {
    code.split("\nimpl").skip(1).filter_map(|rest| {
        let (head, body) = rest.split_once(" {\n")?;
        let name = if head.starts_with('<') { head.rsplit_once("> ")?.1 } else { head };
        (!head.contains(" for ")).then_some((words(name).next()?, body.split("\n}").next()?))
    })
}

/// Calls that look like those of a higher module's method, and are calls of another method of the same name.
const NAMESAKES: &[(&str, &str)] = &[
    ("misere/solver.rs", "Form::nim_value"),
    ("misere/solver.rs", "Solver::value"),
    ("number/surreal/polynomial.rs", "Form::keys"),
];

/// The calls that do go upwards. docs/architecture.md gives the reason for each.
const EXCEPTIONS: &[(&str, &str)] = &[("misere/parts.rs", "Form::keys")];

/// A method needs no import. So `impl Form` in an engine could be called from below, and no `use` would show it.
///
/// Text does not show a receiver's type. A call counts if it has the method's name and number of arguments, and either
/// its file names the type or no method like it is declared at or below the caller.
#[test]
fn a_module_calls_no_method_that_a_higher_one_adds_to_a_type() {
    let order = layers();
    let place = |module: &str| order.iter().position(|listed| listed == module);
    let sources: Vec<_> = sources().into_iter().filter(|source| source.0 != "lib").collect();
    let declares = |module: &str, name: &str| {
        let codes = sources.iter().filter(|source| source.0 == module);
        let after = |word| codes.clone().flat_map(move |source| source.2.split(word).skip(1));
        after("struct ").chain(after("enum ")).any(|rest| words(rest).next() == Some(name))
    };
    let (mut added, mut lowest) = (Vec::new(), HashMap::new());
    for (module, _, code) in &sources {
        for (owner, body) in inherent_impls(code).filter(|block| !declares(module, block.0)) {
            added.extend(methods(body).map(|method| (place(module), owner, method)));
        }
        for method in methods(code) {
            let lowest = lowest.entry(method).or_default();
            *lowest = place(module).max(*lowest);
        }
    }
    assert!(
        added.contains(&(place("normal"), "Form", ("wins_first", Some(1)))),
        "the methods were not found"
    );

    let mut found = BTreeSet::new();
    for (module, path, code) in &sources {
        let (own, mentioned) = (place(module), BTreeSet::from_iter(words(code)));
        let file = path.strip_prefix(root().join("src")).unwrap().to_str().unwrap().replace('\\', "/");
        for &(_, owner, (name, arguments)) in added.iter().filter(|method| method.0 < own) {
            let (call, by_path) = (format!(".{name}("), format!("{owner}::"));
            let is_called = code.split(&call).skip(1).any(|rest| Some(count_arguments(rest)) == arguments);
            let could_be_it = mentioned.contains(owner) || lowest[&(name, arguments)] < own;
            let is_named = code.split(&by_path).skip(1).any(|rest| words(rest).next() == Some(name));
            if is_named || (is_called && could_be_it) {
                found.insert((file.clone(), format!("{owner}::{name}")));
            }
        }
    }
    let allowed = NAMESAKES
        .iter()
        .chain(EXCEPTIONS)
        .map(|&(file, method)| (file.to_owned(), method.to_owned()))
        .collect();
    assert_eq!(found, allowed, "a module calls upwards, or a list above is out of date");
}

#[test]
fn only_the_platform_has_threads_a_clock_or_a_memory_gauge() {
    for (_, path, code) in sources().into_iter().filter(|source| source.0 != "platform") {
        for name in ["std::thread", "Instant", "SystemTime", "memory_stats", "sysinfo", "libc"] {
            // Storage that is a thread's own needs no threads.
            assert!(
                !code.replace("std::thread::LocalKey", "").contains(name),
                "{} uses {name}",
                path.display()
            );
        }
    }
}

#[test]
fn the_only_hidden_item_is_the_internal_module() {
    let mut hidden = Vec::new();
    for path in files(&root().join("src")) {
        let text = fs::read_to_string(&path).unwrap();
        let is_hidden =
            |line: &str| line.trim_start().starts_with('#') && words(line).any(|word| word == "hidden");
        let lines = text.lines().zip(text.lines().skip(1));
        hidden.extend(lines.filter(|pair| is_hidden(pair.0)).map(|pair| pair.1.trim().to_owned()));
    }
    assert_eq!(hidden, ["pub mod internal;"], "document the item, or share it through `internal`");
}

/// A form's value is a method, which needs no import.
#[test]
fn the_checker_of_proofs_asks_no_engine() {
    let checker: Vec<_> = sources().into_iter().filter(|source| source.0 == "verify").collect();
    assert!(!checker.is_empty());
    for (_, path, code) in checker {
        let is_an_engines = |word: &&str| ["Game", "value", "outcome", "wins_first", "keys"].contains(word);
        assert_eq!(words(&code).find(is_an_engines), None, "{}", path.display());
    }
}
