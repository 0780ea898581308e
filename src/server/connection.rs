//! A client's connection, with two things that actix has no setting for: it cuts off a client that does not read its
//! response, and it explains the refusal of a request that could not be parsed.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll, ready},
};

use bytes::{Buf, Bytes};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    time::{Instant, Sleep, sleep},
};

use super::{
    errors,
    pace::{Pace, TICK},
};
use crate::problem::{Kind, Problem};

/// The longest path and query that the `http` crate can hold.
const LONGEST_ADDRESS: usize = u16::MAX as usize - 1;
/// How actix begins its own refusals. Ours always have a body, so they never begin so.
const BARE_REFUSALS: [&[u8]; 2] = [
    b"HTTP/1.1 400 Bad Request\r\ncontent-length: 0\r\n",
    b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-length: 0\r\n",
];

pub(super) struct Connection {
    stream: TcpStream,
    pace: Pace,
    /// While a write waits for the client: since when, and a timer for the next look at its pace.
    blocked: Option<(Instant, Pin<Box<Sleep>>)>,
    /// The bytes that have come since the last response, which are those of the request under way.
    received: usize,
    /// What is left to send of a refusal that stands in for a bare one.
    refusal: Option<Bytes>,
}

impl Connection {
    pub(super) fn new(stream: TcpStream, pace: Pace) -> Self {
        Self { stream, pace, blocked: None, received: 0, refusal: None }
    }

    fn why_unparsed(&self) -> Problem {
        if self.received > LONGEST_ADDRESS {
            return Problem::new(Kind::TooLong, "the address and headers are longer than the limit of 64 KB")
                .hint("Send a long list of words as the body of a POST.");
        }
        Problem::new(Kind::Input, "this is not a valid HTTP request")
            .hint("Write spaces and other special characters in the address with percent signs.")
    }

    fn poll_send(&mut self, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        if let Poll::Ready(sent) = Pin::new(&mut self.stream).poll_write(context, bytes)? {
            if let Some((since, _)) = self.blocked.take() {
                self.pace.waited(since.elapsed());
            }
            self.pace.moved(sent);
            self.received = 0;
            return Poll::Ready(Ok(sent));
        }
        let (since, timer) = self.blocked.get_or_insert_with(|| (Instant::now(), Box::pin(sleep(TICK))));
        loop {
            ready!(timer.as_mut().poll(context));
            self.pace.waited(since.elapsed());
            if self.pace.is_too_slow() {
                // The system would otherwise keep the unsent bytes, and go on offering them.
                self.stream.set_zero_linger()?;
                return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
            }
            *since = Instant::now();
            timer.as_mut().reset(*since + TICK);
        }
    }
}

impl AsyncRead for Connection {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        self.received += buffer.filled().len() - before;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Connection {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        if !BARE_REFUSALS.iter().any(|start| bytes.starts_with(start)) {
            return self.poll_send(context, bytes);
        }
        let mut rest = self.refusal.take().unwrap_or_else(|| errors::raw_response(&self.why_unparsed()).into());
        while !rest.is_empty() {
            let Poll::Ready(sent) = self.poll_send(context, &rest)? else {
                self.refusal = Some(rest);
                return Poll::Pending;
            };
            rest.advance(sent);
        }
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
