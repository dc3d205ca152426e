//! Queries of `dlti` attributes.

use lamella::dialects::dlti::{self, DataLayout};
use lamella::prelude::*;
use lamella::syntax::{Source, parse_module};

/// The size in bits, ABI alignment and preferred alignment of a type, in a module nested in one that has `entries`.
fn query_layout(entries: &str, type_text: &str) -> Option<[u64; 3]> {
    let ir = &mut Ir::new(&lamella::context());
    let text = format!("module attributes {{dlti.dl_spec = #dlti.dl_spec<{entries}>}} {{ module {{}} }}");
    let module = parse_module(ir, &Source::new("test", &text)).unwrap();
    let ty = Type::parse(ir, type_text).unwrap();
    let layout = DataLayout::of(ir, module.first_child(ir).unwrap()).type_layout(ir, ty)?;
    Some([layout.size_in_bits, layout.abi_alignment, layout.preferred_alignment])
}

#[test]
fn types_have_default_layouts() {
    for (type_text, expected) in [
        ("i1", Some([1, 1, 1])),
        ("i24", Some([24, 4, 4])),
        ("index", Some([64, 4, 8])),
        ("f80", Some([80, 16, 16])),
        ("complex<i24>", Some([56, 4, 4])),
        ("vector<3x5xi1>", Some([192, 32, 32])),
        ("!llvm.ptr<2>", Some([64, 8, 8])),
        ("!llvm.struct<(i8, i64, i8)>", Some([128, 4, 4])),
        ("!llvm.struct<packed (i8, i64)>", Some([72, 1, 1])),
        ("!llvm.array<3 x i24>", Some([96, 4, 4])),
        ("!ptr.ptr<#ptr.generic_space>", Some([64, 1, 1])),
        ("tensor<2xf32>", None),
        ("vector<4294967296x4294967296xf32>", None),
    ] {
        assert_eq!(query_layout("", type_text), expected, "{type_text}");
    }
}

#[test]
fn entries_of_enclosing_modules_apply() {
    let entries = "index = 16, i8 = dense<16> : vector<1xi64>, i32 = dense<[64, 128]> : vector<2xi64>,
        !llvm.ptr = dense<[32, 16, 64]> : vector<3xi64>, !llvm.struct<()> = dense<[128, 256]> : vector<2xi64>,
        !ptr.ptr<#ptr.generic_space> = #ptr.spec<size = 32, abi = 16, preferred = 64>";
    for (type_text, expected) in [
        ("i1", [1, 2, 2]),
        ("i128", [128, 8, 16]),
        ("index", [16, 8, 16]),
        ("!llvm.ptr<2>", [32, 2, 8]),
        ("!llvm.struct<(i8, i64, i8)>", [192, 16, 32]),
        ("!ptr.ptr<#ptr.generic_space>", [32, 2, 8]),
    ] {
        assert_eq!(query_layout(entries, type_text), Some(expected), "{type_text}");
    }
}

#[test]
fn query_follows_nested_keys() {
    let cx = &lamella::context();
    let text = r#"#dlti.target_system_spec<"host" = #dlti.target_device_spec<"cache" = #dlti.map<"levels" = 3>>>"#;
    let system = Attribute::parse(cx, text).unwrap();
    let query = |keys: [&str; 3]| dlti::query(cx, system, &keys.map(|key| Attribute::string(cx, key)));
    assert_eq!(query(["host", "cache", "levels"]), Some(Attribute::int(cx, Type::I64, 3)));
    assert_eq!(query(["host", "memory", "levels"]), None);
}
