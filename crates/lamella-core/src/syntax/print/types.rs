//! Types, and the spelling that dialects' types and attributes share.

use super::Printer;
use super::aliases::Entity;
use super::attributes::TypeSuffix;
use crate::model::Parametric;
use crate::support::grow_stack;
use crate::syntax::format::print_parameters;
use crate::types::Signedness;
use crate::{Attribute, DYNAMIC, Identifier, Type, TypeData};

/// The longest text that is remembered for a type. Remembering every level of a deep one would take quadratic space.
const MAX_REMEMBERED_BYTES: usize = 256;

/// The name of a type that has the same id in every context.
#[inline]
fn constant_name(ty: Type) -> Option<&'static str> {
    Some(match ty {
        Type::NONE => "none",
        Type::INDEX => "index",
        Type::I1 => "i1",
        Type::I8 => "i8",
        Type::I16 => "i16",
        Type::I32 => "i32",
        Type::I64 => "i64",
        _ => ty.float_format()?.keyword(),
    })
}

/// Whether `text` may follow a dialect's name after a dot, rather than between `<` and `>`.
fn can_follow_dot(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '.' || c == '_');
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && (rest.is_empty() || rest.starts_with('<') && rest.ends_with('>'))
}

impl Printer<'_> {
    /// A type, or its alias.
    #[inline]
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        match constant_name(ty) {
            Some(name) => self.text(name),
            None => self.composite_type(ty),
        }
    }

    fn composite_type(&mut self, ty: Type) -> &mut Self {
        if !self.enclosing_types.is_empty() {
            return self.type_with(ty, |p| p.type_in_full(ty));
        }
        if let Some(known) = self.known_types.get(&ty) {
            self.out.push_str(&self.type_text[known.clone()]);
            return self;
        }
        let start = self.capture(|p| p.alias_or(Entity::Type(ty), |p| grow_stack(|| p.type_in_full(ty))));
        if self.out.len() - start <= MAX_REMEMBERED_BYTES && !self.is_dry_run() {
            let known_start = self.type_text.len();
            self.type_text.push_str(&self.out[start..]);
            self.known_types.insert(ty, known_start..self.type_text.len());
        }
        self
    }

    /// A type in the short form that `print` writes, or its alias. A hook that spells a nested type itself uses this,
    /// so that the size of the text stays limited.
    pub fn type_with(&mut self, ty: Type, print: impl FnOnce(&mut Self)) -> &mut Self {
        if self.is_in_type_body(ty) {
            print(self);
        } else {
            self.alias_or(Entity::Type(ty), |p| grow_stack(|| print(p)));
        }
        self
    }

    /// Runs `print`, which writes the body of `ty`, a type that may refer to itself.
    pub fn print_type_body(&mut self, ty: Type, print: impl FnOnce(&mut Self)) -> &mut Self {
        self.enclosing_types.insert(ty);
        print(self);
        self.enclosing_types.remove(&ty);
        self
    }

    /// Whether the printer is inside [`Self::print_type_body`] for `ty`. A hook must then omit the body.
    pub fn is_in_type_body(&self, ty: Type) -> bool {
        self.enclosing_types.contains(&ty)
    }

    /// `i32, f32`
    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.comma_separated(types, |p, ty| _ = p.ty(ty))
    }

    /// ` -> i32` or ` -> (i32, f32)`
    pub fn arrow_types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        let mut types = types.into_iter().peekable();
        match (types.next(), types.peek()) {
            (Some(only), None) if only.as_function(self.cx).is_none() => self.text(" -> ").ty(only),
            (first, _) => self.text(" -> (").types(first.into_iter().chain(types)).text(")"),
        }
    }

    /// Like [`Self::arrow_types`], but nothing for no types.
    pub fn optional_arrow_types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        let mut types = types.into_iter().peekable();
        if types.peek().is_some() { self.arrow_types(types) } else { self }
    }

    /// `(inputs) -> results`
    pub fn function_type(
        &mut self,
        inputs: impl IntoIterator<Item = Type>,
        results: impl IntoIterator<Item = Type>,
    ) -> &mut Self {
        self.text("(").types(inputs).text(")").arrow_types(results)
    }

    /// `4x?x8`
    pub fn dimension_list(&mut self, shape: &[i64]) -> &mut Self {
        for (position, &size) in shape.iter().enumerate() {
            self.text(if position > 0 { "x" } else { "" }).int_or_dynamic(size);
        }
        self
    }

    /// `value`, or `?` if it is [`DYNAMIC`].
    pub fn int_or_dynamic(&mut self, value: i64) -> &mut Self {
        if value == DYNAMIC { self.text("?") } else { self.int(value) }
    }

    /// Only what follows the name of a type that a dialect defines, if anything does. Any other type in full.
    pub fn stripped_type(&mut self, ty: Type) -> &mut Self {
        match ty.data(self.cx) {
            TypeData::Defined(parametric) if self.try_parameters(parametric) => self,
            _ => self.ty(ty),
        }
    }

    pub(super) fn type_in_full(&mut self, ty: Type) {
        match *ty.data(self.cx) {
            TypeData::Integer { width, signedness } => {
                let prefix = match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                };
                self.text(prefix).number(width)
            }
            TypeData::Index | TypeData::Float(_) | TypeData::None => self.ty(ty),
            TypeData::Complex(element) => self.text("complex<").ty(element).text(">"),
            TypeData::Tuple(ref members) => self.text("tuple<").types(members.iter().copied()).text(">"),
            TypeData::Function { ref inputs, ref results } => {
                self.function_type(inputs.iter().copied(), results.iter().copied())
            }
            TypeData::Vector { ref shape, ref scalable, element } => {
                self.text("vector<");
                for (&size, &is_scalable) in shape.iter().zip(scalable) {
                    let (open, close) = if is_scalable { ("[", "]x") } else { ("", "x") };
                    self.text(open).int(size).text(close);
                }
                self.ty(element).text(">")
            }
            TypeData::Tensor { ref shape, element, encoding } => {
                self.text("tensor<").shape_of(shape, element).type_parameter(encoding, TypeSuffix::Always).text(">")
            }
            TypeData::UnrankedTensor { element } => self.text("tensor<*x").ty(element).text(">"),
            TypeData::MemRef { ref shape, element, layout, memory_space } => {
                self.text("memref<").shape_of(shape, element).type_parameter(layout, TypeSuffix::UnlessDefault);
                self.type_parameter(memory_space, TypeSuffix::UnlessDefault).text(">")
            }
            TypeData::UnrankedMemRef { element, memory_space } => {
                self.text("memref<*x").ty(element).type_parameter(memory_space, TypeSuffix::UnlessDefault).text(">")
            }
            TypeData::Opaque { dialect, text } => self.text("!").opaque(dialect, text),
            TypeData::Defined(ref parametric) => self.text("!").parametric(parametric),
        };
    }

    fn shape_of(&mut self, shape: &[i64], element: Type) -> &mut Self {
        for &size in shape {
            self.int_or_dynamic(size).text("x");
        }
        self.ty(element)
    }

    fn type_parameter(&mut self, parameter: Option<Attribute>, suffix: TypeSuffix) -> &mut Self {
        match parameter {
            Some(attribute) => self.text(", ").attribute_with(attribute, suffix),
            None => self,
        }
    }

    pub(super) fn opaque(&mut self, dialect: Identifier, text: Identifier) -> &mut Self {
        let cx = self.cx;
        self.bytes(dialect.text(cx)).dialect_body(|p| p.opaque_text(text.text(cx)))
    }

    pub(super) fn parametric(&mut self, parametric: &Parametric) -> &mut Self {
        let model = parametric.name.model(self.cx);
        let (dialect, mnemonic) = model.split_name();
        let mnemonic = model.shared_mnemonic.as_deref().unwrap_or(mnemonic);
        self.text(dialect).dialect_body(|p| print_parameters(p.text(mnemonic), parametric))
    }

    /// `.body` or `<body>`, whichever the text that `print` writes allows.
    fn dialect_body(&mut self, print: impl FnOnce(&mut Self)) -> &mut Self {
        let dot = self.capture(|p| print(p.text(".")));
        if !can_follow_dot(&self.out[dot + 1..]) {
            self.out.replace_range(dot..=dot, "<");
            self.text(">");
        }
        self
    }

    /// Writes what follows the name of `parametric`, and tells whether that was anything.
    pub(super) fn try_parameters(&mut self, parametric: &Parametric) -> bool {
        !self.is_dry_run() && self.capture(|p| print_parameters(p, parametric)) < self.out.len()
    }
}
