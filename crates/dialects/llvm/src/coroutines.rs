//! The intrinsics of switched-resume coroutines, which LLVM's coroutine passes split into functions.

use lamella_core::{Type, define_ops};

use super::types::{PTR, TokenType, VALUE};

const TOKEN: lamella_core::model::Constraint = TokenType::ANY;

define_ops! {
    family Applied {
        results { res: VALUE }
        syntax { "operands attr-dict `:` functional-type(operands, results)" }
    }
    family Query {
        results { res: VALUE }
        syntax { "attr-dict `:` type($res)" }
    }

    /// The token that identifies a coroutine.
    CoroIdOp = "llvm.intr.coro.id": Applied { operands { align: Type::I32, promise: PTR, coroaddr: PTR, fnaddrs: PTR } }
    /// The handle of the coroutine `token`, whose frame is in `mem`.
    CoroBeginOp = "llvm.intr.coro.begin": Applied { operands { token: TOKEN, mem: PTR } }
    /// The size of the coroutine's frame in bytes.
    CoroSizeOp = "llvm.intr.coro.size": Query {}
    /// The alignment of the coroutine's frame in bytes.
    CoroAlignOp = "llvm.intr.coro.align": Query {}
    /// Marks the coroutine as suspended, and gives the token for `llvm.intr.coro.suspend`.
    CoroSaveOp = "llvm.intr.coro.save": Applied { operands { handle: PTR } }
    /// Suspends the coroutine. The result is -1 on suspension, 0 on resumption and 1 on destruction.
    CoroSuspendOp = "llvm.intr.coro.suspend" {
        operands { save: TOKEN, final: Type::I1 }
        results { res: VALUE }
        directives { super::syntax::TOKEN }
        syntax { "$save `,` $final attr-dict `:` type($res) `` custom<Token>(type($save))" }
    }
    /// Marks where control returns from the coroutine to its caller.
    CoroEndOp = "llvm.intr.coro.end": Applied { operands { handle: PTR, unwind: Type::I1, retvals: TOKEN } }
    /// The frame's memory to deallocate, or null if its allocation was elided.
    CoroFreeOp = "llvm.intr.coro.free": Applied { operands { id: TOKEN, handle: PTR } }
    /// Resumes a suspended coroutine.
    CoroResumeOp = "llvm.intr.coro.resume" {
        operands { handle: PTR }
        syntax { "$handle attr-dict `:` type($handle)" }
    }
    /// The promise of a coroutine, or the coroutine of a promise if `from` is true.
    CoroPromiseOp = "llvm.intr.coro.promise": Applied { operands { handle: PTR, align: Type::I32, from: Type::I1 } }
}
