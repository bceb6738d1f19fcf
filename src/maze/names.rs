//! Looking up generators, solvers, formats and rules by the names that people type.

/// A name that is not among the valid ones. The message lists those.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} \"{given}\"; the valid names are {}", valid.join(", "))]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    valid: Vec<&'static str>,
}

impl UnknownName {
    #[cfg(feature = "files")]
    pub(crate) fn new(kind: &'static str, given: &str, valid: &[&'static str]) -> Self {
        Self { kind, given: given.into(), valid: valid.into() }
    }
}

/// Finds `given` among `choices`, in any letter case.
pub(crate) fn lookup<T: Copy>(
    kind: &'static str,
    given: &str,
    choices: impl Iterator<Item = T> + Clone,
    name: impl Fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let found = choices.clone().find(|&choice| name(choice).eq_ignore_ascii_case(given.trim()));
    found.ok_or_else(|| UnknownName {
        kind,
        given: given.into(),
        valid: choices.map(name).collect(),
    })
}

/// Implements `FromStr` and `Display` for a type that has `all()` and `name()`.
macro_rules! named {
    ($type:ty, $kind:literal) => {
        named!($type, $kind, all);
    };
    ($type:ty, $kind:literal, $all:ident) => {
        impl std::str::FromStr for $type {
            type Err = $crate::maze::names::UnknownName;

            fn from_str(given: &str) -> Result<Self, Self::Err> {
                $crate::maze::names::lookup($kind, given, Self::$all(), Self::name)
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}
pub(crate) use named;

/// Lets each variant of an enum become its name with `into`. strum's `IntoStaticStr` does the same,
/// but would add four crates to a build with no features, so only the folders of `files` use that.
macro_rules! variant_names {
    ($type:ty { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl From<&$type> for &'static str {
            fn from(value: &$type) -> Self {
                type Enum = $type;
                match value {
                    $(Enum::$variant { .. } => $name),+
                }
            }
        }

        impl From<$type> for &'static str {
            fn from(value: $type) -> Self {
                Self::from(&value)
            }
        }
    };
}
pub(crate) use variant_names;
