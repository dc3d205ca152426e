//! Reading an op by its format.

use smallvec::SmallVec;

use super::Parsed;
use super::attribute::{Place, parse_attribute, parse_optional_attribute};
use super::compile::{Group, OpFormat, Optional, Part, Step, UNIFORM_LIMIT};
use crate::model::{Arity, AttributeForm, GroupSizes, OpModel, Presence, Trait, TypeBindings, ValueGroup};
use crate::support::counted;
use crate::syntax::{OpParser, UnresolvedOperand};
use crate::{Attribute, Block, OpState, Region, Result, Type, TypeList};

/// What has been read of an op, in the order of the text, and not yet put in the order of its signature.
#[derive(Default)]
pub(super) struct Draft {
    operands: SmallVec<(Group, UnresolvedOperand), 4>,
    /// The length of each run of operands added at once, for lists of lists.
    lists: SmallVec<(Group, usize), 4>,
    operand_types: SmallVec<(Group, Type), 4>,
    result_types: SmallVec<(Group, Type), 2>,
    /// The group of each region in the state, which owns them from the start so that a failed parse frees them.
    region_groups: SmallVec<Group, 2>,
    pub successors: SmallVec<(Group, Block), 2>,
}

/// The entries of `list` that are in `group`.
#[inline]
fn members<T: Copy>(list: &[(Group, T)], group: Group) -> impl Iterator<Item = T> + Clone {
    list.iter().filter(move |entry| entry.0 == group).map(|entry| entry.1)
}

impl Draft {
    #[inline]
    pub fn add_operands(&mut self, group: Group, operands: impl IntoIterator<Item = UnresolvedOperand>) {
        let before = self.operands.len();
        operands.into_iter().for_each(|operand| self.operands.push((group, operand)));
        self.lists.push((group, self.operands.len() - before));
    }

    #[inline]
    pub fn add_types(&mut self, part: &Part, types: impl IntoIterator<Item = Type>) {
        match *part {
            Part::OperandTypes(group) => types.into_iter().for_each(|ty| self.operand_types.push((group, ty))),
            Part::ResultTypes(group) => types.into_iter().for_each(|ty| self.result_types.push((group, ty))),
            _ => panic!("{part:?} is not a list of types"),
        }
    }

    pub fn add_region(&mut self, state: &mut OpState, group: Group, region: Region) {
        self.region_groups.push(group);
        state.regions.push(region);
    }

    pub fn operands_of(&self, group: Group) -> impl Iterator<Item = UnresolvedOperand> + Clone {
        members(&self.operands, group)
    }

    pub fn types_of(&self, part: &Part) -> impl Iterator<Item = Type> + Clone {
        match *part {
            Part::OperandTypes(group) => members(&self.operand_types, group),
            Part::ResultTypes(group) => members(&self.result_types, group),
            _ => panic!("{part:?} is not a list of types"),
        }
    }
}

impl OpFormat {
    /// Reads what follows the name of an op of `model`.
    #[inline]
    pub fn parse(&self, model: &OpModel, p: &mut OpParser<'_>, state: &mut OpState) -> Result {
        if self.is_uniform && parse_uniform(model, p, state)? { Ok(()) } else { self.parse_steps(model, p, state) }
    }

    #[inline(never)]
    fn parse_steps(&self, model: &OpModel, p: &mut OpParser<'_>, state: &mut OpState) -> Result {
        let start = p.position();
        let mut reader = Reader { format: self, model, p, state, start, draft: Draft::default() };
        reader.steps(&self.steps)?;
        reader.finish()
    }
}

/// Reads `%a, %b : type`, which is most arithmetic and needs no draft. Reads nothing if more comes before the colon.
#[inline(always)]
fn parse_uniform(model: &OpModel, p: &mut OpParser<'_>, state: &mut OpState) -> Result<bool> {
    let (start, count) = (p.position(), model.operands.len());
    let mut names = [p.parse_operand()?; UNIFORM_LIMIT];
    for name in &mut names[1..count] {
        p.expect(",")?;
        *name = p.parse_operand()?;
    }
    if !p.eat(":") {
        p.seek(start);
        return Ok(false);
    }
    let ty = p.parse_type()?;
    for &name in &names[..count] {
        state.operands.push(p.resolve(name, ty)?);
    }
    state.result_types = SmallVec::inline_with_length([ty; UNIFORM_LIMIT], model.results.len());
    Ok(true)
}

struct Reader<'r, 'p> {
    format: &'r OpFormat,
    model: &'r OpModel,
    p: &'r mut OpParser<'p>,
    state: &'r mut OpState,
    start: usize,
    draft: Draft,
}

impl<'p> Reader<'_, 'p> {
    fn steps(&mut self, steps: &[Step]) -> Result {
        for step in steps {
            // Most steps are one of these, which need little of what the others do.
            match *step {
                Step::Space | Step::Newline => {}
                Step::Literal(ref text, start) => self.p.expect(&text[start..])?,
                Step::Part(Part::Operands(group @ Some(_))) if self.format.has_single_operands => {
                    self.draft.operands.push((group, self.p.parse_operand()?))
                }
                Step::Attributes { with_keyword: false } if self.p.peek() != b'{' => {}
                Step::Optional(ref group)
                    if group.otherwise.is_empty() && group.first_byte.is_some_and(|byte| byte != self.p.peek()) => {}
                _ => self.step(step, false)?,
            }
        }
        Ok(())
    }

    /// With `may_be_absent`, reads nothing if the text does not start with `step`.
    fn step(&mut self, step: &Step, may_be_absent: bool) -> Result {
        match step {
            Step::Space | Step::Newline => {}
            Step::Literal(text, start) if may_be_absent => _ = self.p.eat(&text[*start..]),
            Step::Literal(text, start) => self.p.expect(&text[*start..])?,
            Step::Flag(slot) => self.state.properties[*slot] = Some(Attribute::UNIT),
            Step::Part(part) => self.part(part, may_be_absent)?,
            Step::Qualified(slot) => self.property(*slot, &AttributeForm::Full, may_be_absent)?,
            Step::FunctionalType(inputs, results) => {
                let (position, ty) = (self.p.position(), self.p.parse_type()?);
                let Some((input_types, result_types)) = ty.as_function(self.p.context()) else {
                    let found = ty.display(self.p.context());
                    return Err(self.p.error_at(position, format!("expected a function type, but got '{found}'")));
                };
                self.draft.add_types(inputs, input_types.iter().copied());
                self.draft.add_types(results, result_types.iter().copied());
            }
            Step::Attributes { with_keyword: false } if self.p.at("{") => self.attributes(OpParser::parse_attr_dict)?,
            Step::Attributes { with_keyword: true } if self.p.at("attributes") => {
                self.attributes(OpParser::parse_attr_dict_with_keyword)?;
            }
            Step::Attributes { .. } => {}
            Step::Properties if self.p.eat("<") => {
                self.p.parse_attr_dict(self.state)?;
                self.p.expect(">")?;
            }
            Step::Properties => {}
            Step::Custom(directive, arguments) => {
                (directive.parse)(self.p, &mut Parsed { arguments, draft: &mut self.draft, state: self.state })?;
            }
            Step::Optional(group) => _ = self.optional(group)?,
            Step::Clauses(clauses) => self.clauses(clauses)?,
        }
        Ok(())
    }

    /// Returns whether the first branch was there.
    fn optional(&mut self, group: &Optional) -> Result<bool> {
        let mut steps = group.then.iter().skip_while(|step| matches!(step, Step::Space | Step::Newline));
        let before = self.p.position();
        steps.next().map_or(Ok(()), |first| self.step(first, true))?;
        if self.p.position() == before {
            return self.steps(&group.otherwise).map(|()| false);
        }
        steps.try_for_each(|step| self.step(step, false)).map(|()| true)
    }

    fn clauses(&mut self, clauses: &[Optional]) -> Result {
        let mut seen = SmallVec::<usize, 8>::new();
        'next: loop {
            let start = self.p.position();
            for (position, clause) in clauses.iter().enumerate() {
                if self.optional(clause)? {
                    if seen.contains(&position) {
                        return Err(self.p.error_at(start, "this clause may be given only once"));
                    }
                    seen.push(position);
                    continue 'next;
                }
            }
            return Ok(());
        }
    }

    fn part(&mut self, part: &Part, may_be_absent: bool) -> Result {
        let model = self.model;
        let arity =
            |groups: &[ValueGroup], group: Group| match group.map_or(Arity::Variadic, |group| groups[group].arity) {
                Arity::Single if may_be_absent => Arity::Optional,
                arity => arity,
            };
        match *part {
            Part::Operands(group) => self.values(
                arity(&model.operands, group),
                OpParser::parse_operand,
                OpParser::parse_optional_operand,
                |draft, operands| {
                    draft.add_operands(group, operands.iter().copied());
                },
            ),
            Part::OperandTypes(group) | Part::ResultTypes(group) => {
                let groups = if matches!(part, Part::OperandTypes(_)) { &model.operands } else { &model.results };
                self.values(
                    arity(groups, group),
                    |p| p.parse_type(),
                    |p| p.parse_optional_type(),
                    |draft, types| {
                        draft.add_types(part, types.iter().copied());
                    },
                )
            }
            Part::Property(slot) => {
                let property = &model.properties[slot];
                self.property(
                    slot,
                    &property.constraint.form,
                    may_be_absent || property.presence == Presence::Optional && property.default.is_none(),
                )
            }
            Part::Regions(group) => {
                let is_variadic = group.is_none_or(|group| model.regions[group].is_variadic);
                let mut is_next = !(is_variadic || may_be_absent) || self.p.at("{");
                while is_next {
                    let region = self.p.parse_region(&[])?;
                    self.draft.add_region(self.state, group, region);
                    is_next = is_variadic && self.p.eat(",");
                }
                Ok(())
            }
            Part::Successors(group) => {
                let arity = if group.is_none_or(|group| model.successors[group].is_variadic) {
                    Arity::Variadic
                } else {
                    Arity::Single
                };
                self.values(arity, OpParser::parse_successor, OpParser::parse_optional_successor, |draft, blocks| {
                    draft.successors.extend(blocks.iter().map(|&block| (group, block)));
                })
            }
            Part::Text(_) => Ok(()),
        }
    }

    /// Reads as many items as `arity` allows, and gives each list of them to `add`.
    #[inline]
    fn values<T>(
        &mut self,
        arity: Arity,
        parse: impl Fn(&mut OpParser<'p>) -> Result<T>,
        parse_optional: impl Fn(&mut OpParser<'p>) -> Result<Option<T>>,
        add: impl Fn(&mut Draft, &[T]),
    ) -> Result {
        let list = |p: &mut OpParser<'p>| {
            let mut items: SmallVec<T, 4> = parse_optional(p)?.into_iter().collect();
            while !items.is_empty() && p.eat(",") {
                items.push(parse(p)?);
            }
            Result::<_>::Ok(items)
        };
        match arity {
            Arity::Single => add(&mut self.draft, &[parse(self.p)?]),
            Arity::Optional => add(&mut self.draft, parse_optional(self.p)?.as_slice()),
            Arity::Variadic => add(&mut self.draft, &list(self.p)?),
            Arity::Nested(_) => {
                while self.p.eat("(") {
                    add(&mut self.draft, &list(self.p)?);
                    self.p.expect(")")?;
                    if !self.p.eat(",") {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// An attribute dictionary. An invalid property in it is reported there, rather than at the start of the op.
    fn attributes(&mut self, parse: fn(&mut OpParser<'p>, &mut OpState) -> Result) -> Result {
        let position = self.p.position();
        let cx = self.p.context();
        let previous = self.state.properties.clone();
        parse(self.p, self.state)?;
        for (slot, property) in self.model.properties.iter().enumerate() {
            if let Some(value) = self.state.properties[slot]
                && previous[slot] != Some(value)
                && !property.constraint.admits(cx, value)
            {
                let message = format!(
                    "'{}' op expects attribute '{}' to be {}, but got {}",
                    self.model.name,
                    property.name,
                    property.constraint.summary,
                    value.display(cx)
                );
                return Err(self.p.error_at(position, message));
            }
        }
        Ok(())
    }

    fn property(&mut self, slot: usize, form: &AttributeForm, may_be_absent: bool) -> Result {
        let position = self.p.position();
        let value = match may_be_absent {
            true => parse_optional_attribute(self.p, form, Place::Op)?,
            false => Some(parse_attribute(self.p, form, Place::Op)?),
        };
        let (cx, property) = (self.p.context(), &self.model.properties[slot]);
        if let Some(value) = value {
            // Checked here only for a message that points at the text. The verifier covers all other ways in.
            if !property.constraint.admits(cx, value) {
                let (name, summary, value) = (&property.name, &property.constraint.summary, value.display(cx));
                return Err(self.p.error_at(position, format!("expected '{name}' to be {summary}, but got {value}")));
            }
            self.state.properties[slot] = Some(value);
        }
        Ok(())
    }
}

/// Putting the draft in the order of the signature.
impl Reader<'_, '_> {
    fn finish(&mut self) -> Result {
        let model = self.model;
        let mut bindings = TypeBindings::new(model);
        if !model.variables.is_empty() {
            for (groups, types) in
                [(&model.operands, &self.draft.operand_types[..]), (&model.results, &self.draft.result_types[..])]
            {
                for (position, &(group, ty)) in types.iter().enumerate() {
                    if let Some(group) = groups.get(group.unwrap_or(position)) {
                        bindings.learn(&group.rule, ty);
                    }
                }
            }
            bindings.learn_properties(self.p.context(), |slot| self.state.properties[slot]);
        }
        self.finish_operands(&bindings)?;
        if !self.draft.successors.is_empty() {
            self.draft.successors.sort_by_key(|entry| entry.0);
            self.state.successors.extend(self.draft.successors.iter().map(|entry| entry.1));
        }
        if !model.regions.is_empty() {
            self.finish_regions();
        }
        self.finish_results(&bindings)
    }

    #[inline(always)]
    fn solve(&self, bindings: &TypeBindings, group: &ValueGroup) -> Result<Type> {
        bindings.solve(self.p.context(), &group.rule).ok_or_else(|| self.unsolved(group))
    }

    #[cold]
    fn unsolved(&self, group: &ValueGroup) -> crate::Diagnostic {
        self.p.error_at(self.start, format!("the type of '{}' does not follow from the types given", group.name))
    }

    fn finish_operands(&mut self, bindings: &TypeBindings) -> Result {
        let (model, written, is_one_list) =
            (self.model, &self.format.written_operand_types, self.format.has_operand_list);
        if !self.draft.operands.is_sorted_by_key(|entry| entry.0) {
            self.draft.operands.sort_by_key(|entry| entry.0);
        }
        if self.format.has_single_operands
            && self.draft.operands.len() == model.operands.len()
            && !written.groups.contains(&true)
        {
            for (group, &(_, operand)) in model.operands.iter().zip(&self.draft.operands) {
                let ty = self.solve(bindings, group)?;
                self.state.operands.push(self.p.resolve(operand, ty)?);
            }
            return Ok(());
        }
        let (mut types, mut sizes) = (TypeList::new(), GroupSizes::new());
        if written.as_list {
            types.extend(members(&self.draft.operand_types, None));
        }
        for (position, group) in model.operands.iter().enumerate() {
            let count = match (is_one_list, group.arity) {
                (false, _) => self.draft.operands_of(Some(position)).count(),
                (true, Arity::Single) => 1,
                (true, _) => (self.draft.operands.len() + 1).saturating_sub(model.operands.len()),
            };
            sizes.push(count);
            if written.groups[position] {
                let before = types.len();
                members(&self.draft.operand_types, Some(position)).for_each(|ty| types.push(ty));
                self.check_count(count, types.len() - before)?;
            } else if count > 0 && !written.as_list {
                let ty = self.solve(bindings, group)?;
                (0..count).for_each(|_| types.push(ty));
            }
            if let Arity::Nested(slot) = group.arity {
                let lengths = members(&self.draft.lists, Some(position));
                self.state.properties[slot] = Some(Attribute::segment_sizes(self.p.context(), lengths));
            }
        }
        self.check_count(self.draft.operands.len(), types.len())?;
        for (&(_, operand), &ty) in self.draft.operands.iter().zip(&types) {
            self.state.operands.push(self.p.resolve(operand, ty)?);
        }
        if !is_one_list && model.segments.operands.is_some() {
            self.state.set_operand_segments(self.p.context(), &sizes);
        }
        Ok(())
    }

    #[inline]
    fn check_count(&self, operands: usize, types: usize) -> Result {
        if operands == types {
            return Ok(());
        }
        Err(self.p.error_at(self.start, format!("got {} but {}", counted(operands, "operand"), counted(types, "type"))))
    }

    fn finish_results(&mut self, bindings: &TypeBindings) -> Result {
        let written = &self.format.written_result_types;
        if self.format.infers_results {
            let inferred = self.state.infer_result_types(self.p.ir());
            self.state.result_types = inferred.map_err(|reason| self.p.error_at(self.start, reason))?;
        } else if written.as_list {
            self.state.result_types.extend(members(&self.draft.result_types, None));
        } else {
            let mut sizes = GroupSizes::new();
            for (position, group) in self.model.results.iter().enumerate() {
                let before = self.state.result_types.len();
                if written.groups[position] {
                    members(&self.draft.result_types, Some(position)).for_each(|ty| self.state.result_types.push(ty));
                } else {
                    self.state.result_types.push(self.solve(bindings, group)?);
                }
                sizes.push(self.state.result_types.len() - before);
            }
            if self.model.segments.results.is_some() {
                self.state.set_result_segments(self.p.context(), &sizes);
            }
        }
        Ok(())
    }

    fn finish_regions(&mut self) {
        let model = self.model;
        let mut regions: SmallVec<(Group, Region), 2> =
            self.draft.region_groups.iter().copied().zip(self.state.regions.drain(..)).collect();
        for &(_, region) in &regions {
            if model.implicit_terminator.is_some() || model.traits.contains(Trait::SingleBlock) {
                self.p.ensure_terminator(region, self.state);
            }
        }
        for (position, group) in model.regions.iter().enumerate() {
            if !group.is_variadic && regions.iter().all(|entry| entry.0.is_some_and(|other| other != position)) {
                regions.push((Some(position), self.p.ir_mut().create_region()));
            }
        }
        regions.sort_by_key(|entry| entry.0);
        self.state.regions.extend(regions.iter().map(|entry| entry.1));
    }
}
