use std::net::TcpListener;

use regex::Regex;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::poll;
use crate::support::process::Process;

/// Starts `battleship-bot sandbox` in an empty folder, and gives the address that it prints.
pub async fn sandbox(arguments: &[&str], environment: &[(&str, &str)]) -> (Process, String) {
    let process = Process::start(TempDir::new().unwrap(), &[&["sandbox"], arguments].concat(), environment);
    let address = Regex::new(r"(http://127\.0\.0\.1:\d+) ").unwrap();
    let url =
        poll("the sandbox's address", async || Some(address.captures(&process.output())?[1].to_owned()))
            .await;
    (process, url)
}

fn client() -> reqwest::Client {
    crate::support::http_client().build().unwrap()
}

#[tokio::test]
async fn it_needs_no_token_leaves_no_file_and_finds_a_free_port() {
    // The operator's own address for Discord must not be used, so this one is never answered.
    let unused = TcpListener::bind("127.0.0.1:0").unwrap();
    let api_url = format!("http://{}", unused.local_addr().unwrap());
    let (mut one, one_url) = sandbox(&[], &[("BATTLESHIP_API_URL", &api_url)]).await;
    let (_two, two_url) = sandbox(&[], &[]).await;
    assert_ne!(one_url, two_url);
    assert!(client().get(&two_url).send().await.unwrap().text().await.unwrap().contains("What to try"));

    let taken = one_url.rsplit(':').next().unwrap();
    let refused = Process::start(TempDir::new().unwrap(), &["sandbox", "--port", taken], &[]).exit().await;
    assert!(refused.code == Some(2) && refused.output.contains("leave out --port"), "{}", refused.output);

    let exit = one.terminate().await;
    assert_eq!((exit.code, exit.output.lines().count()), (Some(0), 1), "{}", exit.output);
    assert!(one.left_no_file());
}

#[tokio::test]
async fn it_refuses_other_hosts_and_origins_on_every_route() {
    let (_process, url) = sandbox(&["--port", "0"], &[]).await;
    let rebound = url.replace("http://127.0.0.1", "elsewhere.example");
    let strangers = [
        ("host", rebound.as_str()),
        ("origin", "http://elsewhere.example"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
    ];
    let act =
        || client().post(format!("{url}/people/ane/actions")).json(&json!({ "do": "setDms", "open": true }));

    for (header, value) in strangers {
        for route in ["/", "/app.js", "/people/ane/feed", "/files/1", "/gateway", "/api/v10/gateway"] {
            let response = client().get(format!("{url}{route}")).header(header, value).send().await.unwrap();
            assert_eq!(response.status(), 403, "{route} with {header}: {value}");
            assert!(response.text().await.unwrap().contains("only its own page"));
        }
        assert_eq!(act().header(header, value).send().await.unwrap().status(), 403);
    }

    let own = act().header("origin", &url).send().await.unwrap();
    assert!(own.headers()["content-security-policy"].to_str().unwrap().contains("default-src 'self'"));
    assert_eq!(own.json::<Value>().await.unwrap(), json!({}));
}
