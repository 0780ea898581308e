//! The limits of the usual free hosts, which a daily site reaches after some years.

const PAGES_MEGABYTES: u64 = 1000;
const CLOUDFLARE_FILES: u64 = 20_000;
/// A site that has grown for some years has as long again when it is at this share of a limit.
const WARN_AT_PERCENT: u64 = 60;

/// A warning for each limit that a site of so many `files` and `bytes` is near.
pub(super) fn warnings(files: u64, bytes: u64, has_generator: bool) -> Vec<String> {
    let megabytes = bytes / 1_000_000;
    let is_near = |used: u64, limit: u64| used * 100 >= limit * WARN_AT_PERCENT;
    let later_start = "move a pack's start later, which takes its first games off the site";
    let mut warnings = Vec::new();
    if is_near(megabytes, PAGES_MEGABYTES) {
        let advice =
            if has_generator { "set generator = false, which makes each game much smaller" } else { later_start };
        warnings.push(format!(
            "the site has {megabytes} MB, and GitHub Pages holds {PAGES_MEGABYTES}; to make room, {advice}"
        ));
    }
    if is_near(files, CLOUDFLARE_FILES) {
        warnings.push(format!(
            "the site has {files} files, and Cloudflare's free plan holds {CLOUDFLARE_FILES}; to make room there, {later_start}"
        ));
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::warnings;

    #[test]
    fn a_site_is_warned_well_before_each_limit() {
        assert!(warnings(11_000, 550_000_000, true).is_empty());
        assert!(warnings(100, 600_000_000, true)[0].contains("generator = false"));
        assert!(warnings(12_000, 0, false)[0].contains("12000 files"));
    }
}
