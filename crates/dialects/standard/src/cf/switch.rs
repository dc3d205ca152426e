//! `cf.switch`

use lamella_core::numbers::ApInt;
use lamella_core::support::counted;
use lamella_core::syntax::{OpParser, OpPrinter};
use lamella_core::{Attribute, Block, Builder, Context, Ir, Op, OpState, Result, Type, Value, ValueList, ensure};
use rustc_hash::FxHashSet;

use super::SwitchOp;
use super::canonicalize::{always_take, edge, only_entry};

/// A value of the flag, where it leads, and what is passed there.
type Case = (ApInt, (Block, ValueList));

/// Gives `state`, which is of an op with the parts of `cf.switch`, its operands, successors and cases.
pub fn fill(
    cx: &Context,
    state: &mut OpState,
    (flag, ty): (Value, Type),
    default: (Block, ValueList),
    cases: Vec<Case>,
) {
    let values = cases.iter().map(|case| Attribute::integer(cx, ty, case.0.clone()));
    let sizes = cases.iter().map(|(_, (_, operands))| operands.len());
    state.properties[SwitchOp::CASE_VALUES] = (!cases.is_empty())
        .then(|| Attribute::dense(cx, Type::vector(cx, &[cases.len() as i64], ty), values).ok())
        .flatten();
    state.properties[SwitchOp::CASE_OPERAND_SEGMENTS] = Some(Attribute::segment_sizes(cx, sizes.clone()));
    state.set_operand_segments(cx, &[1, default.1.len(), sizes.sum()]);
    state.operands.push(flag);
    for (block, operands) in [default].into_iter().chain(cases.into_iter().map(|case| case.1)) {
        state.successors.push(block);
        state.operands.extend(operands);
    }
}

/// The value of each case of an op that has the properties of `cf.switch`.
pub fn case_values(ir: &Ir, op: Op) -> impl Iterator<Item = ApInt> {
    let values = op.attribute(ir, "case_values").and_then(|values| values.as_dense(ir));
    values.into_iter().flat_map(|values| values.integers(ir))
}

impl SwitchOp {
    /// Makes a switch from the default successor and the cases, each with its operands.
    pub fn with_cases(builder: &mut Builder<'_>, flag: Value, default: (Block, ValueList), cases: Vec<Case>) -> Self {
        let mut state = builder.state(Self::MODEL);
        fill(builder, &mut state, (flag, flag.ty(builder)), default, cases);
        builder.create(&mut state).expect(builder)
    }

    /// The value of each case.
    pub fn values(self, ir: &Ir) -> impl Iterator<Item = ApInt> {
        case_values(ir, *self)
    }

    /// The position of the successor that is taken if the flag is `value`.
    pub fn successor_for(self, ir: &Ir, value: &ApInt) -> usize {
        self.values(ir).position(|case| case == *value).map_or(0, |case| case + 1)
    }

    fn cases(self, ir: &Ir) -> impl Iterator<Item = Case> {
        let operands = self.case_operands(ir).into_iter().map(|list| list.to_list());
        self.values(ir).zip(self.case_destinations(ir).zip(operands))
    }

    /// Replaces the op with one that has only the cases that pass `keep`, if some do not.
    fn retain(self, builder: &mut Builder<'_>, keep: impl Fn(&Case) -> bool) -> Option<()> {
        let cases: Vec<_> = self.cases(builder).filter(keep).collect();
        builder.require(cases.len() < self.case_destinations(builder).len(), "no case can be removed")?;
        builder.rewrite(self, |builder| Self::with_cases(builder, self.flag(builder), edge(builder, self, 0), cases))
    }
}

/// Reads the custom form.
pub fn parse(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (flag, ty) = (p.parse_operand()?, p.parse_colon_type()?);
    let width =
        ty.integer_width(p.context()).ok_or_else(|| p.error_at(flag.position, "expected a flag of an integer type"))?;
    let (flag, wide) = (p.resolve(flag, ty)?, Type::integer(p.context(), width.max(64)));
    [",", "[", "default", ":"].iter().try_for_each(|token| p.expect(token))?;
    let (default, mut cases) = (p.parse_successor_and_operands()?, Vec::new());
    while p.eat(",") {
        let value = p.parse_integer(wide)?.zext_or_trunc(width);
        p.expect(":")?;
        cases.push((value, p.parse_successor_and_operands()?));
    }
    p.expect("]")?;
    fill(p.context(), state, (flag, ty), default, cases);
    p.parse_attr_dict(state)
}

/// Writes the custom form.
pub fn print(p: &mut OpPrinter<'_>, op: SwitchOp) {
    let ir = p.ir();
    p.text(" ").values_and_types([op.flag(ir)]).text(", [").newline().text("  default: ");
    p.successor_and_operands(op.default_destination(ir), op.default_operands(ir));
    for (value, (block, operands)) in op.cases(ir) {
        p.text(",").newline().text("  ").integer(&value, false).text(": ").successor_and_operands(block, operands);
    }
    if op.case_values(ir).is_some() {
        p.newline();
    }
    p.text("]").attr_dict(op, &["case_values", "case_operand_segments", "operandSegmentSizes"]);
}

/// Checks the cases of an op with the parts of `cf.switch`.
pub fn verify(ir: &Ir, op: SwitchOp) -> Result {
    let (values, flag) = (op.case_values(ir).and_then(|values| values.as_dense(ir)), op.flag(ir).ty(ir));
    let (count, blocks) = (values.map_or(0, |values| values.count(ir)), op.case_destinations(ir).len());
    ensure!(ir, op, count == blocks, "has {}, but {}", counted(count, "case value"), counted(blocks, "case successor"));
    ensure!(
        ir,
        op,
        op.case_operands(ir).len() == blocks,
        "has {}, but case_operand_segments has {}",
        counted(blocks, "case successor"),
        counted(op.case_operands(ir).len(), "element")
    );
    ensure!(
        ir,
        op,
        values.is_none_or(|values| values.ty.element_or_self(ir) == flag),
        "expects case_values to have the type of flag, '{}', as its element type",
        flag.display(ir)
    );
    Ok(())
}

/// Removes the cases that lead where the default does.
pub fn drop_default_cases(builder: &mut Builder<'_>, op: SwitchOp) -> Option<()> {
    let default = edge(builder, op, 0);
    // Of two cases with one value the first is taken, so dropping it would expose the second.
    let others: FxHashSet<_> = op.cases(builder).filter(|case| case.1 != default).map(|case| case.0).collect();
    op.retain(builder, |case| others.contains(&case.0))
}

/// A block that only an earlier switch on the same flag enters knows what the flag is, or what it is not.
pub fn fold_repeated_switch(builder: &mut Builder<'_>, op: SwitchOp) -> Option<()> {
    let (earlier, successor) = only_entry(builder, op.block(builder)?)?;
    let earlier = earlier.cast::<SwitchOp>(builder).filter(|earlier| earlier.flag(builder) == op.flag(builder))?;
    if successor > 0 {
        let flag = earlier.values(builder).nth(successor - 1)?;
        return always_take(builder, op, op.successor_for(builder, &flag));
    }
    let excluded: FxHashSet<_> = earlier.values(builder).collect();
    op.retain(builder, |case| !excluded.contains(&case.0))
}
