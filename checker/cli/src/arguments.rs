//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, ValueEnum, value_parser};
use quod_audit::bundle::Limits;
use quod_driver::{Caching, Dialect, Flags, Mapping, Settings};

/// A fast proof checker for Rocq scripts.
#[derive(Parser)]
#[command(name = "quod", version)]
pub enum Command {
    /// Checks files or folders, and says how many results are closed and how many rest on assumptions.
    Check(Check),
    /// The gate: checks from source, and fails on an assumption that is not allowed, a broken lock or obligation.
    Audit(Audit),
    /// Writes quod.lock, which pins what each theorem says.
    Lock(Lock),
    /// Shows the shortest chain from a declaration to each of its assumptions.
    Why(Why),
    /// Writes the checked terms, and those of the library that they use, as a bundle or as one explicit script.
    Export(Export),
    /// Checks a bundle again with the kernel alone, and lists its assumptions.
    Verify(Verify),
    /// Prints a declaration from a bundle.
    Show(Show),
    /// Serves an editor on stdin and stdout.
    Lsp(Lsp),
    /// Serves proof states over JSON-RPC, on stdio or on a port.
    Serve(Serve),
    /// Prints a script with which a shell completes quod's commands and flags.
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Lsp {
    /// Has no effect. Some editors always pass it.
    #[arg(long, hide = true)]
    stdio: bool,
    #[command(flatten)]
    pub common: Common,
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
pub struct Audit {
    /// Scripts, or folders of them.
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,
    /// Allows the assumption with this full name, besides those of quod.toml.
    #[arg(long = "allow", value_name = "NAME")]
    pub allowances: Vec<String>,
    /// Writes a page, whether or not the gate passes.
    #[arg(long = "report", value_name = "FILE.html|FILE.md", value_parser = page)]
    pub reports: Vec<Page>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Clone)]
pub struct Page {
    pub path: PathBuf,
    pub format: PageFormat,
}

#[derive(Clone, Copy)]
pub enum PageFormat {
    Markdown,
    Html,
}

fn page(text: &str) -> Result<Page, &'static str> {
    let format = match text.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).as_deref() {
        Some("md" | "markdown") => PageFormat::Markdown,
        Some("html" | "htm") => PageFormat::Html,
        _ => return Err("expected a name that ends in .html or .md"),
    };
    Ok(Page { path: text.into(), format })
}

#[derive(Args)]
pub struct Lock {
    /// A project, or a script.
    #[arg(default_value = ".")]
    pub path: PathBuf,
    /// Pins the assumption with this full name as an allowed one, besides those of quod.toml.
    #[arg(long = "allow", value_name = "NAME")]
    pub allowances: Vec<String>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Why {
    /// The full name of a declaration, or an end of it that no other has.
    pub name: String,
    /// A script, or a folder of them.
    #[arg(default_value = ".")]
    pub path: PathBuf,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Serve {
    /// The folder beneath which files may be read.
    #[arg(value_name = "PATH", default_value = ".")]
    pub folder: PathBuf,
    /// Listens on 127.0.0.1 for several clients, instead of on stdio. With 0 the system picks the port.
    #[arg(long, short, value_name = "N")]
    pub port: Option<u16>,
    /// The limit on the time of each request.
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub timeout: Duration,
    /// The limit on the memory of each request.
    #[arg(long, value_name = "MIB", default_value = "1024", value_parser = value_parser!(u32).range(1..))]
    pub memory: u32,
    #[command(flatten)]
    pub theory: Theory,
}

/// How scripts are named and read.
#[derive(Args)]
pub struct Theory {
    #[command(flatten)]
    load_path: LoadPath,
    /// Starts files without the prelude. Also spelt -noinit.
    #[arg(long = "noinit")]
    no_init: bool,
    /// The Rocq that decides where versions differ in meaning [default: 9 with a _RocqProject or `From Stdlib`, else 8.16]
    #[arg(long)]
    dialect: Option<Version>,
}

#[derive(Args)]
pub struct Common {
    #[command(flatten)]
    theory: Theory,
    /// The number of worker threads [default: one per core]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Neither reads nor writes stored results.
    #[arg(long)]
    pub no_cache: bool,
    /// The limit on the memory of each sentence.
    #[arg(long, value_name = "MIB", default_value = "2048", value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// The limit on the time of each sentence.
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
    /// Writes a trace of the work, which Perfetto opens.
    #[arg(long, value_name = "FILE.json")]
    pub trace: Option<PathBuf>,
    /// Computes by unfolding alone, without the compiling evaluator and its built-in arithmetic.
    #[arg(long)]
    pub no_jets: bool,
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

#[derive(Args)]
pub struct Export {
    /// A script, or a folder of them.
    #[arg(default_value = ".")]
    pub path: PathBuf,
    /// The file to write.
    #[arg(long, short, value_name = "FILE")]
    pub output: PathBuf,
    /// Writes one explicit script that `coqc -noinit FILE` checks.
    #[arg(long)]
    pub rocq: bool,
    /// Exports the whole built-in library in place of a project.
    #[arg(long, conflicts_with = "path")]
    pub library: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    pub bundle: BundleFile,
    /// How the result is written.
    #[arg(long, default_value = "human")]
    pub format: BundleFormat,
    /// Prints errors only.
    #[arg(long, short)]
    pub quiet: bool,
}

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    pub bundle: BundleFile,
    /// The full name of a constant, a type or a constructor, or an end of it that no other has.
    pub name: String,
}

#[derive(Args)]
pub struct BundleFile {
    /// A bundle, as `quod export` writes it.
    pub file: PathBuf,
    /// The number of worker threads [default: one per core]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The limit on the memory of each declaration.
    #[arg(long, value_name = "MIB", default_value = "2048", value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// The limit on the time of each declaration.
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
    /// Changes nothing: a bundle is always checked in full.
    #[arg(long)]
    no_cache: bool,
    /// Computes by unfolding alone, without the compiling evaluator and its built-in arithmetic.
    #[arg(long)]
    no_jets: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum BundleFormat {
    /// The assumptions on stdout, and errors on stderr.
    Human,
    /// One document on stdout, with every declaration.
    Json,
}

fn limits(jobs: Option<u16>, timeout: Duration, mebibytes: u32, no_jets: bool) -> Limits {
    let jobs = jobs.map_or_else(|| Settings::default().jobs, usize::from);
    Limits { jobs, timeout, memory: crate::memory::limit(mebibytes), has_jets: !no_jets }
}

impl BundleFile {
    pub fn limits(&self) -> Limits {
        limits(self.jobs, self.timeout, self.memory, self.no_jets)
    }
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
    pub fn limits(&self) -> Limits {
        limits(self.jobs, self.timeout, self.memory, self.no_jets)
    }

    pub fn settings(&self, caching: Caching) -> Settings {
        let Limits { jobs, timeout, memory, has_jets } = self.limits();
        let (digests, profile) = (self.format == Format::Json, self.profile || self.trace.is_some());
        Settings { jobs, timeout, memory, has_jets, caching, digests, profile, ..Settings::default() }
    }

    pub fn flags(&self) -> Flags {
        self.theory.flags()
    }
}

impl Theory {
    pub fn flags(&self) -> Flags {
        let dialect = self.dialect.map(|version| match version {
            Version::V8_16 => Dialect::V8_16,
            Version::V9 => Dialect::V9,
        });
        Flags { mappings: self.load_path.0.clone(), no_init: self.no_init, dialect }
    }
}

pub fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "quod", &mut script);
    script
}

/// Exits with status 2 if the command line is wrong.
pub fn parse() -> Command {
    // clap would read coqc's spelling as six short flags.
    let respell = |argument: OsString| if argument == "-noinit" { "--noinit".into() } else { argument };
    Command::parse_from(std::env::args_os().map(respell))
}
