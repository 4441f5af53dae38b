//! Answers requests for the site's files from memory. No request can reach the disk.

use std::collections::HashMap;
use std::io::{self, Read};
use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::Listener;
use flate2::{Compression, read::GzEncoder};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;

/// The page carries the same policy, for static hosts. It leaves `frame-ancestors` open, so that
/// a course page can embed the app.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'";

/// A connection holds a file descriptor, so one that asks for nothing is closed, and so in the end
/// is one that does not take its answer.
const LONGEST_IDLE: Duration = Duration::from_secs(5);
const LONGEST_CONNECTION: Duration = Duration::from_secs(300);

/// A file, ready to send.
struct Resource {
    media_type: &'static str,
    caching: &'static str,
    plain: Bytes,
    gzipped: Bytes,
}

/// Resources by the path of their address.
type Resources = HashMap<String, Resource>;

/// Serves the site until the process ends.
pub fn serve(listener: TcpListener) -> io::Result<()> {
    let routes = axum::Router::new().fallback(get(answer)).with_state(Arc::new(resources()?));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let mut listener = tokio::net::TcpListener::from_std(listener)?;
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(LONGEST_IDLE);
        loop {
            // This `accept` waits out a shortage of file descriptors.
            let (stream, _) = Listener::accept(&mut listener).await;
            let service = TowerToHyperService::new(routes.clone());
            let connection = http.serve_connection(TokioIo::new(stream), service);
            tokio::spawn(tokio::time::timeout(LONGEST_CONNECTION, connection));
        }
    })
}

fn resources() -> io::Result<Resources> {
    let resources = super::files().into_iter().map(|file| {
        let mut gzipped = Vec::new();
        GzEncoder::new(file.contents(), Compression::default()).read_to_end(&mut gzipped)?;
        let resource = Resource {
            media_type: media_type(file.path()),
            // A file under assets/ has a hash of its content in its name.
            caching: match file.path().starts_with("assets") {
                true => "max-age=31536000, immutable",
                false => "no-cache",
            },
            plain: Bytes::from_static(file.contents()),
            gzipped: gzipped.into(),
        };
        Ok((format!("/{}", file.path().display()), resource))
    });
    resources.collect()
}

async fn answer(State(resources): State<Arc<Resources>>, uri: Uri, request: HeaderMap) -> Response {
    let path = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let guards = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    let Some(resource) = resources.get(path) else {
        return (StatusCode::NOT_FOUND, guards, "Not found. The app is at /\n").into_response();
    };
    let about = [
        (header::CONTENT_TYPE, resource.media_type),
        (header::CACHE_CONTROL, resource.caching),
        (header::VARY, "accept-encoding"),
    ];
    if request.get(header::ACCEPT_ENCODING).is_some_and(accepts_gzip) {
        let encoding = [(header::CONTENT_ENCODING, "gzip")];
        return (guards, about, encoding, resource.gzipped.clone()).into_response();
    }
    (guards, about, resource.plain.clone()).into_response()
}

/// Plain text is always right, so a coding that comes with a weight counts as unwanted.
fn accepts_gzip(codings: &HeaderValue) -> bool {
    codings.to_str().is_ok_and(|codings| codings.split(',').any(|coding| coding.trim() == "gzip"))
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_has_a_media_type() {
        for file in crate::web::files() {
            assert_ne!(media_type(file.path()), "application/octet-stream", "{:?}", file.path());
        }
    }
}
