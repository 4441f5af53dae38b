//! Prints the TypeScript types of the bridge's JSON. `cargo xtask site` saves them for the page.

fn main() {
    print!("{}", queenly_wasm::typescript::declarations());
}
