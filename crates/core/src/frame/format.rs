//! How the types and limits of the JSON format are declared.

/// A type that the page gets too, as TypeScript.
#[cfg(feature = "typescript")]
pub(crate) trait Typed: ts_rs::TS + 'static {}
#[cfg(feature = "typescript")]
impl<T: ts_rs::TS + 'static> Typed for T {}
#[cfg(not(feature = "typescript"))]
pub(crate) trait Typed: 'static {}
#[cfg(not(feature = "typescript"))]
impl<T: 'static> Typed for T {}

/// Constants by name.
pub(crate) type Limits = &'static [(&'static str, f64)];

/// Declares the constants that bound a scenario's values, and `LIMITS`, which lists them for the page.
macro_rules! limits {
    ($($(#[doc = $doc:literal])* $vis:vis const $name:ident: $type:ty = $value:expr;)*) => {
        $($(#[doc = $doc])* $vis const $name: $type = $value;)*
        #[cfg_attr(not(feature = "typescript"), allow(dead_code))]
        pub(crate) const LIMITS: crate::frame::Limits = &[$((stringify!($name), $name as f64)),*];
    };
}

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
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
        #[serde(deny_unknown_fields)]
        $(#[$meta])*
        $vis struct $name {
            $(
                $(#[doc = $doc])*
                $(#[serde($default $(= $with)?)] #[cfg_attr(feature = "typescript", ts(as = "Option<_>"))])?
                $field_vis $field: $type,
            )*
        }
    };
    ($(#[doc = $doc:literal])* #[tag = $tag:literal] $vis:vis enum $name:ident $body:tt) => {
        $(#[doc = $doc])*
        #[derive(Debug, Clone, PartialEq, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = stringify!($name), tag = $tag))]
        #[serde(rename = $tag, rename_all = "snake_case")]
        $vis enum $name $body
    };
    ($($item:tt)*) => {
        #[derive(Debug, Clone, PartialEq, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        $($item)*
    };
}

/// Declares part of a report. `None` fields are left out, so a `null` can only be a NaN.
macro_rules! output {
    ($($item:tt)*) => {
        #[serde_with::skip_serializing_none]
        #[derive(Debug, Clone, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
        #[serde(rename_all = "snake_case")]
        $($item)*
    };
}

/// Declares an enum of refusals: the variant is the error's `code`, its fields the details.
macro_rules! faults {
    ($($item:tt)*) => {
        #[derive(Debug, Clone, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(tag = "code", rename_all = "snake_case")]
        $($item)*
    };
}
