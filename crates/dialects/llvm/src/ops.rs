//! Constants, arithmetic, conversions, aggregates and branches.

use lamella_core::interfaces::{Branch, ConstantValue, OpaqueBranch, UnconditionalBranch};
use lamella_core::model::properties::{AnyAttr, BitsProp, DenseI32ArrayAttr, DenseI64ArrayAttr, UnitAttr};
use lamella_core::model::types::{ELEMENT_OF, I1_SHAPED_LIKE, SIGNLESS_INTEGER};
use lamella_core::{Attribute, AttributeData, Context, Ir, Type, define_ops};

use super::attributes::{BlockAddressAttr, BlockTagAttr, DereferenceableAttr, LoopAnnotationAttr, is_untyped_constant};
use super::types::{self, AGGREGATE, BOOLS, COMPARABLE, FLOATS, INTEGERS, LANES, LlvmType, PTR, PTRS, VALUE};
use super::verify::{control_flow, values};
use super::{FCmpPredicate, FastmathFlags, ICmpPredicate, fold, syntax};
use lamella_dialects::cf::AnyIntElementsAttr;

define_ops! {
    /// A number, vector, string or array: `%x = llvm.mlir.constant(1 : i32) : i32`.
    ConstantOp = "llvm.mlir.constant" {
        properties { value: AnyAttr }
        results { res: VALUE }
        traits { Pure, ConstantLike, ComputedConstant, VerifiedAlone }
        interfaces { ConstantValue: fold::get_constant_value }
        syntax { "`(` $value `)` attr-dict `:` type($res)" }
        hooks { verify: values::verify_constant }
    }

    family Nullary {
        results { res: VALUE }
        traits { Pure, ConstantLike, ComputedConstant }
        syntax { "attr-dict `:` type($res)" }
    }

    /// Any value of a type.
    UndefOp = "llvm.mlir.undef": Nullary { interfaces { ConstantValue: fold::get_undef_value } }
    /// A value that spoils whatever is computed from it.
    PoisonOp = "llvm.mlir.poison": Nullary { interfaces { ConstantValue: fold::get_poison_value } }
    /// The value whose bits are all zero.
    ZeroOp = "llvm.mlir.zero": Nullary {
        traits { VerifiedAlone }
        interfaces { ConstantValue: fold::get_zero_value }
        hooks { verify: values::verify_zero }
    }
    /// The empty token.
    NoneTokenOp = "llvm.mlir.none" {
        results { res: types::TokenType::ANY }
        traits { Pure }
        syntax { "attr-dict `:` type($res)" }
        hooks { infer: |ir: &Ir, _: &_| Ok([*types::TokenType::get(ir)][..].into()) }
    }

    family Binary {
        operands { lhs: T, rhs: T }
        results { res: T }
        where { T: INTEGERS }
        traits { NoMemoryEffect }
        syntax { "$lhs `,` $rhs attr-dict `:` type($res)" }
    }
    family Total: Binary { traits { Pure } }
    family Overflow {
        properties { overflowFlags: BitsProp = "0 : i32" }
        directives { syntax::OVERFLOW }
    }
    family Wrapping: Total + Overflow {
        syntax { "$lhs `,` $rhs `` custom<Overflow>($overflowFlags) attr-dict `:` type($res)" }
    }
    family Exact {
        properties { isExact?: UnitAttr }
        syntax { "(`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($res)" }
    }
    family Fast { properties { fastmathFlags: FastmathFlags = "#llvm.fastmath<none>" } }
    family Floats: Total + Fast { where { T: FLOATS } }

    /// Integer addition.
    AddOp = "llvm.add": Wrapping { traits { Commutative } }
    /// Integer subtraction.
    SubOp = "llvm.sub": Wrapping {}
    /// Integer multiplication.
    MulOp = "llvm.mul": Wrapping { traits { Commutative } }
    /// Unsigned division.
    UDivOp = "llvm.udiv": Binary + Exact {}
    /// Signed division, toward zero.
    SDivOp = "llvm.sdiv": Binary + Exact {}
    /// The remainder of unsigned division.
    URemOp = "llvm.urem": Binary {}
    /// The remainder of signed division.
    SRemOp = "llvm.srem": Binary {}
    /// Bitwise and.
    AndOp = "llvm.and": Total {}
    /// Bitwise or.
    OrOp = "llvm.or": Total {
        properties { isDisjoint?: UnitAttr }
        syntax { "(`disjoint` $isDisjoint^)? $lhs `,` $rhs attr-dict `:` type($res)" }
        hooks { fold: fold::fold_or }
    }
    /// Bitwise exclusive or.
    XOrOp = "llvm.xor": Total {}
    /// Shifts left.
    ShlOp = "llvm.shl": Wrapping { hooks { fold: fold::fold_shl } }
    /// Shifts right, and fills with zeros.
    LShrOp = "llvm.lshr": Total + Exact {}
    /// Shifts right, and fills with the sign.
    AShrOp = "llvm.ashr": Total + Exact {}
    /// Float addition.
    FAddOp = "llvm.fadd": Floats {}
    /// Float subtraction.
    FSubOp = "llvm.fsub": Floats {}
    /// Float multiplication.
    FMulOp = "llvm.fmul": Floats {}
    /// Float division.
    FDivOp = "llvm.fdiv": Floats {}
    /// The remainder of float division, with the sign of `lhs`.
    FRemOp = "llvm.frem": Floats {}
    /// Flips the sign of a float.
    FNegOp = "llvm.fneg": Fast {
        operands { operand: T }
        results { res: T }
        where { T: FLOATS }
        traits { Pure }
        syntax { "$operand attr-dict `:` type($res)" }
    }

    family Comparison {
        operands { lhs: T, rhs: T }
        results { res: I1_SHAPED_LIKE(T) }
        traits { Pure }
        directives { syntax::PREDICATE }
    }
    family OfIntegers { properties { predicate: ICmpPredicate } }
    family OfFloats { properties { predicate: FCmpPredicate } }

    /// Compares integers or pointers: `%less = llvm.icmp "slt" %a, %b : i32`.
    ICmpOp = "llvm.icmp": OfIntegers + Comparison {
        where { T: COMPARABLE }
        syntax { "custom<Predicate>($predicate, \"integer\") $lhs `,` $rhs attr-dict `:` type($lhs)" }
        hooks { fold: fold::fold_icmp }
    }
    /// Compares floats.
    FCmpOp = "llvm.fcmp": OfFloats + Comparison + Fast {
        where { T: FLOATS }
        syntax { "custom<Predicate>($predicate, \"float\") $lhs `,` $rhs attr-dict `:` type($lhs)" }
    }
    /// Chooses between two values, or between their lanes.
    SelectOp = "llvm.select": Fast {
        operands { condition: BOOLS, trueValue: T, falseValue: T }
        results { res: T }
        where { T: VALUE }
        traits { Pure, VerifiedAlone }
        syntax { "operands attr-dict `:` type($condition) `,` type($res)" }
        hooks { verify: values::verify_select }
    }
    /// Turns poison into some fixed value.
    FreezeOp = "llvm.freeze" {
        operands { val: T }
        results { res: T }
        where { T: VALUE }
        traits { Pure }
        syntax { "$val attr-dict `:` type($val)" }
    }

    family Cast {
        traits { Pure, VerifiedAlone }
        syntax { "$arg attr-dict `:` type($arg) `to` type($res)" }
        hooks { verify: values::verify_same_shape }
    }
    family FromInteger: Cast { operands { arg: INTEGERS } }
    family FromFloat: Cast { operands { arg: FLOATS } }
    family FromPointer: Cast { operands { arg: PTRS } }
    family ToInteger { results { res: INTEGERS } }
    family ToFloat { results { res: FLOATS } }
    family NonNegative {
        properties { nonNeg?: UnitAttr }
        syntax { "(`nneg` $nonNeg^)? $arg attr-dict `:` type($arg) `to` type($res)" }
    }
    family Widening { hooks { verify: values::verify_widening } }
    family Narrowing { hooks { verify: values::verify_narrowing } }

    /// Widens an integer with its sign.
    SExtOp = "llvm.sext": FromInteger + ToInteger + Widening {}
    /// Widens an integer with zeros.
    ZExtOp = "llvm.zext": FromInteger + ToInteger + Widening + NonNegative { hooks { fold: fold::fold_zext } }
    /// Keeps the low bits of an integer.
    TruncOp = "llvm.trunc": FromInteger + ToInteger + Narrowing + Overflow {
        syntax { "$arg `` custom<Overflow>($overflowFlags) attr-dict `:` type($arg) `to` type($res)" }
    }
    /// Widens a float.
    FPExtOp = "llvm.fpext": FromFloat + ToFloat + Widening {}
    /// Rounds a float to a narrower one.
    FPTruncOp = "llvm.fptrunc": FromFloat + ToFloat + Narrowing {}
    /// The float nearest to a signed integer.
    SIToFPOp = "llvm.sitofp": FromInteger + ToFloat {}
    /// The float nearest to an unsigned integer.
    UIToFPOp = "llvm.uitofp": FromInteger + ToFloat + NonNegative {}
    /// A float as a signed integer, toward zero.
    FPToSIOp = "llvm.fptosi": FromFloat + ToInteger {}
    /// A float as an unsigned integer, toward zero.
    FPToUIOp = "llvm.fptoui": FromFloat + ToInteger {}
    /// The address in a pointer.
    PtrToIntOp = "llvm.ptrtoint": FromPointer + ToInteger {}
    /// The pointer to an address.
    IntToPtrOp = "llvm.inttoptr": FromInteger {
        results { res: PTRS }
        properties { dereferenceable?: DereferenceableAttr }
        syntax { "$arg (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($arg) `to` type($res)" }
        hooks { verify: values::verify_int_to_ptr }
    }
    /// A pointer as one of another address space.
    AddrSpaceCastOp = "llvm.addrspacecast": FromPointer {
        results { res: PTRS }
        hooks { fold: fold::fold_cast_chain }
    }
    /// The same bits as another type.
    BitcastOp = "llvm.bitcast": Cast {
        operands { arg: VALUE }
        results { res: VALUE }
        hooks { verify: values::verify_bitcast, fold: fold::fold_cast_chain }
    }

    /// One lane of a vector.
    ExtractElementOp = "llvm.extractelement" {
        operands { vector: T, position: SIGNLESS_INTEGER }
        results { res: ELEMENT_OF(T) }
        where { T: LANES }
        traits { Pure }
        syntax { "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)" }
    }
    /// A vector with one lane replaced.
    InsertElementOp = "llvm.insertelement" {
        operands { vector: T, value: ELEMENT_OF(T), position: SIGNLESS_INTEGER }
        results { res: T }
        where { T: LANES }
        traits { Pure }
        syntax { "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)" }
    }
    /// Lanes of two vectors, in any order. A lane of -1 is poison.
    ShuffleVectorOp = "llvm.shufflevector" {
        operands { v1: T, v2: T }
        properties { mask: DenseI32ArrayAttr }
        results { res: LANES }
        where { T: LANES }
        traits { Pure }
        directives { syntax::SHUFFLED }
        syntax { "$v1 `,` $v2 $mask attr-dict `:` type($v1) custom<Shuffled>(type($res), ref(type($v1)), ref($mask))" }
        hooks { verify: values::verify_shuffle, fold: fold::fold_shuffle }
    }
    /// A member of an array or struct: `%size = llvm.extractvalue %descriptor[3, 0] : !llvm.struct<...>`.
    ExtractValueOp = "llvm.extractvalue" {
        operands { container: AGGREGATE }
        properties { position: DenseI64ArrayAttr }
        results { res: VALUE }
        traits { Pure, VerifiedAlone }
        directives { syntax::MEMBER }
        syntax {
            "$container `` $position attr-dict `:` type($container) \
             custom<Member>(type($res), ref(type($container)), ref($position))"
        }
        hooks { verify: values::verify_extract_value, fold: fold::fold_extract_value }
    }
    /// An array or struct with one member replaced.
    InsertValueOp = "llvm.insertvalue" {
        operands { container: T, value: VALUE }
        properties { position: DenseI64ArrayAttr }
        results { res: T }
        where { T: AGGREGATE }
        traits { Pure, VerifiedAlone }
        directives { syntax::MEMBER }
        syntax {
            "$value `,` $container `` $position attr-dict `:` type($container) \
             custom<Member>(type($value), ref(type($container)), ref($position))"
        }
        hooks { verify: values::verify_insert_value }
    }

    /// Goes to a block.
    BrOp = "llvm.br" {
        operands { destOperands: [VALUE] }
        properties { loop_annotation?: LoopAnnotationAttr }
        successors { dest }
        traits { Pure, Terminator }
        interfaces { Branch: UnconditionalBranch }
        syntax { "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict" }
    }
    /// Goes to one of two blocks.
    CondBrOp = "llvm.cond_br" {
        operands { condition: Type::I1, trueDestOperands: [VALUE], falseDestOperands: [VALUE] }
        properties { branch_weights?: DenseI32ArrayAttr, loop_annotation?: LoopAnnotationAttr }
        successors { trueDest, falseDest }
        traits { Pure, Terminator, OperandSegments }
        interfaces { Branch: OpaqueBranch(1) }
        syntax {
            "$condition (`weights` `(` $branch_weights^ `)`)? `,` \
             $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,` \
             $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict"
        }
        hooks { verify: control_flow::verify_branch_weights }
    }
    /// Goes to the block whose case equals the value. Its parts are those of `cf.switch`, in the same order.
    SwitchOp = "llvm.switch" {
        operands { value: SIGNLESS_INTEGER, defaultOperands: [VALUE], caseOperands: [[VALUE]] by case_operand_segments }
        properties {
            case_values?: AnyIntElementsAttr, case_operand_segments: DenseI32ArrayAttr,
            branch_weights?: DenseI32ArrayAttr,
        }
        successors { defaultDestination, [caseDestinations] }
        traits { Pure, Terminator, OperandSegments }
        interfaces { Branch: OpaqueBranch(1) }
        hooks {
            parse: syntax::parse_switch, print: syntax::print_switch,
            verify: control_flow::verify_switch,
        }
    }
    /// Goes to the block at an address.
    IndirectBrOp = "llvm.indirectbr" {
        operands { addr: PTR, succOperands: [[VALUE]] by indbr_operand_segments }
        properties { indbr_operand_segments: DenseI32ArrayAttr }
        successors { [successors] }
        traits { Pure, Terminator }
        interfaces { Branch: OpaqueBranch(1) }
        hooks {
            parse: syntax::parse_indirect_branch, print: syntax::print_indirect_branch,
            verify: control_flow::verify_indirect_branch,
        }
    }
    /// Marks its block, so that its address can be taken.
    BlockTagOp = "llvm.blocktag" {
        properties { tag: BlockTagAttr }
        syntax { "$tag attr-dict" }
        hooks { verify: control_flow::verify_block_tag }
    }
    /// The address of a marked block.
    BlockAddressOp = "llvm.blockaddress" {
        properties { block_addr: BlockAddressAttr }
        results { res: PTR }
        traits { Pure, ConstantLike }
        syntax { "$block_addr attr-dict `:` type($res)" }
        hooks { verify_symbol_uses: control_flow::verify_block_address }
    }
    /// Ends a block that control never reaches.
    UnreachableOp = "llvm.unreachable" {
        traits { Terminator }
        syntax { "attr-dict" }
    }
}

/// The number of scalars in nested arrays and vectors, and their type.
fn leaves(cx: &Context, mut ty: Type) -> (i64, Type) {
    let mut count = 1_i64;
    while let Some(LlvmType::Array(length, inner) | LlvmType::Vector(length, inner)) = LlvmType::of(cx, ty) {
        (count, ty) = (count.saturating_mul(length), inner);
    }
    (count, ty)
}

/// Whether `value` can stand for a constant of type `ty`.
pub(crate) fn can_initialize(cx: &Context, value: Attribute, ty: Type) -> bool {
    let fits = |scalar: Type, ty: Type| match scalar.is_float() {
        true => ty == scalar || ty.is_integer(cx) && ty.bit_width(cx) == scalar.bit_width(cx),
        false => ty.is_integer(cx) || scalar.complex_element(cx).is_some(),
    };
    match (value.data(cx), LlvmType::of(cx, ty)) {
        (AttributeData::String { text, .. }, _) => ty == types::array(cx, text.text(cx).len() as i64, Type::I8),
        (AttributeData::Integer { .. }, _) => ty.is_integer(cx),
        (AttributeData::Float(number), _) => fits(Type::float(number.format()), ty),
        (AttributeData::Array(parts), Some(LlvmType::Struct { members, .. })) => {
            parts.len() == members.len() && parts.iter().zip(members).all(|(&part, ty)| can_initialize(cx, part, ty))
        }
        (AttributeData::Array(parts), Some(LlvmType::Array(length, element))) => {
            parts.len() as i64 == length
                && parts.iter().all(|&part| lamella_core::support::grow_stack(|| can_initialize(cx, part, element)))
        }
        (AttributeData::Opaque { .. } | AttributeData::SymbolRef { .. }, _) => true,
        _ if is_untyped_constant(cx, value) => true,
        _ => value.ty(cx).filter(|_| value.is_elements(cx)).is_some_and(|shaped| {
            let (count, leaf) = leaves(cx, ty);
            shaped.element_count(cx) == Some(count) && fits(shaped.element_or_self(cx), leaf)
        }),
    }
}
