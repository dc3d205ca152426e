//! The intrinsics on matrices, which are vectors in column-major order.

use lamella_core::define_ops;
use lamella_core::model::properties::{BoolAttr, I32Attr};
use lamella_core::model::types::SIGNLESS_INTEGER;

use super::types::{LANES, PTR};

define_ops! {
    family Given { operands { matrix: LANES } }
    family Place {
        operands { data: PTR, stride: SIGNLESS_INTEGER }
        properties { isVolatile: BoolAttr, rows: I32Attr, columns: I32Attr }
    }

    /// Reads a matrix whose columns lie `stride` elements apart.
    MatrixColumnMajorLoadOp = "llvm.intr.matrix.column.major.load": Place {
        results { res: LANES }
        syntax {
            "$data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($res) `from` qualified(type($data)) `stride` \
             type($stride)"
        }
    }
    /// Writes a matrix, with its columns `stride` elements apart.
    MatrixColumnMajorStoreOp = "llvm.intr.matrix.column.major.store": Given + Place {
        syntax {
            "$matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($matrix) `to` \
             qualified(type($data)) `stride` type($stride)"
        }
    }
    /// The product of two matrices.
    MatrixMultiplyOp = "llvm.intr.matrix.multiply" {
        operands { lhs: LANES, rhs: LANES }
        properties { lhs_rows: I32Attr, lhs_columns: I32Attr, rhs_columns: I32Attr }
        results { res: LANES }
        syntax { "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)" }
    }
    /// A matrix with rows and columns swapped.
    MatrixTransposeOp = "llvm.intr.matrix.transpose": Given {
        properties { rows: I32Attr, columns: I32Attr }
        results { res: LANES }
        syntax { "$matrix attr-dict `:` type($matrix) `into` type($res)" }
    }
}
