mod accidents;
mod alone;
mod bad_input;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod failures;
mod folders;
mod forms;
mod misjudged;
mod own_katas;
mod run;
mod shapes;
#[cfg(unix)]
mod signals;
mod target;
mod trace;
mod verdicts;
mod verify;
