//! The page's types are those of the answers. `UPSTAR_UPDATE=1 cargo test -p upstar-calc --lib` writes them anew.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::{Fault, Noted, Play};

#[derive(Default)]
pub(super) struct Types {
    config: Config,
    declarations: BTreeMap<String, String>,
    answers: String,
}

impl Types {
    pub fn answer<A: TS + 'static>(&mut self, question: &str) {
        self.answers += &format!("  {question}: {};\n", Noted::<A>::name(&self.config));
        self.visit::<Noted<A>>();
    }
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only a type that is declared has a path.
        if T::output_path().is_none() {
            return;
        }
        let (name, declaration) = (T::ident(&self.config), T::decl(&self.config));
        let declaration = format!("{}export {declaration}\n", T::docs().unwrap_or_default());
        match self.declarations.insert(name.clone(), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types are named {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_page_has_the_types_of_the_answers() {
    let mut types = Types::default();
    super::visit_answers(&mut types);
    types.visit::<Fault>();
    types.visit::<Play>();
    let text = format!(
        "// This is written from the answers in crates/upstar-calc/src/ask, by the test in request/typescript.rs there.\n\n\
         export type Answers = {{\n{}}};\n\n{}",
        types.answers,
        Vec::from_iter(types.declarations.into_values()).join("\n"),
    );
    let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../upstar-web/page/answers.d.ts");
    if env::var_os("UPSTAR_UPDATE").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let is_current = fs::read_to_string(&path).unwrap() == text;
    assert!(
        is_current,
        "run UPSTAR_UPDATE=1 cargo test -p upstar-calc --lib, to write {} anew",
        path.display()
    );
}
