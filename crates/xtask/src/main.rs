//! `cargo xtask`: every task first installs what it lacks. See docs/development.md.

mod setup;
mod shell;
mod tasks;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use shell::Shell;

/// Sets up, builds, serves, tests and measures Kalah.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Serve the game with live play, and rebuild it when a file changes
    Serve {
        /// Passed to `trunk serve`, such as `--port 9000` or `--open`
        #[arg(allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Write the release site to dist/
    Build {
        /// Passed to `trunk build`
        #[arg(allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Run the quick checks: formatting, lints, types and all Rust tests but the slow
    Check,
    /// Run every check: formatting, lints, types, Rust tests and browser tests
    Test,
    /// Run only the tests in Chromium
    TestPage {
        /// Passed to `playwright test`, such as `offline` or `--headed`
        #[arg(allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Play a whole game in Firefox and in WebKit
    TestBrowsers,
    /// Measure the site in Chromium, and print each figure against its target
    Bench {
        /// The parts to run, all by default, and `--games N` for a shorter run
        #[arg(allow_hyphen_values = true)]
        parts: Vec<String>,
    },
    /// Load the server with live games on loopback, and print each figure against its target
    BenchServer {
        /// Such as `--sockets 1000 --moves 100`
        #[arg(allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Fuzz the parsers
    Fuzz {
        #[arg(default_values = tasks::FUZZ_TARGETS, value_parser = tasks::FUZZ_TARGETS)]
        targets: Vec<String>,
        /// How long to run each target
        #[arg(long, default_value_t = 60)]
        seconds: u32,
    },
    /// Draw the icons and a link's preview in www/icons again
    Icons,
}

fn run(task: Task) -> Result<()> {
    let shell = &mut Shell::new()?;
    match task {
        Task::Serve { options } => tasks::serve(shell, &options),
        Task::Build { options } => tasks::trunk(shell, "build", &options),
        Task::Check => tasks::check(shell),
        Task::Test => tasks::test(shell),
        Task::TestPage { options } => tasks::test_page(shell, &options),
        Task::TestBrowsers => tasks::test_browsers(shell),
        Task::Bench { parts } => tasks::bench(shell, &parts),
        Task::BenchServer { options } => tasks::bench_server(shell, &options),
        Task::Fuzz { targets, seconds } => tasks::fuzz(shell, &targets, seconds),
        Task::Icons => tasks::icons(shell),
    }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
