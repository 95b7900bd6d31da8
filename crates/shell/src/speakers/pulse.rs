//! Plays through PulseAudio or PipeWire by speaking their protocol, which needs no C library.

use std::ffi::{CString, OsString};
use std::io::{BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::queue::{DEFAULT_SAMPLE_RATE, SampleSource};

/// From the mixer to the speakers, the server's own buffer included.
const LATENCY_MILLISECONDS: u32 = 40;
/// The server asks for this much at a time.
const PERIOD_MILLISECONDS: u32 = 10;
/// A server that sends nothing for this long counts as dead. Waking a Bluetooth device takes seconds.
const TIMEOUT: Duration = Duration::from_secs(4);
const SAMPLE_FORMAT: SampleFormat =
    if cfg!(target_endian = "little") { SampleFormat::Float32Le } else { SampleFormat::Float32Be };
const FRAME_BYTES: usize = size_of::<[f32; 2]>();
const MAX_FRAMES_PER_MESSAGE: usize = 1024;
const MAX_MESSAGE_BYTES: u32 = 64 << 10;
const COOKIE_BYTES: usize = 256;

/// Plays until the source is idle. `None` if there is no server, or it fails.
pub(super) fn play(source: &SampleSource) -> Option<()> {
    play_through(source, &socket_paths(|name| std::env::var_os(name)))
}

/// Uses the first of these sockets that answers.
pub(super) fn play_through(source: &SampleSource, sockets: &[PathBuf]) -> Option<()> {
    let mut server = sockets.iter().find_map(|path| Server::connect(path))?;
    let stream: CreatePlaybackStreamReply = server.call(Command::CreatePlaybackStream(stream_params()))?;
    source.set_sample_rate(DEFAULT_SAMPLE_RATE);
    let mut frames = [[0.0; 2]; MAX_FRAMES_PER_MESSAGE];
    let mut bytes_requested = stream.requested_bytes as usize;
    while !source.is_idle() {
        let frames = &mut frames[..(bytes_requested / FRAME_BYTES).min(MAX_FRAMES_PER_MESSAGE)];
        if frames.is_empty() {
            bytes_requested += server.next_request()? as usize;
            continue;
        }
        source.fill(frames);
        server.send_samples(stream.channel, bytemuck::cast_slice(frames))?;
        bytes_requested -= size_of_val(frames);
    }
    Some(())
}

/// Where the server may be. `pulseaudio::socket_path_from_env` misreads two of these variables.
fn socket_paths(variable: impl Fn(&str) -> Option<OsString>) -> Vec<PathBuf> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    if let Some(servers) = variable("PULSE_SERVER") {
        let local = |server: &str| {
            let address = server.split_once('}').map_or(server, |(_machine, address)| address);
            Some(PathBuf::from(address.strip_prefix("unix:").unwrap_or(address)))
                .filter(|path| path.is_absolute())
        };
        return servers.to_string_lossy().split_whitespace().filter_map(local).collect();
    }
    let folder = variable("PULSE_RUNTIME_PATH")
        .map(PathBuf::from)
        .or_else(|| Some(Path::new(&variable("XDG_RUNTIME_DIR")?).join("pulse")));
    folder.map(|folder| folder.join("native")).into_iter().collect()
}

fn stream_params() -> PlaybackStreamParams {
    let bytes = |milliseconds: u32| DEFAULT_SAMPLE_RATE / 1000 * milliseconds * FRAME_BYTES as u32;
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Sound");
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SAMPLE_FORMAT, channels: 2, sample_rate: DEFAULT_SAMPLE_RATE },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: bytes(LATENCY_MILLISECONDS),
            minimum_request_length: bytes(PERIOD_MILLISECONDS),
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
    message: Vec<u8>,
}

impl Server {
    fn connect(path: &Path) -> Option<Self> {
        let socket = UnixStream::connect(path).ok()?;
        socket.set_read_timeout(Some(TIMEOUT)).and(socket.set_write_timeout(Some(TIMEOUT))).ok()?;
        let version = protocol::MAX_VERSION;
        let mut server = Self { socket: BufReader::new(socket), version, message: Vec::new() };

        // A server that asks for no cookie still refuses one of the wrong length.
        let mut cookie =
            pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
        cookie.resize(COOKIE_BYTES, 0);
        let auth = AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        server.version = server.call::<AuthReply>(Command::Auth(auth))?.version.min(version);

        // The name in the desktop's volume control.
        let program = std::env::current_exe().unwrap_or_default();
        let name = program.file_stem().map_or("Game".into(), |name| name.to_string_lossy());
        let mut props = Props::new();
        props.set(Prop::ApplicationName, CString::new(name.as_bytes()).ok()?);
        server.call::<SetClientNameReply>(Command::SetClientName(props))?;
        Some(server)
    }

    fn call<Reply: CommandReply>(&mut self, command: Command) -> Option<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version).ok()?;
        protocol::read_reply_message(&mut self.socket, self.version).ok().map(|(_, reply)| reply)
    }

    fn send_samples(&mut self, channel: u32, samples: &[u8]) -> Option<()> {
        // Written straight to the socket, each field of the header would wake the server.
        self.message.clear();
        protocol::write_memblock(&mut self.message, channel, samples, 0).ok()?;
        self.socket.get_mut().write_all(&self.message).ok()
    }

    /// Waits until the server wants samples, and returns how many bytes it wants.
    fn next_request(&mut self) -> Option<u32> {
        loop {
            // Each message is read whole, so that one which the library does not know can be skipped.
            let length = protocol::read_descriptor(&mut self.socket).ok()?.length;
            self.message.resize((length <= MAX_MESSAGE_BYTES).then_some(length as usize)?, 0);
            self.socket.read_exact(&mut self.message).ok()?;
            match Command::read_tag_prefixed(&mut self.message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Some(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => return None,
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sockets_with(variables: &[(&str, &str)]) -> Vec<PathBuf> {
        socket_paths(|wanted| {
            variables.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.into())
        })
    }

    #[test]
    fn the_server_is_looked_for_where_the_environment_says() {
        let session = ("XDG_RUNTIME_DIR", "/session");
        assert!(sockets_with(&[]).is_empty());
        assert_eq!(sockets_with(&[session, ("PULSE_SERVER", "")]), [Path::new("/session/pulse/native")]);
        assert_eq!(sockets_with(&[session, ("PULSE_RUNTIME_PATH", "/own")]), [Path::new("/own/native")]);
        assert_eq!(
            sockets_with(&[session, ("PULSE_SERVER", "unix:/a tcp:far.example {1234}unix:/b /c")]),
            ["/a", "/b", "/c"].map(Path::new)
        );
        assert!(sockets_with(&[session, ("PULSE_SERVER", "far.example")]).is_empty());
    }
}
