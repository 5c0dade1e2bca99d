//! Builds the contestants, makes their inputs and times them.

use std::cell::Cell;
use std::env;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_oracle::{Cells, Sampler, cells, corpus, line, solves};
use tempfile::TempDir;

/// Each contestant runs this often, in turn, and its best time counts: noise only ever adds.
const ROUNDS: usize = 7;

/// Runs once, and returns the seconds that it took.
pub type Contestant<'a> = Box<dyn FnMut() -> Result<f64> + 'a>;

/// The best time of each contestant.
pub fn contest(contestants: Vec<Contestant<'_>>) -> Result<Vec<f64>> {
    contest_within(Duration::MAX, contestants)
}

/// A [`contest`] that starts no more rounds once `budget` is spent. Long runs even out their own noise.
pub fn contest_within(budget: Duration, mut contestants: Vec<Contestant<'_>>) -> Result<Vec<f64>> {
    let started = Instant::now();
    let mut best = vec![f64::MAX; contestants.len()];
    for _ in 0..ROUNDS {
        for (best, contestant) in best.iter_mut().zip(&mut contestants) {
            *best = best.min(contestant()?);
        }
        if started.elapsed() > budget {
            break;
        }
    }
    Ok(best)
}

/// A [`contest`] in which some places may be empty.
pub fn contest_of_some(contestants: Vec<Option<Contestant<'_>>>) -> Result<Vec<Option<f64>>> {
    let present: Vec<bool> = contestants.iter().map(Option::is_some).collect();
    let mut times = contest(contestants.into_iter().flatten().collect())?.into_iter();
    Ok(present.into_iter().map(|is_present| if is_present { times.next() } else { None }).collect())
}

pub fn timed<R>(work: impl FnOnce() -> R) -> (f64, R) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64(), result)
}

/// The most memory that a running child has had, in MB, where the system tells.
pub fn peak_memory(child: &std::process::Child) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok()
    });
    kilobytes.map_or("unknown".into(), |kilobytes| figure(kilobytes * 1024.0 / 1e6))
}

pub fn print_header(columns: &[impl AsRef<str>]) {
    let columns: Vec<&str> = columns.iter().map(AsRef::as_ref).collect();
    println!("\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

pub fn print_row(name: &str, figures: impl IntoIterator<Item = String>) {
    println!("| {name} | {} |", figures.into_iter().collect::<Vec<_>>().join(" | "));
}

/// Two significant digits, since a third would be noise.
pub fn figure(value: f64) -> String {
    let rounded: f64 = format!("{value:.1e}").parse().unwrap_or(value);
    format!("{rounded:.*}", (1.0 - rounded.log10().floor()).clamp(0.0, 9.0) as usize)
}

/// Microseconds for each of `count` things.
pub fn micros(seconds: f64, count: usize) -> String {
    figure(seconds * 1e6 / count as f64)
}

/// A random equivalent of each puzzle in a public set, so that no solver gains from how it is laid out.
pub fn equivalents(set: &str) -> Result<Vec<Cells>> {
    let mut sampler = Sampler::new(1);
    let text = fs::read_to_string(corpus(&format!("bench/{set}.txt")))?;
    Ok(text.lines().map(|puzzle| sampler.equivalent(&cells(puzzle))).collect())
}

/// `count` random equivalents, taken from all of a public set's puzzles in turn.
pub fn many_equivalents(set: &str, count: usize) -> Result<Vec<Cells>> {
    let mut sampler = Sampler::new(2);
    let mut puzzles = equivalents(set)?;
    // Any stretch of the result is then a fair sample.
    for last in (1..puzzles.len()).rev() {
        puzzles.swap(last, sampler.below(last + 1));
    }
    Ok(puzzles.iter().cycle().take(count).map(|puzzle| sampler.equivalent(puzzle)).collect())
}

/// A rival's microseconds for each of `count` things, and how many times as fast we are.
pub fn rival_micros(theirs: Option<f64>, ours: f64, count: usize) -> String {
    let shown = |theirs| format!("{} ({}x)", micros(theirs, count), figure(theirs / ours));
    theirs.map(shown).unwrap_or_default()
}

pub fn lines(puzzles: &[Cells]) -> String {
    puzzles.iter().map(|puzzle| line(puzzle) + "\n").collect()
}

/// Fails unless each line of `answers` solves its puzzle.
pub fn verify(puzzles: &[Cells], answers: &str) -> Result<()> {
    ensure!(answers.lines().count() == puzzles.len(), "answers are missing");
    for (puzzle, answer) in puzzles.iter().zip(answers.lines()) {
        ensure!(
            answer.len() == 81 && solves(puzzle, &cells(answer)),
            "{} got {answer}",
            line(puzzle)
        );
    }
    Ok(())
}

/// The path that an environment variable names, made absolute since programs run in another folder.
pub fn named_path(variable: &str) -> Result<Option<PathBuf>> {
    let Some(named) = env::var_os(variable) else { return Ok(None) };
    let path = path::absolute(named).with_context(|| format!("{variable} is not a path"))?;
    ensure!(path.exists(), "{variable} names {}, which is missing", path.display());
    Ok(Some(path))
}

/// The benchmark's own folder.
pub fn here() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn cargo_build(folder: &Path, arguments: &[&str], flags: &str) -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder).args(["build", "--target-dir", "target"]).args(arguments);
    ensure!(cargo.env("RUSTFLAGS", flags).status()?.success(), "the build failed");
    Ok(())
}

pub struct Bench {
    sudoku: PathBuf,
    release: Option<PathBuf>,
    peer_is_built: Cell<bool>,
    scratch: TempDir,
}

impl Bench {
    /// Builds the command as users do, unless `SUDOKU_COMMAND` names one.
    pub fn build() -> Result<Self> {
        let sudoku = match named_path("SUDOKU_COMMAND")? {
            Some(named) => named,
            None => {
                cargo_build(&here().join(".."), &["--release", "-p", "ninefold-cli"], "")?;
                here().join("../target/release/sudoku")
            }
        };
        let release = named_path("SUDOKU_RELEASE")?;
        Ok(Self { sudoku, release, peer_is_built: Cell::new(false), scratch: tempfile::tempdir()? })
    }

    /// Where the command is.
    pub fn command(&self) -> &Path {
        &self.sudoku
    }

    /// Where the first release's command is, if `SUDOKU_RELEASE` says.
    pub fn release(&self) -> Option<&Path> {
        self.release.as_deref()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Writes `puzzles` to `in.txt`.
    pub fn set_input(&self, puzzles: &[Cells]) -> Result<()> {
        Ok(fs::write(self.path("in.txt"), lines(puzzles))?)
    }

    /// The command, to be run in the scratch folder.
    pub fn sudoku(&self, arguments: &str) -> Command {
        self.sudoku_at(&self.sudoku, arguments)
    }

    /// The same for any build of the command.
    pub fn sudoku_at(&self, program: &Path, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.scratch.path()).arg("--quiet").args(arguments.split(' '));
        command
    }

    /// Times a whole process that writes to a new file, and returns what it wrote.
    pub fn time(&self, command: Command) -> Result<(f64, String)> {
        self.time_allowing(&[0], command)
    }

    /// The same for a process that may end with any of `exit_codes`.
    pub fn time_allowing(&self, exit_codes: &[i32], mut command: Command) -> Result<(f64, String)> {
        let out = self.path("out.txt");
        command.stdout(File::create_new(&out)?);
        let (seconds, status) = timed(|| command.status());
        let status = status.with_context(|| format!("{command:?} did not start"))?;
        ensure!(status.code().is_some_and(|code| exit_codes.contains(&code)), "{command:?} failed");
        let printed = fs::read_to_string(&out)?;
        fs::remove_file(out)?;
        Ok((seconds, printed))
    }

    /// The command as a contestant. `check` sees its output, unless that repeats the last.
    pub fn ours<'a>(
        &'a self,
        arguments: String,
        check: impl Fn(&str) -> Result<()> + 'a,
    ) -> Contestant<'a> {
        checked(move || self.time(self.sudoku(&arguments)), check)
    }

    /// The same for the first release, if `SUDOKU_RELEASE` names its command.
    pub fn released<'a>(
        &'a self,
        arguments: String,
        check: impl Fn(&str) -> Result<()> + 'a,
    ) -> Option<Contestant<'a>> {
        let release = self.release()?;
        Some(checked(move || self.time(self.sudoku_at(release, &arguments)), check))
    }

    /// The `sudoku` crate on `in.txt` as a contestant. Its time leaves out reading and writing.
    /// It is built for this very processor when it first runs.
    pub fn peer<'a>(
        &'a self,
        job: &'a str,
        check: impl Fn(&str) -> Result<()> + 'a,
    ) -> Contestant<'a> {
        let mut peer = self.program(here().join("target/peer/peer"), job, check);
        Box::new(move || {
            if !self.peer_is_built.replace(true) {
                cargo_build(here(), &["--profile", "peer", "-p", "peer"], "-Ctarget-cpu=native")?;
            }
            peer()
        })
    }

    /// A peer that is in no registry, if the folder `SUDOKU_PEERS` has a program of that name.
    /// It is called as `peer` is, and answers likewise.
    pub fn guest<'a>(
        &'a self,
        name: &str,
        job: &'a str,
        check: impl Fn(&str) -> Result<()> + 'a,
    ) -> Option<Contestant<'a>> {
        let path = Path::new(&env::var_os("SUDOKU_PEERS")?).join(name);
        path.is_file().then(|| self.program(path, job, check))
    }

    fn program<'a>(
        &'a self,
        path: PathBuf,
        job: &'a str,
        check: impl Fn(&str) -> Result<()> + 'a,
    ) -> Contestant<'a> {
        let run = move || {
            let mut command = Command::new(&path);
            command.arg(job).stdin(File::open(self.path("in.txt"))?);
            let (_, printed) = self.time(command)?;
            let (seconds, answers) =
                printed.split_once('\n').context("the peer printed no time")?;
            Ok((seconds.parse()?, answers.to_owned()))
        };
        checked(run, check)
    }
}

fn checked<'a>(
    run: impl Fn() -> Result<(f64, String)> + 'a,
    check: impl Fn(&str) -> Result<()> + 'a,
) -> Contestant<'a> {
    let mut last = None;
    Box::new(move || {
        let (seconds, printed) = run()?;
        if last.as_ref() != Some(&printed) {
            check(&printed)?;
            last = Some(printed);
        }
        Ok(seconds)
    })
}
