//! Decoding the affine maps and integer sets that MLIR 24 stores in binary.

use lamella_core::affine::{AffineConstraint, AffineExprData, AffineOperator};
use lamella_core::support::{MAX_NESTING, grow_stack};
use lamella_core::{AffineExpr, AffineMap, Context, IntegerSet};

use super::input::{Input, Read};

/// The most dimensions or symbols. Their count takes a few bytes in the file, but far more in memory and in text.
const MAX_INPUT_COUNT: u64 = 1 << 16;

/// The kinds of map, in the low two bits of its first number.
const IDENTITY: u64 = 0;
const PERMUTATION: u64 = 1;
const PROJECTED_PERMUTATION: u64 = 2;

/// The kinds of expression.
const DIM: u64 = 0;
const SYMBOL: u64 = 1;
const CONSTANT: u64 = 2;
const FIRST_OPERATOR: u64 = 3;
const OPERATORS: [AffineOperator; 5] = {
    use AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
    [Add, Mul, Mod, FloorDiv, CeilDiv]
};

pub fn decode_map(cx: &Context, input: &mut Input<'_>) -> Read<AffineMap> {
    let header = input.number()?;
    let dim_count = check_input_count(input, header >> 2)?;
    let mut inputs = Inputs { dim_count, symbol_count: 0 };
    let decode_dim = |input: &mut Input<'_>| Ok(AffineExpr::dim(cx, decode_index(input, dim_count)?));
    let results: Vec<_> = match header & 3 {
        IDENTITY => return Ok(AffineMap::identity(cx, dim_count)),
        PERMUTATION => (0..dim_count).map(|_| decode_dim(input)).collect::<Read<_>>()?,
        PROJECTED_PERMUTATION => input.list(decode_dim)?,
        _ => {
            inputs.symbol_count = decode_input_count(input)?;
            input.list(|input| inputs.decode_expr(cx, input, 0))?
        }
    };
    Ok(AffineMap::new(cx, dim_count, inputs.symbol_count, &results))
}

pub fn decode_set(cx: &Context, input: &mut Input<'_>) -> Read<IntegerSet> {
    let inputs = Inputs { dim_count: decode_input_count(input)?, symbol_count: decode_input_count(input)? };
    let exprs: Vec<_> = input.list(|input| inputs.decode_expr(cx, input, 0))?;
    if exprs.is_empty() {
        return Err(input.error("an integer set has no constraints"));
    }
    let constraints = exprs.into_iter().map(|expr| Ok(AffineConstraint { expr, is_equality: input.byte()? != 0 }));
    Ok(IntegerSet::new(cx, inputs.dim_count, inputs.symbol_count, &constraints.collect::<Read<Vec<_>>>()?))
}

#[derive(Clone, Copy)]
struct Inputs {
    dim_count: u32,
    symbol_count: u32,
}

impl Inputs {
    fn decode_expr(self, cx: &Context, input: &mut Input<'_>, depth: usize) -> Read<AffineExpr> {
        if depth > MAX_NESTING {
            return Err(input.error(format_args!("an affine expression nests more than {MAX_NESTING} deep")));
        }
        let data = match input.number()? {
            DIM => AffineExprData::Dim(decode_index(input, self.dim_count)?),
            SYMBOL => AffineExprData::Symbol(decode_index(input, self.symbol_count)?),
            CONSTANT => AffineExprData::Constant(input.signed()?),
            kind => {
                let operator = *input.lookup(&OPERATORS, (kind - FIRST_OPERATOR) as usize, "affine operator")?;
                let lhs = grow_stack(|| self.decode_expr(cx, input, depth + 1))?;
                let rhs = grow_stack(|| self.decode_expr(cx, input, depth + 1))?;
                AffineExprData::Binary(operator, lhs, rhs)
            }
        };
        Ok(AffineExpr::new(cx, data))
    }
}

fn decode_input_count(input: &mut Input<'_>) -> Read<u32> {
    let count = input.number()?;
    check_input_count(input, count)
}

fn check_input_count(input: &Input<'_>, count: u64) -> Read<u32> {
    if count > MAX_INPUT_COUNT {
        return Err(
            input.error(format_args!("expected at most {MAX_INPUT_COUNT} dimensions or symbols, but got {count}"))
        );
    }
    Ok(count as u32)
}

fn decode_index(input: &mut Input<'_>, count: u32) -> Read<u32> {
    match input.small_number()? {
        index if index < count => Ok(index),
        index => Err(input.error(format_args!("dimension or symbol {index} is out of range: there are {count}"))),
    }
}
