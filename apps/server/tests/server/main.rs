//! Guan Pai through real servers on loopback.

#[cfg(target_os = "linux")]
mod addresses;
mod binaries;
mod client;
mod command_line;
mod guards;
mod moves;
#[cfg(target_os = "linux")]
mod nginx;
mod play;
mod process;
mod restarts;
mod site;
mod tls;
mod wire;
