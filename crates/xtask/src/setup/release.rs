//! An archive from a tool's makers, checked against the sum that they publish beside it.

use std::{fs, io::Cursor, path::Path};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use zip::ZipArchive;

use crate::shell::{Run, Shell};

/// Linux, macOS and Windows all come with curl, and with a tar that reads `.tar.gz`.
const CURL: &str = "curl --fail --location --silent --show-error --connect-timeout 10";

pub struct Release {
    /// The address of the release's files, after `https://`.
    pub directory: String,
    pub archive: String,
    /// The file that holds the archive's SHA-256.
    pub sums: String,
}

impl Release {
    /// `mirror` stands for `https://`.
    pub fn unpack(&self, shell: &Shell, mirror: &str, home: &Path) -> Result<()> {
        let Release { directory, archive, sums } = self;
        fs::create_dir_all(home)?;
        for file in [archive, sums] {
            let url = format!("{mirror}{directory}/{file}");
            shell.command(CURL).args(["--output", file, &url]).current_dir(home).run()?;
        }
        let (bytes, list) = (fs::read(home.join(archive))?, fs::read_to_string(home.join(sums))?);
        let published =
            sum_of(archive, &list).with_context(|| format!("{sums} lacks {archive}"))?;
        let found = format!("{:x}", Sha256::digest(&bytes));
        ensure!(found.eq_ignore_ascii_case(published), "{archive} does not match {sums}");
        if archive.ends_with(".zip") {
            ZipArchive::new(Cursor::new(bytes))?.extract(home)?;
        } else {
            shell.command("tar -xf").arg(archive).current_dir(home).run()?;
        }
        Ok(fs::remove_file(home.join(archive))?)
    }
}

/// A line is a sum, followed by a path unless it is the only one.
fn sum_of<'a>(archive: &str, list: &'a str) -> Option<&'a str> {
    list.lines().find_map(|line| {
        let mut words = line.split_whitespace();
        let sum = words.next()?;
        words.next().is_none_or(|path| path.ends_with(archive)).then_some(sum)
    })
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use zip::{ZipWriter, write::SimpleFileOptions};

    use super::*;

    #[test]
    fn a_sum_is_found_in_each_makers_layout() {
        for list in ["ab\n", "ab  release/t.zip\n", "ab *t.zip\r\n", "cd  t.7z\nab  t.zip\n"] {
            assert_eq!(sum_of("t.zip", list), Some("ab"), "{list}");
        }
        assert_eq!(sum_of("t.zip", "cd  t.7z\n"), None);
    }

    #[test]
    fn an_archive_is_unpacked_only_if_it_matches_its_sum() -> Result<()> {
        let (shell, temporary) = (Shell::new()?, tempfile::tempdir()?);
        let (mirror, served) = (temporary.path(), temporary.path().join("v1"));
        fs::create_dir(&served)?;
        fs::write(served.join("tool"), "works")?;
        shell.command("tar -czf tool.tar.gz tool").current_dir(&served).run()?;
        let mut zip = ZipWriter::new(fs::File::create(served.join("tool.zip"))?);
        zip.start_file("tool", SimpleFileOptions::default())?;
        zip.write_all(b"works")?;
        zip.finish()?;

        for archive in ["tool.tar.gz", "tool.zip"] {
            let release =
                Release { directory: "v1".into(), archive: archive.into(), sums: "sums".into() };
            for (summed, unpacks) in [("tool", false), (archive, true)] {
                let sum = Sha256::digest(fs::read(served.join(summed))?);
                fs::write(served.join("sums"), format!("{sum:x}  {archive}"))?;
                let home = mirror.join(archive).join(summed);
                let result =
                    release.unpack(&shell, &format!("file://{}/", mirror.display()), &home);
                let unpacked = fs::read_to_string(home.join("tool")).ok();
                assert_eq!((result.is_ok(), unpacked), (unpacks, unpacks.then(|| "works".into())));
            }
        }
        Ok(())
    }
}
