//! Tests of `deckbuilder`.
