//! The choices that printing offers.

/// How to print. Each field names the `lamella-opt` flag that sets it.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct PrintOptions {
    /// Use no custom form (`--mlir-print-op-generic`).
    pub generic: bool,
    /// Print locations (`--mlir-print-debuginfo`).
    pub debug_info: bool,
    /// Print locations in a shorter form that cannot be read back (`--mlir-pretty-debuginfo`).
    pub pretty_debug_info: bool,
    /// Look no further out than the nearest isolated op, and use no aliases (`--mlir-print-local-scope`).
    pub local_scope: bool,
    /// Leave out the data of constants with more elements than this (`--mlir-elide-elementsattrs-if-larger`).
    pub elide_elements_above: Option<u64>,
    /// Leave out resources whose text is longer than this (`--mlir-elide-resource-strings-if-larger`).
    pub elide_resources_above: Option<u64>,
    /// Print constants with more elements than this as bytes (`--mlir-print-elementsattrs-with-hex-if-larger`).
    pub hex_above: Option<u64>,
    /// Print each region as `{...}` (`--mlir-print-skip-regions`).
    pub skip_regions: bool,
    /// Say in comments what uses each value (`--mlir-print-value-users`).
    pub value_users: bool,
    /// Never reuse a number in another region (`--mlir-print-unique-ssa-ids`).
    pub unique_ssa_ids: bool,
    /// Name values after their name locations (`--mlir-use-nameloc-as-prefix`).
    pub name_loc_as_prefix: bool,
    /// Do not verify the whole tree first (`--mlir-print-assume-verified`). Only ops that are themselves invalid then
    /// take the generic form.
    pub assume_verified: bool,
}

impl PrintOptions {
    /// Custom forms, aliases, all data and no locations.
    pub const DEFAULT: Self = Self {
        generic: false,
        debug_info: false,
        pretty_debug_info: false,
        local_scope: false,
        elide_elements_above: None,
        elide_resources_above: None,
        hex_above: Some(100),
        skip_regions: false,
        value_users: false,
        unique_ssa_ids: false,
        name_loc_as_prefix: false,
        assume_verified: false,
    };
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self::DEFAULT
    }
}
