//! What a first visit to each page loads.

use std::{thread, time::Duration};

use serde_json::json;

use crate::{baseline::Baseline, processes::Service};

/// Each page by its name, with its path and a part that it shows once it is ready.
const PAGES: [(&str, &str, &str); 3] = [
    ("one puzzle in a blog's frame", "games/42/embed.html?mode=solo", ".tile"),
    ("the play page, in a game", "play.html#id=42&side=a", ".tile"),
    ("the generator", "print.html", ".miniature"),
];

/// Gives the bytes of each request, headers included, or nothing while the page is still loading.
fn script(part: &str) -> String {
    format!(
        "document.querySelector('{part}') && document.fonts.status === 'loaded' &&
         ['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind)).map((load) => load.transferSize)"
    )
}

pub(crate) fn pages(chrome: &str) {
    let service = Service::cluepad(chrome);
    for (name, path, part) in PAGES {
        // A new browser has nothing cached.
        let mut browser = Baseline::start(chrome);
        let url = format!("{}/{path}", service.url);
        let target = browser.call(None, "Target.createTarget", &json!({ "url": url }))["targetId"].take();
        let attach = json!({ "targetId": target, "flatten": true });
        let session = browser.call(None, "Target.attachToTarget", &attach)["sessionId"].take();
        let ask = json!({ "expression": script(part), "returnByValue": true });
        let sizes: Vec<u64> = loop {
            thread::sleep(Duration::from_secs(1));
            let value = browser.call(Some(&session), "Runtime.evaluate", &ask)["result"]["value"].take();
            if let Ok(sizes) = serde_json::from_value(value) {
                break sizes;
            }
        };
        println!("first visit, {name}: {} requests, {} KB", sizes.len(), sizes.iter().sum::<u64>().div_ceil(1000));
    }
}
