//! Tests of `picks`.
