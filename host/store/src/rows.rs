//! What sqlx can derive, without its macros: they compile sqlx and SQLite a second time.

/// Reads each field from the column of its name. Those after `..` are rows of their own.
macro_rules! from_row {
    ($row:ident { $($column:ident),* $(,)? } $(.. $part:ident)*) => {
        impl sqlx::FromRow<'_, sqlx::sqlite::SqliteRow> for $row {
            fn from_row(row: &sqlx::sqlite::SqliteRow) -> sqlx::Result<$row> {
                Ok($row {
                    $($column: sqlx::Row::try_get(row, stringify!($column))?,)*
                    $($part: sqlx::FromRow::from_row(row)?,)*
                })
            }
        }
    };
}

/// Stores each variant as a word.
macro_rules! as_words {
    ($kind:ident { $($variant:ident: $word:literal),* $(,)? }) => {
        impl $kind {
            pub fn word(self) -> &'static str {
                match self {
                    $($kind::$variant => $word,)*
                }
            }
        }

        impl sqlx::Type<sqlx::Sqlite> for $kind {
            fn type_info() -> sqlx::sqlite::SqliteTypeInfo {
                <str as sqlx::Type<sqlx::Sqlite>>::type_info()
            }
        }

        impl sqlx::Decode<'_, sqlx::Sqlite> for $kind {
            fn decode(value: sqlx::sqlite::SqliteValueRef<'_>) -> std::result::Result<$kind, sqlx::error::BoxDynError> {
                match <&str as sqlx::Decode<sqlx::Sqlite>>::decode(value)? {
                    $($word => Ok($kind::$variant),)*
                    other => Err(format!("{other:?} is unknown").into()),
                }
            }
        }
    };
}

pub(crate) use {as_words, from_row};
