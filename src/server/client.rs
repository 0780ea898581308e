//! Whom a request counts against.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use actix_web::HttpRequest;

/// An IPv6 customer gets a whole network with a prefix of this length.
const NETWORK_BITS: u32 = 64;

/// An address, or an IPv6 network. All the phones behind one router are one client.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub(super) struct Client(IpAddr);

impl Client {
    pub(super) fn of(request: &HttpRequest, trust_proxy: bool) -> Self {
        let forwarded = if trust_proxy { forwarded(request) } else { None };
        // A connection has no peer only if it has closed already.
        let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        Self::at(forwarded.unwrap_or(peer))
    }

    pub(super) fn at(address: IpAddr) -> Self {
        let host_bits = Ipv6Addr::BITS - NETWORK_BITS;
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> host_bits << host_bits).into(),
            v4 => v4,
        })
    }
}

/// Only the last entry can be trusted, because our proxy added it. The client can forge the others.
fn forwarded(request: &HttpRequest) -> Option<IpAddr> {
    let last = request.headers().get_all("x-forwarded-for").last()?.to_str().ok()?.rsplit(',').next()?.trim();
    last.parse().ok().or_else(|| Some(last.parse::<SocketAddr>().ok()?.ip()))
}
