//! The solution's side of the protocol in docs/architecture.md.

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::panic::{self, PanicHookInfo};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::convert::{Answer, Misfit};
use super::value::Value;

const STACK_BYTES: usize = 256 << 20;
const SOLUTION_FILE: &str = "kata_solution.rs";

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

thread_local! {
    static TIME_TAKEN: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Runs the solution's own part of a case, as opposed to decoding and encoding.
pub fn timed<T>(work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    record_time(start);
    result
}

fn record_time(start: Instant) {
    TIME_TAKEN.set(start.elapsed());
}

/// What the last [`timed`] on this thread took.
pub fn time_taken() -> Duration {
    TIME_TAKEN.get()
}

pub fn serve(call: fn(&[Value]) -> Answer) {
    panic::set_hook(Box::new(|info| *LAST_PANIC.lock().unwrap() = describe(info)));
    let worker = std::thread::Builder::new().name("main".into()).stack_size(STACK_BYTES);
    let _ = worker.spawn(move || answer_all(call)).expect("a thread").join();
}

fn answer_all(call: fn(&[Value]) -> Answer) -> io::Result<()> {
    let mut results = File::options().write(true).open("/dev/fd/3")?;
    let inputs = BufReader::with_capacity(1 << 16, File::open("/dev/fd/4")?);
    results.write_all(b"ready\n")?;
    for line in inputs.lines() {
        let input: Value = line?.parse().map_err(io::Error::other)?;
        let outcome = panic::catch_unwind(|| call(input.items()));
        let nanoseconds = time_taken().as_nanos();
        let (mut record, value) = match outcome {
            Ok(Ok(value)) => (format!("ok {nanoseconds} "), value),
            Ok(Err(fault)) => ("bad ".into(), Value::Str(fault)),
            Err(payload) => match payload.downcast::<Misfit>() {
                Ok(misfit) => ("entry ".into(), Value::Str(misfit.0)),
                Err(_) => ("error ".into(), Value::Str(LAST_PANIC.lock().unwrap().clone())),
            },
        };
        value.write_to(&mut record);
        record.push('\n');
        let _ = io::stdout().flush();
        results.write_all(record.as_bytes())?;
    }
    Ok(())
}

fn describe(info: &PanicHookInfo) -> String {
    let payload = info.payload();
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
    let place = match info.location() {
        Some(place) if place.file().ends_with(SOLUTION_FILE) => Some(place.to_string()),
        // A panic inside the standard library belongs to the line that called it.
        _ => (Backtrace::force_capture().to_string().lines())
            .find_map(|line| Some(line[line.find(SOLUTION_FILE)?..].to_owned())),
    };
    format!("panicked at {}:\n{text}", place.as_deref().unwrap_or(SOLUTION_FILE))
}
