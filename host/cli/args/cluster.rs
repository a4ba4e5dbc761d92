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

/// Those of whoever hands matches out.
#[derive(Args, Default)]
#[command(next_help_heading = "A cluster")]
pub struct RunnerArgs {
    #[command(flatten)]
    pub nats: NatsArgs,
    /// The share of the workers' results to play again here, from 0 to 1 [default: 0.02]
    #[arg(long, value_name = "SHARE", requires = "nats", value_parser = share)]
    audit: Option<f32>,
}

impl RunnerArgs {
    pub fn audit(&self) -> f32 {
        self.audit.unwrap_or(0.02)
    }
}

fn share(typed: &str) -> Result<f32, &'static str> {
    let share = typed.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("it must be from 0 to 1, such as 0.05 for one in twenty")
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
