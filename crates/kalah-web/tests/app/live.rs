//! Two friends in a room, while all goes well.

use kalah_core::{Rules, Side};
use kalah_live::clock::TimeControl;
use kalah_web::{
    messages::{Effect, Event, Field, Sheet, Timer, action::Action},
    session::link::Link,
    settings::Setting,
};

use crate::support::{
    Disk, Tab,
    friend::near_side,
    json,
    network::{GUEST, HOST, Network},
};

pub const BULLET: Setting = Setting::Time(Some(TimeControl::PRESETS[0]));

fn resign(net: &mut Network, tab: usize) {
    net.click(tab, "options");
    net.click(tab, "resign");
}

#[test]
fn one_link_brings_the_friend_in() {
    let mut net = Network::inviting(&[]);
    let link = net.tabs[HOST].link();
    assert_eq!(net.live(HOST), "waiting");
    net.sow(HOST, 3);
    assert_eq!(net.tabs[HOST].link(), link, "the invitation stays while the host moves");
    net.tabs[HOST].click("send");
    assert_eq!(net.tabs[HOST].passed_on(), (link.clone(), Some("Play Kalah with me!".into())));
    net.play(HOST, 6);

    net.open(&format!("Play Kalah with me! https://a.org/#{}.", link.replace('&', "&amp;")));
    assert_eq!([net.live(HOST), net.live(GUEST)], ["together"; 2]);
    assert_eq!([net.tabs[HOST].state(), net.tabs[GUEST].state()], ["waiting", "human"]);
    assert_eq!(near_side(&net.tabs[GUEST]), "north");
    assert!(net.tabs[GUEST].status().contains("Ayşe played pits 3, 6"));
    assert!(net.tabs[HOST].status().contains("Friend is here") && !net.tabs[HOST].offers("send"));
}

#[test]
fn the_friends_move_is_sown_and_the_title_says_whose_turn_it_is() {
    let mut net = Network::of_two(&[]);
    let title = |net: &Network, tab: usize| net.tabs[tab].app.view().title;
    assert!(title(&net, HOST).starts_with("● Your turn") && !title(&net, GUEST).contains("turn"));
    net.sow(HOST, 1);
    while net.carry_out(HOST) || net.send_up(HOST) || net.send_down(GUEST) {}
    assert_eq!(net.tabs[GUEST].position(), net.tabs[HOST].position());
    assert_eq!(net.tabs[GUEST].state(), "sowing");
    net.settle();
    assert!(net.tabs[GUEST].announced.last().unwrap().starts_with("Ayşe played pit 1"));

    net.tabs[HOST].send(Event::Hidden);
    net.sow(GUEST, 1);
    while net.carry_out(GUEST) || net.send_up(GUEST) || net.send_down(HOST) {}
    assert_eq!(net.tabs[HOST].state(), "human", "a hidden tab's timers are too slow to sow by");
    assert!(title(&net, HOST).starts_with("● Your turn"));
}

#[test]
fn one_who_is_in_the_lesson_is_called_to_their_turn() {
    let mut net = Network::of_two(&[]);
    net.click(GUEST, "offer-lesson");
    net.play(HOST, 1);
    assert_eq!(
        (&*net.tabs[GUEST].place(), &*net.tabs[GUEST].banner()),
        ("lesson", "Your turn Go back to it")
    );
    while net.tabs[GUEST].offers("next") {
        net.click(GUEST, "next");
    }
    net.click(GUEST, "finish");
    assert_eq!((&*net.live(GUEST), &*net.tabs[GUEST].state()), ("together", "human"));
}

#[test]
fn every_game_and_house_rule_is_played_out_listed_and_reviewed() {
    let mut choices: Vec<_> = Rules::ALL.map(Setting::Rules).into();
    choices.extend([Setting::Seeds(6), Setting::FairStart(true), Setting::FriendStarts(true)]);
    for choice in choices {
        let mut net = Network::of_two(&[choice]);
        assert!(!net.tabs[HOST].offers("hint") && !net.tabs[HOST].offers("review"));
        net.play_out();
        for tab in &mut net.tabs {
            assert_eq!(tab.state(), "over", "{choice:?}");
            assert_eq!(tab.position(), net.versions.last().unwrap().set.game.position());
            assert_eq!(tab.rows().len(), 1);
            tab.click("review");
            assert_eq!(tab.place(), "review");
        }
    }
}

#[test]
fn a_match_waits_at_the_end_of_a_set_until_the_next_is_begun() {
    let mut net = Network::of_two(&[Setting::Rules(Rules::Mangala), Setting::Sets(Some(3))]);
    net.play_out();
    assert!(net.tabs.iter().all(|tab| tab.offers("next-set")));
    assert!(net.tabs[GUEST].app.view().title.starts_with("● Your turn"), "in the next set");
    net.click(GUEST, "next-set");
    net.reload(HOST);
    net.settle();
    assert_eq!([net.tabs[HOST].state(), net.tabs[GUEST].state()], ["over", "human"]);
    net.play(GUEST, 1);
    assert_eq!(net.tabs[HOST].position(), net.tabs[GUEST].position());
    net.play_out();
    [HOST, GUEST].into_iter().for_each(|tab| net.click(tab, "next-set"));
    net.play_out();
    for tab in &mut net.tabs {
        assert!(tab.text_of("data-decided").contains("2–1") && tab.offers("rematch"));
        assert_eq!((tab.rows().len(), tab.sets().len()), (1, 3));
    }
}

#[test]
fn a_rematch_takes_both_and_counts_in_the_score() {
    let mut net = Network::of_two(&[]);
    let seat = net.link(HOST, "seat-link");
    resign(&mut net, GUEST);
    assert_eq!(net.tabs[HOST].status(), "Can resigned You win.");
    net.click(HOST, "rematch");
    assert!(net.panel(GUEST).contains("Accept the rematch") && !net.tabs[HOST].offers("rematch"));
    net.click(GUEST, "rematch");
    assert_eq!([net.tabs[HOST].state(), net.tabs[GUEST].state()], ["waiting", "human"]);
    resign(&mut net, GUEST);
    let other_device = net.open(&seat);
    for tab in [HOST, other_device] {
        assert_eq!(net.tabs[tab].text_of("data-friend-score"), "All games: You 2–0 Can");
    }

    net.tabs[HOST].act(Action::Open(Sheet::History));
    let first = net.tabs[HOST].all("data-action", Some("resume"))[1].action.clone().unwrap();
    net.tabs[HOST].act(first);
    net.reload(HOST);
    net.settle();
    assert_eq!(net.tabs[HOST].position().turn(), Some(Side::South), "an old game stays open");
    net.tabs[HOST].act(Action::Open(Sheet::History));
    net.click(HOST, "discard");
    net.reload(HOST);
    net.settle();
    assert_eq!(net.tabs[HOST].rows().len(), 1, "a rematch that was deleted stays so");
    net.tabs[HOST].act(Action::CloseSheet);
    net.click(HOST, "rematch");
    assert_eq!(net.tabs[HOST].position().turn(), Some(Side::North));
}

#[test]
fn a_takeback_is_asked_for_and_no_old_copy_undoes_it() {
    let mut net = Network::of_two(&[]);
    assert!(!net.tabs[HOST].offers("undo"));
    net.play(HOST, 3);
    let before = net.tabs[HOST].position();
    net.play(HOST, 6);
    net.play(GUEST, 1);
    let (export, old_disk) = (net.tabs[HOST].export(), net.tabs[HOST].disk.copy());
    net.click(HOST, "undo");
    assert!(net.panel(GUEST).contains("Ayşe asks to take back a move"));
    net.click(GUEST, "decline-takeback");
    assert!(net.tabs[HOST].status().ends_with("The move stands."));
    net.click(HOST, "undo");
    net.click(GUEST, "agree-takeback");
    assert!(net.tabs[HOST].status().ends_with("The move was taken back."));

    net.tabs[HOST].import(export);
    net.open_on(old_disk, "");
    assert_eq!(net.game().set.game.position(), before);
    for tab in &mut net.tabs {
        assert_eq!((tab.position(), tab.rows().len()), (before, 1));
    }
}

#[test]
fn a_reaction_is_shown_for_a_moment_unless_it_is_muted() {
    let mut net = Network::of_two(&[]);
    for (is_shown, shown) in [(true, "Hello!"), (false, "")] {
        net.tabs[GUEST].act(Action::Set(Setting::Reactions(is_shown)));
        net.wait(1000);
        net.click(HOST, "reactions");
        net.click(HOST, "react");
        assert_eq!(net.tabs[HOST].place(), "play");
        assert_eq!(net.tabs[GUEST].text_of("data-reaction"), shown);
        assert_eq!(net.tabs[GUEST].ring(Timer::Reaction), is_shown);
        assert_eq!(net.tabs[GUEST].text_of("data-reaction"), "");
    }
}

#[test]
fn ones_own_invitation_keeps_ones_seat_on_every_device() {
    let mut net = Network::inviting(&[]);
    let (invitation, seat) = (net.tabs[HOST].link(), net.link(HOST, "seat-link"));
    let tablet = net.open(&seat);
    assert_eq!(net.tabs[tablet].link(), invitation);
    let second_tab = net.open_on(net.tabs[HOST].disk.new_tab(), &invitation);
    net.tabs[tablet].follow(&invitation);
    net.settle();
    for tab in [tablet, second_tab] {
        assert_eq!((&*net.live(tab), &*net.tabs[tab].state()), ("waiting", "human"));
        assert!(net.tabs[tab].banner().starts_with("That is the link you sent"));
    }

    // A chat app's own browser knows nothing of the host, until the link to their seat tells it.
    let chat = net.open(&invitation);
    assert_eq!(near_side(&net.tabs[chat]), "north");
    let chat = net.open_on(net.tabs[chat].disk.new_tab(), &seat) - 1;
    net.tabs[chat].send(Event::StorageChanged);
    net.settle();
    assert_eq!((&*near_side(&net.tabs[chat]), net.tabs[chat].rows().len()), ("south", 1));
    net.play(chat, 1);
    assert_eq!(net.tabs[HOST].position(), net.tabs[chat].position());
}

#[test]
fn the_friends_own_link_does_not_cost_the_host_their_seat() {
    let mut net = Network::of_two(&[]);
    let friends = net.link(GUEST, "seat-link");
    let tab = net.open_on(net.tabs[HOST].disk.new_tab(), &friends);
    assert!(net.tabs[tab].banner().contains("has the other seat"));
    net.reload(HOST);
    net.settle();
    assert_eq!([near_side(&net.tabs[tab]), near_side(&net.tabs[HOST])], ["south"; 2]);
}

#[test]
fn a_name_can_be_taken_away_again() {
    let mut net = Network::of_two(&[]);
    net.click(HOST, "options");
    ["A", ""]
        .into_iter()
        .for_each(|it| net.tabs[HOST].send(Event::Typed(Field::OwnName, it.into())));
    net.settle();
    assert_eq!(json(&net.tabs[HOST].export())["games"][0]["names"][0], "");
}

#[test]
fn a_watcher_follows_with_no_seat_and_no_values_until_the_end() {
    let mut net = Network::of_two(&[]);
    let link = net.link(HOST, "watch-link");
    let class = net.open(&link);
    let teacher = net.open_on(net.tabs[HOST].disk.new_tab(), &link);
    net.play(HOST, 3);
    net.reload(class);
    net.settle();
    for tab in [class, teacher] {
        let tab = &mut net.tabs[tab];
        for action in [
            Action::Sow(kalah_core::Pit::new(1).unwrap()),
            Action::Hint,
            Action::Review,
            Action::Analyse,
        ] {
            tab.act(action);
        }
        assert_eq!((&*tab.state(), &*tab.place(), tab.requests.len()), ("waiting", "play", 0));
        assert_eq!(tab.position(), net.versions.last().unwrap().set.game.position());
        tab.click("options");
        assert!(!tab.offers("seat-link") && !tab.offers("resign"));
        tab.click("close");
    }
    net.play_out();
    assert!(net.tabs[class].offers("review") && !net.tabs[class].offers("rematch"));
    assert_eq!((net.tabs[class].rows().len(), net.tabs[teacher].rows().len()), (0, 1));
    [HOST, GUEST].into_iter().for_each(|tab| net.click(tab, "rematch"));
    assert_eq!(net.tabs[class].position(), Rules::Kalah.start().mirrored());
}

#[test]
fn a_secret_is_in_no_export_or_shared_game_and_leaves_the_address() {
    let mut net = Network::inviting(&[]);
    let seat = net.link(HOST, "seat-link");
    let secrets: Vec<_> = seat.split('=').map(|it| &it[..it.len().min(32)]).skip(3).collect();
    assert_eq!(secrets.iter().map(|it| it.len()).collect::<Vec<_>>(), [32, 32]);
    net.open(&net.tabs[HOST].link());
    let address = |tab: &Tab| {
        let set =
            |it: &Effect| if let Effect::SetFragment(it) = it { Some(it.clone()) } else { None };
        tab.effects.iter().rev().find_map(set).unwrap()
    };
    assert!(address(&net.tabs[GUEST]).contains(secrets[1]), "for Open in browser");
    net.play_out();
    assert_eq!(address(&net.tabs[GUEST]), "");
    for tab in &mut net.tabs {
        tab.act(Action::Share);
        let all = tab.passed_on().0 + &tab.export();
        assert!(secrets.iter().all(|secret| !all.contains(secret)));
    }
}

#[test]
fn an_exported_game_is_followed_but_not_played_without_its_seat() {
    let mut net = Network::of_two(&[]);
    let (export, seat) = (net.tabs[HOST].export(), net.link(HOST, "seat-link"));
    let laptop = net.open("");
    net.tabs[laptop].import(export);
    net.tabs[laptop].act(Action::Open(Sheet::History));
    net.click(laptop, "resume");
    net.play(HOST, 3);
    assert_eq!(net.tabs[laptop].position(), net.tabs[HOST].position());
    assert!(
        net.tabs[laptop].state() == "waiting" && net.panel(laptop).contains("link to your seat")
    );
    net.tabs[laptop].follow(&seat);
    net.settle();
    net.play(laptop, 6);
    assert_eq!(net.tabs[GUEST].state(), "human");
}

#[test]
fn a_name_stays_text_and_a_cut_link_is_refused() {
    let mut net = Network::inviting(&[]);
    net.click(HOST, "options");
    net.tabs[HOST].send(Event::Typed(Field::OwnName, "<b>&key=1%41".into()));
    net.click(HOST, "close");
    let link = net.tabs[HOST].link();
    net.open(&link);
    assert_eq!(net.tabs[GUEST].status().split("’s").next(), Some("<b>&key=1%41"));
    let watch = net.link(HOST, "watch-link");
    for cut in (watch.len() + "&south=3".len()..link.len())
        .map(|end| &link[..end])
        .chain([&link[22..], &watch[..20]])
    {
        assert!(Link::parse(cut).is_err(), "{cut}");
    }
}

#[test]
fn the_clocks_are_the_servers() {
    let mut net = Network::of_two(&[BULLET]);
    net.play(HOST, 1);
    net.play(GUEST, 1);
    net.wait(11_894);
    assert!(net.tabs[GUEST].ring(Timer::Clock));
    assert_eq!(net.tabs[GUEST].text_of("data-clock"), "1:00 | 0:50");
    net.cut(GUEST);
    assert_eq!(net.tabs[GUEST].text_of("data-clock"), "1:00 | 0:50", "with no connection");
    net.retry();
    net.play(HOST, 6);
    assert_eq!(net.tabs[HOST].text_of("data-clock"), "0:52 | 1:00");
    net.wait(61_000);
    net.settle();
    assert_eq!(net.tabs[GUEST].state(), "human");
    net.wait(5000);
    net.settle();
    assert_eq!(net.tabs[HOST].status(), "Can ran out of time You win.");
    assert_eq!(net.tabs[GUEST].rows(), ["You ran out of time"]);
}

#[test]
fn a_position_from_the_analysis_board_is_played_live() {
    let mut net = Network::new();
    net.open("#view=analysis&moves=36");
    net.tabs[HOST].act(Action::Open(Sheet::Position));
    net.click(HOST, "by-link");
    net.open(&net.tabs[HOST].link());
    assert_eq!(net.tabs[GUEST].position(), net.tabs[HOST].position());
    assert_eq!((&*near_side(&net.tabs[GUEST]), &*net.live(GUEST)), ("south", "together"));
}

#[test]
fn stored_live_and_timed_games_open_whole() {
    let fixture = include_str!("../fixtures/live-v2.tsv");
    let mut tab = Tab::on(Disk::holding(fixture), "");
    assert_eq!(tab.rows(), ["Can’s turn", "Can resigned", "Player 1 ran out of time"]);
    let stored = fixture.lines().filter(|line| line.starts_with(crate::support::GAMES));
    let exported = json(&tab.export());
    for mut game in stored.map(|line| json(line.split_once('\t').unwrap().1)) {
        game.as_object_mut().unwrap().remove("version");
        assert!(exported["games"].as_array().unwrap().contains(&game));
    }
    tab.click("options");
    assert!(tab.offers("seat-link"));
}
