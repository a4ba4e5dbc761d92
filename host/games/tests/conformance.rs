//! Every registered game, in each mode and under each version of its rules. None needs a line here.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use touchline_games::REGISTRY;
use touchline_match::conformance;
use touchline_sandbox::Component;

#[test]
fn every_game_conforms() {
    for game in REGISTRY.games() {
        conformance::check(game).unwrap_or_else(|failure| panic!("{failure}"));
    }
}

#[test]
fn every_version_of_the_rules_plays_as_it_was_recorded() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/frozen/games");
    let mut unclaimed = HashSet::<_>::from_iter(fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()));
    let mut new = Vec::new();
    for game in REGISTRY.games() {
        for rules in game.about.variants() {
            let mode = rules.mode.as_ref().map(|mode| format!("-{mode}")).unwrap_or_default();
            let file = folder.join(format!("{game}{mode}-{}.txt", rules.version));
            if unclaimed.remove(&file) {
                let record = fs::read_to_string(&file).unwrap();
                conformance::compare(game, &rules, &record).unwrap_or_else(|failure| panic!("{failure}"));
            } else {
                fs::write(&file, conformance::record(game, &rules).unwrap()).unwrap();
                new.push(file);
            }
        }
    }
    assert!(new.is_empty(), "these had no record, and have one now for you to commit: {new:?}");
    assert!(unclaimed.is_empty(), "these rules were released, and are gone: {unclaimed:?}");
}

#[test]
fn a_game_that_people_play_has_a_team_for_them_to_take_over() {
    for (game, controls) in REGISTRY.games().iter().filter_map(|game| Some((game, game.controls?))) {
        assert!(game.bundled.iter().any(|team| team.name == controls.team) && controls.buttons.len() <= 8, "{game}");
    }
}

#[test]
fn names_are_unique_and_bundled_teams_play_their_own_game() {
    let (mut games, mut teams) = (HashSet::new(), HashSet::new());
    assert!(REGISTRY.games().iter().all(|game| games.insert(game.name()) && game.about.versions.first() == Some(&1)));
    for (game, team) in REGISTRY.bundled() {
        let component = Component::new(REGISTRY, team.bytes).unwrap();
        assert!(teams.insert(team.name), "two teams are called {}", team.name);
        assert!(component.game() == game && component.bytes() == team.bytes, "{}", team.name);
    }
}
