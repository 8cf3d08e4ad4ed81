//! The site's files, read and compressed once. No request reaches the file system.

use std::{
    collections::HashMap,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::Read,
    path::{self, Path},
};

use anyhow::{Context, Result, ensure};
use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderName, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};
use flate2::{Compression, read::GzEncoder};
use walkdir::{DirEntry, WalkDir};

const INDEX: &str = "index.html";

struct File {
    plain: Bytes,
    /// Unless that gains little.
    gzipped: Option<Bytes>,
    content_type: String,
    /// A weak one, which serves for both.
    etag: String,
}

/// By the path of their address.
#[derive(Default)]
pub struct Site(HashMap<String, File>);

impl Site {
    /// Hidden files and symbolic links are no part of it.
    pub fn read(folder: &Path, database: &Path) -> Result<Site> {
        let name = folder.display();
        ensure!(folder.join(INDEX).is_file(), "{name} has no {INDEX}: run `cargo xtask build`");
        let folder = folder.canonicalize()?;
        let database = path::absolute(database)?;
        let place = database.ancestors().find_map(|it| it.canonicalize().ok());
        ensure!(!place.is_some_and(|it| it.starts_with(&folder)), "--data must lie outside {name}");

        let is_shown = |it: &DirEntry| !it.file_name().as_encoded_bytes().starts_with(b".");
        let mut site = Site::default();
        for entry in WalkDir::new(&folder).min_depth(1).into_iter().filter_entry(is_shown) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let (path, parts) = (entry.path(), entry.path().strip_prefix(&folder)?.iter());
                let file = File::read(path).with_context(|| format!("cannot read {path:?}"))?;
                site.0.insert(parts.map(|part| format!("/{}", part.display())).collect(), file);
            }
        }
        Ok(site)
    }

    pub fn answer(&self, path: &str, headers: &HeaderMap) -> Response {
        let index = if path.ends_with('/') { INDEX } else { "" };
        let Some(file) = self.0.get(&format!("{path}{index}")) else {
            return match path.rsplit_once('/') {
                // Relative, since a proxy may have put the site under a path.
                Some((_, last)) if self.0.contains_key(&format!("{path}/{INDEX}")) => {
                    Redirect::permanent(&format!("./{last}/")).into_response()
                }
                _ => (StatusCode::NOT_FOUND, "not found\n").into_response(),
            };
        };
        let caching =
            if is_in_build(path) { "public, max-age=31536000, immutable" } else { "no-cache" };
        let about = [
            (header::CONTENT_TYPE, &*file.content_type),
            (header::CACHE_CONTROL, caching),
            (header::ETAG, &file.etag),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        match &file.gzipped {
            _ if items(headers, header::IF_NONE_MATCH).any(|it| it == file.etag) => {
                (StatusCode::NOT_MODIFIED, about).into_response()
            }
            Some(body) if items(headers, header::ACCEPT_ENCODING).any(allows_gzip) => {
                (about, [(header::CONTENT_ENCODING, "gzip")], body.clone()).into_response()
            }
            _ => (about, file.plain.clone()).into_response(),
        }
    }
}

impl File {
    fn read(path: &Path) -> Result<File> {
        let (plain, mut gzipped, mut hasher) = (fs::read(path)?, Vec::new(), DefaultHasher::new());
        GzEncoder::new(&*plain, Compression::best()).read_to_end(&mut gzipped)?;
        plain.hash(&mut hasher);
        let kind = mime_guess::from_path(path).first_or_octet_stream();
        let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
        Ok(File {
            gzipped: (gzipped.len() < plain.len() / 10 * 9).then(|| gzipped.into()),
            plain: plain.into(),
            content_type: format!("{kind}{charset}"),
            etag: format!("W/\"{:016x}\"", hasher.finish()),
        })
    }
}

/// A build's directory is named by the hash of what it holds.
fn is_in_build(path: &str) -> bool {
    let folder = path.trim_start_matches('/').split_once('/').unwrap_or_default().0;
    folder.len() == 16 && folder.bytes().all(|it| it.is_ascii_hexdigit())
}

fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}

fn allows_gzip(item: &str) -> bool {
    let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
    let weight = weight.trim().strip_prefix("q=").and_then(|it| it.parse::<f32>().ok());
    coding.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0)
}
