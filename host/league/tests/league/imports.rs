//! Class lists, the first time and again.

use std::path::Path;

use touchline_league::{Action, read_class_list, tokens_csv};

use crate::club::Club;

const EXPORTS: [&str; 5] =
    ["blackboard.csv", "canvas.csv", "github-classroom.csv", "google-classroom.csv", "workbook.xlsx"];

fn export(file: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/class-lists").join(file)).unwrap()
}

/// Gives a letter for what became of each row, once the preview has said the same.
fn import(club: &Club, file: impl AsRef<[u8]>) -> String {
    let list = read_class_list("class", file.as_ref()).unwrap();
    let (preview, before) = (club.people().preview_import(&list).unwrap(), people(club).len());
    let (rows, _) = club.people().import(&list).unwrap();
    assert_eq!(format!("{preview:?}"), format!("{rows:?}"));
    assert!(rows.iter().all(|row| row.action != Action::Skip || row.note.is_some()));
    assert_eq!(people(club).len() - before, rows.iter().filter(|row| row.action == Action::Add).count());
    rows.iter().map(|row| ["A", "K", "S"][row.action as usize]).collect()
}

fn people(club: &Club) -> Vec<String> {
    let all = club.people().participants().unwrap().into_iter();
    all.map(|one| format!("{} <{}>", one.name, one.reference.unwrap_or_default())).collect()
}

#[test]
fn each_platforms_export_gives_three_people_and_gives_them_once() {
    let wanted = [
        ["Sample Alpha <salpha>", "Sample Alpha <salpha2>", "Sample Gamma <sgamma>"],
        ["Alpha, Sample <101>", "Beta, Sample <102>", "Gamma, Sample <103>"],
        [
            "Sample Alpha <alpha@example.edu>",
            "beta@example.edu <beta@example.edu>",
            "gamma@example.edu <gamma@example.edu>",
        ],
        ["Sample Alpha <alpha@example.edu>", "Sample Beta <beta@example.edu>", "Sample Gamma <gamma@example.edu>"],
        ["Sample Alpha <20260000001>", "Sample Beta <20260000002>", "Sample Gamma <007>"],
    ];
    for (file, wanted) in EXPORTS.into_iter().zip(wanted) {
        let club = Club::new();
        import(&club, export(file));
        assert_eq!(people(&club), wanted, "{file}");
        assert_eq!(import(&club, export(file)).replace('S', ""), "KKK", "{file}");
    }
}

#[test]
fn one_class_from_two_platforms_is_one_class() {
    for [first, second] in [
        ["google-classroom.csv", "canvas.csv"],
        ["canvas.csv", "google-classroom.csv"],
        ["github-classroom.csv", "canvas.csv"],
    ] {
        let club = Club::new();
        import(&club, export(first));
        assert_eq!(import(&club, export(second)).replace('S', ""), "KKK", "{first}, then {second}");
    }
}

#[test]
fn a_column_that_was_added_or_dropped_doubles_nobody() {
    let club = Club::new();
    assert_eq!(import(&club, "name\nAda\nBo"), "AA");
    assert_eq!(import(&club, "name,id\nAda,007\nBo,8\nCy,9"), "KKA");
    assert_eq!(import(&club, "name,id,email\nAda,7,ada@example.org\nBo,8,bo@example.org"), "KK");
    assert_eq!(import(&club, "name\nada\n***\nCy"), "KSK");
    assert_eq!(import(&club, "name,id\nAda,7.0"), "K");
    assert_eq!(people(&club), ["Ada <007>", "Bo <8>", "Cy <9>"]);
}

#[test]
fn our_own_tokens_and_grades_add_nobody() {
    let club = Club::new();
    let list = read_class_list("class", b"name,id\nAda,007\n=Bo,12\n't Hart,\nMay 4,1e5").unwrap();
    let (_, imported) = club.people().import(&list).unwrap();
    assert_eq!(import(&club, tokens_csv(imported.iter().map(|one| &one.issued))), "KKKK");
    assert_eq!(import(&club, club.statistics().grades(None).unwrap().csv()), "KKKK");
}

#[test]
fn a_clash_is_skipped_with_its_reason_and_a_true_namesake_is_added() {
    let club = Club::new();
    import(&club, "name,id\nAda,1\nBo,2\nEve,\n");
    let list = read_class_list("class", b"name,id\nCy,1").unwrap();
    assert!(club.people().preview_import(&list).unwrap()[0].note.as_ref().unwrap().starts_with("1 is Ada's already"));
    assert_eq!(import(&club, "name,id\nCy,1\nBo,3\nEve,4\nEve,5"), "SASS");
    assert_eq!(import(&club, "name\nBo"), "S");
    assert_eq!(import(&club, "name,id,email\nDi,1,di@example.org"), "A", "a number of another class's");
}
