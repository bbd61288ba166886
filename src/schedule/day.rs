//! Study days: local dates that roll over at a chosen hour.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

/// One moment, and what it takes to tell which study day any moment is in.
#[derive(Clone)]
pub struct Clock {
    pub now: Timestamp,
    /// The clock that dates files. It differs from `now` only when the time is overridden.
    pub system_now: Timestamp,
    pub zone: TimeZone,
    pub day_starts_at: u8,
}

impl Clock {
    pub fn today(&self) -> Date {
        self.day_of(self.now)
    }

    /// Goes by the wall clock, so a day of 23 or 25 hours still ends at the chosen hour.
    pub fn day_of(&self, moment: Timestamp) -> Date {
        let local = self.zone.to_datetime(moment);
        plus_days(local.date(), -i32::from(local.hour().unsigned_abs() < self.day_starts_at))
    }
}

pub fn days_between(from: Date, to: Date) -> i32 {
    (to.duration_since(from).as_hours() / 24) as i32
}

pub fn plus_days(day: Date, days: i32) -> Date {
    day.saturating_add(SignedDuration::from_hours(i64::from(days) * 24))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_roll_over_by_the_wall_clock_across_daylight_saving() {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        for (moment, day_starts_at, day) in [
            ("2027-01-10T03:59:59+01:00", 4, "2027-01-09"),
            ("2027-01-10T04:00:00+01:00", 4, "2027-01-10"),
            ("2027-01-10T00:00:00+01:00", 0, "2027-01-10"),
            ("2027-03-28T03:59:00+02:00", 4, "2027-03-27"),
            ("2027-03-28T04:00:00+02:00", 4, "2027-03-28"),
            ("2027-03-28T03:00:00+02:00", 2, "2027-03-28"),
            ("2027-10-31T03:59:00+01:00", 4, "2027-10-30"),
            ("2027-10-31T04:00:00+01:00", 4, "2027-10-31"),
        ] {
            let now = moment.parse().unwrap();
            let clock = Clock { now, system_now: now, zone: zone.clone(), day_starts_at };
            assert_eq!(clock.today().to_string(), day, "{moment}");
        }
    }
}
