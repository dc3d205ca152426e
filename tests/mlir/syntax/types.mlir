// RUN: --allow-unregistered-dialect
func.func private @scalars(i0, si7, ui129, index, bf16, tf32, f80, f8E4M3FN, none, complex<i8>)
func.func private @shaped(vector<f32>, vector<2x[4]xi1>, tensor<*xf32>, tensor<?x0xf32, "encoding">)
func.func private @buffers(memref<*xi8, 2>, memref<?x4xf32, strided<[?, 1], offset: 3>>, memref<4xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>, "space">)
func.func private @others(tuple<>, tuple<i1, tuple<f32>>, (i32) -> ((i1) -> ()), !demo.opaque<"a", <b>>, !demo<"not a name">)
