//! The time, as the browser reports it with each event.

const DAY_MS: i64 = 86_400_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Milliseconds since 1970, UTC.
    pub now: i64,
    /// How far local time is ahead of UTC.
    pub offset_minutes: i32,
}

impl Clock {
    /// Local days since 1970.
    pub(crate) fn day_of(self, time: i64) -> i64 {
        time.saturating_add(i64::from(self.offset_minutes) * 60_000).div_euclid(DAY_MS)
    }

    /// The local year, month and day.
    pub(crate) fn date_of(self, time: i64) -> (i64, i64, i64) {
        civil(self.day_of(time))
    }
}

/// Year, month and day. Years are counted from March, which puts the leap day last.
fn civil(days: i64) -> (i64, i64, i64) {
    let quarters = 4 * (days + 719_468) + 3;
    let (century, in_century) = (quarters.div_euclid(146_097), quarters.rem_euclid(146_097) | 3);
    let (year, in_year) = (100 * century + in_century / 1461, in_century % 1461 / 4);
    let (month, in_month) = ((5 * in_year + 2) / 153, (5 * in_year + 2) % 153);
    (year + month / 10, (month + 2) % 12 + 1, in_month / 5 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_become_dates() {
        assert_eq!(civil(0), (1970, 1, 1));
        assert_eq!(civil(11_016), (2000, 2, 29));
        assert_eq!(civil(20_812), (2026, 12, 25));
    }

    #[test]
    fn the_day_turns_at_local_midnight() {
        let istanbul = Clock { now: 0, offset_minutes: 180 };
        assert_eq!(istanbul.day_of(21 * 3_600_000 - 1), 0);
        assert_eq!(istanbul.day_of(21 * 3_600_000), 1);
    }
}
