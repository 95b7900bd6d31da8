//! Finds the packets of an Ogg file's first stream. See RFC 3533.
//!
//! The `ogg` crate's readers cannot be copied to mark a loop's start, and silently skip a damaged page.

use std::ops::Range;

use ogg::reading::PageParser;

use super::{SoundError, cut_off, damaged};

const HEADER_BYTES: usize = 27;
const LAST_PAGE_FLAG: u8 = 4;
/// A segment of this length is continued by the next.
const FULL_SEGMENT: u8 = 255;

/// Where a page's parts are in the file.
#[derive(Clone)]
struct Page {
    header: [u8; HEADER_BYTES],
    segments: Range<usize>,
    body: Range<usize>,
}

impl Page {
    fn at(file: &[u8], start: usize) -> Option<Self> {
        let header: [u8; HEADER_BYTES] = *file.get(start..)?.first_chunk()?;
        let segments = start + HEADER_BYTES..start + HEADER_BYTES + usize::from(header[HEADER_BYTES - 1]);
        let length: usize = file.get(segments.clone())?.iter().copied().map(usize::from).sum();
        let body = segments.end..segments.end + length;
        (body.end <= file.len()).then_some(Self { header, segments, body })
    }

    fn number(&self, bytes: Range<usize>) -> u64 {
        self.header[bytes].iter().rev().fold(0, |number, byte| number << 8 | u64::from(*byte))
    }

    fn end_frame(&self) -> u64 {
        self.number(6..14)
    }

    fn stream(&self) -> u64 {
        self.number(14..18)
    }

    fn sequence(&self) -> u64 {
        self.number(18..22)
    }

    fn is_last(&self) -> bool {
        self.header[5] & LAST_PAGE_FLAG != 0
    }

    fn verify(&self, file: &[u8]) -> Result<(), SoundError> {
        let (mut parser, _) = PageParser::new(self.header).map_err(damaged)?;
        parser.parse_segments(file[self.segments.clone()].to_vec());
        parser.parse_packet_data(file[self.body.clone()].to_vec()).map(drop).map_err(damaged)
    }
}

/// A place between two packets.
#[derive(Clone)]
pub(super) struct Packets {
    /// Its ranges shrink as they are read.
    page: Page,
}

impl Packets {
    /// Checks every page. Also gives the frame at which the last page says that the stream ends.
    pub(super) fn open(file: &[u8]) -> Result<(Self, u64), SoundError> {
        let first = Page::at(file, 0).ok_or_else(cut_off)?;
        let mut page = first.clone();
        let mut sequence = first.sequence();
        loop {
            page.verify(file)?;
            if page.stream() == first.stream() {
                if page.sequence() != sequence {
                    return Err(damaged(format!("page {sequence} is missing")));
                }
                if page.is_last() {
                    return Ok((Self { page: first }, page.end_frame()));
                }
                sequence += 1;
            }
            page = Page::at(file, page.body.end).ok_or_else(cut_off)?;
        }
    }

    /// The next packet that is not empty.
    pub(super) fn next(&mut self, file: &[u8]) -> Option<Vec<u8>> {
        let mut packet = Vec::new();
        loop {
            let Some(segment) = self.page.segments.next() else {
                self.page = self.next_page(file)?;
                continue;
            };
            let length = *file.get(segment)?;
            packet.extend_from_slice(file.get(self.page.body.start..)?.get(..length.into())?);
            self.page.body.start += usize::from(length);
            if length != FULL_SEGMENT && !packet.is_empty() {
                return Some(packet);
            }
        }
    }

    fn next_page(&self, file: &[u8]) -> Option<Page> {
        let after = |page: &Page| Page::at(file, page.body.end);
        let next = if self.page.is_last() { None } else { after(&self.page) };
        std::iter::successors(next, after).find(|page| page.stream() == self.page.stream())
    }
}
