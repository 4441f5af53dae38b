//! How a phone on the same network finds the server: an address, and a QR code of it.

use std::io;
use std::net::{IpAddr, Ipv4Addr};

use anstyle::{Ansi256Color, Style};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

/// How the interfaces of containers, virtual machines and tunnels are commonly named.
const VIRTUAL: [&str; 12] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "vEthernet",
    "virbr",
    "vmnet",
    "vboxnet",
    "tun",
    "utun",
    "wg",
    "tailscale",
];

/// This machine's addresses on its networks, the likeliest to reach a phone first.
pub fn addresses() -> io::Result<Vec<Ipv4Addr>> {
    let interfaces = if_addrs::get_if_addrs()?;
    Ok(ranked(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip()))))
}

fn ranked<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let mut found: Vec<_> = interfaces
        .filter_map(|(name, address)| match address {
            IpAddr::V4(address) if !address.is_loopback() => Some((name, address)),
            _ => None,
        })
        .collect();
    found.sort_by_key(|(name, address)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        (address.is_link_local(), is_virtual, !address.is_private())
    });
    found.into_iter().map(|(_, address)| address).collect()
}

/// A QR code as lines of text. Its blocks are the light modules, and its colours are fixed, so it
/// scans on any terminal that has colour and on a dark one that has none.
pub fn qr_code(text: &str) -> anyhow::Result<String> {
    let (white, black) = (Ansi256Color(231), Ansi256Color(16));
    let style = Style::new().fg_color(Some(white.into())).bg_color(Some(black.into()));
    let code = QrCode::with_error_correction_level(text, EcLevel::L)
        .map_err(|error| anyhow::anyhow!("cannot make a QR code: {error}"))?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Ok(picture.lines().map(|line| format!("{style}{line}{style:#}\n")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wifi_comes_before_bridges_tunnels_and_public_addresses() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("eth1", "169.254.3.4"),
            ("docker0", "172.17.0.1"),
            ("eth0", "203.0.113.9"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let found = ranked(interfaces.into_iter().map(|(name, ip)| (name, ip.parse().unwrap())));
        let found: Vec<String> = found.iter().map(Ipv4Addr::to_string).collect();
        assert_eq!(found, ["192.168.1.20", "203.0.113.9", "172.17.0.1", "169.254.3.4"]);
    }

    #[test]
    fn the_code_has_a_light_margin_and_a_dark_finder() {
        let code = qr_code("http://192.168.1.20:8092/").unwrap();
        let code = anstream::adapter::strip_str(&code).to_string();
        let lines: Vec<&str> = code.lines().collect();
        assert_eq!(lines[0], "█".repeat(25 + 8));
        assert!(lines[2].starts_with("████ ▄▄▄▄▄ █"), "{code}");
    }
}
