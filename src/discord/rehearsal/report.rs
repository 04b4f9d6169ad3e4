use std::fmt::Display;

/// Prints each step as it ends.
#[derive(Default)]
pub struct Report {
    pub has_failed: bool,
}

impl Report {
    #[expect(clippy::unused_self, reason = "it is one of a pair")]
    pub fn held(&self, line: impl Display) {
        println!("ok      {line}");
    }

    pub fn failed(&mut self, line: impl Display) {
        self.has_failed = true;
        println!("FAILED  {line}");
    }
}
