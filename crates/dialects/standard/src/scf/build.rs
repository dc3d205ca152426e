//! The parts of the loops, and constructors that give an op its blocks.

use lamella_core::interfaces::LoopBounds;
use lamella_core::support::repeated;
use lamella_core::{Block, Builder, InsertPoint, Ir, Type, TypeList, Value, ValueList, Values};
use smallvec::SmallVec;

use super::{ConditionOp, ForOp, ForallOp, IfOp, InParallelOp, ParallelOp, ReduceOp, WhileOp, YieldOp};
use crate::common::mixed::{self, Mixed, MixedList};
use crate::common::regions::{self, block_of, terminator_of};

fn types_of(ir: &Ir, values: &[Value]) -> TypeList {
    values.iter().map(|value| value.ty(ir)).collect()
}

impl ForOp {
    /// Makes a loop whose body has its arguments and no op, not even a terminator.
    pub fn with_empty_body(builder: &mut Builder<'_>, [lower, upper, step]: [Value; 3], inits: &[Value]) -> Self {
        let mut types = types_of(builder, inits);
        let op = Self::create(builder, &types, lower, upper, step, inits);
        types.insert(0, lower.ty(builder));
        builder.enter_block(op.region(builder), &types);
        op
    }

    /// Makes a loop. `body` gets the counter and the carried values, and returns what to yield.
    pub fn with_body(
        builder: &mut Builder<'_>,
        range: [Value; 3],
        inits: &[Value],
        body: impl FnOnce(&mut Builder<'_>, Value, &[Value]) -> ValueList,
    ) -> Self {
        let op = Self::with_empty_body(builder, range, inits);
        let arguments = op.body(builder).arguments(builder).to_list();
        let inside = &mut builder.moved_to(InsertPoint::End(op.body(builder)));
        let next = body(inside, arguments[0], &arguments[1..]);
        YieldOp::create(inside, &next);
        op
    }

    /// The block that each iteration runs.
    pub fn body(self, ir: &Ir) -> Block {
        block_of(ir, self.region(ir))
    }

    /// The argument that counts the iterations.
    pub fn induction_variable(self, ir: &Ir) -> Value {
        self.body(ir).argument(ir, 0)
    }

    /// The arguments that hold the carried values.
    pub fn iter_args(self, ir: &Ir) -> Values<'_> {
        self.region(ir).arguments(ir).slice(1..usize::MAX)
    }

    /// The range of the counter.
    pub fn bounds(self, ir: &Ir) -> LoopBounds {
        LoopBounds {
            lower: self.lower_bound(ir).into(),
            upper: self.upper_bound(ir).into(),
            step: self.step(ir).into(),
        }
    }
}

impl IfOp {
    /// The values that it yields if the condition holds, paired with those that it yields otherwise.
    pub fn yielded_pairs(self, ir: &Ir) -> SmallVec<(Value, Value), 4> {
        let yielded = |region| regions::yielded(ir, region);
        yielded(self.then_region(ir)).zip(yielded(self.else_region(ir))).collect()
    }
}

impl WhileOp {
    /// The terminator of the first region.
    pub fn condition(self, ir: &Ir) -> ConditionOp {
        terminator_of(ir, self.before(ir)).cast(ir).expect("the op is verified")
    }
}

impl ParallelOp {
    /// Makes a loop whose body has its arguments and no op, not even a terminator.
    pub fn with_empty_body(builder: &mut Builder<'_>, [lower, upper, step]: [&[Value]; 3], inits: &[Value]) -> Self {
        let op = Self::create(builder, &types_of(builder, inits), lower, upper, step, inits);
        builder.enter_block(op.region(builder), &repeated::<_, 8>(Type::INDEX, step.len()));
        op
    }

    /// The block that each iteration runs.
    pub fn body(self, ir: &Ir) -> Block {
        block_of(ir, self.region(ir))
    }

    /// The lower bounds, the upper bounds and the steps.
    pub fn ranges(self, ir: &Ir) -> [ValueList; 3] {
        [self.lower_bound(ir), self.upper_bound(ir), self.step(ir)].map(Values::to_list)
    }

    /// The range of each counter.
    pub fn bounds(self, ir: &Ir) -> SmallVec<LoopBounds, 2> {
        let ranges = self.lower_bound(ir).zip(self.upper_bound(ir)).zip(self.step(ir));
        ranges
            .map(|((lower, upper), step)| LoopBounds { lower: lower.into(), upper: upper.into(), step: step.into() })
            .collect()
    }

    /// The terminator of the body.
    pub fn reduce(self, ir: &Ir) -> ReduceOp {
        terminator_of(ir, self.region(ir)).cast(ir).expect("the op is verified")
    }
}

impl ForallOp {
    /// Makes a loop whose region has no block yet.
    pub fn over(builder: &mut Builder<'_>, ranges: [&[Mixed]; 3], outputs: &[Value]) -> Self {
        let [(static_lower, lower), (static_upper, upper), (static_step, step)] = ranges.map(mixed::split);
        let types = types_of(builder, outputs);
        Self::create(builder, &types, &lower, &upper, &step, static_lower, static_upper, static_step, outputs)
    }

    /// The block that each thread runs.
    pub fn body(self, ir: &Ir) -> Block {
        block_of(ir, self.region(ir))
    }

    /// How many counters it has.
    pub fn rank(self, ir: &Ir) -> usize {
        self.static_lower_bound(ir).len()
    }

    /// The arguments that tell the threads apart.
    pub fn induction_variables(self, ir: &Ir) -> Values<'_> {
        self.region(ir).arguments(ir).slice(0..self.rank(ir))
    }

    /// The arguments that stand for the shared tensors.
    pub fn shared_outputs(self, ir: &Ir) -> Values<'_> {
        self.region(ir).arguments(ir).slice(self.rank(ir)..usize::MAX)
    }

    /// The lower bounds, the upper bounds and the steps.
    pub fn ranges(self, ir: &Ir) -> [MixedList; 3] {
        [
            mixed::join(&self.static_lower_bound(ir), self.dynamic_lower_bound(ir)),
            mixed::join(&self.static_upper_bound(ir), self.dynamic_upper_bound(ir)),
            mixed::join(&self.static_step(ir), self.dynamic_step(ir)),
        ]
    }

    /// Replaces the lower bounds, the upper bounds and the steps. The caller keeps the arguments in step.
    pub fn set_ranges(self, ir: &mut Ir, ranges: &[MixedList; 3]) {
        let setters = [Self::set_static_lower_bound, Self::set_static_upper_bound, Self::set_static_step];
        for (group, (list, set_statics)) in ranges.iter().zip(setters).enumerate() {
            let (statics, values) = mixed::split(list);
            set_statics(self, ir, statics);
            ir.set_operand_group(self, group, &values);
        }
    }

    /// The range of each counter.
    pub fn bounds(self, ir: &Ir) -> SmallVec<LoopBounds, 2> {
        let ranges = self.ranges(ir);
        let of_dimension = |dimension: usize| {
            let [lower, upper, step] = ranges.each_ref().map(|list| list[dimension].to_fold_result(ir));
            LoopBounds { lower, upper, step }
        };
        (0..self.rank(ir)).map(of_dimension).collect()
    }

    /// The terminator of the body.
    pub fn in_parallel(self, ir: &Ir) -> InParallelOp {
        terminator_of(ir, self.region(ir)).cast(ir).expect("the op is verified")
    }
}

impl InParallelOp {
    /// Makes one that writes nothing yet.
    pub fn with_empty_body(builder: &mut Builder<'_>) -> Self {
        let op = Self::create(builder);
        builder.enter_block(op.region(builder), &[]);
        op
    }
}
