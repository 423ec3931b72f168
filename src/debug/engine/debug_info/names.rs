//! The full names of a `.dbg` file's symbols.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::records::{MAX_DEPTH, Records, Symbol};

/// The name of each symbol that has a value, with its scopes before it.
///
/// Two modules may each have a private symbol of one name. Each then has its file's name in front, as in `sound::loop`.
pub fn of_symbols(records: &Records) -> Vec<Option<String>> {
    let scoped: Vec<_> =
        records.symbols.iter().map(|symbol| symbol.value.map(|_| in_scopes(records, symbol))).collect();
    let mut values = HashMap::<_, HashSet<_>>::new();
    for (name, symbol) in scoped.iter().zip(&records.symbols) {
        values.entry(name).or_default().insert(symbol.value);
    }
    let exported: HashSet<usize> = records.symbols.iter().filter_map(|symbol| symbol.export).collect();

    let full_name = |(id, name): (usize, &Option<String>)| {
        let clashes = values[name].len() > 1 && !exported.contains(&id);
        let Some(scope) = records.symbols[id].scope.filter(|_| clashes) else { return name.clone() };
        let file = &records.files[records.modules[records.scopes[scope].module]];
        Some(format!("{}::{}", Path::new(&file.name).file_stem()?.display(), name.as_ref()?))
    };
    scoped.iter().enumerate().map(full_name).collect()
}

fn in_scopes(records: &Records, symbol: &Symbol) -> String {
    let scopes = std::iter::successors(symbol.scope, |&scope| records.scopes[scope].parent).take(MAX_DEPTH);
    let names = scopes.map(|scope| records.scopes[scope].name.as_str()).filter(|name| !name.is_empty());
    names.fold(symbol.name.clone(), |inner, outer| format!("{outer}::{inner}"))
}
