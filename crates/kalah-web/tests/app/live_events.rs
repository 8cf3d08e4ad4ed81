//! Seeded random events in a live game: messages lost, repeated and late, reloads, restarts, old
//! exports, and two tabs in one seat. `KALAH_SEQUENCES` and `KALAH_SEED` work as for the monkey.

use std::collections::HashMap;

use kalah_core::{Rules, format_moves};
use kalah_web::{
    messages::{
        Event, Timer,
        action::{Action, FriendAction},
    },
    settings::{Setting, Speed},
};
use oorandom::Rand32;

use crate::{
    live::BULLET,
    monkey::{dice::Dice, run_seeds},
    support::{
        GAMES, json,
        network::{GUEST, HOST, Network},
    },
};

const EVENTS: usize = 1000;
const ANSWERS: [&str; 3] = ["agree-takeback", "next-set", "rematch"];
const CHOICES: [&[Setting]; 5] = [
    &[Setting::Seeds(3)],
    &[Setting::Seeds(3), BULLET],
    &[Setting::Rules(Rules::Mangala), Setting::Sets(Some(3)), BULLET],
    &[Setting::Rules(Rules::Avalanche), Setting::FriendStarts(true)],
    &[Setting::Rules(Rules::Oware)],
];

struct Run {
    net: Network,
    dice: Dice,
    exports: Vec<String>,
    /// The highest version that each device has stored of each game.
    stored: HashMap<(usize, String), u64>,
}

impl Run {
    fn step(&mut self) {
        let (net, dice) = (&mut self.net, &mut self.dice);
        let index = dice.below(net.tabs.len());
        let tab = &mut net.tabs[index];
        match dice.below(200) {
            0..50 => {
                tab.finish_animation();
                let answers: Vec<_> = ANSWERS.into_iter().filter(|it| tab.offers(it)).collect();
                match dice.pick(&answers) {
                    Some(answer) if dice.below(4) > 0 => tab.click(answer),
                    _ if tab.offers("decline-takeback") && dice.below(4) == 0 => {
                        tab.click("decline-takeback")
                    }
                    _ if dice.below(6) == 0 => tab.act(Action::Undo),
                    _ if tab.state() == "human" => {
                        tab.act(Action::Sow(dice.legal(tab.rules(), tab.position())))
                    }
                    _ => {}
                }
            }
            50..60 => tab.send(Event::StorageChanged),
            60..62 => tab.send(dice.pick(&[Event::Hidden, Event::Returned]).unwrap()),
            62 => self.exports.push(tab.export()),
            63 => _ = dice.pick(&self.exports).filter(|_| index < 3).map(|it| tab.import(it)),
            64 if dice.below(4) == 0 => tab.act(Action::Friend(FriendAction::Resign)),
            64..66 => net.reload(index),
            66 => net.cut(index),
            67 if dice.below(2) == 0 => net.stop_server(),
            67 => net.dies_after_write = true,
            68 => net.is_disk_full = dice.below(3) == 0,
            69 => _ = tab.ring(Timer::Connection),
            70..74 => net.wait(dice.pick(&[100, 1000, 5000, 5000, 30_000]).unwrap()),
            74..80 => net.start_server(),
            80..90 => net.settle(),
            90..110 => self.disturb(index),
            110..150 => {
                while net.carry_out(index) {}
                net.send_up(index);
            }
            _ => _ = net.send_down(index),
        }
    }

    fn disturb(&mut self, tab: usize) {
        while self.net.carry_out(tab) {}
        let Some(wire) = &mut self.net.wires[tab] else { return };
        let queue = if self.dice.below(2) == 0 { &mut wire.up } else { &mut wire.down };
        let Some(message) = queue.pop_front() else { return };
        match self.dice.below(3) {
            0 => {}
            1 => queue.push_back(message),
            _ => {
                queue.push_front(message.clone());
                queue.push_back(message);
            }
        }
    }

    /// Each stored copy is a game that the server has had, and none goes back to an earlier one.
    fn check_stored(&mut self) {
        for device in [HOST, GUEST] {
            for (key, text) in self.net.tabs[device].disk.under(GAMES) {
                let copy = json(&text);
                let number = |name: &str| copy["live"][name].as_u64().unwrap();
                let highest = self.stored.entry((device, key)).or_default();
                assert!(number("version") >= *highest, "{text}");
                *highest = number("version");

                let game = &self.net.versions[number("version") as usize - 1];
                let set = copy["series"]["earlier"].as_array().map_or(0, Vec::len);
                let set = game.earlier_sets.get(set).unwrap_or(&game.set);
                let moves =
                    &copy["game"]["moves"].as_str().unwrap()[..number("acknowledged") as usize];
                assert_eq!(moves, format_moves(set.game.moves()), "{text}");
                assert_eq!(copy["live"]["role"]["player"], ["south", "north"][device]);
            }
        }
    }

    /// Once all works again, every tab has the server's game, and the server all that they have.
    fn check_end(&mut self) {
        let net = &mut self.net;
        (net.is_disk_full, net.dies_after_write) = (false, false);
        net.settle();
        // A lost answer to `Join` is waited for, and any other loss is mended by a heartbeat.
        let unanswered = net.tabs.iter_mut().filter(|tab| tab.attribute("data-live") == "offline");
        unanswered.for_each(|tab| _ = tab.ring(Timer::Connection));
        net.settle();
        net.start_server();
        net.tabs.iter_mut().for_each(|tab| tab.send(Event::Returned));
        net.wait(5000);
        net.settle();
        let game = net.game().clone();
        for (index, tab) in net.tabs.iter_mut().enumerate() {
            let is_behind = |tab: &crate::support::Tab| {
                tab.state() == "over" && tab.position() != game.set.game.position()
            };
            while tab.offers("next-set") || is_behind(tab) && tab.offers("rematch") {
                tab.click(if tab.offers("next-set") { "next-set" } else { "rematch" });
            }
            let is_between_sets =
                index == 3 && !game.earlier_sets.is_empty() && game.set.game.moves().is_empty();
            assert!(is_between_sets || tab.position() == game.set.game.position(), "tab {index}");
            assert_eq!(tab.attribute("data-live"), "together", "tab {index}");
            assert_eq!(tab.text_of("data-trouble"), "", "tab {index}");
            assert_ne!(tab.state(), "sowing", "tab {index}");
        }
        let rows = [HOST, GUEST].map(|tab| net.tabs[tab].rows().len());
        assert_eq!(rows, [usize::from(game.round) + 1; 2]);
        for tab in &mut net.tabs[..2] {
            for copy in json(&tab.export())["games"].as_array().unwrap() {
                assert_eq!(
                    copy["live"]["acknowledged"],
                    copy["game"]["moves"].as_str().unwrap().len()
                );
                assert_eq!(copy["live"]["resignation_unsent"], false);
            }
        }
    }
}

fn run(seed: u64) {
    let mut net = Network::of_two(CHOICES[seed as usize % CHOICES.len()]);
    net.tabs[GUEST].act(Action::Set(Setting::Speed(Speed::Instant)));
    let watch = net.link(HOST, "watch-link");
    net.open_on(net.tabs[HOST].disk.new_tab(), "");
    net.open(&watch);
    let mut run =
        Run { net, dice: Dice(Rand32::new(seed)), exports: Vec::new(), stored: HashMap::new() };
    for _ in 0..EVENTS {
        run.step();
        run.check_stored();
    }
    run.check_end();
}

#[test]
fn both_end_with_the_servers_game_and_no_acknowledged_move_is_gone() {
    run_seeds(40, run);
}
