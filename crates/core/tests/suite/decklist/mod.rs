//! Tests of `decklist`.
