//! Sockets, and the HTTP service on them. It is actix's `HttpServer`, but over our own [`Connection`].

use std::{
    io,
    net::{SocketAddr, TcpListener, ToSocketAddrs},
    time::Duration,
};

use actix_http::{HttpService, error::DispatchError};
use actix_server::{Server, ServerBuilder};
use actix_service::{ServiceFactoryExt, fn_service, map_config};
use actix_web::{App, dev::AppConfig, middleware, web::Data};
use tokio::net::{TcpSocket, TcpStream};

use super::{State, connection::Connection, finish::finish, room, routes};

/// Long enough for a full queue to be printed.
const SHUTDOWN_SECONDS: u64 = 60;
/// How many connections may wait to be accepted.
const BACKLOG: u32 = 1024;
/// A refused client that is still sending gets this long to notice, so that it sees the refusal and not a reset.
const LINGER: Duration = Duration::from_secs(1);

/// Raises the limit on open files, which is often 1,024, as each connected phone takes one. It returns the new limit.
pub(super) fn allow_many_connections() -> usize {
    const WANTED: usize = 1 << 16;
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let current = current.unwrap_or(u64::MAX);
        let wanted = maximum.unwrap_or(u64::MAX).min(WANTED as u64);
        let is_raised =
            current < wanted && setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum }).is_ok();
        usize::try_from(if is_raised { wanted } else { current }).unwrap_or(usize::MAX)
    }
    #[cfg(not(unix))]
    WANTED
}

/// A listener for each address of `host` that can be had. It fails if there is none.
pub(super) fn bind(host: &str, port: u16) -> io::Result<Vec<TcpListener>> {
    let mut listeners = Vec::new();
    let mut failure = io::Error::other("the host has no address");
    for address in (host, port).to_socket_addrs()? {
        match listener(address) {
            Ok(listener) => listeners.push(listener),
            Err(error) => failure = error,
        }
    }
    if listeners.is_empty() { Err(failure) } else { Ok(listeners) }
}

fn listener(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Windows this would let another program take the port away.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)?.into_std()
}

pub(super) fn start(state: &Data<State>, listeners: Vec<TcpListener>) -> io::Result<Server> {
    let mut builder = ServerBuilder::new().shutdown_timeout(SHUTDOWN_SECONDS);
    let tended = state.clone();
    let shutdown = builder.graceful_shutdown_signal();
    actix_web::rt::spawn(room::tend(tended, async move { shutdown.notified().await }));
    for listener in listeners {
        let state = state.clone();
        let shutdown = builder.graceful_shutdown_signal();
        builder = builder.listen("cluepad", listener, move || {
            let app =
                App::new().configure(|config| routes::configure(config, &state)).wrap(middleware::from_fn(finish));
            let shutdown = shutdown.clone();
            let http = HttpService::build()
                .graceful_shutdown_signal(move || {
                    let shutdown = shutdown.clone();
                    async move { shutdown.notified().await }
                })
                .client_disconnect_timeout(LINGER)
                // Otherwise a client that has hung up still counts as waiting.
                .h1_allow_half_closed(false)
                .h1(map_config(app, |()| AppConfig::default()));
            let state = state.clone();
            let accept = fn_service(move |stream: TcpStream| {
                let peer = stream.peer_addr().ok();
                let pace = state.pace();
                async move {
                    stream.set_nodelay(true)?;
                    Ok::<_, DispatchError>((Connection::new(stream, pace), peer))
                }
            });
            accept.and_then(http)
        })?;
    }
    Ok(builder.run())
}
