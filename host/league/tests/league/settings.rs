//! A match is played under the settings that were announced.

use touchline_lab::Template;
use touchline_league::extensions::{activate_predictor, ball_options, predictor_reach};
use touchline_league::{Choices, Plan};

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, FOOTBALL, mud, plan};

#[test]
fn a_tournament_of_the_rosters_teams_takes_whatever_it_leaves_open_from_the_announcement() {
    let club = Club::new().with_roster(&[("a", Pulls), ("b", Rests)]);
    club.announce(Choices { fuel: Some(9_000_000), ..mud() });
    let club = club.restarted();
    club.announce(Choices::default());
    let settings =
        |name, plan| Some(club.open(name, &plan).settings).map(|one| (one.limits.fuel, one.rules.ticks)).unwrap();

    assert_eq!(settings("final", plan([])), (9_000_000, 200));
    let bundled = || plan(["heaver", "heaver:name=other"]);
    assert_eq!(settings("own", bundled()), (3_000_000, 200));
    assert_eq!(settings("page", Plan { as_announced: true, ..bundled() }), (9_000_000, 200));
}

#[test]
fn a_change_of_predictor_reaches_new_matches_and_says_that_it_misses_the_ladder() {
    let club = Club::new();
    let [wind, mass] = ["wind", "mass"].map(|name| Template::find(name).unwrap().load().algorithm);
    let reach = || {
        let reach = predictor_reach(&club).unwrap();
        (reach.announced, reach.missed.map(|ladder| (ladder.name, ladder.predictor)))
    };
    club.announce(Choices { options: ball_options(None, Some(mass)), ..Choices::default() });
    assert_eq!(reach(), (Some("Mass".into()), None));
    activate_predictor(&club, Some(&wind)).unwrap();
    assert_eq!(reach(), (Some("Wind".into()), None));

    let chaser = club.file("chaser", club.registry().first().sparring_partner.bytes);
    club.roster().submit(&chaser, Some("Rovers")).unwrap();
    club.competition().follow_roster(FOOTBALL).unwrap();
    activate_predictor(&club, None).unwrap();
    let missed = (None, Some(("ladder".into(), Some("Wind".into()))));
    assert_eq!(reach(), missed);
    club.announce(Choices::default());
    assert_eq!(reach(), missed, "a restart does not bring it back");

    club.competition().set_archived("ladder", true).unwrap();
    assert!(club.competition().follow_roster(FOOTBALL).unwrap().unwrap().settings.options.0.is_empty());
    assert_eq!(reach(), (None, None));
}
