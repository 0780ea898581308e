//! `cluepad doctor`

use super::{flags::Setup, output};
use crate::{
    job::Job,
    locale::Locale,
    options::Options,
    press::Press,
    problem::{Problem, Result, counted},
    words::Library,
};

pub(super) fn run(setup: &Setup) -> Result<()> {
    let press = setup.press(1)?;
    let mut failures = 0;
    let mut report = |subject: &str, outcome: Result<String>| {
        let line = match &outcome {
            Ok(finding) => format!("ok    {subject}: {finding}\n"),
            Err(problem) => format!("FAIL  {subject}: {problem}\n"),
        };
        failures += usize::from(outcome.is_err());
        output(line.as_bytes()).map(|()| outcome.is_ok())
    };
    let trial = |size| format!("{} KB", size / 1024);
    if report("browser", press.printer.describe())? && report("trial print", print(&press, &[]).map(trial))? {
        for (code, locale) in Locale::all() {
            // A locale for a region shares its language's list.
            let lists = [code, code.split('-').next().unwrap_or(code)];
            let list = lists.into_iter().find(|list| Library::built_in().get(list).is_ok()).unwrap_or("en");
            let printed = print(&press, &[("lang", code), ("list", list), ("rules", "true"), ("side", "a")]);
            report(&format!("fonts for {code}"), printed.map(|_| locale.name().to_owned()))?;
        }
    }
    match failures {
        0 => Ok(()),
        _ => {
            Err(Problem::failure(format!("{} failed", counted(failures, "check"))).hint("Each line above has its fix."))
        }
    }
}

/// Prints a game, and returns the size of its PDF.
fn print(press: &Press, options: &[(&str, &str)]) -> Result<usize> {
    Ok(press.pdf(&Job::new("1", &Options::from_pairs(options)?)?)?.len())
}
