//! `lamella-opt`

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Keeps the allocator off huge pages, unless a very large file is named.
///
/// They make reading a model's weights several times as fast. For ordinary IR they take a third more memory, and
/// double the time of a run on a virtual machine that hands free ones back to its host.
#[cfg(target_os = "linux")]
fn choose_page_size() {
    let is_large = |path| std::fs::metadata(path).is_ok_and(|file| file.len() >= 128 << 20);
    if !std::env::args_os().skip(1).any(is_large) {
        _ = rustix::thread::disable_transparent_huge_pages(true);
    }
}

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    choose_page_size();
    lamella::opt::Tool::standard().main(std::env::args_os()).into()
}
