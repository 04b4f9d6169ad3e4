//! The program's allocator. The GNU C library's keeps what each thread has freed, so exports and pictures made on
//! many threads would hold about twice the memory.

use mimalloc::{MiMalloc, option_set, sys};

#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

/// Has freed memory go back to the system at once.
pub fn configure() {
    option_set(sys::mi_option_purge_delay, 0);
}
