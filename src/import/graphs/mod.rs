//! Graphs as courses hand them out: DOT, a list of edges, and our own homework problems.

mod builder;
mod dot;
mod edge_list;
mod homework;
mod numbers;
mod rebuild;

#[cfg(any(test, feature = "game"))]
pub(crate) use dot::read_dot;

use super::reader::Reader;

pub(super) const DOT: Reader = Reader {
    recognises: |input| dot::beginning(input.text).is_some(),
    read: |input| Box::pin(async move { Ok(dot::read(input.text).await?.into()) }),
};

pub(super) const HOMEWORK: Reader =
    Reader { recognises: homework::recognises, read: |input| Box::pin(homework::read(input)) };

pub(super) const EDGE_LIST: Reader = Reader {
    recognises: |input| edge_list::Header::of(input.text).is_some(),
    read: |input| Box::pin(edge_list::read(input.text, input.options.directed)),
};
