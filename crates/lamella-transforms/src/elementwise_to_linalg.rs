//! `convert-elementwise-to-linalg`

use lamella_core::model::Pattern;
use lamella_core::{AffineMap, Builder, DYNAMIC, Ir, Op, Trait, Type, TypeList, Value, ValueList};
use lamella_dialects::common::shapes::dim_size;
use lamella_dialects::linalg::{GenericOp, IteratorType, YieldOp};
use lamella_dialects::tensor::EmptyOp;
use lamella_passes::PassInfo;
use lamella_passes::rewrite::{PatternSet, apply_by_walk};
use lamella_passes::transforms::infallible;
use smallvec::SmallVec;

pub(crate) const INFO: PassInfo = PassInfo {
    name: "convert-elementwise-to-linalg",
    summary: "Convert elementwise arith and math ops on ranked tensors to linalg.generic",
    options: &[],
    create: |_| infallible(run),
};

fn run(ir: &mut Ir, root: Op) {
    let mut patterns = PatternSet::new();
    patterns.add(None, Pattern::new("convert_to_generic", |builder, op| convert_to_generic(builder, op).map(drop)));
    apply_by_walk(ir, root, &patterns);
}

/// Replaces `op`, if it is an elementwise `arith` or `math` op on ranked tensors, with a `linalg.generic`.
pub fn convert_to_generic(builder: &mut Builder<'_>, op: Op) -> Option<GenericOp> {
    // An elementwise op of another dialect need not accept scalars.
    let dialect = op.name(builder).dialect_name(builder);
    if !op.has_trait(builder, Trait::Elementwise) || (dialect != "arith" && dialect != "math") {
        return None;
    }
    let inputs = op.operands(builder).to_list();
    let tensor = *inputs.iter().find(|input| input.ty(builder).is_ranked_tensor(builder))?;
    let result_types = op.results(builder).type_list();
    let is_supported = |ty: Type| ty.is_ranked_tensor(builder) || !ty.is_shaped(builder);
    let is_ranked = result_types.iter().all(|ty| ty.is_ranked_tensor(builder))
        && inputs.iter().all(|input| is_supported(input.ty(builder)));
    builder.require(is_ranked, "an operand or a result is an unranked tensor")?;

    let rank = tensor.ty(builder).rank(builder)?;
    let outputs: ValueList =
        result_types.iter().map(|&ty| get_or_create_output(builder, ty, &inputs, tensor)).collect();
    let operand_types: TypeList = inputs.iter().chain(&outputs).map(|operand| operand.ty(builder)).collect();
    let identity_map = AffineMap::identity(builder, rank as u32);
    let scalar_map = AffineMap::new(builder, rank as u32, 0, &[]);
    let maps: SmallVec<AffineMap, 4> =
        operand_types.iter().map(|ty| if ty.is_shaped(builder) { identity_map } else { scalar_map }).collect();
    let element_types: TypeList = operand_types.iter().map(|ty| ty.element_or_self(builder)).collect();
    let generic =
        GenericOp::create(builder, &result_types, &inputs, &outputs, maps, vec![IteratorType::Parallel; rank]);

    let region = generic.region(builder);
    let (block, mut inner) = builder.enter_block(region, &element_types);
    let mut state = op.state(&inner);
    state.operands = block.arguments(&inner).take(inputs.len()).collect();
    state.result_types = element_types[inputs.len()..].into();
    let results = inner.create(&mut state).results(&inner).to_list();
    YieldOp::create(&mut inner, &results);
    builder.replace_with_op(op, generic);
    Some(generic)
}

/// Returns the first of `inputs` that has the type `ty`, or else a `tensor.empty` with the sizes of `tensor`.
fn get_or_create_output(builder: &mut Builder<'_>, ty: Type, inputs: &[Value], tensor: Value) -> Value {
    if let Some(&input) = inputs.iter().find(|input| input.ty(builder) == ty) {
        return input;
    }
    let mut sizes = ValueList::new();
    for dim in 0..ty.dims(builder).len() {
        if ty.dims(builder)[dim] == DYNAMIC {
            sizes.push(dim_size(builder, tensor, dim).to_value(builder));
        }
    }
    EmptyOp::create(builder, ty, &sizes).result(builder)
}
