//! The page's files, which are part of the binary.

use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use crate::server::refusal;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub(crate) async fn file(uri: Uri) -> Response {
    let path = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    match PAGE.get_file(path) {
        Some(file) => ([(CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => refusal(StatusCode::NOT_FOUND, "there is no such page"),
    }
}
