//! What Linux says of a running process.

#![allow(dead_code, reason = "each benchmark compiles this, and uses its own part of it")]

use std::fs;

/// `field` is one of the sizes in `/proc/PID/status`. `None` once the process has ended.
pub fn mebibytes(process: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once(field)?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes / 1024.0)
}

/// Of all its threads, in the program and in the kernel.
pub fn cpu_milliseconds(process: u32) -> f64 {
    let threads =
        fs::read_dir(format!("/proc/{process}/task")).expect("this benchmark needs Linux");
    let nanoseconds = |thread: fs::DirEntry| -> Option<f64> {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()
    };
    threads.flatten().filter_map(nanoseconds).sum::<f64>() / 1e6
}
