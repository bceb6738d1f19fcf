//! The `mazewright` program.

fn main() {}
