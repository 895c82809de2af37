//! A TypeScript file made from Rust types and limits.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::Limits;

/// The declarations of some types and of all they refer to, and the object `LIMITS`.
pub(crate) struct Module {
    name: &'static str,
    config: Config,
    declarations: BTreeMap<String, String>,
    limits: Vec<(&'static str, f64)>,
}

impl Module {
    pub(crate) fn new(name: &'static str) -> Self {
        let config = Config::new().with_large_int("number");
        Self { name, config, declarations: BTreeMap::new(), limits: Vec::new() }
    }

    pub(crate) fn with<T: TS + 'static>(mut self) -> Self {
        self.visit::<T>();
        self
    }

    pub(crate) fn limits(mut self, limits: Limits) -> Self {
        self.limits.extend(limits);
        self
    }

    /// The file's name and text.
    pub(crate) fn into_file(self) -> (String, String) {
        let types: String = self.declarations.values().map(|line| format!("export {line}\n")).collect();
        let limits: String =
            self.limits.iter().map(|(name, value)| format!("  {name}: {value:?},\n")).collect();
        (format!("{}.ts", self.name), format!("{types}export const LIMITS = {{\n{limits}}};\n"))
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
