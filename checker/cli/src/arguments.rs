//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches, Parser, ValueEnum, value_parser};
use quod_driver::{Dialect, Flags, Mapping};

/// A fast proof checker for Rocq scripts.
#[derive(Parser)]
#[command(name = "quod", version)]
pub enum Command {
    /// Checks files or folders, and says how many results are closed and how many rest on assumptions.
    Check(Check),
}

#[derive(Args)]
pub struct Check {
    /// Scripts, or folders of them.
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,
    /// Checks again whenever a file is saved.
    #[arg(long)]
    pub watch: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Common {
    #[command(flatten)]
    load_path: LoadPath,
    /// Starts files without the prelude. Also spelt -noinit.
    #[arg(long = "noinit")]
    no_init: bool,
    /// The Rocq that decides where versions differ in meaning [default: 9 with a _RocqProject or `From Stdlib`, else 8.16]
    #[arg(long)]
    dialect: Option<Version>,
    /// The number of worker threads [default: one per core]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Neither reads nor writes stored results.
    #[arg(long)]
    pub no_cache: bool,
    /// The limit for each sentence.
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub timeout: Duration,
    /// How the result is written.
    #[arg(long, default_value = "human")]
    pub format: Format,
    /// Prints diagnostics only: no output of scripts, no progress and no summary.
    #[arg(long, short)]
    pub quiet: bool,
    /// Says where the time has gone.
    #[arg(long)]
    pub profile: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Reports with excerpts, on stderr.
    Human,
    /// One document on stdout, with every declaration.
    Json,
    /// As coqc writes errors, on stderr.
    Rocq,
    /// Annotations for GitHub Actions, on stdout.
    Github,
    /// One SARIF 2.1 log on stdout.
    Sarif,
}

#[derive(Clone, Copy, ValueEnum)]
enum Version {
    #[value(name = "8.16")]
    V8_16,
    #[value(name = "9")]
    V9,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}

/// `-Q` and `-R` as one list, since their order matters.
struct LoadPath(Vec<Mapping>);

/// The letter, whether the mapping is implicit, and the help.
const MAPPING_FLAGS: [(&str, bool, &str); 2] = [
    ("Q", false, "Names the scripts in DIR after NAME"),
    ("R", true, "The same, and the end of a name is enough to require one"),
];

impl Args for LoadPath {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(MAPPING_FLAGS.map(|(letter, _, help)| {
            Arg::new(letter)
                .short(letter.chars().next())
                .value_names(["DIR", "NAME"])
                .action(ArgAction::Append)
                .help(help)
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        LoadPath::augment_args(command)
    }
}

impl FromArgMatches for LoadPath {
    fn from_arg_matches(matches: &ArgMatches) -> Result<LoadPath, clap::Error> {
        let mut placed = Vec::new();
        for (letter, is_implicit, _) in MAPPING_FLAGS {
            let words: Vec<&String> = matches.get_many(letter).into_iter().flatten().collect();
            let places = matches.indices_of(letter).into_iter().flatten().step_by(2);
            for (place, [directory, prefix]) in places.zip(words.as_chunks().0) {
                placed.push((place, Mapping { directory: directory.into(), prefix: prefix.to_string(), is_implicit }));
            }
        }
        placed.sort_by_key(|(place, _)| *place);
        Ok(LoadPath(placed.into_iter().map(|(_, mapping)| mapping).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        LoadPath::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

impl Common {
    pub fn flags(&self) -> Flags {
        let dialect = self.dialect.map(|version| match version {
            Version::V8_16 => Dialect::V8_16,
            Version::V9 => Dialect::V9,
        });
        Flags { mappings: self.load_path.0.clone(), no_init: self.no_init, dialect }
    }
}

/// Exits with status 2 if the command line is wrong.
pub fn parse() -> Command {
    // clap would read coqc's spelling as six short flags.
    let respell = |argument: OsString| if argument == "-noinit" { "--noinit".into() } else { argument };
    Command::parse_from(std::env::args_os().map(respell))
}
