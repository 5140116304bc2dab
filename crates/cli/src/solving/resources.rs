//! How much memory and time, and how many threads, a run may use.

use std::num::NonZero;
use std::thread;
use std::time::{Duration, Instant};

use tumblewall::Options;
use tumblewall::internal::limits::SEARCH_MEMORY;

use super::address_space;

const MOST_THREADS: u16 = 1024;
const SEARCH_TIME: Duration = Duration::from_secs(60);

/// What a thread may need outside its search: a stack, and a level as it is read.
const ADDRESS_SPACE_PER_THREAD: usize = 256 << 20;

/// The arguments of every command that solves levels.
#[derive(clap::Args)]
pub struct Resources {
    #[command(flatten)]
    memory: Memory,
    /// Answer Unknown for a level that takes longer than this, and go on. `none` lifts the limit [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = parse_time_limit)]
    #[arg(allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Levels to solve at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS.into()))]
    threads: Option<u16>,
}

impl Resources {
    pub fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let room = address_space::limit().unwrap_or(usize::MAX) / ADDRESS_SPACE_PER_THREAD;
        self.threads.map_or_else(cores, usize::from).min(room.max(1))
    }

    /// The time and memory that were asked for, where they are meant for a program. Our own
    /// searches then get no less than their defaults.
    pub fn take_limits(&mut self) -> (Option<Duration>, Option<usize>) {
        let asked = (self.time_limit, self.memory.memory_limit);
        self.time_limit = self.time_limit.max(Some(SEARCH_TIME));
        self.memory.memory_limit = self.memory.memory_limit.max(Some(SEARCH_MEMORY));
        asked
    }

    /// The clock for one level, which gives the time limit once that has passed. It starts when it
    /// is first asked, since most levels take less time than reading it would.
    pub fn timer(&self) -> impl FnMut() -> Option<Duration> + use<> {
        let (limit, mut started) = (self.time_limit.unwrap_or(SEARCH_TIME), None);
        move || (started.get_or_insert_with(Instant::now).elapsed() >= limit).then_some(limit)
    }

    pub fn options(&self) -> Options {
        self.memory.options()
    }
}

#[derive(clap::Args)]
pub struct Memory {
    /// Memory for all searches together, such as 500MB or 4GB [default: 1GB]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory_limit: Option<usize>,
}

impl Memory {
    /// A search survives a failed allocation, but reading and printing do not, so they keep a
    /// quarter of a limited address space.
    pub fn options(&self) -> Options {
        let room = address_space::limit().map_or(usize::MAX, |bytes| bytes / 4 * 3);
        Options::default().memory_limit(self.memory_limit.unwrap_or(SEARCH_MEMORY).min(room))
    }
}

/// Units are powers of 1024, as in the limits. A bare number is refused: people mean megabytes
/// by it as often as bytes.
fn parse_bytes(text: &str) -> Result<usize, &'static str> {
    const EXPECTED: &str = "expected a number and a unit (B, KB, MB, GB or TB), such as 500MB";
    let number = text.trim_end_matches(char::is_alphabetic);
    let power = match text[number.len()..].to_ascii_lowercase().as_str() {
        "b" => 0,
        "k" | "kb" | "kib" => 1,
        "m" | "mb" | "mib" => 2,
        "g" | "gb" | "gib" => 3,
        "t" | "tb" | "tib" => 4,
        _ => return Err(EXPECTED),
    };
    let amount = number.trim().parse::<f64>().ok().filter(|&amount| amount > 0.0);
    Ok((amount.ok_or(EXPECTED)? * 1024_f64.powi(power)) as usize)
}

fn parse_time_limit(text: &str) -> Result<Duration, &'static str> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Duration::MAX);
    }
    parse_seconds(text).or(Err("expected a number of seconds, such as 10 or 0.5, or none"))
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let (number, millis_each) = match text.strip_suffix("ms") {
        Some(number) => (number, 1.0),
        None => (text.strip_suffix('s').unwrap_or(text), 1000.0),
    };
    let number =
        number.trim().parse::<f64>().ok().filter(|&number| number > 0.0 && number.is_finite());
    let number = number.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::from_millis((number * millis_each).round().max(1.0) as u64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_in_seconds() {
        assert_eq!(parse_seconds("10"), Ok(Duration::from_secs(10)));
        assert_eq!(parse_seconds("0.3s"), Ok(Duration::from_millis(300)));
        assert_eq!(parse_seconds("1e300"), Ok(Duration::from_millis(u64::MAX)));
        assert_eq!(parse_seconds("5ms"), Ok(Duration::from_millis(5)));
        assert_eq!(parse_seconds("0.0001"), Ok(Duration::from_millis(1)));
        for bad in ["", "0", "-1", "ms", "1m", "nan", "inf", "1,5"] {
            assert!(parse_seconds(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn sizes_have_units() {
        assert_eq!(parse_bytes("100B"), Ok(100));
        assert_eq!(parse_bytes("64 kib"), Ok(64 << 10));
        assert_eq!(parse_bytes("500MB"), Ok(500 << 20));
        assert_eq!(parse_bytes("1.5g"), Ok(3 << 29));
        assert_eq!(parse_bytes("99999999999TB"), Ok(usize::MAX));
        for bad in ["", "512", "MB", "0MB", "-1GB", "1 parsec", "nan GB", "1,5GB", "1é"] {
            assert!(parse_bytes(bad).is_err(), "{bad}");
        }
    }
}
