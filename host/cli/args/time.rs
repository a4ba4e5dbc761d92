use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;

/// A deadline decides grades, so one that could mean two moments is refused.
pub fn time(text: &str) -> Result<Timestamp, String> {
    let example = "write it as \"2026-06-30 17:00\" for this machine's time zone, or as 2026-06-30T17:00+02:00";
    let pieces = Pieces::parse(text.trim()).map_err(|_| format!("it is not a date and time; {example}"))?;
    let time = pieces.time().ok_or_else(|| format!("a date alone could mean its start or its end; {example}"))?;
    let zone = match pieces.to_numeric_offset() {
        Some(offset) => TimeZone::fixed(offset),
        None => pieces.to_time_zone().map_err(|error| error.to_string())?.unwrap_or_else(TimeZone::system),
    };
    let moment = zone.to_ambiguous_timestamp(pieces.date().to_datetime(time)).unambiguous();
    moment.map_err(|_| format!("the clocks changed then, so it needs an offset; {example}"))
}
