//! `--verify-diagnostics`: comments such as `// expected-error @+1 {{part of the message}}`.

use lamella_core::syntax::Source;
use lamella_core::{Context, Diagnostic, Identifier, Location, Severity};
use regex_lite::Regex;

/// Which diagnostics are checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// An unexpected diagnostic is an error, unless it is a note.
    All,
    /// Unexpected diagnostics are ignored.
    OnlyExpected,
}

struct Expectation<'a> {
    severity: Severity,
    text: &'a str,
    /// What `text` stands for after `-re`.
    pattern: Option<Regex>,
    is_matched: bool,
    /// The index of the line that the diagnostic must be on, unless its location must be unknown.
    line_index: Option<usize>,
    /// The index of the line that holds the comment.
    comment_index: usize,
}

/// The regular expression for `text`, which is literal outside `{{` and `}}`.
fn compile_pattern(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::new();
    while let Some((literal, rest)) = text.split_once("{{") {
        let end = rest.find("}}").ok_or("the regular expression lacks its '}}'")?;
        // In `{{a{2}}}`, the first of the three braces belongs to the expression.
        let surplus_count = rest[end + 2..].bytes().take_while(|&byte| byte == b'}').count();
        let open_count = rest[..end].matches('{').count().saturating_sub(rest[..end].matches('}').count());
        let end = end + surplus_count.min(open_count);
        pattern += &format!("{}(?:{})", regex_lite::escape(literal), &rest[..end]);
        text = &rest[end + 2..];
    }
    pattern += &regex_lite::escape(text);
    Regex::new(&format!("(?s){pattern}")).map_err(|error| format!("invalid regular expression: {error}"))
}

/// The index of the line that `designator` names in the comment at `index`, or `None` for `@unknown`.
fn resolve_designator(designator: &str, lines: &[&str], index: usize) -> Result<Option<usize>, String> {
    let is_code = |other: &usize| split_expectation(lines[*other]).is_none();
    let line_index = match designator {
        "" => Some(index),
        "@unknown" => return Ok(None),
        "@above" => (0..index).rev().find(is_code),
        "@below" => (index..lines.len()).find(is_code),
        _ => designator.strip_prefix('@').and_then(|offset| index.checked_add_signed(offset.parse().ok()?)),
    };
    line_index
        .map(Some)
        .ok_or_else(|| format!("'{designator}' names no line; expected @+N, @-N, @above, @below or @unknown"))
}

/// The parts of `expected-SEVERITY MODIFIERS {{REST`.
struct ExpectationSyntax<'a> {
    severity: Severity,
    modifiers: &'a str,
    rest: &'a str,
}

fn split_expectation(line: &str) -> Option<ExpectationSyntax<'_>> {
    const SEVERITIES: [(&str, Severity); 4] = [
        ("error", Severity::Error),
        ("warning", Severity::Warning),
        ("note", Severity::Note),
        ("remark", Severity::Remark),
    ];
    let (severity, rest) = line.match_indices("expected-").find_map(|(offset, prefix)| {
        let rest = &line[offset + prefix.len()..];
        SEVERITIES.into_iter().find_map(|(keyword, severity)| Some((severity, rest.strip_prefix(keyword)?)))
    })?;
    let (modifiers, rest) = rest.split_once("{{")?;
    Some(ExpectationSyntax { severity, modifiers, rest })
}

/// The expectation on the line at `index` if there is one, or why it is malformed.
fn parse_expectation<'a>(lines: &[&'a str], index: usize) -> Result<Option<Expectation<'a>>, String> {
    let Some(ExpectationSyntax { severity, modifiers, rest }) = split_expectation(lines[index]) else {
        return Ok(None);
    };
    let (text, _) = rest.rsplit_once("}}").ok_or("the expectation lacks its '}}'")?;
    let (designator, pattern) = match modifiers.strip_prefix("-re") {
        Some(designator) => (designator, Some(compile_pattern(text)?)),
        None => (modifiers, None),
    };
    let line_index = resolve_designator(designator.trim(), lines, index)?;
    Ok(Some(Expectation { severity, text, pattern, is_matched: false, line_index, comment_index: index }))
}

/// An error for each of `diagnostics` in `scope` that `source` does not expect, and for each unmet expectation.
pub fn find_mismatches(cx: &Context, source: &Source<'_>, diagnostics: &[Diagnostic], scope: Scope) -> Vec<Diagnostic> {
    let text = String::from_utf8_lossy(source.text);
    let lines: Vec<&str> = text.lines().collect();
    let line_number = |index: usize| source.first_line.saturating_add(index.try_into().unwrap_or(u32::MAX));
    let error_at = |index, message: String| {
        Diagnostic::error(Location::file(cx, Identifier::new(cx, source.name), line_number(index), 1), message)
    };
    let mut errors = Vec::new();
    let mut expectations = Vec::new();
    for index in 0..lines.len() {
        match parse_expectation(&lines, index) {
            Ok(expectation) => expectations.extend(expectation),
            Err(message) => errors.push(error_at(index, message)),
        }
    }
    for actual in diagnostics.iter().flat_map(|diagnostic| [diagnostic].into_iter().chain(&diagnostic.notes)) {
        let range = actual.location.first_file_range(cx);
        let is_match = |expected: &&mut Expectation<'_>| {
            let message = actual.message.as_str();
            expected.severity == actual.severity
                && expected.line_index.map(line_number) == range.as_ref().map(|range| range.line)
                && range.as_ref().is_none_or(|range| range.file.text(cx) == source.name)
                && expected
                    .pattern
                    .as_ref()
                    .map_or_else(|| message.contains(expected.text), |regex| regex.is_match(message))
        };
        // One expectation covers any number of diagnostics, but one that is still unmatched comes first.
        match expectations.iter_mut().filter(is_match).min_by_key(|expected| expected.is_matched) {
            Some(expected) => expected.is_matched = true,
            None if actual.severity == Severity::Note || scope == Scope::OnlyExpected => {}
            None => {
                let message = format!("unexpected {}: {}", actual.severity, actual.message);
                errors.push(Diagnostic::error(actual.location, message));
            }
        }
    }
    for Expectation { severity, text, comment_index, .. } in
        expectations.into_iter().filter(|expected| !expected.is_matched)
    {
        errors.push(error_at(comment_index, format!("expected {severity} \"{text}\" was not produced")));
    }
    errors
}
