//! Serves dist/ to this machine only.

use anyhow::{Result, anyhow};
use std::{
    fs::File,
    net::Ipv4Addr,
    path::{Component, Path, PathBuf},
};
use tiny_http::{Header, Response, Server};

const USUAL_PORT: u16 = 8080;

pub fn site(port: Option<u16>) -> Result<()> {
    let listen = |port: u16| Server::http((Ipv4Addr::LOCALHOST, port));
    let server = port
        .map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)
        .map_err(|cause| anyhow!("cannot listen on that port: {cause}"))?;
    println!("The page is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let response = file_for(request.url()).and_then(|path| {
            let kind = mime_guess::from_path(&path).first_or_octet_stream();
            let header = Header::from_bytes("Content-Type", kind.as_ref()).ok()?;
            Some(Response::from_file(File::open(path).ok()?).with_header(header).boxed())
        });
        let missing = || Response::from_string("Not found").with_status_code(404).boxed();
        // A browser that hangs up early is no reason to stop serving.
        let _ = request.respond(response.unwrap_or_else(missing));
    }
    Ok(())
}

fn file_for(url: &str) -> Option<PathBuf> {
    let relative = Path::new(url.split('?').next()?.trim_start_matches('/'));
    let stays_inside = relative.components().all(|part| matches!(part, Component::Normal(_)));
    let path = Path::new("dist").join(relative);
    stays_inside.then(|| if path.is_dir() { path.join("index.html") } else { path })
}
