//! Tests of `matchmaking`.
