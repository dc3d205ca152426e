//! The custom forms.

use lamella_core::model::PropertyKind;
use lamella_core::model::properties::{I64ArrayAttr, UnitProp};
use lamella_core::support::counted;
use lamella_core::syntax::format::Directive;
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter};
use lamella_core::types::Shape;
use lamella_core::{AffineMap, Attribute, Diagnostic, Location, Op, OpState, Result, Type, Value, ValueList};

use super::applied::Inputs;
use super::verify::{transfer_maps, transfer_places};
use super::*;
use crate::arith::AtomicRMWKind;
use crate::common::function::set;
use crate::common::regions::{
    parse_body, parse_branches, parse_carried, print_assignments, print_body, print_branches,
};
use crate::memref::syntax::{PREFETCH_HINTS, parse_prefetch_hints, print_prefetch_hints};

pub const DISJOINT: Directive = Directive {
    name: "Disjoint",
    parse: |p, out| {
        out.set_attribute(0, UnitProp::write(p.context(), p.eat("disjoint")));
        Ok(())
    },
    print: |p, of| {
        _ = p.text(if of.attribute(0).is_some_and(|flag| flag != Attribute::FALSE) { "disjoint " } else { "" })
    },
};

/// Reads `(%dims)[%symbols]` for `map`, in the op at `location`.
fn parse_inputs(p: &mut OpParser<'_>, map: AffineMap, location: Location) -> Result<ValueList> {
    let dims = p.parse_operand_list(Delimiter::Paren)?;
    let symbols = p.parse_operand_list(Delimiter::OptionalSquare)?;
    let dim_count = map.dim_count(p.context()) as usize;
    let symbol_count = map.symbol_count(p.context()) as usize;
    if dims.len() != dim_count || symbols.len() != symbol_count {
        let message = format!(
            "expected {} and {}, but got {} and {}",
            counted(dim_count, "dimension operand"),
            counted(symbol_count, "symbol operand"),
            dims.len(),
            symbols.len()
        );
        return Err(Diagnostic::error(location, message));
    }
    p.resolve_each(&[dims, symbols].concat(), Type::INDEX)
}

fn print_inputs(p: &mut OpPrinter<'_>, AffineValueMap { map, operands }: &AffineValueMap) {
    let (dims, symbols) = operands.split_at(map.dim_count(p.ir()) as usize);
    p.text("(").values(dims.iter().copied()).text(")");
    if !symbols.is_empty() {
        p.text("[").values(symbols.iter().copied()).text("]");
    }
}

fn parse_applied(p: &mut OpParser<'_>, location: Location) -> Result<AffineValueMap> {
    let (position, attribute) = (p.position(), p.parse_attribute()?);
    let map = attribute.as_affine_map(p.context()).ok_or_else(|| p.error_at(position, "expected an affine map"))?;
    Ok(AffineValueMap { map, operands: parse_inputs(p, map, location)? })
}

fn print_applied(p: &mut OpPrinter<'_>, applied: &AffineValueMap) {
    let map = Attribute::affine_map(p.ir(), applied.map);
    print_inputs(p.attribute(map), applied);
}

pub fn parse_function(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let AffineValueMap { map, operands } = parse_applied(p, state.location)?;
    (state.properties[0], state.operands) = (Some(Attribute::affine_map(p.context(), map)), operands);
    state.result_types.push(Type::INDEX);
    p.parse_attr_dict(state)
}

pub fn print_function(p: &mut OpPrinter<'_>, op: Op) {
    let applied = canonicalize::function(p.ir(), op);
    print_applied(p.text(" "), &applied);
    p.attr_dict(op, &["map"]);
}

/// Reads `[%i + 1]` into the attribute `name`, and returns its operands.
fn parse_indices(p: &mut OpParser<'_>, state: &mut OpState, name: &str) -> Result<ValueList> {
    let (map, operands) = p.parse_affine_map_of_ssa_ids(Delimiter::Square)?;
    set(p, state, name, Attribute::affine_map(p.context(), map));
    p.resolve_each(&operands, Type::INDEX)
}

fn print_place(p: &mut OpPrinter<'_>, memref: Value, AffineValueMap { map, operands }: AffineValueMap) {
    p.value(memref).text("[").affine_map_of_ssa_ids(map, operands).text("]");
}

pub fn parse_access(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (cx, model) = (p.context(), state.name.model(p.context()));
    let stored = (model.operands.len() == 3)
        .then(|| p.parse_operand().and_then(|value| p.expect(",").map(|()| value)))
        .transpose()?;
    let (memref, indices) = (p.parse_operand()?, parse_indices(p, state, "map")?);
    if std::ptr::eq(model, AffinePrefetchOp::MODEL) {
        parse_prefetch_hints(p, state)?;
    }
    p.parse_attr_dict(state)?;
    let ty = p.parse_colon_type()?;
    let value_type = if model.name.contains("vector") {
        p.expect(",").and_then(|()| p.parse_type())?
    } else {
        ty.element_or_self(cx)
    };
    state.operands.extend(stored.map(|value| p.resolve(value, value_type)).transpose()?);
    state.operands.push(p.resolve(memref, ty)?);
    state.operands.extend(indices);
    state.result_types.extend(model.results.iter().map(|_| value_type));
    Ok(())
}

pub fn print_access(p: &mut OpPrinter<'_>, op: Op) {
    let (ir, position) = (p.ir(), Access::memref_position(p.ir(), op));
    p.text(" ");
    op.operands(ir).take(position).for_each(|stored| _ = p.value(stored).text(", "));
    print_place(p, op.operand(ir, position), Access::indices(ir, op));
    if op.is::<AffinePrefetchOp>(ir) {
        print_prefetch_hints(p, op);
    }
    p.attr_dict(op, &[&PREFETCH_HINTS[..], &["map"]].concat()).text(" : ").ty(op.operand(ir, position).ty(ir));
    if op.name(ir).text(ir).contains("vector") {
        p.text(", ").types(op.operands(ir).types().take(position).chain(op.results(ir).types()));
    }
}

pub fn parse_transfer(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let mut places = Vec::new();
    for name in transfer_maps(std::ptr::eq(state.name.model(p.context()), AffineDmaStartOp::MODEL)) {
        places.push((p.parse_operand()?, parse_indices(p, state, name)?));
        p.expect(",")?;
    }
    let rest = p.parse_operand_list(Delimiter::None)?;
    p.expect(":")?;
    let (memrefs, types): (Vec<_>, _) = (places.iter().map(|place| place.0).collect(), p.parse_type_list()?);
    for (memref, (_, indices)) in p.resolve_all(&memrefs, &types)?.into_iter().zip(places) {
        state.operands.extend([memref].into_iter().chain(indices));
    }
    state.operands.extend(p.resolve_each(&rest, Type::INDEX)?);
    Ok(())
}

pub fn print_transfer(p: &mut OpPrinter<'_>, op: Op) {
    let (ir, Some((places, used))) = (p.ir(), transfer_places(p.ir(), op)) else { return };
    p.text(" ").comma_separated(places.clone(), |p, (memref, indices)| print_place(p, memref, indices));
    p.text(", ").values(op.operands(ir).skip(used)).text(" : ").types(places.iter().map(|place| place.0.ty(ir)));
}

/// `%n`, `42`, `#map(%i)`, or with several results `max #map(%i)` or `min #map(%i)`.
fn parse_bound(p: &mut OpParser<'_>, keyword: &str, location: Location) -> Result<AffineValueMap> {
    let (cx, position, has_keyword) = (p.context(), p.position(), p.eat(keyword));
    if let Some(operand) = p.parse_optional_operand()? {
        return Ok(AffineValueMap::new(AffineMap::symbol_identity(cx), [p.resolve(operand, Type::INDEX)?]));
    }
    if let Some(constant) = p.parse_optional_i64()? {
        return Ok(AffineValueMap::new(AffineMap::constant(cx, constant), []));
    }
    let bound = parse_applied(p, location)?;
    if bound.map.result_count(cx) > 1 && !has_keyword {
        Err(p.error_at(position, format!("a bound with several results needs '{keyword}'")))
    } else {
        Ok(bound)
    }
}

fn print_bound(p: &mut OpPrinter<'_>, bound: &AffineValueMap, keyword: &str) {
    let (ir, map) = (p.ir(), bound.map);
    match map.as_single_constant(ir) {
        Some(constant) if map.input_count(ir) == 0 => _ = p.int(constant),
        _ if map == AffineMap::symbol_identity(ir) => _ = p.value(bound.operands[0]),
        _ => print_applied(p.text(if map.result_count(ir) > 1 { keyword } else { "" }), bound),
    }
}

pub fn parse_for(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (cx, mut counter) = (p.context(), p.parse_argument(false, false)?);
    let lower = p.expect("=").and_then(|()| parse_bound(p, "max", state.location))?;
    let upper = p.expect("to").and_then(|()| parse_bound(p, "min", state.location))?;
    let has_step = p.eat("step");
    let step_position = p.position();
    let step = if has_step { p.parse_i64()? } else { 1 };
    if step < 0 {
        return Err(p.error_at(step_position, format!("expected a positive step, but got {step}")));
    }
    let (mut arguments, inits) = parse_carried(p, state, "iter_args")?;
    state.properties[..3].copy_from_slice(
        &[
            Attribute::affine_map(cx, lower.map),
            Attribute::affine_map(cx, upper.map),
            Attribute::int(cx, Type::INDEX, step),
        ]
        .map(Some),
    );
    state.set_operand_segments(cx, &[lower.operands.len(), upper.operands.len(), inits.len()]);
    state.operands =
        [lower.operands, upper.operands, p.resolve_all(&inits, &state.result_types)?].into_iter().flatten().collect();
    counter.ty = Type::INDEX;
    arguments.insert(0, counter);
    parse_body(p, state, &arguments)?;
    p.parse_attr_dict(state)
}

pub fn print_for(p: &mut OpPrinter<'_>, op: AffineForOp) {
    let (ir, [lower, upper], arguments) = (p.ir(), op.bounds(p.ir()), op.region(p.ir()).arguments(p.ir()));
    print_bound(p.text(" ").region_argument(arguments.at(0), &[], false).text(" = "), &lower, "max ");
    print_bound(p.text(" to "), &upper, "min ");
    if op.step(ir) != 1 {
        p.text(" step ").int(op.step(ir));
    }
    if !op.inits(ir).is_empty() {
        print_assignments(p.text(" iter_args"), arguments.slice(1..usize::MAX), op.inits(ir))
            .text(" -> (")
            .types(op.results(ir).types())
            .text(")");
    }
    print_body(p, *op, 0).attr_dict(op, &["lowerBoundMap", "upperBoundMap", "step", "operandSegmentSizes"]);
}

pub fn parse_if(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (position, condition) = (p.position(), p.parse_attribute()?);
    let set = condition.as_integer_set(p.context()).ok_or_else(|| p.error_at(position, "expected an integer set"))?;
    (state.properties[0], state.operands) =
        (Some(condition), parse_inputs(p, set.to_map(p.context()), state.location)?);
    parse_branches(p, state)
}

pub fn print_if(p: &mut OpPrinter<'_>, op: AffineIfOp) {
    let (ir, set) = (p.ir(), op.condition(p.ir()));
    print_inputs(
        p.text(" ").attribute(Attribute::integer_set(ir, set)),
        &AffineValueMap::new(set.to_map(ir), op.operands(ir)),
    );
    print_branches(p.optional_arrow_types(op.results(ir).types()), *op).attr_dict(op, &["condition"]);
}

/// Reads `(0, max(%i, 1))` as one map and how many of its results each bound has.
fn parse_groups(p: &mut OpParser<'_>, keyword: &str) -> Result<(AffineValueMap, Shape)> {
    let (mut inputs, mut results) = (Inputs::default(), Vec::new());
    let sizes = p.parse_list(Delimiter::Paren, |p| {
        let (map, operands) = if p.eat(keyword) {
            p.parse_affine_map_of_ssa_ids(Delimiter::Paren)?
        } else {
            let (expr, dims, symbols) = p.parse_affine_expr_of_ssa_ids()?;
            (
                AffineMap::new(p.context(), dims.len() as u32, symbols.len() as u32, &[expr]),
                dims.into_iter().chain(symbols).collect(),
            )
        };
        let bound = AffineValueMap { map, operands: p.resolve_each(&operands, Type::INDEX)? };
        results.extend(inputs.adopt(p.ir(), &bound, true));
        Ok(map.result_count(p.context()) as i64)
    })?;
    Ok((inputs.finish(p.ir(), &results), sizes.into()))
}

pub fn parse_parallel(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (cx, counters) = (p.context(), crate::scf::syntax::parse_counters(p)?);
    for (slot, token, keyword) in
        [(AffineParallelOp::LOWER_BOUNDS_MAP, "=", "max"), (AffineParallelOp::UPPER_BOUNDS_MAP, "to", "min")]
    {
        let (bounds, sizes) = p.expect(token).and_then(|()| parse_groups(p, keyword))?;
        state.properties[slot..slot + 2]
            .copy_from_slice(&[Some(Attribute::affine_map(cx, bounds.map)), Some(GroupsAttr::write(cx, sizes))]);
        state.operands.extend(bounds.operands);
    }
    let steps =
        if p.eat("step") { p.parse_list(Delimiter::Paren, |p| p.parse_i64())? } else { vec![1; counters.len()] };
    state.properties[AffineParallelOp::STEPS] = Some(I64ArrayAttr::write(cx, steps.into()));
    let reduction = |p: &mut OpParser<'_>| {
        let (position, keyword) = (p.position(), p.parse_string()?);
        let case = AtomicRMWKind::MODEL
            .case(&String::from_utf8_lossy(&keyword))
            .ok_or_else(|| p.error_at(position, "expected a kind of reduction, such as \"addf\""))?;
        Ok(AtomicRMWKind::MODEL.attribute(cx, case.value))
    };
    let reductions = if p.eat("reduce") { p.parse_list(Delimiter::Paren, reduction)? } else { Vec::new() };
    state.properties[AffineParallelOp::REDUCTIONS] = Some(Attribute::array(cx, reductions));
    state.result_types = p.parse_optional_arrow_types()?;
    parse_body(p, state, &counters)?;
    p.parse_attr_dict(state)
}

pub fn print_parallel(p: &mut OpPrinter<'_>, op: AffineParallelOp) {
    let ir = p.ir();
    p.text(" (").values(op.region(ir).arguments(ir));
    for ((bounds, sizes), (token, keyword)) in op
        .bounds(ir)
        .iter()
        .zip([op.lower_bounds_groups(ir), op.upper_bounds_groups(ir)])
        .zip([(") = (", "max("), (") to (", "min(")])
    {
        let mut results = bounds.map.results(ir).iter().copied();
        p.text(token).comma_separated(sizes, |p, size| {
            let (open, close) = if size > 1 { (keyword, ")") } else { ("", "") };
            p.text(open)
                .affine_map_of_ssa_ids(
                    bounds.map.with_results(ir, results.by_ref().take(size as usize)),
                    bounds.operands.iter().copied(),
                )
                .text(close);
        });
    }
    p.text(")");
    if op.steps(ir).iter().any(|&step| step != 1) {
        p.text(" step (").comma_separated(op.steps(ir), |p, step| _ = p.int(step)).text(")");
    }
    if !op.results(ir).is_empty() {
        p.text(" reduce (")
            .comma_separated(op.reductions(ir), |p, kind| _ = p.string(AtomicRMWKind::MODEL.text(kind.bits())));
        p.text(") -> (").types(op.results(ir).types()).text(")");
    }
    print_body(p, *op, 0).attr_dict(
        op,
        &["reductions", "lowerBoundsMap", "lowerBoundsGroups", "upperBoundsMap", "upperBoundsGroups", "steps"],
    );
}
