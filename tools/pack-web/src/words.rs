//! Puts the words of the Fluent files into the page and its manifest, where each `@key@` stands.

use anyhow::{Result, anyhow, ensure};
use fluent_bundle::{FluentBundle, FluentResource};
use regex::{Captures, Regex};

pub struct Words(FluentBundle<FluentResource>);

impl Words {
    pub fn new(files: impl IntoIterator<Item = String>) -> Result<Self> {
        let mut bundle = FluentBundle::default();
        bundle.set_use_isolating(false);
        for file in files {
            let file =
                FluentResource::try_new(file).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
            bundle.add_resource(file).map_err(|errors| anyhow!("{errors:?}"))?;
        }
        Ok(Self(bundle))
    }

    pub fn fill_html(&self, page: &str) -> Result<String> {
        self.fill(page, "@([a-z-]+)@", |words| html_escape::encode_quoted_attribute(words).into())
    }

    /// Here a key is the whole of a string.
    pub fn fill_json(&self, json: &str) -> Result<String> {
        self.fill(json, "\"@([a-z-]+)@\"", |words| serde_json::Value::from(words).to_string())
    }

    fn fill(&self, template: &str, place: &str, escape: impl Fn(&str) -> String) -> Result<String> {
        let mut missing = Vec::new();
        let filled = Regex::new(place)?.replace_all(template, |found: &Captures| {
            let (key, mut errors) = (&found[1], Vec::new());
            let pattern = self.0.get_message(key).and_then(|message| message.value());
            let words = pattern.map(|pattern| self.0.format_pattern(pattern, None, &mut errors));
            missing.extend((words.is_none() || !errors.is_empty()).then(|| key.to_owned()));
            escape(&words.unwrap_or_default())
        });
        ensure!(missing.is_empty(), "there are no words for {}", missing.join(", "));
        Ok(filled.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_stay_text_and_a_missing_key_is_named() {
        let words = Words::new(["name = A & \"<B>\"\n".into()]).unwrap();
        let html = words.fill_html("@font-face <p>@name@ @VERSION@").unwrap();
        assert_eq!(html, "@font-face <p>A &amp; &quot;&lt;B&gt;&quot; @VERSION@");
        assert_eq!(words.fill_json(r#"["@name@"]"#).unwrap(), r#"["A & \"<B>\""]"#);
        assert!(words.fill_html("@other@").unwrap_err().to_string().ends_with("other"));
    }
}
