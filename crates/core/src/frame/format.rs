//! The JSON format: how types are declared, read and checked.

/// Declares part of a scenario. A struct's fields take doc comments and `#[serde(default …)]`.
///
/// An enum written `#[tag = "model"]` is read from an object whose `model` field names the
/// variant; each variant wraps a struct that takes the other fields.
macro_rules! input {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {
            $(
                $(#[doc = $doc:literal])*
                $(#[serde($default:ident $(= $with:literal)?)])?
                $field_vis:vis $field:ident: $type:ty
            ),* $(,)?
        }
    ) => {
        #[derive(Debug, Clone, PartialEq, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
        #[serde(deny_unknown_fields)]
        $(#[$meta])*
        $vis struct $name {
            $(
                $(#[doc = $doc])*
                $(#[serde($default $(= $with)?)] #[cfg_attr(test, ts(as = "Option<_>"))])?
                $field_vis $field: $type,
            )*
        }
    };
    ($(#[doc = $doc:literal])* #[tag = $tag:literal] $vis:vis enum $name:ident $body:tt) => {
        $(#[doc = $doc])*
        #[derive(Debug, Clone, PartialEq, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(rename = stringify!($name), tag = $tag))]
        #[serde(rename = $tag, rename_all = "snake_case")]
        $vis enum $name $body
    };
    ($($item:tt)*) => {
        #[derive(Debug, Clone, PartialEq, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        $($item)*
    };
}

/// Declares part of a report. `None` fields are left out, so a `null` can only be a NaN.
macro_rules! output {
    ($($item:tt)*) => {
        #[serde_with::skip_serializing_none]
        #[derive(Debug, Clone, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
        #[serde(rename_all = "snake_case")]
        $($item)*
    };
}

/// Declares an enum of refusals: the variant is the error's `code`, its fields the details.
macro_rules! faults {
    ($($item:tt)*) => {
        #[derive(Debug, Clone, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(tag = "code", rename_all = "snake_case")]
        $($item)*
    };
}
