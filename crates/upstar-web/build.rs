//! The page is embedded in the library, and Cargo cannot tell that by itself.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
