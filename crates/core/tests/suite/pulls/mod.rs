//! Tests of `pulls`.
