//! An outside program at the board. It is sent a game as a line, and answers a line with a pit.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, bail, ensure};
use kalah_core::{Game, Pit, format_moves, parse_moves};

use crate::input::BadInput;

/// The most bytes of an answer.
const LONGEST: u64 = 1000;

pub struct Program {
    command: String,
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Program {
    /// Words are split as a shell would, but none is run.
    pub fn start(command: &str) -> Result<Program> {
        let named = || BadInput(format!("program \"{command}\""));
        let words = shlex::split(command).context("a quote is left open").with_context(named)?;
        let (name, arguments) = words.split_first().context("it is empty").with_context(named)?;
        let mut program = Command::new(name);
        program.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = program.spawn().with_context(named)?;
        let answers = BufReader::new(child.stdout.take().context("no output")?);
        Ok(Program { command: command.to_owned(), child, answers })
    }

    pub fn choose(&mut self, game: &Game) -> Result<Pit> {
        let moves = format_moves(game.moves());
        let link = format!("#rules={}&pos={}&moves={moves}", game.rules(), game.start());
        let pit = self.ask(&link).and_then(|pit| {
            game.rules().check_move(&game.position(), pit)?;
            Ok(pit)
        });
        pit.with_context(|| format!("program \"{}\", given {link}", self.command))
    }

    fn ask(&mut self, link: &str) -> Result<Pit> {
        let input = self.child.stdin.as_mut().context("no input")?;
        // Its own closed pipe must not pass for ours, which ends the command quietly.
        let is_sent = input.write_all(format!("{link}\n").as_bytes()).is_ok();
        let mut answer = String::new();
        (&mut self.answers).take(LONGEST).read_line(&mut answer)?;
        ensure!(is_sent && !answer.is_empty(), "it has stopped");
        match parse_moves(&answer).as_deref() {
            Ok(&[pit]) => Ok(pit),
            _ => bail!("its answer \"{:.80}\" is not one pit", answer.trim()),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
