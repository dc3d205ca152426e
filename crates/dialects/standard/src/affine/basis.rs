//! `affine.linearize_index` and `affine.delinearize_index`, which convert between a multi-index and a linear index.

use std::ops::Range;

use lamella_core::support::counted;
use lamella_core::{
    AffineExpr, AffineMap, Attribute, Builder, DYNAMIC, Folded, InsertPoint, Ir, Op, Result, Type, Value, ValueDef,
    ValueList, bail, ensure,
};

use super::scope::is_dim_only;
use super::{AffineDelinearizeIndexOp, AffineLinearizeIndexOp, apply};
use crate::arith;
use crate::common::constants::Constants;
use crate::common::mixed::{self, Mixed, MixedList};

/// One component of a multi-index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Component {
    pub index: Value,
    /// Its basis element. Only the outermost component may have none.
    pub size: Option<Mixed>,
}

impl Component {
    fn has_size_of(&self, ir: &Ir, other: &Self) -> bool {
        self.size.zip(other.size).is_some_and(|(lhs, rhs)| lhs.same_as(ir, rhs))
    }

    fn has_unit_size(&self, ir: &Ir) -> bool {
        self.size.is_some_and(|size| size.is(ir, 1))
    }
}

/// The basis, which is in the first property and the second operand group.
fn get_basis(ir: &Ir, op: Op) -> MixedList {
    mixed::join(&mixed::static_list(ir, op, 0), op.operand_group(ir, 1))
}

fn get_multi_index(ir: &Ir, op: Op) -> ValueList {
    if op.is::<AffineLinearizeIndexOp>(ir) { op.operand_group(ir, 0) } else { op.results(ir) }.collect()
}

/// The components of the multi-index of `op`, outermost first.
pub(super) fn get_components(ir: &Ir, op: Op) -> Vec<Component> {
    let indices = get_multi_index(ir, op);
    let basis = get_basis(ir, op);
    let sizes = std::iter::repeat_n(None, indices.len().saturating_sub(basis.len())).chain(basis.into_iter().map(Some));
    indices.into_iter().zip(sizes).map(|(index, size)| Component { index, size }).collect()
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let basis = mixed::static_list(ir, op, 0);
    let count = get_multi_index(ir, op).len();
    ensure!(ir, op, count > 0, "expects multi_index to have at least 1 component, but it has 0");
    ensure!(
        ir,
        op,
        [count, count - 1].contains(&basis.len()),
        "multi_index has {}, so the basis needs {} or {count} elements, but it has {}",
        counted(count, "component"),
        count - 1,
        basis.len()
    );
    mixed::verify_list(ir, op, "basis elements", basis.len(), &basis, op.operand_group(ir, 1).len())?;
    if op.is::<AffineDelinearizeIndexOp>(ir)
        && let Some(size) = basis.iter().find(|&&size| size <= 0 && size != DYNAMIC)
    {
        bail!(ir, op, "expects positive basis elements, but got {size}");
    }
    Ok(())
}

fn fold_basis(ir: &mut Ir, op: Op) -> Option<Folded> {
    let mut basis = get_basis(ir, op);
    let (statics, values) = mixed::fold_constants(ir, &mut basis, |size| size > 0).then(|| mixed::split(&basis))?;
    let statics = Attribute::dense_i64s(ir, &statics);
    ir.set_property(op, 0, Some(statics));
    ir.set_operand_group(op, 1, &values);
    Some(Folded::InPlace)
}

pub fn fold_delinearize(ir: &mut Ir, op: AffineDelinearizeIndexOp, constants: Constants<'_>) -> Option<Folded> {
    fold_basis(ir, *op).or_else(|| {
        let components = get_components(ir, *op);
        if components.len() == 1 {
            return Some(op.linear_index(ir).into());
        }
        let mut quotient = constants[0]?.as_i64(ir)?;
        let mut indices = Vec::new();
        for component in components[1..].iter().rev() {
            let size = component.size?.constant(ir).filter(|&size| size > 0)?;
            indices.push(quotient.rem_euclid(size));
            quotient = quotient.div_euclid(size);
        }
        indices.push(quotient);
        Some(Folded::Results(
            indices.into_iter().rev().map(|index| Attribute::int(ir, Type::INDEX, index).into()).collect(),
        ))
    })
}

pub fn fold_linearize(ir: &mut Ir, op: Op, _: Constants<'_>) -> Option<Folded> {
    fold_basis(ir, op).or_else(|| {
        let components = get_components(ir, op);
        if let [only] = components[..] {
            return Some(only.index.into());
        }
        let mut total = components[0].index.constant_i64(ir)?;
        for component in &components[1..] {
            total = total.checked_mul(component.size?.constant(ir)?)?.checked_add(component.index.constant_i64(ir)?)?;
        }
        Some(Attribute::int(ir, Type::INDEX, total).into())
    })
}

fn collect_sizes(components: &[Component]) -> MixedList {
    components.iter().filter_map(|component| component.size).collect()
}

/// Splits `linear_index` by the sizes of `components`, and returns a new index for each of them.
fn create_delinearize(builder: &mut Builder<'_>, linear_index: Value, components: &[Component]) -> ValueList {
    if components.is_empty() {
        return ValueList::new();
    }
    let (statics, values) = mixed::split(&collect_sizes(components));
    let types = vec![Type::INDEX; components.len()];
    AffineDelinearizeIndexOp::create(builder, &types, linear_index, &values, statics).results(builder).to_list()
}

fn create_linearize(builder: &mut Builder<'_>, components: &[Component], is_disjoint: bool) -> Value {
    if components.is_empty() {
        return arith::index(builder, 0);
    }
    let (statics, values) = mixed::split(&collect_sizes(components));
    let indices: ValueList = components.iter().map(|component| component.index).collect();
    let op = AffineLinearizeIndexOp::create(builder, &indices, &values, statics);
    op.set_disjoint(builder, is_disjoint);
    op.linear_index(builder)
}

/// Replaces each result whose basis element is 1 with zero.
pub fn drop_unit_components(builder: &mut Builder<'_>, op: AffineDelinearizeIndexOp) -> Option<()> {
    let components = get_components(builder, *op);
    let kept: Vec<_> = components.iter().copied().filter(|component| !component.has_unit_size(builder)).collect();
    (kept.len() < components.len()).then_some(())?;
    let zero = arith::index(builder, 0);
    let linear_index = op.linear_index(builder);
    let mut indices = create_delinearize(builder, linear_index, &kept).into_iter();
    let results: ValueList = components
        .iter()
        .filter_map(|component| if component.has_unit_size(builder) { Some(zero) } else { indices.next() })
        .collect();
    builder.replace_op(op, &results);
    Some(())
}

/// Drops the components of size 1 that are known to be zero, or else a leading zero.
pub fn drop_zero_components(builder: &mut Builder<'_>, op: AffineLinearizeIndexOp) -> Option<()> {
    let mut components = get_components(builder, *op);
    let count = components.len();
    let is_disjoint = op.disjoint(builder);
    components
        .retain(|component| !(component.has_unit_size(builder) && (is_disjoint || component.index.is_zero(builder))));
    if components.len() == count {
        components.first().filter(|first| first.index.is_zero(builder))?;
        components.remove(0);
    }
    builder.rewrite(op, |builder| create_linearize(builder, &components, is_disjoint))
}

/// The components of the disjoint `affine.linearize_index` that defines the operand of `op`.
fn get_disjoint_inputs(ir: &Ir, op: AffineDelinearizeIndexOp) -> Option<Vec<Component>> {
    let producer = op.linear_index(ir).defined_by::<AffineLinearizeIndexOp>(ir)?;
    producer.disjoint(ir).then(|| get_components(ir, *producer))
}

/// Takes the innermost results straight from a disjoint linearization that has the same basis elements for them.
pub fn cancel_linearization(builder: &mut Builder<'_>, op: AffineDelinearizeIndexOp) -> Option<()> {
    let inputs = get_disjoint_inputs(builder, op)?;
    let outputs = get_components(builder, *op);
    let pairs = inputs.iter().rev().zip(outputs.iter().rev());
    let mut count = pairs.take_while(|(input, output)| input.has_size_of(builder, output)).count();
    count += usize::from(count + 1 == inputs.len() && inputs.len() == outputs.len());
    let (outer_inputs, inner_inputs) = inputs.split_at(inputs.len() - count);
    let outer_outputs = &outputs[..outputs.len() - count];
    // The outermost result is not reduced modulo its size, so it would include any further inputs.
    (count > 0 && (outer_inputs.is_empty() || !outer_outputs.is_empty())).then_some(())?;
    let mut results = ValueList::new();
    if !outer_outputs.is_empty() {
        let outer = create_linearize(builder, outer_inputs, true);
        results = create_delinearize(builder, outer, outer_outputs);
    }
    results.extend(inner_inputs.iter().map(|input| input.index));
    builder.replace_op(op, &results);
    Some(())
}

/// Delinearizes the innermost input of a disjoint linearization by itself, if several results span exactly its size.
pub fn split_innermost_component(builder: &mut Builder<'_>, op: AffineDelinearizeIndexOp) -> Option<()> {
    let inputs = get_disjoint_inputs(builder, op)?;
    let (innermost, outer_inputs) = inputs.split_last()?;
    let size = innermost.size?.constant(builder)?;
    let outputs = get_components(builder, *op);
    let mut start = outputs.len();
    let mut product = 1i64;
    while product < size && start > 1 {
        start -= 1;
        product = product.checked_mul(outputs[start].size?.constant(builder)?)?;
    }
    (product == size && outputs.len() - start >= 2).then_some(())?;
    let outer = create_linearize(builder, outer_inputs, true);
    let mut results = create_delinearize(builder, outer, &outputs[..start]);
    results.extend(create_delinearize(builder, innermost.index, &outputs[start..]));
    builder.replace_op(op, &results);
    Some(())
}

/// Linearizing all results of a delinearization by the same basis gives its operand.
pub fn cancel_delinearization(builder: &mut Builder<'_>, op: AffineLinearizeIndexOp) -> Option<()> {
    let inputs = get_components(builder, *op);
    let producer = inputs[0].index.defined_by::<AffineDelinearizeIndexOp>(builder)?;
    let outputs = get_components(builder, *producer);
    (outputs[0].index == inputs[0].index && outputs[1..] == inputs[1..]).then_some(())?;
    builder.rewrite(op, |builder| producer.linear_index(builder))
}

/// Consecutive inputs of a linearization that are consecutive results of one delinearization, with the same strides.
struct SharedRange {
    producer: AffineDelinearizeIndexOp,
    input_range: Range<usize>,
    output_range: Range<usize>,
}

/// The shared range of two or more components that starts at `inputs[start]`.
fn find_shared_range(ir: &Ir, inputs: &[Component], start: usize, is_disjoint: bool) -> Option<SharedRange> {
    let ValueDef::Result(producer, first) = inputs[start].index.def(ir) else { return None };
    let producer = producer.cast::<AffineDelinearizeIndexOp>(ir)?;
    let outputs = get_components(ir, *producer);
    let is_outer_bound_implied = first == 0 && (start == 0 || is_disjoint && outputs[0].size.is_none());
    (is_outer_bound_implied || inputs[start].has_size_of(ir, &outputs[first])).then_some(())?;
    let pairs = inputs[start + 1..].iter().zip(&outputs[first + 1..]);
    let count = 1 + pairs.take_while(|(input, output)| input == output).count();
    // The product of the sizes must fit in an index, and be an affine function of symbols.
    let mut product = 1i64;
    for size in collect_sizes(&inputs[start..start + count]) {
        match size {
            Mixed::Static(size) => product = product.checked_mul(size).filter(|&product| product > 0)?,
            Mixed::Dynamic(size) => (!is_dim_only(ir, size) && size.constant(ir).is_none()).then_some(())?,
        }
    }
    (count >= 2).then_some(SharedRange {
        producer,
        input_range: start..start + count,
        output_range: first..first + count,
    })
}

/// The product of the sizes of `components`, if each has one.
fn create_size_product(builder: &mut Builder<'_>, components: &[Component]) -> Option<Mixed> {
    let sizes: MixedList = components.iter().map(|component| component.size).collect::<Option<_>>()?;
    let count = sizes.len() as u32;
    let mut product = AffineExpr::constant(builder, 1);
    for symbol in 0..count {
        product = product.mul(builder, AffineExpr::symbol(builder, symbol));
    }
    Some(apply(builder, AffineMap::new(builder, 0, count, &[product]), &sizes))
}

/// Makes the producer of `shared` compute its components as one, and returns that component of the linearization.
fn merge_shared_range(builder: &mut Builder<'_>, shared: &SharedRange, inputs: &[Component]) -> Component {
    let linear_index = shared.producer.linear_index(builder);
    let outputs = get_components(builder, *shared.producer);
    let range = shared.output_range.clone();
    if range.len() == outputs.len() {
        return Component { index: linear_index, size: create_size_product(builder, inputs) };
    }
    // An outer bound that only the linearization has may not dominate the producer, and a bound of 1 would fold to 0.
    let is_size_shared =
        inputs[0].has_size_of(builder, &outputs[range.start]) || matches!(inputs[0].size, Some(Mixed::Static(2..)));
    let producer_builder = &mut builder.moved_to(InsertPoint::Before(*shared.producer));
    let size = if is_size_shared { create_size_product(producer_builder, inputs) } else { None };
    let mut merged = outputs.clone();
    merged.drain(range.start + 1..range.end);
    merged[range.start].size = size;
    let mut results = create_delinearize(producer_builder, linear_index, &merged).to_vec();
    let index = results[range.start];
    results.splice(range.start..=range.start, create_delinearize(producer_builder, index, &outputs[range]));
    builder.replace_op(shared.producer, &results);
    Component { index, size: if is_size_shared { size } else { create_size_product(builder, inputs) } }
}

/// Merges consecutive inputs that one delinearization has split with the same basis elements.
pub fn merge_delinearized_components(builder: &mut Builder<'_>, op: AffineLinearizeIndexOp) -> Option<()> {
    let inputs = get_components(builder, *op);
    let is_disjoint = op.disjoint(builder);
    let shared = (0..inputs.len()).find_map(|start| find_shared_range(builder, &inputs, start, is_disjoint))?;
    let merged = merge_shared_range(builder, &shared, &inputs[shared.input_range.clone()]);
    // Replacing the producer may have changed other operands of `op`.
    let mut inputs = get_components(builder, *op);
    inputs.splice(shared.input_range, [merged]);
    builder.rewrite(op, |builder| create_linearize(builder, &inputs, is_disjoint))
}
