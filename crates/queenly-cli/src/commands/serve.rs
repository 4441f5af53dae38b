//! `queenly serve`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use anyhow::Context;

use crate::exit::Exit;
use crate::web::{lan, server};

/// A browser keeps its offline copy by port, so the usual one stays the same.
const USUAL_PORT: u16 = 8092;

const EXAMPLES: &str = "\
Examples:
  queenly serve             open the printed address in a browser
  queenly serve --lan       scan the QR code with a phone on the same Wi-Fi
  queenly serve --port 0    take any free port";

/// Serve the web app to a browser, or to phones on your network
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port to listen on; 0 picks a free one [default: 8092, or a free one if that is taken]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// Let other devices on your network in, and print a QR code for them
    #[arg(long)]
    lan: bool,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let addresses = match args.lan {
        true => lan::addresses().context("cannot list this machine's network addresses")?,
        false => vec![Ipv4Addr::LOCALHOST],
    };
    let (first, others) = addresses
        .split_first()
        .context("this machine is on no network: join one, or leave out --lan")?;
    let host = if args.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = listen(host, args.port)?;
    let port = listener.local_addr()?.port();
    let url = |address: &Ipv4Addr| format!("http://{address}:{port}/");

    writeln!(io::stdout(), "{}", url(first))?;
    io::stdout().flush()?;
    let mut notes = anstream::stderr();
    if args.lan {
        write!(notes, "\n{}\n", lan::qr_code(&url(first))?)?;
        writeln!(notes, "Scan the code with a phone on the same network.")?;
        for other in others {
            writeln!(notes, "If that does not open, try {}", url(other))?;
        }
        writeln!(notes, "To install the app or use it offline, publish it: queenly site --help")?;
    } else {
        writeln!(notes, "Open that address in a browser. For a phone, add --lan.")?;
    }
    writeln!(notes, "Ctrl-C stops the server.")?;

    server::serve(listener).context("the server stopped")?;
    Ok(Exit::Done)
}

fn listen(host: Ipv4Addr, port: Option<u16>) -> anyhow::Result<TcpListener> {
    let bind = |port| TcpListener::bind((host, port));
    match port {
        Some(port) => bind(port)
            .with_context(|| format!("cannot listen on port {port} (--port 0 picks a free one)")),
        None => bind(USUAL_PORT).or_else(|_| bind(0)).context("cannot listen on any port"),
    }
}
