//! The ops of `ptr` that load and store.

use lamella_core::interfaces::{Effect, EffectKind, Effects, MemoryEffects};
use lamella_core::model::properties::{I64ArrayAttr, StrAttr, UnitProp};
use lamella_core::model::types::{ANY, I1_SHAPED_LIKE, scalar_of};
use lamella_core::model::{AttributeForm, PropertyKind};
use lamella_core::syntax::format::Directive;
use lamella_core::syntax::{OpParser, OpPrinter, UnresolvedOperand};
use lamella_core::{
    Attribute, Ir, NamedAttribute, Op, OpState, Result, Type, Value, define_enum, define_ops, ensure, property_kinds,
    type_constraints,
};

use super::ops::{have_same_container, is_container, parse_enum_case};
use super::{MemorySpace, PtrType};

define_enum! {
    /// The ordering of an atomic access, as in LLVM's memory model.
    enum AtomicOrdering = "Ptr_AtomicOrdering" in Type::I32 {
        NotAtomic = 0 "not_atomic", Unordered = 1 "unordered", Monotonic = 2 "monotonic", Acquire = 3 "acquire",
        Release = 4 "release", AcqRel = 5 "acq_rel", SeqCst = 6 "seq_cst",
    }
}

property_kinds! {
    pub OrderingProp as "Ptr_AtomicOrdering": AtomicOrdering = "an i32 from 0 to 6", AttributeForm::Bits,
        <AtomicOrdering as PropertyKind>::read, <AtomicOrdering as PropertyKind>::write;
    pub AlignmentProp as "I64ArrayAttr": Option<i64> = "an array of at most one i64", AttributeForm::OptionalNumber,
        |cx, a| I64ArrayAttr::read(cx, a).filter(|values| values.len() <= 1).map(|values| values.first().copied()),
        |cx, alignment| I64ArrayAttr::write(cx, alignment.into_iter().collect());
}

type_constraints! {
    CONTAINER = "a vector or ranked tensor", is_container;
    POINTERS = "a vector or ranked tensor of '!ptr.ptr'", |cx, ty| {
        is_container(cx, ty) && PtrType::cast(cx, scalar_of(cx, ty)).is_some()
    };
}

/// ` alignment = 8`, or nothing.
const ALIGNMENT: Directive = Directive {
    name: "Alignment",
    parse: |p, out| {
        if p.eat("alignment") {
            out.set_attribute(0, parse_alignment(p)?);
        }
        Ok(())
    },
    print: |p, of| print_alignment(p, of.op),
};

define_ops! {
    family Aligned { properties { alignment: AlignmentProp = "[]" } }

    family Masked: Aligned {
        where { T: CONTAINER }
        directives { ALIGNMENT }
    }

    /// Loads a value: `%x = ptr.load %p alignment = 4 : !ptr.ptr<#ptr.generic_space> -> f32`.
    LoadOp = "ptr.load": Aligned {
        operands { ptr: PtrType::ANY }
        properties {
            volatile_: UnitProp = "false", nontemporal: UnitProp = "false", invariant: UnitProp = "false",
            invariantGroup: UnitProp = "false", ordering: OrderingProp = "0 : i32", syncscope?: StrAttr,
        }
        results { value: ANY }
        effects { Read(ptr) }
        interfaces { MemoryEffects: collect_ordering_effects }
        hooks { parse: parse_load, print: print_load, verify: verify_load }
    }

    /// Stores a value: `ptr.store %x, %p : f32, !ptr.ptr<#ptr.generic_space>`.
    StoreOp = "ptr.store": Aligned {
        operands { value: ANY, ptr: PtrType::ANY }
        properties {
            volatile_: UnitProp = "false", nontemporal: UnitProp = "false", invariantGroup: UnitProp = "false",
            ordering: OrderingProp = "0 : i32", syncscope?: StrAttr,
        }
        effects { Write(ptr) }
        interfaces { MemoryEffects: collect_ordering_effects }
        hooks { parse: parse_store, print: print_store, verify: verify_store }
    }

    /// Loads through each pointer whose `mask` element is set. The other elements come from `passthrough`.
    GatherOp = "ptr.gather": Masked {
        operands { ptrs: POINTERS, mask: I1_SHAPED_LIKE(T), passthrough: T }
        results { result: T }
        effects { Read }
        syntax {
            "$ptrs `,` $mask `,` $passthrough `` custom<Alignment>($alignment) attr-dict `:` type($ptrs) `->` \
             type($result)"
        }
        hooks { verify: |ir, op: GatherOp| verify_indexed_access(ir, *op, op.ptrs(ir), op.result(ir)) }
    }

    /// Stores each element of `value` whose `mask` element is set through its own pointer.
    ScatterOp = "ptr.scatter": Masked {
        operands { value: T, ptrs: POINTERS, mask: I1_SHAPED_LIKE(T) }
        effects { Write }
        syntax {
            "$value `,` $ptrs `,` $mask `` custom<Alignment>($alignment) attr-dict `:` type($value) `,` type($ptrs)"
        }
        hooks { verify: |ir, op: ScatterOp| verify_indexed_access(ir, *op, op.ptrs(ir), op.value(ir)) }
    }

    /// Loads the consecutive elements whose `mask` element is set. The others come from `passthrough`.
    MaskedLoadOp = "ptr.masked_load": Masked {
        operands { ptr: PtrType::ANY, mask: I1_SHAPED_LIKE(T), passthrough: T }
        results { result: T }
        effects { Read(ptr) }
        syntax {
            "$ptr `,` $mask `,` $passthrough `` custom<Alignment>($alignment) attr-dict `:` type($ptr) `->` \
             type($result)"
        }
        hooks { verify: |ir, op: MaskedLoadOp| verify_access(ir, *op, op.ptr(ir), op.result(ir)) }
    }

    /// Stores the elements of `value` whose `mask` element is set at consecutive addresses.
    MaskedStoreOp = "ptr.masked_store": Masked {
        operands { value: T, ptr: PtrType::ANY, mask: I1_SHAPED_LIKE(T) }
        effects { Write(ptr) }
        syntax {
            "$value `,` $ptr `,` $mask `` custom<Alignment>($alignment) attr-dict `:` type($value) `,` type($ptr)"
        }
        hooks { verify: |ir, op: MaskedStoreOp| verify_access(ir, *op, op.ptr(ir), op.value(ir)) }
    }
}

/// The keyword and the property of each flag that follows the ordering of a load.
const LOAD_FLAGS: [(&str, &str); 3] =
    [("nontemporal", "nontemporal"), ("invariant", "invariant"), ("invariant_group", "invariantGroup")];
const STORE_FLAGS: [(&str, &str); 2] = [LOAD_FLAGS[0], LOAD_FLAGS[2]];

fn is_flag_set(ir: &Ir, op: Op, name: &str) -> bool {
    op.attribute(ir, name).and_then(|flag| UnitProp::read(ir, flag)).unwrap_or(false)
}

fn read_ordering(ir: &Ir, op: Op) -> AtomicOrdering {
    op.attribute(ir, "ordering").and_then(|value| OrderingProp::read(ir, value)).unwrap_or(AtomicOrdering::NotAtomic)
}

fn read_alignment(ir: &Ir, op: Op) -> Option<i64> {
    AlignmentProp::read(ir, op.attribute(ir, "alignment")?)?
}

/// A volatile or ordered access cannot be removed, or moved past any other access.
fn collect_ordering_effects(ir: &Ir, op: Op, effects: &mut Effects) {
    let is_unordered = matches!(read_ordering(ir, op), AtomicOrdering::NotAtomic | AtomicOrdering::Unordered);
    if !is_unordered || is_flag_set(ir, op, "volatile_") {
        effects.extend([EffectKind::Read, EffectKind::Write].map(|kind| Effect { kind, value: None }));
    }
}

fn parse_alignment(p: &mut OpParser<'_>) -> Result<Attribute> {
    p.expect("=")?;
    let alignment = p.parse_i64()?;
    Ok(AlignmentProp::write(p.context(), Some(alignment)))
}

fn print_alignment(p: &mut OpPrinter<'_>, op: Op) {
    if let Some(alignment) = read_alignment(p.ir(), op) {
        p.text(" alignment = ").int(alignment);
    }
}

/// Reads a load or store up to its types, and returns its operands.
fn parse_access(
    p: &mut OpParser<'_>,
    state: &mut OpState,
    operand_count: usize,
    flags: &[(&str, &str)],
) -> Result<Vec<UnresolvedOperand>> {
    let cx = p.context();
    let mut set_property = |name: &str, value| state.set_attribute(cx, NamedAttribute::new(cx, name, value));
    if p.eat("volatile") {
        set_property("volatile_", Attribute::UNIT);
    }
    let mut operands = vec![p.parse_operand()?];
    while operands.len() < operand_count {
        p.expect(",")?;
        operands.push(p.parse_operand()?);
    }
    if p.eat("atomic") {
        if p.eat("syncscope") {
            p.expect("(")?;
            set_property("syncscope", Attribute::string(cx, p.parse_string()?));
            p.expect(")")?;
        }
        set_property("ordering", AtomicOrdering::MODEL.attribute(cx, parse_enum_case(p, AtomicOrdering::MODEL)?));
    }
    loop {
        if let Some((_, name)) = flags.iter().find(|(keyword, _)| p.eat(keyword)) {
            set_property(name, Attribute::UNIT);
        } else if p.eat("alignment") {
            set_property("alignment", parse_alignment(p)?);
        } else {
            break;
        }
    }
    p.parse_attr_dict(state)?;
    Ok(operands)
}

/// Writes a load or store up to its types.
fn print_access(p: &mut OpPrinter<'_>, op: Op, flags: &[(&str, &str)]) {
    let ir = p.ir();
    p.text(if is_flag_set(ir, op, "volatile_") { " volatile " } else { " " }).values(op.operands(ir));
    let ordering = read_ordering(ir, op);
    if ordering != AtomicOrdering::NotAtomic {
        p.text(" atomic ");
        if let Some(scope) = op.attribute(ir, "syncscope") {
            p.text("syncscope(").attribute(scope).text(") ");
        }
        p.text(&AtomicOrdering::MODEL.text(ordering as u64));
    }
    for (keyword, _) in flags.iter().filter(|(_, name)| is_flag_set(ir, op, name)) {
        p.text(" ").text(keyword);
    }
    print_alignment(p, op);
    p.attr_entries(op.discardable_attributes(ir)).text(" : ");
}

fn parse_load(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let operands = parse_access(p, state, 1, &LOAD_FLAGS)?;
    let pointer_type = p.parse_colon_type()?;
    state.operands.extend(p.resolve_all(&operands, &[pointer_type])?);
    p.expect("->")?;
    state.result_types.push(p.parse_type()?);
    Ok(())
}

fn print_load(p: &mut OpPrinter<'_>, op: LoadOp) {
    let ir = p.ir();
    print_access(p, *op, &LOAD_FLAGS);
    p.ty(op.ptr(ir).ty(ir)).text(" -> ").ty(op.value(ir).ty(ir));
}

fn parse_store(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let operands = parse_access(p, state, 2, &STORE_FLAGS)?;
    p.expect(":")?;
    let types = p.parse_type_list()?;
    state.operands.extend(p.resolve_all(&operands, &types)?);
    Ok(())
}

fn print_store(p: &mut OpPrinter<'_>, op: Op) {
    print_access(p, op, &STORE_FLAGS);
    p.types(op.operands(p.ir()).types());
}

/// Checks the alignment of `op`, and that the memory space of `pointer` allows accessing `value`.
fn verify_access(ir: &Ir, op: Op, pointer: Value, value: Value) -> Result {
    let alignment = read_alignment(ir, op).unwrap_or(1);
    let is_valid = alignment > 0 && alignment.count_ones() == 1;
    ensure!(ir, op, is_valid, "expects the alignment to be a positive power of two, but got {alignment}");
    let pointer_type = PtrType::cast(ir, scalar_of(ir, pointer.ty(ir)));
    let Some(space) = pointer_type.and_then(|ty| ty.memory_space(ir).interface::<dyn MemorySpace>(ir)) else {
        return Ok(());
    };
    let is_atomic = read_ordering(ir, op) != AtomicOrdering::NotAtomic;
    space.verify_access(ir, value.ty(ir), is_atomic).map_err(|reason| ir.op_error(op, reason))
}

fn verify_indexed_access(ir: &Ir, op: Op, pointers: Value, value: Value) -> Result {
    ensure!(
        ir,
        op,
        have_same_container(ir, pointers.ty(ir), value.ty(ir)),
        "expects 'ptrs' to have the container kind and shape of '{}', but got '{}'",
        value.ty(ir).display(ir),
        pointers.ty(ir).display(ir)
    );
    verify_access(ir, op, pointers, value)
}

fn verify_ordering(ir: &Ir, op: Op, unsupported: AtomicOrdering) -> Result {
    let ordering = read_ordering(ir, op);
    if ordering == AtomicOrdering::NotAtomic {
        ensure!(ir, op, op.attribute(ir, "syncscope").is_none(), "has a syncscope, but is not atomic");
        return Ok(());
    }
    ensure!(
        ir,
        op,
        ordering != unsupported && ordering != AtomicOrdering::AcqRel,
        "does not support the atomic ordering '{}'",
        AtomicOrdering::MODEL.text(ordering as u64)
    );
    ensure!(ir, op, read_alignment(ir, op).is_some(), "is atomic, so it requires an alignment");
    Ok(())
}

fn verify_load(ir: &Ir, op: LoadOp) -> Result {
    verify_access(ir, *op, op.ptr(ir), op.value(ir))?;
    verify_ordering(ir, *op, AtomicOrdering::Release)
}

fn verify_store(ir: &Ir, op: StoreOp) -> Result {
    verify_access(ir, *op, op.ptr(ir), op.value(ir))?;
    verify_ordering(ir, *op, AtomicOrdering::Acquire)
}
