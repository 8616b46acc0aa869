//! The routes: the page, and one for its questions.

use std::io;
use std::net::TcpListener;
use std::process::Command;
use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use upstar_calc::ask::{Failure, Request};
use upstar_calc::{Error, ErrorKind};

use crate::guard::guard;
use crate::pool::Pool;
use crate::{Limits, page};

/// The most bytes in a request. `page/api.js` knows it too.
const MAX_REQUEST: usize = 256 << 10;

/// Serves the workbench until the process ends. `worker` gives a command that calls [`work`](crate::work)
/// with the same limits.
pub fn serve(
    listener: TcpListener,
    limits: Limits,
    worker: impl Fn() -> Command + Send + Sync + 'static,
) -> io::Result<()> {
    let routes = Router::new()
        .route("/api/v1", post(answer))
        .fallback_service(get(page::file))
        .layer(DefaultBodyLimit::max(MAX_REQUEST))
        .layer(middleware::from_fn_with_state(listener.local_addr()?.ip(), guard))
        .with_state(Arc::new(Pool::new(limits, worker)));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}

/// When the client hangs up, this future is dropped, and the worker with it.
async fn answer(
    State(pool): State<Arc<Pool>>,
    question: Result<Json<serde_json::Value>, JsonRejection>,
) -> Response {
    // Written anew, it is on one line.
    match question.map(|Json(question)| question.to_string()) {
        Ok(question) if let Err(error) = question.parse::<Request>() => {
            refusal(StatusCode::UNPROCESSABLE_ENTITY, &error.to_string())
        }
        Ok(question) => {
            let answer = pool.ask(&question).await.unwrap_or_else(|error| Failure::from(error).to_json());
            ([(CONTENT_TYPE, "application/json")], answer).into_response()
        }
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            refusal(rejection.status(), &format!("a request may have at most {MAX_REQUEST} bytes"))
        }
        Err(rejection) => refusal(rejection.status(), &rejection.body_text()),
    }
}

/// The response to a request that is not a question.
pub(crate) fn refusal(status: StatusCode, message: &str) -> Response {
    let kind = if status == StatusCode::PAYLOAD_TOO_LARGE { ErrorKind::Limit } else { ErrorKind::Invalid };
    (status, Json(Failure::from(Error::new(kind, message)))).into_response()
}

/// Shows `address` in the user's browser. Where there is none, the printed address must do.
pub fn open_browser(address: &str) {
    _ = open::that_detached(address);
}
