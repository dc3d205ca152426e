//! The ops that allocate, read and write memory.

use lamella_core::interfaces::RegionBranch;
use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{
    AnyAttr, BoolAttr, FlatSymbolRefAttr, StrAttr, SymbolNameAttr, UnitAttr, int_of_type,
};
use lamella_core::model::types::{ANY, ELEMENT_OF, MEMREF, RANKED_MEMREF};
use lamella_core::{Attribute, Context, Type, define_ops, property_kinds, type_constraints};

use crate::arith::AtomicRMWKind;
use crate::common::properties::AlignmentAttr;
use crate::common::shapes::result_named;
use crate::memref::canonicalize::allocation;
use crate::memref::{fold, syntax, verify};

fn is_atomic_element(cx: &Context, ty: Type) -> bool {
    ty.is_float() || ty.is_signless_integer(cx)
}

type_constraints! {
    STATIC_MEMREF = "a memref of static shape", |cx, ty| ty.is_memref(cx) && ty.has_static_shape(cx);
    FLAT_MEMREF = "a memref of rank 1", |cx, ty| ty.is_memref(cx) && ty.rank(cx) == Some(1);
    ATOMIC_MEMREF = "a ranked memref of signless integers or floats", |cx, ty| {
        ty.is_ranked_memref(cx) && is_atomic_element(cx, ty.element_or_self(cx))
    };
}

property_kinds! {
    pub MemRefTypeAttr: Type = "a ranked memref type", AttributeForm::Type,
        |cx, a| a.as_type(cx).filter(|ty| ty.is_ranked_memref(cx)), Attribute::of_type;
    pub LocalityAttr as "I32Attr": i64 = "an i32 from 0 to 3", AttributeForm::Typed(Type::I32),
        |cx, a| int_of_type(cx, a, Type::I32).filter(|hint| (0..=3).contains(hint)),
        |cx, hint| Attribute::int(cx, Type::I32, hint);
}

define_ops! {
    family Allocation {
        operands { dynamicSizes: [Type::INDEX], symbolOperands: [Type::INDEX] }
        results { memref: RANKED_MEMREF }
        properties { alignment?: AlignmentAttr }
        traits { OperandSegments }
        effects { Allocate(memref) }
        syntax { "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)" }
        patterns { allocation::fold_constant_sizes, allocation::erase_write_only_allocation }
    }

    /// Allocates a buffer on the heap, given its dynamic sizes and the symbols of its layout.
    ///
    /// ```mlir
    /// %buffer = memref.alloc(%rows)[%offset] {alignment = 64} : memref<?x8xf32, strided<[8, 1], offset: ?>>
    /// ```
    AllocOp = "memref.alloc": Allocation {
        hooks { verify: verify::alloc, name_values: result_named("alloc") }
    }

    /// Allocates a buffer on the stack, until control leaves the nearest allocation scope.
    AllocaOp = "memref.alloca": Allocation {
        hooks { verify: verify::alloca, name_values: result_named("alloca") }
    }

    /// Reallocates a 1-D buffer with another size. The common prefix of the elements is kept, and `source` is freed.
    ///
    /// ```mlir
    /// %longer = memref.realloc %buffer(%length) : memref<8xf32> to memref<?xf32>
    /// ```
    ReallocOp = "memref.realloc" {
        operands { source: FLAT_MEMREF, dynamicResultSize?: Type::INDEX }
        results { result: FLAT_MEMREF }
        properties { alignment?: AlignmentAttr }
        effects { Free(source), Allocate(result) }
        syntax { "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type($result)" }
        patterns { allocation::erase_write_only_allocation }
        hooks { verify: verify::realloc }
    }

    /// Frees a buffer that `memref.alloc` or `memref.realloc` returned.
    DeallocOp = "memref.dealloc" {
        operands { memref: MEMREF }
        effects { Free(memref) }
        syntax { "$memref attr-dict `:` type($memref)" }
        hooks { fold: fold::through_casts }
    }

    /// Runs its region once, and then frees the stack allocations made in it.
    ///
    /// ```mlir
    /// %sum = memref.alloca_scope -> (f32) { ... memref.alloca_scope.return %x : f32 }
    /// ```
    AllocaScopeOp = "memref.alloca_scope" {
        results { results: [ANY] }
        regions { bodyRegion: 1 }
        traits { AutomaticAllocationScope, SingleBlock, NoRegionArguments, RecursiveMemoryEffects }
        terminator { "memref.alloca_scope.return" }
        interfaces { RegionBranch: crate::common::regions::alternatives }
        patterns { allocation::inline_alloca_scope, allocation::hoist_allocas }
        hooks { parse: syntax::parse_alloca_scope, print: syntax::print_alloca_scope }
    }

    /// Terminates a `memref.alloca_scope`, and yields its results.
    AllocaScopeReturnOp = "memref.alloca_scope.return" {
        operands { results: [ANY] }
        traits { Pure, Terminator, ReturnLike }
        parents { "memref.alloca_scope" }
        syntax { "attr-dict ($results^ `:` type($results))?" }
    }

    /// Defines a global buffer. Without an initial value, it declares an external one.
    ///
    /// ```mlir
    /// memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
    /// memref.global @scratch : memref<64xi8> = uninitialized
    /// ```
    GlobalOp = "memref.global" {
        properties {
            sym_name: SymbolNameAttr, sym_visibility?: StrAttr, type: MemRefTypeAttr, initial_value?: AnyAttr,
            constant?: UnitAttr, alignment?: AlignmentAttr,
        }
        traits { Symbol }
        hooks { parse: syntax::parse_global, print: syntax::print_global, verify: verify::global }
    }

    /// Returns the buffer of the `memref.global` called `name`.
    GetGlobalOp = "memref.get_global" {
        results { result: STATIC_MEMREF }
        properties { name: FlatSymbolRefAttr }
        traits { Pure }
        syntax { "$name `:` type($result) attr-dict" }
        hooks { verify_symbol_uses: verify::get_global }
    }

    family Element {
        operands { memref: T, indices: [Type::INDEX] }
        where { T: RANKED_MEMREF }
        hooks { verify: verify::element_access, fold: fold::element_access }
    }
    family Hints { properties { nontemporal?: BoolAttr = "false", alignment?: AlignmentAttr } }
    family Stored { operands { value: ELEMENT_OF(T) } }

    /// Loads the element at `indices`.
    LoadOp = "memref.load": Element + Hints {
        results { result: ELEMENT_OF(T) }
        effects { Read(memref) }
        syntax { "$memref `[` $indices `]` attr-dict `:` type($memref)" }
    }

    /// Stores `value` to the element at `indices`.
    StoreOp = "memref.store": Stored + Element + Hints {
        effects { Write(memref) }
        syntax { "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)" }
    }

    /// Prefetches the element at `indices`. The locality hint is from 0, for none, to 3, to keep it in the cache.
    ///
    /// ```mlir
    /// memref.prefetch %buffer[%i], read, locality<3>, data : memref<64xf32>
    /// ```
    PrefetchOp = "memref.prefetch": Element {
        properties { isWrite: BoolAttr, localityHint: LocalityAttr, isDataCache: BoolAttr }
        hooks { parse: syntax::parse_prefetch, print: syntax::print_prefetch }
    }

    family Kind { properties { kind: AtomicRMWKind } }

    /// Atomically combines `value` with the element at `indices` by `kind`, and returns the element's previous value.
    ///
    /// ```mlir
    /// %old = memref.atomic_rmw addf %x, %buffer[%i] : (f32, memref<64xf32>) -> f32
    /// ```
    AtomicRMWOp = "memref.atomic_rmw": Kind + Stored + Element {
        where { T: ATOMIC_MEMREF }
        results { result: ELEMENT_OF(T) }
        effects { Read(memref), Write(memref) }
        syntax {
            "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` `->` type($result)"
        }
        hooks { verify: verify::atomic_rmw }
    }

    /// Atomically replaces the element at `indices` with the value that the region computes from it.
    ///
    /// ```mlir
    /// %x = memref.generic_atomic_rmw %buffer[%i] : memref<64xf32> { ^bb0(%old: f32): ... memref.atomic_yield %new : f32 }
    /// ```
    GenericAtomicRMWOp = "memref.generic_atomic_rmw" {
        operands { memref: T, indices: [Type::INDEX] }
        results { result: ELEMENT_OF(T) }
        where { T: ATOMIC_MEMREF }
        regions { atomic_body }
        traits { SingleBlock, ExplicitResults }
        terminator { "memref.atomic_yield" }
        effects { Read(memref), Write(memref) }
        syntax { "$memref `[` $indices `]` `:` type($memref) $atomic_body attr-dict" }
        hooks { verify: verify::generic_atomic_rmw, verify_regions: verify::atomic_body }
    }

    /// Terminates a `memref.generic_atomic_rmw`, and yields the value to store.
    AtomicYieldOp = "memref.atomic_yield" {
        operands { result: ANY }
        traits { Pure, Terminator }
        parents { "memref.generic_atomic_rmw" }
        syntax { "$result attr-dict `:` type($result)" }
        hooks { verify: verify::atomic_yield }
    }

    /// Copies all elements to a buffer of the same shape, which may have another layout.
    CopyOp = "memref.copy" {
        operands { source: MEMREF, target: MEMREF }
        traits { SameOperandsElementType, SameOperandsShape }
        effects { Read(source), Write(target) }
        syntax { "$source `,` $target attr-dict `:` type($source) `to` type($target)" }
        patterns { allocation::erase_no_op_copy }
        hooks { fold: fold::copy }
    }

    /// Starts a non-blocking DMA transfer, optionally with a stride and a number of elements per stride.
    ///
    /// ```mlir
    /// memref.dma_start %from[%i], %to[%j], %count, %tag[%k] : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
    /// ```
    DmaStartOp = "memref.dma_start" {
        operands { operands: [ANY] }
        hooks {
            parse: syntax::parse_dma_start, print: syntax::print_dma_start, verify: verify::dma_start,
            fold: fold::through_casts,
        }
    }

    /// Blocks until the DMA transfer with the tag `tagMemRef[tagIndices]` completes.
    DmaWaitOp = "memref.dma_wait" {
        operands { tagMemRef: RANKED_MEMREF, tagIndices: [Type::INDEX], numElements: Type::INDEX }
        syntax { "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)" }
        hooks { verify: verify::dma_wait, fold: fold::through_casts }
    }
}
