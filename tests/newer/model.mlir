module @model attributes {
  a.floats = [tf32, f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E3M4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E8M0FNU],
  a.maps = [
    affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1, d2) -> (d2, d0)>,
    affine_map<(d0, d1)[s0] -> (d0 * 5 + s0 - 3, d1 mod 6, d1 floordiv 7, d1 ceildiv 9)>
  ],
  a.set = affine_set<(d0)[s0] : (d0 - 5 >= 0, s0 == 0)>
} {
  func.func private @compute(%x: f32, %byte: i8, %m: memref<4x?xf32, strided<[?, 1], offset: 3>>, %i: index) -> (f32, i32) {
    %loaded = memref.load %m[%i, %i] {nontemporal = true} : memref<4x?xf32, strided<[?, 1], offset: 3>>
    %sum = arith.addf %x, %loaded fastmath<nnan> : f32
    %wide = arith.extui %byte : i8 to i32
    return %sum, %wide : f32, i32
  }
  func.func @dot(%v: vector<4xf32>, %x: f32) -> f32 {
    %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
    return %0 : f32
  }
}
