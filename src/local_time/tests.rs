use super::*;
use crate::matches::Timestamp;
use crate::text::Language;

fn at(text: &str) -> Timestamp {
    zone::timestamp(text.parse().unwrap())
}

/// Each row is the asker's language, what they type, and what comes of it. It is 20:00 on Wednesday 6 January 2027.
const TYPED: &str = "
    en | 19:00 | 01-07 19:00
    en | 21:15 | 01-06 21:15
    en | 21 | 01-06 21:00
    en | 07:30 | 01-07 07:30
    en | 7pm | 01-07 19:00
    en |  9:30 P.M. | 01-06 21:30
    en | 7 am | 01-07 07:00
    en | 12pm | 01-07 12:00
    en | 00:00 | 01-07 00:00
    en | Fri 19:00 | 01-08 19:00
    en | Fridays at 7pm | 01-08 19:00
    en | 7.30pm on friday | 01-08 19:30
    en | wed, 19:00 | 01-13 19:00
    en | tomorrow at 7 in the evening | 01-07 19:00
    en | １９：００ | 01-07 19:00
    en | 2027-02-01 19:00 | 02-01 19:00
    en | 2027-02-01T19:00:00 | 02-01 19:00
    en | 2027-02-01T19:00Z | 02-01 20:00
    en | 2027-02-01T19:00:00-05:00 | 02-02 01:00
    en | Fri 19:00 UTC | 01-08 20:00
    en | Fri 7pm America/New_York | 01-09 01:00
    en | <t:1801504800:F> | 02-01 19:00
    en | <t:1801504800> | 02-01 19:00
    en | viernes 19:00 | 01-08 19:00
    en | Freitag 19 Uhr | 01-08 19:00
    en | 7 | UnclearHour
    en | 7:30 | UnclearHour
    en | 11 | UnclearHour
    en | 12am | UnclearHour
    en | um 7 am Freitag | UnclearHour
    en | 03/04 | UnclearDate
    en | 03/04 19:00 | UnclearDate
    en | 3-4 7pm | UnclearDate
    en | 03.04 | UnclearDate
    en | Fri 8 19:00 | UnclearDate
    en | 19:00-21:00 | UnclearDate
    en | 25:00 | Impossible
    en | 19:60 | Impossible
    en | 19am | Impossible
    en | 2027-02-30 19:00 | Impossible
    en | Fri 2027-02-01 19:00 | WrongDay
    en | 2027-03-28 02:30 | Skipped
    en | 2027-10-31 02:30 | Doubled
    en | today 19:00 | Past
    en | 2026-12-31 19:00 | Past
    en | <t:5> | Past
    en | 2029-01-01 19:00 | TooFar
    en | <t:99999999999999999> | TooFar
    en | Friday | NoHour
    en | 2027-02-01 | NoHour
    en | next Friday 19:00 | Unread
    en | 7pm EST | Unread
    en | 19:00 UTC+2 | Unread
    en | in 20 minutes | Unread
    en | Fri Sat 19:00 | Unread
    en | do 19:00 | Unread
    de | Fr 19:00 | 01-08 19:00
    de | am Freitag um 19 Uhr | 01-08 19:00
    de | freitags 19.30 Uhr | 01-08 19:30
    de | Do. 19 Uhr 15 | 01-07 19:15
    de | morgen um 7 Uhr abends | 01-07 19:00
    de | 7 Uhr morgens | 01-07 07:00
    de | 7pm | 01-07 19:00
    de | 7 Uhr | UnclearHour
    de | 12 Uhr abends | UnclearHour
    de | 3.4. 19:00 | UnclearDate
    de | halb acht | Unread
    es | viernes a las 19:00 | 01-08 19:00
    es | el sábado a las 7 de la tarde | 01-09 19:00
    es | miercoles 21h | 01-06 21:00
    es | mañana a las 9 de la mañana | 01-07 09:00
    es | do 19:00 | 01-10 19:00
    es | vie 7pm | 01-08 19:00
    es | a las 7 | UnclearHour
    es | a las 2 de la noche | Unread
    es | hoy 19.30 | Past
    eu | ostiralean 19:00etan | 01-08 19:00
    eu | ostiraletan arratsaldeko 7etan | 01-08 19:00
    eu | bihar goizeko 9:30ean | 01-07 09:30
    eu | gaur 21:00 | 01-06 21:00
    eu | 7etan | UnclearHour
    eu | 2027/03/04 19:00 | UnclearDate
    fr | vendredi à 19h | 01-08 19:00
    fr | ven. 19h30 | 01-08 19:30
    fr | demain 7 heures du soir | 01-07 19:00
    fr | aujourd’hui à 21 h 05 | 01-06 21:05
    fr | samedi 3h de l'après-midi | 01-09 15:00
    fr | 7h | UnclearHour
    fr | le 3 à 19h | UnclearDate
    fr | le 15 à 19h | UnclearDate
    fr | 19h le 15 | UnclearDate
    fr | vendredi 19h - 21h | Unread
    fr | 19h - 21 | Unread
    fr | 19h 21h | Unread
    fr | le 15 | UnclearDate
    es | viernes 15 | UnclearDate
    de | Fr 12am | UnclearHour
    de | 12:30 am | UnclearHour
    de | am Freitag 12:30 | 01-08 12:30
    en | 2027-02-01 19:00-21:00 | UnclearDate
    en | 2027-02-01 19:00+01:00 | 02-01 19:00
    fr | 24h | Impossible";

#[test]
fn a_time_as_people_type_it_is_the_right_moment_or_is_refused_with_the_cause() {
    let (madrid, now) = (Zone::named("Madrid").unwrap(), at("2027-01-06T19:00Z"));
    let is_wrong = |row: &&str| {
        let [code, typed, meant] = row.trim().split(" | ").collect::<Vec<_>>()[..] else { panic!("{row}") };
        let language = Language::from_code(code).unwrap();
        let read = LocalTime::read(typed, language, madrid, now);
        if let Ok(read) = read {
            assert_eq!(
                LocalTime::read(&read.in_words(language), language, Zone::UTC, now),
                Ok(read),
                "{row}"
            );
        }
        let shown = read.map(|read| madrid.clock_at(read.time).strftime("%m-%d %H:%M").to_string());
        shown.unwrap_or_else(|error| format!("{error:?}")) != meant
    };
    assert_eq!(TYPED.lines().skip(1).filter(is_wrong).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_zone_is_found_by_its_name_or_its_city() {
    let names = ["europe/madrid", " New York ", "são paulo", "utc", "CET", "Etc/GMT+1", "Atlantis", ""];
    let found = names.map(|name| Zone::named(name).map_or("", Zone::name));
    assert_eq!(found, ["Europe/Madrid", "America/New_York", "America/Sao_Paulo", "UTC", "", "", "", ""]);
    assert_eq!(Zone::matching("kol")[0].name(), "Asia/Kolkata");
    assert!(Zone::COMMON.iter().all(|&zone| Zone::named(zone.name()) == Some(zone)));
}

#[test]
fn a_weekly_time_that_the_clocks_skip_comes_an_hour_later_and_one_that_they_double_comes_once() {
    let sundays = Weekly { zone: Zone::named("Madrid").unwrap(), day: 6, hour: 2, minute: 30 };
    let two_after = |time| sundays.after(at(time)).map(|first| (first, sundays.after(first).unwrap()));
    assert_eq!(two_after("2027-03-25T00:00Z"), Some((at("2027-03-28T03:30+02"), at("2027-04-04T02:30+02"))));
    assert_eq!(two_after("2027-10-28T00:00Z"), Some((at("2027-10-31T02:30+02"), at("2027-11-07T02:30+01"))));
}
