// RUN: --split-input-file --verify-diagnostics
func.func @position_length(%v: vector<4xf32>) {
  // expected-error @+1 {{expects a position of length at most 1, the rank of 'vector<4xf32>', but got 2}}
  %0 = vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}
// -----
func.func @position_range(%v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{expects position[0] to be from 0 to 3, or -1 for poison, but got -2}}
  %0 = vector.insert %x, %v[-2] : f32 into vector<4xf32>
  return
}
// -----
func.func @inserted_type(%v: vector<2x4xf32>, %row: vector<3xf32>) {
  // expected-error @+1 {{expects the inserted value to have type 'vector<4xf32>', but got 'vector<3xf32>'}}
  %0 = vector.insert %row, %v[0] : vector<3xf32> into vector<2x4xf32>
  return
}
// -----
func.func @slice_list_lengths(%v: vector<4xf32>) {
  // expected-error @+1 {{equal lengths of at most the source rank 1, but got 2, 1 and 1}}
  %0 = vector.extract_strided_slice %v {offsets = [0, 0], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
func.func @slice_sizes(%v: vector<4xf32>) {
  // expected-error @+1 {{expects positive sizes, but got [0]}}
  %0 = vector.extract_strided_slice %v {offsets = [0], sizes = [0], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
func.func @slice_strides(%v: vector<4xf32>) {
  // expected-error @+1 {{expects all strides to be 1, but got [2]}}
  %0 = vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
func.func @slice_bounds(%v: vector<4xf32>) {
  // expected-error @+1 {{has a slice of size 2 at offset 3, which is out of bounds for dimension 0}}
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
func.func @slice_scalable(%v: vector<[4]xf32>, %slice: vector<4xf32>) {
  // expected-error @+1 {{to have the same scalable dimensions}}
  %0 = vector.insert_strided_slice %slice, %v {offsets = [0], strides = [1]} : vector<4xf32> into vector<[4]xf32>
  return
}
// -----
func.func @inserted_slice_rank(%v: vector<4xf32>, %slice: vector<1x4xf32>) {
  // expected-error @+1 {{expects to insert a vector of rank 1 to 1}}
  %0 = vector.insert_strided_slice %slice, %v {offsets = [0], strides = [1, 1]} : vector<1x4xf32> into vector<4xf32>
  return
}
// -----
func.func @inserted_slice_offsets(%v: vector<2x4xf32>, %slice: vector<4xf32>) {
  // expected-error @+1 {{expects 2 offsets for the destination and 1 stride for the inserted vector, but got 1 and 1}}
  %0 = vector.insert_strided_slice %slice, %v {offsets = [0], strides = [1]} : vector<4xf32> into vector<2x4xf32>
  return
}
// -----
func.func @subvector_rank(%v: vector<[4]xf32>, %slice: vector<2x2xf32>) {
  // expected-error @+1 {{expects a subvector of rank 1}}
  %0 = vector.scalable.insert %slice, %v[0] : vector<2x2xf32> into vector<[4]xf32>
  return
}
// -----
func.func @subvector_position(%v: vector<[4]xf32>) {
  // expected-error @+1 {{expects 'pos' to be a multiple of the subvector length 2, but got 3}}
  %0 = vector.scalable.extract %v[3] : vector<2xf32> from vector<[4]xf32>
  return
}
// -----
func.func @element_count(%x: f32) {
  // expected-error @+1 {{expects an operand for each element of 'vector<2xf32>', but got 1}}
  %0 = vector.from_elements %x : vector<2xf32>
  return
}
// -----
func.func @print_memref(%m: memref<2xf32>) {
  // expected-error @+1 {{a vector, an integer, an index or a float}}
  vector.print %m : memref<2xf32>
  return
}
// -----
func.func @print_string_and_value(%x: f32) {
  // expected-error @+1 {{cannot have a 'source' operand or 'punctuation' when it prints a string}}
  vector.print %x : f32 str "x"
  return
}
// -----
func.func @print_string_and_punctuation() {
  // expected-error @+1 {{cannot have a 'source' operand or 'punctuation' when it prints a string}}
  vector.print str "x" punctuation <comma>
  return
}
// -----
func.func @broadcast(%v: vector<3xf32>) {
  // expected-error @+1 {{cannot broadcast 'vector<3xf32>' to 'vector<3x4xf32>'}}
  %0 = vector.broadcast %v : vector<3xf32> to vector<3x4xf32>
  return
}
// -----
func.func @shape_cast(%v: vector<[4]xf32>) {
  // expected-error @+1 {{expects the same number of elements and of scalable dimensions}}
  %0 = vector.shape_cast %v : vector<[4]xf32> to vector<2x2xf32>
  return
}
// -----
func.func @bitcast(%v: vector<3xi16>) {
  // expected-error @+1 {{an innermost dimension of equal bit width}}
  %0 = vector.bitcast %v : vector<3xi16> to vector<2xi32>
  return
}
// -----
func.func @transpose(%v: vector<2x2xf32>) {
  // expected-error @+1 {{expects a permutation of the dimensions of 'vector<2x2xf32>', but got [1, 1]}}
  %0 = vector.transpose %v, [1, 1] : vector<2x2xf32> to vector<2x2xf32>
  return
}
// -----
func.func @shuffle_shapes(%a: vector<2x2xf32>, %b: vector<2x3xf32>) {
  // expected-error @+1 {{differ only in their leading dimension}}
  %0 = vector.shuffle %a, %b [0] : vector<2x2xf32>, vector<2x3xf32>
  return
}
// -----
func.func @shuffle_index(%v: vector<2xf32>) {
  // expected-error @+1 {{expects mask[1] to be from 0 to 3, or -1 for poison, but got 4}}
  %0 = vector.shuffle %v, %v [0, 4] : vector<2xf32>, vector<2xf32>
  return
}
// -----
func.func @mask_size_count(%n: index) {
  // expected-error @+1 {{expects 2 mask dimension sizes for 'vector<2x2xi1>', but got 1}}
  %0 = vector.create_mask %n : vector<2x2xi1>
  return
}
// -----
func.func @mask_size_range() {
  // expected-error @+1 {{expects mask_dim_sizes[0] to be from 0 to 4, but got 5}}
  %0 = vector.constant_mask [5] : vector<4xi1>
  return
}
// -----
func.func @mask_size_scalable() {
  // expected-error @+1 {{to be 0 or 4 for a scalable dimension, but got 2}}
  %0 = vector.constant_mask [2] : vector<[4]xi1>
  return
}
// -----
func.func @mask_size_zero() {
  // expected-error @+1 {{expects all mask_dim_sizes to be 0 if one is, but got [0, 1]}}
  %0 = vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}
// -----
func.func @mask_two_ops(%mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{expects at most 1 op before its terminator, but got 2}}
  %0 = vector.mask %mask {
    %1 = vector.reduction <add>, %v : vector<4xf32> into f32
    %2 = vector.reduction <mul>, %v : vector<4xf32> into f32
  } : vector<4xi1> -> f32
  return
}
// -----
func.func @mask_terminator(%mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{expects its region to end with 'vector.yield'}}
  "vector.mask"(%mask) ({
    %0 = vector.reduction <add>, %v : vector<4xf32> into f32
  }) : (vector<4xi1>) -> ()
  return
}
// -----
func.func @mask_result_count(%mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{has 0 results, but its region yields 1 value}}
  vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1>
  return
}
// -----
func.func @mask_unmaskable(%mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{expects a maskable op in its region, but got 'arith.negf'}}
  %0 = vector.mask %mask { arith.negf %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}
// -----
func.func @mask_yield(%mask: vector<4xi1>, %v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{must yield the results of the masked op}}
  %0 = vector.mask %mask {
    %1 = vector.reduction <add>, %v : vector<4xf32> into f32
    vector.yield %x : f32
  } : vector<4xi1> -> f32
  return
}
// -----
func.func @mask_type(%mask: vector<2xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{expects 'mask' to have type 'vector<4xi1>', but got 'vector<2xi1>'}}
  %0 = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<2xi1> -> f32
  return
}
// -----
func.func @mask_malformed_op(%mask: vector<2xi1>) {
  vector.mask %mask {
    // expected-error @+1 {{'vector.transfer_write' op}}
    "vector.transfer_write"() : () -> ()
  } : vector<2xi1>
  return
}
// -----
func.func @mask_unsupported_passthru(%mask: vector<4xi1>, %v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{has a 'passthru' operand, which 'vector.reduction' does not support}}
  %0 = vector.mask %mask, %x { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}
// -----
func.func @mask_passthru_results(%mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{expects 1 result for its 'passthru' operand, but got 2}}
  %0:2 = vector.mask %mask, %v { vector.yield %v, %v : vector<4xf32>, vector<4xf32> } : vector<4xi1> -> (vector<4xf32>, vector<4xf32>)
  return
}
// -----
func.func @mask_passthru_shape(%mask: vector<4xi1>, %v: vector<3x4xf32>) {
  // expected-error @+1 {{expects 'mask' to have the shape of the 'passthru' type 'vector<3x4xf32>'}}
  %0 = vector.mask %mask, %v { vector.yield %v : vector<3x4xf32> } : vector<4xi1> -> vector<3x4xf32>
  return
}
// -----
func.func @load_stride(%m: memref<4xf32, strided<[2]>>, %i: index) {
  // expected-error @+1 {{to have stride 1}}
  %0 = vector.load %m[%i] : memref<4xf32, strided<[2]>>, vector<2xf32>
  return
}
// -----
func.func @load_rank(%m: memref<4xf32>, %i: index) {
  // expected-error @+1 {{expects the rank of 'vector<2x2xf32>' to be at most that of 'memref<4xf32>'}}
  %0 = vector.load %m[%i] : memref<4xf32>, vector<2x2xf32>
  return
}
// -----
func.func @load_vector_element(%m: memref<4xvector<4xf32>>, %i: index) {
  // expected-error @+1 {{expects the vector to have type 'vector<4xf32>', but got 'vector<2xf32>'}}
  %0 = vector.load %m[%i] : memref<4xvector<4xf32>>, vector<2xf32>
  return
}
// -----
func.func @masked_store_shape(%m: memref<4xf32>, %i: index, %mask: vector<2xi1>, %v: vector<4xf32>) {
  // expected-error @+1 {{expects 'mask' to have the shape of 'vector<4xf32>', but got 'vector<2xi1>'}}
  vector.maskedstore %m[%i], %mask, %v : memref<4xf32>, vector<2xi1>, vector<4xf32>
  return
}
// -----
func.func @compress_scalable(%m: memref<4xf32>, %i: index, %mask: vector<[4]xi1>, %v: vector<[4]xf32>) {
  // expected-error @+1 {{fixed-length vector}}
  vector.compressstore %m[%i], %mask, %v : memref<4xf32>, vector<[4]xi1>, vector<[4]xf32>
  return
}
// -----
func.func @scatter_result(%t: tensor<4xi32>, %i: index, %mask: vector<2xi1>, %v: vector<2xi32>) {
  // expected-error @+1 {{expects 1 result when it writes to 'tensor<4xi32>', but got 0}}
  vector.scatter %t[%i] [%v], %mask, %v : tensor<4xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32>
  return
}
// -----
func.func @type_cast(%m: memref<4xf32>) {
  // expected-error @+1 {{the same memory space, scalar type and overall shape}}
  %0 = vector.type_cast %m : memref<4xf32> to memref<vector<8xf32>>
  return
}
// -----
func.func @transfer_bit_width(%m: memref<4xi32>, %i: index, %pad: i32) {
  // expected-error @+1 {{to be a multiple of that of the element type 'i32'}}
  %0 = vector.transfer_read %m[%i], %pad : memref<4xi32>, vector<3xi8>
  return
}
// -----
func.func @transfer_masked_vector_element(%m: memref<4xvector<2xf32>>, %i: index, %pad: vector<2xf32>, %mask: vector<3xi1>) {
  // expected-error @+1 {{does not support a mask for the vector element type}}
  %0 = vector.transfer_read %m[%i], %pad, %mask : memref<4xvector<2xf32>>, vector<3x2xf32>
  return
}
// -----
func.func @transfer_vector_element_rank(%m: memref<4xvector<2x2xf32>>, %i: index, %pad: vector<2x2xf32>) {
  // expected-error @+1 {{to be at least that of the element type}}
  %0 = vector.transfer_read %m[%i], %pad {permutation_map = affine_map<(d0) -> (d0)>} : memref<4xvector<2x2xf32>>, vector<2xf32>
  return
}
// -----
func.func @transfer_map_size(%m: memref<4xf32>, %i: index, %pad: f32) {
  // expected-error @+1 {{expects 'permutation_map' to have 1 dimension, no symbols and 1 result}}
  %0 = vector.transfer_read %m[%i], %pad {permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<4xf32>, vector<2xf32>
  return
}
// -----
func.func @transfer_write_broadcast(%m: memref<4xf32>, %i: index, %v: vector<2xf32>) {
  // expected-error @+1 {{cannot broadcast, but result #0 of 'permutation_map' is 0}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(d0) -> (0)>} : vector<2xf32>, memref<4xf32>
  return
}
// -----
func.func @transfer_repeated_dimension(%m: memref<4xf32>, %i: index, %pad: f32) {
  // expected-error @+1 {{expects 'permutation_map' to be a projected permutation}}
  %0 = vector.transfer_read %m[%i], %pad {permutation_map = affine_map<(d0) -> (d0, d0)>} : memref<4xf32>, vector<2x2xf32>
  return
}
// -----
func.func @transfer_in_bounds(%m: memref<4xf32>, %i: index, %pad: f32) {
  // expected-error @+1 {{expects 'in_bounds' to have length 1}}
  %0 = vector.transfer_read %m[%i], %pad {in_bounds = [true, true]} : memref<4xf32>, vector<2xf32>
  return
}
// -----
func.func @transfer_default_map(%m: memref<4xf32>, %i: index, %pad: f32) {
  // expected-error @+1 {{with a 'permutation_map' if the vector's rank is higher}}
  %0 = vector.transfer_read %m[%i], %pad : memref<4xf32>, vector<2x2xf32>
  return
}
// -----
func.func @reduction_kind(%v: vector<4xf32>) {
  // expected-error @+1 {{does not support the combining kind 'xor' for the element type 'f32'}}
  %0 = vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}
// -----
func.func @reduction_rank(%v: vector<2x2xf32>) {
  // expected-error @+1 {{expects a vector of rank 0 or 1}}
  %0 = vector.reduction <add>, %v : vector<2x2xf32> into f32
  return
}
// -----
func.func @multi_reduction_kind(%v: vector<4xi32>, %x: i32) {
  // expected-error @+1 {{does not support the combining kind 'minimumf' for the element type 'i32'}}
  %0 = vector.multi_reduction <minimumf>, %v, %x [0] : vector<4xi32> to i32
  return
}
// -----
func.func @multi_reduction_dims(%v: vector<4xf32>, %x: f32) {
  // expected-error @+1 {{has reduction dimensions [1], which are out of range for 'vector<4xf32>'}}
  %0 = vector.multi_reduction <add>, %v, %x [1] : vector<4xf32> to f32
  return
}
// -----
func.func @scan_initial_value(%v: vector<2x4xf32>, %initial: vector<4xf32>) {
  // expected-error @+1 {{expects 'initial_value' to have type 'vector<2xf32>', but got 'vector<4xf32>'}}
  %0:2 = vector.scan <add>, %v, %initial {inclusive = true, reduction_dim = 1} : vector<2x4xf32>, vector<4xf32>
  return
}
// -----
func.func @outer_product_operand_count(%v: vector<2xf32>) {
  // expected-error @+1 {{expected 2 or 3 operands, but got 1}}
  %0 = vector.outerproduct %v : vector<2xf32>, vector<2xf32>
  return
}
// -----
func.func @outer_product_scalar_lhs(%x: f32) {
  // expected-error @+1 {{expected 'lhs' to be a vector, but got 'f32'}}
  %0 = vector.outerproduct %x, %x : f32, f32
  return
}
// -----
func.func @outer_product_rank(%v: vector<2x2xf32>, %x: f32) {
  // expected-error @+1 {{expects 'lhs' to be a 1-D vector and 'rhs' a 1-D vector or a scalar}}
  %0 = vector.outerproduct %v, %x : vector<2x2xf32>, f32
  return
}
// -----
func.func @outer_product_scalable(%a: vector<[2]xf32>, %b: vector<2xf32>) {
  // expected-error @+1 {{expects 'rhs' to be scalable because 'lhs' is}}
  %0 = vector.outerproduct %a, %b : vector<[2]xf32>, vector<2xf32>
  return
}
// -----
func.func @contract_unsigned(%v: vector<2xui8>, %x: ui8) {
  // expected-error @+1 {{expects integer elements to be signless, but got 'ui8'}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %x : vector<2xui8>, vector<2xui8> into ui8
  return
}
// -----
func.func @contract_map_count(%v: vector<2xf32>, %x: f32) {
  // expected-error @+1 {{expects 3 indexing maps, but got 1}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>], iterator_types = ["reduction"]} %v, %v, %x : vector<2xf32>, vector<2xf32> into f32
  return
}
// -----
func.func @contract_no_reduction(%v: vector<2xf32>) {
  // expected-error @+1 {{expects at least one reduction iterator}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} %v, %v, %v : vector<2xf32>, vector<2xf32> into vector<2xf32>
  return
}
// -----
func.func @contract_map(%v: vector<2xf32>, %x: f32) {
  // expected-error @+1 {{expects indexing map #1 to be a projected permutation with 1 dimension and 1 result}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k + 1)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %x : vector<2xf32>, vector<2xf32> into f32
  return
}
// -----
func.func @contract_sizes(%a: vector<2xf32>, %b: vector<3xf32>, %x: f32) {
  // expected-error @+1 {{has operands with different sizes for the iteration dimension d0}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %a, %b, %x : vector<2xf32>, vector<3xf32> into f32
  return
}
// -----
func.func @contract_reduction_dimension(%v: vector<2xf32>) {
  // expected-error @+1 {{expects the reduction dimension d0 in the indexing maps of 'lhs' and 'rhs', and not in that of 'acc'}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["reduction"]} %v, %v, %v : vector<2xf32>, vector<2xf32> into vector<2xf32>
  return
}
// -----
func.func @contract_parallel_dimension(%a: vector<2x2xf32>, %b: vector<2xf32>, %x: f32) {
  // expected-error @+1 {{expects the parallel dimension d0 in the indexing map of 'acc'}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> ()>], iterator_types = ["parallel", "reduction"]} %a, %b, %x : vector<2x2xf32>, vector<2xf32> into f32
  return
}
// -----
func.func @contract_rank_0_accumulator(%v: vector<2xf32>, %acc: vector<f32>) {
  // expected-error @+1 {{expects a scalar 'acc' when it reduces all dimensions}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %v, %v, %acc : vector<2xf32>, vector<2xf32> into vector<f32>
  return
}
