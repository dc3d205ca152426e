//! What the custom form of an op can write.

use std::fmt;
use std::ops::{Deref, DerefMut};

use lamella_numbers::{ApFloat, ApInt};

use smallvec::SmallVec;

use super::affine::Variable;
use super::names::Names;
use super::{PrintOptions, Printer};
use crate::attributes::{DenseArray, Resource};
use crate::{
    AffineExpr, AffineMap, Attribute, Block, Identifier, IntegerSet, Ir, Location, NamedAttribute, Op, Type, Value,
};

/// Which parts of a region are spelled out.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct RegionStyle {
    /// Label the entry block if it has arguments. Otherwise the op's own syntax declares them.
    pub entry_arguments: bool,
    /// Print the terminator of the entry block.
    pub terminators: bool,
    /// Label the entry block if it is empty, which tells it apart from no block at all.
    pub empty_block: bool,
}

impl RegionStyle {
    /// Arguments and terminators are printed.
    pub const DEFAULT: Self = Self { entry_arguments: true, terminators: true, empty_block: false };
    /// For a region whose arguments the op has declared.
    pub const BODY: Self = Self { entry_arguments: false, ..Self::DEFAULT };
}

impl Default for RegionStyle {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Writes ops. It dereferences to a [`Printer`].
pub struct OpPrinter<'a> {
    pub(super) printer: Printer<'a>,
    pub(super) ir: &'a Ir,
    pub(super) names: &'a Names,

    pub(super) depth: usize,
    pub(super) default_dialect: &'a str,
}

/// Repeats methods of [`Printer`], so that a chain of calls stays on the [`OpPrinter`].
macro_rules! forward {
    ($($name:ident($($parameter:ident: $ty:ty),*);)*) => {$(
        #[doc = concat!("See [`Printer::", stringify!($name), "`].")]
        #[inline]
        pub fn $name(&mut self, $($parameter: $ty),*) -> &mut Self {
            self.printer.$name($($parameter),*);
            self
        }
    )*};
}

impl<'a> OpPrinter<'a> {
    pub(super) fn new(ir: &'a Ir, names: &'a Names, options: &'a PrintOptions) -> Self {
        let printer = Printer::with_options(ir, options);
        Self { printer, ir, names, depth: 0, default_dialect: "builtin" }
    }

    /// The IR being printed.
    #[inline]
    pub fn ir(&self) -> &'a Ir {
        self.ir
    }

    forward! {
        text(text: &str);
        int(value: i64);
        int_or_dynamic(value: i64);
        integer(value: &ApInt, is_signed: bool);
        float(value: ApFloat);
        string(bytes: impl AsRef<[u8]>);
        keyword_or_string(bytes: impl AsRef<[u8]>);
        symbol_name(name: Identifier);
        ty(ty: Type);
        types(types: impl IntoIterator<Item = Type>);
        stripped_type(ty: Type);
        arrow_types(types: impl IntoIterator<Item = Type>);
        optional_arrow_types(types: impl IntoIterator<Item = Type>);
        function_type(inputs: impl IntoIterator<Item = Type>, results: impl IntoIterator<Item = Type>);
        dimension_list(shape: &[i64]);
        attribute(attribute: Attribute);
        attribute_without_type(attribute: Attribute);
        stripped_attribute(attribute: Attribute);
        named_attribute(entry: NamedAttribute);
        attr_entries(entries: &[NamedAttribute]);
        dictionary(entries: &[NamedAttribute]);
        dense_array_elements(array: &DenseArray);
        resource(resource: Resource);
        location(location: Location);
        affine_expr(expr: AffineExpr);
        affine_map(map: AffineMap);
        integer_set(set: IntegerSet);
    }

    /// See [`Printer::comma_separated`].
    #[inline]
    pub fn comma_separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        for (position, item) in items.into_iter().enumerate() {
            if position > 0 {
                self.text(", ");
            }
            print(self, item);
        }
        self
    }

    /// `%name`
    #[inline]
    pub fn value(&mut self, value: Value) -> &mut Self {
        self.text(self.names.value(value))
    }

    /// `%a, %b`
    #[inline]
    pub fn values(&mut self, values: impl IntoIterator<Item = Value>) -> &mut Self {
        self.comma_separated(values, |p, value| _ = p.value(value))
    }

    /// `%a, %b : i32, f32`
    pub fn values_and_types(&mut self, values: impl IntoIterator<Item = Value> + Clone) -> &mut Self {
        let ir = self.ir;
        self.values(values.clone()).text(" : ").types(values.into_iter().map(|value| value.ty(ir)))
    }

    /// `(operand types) -> result types` of `op`.
    pub fn functional_type(&mut self, op: impl Into<Op>) -> &mut Self {
        let (ir, op) = (self.ir, op.into());
        self.function_type(op.operands(ir).types(), op.results(ir).types())
    }

    /// ` {...}` with the properties and discardable attributes of `op` that are not `elided`, if there are any.
    pub fn attr_dict(&mut self, op: impl Into<Op>, elided: &[&str]) -> &mut Self {
        self.attr_dict_after(" ", op.into(), elided)
    }

    /// Like [`Self::attr_dict`], as ` attributes {...}`.
    pub fn attr_dict_with_keyword(&mut self, op: impl Into<Op>, elided: &[&str]) -> &mut Self {
        self.attr_dict_after(" attributes ", op.into(), elided)
    }

    fn attr_dict_after(&mut self, prefix: &str, op: Op, elided: &[&str]) -> &mut Self {
        let ir = self.ir;
        let all = op.properties(ir).chain(op.discardable_attributes(ir).iter().copied());
        let mut shown: SmallVec<_, 8> =
            all.filter(|entry| !elided.iter().any(|&name| entry.name.text(ir) == name)).collect();
        if shown.is_empty() {
            return self;
        }
        shown.sort_by_key(|entry| entry.name.text(ir));
        self.text(prefix).dictionary(&shown)
    }

    /// `%name: type {attributes} loc(...)`, declaring an argument of a region that is printed without them.
    pub fn region_argument(&mut self, argument: Value, attributes: &[NamedAttribute], with_type: bool) -> &mut Self {
        let ir = self.ir;
        self.value(argument);
        if with_type || self.is_dry_run() {
            self.text(": ").ty(argument.ty(ir));
        }
        // An argument's attributes use aliases, but do not earn any.
        if self.is_dry_run() {
            for entry in attributes {
                self.collect_unearned(entry.value);
            }
        } else {
            self.attr_entries(attributes);
        }
        self.argument_location(argument.location(ir));
        self
    }

    /// `^bb1`
    pub fn successor(&mut self, block: Block) -> &mut Self {
        match self.names.block(block) {
            Some(position) => self.text("^bb").int(position as i64),
            None => self.text("^INVALIDBLOCK"),
        }
    }

    /// `^bb1(%a, %b : i32, f32)`, or `^bb1` for no operands.
    pub fn successor_and_operands(&mut self, block: Block, operands: impl IntoIterator<Item = Value>) -> &mut Self {
        let operands: SmallVec<Value, 8> = operands.into_iter().collect();
        self.successor(block);
        if operands.is_empty() || self.is_dry_run() {
            return self;
        }
        self.text("(").values_and_types(operands.iter().copied()).text(")")
    }

    /// The results of `map` without brackets, with `operands` in place of its dimensions and then its symbols.
    pub fn affine_map_of_ssa_ids(&mut self, map: AffineMap, operands: impl IntoIterator<Item = Value>) -> &mut Self {
        let (map, operands) = (map.data(self.ir), operands.into_iter().collect::<SmallVec<Value, 8>>());
        let (dims, symbols) = operands.split_at(operands.len().min(map.dim_count as usize));
        self.comma_separated(&map.results, |p, &result| {
            p.affine_expr_of_ssa_ids(result, dims.iter().copied(), symbols.iter().copied());
        })
    }

    /// `%i + symbol(%n)`
    pub fn affine_expr_of_ssa_ids(
        &mut self,
        expr: AffineExpr,
        dims: impl IntoIterator<Item = Value>,
        symbols: impl IntoIterator<Item = Value>,
    ) -> &mut Self {
        let dims: SmallVec<_, 8> = dims.into_iter().map(|value| self.names.value(value)).collect();
        let symbols: SmallVec<_, 8> = symbols.into_iter().map(|value| self.names.value(value)).collect();
        let name = |names: &[&'a str], position: u32| names.get(position as usize).copied().unwrap_or("<<NULL VALUE>>");
        self.printer.affine_expr_with(expr, &|p, variable| match variable {
            Variable::Dim(position) => _ = p.text(name(&dims, position)),
            Variable::Symbol(position) => _ = p.text("symbol(").text(name(&symbols, position)).text(")"),
        });
        self
    }

    /// Starts a line at the current indentation.
    pub fn newline(&mut self) -> &mut Self {
        self.text("\n").indentation()
    }

    /// Indents the lines to come by one more level.
    pub fn indent(&mut self) -> &mut Self {
        self.depth += 1;
        self
    }

    /// Undoes [`Self::indent`].
    pub fn dedent(&mut self) -> &mut Self {
        self.depth = self.depth.saturating_sub(1);
        self
    }

    #[inline]
    pub(super) fn indentation(&mut self) -> &mut Self {
        const SPACES: &str = "                                                                ";
        let mut width = if self.is_dry_run() { 0 } else { 2 * self.depth };
        while width > SPACES.len() {
            self.text(SPACES);
            width -= SPACES.len();
        }
        self.text(&SPACES[..width])
    }
}

impl<'a> Deref for OpPrinter<'a> {
    type Target = Printer<'a>;

    #[inline]
    fn deref(&self) -> &Printer<'a> {
        &self.printer
    }
}

impl DerefMut for OpPrinter<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.printer
    }
}

impl fmt::Write for OpPrinter<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.printer.write_str(text)
    }
}
