//! `toy-opt`: `lamella-opt` with one more dialect and its passes.

fn main() -> std::process::ExitCode {
    let mut tool = lamella::opt::Tool { name: "toy-opt", ..lamella::opt::Tool::standard() };
    tool.dialects.insert(&toy::DIALECT).extend_with(&toy::cost::EXTENSIONS);
    tool.passes.insert(toy::LOWER).insert(toy::budget::CHECK_COST).insert_pipeline(toy::COMPILE);
    tool.main(std::env::args_os()).into()
}
