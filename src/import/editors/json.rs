//! What the levels in JSON have in common.

use std::fmt;

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess,
    Visitor,
};

use super::limits::{Budget, Part};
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

/// What the value of a key is, to `count_parts`.
#[derive(Clone, Copy)]
pub(super) enum Holds {
    /// A list or a table, each of whose entries is a part.
    List(Part),
    /// One entry of such a list.
    Entry(Part),
    /// Anything at all, so that every value in it is a detail.
    Anything,
    /// Tile numbers, or something that is not kept.
    Nothing,
}

/// Counts the parts of a file without keeping any, so that too many are refused before they take
/// memory. A damaged file is left for `parse_json` to describe.
pub(super) fn count_parts(
    text: &str,
    of_key: fn(&str) -> Holds,
    budget: &mut Budget,
) -> Result<(), Fault> {
    let mut census = Census { of_key, budget, refusal: None };
    let root = Counter { census: &mut census, holds: Holds::Entry(Part::Layer) };
    match (root.deserialize(&mut serde_json::Deserializer::from_str(text)), census.refusal) {
        (Err(_), Some(refusal)) => Err(refusal),
        _ => Ok(()),
    }
}

struct Census<'a> {
    of_key: fn(&str) -> Holds,
    budget: &'a mut Budget,
    refusal: Option<Fault>,
}

struct Counter<'a, 'b> {
    census: &'a mut Census<'b>,
    holds: Holds,
}

impl<'b> Counter<'_, 'b> {
    fn inner(&mut self, holds: Holds) -> Counter<'_, 'b> {
        Counter { census: self.census, holds }
    }

    /// The part that each of its entries is, and what that holds.
    fn entries(&self) -> (Part, Holds) {
        match self.holds {
            Holds::List(part) | Holds::Entry(part) => (part, Holds::Entry(part)),
            other => (Part::Detail, other),
        }
    }

    fn count<E: de::Error>(&mut self, part: Part) -> Result<(), E> {
        self.census.refusal = self.census.budget.spend(part, 1).err();
        if self.census.refusal.is_some() { Err(E::custom("over a limit")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for Counter<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        match self.holds {
            Holds::Nothing => from.deserialize_ignored_any(IgnoredAny).map(drop),
            _ => from.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Counter<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        let (part, holds) = self.entries();
        while list.next_element_seed(self.inner(holds))?.is_some() {
            self.count(part)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut table: A) -> Result<(), A::Error> {
        let (part, mut holds) = self.entries();
        while let Some(key) = table.next_key::<String>()? {
            match self.holds {
                Holds::Entry(_) => holds = (self.census.of_key)(&key),
                _ => self.count(part)?,
            }
            table.next_value_seed(self.inner(holds))?;
        }
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }
}
