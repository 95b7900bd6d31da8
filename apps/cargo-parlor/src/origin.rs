//! Where a new project gets Parlor from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::json;

#[derive(Debug, PartialEq)]
pub(crate) enum Origin {
    Git {
        url: String,
        /// `branch`, `tag` or `rev`, and which.
        reference: Option<(String, String)>,
    },
    Checkout(PathBuf),
}

impl Origin {
    /// Where this tool came from.
    pub(crate) fn of_this_tool() -> Result<Self> {
        // `cargo install` keeps a list beside the folder of programs.
        let list =
            std::env::current_exe().ok().and_then(|tool| Some(tool.parent()?.with_file_name(".crates.toml")));
        let installed = list.and_then(|list| Self::in_install_list(&std::fs::read_to_string(list).ok()?));
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
        // Cargo marks its own copies of repositories, which it may delete at any time.
        let checkout =
            root.filter(|root| root.join("crates/engine").is_dir() && !root.join(".cargo-ok").exists());
        installed
            .or(checkout.map(|root| Self::Checkout(root.to_owned())))
            .context("cannot tell where this tool came from; give Parlor's repository with --git URL")
    }

    /// From a line such as `"cargo-parlor 0.1.0 (git+URL?branch=NAME#COMMIT)" = ["cargo-parlor"]`.
    fn in_install_list(list: &str) -> Option<Self> {
        let line = list.lines().find(|line| line.starts_with("\"cargo-parlor "))?;
        let (source, _commit) = line.split_once("(git+")?.1.rsplit_once('#')?;
        let (url, query) = source.split_once('?').unwrap_or((source, ""));
        let reference = form_urlencoded::parse(query.as_bytes()).into_owned().next();
        Some(Self::Git { url: url.to_owned(), reference })
    }

    /// The keys that say where `parlor-NAME` comes from, in a manifest's inline table.
    pub(crate) fn source(&self, name: &str) -> String {
        // JSON's strings are TOML's too.
        match self {
            Self::Git { url, reference: None } => format!("git = {}", json!(url)),
            Self::Git { url, reference: Some((kind, which)) } => {
                format!("git = {}, {kind} = {}", json!(url), json!(which))
            }
            Self::Checkout(root) => {
                format!("path = {}", json!(root.join("crates").join(name).to_string_lossy()))
            }
        }
    }
}

#[test]
fn a_project_follows_the_repository_and_branch_of_the_tool() {
    let dependency = |source: &str| {
        let list =
            format!("[v1]\n\"cargo-other 1.0.0 (git+x#0)\" = []\n\"cargo-parlor 0.1.0 ({source})\" = []\n");
        Origin::in_install_list(&list).map(|origin| origin.source("engine"))
    };
    assert_eq!(dependency("git+file:///a/b#0f").unwrap(), r#"git = "file:///a/b""#);
    assert_eq!(dependency("git+file:///a?branch=b%2Fc#0f").unwrap(), r#"git = "file:///a", branch = "b/c""#);
    assert_eq!(dependency("path+file:///a"), None);
}
