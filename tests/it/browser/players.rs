//! Players at the play page, each with a browser profile of their own.

use serde_json::{Value, json};

use crate::support::{Chrome, Folder, Page, strings};

pub(super) const PHONE: u32 = 390;

pub(super) struct Player {
    pub(super) page: Page,
    _chrome: Chrome,
}

impl Player {
    pub(super) fn at(url: &str, width: u32) -> Self {
        let chrome = Chrome::start();
        Self { page: chrome.open(url, width), _chrome: chrome }
    }

    /// The player who opens this one's invitation for `side`.
    pub(super) fn invite(&self, side: &str, width: u32) -> Self {
        let link = self.run(&format!("return invitation('{side}')"));
        let guest = Self::at(link.as_str().unwrap(), width);
        assert_eq!(guest.text("#seat-check"), self.text("#seat-check"));
        guest
    }

    pub(super) fn pick(&self, words: &[String]) {
        self.run(&format!("for (const word of {}) await pick(word)", json!(words)));
    }

    /// Waits until the status has `status` in it, and the numbers above the board are `counts`.
    #[track_caller]
    pub(super) fn expect(&self, status: &str, counts: &[&str]) {
        self.run(&format!(
            "await says('#status', {}); await until(() => texts('#counts dd').join() === {})",
            json!(status),
            json!(counts.join(","))
        ));
    }
}

impl std::ops::Deref for Player {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

/// The two players of the cooperative game 42.
pub(super) struct Pair {
    pub(super) a: Player,
    pub(super) b: Player,
    keys: Value,
}

impl Pair {
    /// B joins by A's invitation.
    pub(super) fn at(url: &str) -> Self {
        let a = Player::at(url, PHONE);
        a.run("await click('#sides [value=a]')");
        let b = a.invite("b", 1280);
        assert_eq!(b.text("#seat-name"), "Side B");
        Self { a, b, keys: Folder::new().json("42")["games"][0]["sides"].take() }
    }

    /// The words that are `on_a` on A's key and `on_b` on B's.
    pub(super) fn words(&self, on_a: &str, on_b: &str) -> Vec<String> {
        let on_b = strings(&self.keys["b"][on_b]);
        strings(&self.keys["a"][on_a]).into_iter().filter(|word| on_b.contains(word)).collect()
    }

    pub(super) fn targets(&self, side: &str) -> Vec<String> {
        strings(&self.keys[side]["target"])
    }

    pub(super) fn both(&self, script: &str) -> [Value; 2] {
        [self.a.run(script), self.b.run(script)]
    }

    /// Unconnected players each mark their own phone.
    pub(super) fn both_pick(&self, words: &[String]) {
        self.a.pick(words);
        self.b.pick(words);
    }

    /// `statuses` are what A and B are told.
    #[track_caller]
    pub(super) fn expect(&self, statuses: [&str; 2], counts: [&str; 3]) {
        self.a.expect(statuses[0], &counts);
        self.b.expect(statuses[1], &counts);
    }
}

/// The words of one role in the team game `id`.
pub(super) fn team_words(id: &str) -> impl Fn(&str) -> Vec<String> + use<> {
    let key = Folder::new().json(&format!("{id} --mode teams"))["games"][0]["key"].take();
    move |role| strings(&key[role])
}
