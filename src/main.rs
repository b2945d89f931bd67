//! The `shipfall` program.

fn main() -> std::process::ExitCode {
    shipfall::main()
}
