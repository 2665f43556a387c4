//! JSON objects, such as the command line prints. Without the feature `json` none is found, and
//! the text is read as code.

use super::error::MAX_NESTING;
use super::text::is_padding;

/// The keys of the objects that a text begins with, at any depth, each with the text of its value.
pub(super) struct Members<'a>(Vec<(String, &'a str)>);

impl<'a> Members<'a> {
    pub fn of(text: &'a str) -> Members<'a> {
        let mut members = Members(Vec::new());
        let text = text.trim_start_matches(is_padding);
        if text.starts_with('{') {
            members.add(text, MAX_NESTING);
        }
        members
    }

    pub fn number(&self, key: &str) -> Option<usize> {
        self.only(key)?.parse().ok()
    }

    /// What stands between the brackets of a list that holds no others.
    pub fn list(&self, key: &str) -> Option<&'a str> {
        let inside = self.only(key)?.strip_prefix('[')?.strip_suffix(']')?;
        (!inside.contains('[')).then_some(inside)
    }

    pub fn is_null(&self, key: &str) -> bool {
        self.only(key) == Some("null")
    }

    fn only(&self, key: &str) -> Option<&'a str> {
        let mut values = self.0.iter().filter(|(name, _)| name == key);
        let (_, value) = values.next()?;
        values.next().is_none().then_some(value)
    }

    fn add(&mut self, text: &'a str, depth: usize) {
        for (key, value) in entries(text) {
            if depth > 0 && value.contains('{') {
                self.add(value, depth - 1);
            }
            self.0.push((key, value));
        }
    }
}

/// The entries of the objects in a list, or of those that follow one another.
#[cfg(feature = "json")]
fn entries(text: &str) -> Vec<(String, &str)> {
    use serde_json::value::RawValue;
    type Object<'a> = std::collections::BTreeMap<String, &'a RawValue>;

    let objects: Vec<Object> = if text.starts_with('[') {
        serde_json::from_str(text).unwrap_or_default()
    } else {
        serde_json::Deserializer::from_str(text).into_iter().map_while(Result::ok).collect()
    };
    objects.into_iter().flatten().map(|(key, value)| (key, value.get())).collect()
}

#[cfg(not(feature = "json"))]
fn entries(_: &str) -> Vec<(String, &str)> {
    Vec::new()
}
