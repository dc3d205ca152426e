//! The `func` dialect: functions and calls.

use lamella_core::interfaces::{BuiltinFunction, Call, Callee, FunctionLike, Inlining};
use lamella_core::model::properties::{
    DictArrayAttr, FlatSymbolRefAttr, FunctionTypeAttr, StrAttr, SymbolNameAttr, UnitAttr,
};
use lamella_core::model::types::{ANY, FUNCTION};
use lamella_core::model::{DialectModel, FromOp};
use lamella_core::symbols::Visibility;
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter};
use lamella_core::{
    Attribute, Block, Builder, Identifier, Ir, Op, OpState, Result, SymbolTables, Type, Value, define_ops, ensure,
    implementations,
};

use crate::cf::BranchOp;
use crate::common::function;
use crate::common::shapes::{result_named, verify_types};

struct FuncInlining;

impl Inlining for FuncInlining {
    fn can_inline_call(&self, ir: &Ir, call: Op, callee: Op) -> bool {
        // The callee gets a copy of an `llvm.byval` argument, which inlining would not make.
        let is_by_value = |attributes: &Attribute| {
            attributes.as_dictionary(ir).unwrap_or_default().iter().any(|entry| entry.name.text(ir) == "llvm.byval")
        };
        let argument_attributes = callee.attribute(ir, "arg_attrs").and_then(|all| all.as_array(ir));
        [call, callee].iter().all(|op| op.attribute(ir, "no_inline").is_none())
            && !argument_attributes.unwrap_or_default().iter().any(is_by_value)
    }

    fn branch_builder(&self) -> Option<fn(&mut Builder<'_>, Block, &[Value])> {
        Some(|builder, block, values| _ = BranchOp::create(builder, values, block))
    }
}

struct DirectCall;

impl Call for DirectCall {
    fn callee(&self, ir: &Ir, op: Op) -> Callee {
        Callee::Symbol(Attribute::symbol_ref(ir, op.expect::<CallOp>(ir).callee(ir)))
    }
}

struct IndirectCall;

impl Call for IndirectCall {
    fn callee(&self, ir: &Ir, op: Op) -> Callee {
        Callee::Value(op.operand(ir, 0))
    }

    fn arguments<'a>(&self, ir: &'a Ir, op: Op) -> lamella_core::Values<'a> {
        op.expect::<CallIndirectOp>(ir).callee_operands(ir)
    }
}

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("func", "Functions and calls.")
    .with_ops(&[OPS])
    .with_constants(&materialize_constant)
    .with_interfaces(implementations![Inlining: FuncInlining]);

define_ops! {
    family Annotated { properties { arg_attrs?: DictArrayAttr, res_attrs?: DictArrayAttr } }

    /// A function. Without a body it is defined elsewhere, and cannot be public.
    ///
    /// ```mlir
    /// func.func @twice(%x: i32) -> (i32, i32) { return %x, %x : i32, i32 }
    /// ```
    FuncOp = "func.func" {
        properties {
            sym_name: SymbolNameAttr, function_type: FunctionTypeAttr, sym_visibility?: StrAttr,
            arg_attrs?: DictArrayAttr, res_attrs?: DictArrayAttr, no_inline?: UnitAttr,
        }
        regions { body }
        traits { Symbol, IsolatedFromAbove, AffineScope, AutomaticAllocationScope }
        interfaces { FunctionLike: BuiltinFunction }
        default_dialect { "func" }
        hooks { parse: function::parse, print: function::print, verify: verify_function }
    }

    /// Returns its operands from the enclosing function.
    ReturnOp = "func.return" {
        operands { operands: [ANY] }
        traits { Pure, Terminator, ReturnLike }
        parents { "func.func" }
        syntax { "attr-dict ($operands^ `:` type($operands))?" }
        hooks { verify: verify_return }
    }

    /// Calls a function by name: `%y = func.call @f(%x) : (i32) -> f32`.
    CallOp = "func.call" {
        properties { callee: FlatSymbolRefAttr }
        operands { operands: [ANY] }
        properties { arg_attrs?: DictArrayAttr, res_attrs?: DictArrayAttr, no_inline?: UnitAttr }
        results { result: [ANY] }
        interfaces { Call: DirectCall }
        syntax { "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)" }
        hooks { verify_symbol_uses: verify_call }
    }

    /// Calls a function value: `%y = func.call_indirect %f(%x) : (i32) -> f32`.
    CallIndirectOp = "func.call_indirect": Annotated {
        operands { callee: FUNCTION, callee_operands: [ANY] }
        results { results: [ANY] }
        interfaces { Call: IndirectCall }
        patterns { resolve_indirect_call }
        hooks { parse: parse_indirect_call, print: print_indirect_call, verify: verify_indirect_call }
    }

    /// A reference to a function, as an SSA value: `%f = func.constant @f : (i32) -> f32`.
    ConstantOp = "func.constant" {
        properties { value: FlatSymbolRefAttr }
        results { result: ANY }
        traits { Pure, ConstantLike }
        syntax { "attr-dict $value `:` type(results)" }
        hooks { verify_symbol_uses: verify_constant, name_values: result_named("f") }
    }
}

impl FuncOp {
    /// Makes a function, and its entry block with the arguments and no op.
    pub fn with_empty_body(
        builder: &mut Builder<'_>,
        name: &str,
        arguments: &[Type],
        results: &[Type],
    ) -> (Self, Block) {
        let op = Self::create(builder, Identifier::new(builder, name), Type::function(builder, arguments, results));
        (op, builder.enter_block(op.body(builder), arguments).0)
    }

    /// The types that it takes and returns.
    pub fn signature(self, ir: &Ir) -> (&[Type], &[Type]) {
        self.function_type(ir).as_function(ir).unwrap_or_default()
    }
}

fn materialize_constant(builder: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Value> {
    let name = value.as_flat_symbol_ref(builder).filter(|_| ty.as_function(builder).is_some())?;
    Some(ConstantOp::create(builder, ty, name).result(builder))
}

fn verify_function(ir: &Ir, op: FuncOp) -> Result {
    let is_allowed = !op.body(ir).is_empty(ir) || op.visibility(ir) != Visibility::Public;
    ensure!(
        ir,
        op,
        is_allowed,
        "is a declaration without a body, so its visibility must be 'private' or 'nested', but it is 'public'"
    );
    Ok(())
}

fn verify_return(ir: &Ir, op: Op) -> Result {
    let Some(function) = op.parent(ir).map(FuncOp::from_op) else { return Ok(()) };
    verify_types(
        ir,
        op,
        "the result types of the enclosing function",
        function.signature(ir).1.iter().copied(),
        op.operands(ir).types(),
    )
}

fn function_named(ir: &Ir, user: Op, name: Identifier, tables: &mut SymbolTables) -> Result<FuncOp> {
    let function = tables.lookup_name_from(ir, user, name).and_then(|found| found.cast(ir));
    function.ok_or_else(|| {
        ir.op_error(
            user,
            format_args!("refers to '@{}', which is not a 'func.func' in the enclosing symbol table", name.text(ir)),
        )
    })
}

/// Checks a call whose arguments are its operands from `first` on.
fn verify_against(ir: &Ir, op: Op, first: usize, (arguments, results): (&[Type], &[Type])) -> Result {
    verify_types(
        ir,
        op,
        "the argument types of the callee",
        arguments.iter().copied(),
        op.operands(ir).types().skip(first),
    )?;
    verify_types(ir, op, "the result types of the callee", results.iter().copied(), op.results(ir).types())
}

fn verify_call(ir: &Ir, op: CallOp, tables: &mut SymbolTables) -> Result {
    verify_against(ir, *op, 0, function_named(ir, *op, op.callee(ir), tables)?.signature(ir))
}

fn verify_indirect_call(ir: &Ir, op: CallIndirectOp) -> Result {
    verify_against(ir, *op, 1, op.callee(ir).ty(ir).as_function(ir).unwrap_or_default())
}

fn verify_constant(ir: &Ir, op: ConstantOp, tables: &mut SymbolTables) -> Result {
    let wanted = function_named(ir, *op, op.value(ir), tables)?.function_type(ir);
    verify_types(ir, op, "the type of the referenced function", [wanted], op.results(ir).types())
}

fn parse_indirect_call(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (callee, arguments) = (p.parse_operand()?, p.parse_operand_list(Delimiter::Paren)?);
    p.parse_attr_dict(state)?;
    p.expect(":")?;
    let (inputs, results) = p.parse_signature()?;
    let ty = Type::function(p.context(), &inputs, &results);
    state.operands.push(p.resolve(callee, ty)?);
    state.operands.extend(p.resolve_all(&arguments, &inputs)?);
    state.result_types = results;
    Ok(())
}

fn print_indirect_call(p: &mut OpPrinter<'_>, op: CallIndirectOp) {
    let ir = p.ir();
    p.text(" ").value(op.callee(ir)).text("(").values(op.callee_operands(ir)).text(")");
    p.attr_dict(op, &[]).text(" : ").ty(op.callee(ir).ty(ir));
}

fn resolve_indirect_call(builder: &mut Builder<'_>, op: CallIndirectOp) -> Option<()> {
    let name = op.callee(builder).constant(builder)?.as_flat_symbol_ref(builder)?;
    let (types, arguments) = (op.results(builder).type_list(), op.callee_operands(builder).to_list());
    builder.rewrite(op, |builder| {
        let call = CallOp::create(builder, &types, name, &arguments);
        for name in ["arg_attrs", "res_attrs"] {
            let attributes = op.attribute(builder, name);
            builder.set_attribute(call, name, attributes);
        }
        call
    })
}
