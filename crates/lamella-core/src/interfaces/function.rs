//! Functions: symbols with a signature, a body, and attributes on their arguments and results.

use crate::model::Interface;
use crate::support::counted;
use crate::{Attribute, Context, Ir, Op, Region, Result, Type, TypeList, bail, ensure};

/// The types that a function takes and returns.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Signature {
    /// What it takes.
    pub arguments: TypeList,
    /// What it returns.
    pub results: TypeList,
}

/// The arguments of a function, or its results.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum SignatureSide {
    /// The arguments.
    Arguments,
    /// The results.
    Results,
}

/// One argument or result of a function.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct SignatureEntry {
    /// Whether it is an argument or a result.
    pub side: SignatureSide,
    /// Its index on that side.
    pub index: usize,
    /// Its type.
    pub ty: Type,
}

impl SignatureSide {
    /// The name of the attribute that has a dictionary for each argument or result.
    pub const fn attribute_name(self) -> &'static str {
        match self {
            Self::Arguments => "arg_attrs",
            Self::Results => "res_attrs",
        }
    }

    /// The dictionary of the argument or result at `position` of `op`.
    pub fn attributes(self, ir: &Ir, op: Op, position: usize) -> Attribute {
        let all = op.attribute(ir, self.attribute_name()).and_then(|all| all.as_array(ir));
        all.and_then(|all| all.get(position)).copied().unwrap_or(Attribute::EMPTY_DICTIONARY)
    }

    /// Gives `op` one dictionary for each argument or result. If all are empty, nothing is stored.
    pub fn set_attributes(self, ir: &mut Ir, op: Op, dictionaries: &[Attribute]) {
        let is_needed = dictionaries.iter().any(|&dictionary| dictionary != Attribute::EMPTY_DICTIONARY);
        let all = is_needed.then(|| Attribute::array(ir, dictionaries.iter().copied()));
        ir.set_attribute(op, self.attribute_name(), all);
    }

    fn verify(self, ir: &Ir, op: Op, types: &[Type]) -> Result {
        let count = types.len();
        let (name, noun) = (self.attribute_name(), if self == Self::Arguments { "argument" } else { "result" });
        let Some(all) = op.attribute(ir, name).and_then(|all| all.as_array(ir)) else { return Ok(()) };
        ensure!(ir, op, all.len() == count, "has {}, but '{name}' has size {}", counted(count, noun), all.len());
        for (position, dictionary) in all.iter().enumerate() {
            let Some(entries) = dictionary.as_dictionary(ir) else {
                bail!(
                    ir,
                    op,
                    "expects the entry of '{name}' for {noun} #{position} to be a dictionary, but got {}",
                    dictionary.display(ir)
                )
            };
            for &entry in entries {
                let key = entry.name.text(ir);
                ensure!(
                    ir,
                    op,
                    key.contains(&b'.'),
                    "expects attribute names with a dialect prefix on {noun} #{position}, but got '{key}'"
                );
                if let Some(dialect) = ir.dialect_of_attribute(entry.name)
                    && let Some(verify) = &dialect.verify_signature_attribute
                {
                    verify(ir, op, SignatureEntry { side: self, index: position, ty: types[position] }, entry)?;
                }
            }
        }
        Ok(())
    }
}

/// The name of the attribute that holds a function's type.
pub const TYPE_ATTRIBUTE: &str = "function_type";

/// A function. Its type is in `function_type`, its first region is its body, and an empty body makes it external.
pub trait FunctionLike: Send + Sync {
    /// The signature in `ty`, if that is the kind of type that the op has in `function_type`.
    fn split_type(&self, cx: &Context, ty: Type) -> Option<Signature> {
        let (arguments, results) = ty.as_function(cx)?;
        Some(Signature { arguments: arguments.into(), results: results.into() })
    }

    /// The type that is like `ty` but for its signature, unless the op's kind of type cannot express `signature`.
    fn with_signature(&self, cx: &Context, _ty: Type, signature: &Signature) -> Option<Type> {
        Some(Type::function(cx, &signature.arguments, &signature.results))
    }

    /// The signature of `op`. Every valid function has one.
    fn signature(&self, ir: &Ir, op: Op) -> Option<Signature> {
        self.split_type(ir, op.attribute(ir, TYPE_ATTRIBUTE)?.as_type(ir)?)
    }
}

/// A function whose type is a builtin function type.
pub struct BuiltinFunction;

impl FunctionLike for BuiltinFunction {}

/// The body of the function `op`, unless it is external.
pub fn function_body(ir: &Ir, op: Op) -> Option<Region> {
    op.regions(ir).next().filter(|body| !body.is_empty(ir))
}

impl Interface for dyn FunctionLike {
    /// Checks the attributes of the arguments and results, and that the body takes the arguments.
    fn verify(&self, ir: &Ir, op: Op) -> Result {
        let Some(Signature { arguments, results }) = self.signature(ir, op) else {
            bail!(ir, op, "expects attribute '{}' to be a function type", TYPE_ATTRIBUTE)
        };
        SignatureSide::Arguments.verify(ir, op, &arguments)?;
        SignatureSide::Results.verify(ir, op, &results)?;
        let Some(taken) = function_body(ir, op).map(|body| body.arguments(ir)) else { return Ok(()) };
        ensure!(
            ir,
            op,
            taken.len() == arguments.len(),
            "has {} in its signature, but {} in its entry block",
            counted(arguments.len(), "argument"),
            taken.len()
        );
        for (position, (found, wanted)) in taken.types().zip(arguments).enumerate() {
            ensure!(
                ir,
                op,
                found == wanted,
                "has '{}' as argument #{position} of its signature, but '{}' in its entry block",
                wanted.display(ir),
                found.display(ir)
            );
        }
        Ok(())
    }
}
