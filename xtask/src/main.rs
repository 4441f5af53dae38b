//! Developers' chores, run as `cargo xtask CHORE`.

mod api;
mod bench;
mod bench_completion;
mod bench_solve;
mod measure;
mod sample;
mod site;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    Api(api::Args),
    Bench(bench::Args),
    BenchSolve(bench_solve::Args),
    BenchCompletion(bench_completion::Args),
    Gpu(bench::gpu::Args),
    Site(site::Args),
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Api(args) => api::run(args),
        Chore::Bench(args) => bench::run(args),
        Chore::BenchSolve(args) => bench_solve::run(args),
        Chore::BenchCompletion(args) => bench_completion::run(args),
        Chore::Gpu(args) => bench::gpu::run(args),
        Chore::Site(args) => site::run(args),
    }
}
