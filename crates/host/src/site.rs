//! Serves a folder of pages, such as the games for the browser.

use std::path::Path;
use std::time::Duration;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, LOCATION, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, Uri};
use axum::middleware::map_response;
use axum::response::{Redirect, Response};
use axum::routing::get;
use tower_http::services::{ServeDir, ServeFile};

/// Long enough to download a game over a slow connection.
pub(crate) const MAX_DOWNLOAD_TIME: Duration = Duration::from_secs(5 * 60);

pub(crate) fn routes<'a>(folder: &Path, games: impl Iterator<Item = &'a str>) -> Router {
    let not_found = ServeFile::new(folder.join("404.html"));
    let mut router = Router::new()
        .fallback_service(ServeDir::new(folder).precompressed_gzip().not_found_service(not_found))
        .layer(map_response(add_headers));
    // An invitation names its game's folder, which the site of a single game does not have.
    for game in games.filter(|game| !folder.join(game).is_dir()) {
        router = router.route(&format!("/{game}/"), get(to_front_page));
    }
    router
}

async fn to_front_page(uri: Uri) -> Redirect {
    Redirect::temporary(&uri.query().map_or("../".to_owned(), |query| format!("../?{query}")))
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
