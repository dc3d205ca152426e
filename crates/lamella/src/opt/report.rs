//! Showing a diagnostic with the line that it is about.

use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;

use lamella_core::attributes::Blob;
use lamella_core::syntax::Source;
use lamella_core::{Context, Diagnostic, Location, Severity};

/// How many characters of a long line are shown on either side of the caret.
const CONTEXT: usize = 200;

/// Shows the diagnostics about one file.
pub struct Reporter {
    file_name: String,
    contents: Blob,
    /// The offset at which each line starts.
    line_offsets: OnceLock<Vec<usize>>,
}

impl Reporter {
    pub fn new(file_name: &str, contents: &Blob) -> Self {
        Self { file_name: file_name.into(), contents: contents.clone(), line_offsets: OnceLock::new() }
    }

    fn line(&self, number: u32) -> Option<&[u8]> {
        let text = Source::new(&self.file_name, self.contents.bytes()).text;
        if lamella_bytecode::is_bytecode(text) {
            return None;
        }
        let offsets = self.line_offsets.get_or_init(|| {
            let line_breaks = text.iter().enumerate().filter(|(_, byte)| **byte == b'\n');
            [0].into_iter().chain(line_breaks.map(|(offset, _)| offset + 1)).collect()
        });
        text[*offsets.get(number.checked_sub(1)? as usize)?..].split(|&byte| byte == b'\n').next()
    }

    /// Writes `diagnostic` and its notes to standard error, in colour on a terminal.
    pub fn write(&self, cx: &Context, diagnostic: &Diagnostic) -> io::Result<()> {
        let has_colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        let paint =
            |code: &str, text: &str| if has_colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text.into() };
        let (range, mut out) = (diagnostic.location.first_file_range(cx), io::stderr().lock());
        let place = match range {
            Some(range) => format!("{}:{}:{}", range.file.text(cx), range.line, range.column),
            None if diagnostic.location == Location::UNKNOWN => "<unknown>:0".into(),
            None => diagnostic.location.to_text(cx),
        };
        let colour = match diagnostic.severity {
            Severity::Error => "1;31",
            Severity::Warning => "1;35",
            Severity::Note | Severity::Remark => "1;36",
        };
        let label = paint(colour, &format!("{}:", diagnostic.severity));
        writeln!(out, "{} {label} {}", paint("1", &format!("{place}:")), paint("1", &diagnostic.message))?;
        if let Some(range) = range.filter(|range| range.file.text(cx) == self.file_name.as_str())
            && let Some(line) = self.line(range.line)
        {
            let column = (range.column as usize).saturating_sub(1).min(line.len());
            let [before, after] =
                [&line[column.saturating_sub(CONTEXT)..column], &line[column..line.len().min(column + CONTEXT)]]
                    .map(String::from_utf8_lossy);
            let margin: String = before.chars().map(|next| if next == '\t' { next } else { ' ' }).collect();
            writeln!(out, "{before}{}\n{margin}{}", after.trim_end(), paint("1;32", "^"))?;
        }
        diagnostic.notes.iter().try_for_each(|note| self.write(cx, note))
    }
}
