//! Small stand-ins for the ways in which static hosts treat folders and endings.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    path::{Path, PathBuf},
    thread,
};

/// Each serves its site under this path.
pub(crate) const PREFIX: &str = "/under/here";

#[derive(Clone, Copy, Debug)]
pub(crate) enum Host {
    /// A folder has a slash, and gives its `index.html`.
    Plain,
    /// `.html`, `index.html` and a last slash are redirected away, and a folder wins over the file of its name.
    CleanUrls,
    /// The file `name.html` wins over the folder `name`, with or without a slash.
    FileFirst,
}

pub(crate) enum Answer {
    File(PathBuf),
    Redirect(String),
    Missing,
}

impl Host {
    pub(crate) const ALL: [Self; 3] = [Self::Plain, Self::CleanUrls, Self::FileFirst];

    pub(crate) fn answer(self, site: &Path, path: &str) -> Answer {
        let Some(inner) = path.strip_prefix(PREFIX) else { return Answer::Missing };
        let bare = percent_encoding::percent_decode_str(inner.trim_matches('/')).decode_utf8_lossy().into_owned();
        let (exact, folder, file) = (site.join(&bare), site.join(&bare).join("index.html"), site.join(bare + ".html"));
        let candidates = match self {
            Self::Plain if exact.is_dir() && !path.ends_with('/') => return Answer::Redirect(format!("{path}/")),
            Self::Plain => vec![exact, folder],
            Self::CleanUrls => match ["/index.html", ".html", "/"].iter().find_map(|end| path.strip_suffix(end)) {
                Some(clean) => return Answer::Redirect(clean.to_owned()),
                None => vec![exact, folder, file],
            },
            Self::FileFirst => vec![exact, file, folder],
        };
        candidates.into_iter().find(|file| file.is_file()).map_or(Answer::Missing, Answer::File)
    }

    /// Serves `site` on a free port until the tests end, and gives the address of its top.
    pub(crate) fn serve(self, site: PathBuf) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}{PREFIX}", listener.local_addr().unwrap());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let site = site.clone();
                thread::spawn(move || {
                    let head: Vec<_> = BufReader::new(&stream)
                        .lines()
                        .map_while(Result::ok)
                        .take_while(|line| !line.is_empty())
                        .collect();
                    let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return };
                    let (status, file) = match self.answer(&site, path) {
                        Answer::File(file) => ("200 OK".to_owned(), file),
                        Answer::Redirect(to) => (format!("301 Moved\r\nlocation: {to}"), site.join("404.html")),
                        Answer::Missing => ("404 Not Found".to_owned(), site.join("404.html")),
                    };
                    let kind = match file.extension().unwrap().to_str().unwrap() {
                        "js" => "text/javascript".to_owned(),
                        "svg" => "image/svg+xml".to_owned(),
                        ending => format!("text/{ending}"),
                    };
                    let head = format!(
                        "HTTP/1.1 {status}\r\ncontent-type: {kind}; charset=utf-8\r\nconnection: close\r\n\r\n"
                    );
                    // The browser may have gone.
                    let _ = stream.write_all(&[head.into_bytes(), fs::read(file).unwrap_or_default()].concat());
                });
            }
        });
        url
    }
}
