//! An extension leaves Python's symbols to the interpreter that loads it. The linker of macOS must be told so,
//! which maturin does and cargo alone does not.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
    println!("cargo::rerun-if-changed=build.rs");
}
