//! The `--memory` option.

const UNITS: [(&str, u32); 3] = [("K", 10), ("M", 20), ("G", 30)];

/// Up to the largest default, the solver simply takes less where the system sets a limit.
const MODEST: usize = 2 << 30;

/// Bytes from a size such as `512`, `512M` or `1.5GB`. A bare number is megabytes.
pub fn parse(text: &str) -> Result<usize, &'static str> {
    let text = text.trim().to_ascii_uppercase();
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number = text[..text.len() - unit.len()].parse::<f64>().ok();
    let shift = UNITS.into_iter().find_map(|(letter, shift)| {
        ["", "B", "IB"].contains(&unit.trim().strip_prefix(letter)?).then_some(shift)
    });
    let (number, shift) = (number.zip(if unit.is_empty() { Some(20) } else { shift }))
        .ok_or("expected a size such as 512M or 1.5G")?;
    let bytes = (number * f64::from(1 << shift)) as usize;
    // Better to hear it now than to be killed for it in the middle of a search.
    let available = bytes <= MODEST || Vec::<u8>::new().try_reserve_exact(bytes).is_ok();
    available.then_some(bytes).ok_or("this machine does not have that much memory")
}
