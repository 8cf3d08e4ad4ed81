//! The `--memory` option.

const UNITS: [(&str, u32); 3] = [("K", 10), ("M", 20), ("G", 30)];

/// Bytes from a size such as `512`, `512M` or `2GB`. A bare number is megabytes.
pub fn parse(text: &str) -> Result<usize, String> {
    let text = text.trim().to_ascii_uppercase();
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - unit.len()].parse::<usize>().ok();
    let shift = UNITS.into_iter().find_map(|(letter, shift)| {
        ["", "B", "IB"].contains(&unit.trim().strip_prefix(letter)?).then_some(shift)
    });
    let (number, shift) = (number.zip(if unit.is_empty() { Some(20) } else { shift }))
        .ok_or("expected a size such as 512M or 2G")?;
    // Better to hear it now than from a failed allocation in the middle of a search.
    let available = |&bytes: &usize| Vec::<u8>::new().try_reserve_exact(bytes).is_ok();
    (number.checked_mul(1 << shift).filter(available))
        .ok_or_else(|| "this machine does not have that much memory".into())
}
