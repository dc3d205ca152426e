//! The bytes to read.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

use lamella_core::attributes::Blob;

/// The contents of a file or of standard input.
pub struct Input {
    pub memory: Blob,
    /// The file, if `memory` maps it, and when it had last been written.
    mapped: Option<(File, SystemTime)>,
}

impl Input {
    /// Reads the file at `path`, or else standard input. The contents stay the same when `output` is written.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub fn read(path: Option<&Path>, output: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path else { return Self::copy_of(io::stdin()) };
        let input = File::open(path).and_then(|file| {
            #[cfg(unix)]
            if let Some(map) = mapped::if_worthwhile(&file, output.unwrap_or(Path::new("/dev/stdout"))) {
                let modified = file.metadata()?.modified()?;
                return Ok(Self { memory: Blob::new(map, 1), mapped: Some((file, modified)) });
            }
            Self::copy_of(file)
        });
        input.map_err(|error| super::add_path("read", path, error))
    }

    fn copy_of(mut source: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes)?;
        Ok(Self { memory: Blob::new(bytes, 1), mapped: None })
    }

    /// Fails if another program has written to the mapped file, since what was made from it may then be wrong.
    pub fn check_unchanged(&self) -> io::Result<()> {
        match &self.mapped {
            Some((file, modified)) if file.metadata()?.modified()? != *modified => {
                Err(io::Error::other("the input file was changed while it was being read"))
            }
            _ => Ok(()),
        }
    }
}

/// A copy of a model's weights would double or triple the memory that a run takes.
#[cfg(unix)]
#[allow(unsafe_code)]
mod mapped {
    use std::fs::File;
    use std::os::unix::fs::MetadataExt;
    use std::path::Path;

    use memmap2::Mmap;

    const LARGE: u64 = 16 << 20;

    /// Maps `file`, unless it is small, it is also the `output` by any name, or its file system cannot.
    pub fn if_worthwhile(file: &File, output: &Path) -> Option<Mmap> {
        let input = file.metadata().ok().filter(|input| input.len() >= LARGE)?;
        if output.metadata().is_ok_and(|output| (output.dev(), output.ino()) == (input.dev(), input.ino())) {
            return None;
        }
        // SAFETY: The handler makes only calls that are allowed in one. It deals with a file that shrinks. One that
        // another program overwrites meanwhile gives the readers a mixture, and they trust no byte.
        unsafe {
            libc::signal(libc::SIGBUS, stop as *const () as libc::sighandler_t);
            Mmap::map(file).ok()
        }
    }

    extern "C" fn stop(_signal: libc::c_int) {
        const MESSAGE: &str = "error: the input file was cut short while it was being read\n";
        // SAFETY: The pointer and length are those of a constant.
        unsafe {
            libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
            libc::_exit(1)
        }
    }
}
