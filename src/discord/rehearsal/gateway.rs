//! Logs in to the gateway with no handler, so that no event is answered.

use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager, ShardRunnerInfo};
use tokio::time::{sleep, timeout};

use super::report::Report;
use crate::discord::background::HEARTBEAT;
use crate::discord::gateway::{Connection, Login, NO_PROXY_FOR_GATEWAY};
use crate::store::Shards;

/// Long enough for a second try, as Discord takes one login in five seconds.
const LOGIN_TIMEOUT: Duration = Duration::from_secs(20);
const HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(5);

pub async fn connect(login: &Login, report: &mut Report) {
    let (logins, own) = (login.gateway.session_start_limit, login.shards());
    if logins.wait_before_start(1) > Duration::from_hours(1) || logins.are_running_out() {
        let left = logins.remaining;
        return report.failed(format!(
            "The gateway was not tried, as only {left} of today's logins are left. Try tomorrow."
        ));
    }
    let connecting = Connection::open(
        &login.gateway,
        login.client(),
        Shards { last: own.first, ..own },
        Box::new(|_, _| false),
    );
    let Connection { shards, mut ended, mut last_close } = match connecting.await {
        Ok(started) => started,
        Err(error) => return report.failed(error),
    };
    let id = ShardId(own.first);
    let is_in = until(&shards, id, |runner| runner.stage == ConnectionStage::Connected);
    let is_closed = async {
        last_close.wait_for(|close| close.as_ref().is_some_and(|it| !it.is_final())).await.ok()?.clone()
    };
    tokio::select! {
        Ok(error) = &mut ended => report.failed(error),
        Some(close) = is_closed => report.failed(format!("The gateway closed the connection with {close}.")),
        outcome = timeout(LOGIN_TIMEOUT, is_in) => if outcome.is_ok() {
            report.held("Logged in to the gateway.");
            send_heartbeat(&shards, id, report).await;
        } else {
            let cure = if login.settings.has_proxy { NO_PROXY_FOR_GATEWAY } else { "Let this machine open WebSockets to gateway.discord.gg on port 443." };
            report.failed(format!("The gateway did not let the bot in within {} s. {cure}", LOGIN_TIMEOUT.as_secs()));
        },
    }
    shards.shutdown_all().await;
}

/// serenity sends none of its own this early, so any latency is this one's.
async fn send_heartbeat(shards: &ShardManager, id: ShardId, report: &mut Report) {
    if let Some(runner) = shards.runners.lock().await.get(&id) {
        runner.runner_tx.websocket_message(HEARTBEAT.into());
    }
    match timeout(HEARTBEAT_TIMEOUT, until(shards, id, |runner| runner.latency.is_some())).await {
        Ok(()) => report.held("The extra heartbeat was answered."),
        Err(_) => report.failed(format!(
            "The extra heartbeat was not answered within {} s, so time-outs would come up to a minute late, or never. \
             Look for a firewall or proxy that holds WebSocket frames back. If there is none, report this as a fault in the bot.",
            HEARTBEAT_TIMEOUT.as_secs()
        )),
    }
}

async fn until(shards: &ShardManager, id: ShardId, holds: impl Fn(&ShardRunnerInfo) -> bool) {
    while !shards.runners.lock().await.get(&id).is_some_and(&holds) {
        sleep(Duration::from_millis(50)).await;
    }
}
