//! Graphs as courses hand them out: DOT, a list of edges, and our own homework problems.

mod builder;
mod dot;
mod edge_list;
mod homework;
mod numbers;
mod rebuild;
mod surroundings;

#[cfg(any(test, feature = "game"))]
pub(crate) use dot::read_dot;

use super::reader::Reader;

/// Whether it is DOT or a homework problem, either of which may look like a student's answer.
#[cfg(feature = "game")]
pub(crate) fn is_graph_or_problem(bytes: &[u8]) -> bool {
    use crate::document::{answer, decode};

    let text = decode(bytes);
    dot::beginning(&text).is_some()
        || homework::beginning(&text).is_some() && !answer::has_its_keys(bytes)
}

pub(super) const DOT: Reader = Reader {
    recognises: |input| dot::beginning(input.text).is_some(),
    read: |input| Box::pin(async move { Ok(dot::read(input.text).await?.into()) }),
};

pub(super) const HOMEWORK: Reader = Reader {
    recognises: |input| homework::beginning(input.text).is_some(),
    read: |input| Box::pin(homework::read(input)),
};

pub(super) const EDGE_LIST: Reader = Reader {
    recognises: |input| edge_list::Header::of(input.text).is_some(),
    read: |input| Box::pin(edge_list::read(input.text, input.options.directed)),
};
