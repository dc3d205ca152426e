use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// Part of a definition: a constant in the binary, or reference-counted if it was made at run time.
///
/// This is what lets built-in and run-time definitions be the same data structure.
pub enum Shared<T: ?Sized + 'static> {
    /// A constant.
    Static(&'static T),
    /// Made at run time.
    Owned(Arc<T>),
}

impl<T> Shared<T> {
    /// Shares a value made at run time.
    pub fn new(value: T) -> Self {
        Self::Owned(Arc::new(value))
    }
}

impl<T> Shared<[T]> {
    /// The empty list.
    pub const EMPTY: Self = Self::Static(&[]);
}

impl<T: ?Sized> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match self {
            Self::Static(value) => value,
            Self::Owned(value) => value,
        }
    }
}

impl<T: ?Sized> Clone for Shared<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Static(value) => Self::Static(value),
            Self::Owned(value) => Self::Owned(Arc::clone(value)),
        }
    }
}

impl<T: ?Sized> From<&'static T> for Shared<T> {
    fn from(value: &'static T) -> Self {
        Self::Static(value)
    }
}

impl From<String> for Shared<str> {
    fn from(text: String) -> Self {
        Self::Owned(text.into())
    }
}

impl<T> From<Vec<T>> for Shared<[T]> {
    fn from(items: Vec<T>) -> Self {
        Self::Owned(items.into())
    }
}

impl<T: ?Sized + fmt::Display> fmt::Display for Shared<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<T: ?Sized + fmt::Debug> fmt::Debug for Shared<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
