//! The file of `-o`.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// As in Linux. A longer chain is a cycle, which opening the file then reports.
const MAX_LINK_COUNT: usize = 40;

/// An output that replaces a regular file only when [`Self::commit`] succeeds. A device or pipe is written directly.
pub struct OutputFile<'a> {
    path: &'a Path,
    file: BufWriter<File>,
    replacement: Option<Replacement>,
}

/// A temporary file in the directory of its target. It is removed unless it has been renamed.
struct Replacement {
    temporary_path: PathBuf,
    target_path: PathBuf,
}

impl Drop for Replacement {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.temporary_path);
    }
}

impl<'a> OutputFile<'a> {
    pub fn create(path: &'a Path) -> io::Result<Self> {
        let opened = match find_replaceable_file(path) {
            Some(target_path) => create_replacement(target_path).map(|(file, replacement)| (file, Some(replacement))),
            None => File::create(path).map(|file| (file, None)),
        };
        let (file, replacement) = opened.map_err(|error| super::add_path("write", path, error))?;
        Ok(Self { path, file: BufWriter::new(file), replacement })
    }

    /// Puts all that was written in place.
    pub fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        drop(self.file);
        let Some(Replacement { temporary_path, target_path }) = &self.replacement else { return Ok(()) };
        fs::rename(temporary_path, target_path).map_err(|error| super::add_path("write", self.path, error))
    }
}

/// The path that `path` leads to through symbolic links, unless that is a device, a pipe or a file descriptor.
fn find_replaceable_file(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINK_COUNT {
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(target) => path = path.parent()?.join(target),
            Err(_) if path.metadata().is_ok_and(|metadata| !metadata.is_file()) => return None,
            Err(_) => return Some(path),
        }
    }
    None
}

fn create_replacement(target_path: PathBuf) -> io::Result<(File, Replacement)> {
    // Opening it refuses a read-only file, which renaming would not.
    let permissions = match File::options().write(true).open(&target_path) {
        Ok(target) => Some(target.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let suffix = RandomState::new().hash_one(&target_path);
    let temporary_path = target_path.with_file_name(format!(".lamella-{suffix:016x}.tmp"));
    let file = File::create_new(&temporary_path)?;
    let replacement = Replacement { temporary_path, target_path };
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    Ok((file, replacement))
}

impl Write for OutputFile<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| super::add_path("write", self.path, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().map_err(|error| super::add_path("write", self.path, error))
    }
}
