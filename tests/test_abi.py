"""Compiled code and object files against C: calling conventions, memory layout, symbols and linkage."""

import ctypes
import platform
import re
import subprocess

import numpy as np
import pytest

from mlir import ir, jit
from mlir.execution_engine import ExecutionEngine

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="the expected ABI is x86-64 System V")


def parse(source):
    return ir.Module.parse(source, ir.Context())


def link_library(directory, name, c_source, mlir_source=None):
    """Returns the path of a shared library made of C code and, optionally, an object file of ours."""
    objects = []
    if mlir_source:
        objects.append(str(directory / f"{name}.o"))
        ExecutionEngine(parse(mlir_source)).dump_to_object_file(objects[0])
    path = str(directory / f"lib{name}.so")
    subprocess.run(
        ["cc", "-O1", "-shared", "-fPIC", "-o", path, *objects, "-xc", "-"], input=c_source, text=True, check=True
    )
    return path


def invoke_i64(engine, name):
    result = ctypes.c_int64()
    engine.invoke(name, ctypes.pointer(result))
    return result.value


C_TYPES = """
typedef long L; typedef double D; typedef _Float16 H; typedef __int128 W;
typedef float V2 __attribute__((vector_size(8)));
typedef int V4 __attribute__((vector_size(16)));
typedef struct { L a; D b; } Mixed;
typedef struct { char a; int b; L c[3]; } Large;
typedef struct { D a[3]; } Triple;
typedef struct { char a[19]; } Bytes;
typedef struct { W a[2]; } Aligned;
"""
MLIR_TYPES = {
    "L": "i64",
    "D": "f64",
    "H": "f16",
    "W": "i128",
    "V2": "vector<2xf32>",
    "V4": "vector<4xi32>",
    "Mixed": "!llvm.struct<(i64, f64)>",
    "Large": "!llvm.struct<(i8, i32, array<3 x i64>)>",
    "Triple": "!llvm.array<3 x f64>",
    "Bytes": "!llvm.array<19 x i8>",
    "Aligned": "!llvm.array<2 x i128>",
}
BYVAL_TYPES = {"Large", "Triple", "Bytes", "Aligned"}
# Each function takes these C types, and returns its last argument.
SIGNATURES = [
    "D H",
    "D D D D D D D D H H",
    "V2 L V2",
    "D D D D D D D D D V4",
    "L Mixed",
    "L L L L L W L",
    "L L L L L L L W",
    "L L L L L L Large",
    "D Triple",
    "Bytes Bytes",
    "Bytes Aligned",
    "Bytes D D D D D D D D D L",
]


def generate_functions(signature, index):
    """Returns C and MLIR for `last`, and for `call`, which passes it 64-byte records and stores the result in the first."""
    names = signature.split()
    types = [MLIR_TYPES[name] for name in names]
    passed = ["!llvm.ptr" if name in BYVAL_TYPES else MLIR_TYPES[name] for name in names]
    declared = [
        f"!llvm.ptr {{llvm.byval = {MLIR_TYPES[name]}}}" if name in BYVAL_TYPES else MLIR_TYPES[name] for name in names
    ]
    last = len(names) - 1
    c_header = f"{names[-1]} last{index}({', '.join(f'{name} a{n}' for n, name in enumerate(names))})"
    c_callee = f"{c_header} {{ return a{last}; }}\n"
    c_arguments = ", ".join(f"*({name} *)(p + {64 * n})" for n, name in enumerate(names))
    c_caller = f"{c_header};\nvoid call{index}(char *p) {{ *({names[-1]} *)p = last{index}({c_arguments}); }}\n"

    def load(pointer, n):
        if names[n] in BYVAL_TYPES:
            return f"llvm.freeze {pointer} : !llvm.ptr"
        return f"llvm.load {pointer} : !llvm.ptr -> {types[n]}"

    result = f"llvm.load %a{last} : !llvm.ptr -> " if names[-1] in BYVAL_TYPES else f"llvm.freeze %a{last} : "
    callee = f"""llvm.func @last{index}({", ".join(f"%a{n}: {text}" for n, text in enumerate(declared))}) -> {types[-1]} {{
        %result = {result}{types[-1]}
        llvm.return %result : {types[-1]} }}\n"""
    loads = "".join(
        f"%p{n} = llvm.getelementptr %p[{64 * n}] : (!llvm.ptr) -> !llvm.ptr, i8\n%a{n} = {load(f'%p{n}', n)}\n"
        for n in range(len(names))
    )
    caller = f"""llvm.func @last{index}({", ".join(declared)}) -> {types[-1]}
        llvm.func @_mlir_ciface_call{index}(%p: !llvm.ptr) {{ {loads}
        %result = llvm.call @last{index}({", ".join(f"%a{n}" for n in range(len(names)))})
            : ({", ".join(passed)}) -> {types[-1]}
        llvm.store %result, %p : {types[-1]}, !llvm.ptr
        llvm.return }}\n"""
    return c_callee, c_caller, callee, caller


@pytest.fixture(scope="module")
def callers(tmp_path_factory):
    """For each direction, a function that calls `call` of one signature."""
    directory = tmp_path_factory.mktemp("abi")
    generated = [generate_functions(signature, index) for index, signature in enumerate(SIGNATURES)]
    c_callees, c_callers, callees, mlir_callers = map("".join, zip(*generated, strict=True))
    engine = ExecutionEngine(parse(mlir_callers))
    c_library = ctypes.CDLL(link_library(directory, "callees", C_TYPES + c_callees))
    for index in range(len(SIGNATURES)):
        engine.raw_register_runtime(f"last{index}", c_library[f"last{index}"])
    library = ctypes.CDLL(link_library(directory, "callers", C_TYPES + c_callers, callees))
    return {
        "to C": lambda index, pointer: engine.invoke(f"call{index}", ctypes.pointer(pointer)),
        "from C": lambda index, pointer: library[f"call{index}"](pointer),
    }


@pytest.mark.parametrize("direction", ["to C", "from C"])
@pytest.mark.parametrize("signature", SIGNATURES)
def test_arguments_and_results_follow_the_c_abi(callers, signature, direction):
    names = signature.split()
    records = np.random.default_rng(0).integers(1, 60, (len(names), 64), dtype=np.uint8)
    sizes = {"H": 2, "W": 16, "V4": 16, "Mixed": 16, "Large": 32, "Triple": 24, "Bytes": 19, "Aligned": 32}
    offsets = [n for n in range(sizes.get(names[-1], 8)) if names[-1] != "Large" or n not in (1, 2, 3)]
    expected = records[-1, offsets].tolist()
    callers[direction](SIGNATURES.index(signature), ctypes.c_void_p(records.ctypes.data))
    assert records[0, offsets].tolist() == expected


@pytest.mark.parametrize(
    ("type_", "attribute", "expected"),
    [
        ("i8", "signext", -1),
        ("i8", "zeroext", 255),
        ("i16", "signext", -0x7F01),
        ("i1", "zeroext", 1),
        ("i3", "signext", -1),
    ],
)
@pytest.mark.parametrize("is_on_declaration", [False, True])
def test_a_caller_extends_narrow_integers(type_, attribute, expected, is_on_declaration):
    extended = f"{type_} {{llvm.{attribute}}}"
    engine = ExecutionEngine(
        parse(f"""llvm.func @read_register({extended if is_on_declaration else type_}) -> i32
        llvm.func @_mlir_ciface_run(%x: i32) -> i32 {{
            %narrow = llvm.trunc %x : i32 to {type_}
            %result = llvm.call @read_register(%narrow) : ({type_ if is_on_declaration else extended}) -> i32
            llvm.return %result : i32 }}""")
    )
    engine.raw_register_runtime("read_register", ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_int32)(lambda value: value))
    result = ctypes.c_int32()
    engine.invoke("run", ctypes.pointer(ctypes.c_int32(0x1280FF)), ctypes.pointer(result))
    assert result.value == expected


def test_a_callee_extends_results_masks_arguments_and_returns_its_sret_pointer(tmp_path):
    source = """
    llvm.func @narrow(%x: i32) -> (i8 {llvm.signext}) { %y = llvm.trunc %x : i32 to i8
        llvm.return %y : i8 }
    llvm.func @widen(%x: i3) -> i32 { %y = llvm.zext %x : i3 to i32
        llvm.return %y : i32 }
    llvm.func @fill(%out: !llvm.ptr {llvm.sret = i64}, %x: i64) { llvm.store %x, %out : i64, !llvm.ptr
        llvm.return }"""
    library = ctypes.CDLL(link_library(tmp_path, "callee", "", source))
    assert (library.narrow(0x1280), library.widen(0xFD)) == (-128, 5)
    out = ctypes.c_int64()
    library.fill.restype = ctypes.c_void_p
    assert library.fill(ctypes.byref(out), ctypes.c_int64(7)) == ctypes.addressof(out)


def test_a_callee_writes_to_a_copy_of_a_byval_argument():
    module = parse("""
    func.func private @overwrite(%pointer: !llvm.ptr {llvm.byval = i16}) {
        %zero = llvm.mlir.constant(0 : i16) : i16
        llvm.store %zero, %pointer : i16, !llvm.ptr
        return }
    func.func @run(%x: i16) -> i16 {
        %one = llvm.mlir.constant(1 : i64) : i64
        %pointer = llvm.alloca %one x i16 : (i64) -> !llvm.ptr
        llvm.store %x, %pointer : i16, !llvm.ptr
        call @overwrite(%pointer) : (!llvm.ptr) -> ()
        %result = llvm.load %pointer : !llvm.ptr -> i16
        return %result : i16 }""")
    assert [jit.compile(module, optimize=optimize).run(7) for optimize in (False, True)] == [7, 7]


@pytest.mark.parametrize("width", [17, 24, 40, 56, 72, 120])
def test_an_integer_occupies_only_its_own_bytes(width):
    engine = ExecutionEngine(
        parse(f"""llvm.func @_mlir_ciface_negate(%source: !llvm.ptr, %destination: !llvm.ptr) {{
            %x = llvm.load %source : !llvm.ptr -> i{width}
            %zero = llvm.mlir.zero : i{width}
            %y = llvm.sub %zero, %x : i{width}
            llvm.store %y, %destination : i{width}, !llvm.ptr
            llvm.return }}""")
    )
    source = ctypes.create_string_buffer(bytes(range(1, 17)), 16)
    destination = ctypes.create_string_buffer(b"x" * 16, 16)
    engine.invoke("negate", *(ctypes.pointer(ctypes.pointer(buffer)) for buffer in (source, destination)))
    negated = -int.from_bytes(source.raw, "little") % 2**width
    assert destination.raw == negated.to_bytes((width + 7) // 8, "little").ljust(16, b"x")


ALIASES = """
llvm.mlir.global internal @table(dense<[1, 2, 3]> : tensor<3xi64>) : !llvm.array<3 x i64>
llvm.func internal @identity(%x: i64) -> i64 { llvm.return %x : i64 }
llvm.mlir.alias external @third : i64 {
    %base = llvm.mlir.addressof @second : !llvm.ptr
    %address = llvm.getelementptr %base[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.return %address : !llvm.ptr }
llvm.mlir.alias private @second : i64 {
    %base = llvm.mlir.addressof @table : !llvm.ptr
    %address = llvm.getelementptr %base[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<3 x i64>
    llvm.return %address : !llvm.ptr }
llvm.mlir.alias external @ffsl : !llvm.func<i64 (i64)> {
    %address = llvm.mlir.addressof @identity : !llvm.ptr
    llvm.return %address : !llvm.ptr }
llvm.func @_mlir_ciface_run() -> i64 {
    %address = llvm.mlir.addressof @third : !llvm.ptr
    %x = llvm.load %address : !llvm.ptr -> i64
    %callee = llvm.mlir.addressof @ffsl : !llvm.ptr
    %result = llvm.call %callee(%x) : !llvm.ptr, (i64) -> i64
    llvm.return %result : i64 }
"""


def test_an_alias_means_its_target(tmp_path):
    assert invoke_i64(ExecutionEngine(parse(ALIASES)), "run") == 3
    library = ctypes.CDLL(link_library(tmp_path, "aliases", "", ALIASES))
    assert (library._mlir_ciface_run(), library.ffsl(8), ctypes.c_int64.in_dll(library, "third").value) == (3, 8, 3)
    assert not hasattr(library, "second")


@pytest.mark.parametrize(
    ("definition", "alignment"),
    [
        ("llvm.mlir.global internal @s{0}(1 : i8) {{alignment = 65536}} : i8", 65536),
        ("llvm.func @s{0}() attributes {{alignment = 1024}} {{ llvm.return }}", 1024),
    ],
)
def test_symbols_are_aligned(definition, alignment):
    getter = """llvm.func @_mlir_ciface_get{0}() -> !llvm.ptr {{ %address = llvm.mlir.addressof @s{0} : !llvm.ptr
        llvm.return %address : !llvm.ptr }}"""
    engine = ExecutionEngine(parse("".join(f"{definition}\n{getter}\n".format(index) for index in range(4))))
    assert [invoke_i64(engine, f"get{index}") % alignment for index in range(4)] == [0] * 4


def test_a_large_zero_global_is_not_materialized():
    module = parse("""memref.global "private" @zeros : memref<3000000000xi8> = dense<0>
    func.func @run(%index: index) -> i8 {
        %zeros = memref.get_global @zeros : memref<3000000000xi8>
        %x = memref.load %zeros[%index] : memref<3000000000xi8>
        return %x : i8 }""")
    assert jit.compile(module).run(2_999_999_999) == 0


def test_an_object_file_keeps_linkage_and_sections(tmp_path):
    source = """
    llvm.comdat @comdats { llvm.comdat_selector @grouped any }
    llvm.mlir.global external @grouped(1 : i32) comdat(@comdats::@grouped) : i32
    llvm.mlir.global weak @replaced(1 : i32) : i32
    llvm.mlir.global external hidden @invisible(1 : i32) : i32
    llvm.mlir.global external @listed(5 : i32) {section = "entries"} : i32
    llvm.func extern_weak @absent()
    llvm.func @get_absent() -> !llvm.ptr { %address = llvm.mlir.addressof @absent : !llvm.ptr
        llvm.return %address : !llvm.ptr }
    llvm.func @_mlir_ciface_get_absent() -> !llvm.ptr { %address = llvm.call @get_absent() : () -> !llvm.ptr
        llvm.return %address : !llvm.ptr }"""
    c_source = """int grouped = 2, replaced = 3;
    extern int invisible, __start_entries[];
    int get_sum(void) { return invisible + __start_entries[0]; }"""
    library = ctypes.CDLL(link_library(tmp_path, "linkage", c_source, source))
    assert [ctypes.c_int.in_dll(library, name).value for name in ("grouped", "replaced")] == [2, 3]
    assert (library.get_sum(), library.get_absent(), hasattr(library, "invisible")) == (6, 0, False)
    assert invoke_i64(ExecutionEngine(parse(source)), "get_absent") == 0


COSINE = """llvm.func {} @cos(%x: f64) -> f64 {{ llvm.return %x : f64 }}
llvm.func @_mlir_ciface_run(%x: f64) -> f64 {{ %y = llvm.intr.cos(%x) : (f64) -> f64
    llvm.return %y : f64 }}"""


def test_an_intrinsic_never_calls_a_symbol_of_the_module(tmp_path):
    engine = ExecutionEngine(parse(COSINE.format("")))
    engine.raw_register_runtime("cos", ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(lambda x: 7))
    result = ctypes.c_double()
    engine.invoke("run", ctypes.pointer(ctypes.c_double(0)), ctypes.pointer(result))
    assert result.value == 1
    with pytest.raises(ir.MLIRError, match="needs 'cos' from the C library"):
        engine.dump_to_object_file(str(tmp_path / "unused.o"))
    function = ctypes.CDLL(link_library(tmp_path, "cosine", "", COSINE.format("internal")))._mlir_ciface_run
    function.restype = ctypes.c_double
    assert function(ctypes.c_double(0)) == 1


def test_a_library_sees_the_symbols_of_earlier_libraries(tmp_path):
    sources = [
        "long abi_base(void) { return 41; }",
        "long abi_base(void); long abi_sum(void) { return abi_base() + 1; }",
    ]
    paths = [link_library(tmp_path, str(index), source) for index, source in enumerate(sources)]
    module = parse("""llvm.func @abi_sum() -> i64
    llvm.func @_mlir_ciface_run() -> i64 { %x = llvm.call @abi_sum() : () -> i64
        llvm.return %x : i64 }""")
    assert invoke_i64(ExecutionEngine(module, shared_libs=paths), "run") == 42
    with pytest.raises(RuntimeError, match=r"cannot load 'absent\.so': .*No such file"):
        ExecutionEngine(module, shared_libs=["absent.so"])


def define_function(prefix="", arguments="", suffix="", body=""):
    return f"llvm.func {prefix} @f({arguments}) {suffix} {{ {body}\nllvm.return }}"


def define_call(declaration, call="llvm.call @g() : () -> ()", arguments=""):
    return f"llvm.func {declaration}\n" + define_function(arguments=arguments, body=call)


UNSUPPORTED = {
    "win64cc": define_function("win64cc"),
    "coldcc": define_call("coldcc @g()", "llvm.call coldcc @g() : () -> ()"),
    "musttail": define_call("@g()", "llvm.call musttail @g() : () -> ()"),
    '"deopt"': define_call("@g()", 'llvm.call @g() ["deopt"()] : () -> ()'),
    "returns_twice": define_call('@g() attributes {passthrough = ["returns_twice"]}'),
    "garbageCollector": define_function(suffix='attributes {garbageCollector = "shadow-stack"}'),
    "instrument_function_entry": define_function(suffix='attributes {instrument_function_entry = "mcount"}'),
    "llvm.nest": define_function(arguments="%p: !llvm.ptr {llvm.nest}"),
    "alignment 64": define_function(arguments="%p: !llvm.ptr {llvm.byval = i64, llvm.align = 64}"),
    "alignment = 8192": define_function(suffix="attributes {alignment = 8192}"),
    "!llvm.ptr<256>": define_function(arguments="%p: !llvm.ptr<256>"),
    "vector<8xf32>": define_call("@g(vector<8xf32>)", "llvm.call @g(%x) : (vector<8xf32>) -> ()", "%x: vector<8xf32>"),
    "vector<3xi16>": define_call("@g(vector<3xi16>)", "llvm.call @g(%x) : (vector<3xi16>) -> ()", "%x: vector<3xi16>"),
    "array<3 x f32>": define_call("@g() -> !llvm.array<3 x f32>", "llvm.call @g() : () -> !llvm.array<3 x f32>"),
    "atomic access of 'i128'": define_function(
        arguments="%p: !llvm.ptr", body="llvm.load %p atomic seq_cst {alignment = 16} : !llvm.ptr -> i128"
    ),
    "appending": "llvm.mlir.global appending @list(dense<1> : tensor<1xi8>) : !llvm.array<1 x i8>",
    "thread_local": "llvm.mlir.global internal thread_local @x(1 : i8) : i8",
    ".init_array": 'llvm.mlir.global internal @x(0 : i64) {section = ".init_array"} : i64',
    "llvm.linker_options": 'llvm.linker_options ["-lm"]',
    "llvm.mlir.ifunc": """llvm.func @resolve() -> !llvm.ptr { %p = llvm.mlir.zero : !llvm.ptr
        llvm.return %p : !llvm.ptr }
        llvm.mlir.ifunc external @f : !llvm.func<void ()>, !llvm.ptr @resolve""",
    "cycle": """llvm.mlir.alias external @a : i8 { %p = llvm.mlir.addressof @a : !llvm.ptr
        llvm.return %p : !llvm.ptr }""",
    "llvm.module_asm": 'module attributes {llvm.module_asm = ["nop"]} {}',
    "p:32:32": 'module attributes {llvm.data_layout = "e-p:32:32"} {}',
    "dlti.endianness": 'module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {}',
    "index = 32": "module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {}",
    "i64 = dense<32>": "module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<32> : vector<2xi64>>} {}",
    "!llvm.ptr = dense": "module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<3xi64>>} {}",
    "nvptx64": 'module attributes {llvm.target_triple = "nvptx64-nvidia-cuda"} {}',
}


@pytest.mark.parametrize("name", UNSUPPORTED)
def test_what_is_not_honoured_is_rejected_by_name(name):
    with pytest.raises(RuntimeError) as raised:
        ExecutionEngine(parse(UNSUPPORTED[name]))
    assert re.search(f"op cannot be compiled: .*{re.escape(name)}|'{re.escape(name)}' op cannot be", str(raised.value))


def test_an_object_file_exports_no_function_with_a_private_convention(tmp_path):
    source = define_function(arguments="%x: vector<8xf32>")
    with pytest.raises(ir.MLIRError, match="'vector<8xf32>' cannot be passed by value"):
        link_library(tmp_path, "public", "", source)
    source = define_function(arguments="%x: vector<8xf32>", suffix='attributes {sym_visibility = "private"}')
    assert not hasattr(ctypes.CDLL(link_library(tmp_path, "private", "", source)), "f")
