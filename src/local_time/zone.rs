use std::sync::LazyLock;

use jiff::civil::{DateTime, Time, Weekday};
use jiff::tz::TimeZone;
use serde::{Deserialize, Deserializer, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::matches::Timestamp;

/// The data of every zone is in the program, so no host needs any.
static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut names: Vec<_> = jiff::tz::db().available().map(|name| name.as_str().to_owned()).collect();
    // The others are old abbreviations, or have their sign reversed, as `Etc/GMT+1` does.
    names.retain(|name| name == "UTC" || name.contains('/') && !name.starts_with("Etc/"));
    names.sort();
    names
});

/// A time zone, stored as its IANA name. One that this release lacks is read as UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Zone(&'static str);

impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(stored: D) -> Result<Self, D::Error> {
        Ok(NAMES.binary_search(&String::deserialize(stored)?).map_or(Self::UTC, |index| Self(&NAMES[index])))
    }
}

impl Zone {
    pub const UTC: Self = Self("UTC");
    /// Those offered before anything is typed, from west to east.
    pub const COMMON: [Self; 24] = [
        Self("America/Los_Angeles"),
        Self("America/Denver"),
        Self("America/Mexico_City"),
        Self("America/Chicago"),
        Self("America/Bogota"),
        Self("America/New_York"),
        Self("America/Santiago"),
        Self("America/Argentina/Buenos_Aires"),
        Self("America/Sao_Paulo"),
        Self::UTC,
        Self("Europe/London"),
        Self("Europe/Madrid"),
        Self("Europe/Paris"),
        Self("Europe/Berlin"),
        Self("Africa/Lagos"),
        Self("Europe/Athens"),
        Self("Europe/Istanbul"),
        Self("Asia/Dubai"),
        Self("Asia/Kolkata"),
        Self("Asia/Jakarta"),
        Self("Asia/Singapore"),
        Self("Asia/Tokyo"),
        Self("Australia/Sydney"),
        Self("Pacific/Auckland"),
    ];

    /// By its whole name, or by its city if no other zone has one of that name.
    pub fn named(text: &str) -> Option<Self> {
        let text = folded(text.trim());
        let in_the_city: Vec<_> = Self::all().filter(|zone| folded(zone.city()) == text).collect();
        let is_one_zone = in_the_city
            .windows(2)
            .all(|two| two[0].rules().primary_iana_name() == two[1].rules().primary_iana_name());
        Self::all()
            .find(|zone| folded(zone.0) == text)
            .or(in_the_city.first().copied().filter(|_| is_one_zone))
    }

    /// The zones whose name has this text, with those whose city begins with it first.
    pub fn matching(text: &str) -> Vec<Self> {
        let text = folded(text.trim());
        if text.is_empty() {
            return Self::COMMON.into();
        }
        let mut found: Vec<_> = Self::all().filter(|zone| folded(zone.0).contains(&text)).collect();
        found.sort_by_key(|zone| !folded(zone.city()).starts_with(&text));
        found
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    /// What its clocks read at this time.
    pub fn clock_at(self, time: Timestamp) -> DateTime {
        let time = jiff::Timestamp::from_millisecond(time.0.cast_signed());
        self.rules().to_datetime(time.unwrap_or(jiff::Timestamp::MAX))
    }

    pub(super) fn rules(self) -> TimeZone {
        TimeZone::get(self.0).unwrap_or(TimeZone::UTC)
    }

    fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|name| Self(name))
    }

    fn city(self) -> &'static str {
        self.0.rsplit('/').next().unwrap_or(self.0)
    }
}

/// In small letters, with no accents, and with spaces for underscores.
pub(super) fn folded(text: &str) -> String {
    text.nfkd().filter(|&c| !is_combining_mark(c)).collect::<String>().to_lowercase().replace('_', " ")
}

pub(super) fn timestamp(time: jiff::Timestamp) -> Timestamp {
    Timestamp(time.as_millisecond().try_into().unwrap_or(0))
}

/// One time of each week, by a zone's clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekly {
    pub zone: Zone,
    /// Monday is 0.
    pub day: i8,
    pub hour: i8,
    pub minute: i8,
}

impl Weekly {
    pub fn from_first(time: Timestamp, zone: Zone) -> Self {
        let first = zone.clock_at(time);
        Self {
            zone,
            day: first.weekday().to_monday_zero_offset(),
            hour: first.hour(),
            minute: first.minute(),
        }
    }

    /// The first one after `time`. Where a change of clocks skips it, it comes as much later as they jump. Where they
    /// show it twice, it is the first.
    pub fn after(self, time: Timestamp) -> Option<Timestamp> {
        let day = Weekday::from_monday_zero_offset(self.day).ok()?;
        let clock = Time::new(self.hour, self.minute, 0, 0).ok()?;
        let yesterday = self.zone.clock_at(time).date().yesterday().ok()?;
        let in_week = |week| {
            self.zone.rules().to_timestamp(yesterday.nth_weekday(week, day).ok()?.to_datetime(clock)).ok()
        };
        (1..=2).filter_map(in_week).map(timestamp).find(|&next| next > time)
    }
}
