//! The moves of every row with some number of seeds, worked out once for all the rows they face.

use super::{Endgame, runs::Runs};
use crate::solver::{
    packed::{Reach, Sower, Sown},
    row::Row,
};

/// The rules, and the layers finished so far.
pub type Known<'a> = (&'a Sower, &'a Endgame);

/// The moves that do the same to any waiting row.
struct Group {
    reach: Reach,
    /// The seeds left in the mover's row if the last seed stays.
    seeds_left: u8,
    staying: Runs,
    capturing: Runs,
    /// If no seed leaves the row: for each waiting row with as many seeds as the mover's rows,
    /// all ones if the moves are quiet and zero if they capture.
    quiet: Vec<u8>,
}

impl Group {
    fn new(sower: &Sower, &Sown { row, reach, .. }: &Sown, rows: &[Row]) -> Group {
        let mask = |&waiting| if sower.receive(waiting, &reach).1 { 0 } else { !0 };
        let quiet = if reach.stays_home() { rows.iter().map(mask).collect() } else { Vec::new() };
        let (staying, capturing) = Default::default();
        Group { reach, seeds_left: row.seeds(), staying, capturing, quiet }
    }

    fn add(&mut self, rank: u32, sown: &Sown) {
        self.staying.push(rank, sown.row.rank() as u32);
        if sown.row_after_capture.seeds() + 1 == self.seeds_left {
            self.capturing.push(rank, sown.row_after_capture.rank() as u32);
        }
    }
}

pub struct RowMoves {
    pub seeds: u8,
    /// By rank.
    pub rows: Vec<Row>,
    groups: Vec<Group>,
}

impl RowMoves {
    pub fn new(sower: &Sower, seeds: u8) -> RowMoves {
        let rows = Row::all(seeds);
        let mut groups: Vec<Group> = Vec::new();
        for pit in 0..6 {
            for (&row, rank) in rows.iter().zip(0..).filter(|(row, _)| row.pit(pit) > 0) {
                let sown = sower.sow(row, pit);
                let alike = groups.iter().position(|group| group.reach == sown.reach);
                if alike.is_none() {
                    groups.push(Group::new(sower, &sown, &rows));
                }
                let last = groups.len() - 1;
                groups[alike.unwrap_or(last)].add(rank, &sown);
            }
        }
        RowMoves { seeds, rows, groups }
    }

    /// Raises some columns of a block to what extra turns secure against their `waiting` rows.
    pub fn add_extra_turns(&self, (sower, endgame): Known, waiting: &[Row], block: &mut [u8]) {
        let (first, seeds) = (waiting[0].rank(), waiting[0].seeds());
        for group in self.groups.iter().filter(|group| group.reach.again) {
            let after = |row: &Row| sower.receive(*row, &group.reach).0;
            let columns: Vec<usize> = waiting.iter().map(|row| after(row).rank()).collect();
            let other = after(&waiting[0]).seeds();
            let gain = self.seeds + seeds - group.seeds_left - other;
            let source = endgame.block(group.seeds_left, other);
            for (before, after) in group.staying.iter() {
                let shares = &mut block[before * Row::count(seeds) + first..][..waiting.len()];
                let line = &source[after * Row::count(other)..];
                if other == seeds {
                    raise(shares, line[first..].iter().map(|share| gain + share));
                } else {
                    raise(shares, columns.iter().map(|&column| gain + line[column]));
                }
            }
        }
    }

    /// Lowers what each of these rows concedes to `waiting`, by the moves that end the turn.
    /// `quiet` is the opponent's share against each of them; without it quiet moves are left out.
    pub fn concede(
        &self,
        (sower, endgame): Known,
        waiting: Row,
        quiet: Option<&[u8]>,
        least: &mut [u8],
    ) {
        for group in self.groups.iter().filter(|group| !group.reach.again) {
            let (other, captures) = sower.receive(waiting, &group.reach);
            let own = group.seeds_left - u8::from(captures);
            let shares = match quiet {
                _ if own < self.seeds => {
                    &endgame.block(other.seeds(), own)[other.rank() * Row::count(own)..]
                }
                Some(shares) => shares,
                None => continue,
            };
            if captures { &group.capturing } else { &group.staying }.lower(least, shares);
        }
    }

    /// Raises the shares of `mover` against each of these rows to what its quiet moves secure.
    /// `conceded` has a line for each earlier mover's row: what these rows concede to it.
    pub fn suffer_quiet_moves(
        &self,
        sower: &Sower,
        mover: Row,
        conceded: &[u8],
        shares: &mut [u8],
    ) {
        for sown in mover.occupied().map(|pit| sower.sow(mover, pit)) {
            // These rows hold no fewer seeds than the mover, so they have each kind of its quiet moves.
            let alike = |group: &&Group| group.reach == sown.reach && sown.reach.stays_home();
            if let Some(group) = self.groups.iter().find(alike) {
                let secured = &conceded[sown.row.rank() * self.rows.len()..];
                raise(shares, secured.iter().zip(&group.quiet).map(|(share, mask)| share & mask));
            }
        }
    }
}

#[inline(always)]
fn raise(shares: &mut [u8], secured: impl Iterator<Item = u8>) {
    for (share, secured) in shares.iter_mut().zip(secured) {
        *share = secured.max(*share);
    }
}
