//! MLIR's declarative assembly format: one string from which both the parser and the printer of an op, type or
//! attribute follow.
//!
//! A format is read into a tree, then checked against its model and given its spacing, once per context.
//!
//! | Element | Meaning |
//! |---|---|
//! | `` `to` ``, `` `(` `` | a keyword or punctuation |
//! | ``` `` ```, `` ` ` ``, `` `\n` `` | no space, a space, a new line |
//! | `$name` | an operand, property, region, successor or parameter |
//! | `type($x)`, `functional-type($x, $y)` | the types of operands or results |
//! | `operands`, `results`, `regions`, `successors` | all of them |
//! | `attr-dict`, `attr-dict-with-keyword`, `prop-dict` | the attributes that are written nowhere else |
//! | `qualified($x)` | a dialect's attribute with its name, not just its parameters |
//! | `(... $x^ ...)?`, `(... $x^ ...):(...)?` | written if the anchor `x` is present, or else the second group |
//! | ``oilist(`a` $x \| `b` $y)`` | clauses in any order, each written if it has something to say |
//! | `custom<Name>($x, type($x), ref($y), "text")` | a [`Directive`] |
//! | `params`, `struct($x, $y)`, `struct(params)` | for types and attributes: `1, 2` and `x = 1, y = 2` |

mod attribute;
mod compile;
mod directive;
mod grammar;
mod parameters;
mod parse;
mod print;
mod spacing;

pub(crate) use compile::OpFormat;
pub use directive::{Directive, DirectiveModel, Parsed, Printed};
pub(crate) use parameters::{ParameterFormat, parse_parameters, print_parameters};
