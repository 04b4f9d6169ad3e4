//! The sandbox's page: a small chat client for the stand-in. It has none of the game's rules.

mod actions;
mod feed;
mod guard;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use feed::picture_type;

use crate::sandbox::StandIn;
use crate::sandbox::model::Id;

macro_rules! script {
    ($name:literal) => {
        (concat!("/", $name), "text/javascript; charset=utf-8", include_str!(concat!("assets/", $name)))
    };
}

const ASSETS: [(&str, &str, &str); 11] = [
    ("/", "text/html; charset=utf-8", include_str!("assets/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("assets/style.css")),
    ("/message.css", "text/css; charset=utf-8", include_str!("assets/message.css")),
    script!("app.js"),
    script!("composer.js"),
    script!("controls.js"),
    script!("dom.js"),
    script!("markdown.js"),
    script!("message.js"),
    script!("modal.js"),
    script!("pane.js"),
];

/// Adds the page to the stand-in's own routes, and guards them all.
pub fn around(stand_in: &StandIn, discord: Router) -> Router {
    let page = ASSETS.into_iter().fold(Router::new(), |router, (path, kind, text)| {
        router.route(path, get(move || async move { ([(CONTENT_TYPE, kind)], text) }))
    });
    page.route("/people/{name}/feed", get(feed::open))
        .route("/people/{name}/actions", post(actions::perform))
        .route("/files/{id}", get(file))
        .with_state(stand_in.clone())
        .merge(discord)
        .layer(from_fn_with_state(stand_in.address.port(), guard::guard))
}

/// Serves an attachment. Anything but a picture is a download, so that none can run as a page.
async fn file(State(stand_in): State<StandIn>, Path(id): Path<Id>) -> Response {
    let world = stand_in.read();
    let Some(file) =
        world.messages.values().flat_map(|message| &message.attachments).find(|file| file.id == id)
    else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let (kind, disposition) = match picture_type(&file.filename) {
        Some(kind) => (kind, "inline"),
        None => ("application/octet-stream", "attachment"),
    };
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, disposition)], file.bytes.to_vec()).into_response()
}
