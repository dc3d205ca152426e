//! The references inside the text of an unregistered dialect's type or attribute.
//!
//! That text must mean the same in every file that it is printed to, so it is stored in a form that depends on no
//! file: aliases are expanded, a resource has its name in the context, and a distinct attribute has its serial.

/// What a token of opaque text refers to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reference {
    /// A name that starts with `#` or `!`, which may be an alias.
    Alias,
    /// [`RESOURCE_PREFIX`] and a name.
    Resource,
    /// [`DISTINCT_PREFIX`], a number and `]<`.
    Distinct,
}

pub(super) const RESOURCE_PREFIX: &str = "dense_resource<";
pub(super) const DISTINCT_PREFIX: &str = "distinct[";

/// The offset and kind of the first reference in `text` at or after `offset`, which must not be inside a string.
pub(super) fn find_reference(text: &[u8], mut offset: usize) -> Option<(usize, Reference)> {
    let mut is_in_string = false;
    loop {
        match *text.get(offset)? {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => offset += 1,
            _ if is_in_string => {}
            b'#' | b'!' => return Some((offset, Reference::Alias)),
            b'd' if offset == 0 || !super::parse::continues_word(text[offset - 1]) => {
                if text[offset..].starts_with(RESOURCE_PREFIX.as_bytes()) {
                    return Some((offset, Reference::Resource));
                }
                if let Some(rest) = text[offset..].strip_prefix(DISTINCT_PREFIX.as_bytes())
                    && let digit_count @ 1.. = rest.iter().take_while(|byte| byte.is_ascii_digit()).count()
                    && rest[digit_count..].starts_with(b"]<")
                {
                    return Some((offset, Reference::Distinct));
                }
            }
            _ => {}
        }
        offset += 1;
    }
}
