//! Loads a server of its own with live games, on loopback, for a bounded time.
//! `cargo xtask bench-server` runs it. It exits with 1 if a target is missed.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Command, ExitCode, Stdio},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use kalah_core::{Position, Rules, Side};
use kalah_live::{
    clock::TimeControl,
    game::{LiveGame, Terms},
    ids::{RoomId, Secret},
    messages::{Create, Join, Reply, Request, decode, encode},
};
use oorandom::Rand32;
use tokio::{
    net::TcpStream,
    task::JoinSet,
    time::{Instant, sleep_until, timeout_at},
};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use tungstenite::protocol::WebSocketConfig;

const TARGET_MS: f64 = 50.0;
const TARGET_MB: f64 = 300.0;
const ROOMS_OPENED_A_SECOND: f64 = 500.0;

#[derive(Clone, Copy, Parser)]
struct Options {
    /// Two for each game
    #[arg(long, default_value_t = 10_000)]
    sockets: u32,
    /// In a second, over all games
    #[arg(long, default_value_t = 1000)]
    moves: u32,
    /// How long to measure, once every game has begun
    #[arg(long, default_value_t = 60)]
    seconds: u64,
}

/// Both seats of one room.
struct Table {
    seats: [WebSocketStream<MaybeTlsStream<TcpStream>>; 2],
    game: Option<LiveGame>,
}

impl Table {
    async fn open(address: &str, room: u64) -> Result<Table> {
        let url = format!("ws://{address}/live/rooms/{}", RoomId(room));
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let connect = || connect_async_with_config(&url, Some(config), true);
        let mut table = Table { seats: [connect().await?.0, connect().await?.0], game: None };
        let time = Some(TimeControl { minutes: 10, increment: 5 });
        let terms = Terms { rules: Rules::Kalah, start: Position::START, sets: None, time };
        let create = Some(Create { terms, seat: Side::South, invitation: Secret(1) });
        for (seat, create) in [create, None].into_iter().enumerate() {
            let join = Join { secret: Some(Secret(seat as u128)), create, ..Join::default() };
            table.ask(seat, &Request::Join(join.into()), seat).await?;
        }
        Ok(table)
    }

    /// Returns once the seat `heard_by` has been told what came of it.
    async fn ask(&mut self, seat: usize, request: &Request, heard_by: usize) -> Result<()> {
        self.seats[seat].send(encode(request).into()).await?;
        let known = self.game.as_ref().map_or(0, |game| game.version);
        loop {
            if let Some((to, game)) = self.listen().await?
                && to == heard_by
                && game.version > known
            {
                self.game = Some(game);
                return Ok(());
            }
        }
    }

    /// Takes one message, and gives any game in it with the seat that it came to.
    async fn listen(&mut self) -> Result<Option<(usize, LiveGame)>> {
        let [south, north] = &mut self.seats;
        let (seat, message) = tokio::select! {
            message = south.next() => (0, message),
            message = north.next() => (1, message),
        };
        match decode(message.context("a socket has closed")??.to_text()?) {
            Ok(Reply::Update(update)) => return Ok(Some((seat, update.game))),
            Ok(Reply::Heartbeat { .. }) => {
                self.seats[seat].send(encode(&Request::Alive).into()).await?
            }
            other => bail!("the server said {other:?}"),
        }
        Ok(None)
    }

    /// How long a random move takes to reach the other seat. A game that is over has a rematch first.
    async fn play(&mut self, random: &mut Rand32) -> Result<Duration> {
        if let Some(round) = self.game.as_ref().filter(|it| it.is_over()).map(|it| it.round) {
            self.ask(0, &Request::Rematch { round }, 1).await?;
            self.ask(1, &Request::Rematch { round }, 0).await?;
        }
        let live = self.game.as_ref().context("no game")?;
        let (game, position) = (&live.set.game, live.set.game.position());
        let pits: Vec<_> = game.rules().moves(&position).collect();
        let pit = pits[random.rand_range(0..pits.len() as u32) as usize];
        let request =
            Request::Move { line: live.line, ply: game.moves().len(), pit, thought_ms: 0 };
        let (seat, sent) = (position.turn().context("no turn")? as usize, Instant::now());
        self.ask(seat, &request, 1 - seat).await?;
        Ok(sent.elapsed())
    }
}

/// Gives the time of each move. Moves are due by the clock, so slow answers do not lighten the load.
async fn measure(address: Arc<str>, options: Options) -> Result<Vec<Duration>> {
    let (rooms, began) = (options.sockets / 2, Instant::now());
    let gap = Duration::from_secs(rooms.into()) / options.moves;
    let from = began + Duration::from_secs_f64(f64::from(rooms) / ROOMS_OPENED_A_SECOND) + gap;
    let until = from + Duration::from_secs(options.seconds);
    let mut tables = JoinSet::new();
    for room in 0..rooms {
        let address = address.clone();
        tables.spawn(async move {
            let (mut random, mut times) = (Rand32::new(room.into()), Vec::new());
            let mut due = began + Duration::from_secs_f64(f64::from(room) / ROOMS_OPENED_A_SECOND);
            sleep_until(due).await;
            let mut table = Table::open(&address, room.into()).await?;
            while due < until {
                due += gap.mul_f32(0.5 + random.rand_float());
                while let Ok(heard) = timeout_at(due.min(until), table.listen()).await {
                    heard?;
                }
                if due < until {
                    let time = table.play(&mut random).await?;
                    times.extend((due >= from).then_some(time));
                }
            }
            anyhow::Ok((table, times))
        });
    }
    let played = timeout_at(until + Duration::from_secs(30), tables.join_all()).await?;
    let played = played.into_iter().collect::<Result<Vec<_>>>()?;
    Ok(played.into_iter().flat_map(|(_, times)| times).collect())
}

/// The most that a process has had resident, where the system tells.
fn peak_mb(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let examples = env::current_exe()?.with_file_name("");
    // Not the system's folder for such files, which may be in memory.
    let folder = tempfile::tempdir_in(&examples)?;
    let most = options.sockets.to_string();
    let mut server = Command::new(examples.join("../kalah-server"))
        .args(["--listen", "127.0.0.1:0", "--max-sockets", &most])
        .args(["--sockets-per-address", &most, "--games-per-hour", &most, "--data"])
        .arg(folder.path().join("games.db"))
        .stderr(Stdio::piped())
        .spawn()?;
    let first = BufReader::new(server.stderr.take().context("no log")?).lines().next();
    let first = first.context("the server said nothing")??;
    let address = first.strip_prefix("listening on http://").context(first.clone())?;

    let times = measure(address.into(), options).await;
    let memory = peak_mb(server.id());
    server.kill()?;
    server.wait()?;
    let mut times = times?;
    times.sort_unstable();
    let at = |share: f64| {
        let time = times.get((share * times.len().saturating_sub(1) as f64) as usize);
        time.map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
    };
    let rate = times.len() as f64 / options.seconds as f64;
    println!("{} sockets, {rate:.0} moves a second", options.sockets);
    println!("to the other seat: median {:.1} ms, longest {:.1} ms", at(0.5), at(1.0));
    println!("99th percentile: {:.1} ms, target {TARGET_MS}", at(0.99));
    memory.inspect(|mb| println!("the server's peak memory: {mb:.0} MB, target {TARGET_MB}"));
    let is_met = at(0.99) <= TARGET_MS && memory.is_none_or(|mb| mb <= TARGET_MB);
    Ok(ExitCode::from(u8::from(!is_met)))
}
