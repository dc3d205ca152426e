//! Reading a format into a tree, without regard to what its names mean.

/// Formats are written by hand, so this is far more than any needs.
const MAX_DEPTH: usize = 32;

const PUNCTUATION: &[&str] =
    &["->", "...", ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "?", "+", "-", "*", "|"];

/// An element of a format.
#[derive(Debug)]
pub(super) enum Node<'a> {
    /// A keyword or punctuation.
    Literal(&'a str),
    /// Nothing, a space or a line break.
    Blank(&'static str),
    /// `$name`
    Variable(&'a str),
    /// `"text"`
    Text(&'a str),
    /// `attr-dict`, `params` and the like.
    Word(&'a str),
    /// `type(...)`, `struct(...)` and the like.
    Call(&'a str, Vec<Self>),
    /// `custom<Name>(...)`
    Custom(&'a str, Vec<Self>),
    /// `oilist(... | ...)`
    Clauses(Vec<Vec<Self>>),
    /// `(...):(...)?`
    Optional(Vec<Self>, Vec<Self>),
    /// `...^`
    Anchor(Box<Self>),
}

impl Node<'_> {
    /// The element itself, whether or not it is an anchor.
    pub fn bare(&self) -> &Self {
        if let Self::Anchor(inner) = self { inner } else { self }
    }

    /// What messages call it.
    pub fn describe(&self) -> String {
        match self {
            Self::Literal(text) | Self::Blank(text) => format!("`{}`", text.escape_default()),
            Self::Variable(name) => format!("'${name}'"),
            Self::Text(text) => format!("\"{text}\""),
            Self::Word(name) => format!("'{name}'"),
            Self::Call(name, _) => format!("'{name}(...)'"),
            Self::Custom(name, _) => format!("'custom<{name}>'"),
            Self::Clauses(_) => "'oilist'".into(),
            Self::Optional(..) => "an optional group".into(),
            Self::Anchor(inner) => format!("the anchor {}", inner.describe()),
        }
    }
}

/// The one anchor of an optional group, and whether it is in the second branch.
pub(super) fn find_anchor<'n, 'a>(
    then: &'n [Node<'a>],
    otherwise: &'n [Node<'a>],
) -> Result<(&'n Node<'a>, bool), String> {
    let branches = then.iter().map(|node| (node, false)).chain(otherwise.iter().map(|node| (node, true)));
    let mut anchors = branches.filter(|(node, _)| matches!(node, Node::Anchor(_)));
    match (anchors.next(), anchors.next()) {
        (Some((anchor, is_inverted)), None) => Ok((anchor.bare(), is_inverted)),
        _ => Err("an optional group needs exactly one anchor, marked with '^'".into()),
    }
}

/// Reads all of `format`.
pub(super) fn read(format: &str) -> Result<Vec<Node<'_>>, String> {
    let mut reader = Reader { rest: format, depth: 0 };
    let nodes = reader.sequence()?;
    if reader.rest.is_empty() { Ok(nodes) } else { Err(reader.expected("an element")) }
}

struct Reader<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn expected(&self, what: &str) -> String {
        match self.rest {
            "" => format!("expected {what} at the end of the format"),
            rest => format!("expected {what} in the format, at \"{}\"", rest.chars().take(24).collect::<String>()),
        }
    }

    fn eat(&mut self, token: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: char) -> Result<(), String> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("'{token}'"))) }
    }

    fn until(&mut self, close: char) -> Result<&'a str, String> {
        let (text, rest) = self.rest.split_once(close).ok_or_else(|| self.expected(&format!("a closing {close}")))?;
        self.rest = rest;
        Ok(text)
    }

    fn name(&mut self) -> Result<&'a str, String> {
        let end = self.rest.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').unwrap_or(self.rest.len());
        if end == 0 {
            return Err(self.expected("an element"));
        }
        let name;
        (name, self.rest) = self.rest.split_at(end);
        Ok(name)
    }

    /// Elements up to whatever cannot start one.
    fn sequence(&mut self) -> Result<Vec<Node<'a>>, String> {
        let mut nodes = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with([')', '|']) {
                return Ok(nodes);
            }
            let node = self.node()?;
            nodes.push(if self.eat('^') { Node::Anchor(Box::new(node)) } else { node });
        }
    }

    /// Items with `separator` between them, and the closing parenthesis.
    fn list<T>(&mut self, separator: char, item: fn(&mut Self) -> Result<T, String>) -> Result<Vec<T>, String> {
        let mut items = vec![item(self)?];
        while self.eat(separator) {
            items.push(item(self)?);
        }
        self.expect(')').map(|()| items)
    }

    fn node(&mut self) -> Result<Node<'a>, String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(format!("a format may nest at most {MAX_DEPTH} deep"));
        }
        let node = if self.eat('`') {
            literal(self.until('`')?)?
        } else if self.eat('"') {
            Node::Text(self.until('"')?)
        } else if self.eat('$') {
            Node::Variable(self.name()?)
        } else if self.eat('(') {
            self.optional_group()?
        } else {
            self.directive()?
        };
        self.depth -= 1;
        Ok(node)
    }

    fn optional_group(&mut self) -> Result<Node<'a>, String> {
        let (then, mut otherwise) = (self.sequence()?, Vec::new());
        self.expect(')')?;
        if self.eat(':') {
            self.expect('(')?;
            otherwise = self.sequence()?;
            self.expect(')')?;
        }
        self.expect('?').map(|()| Node::Optional(then, otherwise))
    }

    fn directive(&mut self) -> Result<Node<'a>, String> {
        Ok(match self.name()? {
            "custom" => {
                self.expect('<')?;
                let name = self.until('>')?.trim();
                self.expect('(')?;
                Node::Custom(name, if self.eat(')') { Vec::new() } else { self.list(',', Self::node)? })
            }
            "oilist" => {
                self.expect('(')?;
                Node::Clauses(self.list('|', Self::sequence)?)
            }
            name @ ("type" | "functional-type" | "qualified" | "ref" | "struct") => {
                self.expect('(')?;
                Node::Call(name, self.list(',', Self::node)?)
            }
            word => Node::Word(word),
        })
    }
}

fn literal(text: &str) -> Result<Node<'_>, String> {
    match text {
        "" => Ok(Node::Blank("")),
        " " => Ok(Node::Blank(" ")),
        "\\n" | "\n" => Ok(Node::Blank("\n")),
        _ if is_keyword(text) || PUNCTUATION.contains(&text) => Ok(Node::Literal(text)),
        _ => Err(format!("`{text}` is neither a keyword nor one piece of punctuation")),
    }
}

/// Whether `text` reads as one bare identifier.
pub(super) fn is_keyword(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '$' | '.'))
}

/// Says that `name` is not among `known`, which are each a `what`.
pub(super) fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    format!("the format names '{name}', which is not {what}{}", crate::support::did_you_mean(name, known))
}
