//! What the levels in JSON have in common.

use serde::de::DeserializeOwned;

use crate::document::Fault;

pub(super) fn has_key(text: &str, keys: &[&str]) -> bool {
    text.trim_start().starts_with('{')
        && keys.iter().any(|key| text.contains(&format!("\"{key}\"")))
}

pub(super) fn parse_json<T: DeserializeOwned>(text: &str, what: &str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        Fault::new(format!("the {what} is damaged or cut short: {cause}"))
    })
}
