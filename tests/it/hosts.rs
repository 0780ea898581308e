//! A built site works on any host.

use std::{collections::BTreeSet, fs, path::PathBuf};

use url::Url;

use crate::support::{
    Chrome, Folder,
    host::{Answer, Host, PREFIX},
};

const CONFIG: &str = "
    [[pack]]\nname = 'Daily'\nmode = 'solo'\nstart = 2027-01-30\npublish = 'daily'
    [[pack]]\nname = 'Été'\nstart = 42\ngames = 2";

fn built(flags: &str) -> Folder {
    let folder = Folder::new();
    folder.write("cluepad.toml", CONFIG).run(&format!("build --today 2027-02-02 {flags}")).succeeds();
    folder
}

/// Every address in a page, a feed or a sitemap, the code to paste included.
fn addresses(text: &str) -> Vec<String> {
    let text = text.replace("&quot;", "\"");
    let after = [" href=\"", " src=\"", "<loc>", "](http", "og:url\" content=\"", "og:image\" content=\""];
    let address = |start: &str, rest: &str| {
        format!("{}{}", start.strip_prefix("](").unwrap_or_default(), rest.split(['"', '#', '<', ')']).next().unwrap())
    };
    let found = after.iter().flat_map(|start| text.split(start).skip(1).map(move |rest| address(start, rest)));
    found.filter(|address| !address.is_empty() && !address.starts_with("data:")).collect()
}

#[test]
fn every_link_leads_to_the_file_that_it_names_on_every_kind_of_host() {
    let top = format!("https://example.org{PREFIX}");
    for flags in ["", "--no-pdf"] {
        let folder = built(&format!("--base-url {top} {flags}"));
        let site = folder.path("site");
        for host in Host::ALL {
            let start =
                ["catalogue.html", "sitemap.xml", "404.html"].map(|path| Url::parse(&format!("{top}/{path}")).unwrap());
            let (mut due, mut seen) = (start.to_vec(), BTreeSet::<PathBuf>::new());
            while let Some(mut url) = due.pop() {
                let named = site
                    .join(&*percent_encoding::percent_decode_str(&url.path()[PREFIX.len() + 1..]).decode_utf8_lossy());
                let file = loop {
                    match host.answer(&site, url.path()) {
                        Answer::File(file) => break file,
                        Answer::Redirect(to) => url.set_path(&to),
                        Answer::Missing => panic!("{host:?} has no {url}"),
                    }
                };
                assert_eq!(file, named, "{host:?}");
                if seen.insert(file.clone())
                    && file.extension().is_some_and(|ending| ending == "html" || ending == "xml")
                {
                    due.extend(
                        addresses(&fs::read_to_string(file).unwrap()).iter().map(|address| url.join(address).unwrap()),
                    );
                }
            }
            let wanted = [
                "games/today/embed.html",
                "games/2027-01-30/answers.html",
                "archive/daily-2027-01.html",
                "games/43/sheets.html",
            ];
            assert!(wanted.iter().all(|path| seen.contains(&site.join(path))), "{host:?}");
        }
    }
}

#[test]
fn a_folders_address_and_a_broken_link_lead_to_a_working_page_that_has_no_key() {
    let (folder, chrome) = (built("--no-pdf"), Chrome::start());
    for host in Host::ALL {
        let top = host.serve(folder.path("site"));
        let page = chrome.open(&format!("{top}/rules.html"), 390);
        for (path, part) in
            [("/", ".packs"), ("/index.html#id=7", ".miniature"), ("/games/", ".shelf"), ("/games/42/", ".snippet")]
        {
            page.go(&format!("{top}{path}"));
            page.comes_to(&format!("$('{part}') && getComputedStyle($('.bar')).display === 'flex'"));
        }
        page.go(&format!("{top}/games/42.json)."));
        let links =
            page.run("await shown('#corrected'); await shown('#home'); return $$('a').map((link) => link.href)");
        assert_eq!(
            links,
            serde_json::json!([format!("{top}/games/42.json"), format!("{top}/catalogue.html")]),
            "{host:?}"
        );
    }
}
