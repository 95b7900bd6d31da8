//! The title, id and icon by which a desktop knows a window.

use parlor_engine::Image;
use winit::window::{Icon, Window, WindowAttributes};

#[derive(Clone, Copy)]
pub(crate) struct WindowIdentity<'a> {
    pub(crate) title: &'a str,
    /// The name of its desktop entry, which is where Wayland finds an icon.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub(crate) id: &'a str,
    /// A PNG file.
    pub(crate) icon: &'a [u8],
}

impl WindowIdentity<'_> {
    pub(super) fn attributes(self) -> WindowAttributes {
        let attributes = Window::default_attributes().with_title(self.title).with_window_icon(self.icon());
        // This sets Wayland's app id too.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, self.id, self.id);
        #[cfg(windows)]
        let attributes =
            winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(attributes, self.icon());
        attributes
    }

    fn icon(self) -> Option<Icon> {
        let read = || -> Result<Icon, Box<dyn std::error::Error>> {
            let image = Image::from_png(self.icon)?;
            let rgba = image.colors().flat_map(|color| [color.r, color.g, color.b, color.a]).collect();
            Ok(Icon::from_rgba(rgba, image.width(), image.height())?)
        };
        read()
            .inspect_err(|error| crate::failure::eprint_line(format_args!("the icon is left out: {error}")))
            .ok()
    }
}
