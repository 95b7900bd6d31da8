//! Days of the calendar.

const SECONDS_PER_DAY: u64 = 86_400;
/// The calendar repeats every 400 years.
const DAYS_PER_CYCLE: u64 = 146_097;
const DAYS_OUTSIDE_FEBRUARY: u64 = 337;

/// A day in UTC, counted from 1 January 1970. It prints as `2026-12-31`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub(crate) struct Date(u32);

impl Date {
    /// The day of a time in seconds since 1970.
    pub(crate) fn at(seconds: u64) -> Self {
        Self(u32::try_from(seconds / SECONDS_PER_DAY).unwrap_or(u32::MAX))
    }

    /// The date whose [`digits`](Self::digits) these are, up to the year 9999.
    pub(crate) fn from_digits(digits: u64) -> Option<Self> {
        let year = digits / 10_000;
        let month = digits / 100 % 100;
        let day = digits % 100;
        let is_valid = (1970..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        is_valid.then(|| {
            let years: u64 = (1970..year).map(|year| DAYS_OUTSIDE_FEBRUARY + month_length(year, 2)).sum();
            let months: u64 = (1..month).map(|month| month_length(year, month)).sum();
            Self((years + months + day - 1) as u32)
        })
    }

    /// Such as 20261231.
    pub(crate) fn digits(self) -> u64 {
        let [year, month, day] = self.year_month_day();
        year * 10_000 + month * 100 + day
    }

    pub(crate) fn days_before(self, days: u32) -> Option<Self> {
        self.0.checked_sub(days).map(Self)
    }

    /// From 0 for Monday. 1 January 1970 was a Thursday.
    pub(crate) fn weekday(self) -> u32 {
        (self.0 % 7 + 3) % 7
    }

    pub(crate) fn seconds_to_midnight(seconds: u64) -> u64 {
        SECONDS_PER_DAY - seconds % SECONDS_PER_DAY
    }

    pub(crate) fn year_month_day(self) -> [u64; 3] {
        let days = u64::from(self.0);
        let mut year = 1970 + days / DAYS_PER_CYCLE * 400;
        let mut month = 1;
        let mut day = days % DAYS_PER_CYCLE;
        while day >= month_length(year, month) {
            day -= month_length(year, month);
            year += month / 12;
            month = month % 12 + 1;
        }
        [year, month, day + 1]
    }
}

fn month_length(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl std::fmt::Display for Date {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [year, month, day] = self.year_month_day();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn known_days_have_their_dates_and_weekdays() {
        let known = [(0, "1970-01-01", 3), (951_782_400, "2000-02-29", 1), (1_798_761_599, "2026-12-31", 3)];
        for (seconds, text, weekday) in known {
            assert_eq!(
                (Date::at(seconds).to_string().as_str(), Date::at(seconds).weekday()),
                (text, weekday)
            );
        }
        assert_eq!(Date::at(1_798_761_600).digits(), 20270101);
        for digits in [7, 21000229, 20261301, 20260431, 20260100, u64::MAX] {
            assert_eq!(Date::from_digits(digits), None);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]
        #[test]
        fn digits_lead_back_to_their_date(day in 0..2_900_000_u32) {
            prop_assert_eq!(Date::from_digits(Date(day).digits()), Some(Date(day)));
        }
    }
}
