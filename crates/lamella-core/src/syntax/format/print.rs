//! Writing an op by its format.

use smallvec::SmallVec;

use super::Printed;
use super::attribute::{Place, print_attribute};
use super::compile::{OpFormat, Optional, Part, Step};
use crate::model::Arity;
use crate::syntax::{OpPrinter, RegionStyle};
use crate::{Attribute, Ir, NamedAttribute, Op, Region, Values};

impl OpFormat {
    /// Writes what follows the name of `op`, which is valid.
    pub fn print(&self, p: &mut OpPrinter<'_>, op: Op) {
        self.print_steps(p, op, &self.steps);
    }

    fn print_steps(&self, p: &mut OpPrinter<'_>, op: Op, steps: &[Step]) {
        let ir = p.ir();
        for step in steps {
            match step {
                Step::Literal(text, _) => _ = p.text(text),
                Step::Space => _ = p.text(" "),
                Step::Newline => _ = p.newline(),
                Step::Flag(_) => {}
                &Step::Part(Part::Operands(Some(at))) if self.has_single_operands => _ = p.value(op.operand(ir, at)),
                Step::Part(part) => print_part(p, op, part),
                Step::Qualified(slot) => _ = op.property_or_default(ir, *slot).map(|value| p.attribute(value)),
                Step::FunctionalType(inputs, results) => {
                    p.function_type(inputs.values(ir, op).types(), results.values(ir, op).types());
                }
                Step::Attributes { with_keyword } => {
                    let (properties, discardable) = (!self.has_property_dictionary, op.discardable_attributes(ir));
                    let entries = self.entries(ir, op, properties, discardable);
                    if !entries.is_empty() {
                        p.text(if *with_keyword { " attributes " } else { " " }).dictionary(&entries);
                    }
                }
                Step::Properties => {
                    let entries = self.entries(ir, op, true, &[]);
                    if !entries.is_empty() {
                        p.text(" <").dictionary(&entries).text(">");
                    }
                }
                Step::Custom(directive, arguments) => (directive.print)(p, Printed { arguments, ir, op }),
                Step::Optional(group) => self.print_optional(p, op, group),
                Step::Clauses(clauses) => clauses.iter().for_each(|clause| self.print_optional(p, op, clause)),
            }
        }
    }

    #[inline]
    fn print_optional(&self, p: &mut OpPrinter<'_>, op: Op, group: &Optional) {
        let is_present = group.anchors.iter().any(|part| is_present(p.ir(), op, part));
        let steps = if is_present != group.is_inverted { &group.then } else { &group.otherwise };
        if !steps.is_empty() {
            self.print_steps(p, op, steps);
        }
    }

    /// `discardable`, and if wanted the properties that are written nowhere else and have something to say, by name.
    #[inline]
    fn entries(
        &self,
        ir: &Ir,
        op: Op,
        properties: bool,
        discardable: &[NamedAttribute],
    ) -> SmallVec<NamedAttribute, 4> {
        let mut entries = SmallVec::<NamedAttribute, 4>::from(discardable);
        for &slot in self.other_properties.iter().filter(|_| properties) {
            if let Some(value) = non_default(ir, op, slot) {
                entries.push(NamedAttribute { name: op.name(ir).property_names(ir)[slot], value });
            }
        }
        if entries.len() > discardable.len() {
            entries.sort_by_key(|entry| entry.name.text(ir));
        }
        entries
    }
}

#[inline]
fn non_default(ir: &Ir, op: Op, slot: usize) -> Option<Attribute> {
    op.property(ir, slot).filter(|&value| Some(value) != op.name(ir).property_default(ir, slot))
}

#[inline]
fn is_present(ir: &Ir, op: Op, part: &Part) -> bool {
    match part {
        Part::Operands(_) | Part::OperandTypes(_) | Part::ResultTypes(_) => !part.values(ir, op).is_empty(),
        Part::Property(slot) => non_default(ir, op, *slot).is_some(),
        Part::Regions(_) => part.positions(ir, op).any(|position| !op.region(ir, position).is_empty(ir)),
        Part::Successors(_) => !part.positions(ir, op).is_empty(),
        Part::Text(_) => false,
    }
}

#[inline]
fn print_part(p: &mut OpPrinter<'_>, op: Op, part: &Part) {
    let ir = p.ir();
    let print_values = |p: &mut OpPrinter<'_>, values: Values<'_>| match part {
        Part::Operands(_) => _ = p.values(values),
        _ => _ = p.types(values.types()),
    };
    match *part {
        Part::Operands(Some(group)) | Part::OperandTypes(Some(group))
            if matches!(op.model(ir).operands[group].arity, Arity::Nested(_)) =>
        {
            p.comma_separated(op.nested_operand_group(ir, group), |p, list| {
                print_values(p.text("("), list);
                p.text(")");
            });
        }
        Part::Operands(_) | Part::OperandTypes(_) | Part::ResultTypes(_) => print_values(p, part.values(ir, op)),
        Part::Property(slot) => {
            if let Some(value) = op.property_or_default(ir, slot) {
                print_attribute(p, &op.model(ir).properties[slot].constraint.form, value, Place::Op);
            }
        }
        Part::Regions(_) => {
            p.comma_separated(part.positions(ir, op), |p, position| {
                let region = op.region(ir, position);
                p.region(region, RegionStyle { terminators: needs_terminator(ir, op, region), ..RegionStyle::DEFAULT });
            });
        }
        Part::Successors(_) => {
            p.comma_separated(part.positions(ir, op), |p, position| _ = p.successor(op.successor(ir, position)));
        }
        Part::Text(_) => {}
    }
}

/// Whether the parser could not put back the terminator of `region` if it were left out.
fn needs_terminator(ir: &Ir, op: Op, region: Region) -> bool {
    let is_bare =
        |last: Op| last.operands(ir).is_empty() && last.results(ir).is_empty() && last.attributes(ir).is_empty();
    op.model(ir).implicit_terminator.is_none()
        || !region.entry(ir).and_then(|block| block.last_op(ir)).is_some_and(is_bare)
}
