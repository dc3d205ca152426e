//! What all structured ops have in common: a loop nest, and an indexing map for each operand.

use lamella_core::affine::AffineBounds;
use lamella_core::interfaces::{Effect, EffectKind, Effects, Speculatability};
use lamella_core::model::properties::AffineMapArrayAttr;
use lamella_core::model::{Interface, PropertyKind};
use lamella_core::support::{counted, repeated};
use lamella_core::types::Shape;
use lamella_core::{
    AffineExpr, AffineMap, Attribute, Context, DYNAMIC, Ir, NamedAttribute, Op, OpState, Result, Type, Value, Values,
    bail, ensure,
};
use smallvec::SmallVec;

use super::body::scalar_type;
use super::{Body, ElementwiseKind, GenericOp, IteratorType};
use crate::common::regions::{does_nothing, yielded};
use crate::common::shapes::{have_same_size, verify_same_elements, verify_types};

/// A map for each operand.
pub type Maps = SmallVec<AffineMap, 4>;

/// A shape for each operand.
pub(super) type Shapes<'a> = SmallVec<&'a [i64], 4>;

/// Where the indexing maps of a structured op come from. An `indexing_maps` property takes precedence.
#[derive(Clone, Copy, Debug)]
pub enum Indexing {
    /// A letter for each loop, a colon, and the indices of each operand: `"mnk: mk kn mn"`.
    ///
    /// `(Hh)` is a window, `H * stride + h * dilation`, and `-` stands for a scalar.
    Described(&'static str),
    /// Each operand has the indices of the output, and a scalar has none.
    Pointwise,
    /// The input has the loops in the order that undoes `permutation`.
    Permuted,
    /// The input lacks the loops in `dimensions`.
    Broadcast,
    /// The outputs lack the loops in `dimensions`.
    Reduced,
}

/// An op that stands for a loop nest. Its last operand group is its outputs.
#[derive(Clone, Copy, Debug)]
pub struct Structured {
    /// Which elements each iteration works on.
    pub indexing: Indexing,
    /// What it computes from them.
    pub body: Body,
}

impl Interface for Structured {}

/// The attribute in which upstream's generic form repeats the maps of a named op.
pub(super) const MEMOIZED_MAPS: &str = "linalg.memoized_indexing_maps";

pub(super) fn output_range(ir: &Ir, op: Op) -> std::ops::Range<usize> {
    op.operand_group_range(ir, op.model(ir).operands.len() - 1)
}

pub(super) fn outputs(ir: &Ir, op: Op) -> Values<'_> {
    op.operands(ir).slice(output_range(ir, op))
}

pub(super) fn collect_effects(ir: &Ir, op: Op, effects: &mut Effects) {
    let (outputs, arguments) = (output_range(ir, op), op.regions(ir).next().map(|region| region.arguments(ir)));
    for (position, value) in op.operands(ir).enumerate().filter(|(_, value)| value.ty(ir).is_memref(ir)) {
        let is_read = !outputs.contains(&position)
            || arguments
                .as_ref()
                .and_then(|arguments| arguments.get(position))
                .is_none_or(|argument| !argument.is_unused(ir));
        let kinds = [is_read.then_some(EffectKind::Read), outputs.contains(&position).then_some(EffectKind::Write)];
        effects.extend(kinds.into_iter().flatten().map(|kind| Effect { kind, value: Some(value) }));
    }
}

/// An op on tensors is as speculatable as its body, if it is known to access no element out of bounds.
pub(super) fn speculatability(ir: &Ir, op: Op) -> Speculatability {
    let has_memref = op.operands(ir).types().any(|ty| ty.is_memref(ir));
    if !has_memref && is_in_bounds(ir, op) { Speculatability::Recursive } else { Speculatability::Never }
}

fn is_in_bounds(ir: &Ir, op: Op) -> bool {
    let Some(maps) = op.interface::<Structured>(ir).map(|structured| structured.maps(ir, op)) else { return false };
    let Some(sizes) = loop_sizes(ir, &maps, &operand_shapes(ir, op)) else { return false };
    let loop_bounds: Vec<_> =
        sizes.iter().map(|&size| AffineBounds { min: Some(0), max: (size != DYNAMIC).then(|| size - 1) }).collect();
    // For each loop, the first operand and dimension that it indexes directly.
    let mut first_uses = vec![None; sizes.len()];
    for (map, operand) in maps.iter().zip(op.operands(ir)) {
        for (dim, (index, &size)) in map.results(ir).iter().zip(shape(ir, operand)).enumerate() {
            let is_safe = if let Some(loop_index) = index.as_dim(ir) {
                let (first, first_dim) = *first_uses[loop_index as usize].get_or_insert((operand, dim));
                have_same_size(ir, first, first_dim, operand, dim)
            } else {
                let bounds = index.bounds(ir, &loop_bounds, &[]);
                bounds.min >= Some(0) && bounds.max.is_some_and(|max| max < size)
            };
            if !is_safe {
                return false;
            }
        }
    }
    true
}

/// Whether the body of `op` yields its first argument and does nothing else. In generic form, it may do anything.
pub(super) fn has_copy_body(ir: &Ir, op: Op) -> bool {
    let body = op.region(ir, 0);
    op.operands(ir).len() == 2 && does_nothing(ir, body) && yielded(ir, body).eq(body.arguments(ir).take(1))
}

/// The [`shape`] of each operand.
pub(super) fn operand_shapes(ir: &Ir, op: Op) -> Shapes<'_> {
    op.operands(ir).map(|operand| shape(ir, operand)).collect()
}

/// The shape that an operand has as far as the loops are concerned.
pub(super) fn shape(ir: &Ir, value: Value) -> &[i64] {
    Some(value.ty(ir)).filter(|ty| !ty.is_vector(ir)).map_or(&[], |ty| ty.dims(ir))
}

fn described(cx: &Context, description: &str, attribute: &dyn Fn(&str) -> Option<Attribute>) -> Maps {
    let (loops, operands) = description.split_once(": ").unwrap_or_default();
    let dim = |letter: char| AffineExpr::dim(cx, loops.find(letter).unwrap_or(0) as u32);
    let factor = |name, window| {
        attribute(name).and_then(|list| list.as_dense(cx)?.integers(cx).nth(window)?.to_i64()).unwrap_or(1)
    };
    let map = |indices: &str| {
        let (mut letters, mut results, mut window) =
            (indices.chars().filter(|&letter| letter != '-' && letter != ')'), Vec::new(), 0);
        while let Some(letter) = letters.next() {
            results.push(if letter != '(' {
                dim(letter)
            } else {
                let [outer, inner] = ["strides", "dilations"]
                    .map(|name| dim(letters.next().unwrap_or(letter)).mul(cx, factor(name, window)));
                window += 1;
                outer.add(cx, inner)
            });
        }
        AffineMap::new(cx, loops.len() as u32, 0, &results)
    };
    operands.split(' ').map(map).collect()
}

impl Structured {
    /// The maps that the op has without an `indexing_maps` property.
    pub(super) fn default_maps(
        self,
        ir: &Ir,
        operands: &[Value],
        attribute: &dyn Fn(&str) -> Option<Attribute>,
    ) -> Maps {
        let ranks = || operands.iter().map(|&operand| shape(ir, operand).len() as u32);
        let (first, last) = (ranks().next().unwrap_or(0), ranks().next_back().unwrap_or(0));
        let listed = |name| attribute(name).and_then(|list| list.as_ints(ir)).unwrap_or_default();
        let without_listed = |rank| {
            AffineMap::projection(ir, rank, (0..rank).filter(|&dim| !listed("dimensions").contains(&dim.into())))
        };
        match self.indexing {
            Indexing::Described(description) => described(ir, description, attribute),
            Indexing::Pointwise => operands
                .iter()
                .map(|operand| {
                    AffineMap::projection(
                        ir,
                        last,
                        0..if operand.ty(ir).is_shaped(ir) && !operand.ty(ir).is_vector(ir) { last } else { 0 },
                    )
                })
                .collect(),
            Indexing::Permuted => AffineMap::permutation(ir, &listed("permutation"))
                .and_then(|map| map.inverse_permutation(ir))
                .into_iter()
                .chain([AffineMap::identity(ir, last)])
                .collect(),
            Indexing::Broadcast => [without_listed(last), AffineMap::identity(ir, last)].into_iter().collect(),
            Indexing::Reduced => {
                (0..operands.len())
                    .map(|position| {
                        if 2 * position < operands.len() {
                            AffineMap::identity(ir, first)
                        } else {
                            without_listed(first)
                        }
                    })
                    .collect()
            }
        }
    }

    /// For each operand of `op`, the map from the induction variables to its indices.
    pub fn maps(self, ir: &Ir, op: Op) -> Maps {
        let given = op
            .model(ir)
            .property_slot(b"indexing_maps")
            .and_then(|slot| AffineMapArrayAttr::read(ir, op.property(ir, slot)?));
        given.unwrap_or_else(|| self.default_maps(ir, &op.operands(ir).to_list(), &|name| op.attribute(ir, name)))
    }

    /// The kind of each loop of `op`.
    pub fn iterators(self, ir: &Ir, op: Op) -> Vec<IteratorType> {
        if let Some(generic) = op.cast::<GenericOp>(ir) {
            return generic.iterator_types(ir);
        }
        let Some(&output) = self.maps(ir, op).last() else { return Vec::new() };
        (0..output.dim_count(ir))
            .map(
                |dim| if output.is_function_of_dim(ir, dim) { IteratorType::Parallel } else { IteratorType::Reduction },
            )
            .collect()
    }
}

/// The index of the first of the `memoized` maps that omits a loop from a result of the `expected` one.
///
/// The coefficients may differ: the attribute is only a cache, which editing `strides` does not update.
pub(super) fn find_contradicting_map(ir: &Ir, memoized: &[AffineMap], expected: &[AffineMap]) -> Option<usize> {
    memoized.iter().zip(expected).position(|(memoized, expected)| {
        let omits_loop = |(actual, index): (&AffineExpr, &AffineExpr)| {
            (0..expected.dim_count(ir))
                .any(|dim| index.is_function_of_dim(ir, dim) && !actual.is_function_of_dim(ir, dim))
        };
        memoized != expected
            && (memoized.result_count(ir) != expected.result_count(ir)
                || memoized.results(ir).iter().zip(expected.results(ir)).any(omits_loop))
    })
}

/// Stores the default maps: in `indexing_maps` if the op has that property, and otherwise for the generic form.
pub(super) fn store_maps(ir: &Ir, state: &mut OpState) {
    let Some(structured) = state.name.interface::<Structured>(ir) else { return };
    let model = state.name.model(ir);
    let maps = structured.default_maps(ir, &state.operands, &|name| state.attribute(ir, name));
    if let Some(slot) = model.property_slot(b"indexing_maps") {
        state.properties[slot].get_or_insert(AffineMapArrayAttr::write(ir, maps));
    } else if matches!(structured.indexing, Indexing::Described(_)) {
        // Maps that describe another convolution are left for its verifier to report.
        let given = state.attribute(ir, MEMOIZED_MAPS).and_then(|given| AffineMapArrayAttr::read(ir, given));
        let is_contradicted = given.is_some_and(|given| find_contradicting_map(ir, &given, &maps).is_some());
        if !is_contradicted || model.property_slot(b"strides").is_none() {
            state.attributes.push(NamedAttribute::new(ir, MEMOIZED_MAPS, AffineMapArrayAttr::write(ir, maps)));
        }
    }
}

/// The size of each loop, from the first of `shapes` that it indexes directly.
pub(super) fn loop_sizes(ir: &Ir, maps: &[AffineMap], shapes: &[&[i64]]) -> Option<Shape> {
    let sizes = || maps.iter().zip(shapes).flat_map(|(map, shape)| map.results(ir).iter().zip(*shape));
    (0..maps.first().map_or(0, |map| map.dim_count(ir)))
        .map(|dim| Some(*sizes().find(|(index, _)| index.as_dim(ir) == Some(dim))?.1))
        .collect()
}

/// Checks that the attribute `name` lists distinct dimensions below `rank`.
pub(super) fn verify_dimension_list(ir: &Ir, op: Op, name: &str, dims: &[i64], rank: usize) -> Result {
    let mut is_listed: SmallVec<bool, 8> = repeated(false, rank);
    for &dim in dims {
        let Some(is_listed) = usize::try_from(dim).ok().and_then(|dim| is_listed.get_mut(dim)) else {
            bail!(ir, op, "expects {name} to be in range for rank {rank}, but it contains {dim}")
        };
        ensure!(ir, op, !*is_listed, "expects {name} to have no duplicates, but it contains {dim} twice");
        *is_listed = true;
    }
    Ok(())
}

/// Checks that operands of these `shapes` determine the loop sizes, and hold the first and last index that `maps` give.
pub(super) fn verify_bounds(ir: &Ir, op: Op, maps: &[AffineMap], shapes: &[&[i64]]) -> Result {
    let Some(sizes) = loop_sizes(ir, maps, shapes) else {
        bail!(ir, op, "has non-invertible indexing maps: each loop dimension must be a result of at least one map")
    };
    if sizes.contains(&DYNAMIC) {
        return Ok(());
    }
    let [first, last] = [0, 1].map(|is_last| sizes.iter().map(|&size| Some(is_last * (size - 1))).collect::<Vec<_>>());
    for (operand_index, (map, shape)) in maps.iter().zip(shapes).enumerate() {
        let ends = map.evaluate_each(ir, &first).zip(map.evaluate_each(ir, &last));
        for (dim, ((index, &size), ends)) in map.results(ir).iter().zip(*shape).zip(ends).enumerate() {
            let (Ok(start), Ok(end), true) = (ends.0, ends.1, size > 0) else { continue };
            let min_index = start.min(end);
            ensure!(
                ir,
                op,
                min_index >= 0,
                "accesses dimension {dim} of operand #{operand_index} at the negative index {min_index}"
            );
            let expected = start.max(end).saturating_add(1);
            let is_exact = index.as_dim(ir).is_some();
            ensure!(
                ir,
                op,
                expected == size || expected < size && !is_exact,
                "expects dimension {dim} of operand #{operand_index} to have size {}{expected}, as inferred from the \
                 indexing maps and the operand shapes, but got {size}",
                if is_exact { "" } else { "at least " }
            );
        }
    }
    Ok(())
}

pub(super) fn verify(ir: &Ir, op: Op) -> Result {
    let Some(structured) = op.interface::<Structured>(ir) else { return Ok(()) };
    let types = op.operands(ir).types();
    ensure!(
        ir,
        op,
        !(types.clone().any(|ty| ty.is_tensor(ir)) && types.clone().any(|ty| ty.is_memref(ir))),
        "cannot mix tensor and memref operands"
    );
    if let Some(unranked) = types.clone().find(|ty| ty.is_shaped(ir) && ty.rank(ir).is_none()) {
        bail!(ir, op, "expects ranked operands, but got '{}'", unranked.display(ir));
    }
    let outputs = output_range(ir, op);
    let kind = op.attribute(ir, "kind").and_then(|kind| ElementwiseKind::read(ir, kind));
    if let Some(count) = structured.body.input_count(kind) {
        ensure!(
            ir,
            op,
            outputs == (count..count + 1),
            "expects {} and 1 output, but got {} and {}",
            counted(count, "input"),
            counted(outputs.start, "input"),
            counted(outputs.len(), "output")
        );
    }
    let maps = structured.maps(ir, op);
    ensure!(
        ir,
        op,
        maps.len() == types.len(),
        "expects {}, one for each operand, but got {}",
        counted(types.len(), "indexing map"),
        maps.len()
    );
    let loop_count = structured.iterators(ir, op).len();
    let shapes = operand_shapes(ir, op);
    for (index, (map, shape)) in maps.iter().zip(&shapes).enumerate() {
        ensure!(
            ir,
            op,
            map.dim_count(ir) as usize == loop_count && map.symbol_count(ir) == 0,
            "expects indexing map #{index} to have {}, one for each loop, and no symbols, but got {}",
            counted(loop_count, "dimension"),
            map.display(ir)
        );
        ensure!(
            ir,
            op,
            map.result_count(ir) == shape.len(),
            "expects indexing map #{index} to have {}, the rank of operand #{index}, but got {}",
            counted(shape.len(), "result"),
            map.display(ir)
        );
    }
    verify_bounds(ir, op, &maps, &shapes)?;
    ensure!(ir, op, op.region(ir, 0).block_count(ir) == 1, "expects a body of one block");
    let scalars: Vec<Type> = types.map(|ty| scalar_type(ir, ty)).collect();
    let arguments = op.region(ir, 0).arguments(ir).types();
    verify_types(ir, op, "the element types of its operands, as body arguments", scalars, arguments)?;
    if matches!(structured.indexing, Indexing::Permuted | Indexing::Broadcast) {
        verify_same_elements(ir, op, op.operand(ir, 0).ty(ir), op.operand(ir, 1).ty(ir))?;
    }
    super::verify::contraction_body(ir, op, &structured)
}
