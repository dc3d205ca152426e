//! The ops that multiply and reduce vectors.

use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{
    AffineMapArrayAttr, BoolAttr, DenseI64ArrayAttr, I64Attr, array_of, to_array_of,
};
use lamella_core::model::types::{ANY, ELEMENT_OF, FLOAT_LIKE, VECTOR};
use lamella_core::support::counted;
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter};
use lamella_core::{
    Attribute, Ir, NamedAttribute, Op, OpState, Result, Type, bail, define_enum, define_ops, ensure, property_kinds,
};

use super::{UNIT_DIM, WITH_DIMS, dims, element, fold, vector_of, vector_or_scalar, verify_type};
use crate::arith::{self, FastMathFlags};
use crate::common::properties::{enums_from_keywords, enums_to_keywords};
use crate::common::shapes::{verify_result, verify_same_elements};

define_enum! {
    /// How two elements are combined.
    enum CombiningKind = "Vector_CombiningKindAttr" in "vector.kind" {
        Add = 0 "add" as ADD, Mul = 1 "mul" as MUL, MinUI = 2 "minui" as MINUI, MinSI = 3 "minsi" as MINSI,
        MinNumF = 4 "minnumf" as MINNUMF, MaxUI = 5 "maxui" as MAXUI, MaxSI = 6 "maxsi" as MAXSI,
        MaxNumF = 7 "maxnumf" as MAXNUMF, And = 8 "and" as AND, Or = 9 "or" as OR, Xor = 10 "xor" as XOR,
        MinimumF = 11 "minimumf" as MINIMUMF, MaximumF = 12 "maximumf" as MAXIMUMF,
    }

    /// Whether an iteration dimension of a contraction is parallel or reduced.
    enum IteratorType = "Vector_IteratorTypeEnum" in "vector.iterator_type" {
        Parallel = 0 "parallel", Reduction = 1 "reduction",
    }
}

property_kinds! {
    pub IteratorsAttr as "Vector_IteratorTypeArrayAttr": Vec<IteratorType> = "an array of iterator types",
        AttributeForm::Full, array_of::<IteratorType, _>, to_array_of::<IteratorType>;
}

define_ops! {
    family Kind { properties { kind: CombiningKind } traits { Pure } }
    family Added { properties { kind: CombiningKind = "#vector.kind<add>" } traits { Pure } }
    family Contraction {
        operands { lhs: WITH_DIMS, rhs: WITH_DIMS, acc: ANY }
        properties { indexing_maps: AffineMapArrayAttr, iterator_types: IteratorsAttr }
    }
    /// Multiplies `lhs` and `rhs`, and reduces the products into `acc` with `kind`. `indexing_maps` maps the iteration
    /// dimensions to those of each operand, and `iterator_types` marks the reduced ones.
    ContractionOp = "vector.contract": Contraction + Added {
        results { result: ANY }
        patterns { fold::fuse_add_into_contraction }
        hooks { parse: parse_contraction, print: print_contraction, verify: verify_contraction }
    }
    family Factors { operands { lhs: WITH_DIMS, rhs: ANY, acc?: WITH_DIMS } }
    /// Computes the outer product of two 1-D vectors, or the product of a 1-D vector and a scalar. If `acc` is given,
    /// the product is combined with it by `kind`.
    OuterProductOp = "vector.outerproduct": Factors + Added {
        results { result: WITH_DIMS }
        hooks { parse: parse_outer_product, print: print_outer_product, verify: verify_outer_product }
    }
    /// Computes `lhs * rhs + acc` elementwise, with a single rounding.
    FMAOp = "vector.fma" {
        operands { lhs: T, rhs: T, acc: T }
        results { result: T }
        where { T: FLOAT_LIKE }
        traits { Pure, Elementwise }
        syntax { "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)" }
    }
    /// Reduces a vector of rank 0 or 1, and `acc` if it is given, to a scalar: `%sum = vector.reduction <add>, %v :
    /// vector<8xf32> into f32`.
    ReductionOp = "vector.reduction": Kind {
        operands { vector: T, acc?: ELEMENT_OF(T) }
        properties { fastmath: FastMathFlags = "#arith.fastmath<none>" }
        results { dest: ELEMENT_OF(T) }
        where { T: VECTOR }
        traits { ExplicitResults }
        syntax {
            "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector) `into` type($dest)"
        }
        patterns { fold::remove_single_element_reduction }
        hooks { verify: verify_reduction }
    }
    /// Reduces the dimensions `reduction_dims` of `source` into `acc`. A 1-D source with no reduction dimension is
    /// returned unchanged.
    MultiDimReductionOp = "vector.multi_reduction": Kind {
        operands { source: WITH_DIMS, acc: T }
        properties { reduction_dims: DenseI64ArrayAttr }
        results { dest: T }
        where { T: ANY }
        syntax { "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)" }
        patterns { fold::remove_unit_dim_reduction }
        hooks { verify: verify_multi_reduction, fold: fold::multi_reduction }
    }
    /// Computes an inclusive or exclusive prefix scan along `reduction_dim`. The second result is the last value of the
    /// scan.
    ScanOp = "vector.scan": Kind {
        operands { source: T, initial_value: U }
        properties { reduction_dim: I64Attr, inclusive: BoolAttr }
        results { dest: T, accumulated_value: U }
        where { T: WITH_DIMS, U: VECTOR }
        syntax { "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)" }
        hooks { verify: verify_scan, name_values: crate::common::shapes::results_named }
    }
}

impl CombiningKind {
    /// The `arith` op that combines two elements of type `ty`, if this applies to it.
    pub(super) fn scalar_op(self, ir: &Ir, ty: Type) -> Option<&'static lamella_core::model::OpModel> {
        let keyword = Self::MODEL.text(self.bits());
        let suffix = match self {
            Self::Add | Self::Mul if ty.is_float() => "f",
            Self::Add | Self::Mul | Self::And | Self::Or | Self::Xor => "i",
            _ => "",
        };
        let name = format!("arith.{keyword}{suffix}");
        arith::DIALECT
            .ops()
            .find(|model| *model.name == name)
            .filter(|_| ty.is_scalar(ir) && name.ends_with('f') == ty.is_float())
    }
}

impl MultiDimReductionOp {
    /// Whether the result is the source, whatever the accumulator: the source is 1-D and `reduction_dims` is empty.
    pub fn is_identity(self, ir: &Ir) -> bool {
        self.reduction_dims(ir).is_empty() && self.source(ir).ty(ir).rank(ir) == Some(1)
    }
}

fn verify_kind(ir: &Ir, op: Op, kind: CombiningKind, ty: Type) -> Result {
    ensure!(
        ir,
        op,
        kind.scalar_op(ir, element(ir, ty)).is_some(),
        "does not support the combining kind '{}' for the element type '{}'",
        CombiningKind::MODEL.text(kind.bits()),
        element(ir, ty).display(ir)
    );
    Ok(())
}

fn parse_contraction(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (cx, position, traits) = (p.context(), p.position(), p.parse_attribute()?);
    traits
        .as_dictionary(cx)
        .ok_or_else(|| p.error_at(position, "expected a dictionary with the indexing maps and iterator types"))?
        .iter()
        .for_each(|&entry| state.set_attribute(cx, entry));
    let iterators = state.properties[ContractionOp::ITERATOR_TYPES]
        .and_then(|list| enums_from_keywords(cx, IteratorType::MODEL, list));
    state.properties[ContractionOp::ITERATOR_TYPES] = Some(
        iterators
            .ok_or_else(|| p.error_at(position, "expected 'iterator_types' to list \"parallel\" and \"reduction\""))?,
    );
    let operands = p.parse_operand_list(Delimiter::None)?;
    p.parse_attr_dict(state)?;
    let mut types = p.expect(":").and_then(|()| p.parse_type_list())?;
    state.result_types.push(p.expect("into").and_then(|()| p.parse_type())?);
    if types.len() < operands.len() {
        types.push(state.result_types[0]);
    }
    p.resolve_all(&operands, &types).map(|values| state.operands = values)
}

fn print_contraction(p: &mut OpPrinter<'_>, op: ContractionOp) {
    let ir = p.ir();
    let mut traits: Vec<NamedAttribute> = op.properties(ir).collect();
    traits[ContractionOp::ITERATOR_TYPES].value =
        enums_to_keywords(ir, IteratorType::MODEL, traits[ContractionOp::ITERATOR_TYPES].value);
    p.text(" ").dictionary(&traits).text(" ").values(op.operands(ir)).attr_entries(op.discardable_attributes(ir));
    p.text(" : ").types(op.operands(ir).types().take(2)).text(" into ").ty(op.result(ir).ty(ir));
}

fn verify_contraction(ir: &Ir, op: ContractionOp) -> Result {
    let maps = op.indexing_maps(ir);
    let iterators = op.iterator_types(ir);
    let types = op.operands(ir).type_list();
    let element_type = element(ir, types[0]);
    let has_sign =
        element_type.is_integer_or_index(ir) && element_type != Type::INDEX && !element_type.is_signless_integer(ir);
    ensure!(ir, op, !has_sign, "expects integer elements to be signless, but got '{}'", element_type.display(ir));
    ensure!(ir, op, maps.len() == 3, "expects 3 indexing maps, but got {}", maps.len());
    ensure!(ir, op, iterators.contains(&IteratorType::Reduction), "expects at least one reduction iterator");
    let mut sizes = vec![None; iterators.len()];
    for (index, (map, &ty)) in maps.iter().zip(&types).enumerate() {
        let operand_dims = dims(ir, ty);
        let is_valid = map.is_projected_permutation(ir)
            && map.input_count(ir) == iterators.len()
            && map.result_count(ir) == operand_dims.len();
        let Some(map_dims) = map.as_dim_positions(ir).filter(|_| is_valid) else {
            bail!(
                ir,
                op,
                "expects indexing map #{index} to be a projected permutation with {} and {}, but got {}",
                counted(iterators.len(), "dimension"),
                counted(operand_dims.len(), "result"),
                Attribute::affine_map(ir, *map).display(ir)
            )
        };
        for (dim, size) in map_dims.into_iter().zip(operand_dims) {
            ensure!(
                ir,
                op,
                *sizes[dim as usize].get_or_insert(size) == size,
                "has operands with different sizes for the iteration dimension d{dim}"
            );
        }
    }
    for (dim, &iterator) in (0..).zip(&iterators) {
        let [in_lhs, in_rhs, in_acc] = [0, 1, 2].map(|index| maps[index].is_function_of_dim(ir, dim));
        if iterator == IteratorType::Reduction {
            ensure!(
                ir,
                op,
                in_lhs && in_rhs && !in_acc,
                "expects the reduction dimension d{dim} in the indexing maps of 'lhs' and 'rhs', \
                 and not in that of 'acc'"
            );
        } else {
            ensure!(
                ir,
                op,
                (in_acc || sizes[dim as usize] == Some(UNIT_DIM)) && (in_lhs || in_rhs),
                "expects the parallel dimension d{dim} in the indexing map of 'acc', and in that of 'lhs' or 'rhs'"
            );
        }
    }
    ensure!(
        ir,
        op,
        types[2].rank(ir) != Some(0),
        "expects a scalar 'acc' when it reduces all dimensions, but got '{}'",
        types[2].display(ir)
    );
    verify_same_elements(ir, op, types[0], types[1])?;
    verify_result(ir, op, types[2])?;
    verify_kind(ir, *op, op.kind(ir), types[2])
}

fn outer_product_type(ir: &Ir, lhs: Type, rhs: Type) -> Type {
    vector_of(ir, dims(ir, lhs).into_iter().chain(dims(ir, rhs)), element(ir, lhs))
}

fn parse_outer_product(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let start = p.position();
    let operands = p.parse_operand_list(Delimiter::None)?;
    p.parse_attr_dict(state)?;
    let lhs = p.parse_colon_type()?;
    let rhs = p.expect(",").and_then(|()| p.parse_type())?;
    if !(2..=3).contains(&operands.len()) {
        return Err(p.error_at(start, format!("expected 2 or 3 operands, but got {}", operands.len())));
    }
    if !lhs.is_vector(p.context()) {
        return Err(p.error_at(start, format!("expected 'lhs' to be a vector, but got '{}'", lhs.display(p.context()))));
    }
    state.result_types.push(outer_product_type(p.ir(), lhs, rhs));
    p.resolve_all(&operands, &[lhs, rhs, state.result_types[0]][..operands.len()]).map(|values| state.operands = values)
}

fn print_outer_product(p: &mut OpPrinter<'_>, op: OuterProductOp) {
    let ir = p.ir();
    let is_implied = op.acc(ir).is_none() && op.kind(ir) == CombiningKind::Add;
    p.text(" ")
        .values(op.operands(ir))
        .attr_dict(op, if is_implied { &["kind"] } else { &[] })
        .text(" : ")
        .types(op.operands(ir).types().take(2));
}

fn verify_outer_product(ir: &Ir, op: OuterProductOp) -> Result {
    let [lhs, rhs, result] = [op.lhs(ir), op.rhs(ir), op.result(ir)].map(|value| value.ty(ir));
    ensure!(
        ir,
        op,
        lhs.rank(ir) == Some(1) && (rhs.rank(ir) == Some(1) || !rhs.is_shaped(ir)),
        "expects 'lhs' to be a 1-D vector and 'rhs' a 1-D vector or a scalar, but got '{}' and '{}'",
        lhs.display(ir),
        rhs.display(ir)
    );
    verify_type(ir, op, "the elements of 'rhs'", element(ir, lhs), element(ir, rhs))?;
    ensure!(
        ir,
        op,
        !lhs.is_scalable(ir) || !rhs.is_vector(ir) || rhs.is_scalable(ir),
        "expects 'rhs' to be scalable because 'lhs' is, but got '{}'",
        rhs.display(ir)
    );
    verify_result(ir, op, outer_product_type(ir, lhs, rhs))?;
    if let Some(acc) = op.acc(ir) {
        verify_type(ir, op, "'acc'", result, acc.ty(ir))?;
    }
    verify_kind(ir, *op, op.kind(ir), result)
}

fn verify_reduction(ir: &Ir, op: ReductionOp) -> Result {
    let ty = op.vector(ir).ty(ir);
    ensure!(ir, op, ty.dims(ir).len() <= 1, "expects a vector of rank 0 or 1, but got '{}'", ty.display(ir));
    verify_kind(ir, *op, op.kind(ir), ty)
}

/// The type of `ty` without the dimensions in `reduced`.
fn reduced_type(ir: &Ir, op: Op, ty: Type, reduced: &[i64]) -> Result<super::Dims> {
    ensure!(
        ir,
        op,
        reduced.iter().all(|dim| (0..ty.dims(ir).len() as i64).contains(dim)),
        "has reduction dimensions {reduced:?}, which are out of range for '{}'",
        ty.display(ir)
    );
    Ok(dims(ir, ty).into_iter().zip(0..).filter(|(_, dim)| !reduced.contains(dim)).map(|(size, _)| size).collect())
}

fn verify_multi_reduction(ir: &Ir, op: MultiDimReductionOp) -> Result {
    let ty = op.source(ir).ty(ir);
    verify_result(ir, op, vector_or_scalar(ir, &reduced_type(ir, *op, ty, &op.reduction_dims(ir))?, element(ir, ty)))?;
    verify_kind(ir, *op, op.kind(ir), ty)
}

fn verify_scan(ir: &Ir, op: ScanOp) -> Result {
    let ty = op.source(ir).ty(ir);
    let expected = vector_of(ir, reduced_type(ir, *op, ty, &[op.reduction_dim(ir)])?, element(ir, ty));
    verify_type(ir, op, "'initial_value'", expected, op.initial_value(ir).ty(ir))?;
    verify_kind(ir, *op, op.kind(ir), ty)
}
