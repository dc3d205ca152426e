//! Dividing an op's operands and results into the groups of its signature.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Arity, Constraint, DefinitionError, OpModel, TypeRule, ValueGroup};
use crate::{Attribute, Context, Ir, Op, OpState, Type, Value, Values};

/// How many values each group of a signature has.
pub type GroupSizes = SmallVec<usize, 8>;

/// The positions of `groups[group]` among `count` values. On an invalid op they may be out of range.
#[inline(always)]
fn group_range(
    cx: &Context,
    groups: &[ValueGroup],
    segments: Option<Attribute>,
    count: usize,
    group: usize,
) -> Range<usize> {
    if let Some(sizes) = segments.and_then(|sizes| sizes.as_dense_array(cx)) {
        let mut sizes = sizes.ints().map(|size| size.clamp(0, i32::MAX.into()) as usize);
        let start = sizes.by_ref().take(group).sum();
        return start..start + sizes.next().unwrap_or(0);
    }
    if groups.iter().take(group).all(|group| group.arity == Arity::Single) {
        match groups.get(group).map_or(Arity::Single, |group| group.arity) {
            Arity::Single => return group..group + 1,
            _ if group + 1 == groups.len() => return group..count.max(group),
            _ => {}
        }
    }
    let varying = |groups: &[ValueGroup]| groups.iter().filter(|group| group.arity != Arity::Single).count();
    let all_varying = varying(groups);

    let each = count.saturating_sub(groups.len() - all_varying) / all_varying;
    let earlier = varying(&groups[..group]);
    let start = group - earlier + earlier * each;
    start..start + if groups[group].arity == Arity::Single { 1 } else { each }
}

impl Op {
    /// The positions of the operands in `group`. On an invalid op they may be out of range.
    #[inline]
    pub fn operand_group_range(self, ir: &Ir, group: usize) -> Range<usize> {
        let model = self.model(ir);
        let segments = model.segments.operands.and_then(|slot| self.property(ir, slot));
        group_range(ir, &model.operands, segments, self.operands(ir).len(), group)
    }

    /// The operands in `group`.
    #[inline]
    pub fn operand_group(self, ir: &Ir, group: usize) -> Values<'_> {
        self.operands(ir).slice(self.operand_group_range(ir, group))
    }

    /// The lists of operands in a group of [`Arity::Nested`].
    pub fn nested_operand_group(self, ir: &Ir, group: usize) -> Vec<Values<'_>> {
        let all = self.operand_group(ir, group);
        let Arity::Nested(slot) = self.model(ir).operands[group].arity else { return vec![all] };
        let sizes = self.property(ir, slot).and_then(|sizes| sizes.as_ints(ir)).unwrap_or_default();
        let ends = sizes.iter().scan(0usize, |end, &size| {
            let start = std::mem::replace(end, end.saturating_add(size.max(0) as usize));
            Some(start..*end)
        });
        ends.map(|positions| all.clone().slice(positions)).collect()
    }

    /// The positions of the results in `group`. On an invalid op they may be out of range.
    #[inline]
    pub fn result_group_range(self, ir: &Ir, group: usize) -> Range<usize> {
        let model = self.model(ir);
        let segments = model.segments.results.and_then(|slot| self.property(ir, slot));
        group_range(ir, &model.results, segments, self.results(ir).len(), group)
    }

    /// The results in `group`.
    #[inline]
    pub fn result_group(self, ir: &Ir, group: usize) -> Values<'_> {
        self.results(ir).slice(self.result_group_range(ir, group))
    }
}

impl Attribute {
    /// The attribute that holds segment sizes.
    pub fn segment_sizes(cx: &Context, sizes: impl IntoIterator<Item = usize>) -> Self {
        Self::dense_ints(cx, Type::I32, sizes.into_iter().map(|size| size as i64))
    }
}

impl OpState {
    /// The operands in `group`, or as many of them as there are.
    #[inline]
    pub fn operand_group(&self, cx: &Context, group: usize) -> &[Value] {
        let model = self.name.model(cx);
        let segments = model.segments.operands.and_then(|slot| *self.properties.get(slot)?);
        self.operands.get(group_range(cx, &model.operands, segments, self.operands.len(), group)).unwrap_or_default()
    }

    /// Records how many operands each group has, if the model needs to be told.
    pub fn set_operand_segments(&mut self, cx: &Context, sizes: &[usize]) {
        if let Some(slot) = self.name.model(cx).segments.operands {
            self.properties[slot] = Some(Attribute::segment_sizes(cx, sizes.iter().copied()));
        }
    }

    /// Records how many results each group has, if the model needs to be told.
    pub fn set_result_segments(&mut self, cx: &Context, sizes: &[usize]) {
        if let Some(slot) = self.name.model(cx).segments.results {
            self.properties[slot] = Some(Attribute::segment_sizes(cx, sizes.iter().copied()));
        }
    }
}

impl Ir {
    /// Replaces the operands in `group` of a valid op, and keeps its segment sizes in step.
    pub fn set_operand_group(&mut self, op: impl Into<Op>, group: usize, values: &[Value]) {
        let op = op.into();
        let (range, old) = (op.operand_group_range(self, group), op.operands(self).to_list());
        if let Some(slot) = op.model(self).segments.operands {
            let size = |other| if other == group { values.len() } else { op.operand_group_range(self, other).len() };
            let sizes = Attribute::segment_sizes(self, (0..op.model(self).operands.len()).map(size));
            self.set_property(op, slot, Some(sizes));
        }
        self.set_operands(op, &[&old[..range.start], values, &old[range.end..]].concat());
    }
}

impl OpModel {
    /// Checks that the parts of the signature have distinct names and refer to things that exist.
    pub(super) fn check_signature(&self) -> Result<(), DefinitionError> {
        let groups = || self.operands.iter().chain(&*self.results);
        let mut names: Vec<&str> = groups().map(|group| &*group.name).collect();
        names.extend(self.properties.iter().map(|property| &*property.name));
        names.extend(self.regions.iter().map(|group| &*group.name));
        names.extend(self.successors.iter().map(|group| &*group.name));
        names.sort_unstable();
        if let Some(pair) = names.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(DefinitionError::DuplicateName { name: pair[0].into() });
        }
        let is_slot = |slot: usize| slot < self.properties.len();
        let is_variable = |variable: usize| variable < self.variables.len();
        let is_broken = |group: &&ValueGroup| {
            matches!(group.rule, TypeRule::Variable(at) | TypeRule::Derived(at, _) if !is_variable(at))
                || matches!(group.arity, Arity::Nested(slot) if !is_slot(slot))
        };
        let broken_property = self.properties.iter().find(|property| !property.variable.is_none_or(is_variable));
        if let Some(name) =
            groups().find(is_broken).map(|group| &group.name).or(broken_property.map(|found| &found.name))
        {
            return Err(DefinitionError::DanglingReference { name: name.to_string() });
        }
        if !self.segments.operands.into_iter().chain(self.segments.results).all(is_slot) {
            return Err(DefinitionError::MissingSegmentSizes);
        }
        let has_excess = |constraint: &Constraint| match constraint {
            Constraint::Defined(model, Some(parts)) => parts.len() > model.parameters.len(),
            _ => false,
        };
        let mut constraints = groups()
            .filter_map(|group| if let TypeRule::Free(free) = &group.rule { Some((&group.name, free)) } else { None })
            .chain(self.variables.iter().map(|variable| (&variable.name, &variable.constraint)))
            .chain(self.properties.iter().map(|property| (&property.name, &property.constraint.members)));
        if let Some((name, _)) = constraints.find(|(_, constraint)| constraint.contains(has_excess)) {
            return Err(DefinitionError::ExcessConstraints { name: name.to_string() });
        }
        let regions = self.regions.iter().rev().skip(1).filter(|group| group.is_variadic).map(|group| &group.name);
        let successors =
            self.successors.iter().rev().skip(1).filter(|group| group.is_variadic).map(|group| &group.name);
        match regions.chain(successors).next() {
            Some(name) => Err(DefinitionError::VariadicNotLast { name: name.to_string() }),
            None => Ok(()),
        }
    }
}
