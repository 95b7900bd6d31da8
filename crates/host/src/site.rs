//! Serves a folder of pages, such as the games for the browser.

use std::path::Path;
use std::time::Duration;

use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, LOCATION, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::map_response;
use axum::response::Response;
use tower_http::services::ServeDir;

/// Long enough to download a game over a slow connection.
pub(crate) const MAX_DOWNLOAD_TIME: Duration = Duration::from_secs(5 * 60);

pub(crate) fn routes(folder: &Path) -> Router {
    Router::new()
        .fallback_service(ServeDir::new(folder).precompressed_gzip())
        .layer(map_response(add_headers))
}

async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    // A browser revalidates its copy each time, and so never mixes two releases.
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if let Some(location) = headers.get(LOCATION).and_then(relative) {
        headers.insert(LOCATION, location);
    }
    response
}

/// `ServeDir` redirects `/a` to `/a/`. An absolute redirect would lose a proxy's prefix, so this makes
/// it `./a/`.
fn relative(location: &HeaderValue) -> Option<HeaderValue> {
    let location = location.to_str().ok()?;
    let (parent, _) = location.split('?').next()?.trim_end_matches('/').rsplit_once('/')?;
    format!(".{}", &location[parent.len()..]).parse().ok()
}
