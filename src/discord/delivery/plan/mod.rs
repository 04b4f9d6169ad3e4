//! Decides the next thing that an audience is owed. No I/O, and the time is given.

mod calls;
mod channel;
mod console;
mod dm;
mod planner;
mod task;
mod turns;

pub use planner::{Ownership, Planner};
pub use task::{ConsoleUpdate, Dm, Post, SendBy, Task};
