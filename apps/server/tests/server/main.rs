//! Guan Pai through real servers on loopback.

mod binaries;
mod client;
mod command_line;
mod guards;
mod moves;
mod play;
mod process;
mod site;
mod tls;
mod wire;
