//! The site's files, and no others.

use std::{fs, io::read_to_string, process::Command};

use flate2::read::GzDecoder;

use crate::support::{Disk, PROGRAM, Server};

const WASM: &str = "0123456789abcdef/page_bg.wasm";

/// Each file holds its name, over and over.
fn with_site() -> (Disk, Server) {
    let disk = Disk::new();
    let site = disk.0.path().join("site");
    for name in [
        "index.html",
        "sw.js",
        "manifest.webmanifest",
        "example/index.html",
        WASM,
        ".git/config",
        "../private.txt",
    ] {
        fs::create_dir_all(site.join(name).parent().unwrap()).unwrap();
        fs::write(site.join(name), name.repeat(100)).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../private.txt", site.join("link.txt")).unwrap();
    let server = disk.serve(&["--site", site.to_str().unwrap()]);
    (disk, server)
}

#[test]
fn a_file_has_its_type_and_only_a_builds_are_kept_for_ever() {
    let (_disk, server) = with_site();
    for (path, name, kind, caching) in [
        ("/?lang=tr", "index.html", "text/html; charset=utf-8", "no-cache"),
        ("/example/", "example/index.html", "text/html; charset=utf-8", "no-cache"),
        ("/sw.js", "sw.js", "text/javascript; charset=utf-8", "no-cache"),
        ("/manifest.webmanifest", "manifest.webmanifest", "application/manifest+json", "no-cache"),
        (&format!("/{WASM}"), WASM, "application/wasm", "public, max-age=31536000, immutable"),
    ] {
        let (head, body) = server.get(path, "");
        assert!(head.contains(&format!("content-type: {kind}\r")), "{head}");
        assert!(head.contains(&format!("cache-control: {caching}\r")), "{head}");
        assert_eq!(body, name.repeat(100).as_bytes());
    }
    assert!(server.get("/example", "").0.contains("location: ./example/\r"));
}

#[test]
fn a_file_is_compressed_for_those_who_ask_and_not_sent_twice() {
    let (_disk, server) = with_site();
    let path = format!("/{WASM}");
    let (head, body) = server.get(&path, "accept-encoding: br, GZIP;q=0.5\r\n");
    assert!(head.contains("content-encoding: gzip") && head.contains("vary: accept-encoding"));
    assert_eq!(read_to_string(GzDecoder::new(&*body)).unwrap(), WASM.repeat(100));
    assert!(!server.get(&path, "accept-encoding: gzip; q=0\r\n").0.contains("content-encoding"));

    let etag = head.lines().find_map(|line| line.strip_prefix("etag: w/")).unwrap();
    let (head, body) = server.get(&path, &format!("if-none-match: W/{etag}\r\n"));
    assert!(head.starts_with("http/1.1 304") && body.is_empty());
}

#[test]
fn nothing_else_is_served() {
    let (_disk, server) = with_site();
    for path in [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/example/..%2f..%2fgames.db",
        "/..\\private.txt",
        "//etc/passwd",
        "/games.db",
        "/link.txt",
        "/.git/config",
        "/0123456789abcdef/",
    ] {
        let (head, _) = server.get(path, "");
        assert!(head.starts_with("http/1.1 404"), "{path}: {head}");
    }
}

#[test]
fn it_does_not_start_on_no_site_or_with_its_data_inside_the_site() {
    let (disk, _server) = with_site();
    let site = disk.0.path().join("site");
    let error =
        |site, data| Server::start(Command::new(PROGRAM).arg("--site").arg(site), data).err();
    let (inside, outside) = (site.join("example/games.db"), disk.data());
    assert!(error(&*site, &inside).unwrap().contains("--data must lie outside"));
    assert!(error(disk.0.path(), &outside).unwrap().contains("has no index.html"));
}

#[test]
fn any_site_may_ask_which_protocol_it_speaks() {
    let (_disk, server) = with_site();
    let (head, body) = server.get("/live/status", "");
    assert!(head.contains("access-control-allow-origin: *") && head.contains("no-store"));
    assert_eq!(kalah_live::messages::protocol_of(str::from_utf8(&body).unwrap()), Some(1));
}
