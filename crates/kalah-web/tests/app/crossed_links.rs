//! Two honest players end with the same game, and no single tap strands one.

use kalah_core::Rules;
use kalah_web::{
    messages::{
        Event, Field,
        action::{Action, FriendAction},
    },
    settings::Setting,
};
use proptest::{collection::vec, prelude::*};

use crate::{
    seeded,
    support::{
        Disk, Tab,
        friend::{after_a_turn_each, near_side, play_out},
        json, south,
    },
};

const MATCH: [Setting; 2] = [Setting::Rules(Rules::Mangala), Setting::Sets(Some(3))];
const RESIGN: Action = Action::Friend(FriendAction::Resign);

fn invited(choices: &[Setting]) -> (Tab, Tab) {
    let mut host = Tab::inviting("Ayşe", choices);
    let guest = Tab::on(Disk::of_device(2), &host.post());
    (host, guest)
}

#[test]
fn one_who_is_invited_is_greeted_and_finds_the_game_again_after_the_lesson() {
    let (_, mut guest) = invited(&[Setting::FriendStarts(true)]);
    assert_eq!(
        guest.status(),
        "Your turn Ayşe invites you to play. Collect the most in your store to win."
    );
    assert!(!guest.offers("swap-seat"));
    guest.click("offer-lesson");
    while guest.offers("next") {
        guest.click("next");
    }
    guest.click("finish");
    assert!(guest.status().contains("Ayşe invites you"));
}

#[test]
fn a_swap_of_sides_can_be_swapped_back_even_after_a_move_was_sent() {
    let (mut host, mut guest) = invited(&[]);
    guest.send(Event::Typed(Field::OwnName, "Can".into()));
    for (side, state) in [("south", "human"), ("north", "waiting")] {
        guest.click("paste");
        guest.click("swap-seat");
        assert_eq!((near_side(&guest), guest.state()), (side.into(), state.into()));
    }
    host.take_turn();
    guest.follow(&host.post());
    guest.take_turn();
    guest.post();
    (0..2).for_each(|_| guest.act(Action::Friend(FriendAction::SwapSeat)));
    host.follow(&guest.post());
    assert!(host.status().starts_with("Your turn Can played"), "{}", host.status());
}

#[test]
fn a_resignation_that_crosses_the_next_sets_first_move_ends_the_match_for_both() {
    let (mut host, mut guest) = invited(&MATCH);
    play_out(&mut host, &mut guest);
    guest.click("next-set");
    guest.take_turn();
    let first_move = guest.post();
    host.act(RESIGN);
    guest.follow(&host.post());
    host.follow(&first_move);
    assert_eq!(host.status(), "You resigned the match Friend wins the match.");
    assert_eq!(guest.status(), "Ayşe resigned the match You win the match.");
    assert_eq!((host.position(), guest.banner()), (guest.position(), String::new()));
    assert_eq!((host.rows().len(), guest.rows().len()), (1, 1));
}

#[test]
fn a_resigned_set_adds_no_point_to_the_score() {
    let (mut host, mut guest) = invited(&MATCH);
    play_out(&mut host, &mut guest);
    host.click("next-set");
    let score = host.text_of("data-match");
    host.act(RESIGN);
    assert_eq!(host.text_of("data-match"), score);
}

#[test]
fn a_reply_replaces_a_move_that_was_never_sent() {
    let (mut ayse, mut can, [_, second]) = after_a_turn_each();
    let mut other_browser = Tab::open(&second);
    other_browser.take_turn();
    ayse.play(south(6));
    assert!(ayse.status().starts_with("Now send") && ayse.position() != other_browser.position());
    can.follow(&other_browser.post());
    can.take_turn();
    ayse.follow(&can.post());
    assert_eq!((ayse.position(), ayse.banner()), (can.position(), String::new()));
    assert_eq!(ayse.rows(), ["Your turn"]);
}

#[test]
fn a_set_whose_last_link_never_came_is_listed_by_its_winner() {
    let (mut host, mut guest) = invited(&MATCH);
    let links = play_out(&mut host, &mut guest);
    guest.click("next-set");
    guest.take_turn();
    let mut late = Tab::open(&links[1]);
    late.follow(&guest.post());
    let winner = if host.sets()[0].contains("You win") { "You won" } else { "Friend won" };
    assert_eq!(
        (late.rows(), late.sets()),
        (vec!["Your turn".into()], vec![format!("Set 1: {winner}")])
    );
}

#[test]
fn undoing_a_resignation_while_waiting_leaves_nothing_to_send() {
    let (_, can, _) = after_a_turn_each();
    let (host, _) = invited(&[Setting::FriendStarts(true)]);
    for mut tab in [can, host] {
        let waiting = tab.status();
        tab.act(RESIGN);
        tab.click("undo");
        assert_eq!((tab.status(), tab.all("data-due", None).len()), (waiting, 0));
    }
}

#[test]
fn an_invitations_options_are_not_the_players_settings() {
    let mut tab = Tab::inviting("", &MATCH);
    assert!(tab.link().contains("rules=mangala&sets=3"));
    tab.click("new-game");
    assert!(
        tab.all("data-match", None).is_empty() && tab.text_of("aria-haspopup").contains("Kalah")
    );
    assert_eq!(json(&tab.export())["settings"], json(r#"{"name":""}"#));
}

#[test]
fn the_score_with_a_friend_follows_their_rematches() {
    let (mut host, mut guest) = invited(&[]);
    for round in 0..4 {
        let [loser, winner] =
            if round == 1 { [&mut host, &mut guest] } else { [&mut guest, &mut host] };
        loser.act(RESIGN);
        winner.follow(&loser.post());
        assert_eq!(host.all("data-friend-score", None).len(), usize::from(round > 0));
        if round < 3 {
            host.click("rematch");
            guest.follow(&host.post());
        }
    }
    guest.reload();
    assert_eq!(host.text_of("data-friend-score"), "All games: You 3–1 Friend");
    assert_eq!(guest.text_of("data-friend-score"), "All games: You 1–3 Ayşe");
}

/// One player's tab, and every link that it has been sent.
struct Player {
    tab: Tab,
    inbox: Vec<String>,
}

fn send_if_due(from: &mut Player, to: &mut Player) {
    if !from.tab.all("data-due", None).is_empty() {
        to.inbox.push(from.tab.post());
    }
}

/// The link as either seat would get it.
fn shared_state(tab: &Tab) -> String {
    tab.link().split("&seat").next().unwrap().to_owned()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn two_players_end_with_one_game_whatever_order_their_links_come_in(
        is_match: bool,
        steps in vec((0..2_usize, 0..100_u8, any::<prop::sample::Index>()), 1..400),
    ) {
        let (host, mut guest) = invited(if is_match { &MATCH } else { &[] });
        guest.act(Action::Friend(FriendAction::Copy));
        let mut players = [host, guest].map(|tab| Player { tab, inbox: Vec::new() });
        let last_steps = steps.len().saturating_sub(12);
        for (at, (who, what, index)) in steps.into_iter().enumerate() {
            let [me, other] = players.get_disjoint_mut([who, 1 - who]).unwrap();
            match what {
                0..15 if at >= last_steps => me.tab.act(RESIGN),
                0..20 if !me.inbox.is_empty() => me.tab.follow(&me.inbox[index.index(me.inbox.len())]),
                20..25 => me.tab.act(Action::Undo),
                25..30 => me.tab.reload(),
                _ => {
                    me.inbox.last().into_iter().for_each(|link| me.tab.follow(link));
                    me.tab.act(Action::NextSet);
                    me.tab.take_turn();
                }
            }
            if what % 4 > 0 {
                send_if_due(me, other);
            }
        }
        // Each sends what is due, and opens all that has come, the newest first.
        for who in [0, 1, 0, 1] {
            let [me, other] = players.get_disjoint_mut([who, 1 - who]).unwrap();
            me.inbox.iter().rev().for_each(|link| me.tab.follow(link));
            prop_assert!(!me.tab.offers("offer"), "{}", me.tab.banner());
            me.tab.act(Action::NextSet);
            send_if_due(me, other);
        }
        let [one, other] = &mut players;
        prop_assert_eq!(shared_state(&one.tab), shared_state(&other.tab));
        prop_assert_eq!([one.tab.rows().len(), other.tab.rows().len()], [1, 1]);
    }
}
