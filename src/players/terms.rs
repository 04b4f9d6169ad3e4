//! The terms and venue of a new match: what its challenger gave, and the defaults for the rest.

use super::ServerSettings;
use crate::game::{Mode, Overrides, Preset, Rules, RulesError, Size};
use crate::matches::{MoveReason, Pace, PlaySite, Terms, TimeLimits, Venue};

/// The options of `/challenge`, `/solo` and `/settings`. `None` is one that was not given.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct MatchOptions {
    pub preset: Option<Preset>,
    pub mode: Option<Mode>,
    pub size: Option<i64>,
    pub pace: Option<Pace>,
    pub site: Option<PlaySite>,
    pub touching: Option<bool>,
    pub streak: Option<bool>,
    pub rated: Option<bool>,
    /// `mode:race`. Its `mode` is then Classic.
    pub is_race: bool,
}

impl MatchOptions {
    /// The options with the clock and the site that a race has. `None` if they ask for others.
    pub fn with_race_terms(self) -> Option<Self> {
        if !self.is_race {
            return Some(self);
        }
        let (pace, site) = (self.pace.unwrap_or(Pace::Daily), self.site.unwrap_or(PlaySite::Dms));
        (pace == Pace::Daily && site == PlaySite::Dms).then_some(Self {
            mode: Some(Mode::Classic),
            pace: Some(pace),
            site: Some(site),
            ..self
        })
    }

    pub fn overrides(self) -> Result<Overrides, RulesError> {
        let size = |side: i64| side.try_into().ok().and_then(Size::new).ok_or(RulesError::NoSuchSize);
        Ok(Overrides { size: self.size.map(size).transpose()?, touching: self.touching, streak: self.streak })
    }

    /// A server's settings, once `/settings` has given these. The rules that result must be legal.
    pub fn change_settings(self, old: ServerSettings) -> Result<ServerSettings, RulesError> {
        let (preset, given) = (self.preset.unwrap_or(old.preset), self.overrides()?);
        let (was, usual) = (old.rules(Mode::Classic), old.preset.rules(Mode::Classic));
        let own = Overrides {
            size: given.size.or((was.size != usual.size).then_some(was.size)),
            touching: given.touching.or((was.touching != usual.touching).then_some(was.touching)),
            streak: given.streak.or((was.streak != usual.streak).then_some(was.streak)),
        };
        let Rules { size, touching, streak, .. } = own.apply_to(preset.rules(Mode::Classic))?;
        let mode = self.mode.unwrap_or(old.mode);
        if given.streak == Some(true) && mode == Mode::Salvo {
            return Err(RulesError::StreakInSalvo);
        }
        let (clock, site) = (self.pace.unwrap_or(old.clock), self.site.unwrap_or(old.site));
        Ok(ServerSettings { mode, preset, size: size.width(), touching, streak, clock, site, ..old })
    }

    pub fn pace(self, usual: ServerSettings, here: Venue, is_solo: bool) -> Pace {
        // `/solo` has no option with which to get out of a server's usual clock.
        let in_a_server = if is_solo { Pace::Normal } else { usual.clock };
        self.pace.unwrap_or(if here.guild.is_some() { in_a_server } else { Pace::Daily })
    }

    /// The match's venue. `None` if it is asked to go elsewhere from a place where the bot can only reply.
    pub fn venue(self, usual: ServerSettings, here: Venue, is_thread: bool, pace: Pace) -> Option<Venue> {
        // A server's default of `here` does not keep a daily match out of a thread.
        let site = match self.site.or(Some(usual.site).filter(|&site| site != PlaySite::Here && here.has_bot))
        {
            _ if here.is_bots_dm() => PlaySite::Dms,
            None if pace == Pace::Daily && here.has_threads => PlaySite::NewThread,
            None | Some(PlaySite::Here) => PlaySite::Here,
            Some(PlaySite::NewThread) if is_thread => PlaySite::Here,
            Some(PlaySite::NewThread) if !here.has_threads => {
                return Some(here.moved_to(here.fallback_site()?, MoveReason::NoThread));
            }
            Some(PlaySite::NewThread) => PlaySite::NewThread,
            Some(_) => here.has_bot.then_some(PlaySite::Dms)?,
        };
        Some(Venue { site, ..here })
    }

    pub fn terms(
        self,
        usual: ServerSettings,
        pace: Pace,
        time_limits: &TimeLimits,
    ) -> Result<Terms, RulesError> {
        let mode = self.mode.unwrap_or(usual.mode);
        let rules =
            self.overrides()?.apply_to(self.preset.map_or(usual.rules(mode), |preset| preset.rules(mode)))?;
        Ok(Terms {
            rules,
            pace,
            turn_time: time_limits.turn(pace),
            is_rated: self.rated.unwrap_or(true),
            is_race: self.is_race,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dm_is_daily_and_only_a_match_between_people_takes_the_servers_clock() {
        let (usual, server) =
            (ServerSettings { clock: Pace::Blitz, ..ServerSettings::default() }, Venue::in_channel(1));
        let pace = |here, is_solo| MatchOptions::default().pace(usual, here, is_solo);
        assert_eq!(
            [pace(server, false), pace(server, true), pace(Venue { guild: None, ..server }, false)],
            [Pace::Blitz, Pace::Normal, Pace::Daily]
        );
    }

    fn told(rules: Result<Rules, RulesError>) -> Result<String, RulesError> {
        rules.map(|it| format!("{} {} {} {}", it.preset.key(), it.size.width(), it.touching, it.streak))
    }

    #[test]
    fn a_servers_own_size_and_house_rules_outlast_a_change_of_preset_and_the_rest_follow_it() {
        let none = MatchOptions::default();
        let preset = |preset| MatchOptions { preset: Some(preset), ..none };
        let mut settings = ServerSettings::default();
        for (given, expected) in [
            (preset(Preset::Quick), Ok("quick 7 true false")),
            (preset(Preset::German), Ok("german 10 false true")),
            (MatchOptions { touching: Some(true), ..none }, Err(RulesError::MayNeverTouch(Preset::German))),
            (MatchOptions { size: Some(8), ..preset(Preset::Standard) }, Ok("standard 8 true false")),
            (MatchOptions { touching: Some(false), ..none }, Ok("standard 8 false false")),
            (preset(Preset::Quick), Ok("quick 8 false false")),
            (preset(Preset::SeaBattle), Err(RulesError::TooSmall(Preset::SeaBattle))),
            (
                MatchOptions { mode: Some(Mode::Salvo), streak: Some(true), ..none },
                Err(RulesError::StreakInSalvo),
            ),
        ] {
            let changed = given.change_settings(settings);
            settings = changed.unwrap_or(settings);
            assert_eq!(told(changed.map(|it| it.rules(it.mode))), expected.map(str::to_owned));
        }
    }

    #[test]
    fn a_match_goes_where_it_is_asked_to_or_to_the_nearest_place_that_the_bot_can_use() {
        let usual = Venue::in_channel(1);
        let no_threads = Venue { has_threads: false, ..usual };
        let no_bot = Venue { has_bot: false, ..no_threads };
        let bots_dm = Venue { guild: None, ..no_threads };
        for (here, is_thread, site, pace, expected) in [
            (usual, false, None, Pace::Normal, Some(PlaySite::Here)),
            (usual, false, None, Pace::Daily, Some(PlaySite::NewThread)),
            (usual, false, Some(PlaySite::Here), Pace::Daily, Some(PlaySite::Here)),
            (usual, false, Some(PlaySite::Dms), Pace::Normal, Some(PlaySite::Dms)),
            (no_threads, false, Some(PlaySite::NewThread), Pace::Normal, Some(PlaySite::Dms)),
            (no_threads, true, Some(PlaySite::NewThread), Pace::Normal, Some(PlaySite::Here)),
            (no_bot, false, None, Pace::Daily, Some(PlaySite::Here)),
            (no_bot, false, Some(PlaySite::NewThread), Pace::Normal, None),
            (no_bot, false, Some(PlaySite::Dms), Pace::Normal, None),
            (bots_dm, false, Some(PlaySite::Here), Pace::Daily, Some(PlaySite::Dms)),
        ] {
            let options = MatchOptions { site, ..MatchOptions::default() };
            let venue = options.venue(ServerSettings::default(), here, is_thread, pace);
            assert_eq!(venue.map(|venue| venue.site), expected, "{here:?} {site:?} {pace:?}");
        }
    }
}
