//! What a newcomer is told to type works, and every link leads somewhere. `editor.rs` follows the tutorial.

use std::fs;

use crate::arena::{Arena, checkout, listings};

fn pages() -> Vec<String> {
    let files = fs::read_dir(checkout("docs")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    files.filter_map(|file| Some(file.strip_suffix(".md")?.into())).collect()
}

fn text(page: &str) -> String {
    fs::read_to_string(checkout(&format!("docs/{page}.md"))).unwrap()
}

fn links(text: &str) -> impl Iterator<Item = &str> {
    let prose = text.split("```").step_by(2);
    prose.flat_map(|prose| prose.split("](").skip(1)).filter_map(|rest| Some(rest.split_once(')')?.0))
}

fn anchor(heading: &str) -> String {
    let kept =
        heading.trim_start_matches('#').trim().chars().filter(|one| one.is_alphanumeric() || " -".contains(*one));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[test]
fn the_commands_of_the_readme_and_the_handout_work() {
    for (page, count) in [("../README", 4), ("handout", 3)] {
        let (arena, listed) = (Arena::new(), listings(page, "sh").concat());
        let lines = listed.lines().map(|line| line.split('#').next().unwrap().trim());
        let own =
            lines.filter_map(|line| line.strip_prefix("touchline ").or(line.strip_prefix("cargo run --release -- ")));
        let commands = Vec::from_iter(own);
        assert_eq!(commands.len(), count, "{page}");
        for command in commands {
            match command.strip_prefix("edit ") {
                Some(arguments) => drop(arena.edit(arguments)),
                None => drop(arena.ok(&command.replace("--watch", "--no-display"))),
            }
        }
    }
}

#[test]
fn the_smallest_teams_in_the_manual_beat_wanderer() {
    for page in ["handout", "sdk"] {
        let arena = Arena::new();
        arena.ok("new rovers --lang js");
        arena.write("rovers/team.js", &listings(page, "js")[0]).ok("build rovers");
        assert!(arena.share("rovers.wasm wanderer", 3) > 0.75, "{page}");
    }
}

#[test]
fn every_page_is_on_a_path_from_the_readme_and_every_link_leads_somewhere() {
    let (readme, mut broken) = (text("../README"), Vec::new());
    broken.extend(pages().into_iter().filter(|page| !readme.contains(&format!("](docs/{page}.md"))));
    for page in pages().into_iter().chain(["../README".into()]) {
        let own = checkout(&format!("docs/{page}.md"));
        for link in links(&text(&page)).filter(|link| !link.starts_with("https:")) {
            let (path, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if path.is_empty() { own.clone() } else { own.with_file_name(path) };
            let has_heading = |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            if !file.exists() || !heading.is_empty() && !fs::read_to_string(file).is_ok_and(has_heading) {
                broken.push(format!("{page}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
