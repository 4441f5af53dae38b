//! `queenly serve` and `queenly site`. The page itself is tested in web/tests.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

const QUEENLY: &str = env!("CARGO_BIN_EXE_queenly");

struct Server {
    process: Child,
    port: u16,
}

impl Server {
    fn start() -> Server {
        let mut command = Command::new(QUEENLY);
        command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Server { process: command.spawn().unwrap(), port: 0 };
        let mut address = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let port = address.strip_prefix("http://127.0.0.1:").and_then(|a| a.strip_suffix("/\n"));
        server.port = port.expect("a loopback address").parse().unwrap();
        server
    }

    /// The head and the body of the response.
    fn ask(&self, request: &str, headers: &str) -> (String, Vec<u8>) {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        write!(stream, "{request} HTTP/1.0\r\n{headers}\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        let end = response.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap();
        (String::from_utf8_lossy(&response[..end]).into(), response[end + 4..].to_vec())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn site(dir: &Path, flags: &[&str]) -> Output {
    Command::new(QUEENLY).arg("site").arg(dir).args(flags).output().unwrap()
}

#[test]
fn the_page_comes_with_the_policy_that_it_carries() {
    let (head, page) = Server::start().ask("GET /?from=class", "");
    assert!(head.contains("200 OK") && head.contains("content-type: text/html"), "{head}");
    let policy = head.lines().find_map(|line| line.strip_prefix("content-security-policy: "));
    let policy = policy.unwrap();
    assert!(policy.starts_with("default-src 'none'"));
    let page = String::from_utf8(page).unwrap().replace("&#39;", "'");
    assert!(page.contains(&format!("content=\"{policy}\"")), "{page}");
}

#[test]
fn the_server_sends_what_site_writes_plain_or_compressed() {
    let (server, dir) = (Server::start(), tempfile::tempdir().unwrap());
    assert!(site(dir.path(), &[]).status.success());
    let assets = fs::read_dir(dir.path().join("assets")).unwrap().map(Result::unwrap);
    let names: Vec<String> = assets.map(|file| file.file_name().into_string().unwrap()).collect();
    let engine = names.iter().find(|name| name.ends_with(".wasm")).unwrap();
    let written = fs::read(dir.path().join("assets").join(engine)).unwrap();

    let (head, plain) = server.ask(&format!("GET /assets/{engine}"), "");
    assert!(head.contains("content-type: application/wasm"), "{head}");
    assert!(plain == written);

    let (_, packed) = server.ask(&format!("GET /assets/{engine}"), "Accept-Encoding: br, gzip\r\n");
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut unpacked).unwrap();
    assert!(unpacked == written);
}

#[test]
fn the_server_has_only_its_own_files() {
    let server = Server::start();
    for path in ["/Cargo.toml", "/../Cargo.toml", "/assets/%2e%2e/%2e%2e/Cargo.toml", "/assets/"] {
        let (head, _) = server.ask(&format!("GET {path}"), "");
        assert!(head.contains("404 Not Found"), "{path}: {head}");
    }
    assert!(server.ask("POST /", "").0.contains("405"));
}

#[test]
fn a_connection_that_asks_for_nothing_more_is_closed() {
    let server = Server::start();
    let streams = ["", "GET / HT", "HEAD / HTTP/1.1\r\nHost: here\r\n\r\n"].map(|sent| {
        let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        stream
    });
    for mut stream in streams {
        stream.read_to_end(&mut Vec::new()).expect("the server ends the connection");
    }
    assert!(server.ask("GET /", "").0.contains("200 OK"));
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let port = server.port.to_string();
    let second = Command::new(QUEENLY).args(["serve", "--port", &port]).output().unwrap();
    assert_eq!(second.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&second.stderr).contains(&format!("listen on port {port}")));
}

#[test]
fn site_updates_its_own_page_but_spares_anyone_elses() {
    let dir = tempfile::tempdir().unwrap();
    let page = dir.path().join("index.html");
    fs::write(&page, "my course").unwrap();
    let refused = site(dir.path(), &[]);
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("--force"));
    assert_eq!(fs::read_to_string(&page).unwrap(), "my course");
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);

    assert!(site(dir.path(), &["--force"]).status.success());
    let ours = fs::read_to_string(&page).unwrap();
    fs::write(&page, format!("{ours}<!-- an older version -->")).unwrap();
    assert!(site(dir.path(), &[]).status.success());
    assert_eq!(fs::read_to_string(&page).unwrap(), ours);
}
