//! Checking an op's format against its signature, and turning it into steps.

use super::DirectiveModel;
use super::grammar::{self, Node};
use super::spacing::Spacing;
use crate::model::{Arity, AttributeForm, OpModel, Presence, TypeRule, ValueGroup};

/// One group of the signature, or with `None` all of its kind.
pub(super) type Group = Option<usize>;

/// Something that an op's text can spell out.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) enum Part {
    Operands(Group),
    OperandTypes(Group),
    ResultTypes(Group),
    Property(usize),
    Regions(Group),
    Successors(Group),
    /// A constant argument of a directive.
    Text(Box<str>),
}

// A tag of its own is quicker to match on than a niche.
#[repr(u8)]
pub(super) enum Step {
    /// What is printed, and where in that the token to expect starts.
    Literal(Box<str>, usize),
    Space,
    Newline,
    Part(Part),
    /// A property written in full.
    Qualified(usize),
    /// A unit property that has no text, since the keyword before it says that it is there.
    Flag(usize),
    FunctionalType(Part, Part),
    Attributes {
        with_keyword: bool,
    },
    Properties,
    Custom(Box<DirectiveModel>, Box<[Part]>),
    Optional(Box<Optional>),
    /// Each clause is an optional group that starts with a keyword.
    Clauses(Box<[Optional]>),
}

pub(super) struct Optional {
    /// The group is printed if any of these is present, or with `is_inverted` if none is.
    pub anchors: Vec<Part>,
    pub is_inverted: bool,
    /// What the text of `then` is known to start with.
    pub first_byte: Option<u8>,
    pub then: Vec<Step>,
    pub otherwise: Vec<Step>,
}

/// Which types the text spells out.
pub(super) struct Written {
    /// All of them, as one list.
    pub as_list: bool,
    /// Those of each group.
    pub groups: Box<[bool]>,
}

/// The most operands or results of an op whose format [is uniform](OpFormat::is_uniform).
pub(super) const UNIFORM_LIMIT: usize = 4;

/// The compiled custom form of an op.
pub(crate) struct OpFormat {
    pub(super) steps: Vec<Step>,
    /// Whether the text is `%a, %b : type` when all that is optional is left out, and all values have that type.
    pub(super) is_uniform: bool,
    /// Whether the text has all operands as one list.
    pub(super) has_operand_list: bool,
    /// Whether each group is one operand, which the text has by itself and with at most a type of its own.
    pub(super) has_single_operands: bool,
    pub(super) written_operand_types: Written,
    pub(super) written_result_types: Written,
    /// The slots of the properties that go in a dictionary.
    pub(super) other_properties: Vec<usize>,
    /// Whether that is `prop-dict` rather than `attr-dict`.
    pub(super) has_property_dictionary: bool,
    /// Whether the result types come from the `infer` hook.
    pub(super) infers_results: bool,
}

impl OpFormat {
    /// Compiles `syntax`, or says why it does not fit `model`.
    pub fn compile(model: &OpModel, syntax: &str) -> Result<Self, String> {
        let mut compiler =
            Compiler { model, spacing: Spacing::default(), written: Vec::new(), dictionaries: Vec::new() };
        let steps = compiler.steps(&grammar::read(syntax)?, false)?;
        compiler.check_complete()?;
        let infers_results = compiler.check_types()?;
        let is_derived = |slot| {
            model.segments.operands == Some(slot) && !compiler.written.contains(&Part::Operands(None))
                || model.segments.results == Some(slot) && !compiler.written.contains(&Part::ResultTypes(None))
                || model.operands.iter().any(|group| group.arity == Arity::Nested(slot))
        };
        let other_properties = (0..model.properties.len())
            .filter(|&slot| !is_derived(slot) && !compiler.written.contains(&Part::Property(slot)))
            .collect();
        let has_property_dictionary = compiler.dictionaries.contains(&"prop-dict");
        let written = |part: fn(Group) -> Part, count: usize| Written {
            as_list: compiler.written.contains(&part(None)),
            groups: (0..count).map(|group| compiler.written.contains(&part(Some(group)))).collect(),
        };
        Ok(Self {
            is_uniform: is_uniform(model, &steps),
            steps,
            has_operand_list: compiler.written.contains(&Part::Operands(None)),
            has_single_operands: model.operands.iter().all(|group| group.arity == Arity::Single)
                && model.segments.operands.is_none()
                && !compiler.written.iter().any(|part| matches!(part, Part::Operands(None) | Part::OperandTypes(None))),
            written_operand_types: written(Part::OperandTypes, model.operands.len()),
            written_result_types: written(Part::ResultTypes, model.results.len()),
            other_properties,
            has_property_dictionary,
            infers_results,
        })
    }
}

/// See [`OpFormat::is_uniform`].
fn is_uniform(model: &OpModel, steps: &[Step]) -> bool {
    let has_the_type = |group: &ValueGroup| group.arity == Arity::Single && matches!(group.rule, TypeRule::Variable(0));
    let is_token = |step: &Step, token| matches!(step, Step::Literal(text, start) if &text[*start..] == token);
    let is_optional = |step: &Step| match step {
        Step::Optional(group) => group.otherwise.is_empty() && group.first_byte.is_some_and(|byte| byte != b':'),
        step => matches!(step, Step::Attributes { .. } | Step::Properties),
    };
    let mut steps = steps.iter().filter(|step| !matches!(step, Step::Space));
    let lists_operands = (0..model.operands.len()).all(|at| {
        (at == 0 || steps.next().is_some_and(|step| is_token(step, ",")))
            && matches!(steps.next(), Some(&Step::Part(Part::Operands(group))) if group == Some(at))
    });
    let mut ending = steps.skip_while(|step| is_optional(step));
    lists_operands
        && ending.next().is_some_and(|step| is_token(step, ":"))
        && matches!(ending.next(), Some(Step::Part(Part::OperandTypes(Some(_)) | Part::ResultTypes(Some(_)))))
        && ending.next().is_none()
        && (1..=UNIFORM_LIMIT).contains(&model.operands.len())
        && model.operands.iter().chain(&*model.results).all(has_the_type)
        && model.results.len() <= UNIFORM_LIMIT
        && model.regions.is_empty()
        && model.segments.operands.or(model.segments.results).is_none()
}

struct Compiler<'a> {
    model: &'a OpModel,
    spacing: Spacing,
    written: Vec<Part>,
    dictionaries: Vec<&'static str>,
}

impl Compiler<'_> {
    fn steps(&mut self, nodes: &[Node], is_optional: bool) -> Result<Vec<Step>, String> {
        let mut steps = Vec::new();
        for node in nodes {
            if matches!(node, Node::Anchor(_)) && !is_optional {
                return Err(format!("{} is not in an optional group", node.describe()));
            }
            self.add_step(node.bare(), is_optional, &mut steps)?;
        }
        Ok(steps)
    }

    fn add_step(&mut self, node: &Node, is_optional: bool, steps: &mut Vec<Step>) -> Result<(), String> {
        let step = match node {
            Node::Literal(token) => {
                let text = self.spacing.literal(token);
                let start = text.len() - token.len();
                Step::Literal(text, start)
            }
            Node::Blank(blank) => {
                self.spacing.blank(blank);
                match *blank {
                    "" => return Ok(()),
                    " " => Step::Space,
                    _ => Step::Newline,
                }
            }
            Node::Word("attr-dict") => self.dictionary("attr-dict", Step::Attributes { with_keyword: false })?,
            Node::Word("attr-dict-with-keyword") => {
                self.dictionary("attr-dict", Step::Attributes { with_keyword: true })?
            }
            Node::Word("prop-dict") => self.dictionary("prop-dict", Step::Properties)?,
            Node::Optional(then, otherwise) => Step::Optional(Box::new(self.optional(then, otherwise)?)),
            Node::Clauses(clauses) => {
                Step::Clauses(clauses.iter().map(|nodes| self.clause(nodes)).collect::<Result<_, _>>()?)
            }
            _ => match self.spelled_step(node)? {
                Step::Part(Part::Property(slot)) if is_optional && self.is_unit(slot) && !steps.is_empty() => {
                    Step::Flag(slot)
                }
                step => {
                    steps.extend(self.spacing.variable().then_some(Step::Space));
                    step
                }
            },
        };
        steps.push(step);
        Ok(())
    }

    fn is_unit(&self, slot: usize) -> bool {
        matches!(self.model.properties[slot].constraint.form, AttributeForm::Unit)
    }

    fn dictionary(&mut self, name: &'static str, step: Step) -> Result<Step, String> {
        if self.dictionaries.contains(&name) {
            return Err(format!("the format has '{name}' twice"));
        }
        self.dictionaries.push(name);
        self.spacing.dictionary();
        Ok(step)
    }

    /// A step that spells out parts of the op.
    fn spelled_step(&mut self, node: &Node) -> Result<Step, String> {
        Ok(match node {
            Node::Call("functional-type", arguments) => {
                let [inputs, results] = &arguments[..] else {
                    return Err("'functional-type' takes two arguments".into());
                };
                Step::FunctionalType(self.write(self.types_of(inputs)?)?, self.write(self.types_of(results)?)?)
            }
            Node::Custom(name, arguments) => {
                let directives = || self.model.directives.iter();
                let directive = directives().find(|directive| *directive.name == **name).cloned().ok_or_else(|| {
                    grammar::unknown("a directive of the op", name, directives().map(|known| &*known.name))
                })?;
                let argument = |node: &Node| match node {
                    Node::Call("ref", inner) if inner.len() == 1 => self.part(&inner[0]),
                    Node::Text(text) => Ok(Part::Text((*text).into())),
                    _ => self.write(self.part(node)?),
                };
                Step::Custom(Box::new(directive), arguments.iter().map(argument).collect::<Result<_, _>>()?)
            }
            _ => match self.write(self.part(node)?)? {
                Part::Property(slot) if matches!(node, Node::Call("qualified", _)) => Step::Qualified(slot),
                part => Step::Part(part),
            },
        })
    }

    fn optional(&mut self, then: &[Node], otherwise: &[Node]) -> Result<Optional, String> {
        let (anchor, is_inverted) = grammar::find_anchor(then, otherwise)?;
        let anchors = self.parts_in(anchor);
        if !anchors.iter().any(|part| self.can_be_absent(part)) {
            return Err(format!("{} is always present, so it cannot be an anchor", anchor.describe()));
        }
        let (then, otherwise) = (self.steps(then, true)?, self.steps(otherwise, true)?);
        match then.iter().find(|step| !matches!(step, Step::Space | Step::Newline)) {
            Some(first @ (Step::Literal(..) | Step::Part(_) | Step::Qualified(_) | Step::Custom(..))) => {
                let first_byte = if let Step::Literal(text, start) = first { text.bytes().nth(*start) } else { None };
                Ok(Optional { anchors, is_inverted, first_byte, then, otherwise })
            }
            _ => Err("an optional group must start with a literal, a variable, a type or a custom directive".into()),
        }
    }

    fn clause(&mut self, nodes: &[Node]) -> Result<Optional, String> {
        if !matches!(nodes.first(), Some(Node::Literal(_))) {
            return Err("each clause of 'oilist' must start with a literal".into());
        }
        let anchors = nodes.iter().flat_map(|node| self.parts_in(node)).collect();
        Ok(Optional {
            anchors,
            is_inverted: false,
            first_byte: None,
            then: self.steps(nodes, true)?,
            otherwise: Vec::new(),
        })
    }

    /// The parts that `node` spells out. Mistakes are left for `add_step` to report.
    fn parts_in(&self, node: &Node) -> Vec<Part> {
        match node.bare() {
            Node::Custom(_, arguments) => arguments.iter().flat_map(|argument| self.part(argument)).collect(),
            Node::Call("functional-type", arguments) => {
                arguments.iter().take(1).flat_map(|inputs| self.types_of(inputs)).collect()
            }
            node => self.part(node).into_iter().collect(),
        }
    }

    fn can_be_absent(&self, part: &Part) -> bool {
        let model = self.model;
        match *part {
            Part::Operands(Some(group)) | Part::OperandTypes(Some(group)) => {
                model.operands[group].arity != Arity::Single
            }
            Part::ResultTypes(Some(group)) => model.results[group].arity != Arity::Single,
            Part::Successors(Some(group)) => model.successors[group].is_variadic,
            Part::Property(slot) => {
                let property = &model.properties[slot];
                property.presence == Presence::Optional || property.default.is_some()
            }
            _ => true,
        }
    }

    fn part(&self, node: &Node) -> Result<Part, String> {
        match node {
            Node::Variable(name) => match self.variable(name)? {
                Part::ResultTypes(_) => {
                    Err(format!("'{name}' is a result, so the format can only have 'type(${name})'"))
                }
                part => Ok(part),
            },
            Node::Word("operands") => Ok(Part::Operands(None)),
            Node::Word("regions") => Ok(Part::Regions(None)),
            Node::Word("successors") => Ok(Part::Successors(None)),
            Node::Call("type", arguments) if arguments.len() == 1 => self.types_of(&arguments[0]),
            Node::Call("qualified", arguments) if arguments.len() == 1 => self.part(&arguments[0]),
            _ => Err(format!("{} is not valid here", node.describe())),
        }
    }

    fn types_of(&self, node: &Node) -> Result<Part, String> {
        let part = match node {
            Node::Variable(name) => self.variable(name)?,
            Node::Word("results") => Part::ResultTypes(None),
            _ => self.part(node)?,
        };
        match part {
            Part::Operands(group) => Ok(Part::OperandTypes(group)),
            Part::ResultTypes(_) => Ok(part),
            _ => Err(format!("{} is not an operand or result, so it has no type", node.describe())),
        }
    }

    /// Every named part of the signature. A result stands for its types.
    fn variables(&self) -> impl Iterator<Item = (&str, Part)> + Clone {
        let model = self.model;
        let operands = model.operands.iter().enumerate().map(|(at, group)| (&*group.name, Part::Operands(Some(at))));
        let results = model.results.iter().enumerate().map(|(at, group)| (&*group.name, Part::ResultTypes(Some(at))));
        let properties =
            model.properties.iter().enumerate().map(|(at, property)| (&*property.name, Part::Property(at)));
        let regions = model.regions.iter().enumerate().map(|(at, group)| (&*group.name, Part::Regions(Some(at))));
        let successors =
            model.successors.iter().enumerate().map(|(at, group)| (&*group.name, Part::Successors(Some(at))));
        operands.chain(results).chain(properties).chain(regions).chain(successors)
    }

    fn variable(&self, name: &str) -> Result<Part, String> {
        let found = self.variables().find(|(known, _)| *known == name).map(|(_, part)| part);
        found.ok_or_else(|| grammar::unknown("a part of the op", name, self.variables().map(|(known, _)| known)))
    }

    /// Notes that `part` is spelled out.
    fn write(&mut self, part: Part) -> Result<Part, String> {
        if self.written.iter().any(|earlier| earlier.covers(&part) || part.covers(earlier)) {
            let named = if let Part::OperandTypes(group) = part { Part::Operands(group) } else { part.clone() };
            let name = self.variables().find(|(_, known)| named.covers(known)).map_or("", |(name, _)| name);
            let what = if matches!(part, Part::OperandTypes(_) | Part::ResultTypes(_)) { "the type of " } else { "" };
            return Err(format!("the format has {what}'{name}' twice"));
        }
        self.written.push(part.clone());
        Ok(part)
    }

    fn is_written(&self, part: &Part) -> bool {
        self.written.iter().any(|written| written.covers(part))
    }

    fn check_complete(&self) -> Result<(), String> {
        let mut required =
            self.variables().filter(|(_, part)| !matches!(part, Part::Property(_) | Part::ResultTypes(_)));
        if let Some((name, _)) = required.find(|(_, part)| !self.is_written(part)) {
            return Err(format!("the format leaves out '${name}'"));
        }
        let has_directive = || !self.model.directives.is_empty();
        if !self.dictionaries.contains(&"attr-dict") && !has_directive() {
            return Err("the format needs an 'attr-dict'".into());
        }
        Ok(())
    }

    /// Checks that every type is written or follows from one that is. Returns whether the `infer` hook is needed.
    fn check_types(&self) -> Result<bool, String> {
        let model = self.model;
        let operands = || model.operands.iter().enumerate().map(|(at, group)| (group, Part::OperandTypes(Some(at))));
        let results = || model.results.iter().enumerate().map(|(at, group)| (group, Part::ResultTypes(Some(at))));
        let is_known = |variable| {
            let has_it = |group: &ValueGroup| matches!(group.rule, TypeRule::Variable(other) if other == variable);
            model.property_binds(variable)
                || operands().chain(results()).any(|(group, types)| has_it(group) && self.is_written(&types))
        };
        let is_lost = |(group, types): &(&ValueGroup, Part)| {
            let is_countable = matches!(types, Part::OperandTypes(_)) || group.arity == Arity::Single;
            !(self.is_written(types) || is_countable && model.determines(&group.rule, is_known))
        };
        match (operands().find(is_lost), results().find(is_lost)) {
            (None, None) => Ok(false),
            (None, Some(_)) if model.hooks.infer.is_some() => Ok(true),
            (Some((group, _)), _) | (_, Some((group, _))) => {
                Err(format!("the type of '{0}' does not follow from the format; add 'type(${0})'", group.name))
            }
        }
    }
}

impl Part {
    /// Whether this is `other`, or all of its kind.
    pub fn covers(&self, other: &Self) -> bool {
        let is_all = matches!(
            self,
            Self::Operands(None)
                | Self::OperandTypes(None)
                | Self::ResultTypes(None)
                | Self::Regions(None)
                | Self::Successors(None)
        );
        self == other || is_all && std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}
