//! What may stand round a graph in a file.

/// A title may stand above a graph.
pub(super) const MOST_LINES_ABOVE: usize = 12;
/// What is copied from Markdown may come with this above and below.
pub(super) const FENCE: &str = "```";
