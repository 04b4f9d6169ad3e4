/// Completes on SIGTERM or Ctrl-C. Both are caught from the moment that this is called.
#[cfg(unix)]
pub fn stop() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // SIGXFSZ. Once it is caught, a limit on file size fails the write, as a full disk does, and not the process.
    const FILE_TOO_LARGE: i32 = 25;
    let _ = signal(SignalKind::from_raw(FILE_TOO_LARGE))?;

    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Completes on Ctrl-C.
#[cfg(windows)]
pub fn stop() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
