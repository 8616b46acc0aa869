//! Keeps other sites' pages, open in the same browser, from using the server.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::header::{self, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::Response;

use crate::server::refusal;

/// The page loads nothing from elsewhere, and runs no script that is not one of its files.
const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";

/// Whether `host` names a server that listens on `address`. Any name but `localhost` could be another
/// site's, pointed at this machine. The port is free, so that the server can be reached through a tunnel.
fn is_own(host: &str, address: IpAddr) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let is_listened_on = |ip: IpAddr| ip.is_loopback() || ip == address || address.is_unspecified();
    let name = authority.host();
    !host.contains('@')
        && (name.eq_ignore_ascii_case("localhost")
            || name.trim_matches(['[', ']']).parse().is_ok_and(is_listened_on))
}

pub(crate) async fn guard(State(address): State<IpAddr>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let mut response = if !is_own(host, address) {
        refusal(StatusCode::FORBIDDEN, "open the workbench at the address that upstar serve printed")
    } else if headers.get(ORIGIN).is_some_and(|origin| *origin != format!("http://{host}")) {
        refusal(StatusCode::FORBIDDEN, "the workbench answers only its own page")
    } else {
        next.run(request).await
    };
    response.headers_mut().extend(
        [
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::CACHE_CONTROL, "no-cache"),
        ]
        .map(|(name, value)| (name, HeaderValue::from_static(value))),
    );
    response
}

#[cfg(test)]
mod tests {
    use super::is_own;

    #[test]
    fn a_host_is_localhost_or_an_address_that_is_listened_on() {
        let [loopback, one, all] =
            ["127.0.0.1", "192.0.2.7", "0.0.0.0"].map(|address| address.parse().unwrap());
        for host in ["localhost", "LOCALHOST:80", "127.0.0.1:9", "[::1]:9"] {
            assert!(is_own(host, loopback), "{host}");
        }
        for host in ["", "example.org", "localhost.example.org", "127.0.0.1.example.org", "a@localhost"] {
            assert!(!is_own(host, loopback) && !is_own(host, all), "{host}");
        }
        assert_eq!([loopback, one, all].map(|address| is_own("192.0.2.7:9", address)), [false, true, true]);
    }
}
