//! Guan Pai through real servers on loopback.

mod binaries;
mod client;
mod command_line;
mod guards;
mod play;
mod process;
mod tls;
mod wire;
