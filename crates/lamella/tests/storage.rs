//! Storage, against a plain model of it.

use lamella::prelude::*;
use lamella::syntax::{Source, parse_module};
use lamella::{OpName, builtin::ModuleOp};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

/// Makes random edits to the block of `root`, and checks it against a list of ops and their operands.
fn exercise(ir: &mut Ir, root: Op, seed: u64) {
    let (rng, block) = (&mut SmallRng::seed_from_u64(seed), root.region(ir, 0).entry(ir).unwrap());
    let (mut model, mut erased) = (Vec::<(Op, Vec<Value>)>::new(), Vec::new());
    for _ in 0..1500 {
        let position = rng.random_range(0..=model.len());
        let point = model.get(position).map_or(InsertPoint::End(block), |entry| InsertPoint::Before(entry.0));
        let count = if model.is_empty() {
            0
        } else if rng.random_ratio(1, 50) {
            70
        } else {
            rng.random_range(0..4)
        };
        let mut any_result = || {
            let results = model[rng.random_range(0..model.len())].0.results(ir);
            results.at(rng.random_range(0..results.len()))
        };
        let values: Vec<Value> = (0..count).map(|_| any_result()).collect();
        match (rng.random_range(0..6), model.get(position).map(|entry| entry.0), values.first()) {
            (0, Some(op), _) => {
                ir.set_operands(op, &values);
                model[position].1 = values;
            }
            (1, Some(op), Some(&new)) if new.defining_op(ir) != Some(op) => {
                let old = op.results(ir).to_list();
                ir.replace_op(op, &vec![new; old.len()]);
                erased.push(model.remove(position).0);
                model
                    .iter_mut()
                    .flat_map(|entry| &mut entry.1)
                    .filter(|value| old.contains(value))
                    .for_each(|value| *value = new);
            }
            (2, Some(op), _) => {
                ir.insert(op, InsertPoint::start(ir, block));
                model[..=position].rotate_right(1);
            }
            _ => {
                let mut state = OpState::new(ir, OpName::new(ir, "test.op"), Location::UNKNOWN);
                state.operands.extend(values.iter().copied());
                state.result_types.resize([1, 1, 1, 2, 3, 7, 12][rng.random_range(0..7)], Type::I32);
                model.insert(position, (Builder::at(ir, point, Location::UNKNOWN).create(&mut state), values));
            }
        }
    }
    assert!(block.ops(ir).eq(model.iter().map(|entry| entry.0)) && block.op_count(ir) == model.len());
    assert!(model.windows(2).all(|pair| pair[0].0.is_before(ir, pair[1].0)));
    assert!(erased.iter().all(|op| !op.is_live(ir)));
    for (op, operands) in &model {
        assert!(op.operands(ir).eq(operands.iter().copied()));
        let last = op.results(ir).len() - 1;
        let result = op.result(ir, last);
        assert_eq!(result.def(ir), lamella::ValueDef::Result(*op, last));
        assert!(result.uses(ir).all(|found| found.op.operand(ir, found.position) == result));
        assert_eq!(
            result.uses(ir).count(),
            model.iter().flat_map(|entry| &entry.1).filter(|&&value| value == result).count()
        );
    }
}

#[test]
fn random_edits_match_the_model() {
    let ir = &mut Ir::new(&Context::new());
    for seed in 0..4 {
        let root = *ModuleOp::new(ir, Location::UNKNOWN);
        exercise(ir, root, seed);
        ir.erase(root);
    }
}

#[test]
fn what_threads_build_survives_their_end() {
    let ir = &mut Ir::new(&Context::new());
    let roots: Vec<Op> = (0..6).map(|_| *ModuleOp::new(ir, Location::UNKNOWN)).collect();
    let texts = ir.edit_in_parallel(&roots, |ir, root| {
        exercise(ir, root, 7);
        root.display(ir).to_string()
    });
    assert!(roots.iter().zip(&texts).all(|(root, text)| root.display(ir).to_string() == *text && *text == texts[0]));
    let later = *ModuleOp::new(ir, Location::UNKNOWN);
    exercise(ir, later, 8);
    assert_eq!(roots[0].display(ir).to_string(), texts[0]);
}

#[test]
fn a_tree_that_reuses_an_erased_one_lies_in_order() {
    let ir = &mut Ir::new(&lamella::context());
    let text = "builtin.unrealized_conversion_cast to i1\n".repeat(1000);
    let mut bounds = Vec::new();
    for _ in 0..3 {
        let module = parse_module(ir, &Source::new("-", &text)).unwrap();
        assert!(module.region(ir, 0).ops(ir).map(Op::index).is_sorted());
        bounds.push(Op::index_bound(ir));
        ir.erase(module);
    }
    assert_eq!(bounds[0], bounds[2]);
}
