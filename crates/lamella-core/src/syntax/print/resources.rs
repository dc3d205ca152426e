//! References to resources, and the section at the end of a file that holds their data.

use std::mem;

use super::Printer;
use crate::Identifier;
use crate::attributes::{ExternalResource, Resource, ResourceValue};

impl Printer<'_> {
    /// The name of `resource`, whose data will follow at the end of the file.
    pub fn resource(&mut self, resource: Resource) -> &mut Self {
        self.mention_resource(resource);
        self.keyword_or_string(resource.name(self.cx).text(self.cx))
    }

    pub(super) fn mention_resource(&mut self, resource: Resource) {
        // The data follows the order of the text, which starts with the alias definitions.
        self.resolve_aliases();
        if self.resources.1.insert(resource) {
            self.resources.0.push(resource);
        }
    }

    /// `{-# ... #-}`, if there is anything to put in it.
    pub(super) fn resource_section(&mut self, external: &[ExternalResource]) {
        let cx = self.cx;
        let as_entry = |resource: Resource| {
            let value = ResourceValue::Blob(resource.blob(cx)?);
            Some(ExternalResource { group: Identifier::new(cx, "builtin"), key: resource.name(cx), value })
        };
        let mentioned: Vec<_> = mem::take(&mut self.resources.0).into_iter().filter_map(as_entry).collect();

        let mut is_open = false;
        for (title, entries) in [("dialect_resources", &*mentioned), ("external_resources", external)] {
            let shown: Vec<_> = entries.iter().filter(|entry| !self.is_elided(&entry.value)).collect();
            if shown.is_empty() {
                continue;
            }
            self.text(if mem::replace(&mut is_open, true) { ",\n  " } else { "\n{-#\n  " }).text(title).text(": {");
            for (position, group) in shown.chunk_by(|a, b| a.group == b.group).enumerate() {
                self.text(if position > 0 { ",\n    " } else { "\n    " });
                self.keyword_or_string(group[0].group.text(cx)).text(": {");
                for (position, entry) in group.iter().enumerate() {
                    self.text(if position > 0 { ",\n      " } else { "\n      " });
                    self.keyword_or_string(entry.key.text(cx)).text(": ").resource_value(&entry.value);
                }
                self.text("\n    }");
            }
            self.text("\n  }");
        }
        let has_elided_all = !(is_open || mentioned.is_empty() && external.is_empty());
        self.text(if has_elided_all {
            "\n{-#\n\n#-}\n"
        } else if is_open {
            "\n#-}\n"
        } else {
            ""
        });
    }

    fn resource_value(&mut self, value: &ResourceValue) -> &mut Self {
        match value {
            ResourceValue::Bool(value) => self.text(if *value { "true" } else { "false" }),
            ResourceValue::String(text) => self.string(text.text(self.cx)),
            ResourceValue::Blob(blob) => {
                self.text("\"0x").hex(&blob.alignment().to_le_bytes());
                blob.pieces().fold(self, |printer, piece| printer.hex(&piece)).text("\"")
            }
        }
    }

    fn is_elided(&self, value: &ResourceValue) -> bool {
        let length = || match value {
            ResourceValue::Blob(blob) => "\"0x\"".len() + 2 * (size_of::<u32>() + blob.size()),
            _ => Printer::new(self.cx).resource_value(value).out.len(),
        };
        self.options.elide_resources_above.is_some_and(|limit| length() as u64 > limit)
    }
}
