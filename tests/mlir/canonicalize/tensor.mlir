// RUN: --canonicalize

// Casts

func.func @run_merge_casts(%t: tensor<4x?xi32>) -> (tensor<?x?xi32>, tensor<?x?xi32>) {
  %unranked = tensor.cast %t : tensor<4x?xi32> to tensor<*xi32>
  %merged = tensor.cast %unranked : tensor<*xi32> to tensor<?x?xi32>
  // The first cast asserts a size that neither other type has, so it stays.
  %checked = tensor.cast %t : tensor<4x?xi32> to tensor<4x4xi32>
  %kept = tensor.cast %checked : tensor<4x4xi32> to tensor<?x?xi32>
  return %merged, %kept : tensor<?x?xi32>, tensor<?x?xi32>
}

func.func @merge_bitcasts(%t: tensor<2xi32>) -> tensor<2xf32> {
  %0 = tensor.bitcast %t : tensor<2xi32> to tensor<2xui32>
  %1 = tensor.bitcast %0 : tensor<2xui32> to tensor<2xf32>
  return %1 : tensor<2xf32>
}

func.func @cast_of_empty(%rows: index, %columns: index) -> tensor<3x?xf32> {
  %0 = tensor.empty(%rows, %columns) : tensor<?x?xf32>
  %1 = tensor.cast %0 : tensor<?x?xf32> to tensor<3x?xf32>
  return %1 : tensor<3x?xf32>
}

func.func @run_cast_of_insert_dest(%t: tensor<4xi32>, %x: i32, %i: index) -> tensor<?xi32> {
  %0 = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %1 = tensor.insert %x into %0[%i] : tensor<?xi32>
  return %1 : tensor<?xi32>
}

// The region of the mask has no room for a cast of the result.
func.func @cast_of_masked_write_dest(%t: tensor<8xi32>, %v: vector<4xi32>, %mask: vector<4xi1>, %i: index) -> tensor<?xi32> {
  %0 = tensor.cast %t : tensor<8xi32> to tensor<?xi32>
  %1 = vector.mask %mask { vector.transfer_write %v, %0[%i] : vector<4xi32>, tensor<?xi32> } : vector<4xi1> -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

// Sizes

func.func @constant_sizes(%rows: index) -> (tensor<?x?xf32>, tensor<?xf32>) {
  %c3 = arith.constant 3 : index
  %negative = arith.constant -3 : index
  %0 = tensor.empty(%rows, %c3) : tensor<?x?xf32>
  %1 = tensor.empty(%negative) : tensor<?xf32>
  return %0, %1 : tensor<?x?xf32>, tensor<?xf32>
}

func.func @run_constant_generate_size() -> tensor<?xindex> {
  %c3 = arith.constant 3 : index
  %0 = tensor.generate %c3 {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex>
  return %0 : tensor<?xindex>
}

func.func @run_dim(%t: tensor<3x?xi32>, %x: i32, %n: index) -> (index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %static = tensor.dim %t, %c0 : tensor<3x?xi32>
  %cast = tensor.cast %t : tensor<3x?xi32> to tensor<?x?xi32>
  %of_cast = tensor.dim %cast, %c1 : tensor<?x?xi32>
  %empty = tensor.empty(%n) : tensor<2x?xi32>
  %of_empty = tensor.dim %empty, %c1 : tensor<2x?xi32>
  %inserted = tensor.insert %x into %t[%c0, %c0] : tensor<3x?xi32>
  %of_insert = tensor.dim %inserted, %c1 : tensor<3x?xi32>
  %slice = tensor.extract_slice %t[0, 0] [2, %n] [1, 1] : tensor<3x?xi32> to tensor<2x?xi32>
  %of_slice = tensor.dim %slice, %c1 : tensor<2x?xi32>
  %generated = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<?xi32>
  %of_generate = tensor.dim %generated, %c0 : tensor<?xi32>
  %rank = tensor.rank %t : tensor<3x?xi32>
  return %static, %of_cast, %of_empty, %of_insert, %of_slice, %of_generate, %rank
    : index, index, index, index, index, index, index
}

func.func @dim_of_reshape(%t: tensor<*xf32>, %shape: tensor<?xi32>, %i: index) -> index {
  %0 = tensor.reshape %t(%shape) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %1 = tensor.dim %0, %i : tensor<*xf32>
  return %1 : index
}

// Elements

func.func @run_constant_tensors() -> (tensor<2xi32>, tensor<3xf32>, tensor<3xf32>) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %half = arith.constant 0.5 : f32
  %c0 = arith.constant 0 : index
  %elements = tensor.from_elements %c1, %c2 : tensor<2xi32>
  %splat = tensor.splat %half : tensor<3xf32>
  %same = tensor.insert %half into %splat[%c0] : tensor<3xf32>
  return %elements, %splat, %same : tensor<2xi32>, tensor<3xf32>, tensor<3xf32>
}

func.func @poison_elements() -> (tensor<1xi32>, tensor<3xi32>) {
  %poison = ub.poison : i32
  %elements = tensor.from_elements %poison : tensor<1xi32>
  %splat = tensor.splat %poison : tensor<3xi32>
  return %elements, %splat : tensor<1xi32>, tensor<3xi32>
}

func.func @run_extract(%t: tensor<4xi32>, %x: i32, %y: i32, %i: index, %j: index) -> (i32, i32, i32, i32, i32, i32) {
  %c1 = arith.constant 1 : index
  %splat = arith.constant dense<7> : tensor<4xi32>
  %of_splat = tensor.extract %splat[%i] : tensor<4xi32>
  %dense = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %of_dense = tensor.extract %dense[%c1, %c1] : tensor<2x2xi32>
  %pair = tensor.from_elements %x, %y : tensor<2xi32>
  %of_elements = tensor.extract %pair[%c1] : tensor<2xi32>
  %inserted = tensor.insert %x into %t[%i] : tensor<4xi32>
  %of_insert = tensor.extract %inserted[%i] : tensor<4xi32>
  %other_index = tensor.extract %inserted[%j] : tensor<4xi32>
  %cast = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %of_cast = tensor.extract %cast[%i] : tensor<?xi32>
  return %of_splat, %of_dense, %of_elements, %of_insert, %other_index, %of_cast : i32, i32, i32, i32, i32, i32
}

func.func @extract_of_sparse() -> (i32, i32, i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %matrix = arith.constant sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x3xi32>
  %stored = tensor.extract %matrix[%c1, %c0] : tensor<2x3xi32>
  %zero = tensor.extract %matrix[%c1, %c1] : tensor<2x3xi32>
  %out_of_bounds = tensor.extract %matrix[%c1, %c9] : tensor<2x3xi32>
  %single = arith.constant sparse<[[1, 1]], [8]> : tensor<2x2xi32>
  %of_single = tensor.extract %single[%c1, %c1] : tensor<2x2xi32>
  %vector = arith.constant sparse<[1, 3], [2, 4]> : tensor<4xi32>
  %of_vector = tensor.extract %vector[%c1] : tensor<4xi32>
  return %stored, %zero, %out_of_bounds, %of_single, %of_vector : i32, i32, i32, i32, i32
}

func.func @run_extract_of_index_cast(%t: tensor<4xi32>, %i: index) -> index {
  %0 = arith.index_cast %t : tensor<4xi32> to tensor<4xindex>
  %1 = tensor.extract %0[%i] : tensor<4xindex>
  return %1 : index
}

func.func @run_extract_of_generate(%i: index, %j: index) -> index {
  %0 = tensor.generate {
  ^bb0(%row: index, %column: index):
    %difference = arith.subi %row, %column : index
    tensor.yield %difference : index
  } : tensor<4x4xindex>
  %1 = tensor.extract %0[%i, %j] : tensor<4x4xindex>
  return %1 : index
}

// The load must not move past the store.
func.func @run_extract_of_generate_that_loads(%buffer: memref<4xi32>, %x: i32, %i: index) -> i32 {
  %0 = tensor.generate {
  ^bb0(%index: index):
    %old = memref.load %buffer[%index] : memref<4xi32>
    tensor.yield %old : i32
  } : tensor<4xi32>
  memref.store %x, %buffer[%i] : memref<4xi32>
  %1 = tensor.extract %0[%i] : tensor<4xi32>
  return %1 : i32
}

func.func @gather_of_splat(%indices: tensor<3x1xindex>) -> tensor<3x2xi32> {
  %splat = arith.constant dense<7> : tensor<4x2xi32>
  %0 = tensor.gather %splat[%indices] gather_dims([0]) : (tensor<4x2xi32>, tensor<3x1xindex>) -> tensor<3x2xi32>
  return %0 : tensor<3x2xi32>
}

// Concatenation

func.func @run_concat(%a: tensor<2x4xi32>, %b: tensor<3x?xi32>) -> (tensor<?x?xi32>, tensor<2x4xi32>) {
  %refined = tensor.concat dim(0) %a, %b : (tensor<2x4xi32>, tensor<3x?xi32>) -> tensor<?x?xi32>
  %single = tensor.concat dim(1) %a : (tensor<2x4xi32>) -> tensor<2x4xi32>
  return %refined, %single : tensor<?x?xi32>, tensor<2x4xi32>
}

// Reshapes

func.func @run_reshape(%t: tensor<2x?xi32>) -> (tensor<2x?xi32>, tensor<8xi32>, tensor<4xi32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %columns = tensor.dim %t, %c1 : tensor<2x?xi32>
  %own_shape = tensor.from_elements %c2, %columns : tensor<2xindex>
  %same = tensor.reshape %t(%own_shape) : (tensor<2x?xi32>, tensor<2xindex>) -> tensor<2x?xi32>
  %tall_shape = arith.constant dense<[4, 2]> : tensor<2xindex>
  %flat_shape = arith.constant dense<8> : tensor<1xindex>
  %tall = tensor.reshape %t(%tall_shape) : (tensor<2x?xi32>, tensor<2xindex>) -> tensor<4x2xi32>
  %flat = tensor.reshape %tall(%flat_shape) : (tensor<4x2xi32>, tensor<1xindex>) -> tensor<8xi32>
  %dense = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %four = arith.constant dense<4> : tensor<1xindex>
  %constant = tensor.reshape %dense(%four) : (tensor<2x2xi32>, tensor<1xindex>) -> tensor<4xi32>
  return %same, %flat, %constant : tensor<2x?xi32>, tensor<8xi32>, tensor<4xi32>
}

func.func @run_reshape_of_elements(%x: i32, %y: i32) -> (tensor<2x3xi32>, tensor<2xi32>, tensor<4xi32>) {
  %splat = tensor.splat %x : tensor<6xi32>
  %0 = tensor.expand_shape %splat [[0, 1]] output_shape [2, 3] : tensor<6xi32> into tensor<2x3xi32>
  %pair = tensor.from_elements %x, %y : tensor<2x1xi32>
  %1 = tensor.collapse_shape %pair [[0, 1]] : tensor<2x1xi32> into tensor<2xi32>
  %dense = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %2 = tensor.collapse_shape %dense [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  return %0, %1, %2 : tensor<2x3xi32>, tensor<2xi32>, tensor<4xi32>
}

// A rank-0 tensor cannot hold two elements.
func.func @collapse_that_drops_elements(%x: i32) -> tensor<i32> {
  %pair = tensor.from_elements %x, %x : tensor<2xi32>
  %0 = tensor.collapse_shape %pair [] : tensor<2xi32> into tensor<i32>
  return %0 : tensor<i32>
}

func.func @run_compose_reshapes(%t: tensor<2x3x4xi32>)
    -> (tensor<24xi32>, tensor<2x3x4xi32>, tensor<6x4xi32>, tensor<2x3x2x2xi32>, tensor<4x6xi32>) {
  %matrix = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xi32> into tensor<6x4xi32>
  %flat = tensor.collapse_shape %matrix [[0, 1]] : tensor<6x4xi32> into tensor<24xi32>
  %undone = tensor.expand_shape %matrix [[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xi32> into tensor<2x3x4xi32>
  %fine = tensor.expand_shape %t [[0], [1], [2, 3]] output_shape [2, 3, 2, 2]
    : tensor<2x3x4xi32> into tensor<2x3x2x2xi32>
  %collapsed = tensor.collapse_shape %fine [[0, 1], [2, 3]] : tensor<2x3x2x2xi32> into tensor<6x4xi32>
  %expanded = tensor.expand_shape %flat [[0, 1, 2, 3]] output_shape [2, 3, 2, 2]
    : tensor<24xi32> into tensor<2x3x2x2xi32>
  %regrouped = tensor.expand_shape %flat [[0, 1]] output_shape [4, 6] : tensor<24xi32> into tensor<4x6xi32>
  return %flat, %undone, %collapsed, %expanded, %regrouped
    : tensor<24xi32>, tensor<2x3x4xi32>, tensor<6x4xi32>, tensor<2x3x2x2xi32>, tensor<4x6xi32>
}

// The number of elements determines neither two dynamic sizes, nor one beside a size of zero.
func.func @reshapes_that_may_change_sizes(%t: tensor<?x?xi32>, %none: tensor<0x?xi32>, %m: index, %n: index)
    -> (tensor<?x?xi32>, tensor<0x?xi32>) {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%m, %n] : tensor<?xi32> into tensor<?x?xi32>
  %2 = tensor.collapse_shape %none [[0, 1]] : tensor<0x?xi32> into tensor<?xi32>
  %3 = tensor.expand_shape %2 [[0, 1]] output_shape [0, %n] : tensor<?xi32> into tensor<0x?xi32>
  return %1, %3 : tensor<?x?xi32>, tensor<0x?xi32>
}

func.func @run_reshape_of_cast(%t: tensor<2x4xi32>) -> (tensor<?xi32>, tensor<?x?x?xi32>) {
  %c2 = arith.constant 2 : index
  %cast = tensor.cast %t : tensor<2x4xi32> to tensor<?x?xi32>
  %0 = tensor.collapse_shape %cast [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %1 = tensor.expand_shape %cast [[0], [1, 2]] output_shape [%c2, %c2, %c2] : tensor<?x?xi32> into tensor<?x?x?xi32>
  return %0, %1 : tensor<?xi32>, tensor<?x?x?xi32>
}
