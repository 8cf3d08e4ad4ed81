//! Stored games as the player thinks of them: a match is one, and rematches follow each other.

use std::{collections::BTreeMap, iter::successors};

use kalah_core::Outcome;

use super::{
    Session,
    id::{GameId, fingerprint},
};

/// No chain of rematches is followed further.
const MOST_REMATCHES: usize = 200;

/// A game, or a match by its latest set.
pub struct HistoryEntry {
    pub latest: Session,
    /// The sets before it that are stored, in order.
    pub earlier: Vec<Session>,
}

impl HistoryEntry {
    /// In the order of each one's latest set.
    pub fn group(games: Vec<Session>) -> Vec<HistoryEntry> {
        let index: BTreeMap<_, _> = games.iter().map(|it| &it.id).zip(0..).collect();
        let latest_of = |at: usize| {
            let later = games[at].later_set_ids().filter_map(|id| index.get(&id).copied());
            later
                .filter(|&other: &usize| {
                    games[at].is_continued() && games[other].set_index() > games[at].set_index()
                })
                .last()
        };
        let latest: Vec<_> = (0..games.len()).map(latest_of).collect();
        let (mut entries, mut sets) = (BTreeMap::new(), Vec::new());
        for (at, (game, latest)) in games.into_iter().zip(latest).enumerate() {
            match latest {
                Some(latest) => sets.push((latest, game)),
                None => _ = entries.insert(at, HistoryEntry { latest: game, earlier: Vec::new() }),
            }
        }
        sets.sort_unstable_by_key(|(_, set)| set.set_index());
        for (latest, set) in sets {
            match entries.get_mut(&latest) {
                Some(entry) => entry.earlier.push(set),
                None => {
                    _ = entries.insert(latest, HistoryEntry { latest: set, earlier: Vec::new() })
                }
            }
        }
        entries.into_values().collect()
    }
}

/// The player's wins and the friend's, over a chain of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FriendScore {
    pub wins: usize,
    pub losses: usize,
    pub games: usize,
}

impl FriendScore {
    /// Of the games that this one is a rematch of. One that was deleted does not break the chain.
    pub fn before<'a>(session: &Session, stored: impl Iterator<Item = &'a Session>) -> FriendScore {
        let leads_here = |earlier: &&Session| {
            let (Some(earlier), Some(this)) = (earlier.friend(), session.friend()) else {
                return false;
            };
            let rematches =
                successors(Some(fingerprint(&earlier.game)), |id| Some(fingerprint(id)));
            rematches.take(MOST_REMATCHES).any(|id| id == this.game)
        };
        let counts = |it: &&Session| it.final_result().is_some() && !it.is_put_away();
        stored.filter(counts).filter(leads_here).fold(FriendScore::default(), FriendScore::with)
    }

    /// With one more game, if that is decided.
    pub fn with(self, session: &Session) -> FriendScore {
        let Some((result, friend)) = session.final_result().zip(session.friend()) else {
            return self;
        };
        let won_by = |side| usize::from(result == [Outcome::Win, Outcome::Loss][side as usize]);
        FriendScore {
            wins: self.wins + won_by(friend.seat),
            losses: self.losses + won_by(!friend.seat),
            games: self.games + 1,
        }
    }
}

impl Session {
    /// The ids of the sets that may follow it in its match.
    fn later_set_ids(&self) -> impl Iterator<Item = GameId> {
        let sets = self.match_score.as_ref().map_or(0, |score| score.sets.into());
        (self.set_index() + 1..sets).scan(self.id.clone(), |id, set| {
            *id = self.friend().map_or_else(|| id.next_set(), |it| GameId::by_link(&it.game, set));
            Some(id.clone())
        })
    }
}
