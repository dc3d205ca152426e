//! Checking that an op has the parts and types that its model declares. Typed accessors rely on this alone.

use std::ops::Range;

use smallvec::SmallVec;

use crate::model::{Arity, Constraint, OpModel, Presence, TypeRule, ValueGroup};
use crate::support::{counted, nearest_name, nones};
use crate::{Ir, Op, Result, Type, Values, bail, ensure};

/// Checks `op` against its model, if it has one.
pub(super) fn verify(ir: &Ir, op: Op) -> Result {
    if op.name(ir).is_registered(ir) { verify_against(ir, op, op.model(ir)) } else { Ok(()) }
}

pub(super) fn verify_against(ir: &Ir, op: Op, model: &OpModel) -> Result {
    let mut check = Check { ir, op, model, bindings: nones(model.variables.len()), derived: Vec::new() };
    check.regions_and_successors()?;
    check.properties()?;
    check.groups("operand", &model.operands, model.segments.operands, op.operands(ir))?;
    check.groups("result", &model.results, model.segments.results, op.results(ir))?;
    check.derived_types()
}

/// The end of a message about the missing attribute `name`, if `op` has one that is nearly called that.
fn misspelling(ir: &Ir, op: Op, name: &str) -> String {
    let present = op.discardable_attributes(ir).iter().filter_map(|entry| str::from_utf8(entry.name.text(ir)).ok());
    nearest_name(name, present).map(|near| format!("; is '{near}' a misspelling of it?")).unwrap_or_default()
}

/// An operand, result or property with a type, for messages.
#[derive(Clone, Copy)]
struct Typed<'a> {
    noun: &'static str,
    name: &'a str,
    ty: Type,
}

struct Check<'a> {
    ir: &'a Ir,
    op: Op,
    model: &'a OpModel,
    /// The first part that has the type of each variable.
    bindings: SmallVec<Option<Typed<'a>>, 2>,
    /// The parts whose types derive from a variable that was not yet bound when they were met.
    derived: Vec<(Typed<'a>, &'a TypeRule)>,
}

impl<'a> Check<'a> {
    #[inline(always)]
    fn count(&self, noun: &str, found: usize, fixed: usize, may_have_more: bool) -> Result {
        let at_least = if may_have_more { "at least " } else { "" };
        let fits = found == fixed || may_have_more && found > fixed;
        ensure!(self.ir, self.op, fits, "expects {at_least}{}, but got {found}", counted(fixed, noun));
        Ok(())
    }

    #[inline]
    fn regions_and_successors(&self) -> Result {
        let Self { ir, op, model, .. } = *self;
        let is_variadic = model.successors.last().is_some_and(|group| group.is_variadic);
        self.count(
            "successor",
            op.successors(ir).len(),
            model.successors.len() - usize::from(is_variadic),
            is_variadic,
        )?;
        let (regions, is_variadic) = (op.regions(ir), model.regions.last().is_some_and(|group| group.is_variadic));
        self.count("region", regions.len(), model.regions.len() - usize::from(is_variadic), is_variadic)?;
        for (position, region) in regions.enumerate() {
            let (group, found) = (&model.regions[position.min(model.regions.len() - 1)], region.block_count(ir));
            let wanted = match (*group.block_count.start(), *group.block_count.end()) {
                _ if group.block_count.contains(&found) => continue,
                (least, most) if least == most => counted(least, "block"),
                (least, _) if found < least => format!("at least {}", counted(least, "block")),
                (_, most) => format!("at most {}", counted(most, "block")),
            };
            bail!(ir, op, "expects {wanted} in region '{}', but got {found}", group.name);
        }
        Ok(())
    }

    #[inline]
    fn properties(&mut self) -> Result {
        let Self { ir, op, model, .. } = *self;
        for (slot, property) in model.properties.iter().enumerate() {
            let (name, constraint) = (&*property.name, &property.constraint);
            let Some(value) = op.property(ir, slot) else {
                let may_be_absent = property.presence == Presence::Optional || property.default.is_some();
                ensure!(
                    ir,
                    op,
                    may_be_absent,
                    "requires attribute '{name}', which must be {}{}",
                    constraint.summary,
                    misspelling(ir, op, name)
                );
                continue;
            };
            ensure!(
                ir,
                op,
                constraint.admits(ir, value),
                "expects attribute '{name}' to be {}, but got {}",
                constraint.summary,
                value.display(ir)
            );
            if let Some(variable) = property.variable
                && let Some(ty) = value.ty(ir)
            {
                self.variable(variable, Typed { noun: "attribute", name, ty })?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn groups(
        &mut self,
        noun: &'static str,
        groups: &'a [ValueGroup],
        segments: Option<usize>,
        values: Values<'_>,
    ) -> Result {
        let varying = groups.iter().filter(|group| group.arity != Arity::Single).count();
        if segments.is_none() {
            self.count(noun, values.len(), groups.len() - varying, varying > 0)?;
        }
        // Nearly always, only the last group can have more than one value.
        let has_plain_tail = varying == 1 && groups.last().is_some_and(|last| last.arity == Arity::Variadic);
        if segments.is_none() && (varying == 0 || has_plain_tail) {
            for (position, value) in values.enumerate() {
                self.value(noun, &groups[position.min(groups.len() - 1)], value.ty(self.ir))?;
            }
            return Ok(());
        }
        self.divided_groups(noun, groups, segments, values)
    }

    fn divided_groups(
        &mut self,
        noun: &'static str,
        groups: &'a [ValueGroup],
        segments: Option<usize>,
        values: Values<'_>,
    ) -> Result {
        for (group, range) in groups.iter().zip(self.group_ranges(noun, groups, segments, values.len())?) {
            values.clone().slice(range).types().try_for_each(|ty| self.value(noun, group, ty))?;
        }
        Ok(())
    }

    /// Divides `count` values among `groups`, some of which vary in size.
    fn group_ranges(
        &self,
        noun: &str,
        groups: &[ValueGroup],
        segments: Option<usize>,
        count: usize,
    ) -> Result<SmallVec<Range<usize>, 8>> {
        let Self { ir, op, model, .. } = *self;
        if let Some(slot) = segments {
            let (name, found) = (&model.properties[slot].name, self.sizes(slot, noun, count)?);
            ensure!(
                ir,
                op,
                found == groups.len(),
                "expects {} in '{name}', but got {found}",
                counted(groups.len(), "size")
            );
        }
        let range = if noun == "operand" { Op::operand_group_range } else { Op::result_group_range };
        let ranges: SmallVec<_, _> = (0..groups.len()).map(|group| range(op, ir, group)).collect();
        let covered = ranges.last().map_or(0, |last: &Range<usize>| last.end);
        ensure!(
            ir,
            op,
            covered == count,
            "has {}, which cannot be divided equally among its variadic groups",
            counted(count, noun)
        );
        for (ValueGroup { name, arity, .. }, size) in groups.iter().zip(ranges.iter().map(Range::len)) {
            match *arity {
                Arity::Single => ensure!(ir, op, size == 1, "expects 1 {noun} in the group '{name}', but got {size}"),
                Arity::Optional => {
                    ensure!(ir, op, size <= 1, "expects at most 1 {noun} in the group '{name}', but got {size}")
                }
                Arity::Variadic => {}
                Arity::Nested(slot) => _ = self.sizes(slot, noun, size)?,
            }
        }
        Ok(ranges)
    }

    /// Checks that the sizes in the property at `slot` add up to `total`, and returns how many there are.
    fn sizes(&self, slot: usize, noun: &str, total: usize) -> Result<usize> {
        let Self { ir, op, model, .. } = *self;
        let name = &model.properties[slot].name;
        let Some(sizes) = op.property(ir, slot).and_then(|sizes| sizes.as_dense_array(ir)) else {
            bail!(ir, op, "requires attribute '{name}', which must be a dense array of sizes")
        };
        ensure!(ir, op, sizes.ints().all(|size| size >= 0), "cannot have a negative size in '{name}'");
        let sum = sizes.ints().fold(0, i64::saturating_add);
        ensure!(ir, op, sum == total as i64, "has {}, but '{name}' adds up to {sum}", counted(total, noun));
        Ok(sizes.len())
    }

    #[inline(always)]
    fn value(&mut self, noun: &'static str, group: &'a ValueGroup, ty: Type) -> Result {
        match group.rule {
            TypeRule::Free(Constraint::Any) => Ok(()),
            TypeRule::Variable(variable) if self.bindings[variable].is_some_and(|first| first.ty == ty) => Ok(()),
            _ => self.constrained_value(noun, group, ty),
        }
    }

    fn constrained_value(&mut self, noun: &'static str, group: &'a ValueGroup, ty: Type) -> Result {
        let part = Typed { noun, name: &group.name, ty };
        match group.rule {
            TypeRule::Free(ref constraint) if constraint.admits(self.ir, ty) => Ok(()),
            TypeRule::Free(ref constraint) => self.mismatch(part, constraint.summary(self.ir)),
            TypeRule::Variable(variable) => self.variable(variable, part),
            TypeRule::Derived(variable, _) if self.bindings[variable].is_some() => self.derived(part, &group.rule),
            TypeRule::Derived(..) => {
                self.derived.push((part, &group.rule));
                Ok(())
            }
        }
    }

    #[inline]
    fn variable(&mut self, variable: usize, part: Typed<'a>) -> Result {
        let constraint = &self.model.variables[variable].constraint;
        match self.bindings[variable] {
            Some(first) if first.ty == part.ty => Ok(()),
            _ if !constraint.admits(self.ir, part.ty) => self.mismatch(part, constraint.summary(self.ir)),
            Some(first) => self.mismatch(part, format!("'{}', like '{}'", first.ty.display(self.ir), first.name)),
            None => {
                self.bindings[variable] = Some(part);
                Ok(())
            }
        }
    }

    #[inline]
    fn derived_types(&self) -> Result {
        self.derived.iter().try_for_each(|&(part, rule)| self.derived(part, rule))
    }

    fn derived(&self, part: Typed<'_>, rule: &TypeRule) -> Result {
        if let TypeRule::Derived(variable, derivation) = *rule
            && let Some(source) = self.bindings[variable]
            && (derivation.derive)(self.ir, source.ty) != Some(part.ty)
        {
            return self.mismatch(part, format!("{} '{}'", derivation.summary, source.ty.display(self.ir)));
        }
        Ok(())
    }

    #[cold]
    fn mismatch(&self, Typed { noun, name, ty }: Typed<'_>, wanted: String) -> Result {
        bail!(self.ir, self.op, "expects {noun} '{name}' to be {wanted}, but got '{}'", ty.display(self.ir))
    }
}
