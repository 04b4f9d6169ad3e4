//! Keeps other websites out. Any page that the visitor has open can send requests to loopback.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

pub async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_ours(&request, port) {
        let refusal = format!("The sandbox answers only its own page. Open http://127.0.0.1:{port}");
        return (StatusCode::FORBIDDEN, refusal).into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn is_ours(request: &Request, port: u16) -> bool {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or("?"));
    let host = header("host").unwrap_or("");
    // Another name for loopback is how DNS rebinding gets in.
    let (name, given_port) = host.split_once(':').unwrap_or((host, "80"));
    let is_our_host = matches!(name, "127.0.0.1" | "localhost") && given_port.parse() == Ok(port);
    let is_our_origin = header("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
    // A link from elsewhere may open the page, and nothing else.
    let is_our_site = matches!(header("sec-fetch-site"), None | Some("same-origin" | "none"))
        || (request.uri().path() == "/" && header("sec-fetch-dest") == Some("document"));
    is_our_host && is_our_origin && is_our_site
}
