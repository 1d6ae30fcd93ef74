//! The page, for a server that is given one.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, Response};
use axum::routing::get;
use pions_session::{Lang, Wording, catalog};
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

/// Tells the page that it can offer games at a distance. On a static host it has no such mark, and
/// so need not ask.
const MARK: &str = r#"<meta name="pions-server" /></head>"#;

/// The files of `folder`; or without one, a word for whoever opens a link in a browser.
pub fn routes(folder: Option<&Path>) -> Result<Router> {
    let Some(folder) = folder else {
        let say = |lang| Wording::empty(lang).with(catalog!("server"));
        let notice = Lang::ALL.map(|lang| say(lang).text("server-no-site") + "\n");
        return Ok(Router::new().route("/", get(notice.join("\n"))));
    };
    let index = folder.join("index.html");
    ensure!(
        index.is_file(),
        "{} has no index.html: `cargo xtask web` builds the site in web/dist",
        folder.display()
    );
    let page = get(move || page(index));
    Ok(Router::new()
        .route("/", page.clone())
        .route("/index.html", page)
        .fallback_service(ServeDir::new(folder))
        .layer(middleware::from_fn(cache))
        .layer(CompressionLayer::new()))
}

/// It is read each time, so that the site can be replaced while games go on.
async fn page(index: PathBuf) -> Result<Html<String>, StatusCode> {
    let text = tokio::fs::read_to_string(index).await;
    let text = text.map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(Html(text.replacen("</head>", MARK, 1)))
}

/// The name of an asset changes with its content. Any other file must be asked for again.
async fn cache(request: Request, next: Next) -> Response {
    let is_asset = request.uri().path().starts_with("/assets/");
    let mut response = next.run(request).await;
    let policy = match is_asset && response.status().is_success() {
        true => "max-age=31536000, immutable",
        false => "no-cache",
    };
    (response.headers_mut()).insert(header::CACHE_CONTROL, HeaderValue::from_static(policy));
    response
}
