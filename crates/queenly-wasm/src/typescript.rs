//! The TypeScript types of all that the bridge reads and writes.
//!
//! The page is checked against them, so it stops building when the library gains a mark, a rung or
//! a field that the page must handle.

use std::collections::BTreeMap;

use queenly::explain::Coords;
use queenly::puzzle::{Difficulty, Kind, Rung};
use queenly::search::{By, Method};
use ts_rs::{Config, TS, TypeVisitor};

use crate::{answers, puzzle, race, view, watch};

/// Declares each type that it visits, and those that it is made of.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
    seen: Vec<std::any::TypeId>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let id = std::any::TypeId::of::<T>();
        if self.seen.contains(&id) {
            return;
        }
        self.seen.push(id);
        if T::output_path().is_some() {
            let declaration = T::docs().unwrap_or_default() + "export " + &T::decl(&self.config);
            let earlier = self.by_name.insert(T::ident(&self.config), declaration.clone());
            assert!(earlier.is_none_or(|it| it == declaration), "two types share a name");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl Declarations {
    fn names<T: Copy>(&mut self, name: &str, all: &[T], name_of: fn(T) -> &'static str) {
        let names = Vec::from_iter(all.iter().map(|&one| format!("{:?}", name_of(one))));
        self.by_name
            .insert(name.to_owned(), format!("export type {name} = {};", names.join(" | ")));
    }
}

pub fn declarations() -> String {
    // Counts that may pass 2^53 are strings.
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, by_name: BTreeMap::new(), seen: Vec::new() };
    all.visit::<(watch::Method, watch::Spec, watch::Goal, watch::Frame)>();
    all.visit::<(race::Heat, race::Standings, view::Survey, answers::Advice)>();
    all.visit::<(puzzle::Rated, puzzle::PlayerMarks, puzzle::Judgement, puzzle::PuzzleHint)>();
    all.names("By", By::ALL, By::name);
    all.names("Coords", Coords::ALL, Coords::name);
    all.names("MethodName", Method::ALL, Method::name);
    all.names("Kind", Kind::ALL, Kind::name);
    all.names("Difficulty", Difficulty::ALL, Difficulty::name);
    all.names("Rung", Rung::ALL, Rung::name);
    Vec::from_iter(all.by_name.into_values()).join("\n\n") + "\n"
}
