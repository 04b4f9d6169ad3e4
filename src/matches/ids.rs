macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id!(
    /// The number that players see, as in `#12`.
    MatchId
);
id!(UserId);
id!(GuildId);
id!(ChannelId);
id!(
    /// The id of an interaction or message. Discord's ids rise with time, so these order events.
    Snowflake
);
