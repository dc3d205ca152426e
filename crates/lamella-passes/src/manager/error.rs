//! Why a pipeline cannot be built.

use std::fmt;

/// An error in the text of a pipeline, or in the name or options of a pass.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum PipelineError {
    /// The text is not of the form `anchor(...)`.
    MissingAnchor,
    /// A closing bracket has no opening one.
    UnbalancedBracket {
        /// The closing bracket.
        bracket: char,
        /// The text that it is in.
        text: String,
    },
    /// A bracket or quote is not closed.
    MissingDelimiter {
        /// The closing bracket or quote.
        delimiter: char,
        /// The text that lacks it.
        text: String,
    },
    /// Brackets are nested too deeply.
    TooDeep {
        /// The maximum depth.
        limit: usize,
    },
    /// No pass or pipeline has this name.
    UnknownPass {
        /// The name.
        name: String,
        /// A registered name that is similar.
        suggestion: Option<&'static str>,
    },
    /// MLIR has a pass or pipeline of this name, and the registry does not.
    UnsupportedPass {
        /// The name.
        name: String,
    },
    /// A pass has no option of this name.
    UnknownOption {
        /// The name of the pass.
        pass: &'static str,
        /// The name of the option.
        option: String,
        /// A declared option that is similar.
        suggestion: Option<&'static str>,
    },
    /// A pass rejects the values of its options.
    InvalidOptions {
        /// The name of the pass.
        pass: &'static str,
        /// The pass's own explanation.
        message: String,
    },
}

impl fmt::Display for PipelineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format_hint = |name: &Option<&str>| name.map_or(String::new(), |name| format!("; did you mean '{name}'?"));
        match self {
            Self::MissingAnchor => f.write_str(
                "expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'",
            ),
            Self::UnbalancedBracket { bracket, text } => write!(f, "unbalanced '{bracket}' in the pipeline '{text}'"),
            Self::MissingDelimiter { delimiter, text } => write!(f, "missing '{delimiter}' in the pipeline '{text}'"),
            Self::TooDeep { limit } => write!(f, "a pipeline may nest at most {limit} deep"),
            Self::UnknownPass { name, suggestion } => {
                write!(f, "'{name}' does not refer to a registered pass or pass pipeline{}", format_hint(suggestion))
            }
            Self::UnsupportedPass { name } => {
                write!(f, "the pass '{name}' is unsupported: MLIR has it, but Lamella does not implement it")
            }
            Self::UnknownOption { pass, option, suggestion } => {
                write!(f, "the pass '{pass}' has no option '{option}'{}", format_hint(suggestion))
            }
            Self::InvalidOptions { pass, message } => write!(f, "invalid options for the pass '{pass}': {message}"),
        }
    }
}

impl std::error::Error for PipelineError {}

/// Lets a pass whose options name other passes use `?` while it is created.
impl From<PipelineError> for String {
    fn from(error: PipelineError) -> Self {
        error.to_string()
    }
}
