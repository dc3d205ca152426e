//! The named structured ops. Each is its indexing and its scalar body.

use lamella_core::interfaces::{DestinationStyle, MemoryEffects, Speculation};
use lamella_core::model::AttributeForm;
use lamella_core::model::properties::AffineMapArrayAttr;
use lamella_core::model::types::{ANY, RANKED_TENSOR, SHAPED};
use lamella_core::{Attribute, Type, define_ops, property_kinds};

use super::Body::{self, Apply, MultiplyAdd, Pool, Quantized};
use super::structured::{self, collect_effects, output_range, speculatability};
use super::{ElementwiseKind as Kind, Indexing, Structured, TypeFn, canonicalize, fill, syntax, verify};

property_kinds! {
    pub WindowAttr as "I64ElementsAttr": Attribute = "dense i64 elements", AttributeForm::Full,
        |cx, a| (a.as_dense(cx)?.ty.element_type(cx) == Some(Type::I64)).then_some(a), |_, a| a;
}

const fn pointwise(body: Body) -> Structured {
    Structured { indexing: Indexing::Pointwise, body }
}

const fn nest(description: &'static str, body: Body) -> Structured {
    Structured { indexing: Indexing::Described(description), body }
}

define_ops! {
    family Named {
        operands { inputs: [ANY], outputs: [SHAPED] }
        results { result_tensors: [RANKED_TENSOR] }
        traits { OperandSegments, SingleBlock, RecursiveMemoryEffects }
        terminator { "linalg.yield" }
        interfaces { DestinationStyle: output_range, MemoryEffects: collect_effects, Speculation: speculatability }
        patterns { canonicalize::erase_if_empty, canonicalize::refine_shapes }
        hooks { parse: syntax::parse_named, print: syntax::print_named, defaults: structured::store_maps }
        hooks { verify_regions: structured::verify, fold: canonicalize::fold_memref_operand_casts }
    }
    family Plain: Named { regions { region } }
    family Cast { properties { cast?: TypeFn = "#linalg.type_fn<cast_signed>" } }
    family Remapped: Plain { properties { indexing_maps?: AffineMapArrayAttr } }
    family Product: Remapped + Cast { hooks { verify: verify::contraction_maps } }
    family Window: Plain { properties { strides?: WindowAttr, dilations?: WindowAttr } hooks { verify: verify::window } }
    family Chosen: Plain { properties { kind: Kind } }
    family Mapped: Named { properties { indexing_maps: AffineMapArrayAttr } }

    /// Copies its input, converted to the element type of its output.
    CopyOp = "linalg.copy": Plain + Cast {
        interfaces { pointwise(Body::Copy) }
        patterns { canonicalize::erase_self_copy, fill::fold_copy_of_fill, fill::bypass_overwritten_fill }
    }
    /// Fills its output with a scalar.
    FillOp = "linalg.fill": Plain {
        interfaces { pointwise(Body::Copy) }
        hooks { verify: verify::fill }
    }
    /// Fills a matrix with pseudo-random numbers. The inputs are the minimum, the maximum and a seed.
    FillRng2DOp = "linalg.fill_rng_2d": Plain { interfaces { nest("mn: - - - mn", Body::Random) } }
    /// Applies the function `kind` elementwise. Its `indexing_maps` may transpose and broadcast.
    ElementwiseOp = "linalg.elementwise": Chosen {
        properties { indexing_maps?: AffineMapArrayAttr }
        interfaces { pointwise(Body::ApplyKind) }
    }
    /// Contracts two inputs: sums their products over the dimensions that the output's indexing map omits.
    ContractOp = "linalg.contract": Mapped + Cast {
        regions { combiner: 1 }
        interfaces { pointwise(MultiplyAdd) }
        hooks { verify: verify::contraction_maps }
    }

    /// The absolute value of each element.
    AbsOp = "linalg.abs": Plain { interfaces { pointwise(Apply(Kind::Abs)) } }
    /// The ceiling of each element.
    CeilOp = "linalg.ceil": Plain { interfaces { pointwise(Apply(Kind::Ceil)) } }
    /// The error function of each element.
    ErfOp = "linalg.erf": Plain { interfaces { pointwise(Apply(Kind::Erf)) } }
    /// The exponential of each element.
    ExpOp = "linalg.exp": Plain { interfaces { pointwise(Apply(Kind::Exp)) } }
    /// The floor of each element.
    FloorOp = "linalg.floor": Plain { interfaces { pointwise(Apply(Kind::Floor)) } }
    /// The natural logarithm of each element.
    LogOp = "linalg.log": Plain { interfaces { pointwise(Apply(Kind::Log)) } }
    /// The negation of each element.
    NegFOp = "linalg.negf": Plain { interfaces { pointwise(Apply(Kind::NegF)) } }
    /// The reciprocal of each element.
    ReciprocalOp = "linalg.reciprocal": Plain { interfaces { pointwise(Apply(Kind::Reciprocal)) } }
    /// Rounds each element to the nearest integer, with ties away from zero.
    RoundOp = "linalg.round": Plain { interfaces { pointwise(Apply(Kind::Round)) } }
    /// The reciprocal square root of each element.
    RsqrtOp = "linalg.rsqrt": Plain { interfaces { pointwise(Apply(Kind::Rsqrt)) } }
    /// The square root of each element.
    SqrtOp = "linalg.sqrt": Plain { interfaces { pointwise(Apply(Kind::Sqrt)) } }
    /// The square of each element.
    SquareOp = "linalg.square": Plain { interfaces { pointwise(Apply(Kind::Square)) } }
    /// The hyperbolic tangent of each element.
    TanhOp = "linalg.tanh": Plain { interfaces { pointwise(Apply(Kind::Tanh)) } }
    /// The sum of each pair of elements.
    AddOp = "linalg.add": Plain { interfaces { pointwise(Apply(Kind::Add)) } }
    /// The difference of each pair of elements.
    SubOp = "linalg.sub": Plain { interfaces { pointwise(Apply(Kind::Sub)) } }
    /// The product of each pair of elements.
    MulOp = "linalg.mul": Plain { interfaces { pointwise(Apply(Kind::Mul)) } }
    /// The quotient of each pair of elements.
    DivOp = "linalg.div": Plain { interfaces { pointwise(Apply(Kind::Div)) } }
    /// The unsigned quotient of each pair of elements.
    DivUnsignedOp = "linalg.div_unsigned": Plain { interfaces { pointwise(Apply(Kind::DivUnsigned)) } }
    /// The elementwise maximum. Integers compare as signed.
    MaxOp = "linalg.max": Plain { interfaces { pointwise(Apply(Kind::MaxSigned)) } }
    /// The elementwise minimum. Integers compare as signed.
    MinOp = "linalg.min": Plain { interfaces { pointwise(Apply(Kind::MinSigned)) } }
    /// Raises each element of the first input to the power of that of the second.
    PowFOp = "linalg.powf": Plain { interfaces { pointwise(Apply(Kind::PowF)) } }
    /// Selects elementwise from the second input where the first is true, and otherwise from the third.
    SelectOp = "linalg.select": Plain { interfaces { pointwise(Apply(Kind::Select)) } }

    /// The dot product of two vectors.
    DotOp = "linalg.dot": Plain { interfaces { nest("k: k k -", MultiplyAdd) } }
    /// A matrix-vector product.
    MatvecOp = "linalg.matvec": Plain { interfaces { nest("mk: mk k m", MultiplyAdd) } }
    /// A vector-matrix product.
    VecmatOp = "linalg.vecmat": Plain { interfaces { nest("nk: k kn n", MultiplyAdd) } }
    /// A matrix product. Its `indexing_maps` may transpose and broadcast.
    MatmulOp = "linalg.matmul": Product { interfaces { nest("mnk: mk kn mn", MultiplyAdd) } }
    /// A batched matrix-vector product.
    BatchMatvecOp = "linalg.batch_matvec": Plain { interfaces { nest("bmk: bmk bk bm", MultiplyAdd) } }
    /// A batched vector-matrix product.
    BatchVecmatOp = "linalg.batch_vecmat": Plain { interfaces { nest("bnk: bk bkn bn", MultiplyAdd) } }
    /// A batched matrix product. Its `indexing_maps` may transpose and broadcast.
    BatchMatmulOp = "linalg.batch_matmul": Product { interfaces { nest("bmnk: bmk bkn bmn", MultiplyAdd) } }
    /// A batched matrix product, summed over the batch dimension.
    BatchReduceMatmulOp = "linalg.batch_reduce_matmul": Product { interfaces { nest("bmnk: bmk bkn mn", MultiplyAdd) } }
    /// A product of two 4-D tiled matrices, of which the second is transposed.
    Mmt4DOp = "linalg.mmt4d": Plain { interfaces { nest("MNKmnk: MKmk NKnk MNmn", MultiplyAdd) } }
    /// A batched `linalg.mmt4d`.
    BatchMmt4DOp = "linalg.batch_mmt4d": Plain { interfaces { nest("bMNKmnk: bMKmk bNKnk bMNmn", MultiplyAdd) } }
    /// A matrix product, after a zero point is subtracted from each input.
    QuantizedMatmulOp = "linalg.quantized_matmul": Plain { interfaces { nest("mnk: mk kn - - mn", Quantized) } }
    /// A batched matrix product, after a zero point is subtracted from each input.
    QuantizedBatchMatmulOp = "linalg.quantized_batch_matmul": Plain {
        interfaces { nest("bmnk: bmk bkn - - bmn", Quantized) }
    }

    /// A 1-D convolution without channels.
    Conv1DOp = "linalg.conv_1d": Plain { interfaces { nest("Ww: (Ww) w W", MultiplyAdd) } }
    /// A 2-D convolution without channels.
    Conv2DOp = "linalg.conv_2d": Plain { interfaces { nest("HWhw: (Hh)(Ww) hw HW", MultiplyAdd) } }
    /// A 3-D convolution without channels.
    Conv3DOp = "linalg.conv_3d": Plain { interfaces { nest("DHWdhw: (Dd)(Hh)(Ww) dhw DHW", MultiplyAdd) } }
    /// A convolution of an NCW input with FCW filters.
    Conv1DNcwFcwOp = "linalg.conv_1d_ncw_fcw": Window { interfaces { nest("nfWcw: nc(Ww) fcw nfW", MultiplyAdd) } }
    /// A convolution of an NWC input with WCF filters.
    Conv1DNwcWcfOp = "linalg.conv_1d_nwc_wcf": Window { interfaces { nest("nWfwc: n(Ww)c wcf nWf", MultiplyAdd) } }
    /// A convolution of an NCHW input with FCHW filters.
    Conv2DNchwFchwOp = "linalg.conv_2d_nchw_fchw": Window {
        interfaces { nest("nfHWchw: nc(Hh)(Ww) fchw nfHW", MultiplyAdd) }
    }
    /// `linalg.conv_2d_nchw_fchw`, with zero points.
    Conv2DNchwFchwQOp = "linalg.conv_2d_nchw_fchw_q": Window {
        interfaces { nest("nfHWchw: nc(Hh)(Ww) fchw - - nfHW", Quantized) }
    }
    /// A convolution of an NGCHW input with FGCHW filters.
    Conv2DNgchwFgchwOp = "linalg.conv_2d_ngchw_fgchw": Window {
        interfaces { nest("ngfHWchw: ngc(Hh)(Ww) fgchw ngfHW", MultiplyAdd) }
    }
    /// A convolution of an NGCHW input with GFCHW filters.
    Conv2DNgchwGfchwOp = "linalg.conv_2d_ngchw_gfchw": Window {
        interfaces { nest("ngfHWchw: ngc(Hh)(Ww) gfchw ngfHW", MultiplyAdd) }
    }
    /// `linalg.conv_2d_ngchw_gfchw`, with zero points.
    Conv2DNgchwGfchwQOp = "linalg.conv_2d_ngchw_gfchw_q": Window {
        interfaces { nest("ngfHWchw: ngc(Hh)(Ww) gfchw - - ngfHW", Quantized) }
    }
    /// A convolution of an NHWC input with FHWC filters.
    Conv2DNhwcFhwcOp = "linalg.conv_2d_nhwc_fhwc": Window {
        interfaces { nest("nHWfhwc: n(Hh)(Ww)c fhwc nHWf", MultiplyAdd) }
    }
    /// `linalg.conv_2d_nhwc_fhwc`, with zero points.
    Conv2DNhwcFhwcQOp = "linalg.conv_2d_nhwc_fhwc_q": Window {
        interfaces { nest("nHWfhwc: n(Hh)(Ww)c fhwc - - nHWf", Quantized) }
    }
    /// A convolution of an NHWC input with HWCF filters.
    Conv2DNhwcHwcfOp = "linalg.conv_2d_nhwc_hwcf": Window {
        interfaces { nest("nHWfhwc: n(Hh)(Ww)c hwcf nHWf", MultiplyAdd) }
    }
    /// `linalg.conv_2d_nhwc_hwcf`, with zero points.
    Conv2DNhwcHwcfQOp = "linalg.conv_2d_nhwc_hwcf_q": Window {
        interfaces { nest("nHWfhwc: n(Hh)(Ww)c hwcf - - nHWf", Quantized) }
    }
    /// A convolution of an NHWGC input with GFHWC filters.
    Conv2DNhwgcGfhwcOp = "linalg.conv_2d_nhwgc_gfhwc": Window {
        interfaces { nest("nHWgfhwc: n(Hh)(Ww)gc gfhwc nHWgf", MultiplyAdd) }
    }
    /// `linalg.conv_2d_nhwgc_gfhwc`, with zero points.
    Conv2DNhwgcGfhwcQOp = "linalg.conv_2d_nhwgc_gfhwc_q": Window {
        interfaces { nest("nHWgfhwc: n(Hh)(Ww)gc gfhwc - - nHWgf", Quantized) }
    }
    /// A convolution of an NCDHW input with FCDHW filters.
    Conv3DNcdhwFcdhwOp = "linalg.conv_3d_ncdhw_fcdhw": Window {
        interfaces { nest("nfDHWcdhw: nc(Dd)(Hh)(Ww) fcdhw nfDHW", MultiplyAdd) }
    }
    /// A convolution of an NDHWC input with DHWCF filters.
    Conv3DNdhwcDhwcfOp = "linalg.conv_3d_ndhwc_dhwcf": Window {
        interfaces { nest("nDHWfdhwc: n(Dd)(Hh)(Ww)c dhwcf nDHWf", MultiplyAdd) }
    }
    /// `linalg.conv_3d_ndhwc_dhwcf`, with zero points.
    Conv3DNdhwcDhwcfQOp = "linalg.conv_3d_ndhwc_dhwcf_q": Window {
        interfaces { nest("nDHWfdhwc: n(Dd)(Hh)(Ww)c dhwcf - - nDHWf", Quantized) }
    }
    /// A depthwise convolution of an NCW input with CW filters.
    DepthwiseConv1DNcwCwOp = "linalg.depthwise_conv_1d_ncw_cw": Window {
        interfaces { nest("nWcw: nc(Ww) cw ncW", MultiplyAdd) }
    }
    /// A depthwise convolution of an NWC input with WC filters.
    DepthwiseConv1DNwcWcOp = "linalg.depthwise_conv_1d_nwc_wc": Window {
        interfaces { nest("nWcw: n(Ww)c wc nWc", MultiplyAdd) }
    }
    /// A depthwise convolution of an NWC input with WCM filters.
    DepthwiseConv1DNwcWcmOp = "linalg.depthwise_conv_1d_nwc_wcm": Window {
        interfaces { nest("nWcmw: n(Ww)c wcm nWcm", MultiplyAdd) }
    }
    /// A depthwise convolution of an NCHW input with CHW filters.
    DepthwiseConv2DNchwChwOp = "linalg.depthwise_conv_2d_nchw_chw": Window {
        interfaces { nest("nHWchw: nc(Hh)(Ww) chw ncHW", MultiplyAdd) }
    }
    /// A depthwise convolution of an NHWC input with HWC filters.
    DepthwiseConv2DNhwcHwcOp = "linalg.depthwise_conv_2d_nhwc_hwc": Window {
        interfaces { nest("nHWchw: n(Hh)(Ww)c hwc nHWc", MultiplyAdd) }
    }
    /// `linalg.depthwise_conv_2d_nhwc_hwc`, with zero points.
    DepthwiseConv2DNhwcHwcQOp = "linalg.depthwise_conv_2d_nhwc_hwc_q": Window {
        interfaces { nest("nHWchw: n(Hh)(Ww)c hwc - - nHWc", Quantized) }
    }
    /// A depthwise convolution of an NHWC input with HWCM filters.
    DepthwiseConv2DNhwcHwcmOp = "linalg.depthwise_conv_2d_nhwc_hwcm": Window {
        interfaces { nest("nHWcmhw: n(Hh)(Ww)c hwcm nHWcm", MultiplyAdd) }
    }
    /// `linalg.depthwise_conv_2d_nhwc_hwcm`, with zero points.
    DepthwiseConv2DNhwcHwcmQOp = "linalg.depthwise_conv_2d_nhwc_hwcm_q": Window {
        interfaces { nest("nHWcmhw: n(Hh)(Ww)c hwcm - - nHWcm", Quantized) }
    }
    /// A depthwise convolution of an NCDHW input with CDHW filters.
    DepthwiseConv3DNcdhwCdhwOp = "linalg.depthwise_conv_3d_ncdhw_cdhw": Window {
        interfaces { nest("nDHWdhwc: nc(Dd)(Hh)(Ww) cdhw ncDHW", MultiplyAdd) }
    }
    /// A depthwise convolution of an NDHWC input with DHWC filters.
    DepthwiseConv3DNdhwcDhwcOp = "linalg.depthwise_conv_3d_ndhwc_dhwc": Window {
        interfaces { nest("nDHWdhwc: n(Dd)(Hh)(Ww)c dhwc nDHWc", MultiplyAdd) }
    }
    /// A depthwise convolution of an NDHWC input with DHWCM filters.
    DepthwiseConv3DNdhwcDhwcmOp = "linalg.depthwise_conv_3d_ndhwc_dhwcm": Window {
        interfaces { nest("nDHWmdhwc: n(Dd)(Hh)(Ww)c dhwcm nDHWcm", MultiplyAdd) }
    }

    /// The sum of each window of an NCW input.
    PoolingNcwSumOp = "linalg.pooling_ncw_sum": Window { interfaces { nest("ncWw: nc(Ww) w ncW", Pool(Kind::Add)) } }
    /// The maximum of each window of an NCW input.
    PoolingNcwMaxOp = "linalg.pooling_ncw_max": Window {
        interfaces { nest("ncWw: nc(Ww) w ncW", Pool(Kind::MaxSigned)) }
    }
    /// The sum of each window of an NWC input.
    PoolingNwcSumOp = "linalg.pooling_nwc_sum": Window { interfaces { nest("nWcw: n(Ww)c w nWc", Pool(Kind::Add)) } }
    /// The maximum of each window of an NWC input.
    PoolingNwcMaxOp = "linalg.pooling_nwc_max": Window {
        interfaces { nest("nWcw: n(Ww)c w nWc", Pool(Kind::MaxSigned)) }
    }
    /// The minimum of each window of an NWC input.
    PoolingNwcMinOp = "linalg.pooling_nwc_min": Window {
        interfaces { nest("nWcw: n(Ww)c w nWc", Pool(Kind::MinSigned)) }
    }
    /// The unsigned maximum of each window of an NWC input.
    PoolingNwcMaxUnsignedOp = "linalg.pooling_nwc_max_unsigned": Window {
        interfaces { nest("nWcw: n(Ww)c w nWc", Pool(Kind::MaxUnsigned)) }
    }
    /// The unsigned minimum of each window of an NWC input.
    PoolingNwcMinUnsignedOp = "linalg.pooling_nwc_min_unsigned": Window {
        interfaces { nest("nWcw: n(Ww)c w nWc", Pool(Kind::MinUnsigned)) }
    }
    /// The sum of each window of an NCHW input.
    PoolingNchwSumOp = "linalg.pooling_nchw_sum": Window {
        interfaces { nest("ncHWhw: nc(Hh)(Ww) hw ncHW", Pool(Kind::Add)) }
    }
    /// The maximum of each window of an NCHW input.
    PoolingNchwMaxOp = "linalg.pooling_nchw_max": Window {
        interfaces { nest("ncHWhw: nc(Hh)(Ww) hw ncHW", Pool(Kind::MaxSigned)) }
    }
    /// The sum of each window of an NHWC input.
    PoolingNhwcSumOp = "linalg.pooling_nhwc_sum": Window {
        interfaces { nest("nHWchw: n(Hh)(Ww)c hw nHWc", Pool(Kind::Add)) }
    }
    /// The maximum of each window of an NHWC input.
    PoolingNhwcMaxOp = "linalg.pooling_nhwc_max": Window {
        interfaces { nest("nHWchw: n(Hh)(Ww)c hw nHWc", Pool(Kind::MaxSigned)) }
    }
    /// The minimum of each window of an NHWC input.
    PoolingNhwcMinOp = "linalg.pooling_nhwc_min": Window {
        interfaces { nest("nHWchw: n(Hh)(Ww)c hw nHWc", Pool(Kind::MinSigned)) }
    }
    /// The unsigned maximum of each window of an NHWC input.
    PoolingNhwcMaxUnsignedOp = "linalg.pooling_nhwc_max_unsigned": Window {
        interfaces { nest("nHWchw: n(Hh)(Ww)c hw nHWc", Pool(Kind::MaxUnsigned)) }
    }
    /// The unsigned minimum of each window of an NHWC input.
    PoolingNhwcMinUnsignedOp = "linalg.pooling_nhwc_min_unsigned": Window {
        interfaces { nest("nHWchw: n(Hh)(Ww)c hw nHWc", Pool(Kind::MinUnsigned)) }
    }
    /// The sum of each window of an NDHWC input.
    PoolingNdhwcSumOp = "linalg.pooling_ndhwc_sum": Window {
        interfaces { nest("nDHWcdhw: n(Dd)(Hh)(Ww)c dhw nDHWc", Pool(Kind::Add)) }
    }
    /// The maximum of each window of an NDHWC input.
    PoolingNdhwcMaxOp = "linalg.pooling_ndhwc_max": Window {
        interfaces { nest("nDHWcdhw: n(Dd)(Hh)(Ww)c dhw nDHWc", Pool(Kind::MaxSigned)) }
    }
    /// The minimum of each window of an NDHWC input.
    PoolingNdhwcMinOp = "linalg.pooling_ndhwc_min": Window {
        interfaces { nest("nDHWcdhw: n(Dd)(Hh)(Ww)c dhw nDHWc", Pool(Kind::MinSigned)) }
    }
}
