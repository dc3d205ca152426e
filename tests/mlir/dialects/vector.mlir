func.func @elements(%v: vector<4xf32>, %m: vector<2x4xf32>, %s: vector<[4]xf32>, %x: f32, %i: index) {
  %row = vector.extract %m[%i] : vector<4xf32> from vector<2x4xf32>
  %changed = vector.insert %x, %m [1, 2] : f32 into vector<2x4xf32>
  %half = vector.extract_strided_slice %v {offsets = [2], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  %back = vector.insert_strided_slice %half, %m {offsets = [0, 1], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  %fixed = vector.scalable.extract %s[0] : vector<4xf32> from vector<[4]xf32>
  %scaled = vector.scalable.insert %v, %s[0] : vector<4xf32> into vector<[4]xf32>
  %pair = vector.from_elements %x, %x : vector<2xf32>
  %parts:2 = vector.to_elements %pair : vector<2xf32>
  %steps = vector.step : vector<4xindex>
  %scale = vector.vscale
  %rows = vector.broadcast %v : vector<4xf32> to vector<2x4xf32>
  %flat = vector.shape_cast %m : vector<2x4xf32> to vector<8xf32>
  %bytes = vector.bitcast %v : vector<4xf32> to vector<16xi8>
  %columns = vector.transpose %m, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %mixed = vector.shuffle %v, %half [5, 0, 3] : vector<4xf32>, vector<2xf32>
  %zipped = vector.interleave %v, %v : vector<4xf32> -> vector<8xf32>
  %even, %odd = vector.deinterleave %zipped : vector<8xf32> -> vector<4xf32>
  vector.print %x : f32 punctuation <comma>
  vector.print str "done"
  return
}

func.func @sums(%v: vector<4xf32>, %m: vector<2x4xf32>, %pair: vector<2xf32>, %x: f32, %i: index) {
  %fused = vector.fma %v, %v, %v : vector<4xf32>
  %outer = vector.outerproduct %pair, %v, %m : vector<2xf32>, vector<4xf32>
  %dot = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  %rows = vector.multi_reduction <mul>, %m, %pair [1] : vector<2x4xf32> to vector<2xf32>
  %running:2 = vector.scan <add>, %m, %pair {inclusive = true, reduction_dim = 1 : i64} : vector<2x4xf32>, vector<2xf32>
  %mask = vector.create_mask %i : vector<4xi1>
  %some = vector.mask %mask { vector.reduction <maximumf>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

func.func @memory(%m: memref<16xf32>, %v: vector<4xf32>, %places: vector<4xi32>, %x: f32, %i: index) {
  %mask = vector.constant_mask [3] : vector<4xi1>
  %0 = vector.load %m[%i] : memref<16xf32>, vector<4xf32>
  vector.store %v, %m[%i] : memref<16xf32>, vector<4xf32>
  %1 = vector.maskedload %m[%i], %mask, %v : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i], %mask, %v : memref<16xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.expandload %m[%i], %mask, %v : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%i], %mask, %v : memref<16xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %m[%i] [%places], %mask, %v : memref<16xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %m[%i] [%places], %mask, %v : memref<16xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %4 = vector.transfer_read %m[%i], %x, %mask : memref<16xf32>, vector<4xf32>
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xf32>, memref<16xf32>
  %whole = vector.type_cast %m : memref<16xf32> to memref<vector<16xf32>>
  return
}
