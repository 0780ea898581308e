//! Requests sent by hand, for clients that stall or hang up.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use super::{Server, eventually};

impl Server {
    /// Sends the head of a request, in which ` .` stands for the HTTP version. Dropping the stream hangs up.
    pub(crate) fn begin(&self, head: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        write!(stream, "{}\r\nHost: test\r\n\r\n", head.replacen(" .", " HTTP/1.1", 1)).unwrap();
        stream
    }

    #[track_caller]
    pub(crate) fn wait_for(&self, metric: &str, value: u64) {
        eventually(&format!("{metric} was {value}"), || self.metric(metric) == value);
    }
}

pub(crate) fn status(mut stream: TcpStream) -> String {
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into_owned()
}
