//! The `mazewing` command.
fn main() {}
