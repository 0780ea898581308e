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

use super::{News, Post, log::Log, share::Limit};
use crate::{
    parallel::lock,
    problem::{Kind, Problem, Result},
    server::client::Client,
};

/// Enough for a class, each with a phone.
const MOST_MEMBERS: usize = 40;
/// A class that plays in pairs has this many rooms.
const ROOMS_A_CLASS: usize = MOST_MEMBERS / 2;
/// The memory that a phone's connection takes.
const CONNECTION_BYTES: usize = 28 << 10;
/// A member that has had its answer counts as connected for this long, in which it asks again.
const GRACE: Duration = Duration::from_secs(5);
/// A room with no members is kept for this long.
const IDLE: Duration = Duration::from_secs(600);
/// How often a room may be posted to or joined. The burst lets a full room come back all at once.
const RATE: Quota = Quota::per_second(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(120).unwrap());

pub(in crate::server) struct Relay {
    rooms: Mutex<Rooms>,
    room_limit: Limit,
    /// The limit for all rooms together, since each member holds a connection.
    member_limit: Limit,
}

#[derive(Default)]
struct Rooms {
    by_token: HashMap<String, Room>,
    members: usize,
    tickets: u64,
    is_closed: bool,
}

struct Room {
    /// The client whose share it counts against.
    opener: Client,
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
    /// Where its newest request came from.
    client: Client,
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
    fn new(opener: Client) -> Self {
        Self {
            opener,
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

impl Rooms {
    /// Forgets the room that has been empty for longest, or else the quietest of a client that has over its share.
    /// Its phones still have its log.
    fn drop_a_room(&mut self, limit: Limit, newcomer: Client) -> Option<()> {
        let token = self.quietest(|room| room.members.is_empty()).or_else(|| {
            let client = limit.who_gives_way(self.by_token.values().map(|room| room.opener), newcomer)?;
            self.quietest(|room| room.opener == client)
        })?;
        self.members -= self.by_token.remove(&token)?.members.len();
        Some(())
    }

    fn quietest(&self, is_candidate: impl Fn(&Room) -> bool) -> Option<String> {
        let candidates = self.by_token.iter().filter(|(_, room)| is_candidate(room));
        candidates.min_by_key(|(_, room)| room.last_used).map(|(token, _)| token.clone())
    }

    /// Sees off one phone of a client that has over its share, from the quietest room that has one.
    fn drop_a_member(&mut self, limit: Limit, newcomer: Client) -> Option<()> {
        let members = self.by_token.values().flat_map(|room| room.members.values());
        let client = limit.who_gives_way(members.map(|member| member.client), newcomer)?;
        let ticket_in = |room: &Room| Some(room.members.values().find(|member| member.client == client)?.ticket);
        let token = self.quietest(|room| ticket_in(room).is_some())?;
        let room = self.by_token.get_mut(&token)?;
        let ticket = ticket_in(room)?;
        self.members -= room.see_off(|member| member.ticket == ticket);
        Some(())
    }
}

impl Relay {
    pub(in crate::server) fn new(most_rooms: usize, most_members: usize) -> Self {
        Self {
            rooms: Mutex::default(),
            room_limit: Limit::new(most_rooms, ROOMS_A_CLASS),
            member_limit: Limit::new(most_members, MOST_MEMBERS),
        }
    }

    /// The number of rooms, and of members in all.
    pub(in crate::server) fn counts(&self) -> (usize, usize) {
        let rooms = lock(&self.rooms);
        (rooms.by_token.len(), rooms.members)
    }

    /// About how many bytes the rooms take in memory.
    pub(super) fn weight(&self) -> usize {
        let rooms = lock(&self.rooms);
        rooms.members * CONNECTION_BYTES + rooms.by_token.values().map(|room| room.log.weight()).sum::<usize>()
    }

    pub(super) fn has(&self, token: &str) -> bool {
        lock(&self.rooms).by_token.contains_key(token)
    }

    pub(super) fn has_member_at(&self, token: &str, client: Client) -> bool {
        let rooms = lock(&self.rooms);
        rooms.by_token.get(token).is_some_and(|room| room.members.values().any(|member| member.client == client))
    }

    fn open<'a>(&self, rooms: &'a mut Rooms, client: Client, token: &str) -> Result<&'a mut Room> {
        let most = self.room_limit.most;
        if !rooms.by_token.contains_key(token) && rooms.by_token.len() >= most {
            let dropped = rooms.drop_a_room(self.room_limit, client);
            dropped.ok_or_else(|| crowded(format!("the server is at its limit of rooms, which is {most}")))?;
        }
        Ok(rooms.by_token.entry(token.to_owned()).or_insert_with(|| Room::new(client)))
    }

    pub(super) fn post(&self, client: Client, token: &str, Post { round, messages }: Post) -> Result<()> {
        let mut rooms = lock(&self.rooms);
        let room = self.open(&mut rooms, client, token)?;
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

    pub(super) fn listen<'a>(
        &'a self,
        client: Client,
        token: &'a str,
        name: String,
        seat: String,
    ) -> Result<Listener<'a>> {
        let rooms = &mut *lock(&self.rooms);
        let room = self.open(rooms, client, token)?;
        let known = room.members.get(&name);
        let is_new = known.is_none();
        let is_waiting = known.is_some_and(|member| member.answered.is_none());
        let is_news = known.is_none_or(|member| member.seat != seat);
        if is_new && room.members.len() >= MOST_MEMBERS {
            return Err(crowded(format!("this room has its limit of {MOST_MEMBERS} phones")));
        }
        if is_news {
            room.count_a_use()?;
        }
        let most = self.member_limit.most;
        if is_new && rooms.members >= most {
            let dropped = rooms.drop_a_member(self.member_limit, client);
            dropped.ok_or_else(|| crowded(format!("the server is at its limit of phones, which is {most}")))?;
        }
        let room = rooms.by_token.get_mut(token).expect("the room was opened above");
        if is_news {
            room.arrivals_and_exits += 1;
        }
        if is_news || is_waiting {
            room.bell.send_replace(());
        }
        rooms.members += usize::from(is_new);
        rooms.tickets += 1;
        room.members.insert(name.clone(), Member { client, seat, ticket: rooms.tickets, answered: None });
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

    /// It fails if the phone or its room has had to make way.
    pub(super) fn news(&self, cursor: &str) -> Result<News> {
        let mut rooms = lock(&self.relay.rooms);
        let Some(room) = rooms.by_token.get_mut(self.token).filter(|room| room.members.contains_key(&self.name)) else {
            return Err(crowded("the server is full, and this address has more than its share".into()));
        };
        if let Some(member) = room.members.get_mut(&self.name).filter(|member| member.ticket == self.ticket) {
            member.answered = Some(Instant::now());
        }
        let others = room.members.iter().filter(|(name, _)| **name != self.name);
        let new = room.log.after(cursor);
        Ok(News {
            cursor: room.cursor(),
            round: room.log.round,
            whole: new.is_none(),
            messages: new.unwrap_or(room.log.all()).to_vec(),
            seats: others.map(|(_, member)| member.seat.clone()).collect(),
            time: Timestamp::now().as_millisecond(),
        })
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

    fn client(number: u8) -> Client {
        Client::at([192, 0, 2, number].into())
    }

    fn visit(relay: &Relay, token: &str, name: &str) -> Result<News> {
        relay.listen(client(0), token, name.into(), "a".into())?.news("")
    }

    #[test]
    fn a_member_that_stops_asking_leaves_and_an_idle_room_expires() {
        let relay = Relay::new(10, 10);
        visit(&relay, "quiet", "gone").unwrap();
        let _waiting = relay.listen(client(0), "busy", "here".into(), "a".into()).unwrap();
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
        let older = relay.listen(client(0), "room", "phone".into(), "a".into()).unwrap();
        assert!(older.should_wait(&cursor));
        let newer = relay.listen(client(0), "room", "phone".into(), "a".into()).unwrap();
        assert!(!older.should_wait(&cursor));
        drop(older);
        assert!(newer.should_wait(&cursor));
        relay.close();
        assert!(!newer.should_wait(&cursor));
    }

    #[test]
    fn a_class_takes_its_places_from_a_greedy_client_and_keeps_them_however_many_others_ask() {
        let relay = Relay::new(1000, 100);
        let tokens: Vec<_> = (0..100).map(|number| format!("greedy{number}")).collect();
        let hold = |token| relay.listen(client(255), token, "x".into(), "a".into()).unwrap();
        let greedy: Vec<_> = tokens.iter().map(String::as_str).map(hold).collect();
        let class: Vec<_> = (0..MOST_MEMBERS)
            .map(|name| relay.listen(client(0), "class", name.to_string(), "a".into()).unwrap())
            .collect();
        let joins = |number: &u8| {
            let token = number.to_string();
            relay.listen(client(*number), &token, "x".into(), "a".into()).and_then(|phone| phone.news("")).is_ok()
        };
        assert_eq!((1..=200).filter(joins).count(), 100 - 2 * MOST_MEMBERS);
        assert_eq!(greedy.iter().filter(|phone| phone.news("").is_ok()).count(), MOST_MEMBERS);
        assert!(class.iter().all(|phone| phone.news("").is_ok()));
    }

    #[test]
    fn posts_past_the_rate_are_refused() {
        let relay = Relay::new(1, 1);
        let post = || relay.post(client(0), "room", Post { round: 0, messages: Vec::new() });
        let refused = (0..100_000).position(|_| post().is_err_and(|problem| problem.kind == Kind::TooOften));
        assert!(refused.is_some_and(|count| count >= 120), "{refused:?}");
    }
}
