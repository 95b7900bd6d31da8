//! Where the parts of the editor are.

use parlor_engine::{FILL, Rect, STAGE};

const ROWS: [Rect; 2] = STAGE.inset_by(24.0, 16.0).rows_of([46.0, FILL], 14.0);
pub(super) const TOOLBAR: Rect = ROWS[0];

const COLUMNS: [Rect; 3] = ROWS[1].columns_of([140.0, FILL, 336.0], 14.0);
pub(super) const TOOLBOX: Rect = COLUMNS[0];
pub(super) const SIDEBAR: Rect = COLUMNS[2];

const CENTER_ROWS: [Rect; 2] = COLUMNS[1].rows_of([FILL, 34.0], 6.0);
pub(super) const FELT: Rect = CENTER_ROWS[0];
pub(super) const TIP: Rect = CENTER_ROWS[1];

const SIDEBAR_ROWS: [Rect; 2] = SIDEBAR.inset(16.0).rows_of([160.0, FILL], 8.0);
pub(super) const METERS: Rect = SIDEBAR_ROWS[0];
pub(super) const SETTINGS: Rect = SIDEBAR_ROWS[1];
