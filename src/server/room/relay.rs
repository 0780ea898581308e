//! The rooms, and who is in each.

use std::{
    collections::{BTreeMap, HashMap},
    num::NonZeroU32,
    sync::Mutex,
    time::{Duration, Instant},
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use jiff::Timestamp;
use tokio::sync::watch;

use super::{News, Post, log::Log};
use crate::{
    parallel::lock,
    problem::{Kind, Problem, Result},
};

/// Enough for a class, each with a phone.
const MOST_MEMBERS: usize = 40;
/// A member that has had its answer counts as connected for this long, in which it asks again.
const GRACE: Duration = Duration::from_secs(5);
/// A room with no members is kept for this long.
const IDLE: Duration = Duration::from_secs(600);
/// How often a room may be posted to or joined. The burst lets a full room come back all at once.
const RATE: Quota = Quota::per_second(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(120).unwrap());

pub(in crate::server) struct Relay {
    rooms: Mutex<Rooms>,
    most_rooms: usize,
    /// The limit for all rooms together, since each member holds a connection.
    most_members: usize,
}

#[derive(Default)]
struct Rooms {
    by_token: HashMap<String, Room>,
    members: usize,
    tickets: u64,
    is_closed: bool,
}

struct Room {
    log: Log,
    members: BTreeMap<String, Member>,
    /// How often someone has come or gone.
    arrivals_and_exits: u64,
    last_used: Instant,
    rate: DefaultDirectRateLimiter,
    /// Wakes the listeners, to look whether there is news for them.
    bell: watch::Sender<()>,
}

struct Member {
    seat: String,
    /// The number of its newest request. An older one that still waits is answered at once.
    ticket: u64,
    /// When it was last answered, unless it is waiting now.
    answered: Option<Instant>,
}

/// One request that waits for news. Dropping it unanswered means that the phone has hung up, and has left the room.
pub(super) struct Listener<'a> {
    relay: &'a Relay,
    token: &'a str,
    name: String,
    ticket: u64,
    bell: watch::Receiver<()>,
}

fn crowded(cause: String) -> Problem {
    Problem::new(Kind::Unavailable, cause).hint("Until there is a place, each player marks their own phone.")
}

impl Room {
    fn new() -> Self {
        Self {
            log: Log::new(0),
            members: BTreeMap::new(),
            arrivals_and_exits: 0,
            last_used: Instant::now(),
            rate: RateLimiter::direct(RATE),
            bell: watch::Sender::new(()),
        }
    }

    fn cursor(&self) -> String {
        format!("{}-{}", self.log.end(), self.arrivals_and_exits)
    }

    fn count_a_use(&mut self) -> Result<()> {
        self.last_used = Instant::now();
        self.rate.check().map_err(|_| {
            Problem::new(Kind::TooOften, "this room has had more than its limit of 10 posts a second")
                .hint("Wait a moment, and send the messages together.")
        })
    }

    /// Removes the members that `is_gone` picks, and counts them.
    fn see_off(&mut self, is_gone: impl Fn(&Member) -> bool) -> usize {
        let before = self.members.len();
        self.members.retain(|_, member| !is_gone(member));
        let gone = before - self.members.len();
        if gone > 0 {
            self.arrivals_and_exits += 1;
            self.last_used = Instant::now();
            self.bell.send_replace(());
        }
        gone
    }
}

impl Relay {
    pub(in crate::server) fn new(most_rooms: usize, most_members: usize) -> Self {
        Self { rooms: Mutex::default(), most_rooms, most_members }
    }

    /// The number of rooms, and of members in all.
    pub(in crate::server) fn counts(&self) -> (usize, usize) {
        let rooms = lock(&self.rooms);
        (rooms.by_token.len(), rooms.members)
    }

    pub(super) fn has(&self, token: &str) -> bool {
        lock(&self.rooms).by_token.contains_key(token)
    }

    /// A full server makes way by forgetting the room that has been empty for longest. Its phones still have its log.
    fn open<'a>(&self, rooms: &'a mut HashMap<String, Room>, token: &str) -> Result<&'a mut Room> {
        if !rooms.contains_key(token) && rooms.len() >= self.most_rooms {
            let empty = rooms.iter().filter(|(_, room)| room.members.is_empty());
            let Some(oldest) = empty.min_by_key(|(_, room)| room.last_used).map(|(token, _)| token.clone()) else {
                return Err(crowded(format!("the server is at its limit of rooms, which is {}", self.most_rooms)));
            };
            rooms.remove(&oldest);
        }
        Ok(rooms.entry(token.to_owned()).or_insert_with(Room::new))
    }

    pub(super) fn post(&self, token: &str, Post { round, messages }: Post) -> Result<()> {
        let mut rooms = lock(&self.rooms);
        let room = self.open(&mut rooms.by_token, token)?;
        room.count_a_use()?;
        if round > room.log.round {
            let mut log = Log::new(round);
            log.add(&messages)?;
            room.log = log;
        } else if round == room.log.round {
            room.log.add(&messages)?;
        }
        room.bell.send_replace(());
        Ok(())
    }

    pub(super) fn listen<'a>(&'a self, token: &'a str, name: String, seat: String) -> Result<Listener<'a>> {
        let rooms = &mut *lock(&self.rooms);
        let room = self.open(&mut rooms.by_token, token)?;
        let known = room.members.get(&name);
        let is_new = known.is_none();
        let is_waiting = known.is_some_and(|member| member.answered.is_none());
        let is_news = known.is_none_or(|member| member.seat != seat);
        if is_new && room.members.len() >= MOST_MEMBERS {
            return Err(crowded(format!("this room has its limit of {MOST_MEMBERS} phones")));
        }
        if is_new && rooms.members >= self.most_members {
            return Err(crowded(format!("the server is at its limit of phones, which is {}", self.most_members)));
        }
        if is_news {
            room.count_a_use()?;
            room.arrivals_and_exits += 1;
        }
        if is_news || is_waiting {
            room.bell.send_replace(());
        }
        rooms.members += usize::from(is_new);
        rooms.tickets += 1;
        room.members.insert(name.clone(), Member { seat, ticket: rooms.tickets, answered: None });
        Ok(Listener { relay: self, token, name, ticket: rooms.tickets, bell: room.bell.subscribe() })
    }

    pub(super) fn sweep(&self, now: Instant) {
        let rooms = &mut *lock(&self.rooms);
        for room in rooms.by_token.values_mut() {
            rooms.members -= room.see_off(|member| member.answered.is_some_and(|answered| now > answered + GRACE));
        }
        rooms.by_token.retain(|_, room| !room.members.is_empty() || now < room.last_used + IDLE);
    }

    /// From now on, no listener is kept waiting.
    pub(super) fn close(&self) {
        let mut rooms = lock(&self.rooms);
        rooms.is_closed = true;
        for room in rooms.by_token.values() {
            room.bell.send_replace(());
        }
    }
}

impl Listener<'_> {
    /// Waits until the room is no longer as `cursor` has it.
    pub(super) async fn wait(&mut self, cursor: &str) {
        while self.should_wait(cursor) && self.bell.changed().await.is_ok() {}
    }

    fn should_wait(&self, cursor: &str) -> bool {
        let rooms = lock(&self.relay.rooms);
        let Some(room) = rooms.by_token.get(self.token) else { return false };
        let is_newest = room.members.get(&self.name).is_some_and(|member| member.ticket == self.ticket);
        !rooms.is_closed && is_newest && room.cursor() == cursor
    }

    pub(super) fn news(&self, cursor: &str) -> News {
        let mut rooms = lock(&self.relay.rooms);
        // Only a request that a newer one has replaced can outlast its room, and nobody reads its answer.
        let Some(room) = rooms.by_token.get_mut(self.token) else { return News::default() };
        if let Some(member) = room.members.get_mut(&self.name).filter(|member| member.ticket == self.ticket) {
            member.answered = Some(Instant::now());
        }
        let others = room.members.iter().filter(|(name, _)| **name != self.name);
        let new = room.log.after(cursor);
        News {
            cursor: room.cursor(),
            round: room.log.round,
            whole: new.is_none(),
            messages: new.unwrap_or(room.log.all()).to_vec(),
            seats: others.map(|(_, member)| member.seat.clone()).collect(),
            time: Timestamp::now().as_millisecond(),
        }
    }
}

impl Drop for Listener<'_> {
    fn drop(&mut self) {
        let rooms = &mut *lock(&self.relay.rooms);
        if let Some(room) = rooms.by_token.get_mut(self.token) {
            rooms.members -= room.see_off(|member| member.ticket == self.ticket && member.answered.is_none());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visit(relay: &Relay, token: &str, name: &str) -> Result<News> {
        Ok(relay.listen(token, name.into(), "a".into())?.news(""))
    }

    #[test]
    fn a_member_that_stops_asking_leaves_and_an_idle_room_expires() {
        let relay = Relay::new(10, 10);
        visit(&relay, "quiet", "gone").unwrap();
        let _waiting = relay.listen("busy", "here".into(), "a".into()).unwrap();
        for (later, counts) in [(Duration::ZERO, (2, 2)), (GRACE * 2, (2, 1)), (IDLE * 2, (1, 1))] {
            relay.sweep(Instant::now() + later);
            assert_eq!(relay.counts(), counts);
        }
    }

    #[test]
    fn a_full_room_refuses_a_newcomer_and_still_serves_its_members() {
        let relay = Relay::new(1, 100);
        for name in 0..MOST_MEMBERS {
            visit(&relay, "class", &name.to_string()).unwrap();
        }
        assert!(visit(&relay, "class", "late").err().unwrap().to_string().contains("limit of 40 phones"));
        assert_eq!(visit(&relay, "class", "0").unwrap().seats.len(), MOST_MEMBERS - 1);
    }

    #[test]
    fn a_listener_waits_until_a_newer_request_replaces_it_or_the_server_closes() {
        let relay = Relay::new(1, 1);
        let cursor = visit(&relay, "room", "phone").unwrap().cursor;
        let older = relay.listen("room", "phone".into(), "a".into()).unwrap();
        assert!(older.should_wait(&cursor));
        let newer = relay.listen("room", "phone".into(), "a".into()).unwrap();
        assert!(!older.should_wait(&cursor));
        drop(older);
        assert!(newer.should_wait(&cursor));
        relay.close();
        assert!(!newer.should_wait(&cursor));
    }

    #[test]
    fn posts_past_the_rate_are_refused() {
        let relay = Relay::new(1, 1);
        let post = || relay.post("room", Post { round: 0, messages: Vec::new() });
        let refused = (0..100_000).position(|_| post().is_err_and(|problem| problem.kind == Kind::TooOften));
        assert!(refused.is_some_and(|count| count >= 120), "{refused:?}");
    }
}
