//! The ops, type and attribute of `ml_program`.

use lamella_core::interfaces::{BuiltinFunction, FunctionLike};
use lamella_core::model::properties::{
    AnyAttr, DictArrayAttr, FunctionTypeAttr, StrAttr, SymbolNameAttr, SymbolRefAttr, TypeAttr, UnitAttr,
};
use lamella_core::model::types::ANY;
use lamella_core::symbols::Visibility;
use lamella_core::syntax::format::Directive;
use lamella_core::syntax::{Delimiter, Parser};
use lamella_core::{
    Attribute, AttributeData, Ir, Op, OpState, Result, SymbolTables, Type, Value, bail, define_attribute, define_ops,
    define_type, ensure,
};
use lamella_dialects::common::function;
use lamella_dialects::common::shapes::{results_named, verify_types};

define_type! {
    /// Orders the ops of a graph region that have side effects.
    TokenType = "ml_program.token";
}

define_attribute! {
    /// The value of a global that is supplied from outside the program: `#ml_program.extern : tensor<4xf32>`.
    ExternAttr = "ml_program.extern" {
        parameters { value_type: TypeAttr }
        alias { "extern" }
        hooks {
            parse: parse_extern,
            print: |_, _| (),
            self_type: |_, parameters: ExternAttrParameters| Some(parameters.value_type),
        }
    }
}

/// `public`, `private` or `nested`.
const VISIBILITY: Directive = Directive {
    name: "Visibility",
    parse: |p, out| {
        if p.peek_keyword().and_then(Visibility::from_keyword).is_none() {
            return Err(p.error("expected the visibility 'public', 'private' or 'nested'"));
        }
        out.set_attribute(0, Attribute::string(p.context(), p.parse_keyword()?));
        Ok(())
    },
    print: |p, of| _ = p.text(of.op.visibility(p.ir()).keyword()),
};

/// `(value)`, or nothing.
const INITIAL_VALUE: Directive = Directive {
    name: "InitialValue",
    parse: |p, out| {
        if p.eat("(") {
            out.set_attribute(0, p.parse_attribute()?);
            p.expect(")")?;
        }
        Ok(())
    },
    print: |p, of| {
        if let Some(value) = of.attribute(0) {
            p.text("(").attribute(value).text(")");
        }
    },
};

/// `%a, %b`, or `()` for no tokens.
const TOKENS: Directive = Directive {
    name: "Tokens",
    parse: |p, out| {
        if p.eat("(") {
            return p.expect(")");
        }
        let tokens = p.parse_operand_list(Delimiter::None)?;
        out.add_types(1, std::iter::repeat_n(*TokenType::get(p.context()), tokens.len()));
        out.add_operands(0, tokens);
        Ok(())
    },
    print: |p, of| {
        let tokens = of.values(0);
        p.text(if tokens.is_empty() { "()" } else { "" }).values(tokens);
    },
};

define_ops! {
    family Function {
        properties {
            sym_name: SymbolNameAttr, function_type: FunctionTypeAttr, arg_attrs?: DictArrayAttr,
            res_attrs?: DictArrayAttr, sym_visibility?: StrAttr,
        }
        traits { Symbol, IsolatedFromAbove }
        interfaces { FunctionLike: BuiltinFunction }
        hooks { parse: function::parse, print: function::print, verify: verify_function }
    }

    family Exit {
        operands { operands: [ANY] }
        traits { Pure, Terminator, ReturnLike }
        syntax { "attr-dict ($operands^ `:` type($operands))?" }
        hooks { verify: verify_exit }
    }

    family Access { properties { global: SymbolRefAttr } }

    family Load: Access {
        results { result: ANY }
        syntax { "$global `:` type($result) attr-dict" }
        hooks { verify_symbol_uses: verify_load, name_values: name_after_global }
    }

    family Store: Access {
        operands { value: ANY }
        effects { Write }
        hooks { verify_symbol_uses: verify_store }
    }

    /// A function whose ops run in order.
    FuncOp = "ml_program.func": Function { regions { body } }

    /// Returns its operands from an `ml_program.func`.
    ReturnOp = "ml_program.return": Exit { parents { "ml_program.func" } }

    /// A function whose body is a graph region, so that only values and tokens order its ops.
    SubgraphOp = "ml_program.subgraph": Function {
        regions { body: 0..=1 }
        traits { SingleBlock, GraphRegions }
    }

    /// Returns its operands from an `ml_program.subgraph`.
    OutputOp = "ml_program.output": Exit { parents { "ml_program.subgraph" } }

    /// A global variable, or a constant unless it is `mutable`.
    ///
    /// ```mlir
    /// ml_program.global private mutable @seed(dense<0> : tensor<i64>) : tensor<i64>
    /// ```
    GlobalOp = "ml_program.global" {
        properties {
            sym_name: SymbolNameAttr, type: TypeAttr, is_mutable?: UnitAttr, value?: AnyAttr, sym_visibility?: StrAttr,
        }
        traits { Symbol }
        directives { VISIBILITY, INITIAL_VALUE }
        syntax {
            "custom<Visibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name `` custom<InitialValue>($value) \
             `:` $type attr-dict"
        }
        hooks { verify: verify_global }
    }

    /// Loads the value of a global: `%x = ml_program.global_load @seed : tensor<i64>`.
    GlobalLoadOp = "ml_program.global_load": Load { effects { Read } }

    /// Loads the value of a global that is not mutable.
    GlobalLoadConstOp = "ml_program.global_load_const": Load {
        traits { Pure }
        hooks { verify_symbol_uses: verify_constant_load }
    }

    /// Loads the value of a global in a graph region, after the ops that produce `consumeTokens`.
    GlobalLoadGraphOp = "ml_program.global_load_graph": Load {
        operands { consumeTokens: [TokenType::ANY] }
        results { produceToken: TokenType::ANY }
        effects { Read }
        directives { TOKENS }
        syntax {
            "$global `ordering` `` `(` custom<Tokens>($consumeTokens, type($consumeTokens)) `->` type($produceToken) `)` \
             `:` type($result) attr-dict"
        }
        hooks { name_values: results_named }
    }

    /// Stores `value` in a mutable global: `ml_program.global_store @seed = %x : tensor<i64>`.
    GlobalStoreOp = "ml_program.global_store": Store {
        syntax { "$global `=` $value `:` type($value) attr-dict" }
    }

    /// Stores `value` in a mutable global in a graph region, after the ops that produce `consumeTokens`.
    GlobalStoreGraphOp = "ml_program.global_store_graph": Store {
        operands { consumeTokens: [TokenType::ANY] }
        results { produceToken: TokenType::ANY }
        directives { TOKENS }
        syntax {
            "$global `=` $value `ordering` `` `(` custom<Tokens>($consumeTokens, type($consumeTokens)) `->` \
             type($produceToken) `)` `:` type($value) attr-dict"
        }
    }

    /// A token that nothing precedes.
    TokenOp = "ml_program.token" {
        results { token: TokenType::ANY }
        traits { Pure, ExplicitResults }
        syntax { "attr-dict" }
        hooks { infer: |ir: &Ir, _: &OpState| Ok([*TokenType::get(ir)].into()) }
    }
}

fn parse_extern(p: &mut Parser<'_>) -> Result<ExternAttrParameters> {
    // Exporters write a type in angle brackets, which is not part of the attribute.
    if p.eat("<") {
        p.parse_type()?;
        p.expect(">")?;
    }
    Ok(ExternAttrParameters { value_type: if p.eat(":") { p.parse_type()? } else { Type::NONE } })
}

/// The symbol that `reference` names, in the innermost symbol table around `user` that has it.
pub fn lookup_symbol(ir: &Ir, user: Op, reference: Attribute, tables: &mut SymbolTables) -> Option<Op> {
    user.ancestors(ir).skip(1).find_map(|table| tables.lookup_path(ir, table, reference)?.pop())
}

fn name_after_global(ir: &Ir, op: Op, suggest: &mut dyn FnMut(Value, &str)) {
    if let Some(AttributeData::SymbolRef { root, nested }) = op.attribute(ir, "global").map(|global| global.data(ir)) {
        suggest(op.result(ir, 0), &nested.last().unwrap_or(root).text(ir).to_string());
    }
}

fn verify_function(ir: &Ir, op: Op) -> Result {
    ensure!(
        ir,
        op,
        !op.region(ir, 0).is_empty(ir) || op.visibility(ir) != Visibility::Public,
        "is a declaration without a body, so its visibility must be 'private' or 'nested', but it is 'public'"
    );
    Ok(())
}

fn verify_exit(ir: &Ir, op: Op) -> Result {
    let Some(signature) = op.parent(ir).and_then(|function| BuiltinFunction.signature(ir, function)) else {
        return Ok(());
    };
    let expected = signature.results.iter().copied();
    verify_types(ir, op, "the result types of the enclosing function", expected, op.operands(ir).types())
}

fn verify_global(ir: &Ir, op: GlobalOp) -> Result {
    ensure!(ir, op, op.is_mutable(ir) || op.value(ir).is_some(), "is not mutable, so it requires an initial value");
    Ok(())
}

/// Checks that `op` refers to a global of the type of `value`, and returns that global.
fn verify_access(ir: &Ir, op: Op, value: Value, tables: &mut SymbolTables) -> Result<GlobalOp> {
    let reference = op.attribute(ir, "global").unwrap_or(Attribute::UNIT);
    let Some(global) = lookup_symbol(ir, op, reference, tables).and_then(|symbol| symbol.cast::<GlobalOp>(ir)) else {
        bail!(ir, op, "refers to '{}', which is not an 'ml_program.global'", reference.display(ir))
    };
    // The global may be in an outer symbol table, and not verified yet.
    let expected = global.attribute(ir, "type").and_then(|ty| ty.as_type(ir));
    verify_types(ir, op, "the type of the global", expected, [value.ty(ir)])?;
    Ok(global)
}

fn verify_load(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result {
    verify_access(ir, op, op.result(ir, 0), tables).map(drop)
}

fn verify_constant_load(ir: &Ir, op: GlobalLoadConstOp, tables: &mut SymbolTables) -> Result {
    let global = verify_access(ir, *op, op.result(ir), tables)?;
    ensure!(ir, op, !global.is_mutable(ir), "cannot load the mutable global '{}'", op.global(ir).display(ir));
    Ok(())
}

fn verify_store(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result {
    let global = verify_access(ir, op, op.operand(ir, 0), tables)?;
    let name = global.symbol_name(ir).map(|name| name.text(ir)).unwrap_or_default();
    ensure!(ir, op, global.is_mutable(ir), "cannot store to the global '@{name}', which is not mutable");
    Ok(())
}
