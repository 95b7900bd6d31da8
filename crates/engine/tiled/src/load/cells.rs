//! Checks that a tile layer holds as many cells as it says, without unpacking more than that.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};

use super::xml::Element;
use super::{Budget, Fault, Result, fault, unsupported};

pub(super) const MAX_CELLS: u64 = 1 << 23;
/// The side of the blocks in which `tiled` keeps an infinite layer.
const BLOCK: i64 = tiled::ChunkData::WIDTH as i64;
const CELL_BYTES: u64 = 4;

pub(super) fn check_layer(layer: &Element, is_infinite: bool, cells: &mut Budget) -> Result<()> {
    let in_layer = |error| match error {
        Fault::Cause(cause) => {
            fault(format!("layer \"{:.40}\": {cause}", layer.get("name").unwrap_or_default()))
        }
        other => other,
    };
    for data in layer.children.iter().filter(|child| child.name == "data") {
        if is_infinite {
            for chunk in data.children.iter().filter(|child| child.name == "chunk") {
                check_chunk(data, chunk, cells).map_err(in_layer)?;
            }
        } else {
            let count = count(layer).and_then(|count| cells.spend(count).map(|()| count));
            count.and_then(|count| check_data(data, &data.text, count)).map_err(in_layer)?;
        }
    }
    Ok(())
}

fn check_chunk(data: &Element, chunk: &Element, cells: &mut Budget) -> Result<()> {
    let blocks = |start, length| -> Result<u64> {
        let start = i64::from(chunk.number::<i32>(start)?);
        let last = start + i64::from(chunk.number::<u32>(length)?) - 1;
        Ok((last.div_euclid(BLOCK) - start.div_euclid(BLOCK) + 1) as u64)
    };
    let count = count(chunk)?;
    cells.spend((blocks("x", "width")? * blocks("y", "height")?).saturating_mul((BLOCK * BLOCK) as u64))?;
    check_data(data, &chunk.text, count)
}

fn count(area: &Element) -> Result<u64> {
    let side = |name| {
        area.number::<u32>(name).and_then(|side| if side > 0 { Ok(side) } else { Err(area.bad(name)) })
    };
    Ok(u64::from(side("width")?) * u64::from(side("height")?))
}

fn check_data(data: &Element, text: &str, count: u64) -> Result<()> {
    let bytes = match (data.get("encoding"), data.get("compression")) {
        (Some("csv"), None) => text.split(',').count() as u64 * CELL_BYTES,
        (Some("base64"), compression) => {
            let packed =
                STANDARD.decode(text.trim()).map_err(|error| fault(format!("damaged Base64: {error}")))?;
            let unpacked: Box<dyn Read> = match compression {
                None => Box::new(&packed[..]),
                Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
                Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
                Some(other) => return Err(unsupported(&format!("layers compressed with {other:.40}"))),
            };
            io::copy(&mut unpacked.take(count * CELL_BYTES + 1), &mut io::sink()).map_err(fault)?
        }
        (encoding, _) => {
            return Err(unsupported(&format!("layers encoded as {:.40}", encoding.unwrap_or("XML"))));
        }
    };
    if bytes != count * CELL_BYTES {
        let more_or_fewer = if bytes > count * CELL_BYTES { "more" } else { "fewer" };
        return Err(fault(format!("it has {more_or_fewer} than the {count} cells of its size")));
    }
    Ok(())
}
