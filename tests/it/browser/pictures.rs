//! The generator's buttons for a sheet as a picture.

use serde_json::json;

use super::{Offline, Served};
use crate::support::words_query;

/// Opens the fold, and notes each saved file's name and, for a PNG, its width.
const WATCH: &str = "
    await settled(); $('#as-picture').closest('details').open = true;
    let blob; window.saved = [];
    URL.createObjectURL = (given) => (blob = given, '#');
    HTMLAnchorElement.prototype.click = function () { saved.push([this.download, blob]) };
    window.filesOf = async (button, count) => {
      saved.length = 0; await click(button); await until(() => saved.length == count && $('#progress').hidden);
      return Promise.all(saved.map(async ([name, file]) => [name, file.type == 'image/png' ? (await createImageBitmap(file)).width : file.type]));
    }";

#[test]
fn the_buttons_download_each_sides_sheet_with_own_words_too() {
    let site = Served::new();
    let page = site.open(&format!("#id=42&{}", words_query("clean.txt")), 1280);
    page.run(WATCH);
    assert_eq!(
        page.run("return filesOf('#svg', 2)"),
        json!([["cluepad-42-a.svg", "image/svg+xml"], ["cluepad-42-b.svg", "image/svg+xml"]])
    );
    let one_side = "await choose('[name=side]', 'b'); await type('[name=dpi]', 100); return filesOf('#png', 1)";
    assert_eq!(page.run(one_side), json!([["cluepad-42-b.png", 827]]));
    let preview = "await choose('#picture', 'card'); return filesOf('#png', 1)";
    assert_eq!(page.run(preview), json!([["cluepad-42-b.png", 1200]]));
}

#[test]
fn without_a_server_there_are_no_such_buttons() {
    let site = Offline::new();
    let offered = "await settled(); return $$('#as-picture :is(button, label:not([hidden]))').length";
    assert_eq!(site.open("print.html", 1280).run(offered), 0);
    // A link's bad value must still be open to mending.
    assert_eq!(site.open("print.html#id=1&dpi=9", 1280).run(offered), 1);
}
