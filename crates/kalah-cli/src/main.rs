//! The `kalah` command.

mod data;
mod files;
mod generating;
mod input;
mod learning;
mod playing;
mod solving;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};
use kalah_core::Rules;

/// Play, measure and solve Kalah, Mangala, Oware, Togyzkumalak and Avalanche.
#[derive(Parser)]
#[command(name = "kalah", version)]
struct Arguments {
    #[arg(long, global = true, help = rules_help())]
    rules: Option<Rules>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Playing(playing::Command),
    #[command(flatten)]
    Solving(solving::Command),
    #[command(flatten)]
    Generating(generating::Command),
    #[command(flatten)]
    Learning(learning::Command),
}

fn rules_help() -> String {
    format!("{}. The default is a link's own, or else {}", Rules::names(), Rules::default())
}

fn main() -> ExitCode {
    let Arguments { rules, command } = Arguments::parse();
    let result = match command {
        Command::Playing(command) => command.run(rules),
        Command::Solving(command) => command.run(rules),
        Command::Generating(command) => command.run(rules.unwrap_or_default()),
        Command::Learning(command) => command.run(rules.unwrap_or_default()),
    };
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` may leave early.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error:#}");
    ExitCode::from(if error.is::<input::BadInput>() { 2 } else { 1 })
}
