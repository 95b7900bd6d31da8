//! Plays through WASAPI on Windows and Core Audio on macOS.

use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use super::queue::SampleSource;

/// A device that asks for nothing for this long counts as dead. Waking a Bluetooth one takes seconds.
const TIMEOUT: Duration = Duration::from_secs(4);
const CHUNK_FRAMES: usize = 256;

/// What the device's callbacks report.
enum Status {
    Playing,
    Idle,
    Failed,
}

/// Plays until the source is idle. `None` if there is no device, or it fails.
pub(super) fn play(source: &SampleSource) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok().filter(|config| config.channels() > 0)?;
    source.set_sample_rate(config.sample_rate());
    let open = match config.sample_format() {
        SampleFormat::I16 => open::<i16>,
        SampleFormat::I32 => open::<i32>,
        _ => open::<f32>,
    };
    let (report, statuses) = mpsc::sync_channel(16);
    let stream = open(&device, config.into(), source.clone(), report)?;
    stream.play().ok()?;
    loop {
        match statuses.recv_timeout(TIMEOUT).ok()? {
            Status::Playing => {}
            Status::Idle => return Some(()),
            Status::Failed => return None,
        }
    }
}

fn open<Sample: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    source: SampleSource,
    report: SyncSender<Status>,
) -> Option<Stream> {
    let channels = usize::from(config.channels);
    let report_error = report.clone();
    let mut is_idle = false;
    let write = move |samples: &mut [Sample], _: &cpal::OutputCallbackInfo| {
        samples.fill(Sample::EQUILIBRIUM);
        // A sound that comes while the device is closing is left for the next one.
        if !is_idle {
            write_channels(&source, samples, channels);
            is_idle = source.is_idle();
        }
        report.try_send(if is_idle { Status::Idle } else { Status::Playing }).ok();
    };
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
            report_error.try_send(Status::Failed).ok();
        }
    };
    device.build_output_stream(config, write, on_error, Some(TIMEOUT)).ok()
}

/// Left and right go to the first two channels, or together to the only one.
fn write_channels<Sample: FromSample<f32>>(source: &SampleSource, samples: &mut [Sample], channels: usize) {
    let mut frames = [[0.0; 2]; CHUNK_FRAMES];
    for samples in samples.chunks_mut(CHUNK_FRAMES * channels) {
        let frames = &mut frames[..samples.len() / channels];
        source.fill(frames);
        for (outputs, &mut [left, right]) in samples.chunks_mut(channels).zip(frames) {
            let sides = if channels == 1 { [left.midpoint(right); 2] } else { [left, right] };
            for (output, side) in outputs.iter_mut().zip(sides) {
                *output = Sample::from_sample_(side);
            }
        }
    }
}
