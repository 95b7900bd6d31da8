//! A whole map.

use std::sync::Arc;

use parlor_canvas::{Canvas, Color, Filter};
use parlor_core::{Rect, Vec2};

use crate::layer::Shared;
use crate::{MapError, MapLayer, MapObject, Properties, Tile};

/// An orthogonal map from the Tiled editor. Its units are its pixels.
#[derive(Clone)]
pub struct TileMap {
    pub(crate) shared: Arc<Shared>,
    pub(crate) layers: Vec<MapLayer>,
    pub(crate) background: Option<Color>,
    pub(crate) properties: Properties,
}

impl TileMap {
    /// Reads the TMX file at `path`, with the tilesets, templates and PNG images that it names.
    ///
    /// `read` gives a file's bytes. The paths that it gets start where `path` does, have `/` between folders, and have
    /// `..` only at their start. They are the map's choice, so check them if the map is not yours.
    ///
    /// # Errors
    ///
    /// A file is missing or damaged, the map is too large, or it uses something that is not supported.
    pub fn load<B: AsRef<[u8]>>(
        path: &str,
        mut read: impl FnMut(&str) -> Option<B>,
    ) -> Result<Self, MapError> {
        crate::load::load(path, &mut |path| read(path).map(|bytes| Box::new(bytes) as _))
    }

    /// The same map, with its images read through `filter`. The default is [`Filter::Nearest`], for pixel art.
    #[must_use]
    pub fn with_filter(mut self, filter: Filter) -> Self {
        for layer in &mut self.layers {
            layer.set_filter(filter);
        }
        self
    }

    /// The area of its grid. That of an infinite map may start left of or above the origin.
    pub fn bounds(&self) -> Rect {
        self.shared.bounds()
    }

    /// The size of a cell of its grid.
    pub fn tile_size(&self) -> Vec2 {
        self.shared.tile_size
    }

    /// Its background colour, if it has one.
    pub fn background(&self) -> Option<Color> {
        self.background
    }

    /// Its custom properties.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// The layers and groups that are in no group, from back to front.
    pub fn layers(&self) -> &[MapLayer] {
        &self.layers
    }

    /// The first layer or group of this name, at any depth.
    pub fn layer(&self, name: &str) -> Option<&MapLayer> {
        self.layers.iter().flat_map(MapLayer::with_descendants).find(|layer| layer.name() == name)
    }

    /// The objects of every layer, hidden ones included.
    pub fn objects(&self) -> impl Iterator<Item = &MapObject> {
        self.layers.iter().flat_map(MapLayer::objects)
    }

    /// The first object of this name.
    pub fn object(&self, name: &str) -> Option<&MapObject> {
        self.objects().find(|object| object.name == name)
    }

    /// A tile, by its tileset's name and its ID there.
    pub fn tile(&self, tileset: &str, id: u32) -> Option<&Tile> {
        let (_, ids) = self.shared.tilesets.iter().find(|(name, _)| name == tileset)?;
        let tiles = &self.shared.tiles[ids.clone()];
        Some(&tiles[tiles.binary_search_by_key(&id, |tile| tile.id).ok()?])
    }

    /// Draws the background colour and every visible layer, with animations `seconds` after their start.
    ///
    /// The canvas is already in the map's units, and `view` is the part of the map that it shows. What lies outside
    /// `view` is skipped, and its centre is the camera for parallax.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect, seconds: f32) {
        if let Some(color) = self.background {
            canvas.rect(view, color);
        }
        for layer in &self.layers {
            layer.draw(canvas, view, seconds);
        }
    }
}

impl std::fmt::Debug for TileMap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "TileMap({}×{})", self.shared.columns.len(), self.shared.rows.len())
    }
}

/// A TMX file, with the files that it names.
#[cfg(feature = "assets")]
impl parlor_runtime::Load for TileMap {
    fn load(file: &mut parlor_runtime::AssetFile) -> Result<Self, Box<dyn std::error::Error>> {
        Ok(Self::load(file.name(), |path| file.neighbour(path).ok())?)
    }
}
