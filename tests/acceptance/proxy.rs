//! nginx with TLS, in front of a server on loopback.

use std::net::{TcpListener, TcpStream};

use crate::arena::{Arena, Ran};
use crate::daemon::Daemon;
use crate::site::eventually;

/// As `docs/organising.md` sets it up, but for a smaller limit on bodies. Its certificate is `cert.pem`.
pub fn proxy(arena: &Arena, upstream: &str) -> (Daemon, String) {
    let certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem \
                   -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    assert_eq!(Ran::of(arena.program("openssl").args(certify.split_whitespace())).code, Some(0));
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};"));
    let settings = format!(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
         http {{ access_log off; {}
           server {{ listen {address} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
             location / {{ proxy_pass {upstream}; client_max_body_size 2m; proxy_http_version 1.1;
               proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection; }} }} }}",
        folders.concat()
    );
    arena.write("nginx.conf", settings);
    let mut nginx = std::process::Command::new("nginx");
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(arena.path(""));
    let nginx = Daemon::start(nginx);
    eventually(|| TcpStream::connect(address).is_ok());
    (nginx, format!("https://{address}"))
}
