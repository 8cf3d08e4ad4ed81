//! A game's own page.

use kalah_core::Rules;
use kalah_web::{
    messages::{Device, Effect, action::Action},
    settings::Setting,
    shell::site_page::SitePage,
};

use crate::support::{Disk, Tab, south};

fn visit(game: Rules, disk: &Disk, fragment: &str) -> Tab {
    let pattern = "https://a.org/{page}".to_owned();
    let page = SitePage {
        pattern,
        has_language: true,
        game: Some(game),
        shown: game,
        ..SitePage::default()
    };
    Tab::on_page(page, Device::default(), disk.new_tab(), fragment)
}

#[test]
fn it_opens_its_game_with_the_players_house_rule_and_changes_no_setting() {
    let mut root = Tab::open("");
    root.act(Action::Set(Setting::Rules(Rules::EmptyCapture)));
    root.act(Action::Set(Setting::Rules(Rules::Mangala)));
    assert_eq!(visit(Rules::Kalah, &root.disk, "").rules(), Rules::EmptyCapture);
    assert_eq!(visit(Rules::Oware, &root.disk, "").rules(), Rules::Oware);
    assert_eq!(Tab::on(root.disk.new_tab(), "").rules(), Rules::Mangala);
}

#[test]
fn it_goes_on_with_its_own_game_and_only_offers_to_leave_another() {
    let mut tab = visit(Rules::Oware, &Disk::default(), "");
    tab.play(south(1));
    let [same, other] = [Rules::Oware, Rules::Mangala].map(|game| visit(game, &tab.disk, ""));
    assert_eq!((same.position(), same.text_of("data-banner")), (tab.position(), String::new()));
    assert_eq!(other.position(), tab.position());
    assert!(other.text_of("data-banner").contains("Start Mangala instead?"));
    assert!(!other.effects.iter().any(|it| matches!(it, Effect::SetPath(_))));
}

#[test]
fn a_link_on_it_is_of_its_game_unless_it_names_another_which_the_address_then_follows() {
    assert_eq!(
        visit(Rules::Togyzkumalak, &Disk::default(), "#moves=9").rules(),
        Rules::Togyzkumalak
    );
    let tab = visit(Rules::Oware, &Disk::default(), "#rules=empty-capture&moves=3");
    assert!(tab.effects.contains(&Effect::SetPath("en/kalah/".into())));
}

#[test]
fn a_frames_code_holds_the_link_as_an_attribute() {
    let mut tab = visit(Rules::Oware, &Disk::default(), "");
    tab.act(Action::Embed("moves=1&rules=oware".into()));
    let Some(Effect::Copy(_, code)) = tab.effects.pop() else { panic!("nothing was copied") };
    assert!(code.starts_with("<iframe src=\"https://a.org/en/oware/#moves=1&amp;rules=oware\" "));
}
