//! The vector-predicated intrinsics. A lane is *active* if its mask bit is set and it is among the first `evl`.

use lamella_core::{Type, define_ops};

use super::types::{BOOLS, FLOATS, INTEGERS, LANES, PTR, PTRS, VALUE};

define_ops! {
    family Active { operands { mask: BOOLS, evl: Type::I32 } }
    family Computed { results { res: VALUE } traits { Pure } }
    family Integers: Computed { operands { lhs: INTEGERS, rhs: INTEGERS } }
    family Floats: Computed { operands { lhs: FLOATS, rhs: FLOATS } }
    family Negated: Computed { operands { op: FLOATS } }
    family Fused: Computed { operands { op1: FLOATS, op2: FLOATS, op3: FLOATS } }
    // The misspelling is the name that builders have.
    family Reduced: Computed { operands { satrt_value: VALUE, val: LANES } }
    family FromIntegers { operands { src: INTEGERS } traits { Pure } }
    family FromFloats { operands { src: FLOATS } traits { Pure } }
    family FromPtrs { operands { src: PTRS } traits { Pure } }
    family Chosen: Computed { operands { cond: BOOLS, true_val: LANES, false_val: LANES, evl: Type::I32 } }
    family Stored { operands { val: LANES } }
    family Place { operands { ptr: PTR } }
    family Strided: Place { operands { stride: INTEGERS } }

    /// The sum of integers, in the active lanes.
    VPAddOp = "llvm.intr.vp.add": Integers + Active {}
    /// The difference of integers, in the active lanes.
    VPSubOp = "llvm.intr.vp.sub": Integers + Active {}
    /// The product of integers, in the active lanes.
    VPMulOp = "llvm.intr.vp.mul": Integers + Active {}
    /// The signed quotient of integers, in the active lanes.
    VPSDivOp = "llvm.intr.vp.sdiv": Integers + Active {}
    /// The unsigned quotient of integers, in the active lanes.
    VPUDivOp = "llvm.intr.vp.udiv": Integers + Active {}
    /// The signed remainder of integers, in the active lanes.
    VPSRemOp = "llvm.intr.vp.srem": Integers + Active {}
    /// The unsigned remainder of integers, in the active lanes.
    VPURemOp = "llvm.intr.vp.urem": Integers + Active {}
    /// The bitwise and of integers, in the active lanes.
    VPAndOp = "llvm.intr.vp.and": Integers + Active {}
    /// The bitwise or of integers, in the active lanes.
    VPOrOp = "llvm.intr.vp.or": Integers + Active {}
    /// The bitwise exclusive or of integers, in the active lanes.
    VPXorOp = "llvm.intr.vp.xor": Integers + Active {}
    /// The left shift of integers, in the active lanes.
    VPShlOp = "llvm.intr.vp.shl": Integers + Active {}
    /// The signed right shift of integers, in the active lanes.
    VPAShrOp = "llvm.intr.vp.ashr": Integers + Active {}
    /// The unsigned right shift of integers, in the active lanes.
    VPLShrOp = "llvm.intr.vp.lshr": Integers + Active {}
    /// The signed maximum of integers, in the active lanes.
    VPSMaxOp = "llvm.intr.vp.smax": Integers + Active {}
    /// The signed minimum of integers, in the active lanes.
    VPSMinOp = "llvm.intr.vp.smin": Integers + Active {}
    /// The unsigned maximum of integers, in the active lanes.
    VPUMaxOp = "llvm.intr.vp.umax": Integers + Active {}
    /// The unsigned minimum of integers, in the active lanes.
    VPUMinOp = "llvm.intr.vp.umin": Integers + Active {}
    /// The sum of floats, in the active lanes.
    VPFAddOp = "llvm.intr.vp.fadd": Floats + Active {}
    /// The difference of floats, in the active lanes.
    VPFSubOp = "llvm.intr.vp.fsub": Floats + Active {}
    /// The product of floats, in the active lanes.
    VPFMulOp = "llvm.intr.vp.fmul": Floats + Active {}
    /// The quotient of floats, in the active lanes.
    VPFDivOp = "llvm.intr.vp.fdiv": Floats + Active {}
    /// The remainder of floats, in the active lanes.
    VPFRemOp = "llvm.intr.vp.frem": Floats + Active {}

    /// The sum of a scalar and all active lanes.
    VPReduceAddOp = "llvm.intr.vp.reduce.add": Reduced + Active {}
    /// The product of a scalar and all active lanes.
    VPReduceMulOp = "llvm.intr.vp.reduce.mul": Reduced + Active {}
    /// The bitwise and of a scalar and all active lanes.
    VPReduceAndOp = "llvm.intr.vp.reduce.and": Reduced + Active {}
    /// The bitwise or of a scalar and all active lanes.
    VPReduceOrOp = "llvm.intr.vp.reduce.or": Reduced + Active {}
    /// The bitwise exclusive or of a scalar and all active lanes.
    VPReduceXorOp = "llvm.intr.vp.reduce.xor": Reduced + Active {}
    /// The signed maximum of a scalar and all active lanes.
    VPReduceSMaxOp = "llvm.intr.vp.reduce.smax": Reduced + Active {}
    /// The signed minimum of a scalar and all active lanes.
    VPReduceSMinOp = "llvm.intr.vp.reduce.smin": Reduced + Active {}
    /// The unsigned maximum of a scalar and all active lanes.
    VPReduceUMaxOp = "llvm.intr.vp.reduce.umax": Reduced + Active {}
    /// The unsigned minimum of a scalar and all active lanes.
    VPReduceUMinOp = "llvm.intr.vp.reduce.umin": Reduced + Active {}
    /// The sum of a scalar and all active lanes.
    VPReduceFAddOp = "llvm.intr.vp.reduce.fadd": Reduced + Active {}
    /// The product of a scalar and all active lanes.
    VPReduceFMulOp = "llvm.intr.vp.reduce.fmul": Reduced + Active {}
    /// The maximum of a scalar and all active lanes.
    VPReduceFMaxOp = "llvm.intr.vp.reduce.fmax": Reduced + Active {}
    /// The minimum of a scalar and all active lanes.
    VPReduceFMinOp = "llvm.intr.vp.reduce.fmin": Reduced + Active {}

    /// Widens signed integers, in the active lanes.
    VPSExtOp = "llvm.intr.vp.sext": FromIntegers + Active { results { res: INTEGERS } }
    /// Widens unsigned integers, in the active lanes.
    VPZExtOp = "llvm.intr.vp.zext": FromIntegers + Active { results { res: INTEGERS } }
    /// Narrows integers, in the active lanes.
    VPTruncOp = "llvm.intr.vp.trunc": FromIntegers + Active { results { res: INTEGERS } }
    /// Widens floats, in the active lanes.
    VPFPExtOp = "llvm.intr.vp.fpext": FromFloats + Active { results { res: FLOATS } }
    /// Narrows floats, in the active lanes.
    VPFPTruncOp = "llvm.intr.vp.fptrunc": FromFloats + Active { results { res: FLOATS } }
    /// Turns signed integers into floats, in the active lanes.
    VPSIToFPOp = "llvm.intr.vp.sitofp": FromIntegers + Active { results { res: FLOATS } }
    /// Turns unsigned integers into floats, in the active lanes.
    VPUIToFPOp = "llvm.intr.vp.uitofp": FromIntegers + Active { results { res: FLOATS } }
    /// Turns floats into signed integers, in the active lanes.
    VPFPToSIOp = "llvm.intr.vp.fptosi": FromFloats + Active { results { res: INTEGERS } }
    /// Turns floats into unsigned integers, in the active lanes.
    VPFPToUIOp = "llvm.intr.vp.fptoui": FromFloats + Active { results { res: INTEGERS } }
    /// Turns pointers into integers, in the active lanes.
    VPPtrToIntOp = "llvm.intr.vp.ptrtoint": FromPtrs + Active { results { res: INTEGERS } }
    /// Turns integers into pointers, in the active lanes.
    VPIntToPtrOp = "llvm.intr.vp.inttoptr": FromIntegers + Active { results { res: PTRS } }

    /// Negates the active lanes.
    VPFNegOp = "llvm.intr.vp.fneg": Negated + Active {}
    /// `op1 * op2 + op3` in the active lanes, rounded once.
    VPFmaOp = "llvm.intr.vp.fma": Fused + Active {}
    /// `op1 * op2 + op3` in the active lanes, rounded once or twice.
    VPFMulAddOp = "llvm.intr.vp.fmuladd": Fused + Active {}
    /// Chooses each of the first `evl` lanes. The others are poison.
    VPSelectMinOp = "llvm.intr.vp.select": Chosen {}
    /// Chooses each of the first `evl` lanes. The others come from `false_val`.
    VPMergeMinOp = "llvm.intr.vp.merge": Chosen {}
    /// Reads the active lanes.
    VPLoadOp = "llvm.intr.vp.load": Place + Active { results { res: LANES } }
    /// Writes the active lanes.
    VPStoreOp = "llvm.intr.vp.store": Stored + Place + Active {}
    /// Reads the active lanes, which lie `stride` bytes apart.
    VPStridedLoadOp = "llvm.intr.experimental.vp.strided.load": Strided + Active { results { res: LANES } }
    /// Writes the active lanes, `stride` bytes apart.
    VPStridedStoreOp = "llvm.intr.experimental.vp.strided.store": Stored + Strided + Active {}
}
