"""Programs of many shapes. Each function gives the lines of one that has about `size` ops."""

import random
from collections.abc import Callable, Iterator

Lines = Iterator[str]
Input = Callable[[int], Lines]


def _arithmetic(count: int, seed: int) -> Lines:
    """A chain of integer ops from `%v0` to `%v{count}`, with constants and repeats."""
    rng = random.Random(seed)
    for k in range(1, count + 1):
        near = f"%v{max(0, k - rng.randint(1, 6))}"
        if k % 8 == 1:
            yield f"%v{k} = arith.constant {rng.randrange(1000)} : i64"
        else:
            name = "subi" if k % 8 == 2 else rng.choice(["addi", "muli", "ori", "minui", "subi"])
            yield f"%v{k} = arith.{name} %v{k - 2 if k % 8 == 2 else k - 1}, {f'%v{k - 1}' if k % 8 == 2 else near} : i64"


def one_block(size: int) -> Lines:
    yield "func.func @f(%v0: i64) -> i64 {"
    yield from _arithmetic(size, 0)
    yield f"return %v{size} : i64 }}"


def tiny_functions(size: int) -> Lines:
    """Public functions that each call one of many private ones."""
    for n in range(size // 7):
        yield f"func.func private @leaf{n}(%x: i32) -> i32 {{ %y = arith.muli %x, %x : i32 return %y : i32 }}"
        yield f"func.func @f{n}(%x: i32) -> i32 {{ %c = arith.constant {n % 50} : i32"
        yield f"%y = call @leaf{n // 2}(%c) : (i32) -> i32 return %y : i32 }}"


def many_uses(size: int) -> Lines:
    yield "func.func @f(%v0: i64, %x: i64) -> i64 { %zero = arith.constant 0 : i64 %y = arith.addi %x, %zero : i64"
    yield from (f"%v{k + 1} = arith.{('muli', 'addi')[k % 2]} %v{k}, %y : i64" for k in range(size))
    yield f"return %v{size} : i64 }}"


def many_blocks(size: int) -> Lines:
    """A ladder of conditional branches, with ten ops in each block."""
    count = size // 10
    yield "func.func @f(%x: i64) -> i64 { cf.br ^b0(%x : i64)"
    for n in range(count):
        yield f"^b{n}(%b{n}_0: i64):"
        yield from (line.replace("%v", f"%b{n}_") for line in _arithmetic(8, n))
        yield f"%c{n} = arith.cmpi ult, %b{n}_8, %x : i64"
        yield f"cf.cond_br %c{n}, ^b{n + 1}(%b{n}_8 : i64), ^b{min(n + 2, count)}(%b{n}_7 : i64)"
    yield f"^b{count}(%r: i64): return %r : i64 }}"


def deep_nesting(size: int) -> Lines:
    """Loops that nest 200 deep, which upstream's stack can take."""
    for n in range(size // 600):
        yield f"func.func @f{n}(%i0: index, %end: index, %m: memref<?xindex>) {{"
        for depth in range(200):
            yield f"memref.store %i{depth}, %m[%i0] : memref<?xindex>"
            yield f"scf.for %i{depth + 1} = %i{depth} to %end step %end {{"
        yield "}" * 200 + " return }"


def distinct_attributes(size: int) -> Lines:
    for n in range(size // 100):
        yield f"func.func @f{n}() {{"
        for k in range(100 * n, 100 * n + 100):
            yield f'arith.constant {{tag.name = "n{k}", tag.sizes = array<i64: {k}, 3>}} {k}.5 : f64'
        yield "return }"


def tensors(size: int) -> Lines:
    """Layers of matmul, a generic activation and slices."""
    for n in range(size // 16):
        width = 8 * (n % 32 + 2)
        t, row = f"tensor<{width}x{width}xf32>", f"tensor<1x{width}xf32>"
        yield f"""func.func @layer{n}(%x: {t}, %w: {t}, %i: index) -> {t} {{
          %zero = arith.constant 0.0 : f32
          %empty = tensor.empty() : {t}
          %start = linalg.fill ins(%zero : f32) outs(%empty : {t}) -> {t}
          %y = linalg.matmul ins(%x, %w : {t}, {t}) outs(%start : {t}) -> {t}
          %z = linalg.generic {{indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>],
              iterator_types = ["parallel", "parallel"]}} ins(%y : {t}) outs(%empty : {t}) {{
            ^bb0(%a: f32, %b: f32):
              %c = arith.maximumf %a, %zero : f32
              linalg.yield %c : f32
          }} -> {t}
          %row = tensor.extract_slice %z[%i, 0] [1, {width}] [1, 1] : {t} to {row}
          %r = tensor.insert_slice %row into %y[0, 0] [1, {width}] [1, 1] : {row} into {t}
          return %r : {t} }}"""


def affine(size: int) -> Lines:
    """Tiled stencils."""
    for n in range(size // 14):
        m, tile = "memref<?x512xf32>", n % 29 + 2
        yield f"""func.func @stencil{n}(%a: {m}, %b: {m}, %n: index, %scale: f32) {{
          affine.for %t = 0 to %n step {tile} {{
            affine.for %i = affine_map<(t) -> (t)>(%t) to min affine_map<(t)[n] -> (t + {tile}, n)>(%t)[%n] {{
              affine.for %j = 1 to 511 {{
                %k = affine.apply affine_map<(i, j) -> (i floordiv {tile} + j mod 4)>(%i, %j)
                %left = affine.load %a[%i, %j - 1] : {m}
                %right = affine.load %a[%k, %j + 1] : {m}
                %square = arith.mulf %scale, %scale : f32
                %sum = math.fma %left, %square, %right : f32
                affine.store %sum, %b[%i, %j] : {m}
          }} }} }} return }}"""


def weights(size: int) -> Lines:
    """Resources of 1 MB, with 5 KB for each op that was asked for."""
    count, rng = size // 200, random.Random(0)
    yield "func.func @f() {"
    yield from (f"arith.constant dense_resource<w{n}> : tensor<250000xf32>" for n in range(count))
    yield "return }\n{-# dialect_resources: { builtin: {"
    yield from (f'{"," * (n > 0)} w{n}: "0x04000000{rng.randbytes(1_000_000).hex()}"' for n in range(count))
    yield "} } #-}"


def small_functions(size: int) -> Lines:
    for n in range(size // 50):
        yield f"func.func @f{n}(%v0: i64) -> i64 {{"
        yield from _arithmetic(48, n)
        yield "return %v48 : i64 }"


def views(size: int) -> Lines:
    """Loops that copy vectors between windows of buffers."""
    for n in range(size // 12):
        m, window = "memref<?x64xf32>", "memref<4x64xf32, strided<[64, 1], offset: ?>>"
        yield f"""func.func @copy{n}(%a: {m}, %b: {m}, %n: index) {{
          %zero = arith.constant 0 : index
          %step = arith.constant {n % 7 + 4} : index
          scf.for %i = %zero to %n step %step {{
            %window = memref.subview %a[%i, 0] [4, 64] [1, 1] : {m} to {window}
            %x = memref.load %window[%zero, %step] : {window}
            %row = vector.load %a[%i, %zero] : {m}, vector<8xf32>
            %all = vector.broadcast %x : f32 to vector<8xf32>
            %sum = arith.addf %row, %all : vector<8xf32>
            vector.store %sum, %b[%i, %zero] : {m}, vector<8xf32>
          }} return }}"""


def conditionals(size: int) -> Lines:
    """One long row of conditionals, each of which reads and writes memory."""
    yield "func.func @f(%v0: i32, %c0: i1, %c1: i1, %m: memref<i32>) -> i32 {"
    for k in range(size // 6):
        yield f"""%v{k + 1} = scf.if %c{k // 100 % 2} -> i32 {{
          %x = memref.load %m[] : memref<i32>
          %y = arith.addi %x, %v{k} : i32
          memref.store %y, %m[] : memref<i32>
          scf.yield %x : i32 }} else {{ scf.yield %v{k} : i32 }}"""
    yield f"return %v{size // 6} : i32 }}"
