//! Finding a browser that starts, with stand-ins for those that do not, and telling a sick one from a bad template.

use std::{env, fs, os::unix::fs::PermissionsExt, process::Command};

use crate::{
    faults::{allow_a_new_chrome, wholly_frozen},
    support::{Folder, Pdf, Ran, Server, chrome_path, eventually, root},
};

const NO_SANDBOX: &str =
    "echo '[1:1:FATAL:zygote_host_impl_linux.cc:1] No usable sandbox!' >&2; echo trace >&2; exit 1";
const SNAP_STUB: &str = "echo 'snap install chromium' >&2; exit 1";

/// Writes a program to `bin`, which adds its name to the file `tried` when it runs.
fn stand_in(folder: &Folder, name: &str, script: &str) {
    let path = format!("bin/{name}");
    folder.write(&path, format!("#!/bin/sh\necho {name} >>'{}'\n{script}\n", folder.path("tried").display()));
    fs::set_permissions(folder.path(&path), fs::Permissions::from_mode(0o755)).unwrap();
}

/// A machine with two browsers that cannot start, ahead of one that can.
fn machine() -> Folder {
    let folder = Folder::new();
    stand_in(&folder, "chromium", NO_SANDBOX);
    stand_in(&folder, "chromium-browser", SNAP_STUB);
    let real = format!("PATH='{}' exec '{}' \"$@\"", env::var("PATH").unwrap(), chrome_path().display());
    stand_in(&folder, "google-chrome", &real);
    folder
}

/// Leaves `command` only the programs in the folder's `bin`.
fn confined(folder: &Folder, mut command: Command) -> Command {
    command.env("PATH", folder.path("bin")).env_remove("CHROME").env_remove("CLUEPAD_CHROME");
    command
}

/// `scripts/setup chrome`, with a package manager that installs nothing.
fn setup(folder: &Folder) -> Command {
    for tool in ["bash", "id", "mktemp", "rm", "grep", "tail", "env", "timeout"] {
        let _ = std::os::unix::fs::symlink(which::which(tool).unwrap(), folder.path(&format!("bin/{tool}")));
    }
    for tool in ["cargo", "apt-get", "apt-cache", "sudo"] {
        stand_in(folder, tool, "");
    }
    let mut command = confined(folder, Command::new(root().join("scripts/setup")));
    command.arg("chrome");
    command
}

#[test]
fn each_browser_is_tried_in_turn_and_a_restart_goes_straight_to_the_one_that_worked() {
    let folder = machine();
    let print = folder.command("print 1 --tabs 1 --recycle-after 1 -o a.pdf");
    Ran::of(&mut confined(&folder, print)).succeeds();
    // One browser prints the forms, and the next one the words.
    assert_eq!(Pdf::new(folder.read("a.pdf")).pages().len(), 2);
    assert_eq!(folder.text("tried"), "chromium\nchromium-browser\ngoogle-chrome\ngoogle-chrome\n");
}

#[test]
fn a_chosen_browser_is_the_only_one_tried_and_each_cause_has_its_own_advice() {
    let folder = machine();
    for (name, cause, fix) in [
        ("chromium", "start: No usable sandbox!", "user namespaces"),
        ("chromium-browser", "snap install", "is a snap"),
    ] {
        let print = folder.command(&format!("print 1 --chrome {name}"));
        let ran = Ran::of(&mut confined(&folder, print)).fails(1, cause).says(fix);
        assert!(!ran.err.contains("Install it"), "{}", ran.err);
    }
    assert_eq!(folder.text("tried"), "chromium\nchromium-browser\n");
}

#[test]
fn an_unwritable_temporary_folder_is_named_and_no_browser_is_blamed() {
    let folder = Folder::new();
    let ran = Ran::of(folder.command("print 1").env("TMPDIR", folder.path("gone"))).fails(1, "Set TMPDIR").says("gone");
    assert!(!ran.err.contains("Install it"), "{}", ran.err);
}

#[test]
fn setup_accepts_only_a_browser_that_starts() {
    let folder = machine();
    assert_eq!(Ran::of(&mut setup(&folder)).succeeds().err, "");
    assert_eq!(folder.text("tried"), "chromium\nchromium-browser\ngoogle-chrome\n");
    Ran::of(setup(&folder).env("CHROME", "chromium")).fails(1, "No usable sandbox").says("user namespaces");
    Ran::of(setup(&folder).env("TMPDIR", folder.path("gone"))).fails(1, "Set TMPDIR");
}

#[test]
fn an_idle_chrome_that_is_frozen_shows_in_healthz_and_is_replaced_unasked() {
    let server = wholly_frozen();
    eventually("it was seen to be frozen", || server.get("/healthz").status == 503);
    server.get("/healthz").refused(503, "does not answer");
    allow_a_new_chrome(&server);
    eventually("it was well again", || server.get("/healthz").status == 200);
    assert_eq!(server.metric("chrome_restarts_total"), 1);
    server.get("/games/1.pdf").ok();
}

#[test]
fn a_template_that_breaks_the_script_is_blamed_and_chrome_is_kept() {
    let folder = Folder::new();
    let good = fs::read_to_string(root().join("templates/document.html")).unwrap();
    folder.write("own/document.html", format!("{{% if lang == 'de' %}}<p>{{% else %}}{good}{{% endif %}}"));
    folder.run("print 1 --lang de --templates own").fails(2, "id=\"leaves\"");
    let server = Server::start_in(folder, "--templates own --tabs 1");
    server.get("/games/1.pdf").ok();
    server.get("/games/1.pdf?lang=de").refused(500, "the script that lays out the sheets failed");
    assert_eq!(server.get("/games/2.pdf").pdf().pages().len(), 2);
    assert_eq!(server.metric("chrome_restarts_total"), 0);
}

#[test]
fn a_browser_that_would_start_again_without_its_pipes_is_told_not_to() {
    let folder = machine();
    let edge = r#"case "$*" in *--edge-skip-compat-layer-relaunch*) exec google-chrome "$@" ;; esac"#;
    stand_in(&folder, "edge", edge);
    Ran::of(&mut confined(&folder, folder.command("print 1 --chrome bin/edge -o out.pdf"))).succeeds();
    assert_eq!(Pdf::new(folder.read("out.pdf")).pages().len(), 2);
}
