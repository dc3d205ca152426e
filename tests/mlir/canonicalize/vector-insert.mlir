// RUN: --canonicalize

func.func @run_insert_constant(%output0: memref<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %dest = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %row = arith.constant dense<[5, 6]> : vector<2xi32>
  %seven = arith.constant 7 : i32
  %0 = vector.insert %row, %dest[1] : vector<2xi32> into vector<2x2xi32>
  %1 = vector.insert %seven, %0[0, %c1] : i32 into vector<2x2xi32>
  vector.store %1, %output0[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  return
}

func.func @insert_at_poison(%v: vector<2xi32>, %x: i32) -> vector<2xi32> {
  %0 = vector.insert %x, %v[-1] : i32 into vector<2xi32>
  return %0 : vector<2xi32>
}

func.func @run_insert_twice(%v_buffer: memref<4xi32>, %a: i32, %b: i32, %i: index, %output0: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<4xi32>, vector<4xi32>
  %0 = vector.insert %a, %v[%i] : i32 into vector<4xi32>
  %1 = vector.insert %b, %0[%i] : i32 into vector<4xi32>
  vector.store %1, %output0[%c0] : memref<4xi32>, vector<4xi32>
  return
}

func.func @run_insert_all_elements(%v_buffer: memref<1x2xi32>, %row_buffer: memref<2xi32>, %output0: memref<1x2xi32>, %output1: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<1x2xi32>, vector<1x2xi32>
  %row = vector.load %row_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.insert %row, %v[0] : vector<2xi32> into vector<1x2xi32>
  %first = vector.extract %v[0] : vector<2xi32> from vector<1x2xi32>
  %1 = vector.insert %row, %first[] : vector<2xi32> into vector<2xi32>
  vector.store %0, %output0[%c0, %c0] : memref<1x2xi32>, vector<1x2xi32>
  vector.store %1, %output1[%c0] : memref<2xi32>, vector<2xi32>
  return
}

// The destination has `vscale` rows.
func.func @keep_insert_into_scalable(%v: vector<[1]x2xi32>, %row: vector<2xi32>) -> vector<[1]x2xi32> {
  %0 = vector.insert %row, %v[0] : vector<2xi32> into vector<[1]x2xi32>
  return %0 : vector<[1]x2xi32>
}

func.func @run_insert_splat_into_splat(%x: i32, %output0: memref<3x2xi32>) {
  %c0 = arith.constant 0 : index
  %row = vector.broadcast %x : i32 to vector<2xi32>
  %dest = vector.broadcast %x : i32 to vector<3x2xi32>
  %0 = vector.insert %row, %dest[1] : vector<2xi32> into vector<3x2xi32>
  vector.store %0, %output0[%c0, %c0] : memref<3x2xi32>, vector<3x2xi32>
  return
}

func.func @run_complete_insert_chain(%v_buffer: memref<2x2xi32>, %row_buffer: memref<2xi32>, %a: i32, %b: i32, %output0: memref<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  %row = vector.load %row_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %0 = vector.insert %a, %v[0, 0] : i32 into vector<2x2xi32>
  %1 = vector.insert %row, %0[1] : vector<2xi32> into vector<2x2xi32>
  %2 = vector.insert %b, %1[0, 1] : i32 into vector<2x2xi32>
  %3 = vector.insert %a, %2[1, 1] : i32 into vector<2x2xi32>
  vector.store %3, %output0[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
  return
}

func.func @run_keep_partial_insert_chain(%v_buffer: memref<3xi32>, %a: i32, %b: i32, %output0: memref<3xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<3xi32>, vector<3xi32>
  %0 = vector.insert %a, %v[0] : i32 into vector<3xi32>
  %1 = vector.insert %b, %0[1] : i32 into vector<3xi32>
  %2 = vector.insert %b, %1[0] : i32 into vector<3xi32>
  vector.store %2, %output0[%c0] : memref<3xi32>, vector<3xi32>
  return
}

func.func @run_from_elements(%x: i32, %v_buffer: memref<2xi32>, %output0: memref<2xi32>, %output1: memref<2xi32>, %output2: memref<2xi32>, %output3: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0] : memref<2xi32>, vector<2xi32>
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %constant = vector.from_elements %one, %two : vector<2xi32>
  %splat = vector.from_elements %x, %x : vector<2xi32>
  %0:2 = vector.to_elements %v : vector<2xi32>
  %same = vector.from_elements %0#0, %0#1 : vector<2xi32>
  %swapped = vector.from_elements %0#1, %0#0 : vector<2xi32>
  vector.store %constant, %output0[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %splat, %output1[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %same, %output2[%c0] : memref<2xi32>, vector<2xi32>
  vector.store %swapped, %output3[%c0] : memref<2xi32>, vector<2xi32>
  return
}

func.func @run_from_extracted_elements(%v_buffer: memref<3x2xi32>, %output0: memref<2x1xi32>, %output1: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<3x2xi32>, vector<3x2xi32>
  %0 = vector.extract %v[1, 0] : i32 from vector<3x2xi32>
  %1 = vector.extract %v[1, 1] : i32 from vector<3x2xi32>
  %2 = vector.extract %v[2, 0] : i32 from vector<3x2xi32>
  %row = vector.from_elements %0, %1 : vector<2x1xi32>
  %across_rows = vector.from_elements %1, %2 : vector<2xi32>
  vector.store %row, %output0[%c0, %c0] : memref<2x1xi32>, vector<2x1xi32>
  vector.store %across_rows, %output1[%c0] : memref<2xi32>, vector<2xi32>
  return
}

func.func @run_to_elements(%a: i32, %b: i32, %v_buffer: memref<2x1xi32>) -> (i32, i32, i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %v = vector.load %v_buffer[%c0, %c0] : memref<2x1xi32>, vector<2x1xi32>
  %0 = vector.from_elements %a, %b : vector<2xi32>
  %1:2 = vector.to_elements %0 : vector<2xi32>
  %2 = vector.broadcast %a : i32 to vector<2xi32>
  %3:2 = vector.to_elements %2 : vector<2xi32>
  %4 = vector.broadcast %v : vector<2x1xi32> to vector<2x2x2xi32>
  %5:8 = vector.to_elements %4 : vector<2x2x2xi32>
  return %1#1, %3#0, %5#1, %5#2, %5#5 : i32, i32, i32, i32, i32
}

func.func @run_compare_step(%output0: memref<4xi8>, %output1: memref<4xi8>, %output2: memref<4xi8>, %output3: memref<4xi8>, %output4: memref<4xi8>, %output5: memref<4xi8>) {
  %c0 = arith.constant 0 : index
  %step = vector.step : vector<4xindex>
  %last = arith.constant dense<3> : vector<4xindex>
  %size = arith.constant dense<4> : vector<4xindex>
  %ult = arith.cmpi ult, %step, %size : vector<4xindex>
  %ule = arith.cmpi ule, %step, %last : vector<4xindex>
  %ugt = arith.cmpi ugt, %step, %last : vector<4xindex>
  %uge = arith.cmpi ule, %size, %step : vector<4xindex>
  %eq = arith.cmpi eq, %step, %size : vector<4xindex>
  %ne = arith.cmpi ne, %step, %size : vector<4xindex>
  %bytes0 = arith.extui %ult : vector<4xi1> to vector<4xi8>
  vector.store %bytes0, %output0[%c0] : memref<4xi8>, vector<4xi8>
  %bytes1 = arith.extui %ule : vector<4xi1> to vector<4xi8>
  vector.store %bytes1, %output1[%c0] : memref<4xi8>, vector<4xi8>
  %bytes2 = arith.extui %ugt : vector<4xi1> to vector<4xi8>
  vector.store %bytes2, %output2[%c0] : memref<4xi8>, vector<4xi8>
  %bytes3 = arith.extui %uge : vector<4xi1> to vector<4xi8>
  vector.store %bytes3, %output3[%c0] : memref<4xi8>, vector<4xi8>
  %bytes4 = arith.extui %eq : vector<4xi1> to vector<4xi8>
  vector.store %bytes4, %output4[%c0] : memref<4xi8>, vector<4xi8>
  %bytes5 = arith.extui %ne : vector<4xi1> to vector<4xi8>
  vector.store %bytes5, %output5[%c0] : memref<4xi8>, vector<4xi8>
  return
}

func.func @run_keep_mixed_step_comparison(%output0: memref<4xi8>, %output1: memref<4xi8>) {
  %c0 = arith.constant 0 : index
  %step = vector.step : vector<4xindex>
  %last = arith.constant dense<3> : vector<4xindex>
  %ult = arith.cmpi ult, %step, %last : vector<4xindex>
  %eq = arith.cmpi eq, %step, %last : vector<4xindex>
  %bytes0 = arith.extui %ult : vector<4xi1> to vector<4xi8>
  vector.store %bytes0, %output0[%c0] : memref<4xi8>, vector<4xi8>
  %bytes1 = arith.extui %eq : vector<4xi1> to vector<4xi8>
  vector.store %bytes1, %output1[%c0] : memref<4xi8>, vector<4xi8>
  return
}

func.func @keep_scalable_step_comparison() -> vector<[4]xi1> {
  %step = vector.step : vector<[4]xindex>
  %size = arith.constant dense<4> : vector<[4]xindex>
  %0 = arith.cmpi ult, %step, %size : vector<[4]xindex>
  return %0 : vector<[4]xi1>
}
