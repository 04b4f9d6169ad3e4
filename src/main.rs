mod allocator;

fn main() -> std::process::ExitCode {
    allocator::configure();
    battleship_bot::main()
}
