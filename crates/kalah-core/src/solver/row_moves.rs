//! The moves of every row with some number of seeds, worked out once for all the rows they face.

use std::hint::select_unpredictable;

use super::{
    endgame::Endgame,
    packed::{Reach, Sower},
    row::{ONES, Row},
};

/// The rules, and the layers finished so far.
pub type Known<'a> = (&'a Sower, &'a Endgame);

/// The moves that do the same to any waiting row, as the mover's ranks before and after.
struct Group {
    reach: Reach,
    /// The seeds left in the mover's row if the last seed stays.
    seeds_left: u8,
    staying: Vec<(u32, u32)>,
    capturing: Vec<(u32, u32)>,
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
        for (&row, rank) in rows.iter().zip(0..) {
            for sown in row.occupied().map(|pit| sower.sow(row, pit)) {
                let (reach, seeds_left) = (sown.reach, sown.row.seeds());
                let alike =
                    groups.iter().position(|group| group.reach == reach).unwrap_or_else(|| {
                        groups.push(Group {
                            reach,
                            seeds_left,
                            staying: vec![],
                            capturing: vec![],
                        });
                        groups.len() - 1
                    });
                groups[alike].staying.push((rank, sown.row.rank() as u32));
                if sown.row_after_capture.seeds() + 1 == seeds_left {
                    groups[alike].capturing.push((rank, sown.row_after_capture.rank() as u32));
                }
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
            for &(before, after) in &group.staying {
                let shares =
                    &mut block[before as usize * Row::count(seeds) + first..][..waiting.len()];
                let line = &source[after as usize * Row::count(other)..];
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
            for &(before, after) in if captures { &group.capturing } else { &group.staying } {
                let least = &mut least[before as usize];
                *least = shares[after as usize].min(*least);
            }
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
        let moves = mover.occupied().map(|pit| sower.sow(mover, pit));
        for sown in moves.filter(|sown| sown.reach.stays_home()) {
            let captures = |row| sower.receive(row, &sown.reach).1;
            let secured = conceded[sown.row.rank() * self.rows.len()..].iter().copied();
            if captures(Row(ONES)) {
                let if_quiet = |(share, &row)| select_unpredictable(captures(row), 0, share);
                raise(shares, secured.zip(&self.rows).map(if_quiet));
            } else {
                raise(shares, secured);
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
