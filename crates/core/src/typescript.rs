//! Writes the page's TypeScript types from the Rust ones, into `www/src/generated`.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

/// The declarations of some types and of all they refer to.
pub(crate) struct Module {
    config: Config,
    declarations: BTreeMap<String, String>,
}

impl Module {
    pub(crate) fn new() -> Self {
        Self { config: Config::new().with_large_int("number"), declarations: BTreeMap::new() }
    }

    pub(crate) fn with<T: TS + 'static>(mut self) -> Self {
        self.visit::<T>();
        self
    }

    pub(crate) fn write(self, name: &str) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../www/src/generated");
        let text: String = self.declarations.values().map(|line| format!("export {line}\n")).collect();
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join(format!("{name}.ts")), text).unwrap();
    }
}

impl TypeVisitor for Module {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let (name, declaration) = (T::ident(&self.config), T::decl(&self.config));
            if let Some(earlier) = self.declarations.insert(name.clone(), declaration.clone()) {
                assert_eq!(earlier, declaration, "two types are named {name}");
                return;
            }
        }
        T::visit_dependencies(self);
    }
}

#[test]
fn typescript() {
    Module::new()
        .with::<crate::frame::error::Fault>()
        .with::<crate::link::LinkFault>()
        .with::<crate::frame::tally::Margin>()
        .with::<crate::frame::tries::Tries>()
        .with::<crate::frame::tries::Spread>()
        .write("core");
}
