//! Trains the solver's network from nothing, in several minutes, and writes its weights.
//!
//! `cargo run --release -p parlor-guanpai --features training --example train -- FILE`

/// How long `src/solver/network.bin` was trained.
const ROUNDS: u32 = 1900;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write")?;
    let mut file = std::fs::File::create(path)?;
    Ok(std::io::Write::write_all(&mut file, &parlor_guanpai::train(ROUNDS))?)
}
