use sqlx::SqlStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../migrations/", $name, ".sql")))),*]
    };
}

/// In order, from the first.
const FILES: &[(&str, &str)] = embed![
    "0001_league",
    "0002_advice",
    "0003_preferences",
    "0004_participants",
    "0005_pairings",
    "0006_formats",
    "0007_grading",
    "0008_play",
    "0009_authors",
    "0010_learning",
    "0011_contests"
];

pub(crate) const LATEST: i64 = FILES.len() as i64;

pub(crate) fn migrator() -> Migrator {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        let description = name.split_once('_').map_or(name, |(_, words)| words);
        Migration::new(version, description.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations((1..).zip(FILES).map(migration).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_file_is_listed_in_its_place() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../migrations")).unwrap();
        let mut files = Vec::from_iter(folder.map(|file| file.unwrap().file_name().into_string().unwrap()));
        files.sort();
        assert_eq!(files, Vec::from_iter(super::FILES.iter().map(|(name, _)| format!("{name}.sql"))));
        assert!((1..).zip(&files).all(|(version, file)| file.starts_with(&format!("{version:04}_"))));
    }
}
