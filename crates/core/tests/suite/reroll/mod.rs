//! Tests of `reroll`.
