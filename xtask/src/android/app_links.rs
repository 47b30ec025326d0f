//! Makes links to the web build open in the app, where the build knows that site's address.

use super::{Packer, sdk::text_from_env};
use crate::run::{Run, root};
use anyhow::{Context, Result};
use serde_json::json;
use std::{fs, path::Path};

const SITE: &str = "SPAN_AND_SPIRE_SITE";
const PLACE: &str = "<!-- LINKS -->";

pub fn add_filter(manifest: &str) -> Result<String> {
    let filter = text_from_env(SITE).map(|site| filter(&site)).transpose()?;
    Ok(manifest.replace(PLACE, &filter.unwrap_or_default()))
}

/// It claims the game's page alone, and leaves the site's other pages to the browser.
fn filter(site: &str) -> Result<String> {
    let not_an_address = || format!("{SITE} is not an address such as https://example.org/play/");
    let site: http::Uri = site.parse().with_context(not_an_address)?;
    let (scheme, host) = site.scheme_str().zip(site.host()).with_context(not_an_address)?;
    let host = host.to_lowercase();
    // Android compares the path once it is decoded.
    let path = percent_encoding::percent_decode_str(site.path()).decode_utf8()?;
    let path = path.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    Ok(format!(
        r#"<intent-filter android:autoVerify="true">
            <action android:name="android.intent.action.VIEW" />
            <category android:name="android.intent.category.DEFAULT" />
            <category android:name="android.intent.category.BROWSABLE" />
            <data android:scheme="{scheme}" android:host="{host}" android:path="{path}" />
        </intent-filter>"#
    ))
}

/// Android opens a site's links in an app only if the site serves this file, which names its key.
pub fn write_proof(Packer { sdk, app, .. }: &Packer, apk: &Path) -> Result<()> {
    if text_from_env(SITE).is_none() {
        return Ok(());
    }
    let signers = sdk.tool("apksigner").args(["verify", "--print-certs"]).arg(apk).read()?;
    let digest = signers.lines().find_map(|line| line.split_once("certificate SHA-256 digest: "));
    let digest = digest.context("apksigner names no certificate")?.1.to_uppercase();
    let pairs: Vec<_> = digest.as_bytes().chunks(2).map(String::from_utf8_lossy).collect();
    let proof = json!([{
        "relation": ["delegate_permission/common.handle_all_urls"],
        "target": {
            "namespace": "android_app",
            "package_name": app.id,
            "sha256_cert_fingerprints": [pairs.join(":")],
        },
    }]);
    fs::create_dir_all(root().join("dist"))?;
    Ok(fs::write(root().join("dist/assetlinks.json"), format!("{proof:#}\n"))?)
}

#[cfg(test)]
mod tests {
    use super::filter;

    #[test]
    fn the_filter_names_the_games_page_as_android_compares_it() {
        let data = r#"scheme="https" android:host="example.org" android:path="/span &amp; spire/""#;
        assert!(filter("https://Example.org/span%20&%20spire/?from=app").unwrap().contains(data));
        assert!(filter("https://example.org").unwrap().contains(r#"path="/""#));
        assert!(filter("example.org/play").is_err());
    }
}
