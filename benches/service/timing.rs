//! Helpers that every part uses to run and time its work.

use std::{process::Command, time::Instant};

pub(crate) fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1000.0
}

/// The median of each of the figures that `round` gives, after `warm_up` rounds that do not count.
pub(crate) fn medians<const N: usize>(warm_up: usize, rounds: usize, round: impl FnMut(usize) -> [f64; N]) -> [f64; N] {
    let mut all: Vec<_> = (0..warm_up + rounds).map(round).collect();
    all.drain(..warm_up);
    std::array::from_fn(|index| {
        all.sort_by(|a, b| a[index].total_cmp(&b[index]));
        all[rounds / 2][index]
    })
}
