//! `upstar serve`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::process::Command;
use std::time::Duration;

use serde::Serialize;
use upstar_calc::Error;
use upstar_web::Limits;

use crate::console::{Console, Done, note};

/// A fixed port keeps saved links working from one run to the next.
const USUAL_PORT: u16 = 7182;
const USUAL_TIME: Duration = Duration::from_secs(10);
const USUAL_MEMORY: usize = 1 << 30;

#[derive(clap::Args)]
#[command(after_help = "Here --timeout and --memory limit each question, by default to 10 seconds and 1G.")]
pub(crate) struct Serve {
    /// The port to listen on; 0 takes any free one [default: 7182, or any free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The address to listen on; with 0.0.0.0 anybody on the network can use the workbench
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Answer the server's questions
    #[arg(long, hide = true)]
    worker: bool,
}

#[derive(Serialize)]
struct Listening<'a> {
    url: &'a str,
}

impl Serve {
    pub fn run(self, console: &mut Console) -> Done {
        let limits = Limits {
            time: console.options.timeout.unwrap_or(USUAL_TIME),
            memory: console.options.memory.unwrap_or(USUAL_MEMORY),
            threads: console.options.threads.map(usize::from),
        };
        if self.worker {
            return Ok(upstar_web::work(limits)?);
        }
        let listener = self.listen()?;
        let host = if self.host.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { self.host };
        let url = format!("http://{}/", SocketAddr::new(host, listener.local_addr()?.port()));
        console.show(&Listening { url: &url }, |_| format!("The workbench is at {url} (Ctrl-C stops it)"))?;
        if !self.host.is_loopback() {
            note("Anybody who can reach this machine's address can use the workbench too.\n");
        }
        if console.is_terminal && !self.no_open {
            upstar_web::open_browser(&url);
        }
        let (launcher, arguments) =
            (console.invocation.launcher.clone(), console.invocation.arguments.clone());
        let worker = move || {
            let mut command = Command::new(&launcher[0]);
            command.args(&launcher[1..]).args(arguments.iter().filter(|word| *word != "--")).arg("--worker");
            command
        };
        Ok(upstar_web::serve(listener, limits, worker)?)
    }

    fn listen(&self) -> Result<TcpListener, Error> {
        let on = |port| TcpListener::bind((self.host, port));
        self.port.map_or_else(|| on(USUAL_PORT).or_else(|_| on(0)), on).map_err(|error| {
            let address = SocketAddr::new(self.host, self.port.unwrap_or(USUAL_PORT));
            Error::invalid(format!("cannot listen on {address}: {error}; choose another --port or --host"))
        })
    }
}
