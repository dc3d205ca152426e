//! Times the Rust API on one large function: `cargo bench -p lamella`.

use std::hint::black_box;
use std::time::Instant;

use lamella::dialects::{arith, func};
use lamella::passes::manager::{PassManager, Pipeline};
use lamella::prelude::*;
use lamella::syntax::{Source, TopLevel, parse_module};
use lamella::{Mapping, bytecode};

fn build(ir: &mut Ir, size: usize) -> Op {
    let text = "func.func @f(%a: i64, %b: i64) -> i64 { return %a : i64 }";
    let module = parse_module(ir, &Source::new("f.mlir", text)).expect("the text is valid");
    let end = module.pre_order(ir).find(|op| op.is::<func::ReturnOp>(ir)).expect("the function returns");
    let (first, builder) = (end.operand(ir, 0), &mut Builder::before(ir, end));
    let last = (0..size / 2).fold(first, |value, _| {
        let product = arith::MulIOp::create(builder, value, value).result(builder);
        arith::AddIOp::create(builder, product, first).result(builder)
    });
    ir.set_operand(end, 0, last);
    module
}

fn timed<R>(name: &str, size: usize, job: impl FnOnce() -> R) -> R {
    let (start, outcome) = (Instant::now(), black_box(job()));
    println!("| {name} | {size} | {:.0} |", start.elapsed().as_secs_f64() * 1e9 / size as f64);
    outcome
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("| Job | Ops | ns for each |\n|---|---|---|");
    for size in [100_000, 1_000_000] {
        let (ir, mut bytes) = (&mut Ir::new(&lamella::context()), Vec::new());
        let module = timed("build", size, || build(ir, size));
        timed("walk", size, || module.pre_order(ir).filter(|op| op.is::<arith::AddIOp>(ir)).count());
        timed("verify", size, || lamella::verify::verify(ir, module))?;
        timed("clone", size, || ir.clone_op(module, &mut Mapping::default()));
        let text = timed("print", size, || module.display(ir).to_string());
        timed("parse", size, || parse_module(ir, &Source::new("f.mlir", &text)))?;
        timed("write bytecode", size, || bytecode::write(ir, module, bytecode::VERSION, &[], &mut bytes))?;
        timed("read bytecode", size, || bytecode::read_any(ir, &Source::new("f.mlirbc", &bytes), TopLevel::Module))?;
        let manager = PassManager::new(Pipeline::parse("any(canonicalize,cse)", &lamella::passes::registry())?);
        timed("canonicalize and cse", size, || manager.run(ir, module, &mut String::new()))?;
        timed("erase", size, || ir.erase(module));
    }
    Ok(())
}
