mod accidents;
mod alone;
mod bad_input;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod failures;
mod folders;
mod forms;
mod own_katas;
mod shapes;
#[cfg(unix)]
mod signals;
mod verdicts;
mod verify;
