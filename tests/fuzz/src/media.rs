//! Sounds, music and pictures.

use parlor_engine::embed::Mixer;
use parlor_engine::{Canvas, Image, Music, Rect, Request, Sound};

use crate::accepted;

const PAGE_HEADER_BYTES: usize = 27;
const PAGE_CHECKSUM: std::ops::Range<usize> = 22..26;
const MAX_PIXELS_WRITTEN: u32 = 1 << 14;

pub fn sound(input: &[u8]) {
    if let Some(sound) = accepted(Sound::from_bytes(&with_checksums(input))) {
        mix(&Request::Play(sound.semitones(36.0)), 256);
    }
}

pub fn music(input: &[u8]) {
    if let Some(music) = accepted(Music::from_bytes(with_checksums(input))) {
        mix(&Request::Music(Some(music.loop_from(0.02))), 2_048);
    }
}

pub fn tune(input: &[u8]) {
    if let Some(music) = accepted(Music::from_tune(&String::from_utf8_lossy(input))) {
        mix(&Request::Music(Some(music)), 2_048);
    }
}

fn mix(request: &Request, count: usize) {
    let mut mixer = Mixer::new(8_000);
    let mut frames = vec![[0.0; 2]; count];
    mixer.handle(request);
    mixer.fill(&mut frames);
    assert!(frames.as_flattened().iter().all(|sample| sample.abs() <= 1.0), "a sample is out of range");
}

fn with_checksums(input: &[u8]) -> Vec<u8> {
    let mut file = input.to_vec();
    let mut pages = file.as_mut_slice();
    while let Some(page) = take_ogg_page(&mut pages) {
        seal_ogg_page(page);
    }
    file
}

fn take_ogg_page<'a>(bytes: &mut &'a mut [u8]) -> Option<&'a mut [u8]> {
    let (header, rest) =
        bytes.split_first_chunk::<PAGE_HEADER_BYTES>().filter(|_| bytes.starts_with(b"OggS"))?;
    let segments = rest.get(..usize::from(header[PAGE_HEADER_BYTES - 1]))?;
    let length =
        PAGE_HEADER_BYTES + segments.len() + segments.iter().copied().map(usize::from).sum::<usize>();
    bytes.split_off_mut(..length)
}

fn seal_ogg_page(page: &mut [u8]) {
    const OGG: crc::Algorithm<u32> = crc::Algorithm { xorout: 0, ..crc::CRC_32_CKSUM };
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&OGG);
    page[PAGE_CHECKSUM].fill(0);
    let checksum = CRC.checksum(page);
    page[PAGE_CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
}

/// The `png` crate skips its checksums in a fuzzing build.
pub fn image(input: &[u8]) {
    let Some(image) = accepted(Image::from_png(input)) else { return };
    Canvas::new(16, 16).image(&image, Rect::new(-1.5, 0.5, 19.0, 13.0));
    if image.width() * image.height() <= MAX_PIXELS_WRITTEN {
        let again =
            image.to_png().and_then(|file| Image::from_png(&file)).expect("a written image can be read");
        assert!(again.size() == image.size() && again.colors().eq(image.colors()));
    }
}
