//! The options of a pass: their declarations, their text, and their typed values.

use std::cell::Cell;
use std::str::FromStr;

use lamella_core::support::nearest_name;

use super::parse::split_outside_brackets;
use super::{PassRegistry, PipelineError};

/// An option of a pass: its name, its default, and what it does. [`define_options!`](crate::define_options) writes these.
pub type PassOption = (&'static str, &'static str, &'static str);

/// Defines a struct with one typed field for each option of a pass or pipeline.
///
/// A field has a doc comment, which is its help, the option's name, a type that implements [`OptionType`], and a
/// default, which a string or a list may omit: `"max-depth" => max_depth: u32 = 8`. The struct gets the constant
/// `DECLARATIONS`, for [`PassInfo::options`](crate::PassInfo::options), and the function `parse`, which reads
/// [`Options`].
#[macro_export]
macro_rules! define_options {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[doc = $help:literal])+ $option:literal => $field:ident: $ty:ty $(= $default:literal)?),* $(,)?
        }
    ) => {
        $(#[$attribute])*
        $visibility struct $name {
            $($(#[doc = $help])+ $visibility $field: $ty),*
        }

        impl $name {
            /// The name, default and help of each option.
            $visibility const DECLARATIONS: &'static [$crate::manager::PassOption] =
                &[$(($option, concat!($($default)?), concat!($($help),+).trim_ascii())),*];

            /// Converts the text of each option to the type of its field.
            $visibility fn parse(
                options: &$crate::manager::Options<'_>,
            ) -> ::std::result::Result<Self, ::std::string::String> {
                Ok(Self { $($field: $crate::manager::OptionType::read(options, $option)?),* })
            }
        }
    };
}

/// A type that an option can have. For an enum, implement it with [`Options::choice`].
pub trait OptionType: Sized {
    /// The value of the option `name`, or why its text is invalid.
    fn read(options: &Options<'_>, name: &str) -> Result<Self, String>;
}

macro_rules! implement_scalar_options {
    ($($ty:ty),*) => {$(
        impl OptionType for $ty {
            fn read(options: &Options<'_>, name: &str) -> Result<Self, String> {
                options.get(name)
            }
        }
    )*};
}
implement_scalar_options!(bool, i32, i64, u32, u64, usize, f32, f64, String);

impl<T: FromStr> OptionType for Vec<T> {
    fn read(options: &Options<'_>, name: &str) -> Result<Self, String> {
        options.list(name).iter().map(|item| parse_value(item, name)).collect()
    }
}

fn parse_value<T: FromStr>(text: &str, name: &str) -> Result<T, String> {
    let as_boolean = match text {
        "1" | "True" | "TRUE" => "true",
        "0" | "False" | "FALSE" => "false",
        _ => text,
    };
    text.parse()
        .or_else(|_| as_boolean.parse())
        .map_err(|_| format!("'{text}' is not a valid value for the option '{name}'"))
}

/// The value of each option of a pass.
pub struct Options<'a> {
    values: Vec<OptionValue<'a>>,
    /// The passes that an option may name.
    pub registry: &'a PassRegistry,
}

struct OptionValue<'a> {
    name: &'static str,
    default: &'static str,
    /// The text after each `name=`.
    occurrences: Vec<&'a str>,
    /// Whether the pass has read it as a list.
    is_list: Cell<bool>,
}

impl<'a> OptionValue<'a> {
    fn text(&self) -> &'a str {
        strip_delimiters(self.occurrences.last().copied().unwrap_or(self.default))
    }

    fn items(&self) -> Vec<&'a str> {
        let split = |text| split_outside_brackets(text, |next| next == ',').unwrap_or_else(|_| vec![text]);
        let default = self.occurrences.is_empty().then_some(self.default);
        let lists = self.occurrences.iter().copied().chain(default).map(strip_delimiters);
        lists.flat_map(split).map(strip_delimiters).filter(|item| !item.is_empty()).collect()
    }

    /// `name=value`, which reads back as the same value, or nothing if the value is empty.
    fn to_pipeline_text(&self) -> String {
        let quote =
            |text: &str, special: &[char]| if text.contains(special) { format!("{{{text}}}") } else { text.into() };
        let value = if self.is_list.get() {
            let items: Vec<_> = self.items().into_iter().map(|item| quote(item, &[','])).collect();
            quote(&items.join(","), &[' ', '{'])
        } else {
            quote(self.text(), &[' ', '{'])
        };
        if value.is_empty() { value } else { format!("{}={value}", self.name) }
    }
}

/// `text` without the braces or quotes that enclose all of it.
fn strip_delimiters(text: &str) -> &str {
    let in_quotes = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.contains(quote));
    let in_braces = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    let in_braces = in_braces.filter(|inner| split_outside_brackets(inner, |_| false).is_ok());
    in_braces.or_else(|| in_quotes('"')).or_else(|| in_quotes('\'')).unwrap_or(text)
}

impl<'a> Options<'a> {
    /// Splits `text`, such as `top-down=false max-iterations=3`, among the `declarations` of `pass`.
    pub(super) fn parse(
        pass: &'static str,
        declarations: &[PassOption],
        text: &'a str,
        registry: &'a PassRegistry,
    ) -> Result<Self, PipelineError> {
        let declare = |&(name, default, _): &PassOption| OptionValue {
            name,
            default,
            occurrences: Vec::new(),
            is_list: false.into(),
        };
        let mut values: Vec<_> = declarations.iter().map(declare).collect();
        for item in split_outside_brackets(text, char::is_whitespace)?.into_iter().filter(|item| !item.is_empty()) {
            let (key, text) = item.split_once('=').unwrap_or((item, "true"));
            let Some(value) = values.iter_mut().find(|value| value.name == key) else {
                let suggestion = nearest_name(key, declarations.iter().map(|&(name, ..)| name));
                return Err(PipelineError::UnknownOption { pass, option: key.into(), suggestion });
            };
            value.occurrences.push(text);
        }
        Ok(Self { values, registry })
    }

    /// All values in braces, or nothing if no option is declared.
    pub(super) fn to_pipeline_text(&self) -> String {
        let texts: Vec<_> = self.values.iter().map(OptionValue::to_pipeline_text).collect();
        if texts.is_empty() { String::new() } else { format!("{{{}}}", texts.join(" ")) }
    }

    fn value(&self, name: &str) -> &OptionValue<'a> {
        self.values.iter().find(|value| value.name == name).expect("the pass declares this option")
    }

    /// The option `name` as it is written. If it is given several times, the last one counts.
    pub fn text(&self, name: &str) -> &'a str {
        self.value(name).text()
    }

    /// The option `name` as a number or a boolean.
    pub fn get<T: FromStr>(&self, name: &str) -> Result<T, String> {
        parse_value(self.text(name), name)
    }

    /// The value in `choices` that the option `name` spells.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T, String> {
        let text = self.text(name);
        choices.iter().find(|(spelling, _)| *spelling == text).map(|&(_, value)| value).ok_or_else(|| {
            let spellings: Vec<_> = choices.iter().map(|&(spelling, _)| spelling).collect();
            format!("'{text}' is not a valid value for the option '{name}': expected one of {}", spellings.join(", "))
        })
    }

    /// The comma-separated items of every occurrence of the option `name`.
    pub fn list(&self, name: &str) -> Vec<String> {
        let value = self.value(name);
        value.is_list.set(true);
        value.items().into_iter().map(Into::into).collect()
    }
}
