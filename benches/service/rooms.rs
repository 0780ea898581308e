//! The relay with a thousand tables of four at play.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde_json::{Value, json};

use crate::{
    processes::{Service, megabytes, megabytes_with_children},
    timing::milliseconds,
};

const ROOMS: usize = 1000;
const PHONES: usize = 4;
const MOVES: usize = 50;
/// The sizes of a real move, and of one that fills a room's log within a game.
const MOVE_BYTES: [(&str, usize); 2] = [("ordinary moves", 90), ("full logs", 1300)];

struct Connection(BufReader<TcpStream>);

impl Connection {
    fn to(service: &Service) -> Self {
        Self(BufReader::new(TcpStream::connect(service.url.trim_start_matches("http://")).unwrap()))
    }

    fn send(&mut self, method: &str, room: usize, query: &str, body: &str) {
        let head =
            format!("{method} /room?token={room:022}{query} HTTP/1.1\r\nHost: bench\r\nContent-Length: {}", body.len());
        self.0.get_mut().write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
    }

    fn listen(&mut self, room: usize, phone: usize, after: &Value) {
        let cursor = after["cursor"].as_str().unwrap_or_default();
        self.send("GET", room, &format!("&member={phone}&seat=a&after={cursor}"), "");
    }

    fn answer(&mut self) -> Value {
        let head: Vec<_> = self.0.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        assert!(head[0].starts_with("HTTP/1.1 20"), "{head:?}");
        let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = vec![0; length.unwrap_or(0)];
        self.0.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap_or_default()
    }

    /// Listens until `message` has come, and then listens again.
    fn hear(&mut self, room: usize, phone: usize, message: &str) {
        loop {
            let news = self.answer();
            self.listen(room, phone, &news);
            if news["messages"].as_array().unwrap().iter().any(|each| each == message) {
                return;
            }
        }
    }
}

pub(crate) fn rooms(chrome: &str) {
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
    for (name, bytes) in MOVE_BYTES {
        let service = Service::cluepad(chrome);
        service.get("/games/1.pdf");
        let join = |index| {
            let mut phone = Connection::to(&service);
            phone.listen(index / PHONES, index % PHONES, &Value::Null);
            phone
        };
        let mut phones: Vec<_> = (0..ROOMS * PHONES).map(join).collect();
        let mut poster = Connection::to(&service);
        let mut times = Vec::new();
        for number in 0..MOVES {
            let message = format!("{number:0bytes$}");
            for (room, table) in phones.chunks_mut(PHONES).enumerate() {
                times.push(milliseconds(|| {
                    poster.send("POST", room, "", &json!({ "round": 0, "messages": [message] }).to_string());
                    poster.answer();
                    for (index, phone) in table.iter_mut().enumerate() {
                        phone.hear(room, index, &message);
                    }
                }));
            }
        }
        times.sort_by(f64::total_cmp);
        let pid = service.process.id();
        println!(
            "{ROOMS} rooms of {PHONES} with {name}: {:.0} MB, {:.0} MB with Chrome; a move reaches all in {:.2} ms, at most {:.0} ms",
            megabytes(pid, "Pss"),
            megabytes_with_children(pid, "Pss"),
            times[times.len() / 2],
            times[times.len() - 1],
        );
    }
}
