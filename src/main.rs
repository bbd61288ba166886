fn main() -> std::process::ExitCode {
    kata_judge::run()
}
