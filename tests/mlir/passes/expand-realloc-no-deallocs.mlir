// RUN: --expand-realloc=emit-deallocs=false

func.func @grow(%a: memref<2xi8>) -> (memref<4xi8>) {
  %0 = memref.realloc %a : memref<2xi8> to memref<4xi8>
  return %0 : memref<4xi8>
}
