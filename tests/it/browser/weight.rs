//! What a first visit loads, and what a later one need not.

use super::{Served, players::PHONE};

#[test]
fn a_first_visit_is_light_and_all_but_the_page_and_its_icon_is_kept_for_good() {
    for (path, last, most_requests, most_kilobytes) in [
        ("games/42/embed.html?mode=solo", ".tile", 6, 100),
        ("play.html#id=42&side=a", ".tile", 12, 200),
        ("play.html", "#id-tip", 12, 200),
        ("print.html", ".miniature", 12, 300),
    ] {
        let site = Served::new();
        let loads = site.open(path, PHONE).run(&format!(
            "await shown('{last}'); await drawn();
             const loads = ['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind));
             return loads.map(({{ name, transferSize }}) => [new URL(name).pathname, transferSize])"
        ));
        let loads: Vec<(String, u64)> = serde_json::from_value(loads).unwrap();
        let bytes: u64 = loads.iter().map(|(_, bytes)| bytes).sum();
        assert!(loads.len() <= most_requests && bytes <= most_kilobytes * 1000, "{path}: {bytes} bytes in {loads:?}");
        for (file, _) in &loads {
            let may_change = file.ends_with(".html") || file.ends_with("icon.svg");
            let is_kept = site.server.get(file).header("cache-control").contains("immutable");
            assert_eq!(is_kept, !may_change, "{file}");
        }
    }
}
