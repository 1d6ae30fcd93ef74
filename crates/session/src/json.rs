//! Stored JSON, read one field at a time so that a refusal can name the field.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Refusal, phrase};

/// A value inside a document, and the way to it.
pub struct Json<'a> {
    value: &'a Value,
    /// `rules.`, or nothing for the document itself.
    path: String,
}

impl<'a> Json<'a> {
    pub fn new(value: &'a Value) -> Self {
        let path = String::new();
        Self { value, path }
    }

    pub fn inside(&self, name: &str) -> Self {
        Self {
            value: &self.value[name],
            path: format!("{}{name}.", self.path),
        }
    }

    /// A field that is missing reads as `null`.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<T, Refusal> {
        T::deserialize(&self.value[name]).map_err(|_| self.bad_field(name))
    }

    pub fn or_default<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T, Refusal> {
        self.get::<Option<T>>(name).map(Option::unwrap_or_default)
    }

    /// The items of a list. Their paths count from 1.
    pub fn items(&self, name: &str) -> Result<Vec<Self>, Refusal> {
        let items = self.value[name].as_array();
        let item = |(value, number): (&'a Value, usize)| Self {
            value,
            path: format!("{}{name}.{number}.", self.path),
        };
        let items = items.ok_or_else(|| self.bad_field(name))?;
        Ok(items.iter().zip(1..).map(item).collect())
    }

    fn bad_field(&self, name: &str) -> Refusal {
        phrase!("record-bad-field", name = format!("{}{name}", self.path)).into()
    }
}

pub fn parse(text: &str) -> serde_json::Result<Value> {
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the session's maps have only string keys")
}
