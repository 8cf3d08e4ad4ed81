//! The script and the styles that the first paint needs. In the page they cost no round trip.

use anyhow::{Result, ensure};
use data_encoding::BASE64;
use sha2::{Digest, Sha256};

/// Puts `text` in the page as a `tag`, and its hash in the security policy, which allows no other.
pub fn embed(page: &str, tag: &str, text: &str) -> Result<String> {
    // A browser hashes the text as it has parsed it.
    let text = text.replace("\r\n", "\n");
    let (place, allowed) = (format!("<!-- inline:{tag} -->"), format!("{{{tag}-hash}}"));
    ensure!(page.contains(&place) && page.contains(&allowed), "the page has no place for a {tag}");
    ensure!(!text.contains(&format!("</{tag}")), "the {tag} would end early");
    let hash = format!("'sha256-{}'", BASE64.encode(&Sha256::digest(&text)));
    Ok(page.replace(&allowed, &hash).replace(&place, &format!("<{tag}>{text}</{tag}>")))
}
