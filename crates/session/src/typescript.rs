//! Keeps the page's TypeScript types the same as the Rust ones.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use crate::{Action, Deleted, Form, Listing, Preference, ProgressView, Request, View};

const HEADING: &str = "\
// The types of the session, as they cross in JSON. This file is generated from crates/session:
// UPDATE_TYPES=1 cargo test -p pions-session --lib typescript
";

/// The declaration of each type that is visited, and of those that it is made of.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        // Only the session's own types have a name.
        let name = T::output_path().map(|_| T::ident(&self.config));
        if let Some(name) = name.filter(|name| !self.by_name.contains_key(name)) {
            let docs = T::docs().unwrap_or_default();
            let declaration = format!("{docs}export {}\n", T::decl(&self.config));
            self.by_name.insert(name, declaration);
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_types_of_the_page_are_up_to_date() {
    let mut declarations = Declarations {
        config: Config::new().with_large_int("number"),
        by_name: BTreeMap::new(),
    };
    <(Action, Deleted, Form, Listing, Preference, Request, View)>::visit_generics(
        &mut declarations,
    );
    declarations.visit::<ProgressView>();
    declarations.visit::<crate::remote::RoomSummary>();
    let lines = Vec::from_iter(declarations.by_name.into_values()).join("\n");
    let types = format!("{HEADING}\n{lines}").replace(" \n", "\n");

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src/session/types.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, &types).unwrap();
    }
    let written = std::fs::read_to_string(&path)
        .unwrap()
        .replace("\r\n", "\n");
    assert!(written == types, "{path:?} is stale:\n{HEADING}");
}
