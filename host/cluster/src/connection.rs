//! Reaching the server.

use std::error::Error as _;
use std::fmt::Display;
use std::path::PathBuf;

use async_nats::{Client, ConnectOptions, ServerAddr};
use percent_encoding::percent_decode_str;
use tokio::runtime::Runtime;

use crate::error::{Error, Result};
use crate::queues::Queues;

#[derive(Clone, Debug, Default)]
pub struct Access {
    /// It may have `user:password@` or `token@` in it.
    pub url: String,
    /// The password of the URL's user, or without one a token.
    pub secret: Option<String>,
    pub credentials: Option<PathBuf>,
    /// Who may have signed the server's certificate, in place of the system's authorities.
    pub authority: Option<PathBuf>,
    /// The client's certificate and its key.
    pub identity: Option<(PathBuf, PathBuf)>,
}

/// A connection, which mends itself.
pub struct Cluster {
    pub(crate) client: Client,
    /// Without credentials, so that it can be shown.
    pub address: String,
    /// It has a thread of its own, so that the connection lives while the others play or store.
    pub(crate) runtime: Runtime,
}

impl Cluster {
    /// Fails at once if the server cannot be used. Later trouble is waited out.
    pub fn connect(access: &Access) -> Result<Cluster> {
        let server: ServerAddr = access.url.trim().parse().map_err(|_| Error::BadAddress)?;
        let address = format!("{}:{}", server.host(), server.port());
        let unreachable =
            |cause: &dyn Display| Error::Unreachable { address: address.clone(), cause: cause.to_string() };

        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.map_err(|error| unreachable(&error))?;
        let client = runtime.block_on(async {
            let connected = access.options(&server).await?.connect(server).await;
            let client = connected.map_err(|error| unreachable(error.source().unwrap_or(&error)))?;
            Queues::open(&client).await.map_err(|cause| Error::NoQueues { address: address.clone(), cause })?;
            Ok::<_, Error>(client)
        })?;
        Ok(Cluster { client, address, runtime })
    }
}

impl Access {
    async fn options(&self, server: &ServerAddr) -> Result<ConnectOptions> {
        let decoded = |part: &str| percent_decode_str(part).decode_utf8_lossy().into_owned();
        let options = ConnectOptions::new().name("touchline");
        let mut options = match (server.username().map(decoded), server.password().map(decoded).or(self.secret.clone()))
        {
            (Some(user), Some(password)) => options.user_and_password(user, password),
            (Some(token), None) | (None, Some(token)) => options.token(token),
            (None, None) => options,
        };
        let unreadable = |file: &PathBuf, cause| Error::BadFile { file: file.clone(), cause };
        for file in self.authority.iter().chain(self.identity.iter().flat_map(|(certificate, key)| [certificate, key]))
        {
            std::fs::File::open(file).map_err(|error| unreadable(file, error))?;
        }
        if let Some(file) = &self.credentials {
            options = options.credentials_file(file).await.map_err(|error| unreadable(file, error))?;
        }
        if let Some(authority) = self.authority.clone() {
            options = options.add_root_certificates(authority).require_tls(true);
        }
        if let Some((certificate, key)) = self.identity.clone() {
            options = options.add_client_certificate(certificate, key).require_tls(true);
        }
        Ok(options)
    }
}
