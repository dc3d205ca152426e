//! What follows `!` and `#`: aliases, and the types and attributes of dialects.

use bstr::{BStr, ByteSlice};

use super::Parser;
use crate::model::{Parametric, ParametricKind, ParametricName};
use crate::support::did_you_mean;
use crate::syntax::format::parse_parameters;
use crate::{Attribute, AttributeData, Diagnostic, Identifier, Result, Type, TypeData};

/// A dialect's type or attribute.
enum Member {
    Defined(Parametric),
    Opaque { dialect: Identifier, text: Identifier },
}

impl<'a> Parser<'a> {
    /// The next token, which starts with `!` or `#`, if it has neither a dot nor a body.
    pub(super) fn peek_alias(&self) -> Option<&'a BStr> {
        let name = self.prefixed_name_at(self.position);
        (!name.contains(&b'.') && self.byte_at(self.position + name.len()) != b'<').then_some(name)
    }

    #[cold]
    pub(super) fn undefined_alias(&self, position: usize) -> Diagnostic {
        self.error_at(position, format!("undefined alias '{}'", self.prefixed_name_at(position)))
    }

    pub(super) fn parse_extended_type(&mut self) -> Result<Type> {
        let (start, name) = (self.position, self.prefixed_name_at(self.position));
        let has_body = self.byte_at(start + name.len()) == b'<';
        if let Some(&ty) = self.known_types.get(name.as_bytes()).filter(|_| !has_body) {
            self.advance_to(start + name.len());
            return Ok(ty);
        } else if self.peek_alias().is_some() {
            return Err(self.undefined_alias(start));
        }
        let parse = |p: &mut Self| {
            let data = match p.parse_member(ParametricKind::Type)? {
                Member::Defined(parametric) => TypeData::Defined(parametric),
                Member::Opaque { dialect, text } => TypeData::Opaque { dialect, text },
            };
            Ok(Type::new(p.cx, data))
        };
        let ty = self.remembering(start + name.len(), |p| &mut p.known_types, parse)?;
        if self.previous_end == start + name.len() {
            self.known_types.insert(name, ty);
        }
        Ok(ty)
    }

    pub(super) fn parse_extended_attribute(&mut self, expected: Option<Type>) -> Result<Attribute> {
        let (cx, start) = (self.cx, self.position);
        let mut ty = expected;
        let mut attribute;
        if let Some(alias) = self.peek_alias() {
            attribute = *self.known_attributes.get(alias.as_bytes()).ok_or_else(|| self.undefined_alias(start))?;
            self.advance_to(start + alias.len());
        } else {
            let parse = |p: &mut Self| {
                let data = match p.parse_member(ParametricKind::Attribute)? {
                    Member::Defined(parametric) => AttributeData::Defined(parametric),
                    Member::Opaque { dialect, text } => AttributeData::Opaque { dialect, text, ty: Type::NONE },
                };
                Ok(Attribute::new(cx, data))
            };
            attribute =
                self.remembering(start + self.prefixed_name_at(start).len(), |p| &mut p.known_attributes, parse)?;
            if self.eat(":") {
                ty = Some(self.parse_type()?);
            }
            if let (&AttributeData::Opaque { dialect, text, .. }, Some(ty)) = (attribute.data(cx), ty) {
                attribute = Attribute::new(cx, AttributeData::Opaque { dialect, text, ty });
            }
        }
        match (expected, attribute.ty(cx)) {
            (Some(expected), Some(found)) if expected != found => {
                let (expected, found) = (expected.display(cx), found.display(cx));
                Err(self.error_at(start, format!("expected an attribute of type '{expected}', but it has '{found}'")))
            }
            _ => Ok(attribute),
        }
    }

    /// `!dialect.name<...>` or `!dialect<name...>`, or the same with `#`.
    fn parse_member(&mut self, kind: ParametricKind) -> Result<Member> {
        let (cx, start) = (self.cx, self.position);
        let what = if kind == ParametricKind::Type { "type" } else { "attribute" };
        let token = &self.prefixed_name_at(start)[1..];
        let name_end = start + 1 + token.len();
        let (dialect, is_dotted) = token.split_once_str(".").map_or((&**token, false), |(dialect, _)| (dialect, true));
        let (dialect, body_start) = (dialect.to_str_lossy(), start + dialect.len() + 2);

        if let Some(model) = cx.load_dialect(&dialect) {
            self.advance_to(body_start);
            let mnemonic = self.parse_optional_keyword().unwrap_or_default();
            let full_name = format!("{dialect}.{mnemonic}");
            let name = ParametricName::lookup(cx, kind, &full_name);
            if let Some(mut name) = name.filter(|name| name.model(cx).shared_mnemonic.is_none()) {
                if let Some(select) = &name.model(cx).select {
                    let name_end = self.previous_end;
                    name = Parametric::of_model(cx, &self.nested(&**select)?, &[]).name;
                    self.advance_to(name_end);
                }
                let parametric = self.parse_parametric(name)?;
                return (if is_dotted { Ok(()) } else { self.expect(">") }).map(|()| Member::Defined(parametric));
            }
            let names = model.parametrics().filter(|model| model.kind == kind && model.shared_mnemonic.is_none());
            let names = names.map(|model| &*model.name);
            let hint = did_you_mean(&full_name, names);
            return Err(self.error_at(body_start, format!("dialect '{dialect}' has no {what} '{mnemonic}'{hint}")));
        }
        let end = if self.byte_at(name_end) == b'<' { self.scan_balanced(name_end)? } else { name_end };
        let dialect = Identifier::new(cx, &*dialect);
        cx.check_opaque_dialect(dialect, what).map_err(|reason| self.error_at(start, reason))?;
        let text = Identifier::new(cx, self.resolve_opaque_text(body_start..end - usize::from(!is_dotted))?);
        self.advance_to(end);
        Ok(Member::Opaque { dialect, text })
    }

    /// What follows the name of a type or attribute that a dialect defines, checked against its definition.
    pub fn parse_parametric(&mut self, name: ParametricName) -> Result<Parametric> {
        self.nested(|p| parse_parameters(p, name))
    }

    /// The end of the brackets that open at `start`.
    fn scan_balanced(&self, start: usize) -> Result<usize> {
        let mut closers = Vec::new();
        let mut at = start;
        while at == start || !closers.is_empty() {
            at = self.scan_body_token(start, at, &mut closers)?;
        }
        Ok(at)
    }

    /// The end of the string, arrow or byte at `at`, in the brackets that open at `start`. It updates `closers`.
    #[inline]
    fn scan_body_token(&self, start: usize, at: usize, closers: &mut Vec<u8>) -> Result<usize> {
        let byte = self.text.get(at).copied();
        match byte {
            Some(b'"') => return Ok(self.scan_string(at)?.0),
            Some(b'-') if self.byte_at(at + 1) == b'>' => return Ok(at + 2),
            // The comparisons of an integer set.
            Some(b'<' | b'>') if self.byte_at(at + 1) == b'=' && closers.last() == Some(&b')') => {}
            Some(b'(') => closers.push(b')'),
            Some(opener @ (b'<' | b'[' | b'{')) => closers.push(opener + 2),
            Some(b'>' | b']' | b'}' | b')') if closers.last().copied() == byte => _ = closers.pop(),
            Some(b'>' | b']' | b'}' | b')') | None => {
                let closer = char::from(closers.last().copied().unwrap_or(b'>'));
                return Err(self.error_at(start, format!("unbalanced brackets: a '{closer}' is missing")));
            }
            Some(_) => {}
        }
        Ok(at + 1)
    }
}
