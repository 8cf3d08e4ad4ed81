//! How much one address may ask for. Addresses are held only in memory, while they count.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota};

/// A browser opens up to six connections, and the limit on sockets allows for several tabs each.
const CONNECTIONS_A_SOCKET: usize = 3;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// A proxy whose X-Forwarded-For is believed. May be given more than once
    #[arg(long = "proxy", value_name = "IP")]
    proxies: Vec<IpAddr>,
    /// The most sockets to hold
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    max_sockets: usize,
    /// The same for one address
    #[arg(long, value_name = "N", default_value_t = 2000)]
    sockets_per_address: usize,
    /// The new games that one address may begin in an hour
    #[arg(long, value_name = "N", default_value = "2000")]
    games_per_hour: NonZeroU32,
}

pub struct Limits {
    proxies: Vec<IpAddr>,
    sockets: Arc<Counter>,
    /// Those that are not sockets yet.
    connections: Arc<Counter>,
    new_games: DefaultKeyedRateLimiter<IpAddr>,
}

impl Limits {
    pub fn new(options: Options) -> Limits {
        let counter =
            |most, most_each| Arc::new(Counter { most, most_each, counts: Mutex::default() });
        let connections = options.sockets_per_address.saturating_mul(CONNECTIONS_A_SOCKET);
        Limits {
            proxies: options.proxies.iter().map(IpAddr::to_canonical).collect(),
            sockets: counter(options.max_sockets, options.sockets_per_address),
            connections: counter(usize::MAX, connections),
            new_games: DefaultKeyedRateLimiter::keyed(Quota::per_hour(options.games_per_hour)),
        }
    }

    /// Whom a request is counted against. Each proxy appends the address that it was asked from,
    /// and all before the last one's entry is the client's own word.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let values = headers.get_all("x-forwarded-for").iter();
        let mut entries = values.flat_map(|it| it.as_bytes().split(|&byte| byte == b',')).rev();
        let mut client = peer.to_canonical();
        while self.proxies.contains(&client)
            && let Some(earlier) = entries.next().and_then(address)
        {
            client = earlier.to_canonical();
        }
        network(client)
    }

    /// `None` past the limit. A proxy has none.
    pub fn connection(&self, peer: IpAddr) -> Option<Option<Permit>> {
        match self.proxies.contains(&peer.to_canonical()) {
            true => Some(None),
            false => self.connections.take(network(peer.to_canonical())).map(Some),
        }
    }

    pub fn socket(&self, client: IpAddr) -> Option<Permit> {
        self.sockets.take(client)
    }

    pub fn allows_new_game(&self, client: IpAddr) -> bool {
        self.new_games.check_key(&client).is_ok()
    }

    pub fn forget_idle_addresses(&self) {
        self.new_games.retain_recent();
    }
}

/// Some proxies add the port.
fn address(entry: &[u8]) -> Option<IpAddr> {
    let entry = str::from_utf8(entry).ok()?.trim();
    entry.parse().or_else(|_| entry.parse().map(|it: SocketAddr| it.ip())).ok()
}

/// One subscriber has a whole /64 of IPv6.
fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(long) => Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into(),
    }
}

struct Counter {
    most: usize,
    most_each: usize,
    /// In all, and by address.
    counts: Mutex<(usize, HashMap<IpAddr, usize>)>,
}

/// It counts until it is dropped.
pub struct Permit(Arc<Counter>, IpAddr);

impl Counter {
    fn take(self: &Arc<Counter>, address: IpAddr) -> Option<Permit> {
        let (all, each) = &mut *self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let own = each.get(&address).copied().unwrap_or(0);
        (*all < self.most && own < self.most_each).then(|| {
            *all += 1;
            each.insert(address, own + 1);
            Permit(self.clone(), address)
        })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let (all, each) = &mut *self.0.counts.lock().unwrap_or_else(PoisonError::into_inner);
        *all -= 1;
        if let Some(own @ 2..) = each.remove(&self.1) {
            each.insert(self.1, own - 1);
        }
    }
}
