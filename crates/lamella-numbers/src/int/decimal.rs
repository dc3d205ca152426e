//! Reading long decimal integers in subquadratic time.

use num_bigint::{BigInt, BigUint};

/// The most digits that are converted by the quadratic method.
const BASE_DIGIT_COUNT: usize = 1024;

/// The value of the ASCII decimal `digits`, or `None` if they are not that.
pub fn parse_decimal(digits: &[u8]) -> Option<BigInt> {
    if !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    // Chunks of this size pair up evenly at every level, which keeps the operands of each product balanced.
    let level_count = digits.len().div_ceil(BASE_DIGIT_COUNT).next_power_of_two().ilog2();
    let mut digit_count = digits.len().div_ceil(1 << level_count).max(1);
    let chunks = digits.rchunks(digit_count).map(|chunk| BigUint::parse_bytes(chunk, 10));
    let mut chunks: Vec<_> = chunks.collect::<Option<_>>()?;
    // 10^n is 5^n shifted by n, and the smaller factor is quicker to multiply by.
    let mut power_of_five = BigUint::from(5u8).pow(digit_count as u32);
    while chunks.len() > 1 {
        let combine = |pair: &[BigUint]| match pair {
            [low, high] => ((high * &power_of_five) << digit_count) + low,
            _ => pair[0].clone(),
        };
        chunks = chunks.chunks(2).map(combine).collect();
        if chunks.len() > 1 {
            power_of_five = &power_of_five * &power_of_five;
            digit_count *= 2;
        }
    }
    chunks.pop().map(BigInt::from)
}
