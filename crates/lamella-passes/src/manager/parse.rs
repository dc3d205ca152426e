//! Reading pipelines: `builtin.module(func.func(canonicalize{top-down=false},cse),symbol-dce)`.

use super::{PassRegistry, Pipeline, PipelineError, Step};

/// Pipelines are written by hand, so this is far more than any needs.
const MAX_DEPTH: usize = 64;

/// Splits `text` at each separator that is in no brackets or quotes.
pub(super) fn split_outside_brackets(
    text: &str,
    is_separator: impl Fn(char) -> bool,
) -> Result<Vec<&str>, PipelineError> {
    let (mut parts, mut closers, mut start) = (Vec::new(), Vec::new(), 0);
    for (position, next) in text.char_indices() {
        match next {
            _ if closers.last() == Some(&next) => _ = closers.pop(),
            _ if matches!(closers.last(), Some('"' | '\'')) => {}
            '(' | '{' if closers.len() >= MAX_DEPTH => {
                return Err(PipelineError::TooDeep { limit: MAX_DEPTH });
            }
            '(' => closers.push(')'),
            '{' => closers.push('}'),
            '"' | '\'' => closers.push(next),
            ')' | '}' => return Err(PipelineError::UnbalancedBracket { bracket: next, text: text.into() }),
            _ if closers.is_empty() && is_separator(next) => {
                parts.push(text[start..position].trim());
                start = position + next.len_utf8();
            }
            _ => {}
        }
    }
    parts.push(text[start..].trim());
    closers.last().map_or(Ok(parts), |&delimiter| Err(PipelineError::MissingDelimiter { delimiter, text: text.into() }))
}

/// `name` and `inside`, if `text` is `name`, `open`, `inside` and `close`.
fn bracketed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let (name, inside) = text.strip_suffix(close)?.split_once(open)?;
    (!name.contains(['(', '{'])).then_some((name.trim(), inside))
}

impl Pipeline {
    /// Reads a pipeline that is wrapped in its anchor, such as `builtin.module(cse)`.
    pub fn parse(text: &str, registry: &PassRegistry) -> Result<Self, PipelineError> {
        let parts = split_outside_brackets(text, |next| next == ',')?;
        let (anchor, steps) = bracketed(parts[0], '(', ')')
            .filter(|(anchor, _)| parts.len() == 1 && !anchor.is_empty())
            .ok_or(PipelineError::MissingAnchor)?;
        let mut pipeline = Self::new(anchor);
        pipeline.append(steps, registry).map(|()| pipeline)
    }

    /// Adds the steps that `text` lists. If one is wrong, none is added.
    pub fn append(&mut self, text: &str, registry: &PassRegistry) -> Result<(), PipelineError> {
        let mut steps = Vec::new();
        for item in split_outside_brackets(text, |next| next == ',')? {
            if bracketed(item, '(', ')').is_some() {
                steps.push(Step::Nested(Self::parse(item, registry)?));
            } else if !item.is_empty() {
                let (name, options) = bracketed(item, '{', '}').unwrap_or((item, ""));
                registry.create_steps(name, options, &self.anchor, &mut steps)?;
            }
        }
        self.steps.append(&mut steps);
        Ok(())
    }

    /// Adds the pass or registered pipeline `name`, with `options` such as `top-down=false max-iterations=3`.
    pub fn append_named(&mut self, name: &str, options: &str, registry: &PassRegistry) -> Result<(), PipelineError> {
        registry.create_steps(name, options, &self.anchor, &mut self.steps)
    }
}
