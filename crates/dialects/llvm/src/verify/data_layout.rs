//! The syntax of LLVM's data layout strings, such as `e-m:e-i64:64-n8:16:32:64-S128`.

/// Checks `layout`, and says which specification is invalid and why.
pub fn verify_data_layout(layout: &str) -> Result<(), String> {
    for specification in layout.split('-').filter(|_| !layout.is_empty()) {
        verify_specification(specification).map_err(|reason| format!("in \"{specification}\", {reason}"))?;
    }
    Ok(())
}

fn parse_number(text: &str) -> Result<u32, String> {
    let number = text.parse().ok().filter(|&number| number < 1 << 24 && !text.starts_with('+'));
    number.ok_or_else(|| format!("\"{text}\" is not an unsigned 24-bit integer"))
}

fn parse_size(text: &str) -> Result<u32, String> {
    Some(parse_number(text)?).filter(|&size| size > 0).ok_or_else(|| "a size must be positive".into())
}

fn parse_alignment(text: &str) -> Result<u32, String> {
    let alignment = Some(parse_number(text)?).filter(|&bits| bits >= 8 && bits.is_power_of_two());
    alignment.ok_or_else(|| format!("the alignment {text} is not a power of two of at least 8 bits"))
}

fn verify_alignments(abi: &str, preferred: Option<&&str>) -> Result<(), String> {
    let abi = parse_alignment(abi)?;
    if preferred.map_or(Ok(abi), |text| parse_alignment(text))? < abi {
        return Err("the preferred alignment is less than the ABI alignment".into());
    }
    Ok(())
}

fn verify_specification(specification: &str) -> Result<(), String> {
    let mut characters = specification.chars();
    let kind = characters.next().ok_or("the specification is empty")?;
    let fields: Vec<_> = characters.as_str().split(':').collect();
    match (kind, &fields[..]) {
        ('e' | 'E', [""]) | ('s', _) | ('m', ["", "e" | "l" | "m" | "o" | "w" | "x" | "a"]) => Ok(()),
        ('A' | 'G' | 'P', [address_space]) => parse_number(address_space).map(drop),
        ('S', [alignment]) => parse_alignment(alignment).map(drop),
        ('F', [field]) if let Some(alignment) = field.strip_prefix(['i', 'n']) => parse_alignment(alignment).map(drop),
        ('n', ["i", sizes @ ..] | sizes) if !sizes.is_empty() => {
            sizes.iter().try_for_each(|size| parse_size(size).map(drop))
        }
        ('a', ["" | "0", abi, preferred @ ..]) if preferred.len() <= 1 => {
            verify_alignments(if *abi == "0" { "8" } else { abi }, preferred.first())
        }
        ('i' | 'f' | 'v', [size, abi, preferred @ ..]) if preferred.len() <= 1 => {
            parse_size(size)?;
            verify_alignments(abi, preferred.first())
        }
        ('p', [head, size, abi, rest @ ..]) if rest.len() <= 2 => {
            // Flags may precede the address space, and a name in parentheses may follow it.
            let address_space = head.split('(').next().unwrap_or_default().trim_start_matches(['e', 'u']);
            if !address_space.is_empty() {
                parse_number(address_space)?;
            }
            let size = parse_size(size)?;
            if rest.get(1).map_or(Ok(size), |text| parse_size(text))? > size {
                return Err("the index size exceeds the pointer size".into());
            }
            verify_alignments(abi, rest.first())
        }
        _ => Err("the specifier or its number of fields is invalid".into()),
    }
}
