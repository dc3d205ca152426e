//! `lower-quant-ops`: `quant.qcast` and `quant.dcast` as arithmetic on the storage type.

use lamella_core::model::OpModel;
use lamella_core::numbers::ApFloat;
use lamella_core::{
    AffineExpr, AffineMap, Attribute, Builder, DYNAMIC, Ir, Op, Result, Type, Value, ValueList, bail, ensure,
};
use lamella_dialects::common::shapes::{create_dim, sizes};
use lamella_dialects::{arith, linalg, scf, tensor};

use super::{
    AnyQuantizedType, DequantizeCastOp, QuantizeCastOp, QuantizedType, Storage, StorageCastOp,
    UniformQuantizedPerAxisType, UniformQuantizedSubChannelType, UniformQuantizedType, integer_range,
};

/// Replaces each `quant.qcast` and `quant.dcast` inside `root` with a `quant.scast` and arithmetic.
///
/// Quantizing rounds toward zero, and gives poison for a value that the integer type cannot hold. It fails, and changes
/// nothing, if a cast has a type without a scale.
pub fn lower_ops(ir: &mut Ir, root: Op) -> Result {
    let is_cast = |op: &Op| op.is::<QuantizeCastOp>(ir) || op.is::<DequantizeCastOp>(ir);
    let casts: Vec<_> = root.pre_order(ir).filter(is_cast).map(|op| Cast::analyze(ir, op)).collect::<Result<_>>()?;
    for cast in casts {
        let builder = &mut Builder::before(ir, cast.op);
        let result = cast.lower(builder);
        builder.replace_op(cast.op, &[result]);
    }
    Ok(())
}

struct Cast {
    op: Op,
    is_quantize: bool,
    /// The uniform type of the elements.
    quantized_type: Type,
    expressed_type: Type,
    storage: Storage,
}

impl Cast {
    fn analyze(ir: &Ir, op: Op) -> Result<Self> {
        let is_quantize = op.is::<QuantizeCastOp>(ir);
        let input = op.operand(ir, 0).ty(ir);
        let result = op.result(ir, 0).ty(ir);
        let [quantized_type, expressed_type] =
            (if is_quantize { [result, input] } else { [input, result] }).map(|ty| ty.element_or_self(ir));
        let storage = QuantizedType::of(ir, quantized_type).and_then(|ty| ty.storage);
        let Some(storage) = storage.filter(|_| AnyQuantizedType::cast(ir, quantized_type).is_none()) else {
            bail!(ir, op, "cannot be lowered: '{}' has no scale and zero point", quantized_type.display(ir))
        };
        ensure!(ir, op, input.encoding(ir) == result.encoding(ir), "cannot be lowered: it changes the tensor encoding");
        Ok(Self { op, is_quantize, quantized_type, expressed_type, storage })
    }

    fn lower(&self, builder: &mut Builder<'_>) -> Value {
        let input = self.op.operand(builder, 0);
        if self.is_quantize {
            let stored = self.convert(builder, input);
            let ty = self.op.result(builder, 0).ty(builder);
            StorageCastOp::create(builder, ty, stored).result(builder)
        } else {
            let ty = input.ty(builder).with_element(builder, self.storage.signless_type(builder));
            let stored = StorageCastOp::create(builder, ty, input).result(builder);
            self.convert(builder, stored)
        }
    }

    fn output_element(&self, ir: &Ir) -> Type {
        if self.is_quantize { self.storage.signless_type(ir) } else { self.expressed_type }
    }

    /// Converts `input` from the expressed type to the storage type, or the reverse.
    fn convert(&self, builder: &mut Builder<'_>, input: Value) -> Value {
        let input_type = input.ty(builder);
        let per_axis = UniformQuantizedPerAxisType::cast(builder, self.quantized_type);
        let axis = per_axis.map(|ty| ty.quantized_dimension(builder));
        if input_type.is_ranked_tensor(builder) || !input_type.is_tensor(builder) {
            return self.convert_ranked(builder, input, axis.unwrap_or(0));
        }
        // An unranked tensor is flattened to rank 1, or to rank 3 around the quantized dimension.
        let rank = tensor::RankOp::create(builder, input).result(builder);
        let shape = create_shape(builder, input, rank);
        let zero = arith::index(builder, 0);
        let (static_sizes, sizes) = if let Some((per_axis, axis)) = per_axis.zip(axis) {
            let channel_count = per_axis.scales(builder).len() as i64;
            let [axis, next_axis, channels] = [axis, axis + 1, channel_count].map(|value| arith::index(builder, value));
            let [outer, inner] = [[zero, axis], [next_axis, rank]].map(|range| multiply_sizes(builder, input, range));
            (vec![DYNAMIC, channel_count, DYNAMIC], vec![outer, channels, inner])
        } else {
            (vec![DYNAMIC], vec![multiply_sizes(builder, input, [zero, rank])])
        };
        let sizes_type = Type::tensor(builder, &[sizes.len() as i64], Type::INDEX);
        let flat_shape = tensor::FromElementsOp::create(builder, sizes_type, &sizes).result(builder);
        let flat_type = Type::tensor(builder, &static_sizes, input_type.element_or_self(builder));
        let flat = tensor::ReshapeOp::create(builder, flat_type, input, flat_shape).result(builder);
        let converted = self.convert_ranked(builder, flat, 1);
        let result_type = input_type.with_element(builder, self.output_element(builder));
        tensor::ReshapeOp::create(builder, result_type, converted, shape).result(builder)
    }

    /// Converts a scalar or a ranked tensor. A per-axis type applies to its dimension `axis`.
    fn convert_ranked(&self, builder: &mut Builder<'_>, input: Value, axis: i64) -> Value {
        if let Some(uniform) = UniformQuantizedType::cast(builder, self.quantized_type) {
            let ty = uniform.parameters(builder);
            let [scale, zero_point] = self.create_parameters(builder, None, &[ty.scale], &[ty.zero_point]);
            let dynamic_sizes = collect_dynamic_sizes(builder, input);
            return self.convert_elements(builder, input, &dynamic_sizes, scale, zero_point);
        }
        let rank = input.ty(builder).dims(builder).len();
        let (parameters, indices) = if let Some(ty) = UniformQuantizedSubChannelType::cast(builder, self.quantized_type)
        {
            let ty = ty.parameters(builder);
            let shape = ty.scale_shape(builder).to_vec();
            let scales = ty.scale_values(builder);
            let zero_points = ty.zero_point_values(builder, self.storage.is_signed());
            let indices = (0..rank).map(|dimension| match ty.block_size(dimension) {
                Some(size) => AffineExpr::dim(builder, dimension as u32).floor_div(builder, size),
                None => AffineExpr::constant(builder, 0),
            });
            let indices: Vec<_> = indices.collect();
            (self.create_parameters(builder, Some(&shape), &scales, &zero_points), indices)
        } else {
            let ty = UniformQuantizedPerAxisType::cast(builder, self.quantized_type).expect("the type is uniform");
            let ty = ty.parameters(builder);
            let shape = [ty.scales.len() as i64];
            let parameters = self.create_parameters(builder, Some(&shape), &ty.scales, &ty.zero_points);
            (parameters, vec![AffineExpr::dim(builder, axis as u32)])
        };
        self.create_generic(builder, input, parameters, &indices)
    }

    /// A `linalg.generic` that converts each element of `input` with the scale and zero point at `indices`.
    fn create_generic(
        &self,
        builder: &mut Builder<'_>,
        input: Value,
        [scales, zero_points]: [Value; 2],
        indices: &[AffineExpr],
    ) -> Value {
        let result_type = input.ty(builder).with_element(builder, self.output_element(builder));
        let rank = result_type.dims(builder).len();
        let dynamic_sizes = collect_dynamic_sizes(builder, input);
        let init = tensor::EmptyOp::create(builder, result_type, &dynamic_sizes).result(builder);
        let identity = AffineMap::identity(builder, rank as u32);
        let parameter_map = AffineMap::new(builder, rank as u32, 0, indices);
        let generic = linalg::GenericOp::create(
            builder,
            &[result_type],
            &[input, scales, zero_points],
            &[init],
            [identity, parameter_map, parameter_map, identity].into(),
            vec![linalg::IteratorType::Parallel; rank],
        );
        let types = [input, scales, zero_points, init].map(|operand| operand.ty(builder).element_or_self(builder));
        let (block, mut body) = builder.enter_block(generic.region(builder), &types);
        let [element, scale, zero_point] = [0, 1, 2].map(|index| block.argument(&body, index));
        let converted = self.convert_elements(&mut body, element, &[], scale, zero_point);
        linalg::YieldOp::create(&mut body, &[converted]);
        (*generic).result(builder, 0)
    }

    /// The constants for `scales` and `zero_points`: tensors of `shape`, or else scalars.
    fn create_parameters(
        &self,
        builder: &mut Builder<'_>,
        shape: Option<&[i64]>,
        scales: &[f64],
        zero_points: &[i64],
    ) -> [Value; 2] {
        let format = self.expressed_type.float_format().expect("the expressed type is a float type");
        // A zero point need not be a value of the storage type.
        let range = integer_range(self.storage.is_signed(), self.storage.width(builder));
        let is_storable = range.is_some_and(|range| zero_points.iter().all(|value| range.contains(value)));
        let integer_type = if is_storable { self.storage.signless_type(builder) } else { Type::I64 };
        let scales: Vec<_> =
            scales.iter().map(|&scale| Attribute::float(builder, ApFloat::from_f64(format, scale))).collect();
        let zero_points = zero_points.iter().map(|&value| Attribute::int(builder, integer_type, value)).collect();
        [(self.expressed_type, scales), (integer_type, zero_points)].map(|(element, values)| {
            let constant = match shape {
                Some(shape) => Attribute::dense(builder, Type::tensor(builder, shape, element), values)
                    .expect("there is a value for each element"),
                None => values[0],
            };
            arith::constant(builder, constant)
        })
    }

    /// Converts `input`, which has `dynamic_sizes` if it is a tensor, with one `scale` and `zero_point`.
    fn convert_elements(
        &self,
        builder: &mut Builder<'_>,
        input: Value,
        dynamic_sizes: &[Value],
        scale: Value,
        zero_point: Value,
    ) -> Value {
        let input_type = input.ty(builder);
        let broadcast = |builder: &mut Builder<'_>, scalar: Value| {
            if !input_type.is_tensor(builder) {
                return scalar;
            }
            let ty = input_type.with_element(builder, scalar.ty(builder));
            tensor::SplatOp::create(builder, ty, scalar, dynamic_sizes).aggregate(builder)
        };
        let float_type = input_type.with_element(builder, self.expressed_type);
        let to_float = |builder: &mut Builder<'_>, integer: Value| {
            let is_signed = self.storage.is_signed() || integer.ty(builder).element_or_self(builder) == Type::I64;
            let model = if is_signed { arith::SIToFPOp::MODEL } else { arith::UIToFPOp::MODEL };
            create_op(builder, model, float_type, &[integer])
        };
        let apply_zero_point = |builder: &mut Builder<'_>, model, value| {
            if zero_point.constant_i64(builder) == Some(0) {
                return value;
            }
            let integer = broadcast(builder, zero_point);
            let offset = to_float(builder, integer);
            create_op(builder, model, float_type, &[value, offset])
        };

        let scale = broadcast(builder, scale);
        if !self.is_quantize {
            let stored = to_float(builder, input);
            let scaled = apply_zero_point(builder, arith::SubFOp::MODEL, stored);
            return create_op(builder, arith::MulFOp::MODEL, float_type, &[scaled, scale]);
        }
        let [to_integer, max, min] = if self.storage.is_signed() {
            [arith::FPToSIOp::MODEL, arith::MaxSIOp::MODEL, arith::MinSIOp::MODEL]
        } else {
            [arith::FPToUIOp::MODEL, arith::MaxUIOp::MODEL, arith::MinUIOp::MODEL]
        };
        let element = self.storage.signless_type(builder);
        let stored_type = input_type.with_element(builder, element);
        let scaled = create_op(builder, arith::DivFOp::MODEL, float_type, &[input, scale]);
        let shifted = apply_zero_point(builder, arith::AddFOp::MODEL, scaled);
        let stored = create_op(builder, to_integer, stored_type, &[shifted]);
        if !self.storage.has_bounds(builder) {
            return stored;
        }
        let bounds = [self.storage.min, self.storage.max].map(|bound| {
            let constant = Attribute::int(builder, element, bound);
            arith::constant(builder, constant)
        });
        let [lower, upper] = bounds.map(|bound| broadcast(builder, bound));
        let raised = create_op(builder, max, stored_type, &[stored, lower]);
        create_op(builder, min, stored_type, &[raised, upper])
    }
}

fn create_op(builder: &mut Builder<'_>, model: &'static OpModel, ty: Type, operands: &[Value]) -> Value {
    let mut state = builder.state(model);
    state.operands.extend(operands.iter().copied());
    state.result_types.push(ty);
    builder.create(&mut state).result(builder, 0)
}

fn collect_dynamic_sizes(builder: &mut Builder<'_>, value: Value) -> ValueList {
    sizes(builder, value).into_iter().filter_map(|size| size.as_value()).collect()
}

/// The sizes of the tensor `source`, whose rank is `rank`, as a `tensor<?xindex>`.
fn create_shape(builder: &mut Builder<'_>, source: Value, rank: Value) -> Value {
    let ty = Type::tensor(builder, &[DYNAMIC], Type::INDEX);
    let generate = tensor::GenerateOp::create(builder, ty, &[rank]);
    let (block, mut body) = builder.enter_block(generate.body(builder), &[Type::INDEX]);
    let dimension = block.argument(&body, 0);
    let size = create_dim(&mut body, source, dimension).result(&body, 0);
    tensor::YieldOp::create(&mut body, size);
    generate.result(builder)
}

/// The product of the sizes of `source` in the dimensions from `start` up to `end`.
fn multiply_sizes(builder: &mut Builder<'_>, source: Value, [start, end]: [Value; 2]) -> Value {
    let one = arith::index(builder, 1);
    let product = scf::ForOp::with_body(builder, [start, end, one], &[one], |body, dimension, iter_args| {
        let size = create_dim(body, source, dimension).result(body, 0);
        [create_op(body, arith::MulIOp::MODEL, Type::INDEX, &[iter_args[0], size])].into()
    });
    (*product).result(builder, 0)
}
