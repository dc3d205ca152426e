//! Declaring error enums.

/// Declares an error enum whose variants each have a format string over their fields.
///
/// It converts into a `String`, so hooks that return a message can use `?` on it.
#[doc(hidden)]
#[macro_export]
macro_rules! define_error {
    ($(
        $(#[$meta:meta])*
        pub enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident $({ $($field:ident: $ty:ty),* })? => $message:literal,)*
        }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, PartialEq, Eq, Debug)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "a variant's documentation covers its fields")]
        pub enum $name {
            $($(#[$variant_meta])* $variant $({ $($field: $ty),* })?,)*
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => write!(f, $message),)*
                }
            }
        }

        impl ::std::error::Error for $name {}

        impl From<$name> for String {
            fn from(error: $name) -> Self {
                error.to_string()
            }
        }
    )*};
}
