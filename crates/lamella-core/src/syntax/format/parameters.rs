//! The formats of types and attributes.

use super::attribute::{Place, parse_attribute, parse_optional_attribute, print_attribute};
use super::grammar::{self, Node};
use super::spacing::Spacing;
use crate::model::{AttributeForm, Parametric, ParametricModel, ParametricName, Presence};
use crate::syntax::{Parser, Printer};
use crate::{Attribute, Context, Result};

enum Step {
    /// What is printed, and where in that the token to expect starts.
    Literal(Box<str>, usize),
    Blank(&'static str),
    /// Parameters with commas between them. Optional ones at the end are left out.
    List {
        slots: Vec<usize>,
        is_qualified: bool,
    },
    /// `name = value` for each parameter that is present, in any order.
    Struct(Vec<usize>),
    Optional {
        anchors: Vec<usize>,
        is_inverted: bool,
        then: Vec<Self>,
        otherwise: Vec<Self>,
    },
}

/// The compiled form of what follows the name of a type or attribute.
pub(crate) struct ParameterFormat {
    steps: Vec<Step>,
    /// What each parameter is when it is left out, if it may be.
    defaults: Vec<Option<Attribute>>,
}

impl ParameterFormat {
    /// Compiles the syntax of `model`, or says what is wrong with it.
    pub fn compile(cx: &Context, model: &ParametricModel) -> Result<Self, String> {
        let plain = if model.parameters.is_empty() { "" } else { "`<` qualified(params) `>`" };
        let mut compiler = Compiler { model, spacing: Spacing::default(), written: Vec::new() };
        let steps = compiler.steps(&grammar::read(model.syntax.as_deref().unwrap_or(plain))?)?;
        let mut defaults = Vec::new();
        for (slot, parameter) in model.parameters.iter().enumerate() {
            let name = &parameter.name;
            if compiler.written.iter().filter(|&&written| written == slot).count() != 1 {
                return Err(format!("the format must have '${name}' exactly once"));
            }
            let default = parameter.default.as_ref().map(|text| Attribute::parse(cx, text)).transpose();
            let default = default.map_err(|error| format!("the default of '{name}' is wrong: {error}"))?;
            defaults.push(default.or((parameter.presence == Presence::Optional).then_some(Attribute::UNIT)));
        }
        Ok(Self { steps, defaults })
    }
}

struct Compiler<'a> {
    model: &'a ParametricModel,
    spacing: Spacing,
    written: Vec<usize>,
}

impl Compiler<'_> {
    fn steps(&mut self, nodes: &[Node]) -> Result<Vec<Step>, String> {
        let mut steps = Vec::new();
        for node in nodes.iter().map(Node::bare) {
            let step = match node {
                Node::Literal(token) => {
                    let text = self.spacing.literal(token);
                    let start = text.len() - token.len();
                    Step::Literal(text, start)
                }
                Node::Blank(blank) => {
                    self.spacing.blank(blank);
                    Step::Blank(blank)
                }
                Node::Optional(then, otherwise) => {
                    let (anchor, is_inverted) = grammar::find_anchor(then, otherwise)?;
                    let anchors = self.slots(anchor)?;
                    Step::Optional { anchors, is_inverted, then: self.steps(then)?, otherwise: self.steps(otherwise)? }
                }
                _ => {
                    let slots = self.slots(node)?;
                    self.written.extend(&slots);
                    steps.extend(self.spacing.variable().then_some(Step::Blank(" ")));
                    match node {
                        Node::Call("struct", _) => Step::Struct(slots),
                        _ => Step::List { slots, is_qualified: matches!(node, Node::Call(..)) },
                    }
                }
            };
            steps.push(step);
        }
        Ok(steps)
    }

    fn slots(&self, node: &Node) -> Result<Vec<usize>, String> {
        let names = || self.model.parameters.iter().map(|parameter| &*parameter.name);
        match node {
            Node::Word("params") => Ok((0..self.model.parameters.len()).collect()),
            Node::Variable(name) => match names().position(|known| known == *name) {
                Some(slot) => Ok(vec![slot]),
                None => Err(grammar::unknown("a parameter", name, names())),
            },
            Node::Call("struct" | "qualified", arguments) => {
                Ok(arguments.iter().map(|argument| self.slots(argument)).collect::<Result<Vec<_>, _>>()?.concat())
            }
            _ => Err(format!("{} is not valid in the format of a type or attribute", node.describe())),
        }
    }
}

/// Writes what follows the name of a type or attribute.
pub(crate) fn print_parameters(p: &mut Printer<'_>, parametric: &Parametric) {
    let (model, values) = (parametric.name.model(p.context()), &parametric.parameters);
    match (&model.print, parametric.name.format(p.context())) {
        (Some(print), _) => print(p, values),
        (None, Ok(format)) if values.len() == format.defaults.len() => format.print(p, model, values, &format.steps),
        (None, _) => _ = p.text("<").comma_separated(values, |p, &value| _ = p.attribute(value)).text(">"),
    }
}

/// Reads and checks what follows the name of a type or attribute.
pub(crate) fn parse_parameters(p: &mut Parser<'_>, name: ParametricName) -> Result<Parametric> {
    let (cx, start) = (p.context(), p.position());
    let model = name.model(cx);
    let parameters = if let Some(parse) = &model.parse {
        parse(p)?.into()
    } else {
        let format =
            name.format(cx).map_err(|reason| p.error(format!("in the definition of '{}': {reason}", model.name)))?;
        let mut values = format.defaults.clone();
        format.steps.iter().try_for_each(|step| format.parse(p, model, &mut values, step, false))?;
        if let Some(slot) = values.iter().position(Option::is_none) {
            return Err(
                p.error_at(start, format!("'{}' needs the parameter '{}'", model.name, model.parameters[slot].name))
            );
        }
        values.into_iter().flatten().collect()
    };
    let parametric = Parametric { name, parameters };
    parametric.check(cx).map_err(|reason| p.error_at(start, reason))?;
    Ok(parametric)
}

fn form(model: &ParametricModel, slot: usize, is_qualified: bool) -> &AttributeForm {
    if is_qualified { &AttributeForm::Full } else { &model.parameters[slot].constraint.form }
}

impl ParameterFormat {
    fn print(&self, p: &mut Printer<'_>, model: &ParametricModel, values: &[Attribute], steps: &[Step]) {
        let is_present = |slot: &usize| Some(values[*slot]) != self.defaults[*slot];
        for step in steps {
            match step {
                Step::Literal(text, _) => _ = p.text(text),
                Step::Blank(blank) => _ = p.text(blank),
                Step::List { slots, is_qualified } => {
                    let count = slots.iter().rposition(is_present).map_or(0, |last| last + 1);
                    p.comma_separated(&slots[..count], |p, &slot| {
                        print_attribute(p, form(model, slot, *is_qualified), values[slot], Place::Parameter);
                    });
                }
                Step::Struct(slots) => {
                    p.comma_separated(slots.iter().copied().filter(is_present), |p, slot| {
                        p.text(&model.parameters[slot].name).text(" = ");
                        print_attribute(p, form(model, slot, false), values[slot], Place::Parameter);
                    });
                }
                Step::Optional { anchors, is_inverted, then, otherwise } => {
                    self.print(
                        p,
                        model,
                        values,
                        if anchors.iter().any(is_present) != *is_inverted { then } else { otherwise },
                    );
                }
            }
        }
    }

    /// With `may_be_absent`, reads nothing if the text does not start with `step`.
    fn parse(
        &self,
        p: &mut Parser<'_>,
        model: &ParametricModel,
        values: &mut [Option<Attribute>],
        step: &Step,
        may_be_absent: bool,
    ) -> Result {
        match step {
            Step::Blank(_) => {}
            Step::Literal(text, start) if may_be_absent => _ = p.eat(&text[*start..]),
            Step::Literal(text, start) => p.expect(&text[*start..])?,
            Step::List { slots, is_qualified } => {
                for (position, &slot) in slots.iter().enumerate() {
                    let form = form(model, slot, *is_qualified);
                    let value = match position {
                        0 if may_be_absent || self.defaults[slot].is_some() => {
                            parse_optional_attribute(p, form, Place::Parameter)?
                        }
                        _ if position == 0 || p.eat(",") => Some(parse_attribute(p, form, Place::Parameter)?),
                        _ => None,
                    };
                    let Some(value) = value else { break };
                    values[slot] = Some(value);
                }
            }
            Step::Struct(slots) => {
                let mut remaining = slots.clone();
                let mut is_next = p.peek_keyword().is_some();
                while is_next {
                    let Some(found) = remaining.iter().position(|&slot| p.eat(&model.parameters[slot].name)) else {
                        let names: Vec<&str> = remaining.iter().map(|&slot| &*model.parameters[slot].name).collect();
                        return Err(p.error(format!("expected one of the parameters {}", names.join(", "))));
                    };
                    let slot = remaining.remove(found);
                    p.expect("=")?;
                    values[slot] = Some(parse_attribute(p, form(model, slot, false), Place::Parameter)?);
                    is_next = !remaining.is_empty() && p.eat(",");
                }
            }
            Step::Optional { then, otherwise, .. } => {
                let (mut steps, before) = (then.iter().skip_while(|step| matches!(step, Step::Blank(_))), p.position());
                steps.next().map_or(Ok(()), |first| self.parse(p, model, values, first, true))?;
                if p.position() == before {
                    otherwise.iter().try_for_each(|step| self.parse(p, model, values, step, false))?;
                } else {
                    steps.try_for_each(|step| self.parse(p, model, values, step, false))?;
                }
            }
        }
        Ok(())
    }
}
