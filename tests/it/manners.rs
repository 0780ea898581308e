//! The command line among other programs: pipes, files that are there already, and other builds.

use std::{
    fs::{self, File, Permissions},
    io::{self, BufRead, BufReader, Read},
    os::unix::fs::{FileTypeExt, PermissionsExt, symlink},
    process::{Command, Stdio},
    thread,
};

use crate::support::{Folder, Ran, root};

fn mode(folder: &Folder, name: &str) -> u32 {
    fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777
}

/// The exit code of a command whose reader has gone before it says anything.
fn unheard(folder: &Folder, arguments: &str) -> Option<i32> {
    let (_, writer) = io::pipe().unwrap();
    folder.command(arguments).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().code()
}

#[test]
fn commands_finish_their_work_when_nobody_reads_what_they_say() {
    let folder = Folder::new();
    assert_eq!(unheard(&folder, "build --no-pdf --games 2 --out unheard"), Some(0));
    folder.run("build --no-pdf --games 2 --out heard").succeeds();
    assert!(folder.tree("unheard") == folder.tree("heard"));
    for arguments in ["print 1 -o a.json", "print 1 -o - --format html", "print 1 -o - --format json", "openapi"] {
        assert_eq!(unheard(&folder, arguments), Some(0), "{arguments}");
    }
    assert_eq!(unheard(&folder, "print 1 --games 0"), Some(2));
}

#[test]
fn a_replaced_file_keeps_its_mode_and_a_new_one_gets_the_usual() {
    let folder = Folder::new();
    folder.write("old.json", "old").write("usual", "");
    fs::set_permissions(folder.path("old.json"), Permissions::from_mode(0o640)).unwrap();
    folder.run("print 1 -o old.json").succeeds();
    folder.run("print 1 -o new.json").succeeds();
    assert_eq!((mode(&folder, "old.json"), mode(&folder, "new.json")), (0o640, mode(&folder, "usual")));
    assert_eq!(folder.text("old.json"), folder.text("new.json"));
    assert_eq!(folder.tree("").len(), 3);
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_chrome_is_needed() {
    let folder = Folder::new();
    folder.write("kept.pdf", "mine").write("folder.pdf/file", "");
    fs::set_permissions(folder.path("kept.pdf"), Permissions::from_mode(0o444)).unwrap();
    for (path, why) in [("kept.pdf", "is read-only"), ("no/a.pdf", "no folder no"), ("folder.pdf", "is a folder")] {
        folder.run(&format!("print 1 --chrome none -o {path}")).fails(1, why);
    }
    assert_eq!(folder.text("kept.pdf"), "mine");
}

#[test]
fn a_failed_print_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new();
    folder.write("a.pdf", "mine").run("print 1 --chrome none -o a.pdf").fails(1, "no Chrome");
    assert_eq!(folder.tree(""), [("a.pdf".to_owned(), b"mine".to_vec())].into());
}

#[test]
fn links_and_fifos_are_written_through() {
    let folder = Folder::new();
    let expected = folder.run("print 1 -o - --format json").succeeds().out;
    fs::create_dir(folder.path("sub")).unwrap();
    symlink("real.json", folder.path("sub/link.json")).unwrap();
    folder.run("print 1 -o sub/link.json").succeeds();
    assert_eq!(folder.text("sub/real.json"), expected);

    let fifo = folder.path("fifo.json");
    Ran::of(Command::new("mkfifo").arg(&fifo)).succeeds();
    let reader = thread::spawn(move || fs::read_to_string(fifo).unwrap());
    folder.run("print 1 -o fifo.json").succeeds();
    assert!(fs::metadata(folder.path("fifo.json")).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), expected);
}

#[test]
fn format_gives_the_same_bytes_on_standard_output_and_under_any_name() {
    let folder = Folder::new();
    for format in ["pdf", "html", "json", "png"] {
        folder.run(&format!("print 7 --format {format}")).succeeds();
        let piped = folder.command(&format!("print 7 -o - --format {format}")).output().unwrap().stdout;
        assert!(!piped.is_empty() && piped == folder.read(&format!("cluepad-7.{format}")), "{format}");
    }
    folder.run("print 7 -o game.txt --format json").succeeds();
    assert_eq!(folder.text("game.txt"), folder.text("cluepad-7.json"));
    folder.run("print 7 -o game.pdf --format json").fails(2, "End it in .json");
}

#[test]
fn a_picture_of_a_pack_is_said_to_be_of_one_game() {
    Folder::new().run("print 1 --games 3 -o x.png").succeeds().says("only the first").says("x.png: 1 game,");
}

#[test]
fn a_second_build_says_that_it_waits_and_then_goes_on() {
    let folder = Folder::new();
    let first = File::open(folder.write("site/CNAME", "").path("site")).unwrap();
    first.lock().unwrap();
    let mut second = folder.command("build --no-pdf --games 1").stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(second.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(line, "note: waiting for another build in site to finish");
    assert_eq!(folder.tree("site").len(), 1);
    first.unlock().unwrap();
    assert!(second.wait().unwrap().success());
    assert!(folder.path("site/games/1.json").exists());
}

/// Leaves of 100 KB, which make a large file from few games.
fn with_large_leaves() -> Folder {
    let folder = Folder::new();
    folder.write("own/leaf.html", format!("<section>{}{{{{ pages | safe }}}}</section>", "x".repeat(100_000)));
    folder
}

#[test]
fn html_is_written_in_less_memory_than_its_size_even_with_your_own_document() {
    let folder = with_large_leaves();
    folder.write("own/document.html", fs::read(root().join("templates/document.html")).unwrap());
    let arguments = "print 1 --games 800 --templates own --format html -o -";
    let mut print = folder.command(arguments).stdout(Stdio::piped()).spawn().unwrap();
    let mut out = print.stdout.take().unwrap();
    let read = io::copy(&mut out.by_ref().take(150 << 20), &mut io::sink()).unwrap();
    // It still runs, since its last leaves are unread.
    let status = fs::read_to_string(format!("/proc/{}/status", print.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let peak: u64 = peak.trim_end_matches("kB").trim().parse().unwrap();
    assert!(peak * 1024 < read, "{peak} KB");
    drop(out);
    assert!(print.wait().unwrap().success());
}

#[test]
fn your_own_document_may_repeat_filter_or_leave_out_the_leaves() {
    let folder = with_large_leaves();
    let print = |template: &str| {
        folder.write("own/document.html", template);
        folder.run("print 1 --games 70 --templates own --format html -o -").succeeds().out
    };
    let leaves = print("{{ leaves | safe }}");
    assert_eq!(leaves.matches("<section>").count(), 140);
    assert!(print("a{{ leaves | safe }}b{{ leaves | safe }}c") == format!("a{leaves}b{leaves}c"));
    assert!(print("{{ leaves | replace(from='section', to='div') | safe }}") == leaves.replace("section", "div"));
    assert_eq!(print("none"), "none");
}
