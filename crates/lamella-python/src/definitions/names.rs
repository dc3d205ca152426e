//! What the parts of an op are called in Python.

/// Python's keywords, and the members of `OpView` that a part must not hide.
const RESERVED: &str = "and as assert async await break class continue def del elif else except finally for from global \
    if import in is lambda nonlocal not or pass raise return try while with yield callable issubclass type \
    attributes context create get_asm ip loc operands operation print regions results self verify";

/// `name`, with `_` after it if it is taken.
pub fn sanitized(name: &str) -> String {
    let name = name.replace('.', "_");
    if RESERVED.split(' ').any(|word| word == name) { name + "_" } else { name }
}

/// `lowerBound` as `lower_bound`, and `CConv` as `c_conv`.
pub fn snake_case(name: &str) -> String {
    let mut text = String::new();
    let mut previous = ' ';
    let mut letters = name.chars().peekable();
    while let Some(letter) = letters.next() {
        let follows_word = previous.is_ascii_lowercase() || previous.is_ascii_digit();
        let follows_acronym = previous.is_ascii_uppercase() && letters.peek().is_some_and(char::is_ascii_lowercase);
        if letter.is_ascii_uppercase() && (follows_word || follows_acronym) {
            text.push('_');
        }
        text.push(letter.to_ascii_lowercase());
        previous = letter;
    }
    text
}
