//! Reads the time of an event. What could mean two things is refused.

use std::time::Duration;

use jiff::civil::{Date, Time};
use jiff::tz::AmbiguousOffset;

use super::Zone;
use super::zone::{folded, timestamp};
use crate::matches::Timestamp;
use crate::text::{Language, say};

const FURTHEST: Duration = Duration::from_hours(366 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeError {
    Unread,
    NoHour,
    /// It could be in the morning or in the evening.
    UnclearHour,
    /// Its day and its month could be the other way round, or it is not plain that it is a date.
    UnclearDate,
    Impossible,
    /// Its day and its date disagree.
    WrongDay,
    /// By a change of clocks.
    Skipped,
    Doubled,
    Past,
    TooFar,
}

/// A time to come, and the zone that it was meant in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    pub time: Timestamp,
    pub zone: Zone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    /// Monday is 0.
    Weekday(i8),
    DaysAhead(i8),
    Morning,
    Evening,
    /// The `h` of `19h30`.
    Hour,
    Filler,
}

/// What a text says, before it is laid on the calendar.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Parts {
    day: Option<Word>,
    clock: Time,
}

impl LocalTime {
    /// A time with no day, or with only a weekday, is the next such. The words of any language are understood.
    pub fn read(text: &str, language: Language, zone: Zone, now: Timestamp) -> Result<Self, TimeError> {
        let read = match exact(text.trim()) {
            Some(time) => Self { time, zone },
            None => Self::by_the_clock(text, language, zone, now)?,
        };
        match read.time {
            time if time <= now => Err(TimeError::Past),
            time if time > now + FURTHEST => Err(TimeError::TooFar),
            _ => Ok(read),
        }
    }

    /// Whether this text means another time in another zone.
    pub fn depends_on_the_zone(text: &str, language: Language, now: Timestamp) -> bool {
        let [one, other] = [Zone::UTC, Zone::COMMON[0]]
            .map(|zone| Self::read(text, language, zone, now).map(|read| read.time));
        one != other
    }

    /// In words that read back as the same time, for where Discord draws no timestamp.
    pub fn in_words(self, language: Language) -> String {
        let clock = self.zone.clock_at(self.time);
        let day = day_names(language)
            .into_iter()
            .nth(clock.weekday().to_monday_zero_offset().unsigned_abs().into());
        format!("{} {} {}", day.unwrap_or_default(), clock.strftime("%Y-%m-%d %H:%M"), self.zone.name())
    }

    fn by_the_clock(text: &str, language: Language, usual: Zone, now: Timestamp) -> Result<Self, TimeError> {
        let (mut zone, mut date, mut rest) = (None, None, String::new());
        for word in text.split(|c: char| c.is_whitespace() || "(),".contains(c)) {
            let is_a_zone = zone.is_none() && (word.contains('/') || word.eq_ignore_ascii_case("utc"));
            match (is_a_zone.then(|| Zone::named(word)).flatten(), iso_date(word).filter(|_| date.is_none()))
            {
                (Some(named), _) => zone = Some(named),
                (_, Some((day, clock))) => {
                    date = Some(day.parse::<Date>().map_err(|_| TimeError::Impossible)?);
                    rest.extend([" ", clock]);
                }
                _ => rest.extend([" ", word]),
            }
        }
        let (Parts { day, clock }, zone) = (parts_in_any_language(&rest, language)?, zone.unwrap_or(usual));
        let today = zone.clock_at(now);
        let fits = |&(ahead, date): &(i8, Date)| match day {
            Some(Word::Weekday(day)) => date.weekday().to_monday_zero_offset() == day,
            Some(Word::DaysAhead(days)) => ahead == days && date >= today.date(),
            _ => true,
        };
        let days = (0..=7).zip(std::iter::successors(Some(today.date()), |date| date.tomorrow().ok()));
        let date = if let Some(date) = date {
            let ahead = days.clone().find(|it| it.1 == date).map_or(-1, |it| it.0);
            Some((ahead, date)).filter(fits).ok_or(TimeError::WrongDay)?.1
        } else {
            let is_to_come =
                |date: Date| date.to_datetime(clock) > today || matches!(day, Some(Word::DaysAhead(_)));
            days.filter(fits).find(|it| is_to_come(it.1)).ok_or(TimeError::Impossible)?.1
        };
        let time = zone.rules().to_ambiguous_timestamp(date.to_datetime(clock));
        match time.offset() {
            AmbiguousOffset::Gap { .. } => Err(TimeError::Skipped),
            AmbiguousOffset::Fold { .. } => Err(TimeError::Doubled),
            AmbiguousOffset::Unambiguous { .. } => {
                Ok(Self { time: timestamp(time.compatible().map_err(|_| TimeError::TooFar)?), zone })
            }
        }
    }
}

/// From Monday on.
pub fn day_names(language: Language) -> Vec<String> {
    say!(language, "time-days").lines().filter_map(|line| line.split(',').next()).map(str::to_owned).collect()
}

/// A Discord timestamp, or an ISO one with its offset.
fn exact(text: &str) -> Option<Timestamp> {
    match text.strip_prefix("<t:").and_then(|rest| rest.strip_suffix('>')) {
        Some(inner) => Some(Timestamp(inner.split(':').next()?.parse::<u64>().ok()?.saturating_mul(1000))),
        // With a space, `19:00-21:00` is more likely two times than a time and its offset.
        None if text.contains(' ') && text.matches('-').count() > 2 => None,
        None => text.parse().ok().map(timestamp),
    }
}

/// Splits a word that is shaped like `2027-01-31` or `2027-01-31T19:00` into its date and its time.
fn iso_date(word: &str) -> Option<(&str, &str)> {
    let (date, clock) = word.split_once(['T', 't']).unwrap_or((word, ""));
    let is_shaped =
        date.split('-').map(str::len).eq([4, 2, 2]) && date.chars().all(|c| c == '-' || c.is_ascii_digit());
    is_shaped.then_some((date, clock))
}

/// The asker's language decides. If a word is not of it, the languages that know every word must agree.
fn parts_in_any_language(text: &str, own: Language) -> Result<Parts, TimeError> {
    let pieces = pieces(text);
    let read = |language| Some(parts(&pieces, language)).filter(|read| *read != Err(TimeError::Unread));
    read(own).unwrap_or_else(|| {
        let readings: Vec<_> = Language::all().iter().copied().filter_map(read).collect();
        let agreed = readings.first().filter(|first| readings.iter().all(|other| other == *first));
        agreed.copied().unwrap_or(Err(TimeError::Unread))
    })
}

/// The words, and the runs of digits and signs between them.
fn pieces(text: &str) -> Vec<String> {
    let letters: Vec<_> = folded(text).chars().collect();
    let runs = letters
        .chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic() && a.is_whitespace() == b.is_whitespace());
    let runs = runs.map(|run| String::from_iter(run).trim().to_owned());
    runs.filter(|run| !run.chars().all(|c| ".'’".contains(c))).collect()
}

/// Each word or phrase of a language, the longest first.
fn vocabulary(language: Language) -> Vec<(Vec<String>, Word)> {
    let days = say!(language, "time-days");
    let days = days.lines().zip(0..).map(|(names, day)| (names.to_owned(), Word::Weekday(day)));
    let others = [
        ("time-today", Word::DaysAhead(0)),
        ("time-tomorrow", Word::DaysAhead(1)),
        ("time-morning", Word::Morning),
        ("time-evening", Word::Evening),
        ("time-hour", Word::Hour),
        ("time-fillers", Word::Filler),
    ];
    let lists = days.chain(others.map(|(key, word)| (say!(language, key), word)));
    let phrases =
        |(list, word): (String, Word)| list.split(',').map(|it| (pieces(it), word)).collect::<Vec<_>>();
    let mut all: Vec<_> = lists.flat_map(phrases).filter(|(phrase, _)| !phrase.is_empty()).collect();
    all.sort_by_key(|(phrase, _)| std::cmp::Reverse(phrase.len()));
    all
}

fn parts(pieces: &[String], language: Language) -> Result<Parts, TimeError> {
    let (vocabulary, mut rest, mut numbers, mut words) =
        (vocabulary(language), pieces, Vec::new(), Vec::new());
    let mut is_split = false;
    while let Some(first) = rest.first() {
        if first.starts_with(|c: char| c.is_ascii_digit()) {
            numbers.push(first.as_str());
            rest = &rest[1..];
        } else {
            let (phrase, word) =
                vocabulary.iter().find(|it| rest.starts_with(&it.0)).ok_or(TimeError::Unread)?;
            words.push(*word);
            // As in `19 h 30`, and not as in `15 at 19h`.
            is_split |= *word == Word::Hour
                && numbers.len() == 1
                && rest.get(1).is_some_and(|next| next.parse::<u8>().is_ok());
            rest = &rest[phrase.len()..];
        }
    }
    let only = |is_wanted: fn(&Word) -> bool| match words
        .iter()
        .copied()
        .filter(is_wanted)
        .collect::<Vec<_>>()[..]
    {
        [] => Ok(None),
        [word] => Ok(Some(word)),
        _ => Err(TimeError::Unread),
    };
    let day = only(|word| matches!(word, Word::Weekday(_) | Word::DaysAhead(_)))?;
    let half = only(|word| matches!(word, Word::Morning | Word::Evening))?;
    let has_hour_word = only(|word| *word == Word::Hour)?.is_some();
    let digits: Vec<_> = match numbers[..] {
        [] => return Err(TimeError::NoHour),
        [hour, minute] if is_split && minute.len() == 2 => vec![hour, minute],
        [one] if one.contains('.') && (has_hour_word || half.is_some() || !may_be_a_date(one)) => {
            one.split('.').collect()
        }
        [one] if !one.contains(['.', '/', '-']) => one.split(':').collect(),
        _ => return Err(TimeError::UnclearDate),
    };
    // Twelve "in the evening" is midnight, but 12pm is noon.
    let has_pm = pieces.iter().any(|piece| piece == "pm" || piece == "p");
    let clock = clock(&digits, half, has_pm)?;
    // To a German, `am` is no more than "on", unless they are writing English.
    if clock.hour() == 12 && pieces.windows(2).any(|two| two[0] == numbers[0] && two[1] == "am") {
        return Err(TimeError::UnclearHour);
    }
    // As in `Friday 15`.
    if digits.len() == 1 && !has_hour_word && half.is_none() && !words.is_empty() {
        return Err(TimeError::UnclearDate);
    }
    Ok(Parts { day, clock })
}

/// Whether something like `03.04` could be a day and a month.
fn may_be_a_date(text: &str) -> bool {
    let month = text.split_once('.').and_then(|(_, month)| month.parse::<u8>().ok());
    month.is_none_or(|month| (1..=12).contains(&month))
}

fn clock(digits: &[&str], half: Option<Word>, has_pm: bool) -> Result<Time, TimeError> {
    let (written, minute) = match *digits {
        [hour] => (hour, None),
        [hour, minute] | [hour, minute, "00"] if minute.len() == 2 => (hour, Some(minute)),
        _ => return Err(TimeError::Unread),
    };
    let number = |text: &str| text.parse::<i8>().map_err(|_| TimeError::Unread);
    let hour = match (number(written)?, half) {
        (12, Some(Word::Evening)) if has_pm => 12,
        (12, Some(_)) => return Err(TimeError::UnclearHour),
        (hour @ 1..=11, Some(Word::Evening)) => hour + 12,
        (13.., Some(Word::Morning)) | (0, Some(Word::Evening)) => return Err(TimeError::Impossible),
        (1..=9, None) if written.len() == 1 => return Err(TimeError::UnclearHour),
        (10 | 11, None) if minute.is_none() => return Err(TimeError::UnclearHour),
        (hour, _) => hour,
    };
    Time::new(hour, minute.map_or(Ok(0), number)?, 0, 0).map_err(|_| TimeError::Impossible)
}
