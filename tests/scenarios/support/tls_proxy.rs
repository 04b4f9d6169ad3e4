//! A TLS proxy on loopback that stands for `discord.com`. Only that way does serenity keep its rate limiter on.

use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpStream};
use tokio_native_tls::{TlsAcceptor, native_tls};

/// Gives its address and its certificate.
pub async fn open(discord: SocketAddr) -> (SocketAddr, String) {
    let issued = rcgen::generate_simple_self_signed(["discord.com".to_owned()]).unwrap();
    let (certificate, key) = (issued.cert.pem(), issued.signing_key.serialize_pem());
    let identity = native_tls::Identity::from_pkcs8(certificate.as_bytes(), key.as_bytes()).unwrap();
    let acceptor = TlsAcceptor::from(native_tls::TlsAcceptor::new(identity).unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let tls_proxy = listener.local_addr().unwrap();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let acceptor = acceptor.clone();
            tokio::spawn(async move {
                let mut inside = TcpStream::connect(discord).await.unwrap();
                let _ = (stream.set_nodelay(true), inside.set_nodelay(true));
                let Ok(mut outside) = acceptor.accept(stream).await else { return };
                let _ = tokio::io::copy_bidirectional(&mut outside, &mut inside).await;
            });
        }
    });
    (tls_proxy, certificate)
}

pub fn client(tls_proxy: SocketAddr, certificate: &str) -> reqwest::ClientBuilder {
    let trusted = reqwest::Certificate::from_pem(certificate.as_bytes()).unwrap();
    reqwest::Client::builder().no_proxy().resolve("discord.com", tls_proxy).tls_certs_only([trusted])
}
