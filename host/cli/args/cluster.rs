use std::path::PathBuf;

use clap::Args;
use touchline_cluster::Access;

#[derive(Args, Default)]
#[command(next_help_heading = "A cluster")]
pub struct NatsArgs {
    /// The NATS server that runners and workers share: nats://HOST:4222, or tls://, perhaps with USER@
    #[arg(long, value_name = "URL")]
    nats: Option<String>,
    /// The password of the URL's user, or without a user a token
    #[arg(long, value_name = "TEXT", env = "TOUCHLINE_NATS_SECRET", hide_env_values = true, hide_short_help = true)]
    nats_secret: Option<String>,
    /// A NATS credentials file
    #[arg(long, value_name = "FILE", requires = "nats", hide_short_help = true)]
    nats_creds: Option<PathBuf>,
    /// The certificate of whoever signed the server's [default: the system's authorities]
    #[arg(long, value_name = "FILE", requires = "nats", hide_short_help = true)]
    nats_ca: Option<PathBuf>,
    /// A client certificate
    #[arg(long, value_name = "FILE", requires_all = ["nats", "nats_key"], hide_short_help = true)]
    nats_cert: Option<PathBuf>,
    /// Its key
    #[arg(long, value_name = "FILE", requires = "nats_cert", hide_short_help = true)]
    nats_key: Option<PathBuf>,
}

impl NatsArgs {
    pub fn access(&self) -> Option<Access> {
        Some(Access {
            url: self.nats.clone()?,
            secret: self.nats_secret.clone(),
            credentials: self.nats_creds.clone(),
            authority: self.nats_ca.clone(),
            identity: self.nats_cert.clone().zip(self.nats_key.clone()),
        })
    }
}
