//! A small server for trying the site, on this computer or on a phone beside it.

use anyhow::{Result, anyhow};
use std::{fs::File, path::Path};
use tiny_http::{Header, Request, Response, ResponseBox, Server};

/// Builds the site if there is none, and serves it until interrupted.
pub fn serve(address: &str) -> Result<()> {
    let site = super::site();
    if !site.join("index.html").exists() {
        super::dist()?;
    }
    let server =
        Server::http(address).map_err(|error| anyhow!("cannot listen on {address}: {error}"))?;
    println!("Serving {} at http://{}/", site.display(), server.server_addr());
    for request in server.incoming_requests() {
        let response = answer(&site, &request).unwrap_or_else(|| Response::empty(404).boxed());
        // A browser that has gone away needs no answer.
        let _ = request.respond(response);
    }
    Ok(())
}

fn answer(site: &Path, request: &Request) -> Option<ResponseBox> {
    let name = match request.url().split('?').next()?.strip_prefix('/')? {
        "" => "index.html",
        name => name,
    };
    // No name in the site needs more than this, and no such name can lead out of it.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    let is_name =
        |part: &str| part.starts_with(char::is_alphanumeric) && part.chars().all(is_plain);
    if !name.split('/').all(is_name) {
        return None;
    }
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "js" => "text/javascript",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        _ => "application/octet-stream",
    };
    let response = Response::from_file(File::open(site.join(name)).ok()?);
    Some(response.with_header(Header::from_bytes("Content-Type", kind).ok()?).boxed())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::root;
    use tiny_http::TestRequest;

    #[test]
    fn only_the_site_is_served() {
        let page = root().join("executor-wasm/page");
        let found = |path| answer(&page, &TestRequest::new().with_path(path).into()).is_some();
        assert!(found("/") && found("/?observe") && found("/app/main.js"));
        let outside = format!("/{}", root().join("Cargo.toml").display());
        for path in ["/missing.js", "/app", "/../Cargo.toml", "/app/../../Cargo.toml", &outside] {
            assert!(!found(path), "{path}");
        }
    }
}
