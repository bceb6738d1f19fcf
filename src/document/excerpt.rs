//! Quotes input in a one-line message.

/// The start of some input, made fit to quote in a one-line message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut rest = text.trim().chars();
    let printable = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    let start: String = rest.by_ref().take(40).map(printable).collect();
    format!("\"{start}{}\"", if rest.next().is_some() { "…" } else { "" })
}

/// The end of a path says more than its beginning.
pub(crate) fn excerpt_of_path(path: &str) -> String {
    excerpt(&path[path.ceil_char_boundary(path.len().saturating_sub(40))..])
}
