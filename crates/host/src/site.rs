//! The pages: the games for the browser if there are any, and otherwise a word on how to join.

use std::path::Path;

use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, LOCATION, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;
use tower_http::services::ServeDir;

const FRONT: &str = "This is a Parlor server. Type its address into a game's online lobby.\n";
const INVITATION: &str = "This server has no games for the browser.\n\
    Start the game on your computer, choose Play online, and paste this link.\n\n\
    这个服务器没有网页版游戏。\n请在电脑上打开游戏，进入联机大厅，然后粘贴这个链接。\n";

pub(crate) fn routes(folder: Option<&Path>) -> Router {
    match folder {
        Some(folder) => Router::new()
            .fallback_service(ServeDir::new(folder).precompressed_gzip())
            .layer(map_response(dress)),
        None => Router::new().route("/", get(FRONT)).route("/{game}/", get(INVITATION)),
    }
}

async fn dress(mut response: Response) -> Response {
    let headers = response.headers_mut();
    // A browser asks each time whether its copy still holds, and so never mixes two releases.
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if let Some(location) = headers.get(LOCATION).and_then(relative) {
        headers.insert(LOCATION, location);
    }
    response
}

/// A folder's address gains its last slash. Said from the root, that would lose a proxy's prefix.
fn relative(location: &HeaderValue) -> Option<HeaderValue> {
    let location = location.to_str().ok()?;
    let (parent, _) = location.split('?').next()?.trim_end_matches('/').rsplit_once('/')?;
    format!(".{}", &location[parent.len()..]).parse().ok()
}
